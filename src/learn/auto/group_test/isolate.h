// The smallest example that breaks a candidate: its own variables, with the least other risk.
#pragma once

#include "learn/auto/group_test/clauses.h"

// Fills `example` with one that neither the model, the clauses nor the answers settle, and `risk`
// with that of all it breaks. The clauses lie within the candidate's scope. SOLVE_NONE proves the
// candidate from the model and the clauses.
SolveResult isolate_candidate(Pool *pool, Candidate *candidate, const GPtrArray *clauses,
                              int *example, double *risk);
