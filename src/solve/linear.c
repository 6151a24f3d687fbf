#include "solve/linear.h"

#include "model/set.h"

WeightedSum sum_new(void) {
    return (WeightedSum){g_array_new(false, false, sizeof(Addend)), 0};
}

void sum_clear(WeightedSum *sum) {
    g_clear_pointer(&sum->addends, g_array_unref);
}

void sum_add(WeightedSum *sum, const Term *term, int64_t factor) {
    if (term->op == TERM_CONSTANT || term->min == term->max) {
        sum->constant += factor * term->min;
    } else if (term->op == TERM_SUM) {
        for (int i = 0; i < term->count; i++)
            sum_add(sum, term->args[i], factor);
    } else if (term->op == TERM_PRODUCT && term->args[0]->op == TERM_CONSTANT) {
        sum_add(sum, term->args[1], factor * term->args[0]->min);
    } else {
        g_array_append_vals(sum->addends, &(Addend){factor, term}, 1);
    }
}

bool sum_of_condition(WeightedSum *sum, const Term *condition, Interval *range) {
    TermOp op = condition->op;
    if (op == TERM_OR) {
        for (int i = 0; i < condition->count; i++)
            sum_add(sum, condition->args[i], 1);
        *range = (Interval){1, TERM_HUGE};
        return true;
    }
    if (op != TERM_EQ && op != TERM_LE && op != TERM_LT)
        return false;
    // "3 <= count" stays a lower bound on the count.
    bool reversed = condition->args[0]->op == TERM_CONSTANT;
    int64_t bound =
        condition->args[!reversed]->op == TERM_CONSTANT ? condition->args[!reversed]->min : 0;
    sum_add(sum, condition->args[reversed], 1);
    if (condition->args[!reversed]->op != TERM_CONSTANT)
        sum_add(sum, condition->args[!reversed], -1);
    *range = op == TERM_EQ ? (Interval){bound, bound}
             : reversed    ? (Interval){bound + (op == TERM_LT), TERM_HUGE}
                           : (Interval){-TERM_HUGE, bound - (op == TERM_LT)};
    return true;
}

bool sum_of_hinge(WeightedSum *sum, const Term *term, int64_t *floor) {
    if (term->op != TERM_MAX || term->count != 2 || term->args[1]->op != TERM_CONSTANT)
        return false;
    *floor = term->args[1]->min;
    sum_add(sum, term->args[0], 1);
    sum->constant -= *floor;
    return true;
}

int64_t greatest_common_divisor(int64_t a, int64_t b) {
    return b ? greatest_common_divisor(b, a % b) : ABS(a);
}

Columns *columns_new(const Problem *problem) {
    enum {
        MAX_COLUMNS = 4000000
    };
    Columns *columns = g_new0(Columns, 1);
    columns->problem = problem;
    columns->first = g_new(int, problem->variable_count);
    for (VarId v = 0; v < problem->variable_count; v++) {
        int size = problem->variables[v].domain->size;
        bool tabulated = size <= MAX_TABULATED && columns->count + size <= MAX_COLUMNS;
        columns->first[v] = tabulated ? columns->count : -1;
        columns->count += tabulated ? size : 0;
    }
    columns->variable = g_new(VarId, columns->count);
    columns->allowed = g_new(bool, columns->count);
    for (VarId v = 0; v < problem->variable_count; v++)
        for (int i = 0; columns->first[v] >= 0 && i < problem->variables[v].domain->size; i++) {
            columns->variable[columns->first[v] + i] = v;
            columns->allowed[columns->first[v] + i] = true;
        }
    columns->totals = g_new0(int64_t, columns->count);
    columns->example = example_new(problem);
    return columns;
}

void columns_free(Columns *columns) {
    if (!columns)
        return;
    g_free(columns->first);
    g_free(columns->variable);
    g_free(columns->allowed);
    g_free(columns->totals);
    g_free(columns->example);
    g_free(columns);
}

bool columns_cover(const Columns *columns, const Term *term) {
    return term->scope_size == 1 && columns->first[term->scope[0]] >= 0;
}

bool columns_restrict(Columns *columns, const Term *condition) {
    if (!columns_cover(columns, condition))
        return false;
    VarId v = condition->scope[0];
    const ValueSet *domain = columns->problem->variables[v].domain;
    for (int i = 0; i < domain->size; i++) {
        columns->example[v] = set_member(domain, i);
        columns->allowed[columns->first[v] + i] &= term_value(condition, columns->example) != 0;
    }
    return true;
}

int columns_value(const Columns *columns, int column) {
    VarId v = columns->variable[column];
    return set_member(columns->problem->variables[v].domain, column - columns->first[v]);
}

static void add_to_totals(Columns *columns, Addend addend) {
    const Term *term = addend.term;
    VarId v = term->scope[0];
    const ValueSet *domain = columns->problem->variables[v].domain;
    int64_t *totals = columns->totals + columns->first[v];
    if (term->op == TERM_EQ && term->args[0]->op == TERM_VARIABLE &&
        term->args[1]->op == TERM_CONSTANT) {
        int position = set_position(domain, term->args[1]->min);
        if (position >= 0)
            totals[position] += addend.factor;
        return;
    }
    for (int i = 0; i < domain->size; i++) {
        columns->example[v] = set_member(domain, i);
        totals[i] += addend.factor * term_value(term, columns->example);
    }
}

GArray *columns_tabulate(Columns *columns, WeightedSum *sum) {
    g_autofree VarId *touched = g_new(VarId, sum->addends->len);
    int touched_count = 0, kept = 0;
    for (guint i = 0; i < sum->addends->len; i++) {
        Addend addend = g_array_index(sum->addends, Addend, i);
        if (!columns_cover(columns, addend.term)) {
            g_array_index(sum->addends, Addend, kept++) = addend;
            continue;
        }
        add_to_totals(columns, addend);
        if (!touched_count || touched[touched_count - 1] != addend.term->scope[0])
            touched[touched_count++] = addend.term->scope[0];
    }
    g_array_set_size(sum->addends, kept);
    touched_count = sort_distinct(touched, touched_count);
    GArray *coefficients = g_array_sized_new(false, false, sizeof(Coefficient), touched_count);
    for (int i = 0; i < touched_count; i++) {
        int first = columns->first[touched[i]];
        for (int c = first; c < first + columns->problem->variables[touched[i]].domain->size; c++) {
            if (columns->totals[c] && columns->allowed[c])
                g_array_append_vals(coefficients, &(Coefficient){c, columns->totals[c]}, 1);
            columns->totals[c] = 0;
        }
    }
    return coefficients;
}
