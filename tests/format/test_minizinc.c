#include "support/problems.h"

#include <string.h>

static int count_solutions(const char *text) {
    g_autoptr(Problem) problem = problem_from_text(text);
    return count_by_brute_force(problem, problem->rules);
}

static void test_meaning(void) {
    static const struct {
        const char *text;
        int solutions;
    } cases[] = {
        {"var -3..3: x; constraint x div 2 = 0", 3},
        {"var -3..3: x; constraint x mod 2 = -1", 2},
        {"var 0..2: x; constraint 2 div x >= 0", 2},
        {"var 0..2: x; constraint not (2 div x = 1)", 2},
        {"var 0..2: x; constraint if x = 0 then 1 else 2 div x endif = 1", 2},
        {"var 0..4: i; array[1..3] of int: a = [5, 6, 5]; constraint a[i] = 5", 2},
        {"var 0..4: i; array[1..3] of int: a = [5, 6, 5]; constraint not (a[i] = 5)", 3},
        {"var 1..2: i; var 1..3: j; array[1..2, 1..3] of int: a = [| 1, 2, 3 | 4, 5, 6 |];"
         "constraint a[i, j] > 2",
         4},
        {"var bool: a; var bool: b; constraint a xor b", 2},
        {"var bool: a; var bool: b; constraint (a <- b) /\\ a = false", 1},
        {"array[1..3] of var 1..3: x; constraint all_different(x)", 6},
        {"array[1..3] of var 1..3: x; constraint all_equal(x)", 3},
        {"array[1..3] of var 1..3: x; constraint count(x, 1) = 2", 6},
        {"array[1..3] of var 1..3: x; constraint count(x, 1, 2)", 6},
        {"array[1..3] of var 1..3: x; constraint max(x) - min(x[1], x[2]) = 0", 6},
        {"array[1..2, 1..2] of var 0..1: x; constraint sum(x[1, ..]) > sum(array1d(x[.., 2]))", 4},
        {"array[1..3] of var 1..3: x; constraint forall(i, j in 1..3 where i < j)(x[i] < x[j])", 1},
        {"array[1..3] of var 1..2: x; constraint exists(v in x)(v = 2)", 7},
        {"var {1, 4, 9}: x; var 1..9: y; constraint y in x..x + 1", 5},
        {"var 1..9: x; constraint x in (1..3 union {7}) diff {2}", 3},
        {"var 1..n: x; int: n = m + 1; int: m; m = 2;", 3},
        {"var 1..4: x; constraint near(x, 2); predicate near(var int: a, int: b) = abs(a - b) <= 1",
         3},
        {"enum E = {a, 'b c', 'José'}; var E: x; constraint x > a /\\ x in a..'b c'", 1},
        {"var 1..3: x :: add_to_output; constraint :: \"why\" x > 1 :: domain;"
         "solve :: int_search([x], first_fail, indomain_min) minimize x;"
         "output [\"x = \\(show(\";\"))\\n\"];",
         2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].text);
        g_assert_cmpint(count_solutions(cases[i].text), ==, cases[i].solutions);
    }
}

static void test_errors_name_place_and_cause(void) {
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"var 1..3: x\nvar 1..3: y;", "m.mzn:2:1: expected ';', but found 'var'"},
        {"var 1..3: x;\nconstraint X = 1;", "m.mzn:2:12: unknown name 'X'; did you mean 'x'?"},
        {"var 1..3: x; constraint let {int: a = 1} in x = a;", "m.mzn:1:25: 'let' is not supp*"},
        {"var float: x;", "m.mzn:1:5: 'float' is not supported"},
        {"var 1..2.5: x;", "m.mzn:1:8: the float 2.5 is not supported*"},
        {"var int: x;", "m.mzn:1:10: 'var int' is not supported*"},
        {"var set of 1..3: x;", "m.mzn:1:5: 'var set' is not supported"},
        {"array[1..3] of var 1..3: x; constraint circuit(x);", "*:1:40: *'circuit' is unknown*"},
        {"array[1..3] of var 1..3: x; constraint x[4] = 1;", "*:1:40: the index is out of range"},
        {"enum D = {a, b}; array[D] of var 1..3: x; constraint x[a + 1] = 1;", "*a value of D*"},
        {"var 1..3: x; constraint 1 < x < 3;", "*:1:31: '<' cannot be chained*"},
        {"var 1..3: x; constraint x + 1;", "*expected a condition*"},
        {"var 1..3: x; constraint forall(i in 1..3 where x = i)(true);", "*'where' that depends*"},
        {"var 1..3: x; predicate p(var int: a) = p(a); constraint p(x);", "*'p' is recursive*"},
        {"enum N = {José}; var N: x;", "*:1:14: a name with 'é' in it must be in single quotes"},
        {"enum N = {‘Ann’}; var N: x;", "*:1:11: * curly quote*"},
        {"enum N = {a}; var N: a;", "*'a' is declared twice*"},
        {"int: n; var 1..n: x;", "m.mzn:1:6: 'n' has no value*"},
        {"include \"mine.mzn\"; var bool: x;", "*include \"mine.mzn\" is not supported*"},
        {"var bool: x; solve satisfy\nconstraint x;", "m.mzn:2:1: expected ';'*"},
        {"var bool: x; /* open", "m.mzn:1:14: this comment is never closed*"},
        {"% caf\xe9\nvar bool: x;", "m.mzn:1: the file is not UTF-8*"},
        {"", "*there is no variable*"},
        {"array[1..1000, 1..1000] of var 1..2: x;", "*past 100000 variables"},
        {"var 1..3: x; constraint forall(i in 1..1000000000)(x != i);", "*too large*"},
        {"var 1..3: x; array[int] of int: a = [i | i in 1..2000000];"
         "array[int] of int: b = [i | i in 1..2000000];",
         "*makes the file too large*"},
        {"var 1..1000000000: x; constraint x * x * x > 0;", "*too large a number"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(minizinc_read_subset("m.mzn", cases[i].text, NULL, NULL, &error));
        g_test_message("%s", error->message);
        g_assert_true(g_pattern_match_simple(cases[i].message, error->message));
    }
}

