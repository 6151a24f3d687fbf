// Each cell is a mixture of its values, and coordinate descent makes the squares of the
// inequalities' breaches as small as it can. Breaches that remain are the multipliers of a Farkas
// proof. They are rounded to small whole numbers where that still proves it, and always checked.
#include "solve/counting.h"

#include "solve/inequalities.h"
#include <math.h>
#include <string.h>

enum {
    SWEEPS_A_CHECK = 8,
    MAX_SWEEPS = 4000,
    MAX_VISITS = 300000000, // to entries
};

typedef struct {
    const Inequalities *system;
    const Columns *columns;
    double *mixture;     // by column
    double *excess;      // by row: its sum less its bound, divided by its scale
    double *multipliers; // by row, of the rows divided by their scales
    double *prices;      // by column: the multipliers' sum of its entries
} Relaxation;

static const Inequality *row_at(const Relaxation *tally, guint index) {
    return &g_array_index(tally->system->rows, Inequality, index);
}

static Interval columns_of(const Relaxation *tally, VarId v) {
    int first = tally->columns->first[v];
    return (Interval){first, first < 0
                                 ? first - 1
                                 : first + tally->columns->problem->variables[v].domain->size - 1};
}

static void shift(Relaxation *tally, int64_t column, double weight) {
    const Inequalities *system = tally->system;
    tally->mixture[column] += weight;
    for (int i = system->first[column]; i < system->first[column + 1]; i++)
        tally->excess[system->by_column[i].index] += weight * system->by_column[i].factor;
}

// False when some variable has no value left.
static bool mix_evenly(Relaxation *tally) {
    for (guint k = 0; k < tally->system->rows->len; k++)
        tally->excess[k] = -row_at(tally, k)->bound / row_at(tally, k)->scale;
    for (VarId v = 0; v < tally->columns->problem->variable_count; v++) {
        Interval range = columns_of(tally, v);
        int count = 0;
        for (int64_t c = range.min; c <= range.max; c++)
            count += tally->columns->allowed[c];
        if (!count && range.min <= range.max)
            return false;
        for (int64_t c = range.min; c <= range.max; c++)
            if (tally->columns->allowed[c])
                shift(tally, c, 1.0 / count);
    }
    return true;
}

// Moves weight from the variable's worst value to its best.
static void descend(Relaxation *tally, VarId v) {
    const Inequalities *system = tally->system;
    Interval range = columns_of(tally, v);
    int64_t best = -1, worst = -1;
    double least = INFINITY, most = -INFINITY, best_curve = 0, worst_curve = 0;
    for (int64_t c = range.min; c <= range.max; c++) {
        double slope = 0, curve = 0;
        for (int i = system->first[c]; tally->columns->allowed[c] && i < system->first[c + 1];
             i++) {
            MatrixEntry entry = system->by_column[i];
            double excess = tally->excess[entry.index];
            slope += excess > 0 ? excess * entry.factor : 0;
            curve += excess > 0 ? entry.factor * entry.factor : 0;
        }
        if (tally->columns->allowed[c] && slope < least) {
            best = c;
            least = slope;
            best_curve = curve;
        }
        if (tally->mixture[c] > 0 && slope > most) {
            worst = c;
            most = slope;
            worst_curve = curve;
        }
    }
    if (most <= least)
        return;
    // The 1 allows for a row that the step itself breaks.
    double weight = fmin(tally->mixture[worst], (most - least) / (best_curve + worst_curve + 1));
    shift(tally, worst, -weight);
    shift(tally, best, weight);
}

static double cheapest(const Relaxation *tally, VarId v, const bool *allowed) {
    Interval range = columns_of(tally, v);
    double least = range.min <= range.max ? INFINITY : 0;
    for (int64_t c = range.min; c <= range.max; c++)
        least = !allowed || allowed[c] ? fmin(least, tally->prices[c]) : least;
    return least;
}

// By how much the multipliers' sum of the rows is broken at least, less what rounding could
// explain. Above 0 it is a proof.
static double margin(Relaxation *tally) {
    const Inequalities *system = tally->system;
    double total = 0, size = 0;
    memset(tally->prices, 0, sizeof(double) * tally->columns->count);
    for (guint k = 0; k < system->rows->len; k++) {
        const Inequality *row = row_at(tally, k);
        double multiplier = tally->multipliers[k] / row->scale;
        total -= multiplier * row->bound;
        size += multiplier * (fabs(row->bound) + row->scale * (row->end - row->first));
        for (int i = row->first; multiplier > 0 && i < row->end; i++) {
            MatrixEntry entry = g_array_index(system->entries, MatrixEntry, i);
            tally->prices[entry.index] += multiplier * entry.factor;
        }
    }
    for (VarId v = 0; v < tally->columns->problem->variable_count; v++)
        total += cheapest(tally, v, tally->columns->allowed);
    return total - 1e-10 * size;
}

// Tries the rows whose breach is above a threshold, each taken once or a whole number of times.
static bool prove_plainly(Relaxation *tally, double largest) {
    static const double thresholds[] = {0.7, 0.3, 0.05};
    guint count = tally->system->rows->len;
    for (size_t t = 0; t < 2 * G_N_ELEMENTS(thresholds); t++) {
        double threshold = thresholds[t / 2] * largest, unit = INFINITY;
        for (guint k = 0; k < count; k++)
            if (tally->excess[k] > threshold)
                unit = fmin(unit, tally->excess[k] / row_at(tally, k)->scale);
        for (guint k = 0; k < count; k++) {
            double scale = row_at(tally, k)->scale;
            double times = t % 2 ? round(tally->excess[k] / scale / unit) : 1;
            tally->multipliers[k] = tally->excess[k] > threshold ? times * scale : 0;
        }
        if (margin(tally) > 0)
            return true;
    }
    return false;
}

