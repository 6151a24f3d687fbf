// Problems too large for brute force: many variables, wide domains, wide predicates.
#include "support/trials.h"

static Trial *learn(Problem *target, QuestionLevel questions, ReasonStyle reasons) {
    Trial *trial = trial_finished(
        target, (TrialOptions){.learner = {.algorithm = "auto", .questions = questions, .seed = 1},
                               .person.reasons = reasons});
    assert_right(trial);
    assert_ending(trial, ENDING_PROVED_IN_LANGUAGE);
    return trial;
}

static Trial *learn_from_complete(Problem *target, const char *language) {
    Trial *trial =
        trial_prepared(target, (TrialOptions){.learner = {.algorithm = "auto",
                                                          .questions = QUESTIONS_COMPLETE,
                                                          .language = language,
                                                          .seed = 1},
                                              .person.reasons = REASONS_NONE});
    g_assert_true(trial_give_solution(trial));
    trial_again(trial);
    assert_right(trial);
    return trial;
}

// 450 variables have more candidates than the pool holds, and the rule is on the last of them.
static void test_more_candidates_than_the_pool_holds(void) {
    g_autoptr(Trial) trial =
        learn(problem_from_text("array[1..450] of var 1..3: x; constraint x[449] <= x[450];"),
              QUESTIONS_EXAMPLES, REASONS_NONE);
    g_assert_cmpint(trial->questions, <, 150);
}

static void test_a_million_values(void) {
    g_autoptr(Trial) trial =
        learn(problem_from_text(
                  "array[1..5] of var 1..1000000: t;"
                  "predicate gap(var int: a, var int: b) = abs(a - b) != 1;"
                  "constraint t[1] < t[2] /\\ t[3] = t[4] /\\ t[2] != t[5] /\\ gap(t[1], t[5]);"),
              QUESTIONS_EXAMPLES, REASONS_NONE);
    g_assert_cmpint(trial->questions, <, 80);
}

static void test_a_predicate_on_four_variables(void) {
    g_autoptr(Trial) trial =
        learn(problem_from_text(
                  "array[1..4] of var 1..12: m;"
                  "predicate other(var int: a, var int: b, var int: c, var int: d) = abs(a - b) != "
                  "abs(c - d);"
                  "constraint forall(i in 1..3)(m[i] < m[i + 1]);"
                  "constraint other(m[1], m[2], m[3], m[4]) /\\ other(m[1], m[2], m[2], m[3]);"),
              QUESTIONS_EXAMPLES, REASONS_NONE);
    g_assert_cmpint(trial->questions, <, 90);
}

static void test_a_roster_takes_little_more_than_its_constraints(void) {
    g_autoptr(Trial) trial =
        learn(problem_from_example("peer/nurses"), QUESTIONS_EXAMPLES, REASONS_NONE);
    g_assert_cmpint(trial->questions, <, 2 * 91);
    const Counters *counters = &trial->report->counters;
    g_assert_cmpint(counters->variables_shown, <, 8 * counters->examples);
}

// Hardly any change to one cell is accepted, but nurses and places in a shift can be swapped.
static void test_a_roster_from_complete_examples(void) {
    g_autoptr(Trial) trial = learn_from_complete(problem_from_example("peer/nurses"), NULL);
    assert_ending(trial, ENDING_PROVED_IN_LANGUAGE);
    g_assert_cmpint(trial->questions, <, 350);
}

// No complete grid breaks just one disequality, so the most specific model comes without a proof.
static void test_complete_sudoku_ends_unproved(void) {
    g_autoptr(Trial) trial = learn_from_complete(problem_from_example("paper/sudoku4"), "!=");
    assert_ending(trial, ENDING_UNPROVED);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/probe/shapes/window", test_more_candidates_than_the_pool_holds);
    g_test_add_func("/probe/shapes/million-values", test_a_million_values);
    g_test_add_func("/probe/shapes/wide-predicate", test_a_predicate_on_four_variables);
    g_test_add_func("/probe/shapes/roster", test_a_roster_takes_little_more_than_its_constraints);
    g_test_add_func("/probe/shapes/complete-roster", test_a_roster_from_complete_examples);
    g_test_add_func("/probe/shapes/complete-sudoku", test_complete_sudoku_ends_unproved);
    return g_test_run();
}
