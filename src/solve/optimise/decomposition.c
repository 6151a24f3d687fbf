#include "solve/optimise/automaton.h"

#include "solve/optimise/extremes.h"
#include <math.h>

enum {
    // A term across more steps of a row than this is a resource if it is a sum. A week's hours are
    // cheaper in the states, and a month's are not.
    SHORT_SPAN = 8,
    MAX_FEATURE_SPAN = 16,
    MAX_LENGTH = 2000,
    MAX_FACTOR = 1 << 20, // so that floats hold it, and ints a row's total
};

#define MOST_WORK (3 * WORK_A_SECOND / 2)

typedef struct {
    const Lane *lane;
    Columns *columns;
    int *rows, *levels;   // by variable
    int *steps;           // by variable: how many cells its row has for one step along it
    GArray *terms;        // RowTerms, by row
    Payload *payloads;    // by column
    GHashTable *features; // const Term * to RowFeature *
    GHashTable *sums;     // GBytes * of a coupling's parts, to its index plus 1
    GArray *couplings;    // Coupling
    GArray *owners;       // int, by coupling: the one row that adds to it, or -1
    double constant;
    bool exact;
} Splitting;

// One term of a coupling.
typedef struct {
    Payload *payload;
    int64_t factor;
} CouplingPart;

static int stride_of(const Table *table, int axis) {
    int stride = 1;
    for (int a = axis + 1; a < table->axis_count; a++)
        stride *= table->axes[a]->size;
    return stride;
}

static int slice_of(const Table *table, int axis, VarId cell) {
    return (cell - table->first) / stride_of(table, axis) % table->axes[axis]->size;
}

static bool is_within_slice(const Table *table, int axis, const Term *term) {
    for (int i = 1; i < term->scope_size; i++)
        if (slice_of(table, axis, term->scope[i]) != slice_of(table, axis, term->scope[0]))
            return false;
    return true;
}

// The axis whose slices hold the most terms whole, or -1 to make each cell a row.
static int choose_axis(const Splitting *splitting, const Table *table, const WeightedSum *cost) {
    const GPtrArray *conjuncts = splitting->lane->conjuncts;
    int held[MAX_AXES] = {0}, best = 0;
    for (guint i = 0; table->axis_count > 1 && i < conjuncts->len + cost->addends->len; i++) {
        const Term *term = i < conjuncts->len
                               ? conjuncts->pdata[i]
                               : g_array_index(cost->addends, Addend, i - conjuncts->len).term;
        if (term->scope_size < 2 || term->scope[0] < table->first ||
            term->scope[term->scope_size - 1] >= table->first + table->size)
            continue;
        for (int a = 0; a < table->axis_count; a++) {
            held[a] += is_within_slice(table, a, term);
            best = held[a] > held[best] ? a : best;
        }
    }
    return held[best] ? best : -1;
}

static void cut_into_rows(Splitting *splitting, const Table *table, int axis) {
    int first_row = (int)splitting->terms->len;
    for (int i = 0; i < (axis < 0 ? table->size : table->axes[axis]->size); i++) {
        RowTerms terms = {g_array_new(false, false, sizeof(VarId)), g_ptr_array_new(),
                          g_ptr_array_new()};
        g_array_append_val(splitting->terms, terms);
    }
    int step = axis < 0    ? 1
               : axis == 0 ? stride_of(table, 1)
                           : stride_of(table, 0) / table->axes[axis]->size;
    for (VarId v = table->first; v < table->first + table->size; v++) {
        splitting->rows[v] = first_row + (axis < 0 ? v - table->first : slice_of(table, axis, v));
        GArray *cells = g_array_index(splitting->terms, RowTerms, splitting->rows[v]).cells;
        splitting->levels[v] = (int)cells->len;
        splitting->steps[v] = step;
        g_array_append_val(cells, v);
    }
}

// How many steps of one row the term reaches across, or INT_MAX when it is about several rows.
static int span_of(const Splitting *splitting, const Term *term) {
    VarId first = term->scope[0], last = term->scope[term->scope_size - 1];
    for (int i = 1; i < term->scope_size; i++)
        if (splitting->rows[term->scope[i]] != splitting->rows[first])
            return INT_MAX;
    return (splitting->levels[last] - splitting->levels[first]) / splitting->steps[first] + 1;
}

