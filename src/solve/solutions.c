#include "solve/solutions.h"

#include "model/error.h"

static bool is_pinned(const Query *query, VarId variable) {
    return query->pins && query->pins[variable] != HIDDEN;
}

Solver *query_new_solver(Problem *problem, const Query *query) {
    Solver *solver = solver_new(problem, query->seed, query->cancel);
    for (VarId v = 0; v < problem->variable_count; v++)
        if (is_pinned(query, v))
            solver_require(solver, term_has_value(problem, v, query->pins[v]));
    for (guint i = 0; i < problem->rules->len; i++)
        solver_require(solver, ((const Rule *)problem->rules->pdata[i])->term);
    return solver;
}

bool query_check(const Problem *problem, const Query *query, SolveResult result, GError **error) {
    if (result != SOLVE_UNKNOWN)
        return true;
    if (!g_cancellable_set_error_if_cancelled(query->cancel, error))
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                    "%s: the rules are too large to solve: they take over %d clauses, or numbers "
                    "of over 18 digits",
                    problem->path, MAX_CLAUSES);
    return false;
}

GPtrArray *solutions_list(Problem *problem, const Query *query, int limit, GError **error) {
    g_autoptr(Solver) solver = query_new_solver(problem, query);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    g_autofree int *solution = example_new(problem);
    while ((int)found->len < limit) {
        if (found->len)
            solver_exclude(solver, solution);
        if (query->varied)
            solver_shuffle(solver);
        SolveResult result = solver_solve(solver, NULL, 0, BUDGET_UNLIMITED, solution);
        if (!query_check(problem, query, result, error))
            return NULL;
        if (result == SOLVE_NONE)
            break;
        for (guint i = 0; i < problem->rules->len; i++)
            g_assert(term_value(((const Rule *)problem->rules->pdata[i])->term, solution));
        g_ptr_array_add(found, example_copy(problem, solution));
    }
    return g_steal_pointer(&found);
}

bool solutions_find_clash(Problem *problem, const Query *query, GPtrArray *rules, GArray *pinned,
                          GError **error) {
    g_autoptr(Solver) solver = solver_new(problem, query->seed, query->cancel);
    int rule_count = (int)problem->rules->len, count = 0;
    g_autofree Literal *guards = g_new0(Literal, rule_count + problem->variable_count);
    g_autofree Literal *core = g_new(Literal, rule_count + problem->variable_count);
    for (int i = 0; i < rule_count; i++)
        guards[i] = core[count++] =
            solver_guard(solver, ((const Rule *)problem->rules->pdata[i])->term);
    for (VarId v = 0; v < problem->variable_count; v++)
        if (is_pinned(query, v))
            guards[rule_count + v] = core[count++] =
                solver_guard(solver, term_has_value(problem, v, query->pins[v]));
    SolveResult result = solver_solve(solver, core, count, BUDGET_UNLIMITED, NULL);
    if (result != SOLVE_NONE)
        return query_check(problem, query, result, error);
    count = solver_minimize_core(solver, core, count, BUDGET_UNLIMITED);
    if (g_cancellable_set_error_if_cancelled(query->cancel, error))
        return false;
    g_autoptr(GHashTable) needed = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < count; i++)
        g_hash_table_add(needed, GINT_TO_POINTER(core[i]));
    for (int i = 0; i < rule_count; i++)
        if (g_hash_table_contains(needed, GINT_TO_POINTER(guards[i])))
            g_ptr_array_add(rules, problem->rules->pdata[i]);
    for (VarId v = 0; v < problem->variable_count; v++)
        if (g_hash_table_contains(needed, GINT_TO_POINTER(guards[rule_count + v])))
            g_array_append_val(pinned, v);
    return true;
}