static bool prove_anyhow(Relaxation *tally, double largest) {
    for (guint k = 0; k < tally->system->rows->len; k++)
        tally->multipliers[k] = tally->excess[k] > 1e-6 * largest ? tally->excess[k] / largest : 0;
    return margin(tally) > 0;
}

// Leaves the proof in the multipliers. `plain` comes in as whether whole numbers are worth waiting
// for.
static bool find_proof(Relaxation *tally, bool *plain) {
    const Inequalities *system = tally->system;
    int64_t sweeps = MIN(
        MAX_SWEEPS, MAX_VISITS / (3 * (int64_t)system->entries->len + tally->columns->count + 1));
    int64_t last = sweeps;
    for (int64_t sweep = 1; sweep <= last; sweep++) {
        for (VarId v = 0; v < tally->columns->problem->variable_count; v++)
            descend(tally, v);
        if (sweep % (SWEEPS_A_CHECK * (1 + sweep / 64)) && sweep < last)
            continue;
        double largest = 0;
        for (guint k = 0; k < system->rows->len; k++)
            largest = fmax(largest, tally->excess[k]);
        if (largest < 1e-5)
            return false;
        if (prove_plainly(tally, largest))
            return *plain = true;
        if (!prove_anyhow(tally, largest))
            continue;
        last = MIN(last, 4 * sweep);
        if (!*plain || 2 * sweep > last) {
            *plain = false;
            return true;
        }
    }
    return false;
}

// Marks the conditions behind the rows, and the bans on one variable that the margin cannot spare.
static void mark_needed(Relaxation *tally, const Term *const *conditions, int count, bool *needed) {
    Columns *columns = tally->system->columns;
    double spare = margin(tally);
    memset(needed, 0, sizeof *needed * count);
    for (guint k = 0; k < tally->system->rows->len; k++)
        needed[row_at(tally, k)->condition] |= tally->multipliers[k] > 0;
    g_autofree bool *freed = g_new0(bool, columns->problem->variable_count);
    for (VarId v = 0; v < columns->problem->variable_count; v++) {
        double loss = cheapest(tally, v, columns->allowed) - cheapest(tally, v, NULL);
        freed[v] = loss < spare;
        spare -= freed[v] ? loss : 0;
    }
    for (int i = 0; i < count; i++) {
        g_autoptr(GPtrArray) conjuncts = g_ptr_array_new();
        term_add_conjuncts(conjuncts, conditions[i]);
        for (guint k = 0; k < conjuncts->len && !needed[i]; k++) {
            const Term *ban = conjuncts->pdata[k];
            if (!columns_cover(columns, ban) || freed[ban->scope[0]])
                continue;
            Interval range = columns_of(tally, ban->scope[0]);
            double least = cheapest(tally, ban->scope[0], columns->allowed);
            for (int64_t c = range.min; c <= range.max; c++) {
                columns->example[ban->scope[0]] = columns_value(columns, (int)c);
                needed[i] |= tally->prices[c] < least && !term_value(ban, columns->example);
            }
        }
    }
}

// Precondition: the multipliers are whole numbers of the rows as written.
static Shortfall measure_shortfall(Relaxation *tally) {
    Shortfall shortfall = {g_array_new(false, false, sizeof(Demand)), 0, 0};
    for (guint k = 0; k < tally->system->rows->len; k++) {
        const Inequality *row = row_at(tally, k);
        if (!row->lower || tally->multipliers[k] <= 0 || row->bound >= 0)
            continue;
        const MatrixEntry *entries =
            &g_array_index(tally->system->entries, MatrixEntry, row->first);
        Demand demand = {row->conjunct, llround(-row->bound),
                         llround(tally->multipliers[k] / row->scale),
                         tally->columns->variable[entries->index],
                         columns_value(tally->columns, entries->index)};
        for (int i = 0; i < row->end - row->first; i++)
            if (columns_value(tally->columns, entries[i].index) != demand.value ||
                entries[i].factor != -1)
                demand.value = HIDDEN;
        shortfall.needed += demand.count * demand.weight;
        g_array_append_val(shortfall.demands, demand);
    }
    shortfall.available = shortfall.needed - (int64_t)ceil(margin(tally));
    if (!shortfall.demands->len || shortfall.available < 0)
        g_clear_pointer(&shortfall.demands, g_array_unref);
    return shortfall;
}

bool counting_refutes(const Problem *problem, const Term *const *conditions, int count,
                      bool *needed, Shortfall *shortfall) {
    Problem whole = problem_with_helpers(problem);
    g_auto(Inequalities) system = inequalities_new(&whole, conditions, count);
    g_autofree double *mixture = g_new0(double, system.columns->count + 1);
    g_autofree double *prices = g_new0(double, system.columns->count + 1);
    g_autofree double *excess = g_new(double, system.rows->len);
    g_autofree double *multipliers = g_new(double, system.rows->len);
    Relaxation tally = {&system, system.columns, mixture, excess, multipliers, prices};
    bool plain = needed || shortfall;
    if (!system.rows->len || !mix_evenly(&tally) || !find_proof(&tally, &plain))
        return false;
    if (needed)
        mark_needed(&tally, conditions, count, needed);
    if (shortfall)
        *shortfall = plain && !problem->helper_count ? measure_shortfall(&tally) : (Shortfall){0};
    return true;
}
