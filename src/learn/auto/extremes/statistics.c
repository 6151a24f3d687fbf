#include "learn/auto/extremes/statistics.h"

#include "learn/auto/tuning.h"

// Lists of cells, all of one size.
typedef struct {
    int size, count;
    const VarId *cells;
} Members;

typedef struct {
    const Problem *problem;
    Statistics *statistics;
    Rank rank; // of the statistics that this pass adds
} Catalogue;

static bool is_numeric(const ValueSet *domain) {
    return !domain->enum_type && !domain->boolean;
}

static void set_limits(const Problem *problem, Statistic *statistic) {
    const ValueSet *first = problem->variables[statistic->cells[0]].domain;
    const ValueSet *last = problem->variables[statistic->cells[statistic->size - 1]].domain;
    int64_t *limit = statistic->limit;
    limit[SIDE_HIGH] =
        statistic->kind == STATISTIC_COUNT ? statistic->size : statistic->kind == STATISTIC_MATCH;
    for (int i = 0; statistic->kind == STATISTIC_SUM && i < statistic->size; i++) {
        limit[SIDE_LOW] += problem->variables[statistic->cells[i]].domain->min;
        limit[SIDE_HIGH] += problem->variables[statistic->cells[i]].domain->max;
    }
    if (statistic->kind == STATISTIC_DIFFERENCE) {
        limit[SIDE_LOW] = (int64_t)first->min - last->max;
        limit[SIDE_HIGH] = (int64_t)first->max - last->min;
    }
}

static void add(Catalogue *catalogue, Rank rank, Members members, StatisticKind kind, int a,
                int b) {
    Statistics *statistics = catalogue->statistics;
    int64_t cost = (int64_t)members.size * members.count;
    if (rank != catalogue->rank || !members.count || statistics->all->len == MOST_STATISTICS ||
        statistics->cost + cost > MOST_CELLS_READ)
        return;
    Statistic statistic = {.kind = kind,
                           .rank = rank,
                           .values = {a, b},
                           .size = members.size,
                           .member_count = members.count,
                           .cells = members.cells,
                           .seen = {INT64_MAX, INT64_MIN}};
    set_limits(catalogue->problem, &statistic);
    g_array_append_val(statistics->all, statistic);
    statistics->cost += cost;
    statistics->ranks[rank]++;
}

static VarId *new_cells(Catalogue *catalogue, int64_t count) {
    VarId *cells = g_new(VarId, count);
    g_ptr_array_add(catalogue->statistics->blocks, cells);
    return cells;
}

static Members one_of(Members members, int index) {
    return (Members){members.size, 1, members.cells + (size_t)index * members.size};
}

static const ValueSet *domain_of(const Catalogue *catalogue, Members members, int place) {
    return catalogue->problem->variables[members.cells[place]].domain;
}

static void add_totals(Catalogue *catalogue, Rank rank, Members members) {
    const ValueSet *domain = domain_of(catalogue, members, 0);
    if (is_numeric(domain))
        add(catalogue, rank, members, STATISTIC_SUM, 0, 0);
    for (int i = domain->boolean; domain->size <= COUNTED_VALUES && i < domain->size; i++)
        add(catalogue, rank, members, STATISTIC_COUNT, set_member(domain, i), 0);
}

static void add_matches(Catalogue *catalogue, Rank rank, Members pairs) {
    const ValueSet *first = domain_of(catalogue, pairs, 0),
                   *second = domain_of(catalogue, pairs, 1);
    int larger = MAX(first->size, second->size);
    for (int i = 0; larger <= COUNTED_VALUES && i < first->size; i++)
        for (int j = 0; j < second->size; j++)
            if (larger <= MATCHED_VALUES || set_member(first, i) == set_member(second, j))
                add(catalogue, rank, pairs, STATISTIC_MATCH, set_member(first, i),
                    set_member(second, j));
}

static void add_gaps(Catalogue *catalogue, Rank rank, Members pairs) {
    if (!is_numeric(domain_of(catalogue, pairs, 0)) || !is_numeric(domain_of(catalogue, pairs, 1)))
        return;
    add(catalogue, rank, pairs, STATISTIC_DIFFERENCE, 0, 0);
    add(catalogue, rank, pairs, STATISTIC_DISTANCE, 0, 0);
}

