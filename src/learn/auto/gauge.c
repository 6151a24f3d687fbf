#include "learn/auto/gauge.h"

enum {
    COUNTED_VALUES = 32, // larger domains have no count for each value
    MATCHED_VALUES = 10, // larger ones have only pairs of equal values
    LONGEST_WINDOW = 8,
    LONGEST_PAIRED_AXIS = 12,
    FEW_VARIABLES = 16,   // each two of them are likely to be related
    SOME_VARIABLES = 100, // each two of them may be
    MOST_MATCHES = 20000, // of value pairs on single pairs of variables
    MOST_GAUGES = 40000,  // with MOST_COST, the less plausible ones are left out
    MOST_COST = 4 * 1000 * 1000,
};

// Lists of cells, all of one size.
typedef struct {
    int size, count;
    const VarId *cells;
} Members;

typedef struct {
    const Problem *problem;
    Gauges *gauges;
    Rank rank; // of the gauges that this pass adds
} Builder;

static bool is_numeric(const ValueSet *domain) {
    return !domain->enum_type && !domain->boolean;
}

static void set_limits(const Problem *problem, Gauge *gauge) {
    const ValueSet *first = problem->variables[gauge->cells[0]].domain;
    const ValueSet *last = problem->variables[gauge->cells[gauge->size - 1]].domain;
    int64_t *limit = gauge->limit;
    limit[SIDE_HIGH] = gauge->kind == GAUGE_COUNT ? gauge->size : gauge->kind == GAUGE_MATCH;
    for (int i = 0; gauge->kind == GAUGE_SUM && i < gauge->size; i++) {
        limit[SIDE_LOW] += problem->variables[gauge->cells[i]].domain->min;
        limit[SIDE_HIGH] += problem->variables[gauge->cells[i]].domain->max;
    }
    if (gauge->kind == GAUGE_DIFFERENCE) {
        limit[SIDE_LOW] = (int64_t)first->min - last->max;
        limit[SIDE_HIGH] = (int64_t)first->max - last->min;
    }
}

static void add(Builder *builder, Rank rank, Members members, GaugeKind kind, int a, int b) {
    Gauges *gauges = builder->gauges;
    int64_t cost = (int64_t)members.size * members.count;
    if (rank != builder->rank || !members.count || gauges->all->len == MOST_GAUGES ||
        gauges->cost + cost > MOST_COST)
        return;
    Gauge gauge = {.kind = kind,
                   .rank = rank,
                   .values = {a, b},
                   .size = members.size,
                   .member_count = members.count,
                   .cells = members.cells,
                   .seen = {INT64_MAX, INT64_MIN}};
    set_limits(builder->problem, &gauge);
    g_array_append_val(gauges->all, gauge);
    gauges->cost += cost;
    gauges->ranks[rank]++;
}

static VarId *new_cells(Builder *builder, int64_t count) {
    VarId *cells = g_new(VarId, count);
    g_ptr_array_add(builder->gauges->blocks, cells);
    return cells;
}

static Members one_of(Members members, int index) {
    return (Members){members.size, 1, members.cells + (size_t)index * members.size};
}

static const ValueSet *domain_of(const Builder *builder, Members members, int place) {
    return builder->problem->variables[members.cells[place]].domain;
}

static void add_totals(Builder *builder, Rank rank, Members members) {
    const ValueSet *domain = domain_of(builder, members, 0);
    if (is_numeric(domain))
        add(builder, rank, members, GAUGE_SUM, 0, 0);
    for (int i = domain->boolean; domain->size <= COUNTED_VALUES && i < domain->size; i++)
        add(builder, rank, members, GAUGE_COUNT, set_member(domain, i), 0);
}

static void add_matches(Builder *builder, Rank rank, Members pairs) {
    const ValueSet *first = domain_of(builder, pairs, 0), *second = domain_of(builder, pairs, 1);
    int larger = MAX(first->size, second->size);
    for (int i = 0; larger <= COUNTED_VALUES && i < first->size; i++)
        for (int j = 0; j < second->size; j++)
            if (larger <= MATCHED_VALUES || set_member(first, i) == set_member(second, j))
                add(builder, rank, pairs, GAUGE_MATCH, set_member(first, i), set_member(second, j));
}

