// Rules that are outside the language, or that the user sees only with all their variables shown.
#include "support/trials.h"

static Trial *learn_silently(const char *text, guint32 seed, QuestionLevel questions,
                             bool whole_scope) {
    g_test_message("seed %u: %s", seed, text);
    return trial_finished(
        problem_from_text(text),
        (TrialOptions){
            .learner = {.algorithm = "auto", .questions = questions, .seed = seed},
            .person = {.reasons = REASONS_NONE, .whole_scope = whole_scope, .seed = seed}});
}

// A few answers can look just like a rule of the language. Once one does not, the model is exact.
static bool is_exact_once_noticed(Trial *trial) {
    g_autoptr(GPtrArray) model = trial_model(trial);
    for (int i = 0; i < evidence_count(trial->evidence); i++) {
        const Answer *answer = evidence_answer(trial->evidence, i);
        if (answer->complete)
            g_assert_cmpint(rules_accept(model, answer->example), ==,
                            answer->verdict == VERDICT_YES);
    }
    if (trial->report->counters.nogoods > 0)
        assert_right_by_brute_force(trial);
    return trial->report->counters.nogoods > 0;
}

static void test_small_rules_are_learned_exactly(void) {
    static const char *const targets[] = {
        "var 1..5: x; var 1..5: y; constraint x = y + 1;",
        "var 1..4: x; var 1..4: y; var 1..4: z; constraint x + y + z = 7;",
        "array[1..4] of var 1..4: x; constraint x[1] + x[3] = 5; constraint x[2] < x[4];",
        "array[1..4] of var 1..3: x; constraint count(x, 2) = 1;",
        "array[1..3] of var bool: b; constraint b[1] xor b[2] xor b[3];",
    };
    int runs = g_test_thorough() ? 100 : 10;
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
        int noticed = 0;
        for (int seed = 1; seed <= runs; seed++) {
            g_autoptr(Trial) trial = learn_silently(targets[i], seed, QUESTIONS_EXAMPLES, seed % 2);
            noticed += is_exact_once_noticed(trial);
        }
        g_assert_cmpint(2 * noticed, >, runs);
    }
}

static void test_complete_examples_keep_nogoods(void) {
    int noticed = 0;
    for (guint32 seed = 1; seed <= 10; seed++) {
        g_autoptr(Trial) trial = learn_silently(
            "array[1..3] of var 1..4: x; constraint sum(x) = 7;", seed, QUESTIONS_COMPLETE, false);
        noticed += is_exact_once_noticed(trial);
    }
    g_assert_cmpint(noticed, >, 0);
}

// No part refutes anything here for good: two equal cells pass until their row is full.
static void test_alldifferent_seen_only_whole(void) {
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 30 : 3); seed++) {
        g_autoptr(Trial) trial = learn_silently(
            "include \"alldifferent.mzn\"; array[1..3, 1..5] of var 1..6: x;"
            "constraint forall(r in 1..3)(alldifferent(x[r, ..])); constraint x[1, 1] < x[2, 1];",
            seed, QUESTIONS_EXAMPLES, true);
        assert_right(trial);
        assert_ending(trial, ENDING_PROVED_IN_LANGUAGE);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/probe/outside/small-rules", test_small_rules_are_learned_exactly);
    g_test_add_func("/probe/outside/complete-examples", test_complete_examples_keep_nogoods);
    g_test_add_func("/probe/outside/whole-scope", test_alldifferent_seen_only_whole);
    return g_test_run();
}
