// The part of a row's automaton that is left when the cells outside a window keep their values.
#pragma once

#include "solve/optimise/decomposition.h"

// A resource that some paths take outside its bounds. A path uses base + step * its units.
typedef struct {
    int index; // among the row's resources
    Coupling coupling;
    int64_t base, step;
    int largest;       // units on one arc
    int *units;        // by arc
    int *least, *most; // by state: units from there to the end
} Resource;

typedef struct {
    const Automaton *row;
    int start, length; // the row's layers in which paths differ
    int *path;         // a symbol for each layer of the row; outside those, the only one
    int *first_state;  // by layer from 0 to length + 1; the first and the last layer have one state
    int *first_arc;    // by state, and one past the last
    Arc *arcs;
    int resource_count;
    Resource resources[MAX_RESOURCES];
} Trellis;

// The cells at levels from..to - 1 are free, and the others have the values of the path `kept`,
// which may be NULL when all are free.
Trellis *trellis_new(const Automaton *row, const Coupling *couplings, const int *kept, int from,
                     int to, int64_t *work);
void trellis_free(Trellis *trellis);

// What the resources cost on a path through the whole row; INFINITY when it breaks a rule.
double resources_cost(const Automaton *row, const Coupling *couplings, const int *path);
