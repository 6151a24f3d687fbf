#include "simulate/trial.h"

#include "format/minizinc/minizinc.h"
#include "learn/learners.h"
#include "learn/papers/bias.h"
#include <time.h>

enum {
    LONGEST_RULE = 400
};

// The model as it stood after so many answers.
typedef struct {
    int questions;
    int revision;
    GPtrArray *rules;
} Stage;

static void stage_free(void *data) {
    Stage *stage = data;
    g_ptr_array_unref(stage->rules);
    g_free(stage);
}

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// The learner has stopped thinking.
static void take_turn(Trial *trial) {
    double wait = cpu_seconds() - trial->clock;
    g_array_append_val(trial->waits, wait);
    trial->seconds += wait;
    const Stage *last = trial->stages->len ? trial->stages->pdata[trial->stages->len - 1] : NULL;
    if (!last || last->revision != trial->report->revision) {
        Stage stage = {trial->questions, trial->report->revision, trial_model(trial)};
        g_ptr_array_add(trial->stages, g_memdup2(&stage, sizeof stage));
    }
}

static bool has_had_enough(const Trial *trial) {
    const TrialOptions *options = &trial->options;
    return (options->question_limit > 0 && trial->questions >= options->question_limit) ||
           (options->seconds_limit > 0 && trial->seconds >= options->seconds_limit);
}

static Reply ask(void *data, const Question *question) {
    Trial *trial = data;
    take_turn(trial);
    Reply reply = {.verdict = VERDICT_STOP, .id = evidence_count(trial->evidence) + 1};
    if (!has_had_enough(trial)) {
        trial->questions++;
        g_autofree char *text = question->rule ? minizinc_write_expr(question->rule->expr) : NULL;
        reply.verdict = text
                            ? person_judge_rule(trial->person, text)
                            : person_judge_example(trial->person, question->example, &reply.reason);
    }
    trial->clock = cpu_seconds();
    return reply;
}

static Readings *read_words(void *data, const char *words, const int *shown) {
    Trial *trial = data;
    const Rule *typed = minizinc_read_rule(trial->problem, words, NULL);
    if (!typed && trial->options.reader)
        return reader_read(trial->options.reader, trial->problem, words,
                           (ReadContext){.shown = shown});
    Readings *readings = readings_new();
    if (typed)
        g_ptr_array_add(readings->rules, (void *)typed);
    return readings;
}

static bool fits(G_GNUC_UNUSED void *data, const Rule *rule) {
    g_autofree char *text = minizinc_write_expr(rule->expr);
    return g_utf8_strlen(text, -1) <= LONGEST_RULE;
}

Trial *trial_new(Problem *target, const TrialOptions *options, GError **error) {
    g_autoptr(Target) known = target_new(target);
    Problem *problem = minizinc_read_text(target->path, known->declarations, NULL, NULL, error);
    if (!problem)
        return NULL;
    Trial *trial = g_new0(Trial, 1);
    trial->options = *options;
    trial->target = g_steal_pointer(&known);
    trial->person = person_new(trial->target, &options->person);
    trial->problem = problem;
    trial->evidence = evidence_new(problem);
    trial->waits = g_array_new(false, false, sizeof(double));
    trial->stages = g_ptr_array_new_with_free_func(stage_free);
    return trial;
}

void trial_free(Trial *trial) {
    g_clear_pointer(&trial->learning, learning_free);
    g_ptr_array_unref(trial->stages);
    g_array_unref(trial->waits);
    evidence_free(trial->evidence);
    problem_free(trial->problem);
    person_free(trial->person);
    target_free(trial->target);
    g_free(trial);
}

bool trial_run(Trial *trial, GError **error) {
    g_clear_pointer(&trial->learning, learning_free);
    g_array_set_size(trial->waits, 0);
    g_ptr_array_set_size(trial->stages, 0);
    trial->questions = 0;
    trial->seconds = 0;
    trial->clock = cpu_seconds();
    Oracle oracle = {.ask = ask, .read = read_words, .fits = fits, .data = trial};
    trial->learning =
        learning_new(trial->problem, &trial->options.learner, oracle, trial->evidence);
    trial->report = learning_report(trial->learning);
    if (!learners_run(trial->learning, error))
        return false;
    take_turn(trial);
    return true;
}

static bool give(Trial *trial, bool (*find)(Person *, int *)) {
    g_autofree int *solution = example_new(trial->problem);
    if (!find(trial->person, solution))
        return false;
    int id = evidence_count(trial->evidence) + 1;
    evidence_add(trial->evidence,
                 (Answer){.id = id, .verdict = VERDICT_YES, .example = solution, .given = true});
    return true;
}

bool trial_give_solution(Trial *trial) {
    return give(trial, person_give_solution);
}

bool trial_give_least_solution(Trial *trial) {
    return give(trial, person_give_least_solution);
}

GPtrArray *trial_model(const Trial *trial) {
    const GArray *model = trial->report->model;
    GPtrArray *rules = g_ptr_array_sized_new(model->len);
    for (guint i = 0; i < model->len; i++)
        g_ptr_array_add(rules, (void *)g_array_index(model, LearnedRule, i).rule);
    return rules;
}

Match trial_match(Trial *trial) {
    g_autoptr(GPtrArray) rules = trial_model(trial);
    return person_judge_model(trial->person, rules);
}

// A model that is right stays right, so bisection finds the first stage that is. One that is hard
// to judge counts as not yet right.
int trial_questions_until_right(Trial *trial) {
    Stage **stages = (Stage **)trial->stages->pdata;
    int wrong = -1, right = (int)trial->stages->len - 1;
    while (right - wrong > 1) {
        int middle = (wrong + right) / 2;
        if (person_glance_at_model(trial->person, stages[middle]->rules) == MATCH_RIGHT)
            right = middle;
        else
            wrong = middle;
    }
    return stages[right]->questions;
}

int trial_questions_until_specific(Trial *trial) {
    g_autoptr(GPtrArray) alive = bias_list(trial->problem, trial->options.learner.language, NULL);
    if (!alive)
        return -1;
    int answers = evidence_count(trial->evidence), given = answers - trial->questions, needed = 0;
    for (int i = 0; i < answers; i++) {
        const Answer *answer = evidence_answer(trial->evidence, i);
        guint before = alive->len;
        if (answer->example && answer->verdict == VERDICT_YES)
            bias_refute(alive, answer->example);
        if (alive->len < before)
            needed = MAX(0, i + 1 - given);
    }
    g_autoptr(GPtrArray) rules = g_ptr_array_new();
    for (guint i = 0; i < alive->len; i++)
        g_ptr_array_add(rules, (void *)((const BiasConstraint *)alive->pdata[i])->rule);
    return person_judge_model(trial->person, rules) == MATCH_RIGHT ? needed : -1;
}
