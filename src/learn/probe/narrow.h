// Narrows a refusal down to its cause, a question at a time.
#pragma once

#include "learn/probe/outside.h"

// Either fills `example` with the next one to ask and returns true, or changes the model. The
// refusal is one of the pool's, and no other of them is a part of it. With `check`, a suspect that
// is left by elimination is first shown alone.
bool narrow_step(Pool *pool, Outside *outside, const Fact *refusal, bool check, int *example);
