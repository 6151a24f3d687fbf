#include "learn/papers/convergence.h"

#include "learn/conflict.h"
#include "learn/enumeration.h"
#include "learn/papers/tuning.h"
#include "solve/helpers.h"

void convergence_add_rule(Learning *learning, const BiasConstraint *candidate, Basis basis) {
    if (solver_break(learning->solver, candidate->term, IMPLICATION_BUDGET, NULL) != SOLVE_NONE)
        learning_add_rule(learning, candidate->rule, basis);
}

void convergence_adopt(Learning *learning, BiasConstraint *candidate) {
    candidate->state = BIAS_CERTAIN;
    convergence_add_rule(learning, candidate, BASIS_DEDUCED);
}

static bool has_suspect(const GPtrArray *candidates, const int *example) {
    g_autoptr(GPtrArray) suspects = bias_suspects(candidates, example);
    return suspects->len > 0;
}

void convergence_keep_nogood(Learning *learning, const GPtrArray *candidates, const int *refused) {
    if (!learning->report->counters.nogoods && !has_suspect(candidates, refused))
        learning_remark(learning, "No constraint of the language explains an example that you "
                                  "refused, so I keep that example itself as a rule.");
    learning_add_rule(learning, rule_nogood(learning->problem, refused), BASIS_NOGOOD);
}

bool convergence_breaks_a_stated_rule(const Learning *learning, const int *example) {
    const GPtrArray *given = learning->problem->rules;
    for (guint i = 0; i < given->len; i++)
        if (helpers_reject(learning->problem, given->pdata[i], example, BUDGET_NORMAL))
            return true;
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = model_at(learning, i);
        if (learned.basis == BASIS_CONFIRMED && rule_rejects(learned.rule, example))
            return true;
    }
    return false;
}

// Whether some refusal is explained by no candidate and by no stated rule.
static bool is_outside(const Learning *learning, const GPtrArray *candidates) {
    if (!learning->report->counters.nogoods)
        return false;
    g_autoptr(GPtrArray) refusals = enumeration_refusals(learning);
    for (guint i = 0; i < refusals->len; i++) {
        const Answer *refusal = refusals->pdata[i];
        if (!has_suspect(candidates, refusal->example) &&
            !convergence_breaks_a_stated_rule(learning, refusal->example))
            return true;
    }
    return false;
}

static void end_with_obstacle(Learning *learning, const GPtrArray *candidates,
                              const char *obstacle) {
    g_autoptr(GPtrArray) open = bias_open(candidates);
    if (!learning_is_over(learning) && !evidence_solutions(learning->evidence)->len &&
        conflict_find(learning))
        return;
    if (is_outside(learning, candidates))
        learning_end(learning, ENDING_UNPROVED,
                     "One of your rules is outside the language. The model keeps %d refused "
                     "example%s in its place, which may not cover it, and the rules deduced from "
                     "the language may be too strict. With --algorithm auto you can say the rule.",
                     learning->report->counters.nogoods,
                     learning->report->counters.nogoods == 1 ? "" : "s");
    else if (open->len > 0)
        learning_end(learning, ENDING_UNPROVED, "%u candidate%s still open: %s.", open->len,
                     open->len == 1 ? " is" : "s are", obstacle);
}

void convergence_end(Learning *learning, const GPtrArray *candidates, const char *obstacle) {
    end_with_obstacle(learning, candidates, obstacle);
    g_autoptr(Closing) closing = closing_new(learning);
    g_autofree int *example = example_new(learning->problem);
    ClosingStep step =
        learning_is_over(learning) ? CLOSING_UNKNOWN : closing_next(closing, example);
    if (step == CLOSING_ASK)
        learning_end(learning, ENDING_UNPROVED,
                     "Every candidate is settled, but a proof also needs varied solutions that I "
                     "choose and you accept. Those that you brought do not count.");
    else
        closing_end(closing, step);
}

// The first solution of the model that the user refuses, or NULL after a run of accepted ones.
static const Answer *show_solutions(Learning *learning) {
    g_autoptr(Enumeration) unseen = enumeration_new(learning);
    g_autofree int *example = example_new(learning->problem);
    learning_because(learning,
                     "a rule is outside the language, so other solutions may be wrong too");
    while (evidence_accepted_in_a_row(learning->evidence, 0) < SOLUTIONS_WHEN_OUTSIDE &&
           !enumeration_gives_up(learning, 0) && enumeration_find(unseen, example) == SOLVE_FOUND) {
        const Answer *answer;
        if (learning_ask_example(learning, example, &answer) == VERDICT_NO)
            return answer;
    }
    return NULL;
}

// The first closing example that the user refuses, or NULL once the learning has ended.
static const Answer *close_proof(Learning *learning, Closing *closing) {
    g_autofree int *example = example_new(learning->problem);
    while (!enumeration_gives_up(learning, 0)) {
        ClosingStep step = closing_next(closing, example);
        const Answer *answer;
        if (step != CLOSING_ASK)
            closing_end(closing, step);
        else if (learning_ask_example(learning, example, &answer) == VERDICT_NO)
            return answer;
    }
    return NULL;
}

const Answer *convergence_reach(Learning *learning, Closing *closing, const GPtrArray *candidates,
                                const char *obstacle) {
    g_autoptr(GPtrArray) open = bias_open(candidates);
    bool outside = is_outside(learning, candidates);
    if (!outside && !open->len)
        return close_proof(learning, closing);
    bool hopeless = open->len > 0 || learning->report->counters.nogoods >= MOST_NOGOODS;
    const Answer *refusal = hopeless ? NULL : show_solutions(learning);
    if (!refusal)
        end_with_obstacle(learning, candidates, obstacle);
    return refusal;
}
