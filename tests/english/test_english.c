#include "english/english.h"
#include "support/problems.h"

#define WORDINGS "tests/english/cases"

// Each constraint in the file comes after its English, on a line that starts with "%= ".
static void test_wordings(const void *name) {
    g_autofree char *path = g_build_filename(WORDINGS, name, NULL), *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autoptr(Problem) problem = problem_from_text(text);
    g_auto(GStrv) parts = g_strsplit(text, "\n%= ", -1);
    g_assert_cmpint(g_strv_length(parts), ==, problem->rules->len + 1);
    for (guint i = 0; i < problem->rules->len; i++) {
        g_autofree char *english = english_rule(problem, problem->rules->pdata[i]);
        g_assert_cmpstr(english, ==, g_strdelimit(parts[i + 1], "\n", '\0'));
    }
}

// Nobody who reads these is a programmer: they need no letters, brackets or symbols.
static void test_everyday_examples_are_plain(void) {
    const char *const names[] = {"everyday/helpdesk", "everyday/school",  "everyday/sudoku",
                                 "everyday/ward",     "everyday/wedding", "everyday/workshop",
                                 "everyday/zebra",    "large/hospital",   "large/sudoku16",
                                 "sentences/grid",    "sentences/kinds",  "sentences/sequences"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Problem) problem = problem_from_example(names[i]);
        for (guint k = 0; k < problem->rules->len; k++) {
            g_autofree char *english = english_rule(problem, problem->rules->pdata[k]);
            if (g_regex_match_simple("[][=<>+*_]| [b-z][ ,]", english, 0, 0))
                g_error("%s: %s", names[i], english);
        }
    }
}

static void test_a_nogood_on_every_cell(void) {
    g_autoptr(Problem) problem = problem_from_text("array[1..20000] of var 1..2: x;");
    g_autofree int *example = example_new(problem);
    for (VarId v = 0; v < problem->variable_count; v++)
        example[v] = 1 + v % 2;
    g_autofree char *english = english_rule(problem, rule_nogood(problem, example));
    g_assert_true(
        g_str_has_prefix(english, "These must not all be true at once: x[1] is 1; x[2] is 2;"));
    g_assert_true(g_str_has_suffix(english, "x[20000] is 2."));
}

static void test_parts_that_never_apply(void) {
    g_autoptr(Problem) problem = problem_from_text(
        "var bool: p; var 1..2: a; predicate loop(var int: u) = loop(u) /\\ loop(u);");
    const char *const rules[] = {
        "true \\/ nonsense(p[1, ..], sum(a), count(p, p, p, p), abs(), min([]))",
        "p \\/ forall(i in 1..0)(alldifferent(i[i]) + {i} in unknown)"};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *english = english_rule(problem, rule_from_text(problem, rules[i]));
        g_assert_true(g_str_has_suffix(english, "This always holds.)"));
    }
    g_autofree char *endless = english_rule(problem, rule_from_text(problem, "true \\/ loop(a)"));
    g_assert_cmpstr(endless, ==,
                    "This rule is nested too deeply to put into words: read its MiniZinc.");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GDir) folder = g_dir_open(WORDINGS, 0, NULL);
    g_assert_nonnull(folder);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *test = g_strconcat("/english/", name, NULL);
        g_test_add_data_func_full(test, g_strdup(name), test_wordings, g_free);
    }
    g_test_add_func("/english/everyday-examples-are-plain", test_everyday_examples_are_plain);
    g_test_add_func("/english/a-nogood-on-every-cell", test_a_nogood_on_every_cell);
    g_test_add_func("/english/parts-that-never-apply", test_parts_that_never_apply);
    return g_test_run();
}
