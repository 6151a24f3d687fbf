// The part of a flattened rule that mentions helper variables. It holds on an example if some
// values of the helpers make it true, so judging it takes a search.
#pragma once

#include "solve/solver.h"

// Gives the example's helpers values that satisfy the rule, on SOLVE_FOUND. Precondition: the
// example is complete.
SolveResult helpers_find(Problem *problem, const Rule *rule, int *example, int budget);
// As rule_rejects, and for a complete example also when no values of the helpers will do.
bool helpers_reject(Problem *problem, const Rule *rule, const int *example, int budget);
// The rule's hidden part with the example's values in place of the helpers. It implies the hidden
// part, so to forbid it rules out many examples that satisfy the rule, and none that breaks it.
const Term *helpers_fix(Problem *problem, const Rule *rule, const int *example);
