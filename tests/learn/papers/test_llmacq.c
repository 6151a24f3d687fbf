#include "support/trials.h"

static TrialOptions options(bool whole_scope, int max_positive) {
    return (TrialOptions){
        .learner = {.algorithm = "llmacq", .seed = 1, .max_positive = max_positive},
        .person = {.reasons = REASONS_TYPED, .whole_scope = whole_scope, .seed = 1}};
}

static void test_beats_table_1_with_a_perfect_reader(void) {
    static const struct {
        const char *name;
        int max_positive;
        double published;
        Ending ending;
    } rows[] = {
        {"paper/purdey", 0, 62.8, ENDING_PROVED},      {"paper/zebra", 0, 57.0, ENDING_PROVED},
        {"paper/sudoku", 0, 101.4, ENDING_UNPROVED},   {"paper/kakuro1", 0, 86.3, ENDING_PROVED},
        {"paper/kakuro93", 100, 166.7, ENDING_PROVED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        for (int whole_scope = 0; whole_scope < 2; whole_scope++) {
            g_autoptr(Trial) trial = trial_finished(problem_from_example(rows[i].name),
                                                    options(whole_scope, rows[i].max_positive));
            assert_right(trial);
            assert_ending(trial, rows[i].ending);
            g_assert_cmpint(trial->questions, <, rows[i].published);
            g_assert_cmpint(trial->report->counters.rules_narrowing, ==, 0);
        }
}

// The user refuses (1, 1, 2) with these words, and gives true reasons from then on.
static Trial *after_reason(const char *words) {
    Trial *trial = trial_prepared(
        problem_from_text(
            "array[1..3] of var 1..3: x; constraint x[1] != x[2]; constraint x[3] > 1;"),
        options(false, 100));
    g_autofree int *example = example_from_text(trial->problem, "1 1 2");
    evidence_add(trial->evidence,
                 (Answer){.verdict = VERDICT_NO, .example = example, .words = words});
    trial_again(trial);
    assert_ending(trial, ENDING_PROVED);
    assert_right_by_brute_force(trial);
    return trial;
}

static void test_a_refused_reading_leads_to_one_constraint(void) {
    g_autoptr(Trial) trial = after_reason("x[1] < x[2]");
    const Counters *counters = &trial->report->counters;
    g_assert_cmpint(counters->rules_refused, ==, 1);
    g_assert_cmpint(counters->rules_narrowing, ==, 1);
    g_assert_cmpint(counters->rules, ==, 3);
    g_assert_cmpint(counters->nogoods, ==, 0);
}

// The paper's loop would confirm it, and show the same example again.
static void test_a_true_rule_that_misses_the_example_is_not_offered(void) {
    g_autoptr(Trial) trial = after_reason("x[3] > 1");
    g_assert_nonnull(evidence_answer(trial->evidence, 1)->example);
    g_assert_cmpint(trial->report->counters.rules, ==, 2);
}

static void test_an_unreadable_reason_leads_to_narrowing(void) {
    g_autoptr(Trial) trial = after_reason("that looks silly");
    g_assert_cmpint(trial->report->counters.rules_refused, ==, 0);
    g_assert_cmpint(trial->report->counters.rules_narrowing, ==, 1);
}

static void test_stops_after_max_pos(void) {
    g_autoptr(Trial) trial =
        trial_prepared(problem_from_text("array[1..9] of var 1..9: x;"), options(false, 0));
    for (int i = 0; i < 12; i++) // solutions that the user brings along test no model
        trial_give_solution(trial);
    trial_again(trial);
    assert_ending(trial, ENDING_UNPROVED);
    g_assert_cmpint(trial->questions, ==, 10);
}

static void test_an_ended_conversation_stays_ended(void) {
    g_autoptr(Trial) trial =
        trial_finished(problem_from_example("paper/sudoku"), options(false, 0));
    trial_again(trial);
    g_assert_cmpint(trial->questions, ==, 0);
    assert_right(trial);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/llmacq/beats-table-1-with-a-perfect-reader",
                    test_beats_table_1_with_a_perfect_reader);
    g_test_add_func("/llmacq/a-refused-reading-leads-to-one-constraint",
                    test_a_refused_reading_leads_to_one_constraint);
    g_test_add_func("/llmacq/a-true-rule-that-misses-the-example-is-not-offered",
                    test_a_true_rule_that_misses_the_example_is_not_offered);
    g_test_add_func("/llmacq/an-unreadable-reason-leads-to-narrowing",
                    test_an_unreadable_reason_leads_to_narrowing);
    g_test_add_func("/llmacq/stops-after-max-pos", test_stops_after_max_pos);
    g_test_add_func("/llmacq/an-ended-conversation-stays-ended",
                    test_an_ended_conversation_stays_ended);
    return g_test_run();
}
