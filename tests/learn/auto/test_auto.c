// Whole conversations with each kind of user.
#include "support/trials.h"
#include <string.h>

#define SEEDS (g_test_slow() ? 200U : 8U) // slow with -m slow

static TrialOptions user(ReasonStyle reasons, QuestionLevel questions, guint32 seed) {
    return (TrialOptions){.learner = {.seed = seed, .questions = questions},
                          .person = {.reasons = reasons, .seed = seed}};
}

static TrialOptions explainer(guint32 seed) {
    return user(REASONS_TYPED, QUESTIONS_ALL, seed);
}

static TrialOptions confirmer(guint32 seed) {
    return user(REASONS_NONE, QUESTIONS_ALL, seed);
}

static TrialOptions yes_or_no(guint32 seed) {
    return user(REASONS_NONE, QUESTIONS_EXAMPLES, seed);
}

static void assert_proved_within(Trial *trial, int questions) {
    assert_right(trial);
    if (trial->report->ending != ENDING_PROVED)
        assert_ending(trial, ENDING_PROVED_IN_LANGUAGE);
    g_assert_cmpint(trial->questions, <=, questions);
}

static bool has_rule(const Trial *trial, const char *text) {
    g_autoptr(GPtrArray) model = trial_model(trial);
    for (guint i = 0; i < model->len; i++) {
        g_autofree char *written = minizinc_write_expr(((const Rule *)model->pdata[i])->expr);
        if (g_str_equal(written, text))
            return true;
    }
    return false;
}

static void test_learns_from_reasons(void) {
    static const struct {
        const char *name;
        int questions;
    } cases[] = {
        {"paper/purdey", 30},  {"paper/zebra", 44},       {"paper/sudoku-binary", 50},
        {"paper/kakuro1", 56}, {"everyday/helpdesk", 60}, {"everyday/school", 60},
        {"everyday/ward", 60}, {"everyday/wedding", 60},  {"everyday/workshop", 60},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Trial) trial = trial_finished(problem_from_example(cases[i].name), explainer(1));
        assert_proved_within(trial, cases[i].questions);
    }
}

static void test_lifts_for_a_user_who_confirms(void) {
    g_autoptr(Trial) nurses = trial_finished(problem_from_example("peer/nurses"), confirmer(1));
    assert_proved_within(nurses, 70);
    g_assert_cmpuint(nurses->report->model->len, ==, 2);
    g_autoptr(Trial) exams = trial_finished(problem_from_example("peer/exams"), confirmer(1));
    assert_proved_within(exams, 70);
    g_assert_true(has_rule(exams, "alldifferent(array1d(slot))"));
}

static void test_gives_up_guessing(void) {
    TrialOptions options = explainer(1);
    g_autoptr(Trial) trial = trial_finished(problem_from_example("peer/random50"), options);
    assert_right(trial);
    g_assert_cmpint(trial->report->counters.rules_refused, <=, 15);
}

// Rows and columns differ, but for one row, or with one more constraint, or less one pair.
static Problem *grid_with_exception(guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int row = g_rand_int_range(random, 1, 6), column = g_rand_int_range(random, 1, 4);
    g_autoptr(GString) text =
        g_string_new("array[1..5, 1..4] of var 1..6: g;\n"
                     "constraint forall(c in 1..4)(alldifferent(g[.., c]));\n");
    g_string_append_printf(text,
                           "constraint forall(r in 1..5 where r != %d)(alldifferent(g[r, ..]));\n",
                           seed % 3 == 1 ? 0 : row);
    if (seed % 3 == 1)
        g_string_append_printf(text, "constraint g[%d, %d] %s g[%d, 4];\n", row, column,
                               (const char *[]){"<", "=", "!="}[seed / 3 % 3], row % 5 + 1);
    if (seed % 3 == 2)
        g_string_append_printf(
            text,
            "constraint forall(c, d in 1..4 where c < d /\\ (c != %d \\/ d != 4))"
            "(g[%d, c] != g[%d, d]);\n",
            column, row, row);
    return problem_from_text(text->str);
}

static void test_keeps_an_exception(void) {
    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        TrialOptions users[] = {explainer(seed), confirmer(seed), yes_or_no(seed)};
        for (size_t u = 0; u < G_N_ELEMENTS(users); u++) {
            g_test_message("seed %u, user %zu", seed, u);
            g_autoptr(Trial) trial = trial_finished(grid_with_exception(seed), users[u]);
            assert_proved_within(trial, 250);
            g_assert_cmpuint(trial->report->model->len, <=, 7);
        }
    }
}

