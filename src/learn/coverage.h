// In a small problem, the rules beyond the language that could still make the model much too loose:
// on a sum or a count over any of the variables, or "if this, then that" for any two comparisons.
// Each is a condition that many solutions of the model meet and no accepted solution does.
#pragma once

#include "learn/learning.h"

enum {
    COVERAGE_POOL = 256
};

bool coverage_applies(const Problem *problem);
// The one of `pool` that meets most such conditions and was not asked; NULL when none meets any.
// Precondition: coverage_applies, and the pool has at most COVERAGE_POOL solutions.
const int *coverage_best(const Learning *learning, const GPtrArray *pool);
