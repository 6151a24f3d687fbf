// Looks for rules that the model lacks, with solutions of it that break as many plausible rules as
// they can.
#pragma once

#include "learn/auto/gauge.h"
#include "learn/learning.h"

typedef struct Hunter Hunter;

// By Rank: the hunt for its rules ends once so many accepted solutions have each ruled some out.
typedef struct {
    int lessons[RANK_COUNT];
} Allowance;

// Borrows `learning` for its whole life. The first `given` facts are solutions that were not asked.
Hunter *hunter_new(Learning *learning, int given);
void hunter_free(Hunter *hunter);

// Fills in a solution that has not been asked. False when the allowance is spent, or a solution
// since the last refusal has ruled nothing out. So the facts alone say when the hunt is over, and a
// fresh start on a finished conversation asks nothing.
bool hunter_next(Hunter *hunter, Allowance allowance, int *example);
// Any solution that has not been asked, unlike the last. SOLVE_NONE when all have been.
SolveResult hunter_any(Hunter *hunter, int *example);
// How many solutions have not been asked, or -1 when they are more than `most` or hard to find.
int hunter_count_unasked(Hunter *hunter, int most);
// At most how many more examples hunter_next gives.
int hunter_examples_left(Hunter *hunter, Allowance allowance);
// The gauges, up to date with the accepted solutions.
const Gauges *hunter_gauges(Hunter *hunter);
