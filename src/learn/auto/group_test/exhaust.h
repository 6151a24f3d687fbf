// Proves a candidate by going through all the values of its scope. On arithmetic over middling
// domains this beats the solver by far, and one proof serves every scope that is in the same state.
#pragma once

#include "learn/auto/group_test/clauses.h"

// Whether the candidate follows from the clauses, the held comparisons within its scope and what
// is held on the scope itself. False also when that takes too long to tell. `within` holds the
// candidates on parts of the scope.
bool exhaust_proves(Pool *pool, const Candidate *candidate, const GPtrArray *clauses,
                    const GPtrArray *within);
