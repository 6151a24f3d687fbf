// A rule: what people read, and the ground constraints that it stands for.
#pragma once

#include "model/expr.h"
#include "model/term.h"
#include <jansson.h>

struct Rule {
    const Expr *expr;
    const Term *term; // all but `hidden`; a constant when it mentions no variable
    int count;
    const Term *const *constraints; // the conjuncts of `term`
    const Term *hidden; // what it asks of helper variables, or NULL; see solve/helpers.h
    const json_t *form; // what `expr` was expanded from; NULL for a rule in plain MiniZinc
    int weight;         // of a wish; 0 for a rule that must hold
    bool by_llm;        // of a reading: a large language model gave it
    const char *doubt;  // of a reading: why it may be wrong, in the terms of the user; else NULL
};

// Grounds a condition. NULL for an unknown name, a wrong type, an index that is out of range
// wherever it is used, or a rule that is too large.
const Rule *rule_new(Problem *problem, const Expr *expr, GError **error);
// Its term with its hidden part: what a solver is given.
const Term *rule_whole(Problem *problem, const Rule *rule);
// The rule that forbids exactly what `example` shows.
const Rule *rule_nogood(Problem *problem, const int *example);

enum {
    NO_AMOUNT = -1, // as the unit of a comparison: it is of labels, so a breach counts 1
};

// What breaking it costs: its weight times the number, or the amount, of its broken instances.
const Expr *rule_cost(Problem *problem, const Rule *wish);

// Whether what `example` shows breaks the rule whatever the hidden variables are (see term_judge).
bool rule_rejects(const Rule *rule, const int *example);
// The shown variables that break it, ascending: of an alldifferent, only those that are equal; of a
// count that is too high, only those counted.
GArray *rule_broken_cells(const Rule *rule, const int *example);
