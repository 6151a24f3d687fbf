// The examples and tables are those of "Query-driven Constraint Acquisition" (2007).
#include "learn/learners.h"
#include "learn/papers/conacq_query.h"
#include "support/trials.h"
#include <string.h>

#define LIBRARY "<=,!=,>="
#define THREE "array[1..3] of var 1..4: x;"
#define FOUR "array[1..4] of var 1..4: x;"
#define EXAMPLE_1 FOUR "constraint x[1] != x[4];"

// A version space that the test gives its examples one at a time.
typedef struct {
    Trial *trial;
    VersionSpace *space;
} Theory;

static Theory theory_new(const char *target, Strategy strategy) {
    Trial *trial = trial_prepared(problem_from_text(target), (TrialOptions){0});
    LearnOptions options = {.language = LIBRARY, .strategy = strategy};
    trial->learning = learning_new(trial->problem, &options, (Oracle){0}, trial->evidence);
    trial->report = learning_report(trial->learning);
    return (Theory){trial, space_new(trial->learning, NULL)};
}

static void theory_clear(Theory *theory) {
    space_free(theory->space);
    trial_free(theory->trial);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Theory, theory_clear)

static void classify(Theory *theory, const char *example, Verdict verdict) {
    trial_record(theory->trial, example, verdict);
    space_update(theory->space);
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// `expected` lists those with this state in the paper's notation, sorted: "!=12 <=34".
static void assert_atoms(const GPtrArray *candidates, BiasState state, const char *expected) {
    g_autoptr(GPtrArray) atoms = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < candidates->len; i++) {
        const BiasConstraint *candidate = candidates->pdata[i];
        Operator op = candidate->rule->expr->op;
        if (candidate->state == state)
            g_ptr_array_add(atoms, g_strdup_printf("%s%d%d",
                                                   op == OP_NE   ? "!="
                                                   : op == OP_LE ? "<="
                                                                 : ">=",
                                                   candidate->term->scope[0] + 1,
                                                   candidate->term->scope[1] + 1));
    }
    g_ptr_array_sort(atoms, by_text);
    g_ptr_array_add(atoms, NULL);
    g_autofree char *text = g_strjoinv(" ", (char **)atoms->pdata);
    g_assert_cmpstr(text, ==, expected);
}

static void assert_kappa(const Theory *theory, const char *example, const char *expected) {
    g_autofree int *values = example_from_text(theory->trial->problem, example);
    g_autoptr(GPtrArray) kappa = bias_suspects(theory->space->bias, values);
    assert_atoms(kappa, BIAS_OPEN, expected);
    g_assert_cmpint(space_is_irredundant(theory->space, values), ==, *expected != '\0');
}

static void assert_only_clause(const Theory *theory, const char *expected) {
    g_assert_cmpuint(theory->space->clauses->len, ==, 1);
    assert_atoms(((PositiveClause *)theory->space->clauses->pdata[0])->members, BIAS_OPEN,
                 expected);
}

static Theory after_table_1(void) {
    Theory theory = theory_new(EXAMPLE_1, STRATEGY_OPTIMAL);
    g_assert_cmpuint(theory.space->bias->len, ==, 18);
    classify(&theory, "1 2 3 4", VERDICT_YES);
    assert_atoms(theory.space->bias, BIAS_REFUTED, ">=12 >=13 >=14 >=23 >=24 >=34");
    classify(&theory, "4 3 2 1", VERDICT_YES);
    classify(&theory, "1 1 1 1", VERDICT_NO);
    return theory;
}

static void test_example_1_and_table_1(void) {
    g_auto(Theory) theory = after_table_1();
    assert_atoms(theory.space->bias, BIAS_REFUTED,
                 "<=12 <=13 <=14 <=23 <=24 <=34 >=12 >=13 >=14 >=23 >=24 >=34");
    assert_only_clause(&theory, "!=12 !=13 !=14 !=23 !=24 !=34");
}

static void test_examples_2_and_3(void) {
    g_auto(Theory) theory = theory_new(THREE, STRATEGY_OPTIMAL);
    classify(&theory, "1 2 3", VERDICT_YES);
    assert_atoms(theory.space->bias, BIAS_REFUTED, ">=12 >=13 >=23");
    assert_kappa(&theory, "1 2 4", "");
    assert_kappa(&theory, "1 2 2", "!=23");
}

