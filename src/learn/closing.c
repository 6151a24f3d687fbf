#include "learn/closing.h"

#include "learn/conflict.h"
#include "learn/coverage.h"
#include "learn/enumeration.h"
#include "learn/language.h"
#include "learn/sample.h"
#include "learn/tuning.h"
#include <math.h>
#include <string.h>

struct Closing {
    Learning *learning;
    int old_answers; // those that the learner started on
    // Since the last rule:
    int since;        // see evidence_after_last_rule
    int revision;     // of the model
    GPtrArray *drawn; // int *: the uniform draws
    bool exact;       // all of them were exactly uniform
    GPtrArray *pool;  // in a small problem, a sample of the model's solutions
};

Closing *closing_new(Learning *learning) {
    Closing *closing = g_new(Closing, 1);
    *closing = (Closing){.learning = learning,
                         .old_answers = evidence_count(learning->evidence),
                         .since = -1,
                         .drawn = g_ptr_array_new_with_free_func(g_free)};
    return closing;
}

void closing_free(Closing *closing) {
    g_ptr_array_unref(closing->drawn);
    g_clear_pointer(&closing->pool, g_ptr_array_unref);
    g_free(closing);
}

static bool is_current(const Closing *closing) {
    const Learning *learning = closing->learning;
    return closing->since == evidence_after_last_rule(learning->evidence) &&
           closing->revision == learning->report->revision;
}

static void catch_up(Closing *closing) {
    if (is_current(closing))
        return;
    closing->since = evidence_after_last_rule(closing->learning->evidence);
    closing->revision = closing->learning->report->revision;
    closing->exact = true;
    g_ptr_array_set_size(closing->drawn, 0);
    g_clear_pointer(&closing->pool, g_ptr_array_unref);
}

// The examples, as const int *, of the solutions that were asked and accepted since the last rule.
static GPtrArray *accepted_lately(const Evidence *evidence) {
    GPtrArray *accepted = g_ptr_array_new();
    for (int i = evidence_after_last_rule(evidence); i < evidence_count(evidence); i++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->complete && answer->verdict == VERDICT_YES && !answer->given)
            g_ptr_array_add(accepted, (void *)answer->example);
    }
    return accepted;
}

static bool are_varied(const Problem *problem, const GPtrArray *solutions) {
    int size = problem->variable_count, count = 0;
    const int *varied[VARIED_NEEDED];
    for (guint s = 0; s < solutions->len && count < VARIED_NEEDED; s++) {
        const int *solution = solutions->pdata[s];
        int least = size;
        for (int i = 0; i < count; i++) {
            int differences = 0;
            for (VarId v = 0; v < size; v++)
                differences += solution[v] != varied[i][v];
            least = MIN(least, differences);
        }
        if (least > (solutions->len >= ALIKE_ENOUGH ? 0 : (size - 1) / VARIED_SHARE))
            varied[count++] = solution;
    }
    return count == VARIED_NEEDED;
}

static int count_accepted_draws(const Closing *closing) {
    int count = 0;
    for (guint i = 0; i < closing->drawn->len && is_current(closing); i++) {
        const Answer *answer =
            evidence_on_example(closing->learning->evidence, closing->drawn->pdata[i]);
        count += answer && answer->verdict == VERDICT_YES;
    }
    return count;
}

static bool is_new_solution(const Learning *learning, SolveResult result, const int *example) {
    return result == SOLVE_FOUND && !evidence_on_example(learning->evidence, example);
}

static ClosingStep find_unasked(Learning *learning, int *example) {
    g_autoptr(Enumeration) unseen = enumeration_new(learning);
    SolveResult result = enumeration_find(unseen, example);
    if (result != SOLVE_NONE)
        return result == SOLVE_FOUND ? CLOSING_ASK : CLOSING_UNKNOWN;
    return enumeration_is_complete(unseen) ? CLOSING_EXHAUSTED : CLOSING_SKIPPED;
}

// A solution near the table that has each variable at one end of its domain.
static ClosingStep find_extreme(Learning *learning, bool high, int *example) {
    const Problem *problem = learning->problem;
    for (VarId v = 0; v < problem->variable_count; v++)
        example[v] = high ? problem->variables[v].domain->max : problem->variables[v].domain->min;
    solver_prefer(learning->solver, example);
    SolveResult result =
        solver_solve(learning->solver, NULL, 0, learning_budget(learning, BUDGET_QUICK), example);
    if (!is_new_solution(learning, result, example))
        result = sample_any(learning, learning->solver, example);
    return is_new_solution(learning, result, example) ? CLOSING_ASK
                                                      : find_unasked(learning, example);
}

