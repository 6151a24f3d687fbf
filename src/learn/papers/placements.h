// The distinct ways to put the language's relations on a set of variables. They depend only on the
// variables' domains, so they are worked out once for each tuple of domains.
#pragma once

#include "learn/language.h"

enum {
    PLACEMENT_SAMPLES = 256
};

typedef struct {
    const Predicate *predicate; // NULL for a comparison
    Operator op;
    int arity;
    const int *places; // for each argument, which variable of the scope fills it
    int looseness;     // on how many of PLACEMENT_SAMPLES tuples it holds
} Placement;

typedef struct Placements Placements;

Placements *placements_new(Problem *problem, const Language *language);
void placements_free(Placements *placements);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Placements, placements_free)

// The placements that use every variable of the scope, no two of which mean the same.
const GArray *placements_on(Placements *placements, const VarId *scope, int size);
const Expr *placement_apply(Problem *problem, const Placement *placement, const VarId *scope);
