#include "simulate/person.h"
#include "simulate/stock.h"
#include "support/problems.h"
#include <string.h>

#define ROW "array[1..3] of var 1..3: x;\n%: No repeats.\nconstraint alldifferent(x);\n"

static Verdict judge(const char *text, PersonOptions options, const char *example, char **reason) {
    g_autoptr(Target) target = target_new(problem_from_text(text));
    g_autoptr(Person) person = person_new(target, &options);
    g_autofree int *values = example_from_text(target->problem, example);
    return person_judge_example(person, values, reason);
}

static void test_a_learner_sees_only_the_declarations(void) {
    g_autoptr(Target) target =
        target_new(problem_from_text("var 1..3: 'constraint;'; % a constraint;\n%: One.\n%: "
                                     "Two.\nconstraint 'constraint;' > 1;\n"
                                     "var 1..3: constraints; constraint /* ; */ constraints < 3;"));
    g_autoptr(Problem) seen = problem_from_text(target->declarations);
    g_assert_cmpint(seen->variable_count, ==, 2);
    g_assert_cmpuint(seen->rules->len, ==, 0);
    g_assert_null(strstr(target->declarations, "One."));
    g_assert_cmpuint(((GPtrArray *)target->sentences->pdata[0])->len, ==, 2);
    g_assert_cmpuint(((GPtrArray *)target->sentences->pdata[1])->len, ==, 0);
}

static void test_what_a_person_sees(void) {
    g_autofree char *reason = NULL;
    g_assert_cmpint(judge(ROW, (PersonOptions){.whole_scope = true}, "1 1 _", &reason), ==,
                    VERDICT_YES);
    g_assert_cmpint(judge(ROW, (PersonOptions){.reasons = REASONS_NONE}, "1 1 _", &reason), ==,
                    VERDICT_NO);
    g_assert_null(reason);
    g_assert_cmpint(judge(ROW, (PersonOptions){0}, "1 1 _", &reason), ==, VERDICT_NO);
    g_assert_cmpstr(reason, ==, "No repeats.");
}

static void test_slips(void) {
    char *reason;
    g_assert_cmpint(judge(ROW, (PersonOptions){.wrong_at = 1}, "1 1 2", &reason), ==, VERDICT_YES);
    g_assert_cmpint(judge(ROW, (PersonOptions){.skip_every = 1}, "1 1 2", &reason), ==,
                    VERDICT_SKIP);
}

static void test_rules_and_models(void) {
    g_autoptr(Target) target = target_new(problem_from_text(ROW));
    g_autoptr(Person) person = person_new(target, &(PersonOptions){0});
    g_assert_cmpint(person_judge_rule(person, "sum(x) = 6"), ==, VERDICT_YES);
    g_assert_cmpint(person_judge_rule(person, "x[1] < x[2]"), ==, VERDICT_NO);
    g_assert_cmpint(person_judge_rule(person, "y > 1"), ==, VERDICT_SKIP);
    g_autoptr(Problem) model = problem_from_text(target->declarations);
    const char *rules[] = {"x[1] != x[2]", "sum(x) = 6", "x[1] = 1"};
    const Match matches[] = {MATCH_TOO_LOOSE, MATCH_RIGHT, MATCH_TOO_STRICT};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_ptr_array_add(model->rules, (void *)rule_from_text(model, rules[i]));
        g_assert_cmpint(person_judge_model(person, model->rules), ==, matches[i]);
    }
}

static void test_stock_relations(void) {
    const char *stock[] = {"a = b",
                           "a != b",
                           "b < a",
                           "a <= b",
                           "a = 2",
                           "a != 2",
                           "abs(a - b) = 1",
                           "abs(a - b) != 1",
                           "a + b + c = 7",
                           "a + b != 7",
                           "alldifferent([a, b, c])"};
    g_autoptr(Problem) problem = problem_from_text("var 1..5: a; var 1..5: b; var 1..5: c;");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < G_N_ELEMENTS(stock); i++) {
        const Term *term = rule_from_text(problem, stock[i])->term;
        g_autofree char *typed = stock_in_minizinc(problem, term);
        g_assert_true(rule_from_text(problem, typed)->term == term);
        for (int draw = 0; draw < 100; draw++) {
            g_autofree char *words = stock_in_words(problem, term, random);
            g_assert_null(strchr(words, '{'));
        }
    }
    g_assert_null(stock_in_words(problem, rule_from_text(problem, "a * b = c")->term, random));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/person/a-learner-sees-only-the-declarations",
                    test_a_learner_sees_only_the_declarations);
    g_test_add_func("/person/what-a-person-sees", test_what_a_person_sees);
    g_test_add_func("/person/slips", test_slips);
    g_test_add_func("/person/rules-and-models", test_rules_and_models);
    g_test_add_func("/person/stock-relations", test_stock_relations);
    return g_test_run();
}