static void add_gaps(Builder *builder, Rank rank, Members pairs) {
    if (!is_numeric(domain_of(builder, pairs, 0)) || !is_numeric(domain_of(builder, pairs, 1)))
        return;
    add(builder, rank, pairs, GAUGE_DIFFERENCE, 0, 0);
    add(builder, rank, pairs, GAUGE_DISTANCE, 0, 0);
}

// The box at every place where it fits in its table.
static Members slide(Builder *builder, const Box *box) {
    const Table *table = box->table;
    Box places = {.table = table};
    for (int a = 0; a < table->axis_count; a++)
        places.high[a] = table->axes[a]->size - 1 - box->high[a];
    int size = box_size(box), count = box_size(&places);
    VarId *cells = new_cells(builder, (int64_t)size * count);
    for (int i = 0; i < size; i++)
        cells[i] = box_cell(box, i);
    for (int m = 1; m < count; m++) {
        int shift = box_cell(&places, m) - table->first;
        for (int i = 0; i < size; i++)
            cells[(size_t)m * size + i] = cells[i] + shift;
    }
    return (Members){size, count, cells};
}

// Each cell of the box, and the one `offset` positions further along the axis.
static Members pair_up(Builder *builder, const Box *box, int axis, int offset) {
    int stride = 1, count = box_size(box);
    for (int a = axis + 1; a < box->table->axis_count; a++)
        stride *= box->table->axes[a]->size;
    VarId *cells = new_cells(builder, 2 * (int64_t)count);
    for (int i = 0; i < count; i++) {
        cells[2 * i] = box_cell(box, i);
        cells[2 * i + 1] = cells[2 * i] + offset * stride;
    }
    return (Members){2, count, cells};
}

// The box that spans the axes in `mask` and is one cell wide on the others.
static Box box_across(const Table *table, unsigned mask) {
    Box box = {.table = table};
    for (int a = 0; a < table->axis_count; a++)
        box.high[a] = mask >> a & 1 ? table->axes[a]->size - 1 : 0;
    return box;
}

static void add_slices(Builder *builder, const Table *table) {
    for (unsigned mask = 1; mask < 1U << table->axis_count; mask++) {
        Box box = box_across(table, mask);
        if (box_size(&box) < 2)
            continue;
        Members slices = slide(builder, &box);
        add_totals(builder, RANK_GENERAL, slices);
        for (int i = 0; slices.count > 1 && i < slices.count; i++)
            add_totals(builder, RANK_SPECIFIC, one_of(slices, i));
    }
}

// Runs and "k in any n", along one line or across all of them.
static void add_windows(Builder *builder, const Table *table, int axis) {
    int longest = MIN(LONGEST_WINDOW, table->axes[axis]->size - 1);
    for (int across = 0; across < MIN(2, table->axis_count); across++) {
        Box box = box_across(table, across ? ~0U : 0);
        for (int width = 2; width <= longest; width++) {
            box.high[axis] = width - 1;
            if (builder->rank == (across ? RANK_SPECIFIC : RANK_GENERAL))
                add_totals(builder, builder->rank, slide(builder, &box));
        }
    }
}

static void add_neighbours(Builder *builder, const Table *table, int axis) {
    int length = table->axes[axis]->size;
    Box box = box_across(table, ~0U);
    for (int offset = 1; offset <= MIN(2, length - 1); offset++) {
        box.high[axis] = length - 1 - offset;
        Members pairs = pair_up(builder, &box, axis, offset);
        add_matches(builder, offset == 1 ? RANK_GENERAL : RANK_SPECIFIC, pairs);
        add_gaps(builder, offset == 1 ? RANK_GENERAL : RANK_SPECIFIC, pairs);
    }
    if (table->axis_count < 2 || length > LONGEST_PAIRED_AXIS || builder->rank != RANK_SPECIFIC)
        return;
    for (int first = 0; first < length; first++) {
        box.low[axis] = box.high[axis] = first;
        for (int second = first + 1; second < length; second++) {
            Members pairs = pair_up(builder, &box, axis, second - first);
            add_matches(builder, RANK_SPECIFIC, pairs);
            add_gaps(builder, RANK_SPECIFIC, pairs);
        }
    }
}

