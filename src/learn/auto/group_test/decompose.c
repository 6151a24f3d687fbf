// It keeps no state: each call starts from the answers that show all the variables.
#include "learn/auto/group_test/decompose.h"

#include "learn/auto/group_test/walk.h"
#include "learn/auto/tuning.h"

static bool shows_all(const Answer *answer, const Answer *refusal) {
    for (int i = 0; i < refusal->shown_count; i++)
        if (answer->example[refusal->shown[i]] == HIDDEN)
            return false;
    return true;
}

static GPtrArray *accepted_with_all(const Pool *pool, const Answer *refusal) {
    const GPtrArray *accepted = pool_accepted_showing(pool, refusal->shown[0]);
    GPtrArray *answers = g_ptr_array_new();
    for (guint i = 0; i < accepted->len; i++)
        if (shows_all(accepted->pdata[i], refusal))
            g_ptr_array_add(answers, accepted->pdata[i]);
    return answers;
}

// Values are left out: any one accepted example would be a conjunction of them.
static bool list_scopes(Pool *pool, const Answer *refusal, GPtrArray *scopes) {
    for (int arity = 2;
         arity < refusal->shown_count && relations_have_arity(pool->relations, arity); arity++) {
        int places[MAX_ARITY] = {0, 1, 2, 3, 4, 5};
        do {
            VarId variables[MAX_ARITY];
            for (int i = 0; i < arity; i++)
                variables[i] = refusal->shown[places[i]];
            const Menu *menu = relations_on(pool->relations, variables, arity);
            g_ptr_array_add(scopes, scope_new(menu, variables, arity));
        } while (scopes->len <= MOST_DECOMPOSED_TUPLES &&
                 tuple_advance(places, arity, refusal->shown_count));
    }
    return scopes->len <= MOST_DECOMPOSED_TUPLES;
}

static bool is_refuted(const Candidate *candidate, const GPtrArray *accepted) {
    for (guint i = 0; i < accepted->len; i++)
        if (candidate_is_broken(candidate, ((const Answer *)accepted->pdata[i])->example))
            return true;
    return false;
}

static GPtrArray *unrefuted(const Pool *pool, const GPtrArray *scopes, const GPtrArray *accepted) {
    GPtrArray *candidates = g_ptr_array_new();
    for (guint s = 0; s < scopes->len; s++) {
        Scope *scope = scopes->pdata[s];
        for (int i = 0; i < scope->count; i++) {
            Candidate *candidate = &scope->candidates[i];
            bool differ = candidate->relation->forbids == OUTCOME_EQUAL;
            candidate->risk = differ ? difference_risk : other_risk;
            if (!is_refuted(candidate, accepted) && !pool_states(pool, candidate))
                g_ptr_array_add(candidates, candidate);
        }
    }
    return candidates;
}

// False when a refusal has no suspect.
static bool list_clauses(const Pool *pool, const Answer *refusal, const GPtrArray *candidates,
                         GPtrArray *clauses) {
    for (guint r = 0; r < pool->refusals->len; r++) {
        const Answer *other = pool->refusals->pdata[r];
        if (other->shown_count != refusal->shown_count || !shows_all(other, refusal))
            continue;
        GPtrArray *clause = g_ptr_array_new();
        g_ptr_array_add(clauses, clause);
        for (guint i = 0; i < candidates->len; i++)
            if (candidate_is_broken(candidates->pdata[i], other->example))
                g_ptr_array_add(clause, candidates->pdata[i]);
        if (clause->len == 0)
            return false;
    }
    return true;
}

// Of the answers about just these variables, how many of the last have this verdict.
static int count_latest(const Pool *pool, const Answer *refusal, Verdict verdict) {
    const Evidence *evidence = pool->learning->evidence;
    int count = 0;
    for (int i = evidence_count(evidence); i-- > 0;) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->shown_count != refusal->shown_count || !shows_all(answer, refusal))
            continue;
        if (answer->verdict != verdict)
            break;
        count++;
    }
    return count;
}

// A solution of the conjunction that is not settled yet.
static bool find_check(Pool *pool, const Answer *refusal, const GPtrArray *candidates,
                       int *example) {
    Solver *solver = pool->learning->solver;
    g_autofree Literal *literals = g_new(Literal, candidates->len);
    for (guint i = 0; i < candidates->len; i++)
        literals[i] = solver_literal(solver, candidate_term(pool->problem, candidates->pdata[i]));
    g_autofree int *solution = example_new(pool->problem);
    for (int attempt = 0; attempt < 2 * CONJUNCTION_CHECKS; attempt++) {
        solver_shuffle(solver);
        if (solver_solve(solver, literals, (int)candidates->len, BUDGET_QUICK, solution) !=
            SOLVE_FOUND)
            return false;
        for (VarId v = 0; v < pool->problem->variable_count; v++)
            example[v] = refusal->example[v] == HIDDEN ? HIDDEN : solution[v];
        if (!evidence_on_example(pool->learning->evidence, example))
            return true;
    }
    return false;
}

DecomposeResult decompose_refusal(Pool *pool, const Answer *refusal, int *example) {
    g_autoptr(GPtrArray) scopes = g_ptr_array_new_with_free_func(g_free);
    if (!list_scopes(pool, refusal, scopes) ||
        count_latest(pool, refusal, VERDICT_SKIP) > DECOMPOSING_SKIPS)
        return DECOMPOSE_FAILED;
    g_autoptr(GPtrArray) accepted = accepted_with_all(pool, refusal);
    g_autoptr(GPtrArray) candidates = unrefuted(pool, scopes, accepted);
    g_autoptr(GPtrArray) clauses = clauses_new(), proved = g_ptr_array_new();
    if (!list_clauses(pool, refusal, candidates, clauses) ||
        (accepted->len == 0 && clauses->len > FRUITLESS_REFUSALS))
        return DECOMPOSE_FAILED;
    WalkSpace space = {refusal->shown, refusal->shown_count, candidates, clauses, accepted};
    SolveResult result = walk_to_example(pool, &space, example, proved);
    if (result == SOLVE_FOUND)
        return DECOMPOSE_ASK;
    if (result == SOLVE_UNKNOWN || accepted->len == 0)
        return DECOMPOSE_FAILED;
    if (count_latest(pool, refusal, VERDICT_YES) < CONJUNCTION_CHECKS &&
        find_check(pool, refusal, candidates, example))
        return DECOMPOSE_ASK;
    for (guint i = 0; i < candidates->len; i++) {
        Candidate *candidate = candidates->pdata[i];
        if (candidate_is_broken(candidate, refusal->example) ||
            solver_break(pool->learning->solver, candidate_term(pool->problem, candidate),
                         BUDGET_QUICK, NULL) != SOLVE_NONE)
            learning_add_rule(pool->learning, candidate_rule(pool->problem, candidate),
                              BASIS_DEDUCED);
    }
    return DECOMPOSE_DONE;
}
