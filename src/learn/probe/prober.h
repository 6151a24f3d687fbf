// Learning by examples alone, within the language: what to ask next, what a refusal proves, and
// whether anything is left to ask.
//
// Each call first catches up with learning->evidence and learning->model, so others may ask
// questions and add or remove rules at any time. A driver's loop is:
//
//     refusal = prober_unexplained(prober)  ->  prober_narrow(prober, refusal, ...)
//     else prober_next(prober, ..., example)  ->  learning_ask_example(learning, example, ...)
#pragma once

#include "learn/language.h"
#include "learn/learning.h"

typedef struct Prober Prober;

typedef enum {
    PROBE_EXAMPLE, // here is one to ask
    PROBE_SETTLED, // each candidate is refuted or implied by the model
    PROBE_UNKNOWN, // nothing is left to ask, yet some candidates are open: see prober_obstacle
} ProbeResult;

typedef enum {
    NARROWED_RULE,   // the model has changed, by rules with BASIS_DEDUCED or BASIS_NOGOOD
    NARROWED_REASON, // a smaller refusal came with a reason: read it, then narrow on if need be
    NARROWED_OVER,   // learning_is_over
} NarrowResult;

// Borrows both for its whole life.
Prober *prober_new(Learning *learning, const Language *language);
void prober_free(Prober *prober);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prober, prober_free)

// Fills `example` with the most useful one to ask. The model does not reject it and the facts do
// not settle it. It is complete with QUESTIONS_COMPLETE. `explains` says that refusals are cheap,
// as this user gives reasons, so that examples may be bold. PROBE_SETTLED also comes when the
// model has no solution. The three accepted solutions that an ending needs are the caller's job.
ProbeResult prober_next(Prober *prober, bool explains, int *example);
// After PROBE_UNKNOWN, the cause as a clause: "the solver's budget ran out".
const char *prober_obstacle(const Prober *prober);

// The latest refused example that the model does not account for and that prober_narrow can work
// on, or NULL.
const Fact *prober_unexplained(Prober *prober);
// Asks until the refusal is explained, and adds what explains it to the model: constraints of the
// language, or else a nogood. With `reason` (may be NULL), it returns at each new refusal that has
// words, and leaves it there; calling again goes on where it was. With QUESTIONS_COMPLETE it may
// also return NARROWED_RULE with no new rule, when other examples have to come first.
NarrowResult prober_narrow(Prober *prober, const Fact *refusal, const Fact **reason);

// About how many more examples it takes to settle every candidate.
int prober_questions_left(Prober *prober);
// Whether an accepted example, be it only a part, shows all of the constraint and breaks it.
bool prober_refutes(Prober *prober, const Term *constraint);
// The chance that the user requires this ground constraint: 0 when refuted, 1 when known.
double prober_likelihood(Prober *prober, const Term *constraint);
// Whether the constraint is a candidate that the model is known to imply.
bool prober_holds(Prober *prober, const Term *constraint);

// The accepted examples, as const Fact *, that refute the constraint.
GPtrArray *prober_refuters(Prober *prober, const Term *constraint);
// Goes on as if this answer had never been given. The caller removes rules that rested on it.
void prober_set_aside(Prober *prober, const Fact *fact);
