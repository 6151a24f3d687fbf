#include "model/error.h"
#include "solve/clash.h"
#include "solve/compare.h"
#include "support/problems.h"

static int64_t count_of(const char *text) {
    g_autoptr(Problem) problem = problem_from_text(text);
    return solutions_count(problem, &(Query){0}, NULL);
}

static void test_known_counts(void) {
    static const struct {
        const char *name;
        int count;
    } known[] = {{"paper/kakuro93", 93},
                 {"paper/sudoku4", 288},
                 {"everyday/wedding", 84},
                 {"paper/zebra", 1},
                 {"paper/purdey", 1}};
    for (guint i = 0; i < G_N_ELEMENTS(known); i++) {
        g_autoptr(Problem) problem = problem_from_example(known[i].name);
        g_assert_cmpint(solutions_count(problem, &(Query){0}, NULL), ==, known[i].count);
        g_autoptr(GPtrArray) all = solutions_list(problem, &(Query){.varied = i % 2}, 1000, NULL);
        g_assert_cmpint(all->len, ==, known[i].count);
        for (guint j = 0; j < all->len; j++)
            g_assert_true(rules_accept(problem->rules, all->pdata[j]));
    }
}

static void test_groups_multiply(void) {
    g_assert_cmpint(count_of("var 1..1000000000: a; var 1..9: b; var 1..9: c; constraint b < c;"),
                    ==, INT64_C(36000000000));
    g_assert_cmpint(count_of("array[1..8] of var 1..8: x; constraint alldifferent(x);"), ==, 40320);
    g_assert_cmpint(count_of("var 0..1000000: a; var 0..1000000: b; constraint a + 999990 <= b;"),
                    ==, 66);
    g_assert_cmpint(count_of("array[1..99] of var 1..9: x; constraint x[99] > 9;"), ==, 0);
}

static void test_too_many_to_count(void) {
    const char *texts[] = {"array[1..99] of var 1..9: x;",
                           "array[1..30] of var 1..4: x; constraint exists(i in 1..30)(x[i] > 1);"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Problem) problem = problem_from_text(texts[i]);
        g_autoptr(GError) error = NULL;
        g_assert_cmpint(solutions_count(problem, &(Query){0}, &error), ==, -1);
        g_assert_error(error, TACIT_ERROR, ERROR_LIMIT);
    }
}

static void test_pins(void) {
    g_autoptr(Problem) problem = problem_from_example("paper/sudoku4");
    g_autofree int *pins = example_from_text(problem, "1 2 _ _ _ _ _ _ _ _ _ _ _ _ _ _");
    g_assert_cmpint(solutions_count(problem, &(Query){.pins = pins}, NULL), ==, 24);
    g_autoptr(GPtrArray) some = solutions_list(problem, &(Query){.pins = pins}, 5, NULL);
    g_assert_cmpint(some->len, ==, 5);
    g_assert_cmpmem(some->pdata[4], 2 * sizeof(int), pins, 2 * sizeof(int));
}

static void test_clash(void) {
    g_autoptr(Problem) problem =
        problem_from_text("var 1..5: a; var 1..5: b; var 1..5: c; var 1..5: d;"
                          "constraint a < b; constraint d != a; constraint b < c;");
    g_autofree int *pins = example_from_text(problem, "2 _ 3 1");
    g_autoptr(GArray) none = clashes_find(problem, &(Query){0}, 5, NULL);
    g_assert_cmpint(none->len, ==, 0);
    g_autoptr(GArray) clashes = clashes_find(problem, &(Query){.pins = pins}, 5, NULL);
    g_assert_cmpint(clashes->len, ==, 1);
    const GPtrArray *rules = g_array_index(clashes, RuleClash, 0).rules;
    const GArray *pinned = g_array_index(clashes, RuleClash, 0).pins;
    void *expected[] = {problem->rules->pdata[0], problem->rules->pdata[2]};
    g_assert_cmpmem(rules->pdata, rules->len * sizeof(void *), expected, sizeof expected);
    g_assert_cmpmem(pinned->data, pinned->len * sizeof(VarId), ((VarId[]){0, 2}),
                    2 * sizeof(VarId));
}