static void test_example_4_and_table_2(void) {
    static const char *const rows[][3] = {
        {"1 1 2 3", "!=12", "!=13 !=14 !=23 !=24 !=34"},
        {"2 1 1 3", "!=23", "!=13 !=14 !=24 !=34"},
        {"2 3 1 1", "!=34", "!=13 !=14 !=24"},
        {"1 3 1 2", "!=13", "!=14 !=24"},
        {"2 1 3 1", "!=24", NULL},
    };
    g_auto(Theory) theory = after_table_1();
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        assert_kappa(&theory, rows[i][0], rows[i][1]);
        classify(&theory, rows[i][0], VERDICT_YES);
        if (rows[i][2])
            assert_only_clause(&theory, rows[i][2]);
    }
    assert_atoms(theory.space->bias, BIAS_CERTAIN, "!=14");
    assert_atoms(theory.space->bias, BIAS_OPEN, "");
    assert_right_by_brute_force(theory.trial);
}

// How many open candidates the next query breaks, or 0 without one. The target answers it.
static guint next_query_size(Theory *theory, QueryMaker *maker) {
    g_autofree int *query = example_new(theory->trial->problem);
    if (!query_make(maker, query))
        return 0;
    g_autoptr(GPtrArray) kappa = bias_suspects(theory->space->bias, query);
    bool right = rules_accept(theory->trial->target->problem->rules, query);
    evidence_add(theory->trial->evidence,
                 (Answer){.verdict = right ? VERDICT_YES : VERDICT_NO, .example = query});
    space_update(theory->space);
    return kappa->len;
}

static void test_optimal_queries_fix_one_literal_each(void) {
    g_auto(Theory) theory = after_table_1();
    g_autoptr(QueryMaker) maker = query_maker_new(theory.space);
    int queries = 0;
    for (guint size; (size = next_query_size(&theory, maker)) > 0; queries++)
        g_assert_cmpuint(size, ==, 1);
    g_assert_cmpint(queries, <=, 6);
    assert_right_by_brute_force(theory.trial);
}

static void test_optimistic_queries_break_half(void) {
    g_auto(Theory) theory = theory_new(FOUR, STRATEGY_OPTIMISTIC);
    classify(&theory, "1 2 3 4", VERDICT_YES);
    g_autoptr(QueryMaker) maker = query_maker_new(theory.space);
    g_assert_cmpuint(next_query_size(&theory, maker), ==, 6);
    g_assert_cmpuint(next_query_size(&theory, maker), ==, 3);
}

// The end of section 4.2.
static void test_redundancy_widens_the_query(void) {
    g_auto(Theory) theory = theory_new(THREE "constraint all_equal(x);", STRATEGY_OPTIMAL);
    classify(&theory, "2 2 2", VERDICT_YES);
    g_autoptr(QueryMaker) maker = query_maker_new(theory.space);
    g_assert_cmpuint(next_query_size(&theory, maker), ==, 2);
}

static Trial *prepare(const char *target, const char *algorithm, const char *language) {
    return trial_prepared(
        problem_from_text(target),
        (TrialOptions){.learner = {.algorithm = algorithm, .language = language}});
}

static void test_redundancy_rules_follow_from_the_language(void) {
    g_autoptr(Trial) trial =
        prepare(THREE "predicate divides(var int: a, var int: b) = b mod a = 0;"
                      "constraint divides(x[1], x[2]) /\\ divides(x[2], x[3]);",
                "conacq1", "divides");
    trial_record(trial, "1 2 4", VERDICT_YES);
    trial_record(trial, "2 1 2", VERDICT_NO);
    trial_record(trial, "1 2 1", VERDICT_NO);
    trial_again(trial);
    g_assert_nonnull(strstr(trial->report->detail, "Every candidate is settled"));
    g_assert_cmpint(trial_count_rules(trial, BASIS_DEDUCED), ==, 2);
    assert_right_by_brute_force(trial);
}

