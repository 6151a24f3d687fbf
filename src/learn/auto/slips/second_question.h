// Ways to put an answer to the test. Each asks a different question if it can, and the same one
// only after a different one has gone the other way.
#pragma once

#include "learn/auto/tuning.h"
#include "learn/learning.h"

// The rules that an example must keep: the file's, and `rules` (LearnedRule) but for `left_out`.
typedef struct {
    Learning *learning;
    const GArray *rules;
    const Rule *left_out; // may be NULL
} RuleContext;

// Fills in a random solution that meets the condition.
bool second_question_find(RuleContext context, const Term *condition, int *example);
// Asks about these variables of a complete example, or about all when parts may not be shown.
// `earlier` is the answer in doubt.
Verdict second_question_part(Learning *learning, const int *example, const VarId *variables,
                             int count, const Answer *earlier);
// Asks about the values that `part` shows, and one more. VERDICT_SKIP when there is no such
// example.
Verdict second_question_wider(RuleContext context, const int *part, const Answer *earlier);
// VERDICT_YES when the user now accepts all that the refusal shows.
Verdict second_question_refusal(RuleContext context, const Answer *refusal);
