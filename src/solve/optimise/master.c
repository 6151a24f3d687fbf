#include "solve/optimise/master.h"

#include <math.h>
#include <string.h>

enum {
    MAX_PATHS = 48, // in a row's mixture
    MAX_IDLE = 6,   // visits, before a path without weight is dropped
    STEPS_A_VISIT = 4,
    WORK_A_LAYER = 600, // of a search: more makes more resources exact, and gains little
    BEAM = 6,           // a wider one finds better paths, but more sweeps are worth more
    WIDEST_BEAM = 256,  // for a row that has no path yet
};

static void clear_path(void *path) {
    g_free(((RowPath *)path)->symbols);
}

static RowPath *path_at(const MasterRow *row, int index) {
    return &g_array_index(row->paths, RowPath, index);
}

Master *master_new(Lane *lane, const Decomposition *whole, double penalty) {
    int count = whole->coupling_count, most_symbols = 0;
    Master *master = g_new(Master, 1);
    *master = (Master){lane,
                       whole,
                       .couplings = g_memdup2(whole->couplings, sizeof(Coupling) * count),
                       .rows = g_new0(MasterRow, whole->row_count),
                       .sums = g_new0(double, count),
                       .multipliers = g_new0(double, count + 1),
                       .prices = g_new0(double, count),
                       .penalty = penalty,
                       .stiffness = 1,
                       .space = {g_array_new(false, false, 1), g_array_new(false, false, 1)},
                       .direction = g_new0(double, count)};
    for (int r = 0; r < whole->row_count; r++) {
        const Automaton *automaton = &whole->rows[r];
        int symbol_count = automaton->first_symbol[automaton->length];
        master->rows[r] =
            (MasterRow){automaton, .paths = g_array_new(false, false, sizeof(RowPath)),
                        .weights = g_new0(float, symbol_count)};
        g_array_set_clear_func(master->rows[r].paths, clear_path);
        most_symbols = MAX(most_symbols, symbol_count);
        // A resource is no link.
        for (int i = 0; i < automaton->resource_count; i++)
            master->sums[automaton->resources[i]] = NAN;
    }
    master->symbol_prices = g_new0(float, most_symbols);
    return master;
}

static void hold(MasterRow *row) {
    g_clear_pointer(&row->pricer, pricer_free);
    g_clear_pointer(&row->trellis, trellis_free);
}

void master_free(Master *master) {
    for (int r = 0; r < master->whole->row_count; r++) {
        hold(&master->rows[r]);
        g_array_unref(master->rows[r].paths);
        g_free(master->rows[r].weights);
    }
    g_free(master->couplings);
    g_free(master->rows);
    g_free(master->sums);
    g_free(master->multipliers);
    g_free(master->prices);
    g_array_unref(master->space.table);
    g_array_unref(master->space.labels);
    g_free(master->symbol_prices);
    g_free(master->direction);
    g_free(master);
}

static bool is_link(const Master *master, int coupling) {
    return !isnan(master->sums[coupling]);
}

static double rate(const Master *master, const Coupling *link, double cost) {
    return isinf(cost) ? master->penalty / link->unit : cost;
}

static double link_cost(const Master *master, int index, double sum) {
    const Coupling *link = &master->couplings[index];
    return sum < link->low    ? rate(master, link, link->under) * (link->low - sum)
           : sum > link->high ? rate(master, link, link->over) * (sum - link->high)
                              : 0;
}

static double stiffness_of(const Master *master, int link) {
    return master->stiffness / (master->couplings[link].unit * master->couplings[link].unit);
}

static void set_price(Master *master, int index) {
    const Coupling *link = &master->couplings[index];
    double stiffness = stiffness_of(master, index);
    double above = master->multipliers[index] + stiffness * (master->sums[index] - link->high);
    double below = master->multipliers[index] + stiffness * (master->sums[index] - link->low);
    master->prices[index] = above > 0   ? MIN(above, rate(master, link, link->over))
                            : below < 0 ? MAX(below, -rate(master, link, link->under))
                                        : 0;
}

static void add_symbol(Master *master, MasterRow *row, int index, double weight) {
    const Symbol *symbol = &row->automaton->symbols[index];
    row->weights[index] += (float)weight;
    for (int i = symbol->first; i < symbol->end; i++) {
        Contribution part = row->automaton->contributions[i];
        master->sums[part.coupling] += weight * part.factor;
        set_price(master, part.coupling);
    }
}

