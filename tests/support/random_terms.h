// Seeded random terms of every operator.
#pragma once

#include "support/problems.h"

typedef struct {
    Problem *problem;
    GRand *random;
} Maker;

// From 0 to count - 1.
int pick(Maker *maker, int count);
const Term *random_number(Maker *maker, int depth);
const Term *random_condition(Maker *maker, int depth);
// `conditions` holds const Term *.
bool all_hold(const GPtrArray *conditions, const int *example);
