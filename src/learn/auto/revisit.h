// Ways to put an answer to the test. Each asks a different question if it can, and the same one
// only after a different one has gone the other way.
#pragma once

#include "learn/learning.h"

enum {
    LARGE_EXAMPLE = 12 // variables
};

// The rules that an example must keep: the file's, and `rules` (LearnedRule) but for `left_out`.
typedef struct {
    Learning *learning;
    const GArray *rules;
    const Rule *left_out; // may be NULL
} Setting;

// Fills in a random solution that meets the condition.
bool revisit_find(Setting setting, const Term *condition, int *example);
// Asks about these variables of a complete example, or about all when parts may not be shown.
// `earlier` is the answer in doubt.
Verdict revisit_part(Learning *learning, const int *example, const VarId *variables, int count,
                     const Fact *earlier);
// Asks about the values that `part` shows, and one more. VERDICT_SKIP when there is no such
// example.
Verdict revisit_wider(Setting setting, const int *part, const Fact *earlier);
// VERDICT_YES when the user now accepts all that the refusal shows.
Verdict revisit_refusal(Setting setting, const Fact *refusal);
