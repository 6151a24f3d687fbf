// What "proved" is worth: seeded random targets inside and outside the language, through every
// learner and question mode, with and without given solutions, against brute force.
#include "support/trials.h"
#include <string.h>

#define TARGETS (g_test_slow() ? 150U : 8U) // slow with -m slow, which also prints the figures

static const LearnOptions LEARNERS[] = {
    {.algorithm = "auto"},
    {.algorithm = "auto", .questions = QUESTIONS_EXAMPLES},
    {.algorithm = "auto", .questions = QUESTIONS_COMPLETE},
    {.algorithm = "quacq2"},
    {.algorithm = "conacq2"},
    {.algorithm = "llmacq"},
    {.algorithm = "acqnogoods"},
};

static int pick(GRand *random, int low, int high) {
    return g_rand_int_range(random, low, high + 1);
}

static void add_rule(GString *text, GRand *random, int cells, int values, bool outside) {
    static const char *const comparisons[] = {"=", "!=", "<=", ">=", "!=", "<", ">"};
    const char *op = comparisons[pick(random, 0, outside ? 3 : 6)];
    int a = pick(random, 1, cells), b = (a + pick(random, 0, cells - 2)) % cells + 1;
    int first = pick(random, 1, cells - 1), size = pick(random, 2, cells - first + 1);
    int value = pick(random, 1, values), kind = outside ? pick(random, 0, 2) : pick(random, 3, 6);
    if (kind == 0)
        g_string_append_printf(text, "constraint sum(i in %d..%d)(x[i]) %s %d;\n", first,
                               first + size - 1, op, pick(random, size, size * values));
    else if (kind == 1)
        g_string_append_printf(text, "constraint count(i in %d..%d)(x[i] = %d) %s %d;\n", first,
                               first + size - 1, value, op, pick(random, 0, size - 1));
    else if (kind == 2)
        g_string_append_printf(text, "constraint x[%d] = %d -> x[%d] %s %d;\n", a, value, b, op,
                               pick(random, 1, values));
    else if (kind == 3)
        g_string_append_printf(text, "constraint x[%d] != %d;\n", a, value);
    else
        g_string_append_printf(text, "constraint x[%d] %s x[%d];\n", a, op, b);
}

static Problem *random_target(guint32 seed, bool outside) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (;;) {
        int cells = pick(random, 3, 6), values = pick(random, 2, cells > 4 ? 3 : 4);
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "array[1..%d] of var 1..%d: x;\n", cells, values);
        for (int i = pick(random, 1, 3); i > 0; i--)
            add_rule(text, random, cells, values, outside && i == 1);
        g_autoptr(Problem) target = problem_from_text(text->str);
        if (count_by_brute_force(target, target->rules) > 0)
            return g_steal_pointer(&target);
    }
}

static TrialOptions silent(LearnOptions learner, guint32 seed) {
    learner.seed = seed;
    return (TrialOptions){.learner = learner, .person = {.reasons = REASONS_NONE, .seed = seed}};
}

static Trial *converse(const LearnOptions *learner, guint32 seed, bool outside) {
    TrialOptions options = silent(*learner, seed);
    options.person.whole_scope = seed % 3 == 0;
    Trial *trial = trial_prepared(random_target(seed, outside), options);
    g_test_message("%s, mode %d, seed %u:\n%s", learner->algorithm, learner->questions, seed,
                   trial->target->problem->source);
    for (int i = 0; i < (seed % 2 ? 0 : 4); i++)
        trial_give_solution(trial);
    trial_again(trial);
    return trial;
}

static bool is_a_tenth_wrong(const Trial *trial) {
    g_autoptr(GPtrArray) model = trial_model(trial);
    g_autofree int *example = example_new(trial->problem);
    int solutions = 0, wrong = 0;
    while (example_advance(trial->problem, example)) {
        if (!rules_accept(model, example))
            continue;
        solutions++;
        wrong += !rules_accept(trial->target->problem->rules, example);
    }
    return wrong && 10 * wrong >= solutions;
}

static void test_inside_the_language(void) {
    for (size_t l = 0; l < G_N_ELEMENTS(LEARNERS); l++) {
        for (guint32 seed = 1; seed <= TARGETS; seed++) {
            g_autoptr(Trial) trial = converse(&LEARNERS[l], seed, false);
            if (trial->report->ending == ENDING_UNPROVED)
                g_assert_cmpstr(LEARNERS[l].algorithm, ==, "llmacq");
            else
                assert_right_by_brute_force(trial);
        }
    }
}

static void test_outside_the_language(void) {
    int misled = 0, runs = 0;
    for (size_t l = 0; l < G_N_ELEMENTS(LEARNERS); l++) {
        int before = misled, questions = 0;
        for (guint32 seed = 1; seed <= TARGETS; seed++, runs++) {
            g_autoptr(Trial) trial = converse(&LEARNERS[l], seed, true);
            Ending ending = trial->report->ending;
            g_assert_cmpint(ending, !=, ENDING_CONFLICT); // the user was truthful
            if (ending == ENDING_PROVED)
                assert_right_by_brute_force(trial);
            misled += ending == ENDING_PROVED_IN_LANGUAGE && is_a_tenth_wrong(trial);
            questions += trial->questions;
        }
        g_test_message("figure: %s, mode %d: %d of %u misled, %.1f questions",
                       LEARNERS[l].algorithm, LEARNERS[l].questions, misled - before, TARGETS,
                       (double)questions / TARGETS);
    }
    g_assert_cmpint(100 * misled, <=, runs);
}

typedef struct {
    GRand *random;
    int questions;
} Coin;

