#include "learn/auto/generalise/pattern.h"
#include "learn/auto/simplify/regularities.h"
#include "support/problems.h"
#include <glib/gstdio.h>

static const char declarations[] = "enum Nurse = {Anna, Ben, Chloe, Dev, Elif, 'José'};\n"
                                   "enum Day = {Mon, Tue, Wed, Thu, Fri, Sat};\n"
                                   "enum Shift = {early, late, night};\n"
                                   "array[Day, Shift] of var Nurse: roster;\n"
                                   "array[1..4, 0..3] of var 1..4: grid;\n"
                                   "array[1..40] of var 1..9: x;\n"
                                   "array[1..3, 1..3] of var bool: on;\n"
                                   "predicate near(var int: a, var int: b) = abs(a - b) <= 1;\n";

static const char *const seeds[] = {
    "roster[Mon, night] != roster[Tue, early]",
    "roster[Wed, early] != roster[Thu, early]",
    "roster[Mon, late] = Anna -> roster[Wed, late] != Ben",
    "count(d in Tue..Thu)(roster[d, night] = 'José') <= 2",
    "forall(d in Day)(roster[d, night] != Ben)",
    "grid[1, 0] != grid[2, 1]",
    "grid[1, 3] < grid[2, 2]",
    "near(grid[3, 2], grid[4, 3])",
    "grid[1, 0] + grid[1, 1] + grid[2, 0] + grid[2, 1] = 10",
    "alldifferent([x[3], x[4], x[5]])",
    "x[3] + x[4] <= 9",
    "abs(x[2] - x[5]) != 3",
    "not (on[1, 1] /\\ on[2, 2])",
};

static GArray *patterns_of(Problem *problem, const char *text, Seed *seed) {
    g_assert_true(seed_from_rule(problem, rule_from_text(problem, text), seed));
    return patterns_around(seed);
}

// The pattern around `instance` that has the constraints of `expected`.
static Pattern find_pattern(Problem *problem, const char *instance, const char *expected,
                            Seed *seed) {
    g_autoptr(GArray) patterns = patterns_of(problem, instance, seed);
    const Term *term = rule_from_text(problem, expected)->term;
    for (guint i = 0; i < patterns->len; i++)
        if (pattern_rule(problem, &g_array_index(patterns, Pattern, i))->term == term)
            return g_array_index(patterns, Pattern, i);
    g_error("%s is not among the patterns around %s", expected, instance);
}

static void test_finds_what_people_mean(void) {
    static const char *const cases[][2] = {
        {"grid[2, 0] != grid[2, 3]", "forall(r in 1..4)(alldifferent(grid[r, ..]))"},
        {"grid[1, 2] != grid[2, 3]",
         "forall(i, j in 0..1)(alldifferent([grid[2 * i + r, 2 * j + c] | r in 1..2, c in 0..1]))"},
        {"grid[1, 0] != grid[3, 2]", "alldifferent([grid[i, i - 1] | i in 1..4])"},
        {"grid[1, 3] != grid[2, 2]", "alldifferent([grid[i, 4 - i] | i in 1..4])"},
        {"x[7] > x[3]", "forall(i, j in 1..40 where i < j)(x[i] < x[j])"},
        {"x[7] = x[9]", "forall(i in 1..38)(x[i] = x[i + 2])"},
        {"abs(x[2] - x[5]) != 3", "forall(i, j in 1..40 where i < j)(abs(x[i] - x[j]) != j - i)"},
        {"roster[Mon, night] != roster[Tue, early]",
         "forall(d, e in Day where e = d + 1)(roster[d, night] != roster[e, early])"},
        {"count(roster[.., night], Ben) <= 2",
         "forall(n in Nurse)(count(roster[.., night], n) <= 2)"},
        {"grid[1, 2] + grid[2, 2] + grid[3, 2] + grid[4, 2] = 10",
         "forall(c in 0..3)(sum(grid[.., c]) = 10)"},
    };
    g_autoptr(Problem) problem = problem_from_text(declarations);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Seed seed;
        g_assert_cmpint(find_pattern(problem, cases[i][0], cases[i][1], &seed).size, >, 1);
    }
}

