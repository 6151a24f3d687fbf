// The parts of AcqNogoods that other learners build on.
#pragma once

#include "learn/learning.h"

// In OneNogood and its relatives, the set R is an example: e with the other variables hidden. The
// set Y is a span, and the set that they return is left showing in R.
typedef struct {
    const VarId *variables;
    int count;
} Span;

// Y1 has ceil(|Y| / 2) variables.
void span_split(Span y, Span *y1, Span *y2);
void span_show(Span span, const int *e, int *r);
void span_hide(Span span, int *r);

// OneNogood: a minimal part of the example that the user refuses too, for the caller to free. NULL
// when the learning is over.
int *acqnogoods_narrow(Learning *learning, const Fact *refusal);
