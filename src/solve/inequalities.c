#include "solve/inequalities.h"

#include <math.h>

enum {
    MAX_ENTRIES = 8000000
};

// Adds to the row something that is never more than scale * sum. Returns whether it is just that.
static bool add_estimate(Inequalities *system, Inequality *row, WeightedSum *sum, double scale) {
    g_autoptr(GArray) coefficients = columns_tabulate(system->columns, sum);
    row->bound -= scale * (double)sum->constant;
    for (guint i = 0; i < coefficients->len; i++) {
        Coefficient given = g_array_index(coefficients, Coefficient, i);
        g_array_append_vals(system->entries,
                            &(MatrixEntry){given.column, scale * (double)given.factor}, 1);
    }
    for (guint i = 0; i < sum->addends->len; i++) {
        Addend addend = g_array_index(sum->addends, Addend, i);
        const Term *term = addend.term;
        double factor = scale * (double)addend.factor;
        if (term->op != TERM_AND && term->op != TERM_OR) {
            row->bound -= factor * (double)(factor > 0 ? term->min : term->max);
            continue;
        }
        // "Any" lies between the mean and the sum, and "all" between the sum less n - 1 and the
        // mean.
        g_auto(WeightedSum) parts = sum_new();
        for (int k = 0; k < term->count; k++)
            sum_add(&parts, term->args[k], 1);
        bool mean = (factor > 0) == (term->op == TERM_OR);
        parts.constant -= !mean && term->op == TERM_AND ? term->count - 1 : 0;
        add_estimate(system, row, &parts, mean ? factor / term->count : factor);
    }
    return !sum->addends->len;
}

// Ends the row whose entries are the last. With whole entries, the bound is rounded down to a sum
// that they can make.
static void add_row(Inequalities *system, Inequality row, bool whole) {
    row.end = (int)system->entries->len;
    int64_t divisor = 0;
    for (int i = row.first; i < row.end; i++) {
        double size = fabs(g_array_index(system->entries, MatrixEntry, i).factor);
        row.scale = fmax(row.scale, size);
        divisor = whole && divisor != 1 ? greatest_common_divisor(divisor, (int64_t)size) : divisor;
    }
    if (divisor)
        row.bound = floor(row.bound / (double)divisor) * (double)divisor;
    // Doubles hold such numbers, and their sums, exactly enough.
    if (row.scale > 0 && row.scale < 1e9 && fabs(row.bound) < 1e12)
        g_array_append_val(system->rows, row);
    else
        g_array_set_size(system->entries, row.first);
}

static void add_bound(Inequalities *system, Inequality row) {
    g_auto(WeightedSum) sum = sum_new();
    Interval range;
    if (!sum_of_condition(&sum, row.conjunct, &range) ||
        (row.lower ? range.min == -TERM_HUGE : range.max == TERM_HUGE))
        return;
    row.first = (int)system->entries->len;
    row.bound = row.lower ? -(double)range.min : (double)range.max;
    bool whole = add_estimate(system, &row, &sum, row.lower ? -1 : 1);
    add_row(system, row, whole);
}

// Each value is taken at most once.
static void add_distinct(Inequalities *system, Inequality row) {
    const Term *term = row.conjunct;
    Columns *columns = system->columns;
    Interval range = {MAX_VALUE, -MAX_VALUE};
    for (int i = 0; i < term->count; i++)
        if (term->args[i]->op == TERM_VARIABLE && columns_cover(columns, term->args[i]))
            range =
                (Interval){MIN(range.min, term->args[i]->min), MAX(range.max, term->args[i]->max)};
    for (int64_t value = range.min; value <= range.max && range.max - range.min < MAX_TABULATED;
         value++) {
        row.first = (int)system->entries->len;
        row.bound = 1;
        for (int i = 0; i < term->count; i++) {
            if (term->args[i]->op != TERM_VARIABLE || !columns_cover(columns, term->args[i]))
                continue;
            VarId v = term->args[i]->scope[0];
            int position = set_position(columns->problem->variables[v].domain, value);
            if (position >= 0)
                g_array_append_vals(system->entries,
                                    &(MatrixEntry){columns->first[v] + position, 1}, 1);
        }
        add_row(system, row, true);
    }
}

static void transpose(Inequalities *system) {
    const MatrixEntry *entries = (const MatrixEntry *)(void *)system->entries->data;
    int *first = system->first = g_new0(int, system->columns->count + 2);
    for (guint i = 0; i < system->entries->len; i++)
        first[entries[i].index + 2]++;
    for (int c = 2; c < system->columns->count + 2; c++)
        first[c] += first[c - 1];
    system->by_column = g_new(MatrixEntry, system->entries->len);
    for (guint k = 0; k < system->rows->len; k++) {
        Inequality row = g_array_index(system->rows, Inequality, k);
        for (int i = row.first; i < row.end; i++)
            system->by_column[first[entries[i].index + 1]++] =
                (MatrixEntry){(int)k, entries[i].factor / row.scale};
    }
}

Inequalities inequalities_new(const Problem *problem, const Term *const *conditions, int count) {
    Inequalities system = {columns_new(problem), g_array_new(false, false, sizeof(Inequality)),
                           .entries = g_array_new(false, false, sizeof(MatrixEntry))};
    g_autoptr(GPtrArray) conjuncts = g_ptr_array_new();
    for (int i = 0, k = 0; i < count; i++) {
        term_add_conjuncts(conjuncts, conditions[i]);
        for (; k < (int)conjuncts->len; k++) {
            Inequality row = {i, .conjunct = conjuncts->pdata[k]};
            if (row.conjunct->scope_size < 2 || system.entries->len > MAX_ENTRIES)
                continue;
            if (row.conjunct->op == TERM_ALLDIFFERENT)
                add_distinct(&system, row);
            add_bound(&system, row);
            row.lower = true;
            add_bound(&system, row);
        }
    }
    // Only now, so that the rows have the forbidden columns too, and a proof can do without a ban.
    for (guint k = 0; k < conjuncts->len; k++)
        columns_restrict(system.columns, conjuncts->pdata[k]);
    transpose(&system);
    return system;
}

void inequalities_clear(Inequalities *system) {
    columns_free(system->columns);
    g_array_unref(system->rows);
    g_array_unref(system->entries);
    g_free(system->first);
    g_free(system->by_column);
}
