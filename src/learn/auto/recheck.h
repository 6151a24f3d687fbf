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
} Checker;

// Borrows both for its whole life.
Checker *checker_new(Learning *learning, Prober *prober);
void checker_free(Checker *checker);

// A deduction blames a refusal on the language. Takes back each one whose refusals other rules have
// since accounted for, and returns true when there was one.
bool checker_drop_groundless(Checker *checker);
// Checks a stray constraint or a hole in a pattern. False when there is none.
bool checker_check_model(Checker *checker);
// Checks the solution that speaks against a rule that the user has just given, if it is alone.
void checker_check_solution(Checker *checker, const Rule *rule);