// Each rule is outside the language, and a random solution of the others seldom breaks it.
static void test_hunts_rare_rules(void) {
    static const char *const rules[] = {
        "forall(w in Worker)(count(plan[w, ..], night) <= 7)",
        "forall(w in Worker, d in 1..5)(count(e in d..d + 5)(plan[w, e] = late) <= 5)",
        "forall(d in Day)(count(plan[.., d], off) <= 5)",
        "count(array1d(plan), early) >= 4",
        "count(plan[3, ..], off) <= 8",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *text =
            g_strdup_printf("set of int: Worker = 1..6;\nset of int: Day = 1..10;\n"
                            "enum Duty = {early, late, night, off};\n"
                            "array[Worker, Day] of var Duty: plan;\n"
                            "%%: a rule\nconstraint %s;\n",
                            rules[i]);
        g_autoptr(Trial) trial = trial_finished(problem_from_text(text), explainer(i + 1));
        assert_proved_within(trial, 60);
    }
}

static void test_schedules_large_values(void) {
    g_autoptr(Trial) trial =
        trial_finished(problem_from_text("array[1..4] of var 0..1000000: start;\n"
                                         "constraint start[2] >= start[1] + 86400;\n"
                                         "constraint start[3] >= start[2] + 3600;\n"
                                         "constraint start[3] >= start[1] + 90001;\n"
                                         "constraint abs(start[4] - start[3]) >= 2;\n"
                                         "constraint start[4] <= 999999;\n"),
                       explainer(1));
    assert_proved_within(trial, 60);
}

static void test_guesses_a_count_from_a_nogood(void) {
    for (guint32 seed = 1; seed <= 3; seed++) {
        g_autoptr(Trial) trial =
            trial_finished(problem_from_example("everyday/wedding"), confirmer(seed));
        assert_proved_within(trial, 200);
        g_assert_cmpint(trial_count_rules(trial, BASIS_NOGOOD), ==, 0);
    }
}

static void test_proposes_from_past_solutions(void) {
    g_autoptr(Trial) trial = trial_prepared(problem_from_example("paper/sudoku"), confirmer(1));
    for (int i = 0; i < 5; i++)
        g_assert_true(trial_give_solution(trial));
    trial_again(trial);
    assert_proved_within(trial, 45);
    g_assert_cmpint(trial_questions_until_right(trial), ==, 3);
    for (guint i = 0; i < trial->report->model->len; i++)
        g_assert_nonnull(model_at(trial->learning, i).rule->form);
}

static void test_writes_patterns_that_were_never_asked(void) {
    g_autoptr(Trial) trial = trial_finished(problem_from_example("paper/sudoku4"), yes_or_no(1));
    assert_proved_within(trial, 150);
    g_assert_cmpuint(trial->report->model->len, ==, 3);
    g_assert_true(has_rule(trial, "forall(i in 1..4)(alldifferent(grid[.., i]))"));
    g_assert_cmpint(trial_count_rules(trial, BASIS_DEDUCED), ==, 3);
}

static void test_writes_cliques_of_a_predicate(void) {
    static const char *const RULES[] = {
        "forall(i, j, k in 1..5 where i < j /\\ j < k)(mixed(x[i], x[j], x[k]))",
        "forall(i, j, k, l in 1..5 where i < j /\\ k < l /\\ (i < k \\/ (i = k /\\ j < l)))"
        "(apart(x[i], x[j], x[k], x[l]))",
    };
    static const char *const PREDICATES[] = {
        "mixed(var int: a, var int: b, var int: c) = a != b \\/ b != c",
        "apart(var int: a, var int: b, var int: c, var int: d) = a + b != c + d",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++) {
        g_autofree char *text = g_strdup_printf(
            "array[1..5] of var 1..14: x; predicate %s; constraint %s;", PREDICATES[i], RULES[i]);
        g_autoptr(Trial) trial = trial_finished(problem_from_text(text), yes_or_no(1));
        assert_right(trial);
        g_assert_true(has_rule(trial, RULES[i]));
    }
}

static void test_merges_small_rules(void) {
    g_autoptr(Trial) trial = trial_finished(
        problem_from_text("var 1..5: a; var 1..5: b; var 1..5: c; var 1..5: d; var 1..5: e;\n"
                          "constraint a < b; constraint c in {2, 4}; constraint d = e;"),
        yes_or_no(1));
    assert_right_by_brute_force(trial);
    g_assert_cmpuint(trial->report->model->len, ==, 3);
    g_assert_true(has_rule(trial, "a < b") && has_rule(trial, "c in {2, 4}") &&
                  has_rule(trial, "d = e"));
}

