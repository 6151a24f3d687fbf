// What all the learners share: answers settle questions, and clashes are found.
#include "learn/conflict.h"
#include "learn/language.h"
#include "learn/learning_state.h"
#include "support/problems.h"

typedef struct {
    Problem *problem;
    Evidence *evidence;
    Learning *learning;
    int asked;
} Fixture;

static Reply say_yes(void *data, const Question *question G_GNUC_UNUSED) {
    return (Reply){.verdict = VERDICT_YES, .id = ++((Fixture *)data)->asked};
}

// A reason is its readings in MiniZinc, with | between them.
static Readings *read_typed(void *data, const char *words, const int *shown G_GNUC_UNUSED) {
    Readings *readings = readings_new();
    g_auto(GStrv) texts = g_strsplit(words, "|", -1);
    for (char **text = texts; *text; text++)
        g_ptr_array_add(readings->rules, (void *)rule_from_text(((Fixture *)data)->problem, *text));
    return readings;
}

static bool always_fits(void *data G_GNUC_UNUSED, const Rule *rule G_GNUC_UNUSED) {
    return true;
}

static void set_up(Fixture *fixture, const void *data G_GNUC_UNUSED) {
    fixture->problem = problem_from_text("var 1..3: a; var 1..3: b; var 1..3: c;");
    fixture->evidence = evidence_new(fixture->problem);
}

static void tear_down(Fixture *fixture, const void *data G_GNUC_UNUSED) {
    learning_free(fixture->learning);
    evidence_free(fixture->evidence);
    problem_free(fixture->problem);
}

static const Answer *said_of_example(Fixture *fixture, Verdict verdict, const char *values,
                                     const char *words) {
    g_autofree int *example = example_from_text(fixture->problem, values);
    return evidence_add(fixture->evidence,
                        (Answer){.verdict = verdict, .example = example, .words = words});
}

static const Answer *said_of_rule(Fixture *fixture, Verdict verdict, const char *text) {
    const Rule *rule = rule_from_text(fixture->problem, text);
    return evidence_add(fixture->evidence, (Answer){.verdict = verdict, .rule = rule});
}

static Learning *start(Fixture *fixture) {
    Oracle oracle = {say_yes, read_typed, always_fits, fixture, NULL};
    learning_free(fixture->learning);
    fixture->learning =
        learning_new(fixture->problem, &(LearnOptions){0}, oracle, fixture->evidence);
    return fixture->learning;
}

static Verdict ask_example(Fixture *fixture, const char *values) {
    g_autofree int *example = example_from_text(fixture->problem, values);
    return learning_ask_example(fixture->learning, example, NULL);
}

static Verdict ask_rule(Fixture *fixture, const char *text) {
    return learning_ask_rule(fixture->learning, rule_from_text(fixture->problem, text), NULL);
}

static void test_settled_questions_are_not_asked(Fixture *fixture, const void *data G_GNUC_UNUSED) {
    said_of_example(fixture, VERDICT_NO, "1 1 _", NULL);
    said_of_example(fixture, VERDICT_YES, "1 2 3", NULL);
    said_of_example(fixture, VERDICT_SKIP, "3 _ _", NULL);
    said_of_rule(fixture, VERDICT_YES, "b != c");
    g_assert_cmpuint(start(fixture)->model->len, ==, 1);
    g_assert_cmpint(ask_example(fixture, "1 1 3"), ==, VERDICT_NO);
    g_assert_cmpint(ask_example(fixture, "_ 2 3"), ==, VERDICT_YES);
    g_assert_cmpint(ask_example(fixture, "3 _ _"), ==, VERDICT_SKIP);
    g_assert_cmpint(ask_rule(fixture, "c != b"), ==, VERDICT_YES);
    g_assert_cmpint(ask_rule(fixture, "a > b"), ==, VERDICT_NO);
    g_assert_cmpint(fixture->asked, ==, 0);
    g_assert_cmpint(ask_example(fixture, "3 1 _"), ==, VERDICT_YES);
    g_assert_cmpint(fixture->asked, ==, 1);
}