static ClosingStep draw(Closing *closing, int *example) {
    Learning *learning = closing->learning;
    int64_t work = REJECTION_WORK;
    bool exact = false;
    while (!exact && sample_by_rejection(learning, learning->random, &work, example)) {
        exact = !evidence_on_example(learning->evidence, example);
        work -= evidence_count(learning->evidence) + REJECTION_WORK / COVERAGE_POOL;
    }
    if (!exact) {
        SolveResult result = sample_any(learning, learning->solver, example);
        g_autoptr(GPtrArray) rules = learning_rules(learning);
        if (result == SOLVE_FOUND)
            sample_mix(learning->problem, rules, learning->random, example);
        ClosingStep step = is_new_solution(learning, result, example)
                               ? CLOSING_ASK
                               : find_unasked(learning, example);
        if (step != CLOSING_ASK)
            return step;
    }
    closing->exact &= exact;
    g_ptr_array_add(closing->drawn, example_copy(learning->problem, example));
    return CLOSING_ASK;
}

static const int *best_cover(Closing *closing) {
    if (!coverage_applies(closing->learning->problem))
        return NULL;
    if (!closing->pool)
        closing->pool = sample_pool(closing->learning, COVERAGE_POOL);
    return coverage_best(closing->learning, closing->pool);
}

static ClosingStep choose(Closing *closing, int *example) {
    Learning *learning = closing->learning;
    g_autoptr(GPtrArray) accepted = accepted_lately(learning->evidence);
    int count = (int)accepted->len, draws = count_accepted_draws(closing);
    bool varied = are_varied(learning->problem, accepted);
    learning_because(learning, "a closing example: an extreme solution of the model");
    const int *cover = count < MOST_CLOSING - CLOSING_DRAWS ? best_cover(closing) : NULL;
    if (cover) {
        memcpy(example, cover, sizeof *cover * learning->problem->variable_count);
        return CLOSING_ASK;
    }
    if (count - draws < CLOSING_EXTREMES)
        return find_extreme(learning, count % 2, example);
    // The answers do not say which solutions were drawn. A fresh start that has had nothing else to
    // ask is on a finished conversation.
    bool finished = closing->old_answers == evidence_count(learning->evidence);
    if (varied && count >= LEAST_CLOSING && (finished || draws >= CLOSING_DRAWS))
        return CLOSING_PASSED;
    learning_because(learning, "a closing example: a solution of the model drawn at random");
    return draw(closing, example);
}

ClosingStep closing_next(Closing *closing, int *example) {
    catch_up(closing);
    ClosingStep step = choose(closing, example);
    g_assert(step != CLOSING_ASK || !learning_rejecting_rule(closing->learning, example));
    return step;
}

int closing_examples_left(const Closing *closing) {
    int draws = CLOSING_DRAWS - count_accepted_draws(closing);
    int missing = LEAST_CLOSING - evidence_accepted_in_a_row(closing->learning->evidence, 0);
    return MAX(0, MAX(draws, missing));
}

static void describe_sample(const Closing *closing, GString *text) {
    g_autoptr(GPtrArray) accepted = accepted_lately(closing->learning->evidence);
    int draws = count_accepted_draws(closing);
    g_string_append_printf(text,
                           "Other kinds of rule were only sampled: you accepted the %u solutions "
                           "that I chose after the last rule.",
                           accepted->len);
    if (draws && closing->exact)
        g_string_append_printf(text,
                               " I drew %d of them uniformly, so with 95%% confidence under %.0f%% "
                               "of the model's solutions are wrong.",
                               draws, ceil(100 * (1 - pow(0.05, 1.0 / draws))));
    g_string_append(text, " A rule that few tables break, such as one on a single pair of values "
                          "or on a total, may still be missing.");
}

void closing_end(Closing *closing, ClosingStep step) {
    Learning *learning = closing->learning;
    g_assert(step != CLOSING_ASK);
    bool firm = true;
    for (guint i = 0; i < learning->model->len; i++)
        firm &= model_at(learning, i).basis <= BASIS_NOGOOD;
    if (step == CLOSING_EXHAUSTED && firm && !evidence_solutions(learning->evidence)->len)
        conflict_name_rules(learning);
    if (step == CLOSING_SKIPPED || step == CLOSING_UNKNOWN ||
        !evidence_solutions(learning->evidence)->len) {
        learning_end(learning, ENDING_UNPROVED, "There is no proof: %s.",
                     step == CLOSING_SKIPPED   ? "you skipped some of the model's solutions"
                     : step == CLOSING_UNKNOWN ? "the solver's budget ran out"
                                               : "the model has no solution");
        return;
    }
    g_autoptr(Language) language =
        language_parse(learning->problem, learning->options.language, NULL);
    g_autofree char *kinds = language_describe(language, learning->problem);
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(text,
                    "The model is right if every rule that you did not confirm is in the language: "
                    "%s. Each such rule is refuted or implied. ",
                    kinds);
    if (step == CLOSING_EXHAUSTED)
        g_string_append(text, "You accepted every solution of the model, so no rule is missing.");
    else
        describe_sample(closing, text);
    learning_end(learning, ENDING_PROVED_IN_LANGUAGE, "%s", text->str);
}
