// Questions about the solutions of a problem with its own rules.
//
// These have no budget. They fail with G_IO_ERROR_CANCELLED, or with ERROR_LIMIT when the rules are
// too large to encode.
#pragma once

#include "solve/solver.h"

enum {
    MAX_COUNTED = 1000000 // solutions of one group of variables that rules link
};

// All zero is a plain search.
typedef struct {
    const int *pins; // an example whose shown values must be kept; may be NULL
    bool varied;     // each solution is unlike the last, in a way that the seed decides
    guint32 seed;
    GCancellable *cancel; // may be NULL
} Query;

// At most `limit` different solutions, as examples that the array owns.
GPtrArray *solutions_list(Problem *problem, const Query *query, int limit, GError **error);
// -1 on failure. More than MAX_COUNTED in a group, or than INT64_MAX in all, is an ERROR_LIMIT.
int64_t solutions_count(Problem *problem, const Query *query, GError **error);
// Appends a minimal set of rules (const Rule *) and pinned variables (VarId) that leave no
// solution, each in the order of the file. Appends nothing when there is a solution.
bool solutions_find_clash(Problem *problem, const Query *query, GPtrArray *rules, GArray *pinned,
                          GError **error);

// A new solver with the problem's rules and the pins.
Solver *query_new_solver(Problem *problem, const Query *query);
// Returns false, and says why, for SOLVE_UNKNOWN.
bool query_check(const Problem *problem, const Query *query, SolveResult result, GError **error);
