// Where constraints are dense, every change to one variable of a solution is refused, and such
// refusals teach little. But many problems stay solved when two values, two rows or two columns
// change places. So swaps are tried on accepted solutions, for as long as they pay.
#pragma once

#include "learn/auto/group_test/clauses.h"

typedef struct Swaps Swaps;

Swaps *swaps_new(Pool *pool);
void swaps_free(Swaps *swaps);

// Fills in a complete example that breaks open candidates and is not settled. False when it is not
// the time for one.
bool swaps_next(Swaps *swaps, const GPtrArray *clauses, int *example);
