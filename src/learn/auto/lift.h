// Asks whether a known rule holds more widely.
#pragma once

#include "learn/auto/guesser.h"

typedef struct Lifter Lifter;

// Borrows the guesser for its whole life.
Lifter *lifter_new(Guesser *guesser);
void lifter_free(Lifter *lifter);

// Counts the rule in favour of the patterns that hold it, and asks nothing.
void lifter_note(Lifter *lifter, const Rule *rule);
// Also proposes those patterns, best first, and narrows the ones that are refused. True when the
// rule is now part of a confirmed pattern.
bool lifter_lift(Lifter *lifter, const Rule *rule);