static RowTerms *row_of(const Splitting *splitting, const Term *term) {
    return &g_array_index(splitting->terms, RowTerms, splitting->rows[term->scope[0]]);
}

static Payload *feature_payload(Splitting *splitting, const Term *term) {
    RowFeature *feature = g_hash_table_lookup(splitting->features, term);
    if (!feature) {
        feature = g_new0(RowFeature, 1);
        feature->term = term;
        g_hash_table_insert(splitting->features, (void *)term, feature);
        g_ptr_array_add(row_of(splitting, term)->features, feature);
    }
    return &feature->payload;
}

// The sum as CouplingPart, with the one row that they are all in, or -1. NULL when it has a term
// that no row can work out.
static GArray *list_parts(Splitting *splitting, WeightedSum *sum, int *owner) {
    g_autoptr(GArray) coefficients = columns_tabulate(splitting->columns, sum);
    for (guint i = 0; i < sum->addends->len; i++) {
        Addend addend = g_array_index(sum->addends, Addend, i);
        if (span_of(splitting, addend.term) > MAX_FEATURE_SPAN ||
            ABS(addend.factor) * MAX(addend.term->max, -addend.term->min) > MAX_FACTOR)
            return NULL;
    }
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(CouplingPart));
    *owner = -1;
    for (guint i = 0; i < coefficients->len + sum->addends->len; i++) {
        CouplingPart part;
        VarId cell;
        if (i < coefficients->len) {
            Coefficient coefficient = g_array_index(coefficients, Coefficient, i);
            part = (CouplingPart){&splitting->payloads[coefficient.column], coefficient.factor};
            cell = splitting->columns->variable[coefficient.column];
        } else {
            Addend addend = g_array_index(sum->addends, Addend, i - coefficients->len);
            part = (CouplingPart){feature_payload(splitting, addend.term), addend.factor};
            cell = addend.term->scope[0];
        }
        if (ABS(part.factor) > MAX_FACTOR)
            return NULL;
        *owner = !i || *owner == splitting->rows[cell] ? splitting->rows[cell] : -1;
        g_array_append_val(parts, part);
    }
    return g_steal_pointer(&parts);
}

// "At least 3" and "at most 5" of the same sum are one coupling.
static bool merge(Coupling *known, Coupling added) {
    if (known->extreme || added.extreme || (known->under && added.under) ||
        (known->over && added.over) || MAX(known->low, added.low) > MIN(known->high, added.high))
        return false;
    *known = (Coupling){MAX(known->low, added.low), MIN(known->high, added.high),
                        known->under + added.under, known->over + added.over, .unit = known->unit};
    return true;
}

static bool add_coupling(Splitting *splitting, WeightedSum *sum, Coupling coupling) {
    int owner;
    g_autoptr(GArray) parts = list_parts(splitting, sum, &owner);
    if (!parts)
        return false;
    coupling.offset = (double)sum->constant;
    coupling.low = coupling.under ? coupling.low - coupling.offset : -INFINITY;
    coupling.high = coupling.over ? coupling.high - coupling.offset : INFINITY;
    if (parts->len && g_array_index(parts, CouplingPart, 0).factor < 0 && !coupling.extreme) {
        coupling = (Coupling){-coupling.high, -coupling.low, coupling.over, .over = coupling.under};
        for (guint i = 0; i < parts->len; i++)
            g_array_index(parts, CouplingPart, i).factor *= -1;
    }
    g_autoptr(GBytes) key = g_bytes_new(parts->data, sizeof(CouplingPart) * parts->len);
    int known = GPOINTER_TO_INT(g_hash_table_lookup(splitting->sums, key));
    if (known && merge(&g_array_index(splitting->couplings, Coupling, known - 1), coupling))
        return true;
    int index = (int)splitting->couplings->len;
    coupling.unit = 1;
    for (guint i = 0; i < parts->len; i++) {
        CouplingPart part = g_array_index(parts, CouplingPart, i);
        if (!part.payload->contributions)
            part.payload->contributions = g_array_new(false, false, sizeof(Contribution));
        g_array_append_vals(part.payload->contributions, &(Contribution){index, (float)part.factor},
                            1);
        coupling.unit = MAX(coupling.unit, (double)ABS(part.factor));
    }
    g_array_append_val(splitting->couplings, coupling);
    g_array_append_val(splitting->owners, owner);
    g_hash_table_insert(splitting->sums, g_bytes_ref(key), GINT_TO_POINTER(index + 1));
    return true;
}

