#include "learn/auto/group_test/batch.h"

typedef struct {
    const Palette *palette;
    VarId variable;
    int *example;
} Batch;

static bool mentions(const Term *term, VarId variable) {
    for (int i = 0; i < term->scope_size; i++)
        if (term->scope[i] == variable)
            return true;
    return false;
}

static void combine(TermOp op, int64_t *left, const int64_t *right, int count) {
    for (int i = 0; i < count && op == TERM_SUM; i++)
        left[i] += right[i];
    for (int i = 0; i < count && op == TERM_PRODUCT; i++)
        left[i] *= right[i];
    for (int i = 0; i < count && (op == TERM_EQ || op == TERM_NE); i++)
        left[i] = (left[i] == right[i]) == (op == TERM_EQ);
    for (int i = 0; i < count && (op == TERM_LT || op == TERM_LE); i++)
        left[i] = left[i] < right[i] + (op == TERM_LE);
}

static void evaluate(const Batch *batch, const Term *term, int64_t *values) {
    int count = batch->palette->count;
    if (!mentions(term, batch->variable)) {
        int64_t value = term_value(term, batch->example);
        for (int i = 0; i < count; i++)
            values[i] = value;
    } else if (term->op == TERM_VARIABLE) {
        for (int i = 0; i < count; i++)
            values[i] = batch->palette->values[i];
    } else if (term->op == TERM_ABS) {
        evaluate(batch, term->args[0], values);
        for (int i = 0; i < count; i++)
            values[i] = ABS(values[i]);
    } else if (term->op == TERM_SUM || term->op == TERM_PRODUCT || term_is_comparison(term)) {
        int64_t others[PALETTE_SIZE];
        evaluate(batch, term->args[0], values);
        for (int i = 1; i < term->count; i++) {
            evaluate(batch, term->args[i], others);
            combine(term->op, values, others, count);
        }
    } else {
        for (int i = 0; i < count; i++) {
            batch->example[batch->variable] = batch->palette->values[i];
            values[i] = term_value(term, batch->example);
        }
    }
}

void batch_try(const Candidate *candidate, const int *example, VarId variable,
               const Palette *palette, bool *broken) {
    const Relation *relation = candidate->relation;
    Batch batch = {palette, 0, relation->scratch};
    for (int i = 0; i < relation->arity; i++) {
        relation->scratch[relation->call->scope[i]] = example[candidate->scope->variables[i]];
        if (candidate->scope->variables[i] == variable)
            batch.variable = relation->call->scope[i];
    }
    int64_t values[PALETTE_SIZE];
    evaluate(&batch, relation->call, values);
    for (int i = 0; i < palette->count; i++)
        broken[i] = !values[i];
}
