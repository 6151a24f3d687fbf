#include "solve/solutions.h"

#include "model/error.h"

enum {
    // The SAT solver alone gets a first try at rules up to this size, in nodes.
    SMALL_PROBLEM = 50000,
    MAX_OPTIMISED = 10, // solutions in a ranking; any more are only listed
};

const GPtrArray *query_rules(const Problem *problem, const Query *query) {
    return query->rules ? query->rules : problem->rules;
}

GPtrArray *query_conditions(Problem *problem, const Query *query) {
    const GPtrArray *rules = query_rules(problem, query);
    GPtrArray *conditions = g_ptr_array_new();
    for (guint i = 0; i < rules->len; i++)
        g_ptr_array_add(conditions, (void *)rule_whole(problem, rules->pdata[i]));
    for (VarId v = 0; query->pins && v < problem->variable_count; v++)
        if (query->pins[v] != HIDDEN)
            g_ptr_array_add(conditions, (void *)term_has_value(problem, v, query->pins[v]));
    return conditions;
}

Solver *query_new_solver(Problem *problem, const Query *query) {
    Solver *solver = solver_new(problem, query->seed, query->cancel);
    g_autoptr(GPtrArray) conditions = query_conditions(problem, query);
    // The pins go first, so that they simplify the rules' clauses.
    for (guint i = 0; i < conditions->len; i++)
        solver_require(solver,
                       conditions->pdata[(i + query_rules(problem, query)->len) % conditions->len]);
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

bool query_optimise(Problem *problem, const Query *query, const Objective *objective, double share,
                    Optimum *optimum, GError **error) {
    int64_t now = g_get_monotonic_time();
    Effort effort = {query->deadline ? now + (int64_t)(share * (double)(query->deadline - now)) : 0,
                     share,
                     query->seed,
                     query->cancel,
                     query->observer,
                     query->data};
    Problem whole = problem_with_helpers(problem);
    *optimum = optimise(&whole, objective, &effort);
    if (!optimum->too_large && !g_cancellable_is_cancelled(query->cancel))
        return true;
    g_clear_pointer(&optimum->best, g_free);
    return query_check(problem, query, SOLVE_UNKNOWN, error);
}

static SolveResult next_solution(Solver *solver, const Query *query, int budget, int *solution) {
    if (query->varied)
        solver_shuffle(solver);
    return solver_solve(solver, NULL, 0, budget, solution);
}

// Adds solutions unlike those found. Takes the solver over, which may be NULL.
static bool list_more(Problem *problem, const Query *query, Solver *given, GPtrArray *found,
                      int limit, GError **error) {
    g_autoptr(Solver) solver =
        given || (int)found->len >= limit ? given : query_new_solver(problem, query);
    g_autofree int *solution = example_new(problem);
    for (guint excluded = 0; (int)found->len < limit;) {
        for (; excluded < found->len; excluded++)
            solver_exclude(solver, found->pdata[excluded]);
        // Where the first solution was hard to find, the next is easiest beside it.
        if (!given)
            solver_prefer(solver, found->pdata[found->len - 1]);
        SolveResult result =
            next_solution(solver, given ? query : &(Query){0}, BUDGET_UNLIMITED, solution);
        if (result != SOLVE_FOUND)
            return query_check(problem, query, result, error);
        g_ptr_array_add(found, example_copy(problem, solution));
    }
    return true;
}

static bool list_any(Problem *problem, const Query *query, int limit, Ranking *ranking,
                     GError **error) {
    g_autoptr(GPtrArray) conditions = query_conditions(problem, query);
    int64_t size = 0;
    for (guint i = 0; i < conditions->len; i++)
        size += ((const Term *)conditions->pdata[i])->size;
    g_autoptr(Solver) solver = size <= SMALL_PROBLEM ? query_new_solver(problem, query) : NULL;
    g_autofree int *first = example_new(problem);
    SolveResult result = solver ? next_solution(solver, query, BUDGET_QUICK, first) : SOLVE_UNKNOWN;
    ranking->proved = true;
    if (result == SOLVE_UNKNOWN) {
        Objective any = {conditions, .cost = term_constant(problem, 0)};
        Optimum optimum;
        g_clear_pointer(&solver, solver_free);
        if (!query_optimise(problem, query, &any, 1, &optimum, error))
            return false;
        g_free(first);
        first = optimum.best;
        ranking->proved = optimum.proved;
    }
    if (!first || result == SOLVE_NONE)
        return true;
    for (guint i = 0; i < conditions->len; i++)
        g_assert(term_value(conditions->pdata[i], first));
    g_ptr_array_add(ranking->solutions, g_steal_pointer(&first));
    return list_more(problem, query, g_steal_pointer(&solver), ranking->solutions, limit, error);
}

GPtrArray *solutions_list(Problem *problem, const Query *query, int limit, GError **error) {
    Query patient = *query;
    patient.deadline = 0;
    patient.observer = NULL;
    g_auto(Ranking) ranking = {0};
    return solutions_rank(problem, &patient, NULL, limit, &ranking, error)
               ? g_steal_pointer(&ranking.solutions)
               : NULL;
}

void ranking_clear(Ranking *ranking) {
    g_clear_pointer(&ranking->solutions, g_ptr_array_unref);
}

static int compare_costs(gconstpointer left, gconstpointer right, gpointer cost) {
    int64_t a = term_value(cost, *(int *const *)left), b = term_value(cost, *(int *const *)right);
    return (a > b) - (a < b);
}

bool solutions_rank(Problem *problem, const Query *query, const Term *cost, int limit,
                    Ranking *ranking, GError **error) {
    GPtrArray *found = ranking->solutions = g_ptr_array_new_with_free_func(g_free);
    if (!cost)
        return list_any(problem, query, limit, ranking, error);
    g_autoptr(GPtrArray) conditions = query_conditions(problem, query);
    Objective objective = {conditions, cost, .floor = -TERM_HUGE};
    int count = MIN(limit, MAX_OPTIMISED);
    for (int i = 0; i < count; i++) {
        // The best gets half of the effort, and the others start from the one before.
        double share = count == 1        ? 1
                       : !i              ? 0.5
                       : query->deadline ? 1.0 / (count - i)
                                         : 0.5 / count;
        Optimum optimum;
        if (!query_optimise(problem, query, &objective, share, &optimum, error))
            return false;
        ranking->proved = i ? ranking->proved : optimum.proved;
        if (optimum.best)
            g_ptr_array_add(found, optimum.best);
        if (!optimum.best || optimum.stopped || i + 1 == limit) {
            limit = 0;
            break;
        }
        g_ptr_array_add(conditions, (void *)term_nogood(problem, optimum.best));
        objective.floor = optimum.proved ? optimum.cost : objective.floor;
        objective.start = optimum.best;
    }
    if (!list_more(problem, query, NULL, found, limit, error))
        return false;
    g_ptr_array_sort_with_data(found, compare_costs, (void *)cost);
    ranking->proved |= found->len && term_value(cost, found->pdata[0]) == cost->min;
    return true;
}
