// How a learner that lists its candidates ends, and what it does about a rule outside the language.
#pragma once

#include "learn/candidates.h"
#include "learn/learning.h"

// Adds a candidate to the model, unless the model plainly implies it.
void conclusion_add_rule(Learning *learning, const Candidate *candidate, Basis basis);
// The same for one that the answers prove, which becomes certain.
void conclusion_adopt(Learning *learning, Candidate *candidate);
// Adds a refused example to the model as it is. Tells the user if no candidate rejects it.
void conclusion_keep_nogood(Learning *learning, const GPtrArray *candidates, const int *refused);

// For when no question about a candidate is left; `obstacle` is why some may be open all the same.
// Shows varied solutions of the model. Returns the first that the user refuses, or else ends the
// learning and returns NULL.
const Fact *conclusion_reach(Learning *learning, const GPtrArray *candidates, const char *obstacle);

// Ends the learning without another question.
void conclusion_end(Learning *learning, const GPtrArray *candidates, const char *obstacle);

// Whether a rule of the file, or one that the user confirmed, rejects the example.
bool conclusion_breaks_a_stated_rule(const Learning *learning, const int *example);
