// QuAcq2: Bessiere et al., "Learning constraints through partial queries" (2023).
#include "learn/enumeration.h"
#include "learn/learning.h"
#include "learn/papers/convergence.h"
#include "learn/papers/quacq2_scope.h"
#include "learn/papers/tuning.h"
#include "model/error.h"
#include <string.h>

typedef struct {
    Learning *learning;
    Closing *closing;
    GPtrArray *bias;    // B: the candidates that are not refuted
    GPtrArray *pending; // those that no example has yet been aimed at in vain, the next one last
    int skips;          // of examples aimed at the next one
    int answers_seen;
    Solver *solver; // L
    guint rules_seen;
    GHashTable *encoded; // the candidates that the solver has a literal for
} Quacq;

static void explain(Quacq *quacq, const Answer *refusal);

// B <- B \ kappa(e) for each accepted e.
static void take_in_answers(Quacq *quacq) {
    const Evidence *evidence = quacq->learning->evidence;
    while (quacq->answers_seen < evidence_count(evidence)) {
        const Answer *answer = evidence_answer(evidence, quacq->answers_seen++);
        if (answer->example && answer->verdict == VERDICT_YES)
            bias_refute(quacq->bias, answer->example);
    }
}

static Verdict ask(Quacq *quacq, const int *example, const Answer **answer) {
    Verdict verdict = learning_ask_example(quacq->learning, example, answer);
    take_in_answers(quacq);
    return verdict;
}

// Literals from before this call are no longer valid.
static Solver *current_solver(Quacq *quacq) {
    const GArray *model = quacq->learning->model;
    if (!quacq->solver || g_hash_table_size(quacq->encoded) > SOLVER_LIFETIME) {
        g_clear_pointer(&quacq->solver, solver_free);
        quacq->solver = learning_new_solver(quacq->learning);
        quacq->rules_seen = model->len;
        g_hash_table_remove_all(quacq->encoded);
    }
    for (; quacq->rules_seen < model->len; quacq->rules_seen++)
        solver_require(quacq->solver,
                       g_array_index(model, LearnedRule, quacq->rules_seen).rule->term);
    return quacq->solver;
}

static Literal holds(Quacq *quacq, const BiasConstraint *candidate) {
    g_hash_table_add(quacq->encoded, (void *)candidate);
    return solver_literal(quacq->solver, candidate->term);
}

// Under `guard`: some of the candidates hold, or with `sign` -1 some are broken.
static void require_some(Quacq *quacq, Literal guard, const GPtrArray *candidates, int sign) {
    g_autofree Literal *clause = g_new(Literal, candidates->len + 1);
    clause[candidates->len] = -guard;
    for (guint i = 0; i < candidates->len; i++)
        clause[i] = sign * holds(quacq, candidates->pdata[i]);
    solver_add_clause(quacq->solver, clause, (int)candidates->len + 1);
}

// A solution of L that is wanted. To prove that there is none can take far longer than to ask about
// the goals' variables alone, so after a short search an example on just `scope` will do.
static SolveResult find_example(Quacq *quacq, Subset scope, const Wanted *wanted, int *e) {
    Solver *solver = current_solver(quacq);
    Literal guard = solver_new_literal(solver);
    require_some(quacq, guard, wanted->goals, -1);
    for (guint i = 0; i < wanted->refusals->len; i++)
        require_some(quacq, guard, wanted->refusals->pdata[i], 1);
    solver_shuffle(solver);
    SolveResult result = solver_solve(solver, &guard, 1, EXAMPLE_BUDGET, e);
    if (result == SOLVE_UNKNOWN && !learning_is_over(quacq->learning))
        result = scope_search(quacq->learning, scope, wanted, e);
    if (result == SOLVE_UNKNOWN)
        result = solver_solve(solver, &guard, 1, BUDGET_NORMAL, e);
    solver_add_clause(solver, (Literal[]){-guard}, 1);
    return result;
}

// ---- FindScope ----

// |kappa(e_R)|, where `kappa` is kappa(e).
static int count_suspects(const GPtrArray *kappa, const int *r) {
    int count = 0;
    for (guint i = 0; i < kappa->len; i++) {
        const BiasConstraint *candidate = kappa->pdata[i];
        count += candidate->state != BIAS_REFUTED && bias_constraint_rejects(candidate, r);
    }
    return count;
}

// Whether kappa(e_R) = kappa(e_{R + Y}), so that e_R is refused if the larger one is.
static bool adds_no_suspect(const GPtrArray *kappa, const int *e, int *r, Subset y) {
    int without = count_suspects(kappa, r);
    subset_show(y, e, r);
    int with = count_suspects(kappa, r);
    subset_hide(y, r);
    return with == without;
}

