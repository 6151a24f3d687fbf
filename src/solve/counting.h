// Proves that conditions clash by adding them up: 28 nights are needed, and the limits allow 24. A
// SAT solver takes exponential time over that.
#pragma once

#include "model/term.h"

// One lower bound in the proof.
typedef struct {
    const Term *condition;
    int64_t count, weight; // it asks for `count`, and each of those takes up `weight`
    VarId cell;            // one of the cells that it counts
    int value;             // the one value that it counts, or HIDDEN
} Demand;

typedef struct {
    GArray *demands; // Demand; NULL when the proof has no plain numbers. The caller frees it.
    int64_t needed, available;
} Shortfall;

// True only with a proof that the conditions have no solution; false says nothing. It then sets
// `needed[i]` to whether the proof uses conditions[i]. `needed` and `shortfall` may be NULL. Its
// work is bounded, at about a second, and it makes no terms.
bool counting_refutes(const Problem *problem, const Term *const *conditions, int count,
                      bool *needed, Shortfall *shortfall);
