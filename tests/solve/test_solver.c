// What the encodings are for: each case must be settled within a budget of conflicts.
#include "solve/solutions.h"
#include "support/problems.h"

static Solver *solver_of(Problem *problem) {
    return query_new_solver(problem, &(Query){0});
}

static SolveResult try_to_break(Solver *solver, Problem *problem, const char *rule, int budget) {
    return solver_break(solver, rule_from_text(problem, rule)->term, budget, NULL);
}

// Whether the other constraints imply the last one of the problem.
static SolveResult break_last(const char *example, bool guarded, int budget) {
    g_autoptr(Problem) problem = problem_from_example(example);
    g_autoptr(Solver) solver = solver_new(problem, 0, NULL);
    g_autoptr(GArray) assumptions = g_array_new(false, false, sizeof(Literal));
    for (guint i = 0; i < problem->rules->len; i++) {
        const Rule *rule = problem->rules->pdata[i];
        for (int j = 0; j < rule->count; j++) {
            const Term *constraint = rule->constraints[j];
            if (i + 1 == problem->rules->len && j + 1 == rule->count)
                g_array_append_vals(assumptions, &(Literal){-solver_literal(solver, constraint)},
                                    1);
            else if (guarded)
                g_array_append_vals(assumptions, &(Literal){solver_guard(solver, constraint)}, 1);
            else
                solver_require(solver, constraint);
        }
    }
    return solver_solve(solver, &g_array_index(assumptions, Literal, 0), (int)assumptions->len,
                        budget, NULL);
}

static void test_sudoku_implications(void) {
    for (int guarded = 0; guarded < 2; guarded++) {
        g_assert_cmpint(break_last("paper/sudoku", guarded, BUDGET_QUICK), ==, SOLVE_NONE);
        g_assert_cmpint(break_last("paper/sudoku-binary", guarded, BUDGET_QUICK), ==, SOLVE_NONE);
        g_assert_cmpint(break_last("large/sudoku16", guarded, BUDGET_NORMAL), ==, SOLVE_NONE);
    }
}

static void test_pigeons(void) {
    g_autoptr(Problem) problem =
        problem_from_text("array[1..20] of var 1..22: x; constraint alldifferent(x);");
    g_autoptr(Solver) solver = solver_of(problem);
    const char *three = "exists(i in 1..20)(x[i] in {1, 2, 3})",
               *two = "exists(i in 1..20)(x[i] < 3)";
    g_assert_cmpint(try_to_break(solver, problem, three, BUDGET_QUICK), ==, SOLVE_NONE);
    g_assert_cmpint(try_to_break(solver, problem, two, BUDGET_QUICK), ==, SOLVE_FOUND);
}

static void test_long_schedule(void) {
    g_autoptr(Problem) problem = problem_from_text("array[1..300] of var 0..1000000: s; constraint "
                                                   "forall(i in 1..299)(s[i] + 3001 <= s[i + 1]);");
    g_autoptr(Solver) solver = solver_of(problem);
    g_autofree int *solution = example_new(problem);
    solver_shuffle(solver);
    g_assert_cmpint(solver_solve(solver, NULL, 0, 10, solution), ==, SOLVE_FOUND);
    g_assert_true(rules_accept(problem->rules, solution));
    g_assert_cmpint(try_to_break(solver, problem, "s[300] - s[1] >= 897299", 10), ==, SOLVE_NONE);
    g_assert_cmpint(try_to_break(solver, problem, "s[300] - s[1] > 897299", 10), ==, SOLVE_FOUND);
    g_assert_cmpint(try_to_break(solver, problem, "s[1] <= 102701", 10), ==, SOLVE_NONE);
}

static void test_long_sums(void) {
    g_autoptr(Problem) problem =
        problem_from_text("array[1..1000] of var bool: x; array[1..10] of var 0..1000: y;"
                          "constraint sum(x) >= 400; constraint sum(i in 1..500)(x[i]) <= 3; "
                          "constraint sum(y) <= 4000;");
    g_autoptr(Solver) solver = solver_of(problem);
    g_autofree int *solution = example_new(problem);
    g_assert_cmpint(solver_solve(solver, NULL, 0, BUDGET_NORMAL, solution), ==, SOLVE_FOUND);
    g_assert_true(rules_accept(problem->rules, solution));
}

