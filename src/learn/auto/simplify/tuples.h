// Cliques of a predicate on three or four variables: it holds of any three, any four, or any two
// pairs in a list.
#pragma once

#include "learn/auto/simplify/regularities.h"

// Those that the model is known to imply, as const Rule *. They then count as
// stated.
GPtrArray *tuples_held(Regularities *regularities);
