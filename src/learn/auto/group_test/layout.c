#include "learn/auto/group_test/layout.h"

#include "learn/auto/group_test/fingerprint.h"
#include "learn/auto/tuning.h"
#include "model/schema.h"
#include <stdlib.h>

typedef struct {
    VarId first; // names the table
    int axis_count;
    int sizes[MAX_AXES];
    int blocks[MAX_AXES]; // the schema's, or 0
    int positions[MAX_AXES];
} Place;

struct CellLayout {
    Place *places; // by variable
};

// Lone variables that are declared in a row with one domain count as a table with one axis.
static void join_lone_variables(const Problem *problem, Place *places) {
    const Variable *variables = problem->variables;
    for (VarId first = 0, end; first < problem->variable_count; first = MAX(end, first + 1)) {
        for (end = first; end < problem->variable_count && variables[end].table->axis_count == 0 &&
                          set_equal(variables[end].domain, variables[first].domain);)
            end++;
        for (VarId v = first; v < end; v++)
            places[v] = (Place){first, 1, {end - first}, {0}, {v - first}};
    }
}

CellLayout *layout_new(const Problem *problem) {
    CellLayout *layout = g_new(CellLayout, 1);
    layout->places = g_new0(Place, problem->variable_count);
    for (VarId v = 0; v < problem->variable_count; v++) {
        const Table *table = problem->variables[v].table;
        const TableSchema *meaning = schema_table(problem->schema, table->name);
        Place *place = &layout->places[v];
        *place = (Place){.first = table->first, .axis_count = table->axis_count};
        table_positions(table, v, place->positions);
        for (int axis = 0; axis < table->axis_count; axis++) {
            place->sizes[axis] = table->axes[axis]->size;
            place->blocks[axis] = meaning->axes[axis]->block;
        }
    }
    join_lone_variables(problem, layout->places);
    return layout;
}

void layout_free(CellLayout *layout) {
    g_free(layout->places);
    g_free(layout);
}

static guint64 chain(guint64 hash, guint64 more) {
    return scramble(hash * 31 + more);
}

static void add_trait(Scope *scope, guint64 tables, guint64 statement) {
    if (scope->trait_count < MOST_TRAITS) {
        guint64 hash = chain(chain(tables, scope->trait_count), statement);
        scope->traits[scope->trait_count++] = (guint16)hash;
    }
}

// A bit for each size of block that keeps the two together. Where the schema has no blocks, every
// divisor of the axis is a trait, and the answers show which of them matters.
static int shared_blocks(const Place *place, int axis, int a, int b) {
    int size = place->sizes[axis], known = place->blocks[axis], blocks = 0;
    if (known)
        return a / known == b / known ? 2 : 0;
    for (int block = 2; block < size && block <= LARGEST_BLOCK; block++)
        if (size % block == 0 && a / block == b / block)
            blocks |= 1 << block;
    return blocks;
}

static void describe_pair(Scope *scope, const Place *a, const Place *b, guint64 tables) {
    int axis_count = MIN(a->axis_count, b->axis_count), distance = 0, gaps[MAX_AXES];
    guint64 agreement = 0, nearness = 0, blocks = 0, offsets = 0;
    for (int axis = 0; axis < axis_count; axis++) {
        int from = a->positions[axis], to = b->positions[axis];
        gaps[axis] = abs(to - from);
        distance += gaps[axis];
        agreement = 2 * agreement + (from == to);
        nearness = 3 * nearness + MIN(gaps[axis], 2);
        blocks = chain(blocks, from == to ? 1 : shared_blocks(a, axis, from, to));
        offsets = chain(offsets, to - from);
    }
    add_trait(scope, tables, agreement);
    add_trait(scope, tables, nearness);
    add_trait(scope, tables, blocks);
    add_trait(scope, tables, chain(agreement, MIN(distance, FARTHEST)));
    if (axis_count < 2)
        return;
    scope->in_grid = true;
    scope->oblique = agreement == 0;
    add_trait(scope, tables, offsets);
    add_trait(scope, tables, gaps[0] == gaps[1]);
    for (int axis = 0; axis < MIN(axis_count, DESCRIBED_AXES); axis++) {
        int from = a->positions[axis], to = b->positions[axis];
        add_trait(scope, tables, chain(MIN(gaps[axis], 2), shared_blocks(a, axis, from, to)));
        // "From the last shift to the first, a day apart."
        for (int other = 0; other < MIN(axis_count, DESCRIBED_AXES - 1); other++)
            if (other != axis)
                add_trait(scope, tables, chain(chain(from, to), MIN(gaps[other], 2)));
    }
}

static void describe_cell(Scope *scope, const Place *place, guint64 tables) {
    add_trait(scope, tables, 0);
    add_trait(scope, tables, scope->variables[0]);
    for (int axis = 0; axis < place->axis_count && place->axis_count > 1; axis++)
        add_trait(scope, tables, place->positions[axis]);
}

static void describe_tuple(Scope *scope, const Place *places, guint64 tables) {
    guint64 agreement = 0, offsets = 0;
    for (int i = 1; i < scope->arity; i++) {
        const Place *a = &places[scope->variables[i - 1]], *b = &places[scope->variables[i]];
        for (int axis = 0; axis < MIN(a->axis_count, b->axis_count); axis++) {
            agreement = 2 * agreement + (a->positions[axis] == b->positions[axis]);
            offsets = chain(offsets, b->positions[axis] - a->positions[axis]);
        }
    }
    add_trait(scope, tables, agreement);
    add_trait(scope, tables, offsets);
}

void layout_describe(const CellLayout *layout, Scope *scope) {
    const Place *first = &layout->places[scope->variables[0]];
    guint64 tables = 0;
    for (int i = 0; i < scope->arity; i++)
        tables = chain(tables, layout->places[scope->variables[i]].first + 1);
    scope->trait_count = 0;
    if (scope->arity == 1)
        describe_cell(scope, first, tables);
    else if (scope->arity == 2)
        describe_pair(scope, first, &layout->places[scope->variables[1]], tables);
    else
        describe_tuple(scope, layout->places, tables);
}
