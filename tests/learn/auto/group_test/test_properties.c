// Seeded random targets through the default learner, with examples alone, judged by brute force.
#include "support/trials.h"

static const char *const comparisons[] = {"=", "!=", "<", "<=", ">", ">="};

static const char predicates[] =
    "predicate near(var int: a, var int: b) = abs(a - b) = 1;\n"
    "predicate apart(var int: a, var int: b) = abs(a - b) != 1;\n"
    "predicate not_sum(var int: a, var int: b, var int: c) = a + b != c;\n"
    "predicate spaced(var int: a, var int: b, var int: c) = a + 1 < b /\\ b != c;\n";

typedef enum {
    KIND_COMPARISON,
    KIND_VALUE,
    KIND_NEAR,
    KIND_APART,
    KIND_NOT_SUM,
    KIND_SPACED,
    KIND_COUNT,
} Kind;

static char *random_constraint(GRand *random, int count, int values, int kinds) {
    int a = g_rand_int_range(random, 1, count + 1), b = a, c = a;
    while (b == a)
        b = g_rand_int_range(random, 1, count + 1);
    while (c == a || c == b)
        c = g_rand_int_range(random, 1, count + 1);
    switch (g_rand_boolean(random) ? KIND_COMPARISON : g_rand_int_range(random, 0, kinds)) {
    case KIND_COMPARISON:
        return g_strdup_printf("x[%d] %s x[%d]", a, comparisons[g_rand_int_range(random, 0, 6)], b);
    case KIND_VALUE:
        return g_strdup_printf("x[%d] %s %d", a, comparisons[g_rand_int_range(random, 0, 2)],
                               g_rand_int_range(random, 1, values + 1));
    case KIND_NEAR:
        return g_strdup_printf("near(x[%d], x[%d])", a, b);
    case KIND_APART:
        return g_strdup_printf("apart(x[%d], x[%d])", a, b);
    case KIND_NOT_SUM:
        return g_strdup_printf("not_sum(x[%d], x[%d], x[%d])", a, g_rand_boolean(random) ? a : b,
                               c);
    default:
        return g_strdup_printf("spaced(x[%d], x[%d], x[%d])", a, b, c);
    }
}

// It has a solution, and its constraints are of the first `kinds` kinds.
static Problem *random_target(guint32 seed, int kinds) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int count = g_rand_int_range(random, 3, 6), values = g_rand_int_range(random, 3, 5);
    while (true) {
        g_autoptr(GString) text = g_string_new(kinds > KIND_NEAR ? predicates : "");
        g_string_append_printf(text, "array[1..%d] of var 1..%d: x;\n", count, values);
        for (int left = g_rand_int_range(random, 0, 7); left > 0; left--) {
            g_autofree char *constraint = random_constraint(random, count, values, kinds);
            g_string_append_printf(text, "constraint %s;\n", constraint);
        }
        Problem *target = problem_from_text(text->str);
        if (count_by_brute_force(target, target->rules) > 0) {
            g_test_message("seed %u: %s", seed, text->str);
            return target;
        }
        problem_free(target);
    }
}

static TrialOptions silent(guint32 seed, QuestionLevel questions) {
    return (TrialOptions){.learner = {.algorithm = "auto", .questions = questions, .seed = seed},
                          .person = {.reasons = REASONS_NONE, .seed = seed}};
}

static void assert_proved_right(Trial *trial) {
    assert_right_by_brute_force(trial);
    if (trial->report->ending != ENDING_PROVED)
        assert_ending(trial, ENDING_PROVED_IN_LANGUAGE);
}

// More with `-m thorough`.
static guint32 seeds(guint32 quick) {
    return g_test_thorough() ? 30 * quick : quick;
}

static void test_comparisons_and_values(void) {
    for (guint32 seed = 1; seed <= seeds(80); seed++) {
        g_autoptr(Trial) trial =
            trial_finished(random_target(seed, KIND_NEAR), silent(seed, QUESTIONS_EXAMPLES));
        assert_proved_right(trial);
    }
}

static void test_predicates(void) {
    for (guint32 seed = 1; seed <= seeds(40); seed++) {
        TrialOptions options = silent(seed, QUESTIONS_EXAMPLES);
        options.person.whole_scope = seed % 2;
        g_autoptr(Trial) trial = trial_finished(random_target(seed, KIND_COUNT), options);
        assert_proved_right(trial);
    }
}

static void test_complete_examples(void) {
    for (guint32 seed = 1; seed <= seeds(40); seed++) {
        TrialOptions options = silent(seed, QUESTIONS_COMPLETE);
        options.learner.language = "<=,>=,!=";
        g_autoptr(Trial) trial = trial_new(random_target(seed, KIND_VALUE), &options, NULL);
        if (seed % 4)
            g_assert_true(trial_give_solution(trial));
        trial_again(trial);
        assert_proved_right(trial);
    }
}

static void test_skipped_examples(void) {
    for (guint32 seed = 1; seed <= seeds(40); seed++) {
        TrialOptions options = silent(seed, QUESTIONS_EXAMPLES);
        options.person.skip_every = 3 + (int)seed % 4;
        g_autoptr(Trial) trial = trial_finished(random_target(seed, KIND_NEAR), options);
        if (trial->report->ending != ENDING_UNPROVED)
            assert_proved_right(trial);
    }
}

static void test_fresh_start_at_any_point(void) {
    for (guint32 seed = 1; seed <= seeds(30); seed++) {
        TrialOptions options = silent(seed, QUESTIONS_EXAMPLES);
        options.question_limit = 1 + (int)seed % 7;
        g_autoptr(Trial) trial = trial_finished(random_target(seed, KIND_NOT_SUM), options);
        while (trial->report->ending == ENDING_STOPPED)
            trial_again(trial);
        assert_proved_right(trial);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/probe/properties/comparisons-and-values", test_comparisons_and_values);
    g_test_add_func("/probe/properties/predicates", test_predicates);
    g_test_add_func("/probe/properties/complete-examples", test_complete_examples);
    g_test_add_func("/probe/properties/skipped-examples", test_skipped_examples);
    g_test_add_func("/probe/properties/fresh-start", test_fresh_start_at_any_point);
    return g_test_run();
}