static void add_weight(Master *master, MasterRow *row, const int *symbols, double weight) {
    for (int t = 0; weight && t < row->automaton->length; t++)
        add_symbol(master, row, symbols[t], weight);
    master->lane->work += 8 * row->automaton->length;
}

static RowPath new_path(const Master *master, const MasterRow *row, const int *symbols) {
    const Automaton *automaton = row->automaton;
    RowPath path = {g_memdup2(symbols, sizeof(int) * automaton->length),
                    .cost = resources_cost(automaton, master->couplings, symbols)};
    for (int t = 0; t < automaton->length; t++)
        path.cost += automaton->symbols[symbols[t]].cost;
    master->lane->work += (2 + automaton->resource_count) * automaton->length;
    return path;
}

void master_set_path(Master *master, MasterRow *row, const int *symbols) {
    RowPath path = new_path(master, row, symbols);
    for (guint i = 0; i < row->paths->len; i++)
        add_weight(master, row, path_at(row, (int)i)->symbols, -path_at(row, (int)i)->weight);
    memset(row->weights, 0, sizeof(float) * row->automaton->first_symbol[row->automaton->length]);
    path.weight = 1;
    add_weight(master, row, path.symbols, 1);
    g_array_set_size(row->paths, 0);
    g_array_append_val(row->paths, path);
}

const RowPath *master_heaviest(const MasterRow *row) {
    const RowPath *heaviest = path_at(row, 0);
    for (guint i = 1; i < row->paths->len; i++)
        if (path_at(row, (int)i)->weight > heaviest->weight)
            heaviest = path_at(row, (int)i);
    return heaviest;
}

void master_open(Master *master, MasterRow *row, int from, int to) {
    g_assert(row->paths->len <= 1 && !row->trellis);
    row->trellis = trellis_new(row->automaton, master->couplings,
                               row->paths->len ? path_at(row, 0)->symbols : NULL, from, to,
                               &master->lane->work);
    row->pricer =
        pricer_new(row->trellis, row->scarcities, (int64_t)WORK_A_LAYER * row->trellis->length);
}

void master_close(Master *master, MasterRow *row) {
    hold(row);
    if (row->paths->len > 1)
        master_set_path(master, row, master_heaviest(row)->symbols);
}

static double symbol_price(const Master *master, const MasterRow *row, int index) {
    const Symbol *symbol = &row->automaton->symbols[index];
    double price = symbol->cost - master->commitment * row->weights[index];
    for (int i = symbol->first; i < symbol->end; i++)
        price += master->prices[row->automaton->contributions[i].coupling] *
                 row->automaton->contributions[i].factor;
    return price;
}

// The symbols that the row's paths can differ in.
static Interval open_symbols(const MasterRow *row) {
    const int *first = row->automaton->first_symbol + row->trellis->start;
    return (Interval){first[0], first[row->trellis->length] - 1};
}

static void price_symbols(Master *master, const MasterRow *row) {
    Interval open = open_symbols(row);
    for (int64_t s = open.min; s <= open.max; s++)
        master->symbol_prices[s] = (float)symbol_price(master, row, (int)s);
    master->lane->work += 3 * (open.max - open.min + 1);
}

// The cheapest path at the symbols' prices, in the trellis's own `path`. NULL if the beam lost it.
static const int *search_row(Master *master, MasterRow *row, int beam, double *bound) {
    int *path = row->trellis->path;
    return pricer_search(row->pricer, &master->space, master->symbol_prices, beam,
                         path + row->trellis->start, bound, &master->lane->work)
               ? path
               : NULL;
}

static void add_cheapest(Master *master, MasterRow *row) {
    double bound;
    price_symbols(master, row);
    const int *symbols = search_row(master, row, BEAM, &bound);
    for (guint i = 0; symbols && i < row->paths->len; i++)
        if (!memcmp(path_at(row, (int)i)->symbols, symbols, sizeof(int) * row->automaton->length))
            return;
    if (symbols) {
        RowPath path = new_path(master, row, symbols);
        g_array_append_val(row->paths, path);
    }
}

