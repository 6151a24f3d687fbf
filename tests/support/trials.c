#include "support/trials.h"

Trial *trial_prepared(Problem *target, TrialOptions options) {
    g_autoptr(GError) error = NULL;
    Trial *trial = trial_new(target, &options, &error);
    g_assert_no_error(error);
    return trial;
}

Trial *trial_finished(Problem *target, TrialOptions options) {
    Trial *trial = trial_prepared(target, options);
    trial_again(trial);
    return trial;
}

void trial_record(Trial *trial, const char *example, Verdict verdict) {
    g_autofree int *values = example_from_text(trial->problem, example);
    int id = evidence_count(trial->evidence) + 1;
    evidence_add(trial->evidence, (Answer){.id = id, .verdict = verdict, .example = values});
}

int trial_count_rules(const Trial *trial, Basis basis) {
    int count = 0;
    for (guint i = 0; i < trial->report->model->len; i++)
        count += g_array_index(trial->report->model, LearnedRule, i).basis == basis;
    return count;
}

void trial_again(Trial *trial) {
    g_autoptr(GError) error = NULL;
    trial_run(trial, &error);
    g_assert_no_error(error);
}

void assert_right(Trial *trial) {
    g_assert_cmpint(trial_match(trial), ==, MATCH_RIGHT);
}

bool is_right_by_brute_force(const Trial *trial) {
    g_autoptr(GPtrArray) model = trial_model(trial);
    g_autofree int *example = example_new(trial->problem);
    while (example_advance(trial->problem, example))
        if (rules_accept(model, example) != rules_accept(trial->target->problem->rules, example))
            return false;
    return true;
}

void assert_right_by_brute_force(const Trial *trial) {
    g_assert_true(is_right_by_brute_force(trial));
}

void assert_ending(const Trial *trial, Ending ending) {
    if (trial->report->ending != ending)
        g_error("ending %d instead of %d: %s", trial->report->ending, ending,
                trial->report->detail);
}
