// The numbers that a clause relates: cells, constants, and the places of labels along an axis.
#pragma once

#include "reader/rules/pattern.h"

typedef struct {
    int count;
    const Expr *terms[MAX_PATTERNS];
    bool any;      // they are joined by "or"
    bool constant; // all of them
} Side;

typedef struct {
    Side subject, object;
    const ValueSet *scale; // the values that the subject can have
    bool places;           // the operands are places of labels: "maths comes before sport"
} Operands;

// Axes that the clause leaves open become outer loops. With `spread`, a list in the subject gives
// a term for each member and never a loop.
bool operands_read(Builder *builder, Operands *operands, bool spread);

typedef const Expr *Relation(Builder *builder, const Expr *a, const Expr *b, const void *data);
// `relation` between each subject and each object, joined as the clause joins them. A `denied`
// relation must hold for all: "not before A or B".
const Expr *operands_relate(Builder *builder, const Operands *operands, bool denied,
                            Relation *relation, const void *data);

// `relation` between each cell and the next, along each axis that the pattern leaves open.
const Expr *neighbours_relate(Builder *builder, const Pattern *pattern, Relation *relation,
                              const void *data);
// The relation whose `data` is an Operator.
const Expr *compare_terms(Builder *builder, const Expr *a, const Expr *b, const void *op);

// The list (a table with one axis) in which a label names a cell, or else is a value; or NULL. Of
// several, the one whose name is nearest in the clause.
const Layout *list_of_label(const Builder *builder, int index, bool as_value);