static Reply toss(void *data, const Question *question) {
    Coin *coin = data;
    bool yes = g_rand_int_range(coin->random, 0, question->rule ? 2 : 5);
    return (Reply){++coin->questions > 80 ? VERDICT_STOP
                   : yes                  ? VERDICT_YES
                                          : VERDICT_NO,
                   NULL, coin->questions};
}

static bool always(G_GNUC_UNUSED void *data, G_GNUC_UNUSED const Rule *rule) {
    return true;
}

// Such answers fit no model, so steps that correct each other can go round in a circle.
static void test_every_turn_asks_or_makes_progress(void) {
    for (guint32 seed = 1; seed <= 4 * TARGETS; seed++) {
        g_autoptr(Problem) problem = problem_from_text(
            "var 1..2: a; var 1..4: b; var 1..4: c; var 1..3: d; var 1..3: e; var 1..4: f;");
        g_autoptr(Evidence) evidence = evidence_new(problem);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Coin coin = {random, 0};
        LearnOptions options = {.seed = seed, .questions = seed % 4 % 3};
        g_autoptr(Learning) learning = learning_new(
            problem, &options, (Oracle){.ask = toss, .fits = always, .data = &coin}, evidence);
        g_assert_true(learners_run(learning, NULL));
        g_assert_cmpint(learning->report->ending, !=, ENDING_NONE);
    }
}

static void test_given_solutions_close_no_proof(void) {
    for (size_t l = 0; l < G_N_ELEMENTS(LEARNERS); l++) {
        g_autoptr(Trial) trial = trial_prepared(
            problem_from_text("array[1..9] of var 1..3: x;\nconstraint sum(x) mod 2 = 0;"),
            silent(LEARNERS[l], 1));
        trial->options.question_limit = 60;
        for (int i = 0; i < 60; i++)
            trial_give_solution(trial);
        trial_again(trial);
        g_assert_cmpint(trial->report->ending, !=, ENDING_PROVED_IN_LANGUAGE);
    }
}

static const char WARD[] = "enum Nurse = {Anna, Ben, Chloe, Dev, Elif, Femi};\n"
                           "enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};\n"
                           "enum Shift = {early, late, night};\n"
                           "array[Day, Shift] of var Nurse: roster;\n";

static void test_a_count_that_leaves_no_table_is_a_conflict(void) {
    for (size_t l = 0; l < G_N_ELEMENTS(LEARNERS); l++) {
        g_autoptr(Trial) trial = trial_prepared(problem_from_text(WARD), silent(LEARNERS[l], 1));
        const Rule *rule = rule_from_text(
            trial->problem,
            "forall(n in Nurse)(count(d in Day, s in Shift)(roster[d, s] = n) <= 3)");
        evidence_add(trial->evidence, (Answer){.id = 1, .verdict = VERDICT_YES, .rule = rule});
        trial_again(trial);
        assert_ending(trial, ENDING_CONFLICT);
        g_assert_cmpint(trial->questions, ==, 0);

        g_assert_true(trial->report->clashing_rules->pdata[0] == rule);
    }
}

static void test_one_pair_of_people_is_no_comparison(void) {
    for (guint32 seed = 1; seed <= 4; seed++) {
        g_autofree char *text =
            g_strdup_printf("%sconstraint roster[Tue, early] = Dev -> roster[Thu, late] != %s;",
                            WARD, seed % 2 ? "Elif" : "Dev");
        g_autoptr(Trial) trial = trial_finished(problem_from_text(text), silent(LEARNERS[1], seed));
        g_assert_cmpint(trial_match(trial), !=, MATCH_TOO_STRICT);
        if (trial->report->ending == ENDING_PROVED_IN_LANGUAGE)
            g_assert_nonnull(strstr(trial->report->detail, "single pair of values"));
    }
}

static void test_gives_up_on_a_rule_that_it_cannot_find(void) {
    g_autoptr(Trial) trial = trial_finished(
        problem_from_text(
            "array[1..12] of var 1..5: x;\nconstraint (x[2] * x[5] + x[9] * x[11]) mod 3 != 0;"),
        silent(LEARNERS[1], 1));
    assert_ending(trial, ENDING_UNPROVED);
    g_assert_cmpint(trial->questions, <=, 100);
    g_assert_nonnull(strstr(trial->report->detail, "outside the language"));
}

static void test_a_chain_of_successors_is_not_proved_too_strict(void) {
    for (guint32 seed = 1; seed <= 6; seed++) {
        g_autofree char *text = g_strdup_printf(
            "array[1..4] of var 1..%u: x;\nconstraint x[1] = x[2] + 1; constraint x[2] = x[3] + 1;",
            4 + seed);
        g_autoptr(Trial) trial = trial_prepared(problem_from_text(text), silent(LEARNERS[4], seed));
        if (seed % 2)
            trial_give_solution(trial);
        trial_again(trial);
        if (trial->report->ending != ENDING_UNPROVED)
            assert_right_by_brute_force(trial);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/endings/inside", test_inside_the_language);
    g_test_add_func("/endings/outside", test_outside_the_language);
    g_test_add_func("/endings/progress", test_every_turn_asks_or_makes_progress);
    g_test_add_func("/endings/given", test_given_solutions_close_no_proof);
    g_test_add_func("/endings/counting-clash", test_a_count_that_leaves_no_table_is_a_conflict);
    g_test_add_func("/endings/pair-of-people", test_one_pair_of_people_is_no_comparison);
    g_test_add_func("/endings/gives-up", test_gives_up_on_a_rule_that_it_cannot_find);
    g_test_add_func("/endings/chain", test_a_chain_of_successors_is_not_proved_too_strict);
    return g_test_run();
}
