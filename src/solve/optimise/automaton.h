// Builds a row's automaton from its terms.
#pragma once

#include "solve/optimise/decomposition.h"

// What one unit of a column or of a feature adds.
typedef struct {
    double cost;
    GArray *contributions; // Contribution; may be NULL
} Payload;

// A term about a few cells of one row that stands in a sum, such as "works this weekend".
typedef struct {
    const Term *term;
    Payload payload;
} RowFeature;

typedef struct {
    GArray *cells;       // VarId
    GPtrArray *rules;    // const Term *
    GPtrArray *features; // RowFeature *
} RowTerms;

// Fills in all but the resources' list, which it reads. `payloads` is by column, and `levels` by
// variable. False when the row has no path, or the work goes past `most_work`.
bool automaton_build(Automaton *automaton, const RowTerms *terms, Columns *columns,
                     const int *levels, const Payload *payloads, int64_t *work, int64_t most_work);
void automaton_clear(Automaton *automaton);
