// What the answers establish, in the terms of the five endings.
#pragma once

#include "learn/auto/extremes/extremes.h"
#include "learn/auto/group_test/tester.h"
#include "learn/closing.h"

// Gives the model a nogood for each refused example that it would let through, but for those in
// `overruled` and those that show more than `largest` variables. True when there was one.
bool ending_keep_refusals(Learning *learning, GHashTable *overruled, int largest);

// Ends with a proof if there is one, and unproved if there is nothing left to ask. Else fills in a
// solution to ask and returns true. `obstacle` says why some candidates are open, or is NULL.
bool ending_next(Learning *learning, Extremes *extremes, Closing *closing, const char *obstacle,
                 int *example);
// Ends unproved if a rule outside the language has held out against so many questions that gave
// nothing but nogoods, unless --max-pos says when to stop.
bool ending_is_out_of_reach(Learning *learning, int fruitless);

// On a fresh start, how many answers do not count towards a run of accepted examples: none, or
// all when the run is already longer than the learner would have let it get.
int ending_run_start(const Learning *learning);
// Whether the last answers are a run of too many accepted or skipped examples.
bool ending_run_is_long(const Learning *learning, int start);
// Ends unproved because of that run.
void ending_after_run(Learning *learning, int start, const char *obstacle);