// -1 when they are the same, else the one that has a solution of its own.
static int compare_texts(const char *first, const char *second) {
    g_autoptr(Problem) a = problem_from_text(first), b = problem_from_text(second);
    Difference difference;
    g_assert_true(compare_problems(a, b, NULL, &difference, NULL));
    g_autofree int *own = difference.examples[difference.solved];
    g_autofree int *other = difference.examples[!difference.solved];
    if (!own)
        return -1;
    Problem *host = difference.solved ? b : a, *guest = difference.solved ? a : b;
    g_assert_true(rules_accept(host->rules, own));
    g_assert_false(example_is_complete(guest, other) && rules_accept(guest->rules, other));
    return difference.solved;
}

static void test_compare(void) {
    const char *less = "var 1..3: a; var 1..3: b; constraint a < b;";
    g_assert_cmpint(compare_texts(less, "var 2..3: b; var 0..9: a; constraint a in 1..b - 1;"), ==,
                    -1);
    g_assert_cmpint(compare_texts(less, "var 1..3: a; var 1..3: b; constraint a <= b;"), ==, 1);
    g_assert_cmpint(compare_texts(less, "var 1..3: a; var {1, 3}: b; constraint a < b;"), ==, 0);
    g_assert_cmpint(compare_texts("var 0..1: a;", "var bool: a;"), ==, 0);
    const char *days = "enum Day = {Mon, Tue, Wed}; var Day: d; constraint d > Mon;";
    g_assert_cmpint(compare_texts(days, "enum D = {Wed, Tue, Mon}; var D: d; constraint d < Mon;"),
                    ==, -1);
    g_assert_cmpint(compare_texts(days, "enum D = {Wed, Tue}; var D: d;"), ==, -1);
    g_assert_cmpint(compare_texts(days, "enum D = {Wed, Tue, Sun}; var D: d;"), ==, 1);
}

static void test_compare_sudoku(void) {
    g_autoptr(Problem) rows = problem_from_example("paper/sudoku");
    g_autoptr(Problem) pairs = problem_from_example("paper/sudoku-binary");
    Difference difference;
    g_assert_true(compare_problems(rows, pairs, NULL, &difference, NULL));
    g_assert_null(difference.examples[0]);
}

static void test_compare_needs_same_variables(void) {
    g_autoptr(Problem) a = problem_from_text("var 1..3: a;");
    g_autoptr(Problem) b = problem_from_text("var 1..3: a; var bool: extra;");
    g_autoptr(GError) error = NULL;
    g_assert_false(compare_problems(a, b, NULL, &(Difference){0}, &error));
    g_assert_error(error, TACIT_ERROR, ERROR_INPUT);
    g_assert_nonnull(strstr(error->message, "extra"));
}

static void test_cancelled(void) {
    g_autoptr(Problem) problem = problem_from_example("paper/sudoku");
    g_autoptr(GCancellable) cancel = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancel);
    g_assert_cmpint(solutions_count(problem, &(Query){.cancel = cancel}, &error), ==, -1);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solutions/known-counts", test_known_counts);
    g_test_add_func("/solutions/groups-multiply", test_groups_multiply);
    g_test_add_func("/solutions/too-many-to-count", test_too_many_to_count);
    g_test_add_func("/solutions/pins", test_pins);
    g_test_add_func("/solutions/clash", test_clash);
    g_test_add_func("/solutions/cancelled", test_cancelled);
    g_test_add_func("/compare/small", test_compare);
    g_test_add_func("/compare/sudoku", test_compare_sudoku);
    g_test_add_func("/compare/needs-same-variables", test_compare_needs_same_variables);
    return g_test_run();
}
