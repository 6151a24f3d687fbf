// Seeded random targets through every learner, judged by brute force.
#include "support/trials.h"

#define TARGETS (g_test_slow() ? 500U : 25U) // slow with -m slow

static const LearnOptions LEARNERS[] = {
    {.algorithm = "auto"},
    {.algorithm = "auto", .questions = QUESTIONS_EXAMPLES},
    {.algorithm = "auto", .questions = QUESTIONS_COMPLETE, .max_positive = 1000},
    {.algorithm = "llmacq", .max_positive = 1000},
    {.algorithm = "acqnogoods"},
    {.algorithm = "acqnogoods", .questions = QUESTIONS_COMPLETE},
    {.algorithm = "quacq2"},
    {.algorithm = "conacq2", .strategy = STRATEGY_OPTIMAL},
    {.algorithm = "conacq2", .strategy = STRATEGY_OPTIMAL, .tolerance = TOLERANCE_APPROXIMATE},
    {.algorithm = "conacq2", .strategy = STRATEGY_OPTIMISTIC},
    {.algorithm = "conacq2", .strategy = STRATEGY_OPTIMISTIC, .tolerance = TOLERANCE_APPROXIMATE},
    {.algorithm = "conacq2", .strategy = STRATEGY_IRREDUNDANT},
    {.algorithm = "conacq2", .strategy = STRATEGY_RANDOM},
};

static void add_constraint(GString *text, GRand *random, int count, int values, bool outside) {
    static const char *const comparisons[] = {"=", "!=", "!=", "<", "<=", ">", ">="};
    int a = g_rand_int_range(random, 1, count + 1);
    int b = (a + g_rand_int_range(random, 0, count - 1)) % count + 1;
    int c = g_rand_int_range(random, 1, count + 1), value = g_rand_int_range(random, 1, values + 1);
    int kind = g_rand_int_range(random, 0, 10);
    if (outside)
        g_string_append_printf(text, "constraint (x[%d] + 2 * x[%d]) mod 3 != x[%d] - 1;\n", a, b,
                               c);
    else if (kind < 7)
        g_string_append_printf(text, "constraint x[%d] %s x[%d];\n", a, comparisons[kind], b);
    else if (kind == 7)
        g_string_append_printf(text, "constraint x[%d] %s %d;\n", a, c == 1 ? "=" : "!=", value);
    else if (kind == 8)
        g_string_append_printf(text, "constraint near(x[%d], x[%d]);\n", a, b);
    else
        g_string_append_printf(text, "constraint covers(x[%d], x[%d], x[%d]);\n", a, b, c);
}

// It has a solution. With `outside`, one of its rules is not in the language.
static Problem *random_target(guint32 seed, bool outside) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (;;) {
        int count = g_rand_int_range(random, 3, 5), values = g_rand_int_range(random, 2, 5);
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text,
                        "array[1..%d] of var 1..%d: x;\n"
                        "predicate near(var int: a, var int: b) = abs(a - b) <= 1;\n"
                        "predicate covers(var int: a, var int: b, var int: c) = a + b <= c + 1;\n",
                        count, values);
        for (int i = g_rand_int_range(random, outside, 5); i > 0; i--)
            add_constraint(text, random, count, values, outside && i == 1);
        g_autoptr(Problem) target = problem_from_text(text->str);
        if (count_by_brute_force(target, target->rules) > 0)
            return g_steal_pointer(&target);
    }
}

// A reason that may not be confirmed would bar a proof, so that user gives none.
static Trial *prepare(guint32 seed, const LearnOptions *learner, bool outside) {
    bool explains = seed % 3 && learner->questions == QUESTIONS_ALL;
    TrialOptions options = {.learner = *learner};
    options.learner.seed = seed;
    options.person = (PersonOptions){
        .reasons = explains ? REASONS_TYPED : REASONS_NONE, .whole_scope = seed % 2, .seed = seed};
    Trial *trial = trial_prepared(random_target(seed, outside), options);
    g_test_message("%s, seed %u:\n%s", learner->algorithm, seed, trial->target->problem->source);
    return trial;
}

static bool is_proved(const Trial *trial) {
    Ending ending = trial->report->ending;
    return ending == ENDING_PROVED || ending == ENDING_PROVED_IN_LANGUAGE;
}

static void assert_proved_right(const Trial *trial) {
    assert_right_by_brute_force(trial);
    if (!is_proved(trial))
        assert_ending(trial, ENDING_PROVED);
}

