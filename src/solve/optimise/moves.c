#include "solve/optimise/moves.h"

#include <math.h>

enum {
    LONGEST_RUN = 7,
    SLOT_COUNT = 128,
    MAX_TWINS = 3,
};

typedef enum {
    MOVE_CHANGE,
    MOVE_SWAP,      // with a cell that is elsewhere on the axes of `across`
    MOVE_FILL_RUN,  // a run of cells along an axis gets one value
    MOVE_SWAP_RUNS, // a swap for each cell of a run
    MOVE_SWAP_TWO,  // two swaps between the same two lines, which can keep the counts of both ways
} MoveKind;

typedef struct {
    MoveKind kind;
    unsigned across; // a bit for each axis
    int along;
    double tried, accepted;
} MoveShape;

typedef struct {
    const Table *table;
    int strides[MAX_AXES];
    int twin_count;
    VarId twins[MAX_TWINS]; // how far on the same cell is in other tables with these axes
    GArray *shapes;         // MoveShape
    int slots[SLOT_COUNT];  // shapes, each as often as it should be tried
} TableMoves;

struct Mover {
    Lane *lane;
    Network *network;
    TableMoves *tables;
    int *table_of; // by variable
    MoveShape *last;
};

static bool has_same_axes(const Table *a, const Table *b) {
    bool same = a != b && a->axis_count == b->axis_count;
    for (int i = 0; same && i < a->axis_count; i++)
        same = set_equal(a->axes[i], b->axes[i]);
    return same;
}

static void add_shape(TableMoves *moves, MoveKind kind, unsigned across, int along) {
    g_array_append_vals(moves->shapes, &(MoveShape){kind, across, along, 1, 1}, 1);
}

static void list_shapes(TableMoves *moves) {
    int axis_count = moves->table->axis_count;
    unsigned all = (1U << axis_count) - 1;
    add_shape(moves, MOVE_CHANGE, 0, 0);
    if (axis_count > 1)
        add_shape(moves, MOVE_SWAP, all, 0);
    for (int a = 0; a < axis_count; a++) {
        add_shape(moves, MOVE_SWAP, 1U << a, 0);
        add_shape(moves, MOVE_FILL_RUN, 0, a);
        if (axis_count > 2)
            add_shape(moves, MOVE_SWAP, all & ~(1U << a), 0);
        for (int b = 0; b < axis_count; b++) {
            add_shape(moves, MOVE_SWAP_RUNS, 1U << a, b);
            if (a != b)
                add_shape(moves, MOVE_SWAP_TWO, 1U << a, b);
        }
    }
}

Mover *mover_new(Lane *lane, Network *network) {
    const GPtrArray *tables = lane->problem->tables;
    Mover *mover = g_new(Mover, 1);
    *mover = (Mover){lane, network, g_new0(TableMoves, tables->len),
                     .table_of = g_new(int, lane->problem->variable_count)};
    for (guint t = 0; t < tables->len; t++) {
        TableMoves *moves = &mover->tables[t];
        const Table *table = moves->table = tables->pdata[t];
        for (int a = table->axis_count - 1, stride = 1; a >= 0; stride *= table->axes[a--]->size)
            moves->strides[a] = stride;
        for (guint u = 0; table->axis_count && u < tables->len && moves->twin_count < MAX_TWINS;
             u++)
            if (has_same_axes(table, tables->pdata[u]))
                moves->twins[moves->twin_count++] =
                    ((const Table *)tables->pdata[u])->first - table->first;
        for (int i = 0; i < table->size; i++)
            mover->table_of[table->first + i] = (int)t;
        moves->shapes = g_array_new(false, false, sizeof(MoveShape));
        list_shapes(moves);
    }
    mover_adapt(mover);
    return mover;
}

void mover_free(Mover *mover) {
    for (guint t = 0; t < mover->lane->problem->tables->len; t++)
        g_array_unref(mover->tables[t].shapes);
    g_free(mover->tables);
    g_free(mover->table_of);
    g_free(mover);
}

void mover_reward(Mover *mover) {
    mover->last->accepted++;
}

static double merit(const MoveShape *shape) {
    return sqrt((shape->accepted + 0.1) / (shape->tried + 1));
}

void mover_adapt(Mover *mover) {
    const double even_part = 0.2; // of the tries, whatever the merits
    for (guint t = 0; t < mover->lane->problem->tables->len; t++) {
        TableMoves *moves = &mover->tables[t];
        MoveShape *shapes = &g_array_index(moves->shapes, MoveShape, 0);
        double total = 0, reached = 0;
        for (guint i = 0; i < moves->shapes->len; i++)
            total += merit(&shapes[i]);
        for (guint i = 0, slot = 0; i < moves->shapes->len && moves->shapes->len > 1; i++) {
            reached += (1 - even_part) * merit(&shapes[i]) / total + even_part / moves->shapes->len;
            for (; slot < SLOT_COUNT && slot + 0.5 < reached * SLOT_COUNT; slot++)
                moves->slots[slot] = (int)i;
            shapes[i].tried *= 0.9;
            shapes[i].accepted *= 0.9;
        }
    }
}

