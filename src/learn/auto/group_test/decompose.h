// A rule that the user sees broken only when all its variables are shown, as some do with an
// alldifferent, may still be a conjunction of candidates. Examples that show just those variables
// tell which.
#pragma once

#include "learn/auto/group_test/pool.h"

typedef enum {
    DECOMPOSE_ASK,    // ask `example`, then call again
    DECOMPOSE_DONE,   // the conjunction has joined the model
    DECOMPOSE_FAILED, // the rule is no such conjunction, as far as it can tell
} DecomposeResult;

// Precondition: no part of the refusal is refused.
DecomposeResult decompose_refusal(Pool *pool, const Answer *refusal, int *example);
