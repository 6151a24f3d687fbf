// A slip often contradicts nothing, and only leaves something odd in the model. So each surprising
// conclusion that rests on one answer is put to the user once more, in another question.
//
// An answer is overruled only when a later one contradicts it outright. The conversation then ends
// as a conflict that names the two, with the model that the later one gives.
#pragma once

#include "learn/probe/prober.h"

typedef struct {
    Learning *learning;
    Prober *prober;
    GHashTable *overruled;     // const Fact *
    GHashTable *checked;       // const Term *
    GHashTable *dropped;       // const Term *
    int clean_at, grounded_at; // the model's revisions when each check last found nothing
    int upheld;                // surprising refusals that the user stood by
} Checker;

// Borrows both for its whole life.
Checker *checker_new(Learning *learning, Prober *prober);
void checker_free(Checker *checker);

// A deduction blames a refusal on the language. Takes back each one whose refusals other rules have
// since accounted for, and returns true when there was one.
bool checker_drop_groundless(Checker *checker);
// Checks a stray constraint or a hole in a pattern. False when there is none.
bool checker_check_model(Checker *checker);
// Checks a large refusal that comes out of the blue, before many questions go into narrowing it.
bool checker_check_refusal(Checker *checker, const Fact *refusal);
// Has the user confirm a deduction that was reached by elimination. If they refuse it, the refusal
// that led to it becomes a nogood.
void checker_check_deduction(Checker *checker, const Rule *rule);
// Checks a first nogood at once, as it may send the learner after a rule that does not exist.
bool checker_check_nogood(Checker *checker);
// Checks the solution that speaks against a rule that the user has just given, if it is alone.
void checker_check_solution(Checker *checker, const Rule *rule);
