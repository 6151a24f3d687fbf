// Grows an example to break many candidates at once, by local search.
#pragma once

#include "learn/auto/group_test/pool.h"

typedef struct {
    double budget;  // for the sum of the risks of all that it breaks; INFINITY for a bold example
    double ceiling; // it breaks no further candidate with a higher risk
    int most_shown;
    bool fill; // the aim is a complete example: show every variable that can be, and count the
               // reopened candidates
} Growth;

// Keeps the values that `example` shows. No rule that rulebook_admits checks rejects the result.
void grow_example(Pool *pool, const Growth *growth, int *example);
