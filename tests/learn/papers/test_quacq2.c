#include "learn/papers/quacq2_scope.h"
#include "support/trials.h"
#include <string.h>

static Trial *learn(Problem *target, const char *language) {
    return trial_finished(
        target, (TrialOptions){.learner = {.algorithm = "quacq2", .language = language, .seed = 1},
                               .person.reasons = REASONS_NONE});
}

static void test_the_papers_puzzles(void) {
    g_autoptr(Trial) purdey = learn(problem_from_example("paper/purdey"), "=,!=,<,<=,>,>=");
    assert_right(purdey);
    assert_ending(purdey, ENDING_PROVED_IN_LANGUAGE);
    g_assert_cmpint(purdey->questions, <=, 179.6 * 1.15);
    g_autoptr(Trial) zebra = learn(problem_from_example("paper/zebra"), NULL);
    assert_right(zebra);
    assert_ending(zebra, ENDING_PROVED_IN_LANGUAGE);
    g_assert_cmpint(zebra->questions, <=, 572.1 * 1.15);
    trial_again(zebra);
    g_assert_cmpint(zebra->questions, ==, 0);
}

#define SUCCESSOR "var 1..5: x; var 1..5: y; constraint x = y + 1;"

static void test_two_constraints_on_one_scope(void) {
    g_autoptr(Trial) trial = learn(
        problem_from_text(SUCCESSOR "predicate next_to(var int: a, var int: b) = abs(a - b) = 1;"),
        "=,!=,<,<=,>,>=,next_to");
    assert_ending(trial, ENDING_PROVED_IN_LANGUAGE);
    g_autoptr(GPtrArray) model = trial_model(trial);
    g_assert_cmpuint(model->len, ==, 2);
    g_autofree char *first = minizinc_write_expr(((const Rule *)model->pdata[0])->expr);
    g_autofree char *second = minizinc_write_expr(((const Rule *)model->pdata[1])->expr);
    const char *found[] = {first, second, NULL};
    g_assert_true(g_strv_contains(found, "next_to(x, y)"));
    g_assert_true(g_strv_contains(found, "x > y"));
    assert_right_by_brute_force(trial);
}

static void test_a_rule_outside_the_language(void) {
    g_autoptr(Trial) trial = learn(problem_from_text(SUCCESSOR), NULL);
    assert_ending(trial, ENDING_UNPROVED);
    g_assert_nonnull(strstr(trial->report->detail, "outside the language"));
    assert_right_by_brute_force(trial);
}

static void test_deductions_that_clash(void) {
    g_autoptr(Trial) trial = learn(
        problem_from_text("array[1..3] of var 1..1000: x; constraint sum(x) = 1500;"), "=,!=");
    assert_ending(trial, ENDING_UNPROVED); // every answer is right, so it is no conflict
    g_assert_nonnull(strstr(trial->report->detail, "outside the language"));
}

static void test_nogoods_have_a_limit(void) {
    g_autoptr(Trial) trial = learn(
        problem_from_text("array[1..2] of var 1..200: x; constraint (x[1] + x[2]) mod 2 = 0;"),
        "<");
    assert_ending(trial, ENDING_UNPROVED);
    g_assert_cmpint(trial->report->counters.nogoods, <=, 100);
    g_assert_nonnull(strstr(trial->report->detail, "outside the language"));
}

static void test_a_variable_in_two_places(void) {
    g_autoptr(Trial) trial =
        learn(problem_from_text("array[1..4] of var 1..7: m; predicate other_gap(var int: a, var "
                                "int: b, var int: c, var int: d) = abs(a - b) != abs(c - d);"
                                "constraint forall(i in 1..3)(m[i] < m[i + 1]); constraint "
                                "other_gap(m[1], m[2], m[2], m[3]);"),
              "<,other_gap");
    assert_ending(trial, ENDING_PROVED_IN_LANGUAGE);
    assert_right_by_brute_force(trial);
}

static GPtrArray *only(Problem *problem, const char *text, BiasState state) {
    const Rule *rule = rule_from_text(problem, text);
    BiasConstraint candidate = {.rule = rule, .term = rule->term, .state = state};
    GPtrArray *candidates = g_ptr_array_new();
    g_ptr_array_add(candidates, problem_copy(problem, &candidate, sizeof candidate));
    return candidates;
}

static void test_the_search_on_a_scope(void) {
    g_autoptr(Problem) problem = problem_from_text("array[1..5] of var 1..9: m;");
    g_autoptr(Evidence) evidence = evidence_new(problem);
    g_autoptr(Learning) learning = learning_new(problem, &(LearnOptions){0}, (Oracle){0}, evidence);
    g_autoptr(GPtrArray) bias = only(problem, "forall(i in 1..3)(m[i] < m[i + 1])", BIAS_CERTAIN);
    g_autoptr(GPtrArray) goals = only(problem, "abs(m[1] - m[2]) != abs(m[3] - m[4])", BIAS_OPEN);
    g_autoptr(GPtrArray) same = only(problem, "abs(m[1] - m[3]) != abs(m[2] - m[4])", BIAS_OPEN);
    g_autoptr(GPtrArray) refusals = g_ptr_array_new();
    g_autofree int *e = example_new(problem);
    Subset scope = {(VarId[]){0, 1, 2, 3}, 4};
    Wanted wanted = {bias, goals, refusals};
    g_assert_cmpint(scope_search(learning, scope, &wanted, e), ==, SOLVE_FOUND);
    g_assert_true(e[0] < e[1] && e[1] < e[2] && e[1] - e[0] == e[3] - e[2] && e[4] == HIDDEN);
    g_ptr_array_add(refusals, same);
    g_assert_cmpint(scope_search(learning, scope, &wanted, e), ==, SOLVE_NONE);
}

static void test_needs_partial_examples(void) {
    g_autoptr(Trial) trial = trial_prepared(
        problem_from_text(SUCCESSOR),
        (TrialOptions){.learner = {.algorithm = "quacq2", .questions = QUESTIONS_COMPLETE}});
    g_autoptr(GError) error = NULL;
    g_assert_false(trial_run(trial, &error));
    g_assert_nonnull(strstr(error->message, "--questions examples"));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quacq2/the-papers-puzzles", test_the_papers_puzzles);
    g_test_add_func("/quacq2/two-constraints-on-one-scope", test_two_constraints_on_one_scope);
    g_test_add_func("/quacq2/a-rule-outside-the-language", test_a_rule_outside_the_language);
    g_test_add_func("/quacq2/deductions-that-clash", test_deductions_that_clash);
    g_test_add_func("/quacq2/a-variable-in-two-places", test_a_variable_in_two_places);
    g_test_add_func("/quacq2/needs-partial-examples", test_needs_partial_examples);
    g_test_add_func("/quacq2/nogoods-have-a-limit", test_nogoods_have_a_limit);
    g_test_add_func("/quacq2/the-search-on-a-scope", test_the_search_on_a_scope);
    return g_test_run();
}
