#include "model/comparison.h"

typedef struct {
    const char *symbol;
    int allows;
    Operator mirrored;
} ComparisonRow;

static const ComparisonRow comparisons[] = {
    [OP_EQ] = {"=", OUTCOME_EQUAL, OP_EQ},
    [OP_NE] = {"!=", OUTCOME_LESS | OUTCOME_GREATER, OP_NE},
    [OP_LT] = {"<", OUTCOME_LESS, OP_GT},
    [OP_LE] = {"<=", OUTCOME_LESS | OUTCOME_EQUAL, OP_GE},
    [OP_GT] = {">", OUTCOME_GREATER, OP_LT},
    [OP_GE] = {">=", OUTCOME_GREATER | OUTCOME_EQUAL, OP_LE},
};

static const ComparisonRow *row_of(Operator op) {
    g_assert(op >= OP_EQ && op <= OP_GE);
    return &comparisons[op];
}

const char *comparison_symbol(Operator op) {
    return row_of(op)->symbol;
}

int comparison_allows(Operator op) {
    return row_of(op)->allows;
}

Operator comparison_allowing(int outcomes) {
    Operator op = OP_EQ;
    while (comparison_allows(op) != outcomes)
        op++;
    return op;
}

Operator comparison_mirrored(Operator op) {
    return row_of(op)->mirrored;
}

Operator comparison_negated(Operator op) {
    return comparison_allowing(ALL_OUTCOMES & ~comparison_allows(op));
}

bool term_is_comparison(const Term *term) {
    return term->op >= TERM_EQ && term->op <= TERM_LT;
}

Operator comparison_of_term(const Term *term) {
    static const Operator written[] = {
        [TERM_EQ] = OP_EQ, [TERM_NE] = OP_NE, [TERM_LE] = OP_LE, [TERM_LT] = OP_LT};
    g_assert(term_is_comparison(term));
    return written[term->op];
}

bool term_compares_variables(const Term *term, Operator *op) {
    if (!term_is_comparison(term) || term->args[0]->op != TERM_VARIABLE ||
        term->args[1]->op != TERM_VARIABLE)
        return false;
    *op = comparison_of_term(term);
    if (term->args[0]->scope[0] != term->scope[0])
        *op = comparison_mirrored(*op);
    return true;
}
