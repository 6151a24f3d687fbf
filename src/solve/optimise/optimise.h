// The best solution that can be found in a budget of work or of time. docs/optimising.md has the
// methods.
#pragma once

#include "solve/solver.h"

typedef struct {
    const GPtrArray *conditions; // const Term *: they must all hold
    const Term *cost;            // to minimise; with a constant, the first solution ends the search
    int64_t floor;               // no solution is known to cost less
    const int *start;            // an example to start from, or NULL; it need not be a solution
    bool shallow; // the least cost is likely to be near the floor, and to be provable
} Objective;

// Runs on the calling thread a few times a second. `best` is NULL unless it is new. Returning false
// ends the search with the best so far.
typedef bool (*Observer)(const int *best, int64_t cost, void *data);

typedef struct {
    // Of g_get_monotonic_time. With 0 the search counts work instead, so that it repeats, and goes
    // on at least until it knows whether there is a solution.
    int64_t deadline;
    double share; // of the usual budget of work; 0 means 1
    guint32 seed;
    GCancellable *cancel; // may be NULL, as may the observer
    Observer observer;
    void *data;
} Effort;

typedef struct {
    int *best; // NULL when none was found; the caller frees it
    int64_t cost;
    bool proved;    // none costs less or, without `best`, there is no solution
    bool stopped;   // by the observer
    bool too_large; // no method could take the conditions on
} Optimum;

// It makes no terms, and reads the problem from threads of its own until it returns. Every solution
// has passed the plain evaluator.
Optimum optimise(Problem *problem, const Objective *objective, const Effort *effort);
