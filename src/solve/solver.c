#include "solve/solver.h"

#include "solve/translation.h"

enum {
    // Most searches end within this many conflicts. Only a longer one is worth a look for cliques,
    // and it does better without the values that it was told to start from.
    FIRST_TRY = 100,
};

// The sanitised build checks every solution against the plain evaluator.
#ifndef TACIT_CHECK_ANSWERS
#define TACIT_CHECK_ANSWERS false
#endif

typedef struct {
    Literal literal;
    const Term *condition;
} Guard;

struct Solver {
    Problem problem;    // with its helpers
    int declared_count; // of its variables that are no helpers
    Circuit *circuit;
    Translation *translation;
    GRand *random;
    int *start;       // a value for each variable: the last solution, or what is wanted of the next
    bool steered;     // the next search starts from `start`
    GArray *guards;   // Guard: the search never makes one true of its own accord
    GHashTable *used; // the assumptions that the last proof used
};

Solver *solver_new(Problem *problem, guint32 seed, GCancellable *cancel) {
    return solver_new_for(SAT_MANY_QUESTIONS, problem, seed, cancel);
}

Solver *solver_new_for(SatTask task, Problem *problem, guint32 seed, GCancellable *cancel) {
    Solver *solver = g_new0(Solver, 1);
    solver->declared_count = problem->variable_count;
    solver->problem = problem_with_helpers(problem);
    problem = &solver->problem;
    solver->circuit = circuit_new(task, seed, cancel);
    solver->translation = translation_new(problem, solver->circuit);
    solver->random = g_rand_new_with_seed(seed);
    solver->start = g_new(int, problem->variable_count);
    for (VarId v = 0; v < problem->variable_count; v++)
        solver->start[v] = problem->variables[v].domain->min;
    solver->guards = g_array_new(false, false, sizeof(Guard));
    solver->used = g_hash_table_new(NULL, NULL);
    return solver;
}

void solver_free(Solver *solver) {
    if (!solver)
        return;
    translation_free(solver->translation);
    circuit_free(solver->circuit);
    g_rand_free(solver->random);
    g_free(solver->start);
    g_array_unref(solver->guards);
    g_hash_table_unref(solver->used);
    g_free(solver);
}

Translation *solver_translation(Solver *solver) {
    return solver->translation;
}

bool solver_is_full(const Solver *solver) {
    return circuit_is_full(solver->circuit);
}

void solver_require(Solver *solver, const Term *condition) {
    translate_requirement(solver->translation, ALWAYS, condition);
}

void solver_exclude(Solver *solver, const int *example) {
    Translation *translation = solver->translation;
    g_autoptr(GArray) escapes = g_array_new(false, false, sizeof(Literal));
    for (VarId v = 0; v < solver->declared_count; v++)
        if (example[v] != HIDDEN)
            number_add_escapes(translate_variable(translation, v), example[v], escapes);
    circuit_clause(solver->circuit, (Literal *)(void *)escapes->data, (int)escapes->len);
}

Literal solver_literal(Solver *solver, const Term *condition) {
    return translate_condition(solver->translation, condition);
}

Literal solver_guard(Solver *solver, const Term *condition) {
    Literal guard = solver_new_literal(solver);
    g_array_append_vals(solver->guards, &(Guard){guard, condition}, 1);
    translate_requirement(solver->translation, guard, condition);
    sat_reserve(solver->circuit->sat, guard);
    sat_phase(solver->circuit->sat, -guard);
    return guard;
}

Literal solver_new_literal(Solver *solver) {
    return circuit_variable(solver->circuit);
}

void solver_add_clause(Solver *solver, const Literal *literals, int count) {
    circuit_clause(solver->circuit, literals, count);
}

void solver_prefer(Solver *solver, const int *example) {
    for (VarId v = 0; v < solver->problem.variable_count; v++)
        if (set_position(solver->problem.variables[v].domain, example[v]) >= 0)
            solver->start[v] = example[v];
    solver->steered = true;
}

void solver_shuffle(Solver *solver) {
    for (VarId v = 0; v < solver->problem.variable_count; v++) {
        const ValueSet *domain = solver->problem.variables[v].domain;
        solver->start[v] = set_member(domain, g_rand_int_range(solver->random, 0, domain->size));
    }
    solver->steered = true;
}

// The gates need phases too: left as they were, they would lead back to the last solution.
static void steer(Solver *solver) {
    Circuit *circuit = solver->circuit;
    g_autofree bool *truth = g_new0(bool, circuit->variable_count + 1);
    for (VarId v = 0; v < solver->problem.variable_count; v++)
        if (solver->translation->inputs[v])
            number_assign(solver->translation->inputs[v], solver->start[v], truth);
    circuit_simulate(circuit, truth);
    for (Literal literal = 1; literal <= circuit->variable_count; literal++)
        sat_phase(circuit->sat, truth[literal] ? literal : -literal);
}

static void stop_steering(Solver *solver) {
    if (!solver->steered || solver_is_full(solver))
        return;
    solver->steered = false;
    for (Literal literal = 1; literal <= solver->circuit->variable_count; literal++)
        sat_unphase(solver->circuit->sat, literal);
    for (guint i = 0; i < solver->guards->len; i++)
        sat_phase(solver->circuit->sat, -g_array_index(solver->guards, Guard, i).literal);
}

