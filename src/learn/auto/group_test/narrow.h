// Narrows a refusal down to its cause, a question at a time.
#pragma once

#include "learn/auto/group_test/out_of_bias.h"

// Either fills `example` with the next one to ask and returns true, or changes the model. The
// refusal is one of the pool's, and no other of them is a part of it. With `check`, a suspect that
// is left by elimination is first shown alone.
bool narrow_step(Pool *pool, OutOfBias *out_of_bias, const Answer *refusal, bool check,
                 int *example);