static void assign(Mover *mover, Move *move, VarId cell, int value) {
    g_assert(move->count < MAX_MOVE_CELLS);
    move->cells[move->count] = cell;
    move->values[move->count++] = mover->network->values[cell];
    network_assign(mover->network, cell, value);
}

static void change(Mover *mover, Move *move, VarId cell, int value) {
    if (value != mover->network->values[cell] && network_allows(mover->network, cell, value))
        assign(mover, move, cell, value);
}

static void swap(Mover *mover, Move *move, VarId a, VarId b) {
    const Network *network = mover->network;
    int x = network->values[a], y = network->values[b];
    if (x == y || !network_allows(network, a, y) || !network_allows(network, b, x))
        return;
    assign(mover, move, a, y);
    assign(mover, move, b, x);
}

// Any other value or, of many, more often one nearby.
static int other_value(Mover *mover, const ValueSet *domain, int value) {
    Lane *lane = mover->lane;
    if (domain->size == 1)
        return value;
    int distance = 1 + lane_pick(lane, domain->size - 1);
    if (domain->size > 32 && !domain->enum_type && lane_pick(lane, 4))
        distance = (int)pow(domain->size - 1, lane_uniform(lane));
    int64_t position = (int64_t)set_position(domain, value) +
                       (lane_pick(lane, 2) ? distance : domain->size - distance);
    return set_member(domain, (int)(position % domain->size));
}

static int position_on(const TableMoves *moves, int axis, VarId cell) {
    return (cell - moves->table->first) / moves->strides[axis] % moves->table->axes[axis]->size;
}

static VarId elsewhere(Mover *mover, const TableMoves *moves, unsigned across, VarId cell) {
    for (int a = 0; across >> a; a++)
        if (across >> a & 1)
            cell += (lane_pick(mover->lane, moves->table->axes[a]->size) -
                     position_on(moves, a, cell)) *
                    moves->strides[a];
    return cell;
}

// The steps from the cells along the axis that a random run through both takes.
static Interval choose_run(Mover *mover, const TableMoves *moves, int axis, VarId a, VarId b) {
    int length = 2 + lane_pick(mover->lane, 1 + lane_pick(mover->lane, LONGEST_RUN - 1));
    int back = lane_pick(mover->lane, length);
    int x = position_on(moves, axis, a), y = position_on(moves, axis, b);
    return (Interval){-MIN(back, MIN(x, y)),
                      MIN(length - back, moves->table->axes[axis]->size - MAX(x, y)) - 1};
}

// Swaps another place of the two lines, if it can one where they have the same values in reverse.
static void swap_back(Mover *mover, Move *move, const TableMoves *moves, int axis, VarId a,
                      VarId b) {
    const int *values = mover->network->values;
    VarId other = a;
    for (int tries = 0; tries < 12; tries++) {
        other = elsewhere(mover, moves, 1U << axis, a);
        if (other != a && values[other] == values[a] && values[other + b - a] != values[a])
            break;
    }
    if (other != a)
        swap(mover, move, other, other + b - a);
}

void mover_move(Mover *mover, VarId cell, Move *move) {
    const TableMoves *moves = &mover->tables[mover->table_of[cell]];
    MoveShape *shape = mover->last =
        &g_array_index(moves->shapes, MoveShape, moves->slots[lane_pick(mover->lane, SLOT_COUNT)]);
    move->count = 0;
    VarId other = elsewhere(mover, moves, shape->across, cell);
    int stride = moves->strides[shape->along];
    Interval run = {0, 0};
    if (shape->kind == MOVE_FILL_RUN || shape->kind == MOVE_SWAP_RUNS)
        run = choose_run(mover, moves, shape->along, cell, other);
    int value =
        shape->across ? 0 : other_value(mover, moves->table->domain, mover->network->values[cell]);
    int twin_count = moves->twin_count && lane_pick(mover->lane, 2) ? moves->twin_count : 0;
    for (int step = (int)run.min * stride; step <= run.max * stride; step += stride) {
        if (shape->across)
            swap(mover, move, cell + step, other + step);
        else
            change(mover, move, cell + step, value);
        for (int i = 0; shape->across && i < twin_count; i++)
            swap(mover, move, cell + step + moves->twins[i], other + step + moves->twins[i]);
        if (!stride)
            break;
    }
    if (shape->kind == MOVE_SWAP_TWO && move->count)
        swap_back(mover, move, moves, shape->along, cell, other);
    shape->tried += 0.5 + move->count;
}
