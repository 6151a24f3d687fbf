// Turns the reasons for refusals into rules: confirmed where the user can, else tested.
#pragma once

#include "learn/auto/guesser.h"
#include "learn/auto/recheck.h"

typedef struct {
    Guesser *guesser;
    Checker *checker;
    int facts_read;
    GHashTable *exhausted; // const Term *: constraints with no test left
    GHashTable *released;  // const Term *: readings left to the prober
} Listener;

// Borrows both for its whole life.
Listener *listener_new(Guesser *guesser, Checker *checker);
void listener_free(Listener *listener);

// Offers the readings of the next reason that the model does not account for, best first. False
// when there is none.
bool listener_read_next(Listener *listener);
// Takes a reading that the user skipped back out of the model, if examples alone can prove it.
// False when there is none.
bool listener_release_skipped(Listener *listener);
// Fills in an example that just breaks a tested rule, in a way not yet tried, and no other rule.
// False when there is none.
bool listener_next_test(Listener *listener, int *example);
