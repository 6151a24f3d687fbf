#include "learn/auto/group_test/complete.h"

#include "learn/auto/group_test/walk.h"

static bool conclude_one(Pool *pool, OutOfBias *out_of_bias) {
    for (guint r = pool->refusals->len; r-- > 0;) {
        const Answer *refusal = pool->refusals->pdata[r];
        g_autoptr(GPtrArray) suspects = pool_suspects(pool, refusal, STATE_OPEN);
        if (suspects->len == 1 &&
            !out_of_bias_is_odd(out_of_bias, refusal->shown, refusal->shown_count)) {
            pool_deduce(pool, suspects->pdata[0]);
            return true;
        }
        if (suspects->len <= 1) {
            out_of_bias_keep(out_of_bias, refusal);
            return true;
        }
    }
    return false;
}

void complete_conclude(Pool *pool, OutOfBias *out_of_bias) {
    while (pool->whole && conclude_one(pool, out_of_bias))
        pool_catch_up(pool);
}

static GPtrArray *open_candidates(const Pool *pool) {
    GPtrArray *open = g_ptr_array_new();
    for (guint s = 0; s < pool->unsettled->len; s++) {
        Scope *scope = pool->unsettled->pdata[s];
        for (int i = 0; i < scope->count; i++)
            if (scope->candidates[i].state == STATE_OPEN)
                g_ptr_array_add(open, &scope->candidates[i]);
    }
    return open;
}

static bool is_implied(Pool *pool, Candidate *candidate) {
    const Term *term = candidate_term(pool->problem, candidate);
    return solver_break(pool->learning->solver, term, BUDGET_QUICK, NULL) == SOLVE_NONE;
}

bool complete_next(Pool *pool, Swaps *swaps, int *example) {
    int count = pool->problem->variable_count;
    g_autofree VarId *everything = all_variables(pool->problem);
    g_autoptr(GPtrArray) candidates = open_candidates(pool), clauses = clauses_new();
    // While the pool is a window, a refusal may have suspects outside it.
    for (guint r = 0; r < pool->refusals->len && pool->whole; r++) {
        const Answer *refusal = pool->refusals->pdata[r];
        g_ptr_array_add(clauses, pool_suspects(pool, refusal, STATE_OPEN));
    }
    if (swaps_next(swaps, clauses, example))
        return true;
    density_fit(&pool->census, candidates, clauses);
    g_autoptr(GPtrArray) proved = g_ptr_array_new();
    WalkSpace space = {everything, count, candidates, clauses,
                       evidence_solutions(pool->learning->evidence)};
    SolveResult result = walk_to_example(pool, &space, example, proved);
    for (guint i = 0; i < proved->len; i++) {
        if (is_implied(pool, proved->pdata[i]))
            pool_hold(pool, proved->pdata[i]);
        else
            pool_deduce(pool, proved->pdata[i]);
    }
    return result == SOLVE_FOUND;
}

void complete_assume_open(Pool *pool) {
    if (evidence_solutions(pool->learning->evidence)->len == 0)
        return;
    g_autoptr(GPtrArray) candidates = open_candidates(pool);
    for (guint i = 0; i < candidates->len; i++)
        learning_add_rule(pool->learning, candidate_rule(pool->problem, candidates->pdata[i]),
                          BASIS_OPEN);
}
