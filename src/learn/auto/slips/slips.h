// A slip often contradicts nothing, and only leaves something odd in the model. So each surprising
// conclusion that rests on one answer is put to the user once more, in another question.
//
// An answer is overruled only when a later one contradicts it outright. The conversation then ends
// as a conflict that names the two, with the model that the later one gives.
#pragma once

#include "learn/auto/group_test/tester.h"

typedef struct {
    Learning *learning;
    Tester *tester;
    GHashTable *overruled;     // const Answer *
    GHashTable *checked;       // const Term *
    GHashTable *dropped;       // const Term *
    int clean_at, grounded_at; // the model's revisions when each check last found nothing
    int upheld;                // surprising refusals that the user stood by
} Slips;

// Borrows both for its whole life.
Slips *slips_new(Learning *learning, Tester *tester);
void slips_free(Slips *slips);

// A deduction blames a refusal on the language. Takes back each one whose refusals other rules have
// since accounted for, and returns true when there was one.
bool slips_drop_groundless(Slips *slips);
// Checks a stray constraint or a hole in a pattern. False when there is none.
bool slips_check_model(Slips *slips);
// Checks a large refusal that comes out of the blue, before many questions go into narrowing it.
bool slips_check_refusal(Slips *slips, const Answer *refusal);
// Has the user confirm a deduction that was reached by elimination. If they refuse it, the refusal
// that led to it becomes a nogood.
void slips_check_deduction(Slips *slips, const Rule *rule);
// Checks a first nogood at once, as it may send the learner after a rule that does not exist.
bool slips_check_nogood(Slips *slips);
// Shows the few cells of a nogood that nothing explains, and asks what is wrong with them. False
// when it asks nothing.
bool slips_ask_why(Slips *slips);
// Checks the solution that speaks against a rule that the user has just given, if it is alone.
void slips_check_solution(Slips *slips, const Rule *rule);
