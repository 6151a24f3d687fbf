// Rules on facts that go together, or never do: "Omar and Priya can't both be off".
#pragma once

#include "reader/rules/pattern.h"

typedef enum {
    TOGETHER_NEVER,   // not all of them
    TOGETHER_APART,   // at most one of them
    TOGETHER_ALWAYS,  // all or none
    TOGETHER_IMPLIED, // the first needs the others
} Togetherness;

// For each day, person or other unit that the patterns have in common.
const Expr *state_together(Builder *builder, Patterns *patterns, Togetherness how);
