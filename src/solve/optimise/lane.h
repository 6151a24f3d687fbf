// A lane is one thread of a search. It gives slices of its time to techniques, which share the best
// solution through it.
#pragma once

#include "solve/linear.h"
#include "solve/optimise/optimise.h"

// Work is counted in units that take about a nanosecond.
#define WORK_A_SECOND INT64_C(1000000000)

typedef struct Portfolio Portfolio;

typedef struct {
    Portfolio *portfolio;
    int index;
    Problem *problem;
    const GPtrArray *conjuncts; // const Term *: the conditions, none of them a conjunction
    const Term *cost;
    const int *start;   // a value for each variable
    GCancellable *stop; // the whole search is over
    guint64 random;
    int64_t work, slice_end;
    int *best; // NULL until there is a solution
    int64_t best_cost;
    int64_t floor; // no solution costs less; TERM_HUGE when there is none
} Lane;

typedef struct {
    // Its state, or NULL when it does not suit the problem. It may change its share of the time.
    void *(*open)(Lane *lane, double *share);
    // Works while lane_spend lets it. False when it has no more to give.
    bool (*run)(void *state);
    void (*close)(void *state);
} Technique;

extern const Technique ANNEALING, PLANNING, REFUTING, SEQUENCING;

// Counts work. False when the slice is over.
bool lane_spend(Lane *lane, int64_t work);
// Keeps the example if the plain evaluator finds it a solution, and no worse than the best. Returns
// whether it is a solution.
bool lane_offer(Lane *lane, const int *example);
// Roughly the work that is left to this lane.
int64_t lane_work_left(const Lane *lane);
// What `make` gave the first lane that asked; the others wait for it. The search frees it.
const void *lane_share(Lane *lane, void *(*make)(Lane *lane), GDestroyNotify release);

// SplitMix64: GRand would take a third of the time of a move.
static inline guint32 lane_random(Lane *lane) {
    guint64 z = lane->random += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    return (guint32)((z ^ z >> 27) * UINT64_C(0x94D049BB133111EB) >> 32);
}

// From 0 to count - 1.
static inline int lane_pick(Lane *lane, int count) {
    return (int)((guint64)lane_random(lane) * (guint64)count >> 32);
}

// Above 0 and below 1.
static inline double lane_uniform(Lane *lane) {
    return (lane_random(lane) + 0.5) / 4294967296.0;
}

void lane_shuffle(Lane *lane, int *items, int count);
