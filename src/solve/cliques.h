// Finds alldifferents that are spelled as disequalities and have no value to spare.
#pragma once

#include "solve/number.h"

enum {
    MAX_CLIQUE = 64
};

typedef struct Cliques Cliques;

Cliques *cliques_new(Numbers *numbers);
void cliques_free(Cliques *cliques);
// The two differ while `guard` is true.
void cliques_note(Cliques *cliques, Literal guard, Number *a, Number *b);
// Adds "each value is used" for the cliques among the disequalities that now hold: those whose
// guard is true for good or is in `assumed`, a set of GINT_TO_POINTER(literal).
void cliques_strengthen(Cliques *cliques, GHashTable *assumed);
