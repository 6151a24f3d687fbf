// Learners against the simulated user, for tests. Bad text or a learner's error fails the test.
#pragma once

#include "learn/learning.h"
#include "simulate/trial.h"
#include "support/problems.h"

// Runs a learner against `target`, which it takes over:
//   g_autoptr(Trial) trial = trial_finished(problem_from_example("paper/zebra"), (TrialOptions){
//       .learner = {.algorithm = "llmacq", .seed = 1}, .person.reasons = REASONS_TYPED});
Trial *trial_finished(Problem *target, TrialOptions options);
// The same before its first run, to give it evidence.
Trial *trial_prepared(Problem *target, TrialOptions options);
// Adds an answer about an example, written as for example_from_text.
void trial_record(Trial *trial, const char *example, Verdict verdict);
// Runs a fresh learner on the trial's evidence.
void trial_again(Trial *trial);

// How many rules of the model have this basis.
int trial_count_rules(const Trial *trial, Basis basis);
// The model has exactly the target's solutions, by the solver.
void assert_right(Trial *trial);
// The same by brute force, for small problems.
bool is_right_by_brute_force(const Trial *trial);
void assert_right_by_brute_force(const Trial *trial);
// Shows the learner's own account when the ending is another.
void assert_ending(const Trial *trial, Ending ending);
