// Rules found in past tables.
#include "learn/auto/discover/conjectures.h"
#include "support/forms.h"
#include "support/trials.h"

static Trial *with_solutions(const char *name, int count) {
    Trial *trial = trial_prepared(
        problem_from_example(name),
        (TrialOptions){.learner.seed = 1, .person = {.reasons = REASONS_NONE, .seed = 1}});
    for (int i = 0; i < count; i++)
        g_assert_true(trial_give_solution(trial));
    return trial;
}

static void assert_learns(Trial *trial, int questions) {
    trial_again(trial);
    assert_right(trial);
    assert_ending(trial, ENDING_PROVED_IN_LANGUAGE);
    g_assert_cmpint(trial->questions, <=, questions);
}

static void test_classic_problems(void) {
    static const char *const names[] = {"classic/golfers", "classic/intervals", "classic/schur",
                                        "classic/queens",  "classic/costas",    "classic/langford"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_test_message("%s", names[i]);
        g_autoptr(Trial) trial = with_solutions(names[i], 20);
        assert_learns(trial, 40);
        trial_again(trial);
        g_assert_cmpint(trial->questions, ==, 0);
    }
}

static void test_a_month(void) {
    g_autoptr(Trial) trial = with_solutions("month/ward", 6);
    assert_learns(trial, 80);
}

