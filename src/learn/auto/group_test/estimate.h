// Estimates from the pool's risks. They steer questions and inform the user; nothing rests on them.
#pragma once

#include "learn/auto/group_test/pool.h"

// About how many examples it takes to settle every candidate. `bold` ones refute more at a time.
int estimate_questions(Pool *pool, bool bold);
// The chance that the user requires a constraint that is neither known nor refuted as a whole.
double estimate_chance(Pool *pool, const Term *constraint);