static void test_text_includes_nothing_from_the_disk(void) {
    g_autofree char *path = g_canonicalize_filename("examples/demo.mzn", NULL);
    const char *const names[] = {path, "examples/demo.mzn", "../std/circuit.mzn"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text = g_strdup_printf("include \"%s\"; var bool: own;", names[i]);
        g_autoptr(GError) error = NULL;
        g_assert_null(minizinc_read_text("m.mzn", text, NULL, NULL, &error));
        g_assert_nonnull(strstr(error->message, "is not supported"));
    }
}

static void test_deep_nesting_is_refused(void) {
    g_autoptr(Problem) problem = problem_from_text("var bool: x;");
    g_autofree char *brackets = g_strnfill(100000, '(');
    g_autoptr(GError) error = NULL;
    g_assert_null(minizinc_read_rule(problem, brackets, &error));
    g_assert_nonnull(strstr(error->message, "nested"));
}

static void test_loops_skip_only_what_where_turns_down(void) {
    static const char *const conditions[] = {"j = i + 1", "2 * i > j", "j >= i /\\ j < i + 3",
                                             "j <= -i",   "j = j",     "j != i /\\ 9 <= j",
                                             "j > 99"};
    g_autoptr(Problem) problem = problem_from_text("array[1..9] of var 1..9: x;");
    for (size_t i = 0; i < G_N_ELEMENTS(conditions); i++) {
        g_autofree char *narrowed =
            g_strdup_printf("forall(i, j in 1..9 where %s)(x[i] != j)", conditions[i]);
        g_autofree char *plain =
            g_strdup_printf("forall(i, j in 1..9)((%s) -> x[i] != j)", conditions[i]);
        g_assert_true(rule_from_text(problem, narrowed)->term ==
                      rule_from_text(problem, plain)->term);
    }
    const char *long_axis = "forall(i, j in 1..100000 where j = i + 1)(x[1] != j)";
    g_assert_cmpint(rule_from_text(problem, long_axis)->count, ==, 99999);
}

static void test_files_as_people_save_them(void) {
    static const char *const forms[] = {
        "\xEF\xBB\xBF% note\nvar 1..3: x;\nconstraint x > 1;\n",
        "% note\r\nvar 1..3: x;\r\nconstraint x > 1;\r\n",
        "% note\rvar 1..3: x;\rconstraint x > 1;\r",
        "% note\nvar\u00A01..3: x;\nconstraint x > 1;  \n\n\n",
        "% note\nvar 1..3: x;\nconstraint x > 1",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(Problem) problem = problem_from_text(forms[i]);
        g_assert_cmpstr(problem->source, ==, "% note\nvar 1..3: x;\nconstraint x > 1;\n");
        g_assert_cmpint(count_by_brute_force(problem, problem->rules), ==, 2);
    }
}

static void test_model_keeps_the_problem(void) {
    g_autoptr(Problem) problem = minizinc_read_subset(
        "m.mzn", "int: n;\nsolve maximize x[1];\narray[1..n] of var 1..n: x % last", "d.dzn",
        "n = 3", NULL);
    const Rule *rule = rule_from_text(problem, "constraint all_different(x);");
    const char *comment = "Two\nconstraint false;";
    g_autofree char *text = minizinc_write_model(problem, &rule, &comment, 1);
    g_assert_cmpstr(text, ==,
                    "include \"alldifferent.mzn\";\nint: n;\n\narray[1..n] of var 1..n: x; % last\n"
                    "n = 3;\n\n% Two constraint false;\nconstraint alldifferent(x);\n\n"
                    "solve maximize x[1];\n");
    g_assert_cmpint(count_solutions(text), ==, 6);
}

