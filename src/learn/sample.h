// Solutions of the model, drawn as nearly uniformly as a short wait allows.
#pragma once

#include "learn/learning.h"

// Draws tables until one is a solution, which is exactly uniform. False when `work` runs out.
bool sample_by_rejection(const Learning *learning, GRand *random, int64_t *work, int *example);
// Takes a solution on a random walk, whose moves change a cell or exchange two. It evens out the
// solver's bias among the solutions that such moves connect.
void sample_mix(const Learning *learning, int *solution);
// Up to `size` solutions, which the array owns. They are all that there are, or uniform draws as
// far as those come quickly.
GPtrArray *sample_pool(Learning *learning, int size);
