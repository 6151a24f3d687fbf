// The ways to repeat a seed: along slices, in blocks, at an offset, on diagonals.
#pragma once

#include "learn/auto/generalise/seed.h"

// What a pattern does along one dimension. It has an instance at each start.
typedef struct {
    int width; // 0: the seed keeps its shape; else its two cells go anywhere in this many positions
    int first, step, count; // the starts: first, first + step, ...
    const bool *left_out;   // for each start; may be NULL
} Spread;

typedef enum {
    SHAPE_SPANS,
    SHAPE_GAP,      // the seed's number is the distance between its two cells
    SHAPE_DIAGONAL, // the rest ignore their spans
    SHAPE_ANTIDIAGONAL,
    SHAPE_DIAGONALS, // every one, both ways
} PatternShape;

typedef struct {
    const Seed *seed;
    PatternShape shape;
    Spread spans[MAX_SEED_AXES];
    double prior; // the chance that it holds, given that the seed does
    int64_t size; // its instances of the seed
    guint64 key;  // equal for one pattern, whichever of its instances was the seed
} Pattern;

// The seed alone.
Pattern pattern_of_seed(const Seed *seed);
// Every larger pattern, as Pattern. They point at the seed.
GArray *patterns_around(const Seed *seed);
// For two patterns of one seed. It may miss a case, but is never wrong.
bool pattern_covers(const Pattern *wide, const Pattern *narrow);
// The instances at one start of one dimension.
Pattern pattern_at(const Pattern *pattern, int dimension, int start);
// Whether the two cells of a pair range over the same cells.
bool pattern_is_clique(const Pattern *pattern);

// NULL when it is too large to ground.
const Rule *pattern_rule(Problem *problem, const Pattern *pattern);
// The same constraints with a long list of cells written as a slice or a block.
const Rule *rule_shortened(Problem *problem, const Rule *rule);