static void test_has_one_key_from_any_instance(void) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    const char *rows = "forall(r in 1..4)(alldifferent(grid[r, ..]))";
    const char *columns = "forall(c in 0..3)(alldifferent(grid[.., c]))";
    Seed seed;
    guint64 key = find_pattern(problem, "grid[2, 0] != grid[2, 3]", rows, &seed).key;
    g_assert_cmpuint(find_pattern(problem, "grid[4, 2] != grid[4, 1]", rows, &seed).key, ==, key);
    g_assert_cmpuint(find_pattern(problem, "grid[1, 1] != grid[4, 1]", columns, &seed).key, !=,
                     key);
}

static void test_leaves_out_a_few(void) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    Seed seed;
    Pattern days = find_pattern(problem, "roster[Mon, early] != roster[Mon, late]",
                                "forall(d in Day)(alldifferent(roster[d, ..]))", &seed);
    days.spans[0].left_out = (bool[]){false, false, true, false, false, false};
    g_autofree char *text = minizinc_write_expr(pattern_rule(problem, &days)->expr);
    g_assert_cmpstr(text, ==, "forall(d in Day where d != Wed)(alldifferent(roster[d, ..]))");
}

static int64_t count_instances(Problem *problem, const Pattern *pattern, const Rule *rule) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (int i = 0; i < rule->count; i++)
        split_constraint(problem, rule->constraints[i], parts);
    return pattern->seed->kind == SEED_GROUP ? rule->count : (int)parts->len;
}

static void test_each_holds_its_seed_and_has_its_size(void) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    for (size_t s = 0; s < G_N_ELEMENTS(seeds); s++) {
        Seed seed;
        g_autoptr(GArray) patterns = patterns_of(problem, seeds[s], &seed);
        g_assert_cmpuint(patterns->len, >, 0);
        for (guint i = 0; i < patterns->len; i++) {
            const Pattern *pattern = &g_array_index(patterns, Pattern, i);
            const Rule *rule = pattern_rule(problem, pattern);
            g_autoptr(Stated) stated = stated_new(problem);
            stated_add(stated, rule);
            g_assert_true(stated_has_rule(stated, rule_from_text(problem, seeds[s])));
            if (!seed.quantified)
                g_assert_cmpint(count_instances(problem, pattern, rule), ==, pattern->size);
        }
    }
}

static void test_is_valid_minizinc(void) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    g_autoptr(GPtrArray) rules = g_ptr_array_new();
    for (size_t s = 0; s < G_N_ELEMENTS(seeds); s++) {
        Seed seed;
        g_autoptr(GArray) patterns = patterns_of(problem, seeds[s], &seed);
        for (guint i = 0; i < patterns->len; i++)
            g_ptr_array_add(rules,
                            (void *)pattern_rule(problem, &g_array_index(patterns, Pattern, i)));
    }
    g_autofree char *model =
        minizinc_write_model(problem, (const Rule *const *)rules->pdata, NULL, (int)rules->len);
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("patterns-XXXXXX.mzn", &path, NULL), NULL);
    g_assert_true(g_file_set_contents(path, model, -1, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) check =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, &error, "minizinc", "--solver", "gecode",
                         "--model-check-only", path, NULL);
    g_assert_no_error(error);
    g_subprocess_wait_check(check, NULL, &error);
    g_unlink(path);
    g_assert_no_error(error);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pattern/finds-what-people-mean", test_finds_what_people_mean);
    g_test_add_func("/pattern/one-key", test_has_one_key_from_any_instance);
    g_test_add_func("/pattern/leaves-out-a-few", test_leaves_out_a_few);
    g_test_add_func("/pattern/seed-and-size", test_each_holds_its_seed_and_has_its_size);
    g_test_add_func("/pattern/valid-minizinc", test_is_valid_minizinc);
    return g_test_run();
}
