#include "support/trials.h"

static const TrialOptions OPTIONS = {.learner = {.algorithm = "acqnogoods", .seed = 1},
                                     .person.reasons = REASONS_NONE};

static void test_proves_the_small_problems(void) {
    const char *names[] = {"paper/sudoku4", "paper/purdey", "everyday/wedding"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Trial) trial = trial_finished(problem_from_example(names[i]), OPTIONS);
        assert_ending(trial, ENDING_PROVED);
        assert_right(trial);
    }
}

static void test_one_nogood_is_minimal_and_logarithmic(void) {
    g_autoptr(Trial) trial = trial_prepared(
        problem_from_text("array[1..16] of var 1..2: x; constraint x[3] + x[14] > 2;"), OPTIONS);
    trial->options.learner.max_positive = 1;
    trial_record(trial, "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", VERDICT_NO);
    trial_again(trial);
    g_assert_cmpint(trial->report->counters.nogoods, ==, 1);
    g_assert_cmpint(g_array_index(trial->report->model, LearnedRule, 0).rule->term->scope_size, ==,
                    2);
    g_assert_cmpint(trial->questions, <=, 2 * 2 * 4 + 1);
    assert_right(trial);
}

static void test_a_skipped_solution_bars_the_proof(void) {
    g_autoptr(Trial) trial = trial_prepared(problem_from_text("var 1..3: x;"), OPTIONS);
    trial_record(trial, "2", VERDICT_SKIP);
    trial_again(trial);
    assert_ending(trial, ENDING_UNPROVED);
    g_assert_cmpint(trial->questions, ==, 2);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/acqnogoods/proves-the-small-problems", test_proves_the_small_problems);
    g_test_add_func("/acqnogoods/one-nogood-is-minimal-and-logarithmic",
                    test_one_nogood_is_minimal_and_logarithmic);
    g_test_add_func("/acqnogoods/a-skipped-solution-bars-the-proof",
                    test_a_skipped_solution_bars_the_proof);
    return g_test_run();
}
