// Learning from examples that all show the same variables: small changes to accepted ones, so
// sized that a refusal is as likely as not.
#pragma once

#include "learn/auto/group_test/clauses.h"

typedef struct {
    const VarId *variables;
    int count;
    const GPtrArray *candidates; // Candidate *: the open ones, with their risks before any clause
    const GPtrArray *clauses;    // over those; none is empty
    const GPtrArray *starts;     // const Answer *: accepted examples that show the variables
} WalkSpace;

// Fills `example` with one that breaks a candidate and that the model, the clauses and the answers
// do not settle. Appends to `proved` the candidates that it finds to follow from the model and the
// clauses. SOLVE_NONE when that is all of them.
SolveResult walk_to_example(Pool *pool, const WalkSpace *space, int *example, GPtrArray *proved);
