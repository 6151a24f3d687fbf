#include "learn/sample.h"

#include "learn/rulebook.h"
#include "learn/tuning.h"

static int any_value(const Problem *problem, GRand *random, VarId variable) {
    const ValueSet *domain = problem->variables[variable].domain;
    return set_member(domain, g_rand_int_range(random, 0, domain->size));
}

static bool all_hold(const Term *const *constraints, guint count, const int *example,
                     int64_t *work) {
    for (guint i = 0; i < count; i++) {
        *work -= constraints[i]->size;
        if (!term_value(constraints[i], example))
            return false;
    }
    return true;
}

static bool is_solution(const Learning *learning, const int *example, int64_t *work) {
    const GPtrArray *given = learning->problem->rules;
    for (guint i = 0; i < given->len + learning->model->len; i++) {
        const Rule *rule =
            i < given->len ? given->pdata[i] : model_at(learning, i - given->len).rule;
        if (!rule->term->max || !all_hold(rule->constraints, rule->count, example, work))
            return false;
    }
    return true;
}

bool sample_by_rejection(const Learning *learning, GRand *random, int64_t *work, int *example) {
    const Problem *problem = learning->problem;
    while (*work > 0) {
        for (VarId v = 0; v < problem->variable_count; v++)
            example[v] = any_value(problem, random, v);
        *work -= 4 * problem->variable_count;
        if (is_solution(learning, example, work))
            return true;
    }
    return false;
}

static bool holds_on(const Rulebook *rulebook, VarId variable, const int *example, int64_t *work) {
    const GPtrArray *constraints = rulebook->on[variable];
    return all_hold((const Term *const *)constraints->pdata, constraints->len, example, work);
}

void sample_mix(const Learning *learning, int *solution) {
    const Problem *problem = learning->problem;
    GRand *random = learning->random;
    Rulebook *rulebook = rulebook_new(learning);
    rulebook_catch_up(rulebook);
    int64_t work = MIXING_WORK;
    for (int move = 0; move < MIXING_MOVES * problem->variable_count && work > 0; move++) {
        VarId a = g_rand_int_range(random, 0, problem->variable_count);
        const Table *table = problem->variables[a].table;
        VarId b = move % 2 ? a : table->first + g_rand_int_range(random, 0, table->size);
        int old_a = solution[a], old_b = solution[b];
        solution[b] = old_a;
        solution[a] = a == b ? any_value(problem, random, a) : old_b;
        if (solution[a] == old_a || (holds_on(rulebook, a, solution, &work) &&
                                     (a == b || holds_on(rulebook, b, solution, &work))))
            continue;
        solution[a] = old_a;
        solution[b] = old_b;
    }
    rulebook_free(rulebook);
}

GPtrArray *sample_pool(Learning *learning, int size) {
    const Problem *problem = learning->problem;
    GPtrArray *pool = g_ptr_array_new_with_free_func(g_free);
    g_autofree int *example = example_new(problem);
    g_autoptr(Solver) solver = learning_new_solver(learning);
    SolveResult result = SOLVE_FOUND;
    while ((int)pool->len < size &&
           (result = solver_solve(solver, NULL, 0, BUDGET_QUICK, example)) == SOLVE_FOUND) {
        g_ptr_array_add(pool, example_copy(problem, example));
        solver_exclude(solver, example);
        solver_shuffle(solver);
    }

    if (result != SOLVE_FOUND)
        return pool;

    g_autoptr(GRand) random = g_rand_new_with_seed(learning->options.seed);
    int64_t work = REJECTION_WORK;
    for (int drawn = 0; drawn < size && sample_by_rejection(learning, random, &work, example);
         drawn++) {
        g_free(pool->pdata[drawn]);
        pool->pdata[drawn] = example_copy(problem, example);
    }

    return pool;
}
