#include "support/problems.h"

static const char declarations[] = "array[1..4] of var -1..2: x;";

static const char *const conditions[] = {
    "x[1] + 2 * x[2] - x[3] <= x[4]", "x[1] * x[2] > abs(x[3] - x[4])",
    "x[1] div x[2] = x[3] mod x[4]",  "min(x) + max(x) != 1",
    "alldifferent(x) xor x[1] = 0",   "not alldifferent([x[1], x[2] + 1, x[3]])",
    "count(x, 1) = 2 -> x[x[1]] < 2", "if x[1] > 0 then x[2] else x[3] endif in {0, 2}",
};

static void test_equal_terms_are_one_pointer(void) {
    static const char *const pairs[][2] = {
        {"x[1] + x[2] + 1 + 2 = x[3]", "x[3] = 3 + (x[2] + x[1])"},
        {"x[1] > x[2]", "not (x[1] <= x[2])"},
        {"alldifferent([x[2], x[1]])", "x[1] != x[2]"},
        {"x[1] = 1 -> x[2] = 1", "x[2] = 1 \\/ x[1] != 1"},
    };
    g_autoptr(Problem) problem = problem_from_text(declarations);
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        g_assert_true(rule_from_text(problem, pairs[i][0])->term ==
                      rule_from_text(problem, pairs[i][1])->term);
}

static void test_verdict_on_a_part_holds_for_every_completion(void) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    for (size_t i = 0; i < G_N_ELEMENTS(conditions); i++) {
        const Term *term = rule_from_text(problem, conditions[i])->term;
        g_autofree int *example = example_new(problem);
        while (example_advance(problem, example)) {
            Truth truth = term_value(term, example) ? TRUTH_TRUE : TRUTH_FALSE;
            g_assert_cmpint(term_judge(term, example), ==, truth);
            for (int hidden = 1; hidden < 16; hidden++) {
                int part[4];
                for (int v = 0; v < 4; v++)
                    part[v] = hidden >> v & 1 ? HIDDEN : example[v];
                g_assert_cmpint(term_judge(term, part), !=, !truth);
            }
        }
    }
}

static void test_broken_cells(void) {
    static const struct {
        const char *rule, *example, *cells;
    } cases[] = {
        {"alldifferent(x)", "1 2 _ 1", "03"},
        {"count(x, 2) <= 1", "2 0 2 _", "02"},
        {"count(x, 2) >= 3", "2 0 1 _", "012"},
        {"forall(i in 1..3)(x[i] <= x[i + 1])", "0 2 1 1", "12"},
        {"x[1] < x[2]", "0 _ 1 1", ""},
    };
    g_autoptr(Problem) problem = problem_from_text(declarations);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree int *example = example_from_text(problem, cases[i].example);
        g_autoptr(GArray) cells =
            rule_broken_cells(rule_from_text(problem, cases[i].rule), example);
        g_autoptr(GString) digits = g_string_new("");
        for (guint c = 0; c < cells->len; c++)
            g_string_append_printf(digits, "%d", g_array_index(cells, VarId, c));
        g_assert_cmpstr(digits->str, ==, cases[i].cells);
    }
}

static void test_nogood_forbids_just_its_values(void) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    g_autofree int *part = example_from_text(problem, "2 _ -1 _");
    const Rule *nogood = rule_nogood(problem, part);
    g_assert_true(nogood->term == term_nogood(problem, part));
    g_autofree int *example = example_new(problem);
    while (example_advance(problem, example))
        g_assert_cmpint(rule_rejects(nogood, example), ==, example[0] == 2 && example[2] == -1);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/terms/shared", test_equal_terms_are_one_pointer);
    g_test_add_func("/terms/parts", test_verdict_on_a_part_holds_for_every_completion);
    g_test_add_func("/terms/broken-cells", test_broken_cells);
    g_test_add_func("/terms/nogood", test_nogood_forbids_just_its_values);
    return g_test_run();
}