static void test_names(void) {
    g_autoptr(Problem) problem =
        problem_from_text("enum N = {'Aunt May', 'in'}; array[N, 2..3] of var N: 'the plan';");
    g_assert_cmpstr(problem->variables[1].name, ==, "the plan[Aunt May,3]");
    g_autofree char *text = minizinc_write_expr(expr_variable(problem, 2));
    g_assert_cmpstr(text, ==, "'the plan'['in', 2]");
    g_assert_null(minizinc_write_name("O'Neil"));
}

static void assert_survives_printing(Problem *problem, const Rule *rule) {
    g_autofree char *text = minizinc_write_expr(rule->expr);
    g_assert_true(rule_from_text(problem, text)->term == rule->term);
}

static void test_examples_print_then_parse(void) {
    static const char *const names[] = {
        "paper/zebra",     "paper/sudoku-binary", "paper/kakuro1",       "peer/golomb",
        "peer/exams",      "everyday/helpdesk",   "everyday/ward",       "everyday/school",
        "sentences/kinds", "sentences/grid",      "sentences/sequences", "large/hospital",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Problem) problem = problem_from_example(names[i]);
        g_assert_cmpuint(problem->rules->len, >, 0);
        for (guint r = 0; r < problem->rules->len; r++)
            assert_survives_printing(problem, problem->rules->pdata[r]);
    }
}

static const Expr *random_condition(Problem *problem, GRand *random, int depth);

static const Expr *random_number(Problem *problem, GRand *random, int depth) {
    int choice = g_rand_int_range(random, 0, depth ? 8 : 2);
    if (choice < 2)
        return choice ? expr_variable(problem, g_rand_int_range(random, 0, 3))
                      : expr_number(problem, g_rand_int_range(random, -3, 4));
    if (choice == 2)
        return random_condition(problem, random, depth - 1);
    const Expr *a = random_number(problem, random, depth - 1);
    if (choice == 3)
        return expr_make(problem, (Expr){.kind = EXPR_NEGATE, .count = 1, .args = &a});
    return expr_binary(problem, g_rand_int_range(random, OP_PLUS, OP_MOD + 1), a,
                       random_number(problem, random, depth - 1));
}

static const Expr *random_condition(Problem *problem, GRand *random, int depth) {
    Operator op = g_rand_int_range(random, depth ? OP_IFF : OP_EQ, OP_GE + 1);
    const Expr *sides[2];
    for (int i = 0; i < 2; i++)
        sides[i] = op < OP_EQ ? random_condition(problem, random, depth - 1)
                              : random_number(problem, random, depth);
    const Expr *condition = expr_binary(problem, op, sides[0], sides[1]);
    return g_rand_int_range(random, 0, 5) ? condition : expr_not(problem, condition);
}

static void test_random_rules_print_then_parse(void) {
    g_autoptr(Problem) problem = problem_from_text("array[1..3] of var -2..2: x;");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int checked = 0;
    for (int i = 0; i < 1000; i++) {
        // One that divides by a plain zero may be refused.
        const Rule *rule = rule_new(problem, random_condition(problem, random, 3), NULL);
        if (rule)
            assert_survives_printing(problem, rule);
        checked += rule != NULL;
    }
    g_assert_cmpint(checked, >, 800);
}

static void test_damaged_text_never_crashes(void) {
    g_autofree char *text = NULL;
    gsize length;
    g_assert_true(g_file_get_contents("examples/sentences/sequences.mzn", &text, &length, NULL));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    static const char signs[] = "()[]{}|,;:.'\"=<-+*/\\ 019dx";
    for (int i = 0; i < 1000; i++) {
        g_autofree char *damaged = g_strdup(text);
        for (int n = 0; n < 2; n++)
            damaged[g_rand_int_range(random, 0, (int)length)] =
                signs[g_rand_int_range(random, 0, sizeof signs)];
        g_autoptr(GError) error = NULL;
        g_autoptr(Problem) problem = minizinc_read_subset("m.mzn", damaged, NULL, NULL, &error);
        g_assert_true(problem ? !error : g_str_has_prefix(error->message, "m.mzn:"));
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/minizinc/meaning", test_meaning);
    g_test_add_func("/minizinc/errors", test_errors_name_place_and_cause);
    g_test_add_func("/minizinc/no-includes", test_text_includes_nothing_from_the_disk);
    g_test_add_func("/minizinc/deep-nesting", test_deep_nesting_is_refused);
    g_test_add_func("/minizinc/as-people-save-them", test_files_as_people_save_them);
    g_test_add_func("/minizinc/model-keeps-the-problem", test_model_keeps_the_problem);
    g_test_add_func("/minizinc/narrowed-loops", test_loops_skip_only_what_where_turns_down);
    g_test_add_func("/minizinc/names", test_names);
    g_test_add_func("/minizinc/examples-print-then-parse", test_examples_print_then_parse);
    g_test_add_func("/minizinc/random-print-then-parse", test_random_rules_print_then_parse);
    g_test_add_func("/minizinc/damaged-text", test_damaged_text_never_crashes);
    return g_test_run();
}
