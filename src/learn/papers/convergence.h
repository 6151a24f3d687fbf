// How a learner that lists its candidates ends, and what it does about a rule outside the language.
#pragma once

#include "learn/closing.h"
#include "learn/papers/bias.h"

// Adds a candidate to the model, unless the model plainly implies it.
void convergence_add_rule(Learning *learning, const BiasConstraint *candidate, Basis basis);
// The same for one that the answers prove, which becomes certain.
void convergence_adopt(Learning *learning, BiasConstraint *candidate);
// Adds a refused example to the model as it is. Tells the user if no candidate rejects it.
void convergence_keep_nogood(Learning *learning, const GPtrArray *candidates, const int *refused);

// For when no question about a candidate is left; `obstacle` is why some may be open all the same.
// Shows the closing examples. Returns the first that the user refuses, or else ends the
// learning and returns NULL.
const Answer *convergence_reach(Learning *learning, Closing *closing, const GPtrArray *candidates,
                                const char *obstacle);

// Ends the learning without another question.
void convergence_end(Learning *learning, const GPtrArray *candidates, const char *obstacle);

// Whether a rule of the file, or one that the user confirmed, rejects the example.
bool convergence_breaks_a_stated_rule(const Learning *learning, const int *example);
