// Why there is no solution. These fail as in solutions.h.
#pragma once

#include "solve/counting.h"
#include "solve/solutions.h"

// Rules and pins that leave no solution, each in the order of the file. None of them can be left
// out, as far as a search of bounded work can tell.
typedef struct {
    GPtrArray *rules;    // const Rule *
    GArray *pins;        // VarId
    Shortfall shortfall; // has demands when the cause is a count
} RuleClash;

// RuleClash, at most `limit` of them; none when there is a solution. Each is looked for among the
// rules and pins that are left when those before it have given up their pins or, with none, their
// rules.
GArray *clashes_find(Problem *problem, const Query *query, int limit, GError **error);
