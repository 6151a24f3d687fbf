// A refusal proves a clause: the user requires at least one of the candidates that it breaks, its
// suspects. So an example that breaks all of a clause needs no asking, and a candidate is proved
// when every example that breaks it is of that kind or is rejected by the model.
#pragma once

#include "learn/auto/group_test/pool.h"

// A list of clauses, each a GPtrArray of Candidate *, which it owns.
GPtrArray *clauses_new(void);
void clauses_add_unit(GPtrArray *clauses, Candidate *candidate);
// Precondition: the example shows all their candidates.
bool clauses_reject(const GPtrArray *clauses, const int *example);
// A literal that, when assumed, requires them all. Retire it with clauses_drop.
Literal clauses_guard(Pool *pool, const GPtrArray *clauses);
void clauses_drop(Pool *pool, Literal guard);
// Looks for a solution of the model and the guarded clauses that breaks the candidate.
SolveResult clauses_break(Pool *pool, Literal guard, Candidate *candidate, int *solution);
// The same for candidates[place], while it breaks few of the others, and those of least risk.
bool clauses_break_least(Pool *pool, Literal guard, const GPtrArray *candidates,
                         const double *risks, int place, int *solution);
