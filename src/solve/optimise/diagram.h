// Reduced decision diagrams over a row of cells, with whole numbers at their leaves.
#pragma once

#include "solve/linear.h"

typedef struct Diagrams Diagrams;
typedef int Diagram; // equal functions are equal numbers

enum {
    DIAGRAM_ZERO,
    DIAGRAM_ONE,
};

// `levels` gives each variable's place in its row. A node has a branch for each allowed column of
// its cell, in their order.
Diagrams *diagrams_new(Columns *columns, const VarId *cells, int length, const int *levels);
void diagrams_free(Diagrams *diagrams);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagrams, diagrams_free)
// Whether they have outgrown their limit. Every result is then meaningless.
bool diagrams_are_full(const Diagrams *diagrams);
// Adds up over all calls.
int64_t diagrams_work(const Diagrams *diagrams);

// Precondition: the term is about cells of the row only.
Diagram diagram_of_term(Diagrams *diagrams, const Term *term);
Diagram diagram_apply(Diagrams *diagrams, TermOp op, Diagram a, Diagram b);
// What is left of it once the cell at `level`, and none after it, has been given a branch.
Diagram diagram_follow(const Diagrams *diagrams, Diagram diagram, int level, int branch);
bool diagram_is_leaf(const Diagrams *diagrams, Diagram diagram, int64_t *value);
