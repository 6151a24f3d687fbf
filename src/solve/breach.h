// How far a table is from keeping its rules, and the table that is least far.
#pragma once

#include "solve/solutions.h"

// 0 where the condition holds. A count or a total is off by the changes of cells that it takes at
// least; anything else by 1.
const Term *breach_of(Problem *problem, const Term *conjunct);

// Whether the conjunct asks for enough people, in a table with an axis of them. It then gives how
// many are missing in the complete example, which may be NULL, and the one value that they should
// have, or HIDDEN.
bool breach_is_cover(const Problem *problem, const Term *conjunct, const int *example,
                     int64_t *missing, int *value);

// A table with the query's pins whose breaches are as few as its effort can make them. Of two
// alike, it leaves a shift open before it breaks a person's rule. Where the cells hold people, an
// open shift is a hidden cell. Precondition: there is no solution. Fails as in solutions.h; the
// table is NULL when the time ran out before there was one.
bool breach_minimise(Problem *problem, const Query *query, const int *start, Optimum *optimum,
                     GError **error);
