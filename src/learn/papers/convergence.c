#include "learn/papers/convergence.h"

#include "learn/conflict.h"
#include "learn/enumeration.h"
#include "learn/papers/tuning.h"
#include <string.h>

enum {
    SOLUTIONS_FOR_PROOF = 3,
    SOLUTIONS_WHEN_OUTSIDE = 10,
    VARIED_SHARE = 4, // two solutions are varied when they differ in one variable in so many
    DRAWS = 4,
};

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
        if (rule_rejects(given->pdata[i], example))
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

// In how many variables the example differs from the nearest of `others`.
static int distance_from(const Problem *problem, const GPtrArray *others, const int *example) {
    int nearest = INT_MAX;
    for (guint i = 0; i < others->len; i++) {
        const int *other = others->pdata[i];
        int distance = 0;
        for (VarId v = 0; v < problem->variable_count; v++)
            distance += other[v] != example[v];
        nearest = MIN(nearest, distance);
    }
    return nearest;
}

// Whether `wanted` varied solutions were accepted, with `lately` since the last refusal; `varied`
// receives those that there are. Twice as many will do for a model whose solutions are all alike.
static bool has_accepted(const Learning *learning, int wanted, bool lately, GPtrArray *varied) {
    const Problem *problem = learning->problem;
    int least = MAX(1, problem->variable_count / VARIED_SHARE), distinct = 0;
    g_ptr_array_set_size(varied, 0);
    for (int i = evidence_count(learning->evidence); i-- > 0 && (int)varied->len < wanted;) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        if (lately && answer->example && answer->verdict == VERDICT_NO)
            break;
        if (!answer->complete || answer->verdict != VERDICT_YES)
            continue;
        int distance = distance_from(problem, varied, answer->example);
        distinct += distance > 0;
        if (distance >= least)
            g_ptr_array_add(varied, (void *)answer->example);
    }
    return (int)varied->len >= wanted || distinct >= 2 * wanted;
}

static SolveResult find_varied(const Problem *problem, Enumeration *unseen, const GPtrArray *varied,
                               int *best) {
    SolveResult result = enumeration_find(unseen, best);
    g_autofree int *other = example_new(problem);
    for (int i = 1; i < DRAWS && result == SOLVE_FOUND && varied->len > 0; i++)
        if (enumeration_find(unseen, other) == SOLVE_FOUND &&
            distance_from(problem, varied, other) > distance_from(problem, varied, best))
            memcpy(best, other, sizeof *best * problem->variable_count);
    return result;
}

static bool has_solutions(Learning *learning) {
    g_autoptr(GPtrArray) varied = g_ptr_array_new();
    if (has_accepted(learning, SOLUTIONS_FOR_PROOF, false, varied))
        return true;
    g_autoptr(Enumeration) unseen = enumeration_new(learning);
    return enumeration_is_complete(unseen);
}

void convergence_end(Learning *learning, const GPtrArray *candidates, const char *obstacle) {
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
    else if (!has_solutions(learning))
        learning_end(learning, ENDING_UNPROVED,
                     "Every candidate is settled, but a proof also needs three varied solutions "
                     "of the model that you accepted.");
    else
        learning_end(learning, ENDING_PROVED_IN_LANGUAGE,
                     "The model is right if all the rules that you did not state are in the "
                     "language: every candidate is refuted or follows from your answers.");
}

// The first solution of the model that the user refuses, or NULL after `wanted` accepted ones.
// Those from before the last refusal do not count: they were chosen by being accepted, so they test
// little.
static const Answer *show_solutions(Learning *learning, int wanted) {
    g_autoptr(Enumeration) unseen = enumeration_new(learning);
    g_autoptr(GPtrArray) varied = g_ptr_array_new();
    g_autofree int *example = example_new(learning->problem);
    while (!has_accepted(learning, wanted, true, varied) && !enumeration_gives_up(learning, 0) &&
           find_varied(learning->problem, unseen, varied, example) == SOLVE_FOUND) {
        const Answer *answer;
        if (learning_ask_example(learning, example, &answer) == VERDICT_NO)
            return answer;
    }
    return NULL;
}

const Answer *convergence_reach(Learning *learning, const GPtrArray *candidates,
                                const char *obstacle) {
    g_autoptr(GPtrArray) open = bias_open(candidates);
    bool outside = is_outside(learning, candidates);
    bool hopeless =
        open->len > 0 || (outside && learning->report->counters.nogoods >= MOST_NOGOODS);
    const Answer *refusal =
        hopeless ? NULL
                 : show_solutions(learning, outside ? SOLUTIONS_WHEN_OUTSIDE : SOLUTIONS_FOR_PROOF);
    if (!refusal)
        convergence_end(learning, candidates, obstacle);
    return refusal;
}