static bool add_rule(Splitting *splitting, const Term *rule) {
    int span = span_of(splitting, rule);
    g_auto(WeightedSum) sum = sum_new();
    Interval range;
    if (span > SHORT_SPAN && sum_of_condition(&sum, rule, &range) &&
        (span == INT_MAX || rule->op != TERM_OR || span > MAX_FEATURE_SPAN) &&
        add_coupling(splitting, &sum,
                     (Coupling){(double)range.min, (double)range.max,
                                range.min > -TERM_HUGE ? INFINITY : 0,
                                .over = range.max < TERM_HUGE ? INFINITY : 0}))
        return true;
    if (span < INT_MAX)
        g_ptr_array_add(row_of(splitting, rule)->rules, (void *)rule);
    return span < INT_MAX;
}

// Draws each argument of the addend's minima and maxima towards a target that is set later.
static void add_extremes(Splitting *splitting, Addend addend) {
    g_autoptr(GArray) extremes = extremes_of(addend);
    for (guint i = 0; i < extremes->len; i++) {
        Extreme extreme = g_array_index(extremes, Extreme, i);
        bool most = extreme.term->op == TERM_MAX;
        for (int k = 0; k < extreme.term->count; k++) {
            g_auto(WeightedSum) sum = sum_new();
            sum_add(&sum, extreme.term->args[k], 1);
            add_coupling(splitting, &sum,
                         (Coupling){-INFINITY, INFINITY, most ? 0 : extreme.weight,
                                    most ? extreme.weight : 0, .extreme = extreme.term});
        }
    }
}

static bool add_penalty(Splitting *splitting, Addend addend) {
    double divisor;
    const Term *term = dividend_of(addend.term, &divisor);
    double weight = (double)ABS(addend.factor) / divisor;
    splitting->exact &= divisor == 1;
    g_auto(WeightedSum) sum = sum_new();
    int64_t floor = 0;
    Coupling coupling = {.over = weight};
    if (addend.factor > 0 && term->op == TERM_ABS) {
        sum_add(&sum, term->args[0], 1);
        coupling.under = weight;
    } else if (term->op == (addend.factor > 0 ? TERM_AND : TERM_OR)) {
        // All of them, or none of them.
        for (int i = 0; i < term->count; i++)
            sum_add(&sum, term->args[i], term->op == TERM_AND ? 1 : -1);
        sum.constant += term->op == TERM_AND ? 1 - term->count : 1;
        floor = term->op == TERM_OR;
    } else if (addend.factor < 0 || !sum_of_hinge(&sum, term, &floor)) {
        return false;
    }
    splitting->constant += (double)addend.factor * (double)floor;
    return add_coupling(splitting, &sum, coupling);
}

static void add_cost(Splitting *splitting, WeightedSum *cost) {
    g_autoptr(GArray) coefficients = columns_tabulate(splitting->columns, cost);
    splitting->constant = (double)cost->constant;
    for (guint i = 0; i < coefficients->len; i++) {
        Coefficient coefficient = g_array_index(coefficients, Coefficient, i);
        splitting->payloads[coefficient.column].cost += (double)coefficient.factor;
    }
    for (guint i = 0; i < cost->addends->len; i++) {
        Addend addend = g_array_index(cost->addends, Addend, i);
        int span = span_of(splitting, addend.term);
        if (span > SHORT_SPAN && add_penalty(splitting, addend))
            continue;
        splitting->exact &= span <= SHORT_SPAN;
        if (span <= MAX_FEATURE_SPAN)
            feature_payload(splitting, addend.term)->cost += (double)addend.factor;
        else
            add_extremes(splitting, addend);
    }
}

static bool has_choice_everywhere(const Columns *columns) {
    for (VarId v = 0; v < columns->problem->variable_count; v++)
        if (columns->first[v] < 0 || !memchr(columns->allowed + columns->first[v], true,
                                             columns->problem->variables[v].domain->size))
            return false;
    return true;
}