// Precondition: e_{R + Y} is refused. Leaves the scope showing in R.
static void find_scope(Quacq *quacq, const GPtrArray *kappa, const int *e, int *r, Subset y) {
    if (adds_no_suspect(kappa, e, r, y) || learning_is_over(quacq->learning))
        return;
    if (count_suspects(kappa, r) > 0 && ask(quacq, r, NULL) == VERDICT_NO)
        return;
    if (y.count == 1) {
        subset_show(y, e, r);
        return;
    }
    Subset y1, y2;
    subset_split(y, &y1, &y2);
    subset_show(y1, e, r);
    find_scope(quacq, kappa, e, r, y2);
    subset_hide(y1, r);
    find_scope(quacq, kappa, e, r, y1);
}

// A refused part that shows the scope of a broken constraint; NULL when the learning is over.
// FindScope's shortcuts hold only within the language, so its result is put to the user unless it
// was already: no rule then rests on a refusal that never happened.
static const Answer *narrow(Quacq *quacq, const Answer *refusal) {
    g_autoptr(GPtrArray) kappa = bias_suspects(quacq->bias, refusal->example);
    g_autofree int *scope = example_new(quacq->learning->problem);
    learning_because(quacq->learning, "FindScope: which variables does the refusal need?");
    find_scope(quacq, kappa, refusal->example, scope,
               (Subset){refusal->shown, refusal->shown_count});
    const Answer *part = NULL;
    if (ask(quacq, scope, &part) == VERDICT_NO)
        return part;
    g_autofree int *nogood = acqnogoods_narrow(quacq->learning, refusal);
    return nogood && ask(quacq, nogood, &part) == VERDICT_NO ? part : NULL;
}

// ---- FindC ----

// The open candidates on exactly the variables of `part`, and any on fewer that reject it.
static GPtrArray *candidates_on(const Quacq *quacq, const Answer *part) {
    GPtrArray *delta = g_ptr_array_new();
    for (guint i = 0; i < quacq->bias->len; i++) {
        BiasConstraint *candidate = quacq->bias->pdata[i];
        const Term *term = candidate->term;
        if (candidate->state == BIAS_OPEN && term_is_shown(term, part->example) &&
            (term->scope_size == part->shown_count || !term_value(term, part->example)))
            g_ptr_array_add(delta, candidate);
    }
    return delta;
}

static bool shows_the_same(const Answer *a, const Answer *b) {
    return a->shown_count == b->shown_count &&
           memcmp(a->shown, b->shown, sizeof(VarId) * a->shown_count) == 0;
}

// The suspects of each refusal on the same variables that the model does not explain. NULL when one
// has none.
static GPtrArray *refusals_on(const Quacq *quacq, const Answer *part) {
    const Learning *learning = quacq->learning;
    g_autoptr(GPtrArray) refusals =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (int i = 0; i < evidence_count(learning->evidence); i++) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        if (answer->verdict != VERDICT_NO || !shows_the_same(answer, part) ||
            learning_rejecting_rule(learning, answer->example))
            continue;
        GPtrArray *kappa = bias_suspects(quacq->bias, answer->example);
        g_ptr_array_add(refusals, kappa);
        if (!kappa->len)
            return NULL;
    }
    return g_steal_pointer(&refusals);
}

// An example on the variables of `part` that breaks one of `delta` and that the user may yet
// accept.
static SolveResult find_distinguishing(Quacq *quacq, const Answer *part, const GPtrArray *delta,
                                       int *e) {
    g_autoptr(GPtrArray) refusals = refusals_on(quacq, part);
    if (!refusals)
        return SOLVE_UNKNOWN;
    return find_example(quacq, (Subset){part->shown, part->shown_count},
                        &(Wanted){quacq->bias, delta, refusals}, e);
}

