// Solutions of the model, drawn as nearly uniformly as a short wait allows.
#pragma once

#include "learn/learning.h"

// Draws tables until one is a solution, which is exactly uniform. False when `work` runs out.
bool sample_by_rejection(const Learning *learning, GRand *random, int64_t *work, int *example);
// Takes a table on a random walk that breaks none of `rules` (const Rule *) further. Its moves
// change a cell, or exchange two cells or stretches. It evens out the solver's bias among the
// solutions that such moves connect.
void sample_mix(const Problem *problem, const GPtrArray *rules, GRand *random, int *table);
// Any solution, unlike the last. In a large problem a search from nothing may take many seconds, so
// there it walks from an accepted one if it can. `solver` has the model.
SolveResult sample_any(Learning *learning, Solver *solver, int *example);
// Up to `size` solutions, which the array owns. They are all that there are, or uniform draws as
// far as those come quickly.
GPtrArray *sample_pool(Learning *learning, int size);
