// A problem cut into rows that can each be planned alone, and the sums that link them. In a roster
// a row is one person's days, and the links are the cover.
#pragma once

#include "solve/optimise/lane.h"

enum {
    MAX_RESOURCES = 24,
};

// A sum that should lie in low..high. Each unit outside has a cost, which is INFINITY for a rule.
typedef struct {
    double low, high;
    double under, over;
    double unit; // its largest factor
    // Where it stands in for one argument of a minimum or maximum in the cost: that term, and the
    // constant part of the argument. Its bound is then set from a solution; see extreme_target.
    const Term *extreme;
    double offset;
} Coupling;

typedef struct {
    int coupling;
    float factor;
} Contribution;

// A value of a cell, together with all that is settled when the cell gets it.
typedef struct {
    int value;
    int first, end; // its contributions
    double cost;
} Symbol;

typedef struct {
    int from, to; // states, numbered through all layers
    int symbol;
} Arc;

// The paths from state 0 to the last state are the ways to fill the row that keep its rules about
// cells near each other. Its long sums, such as total hours, are resources that a path uses up.
typedef struct {
    int length;
    VarId *cells;
    int *first_arc, *first_symbol; // by layer, and one past the last
    int state_count;
    Arc *arcs; // by layer, then by `from`, then by `to`
    Symbol *symbols;
    Contribution *contributions;
    int resource_count;
    int resources[MAX_RESOURCES]; // couplings that no other row adds to
    int *uses;                    // by symbol, then by resource
} Automaton;

typedef struct {
    int row_count;
    Automaton *rows;
    int coupling_count;
    Coupling *couplings;
    int link_count; // how many of them are no resources
    double constant;
    bool exact;   // the symbols, the couplings and the constant make up the whole cost
    int64_t work; // that it took to make
} Decomposition;

// NULL when the rules do not fall into rows and sums, or the rows are too tangled.
Decomposition *decomposition_new(const Lane *lane);
void decomposition_free(Decomposition *decomposition);

static inline double coupling_cost(const Coupling *coupling, double sum) {
    return sum < coupling->low    ? coupling->under * (coupling->low - sum)
           : sum > coupling->high ? coupling->over * (sum - coupling->high)
                                  : 0;
}
