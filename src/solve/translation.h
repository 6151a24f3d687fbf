// Terms as literals and numbers. Each term is encoded once, and a variable when a term needs it.
#pragma once

#include "solve/cliques.h"
#include "solve/precedences.h"

typedef struct {
    const Problem *problem;
    Numbers numbers;
    Cliques *cliques;
    Precedences *precedences;
    Number **inputs;         // by variable; NULL until it is needed
    int *example;            // scratch, to evaluate terms on
    GHashTable *literals;    // const Term * to GINT_TO_POINTER(literal)
    GHashTable *term_values; // const Term * to Number *
} Translation;

// Borrows both.
Translation *translation_new(const Problem *problem, Circuit *circuit);
void translation_free(Translation *translation);

Number *translate_variable(Translation *translation, VarId id);
Number *translate_number(Translation *translation, const Term *term);
Literal translate_condition(Translation *translation, const Term *condition);
// While `guard` is true, the condition holds.
void translate_requirement(Translation *translation, Literal guard, const Term *condition);

// For searches that work on numbers, and so make no terms.
Translation *solver_translation(Solver *solver);
