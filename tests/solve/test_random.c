// Random terms and random calls, judged by brute force.
#include "solve/compare.h"
#include "solve/translation.h"
#include "support/random_terms.h"

// Each mixes the encodings differently, and is small enough to try every example.
static const char *const PROBLEMS[] = {
    "var 1..4: a; var -2..2: b; var {0, 3, 7}: c; var bool: d; var 5..5: e;",
    "array[1..5] of var 1..3: x;",
    "var -70..70: a; var 0..2: b; var bool: c;",
    "var 999990..1000130: a; var {-1000000, -3, 0, 999999}: b;",
    "var 0..130: a; var -9..9: b;",
    "array[1..9] of var bool: x;",
};

static int *brute_force(Maker *maker, const GPtrArray *conditions) {
    g_autofree int *example = example_new(maker->problem);
    int *chosen = NULL, seen = 0;
    while (example_advance(maker->problem, example))
        if (all_hold(conditions, example) && !pick(maker, ++seen)) {
            g_free(chosen);
            chosen = example_copy(maker->problem, example);
        }
    return chosen;
}

static void check_search(Maker *maker, Solver *solver, const GPtrArray *conditions,
                         Literal *assumptions, int count) {
    const Problem *problem = maker->problem;
    g_autofree int *expected = brute_force(maker, conditions), *found = example_new(problem);
    if (pick(maker, 2))
        solver_shuffle(solver);
    SolveResult result = solver_solve(solver, assumptions, count, BUDGET_UNLIMITED, found);
    g_assert_cmpint(result, ==, expected ? SOLVE_FOUND : SOLVE_NONE);
    if (!expected) {
        int size = solver_minimize_core(solver, assumptions, count, BUDGET_UNLIMITED);
        g_assert_cmpint(solver_solve(solver, assumptions, size, -1, NULL), ==, SOLVE_NONE);
        if (size)
            g_assert_cmpint(solver_solve(solver, assumptions + 1, size - 1, -1, NULL), ==,
                            SOLVE_FOUND);
        return;
    }
    g_assert_true(all_hold(conditions, found));
    for (VarId v = 0; v < problem->variable_count; v++)
        g_assert_cmpint(set_position(problem->variables[v].domain, found[v]), >=, 0);
    solver_prefer(solver, expected);
    g_assert_cmpint(solver_solve(solver, assumptions, count, -1, found), ==, SOLVE_FOUND);
    g_assert_cmpmem(found, sizeof(int) * problem->variable_count, expected,
                    sizeof(int) * problem->variable_count);
}

static void check_calls(Maker *maker, guint32 seed) {
    g_autoptr(Solver) solver = solver_new(maker->problem, seed, NULL);
    g_autoptr(GPtrArray) conditions = g_ptr_array_new();
    for (int round = 0; round < 4; round++) {
        int required = (int)conditions->len, count = 1 + pick(maker, 2);
        Literal assumptions[2];
        for (int i = 0; i < count; i++) {
            const Term *condition = random_condition(maker, 2);
            int way = pick(maker, 3);
            assumptions[i] =
                way ? solver_literal(solver, condition) : solver_guard(solver, condition);
            if (way == 2) {
                assumptions[i] = -assumptions[i];
                condition = term_unary(maker->problem, TERM_NOT, condition);
            }
            g_ptr_array_add(conditions, (void *)condition);
        }
        check_search(maker, solver, conditions, assumptions, count);
        g_ptr_array_set_size(conditions, required + pick(maker, 2));
        if ((int)conditions->len > required)
            solver_require(solver, conditions->pdata[required]);
    }
}

static void test_calls(gconstpointer text) {
    for (guint32 seed = 0; seed < (g_test_thorough() ? 3000 : 150); seed++) {
        g_autoptr(Problem) problem = problem_from_text(text);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        check_calls(&(Maker){problem, random}, seed);
    }
}