static void test_a_month_told_as_forms(void) {
    g_autoptr(Trial) trial = with_solutions("month/ward", 0);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents("tests/model/forms/month-ward.jsonl", &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    for (int i = 0; lines[i]; i++)
        evidence_add(trial->evidence, (Answer){.id = i + 1,
                                               .verdict = VERDICT_YES,
                                               .rule = rule_from_form(trial->problem, lines[i])});
    assert_learns(trial, 80);
}

static void test_rules_carry_to_another_size(void) {
    g_autoptr(Trial) trial = with_solutions("classic/queens", 20);
    trial_again(trial);
    g_autoptr(Problem) six =
        problem_from_text("set of int: Row = 1..6; array[Row] of var 1..6: queen;");
    g_autoptr(GPtrArray) found = trial_model(trial), carried = g_ptr_array_new();
    for (guint i = 0; i < found->len; i++)
        g_ptr_array_add(carried,
                        (void *)form_rule(six, ((const Rule *)found->pdata[i])->form, NULL));
    g_assert_cmpint(count_by_brute_force(six, carried), ==, 4);
}

static void test_a_pattern_with_exceptions_is_listed(void) {
    g_autoptr(Problem) problem = problem_from_text(
        "enum Nurse = {Anna, Ben, Chloe, Dev, Elif}; set of int: Day = 1..28;\n"
        "enum Shift = {day, night, off}; array[Nurse, Day] of var Shift: roster;");
    g_autoptr(Evidence) evidence = evidence_new(problem);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree int *table = example_new(problem);
    for (int t = 0; t < 4; t++) {
        for (int day = 0; day < 28; day++) {
            int on_night = t < 2 && day == 9 ? -1 : g_rand_int_range(random, 0, 5);
            for (int nurse = 0; nurse < 5; nurse++)
                table[28 * nurse + day] = nurse == on_night ? 2 : g_rand_boolean(random) ? 1 : 3;
        }
        evidence_add(evidence, (Answer){.verdict = VERDICT_YES, .example = table, .given = true});
    }
    g_autoptr(GArray) findings = conjectures_list(problem, evidence, problem->rules, 1);
    const Rule *covered =
        rule_from_text(problem, "forall(d in Day)(exists(n in Nurse)(roster[n, d] = night))");
    int listed = 0;
    for (guint i = 0; i < findings->len; i++) {
        Finding finding = g_array_index(findings, Finding, i);
        g_assert_cmpint(finding.exceptions > 0, ==,
                        evidence_against_rule(evidence, finding.rule) != NULL);
        listed += finding.exceptions == 2 && finding.cases == 112 &&
                  rules_are_equivalent(problem, finding.rule, covered);
    }
    g_assert_cmpint(listed, ==, 1);
}

static bool form_holds(Problem *problem, const Feature *feature, const int64_t *low,
                       const int64_t *high, const int *table) {
    json_auto_t *form = feature_form(feature, low, high);
    g_autofree char *text = json_dumps(form, 0);
    g_autoptr(GError) error = NULL;
    const Rule *rule = form_rule(problem, form, &error);
    if (!rule)
        g_error("%s: %s", text, error->message);
    return term_value(rule->term, table);
}

static bool agrees_with_its_form(Problem *problem, const Feature *feature, const int *table) {
    g_autoptr(GArray) readings = g_array_new(false, false, sizeof(int64_t));
    feature->read(feature->data, table, readings);
    int64_t low = INT64_MAX, high = INT64_MIN, step = feature->in_hours ? MINUTES_AN_HOUR : 1;
    for (guint i = 0; i < readings->len; i++) {
        low = MIN(low, g_array_index(readings, int64_t, i));
        high = MAX(high, g_array_index(readings, int64_t, i));
    }
    if (!feature->fit)
        return form_holds(problem, feature, NULL, NULL, table) == (high <= 0);
    if (!readings->len)
        return true;
    int64_t above = low + step, below = high - step;
    bool agrees = true;
    if (feature->fit & FIT_LOW)
        agrees &= form_holds(problem, feature, &low, NULL, table) &&
                  !form_holds(problem, feature, &above, NULL, table);
    if (feature->fit & FIT_HIGH && high > 0)
        agrees &= form_holds(problem, feature, NULL, &high, table) &&
                  !form_holds(problem, feature, NULL, &below, table);
    return agrees;
}

// The quick readings are a second implementation of what the forms mean.
static void test_features_agree_with_their_forms(void) {
    static const char *const problems[] = {
        "enum Nurse = {Anna, Ben, Cy}; set of int: Day = 1..14; enum Shift = {early, night, off};\n"
        "array[Shift] of int: minutes = [450, 600, 0]; array[Nurse] of int: band = [5, 6, 7];\n"
        "set of Nurse: Senior = {Ben, Cy}; array[Nurse, Day] of var Shift: roster;",
        "enum Nurse = {Anna, Ben, Cy}; enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};\n"
        "enum Shift = {early, late}; array[Day, Shift] of var Nurse: roster;",
        "enum Nurse = {Anna, Ben}; set of int: Day = 1..7; enum Shift = {early, late};\n"
        "array[Day, Shift] of int: need = [|1,1|1,0|0,1|1,1|0,0|1,0|0,0|];\n"
        "array[Nurse, Day, Shift] of var bool: works;",
        "array[1..4, 1..4] of var 1..4: grid;",
        "set of int: Item = 1..5; set of int: Bin = 1..3; array[Item] of int: size = [2, 3, 3, 5, "
        "1];\n"
        "array[Bin] of int: room = [9, 9, 9]; array[Item] of var Bin: bin;",
        "array[1..5] of var 0..9: x; array[1..5] of var 0..9: y;",
        "array[1..3, 1..4] of var bool: member;",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int disagreements = 0;
    for (size_t p = 0; p < G_N_ELEMENTS(problems); p++) {
        g_autoptr(Problem) problem = problem_from_text(problems[p]);
        g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func(g_free);
        for (int t = 0; t < (problem->variable_count < 20 ? 30 : 2); t++) {
            int *table = example_new(problem);
            for (VarId v = 0; v < problem->variable_count; v++)
                table[v] =
                    set_member(problem->variables[v].domain,
                               g_rand_int_range(random, 0, problem->variables[v].domain->size));
            g_ptr_array_set_size(tables, 0);
            g_ptr_array_add(tables, table);
            Features *features = features_new(problem, tables);
            g_assert_cmpuint(features->all->len, >, 0);
            for (guint f = 0; f < features->all->len; f++) {
                const Feature *feature = &g_array_index(features->all, Feature, f);
                if ((t > 1 && feature->fit) || agrees_with_its_form(problem, feature, table))
                    continue;
                g_autofree char *text = json_dumps(feature->form, 0);
                g_test_message("problem %zu disagrees: %s", p, text);
                disagreements++;
            }
            features_free(features);
        }
    }
    g_assert_cmpint(disagreements, ==, 0);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/discover/features", test_features_agree_with_their_forms);
    g_test_add_func("/discover/exceptions", test_a_pattern_with_exceptions_is_listed);
    g_test_add_func("/discover/carry", test_rules_carry_to_another_size);
    g_test_add_func("/discover/classic", test_classic_problems);
    g_test_add_func("/discover/month", test_a_month);
    g_test_add_func("/discover/month-told", test_a_month_told_as_forms);
    return g_test_run();
}
