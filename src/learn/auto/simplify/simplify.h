// Rewrites the model with the same solutions and fewer, larger rules.
#pragma once

#include "learn/auto/simplify/regularities.h"

// The rewritten model, as LearnedRule. The model itself is left alone.
GArray *simplify_rules(Regularities *regularities);
// Makes it the model. `thorough` allows solver calls.
void simplify_model(Learning *learning, Tester *tester, bool thorough);