// With every variable fixed, a term must have its value and no other, however large the domains.
static void test_values(void) {
    for (guint32 seed = 0; seed < (g_test_thorough() ? 3000 : 200); seed++) {
        g_autoptr(Problem) problem = problem_from_text(
            "var -1000000000..1000000000: a; var 0..1000000: b; var -300..-1: c; var -5..40: d;");
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Solver) solver = solver_new(problem, seed, NULL);
        const Term *term = random_number(&(Maker){problem, random}, 3);
        for (int round = 0; round < 3; round++) {
            int example[4];
            Literal assumptions[5];
            for (VarId v = 0; v < 4; v++) {
                const ValueSet *domain = problem->variables[v].domain;
                int any = g_rand_int_range(random, domain->min, domain->max + 1);
                example[v] = round ? any : any % 2 ? domain->min : domain->max;
                assumptions[v] = solver_literal(solver, term_has_value(problem, v, example[v]));
            }
            const Term *value = term_constant(problem, term_value(term, example));
            assumptions[4] = solver_literal(solver, term_binary(problem, TERM_EQ, term, value));
            g_assert_cmpint(solver_solve(solver, assumptions, 5, -1, NULL), ==, SOLVE_FOUND);
            assumptions[4] = -assumptions[4];
            g_assert_cmpint(solver_solve(solver, assumptions, 5, -1, NULL), ==, SOLVE_NONE);
        }
    }
}

// Chains of delays on domains just large enough for bits.
static void test_precedences(void) {
    for (guint32 seed = 0; seed < (g_test_thorough() ? 1000 : 60); seed++) {
        g_autoptr(Problem) problem =
            problem_from_text("var 0..130: a; var -9..121: b; var {3, 60, 99}: c;");
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Solver) solver = solver_new(problem, seed, NULL);
        g_autoptr(GPtrArray) conditions = g_ptr_array_new();
        Maker maker = {problem, random};
        Literal assumptions[4];
        for (int i = 0; i < 4; i++) {
            const Term *delay = term_constant(problem, pick(&maker, 120) - 40);
            const Term *left = term_binary(problem, TERM_SUM, random_number(&maker, 0), delay);
            const Term *condition =
                term_binary(problem, TERM_EQ + pick(&maker, 4), left, random_number(&maker, 0));
            assumptions[i] = (pick(&maker, 2) ? solver_guard : solver_literal)(solver, condition);
            g_ptr_array_add(conditions, (void *)condition);
            if (i % 2)
                check_search(&maker, solver, conditions, assumptions, i + 1);
        }
    }
}

