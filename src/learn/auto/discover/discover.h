// Proposes the patterns that all past solutions follow, least likely by chance first.
#pragma once

#include "learn/auto/extremes/statistics.h"
#include "learn/auto/guesser.h"

// `statistics` have observed the accepted solutions, of which there is at least one.
void discover_propose(Guesser *guesser, const Language *language, const Statistics *statistics);
