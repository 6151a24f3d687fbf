// The linear relaxation of conditions: inequalities over columns that every solution keeps.
#pragma once

#include "solve/linear.h"

// The sum of its entries is at most `bound`.
typedef struct {
    int condition; // which of those given it comes from
    const Term *conjunct;
    bool lower; // as written it is a lower bound, so its signs are turned
    double bound;
    double scale; // the size of its largest entry
    int first, end;
} Inequality;

typedef struct {
    int index; // of a column or, in `by_column`, of an inequality
    double factor;
} MatrixEntry;

typedef struct {
    Columns *columns; // `allowed` holds the conditions on one variable, which get no inequality
    GArray *rows;     // Inequality
    GArray *entries;  // MatrixEntry
    int *first;       // by column, and one past the last
    MatrixEntry *by_column; // divided by their rows' scales
} Inequalities;

Inequalities inequalities_new(const Problem *problem, const Term *const *conditions, int count);
void inequalities_clear(Inequalities *system);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inequalities, inequalities_clear)