// Sums this long are ordered near their ends and binary between them.
static void test_long_counts(void) {
    g_autoptr(Problem) problem = problem_from_text("array[1..260] of var bool: x;");
    g_autoptr(Solver) solver = solver_new(problem, 0, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(0);
    const Term *total = rule_from_text(problem, "sum(x) = 0")->term->args[0];
    for (int percent = 0; percent <= 100; percent += 10) {
        int example[260];
        Literal assumptions[261];
        for (VarId v = 0; v < 260; v++) {
            example[v] = g_rand_int_range(random, 0, 100) < percent;
            assumptions[v] = solver_literal(solver, term_has_value(problem, v, example[v]));
        }
        for (TermOp op = TERM_EQ; op <= TERM_LT; op++) {
            const Term *bound = term_constant(problem, term_value(total, example));
            Literal literal = solver_literal(solver, term_binary(problem, op, total, bound));
            assumptions[260] = op == TERM_EQ || op == TERM_LE ? literal : -literal;
            g_assert_cmpint(solver_solve(solver, assumptions, 261, -1, NULL), ==, SOLVE_FOUND);
            assumptions[260] = -assumptions[260];
            g_assert_cmpint(solver_solve(solver, assumptions, 261, -1, NULL), ==, SOLVE_NONE);
        }
    }
}

// What cliques add must never cut off an example, whichever of the disequalities it keeps.
static void test_cliques(void) {
    enum {
        COUNT = 6
    };
    g_autoptr(Problem) problem = problem_from_text(
        "array[1..3] of var 1..4: x; var 1..3: a; var {1, 2, 4}: b; var 2..5: c;");
    g_autoptr(GRand) random = g_rand_new_with_seed(0);
    Circuit *circuit = circuit_new(SAT_MANY_QUESTIONS, 0, NULL);
    Translation *translation = translation_new(problem, circuit);
    g_autoptr(GPtrArray) pairs = g_ptr_array_new();
    Literal guards[COUNT * COUNT], assumptions[COUNT * COUNT];
    for (VarId a = 0; a < COUNT; a++)
        for (VarId b = 0; b < a; b++) {
            const Term *pair =
                term_binary(problem, TERM_NE, term_variable(problem, a), term_variable(problem, b));
            guards[pairs->len] = circuit_variable(circuit);
            translate_requirement(translation, guards[pairs->len], pair);
            g_ptr_array_add(pairs, (void *)pair);
        }
    int64_t room = circuit->room;
    g_autofree int *example = example_new(problem);
    while (example_advance(problem, example)) {
        int count = 0;
        for (guint i = 0; i < pairs->len; i++)
            if (term_value(pairs->pdata[i], example) && g_rand_int_range(random, 0, 9))
                assumptions[count++] = guards[i];
        for (VarId v = 0; v < COUNT; v++)
            assumptions[count++] =
                translate_condition(translation, term_has_value(problem, v, example[v]));
        g_auto(Assumed) assumed = {circuit->sat, assumptions, count, NULL};
        cliques_strengthen(translation->cliques, &assumed);
        g_assert_cmpint(sat_solve(circuit->sat, assumptions, count, -1), ==, SOLVE_FOUND);
    }
    g_assert_cmpint(circuit->room, <, room);
    translation_free(translation);
    circuit_free(circuit);
}

// The same seed gives the same first rules.
static Problem *random_problem(guint32 seed, int rule_count) {
    Problem *problem = problem_from_text(PROBLEMS[seed % 2]);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (int i = 0; i < rule_count; i++) {
        Rule *rule = problem_alloc(problem, sizeof *rule);
        *rule = (Rule){.term = random_condition(&(Maker){problem, random}, 1),
                       .count = 1,
                       .constraints = &rule->term};
        g_ptr_array_add(problem->rules, rule);
    }
    return problem;
}

static void test_count_and_compare(void) {
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(Problem) loose = random_problem(seed, 2), tight = random_problem(seed, 3);
        int count = count_by_brute_force(tight, tight->rules);
        g_assert_cmpint(solutions_count(tight, &(Query){0}, NULL), ==, count);
        g_autoptr(GPtrArray) all = solutions_list(tight, &(Query){0}, INT_MAX, NULL);
        g_assert_cmpint(all->len, ==, count);
        Difference difference;
        g_assert_true(compare_problems(tight, loose, NULL, &difference, NULL));
        g_autofree int *refused = difference.examples[0], *solution = difference.examples[1];
        g_assert_cmpint(solution != NULL, ==, count < count_by_brute_force(loose, loose->rules));
        g_assert_true(!solution || (rules_accept(loose->rules, solution) &&
                                    !rules_accept(tight->rules, refused)));
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(PROBLEMS); i++) {
        g_autofree char *path = g_strdup_printf("/random/calls/%u", i);
        g_test_add_data_func(path, PROBLEMS[i], test_calls);
    }
    g_test_add_func("/random/values", test_values);
    g_test_add_func("/random/precedences", test_precedences);
    g_test_add_func("/random/long-counts", test_long_counts);
    g_test_add_func("/random/cliques", test_cliques);
    g_test_add_func("/random/count-and-compare", test_count_and_compare);
    return g_test_run();
}
