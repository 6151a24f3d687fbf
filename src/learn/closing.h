// The closing examples, which every proof in the language needs: solutions of the model that the
// learner chose after its last rule, some extreme and some drawn nearly uniformly. They are all
// that speaks against a rule outside the language.
#pragma once

#include "learn/learning.h"

typedef struct Closing Closing;

typedef enum {
    CLOSING_ASK,       // here is one
    CLOSING_PASSED,    // enough were accepted
    CLOSING_EXHAUSTED, // every solution of the model was
    CLOSING_SKIPPED,   // every one that was not skipped was
    CLOSING_UNKNOWN,   // the solver's budget ran out
} ClosingStep;

// Borrows `learning` for its whole life.
Closing *closing_new(Learning *learning);
void closing_free(Closing *closing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Closing, closing_free)

// With CLOSING_ASK, `example` is a solution that the answers do not settle.
ClosingStep closing_next(Closing *closing, int *example);
// About how many more it takes, if all are accepted.
int closing_examples_left(const Closing *closing);
// Ends after a step other than CLOSING_ASK: proved in the language if the step allows it, and with
// what was and was not tested. Precondition: every candidate is refuted or implied.
void closing_end(Closing *closing, ClosingStep step);
