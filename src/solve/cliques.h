// Finds alldifferents that are spelled as disequalities and have no value to spare.
#pragma once

#include "solve/assumed.h"
#include "solve/number.h"

enum {
    MAX_CLIQUE = 64
};

typedef struct Cliques Cliques;

Cliques *cliques_new(Numbers *numbers);
void cliques_free(Cliques *cliques);
// The two differ while `guard` is true.
void cliques_note(Cliques *cliques, Literal guard, Number *a, Number *b);
// Adds "each value is used" for the cliques among the disequalities that hold under the
// assumptions.
void cliques_strengthen(Cliques *cliques, Assumed *assumed);
