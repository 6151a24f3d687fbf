// Cliques of a predicate on three or four variables: it holds of any three, any four, or any two
// pairs in a list.
#pragma once

#include "learn/auto/survey.h"

// Those that the model is known to imply, as const Rule *. The survey then counts them as stated.
GPtrArray *tuples_held(Survey *survey);
