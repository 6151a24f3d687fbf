#include "learn/auto/group_test/rulebook.h"

#include "learn/auto/tuning.h"

static void take_rule(Rulebook *rulebook, const Rule *rule) {
    for (int i = 0; i < rule->count; i++) {
        const Term *constraint = rule->constraints[i];
        g_ptr_array_add(rulebook->constraints, (void *)constraint);
        for (int j = 0; j < constraint->scope_size; j++)
            g_ptr_array_add(rulebook->on[constraint->scope[j]], (void *)constraint);
    }
}

Rulebook *rulebook_new(const Learning *learning) {
    const Problem *problem = learning->problem;
    Rulebook *rulebook = g_new(Rulebook, 1);
    *rulebook = (Rulebook){learning, g_ptr_array_new(), g_ptr_array_new(),
                           g_new(GPtrArray *, problem->variable_count)};
    for (VarId v = 0; v < problem->variable_count; v++)
        rulebook->on[v] = g_ptr_array_new();
    for (guint i = 0; i < problem->rules->len; i++)
        take_rule(rulebook, problem->rules->pdata[i]);
    return rulebook;
}

void rulebook_free(Rulebook *rulebook) {
    for (VarId v = 0; v < rulebook->learning->problem->variable_count; v++)
        g_ptr_array_unref(rulebook->on[v]);
    g_free(rulebook->on);
    g_ptr_array_unref(rulebook->constraints);
    g_ptr_array_unref(rulebook->rules);
    g_free(rulebook);
}

bool rulebook_is_stale(const Rulebook *rulebook) {
    const GArray *model = rulebook->learning->model;
    if (model->len < rulebook->rules->len)
        return true;
    for (guint i = 0; i < rulebook->rules->len; i++)
        if (g_array_index(model, LearnedRule, i).rule != rulebook->rules->pdata[i])
            return true;
    return false;
}

void rulebook_catch_up(Rulebook *rulebook) {
    const GArray *model = rulebook->learning->model;
    for (guint i = rulebook->rules->len; i < model->len; i++) {
        const Rule *rule = g_array_index(model, LearnedRule, i).rule;
        g_ptr_array_add(rulebook->rules, (void *)rule);
        take_rule(rulebook, rule);
    }
}

bool is_plain_alldifferent(const Term *constraint) {
    return constraint->op == TERM_ALLDIFFERENT &&
           constraint->args[constraint->count - 1]->op == TERM_VARIABLE;
}

static bool repeats_value(const Term *alldifferent, const int *example, VarId variable) {
    for (int i = 0; i < alldifferent->scope_size; i++)
        if (example[alldifferent->scope[i]] == example[variable] &&
            alldifferent->scope[i] != variable)
            return true;
    return false;
}

static bool rejects(const Term *constraint, const int *example, VarId variable) {
    if (is_plain_alldifferent(constraint))
        return repeats_value(constraint, example, variable);
    if (constraint->scope_size > WIDE_SCOPE)
        return false;
    if (term_is_shown(constraint, example))
        return !term_value(constraint, example);
    return term_judge(constraint, example) == TRUTH_FALSE;
}

bool rulebook_admits(const Rulebook *rulebook, const int *example, VarId variable) {
    const GPtrArray *constraints = rulebook->on[variable];
    for (guint i = 0; i < constraints->len; i++)
        if (rejects(constraints->pdata[i], example, variable))
            return false;
    return true;
}
