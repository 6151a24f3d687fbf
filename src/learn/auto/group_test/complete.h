// For a user who judges complete examples only. A refusal cannot be narrowed by hiding variables,
// so it waits, as a clause, until other answers leave it one suspect.
#pragma once

#include "learn/auto/group_test/out_of_bias.h"
#include "learn/auto/group_test/swaps.h"

// Adds to the model what the refusals prove by themselves: a lone suspect, or else a nogood.
void complete_conclude(Pool *pool, OutOfBias *out_of_bias);
// False when it finds no example that breaks an open candidate. Precondition: pool_assess.
bool complete_next(Pool *pool, Swaps *swaps, int *example);
// Adds the open candidates to the model as BASIS_OPEN, when a solution is known to meet them all.
void complete_assume_open(Pool *pool);
