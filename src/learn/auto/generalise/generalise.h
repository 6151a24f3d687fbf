// Asks whether a known rule holds more widely.
#pragma once

#include "learn/auto/guesser.h"

typedef struct Generaliser Generaliser;

// Borrows the guesser for its whole life.
Generaliser *generaliser_new(Guesser *guesser);
void generaliser_free(Generaliser *generaliser);

// Counts the rule in favour of the patterns that hold it, and asks nothing.
void generaliser_note(Generaliser *generaliser, const Rule *rule);
// Also proposes those patterns, best first, and narrows the ones that are refused. True when the
// rule is now part of a confirmed pattern.
bool generaliser_propose(Generaliser *generaliser, const Rule *rule);