// Lone variables with one domain, declared together, are a list without a name.
static void add_unnamed_lists(Builder *builder, const VarId *everything) {
    const Problem *problem = builder->problem;
    for (VarId first = 0, end; first < problem->variable_count; first = end) {
        const Variable *head = &problem->variables[first];
        for (end = first + 1; end < problem->variable_count && !head->table->axis_count; end++)
            if (problem->variables[end].table->axis_count ||
                !set_equal(problem->variables[end].domain, head->domain))
                break;
        if (end - first > 1)
            add_totals(builder, RANK_GENERAL, (Members){end - first, 1, everything + first});
    }
}

static void add_loose_gauges(Builder *builder) {
    const Problem *problem = builder->problem;
    int count = problem->variable_count;
    VarId *everything = new_cells(builder, count);
    int64_t values = 0;
    for (VarId v = 0; v < count; v++) {
        everything[v] = v;
        values += MIN(problem->variables[v].domain->size, MATCHED_VALUES);
    }
    add_unnamed_lists(builder, everything);
    Rank rank = count <= FEW_VARIABLES ? RANK_GENERAL : RANK_SPECIFIC;
    for (VarId v = 0; v < count; v++)
        if (is_numeric(problem->variables[v].domain))
            add(builder, count <= SOME_VARIABLES ? RANK_GENERAL : RANK_SPECIFIC,
                (Members){1, 1, everything + v}, GAUGE_SUM, 0, 0);
    VarId *cells = count <= SOME_VARIABLES ? new_cells(builder, count * count) : NULL;
    for (VarId a = 0; cells && a < count; a++) {
        for (VarId b = a + 1; b < count; b++, cells += 2) {
            cells[0] = a;
            cells[1] = b;
            Members pair = {2, 1, cells};
            add_gaps(builder, rank, pair);
            if (is_numeric(domain_of(builder, pair, 0)) && is_numeric(domain_of(builder, pair, 1)))
                add(builder, RANK_SPECIFIC, pair, GAUGE_SUM, 0, 0);
            if (values * values / 2 <= MOST_MATCHES)
                add_matches(builder, RANK_REMOTE, pair);
        }
    }
}

Gauges *gauges_new(const Problem *problem) {
    Gauges *gauges = g_new(Gauges, 1);
    *gauges = (Gauges){
        g_array_new(false, false, sizeof(Gauge)), g_ptr_array_new_with_free_func(g_free), {0}, 0};
    for (Builder builder = {problem, gauges, 0}; builder.rank < RANK_COUNT; builder.rank++) {
        for (guint t = 0; builder.rank != RANK_REMOTE && t < problem->tables->len; t++) {
            const Table *table = problem->tables->pdata[t];
            if (!table->size)
                continue;
            add_slices(&builder, table);
            for (int axis = 0; axis < table->axis_count; axis++)
                add_neighbours(&builder, table, axis);
            for (int axis = 0; axis < table->axis_count; axis++)
                add_windows(&builder, table, axis);
        }
        add_loose_gauges(&builder);
    }
    return gauges;
}

void gauges_free(Gauges *gauges) {
    g_array_unref(gauges->all);
    g_ptr_array_unref(gauges->blocks);
    g_free(gauges);
}

int64_t gauge_read(const Gauge *gauge, int member, const int *example) {
    const VarId *cells = gauge->cells + (size_t)member * gauge->size;
    int64_t total = 0;
    switch (gauge->kind) {
    case GAUGE_COUNT:
        for (int i = 0; i < gauge->size; i++)
            total += example[cells[i]] == gauge->values[0];
        return total;
    case GAUGE_SUM:
        for (int i = 0; i < gauge->size; i++)
            total += example[cells[i]];
        return total;
    case GAUGE_MATCH:
        return example[cells[0]] == gauge->values[0] && example[cells[1]] == gauge->values[1];
    default:
        total = (int64_t)example[cells[0]] - example[cells[1]];
        return gauge->kind == GAUGE_DISTANCE ? ABS(total) : total;
    }
}

