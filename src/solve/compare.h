// Whether two problems have the same solutions. Variables match by name, and values by label.
#pragma once

#include "solve/solutions.h"

// Both examples are NULL when the problems are the same. The caller frees them.
typedef struct {
    int solved;       // 0 or 1: the problem that has a solution which the other lacks
    int *examples[2]; // that solution in each problem; the other hides values outside its domains
} Difference;

// Fails as in solutions.h, or with ERROR_INPUT when only one of them has some variable.
bool compare_problems(Problem *first, Problem *second, GCancellable *cancel, Difference *difference,
                      GError **error);