static void test_evidence_chooses_readings(Fixture *fixture, const void *data G_GNUC_UNUSED) {
    said_of_example(fixture, VERDICT_YES, "1 2 3", NULL);
    const Answer *refusal = said_of_example(fixture, VERDICT_NO, "2 2 1", "a <= b | a > b | a < b");
    g_autoptr(GPtrArray) kept = learning_read_reason(start(fixture), refusal);
    g_assert_cmpuint(kept->len, ==, 1);
    g_assert_true(((Rule *)kept->pdata[0])->term ==
                  rule_from_text(fixture->problem, "a < b")->term);
    refusal = said_of_example(fixture, VERDICT_NO, "3 3 1", "a <= b");
    g_autoptr(GPtrArray) none = learning_read_reason(fixture->learning, refusal);
    g_assert_cmpuint(none->len, ==, 0);
    g_assert_true(g_str_has_suffix(fixture->learning->state->remark, "does not break it."));
}

static void assert_clash(Fixture *fixture, const Answer *const *answers, guint count) {
    g_assert_true(conflict_find(start(fixture)));
    g_assert_cmpint(fixture->learning->report->ending, ==, ENDING_CONFLICT);
    g_assert_cmpmem(fixture->learning->report->clash->pdata,
                    fixture->learning->report->clash->len * sizeof *answers, answers,
                    count * sizeof *answers);
}

static void test_refused_part_of_accepted(Fixture *fixture, const void *data G_GNUC_UNUSED) {
    const Answer *refused = said_of_example(fixture, VERDICT_NO, "1 _ 3", NULL);
    said_of_example(fixture, VERDICT_YES, "1 2 _", NULL);
    g_assert_false(conflict_find(start(fixture)));
    const Answer *accepted = said_of_example(fixture, VERDICT_YES, "1 2 3", NULL);
    assert_clash(fixture, (const Answer *[]){refused, accepted}, 2);
}

static void test_only_a_solution_clashes_with_a_rule(Fixture *fixture,
                                                     const void *data G_GNUC_UNUSED) {
    const Answer *confirmed = said_of_rule(fixture, VERDICT_YES, "a != b");
    said_of_example(fixture, VERDICT_YES, "1 1 _", NULL);
    g_assert_false(conflict_find(start(fixture)));
    const Answer *accepted = said_of_example(fixture, VERDICT_YES, "2 2 3", NULL);
    assert_clash(fixture, (const Answer *[]){accepted, confirmed}, 2);
}

static void test_rules_without_a_solution(Fixture *fixture, const void *data G_GNUC_UNUSED) {
    const Answer *first = said_of_rule(fixture, VERDICT_YES, "a < b");
    said_of_rule(fixture, VERDICT_YES, "c != 2");
    const Answer *second = said_of_rule(fixture, VERDICT_YES, "b < a");
    assert_clash(fixture, (const Answer *[]){first, second}, 2);
}

static void test_language(void) {
    g_autoptr(Problem) problem =
        problem_from_text("var 1..3: a; predicate near(var int: x, var int: y) = abs(x - y) <= 1;");
    g_autoptr(Language) all = language_parse(problem, NULL, NULL);
    g_assert_cmpint(all->comparison_count, ==, COMPARISON_COUNT);
    g_assert_cmpuint(all->predicates->len, ==, 1);
    g_autoptr(Language) few = language_parse(problem, "<, !=,<", NULL);
    g_assert_cmpint(few->comparison_count, ==, 2);
    g_assert_cmpint(few->value_limit + few->predicates->len, ==, 0);
    g_autoptr(GError) error = NULL;
    g_assert_null(language_parse(problem, "=,far", &error));
    g_assert_true(g_str_has_prefix(error->message, "language: 'far'"));
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*test)(Fixture *, const void *);
    } tests[] = {
        {"/learning/settled", test_settled_questions_are_not_asked},
        {"/learning/readings", test_evidence_chooses_readings},
        {"/learning/clash/examples", test_refused_part_of_accepted},
        {"/learning/clash/rule", test_only_a_solution_clashes_with_a_rule},
        {"/learning/clash/no-solution", test_rules_without_a_solution},
    };
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].name, Fixture, NULL, set_up, tests[i].test, tear_down);
    g_test_add_func("/learning/language", test_language);
    return g_test_run();
}
