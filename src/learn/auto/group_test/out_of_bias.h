// Rules outside the language. A refusal that no candidate explains is kept as a nogood, and its
// variables are an odd scope from then on: nothing is deduced on it, and when it has few enough
// combinations of values, each one is asked.
#pragma once

#include "learn/auto/group_test/pool.h"

typedef struct OutOfBias OutOfBias;

OutOfBias *out_of_bias_new(Pool *pool);
void out_of_bias_free(OutOfBias *out_of_bias);

// Takes in the confirmed rules. A scope is no longer odd once one explains what made it so.
void out_of_bias_catch_up(OutOfBias *out_of_bias);

// Whether the user is known to have a rule outside the language. Deductions then need more proof.
bool out_of_bias_is_seen(const OutOfBias *out_of_bias);
// Records that. The first time, it takes back the deductions so far: true if there were any.
bool out_of_bias_notice(OutOfBias *out_of_bias);
// Whether exactly these ascending variables are an odd scope.
bool out_of_bias_is_odd(const OutOfBias *out_of_bias, const VarId *variables, int count);
// Whether nothing may be deduced on them: they are an odd scope, or several of a small one.
bool out_of_bias_distrusts(const OutOfBias *out_of_bias, const VarId *variables, int count);

// Fills `part` with the next part to ask on the way to a smallest refused one. False when the
// refusal is as small as the user's answers can make it.
bool out_of_bias_shrink(OutOfBias *out_of_bias, const Answer *refusal, int *part);
// Adds the refusal to the model as a nogood, and makes its variables an odd scope.
void out_of_bias_keep(OutOfBias *out_of_bias, const Answer *refusal);
// Fills `example` with values for an odd scope that are still to be asked. False when none are.
bool out_of_bias_next(OutOfBias *out_of_bias, int *example);
// Nogoods can add up to a candidate. Adds each held candidate that says a nogood in the language.
void out_of_bias_translate(OutOfBias *out_of_bias);
// When deductions leave the model without a solution, makes their scopes odd. True if it did.
bool out_of_bias_recover(OutOfBias *out_of_bias);
