// The ground constraints of the file and the model, by variable.
#pragma once

#include "learn/learning.h"

typedef struct {
    const Learning *learning;
    GPtrArray *rules;       // const Rule *: those of the model that are taken in
    GPtrArray *constraints; // const Term *
    GPtrArray **on;         // by variable: const Term *
} Rulebook;

// Holds the file's rules and none of the model's yet.
Rulebook *rulebook_new(const Learning *learning);
void rulebook_free(Rulebook *rulebook);

// Whether a rule that it holds has left the model.
bool rulebook_is_stale(const Rulebook *rulebook);
// Appends the constraints of the model's new rules. Precondition: it is not stale.
void rulebook_catch_up(Rulebook *rulebook);

// Whether no constraint on this shown variable rejects the example. It passes over very wide
// ones, so a finished example needs learning_rejecting_rule too.
bool rulebook_admits(const Rulebook *rulebook, const int *example, VarId variable);
// Whether the constraint is an alldifferent of variables as they are.
bool is_plain_alldifferent(const Term *constraint);
