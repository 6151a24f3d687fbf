// Query generation for the optimistic and optimal-in-expectation strategies: section 5 of
// "Query-driven Constraint Acquisition".
#pragma once

#include "learn/papers/conacq_space.h"

typedef struct QueryMaker QueryMaker;

// Borrows the space for its whole life. The strategy and tolerance are those of its learning.
QueryMaker *query_maker_new(VersionSpace *space);
void query_maker_free(QueryMaker *maker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QueryMaker, query_maker_free)

// Its searches are short, so false does not prove that the space has converged.
bool query_make(QueryMaker *maker, int *query);
