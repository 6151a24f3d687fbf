// The cost and the conditions as gates that follow each change of a variable, as in
// constraint-based local search. A gate holds a weighted sum, so a change costs only its own wires.
#pragma once

#include "solve/optimise/lane.h"

typedef struct {
    int64_t sum, out;
    int64_t low, high; // `out` is the sum, or its size, held within these
    int64_t cost;      // its factor in the cost
    float weight;      // of a breach or a guide in the energy
    int inputs;        // where `sum` is a term's operator on other gates: their place; else 0
    bool absolute;
    bool breach; // `out` is how far a condition is from holding
    bool listed; // among the suspects
} Gate;

typedef struct {
    int gate;
    int64_t factor;
} Wire;

typedef struct {
    int gate;
    const Term *condition;
    float unit; // about what one change of a cell does to it
} Breach;

// A gate that is how far one argument of an extreme lies beyond its target; see extremes.h.
typedef struct {
    int gate;
    const Term *extreme;
    double weight;
    int64_t target;
} Guide;

typedef struct {
    int gate;
    int64_t sum, out;
} GateChange;

typedef struct {
    Columns *columns;
    int *values; // by variable; always allowed
    Gate *gates;
    int *first_wire; // by column, then by variable, then by gate
    Wire *wires;
    GArray *inputs;   // int: an operator, a count, and that many gates
    GArray *breaches; // Breach, in the order of their gates
    GArray *guides;   // Guide
    int64_t cost;
    int broken;
    int64_t work;      // of operators, since it was last reset
    double energy;     // the changes to the cost and to the weighted gates, since it was last reset
    GateChange *trail; // since `trail_size` was last reset
    int trail_size, trail_room;
} Network;

// NULL when some variable has no value left, or the search is over.
Network *network_new(Lane *lane);
void network_free(Network *network);

bool network_allows(const Network *network, VarId variable, int value);
void network_assign(Network *network, VarId variable, int value);
// Adds to a gate's sum.
void network_shift(Network *network, int gate, int64_t change);
// Takes the gates back along the trail. The caller restores `values`, `cost` and `broken`.
void network_rewind(Network *network);
// What an operator's gate should hold, and what any gate gives for its sum.
int64_t network_operate(const Gate *gates, const int *inputs);

static inline int64_t gate_output(const Gate *gate) {
    int64_t sum = gate->absolute ? ABS(gate->sum) : gate->sum;
    return CLAMP(sum, gate->low, gate->high);
}