static void test_look_ups(void) {
    g_autoptr(Problem) problem = problem_from_text(
        "array[1..12] of var 1..12: stop; constraint alldifferent(stop);"
        "array[1..12, 1..12] of int: miles ="
        "  array2d(1..12, 1..12, [(37 * i + 101 * j + 13 * i * j) mod 90 | i, j in 1..12]);"
        "constraint sum(i in 1..11)(miles[stop[i], stop[i + 1]]) <= 250;");
    g_autoptr(Solver) solver = solver_of(problem);
    g_autofree int *solution = example_new(problem);
    g_assert_cmpint(solver_solve(solver, NULL, 0, BUDGET_NORMAL, solution), ==, SOLVE_FOUND);
    g_assert_true(rules_accept(problem->rules, solution));
}

static void test_shuffle_varies(void) {
    g_autoptr(Problem) problem = problem_from_example("large/hospital");
    g_autoptr(GPtrArray) found = solutions_list(problem, &(Query){.varied = true}, 2, NULL);
    g_autoptr(GPtrArray) again = solutions_list(problem, &(Query){.varied = true}, 2, NULL);
    const int *first = found->pdata[0], *second = found->pdata[1];
    int same = 0, count = problem->variable_count;
    for (VarId v = 0; v < count; v++)
        same += first[v] == second[v];
    g_assert_cmpint(same, <, count / 2);
    g_assert_cmpmem(second, sizeof(int) * count, again->pdata[1], sizeof(int) * count);
}

static void *cancel_soon(void *cancel) {
    g_usleep(20000);
    g_cancellable_cancel(cancel);
    return NULL;
}

static void test_budget_and_cancel(void) {
    g_autoptr(Problem) problem = problem_from_text(
        "array[1..15, 1..14] of var bool: x; constraint forall(p in 1..15)(exists(x[p, ..]));"
        "constraint forall(h in 1..14, p, q in 1..15 where p < q)(not x[p, h] \\/ not x[q, h]);");
    g_autoptr(GCancellable) cancel = g_cancellable_new();
    g_autoptr(Solver) solver = query_new_solver(problem, &(Query){.cancel = cancel});
    g_assert_cmpint(solver_solve(solver, NULL, 0, BUDGET_QUICK, NULL), ==, SOLVE_UNKNOWN);
    GThread *canceller = g_thread_new("canceller", cancel_soon, cancel);
    g_assert_cmpint(solver_solve(solver, NULL, 0, BUDGET_UNLIMITED, NULL), ==, SOLVE_UNKNOWN);
    g_thread_join(canceller);
}

static void test_too_large(void) {
    g_autoptr(Problem) problem =
        problem_from_text("array[1..5000] of var 0..1000000: x; constraint alldifferent(x);");
    g_autoptr(Solver) solver = solver_of(problem);
    g_assert_true(solver_is_full(solver));
    Literal guard = solver_guard(solver, rule_from_text(problem, "x[1] * x[2] = 6")->term);
    g_assert_cmpint(solver_solve(solver, &guard, 1, BUDGET_UNLIMITED, NULL), ==, SOLVE_UNKNOWN);
    g_assert_cmpint(try_to_break(solver, problem, "x[1] != x[2]", BUDGET_QUICK), ==, SOLVE_UNKNOWN);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/sudoku-implications", test_sudoku_implications);
    g_test_add_func("/solver/pigeons", test_pigeons);
    g_test_add_func("/solver/long-schedule", test_long_schedule);
    g_test_add_func("/solver/long-sums", test_long_sums);
    g_test_add_func("/solver/look-ups", test_look_ups);
    g_test_add_func("/solver/shuffle-varies", test_shuffle_varies);
    g_test_add_func("/solver/budget-and-cancel", test_budget_and_cancel);
    g_test_add_func("/solver/too-large", test_too_large);
    return g_test_run();
}