// The box at every place where it fits in its table.
static Members slide(Catalogue *catalogue, const Box *box) {
    const Table *table = box->table;
    Box places = {.table = table};
    for (int a = 0; a < table->axis_count; a++)
        places.high[a] = table->axes[a]->size - 1 - box->high[a];
    int size = box_size(box), count = box_size(&places);
    VarId *cells = new_cells(catalogue, (int64_t)size * count);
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
static Members pair_up(Catalogue *catalogue, const Box *box, int axis, int offset) {
    int stride = 1, count = box_size(box);
    for (int a = axis + 1; a < box->table->axis_count; a++)
        stride *= box->table->axes[a]->size;
    VarId *cells = new_cells(catalogue, 2 * (int64_t)count);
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

static void add_slices(Catalogue *catalogue, const Table *table) {
    for (unsigned mask = 1; mask < 1U << table->axis_count; mask++) {
        Box box = box_across(table, mask);
        if (box_size(&box) < 2)
            continue;
        Members slices = slide(catalogue, &box);
        add_totals(catalogue, RANK_GENERAL, slices);
        for (int i = 0; slices.count > 1 && i < slices.count; i++)
            add_totals(catalogue, RANK_SPECIFIC, one_of(slices, i));
    }
}

// Runs and "k in any n", along one line or across all of them.
static void add_windows(Catalogue *catalogue, const Table *table, int axis) {
    int longest = MIN(LONGEST_WINDOW, table->axes[axis]->size - 1);
    for (int across = 0; across < MIN(2, table->axis_count); across++) {
        Box box = box_across(table, across ? ~0U : 0);
        for (int width = 2; width <= longest; width++) {
            box.high[axis] = width - 1;
            if (catalogue->rank == (across ? RANK_SPECIFIC : RANK_GENERAL))
                add_totals(catalogue, catalogue->rank, slide(catalogue, &box));
        }
    }
}

static void add_neighbours(Catalogue *catalogue, const Table *table, int axis) {
    int length = table->axes[axis]->size;
    Box box = box_across(table, ~0U);
    for (int offset = 1; offset <= MIN(2, length - 1); offset++) {
        box.high[axis] = length - 1 - offset;
        Members pairs = pair_up(catalogue, &box, axis, offset);
        add_matches(catalogue, offset == 1 ? RANK_GENERAL : RANK_SPECIFIC, pairs);
        add_gaps(catalogue, offset == 1 ? RANK_GENERAL : RANK_SPECIFIC, pairs);
    }
    if (table->axis_count < 2 || length > LONGEST_PAIRED_AXIS || catalogue->rank != RANK_SPECIFIC)
        return;
    for (int first = 0; first < length; first++) {
        box.low[axis] = box.high[axis] = first;
        for (int second = first + 1; second < length; second++) {
            Members pairs = pair_up(catalogue, &box, axis, second - first);
            add_matches(catalogue, RANK_SPECIFIC, pairs);
            add_gaps(catalogue, RANK_SPECIFIC, pairs);
        }
    }
}

// Lone variables with one domain, declared together, are a list without a name.
static void add_unnamed_lists(Catalogue *catalogue, const VarId *everything) {
    const Problem *problem = catalogue->problem;
    for (VarId first = 0, end; first < problem->variable_count; first = end) {
        const Variable *head = &problem->variables[first];
        for (end = first + 1; end < problem->variable_count && !head->table->axis_count; end++)
            if (problem->variables[end].table->axis_count ||
                !set_equal(problem->variables[end].domain, head->domain))
                break;
        if (end - first > 1)
            add_totals(catalogue, RANK_GENERAL, (Members){end - first, 1, everything + first});
    }
}

static void add_loose_statistics(Catalogue *catalogue) {
    const Problem *problem = catalogue->problem;
    int count = problem->variable_count;
    VarId *everything = new_cells(catalogue, count);
    int64_t values = 0;
    for (VarId v = 0; v < count; v++) {
        everything[v] = v;
        values += MIN(problem->variables[v].domain->size, MATCHED_VALUES);
    }
    add_unnamed_lists(catalogue, everything);
    Rank rank = count <= FEW_VARIABLES ? RANK_GENERAL : RANK_SPECIFIC;
    for (VarId v = 0; v < count; v++)
        if (is_numeric(problem->variables[v].domain))
            add(catalogue, count <= SOME_VARIABLES ? RANK_GENERAL : RANK_SPECIFIC,
                (Members){1, 1, everything + v}, STATISTIC_SUM, 0, 0);
    VarId *cells = count <= SOME_VARIABLES ? new_cells(catalogue, count * count) : NULL;
    for (VarId a = 0; cells && a < count; a++) {
        for (VarId b = a + 1; b < count; b++, cells += 2) {
            cells[0] = a;
            cells[1] = b;
            Members pair = {2, 1, cells};
            add_gaps(catalogue, rank, pair);
            if (is_numeric(domain_of(catalogue, pair, 0)) &&
                is_numeric(domain_of(catalogue, pair, 1)))
                add(catalogue, RANK_SPECIFIC, pair, STATISTIC_SUM, 0, 0);
            if (values * values / 2 <= MOST_MATCHES)
                add_matches(catalogue, RANK_REMOTE, pair);
        }
    }
}

Statistics *statistics_new(const Problem *problem) {
    Statistics *statistics = g_new(Statistics, 1);
    *statistics = (Statistics){g_array_new(false, false, sizeof(Statistic)),
                               g_ptr_array_new_with_free_func(g_free),
                               {0},
                               0};
    for (Catalogue catalogue = {problem, statistics, 0}; catalogue.rank < RANK_COUNT;
         catalogue.rank++) {
        for (guint t = 0; catalogue.rank != RANK_REMOTE && t < problem->tables->len; t++) {
            const Table *table = problem->tables->pdata[t];
            if (!table->size)
                continue;
            add_slices(&catalogue, table);
            for (int axis = 0; axis < table->axis_count; axis++)
                add_neighbours(&catalogue, table, axis);
            for (int axis = 0; axis < table->axis_count; axis++)
                add_windows(&catalogue, table, axis);
        }
        add_loose_statistics(&catalogue);
    }
    return statistics;
}

void statistics_free(Statistics *statistics) {
    g_array_unref(statistics->all);
    g_ptr_array_unref(statistics->blocks);
    g_free(statistics);
}

int64_t statistic_read(const Statistic *statistic, int member, const int *example) {
    const VarId *cells = statistic->cells + (size_t)member * statistic->size;
    int64_t total = 0;
    switch (statistic->kind) {
    case STATISTIC_COUNT:
        for (int i = 0; i < statistic->size; i++)
            total += example[cells[i]] == statistic->values[0];
        return total;
    case STATISTIC_SUM:
        for (int i = 0; i < statistic->size; i++)
            total += example[cells[i]];
        return total;
    case STATISTIC_MATCH:
        return example[cells[0]] == statistic->values[0] &&
               example[cells[1]] == statistic->values[1];
    default:
        total = (int64_t)example[cells[0]] - example[cells[1]];
        return statistic->kind == STATISTIC_DISTANCE ? ABS(total) : total;
    }
}

bool statistic_observe(Statistic *statistic, const int *example) {
    int64_t low = statistic->seen[SIDE_LOW], high = statistic->seen[SIDE_HIGH];
    for (int member = 0; member < statistic->member_count; member++) {
        int64_t reading = statistic_read(statistic, member, example);
        statistic->seen[SIDE_LOW] = MIN(statistic->seen[SIDE_LOW], reading);
        statistic->seen[SIDE_HIGH] = MAX(statistic->seen[SIDE_HIGH], reading);
    }
    return low != statistic->seen[SIDE_LOW] || high != statistic->seen[SIDE_HIGH];
}

const Term *statistic_term(Problem *problem, const Statistic *statistic, int member) {
    const VarId *cells = statistic->cells + (size_t)member * statistic->size;
    g_autofree const Term **items = g_new(const Term *, statistic->size);
    for (int i = 0; i < statistic->size; i++)
        items[i] = statistic->kind == STATISTIC_COUNT
                       ? term_has_value(problem, cells[i], statistic->values[0])
                   : statistic->kind == STATISTIC_MATCH
                       ? term_has_value(problem, cells[i], statistic->values[i])
                       : term_variable(problem, cells[i]);
    if (statistic->kind != STATISTIC_DIFFERENCE && statistic->kind != STATISTIC_DISTANCE)
        return term_make(problem, statistic->kind == STATISTIC_MATCH ? TERM_AND : TERM_SUM, items,
                         statistic->size);
    const Term *difference = term_minus(problem, items[0], items[1]);
    return statistic->kind == STATISTIC_DISTANCE ? term_unary(problem, TERM_ABS, difference)
                                                 : difference;
}

// The value that completes most unseen pairs with those chosen so far, and then that is in most.
static int best_value(const GPtrArray *unseen, const ValueSet *domain, VarId variable,
                      const int *example, GRand *random) {
    double scores[COUNTED_VALUES];
    for (int i = 0; i < domain->size; i++)
        scores[i] = g_rand_double(random) / COUNTED_VALUES;
    for (guint g = 0; g < unseen->len; g++) {
        const Statistic *statistic = unseen->pdata[g];
        int own = statistic->cells[1] == variable, other = example[statistic->cells[!own]];
        scores[set_position(domain, statistic->values[own])] +=
            other == HIDDEN ? 1.0 / domain->size : other == statistic->values[!own];
    }
    int best = 0;
    for (int i = 1; i < domain->size; i++)
        best = scores[i] > scores[best] ? i : best;
    return set_member(domain, best);
}

static void free_list(void *list) {
    g_ptr_array_unref(list);
}

bool statistics_cover_pairs(const Statistics *statistics, const Problem *problem, GRand *random,
                            int *example) {
    int count = problem->variable_count;
    const GArray *all = statistics->all;
    if (!statistics->ranks[RANK_REMOTE])
        return false;
    g_autoptr(GPtrArray) unseen = g_ptr_array_new_with_free_func(free_list); // by variable
    for (VarId v = 0; v < count; v++) {
        g_ptr_array_add(unseen, g_ptr_array_new());
        example[v] = HIDDEN;
    }
    for (guint g = 0; g < all->len; g++) {
        Statistic *statistic = &g_array_index(all, Statistic, g);
        for (int c = 0; c < 2 && statistic->rank == RANK_REMOTE &&
                        statistic->seen[SIDE_HIGH] < statistic->limit[SIDE_HIGH];
             c++)
            g_ptr_array_add(unseen->pdata[statistic->cells[c]], statistic);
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
