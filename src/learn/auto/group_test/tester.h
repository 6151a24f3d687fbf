// Learning by examples alone, within the language: what to ask next, what a refusal proves, and
// whether anything is left to ask.
//
// Each call first catches up with learning->evidence and learning->model, so others may ask
// questions and add or remove rules at any time. A driver's loop is:
//
//     refusal = tester_unexplained(tester)  ->  tester_narrow(tester, refusal, ...)
//     else tester_next(tester, ..., example)  ->  learning_ask_example(learning, example, ...)
#pragma once

#include "learn/language.h"
#include "learn/learning.h"

typedef struct Tester Tester;

typedef enum {
    TEST_EXAMPLE, // here is one to ask
    TEST_SETTLED, // each candidate is refuted or implied by the model
    TEST_UNKNOWN, // nothing is left to ask, yet some candidates are open: see tester_obstacle
} TestResult;

typedef enum {
    NARROWED_RULE,   // the model has changed, by rules with BASIS_DEDUCED or BASIS_NOGOOD
    NARROWED_REASON, // a smaller refusal came with a reason: read it, then narrow on if need be
    NARROWED_OVER,   // learning_is_over
} NarrowResult;

// Borrows both for its whole life.
Tester *tester_new(Learning *learning, const Language *language);
void tester_free(Tester *tester);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tester, tester_free)

// Fills `example` with the most useful one to ask. The model does not reject it and the answers do
// not settle it. It is complete with QUESTIONS_COMPLETE. `explains` says that refusals are cheap,
// as this user gives reasons, so that examples may be bold. TEST_SETTLED also comes when the
// model has no solution. The three accepted solutions that an ending needs are the caller's job.
TestResult tester_next(Tester *tester, bool explains, int *example);
// After TEST_UNKNOWN, the cause as a clause: "the solver's budget ran out".
const char *tester_obstacle(const Tester *tester);

// The latest refused example that the model does not account for and that tester_narrow can work
// on, or NULL.
const Answer *tester_unexplained(Tester *tester);
// Asks until the refusal is explained, and adds what explains it to the model: constraints of the
// language, or else a nogood. With `reason` (may be NULL), it returns at each new refusal that has
// words, and leaves it there; calling again goes on where it was. With QUESTIONS_COMPLETE it may
// also return NARROWED_RULE with no new rule, when other examples have to come first.
NarrowResult tester_narrow(Tester *tester, const Answer *refusal, const Answer **reason);

// About how many more examples it takes to settle every candidate.
int tester_questions_left(Tester *tester);
// Whether an accepted example, be it only a part, shows all of the constraint and breaks it.
bool tester_refutes(Tester *tester, const Term *constraint);
// The chance that the user requires this ground constraint: 0 when refuted, 1 when known.
double tester_likelihood(Tester *tester, const Term *constraint);
// Whether the constraint is a candidate that the model is known to imply.
bool tester_holds(Tester *tester, const Term *constraint);

// The accepted examples, as const Answer *, that refute the constraint.
GPtrArray *tester_refuters(Tester *tester, const Term *constraint);
// Goes on as if this answer had never been given. The caller removes rules that rested on it.
void tester_set_aside(Tester *tester, const Answer *answer);
