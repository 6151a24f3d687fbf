// The master problem of column generation: each row is a mixture of paths, and the links should
// hold on average. It is solved by an augmented Lagrangian, one row at a time, with pairwise
// Frank-Wolfe steps; so a new path is of use at once, and no linear program is solved exactly.
#pragma once

#include "solve/optimise/pricer.h"

typedef struct {
    int *symbols; // for each layer of the row
    double cost;  // of its symbols and its resources
    double weight;
    int idle; // visits since it last had any
} RowPath;

typedef struct {
    const Automaton *automaton;
    Scarcity scarcities[MAX_RESOURCES];
    Trellis *trellis; // NULL while the row is held as it is
    Pricer *pricer;
    GArray *paths;  // RowPath; the weights add up to 1
    float *weights; // by symbol: of the paths that have it, within the trellis
} MasterRow;

typedef struct {
    Lane *lane;
    const Decomposition *whole;
    Coupling *couplings; // the decomposition's, with targets set
    MasterRow *rows;
    double *sums, *multipliers, *prices; // by coupling
    double penalty;                      // for each unit by which a link breaks a rule
    double stiffness;                    // how fast a price rises as its sum leaves its bounds
    double commitment; // a discount on a symbol for the weight that it has, which makes rows choose
    PricerSpace space;
    float *symbol_prices; // scratch
    double *direction;    // scratch, by coupling
} Master;

Master *master_new(Lane *lane, const Decomposition *whole, double penalty);
void master_free(Master *master);

// The row becomes just this path.
void master_set_path(Master *master, MasterRow *row, const int *symbols);
// Frees the row's cells at levels from..to - 1. Precondition: it has one path, or none.
void master_open(Master *master, MasterRow *row, int from, int to);
// The row becomes its heaviest path, and is held so.
void master_close(Master *master, MasterRow *row);
const RowPath *master_heaviest(const MasterRow *row);

// Moves weight among the row's paths; with `search`, also to the cheapest one that it lacks.
void master_visit(Master *master, MasterRow *row, bool search);
// Moves each multiplier this part of the way to its price.
void master_update(Master *master, double rate);
// Gives a row with one path, or none, the best one for the others as they are. Returns whether that
// changed it.
bool master_replan(Master *master, MasterRow *row);

// Of every row's heaviest path. `lawful` says whether they keep the links that are rules.
double master_rounded_cost(Master *master, bool *lawful);
// No solution costs less, if the decomposition is exact and all cells are free.
double master_bound(Master *master);
