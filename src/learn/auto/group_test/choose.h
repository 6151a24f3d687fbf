// The next example for a user who judges parts, or who explains.
#pragma once

#include "learn/auto/group_test/implication.h"

typedef struct {
    bool bold;      // refusals are cheap
    bool complete;  // only a complete example will do
    int most_shown; // in a cautious example
} Manner;

typedef enum {
    CHOSEN_EXAMPLE,
    CHOSEN_NONE,    // each candidate of the pool is settled, or the rest are out of reach
    CHOSEN_NOT_YET, // it has worked long enough on implied ones for one wait
} Chosen;

// Precondition: pool_assess.
Chosen choose_example(Pool *pool, Implication *implication, const Manner *manner, int *example);
// A random solution of the model that the answers do not settle.
bool choose_any_solution(Pool *pool, int *example);