// No clause is a unit, yet each network has x[1] != x[2].
static void test_backbone(void) {
    g_autoptr(Trial) trial = prepare("array[1..2] of var 1..4: x;", "conacq1", "<,!=");
    trial_record(trial, "1 2", VERDICT_YES);
    trial_record(trial, "3 3", VERDICT_NO);
    trial_again(trial);
    assert_ending(trial, ENDING_UNPROVED);
    const LearnedRule *model = &g_array_index(trial->report->model, LearnedRule, 0);
    g_assert_cmpuint(trial->report->model->len, ==, 2);
    g_assert_true(model[0].rule->term == rule_from_text(trial->problem, "x[1] != x[2]")->term);
    g_assert_cmpint(model[0].basis, ==, BASIS_DEDUCED);
    g_assert_true(model[1].rule->term == rule_from_text(trial->problem, "x[1] < x[2]")->term);
    g_assert_cmpint(model[1].basis, ==, BASIS_OPEN);
    g_assert_nonnull(strstr(trial->report->detail, "1 candidate is still open"));
}

static void test_conacq1_without_a_solution(void) {
    g_autoptr(Trial) trial = prepare(FOUR, "conacq1", NULL);
    trial_again(trial);
    assert_ending(trial, ENDING_UNPROVED);
    g_assert_cmpuint(trial->report->model->len, ==, 0);
    g_assert_nonnull(strstr(trial->report->detail, "--examples"));
}

static void test_conacq1_keeps_what_it_cannot_explain(void) {
    g_autoptr(Trial) trial = prepare(THREE, "conacq1", LIBRARY);
    trial_record(trial, "1 2 3", VERDICT_YES);
    trial_record(trial, "1 2 4", VERDICT_NO);
    trial_again(trial);
    assert_ending(trial, ENDING_UNPROVED);
    g_assert_cmpint(trial_count_rules(trial, BASIS_NOGOOD), ==, 1);
    g_assert_nonnull(strstr(trial->report->detail, "outside the language"));
}

// This user saw nothing wrong with two equal cells until the whole row was there.
static void test_a_refusal_reopens_what_parts_refuted(void) {
    g_autoptr(Trial) trial = prepare(THREE "constraint alldifferent(x);", "conacq2", "!=");
    trial_record(trial, "1 1 _", VERDICT_YES);
    trial_record(trial, "1 1 2", VERDICT_NO);
    trial_again(trial);
    assert_ending(trial, ENDING_PROVED_IN_LANGUAGE);
    assert_right_by_brute_force(trial);
}

static void test_asks_complete_examples_only(void) {
    g_autoptr(Trial) trial = prepare(EXAMPLE_1, "conacq2", LIBRARY);
    trial_again(trial);
    assert_right_by_brute_force(trial);
    for (int i = 0; i < evidence_count(trial->evidence); i++)
        g_assert_true(evidence_answer(trial->evidence, i)->complete);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/conacq/example-1-and-table-1", test_example_1_and_table_1);
    g_test_add_func("/conacq/examples-2-and-3", test_examples_2_and_3);
    g_test_add_func("/conacq/example-4-and-table-2", test_example_4_and_table_2);
    g_test_add_func("/conacq/optimal-queries-fix-one-literal-each",
                    test_optimal_queries_fix_one_literal_each);
    g_test_add_func("/conacq/optimistic-queries-break-half", test_optimistic_queries_break_half);
    g_test_add_func("/conacq/redundancy-widens-the-query", test_redundancy_widens_the_query);
    g_test_add_func("/conacq/redundancy-rules-follow-from-the-language",
                    test_redundancy_rules_follow_from_the_language);
    g_test_add_func("/conacq/backbone", test_backbone);
    g_test_add_func("/conacq/conacq1-without-a-solution", test_conacq1_without_a_solution);
    g_test_add_func("/conacq/conacq1-keeps-what-it-cannot-explain",
                    test_conacq1_keeps_what_it_cannot_explain);
    g_test_add_func("/conacq/a-refusal-reopens-what-parts-refuted",
                    test_a_refusal_reopens_what_parts_refuted);
    g_test_add_func("/conacq/asks-complete-examples-only", test_asks_complete_examples_only);
    return g_test_run();
}
