// Stretches along the axis of time. None wraps around from the end to the start.
#pragma once

#include "reader/rules/pattern.h"

// The axis along which one thing follows another, or NO_DIMENSION.
int window_axis(const Builder *builder, const Pattern *pattern);
// Adds a loop over every stretch of `length` places, and confines the pattern to it.
bool window_slide(Builder *builder, Loops *loops, Pattern *pattern, int axis, int64_t length);
// Slides by an outer loop if the clause says "in any 5 days".
bool window_apply(Builder *builder, Pattern *pattern);
// "Two days between nights" is at most one in any three days.
bool window_is_spacing(const Builder *builder);
// The number with `role`, or `unstated`.
int64_t window_length(Builder *builder, Role role, int64_t unstated);
