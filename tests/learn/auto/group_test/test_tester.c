// The tester's interface, on answers that are given to it.
#include "learn/auto/group_test/tester.h"
#include "support/trials.h"

typedef struct {
    Problem *problem;
    Evidence *evidence;
    Language *language;
    Learning *learning;
    Tester *tester;
    int *example;
} Bench;

static Reply never_asked(G_GNUC_UNUSED void *data, G_GNUC_UNUSED const Question *question) {
    g_assert_not_reached();
}

static Bench bench_new(const char *text, const char *language, QuestionLevel questions) {
    Bench bench = {.problem = problem_from_text(text)};
    bench.evidence = evidence_new(bench.problem);
    bench.language = language_parse(bench.problem, language, NULL);
    bench.learning = learning_new(bench.problem, &(LearnOptions){.questions = questions},
                                  (Oracle){.ask = never_asked}, bench.evidence);
    bench.tester = tester_new(bench.learning, bench.language);
    bench.example = example_new(bench.problem);
    return bench;
}

static void bench_clear(Bench *bench) {
    g_free(bench->example);
    tester_free(bench->tester);
    learning_free(bench->learning);
    language_free(bench->language);
    evidence_free(bench->evidence);
    problem_free(bench->problem);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

static const Answer *answer(Bench *bench, Verdict verdict, const char *values) {
    g_autofree int *example = example_from_text(bench->problem, values);
    return evidence_add(bench->evidence, (Answer){.verdict = verdict, .example = example});
}

static const Term *term_of(Bench *bench, const char *text) {
    return rule_from_text(bench->problem, text)->term;
}

static TestResult next(Bench *bench) {
    return tester_next(bench->tester, false, bench->example);
}

static void assert_only_rule(Bench *bench, const char *text) {
    g_assert_cmpuint(bench->learning->report->model->len, ==, 1);
    LearnedRule learned = g_array_index(bench->learning->report->model, LearnedRule, 0);
    g_assert_true(learned.rule->term == term_of(bench, text));
    g_assert_cmpint(learned.basis, ==, BASIS_DEDUCED);
}

static const char three[] = "var 1..3: a; var 1..3: b; var 1..3: c;";

static void test_a_lone_suspect_is_deduced(void) {
    g_auto(Bench) bench = bench_new(three, "!=", QUESTIONS_EXAMPLES);
    const Answer *refusal = answer(&bench, VERDICT_NO, "2 2 _");
    g_assert_true(tester_unexplained(bench.tester) == refusal);
    g_assert_cmpint(tester_narrow(bench.tester, refusal, NULL), ==, NARROWED_RULE);
    assert_only_rule(&bench, "a != b");
    g_assert_null(tester_unexplained(bench.tester));
    g_assert_cmpfloat(tester_likelihood(bench.tester, term_of(&bench, "a != b")), ==, 1);
}

static void test_the_weakest_suspect_is_deduced(void) {
    g_auto(Bench) bench =
        bench_new("var 1..9: a; var 1..9: b; var 1..9: c;"
                  "predicate other_day(var int: x, var int: y) = x div 3 != y div 3;",
                  "!=,other_day", QUESTIONS_EXAMPLES);
    tester_narrow(bench.tester, answer(&bench, VERDICT_NO, "4 4 _"), NULL);
    assert_only_rule(&bench, "a != b");
}

static void test_a_complete_refusal_waits_for_other_answers(void) {
    g_auto(Bench) bench = bench_new(three, "!=", QUESTIONS_COMPLETE);
    tester_narrow(bench.tester, answer(&bench, VERDICT_NO, "1 1 1"), NULL);
    g_assert_null(tester_unexplained(bench.tester));
    answer(&bench, VERDICT_YES, "1 1 2");
    g_assert_cmpint(next(&bench), ==, TEST_EXAMPLE);
    g_assert_true(example_is_complete(bench.problem, bench.example));
    g_assert_cmpuint(bench.learning->model->len, ==, 0);
    answer(&bench, VERDICT_YES, "1 2 1");
    g_assert_cmpint(next(&bench), ==, TEST_SETTLED);
    assert_only_rule(&bench, "b != c");
}

static void test_implied_candidates_are_not_asked(void) {
    g_auto(Bench) bench = bench_new("var 1..9: a; var 1..9: b; var 1..9: c;"
                                    "constraint a < b; constraint b < c;",
                                    "<=,!=", QUESTIONS_EXAMPLES);
    answer(&bench, VERDICT_YES, "1 5 9");
    g_assert_cmpint(next(&bench), ==, TEST_SETTLED);
    g_assert_cmpint(tester_questions_left(bench.tester), ==, 0);
}

static void test_a_complete_refusal_reopens_what_parts_refuted(void) {
    g_auto(Bench) bench = bench_new(three, "!=", QUESTIONS_EXAMPLES);
    answer(&bench, VERDICT_YES, "1 1 _");
    answer(&bench, VERDICT_YES, "1 _ 1");
    answer(&bench, VERDICT_YES, "1 2 2");
    g_assert_cmpint(next(&bench), ==, TEST_SETTLED);
    answer(&bench, VERDICT_NO, "3 2 1");
    learning_add_rule(bench.learning, rule_from_text(bench.problem, "a != 3"), BASIS_CONFIRMED);
    answer(&bench, VERDICT_YES, "2 2 _");
    answer(&bench, VERDICT_YES, "2 1 2");
    g_assert_cmpint(next(&bench), ==, TEST_EXAMPLE);
    g_assert_true(example_is_complete(bench.problem, bench.example));
    g_assert_cmpint(bench.example[0], ==, bench.example[1]);
    answer(&bench, VERDICT_YES, "2 2 1");
    g_assert_cmpint(next(&bench), ==, TEST_SETTLED);
}

static void test_an_answer_can_be_set_aside(void) {
    g_auto(Bench) bench = bench_new(three, "!=", QUESTIONS_EXAMPLES);
    const Answer *slip = answer(&bench, VERDICT_YES, "1 1 1");
    g_autoptr(GPtrArray) refuters = tester_refuters(bench.tester, term_of(&bench, "a != c"));
    g_assert_true(refuters->len == 1 && refuters->pdata[0] == slip);
    g_assert_cmpint(next(&bench), ==, TEST_SETTLED);
    tester_set_aside(bench.tester, slip);
    g_assert_false(tester_refutes(bench.tester, term_of(&bench, "a != c")));
    g_assert_cmpint(next(&bench), ==, TEST_EXAMPLE);
}

static void test_a_removed_rule_is_open_again(void) {
    g_auto(Bench) bench = bench_new("var 1..3: a; var 1..3: b;", "!=", QUESTIONS_EXAMPLES);
    const Rule *rule = rule_from_text(bench.problem, "a < b");
    learning_add_rule(bench.learning, rule, BASIS_CONFIRMED);
    g_assert_cmpint(next(&bench), ==, TEST_SETTLED);
    learning_remove_rule(bench.learning, rule);
    g_assert_cmpint(next(&bench), ==, TEST_EXAMPLE);
}

static void test_chances_follow_the_layout(void) {
    g_auto(Bench) bench = bench_new("array[1..3, 1..3] of var 1..9: g;", "!=", QUESTIONS_EXAMPLES);
    answer(&bench, VERDICT_YES, "1 2 3 1 2 3 1 2 3");
    tester_narrow(bench.tester, answer(&bench, VERDICT_NO, "1 1 _ _ _ _ _ _ _"), NULL);
    tester_narrow(bench.tester, answer(&bench, VERDICT_NO, "_ _ _ _ 1 1 _ _ _"), NULL);
    double in_row = tester_likelihood(bench.tester, term_of(&bench, "g[3, 1] != g[3, 2]"));
    double across = tester_likelihood(bench.tester, term_of(&bench, "g[2, 1] != g[3, 3]"));
    g_assert_cmpfloat(in_row, >, 1.5 * across);
    g_assert_cmpfloat(tester_likelihood(bench.tester, term_of(&bench, "g[1, 1] != g[3, 1]")), ==,
                      0);
}

static void test_skips_bar_a_proof(void) {
    g_auto(Bench) bench = bench_new("var 1..2: a; var 1..2: b;", "!=", QUESTIONS_EXAMPLES);
    answer(&bench, VERDICT_SKIP, "1 1");
    g_assert_cmpint(next(&bench), ==, TEST_EXAMPLE);
    g_assert_cmpint(bench.example[0], ==, 2);
    answer(&bench, VERDICT_SKIP, "2 2");
    g_assert_cmpint(next(&bench), ==, TEST_UNKNOWN);
    g_assert_nonnull(strstr(tester_obstacle(bench.tester), "skipped"));
}

static void test_a_predicate_too_wide_bars_a_proof(void) {
    g_auto(Bench) bench = bench_new(
        "var 1..2: x; predicate wide(var int: a, var int: b, var int: c, var int: d, var int: e,"
        "var int: f, var int: g) = a + b + c + d + e + f > g;",
        "wide", QUESTIONS_EXAMPLES);
    g_assert_cmpint(next(&bench), ==, TEST_UNKNOWN);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/probe/lone-suspect", test_a_lone_suspect_is_deduced);
    g_test_add_func("/probe/weakest-suspect", test_the_weakest_suspect_is_deduced);
    g_test_add_func("/probe/complete-refusal-waits",
                    test_a_complete_refusal_waits_for_other_answers);
    g_test_add_func("/probe/implied", test_implied_candidates_are_not_asked);
    g_test_add_func("/probe/reopened", test_a_complete_refusal_reopens_what_parts_refuted);
    g_test_add_func("/probe/set-aside", test_an_answer_can_be_set_aside);
    g_test_add_func("/probe/removed-rule", test_a_removed_rule_is_open_again);
    g_test_add_func("/probe/chances", test_chances_follow_the_layout);
    g_test_add_func("/probe/skips", test_skips_bar_a_proof);
    g_test_add_func("/probe/wide-predicate", test_a_predicate_too_wide_bars_a_proof);
    return g_test_run();
}
