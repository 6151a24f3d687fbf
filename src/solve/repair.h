// The solutions that change the fewest cells of a table. These fail as in solutions.h.
#pragma once

#include "solve/solutions.h"

// The rules (const Rule *), less their instances that the cells of `past` break whatever follows.
// Adds to `cost` how far those are broken, so that a repair makes them no worse than it must.
GPtrArray *repair_excuse_past(Problem *problem, const GPtrArray *rules, const int *past,
                              const Term **cost);

// At most `limit` repairs, the smallest first. None changes all the cells that an earlier one does.
// Of those that are as small, it looks for the one of least `cost`. The hidden cells of `old` are
// free, and count as no change.
bool repairs_rank(Problem *problem, const Query *query, const int *old, const Term *cost, int limit,
                  Ranking *ranking, GError **error);
