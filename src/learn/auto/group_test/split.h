// Halves the suspects of a refusal by probability.
#pragma once

#include "learn/auto/group_test/pool.h"

// Fills `part` with a part of the refusal that breaks some of the suspects but not all, that the
// answers do not settle, and that is refused about half of the time. False when it finds none.
bool split_suspects(Pool *pool, const Answer *refusal, const GPtrArray *suspects, int *part);
