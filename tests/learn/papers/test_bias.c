#include "learn/papers/bias.h"
#include "model/error.h"
#include "support/problems.h"
#include <string.h>

static guint count_in(Problem *taken, const char *language) {
    g_autoptr(Problem) problem = taken;
    g_autoptr(GPtrArray) candidates = bias_list(problem, language, NULL);
    return candidates->len;
}

// The sizes that the LLMAcq paper gives for QuAcq2's bias.
static void test_published_sizes(void) {
    g_assert_cmpuint(count_in(problem_from_example("paper/purdey"), "=,!=,<,<=,>,>="), ==, 396);
    g_assert_cmpuint(count_in(problem_from_example("paper/sudoku"), "=,!=,<,<=,>,>="), ==, 19440);
}

static void test_an_ordering_goes_both_ways_once(void) {
    const char *text = "array[1..3] of var 1..4: x;";
    g_assert_cmpuint(count_in(problem_from_text(text), "<"), ==, 6);
    g_assert_cmpuint(count_in(problem_from_text(text), "<,>"), ==, 6);
    g_assert_cmpuint(count_in(problem_from_text(text), "!="), ==, 3);
}

static void test_values(void) {
    g_assert_cmpuint(count_in(problem_from_text("var 1..5: a; var bool: b; var 3..3: c;"), "value"),
                     ==, 12);
    g_assert_cmpuint(count_in(problem_from_text("var 1..33: a;"), NULL), ==, 0);
    g_assert_cmpuint(count_in(problem_from_text("var 1..33: a;"), "value"), ==, 66);
}

static void test_only_like_is_compared(void) {
    g_assert_cmpuint(count_in(problem_from_text("enum E = {p, q}; var E: a; var 1..2: b;"), "="),
                     ==, 0);
}

static void test_a_predicate_with_variables_of_its_own(void) {
    const char *text = "array[1..3] of var 1..4: x; predicate below(var int: a) = a < x[1];";
    g_assert_cmpuint(count_in(problem_from_text(text), "below"), ==, 2);
}

// Followed by the scope.
static GBytes *truth_table(const Problem *problem, const Term *term) {
    GByteArray *table = g_byte_array_new();
    g_autofree int *example = example_new(problem);
    while (example_advance(problem, example))
        g_byte_array_append(table, &(guint8){(guint8)term_value(term, example)}, 1);
    g_byte_array_append(table, (const guint8 *)term->scope, sizeof(VarId) * term->scope_size);
    return g_byte_array_free_to_bytes(table);
}

// Each way to fill the four places that can hold means what exactly one candidate does.
static void test_symmetric_duplicates_are_dropped(void) {
    g_autoptr(Problem) problem = problem_from_text(
        "array[1..4] of var 1..5: x; predicate other_gap(var int: a, var int: b, var int: c, "
        "var int: d) = abs(a - b) != abs(c - d);");
    g_autoptr(GPtrArray) candidates = bias_list(problem, "other_gap", NULL);
    g_autoptr(GHashTable) meanings =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint i = 0; i < candidates->len; i++)
        g_assert_true(g_hash_table_add(
            meanings, truth_table(problem, ((BiasConstraint *)candidates->pdata[i])->term)));
    for (int n = 0; n < 256; n++) {
        g_autofree char *text = g_strdup_printf("other_gap(x[%d], x[%d], x[%d], x[%d])", n % 4 + 1,
                                                n / 4 % 4 + 1, n / 16 % 4 + 1, n / 64 + 1);
        g_autoptr(GPtrArray) alone = g_ptr_array_new();
        const Rule *rule = rule_from_text(problem, text);
        g_ptr_array_add(alone, (void *)rule);
        g_autoptr(GBytes) meaning = truth_table(problem, rule->term);
        g_assert_cmpint(g_hash_table_contains(meanings, meaning), ==,
                        count_by_brute_force(problem, alone) > 0);
    }
}

static void test_too_many_are_refused(void) {
    g_autoptr(Problem) problem = problem_from_text("array[1..1000] of var 1..99: x;");
    g_autoptr(GError) error = NULL;
    g_assert_null(bias_list(problem, NULL, &error));
    g_assert_error(error, TACIT_ERROR, ERROR_LIMIT);
    g_assert_nonnull(strstr(error->message, "2997000"));
}

static void test_a_part_blames_more_than_it_refutes(void) {
    g_autoptr(Problem) problem =
        problem_from_text("array[1..3] of var 1..3: x; predicate few(var int: a, var int: b, var "
                          "int: c) = a + b + c < 6;");
    g_autoptr(GPtrArray) candidates = bias_list(problem, "few", NULL);
    g_autofree int *part = example_from_text(problem, "3 3 _");
    bias_refute(candidates, part);
    g_autoptr(GPtrArray) suspects = bias_suspects(candidates, part);
    g_assert_cmpuint(suspects->len, >, 0);
    for (guint i = 0; i < suspects->len; i++)
        g_assert_cmpint(((BiasConstraint *)suspects->pdata[i])->term->scope_size, ==, 3);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/candidates/published-sizes", test_published_sizes);
    g_test_add_func("/candidates/an-ordering-goes-both-ways-once",
                    test_an_ordering_goes_both_ways_once);
    g_test_add_func("/candidates/values", test_values);
    g_test_add_func("/candidates/only-like-is-compared", test_only_like_is_compared);
    g_test_add_func("/candidates/a-predicate-with-variables-of-its-own",
                    test_a_predicate_with_variables_of_its_own);
    g_test_add_func("/candidates/symmetric-duplicates-are-dropped",
                    test_symmetric_duplicates_are_dropped);
    g_test_add_func("/candidates/too-many-are-refused", test_too_many_are_refused);
    g_test_add_func("/candidates/a-part-blames-more-than-it-refutes",
                    test_a_part_blames_more_than_it_refutes);
    return g_test_run();
}
