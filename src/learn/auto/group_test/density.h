// The chances of candidates for a user who judges complete examples only.
//
// The pool's odds learn from settled candidates, and here the required ones are settled last. So
// the share of required candidates, in all and in each class, is estimated afresh for each
// question, together with what the clauses say of the open ones.
#pragma once

#include "learn/auto/group_test/candidate.h"

enum {
    CLASS_COUNT = 1024 // classes are hashed
};

// How many candidates of each class are settled, either way.
typedef struct {
    double required[CLASS_COUNT], all[CLASS_COUNT];
} Census;

void census_add(Census *census, const Candidate *candidate, double required);
// Sets the risks that the candidates have before the clauses are taken into account.
void density_fit(const Census *settled, const GPtrArray *candidates, const GPtrArray *clauses);
