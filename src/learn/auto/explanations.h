// Turns the reasons for refusals into rules: confirmed where the user can, else tested.
#pragma once

#include "learn/auto/guesser.h"
#include "learn/auto/slips/slips.h"

typedef struct {
    Guesser *guesser;
    Slips *slips;
    int answers_read;
    GHashTable *exhausted; // const Term *: constraints with no test left
    GHashTable *released;  // const Term *: readings left to the tester
    GHashTable *clashing;  // const Term *: readings that left no solution
} Explanations;

// Borrows both for its whole life.
Explanations *explanations_new(Guesser *guesser, Slips *slips);
void explanations_free(Explanations *explanations);

// Offers the readings of the next reason that the model does not account for, best first. False
// when there is none.
bool explanations_read_next(Explanations *explanations);
// Takes out, for good, the unconfirmed readings that help to leave no solution. False when none do.
bool explanations_drop_clashing(Explanations *explanations);
// Takes a reading that the user skipped back out of the model, if examples alone can prove it.
// False when there is none.
bool explanations_release_skipped(Explanations *explanations);
// Fills in an example that just breaks a tested rule, in a way not yet tried, and no other rule.
// False when there is none.
bool explanations_next_test(Explanations *explanations, int *example);