static bool split(Splitting *splitting) {
    const Lane *lane = splitting->lane;
    for (guint i = 0; i < lane->conjuncts->len; i++)
        columns_restrict(splitting->columns, lane->conjuncts->pdata[i]);
    if (!has_choice_everywhere(splitting->columns))
        return false;
    g_auto(WeightedSum) cost = sum_new();
    sum_add(&cost, lane->cost, 1);
    bool has_rows = false;
    for (guint i = 0; i < lane->problem->tables->len; i++) {
        const Table *table = lane->problem->tables->pdata[i];
        int axis = choose_axis(splitting, table, &cost);
        if (axis >= 0 && table->size / table->axes[axis]->size > MAX_LENGTH)
            return false;
        cut_into_rows(splitting, table, axis);
        has_rows |= axis >= 0;
    }
    for (guint i = 0; has_rows && i < lane->conjuncts->len; i++) {
        const Term *rule = lane->conjuncts->pdata[i];
        if (rule->scope_size > 1 && !add_rule(splitting, rule))
            return false;
    }
    if (has_rows)
        add_cost(splitting, &cost);
    return has_rows;
}

static Decomposition *assemble(Splitting *splitting) {
    Decomposition *whole = g_new(Decomposition, 1);
    int count = (int)splitting->couplings->len;
    *whole = (Decomposition){.row_count = (int)splitting->terms->len,
                             .rows = g_new0(Automaton, splitting->terms->len),
                             .coupling_count = count,
                             .couplings = g_array_steal(splitting->couplings, NULL),
                             .link_count = count,
                             .constant = splitting->constant,
                             .exact = splitting->exact};
    for (int k = 0; k < count; k++) {
        int owner = g_array_index(splitting->owners, int, k);
        if (owner >= 0 && whole->rows[owner].resource_count < MAX_RESOURCES) {
            whole->rows[owner].resources[whole->rows[owner].resource_count++] = k;
            whole->link_count--;
        }
    }
    // Where links outnumber cells, the rows hold too little of the problem to be worth planning.
    bool fits = whole->link_count <= 2 * splitting->lane->problem->variable_count;
    for (int r = 0; r < whole->row_count && fits; r++) {
        // Rows are much alike, so the first few tell whether all will fit.
        int64_t most =
            MOST_WORK / whole->row_count * MIN(r + 1 + whole->row_count / 8, whole->row_count);
        fits = !g_cancellable_is_cancelled(splitting->lane->stop) &&
               automaton_build(&whole->rows[r], &g_array_index(splitting->terms, RowTerms, r),
                               splitting->columns, splitting->levels, splitting->payloads,
                               &whole->work, most);
    }
    if (!fits)
        g_clear_pointer(&whole, decomposition_free);
    return whole;
}

static void free_feature(void *feature) {
    g_clear_pointer(&((RowFeature *)feature)->payload.contributions, g_array_unref);
    g_free(feature);
}

static void clear_row_terms(void *data) {
    RowTerms *terms = data;
    g_array_unref(terms->cells);
    g_ptr_array_unref(terms->rules);
    g_ptr_array_unref(terms->features);
}

Decomposition *decomposition_new(const Lane *lane) {
    int count = lane->problem->variable_count;
    g_autoptr(Columns) columns = columns_new(lane->problem);
    g_autofree int *rows = g_new(int, count), *levels = g_new(int, count),
                   *steps = g_new(int, count);
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(RowTerms));
    g_array_set_clear_func(terms, clear_row_terms);
    g_autofree Payload *payloads = g_new0(Payload, columns->count);
    g_autoptr(GHashTable) features = g_hash_table_new_full(NULL, NULL, NULL, free_feature);
    g_autoptr(GHashTable) sums =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) couplings = g_array_new(false, false, sizeof(Coupling));
    g_autoptr(GArray) owners = g_array_new(false, false, sizeof(int));
    Splitting splitting = {lane,     columns,  rows, levels,    steps,  terms,
                           payloads, features, sums, couplings, owners, .exact = true};
    Decomposition *whole = split(&splitting) ? assemble(&splitting) : NULL;
    for (int c = 0; c < columns->count; c++)
        g_clear_pointer(&payloads[c].contributions, g_array_unref);
    return whole;
}

void decomposition_free(Decomposition *decomposition) {
    for (int r = 0; r < decomposition->row_count; r++)
        automaton_clear(&decomposition->rows[r]);
    g_free(decomposition->rows);
    g_free(decomposition->couplings);
    g_free(decomposition);
}
