// A fair share costs the largest count less the smallest, which most changes leave as it is. A
// search does better when it draws every count towards the middle instead.
#pragma once

#include "solve/linear.h"

// A minimum or maximum of three or more terms, which the cost wants nearer their middle.
typedef struct {
    const Term *term;
    double weight; // what one unit of it costs at most
} Extreme;

// Those inside one addend of the cost.
GArray *extremes_of(Addend addend);
// A value that no argument should lie beyond: from their mean in `example` at a reach of 0, to the
// extreme itself at 1.
int64_t extreme_target(const Term *extreme, const int *example, double reach);
// The term t of "t div k", for a constant k above 0, which goes into `divisor`; else the term
// itself.
const Term *dividend_of(const Term *term, double *divisor);
