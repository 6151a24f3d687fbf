// The bias: every constraint that the language can state on the problem's variables, listed.
#pragma once

#include "model/rule.h"

enum {
    MAX_CANDIDATES = 500000, // counted before duplicates are dropped
};

typedef enum {
    BIAS_OPEN,
    BIAS_REFUTED, // an accepted example shows all of it and breaks it
    BIAS_CERTAIN, // it is in the model, or follows from it
} BiasState;

typedef struct {
    const Rule *rule;
    const Term *term; // the rule's
    int looseness;    // on how many of a fixed number of sample tuples it holds
    BiasState state;
} BiasConstraint;

// BiasConstraint *, all open, which the problem owns. Of those that mean the same on the same
// variables only the first is kept, and none that always or never holds. `relations` is as in
// --language. ERROR_LIMIT past MAX_CANDIDATES.
GPtrArray *bias_list(Problem *problem, const char *relations, GError **error);

// A user may see that a constraint on three or more variables is broken before all of them show.
bool bias_constraint_rejects(const BiasConstraint *candidate, const int *example);
bool bias_any_rejects(const GPtrArray *candidates, const int *example);
bool bias_all_reject(const GPtrArray *candidates, const int *example);
// kappa(e): those of `candidates` that reject the example and are not refuted.
GPtrArray *bias_suspects(const GPtrArray *candidates, const int *example);
// Refutes those that an accepted example breaks. Takes every refuted one out of the array.
void bias_refute(GPtrArray *candidates, const int *accepted);
// Those of `candidates` that are open.
GPtrArray *bias_open(const GPtrArray *candidates);
// So that `x < y` comes before the `x != y` that it implies.
void bias_sort_tightest_first(GPtrArray *candidates);
