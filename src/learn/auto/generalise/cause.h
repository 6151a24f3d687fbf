// Guesses the rule behind a refused example that nothing in the language explains.
#pragma once

#include "learn/auto/guesser.h"

// No smaller part of `refused` is refused. Returns the strongest rules (const Rule *) that the user
// confirmed on the way, which is none when the cause was not found.
GPtrArray *cause_guess(Guesser *guesser, const Answer *refused);
