// Ground terms: rules with every loop, index and name worked out. Truth is 0 or 1.
//
// Terms are shared: constants are folded and the arguments of symmetric operators are sorted, so
// that two terms built alike are one pointer.
#pragma once

#include "model/problem.h"

typedef enum {
    TERM_CONSTANT,
    TERM_VARIABLE,
    TERM_SUM,     // any number of arguments; a - b is a + (-1 * b)
    TERM_PRODUCT, // two; a constant factor comes first
    TERM_DIV,     // truncates; by zero it is 0, and grounding puts "divisor != 0" beside it
    TERM_MOD,     // a - b * (a div b)
    TERM_ABS,
    TERM_MIN, // any number
    TERM_MAX,
    // The rest are conditions.
    TERM_EQ, // a constant side comes second
    TERM_NE,
    TERM_LE,
    TERM_LT,
    TERM_AND, // any number; their arguments are 0 or 1
    TERM_OR,
    TERM_NOT,          // term_make pushes it into comparisons, TERM_AND and TERM_OR
    TERM_ALLDIFFERENT, // three or more: two make a TERM_NE
} TermOp;

// Bounds stop here instead of overflowing. Grounding refuses a term that reaches it.
#define TERM_HUGE (INT64_C(1) << 61)

typedef struct Term {
    TermOp op;
    int id;           // from 0, in the order made: an index for side tables
    int64_t min, max; // bounds on its value; a constant's value is both
    int size;         // its nodes as a tree, up to INT_MAX: the work of evaluating it
    int scope_size;
    const VarId *scope; // its variables, ascending; a TERM_VARIABLE is scope[0]
    int count;
    const struct Term *const *args;
} Term;

typedef enum {
    TRUTH_FALSE,
    TRUTH_TRUE,
    TRUTH_OPEN,
} Truth;

GHashTable *term_table_new(void);

const Term *term_constant(Problem *problem, int64_t value);
const Term *term_variable(Problem *problem, VarId variable);
const Term *term_make(Problem *problem, TermOp op, const Term *const *args, int count);
const Term *term_unary(Problem *problem, TermOp op, const Term *a);
const Term *term_binary(Problem *problem, TermOp op, const Term *a, const Term *b);
const Term *term_minus(Problem *problem, const Term *a, const Term *b);
// variable = value
const Term *term_has_value(Problem *problem, VarId variable, int value);
// "Not all of the values that `example` shows."
const Term *term_nogood(Problem *problem, const int *example);

// Appends the parts of a conjunction, or else the condition itself unless it is plainly true.
void term_add_conjuncts(GPtrArray *conjuncts, const Term *condition);

static inline bool term_has_helper(const Problem *problem, const Term *term) {
    return term->scope_size && term->scope[term->scope_size - 1] >= problem->variable_count;
}

bool term_is_shown(const Term *term, const int *example);
// Precondition: term_is_shown.
int64_t term_value(const Term *term, const int *example);
// What the values shown and the domains of the rest say about a condition. A verdict holds for
// every completion; TRUTH_OPEN promises nothing. A NULL example shows nothing.
Truth term_judge(const Term *term, const int *example);