static void test_claims_no_proof_beside_a_nogood(void) {
    TrialOptions options = yes_or_no(1);
    options.learner.max_positive = 15;
    g_autoptr(Trial) trial = trial_prepared(
        problem_from_text("array[1..6] of var 1..3: x;\nconstraint x[1] = 1 -> x[2] != 3;"),
        options);
    trial_record(trial, "1 2 _ _ _ _", VERDICT_YES);
    trial_record(trial, "2 3 _ _ _ _", VERDICT_YES);
    trial_record(trial, "1 3 _ _ _ _", VERDICT_NO);
    trial_again(trial);
    assert_right_by_brute_force(trial);
    assert_ending(trial, ENDING_UNPROVED);
    g_assert_nonnull(strstr(trial->report->detail, "15 examples in a row"));
}

static void test_ends_when_all_is_skipped(void) {
    TrialOptions options = explainer(1);
    options.person.skip_every = 1;
    g_autoptr(Trial) trial = trial_finished(problem_from_example("paper/purdey"), options);
    assert_ending(trial, ENDING_UNPROVED);
    g_assert_cmpuint(trial->report->model->len, ==, 0);
}

static void assert_nothing_asked_twice(const Evidence *evidence) {
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Answer *answer = evidence_answer(evidence, i);
        for (int j = 0; j < i; j++) {
            const Answer *earlier = evidence_answer(evidence, j);
            if (answer->rule && earlier->rule)
                g_assert_true(answer->rule->term != earlier->rule->term);
            else if (answer->example && earlier->shown_count == answer->shown_count)
                g_assert_false(answer_is_part_of(earlier, answer->example));
        }
    }
}

static void test_goes_on_after_each_stop(void) {
    TrialOptions users[] = {explainer(1), confirmer(2)};
    for (size_t u = 0; u < G_N_ELEMENTS(users); u++) {
        users[u].question_limit = 3;
        g_autoptr(Trial) trial = trial_finished(problem_from_example("peer/nurses"), users[u]);
        while (trial->report->ending == ENDING_STOPPED) {
            g_assert_cmpint(trial_match(trial), !=, MATCH_TOO_STRICT);
            trial_again(trial);
        }
        assert_proved_within(trial, 3);
        g_assert_cmpint(evidence_count(trial->evidence), <=, 90);
        assert_nothing_asked_twice(trial->evidence);
        trial_again(trial);
        assert_proved_within(trial, 0);
    }
}

static void test_survives_one_slip(void) {
    const struct {
        TrialOptions options;
        int questions; // without a slip
    } users[] = {{explainer(1), 35}, {confirmer(1), 45}, {yes_or_no(1), 135}};
    for (size_t u = 0; u < G_N_ELEMENTS(users); u++) {
        int right = 0, runs = 5;
        for (int run = 0; run < runs; run++) {
            TrialOptions options = users[u].options;
            options.person.wrong_at = 2 + run * users[u].questions / runs;
            g_autoptr(Trial) trial = trial_finished(problem_from_example("peer/nurses"), options);
            right += trial_match(trial) == MATCH_RIGHT;
            g_test_message("user %zu, run %d: %d questions: %s", u, run, trial->questions,
                           trial->report->detail);
        }
        g_assert_cmpint(right, >=, runs - 1);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/auto/reasons", test_learns_from_reasons);
    g_test_add_func("/auto/lifts", test_lifts_for_a_user_who_confirms);
    g_test_add_func("/auto/gives-up-guessing", test_gives_up_guessing);
    g_test_add_func("/auto/exceptions", test_keeps_an_exception);
    g_test_add_func("/auto/hunt", test_hunts_rare_rules);
    g_test_add_func("/auto/large-values", test_schedules_large_values);
    g_test_add_func("/auto/count-from-nogood", test_guesses_a_count_from_a_nogood);
    g_test_add_func("/auto/past-solutions", test_proposes_from_past_solutions);
    g_test_add_func("/auto/compact/patterns", test_writes_patterns_that_were_never_asked);
    g_test_add_func("/auto/compact/predicate-cliques", test_writes_cliques_of_a_predicate);
    g_test_add_func("/auto/compact/small-rules", test_merges_small_rules);
    g_test_add_func("/auto/ending/nogood", test_claims_no_proof_beside_a_nogood);
    g_test_add_func("/auto/ending/skips", test_ends_when_all_is_skipped);
    g_test_add_func("/auto/restarts", test_goes_on_after_each_stop);
    g_test_add_func("/auto/one-slip", test_survives_one_slip);
    return g_test_run();
}