// How fast the price of moving weight from one path to the other rises as it moves, at most.
static double curvature(Master *master, const MasterRow *row, const int *from, const int *to) {
    const Automaton *automaton = row->automaton;
    double total = 0;
    for (int pass = 0; pass < 2; pass++)
        for (int t = row->trellis->start; t < row->trellis->start + row->trellis->length; t++)
            for (int side = 0; side < 2 && from[t] != to[t]; side++) {
                const Symbol *symbol = &automaton->symbols[side ? to[t] : from[t]];
                total -= pass * master->commitment;
                for (int i = symbol->first; i < symbol->end; i++) {
                    Contribution part = automaton->contributions[i];
                    double *change = &master->direction[part.coupling];
                    total += pass ? stiffness_of(master, part.coupling) * *change * *change : 0;
                    *change = pass ? 0 : *change + (side ? part.factor : -part.factor);
                }
            }
    return total;
}

static void move_weight(Master *master, MasterRow *row, RowPath *from, RowPath *to, double weight) {
    for (int t = row->trellis->start; t < row->trellis->start + row->trellis->length; t++)
        if (from->symbols[t] != to->symbols[t]) {
            add_symbol(master, row, from->symbols[t], -weight);
            add_symbol(master, row, to->symbols[t], weight);
        }
    from->weight -= weight;
    to->weight += weight;
    master->lane->work += 15 * row->trellis->length;
}

// One step from the dearest path in use to the cheapest. False when that gains nothing.
static bool step(Master *master, MasterRow *row) {
    Interval open = open_symbols(row);
    for (int64_t s = open.min; s <= open.max; s++)
        master->symbol_prices[s] =
            (float)(symbol_price(master, row, (int)s) - row->automaton->symbols[s].cost);
    RowPath *cheapest = NULL, *dearest = NULL;
    double least = INFINITY, most = -INFINITY;
    for (guint i = 0; i < row->paths->len; i++) {
        RowPath *path = path_at(row, (int)i);
        double price = path->cost;
        for (int t = row->trellis->start; t < row->trellis->start + row->trellis->length; t++)
            price += master->symbol_prices[path->symbols[t]];
        cheapest = price < least ? path : cheapest;
        least = MIN(least, price);
        dearest = path->weight > 0 && price > most ? path : dearest;
        most = dearest == path ? price : most;
    }
    master->lane->work +=
        3 * (open.max - open.min) + (int64_t)row->paths->len * row->trellis->length;
    if (!cheapest || !dearest || most - least < 1e-3 * master->stiffness)
        return false;
    double rise = curvature(master, row, dearest->symbols, cheapest->symbols);
    move_weight(master, row, dearest, cheapest,
                rise * dearest->weight > most - least ? (most - least) / rise : dearest->weight);
    return true;
}

// Drops paths that have long had no weight, and the lightest when there are too many.
static void prune(Master *master, MasterRow *row) {
    RowPath *lightest = NULL;
    for (guint i = 0; i < row->paths->len; i++) {
        RowPath *path = path_at(row, (int)i);
        path->idle = path->weight > 0 ? 0 : path->idle + 1;
        if (path->idle > MAX_IDLE)
            g_array_remove_index_fast(row->paths, i--);
        else if (!lightest || path->weight < lightest->weight)
            lightest = path;
    }
    if (row->paths->len >= MAX_PATHS && lightest != master_heaviest(row)) {
        move_weight(master, row, lightest, (RowPath *)master_heaviest(row), lightest->weight);
        g_array_remove_index_fast(row->paths, lightest - path_at(row, 0));
    }
}

void master_visit(Master *master, MasterRow *row, bool search) {
    g_assert(row->trellis && row->paths->len);
    if (search)
        add_cheapest(master, row);
    for (int i = 0; i < STEPS_A_VISIT && row->paths->len > 1 && step(master, row); i++)
        ;
    prune(master, row);
}

void master_update(Master *master, double rate) {
    for (int k = 0; k < master->whole->coupling_count; k++)
        if (is_link(master, k)) {
            master->multipliers[k] += rate * (master->prices[k] - master->multipliers[k]);
            set_price(master, k);
        }
    master->lane->work += 5 * master->whole->coupling_count;
}

