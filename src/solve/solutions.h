// Questions about the solutions of a problem with its own rules.
//
// They fail with G_IO_ERROR_CANCELLED, or with ERROR_LIMIT when the rules are
// too large to encode.
#pragma once

#include "solve/optimise/optimise.h"

enum {
    MAX_COUNTED = 1000000 // solutions of one group of variables that rules link
};

// All zero is a plain search.
typedef struct {
    const int *pins; // an example whose shown values must be kept; may be NULL
    bool varied;     // each solution is unlike the last, in a way that the seed decides
    guint32 seed;
    GCancellable *cancel;   // may be NULL
    const GPtrArray *rules; // const Rule *: in place of the problem's; may be NULL
    // As in Effort. solutions_list and solutions_count leave these alone.
    int64_t deadline;
    Observer observer;
    void *data;
} Query;

// At most `limit` different solutions, as examples that the array owns.
GPtrArray *solutions_list(Problem *problem, const Query *query, int limit, GError **error);
// -1 on failure. More than MAX_COUNTED in a group, or than INT64_MAX in all, is an ERROR_LIMIT.
int64_t solutions_count(Problem *problem, const Query *query, GError **error);

typedef struct {
    GPtrArray *solutions; // examples that it owns, the best first
    bool proved;          // the first is the best or, without one, there is none
} Ranking;

void ranking_clear(Ranking *ranking);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ranking, ranking_clear)
// At most `limit` solutions, each as cheap as the query's effort can make it. `cost` may be NULL.
bool solutions_rank(Problem *problem, const Query *query, const Term *cost, int limit,
                    Ranking *ranking, GError **error);

const GPtrArray *query_rules(const Problem *problem, const Query *query);
// const Term *: the rules in their order, then the pins in theirs.
GPtrArray *query_conditions(Problem *problem, const Query *query);
// As optimise, with this part of the query's effort.
bool query_optimise(Problem *problem, const Query *query, const Objective *objective, double share,
                    Optimum *optimum, GError **error);
// A new solver with the problem's rules and the pins.
Solver *query_new_solver(Problem *problem, const Query *query);
// Returns false, and says why, for SOLVE_UNKNOWN.
bool query_check(const Problem *problem, const Query *query, SolveResult result, GError **error);
