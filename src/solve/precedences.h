// Rules of the form "y is at least x + delay" on large domains. Their bits hide from a SAT solver
// what a longest path shows at once: that a chain of them is impossible, or values that fit it.
#pragma once

#include "solve/assumed.h"
#include "solve/number.h"

typedef struct Precedences Precedences;

Precedences *precedences_new(Numbers *numbers);
void precedences_free(Precedences *precedences);
// While `guard` is true, sign * number >= sign * bound. Ignored unless it has that form.
void precedences_note(Precedences *precedences, Literal guard, int sign, Number *number,
                      int64_t bound);
// Looks at those that hold under the assumptions. If they clash, adds a clause that says so.
// Otherwise raises or lowers `start`, a value for each of the `inputs`, until it fits them.
// Returns whether the search should begin there.
bool precedences_apply(Precedences *precedences, Assumed *assumed, Number *const *inputs,
                       int *start, int count);
