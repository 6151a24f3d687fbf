// What is taken as true in one search.
#pragma once

#include "solve/circuit.h"

typedef struct {
    Sat *sat;
    const Literal *literals;
    int count;
    GHashTable *set; // made at the first question
} Assumed;

void assumed_clear(Assumed *assumed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Assumed, assumed_clear)

// ALWAYS when the literal is true for good, the literal when it is assumed, and otherwise 0.
Literal assumed_support(Assumed *assumed, Literal literal);
