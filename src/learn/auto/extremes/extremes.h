// Looks for rules that the model lacks, with solutions of it that break as many plausible rules as
// they can.
#pragma once

#include "learn/auto/extremes/statistics.h"
#include "learn/auto/tuning.h"
#include "learn/learning.h"

typedef struct Extremes Extremes;

G_STATIC_ASSERT(G_N_ELEMENTS(bold_allowance.lessons) == RANK_COUNT);

// Borrows `learning` for its whole life. The first `given` answers are solutions that were not
// asked.
Extremes *extremes_new(Learning *learning, int given);
void extremes_free(Extremes *extremes);

// Fills in a solution that has not been asked. False when the allowance is spent, or a solution
// since the last refusal has ruled nothing out. So the answers alone say when the search is over,
// and a fresh start on a finished conversation asks nothing.
bool extremes_next(Extremes *extremes, Allowance allowance, int *example);
// Any solution that has not been asked, unlike the last. SOLVE_NONE when all have been.
SolveResult extremes_any(Extremes *extremes, int *example);
// How many solutions have not been asked, or -1 when they are more than `most` or hard to find.
int extremes_count_unasked(Extremes *extremes, int most);
// At most how many more examples extremes_next gives.
int extremes_examples_left(Extremes *extremes, Allowance allowance);
