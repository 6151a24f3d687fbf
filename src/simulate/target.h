// A target: the model that a simulated user has in mind, with its rules in words.
#pragma once

#include "model/rule.h"

typedef struct {
    Problem *problem;     // its rules are the ones to learn
    char *declarations;   // its text without the constraints: all that a learner may see
    GPtrArray *sentences; // for each rule, a GPtrArray of the `%:` comments above it
} Target;

// Takes the problem over.
Target *target_new(Problem *problem);
void target_free(Target *target);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Target, target_free)
