// Boxes of cells (a row, a block, a window), and how to write a count or a sum over one.
#pragma once

#include "model/rule.h"

// Positions low..high on each axis.
typedef struct {
    const Table *table;
    int low[MAX_AXES], high[MAX_AXES];
} Box;

// The smallest box around the cells. False when they are not in one table.
bool box_around(const Problem *problem, const VarId *cells, int count, Box *box);
int box_size(const Box *box);
// Its cells in row-major order, from 0.
VarId box_cell(const Box *box, int index);

// The generators of one forall, and the names that are in use around them.
typedef struct {
    Problem *problem;
    GArray *generators;
    GPtrArray *names;
} Nest;

Nest nest_new(Problem *problem);
void nest_clear(Nest *nest);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Nest, nest_clear)

// Adds a generator over `source`, a part of `set`, and returns its name.
const Expr *nest_add(Nest *nest, const ValueSet *set, const Expr *source);
// Adds a condition to the last generator.
void nest_where(Nest *nest, const Expr *condition);
const Expr *nest_close(Nest *nest, Function function, const Expr *body);
// "The first cell comes before the second", on the axes that have ends. ends[axis][cell] is a key.
const Expr *ends_in_order(Problem *problem, const Expr *ends[][2], int axis_count);

// A stretch of one axis: the one key `low`, low..high, or with neither the whole axis.
typedef struct {
    const Expr *low, *high;
} Stretch;

const Expr *stretch_source(Problem *problem, const ValueSet *axis, Stretch stretch);
// alldifferent, sum or count (of `value`) over a stretch of each axis, inside `outer`.
const Expr *stretches_call(const Nest *outer, const Table *table, const Stretch *stretches,
                           Function function, const Expr *value);
// The same over a box that does not move.
const Expr *box_call(Problem *problem, const Box *box, Function function, int value);
