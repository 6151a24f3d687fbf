// Conversations in which the reader offers what the test tells it to.
#include "learn/learning.h"
#include "support/problems.h"

typedef struct {
    const char *target;      // its one rule, on the variables below
    const char *readings[3]; // of every reason
    bool is_program;
    bool skips_rules;
    // Set by converse:
    Problem *problem;
    Evidence *evidence;
    Learning *learning;
    int stable_from; // the first question at which the user may stop
    int last_estimate;
} Talk;

static void talk_clear(Talk *talk) {
    learning_free(talk->learning);
    evidence_free(talk->evidence);
    problem_free(talk->problem);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Talk, talk_clear)

// Whether every solution of `premise` keeps `conclusion`.
static bool implies(const Problem *problem, const Rule *premise, const Rule *conclusion) {
    g_autofree int *example = example_new(problem);
    while (example_advance(problem, example))
        if (!rule_rejects(premise, example) && rule_rejects(conclusion, example))
            return false;
    return true;
}

static Reply ask(void *data, const Question *question) {
    Talk *talk = data;
    const Rule *target = rule_from_text(talk->problem, talk->target);
    int id = evidence_count(talk->evidence) + 1;
    if (talk->learning->report->progress.stable && !talk->stable_from)
        talk->stable_from = id;
    talk->last_estimate = talk->learning->report->progress.questions_left;
    if (question->rule && talk->skips_rules)
        return (Reply){VERDICT_SKIP, NULL, id};
    if (question->rule)
        return (Reply){implies(talk->problem, target, question->rule) ? VERDICT_YES : VERDICT_NO,
                       NULL, id};
    if (rule_rejects(target, question->example))
        return (Reply){VERDICT_NO, g_strdup("the reason"), id};
    return (Reply){VERDICT_YES, NULL, id};
}

static Readings *read_words(void *data, G_GNUC_UNUSED const char *words,
                            G_GNUC_UNUSED const int *shown) {
    Talk *talk = data;
    Readings *readings = readings_new();
    for (size_t i = 0; i < G_N_ELEMENTS(talk->readings) && talk->readings[i]; i++)
        g_ptr_array_add(readings->rules, (void *)rule_from_text(talk->problem, talk->readings[i]));
    return readings;
}

static bool fits(G_GNUC_UNUSED void *data, G_GNUC_UNUSED const Rule *rule) {
    return true;
}

// Runs to the end, and asserts that the model has exactly the target's solutions.
static void converse(Talk *talk) {
    talk->problem = problem_from_text("var 1..5: a; var 1..5: b; var 1..5: c; var 1..5: d;");
    talk->evidence = evidence_new(talk->problem);
    LearnOptions options = {.seed = 1,
                            .max_positive = 40,
                            .questions = talk->is_program ? QUESTIONS_COMPLETE : QUESTIONS_ALL,
                            .user_is_program = talk->is_program};
    Oracle oracle = {.ask = ask, .read = read_words, .fits = fits, .data = talk};
    talk->learning = learning_new(talk->problem, &options, oracle, talk->evidence);
    g_assert_true(learners_run(talk->learning, NULL));
    const Rule *target = rule_from_text(talk->problem, talk->target);
    g_autofree int *example = example_new(talk->problem);
    while (example_advance(talk->problem, example))
        g_assert_cmpint(learning_rejecting_rule(talk->learning, example) != NULL, ==,
                        rule_rejects(target, example));
}

static Basis only_basis(const Talk *talk) {
    g_assert_cmpuint(talk->learning->report->model->len, ==, 1);
    return g_array_index(talk->learning->report->model, LearnedRule, 0).basis;
}

static void test_offers_the_second_reading_before_narrowing(void) {
    g_auto(Talk)
        talk = {.target = "a + b + c <= 4", .readings = {"a + b + c <= 3", "a + b + c <= 4"}};
    converse(&talk);
    int refused_at = 0;
    while (evidence_answer(talk.evidence, refused_at)->verdict == VERDICT_YES)
        refused_at++;
    const Answer *first = evidence_answer(talk.evidence, refused_at + 1);
    const Answer *second = evidence_answer(talk.evidence, refused_at + 2);
    g_assert_true(first->rule && first->verdict == VERDICT_NO);
    g_assert_true(second->rule && second->verdict == VERDICT_YES);
    g_assert_cmpint(only_basis(&talk), ==, BASIS_CONFIRMED);
}

static void test_goes_on_after_a_true_rule_that_is_beside_the_point(void) {
    g_auto(Talk) talk = {.target = "a < b /\\ c != d", .readings = {"c != d"}};
    converse(&talk);
    g_assert_cmpint(talk.learning->report->ending, ==, ENDING_PROVED_IN_LANGUAGE);
}

static void test_recovers_from_a_misreading(void) {
    g_auto(Talk) talk = {.target = "a + b + c <= 9", .readings = {"a + b + c <= 4"}};
    converse(&talk);
    g_assert_cmpint(only_basis(&talk), ==, BASIS_CONFIRMED);
    g_assert_cmpint(evidence_count(talk.evidence), <=, 80);
}

static void test_tests_readings_for_a_program(void) {
    g_auto(Talk) talk = {.target = "a + b + c <= 12",
                         .readings = {"a + b + c <= 11", "a + b + c <= 12"},
                         .is_program = true};
    converse(&talk);
    g_assert_cmpint(only_basis(&talk), ==, BASIS_TESTED);
    g_assert_cmpint(talk.learning->report->ending, ==, ENDING_UNPROVED);
    g_assert_cmpint(talk.learning->report->counters.rules, ==, 0);
}

static void test_proves_a_skipped_reading_by_examples(void) {
    g_auto(Talk) talk = {.target = "a < b", .readings = {"a < b"}, .skips_rules = true};
    converse(&talk);
    g_assert_cmpint(only_basis(&talk), ==, BASIS_DEDUCED);
    g_assert_cmpint(talk.learning->report->ending, ==, ENDING_PROVED_IN_LANGUAGE);
}

static void test_reports_progress(void) {
    g_auto(Talk) talk = {.target = "a + b <= 4", .readings = {"a + b <= 4"}};
    converse(&talk);
    int confirmed_at = 1;
    while (!evidence_answer(talk.evidence, confirmed_at - 1)->rule)
        confirmed_at++;
    g_assert_cmpint(talk.stable_from, ==, confirmed_at + 11);
    g_assert_cmpint(talk.last_estimate, >=, 1);
    g_assert_cmpint(talk.learning->report->progress.questions_left, ==, 0);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/listener/second-reading", test_offers_the_second_reading_before_narrowing);
    g_test_add_func("/listener/beside-the-point",
                    test_goes_on_after_a_true_rule_that_is_beside_the_point);
    g_test_add_func("/listener/misreading", test_recovers_from_a_misreading);
    g_test_add_func("/listener/program", test_tests_readings_for_a_program);
    g_test_add_func("/listener/skipped", test_proves_a_skipped_reading_by_examples);
    g_test_add_func("/listener/progress", test_reports_progress);
    return g_test_run();
}
