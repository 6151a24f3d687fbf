// Finds answers that cannot all be right, whatever the algorithm.
#pragma once

#include "learn/learning.h"

// If there is a clash, makes the ending ENDING_CONFLICT, in place of any other, and fills in
// `clash` and `clashing_rules`.
//
// Two answers never clash with a confirmed rule: "yes" to a part, which only says that nothing is
// seen to be broken, and "no" to a rule, which may only say that it was not the one meant.
bool conflict_find(Learning *learning);
