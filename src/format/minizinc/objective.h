// The objective of a solve item. It is read only when a search needs it, so learning leaves it
// alone.
#pragma once

#include "model/term.h"

typedef struct {
    const Expr *expr;
    const Term *cost;    // to minimise; NULL for `solve satisfy`
    const Term *defined; // it divides by no zero and indexes nothing out of range
    bool maximize;       // the objective is minus the cost
} SolveItem;

bool minizinc_read_objective(Problem *problem, SolveItem *item, GError **error);