static SolveResult search(Solver *solver, const Literal *assumptions, int count, int budget) {
    Sat *sat = solver->circuit->sat;
    g_assert(budget >= BUDGET_UNLIMITED);
    for (int i = 0; i < count; i++)
        g_assert(assumptions[i] && ABS(assumptions[i]) <= solver->circuit->variable_count);
    if (solver_is_full(solver))
        return SOLVE_UNKNOWN;
    sat_reserve(sat, solver->circuit->variable_count);
    Translation *translation = solver->translation;
    g_auto(Assumed) assumed = {sat, assumptions, count, NULL};
    solver->steered |= precedences_apply(translation->precedences, &assumed, translation->inputs,
                                         solver->start, solver->problem.variable_count);
    if (solver->steered)
        steer(solver);
    int first = budget == BUDGET_UNLIMITED ? FIRST_TRY : MIN(budget, FIRST_TRY);
    SolveResult result = sat_solve(sat, assumptions, count, first);
    if (result != SOLVE_UNKNOWN || budget == first)
        return result;
    stop_steering(solver);
    cliques_strengthen(translation->cliques, &assumed);
    if (solver_is_full(solver))
        return SOLVE_UNKNOWN;
    return sat_solve(sat, assumptions, count, budget == BUDGET_UNLIMITED ? budget : budget - first);
}

// Each condition is what its literal says, and each true guard's condition holds.
static void check_answer(const Solver *solver, const Literal *assumptions, int count) {
    Sat *sat = solver->circuit->sat;
    g_autofree int *values = example_copy(&solver->problem, solver->start);
    for (VarId v = 0; v < solver->problem.variable_count; v++) {
        if (solver->translation->inputs[v])
            values[v] = number_read(solver->translation->inputs[v], sat);
        g_assert(set_position(solver->problem.variables[v].domain, values[v]) >= 0);
    }
    for (int i = 0; i < count; i++)
        g_assert(sat_is_true(sat, assumptions[i]));
    GHashTableIter conditions;
    void *condition, *literal;
    g_hash_table_iter_init(&conditions, solver->translation->literals);
    while (g_hash_table_iter_next(&conditions, &condition, &literal))
        g_assert(sat_is_true(sat, GPOINTER_TO_INT(literal)) == (term_value(condition, values) > 0));
    for (guint i = 0; i < solver->guards->len; i++) {
        Guard guard = g_array_index(solver->guards, Guard, i);
        g_assert(!sat_is_true(sat, guard.literal) || term_value(guard.condition, values));
    }
}

SolveResult solver_solve(Solver *solver, const Literal *assumptions, int count, int budget,
                         int *solution) {
    Sat *sat = solver->circuit->sat;
    SolveResult result = search(solver, assumptions, count, budget);
    if (TACIT_CHECK_ANSWERS && result == SOLVE_FOUND)
        check_answer(solver, assumptions, count);
    g_hash_table_remove_all(solver->used);
    for (int i = 0; i < count && result == SOLVE_NONE; i++)
        if (sat_used(sat, assumptions[i]))
            g_hash_table_add(solver->used, GINT_TO_POINTER(assumptions[i]));
    for (VarId v = 0; v < solver->problem.variable_count && result == SOLVE_FOUND && solution;
         v++) {
        if (solver->translation->inputs[v])
            solver->start[v] = number_read(solver->translation->inputs[v], sat);
        solution[v] = solver->start[v];
    }
    stop_steering(solver);
    return result;
}

bool solver_used(Solver *solver, Literal assumption) {
    return g_hash_table_contains(solver->used, GINT_TO_POINTER(assumption));
}

SolveResult solver_break(Solver *solver, const Term *condition, int budget, int *solution) {
    Literal broken = -solver_literal(solver, condition);
    if (broken == NEVER && !solver_is_full(solver))
        return SOLVE_NONE;
    return solver_solve(solver, &broken, 1, budget, solution);
}

// Moves those of assumptions[from..count - 1] that the last proof used forward, in their order.
static int keep_used(Solver *solver, Literal *assumptions, int from, int count) {
    int kept = from;
    for (int i = from; i < count; i++) {
        Literal literal = assumptions[i];
        if (solver_used(solver, literal)) {
            assumptions[i] = assumptions[kept];
            assumptions[kept++] = literal;
        }
    }
    return kept;
}

int solver_minimize_core(Solver *solver, Literal *assumptions, int count, int budget) {
    if (solver_solve(solver, assumptions, count, budget, NULL) == SOLVE_NONE)
        count = keep_used(solver, assumptions, 0, count);
    for (int needed = 0; needed < count;) {
        Literal tested = assumptions[needed];
        assumptions[needed] = assumptions[count - 1];
        assumptions[count - 1] = tested;
        if (solver_solve(solver, assumptions, count - 1, budget, NULL) == SOLVE_NONE) {
            count = keep_used(solver, assumptions, needed, count - 1);
        } else {
            assumptions[count - 1] = assumptions[needed];
            assumptions[needed++] = tested;
        }
    }
    return count;
}
