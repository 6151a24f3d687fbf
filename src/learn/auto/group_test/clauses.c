#include "learn/auto/group_test/clauses.h"

#include "learn/auto/group_test/palette.h"
#include "learn/auto/tuning.h"

GPtrArray *clauses_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
}

void clauses_add_unit(GPtrArray *clauses, Candidate *candidate) {
    GPtrArray *clause = g_ptr_array_new();
    g_ptr_array_add(clause, candidate);
    g_ptr_array_add(clauses, clause);
}

bool clauses_reject(const GPtrArray *clauses, const int *example) {
    for (guint k = 0; k < clauses->len; k++) {
        const GPtrArray *clause = clauses->pdata[k];
        guint broken = 0;
        while (broken < clause->len && candidate_is_broken(clause->pdata[broken], example))
            broken++;
        if (broken == clause->len)
            return true;
    }
    return false;
}

Literal clauses_guard(Pool *pool, const GPtrArray *clauses) {
    Solver *solver = pool->learning->solver;
    Literal guard = solver_new_literal(solver);
    for (guint k = 0; k < clauses->len; k++) {
        const GPtrArray *clause = clauses->pdata[k];
        g_autofree Literal *literals = g_new(Literal, clause->len + 1);
        for (guint i = 0; i < clause->len; i++)
            literals[i] = solver_literal(solver, candidate_term(pool->problem, clause->pdata[i]));
        literals[clause->len] = -guard;
        solver_add_clause(solver, literals, (int)clause->len + 1);
    }
    return guard;
}

void clauses_drop(Pool *pool, Literal guard) {
    solver_add_clause(pool->learning->solver, (Literal[]){-guard}, 1);
}

SolveResult clauses_break(Pool *pool, Literal guard, Candidate *candidate, int *solution) {
    Solver *solver = pool->learning->solver;
    Literal assumed[] = {guard, -solver_literal(solver, candidate_term(pool->problem, candidate))};
    return solver_solve(solver, assumed, 2, BUDGET_NORMAL, solution);
}

// Assumes them all, and gives up the least risky of each core until a solution is found.
bool clauses_break_least(Pool *pool, Literal guard, const GPtrArray *candidates,
                         const double *risks, int place, int *solution) {
    Solver *solver = pool->learning->solver;
    int count = (int)candidates->len;
    g_autofree Literal *assumed = g_new(Literal, count + 1);
    g_autofree double *costs = g_new(double, count);
    for (int i = 0; i < count; i++) {
        assumed[i] = solver_literal(solver, candidate_term(pool->problem, candidates->pdata[i]));
        costs[i] = risks[i] * (1 + random_below(pool, 100) / 200.0);
    }
    assumed[place] = -assumed[place];
    assumed[count] = guard;
    for (int broken = 0; broken < MOST_BROKEN; broken++) {
        SolveResult result = solver_solve(solver, assumed, count + 1, QUICK_LOOK, solution);
        if (result != SOLVE_NONE)
            return result == SOLVE_FOUND;
        int cheapest = -1;
        for (int i = 0; i < count; i++)
            if (i != place && assumed[i] != guard && solver_used(solver, assumed[i]) &&
                (cheapest < 0 || costs[i] < costs[cheapest]))
                cheapest = i;
        if (cheapest < 0)
            return false;
        assumed[cheapest] = guard;
    }
    return false;
}
