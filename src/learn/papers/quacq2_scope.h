// A search through the values of a few variables, one tuple at a time. It settles in a moment what
// takes the solver very long: that |a - b| = |c - d| is |a - c| = |b - d| when a < b < c < d.
#pragma once

#include "learn/papers/acqnogoods.h"
#include "learn/papers/bias.h"

// What an example must do to tell QuAcq2 something. All three hold BiasConstraint *.
typedef struct {
    const GPtrArray *bias;     // it breaks none of the certain ones
    const GPtrArray *goals;    // it breaks one of these
    const GPtrArray *refusals; // of GPtrArray: it does not break all of any one
} Wanted;

// Whether the model rejects the example, or a candidate that the model implies does.
bool scope_is_explained(const Learning *learning, const GPtrArray *bias, const int *example);
// Looks for a wanted example that shows just `scope` and is not explained. SOLVE_UNKNOWN when there
// are too many tuples.
SolveResult scope_search(Learning *learning, Subset scope, const Wanted *wanted, int *example);
