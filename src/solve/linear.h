// Terms read as weighted sums, which is how counting, local search and pricing all see them.
#pragma once

#include "model/interval.h"

enum {
    MAX_TABULATED = 512 // values of a variable that gets a column for each
};

typedef struct {
    int64_t factor;
    const Term *term; // no sum, constant or constant multiple
} Addend;

typedef struct {
    GArray *addends; // Addend
    int64_t constant;
} WeightedSum;

WeightedSum sum_new(void);
void sum_clear(WeightedSum *sum);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WeightedSum, sum_clear)
void sum_add(WeightedSum *sum, const Term *term, int64_t factor);
// Restates =, <=, < or a disjunction as "the sum lies in the range"; an open end is TERM_HUGE or
// its negation. False for any other condition. Precondition: the sum is empty.
bool sum_of_condition(WeightedSum *sum, const Term *condition, Interval *range);
// Of max(k, t), for a constant k: adds t - k to the sum, and gives k. False for any other term.
bool sum_of_hinge(WeightedSum *sum, const Term *term, int64_t *floor);

int64_t greatest_common_divisor(int64_t a, int64_t b);

// A column stands for "this variable has this value".
typedef struct {
    const Problem *problem;
    int count;
    int *first;      // by variable: the column of its least value, or -1 with too many values
    VarId *variable; // by column
    bool *allowed;   // by column: no condition on that variable alone forbids it
    int64_t *totals; // scratch, by column
    int *example;    // scratch
} Columns;

typedef struct {
    int column;
    int64_t factor;
} Coefficient;

Columns *columns_new(const Problem *problem);
void columns_free(Columns *columns);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Columns, columns_free)
// Whether the term is about one variable, and that has columns.
bool columns_cover(const Columns *columns, const Term *term);
// Forbids the values that break the condition, if columns_cover it.
bool columns_restrict(Columns *columns, const Term *condition);
int columns_value(const Columns *columns, int column);
// Takes the addends that columns_cover out of the sum, and returns them as Coefficient, by
// variable and then by value, for the allowed columns.
GArray *columns_tabulate(Columns *columns, WeightedSum *sum);
