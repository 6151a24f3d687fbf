// The range of an operator's result from the ranges of its arguments. It gives a term its bounds,
// folds constants, and judges examples that hide variables.
#pragma once

#include "model/term.h"

typedef struct {
    int64_t min, max;
} Interval;

// Exact when every argument is one value. Stops at TERM_HUGE instead of overflowing.
Interval interval_apply(TermOp op, const Interval *args, int count);
