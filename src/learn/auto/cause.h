// Guesses the rule behind a refused example that nothing in the language explains.
#pragma once

#include "learn/auto/guesser.h"

// `refused` shows few variables, and no smaller part of it is refused. True when the user confirmed
// a rule that rejects it.
bool cause_guess(Guesser *guesser, const Fact *refused);
