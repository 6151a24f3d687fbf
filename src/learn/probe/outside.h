// Rules outside the language. A refusal that no candidate explains is kept as a nogood, and its
// variables are an odd scope from then on: nothing is deduced on it, and when it has few enough
// combinations of values, each one is asked.
#pragma once

#include "learn/probe/pool.h"

typedef struct Outside Outside;

Outside *outside_new(Pool *pool);
void outside_free(Outside *outside);

// Takes in the confirmed rules. A scope is no longer odd once one explains what made it so.
void outside_catch_up(Outside *outside);

// Whether the user is known to have a rule outside the language. Deductions then need more proof.
bool outside_is_seen(const Outside *outside);
// Records that. The first time, it takes back the deductions so far: true if there were any.
bool outside_notice(Outside *outside);
// Whether exactly these ascending variables are an odd scope.
bool outside_is_odd(const Outside *outside, const VarId *variables, int count);
// Whether nothing may be deduced on them: they are an odd scope, or several of a small one.
bool outside_distrusts(const Outside *outside, const VarId *variables, int count);

// Fills `part` with the next part to ask on the way to a smallest refused one. False when the
// refusal is as small as the user's answers can make it.
bool outside_shrink(Outside *outside, const Fact *refusal, int *part);
// Adds the refusal to the model as a nogood, and makes its variables an odd scope.
void outside_keep(Outside *outside, const Fact *refusal);
// Fills `example` with values for an odd scope that are still to be asked. False when none are.
bool outside_next(Outside *outside, int *example);
// Nogoods can add up to a candidate. Adds each held candidate that says a nogood in the language.
void outside_translate(Outside *outside);
// When deductions leave the model without a solution, makes their scopes odd. True if it did.
bool outside_recover(Outside *outside);