// The paper keeps the conjunctions of candidates that reject every refused example on the scope.
// Here each refusal is a clause over its suspects, which is the same set without listing it. Once
// no example tells its members apart, all that is still open on the scope holds.
static void find_c(Quacq *quacq, const Answer *part) {
    Learning *learning = quacq->learning;
    g_autofree int *solution = example_new(learning->problem);
    for (int skips = 0; skips < MOST_SKIPS && !learning_is_over(learning);) {
        g_autoptr(GPtrArray) delta = candidates_on(quacq, part);
        SolveResult result = find_distinguishing(quacq, part, delta, solution);
        bias_sort_tightest_first(delta);
        for (guint i = 0; i < delta->len && result == SOLVE_NONE; i++)
            convergence_adopt(learning, delta->pdata[i]);
        if (result != SOLVE_FOUND)
            return;
        g_autofree int *e =
            example_part(learning->problem, solution, part->shown, part->shown_count);
        learning_because(learning, "FindC: it tells the candidates on that scope apart");
        const Answer *answer;
        Verdict verdict = ask(quacq, e, &answer);
        skips += verdict == VERDICT_SKIP;
        const Answer *smaller = verdict == VERDICT_NO ? narrow(quacq, answer) : NULL;
        if (smaller && smaller->shown_count < part->shown_count)
            explain(quacq, smaller);
    }
}

// FindC(e, FindScope(e)). Afterwards no solution of the model holds the example.
static void explain(Quacq *quacq, const Answer *refusal) {
    Learning *learning = quacq->learning;
    const Answer *part = narrow(quacq, refusal);
    if (!part)
        return;
    find_c(quacq, part);
    if (!learning_is_over(learning) && !scope_is_explained(learning, quacq->bias, part->example))
        convergence_keep_nogood(learning, quacq->bias, part->example);
}

// ---- GenerateExample ----

static SolveResult break_candidate(Quacq *quacq, BiasConstraint *aim, int *e) {
    g_autoptr(GPtrArray) goals = g_ptr_array_new();
    g_autoptr(GPtrArray) refusals = g_ptr_array_new();
    g_ptr_array_add(goals, aim);
    Subset scope = {aim->term->scope, aim->term->scope_size};
    return find_example(quacq, scope, &(Wanted){quacq->bias, goals, refusals}, e);
}

// An example that satisfies L and breaks an open candidate.
static bool generate_example(Quacq *quacq, int *e) {
    GPtrArray *pending = quacq->pending;
    for (; pending->len > 0 && !learning_is_over(quacq->learning); quacq->skips = 0) {
        BiasConstraint *aim = pending->pdata[pending->len - 1];
        if (aim->state == BIAS_OPEN && quacq->skips < MOST_SKIPS) {
            SolveResult result = break_candidate(quacq, aim, e);
            if (result == SOLVE_FOUND)
                return true;
            if (result == SOLVE_NONE)
                aim->state = BIAS_CERTAIN;
        }
        g_ptr_array_remove_index(pending, pending->len - 1);
    }
    return false;
}

// The next refusal to explain, or NULL.
static const Answer *ask_next(Quacq *quacq, int *e) {
    Learning *learning = quacq->learning;
    if (!generate_example(quacq, e)) {
        const Answer *refusal =
            convergence_reach(learning, quacq->closing, quacq->bias,
                              "examples were skipped, or the solver's budget ran out");
        take_in_answers(quacq);
        return refusal;
    }
    learning_because(learning, "GenerateExample: it keeps the model and breaks an open candidate");
    const Answer *answer;
    Verdict verdict = ask(quacq, e, &answer);
    quacq->skips += verdict == VERDICT_SKIP;
    return verdict == VERDICT_NO ? answer : NULL;
}

bool quacq2_learn(Learning *learning, GError **error) {
    if (learning->options.questions == QUESTIONS_COMPLETE) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "algorithm: quacq2 shows parts of examples, so it needs --questions examples; "
                    "conacq2 and auto can do with complete ones");
        return false;
    }
    g_autoptr(GPtrArray) bias = bias_list(learning->problem, learning->options.language, error);
    if (!bias)
        return false;
    g_autoptr(GPtrArray) pending = g_ptr_array_copy(bias, NULL, NULL);
    g_autoptr(GHashTable) encoded = g_hash_table_new(NULL, NULL);
    g_autoptr(Closing) closing = closing_new(learning);
    Quacq quacq = {.learning = learning,
                   .closing = closing,
                   .bias = bias,
                   .pending = pending,
                   .encoded = encoded};
    take_in_answers(&quacq);
    // In the order of the answers, FindScope retraces its steps and has nothing to ask.
    for (int i = 0, earlier = quacq.answers_seen; i < earlier && !learning_is_over(learning); i++) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        if (answer->example && answer->verdict == VERDICT_NO &&
            !learning_rejecting_rule(learning, answer->example))
            explain(&quacq, answer);
    }
    g_autofree int *e = example_new(learning->problem);
    while (!enumeration_gives_up(learning, learning->options.max_positive)) {
        const Answer *refusal = ask_next(&quacq, e);
        if (refusal)
            explain(&quacq, refusal);
    }
    g_clear_pointer(&quacq.solver, solver_free);
    return true;
}
