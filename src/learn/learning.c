#include "learn/learning_state.h"
#include "learn/tuning.h"
#include "solve/helpers.h"

#include <string.h>

Learning *learning_new(Problem *problem, const LearnOptions *options, Oracle oracle,
                       Evidence *evidence) {
    LearningState *state = g_new(LearningState, 1);
    *state = (LearningState){
        .oracle = oracle,
        .evidence = evidence,
        .model = g_array_new(false, false, sizeof(LearnedRule)),
        .focus = g_array_new(false, false, sizeof(Slice)),
        .why = "the learner's next question",
        .clash = g_ptr_array_new(),
        .clashing_rules = g_ptr_array_new(),
    };
    state->report = (LearnReport){.model = state->model,
                                  .progress.questions_left = -1,
                                  .clash = state->clash,
                                  .clashing_rules = state->clashing_rules};
    Learning *learning = g_new(Learning, 1);
    *learning = (Learning){
        .problem = problem,
        .options = *options,
        .evidence = evidence,
        .model = state->model,
        .report = &state->report,
        .random = g_rand_new_with_seed(options->seed),
        .cancel = oracle.cancel,
        .state = state,
    };
    learning->solver = learning_new_solver(learning);
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->rule && evidence_last_on_rule(evidence, answer->rule)->verdict == VERDICT_YES)
            learning_add_rule(learning, answer->rule, BASIS_CONFIRMED);
    }
    return learning;
}

void learning_free(Learning *learning) {
    if (!learning)
        return;
    g_array_unref(learning->state->model);
    solver_free(learning->solver);
    g_rand_free(learning->random);
    g_free(learning->state->remark);
    g_array_unref(learning->state->focus);
    g_free(learning->state->detail);
    g_ptr_array_unref(learning->state->clash);
    g_ptr_array_unref(learning->state->clashing_rules);
    g_free(learning->state);
    g_free(learning);
}

const LearnReport *learning_report(const Learning *learning) {
    return learning->report;
}

void learning_set_progress(Learning *learning, Progress progress) {
    learning->state->report.progress = progress;
}

void learning_set_narrowing(Learning *learning, bool narrowing) {
    learning->state->narrowing = narrowing;
}

void learning_because(Learning *learning, const char *why) {
    learning->state->why = why;
}

void learning_set_ending(Learning *learning, Ending ending, char *detail) {
    LearningState *state = learning->state;
    g_free(state->detail);
    state->report.detail = state->detail = detail;
    state->report.ending = ending;
}

static const char stopped_detail[] = "You stopped. The model holds what is known so far.";

static bool is_cancelled(const Learning *learning) {
    return g_cancellable_is_cancelled(learning->cancel);
}

bool learning_is_over(const Learning *learning) {
    return learning->state->report.ending != ENDING_NONE || is_cancelled(learning);
}

void learning_end(Learning *learning, Ending ending, const char *format, ...) {
    if (learning->state->report.ending != ENDING_NONE)
        return;
    // A cancelled search looks like a spent budget, which is not why the learner ends.
    if (is_cancelled(learning))
        ending = ENDING_STOPPED;
    va_list arguments;
    va_start(arguments, format);
    learning_set_ending(learning, ending,
                        is_cancelled(learning) ? g_strdup(stopped_detail)
                                               : g_strdup_vprintf(format, arguments));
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
    g_autofree char *before = learning->state->remark;
    if (before && strstr(before, addition))
        learning->state->remark = g_steal_pointer(&before);
    else
        learning->state->remark =
            before ? g_strjoin(" ", before, addition, NULL) : g_strdup(addition);
}

static int find_rule(const Learning *learning, const Rule *rule) {
    for (guint i = 0; i < learning->model->len; i++)
        if (model_at(learning, i).rule->term == rule->term)
            return (int)i;
    return -1;
}

void learning_add_rule(Learning *learning, const Rule *rule, Basis basis) {
    g_assert(!rule->weight);
    int place = find_rule(learning, rule);
    if (place >= 0) {
        LearnedRule *known = &g_array_index(learning->state->model, LearnedRule, place);
        if (basis == BASIS_CONFIRMED && known->basis != basis) {
            known->basis = basis;
            learning->state->report.revision++;
        }
        return;
    }
    LearnedRule learned = {rule, basis};
    g_array_append_val(learning->state->model, learned);
    solver_require(learning->solver, rule->term);
    learning->state->report.counters.nogoods += basis == BASIS_NOGOOD;
    learning->state->report.revision++;
}

void learning_remove_rules(Learning *learning, const Rule *const *rules, int count) {
    guint before = learning->model->len;
    for (int i = 0; i < count; i++) {
        int place = find_rule(learning, rules[i]);
        if (place >= 0)
            g_array_remove_index(learning->state->model, place);
    }
    if (learning->model->len == before)
        return;
    solver_free(learning->solver);
    learning->solver = learning_new_solver(learning);
    learning->state->report.revision++;
}

void learning_remove_rule(Learning *learning, const Rule *rule) {
    learning_remove_rules(learning, &rule, 1);
}

void learning_restate_model(Learning *learning, const GArray *rules) {
    g_array_set_size(learning->state->model, 0);
    g_array_append_vals(learning->state->model, rules->data, rules->len);
    learning->state->report.revision++;
}

const Rule *learning_rejecting_rule(const Learning *learning, const int *example) {
    const GPtrArray *given = learning->problem->rules;
    for (guint i = 0; i < given->len; i++)
        if (helpers_reject(learning->problem, given->pdata[i], example, BUDGET_NORMAL))
            return given->pdata[i];
    for (guint i = 0; i < learning->model->len; i++) {
        const Rule *rule = model_at(learning, i).rule;
        if (rule_rejects(rule, example))
            return rule;
    }
    return NULL;
}

GPtrArray *learning_rules(const Learning *learning) {
    GPtrArray *rules = g_ptr_array_copy(learning->problem->rules, NULL, NULL);
    for (guint i = 0; i < learning->model->len; i++)
        g_ptr_array_add(rules, (void *)model_at(learning, i).rule);
    return rules;
}

int learning_budget(const Learning *learning, int budget) {
    int size = learning->problem->variable_count;
    return size > LARGE_PROBLEM ? MIN(budget, 1 + LARGE_BUDGET / size) : budget;
}

Solver *learning_new_solver(Learning *learning) {
    Problem *problem = learning->problem;
    Solver *solver = solver_new(problem, g_rand_int(learning->random), learning->cancel);
    for (guint i = 0; i < problem->rules->len; i++)
        solver_require(solver, rule_whole(problem, problem->rules->pdata[i]));
    for (guint i = 0; i < learning->model->len; i++)
        solver_require(solver, model_at(learning, i).rule->term);
    return solver;
}
