#include "learn/auto/generalise/box.h"

bool box_around(const Problem *problem, const VarId *cells, int count, Box *box) {
    *box = (Box){.table = problem->variables[cells[0]].table};
    for (int i = 0; i < count; i++) {
        if (problem->variables[cells[i]].table != box->table)
            return false;
        int positions[MAX_AXES];
        table_positions(box->table, cells[i], positions);
        for (int a = 0; a < box->table->axis_count; a++) {
            box->low[a] = i ? MIN(box->low[a], positions[a]) : positions[a];
            box->high[a] = MAX(box->high[a], positions[a]);
        }
    }
    return true;
}

int box_size(const Box *box) {
    int size = 1;
    for (int a = 0; a < box->table->axis_count; a++)
        size *= box->high[a] - box->low[a] + 1;
    return size;
}

VarId box_cell(const Box *box, int index) {
    int positions[MAX_AXES];
    for (int a = box->table->axis_count - 1; a >= 0; a--) {
        int width = box->high[a] - box->low[a] + 1;
        positions[a] = box->low[a] + index % width;
        index /= width;
    }
    return table_cell(box->table, positions);
}

Nest nest_new(Problem *problem) {
    return (Nest){problem, g_array_new(false, false, sizeof(Generator)), g_ptr_array_new()};
}

void nest_clear(Nest *nest) {
    g_array_unref(nest->generators);
    g_ptr_array_unref(nest->names);
}

const Expr *nest_add(Nest *nest, const ValueSet *set, const Expr *source) {
    const char *hint = set->name ? set->name : set->enum_type ? set->enum_type->name : NULL;
    const char *name = problem_fresh_name(
        nest->problem, hint, (const char *const *)nest->names->pdata, (int)nest->names->len);
    g_ptr_array_add(nest->names, (void *)name);
    Generator generator = {name, source, NULL};
    g_array_append_val(nest->generators, generator);
    return expr_name(nest->problem, name);
}

void nest_where(Nest *nest, const Expr *condition) {
    Generator *last = &g_array_index(nest->generators, Generator, nest->generators->len - 1);
    last->where =
        last->where ? expr_binary(nest->problem, OP_AND, last->where, condition) : condition;
}

const Expr *nest_close(Nest *nest, Function function, const Expr *body) {
    const Generator *generators = (const Generator *)(void *)nest->generators->data;
    int count = (int)nest->generators->len;
    if (function != CALL_ALLDIFFERENT)
        return expr_over(nest->problem, function, generators, count, body);
    return expr_call(nest->problem, function,
                     expr_comprehension(nest->problem, generators, count, body));
}

const Expr *stretch_source(Problem *problem, const ValueSet *axis, Stretch stretch) {
    return stretch.high ? expr_binary(problem, OP_RANGE, stretch.low, stretch.high)
                        : expr_value_set(problem, axis);
}

// The cells as a slice or a whole table, or NULL when they are neither.
static const Expr *slice_of(Problem *problem, const Table *table, const Stretch *stretches) {
    const Expr *keys[MAX_AXES];
    int whole = 0;
    for (int a = 0; a < table->axis_count; a++) {
        if (stretches[a].high)
            return NULL;
        keys[a] = stretches[a].low;
        whole += !keys[a];
    }
    if (whole < table->axis_count)
        return whole == 1 ? expr_index(problem, table, keys) : NULL;
    const Expr *name = expr_name(problem, table->name);
    return whole == 1 ? name : expr_call(problem, CALL_ARRAY1D, name);
}

const Expr *stretches_call(const Nest *outer, const Table *table, const Stretch *stretches,
                           Function function, const Expr *value) {
    Problem *problem = outer->problem;
    // MiniZinc 2.6 can abort on a count over a slice of enums.
    const Expr *slice = function == CALL_COUNT ? NULL : slice_of(problem, table, stretches);
    if (slice)
        return expr_call(problem, function, slice);
    g_auto(Nest) inner = nest_new(problem);
    g_ptr_array_extend(inner.names, outer->names, NULL, NULL);
    const Expr *keys[MAX_AXES];
    for (int a = 0; a < table->axis_count; a++) {
        const ValueSet *axis = table->axes[a];
        keys[a] = stretches[a].low && !stretches[a].high
                      ? stretches[a].low
                      : nest_add(&inner, axis, stretch_source(problem, axis, stretches[a]));
    }
    const Expr *cell = expr_index(problem, table, keys);
    return nest_close(&inner, function,
                      function == CALL_COUNT ? expr_binary(problem, OP_EQ, cell, value) : cell);
}

const Expr *box_call(Problem *problem, const Box *box, Function function, int value) {
    Stretch stretches[MAX_AXES] = {0};
    for (int a = 0; a < box->table->axis_count; a++) {
        const ValueSet *axis = box->table->axes[a];
        if (box->high[a] - box->low[a] + 1 == axis->size)
            continue;
        stretches[a].low = expr_value(problem, axis, set_member(axis, box->low[a]));
        if (box->high[a] > box->low[a])
            stretches[a].high = expr_value(problem, axis, set_member(axis, box->high[a]));
    }
    g_auto(Nest) none = nest_new(problem);
    return stretches_call(&none, box->table, stretches, function,
                          expr_value(problem, box->table->domain, value));
}

const Expr *ends_in_order(Problem *problem, const Expr *ends[][2], int axis_count) {
    const Expr *order = NULL;
    for (int a = axis_count - 1; a >= 0; a--) {
        if (!ends[a][0])
            continue;
        const Expr *before = expr_binary(problem, OP_LT, ends[a][0], ends[a][1]);
        if (order) {
            const Expr *tie = expr_binary(problem, OP_EQ, ends[a][0], ends[a][1]);
            before = expr_binary(problem, OP_OR, before, expr_binary(problem, OP_AND, tie, order));
        }
        order = before;
    }
    return order;
}
