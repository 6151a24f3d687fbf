// The algorithms, by name.
#pragma once

#include "learn/learning.h"

// Each runs until learning_is_over, or fails on its options before it asks anything.
bool auto_learn(Learning *learning, GError **error);
bool llmacq_learn(Learning *learning, GError **error);
bool acqnogoods_learn(Learning *learning, GError **error);
bool quacq2_learn(Learning *learning, GError **error);
bool conacq2_learn(Learning *learning, GError **error);
bool conacq1_learn(Learning *learning, GError **error);

// Whether there is an algorithm of this name.
bool learners_check(const char *name, GError **error);
// Runs the algorithm that the options name. Answers that clash, before or after, and rules that
// leave no solution make the ending ENDING_CONFLICT.
bool learners_run(Learning *learning, GError **error);
