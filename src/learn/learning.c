#include "learn/learning.h"

#include <string.h>

Learning *learning_new(Problem *problem, const LearnOptions *options, Oracle oracle,
                       Evidence *evidence) {
    Learning *learning = g_new(Learning, 1);
    *learning = (Learning){
        .problem = problem,
        .options = *options,
        .oracle = oracle,
        .evidence = evidence,
        .model = g_array_new(false, false, sizeof(LearnedRule)),
        .random = g_rand_new_with_seed(options->seed),
        .progress = {.questions_left = -1},
        .clash = g_ptr_array_new(),
        .clashing_rules = g_ptr_array_new(),
    };
    learning->solver = learning_new_solver(learning);
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Fact *fact = evidence_fact(evidence, i);
        if (fact->rule && evidence_last_on_rule(evidence, fact->rule)->verdict == VERDICT_YES)
            learning_add_rule(learning, fact->rule, BASIS_CONFIRMED);
    }
    return learning;
}

void learning_free(Learning *learning) {
    if (!learning)
        return;
    g_array_unref(learning->model);
    solver_free(learning->solver);
    g_rand_free(learning->random);
    g_free(learning->remark);
    g_free(learning->detail);
    g_ptr_array_unref(learning->clash);
    g_ptr_array_unref(learning->clashing_rules);
    g_free(learning);
}

static const char stopped_detail[] = "You stopped. The model holds what is known so far.";

static bool is_cancelled(const Learning *learning) {
    return g_cancellable_is_cancelled(learning->oracle.cancel);
}

bool learning_is_over(const Learning *learning) {
    return learning->ending != ENDING_NONE || is_cancelled(learning);
}

void learning_end(Learning *learning, Ending ending, const char *format, ...) {
    if (learning->ending != ENDING_NONE)
        return;
    // A cancelled search looks like a spent budget, which is not why the learner ends.
    if (is_cancelled(learning))
        ending = ENDING_STOPPED;
    va_list arguments;
    va_start(arguments, format);
    learning->ending = ending;
    learning->detail =
        is_cancelled(learning) ? g_strdup(stopped_detail) : g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void learning_stop(Learning *learning) {
    learning_end(learning, ENDING_STOPPED, "%s", stopped_detail);
}

void learning_remark(Learning *learning, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *addition = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *before = learning->remark;
    if (before && strstr(before, addition))
        learning->remark = g_steal_pointer(&before);
    else
        learning->remark = before ? g_strjoin(" ", before, addition, NULL) : g_strdup(addition);
}

static int find_rule(const Learning *learning, const Rule *rule) {
    for (guint i = 0; i < learning->model->len; i++)
        if (g_array_index(learning->model, LearnedRule, i).rule->term == rule->term)
            return (int)i;
    return -1;
}

void learning_add_rule(Learning *learning, const Rule *rule, Basis basis) {
    int place = find_rule(learning, rule);
    if (place >= 0) {
        LearnedRule *known = &g_array_index(learning->model, LearnedRule, place);
        if (basis == BASIS_CONFIRMED && known->basis != basis) {
            known->basis = basis;
            learning->revision++;
        }
        return;
    }
    LearnedRule learned = {rule, basis};
    g_array_append_val(learning->model, learned);
    solver_require(learning->solver, rule->term);
    learning->counters.nogoods += basis == BASIS_NOGOOD;
    learning->revision++;
}

void learning_remove_rules(Learning *learning, const Rule *const *rules, int count) {
    guint before = learning->model->len;
    for (int i = 0; i < count; i++) {
        int place = find_rule(learning, rules[i]);
        if (place >= 0)
            g_array_remove_index(learning->model, place);
    }
    if (learning->model->len == before)
        return;
    solver_free(learning->solver);
    learning->solver = learning_new_solver(learning);
    learning->revision++;
}

void learning_remove_rule(Learning *learning, const Rule *rule) {
    learning_remove_rules(learning, &rule, 1);
}

const Rule *learning_rejecting_rule(const Learning *learning, const int *example) {
    const GPtrArray *given = learning->problem->rules;
    for (guint i = 0; i < given->len; i++)
        if (rule_rejects(given->pdata[i], example))
            return given->pdata[i];
    for (guint i = 0; i < learning->model->len; i++) {
        const Rule *rule = g_array_index(learning->model, LearnedRule, i).rule;
        if (rule_rejects(rule, example))
            return rule;
    }
    return NULL;
}

Solver *learning_new_solver(Learning *learning) {
    Problem *problem = learning->problem;
    Solver *solver = solver_new(problem, g_rand_int(learning->random), learning->oracle.cancel);
    for (guint i = 0; i < problem->rules->len; i++)
        solver_require(solver, ((const Rule *)problem->rules->pdata[i])->term);
    for (guint i = 0; i < learning->model->len; i++)
        solver_require(solver, g_array_index(learning->model, LearnedRule, i).rule->term);
    return solver;
}
