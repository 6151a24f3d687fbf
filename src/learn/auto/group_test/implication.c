#include "learn/auto/group_test/implication.h"

#include "learn/auto/tuning.h"

struct Implication {
    Pool *pool;
    double credit;
    int hits, misses;
    double variable_work;
    // Until a search fails, none is stinted. So a fresh start on a finished conversation proves
    // again what the last run proved, and asks nothing.
    bool patient;
    // Solutions of the model. Each shows that the candidates which it breaks are not implied.
    GPtrArray *witnesses;
    int revision;
};

Implication *implication_new(Pool *pool) {
    Implication *implication = g_new(Implication, 1);
    *implication = (Implication){
        .pool = pool, .patient = true, .witnesses = g_ptr_array_new_with_free_func(g_free)};
    for (VarId v = 0; v < pool->problem->variable_count; v++)
        implication->variable_work += MIN(pool->problem->variables[v].domain->size, LARGE_DOMAIN);
    return implication;
}

void implication_free(Implication *implication) {
    g_ptr_array_unref(implication->witnesses);
    g_free(implication);
}

double implication_work(const Implication *implication) {
    return 1 + implication->variable_work + 4.0 * implication->pool->rulebook->constraints->len;
}

void implication_earn(Implication *implication, double credit) {
    double luck = MIN(1, MISSES_A_HIT * (implication->hits + 1.0) / (implication->misses + 1));
    implication->credit = MIN(implication->credit + luck * credit, MOST_CREDIT);
}

static bool has_witness(Implication *implication, const Candidate *candidate) {
    const Learning *learning = implication->pool->learning;
    GPtrArray *witnesses = implication->witnesses;
    for (guint i = witnesses->len; implication->revision != learning->report->revision && i-- > 0;)
        if (learning_rejecting_rule(learning, witnesses->pdata[i]))
            g_ptr_array_remove_index(witnesses, i);
    implication->revision = learning->report->revision;
    for (guint i = 0; i < witnesses->len; i++)
        if (candidate_is_broken(candidate, witnesses->pdata[i]))
            return true;
    return false;
}

static bool is_constrained(const Pool *pool, const Scope *scope) {
    for (int i = 0; i < scope->arity; i++)
        if (pool->rulebook->on[scope->variables[i]]->len > 0)
            return true;
    return false;
}

bool implication_settles(Implication *implication, Candidate *candidate) {
    Pool *pool = implication->pool;
    double work = implication_work(implication);
    // Encoding a wide predicate would slow every later search.
    if ((implication->patient ? MOST_CREDIT : implication->credit) < work ||
        candidate->scope->arity > 2 || !is_constrained(pool, candidate->scope) ||
        has_witness(implication, candidate))
        return false;
    g_autofree int *solution = example_new(pool->problem);
    const Term *term = candidate_term(pool->problem, candidate);
    int budget =
        learning_budget(pool->learning, implication->patient ? BUDGET_NORMAL : SCREENING_BUDGET);
    solver_shuffle(pool->learning->solver);
    SolveResult result = solver_break(pool->learning->solver, term, budget, solution);
    if (result == SOLVE_NONE) {
        implication->hits++;
        pool_hold(pool, candidate);
        return true;
    }
    implication->misses++;
    implication->patient = false;
    implication->credit -= result == SOLVE_FOUND ? work : 4 * work;
    if (result == SOLVE_FOUND && implication->witnesses->len == WITNESS_COUNT)
        g_ptr_array_remove_index(implication->witnesses, 0);
    if (result == SOLVE_FOUND)
        g_ptr_array_add(implication->witnesses, g_steal_pointer(&solution));
    return false;
}
