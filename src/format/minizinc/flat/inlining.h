// FlatZinc as one condition on the user's own variables.
//
// A helper variable that is a function of known variables is replaced by that function, so it never
// shows. One that is not stays, unseen; see Problem.helper_count.
#pragma once

#include "format/minizinc/flat/flatzinc.h"

typedef struct Inlining Inlining;

Inlining *inlining_new(Problem *problem, const FlatZinc *flat);
void inlining_free(Inlining *inlining);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inlining, inlining_free)

// Says that a FlatZinc number or variable is this variable of the problem.
void inlining_bind(Inlining *inlining, const FlatValue *scalar, VarId variable);
// What all of the constraints and domains require. NULL on error. Call it once.
const Term *inlining_run(Inlining *inlining, GError **error);
// After inlining_run: what a FlatZinc number or variable stands for.
const Term *inlining_term(Inlining *inlining, const FlatValue *scalar);
// NULL when it is past MAX_VALUE. The problem owns it.
const ValueSet *flat_value_set(Problem *problem, const FlatValue *set, const Enum *enum_type);
