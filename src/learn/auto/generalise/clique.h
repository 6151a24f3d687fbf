// Guesses alldifferents that follow no axis: a jigsaw's regions, a puzzle's groups of names.
#pragma once

#include "learn/auto/guesser.h"

// Grows a disequality into an alldifferent, by one variable a question.
void clique_grow(Guesser *guesser, const Rule *rule);
// Asks whether the variables of a sum must also differ, when those of other sums do.
void clique_twin(Guesser *guesser, const Rule *rule);
