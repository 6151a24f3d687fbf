// The parts of AcqNogoods that other learners build on.
#pragma once

#include "learn/learning.h"

// In OneNogood and its relatives, the set R is an example: e with the other variables hidden. The
// set Y is a subset, and the set that they return is left showing in R.
typedef struct {
    const VarId *variables;
    int count;
} Subset;

// Y1 has ceil(|Y| / 2) variables.
void subset_split(Subset y, Subset *y1, Subset *y2);
void subset_show(Subset subset, const int *e, int *r);
void subset_hide(Subset subset, int *r);

// OneNogood: a minimal part of the example that the user refuses too, for the caller to free. NULL
// when the learning is over.
int *acqnogoods_narrow(Learning *learning, const Answer *refusal);
