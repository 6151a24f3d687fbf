// The part of a Learning that no learner sees.
#pragma once

#include "learn/learning.h"

typedef struct LearningState {
    Oracle oracle;
    LearnReport report;
    // What the learner and the report see, writable:
    Evidence *evidence;
    GArray *model;
    GPtrArray *clash, *clashing_rules;
    char *detail;

    char *remark;  // goes out with the next question
    GArray *focus; // Slice: and so does this
    const char *why;
    bool narrowing;
} LearningState;

// In place of any other ending. Takes `detail` over.
void learning_set_ending(Learning *learning, Ending ending, char *detail);