bool gauge_observe(Gauge *gauge, const int *example) {
    int64_t low = gauge->seen[SIDE_LOW], high = gauge->seen[SIDE_HIGH];
    for (int member = 0; member < gauge->member_count; member++) {
        int64_t reading = gauge_read(gauge, member, example);
        gauge->seen[SIDE_LOW] = MIN(gauge->seen[SIDE_LOW], reading);
        gauge->seen[SIDE_HIGH] = MAX(gauge->seen[SIDE_HIGH], reading);
    }
    return low != gauge->seen[SIDE_LOW] || high != gauge->seen[SIDE_HIGH];
}

const Term *gauge_term(Problem *problem, const Gauge *gauge, int member) {
    const VarId *cells = gauge->cells + (size_t)member * gauge->size;
    g_autofree const Term **items = g_new(const Term *, gauge->size);
    for (int i = 0; i < gauge->size; i++)
        items[i] = gauge->kind == GAUGE_COUNT ? term_has_value(problem, cells[i], gauge->values[0])
                   : gauge->kind == GAUGE_MATCH
                       ? term_has_value(problem, cells[i], gauge->values[i])
                       : term_variable(problem, cells[i]);
    if (gauge->kind != GAUGE_DIFFERENCE && gauge->kind != GAUGE_DISTANCE)
        return term_make(problem, gauge->kind == GAUGE_MATCH ? TERM_AND : TERM_SUM, items,
                         gauge->size);
    const Term *difference = term_minus(problem, items[0], items[1]);
    return gauge->kind == GAUGE_DISTANCE ? term_unary(problem, TERM_ABS, difference) : difference;
}

// The value that completes most unseen pairs with those chosen so far, and then that is in most.
static int best_value(const GPtrArray *unseen, const ValueSet *domain, VarId variable,
                      const int *example, GRand *random) {
    double scores[COUNTED_VALUES];
    for (int i = 0; i < domain->size; i++)
        scores[i] = g_rand_double(random) / COUNTED_VALUES;
    for (guint g = 0; g < unseen->len; g++) {
        const Gauge *gauge = unseen->pdata[g];
        int own = gauge->cells[1] == variable, other = example[gauge->cells[!own]];
        scores[set_position(domain, gauge->values[own])] +=
            other == HIDDEN ? 1.0 / domain->size : other == gauge->values[!own];
    }
    int best = 0;
    for (int i = 1; i < domain->size; i++)
        best = scores[i] > scores[best] ? i : best;
    return set_member(domain, best);
}

static void free_list(void *list) {
    g_ptr_array_unref(list);
}

bool gauges_cover_pairs(const Gauges *gauges, const Problem *problem, GRand *random, int *example) {
    int count = problem->variable_count;
    const GArray *all = gauges->all;
    if (!gauges->ranks[RANK_REMOTE])
        return false;
    g_autoptr(GPtrArray) unseen = g_ptr_array_new_with_free_func(free_list); // by variable
    for (VarId v = 0; v < count; v++) {
        g_ptr_array_add(unseen, g_ptr_array_new());
        example[v] = HIDDEN;
    }
    for (guint g = 0; g < all->len; g++) {
        Gauge *gauge = &g_array_index(all, Gauge, g);
        for (int c = 0; c < 2 && gauge->rank == RANK_REMOTE &&
                        gauge->seen[SIDE_HIGH] < gauge->limit[SIDE_HIGH];
             c++)
            g_ptr_array_add(unseen->pdata[gauge->cells[c]], gauge);
    }
    int first = g_rand_int_range(random, 0, count);
    for (int i = 0; i < count; i++) {
        VarId v = (first + i) % count;
        const GPtrArray *own = unseen->pdata[v];
        if (own->len)
            example[v] = best_value(own, problem->variables[v].domain, v, example, random);
    }
    return true;
}