static void assert_agrees_with_answers(const Trial *trial) {
    for (int i = 0; i < evidence_count(trial->evidence); i++) {
        const Answer *answer = evidence_answer(trial->evidence, i);
        if (answer->complete && answer->verdict != VERDICT_SKIP)
            g_assert_cmpint(!learning_rejecting_rule(trial->learning, answer->example), ==,
                            answer->verdict == VERDICT_YES);
    }
}

static void test_learns(const void *learner) {
    for (guint32 seed = 1; seed <= TARGETS; seed++) {
        g_autoptr(Trial) trial = prepare(seed, learner, false);
        trial_again(trial);
        assert_proved_right(trial);
        trial_again(trial);
        assert_proved_right(trial);
        // With fewer suspects than before, FindScope now and then takes another path.
        const char *algorithm = trial->options.learner.algorithm;
        if (!g_str_equal(algorithm, "auto"))
            g_assert_cmpint(trial->questions, <=, g_str_equal(algorithm, "quacq2") ? 3 : 0);
    }
}

static void test_goes_on_from_another_learner(const void *learner) {
    for (guint32 seed = 101; seed <= 100 + TARGETS; seed++) {
        g_autoptr(Trial) trial = prepare(seed, learner, false);
        trial->options.learner = LEARNERS[seed % G_N_ELEMENTS(LEARNERS)];
        trial->options.question_limit = 1 + (int)seed % 12;
        trial_again(trial);
        g_assert_cmpint(trial_match(trial), !=, MATCH_TOO_STRICT);
        trial->options = (TrialOptions){.learner = *(const LearnOptions *)learner};
        trial_again(trial);
        assert_proved_right(trial);
    }
}

static void test_claims_no_false_proof_after_skips(const void *learner) {
    for (guint32 seed = 201; seed <= 200 + TARGETS; seed++) {
        g_autoptr(Trial) trial = prepare(seed, learner, false);
        trial->options.person.skip_every = 1 + (int)seed % 5;
        person_free(trial->person);
        trial->person = person_new(trial->target, &trial->options.person);
        trial_again(trial);
        if (!g_str_equal(trial->options.learner.algorithm, "auto"))
            g_assert_cmpint(trial_match(trial), !=, MATCH_TOO_STRICT);
        if (is_proved(trial))
            assert_right_by_brute_force(trial);
        else
            assert_ending(trial, ENDING_UNPROVED);
    }
}

static void test_keeps_to_the_answers_outside_the_language(const void *learner) {
    for (guint32 seed = 301; seed <= 300 + TARGETS; seed++) {
        g_autoptr(Trial) trial = prepare(seed, learner, true);
        trial_again(trial);
        if (trial->report->ending == ENDING_PROVED)
            assert_right_by_brute_force(trial);
        if (trial->report->ending != ENDING_CONFLICT)
            assert_agrees_with_answers(trial);
    }
}

static void test_conacq1_learns_from_every_example(void) {
    for (guint32 seed = 1; seed <= TARGETS; seed++) {
        g_autoptr(Trial) trial = prepare(seed, &(LearnOptions){.algorithm = "conacq1"}, false);
        g_autofree int *example = example_new(trial->problem);
        while (example_advance(trial->problem, example)) {
            bool right = rules_accept(trial->target->problem->rules, example);
            evidence_add(trial->evidence,
                         (Answer){.verdict = right ? VERDICT_YES : VERDICT_NO, .example = example});
        }
        trial_again(trial);
        assert_right_by_brute_force(trial);
        assert_ending(trial, ENDING_PROVED_IN_LANGUAGE);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    static const struct {
        const char *name;
        GTestDataFunc run;
    } properties[] = {
        {"learns", test_learns},
        {"another-learner", test_goes_on_from_another_learner},
        {"skips", test_claims_no_false_proof_after_skips},
        {"outside", test_keeps_to_the_answers_outside_the_language},
    };
    for (size_t p = 0; p < G_N_ELEMENTS(properties); p++)
        for (size_t i = 0; i < G_N_ELEMENTS(LEARNERS); i++) {
            g_autofree char *path = g_strdup_printf("/learners/%s/%zu-%s", properties[p].name, i,
                                                    LEARNERS[i].algorithm);
            g_test_add_data_func(path, &LEARNERS[i], properties[p].run);
        }
    g_test_add_func("/learners/learns/conacq1", test_conacq1_learns_from_every_example);
    return g_test_run();
}
