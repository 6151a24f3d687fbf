#include "solve/helpers.h"

// Only one rule of a problem has a hidden part, so one solver serves.
static Solver *judge_of(Problem *problem, const Rule *rule) {
    if (!problem->helper_judge) {
        problem->helper_judge =
            problem_keep(problem, solver_new(problem, 0, NULL), (GDestroyNotify)solver_free);
        solver_require(problem->helper_judge, rule->hidden);
    }
    return problem->helper_judge;
}

SolveResult helpers_find(Problem *problem, const Rule *rule, int *example, int budget) {
    const Term *hidden = rule->hidden;
    if (!hidden || (term_is_shown(hidden, example) && term_value(hidden, example)))
        return SOLVE_FOUND;
    Solver *solver = judge_of(problem, rule);
    g_autofree Literal *cells = g_new(Literal, hidden->scope_size);
    int count = 0;
    for (; hidden->scope[count] < problem->variable_count; count++) {
        VarId cell = hidden->scope[count];
        cells[count] = solver_literal(solver, term_has_value(problem, cell, example[cell]));
    }
    g_autofree int *solution = example_new(problem);
    SolveResult result = solver_solve(solver, cells, count, budget, solution);
    if (result == SOLVE_FOUND)
        memcpy(example + problem->variable_count, solution + problem->variable_count,
               sizeof *example * problem->helper_count);
    return result;
}

bool helpers_reject(Problem *problem, const Rule *rule, const int *example, int budget) {
    if (rule_rejects(rule, example))
        return true;
    if (!rule->hidden || !example_is_complete(problem, example))
        return false;
    g_autofree int *extended = example_copy(problem, example);
    return helpers_find(problem, rule, extended, budget) == SOLVE_NONE;
}

static const Term *fix(Problem *problem, const Term *term, const int *example, GHashTable *fixed) {
    if (!term_has_helper(problem, term))
        return term;
    if (term->op == TERM_VARIABLE)
        return term_constant(problem, example[term->scope[0]]);
    const Term *result = g_hash_table_lookup(fixed, term);
    if (result)
        return result;
    g_autofree const Term **args = g_new(const Term *, term->count);
    for (int i = 0; i < term->count; i++)
        args[i] = fix(problem, term->args[i], example, fixed);
    result = term_make(problem, term->op, args, term->count);
    g_hash_table_insert(fixed, (void *)term, (void *)result);
    return result;
}

const Term *helpers_fix(Problem *problem, const Rule *rule, const int *example) {
    g_autoptr(GHashTable) fixed = g_hash_table_new(NULL, NULL);
    return fix(problem, rule->hidden, example, fixed);
}
