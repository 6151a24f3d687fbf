#include "learn/auto/stated.h"

#include <stdlib.h>

struct Stated {
    GHashTable *constraints; // const Term *
    int variable_count;
    GSList **differences; // for each variable, the differences that it is part of
};

Stated *stated_new(const Problem *problem) {
    Stated *stated = g_new(Stated, 1);
    *stated = (Stated){g_hash_table_new(NULL, NULL), problem->variable_count,
                       g_new0(GSList *, problem->variable_count)};
    return stated;
}

void stated_free(Stated *stated) {
    for (VarId v = 0; v < stated->variable_count; v++)
        g_slist_free(stated->differences[v]);
    g_free(stated->differences);
    g_hash_table_unref(stated->constraints);
    g_free(stated);
}

static bool is_on_plain_variables(const Term *constraint) {
    for (int i = 0; i < constraint->count; i++)
        if (constraint->args[i]->op != TERM_VARIABLE)
            return false;
    return true;
}

bool is_difference(const Term *constraint) {
    return (constraint->op == TERM_NE || constraint->op == TERM_ALLDIFFERENT) &&
           is_on_plain_variables(constraint);
}

int64_t rule_weight(const Rule *rule) {
    int64_t weight = 0;
    for (int i = 0; i < rule->count; i++) {
        int64_t size = rule->constraints[i]->count;
        weight += rule->constraints[i]->op == TERM_ALLDIFFERENT ? size * (size - 1) / 2 : 1;
    }
    return weight;
}

void stated_add(Stated *stated, const Rule *rule) {
    for (int i = 0; i < rule->count; i++) {
        const Term *constraint = rule->constraints[i];
        bool separates = is_difference(constraint) ||
                         (constraint->op == TERM_LT && is_on_plain_variables(constraint));
        if (!g_hash_table_add(stated->constraints, (void *)constraint) || !separates)
            continue;
        for (int s = 0; s < constraint->scope_size; s++) {
            GSList **list = &stated->differences[constraint->scope[s]];
            *list = g_slist_prepend(*list, (void *)constraint);
        }
    }
}

void stated_add_given(Stated *stated, const Problem *problem) {
    for (guint i = 0; i < problem->rules->len; i++)
        stated_add(stated, problem->rules->pdata[i]);
}

Stated *stated_confirmed(const Learning *learning) {
    Stated *stated = stated_new(learning->problem);
    for (guint i = 0; i < learning->model->len; i++)
        if (model_at(learning, i).basis == BASIS_CONFIRMED)
            stated_add(stated, model_at(learning, i).rule);
    return stated;
}

static int compare_variables(const void *a, const void *b) {
    return *(const VarId *)a - *(const VarId *)b;
}

bool stated_apart(const Stated *stated, VarId a, VarId b) {
    for (const GSList *link = stated->differences[a]; link && a != b; link = link->next) {
        const Term *difference = link->data;
        if (bsearch(&b, difference->scope, difference->scope_size, sizeof b, compare_variables))
            return true;
    }
    return false;
}

bool stated_has(const Stated *stated, const Term *constraint) {
    if (g_hash_table_contains(stated->constraints, constraint))
        return true;
    if (!is_difference(constraint))
        return false;
    for (int i = 0; i < constraint->scope_size; i++)
        for (int j = 0; j < i; j++)
            if (!stated_apart(stated, constraint->scope[i], constraint->scope[j]))
                return false;
    return true;
}

bool stated_has_rule(const Stated *stated, const Rule *rule) {
    for (int i = 0; i < rule->count; i++)
        if (!stated_has(stated, rule->constraints[i]))
            return false;
    return true;
}

bool user_said(const Learning *learning, const Rule *rule) {
    const Answer *answer = evidence_last_on_rule(learning->evidence, rule);
    return answer && answer->words && answer->verdict == VERDICT_YES;
}

bool is_guessed_pattern(const Learning *learning, const Rule *rule) {
    const Answer *answer = evidence_last_on_rule(learning->evidence, rule);
    return answer && !answer->words && answer->verdict == VERDICT_YES && rule_weight(rule) > 1;
}

Solver *solver_with_given_rules(Learning *learning) {
    const GPtrArray *given = learning->problem->rules;
    Solver *solver = solver_new(learning->problem, g_rand_int(learning->random), learning->cancel);
    for (guint i = 0; i < given->len; i++)
        solver_require(solver, rule_whole(learning->problem, given->pdata[i]));
    return solver;
}

// Rules are added at the end, so a removal moves the last one seen.
bool model_cursor_rewind(ModelCursor *cursor, const Learning *learning) {
    if (!cursor->count || (cursor->count <= learning->model->len &&
                           model_at(learning, cursor->count - 1).rule == cursor->last))
        return false;
    *cursor = (ModelCursor){0};
    return true;
}

const Rule *model_cursor_next(ModelCursor *cursor, const Learning *learning) {
    if (cursor->count >= learning->model->len)
        return NULL;
    cursor->last = model_at(learning, cursor->count++).rule;
    return cursor->last;
}
