// Numbers that must all differ.
#pragma once

#include "solve/number.h"

// While `guard` is true, they all differ.
void distinct_require(Numbers *numbers, Literal guard, Number *const *items, int count);
// True exactly when they all differ.
Literal distinct_literal(Numbers *numbers, Number *const *items, int count);
// Precondition: they are direct, and differ while `guard` is true. Says how many of their values
// are then in use, which a SAT solver would need exponential time to find out.
void distinct_count_values(Numbers *numbers, Literal guard, Number *const *items, int count);
