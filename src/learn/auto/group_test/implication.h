// Finds candidates that the model implies, so that they need no question.
//
// A solver call is dear and most find nothing, so calls are paid for from a credit that each
// question adds to, and a success is free. It counts work, not time, so that runs repeat.
#pragma once

#include "learn/auto/group_test/pool.h"

typedef struct Implication Implication;

Implication *implication_new(Pool *pool);
void implication_free(Implication *implication);

// What an easy solver call costs: about the number of literals that it visits.
double implication_work(const Implication *implication);
// Adds to the credit, in those units.
void implication_earn(Implication *implication, double credit);
// Looks, within the credit, for a solution that breaks the candidate, and holds the candidate when
// there is none. True when it did.
bool implication_settles(Implication *implication, Candidate *candidate);
