// Turns the reason for a refusal into a rule: confirmed where the user can, else tested.
#pragma once

#include "learn/auto/guesser.h"
#include "learn/auto/recheck.h"

// Offers the readings of the refusal's words, best first, until the model rejects it.
void readings_explain(Guesser *guesser, Checker *checker, const Fact *refusal);

// Removes the tested rules that an accepted solution breaks. True when there was one.
bool readings_drop_refuted(Learning *learning);
// Fills in an example that just breaks a tested rule, in a way not yet tried, and no other rule.
// `exhausted` is a set that it keeps between calls. False when there is none.
bool readings_next_test(Learning *learning, GHashTable *exhausted, int *example);
