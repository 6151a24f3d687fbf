// The six comparisons, OP_EQ to OP_GE, and how they relate to each other and to terms.
#pragma once

#include "model/expr.h"
#include "model/term.h"

// How two values compare. A set of these is their bitwise or.
enum {
    OUTCOME_LESS = 1,
    OUTCOME_EQUAL = 2,
    OUTCOME_GREATER = 4,
    ALL_OUTCOMES = 7,
};

static inline int outcome_of(int a, int b) {
    return a < b ? OUTCOME_LESS : a == b ? OUTCOME_EQUAL : OUTCOME_GREATER;
}

const char *comparison_symbol(Operator op);
int comparison_allows(Operator op);
// Precondition: some outcomes, but not all.
Operator comparison_allowing(int outcomes);
// For the same statement with its sides exchanged.
Operator comparison_mirrored(Operator op);
Operator comparison_negated(Operator op);

bool term_is_comparison(const Term *term);
// Precondition: term_is_comparison.
Operator comparison_of_term(const Term *term);
// Whether it compares two plain variables. `op` is then as read from scope[0] to scope[1].
bool term_compares_variables(const Term *term, Operator *op);
