// The chance that the user requires a candidate, learned from the candidates settled so far.
#pragma once

#include "learn/auto/group_test/candidate.h"
#include <math.h>

typedef struct Odds Odds;

Odds *odds_new(const Problem *problem);
void odds_free(Odds *odds);

// Gives a new scope its traits.
void odds_describe(const Odds *odds, Scope *scope);
// Sets the risk of the scope's open candidates.
void odds_assess(Odds *odds, Scope *scope);
// Goes up with each surprise, so it tells how stale the risks may be.
double odds_drift(const Odds *odds);
// Learns from a candidate that is still open and is about to be settled.
// `weight` is how many answers it counts as, at most one.
void odds_learn(Odds *odds, Candidate *candidate, bool required, double weight);

static inline double chance_of_risk(double risk) {
    return -expm1(-risk);
}

static inline double risk_of_chance(double chance) {
    return -log1p(-chance);
}
