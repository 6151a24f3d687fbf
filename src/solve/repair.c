#include "solve/repair.h"

#include "solve/breach.h"
#include "solve/linear.h"

#define TIE_BREAK_SHARE 0.04 // of the usual work, for the cost among repairs of one size

GPtrArray *repair_excuse_past(Problem *problem, const GPtrArray *rules, const int *past,
                              const Term **cost) {
    GPtrArray *excused = g_ptr_array_new();
    g_autoptr(GPtrArray) costs = g_ptr_array_new();
    g_ptr_array_add(costs, (void *)*cost);
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = rules->pdata[i];
        g_autoptr(GPtrArray) kept = g_ptr_array_new();
        for (int k = 0; k < rule->count; k++) {
            const Term *instance = rule->constraints[k];
            if (term_judge(instance, past) != TRUTH_FALSE ||
                term_judge(instance, NULL) == TRUTH_FALSE)
                g_ptr_array_add(kept, (void *)instance);
            else if (!term_is_shown(instance, past))
                g_ptr_array_add(costs, (void *)breach_of(problem, instance));
        }
        if ((int)kept->len < rule->count) {
            Rule *rest = problem_copy(problem, rule, sizeof *rule);
            rest->count = (int)kept->len;
            rest->constraints = problem_copy(problem, kept->pdata, sizeof(Term *) * kept->len);
            rest->term = term_make(problem, TERM_AND, rest->constraints, rest->count);
            rule = rest;
        }
        g_ptr_array_add(excused, (void *)rule);
    }
    *cost = term_make(problem, TERM_SUM, (const Term *const *)costs->pdata, (int)costs->len);
    return excused;
}

// op(cell is as it was) or op(cell is changed), over the cells that `repair` changes or, without
// it, all.
static const Term *over_cells(Problem *problem, TermOp op, TermOp comparison, const int *old,
                              const int *repair) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (VarId v = 0; v < problem->variable_count; v++)
        if (old[v] != HIDDEN && (!repair || repair[v] != old[v]))
            g_ptr_array_add(cells,
                            (void *)term_binary(problem, comparison, term_variable(problem, v),
                                                term_constant(problem, old[v])));
    return term_make(problem, op, (const Term *const *)cells->pdata, (int)cells->len);
}

// Replaces the repair by a cheaper one that is no larger, if it finds one.
static bool break_tie(Problem *problem, const Query *query, GPtrArray *conditions,
                      const Term *changes, const Term *cost, Optimum *repair, GError **error) {
    g_ptr_array_add(conditions, (void *)term_binary(problem, TERM_LE, changes,
                                                    term_constant(problem, repair->cost)));
    Objective objective = {conditions, cost, -TERM_HUGE, .start = repair->best};
    Query brief = {.seed = query->seed, .cancel = query->cancel};
    Optimum cheapest;
    bool ok = query_optimise(problem, &brief, &objective, TIE_BREAK_SHARE, &cheapest, error);
    g_ptr_array_set_size(conditions, (int)conditions->len - 1);
    g_free(repair->best);
    repair->best = cheapest.best;
    return ok;
}

static int compare_sizes(gconstpointer left, gconstpointer right, gpointer changes) {
    return (int)(term_value(changes, *(int *const *)left) -
                 term_value(changes, *(int *const *)right));
}

bool repairs_rank(Problem *problem, const Query *query, const int *old, const Term *cost, int limit,
                  Ranking *ranking, GError **error) {
    g_autoptr(GPtrArray) conditions = query_conditions(problem, query);
    const Term *changes = over_cells(problem, TERM_SUM, TERM_NE, old, NULL);
    Objective objective = {conditions, changes, 0, old, .shallow = true};
    ranking->solutions = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < limit; i++) {
        double share = !i                ? (limit > 1 && query->deadline ? 0.5 : 1)
                       : query->deadline ? 1.0 / (limit - i)
                                         : 0.25;
        Optimum repair;
        if (!query_optimise(problem, query, &objective, share, &repair, error) ||
            (repair.best && !repair.stopped &&
             !break_tie(problem, query, conditions, changes, cost, &repair, error)))
            return false;
        ranking->proved = i ? ranking->proved : repair.proved;
        if (repair.best)
            g_ptr_array_add(ranking->solutions, repair.best);
        if (!repair.best || repair.stopped)
            break;
        g_ptr_array_add(conditions,
                        (void *)over_cells(problem, TERM_OR, TERM_EQ, old, repair.best));
        objective.floor = repair.proved ? repair.cost : objective.floor;
    }
    g_ptr_array_sort_with_data(ranking->solutions, compare_sizes, (void *)changes);
    return true;
}
