// The cheapest way to fill one row at given prices: a shortest path with resources. As many
// resources as fit are axes of a dynamic program. The others get Lagrange multipliers, and a beam
// that the program guides keeps them within their bounds.
#pragma once

#include "solve/optimise/trellis.h"

// What a row has shown about one of its resources. It outlasts a Pricer.
typedef struct {
    double multiplier;
    double step;    // the last change to the multiplier
    double binding; // how often paths that ignored it went outside its bounds, fading
} Scarcity;

typedef struct Pricer Pricer;

// Memory that all the pricers of a lane use in turn.
typedef struct {
    GArray *table, *labels;
} PricerSpace;

// Borrows the trellis and `scarcities`, which has one for each resource of the row. A search takes
// about `most_work`.
Pricer *pricer_new(const Trellis *trellis, Scarcity *scarcities, int64_t most_work);
void pricer_free(Pricer *pricer);

// `prices` is by symbol. Fills `path` with a symbol for each of the trellis's layers, or returns
// false when the beam loses all paths. Either way no path, with its resources' costs, is cheaper
// than `bound`.
bool pricer_search(Pricer *pricer, PricerSpace *space, const float *prices, int beam, int *path,
                   double *bound, int64_t *work);
