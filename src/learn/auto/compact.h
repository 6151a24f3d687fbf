// Rewrites the model with the same solutions and fewer, larger rules.
#pragma once

#include "learn/auto/survey.h"

// The rewritten model, as LearnedRule. The model itself is left alone.
GArray *compact_rules(Survey *survey);
// Makes it the model. `thorough` allows solver calls.
void compact_model(Learning *learning, Prober *prober, bool thorough);