// Adds the path to the sums, or takes it out, and returns what that does to the cost.
static double shift_sums(Master *master, const MasterRow *row, const RowPath *path, int sign) {
    double change = sign * path->cost;
    for (int t = 0; t < row->automaton->length; t++) {
        const Symbol *symbol = &row->automaton->symbols[path->symbols[t]];
        for (int i = symbol->first; i < symbol->end; i++) {
            Contribution part = row->automaton->contributions[i];
            change -= link_cost(master, part.coupling, master->sums[part.coupling]);
            master->sums[part.coupling] += sign * (double)part.factor;
            change += link_cost(master, part.coupling, master->sums[part.coupling]);
        }
    }
    master->lane->work += 8 * row->automaton->length;
    return change;
}

bool master_replan(Master *master, MasterRow *row) {
    g_assert(row->trellis && row->paths->len <= 1);
    const Automaton *automaton = row->automaton;
    const RowPath *old = row->paths->len ? path_at(row, 0) : NULL;
    double saved = old ? -shift_sums(master, row, old, -1) : INFINITY, bound;
    Interval open = open_symbols(row);
    for (int64_t s = open.min; s <= open.max; s++) {
        // A little noise spreads the rows over what costs them the same.
        double price = automaton->symbols[s].cost + 1e-3 * lane_uniform(master->lane);
        for (int i = automaton->symbols[s].first; i < automaton->symbols[s].end; i++) {
            Contribution part = automaton->contributions[i];
            double sum = master->sums[part.coupling];
            price += link_cost(master, part.coupling, sum + part.factor) -
                     link_cost(master, part.coupling, sum);
        }
        master->symbol_prices[s] = (float)price;
    }
    const int *symbols = search_row(master, row, 2 * BEAM, &bound);
    // Each try also moves the multipliers of the row's resources.
    for (int beam = 16; !symbols && !old && beam <= WIDEST_BEAM && isfinite(bound);
         beam += beam / 8)
        symbols = search_row(master, row, beam, &bound);
    double added = INFINITY;
    if (symbols) {
        RowPath found = new_path(master, row, symbols);
        added = shift_sums(master, row, &found, 1);
        shift_sums(master, row, &found, -1);
        clear_path(&found);
    }
    if (old)
        shift_sums(master, row, old, 1);
    if (symbols && added <= saved + 1e-6)
        master_set_path(master, row, symbols);
    return added < saved - 1e-6;
}

double master_rounded_cost(Master *master, bool *lawful) {
    const Decomposition *whole = master->whole;
    double cost = whole->constant, *sums = master->direction;
    for (int r = 0; r < whole->row_count; r++) {
        const Automaton *automaton = &whole->rows[r];
        const RowPath *path = master_heaviest(&master->rows[r]);
        cost += path->cost;
        for (int t = 0; t < automaton->length; t++) {
            const Symbol *symbol = &automaton->symbols[path->symbols[t]];
            for (int i = symbol->first; i < symbol->end; i++)
                sums[automaton->contributions[i].coupling] += automaton->contributions[i].factor;
        }
        master->lane->work += 3 * automaton->length;
    }
    *lawful = true;
    for (int k = 0; k < whole->coupling_count; k++) {
        if (is_link(master, k)) {
            cost += link_cost(master, k, sums[k]);
            *lawful &= isfinite(coupling_cost(&master->couplings[k], sums[k]));
        }
        sums[k] = 0;
    }
    return cost;
}

double master_bound(Master *master) {
    g_assert(!master->commitment);
    double bound = master->whole->constant, size = 0;
    for (int k = 0; k < master->whole->coupling_count; k++) {
        double price = master->prices[k];
        if (price)
            bound -= price * (price > 0 ? master->couplings[k].high : master->couplings[k].low);
    }
    for (int r = 0; r < master->whole->row_count; r++) {
        MasterRow *row = &master->rows[r];
        double least, largest = 0;
        price_symbols(master, row);
        search_row(master, row, 1, &least);
        bound += least;
        for (int t = 0; t < row->automaton->length; t++)
            if (t < row->trellis->start || t >= row->trellis->start + row->trellis->length)
                bound += symbol_price(master, row, row->trellis->path[t]);
        Interval open = open_symbols(row);
        for (int64_t s = open.min; s <= open.max; s++)
            largest = fmax(largest, fabsf(master->symbol_prices[s]));
        size += (largest * row->trellis->length + fabs(least)) * row->trellis->length;
    }
    // The table adds floats, each of which may be off by a part in ten million of the total.
    return bound - 2e-7 * size - 1e-3;
}
