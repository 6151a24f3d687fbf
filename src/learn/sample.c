#include "learn/sample.h"

#include "learn/tuning.h"
#include <string.h>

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
    if (!learning->problem->helper_count)
        return true;
    *work -= (int64_t)HELPER_WORK *
             (learning->problem->variable_count + learning->problem->helper_count);
    return !learning_rejecting_rule(learning, example);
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

typedef struct {
    GPtrArray **on; // by variable: const Term *, smallest first
    GRand *random;
    int *table;
    int64_t work;
} RandomWalk;

static int smallest_first(const void *a, const void *b) {
    return (*(const Term *const *)a)->size - (*(const Term *const *)b)->size;
}

static GPtrArray **index_constraints(const Problem *problem, const GPtrArray *rules) {
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (guint r = 0; r < rules->len; r++) {
        const Rule *rule = rules->pdata[r];
        for (int i = 0; i < rule->count; i++)
            g_ptr_array_add(all, (void *)rule->constraints[i]);
    }
    g_ptr_array_sort(all, smallest_first);
    GPtrArray **on = g_new(GPtrArray *, problem->variable_count);
    for (VarId v = 0; v < problem->variable_count; v++)
        on[v] = g_ptr_array_new();
    for (guint c = 0; c < all->len; c++) {
        const Term *constraint = all->pdata[c];
        for (int i = 0; i < constraint->scope_size; i++)
            g_ptr_array_add(on[constraint->scope[i]], (void *)constraint);
    }
    return on;
}

static bool holds_on(RandomWalk *walk, VarId variable) {
    const GPtrArray *constraints = walk->on[variable];
    return all_hold((const Term *const *)constraints->pdata, constraints->len, walk->table,
                    &walk->work);
}

static void try_change(RandomWalk *walk, VarId cell, int value) {
    int before = walk->table[cell];
    walk->table[cell] = value;
    if (value != before && !holds_on(walk, cell))
        walk->table[cell] = before;
}

static void exchange(int *a, int *b, int length) {
    for (int i = 0; i < length; i++) {
        int moved = a[i];
        a[i] = b[i];
        b[i] = moved;
    }
}

static void try_exchange(RandomWalk *walk, VarId a, VarId b, int length) {
    exchange(walk->table + a, walk->table + b, length);
    bool holds = true;
    for (int i = 0; i < length && holds; i++)
        holds = walk->table[a + i] == walk->table[b + i] ||
                (holds_on(walk, a + i) && holds_on(walk, b + i));
    if (!holds)
        exchange(walk->table + a, walk->table + b, length);
}

void sample_mix(const Problem *problem, const GPtrArray *rules, GRand *random, int *table) {
    // Each move would take a search for the helpers' values.
    if (problem->helper_count)
        return;
    RandomWalk walk = {index_constraints(problem, rules), random, .work = MIXING_WORK};
    walk.table = table;
    for (int move = 0; move < MIXING_MOVES * problem->variable_count && walk.work > 0; move++) {
        VarId a = g_rand_int_range(random, 0, problem->variable_count);
        const Table *own = problem->variables[a].table;
        VarId b = own->first + g_rand_int_range(random, 0, own->size);
        int width = own->axis_count > 1 ? own->axes[own->axis_count - 1]->size : 0;
        if (move % 4 < 2) {
            try_change(&walk, a, any_value(problem, random, a));
        } else if (move % 4 == 2 || !width) {
            try_exchange(&walk, a, b, 1);
        } else {
            int column = (a - own->first) % width,
                length = g_rand_int_range(random, 1, LONGEST_EXCHANGE + 1);
            try_exchange(&walk, a, b - (b - own->first) % width + column,
                         MIN(length, width - column));
        }
    }
    for (VarId v = 0; v < problem->variable_count; v++)
        g_ptr_array_unref(walk.on[v]);
    g_free(walk.on);
}

static bool walk_from_accepted(Learning *learning, int *example) {
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    if (learning->problem->variable_count <= LARGE_PROBLEM || !solutions->len)
        return false;
    const Answer *start =
        solutions->pdata[g_rand_int_range(learning->random, 0, (int)solutions->len)];
    if (learning_rejecting_rule(learning, start->example))
        return false;
    g_autoptr(GPtrArray) rules = learning_rules(learning);
    memcpy(example, start->example, sizeof *example * learning->problem->variable_count);
    sample_mix(learning->problem, rules, learning->random, example);
    return !evidence_on_example(learning->evidence, example);
}

SolveResult sample_any(Learning *learning, Solver *solver, int *example) {
    if (walk_from_accepted(learning, example))
        return SOLVE_FOUND;
    solver_shuffle(solver);
    return solver_solve(solver, NULL, 0, BUDGET_NORMAL, example);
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
