// Proposes the patterns that all past solutions follow, least likely by chance first.
#pragma once

#include "learn/auto/gauge.h"
#include "learn/auto/guesser.h"

// `gauges` have observed the accepted solutions, of which there is at least one.
void past_propose(Guesser *guesser, const Language *language, const Gauges *gauges);
