// A learner against a simulated user, in one thread: for tests and benchmarks.
#pragma once

#include "learn/learners.h"
#include "simulate/person.h"

typedef struct {
    LearnOptions learner;
    PersonOptions person;
    const Reader *reader; // NULL to read typed MiniZinc only
    int question_limit;   // the user stops after this many answers in one run; 0 for never
    int seconds_limit;    // or after the learner has used this much CPU time; 0 for never
} TrialOptions;

typedef struct {
    TrialOptions options; // `learner` and the limits may be changed between runs
    Target *target;
    Person *person;
    Problem *problem; // the target's declarations only
    Evidence *evidence;
    // Of the last run:
    Learning *learning;
    const LearnReport *report;
    int questions;
    GArray *waits;     // double: the learner's CPU seconds before each question and before its end
    GPtrArray *stages; // the model after each change
    double clock;
    double seconds;
} Trial;

// Takes `target` over.
Trial *trial_new(Problem *target, const TrialOptions *options, GError **error);
void trial_free(Trial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)

// Starts a fresh learner on the evidence so far, and runs it to its end.
bool trial_run(Trial *trial, GError **error);
// Adds a random solution of the target to the evidence. False when none is found.
bool trial_give_solution(Trial *trial);
// The same with the lexicographically least one, which a backtracking solver finds first.
bool trial_give_least_solution(Trial *trial);

// The last run's model, as const Rule *. The caller frees the array.
GPtrArray *trial_model(const Trial *trial);
// Compares it with the target, both ways.
Match trial_match(Trial *trial);
// Precondition: trial_match is MATCH_RIGHT. The answers that it took to get there.
int trial_questions_until_right(Trial *trial);
// The answers after which the most specific model was right: the one with every candidate of the
// language that no accepted example refutes. -1 when it is not right in the end.
int trial_questions_until_specific(Trial *trial);
