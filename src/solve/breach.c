#include "solve/breach.h"

#include "model/schema.h"
#include "solve/linear.h"

enum {
    OPEN_SHIFT = 10,
    OTHER_BREACH = 11,
};

static const Term *excess_of(Problem *problem, const Term *more, const Term *fewer, int extra) {
    const Term *over = term_binary(problem, TERM_SUM, term_minus(problem, more, fewer),
                                   term_constant(problem, extra));
    g_auto(WeightedSum) sum = sum_new();
    sum_add(&sum, over, 1);
    int64_t unit = 1;
    for (guint i = 0; i < sum.addends->len; i++)
        unit = MAX(unit, ABS(g_array_index(sum.addends, Addend, i).factor));
    over = term_binary(problem, TERM_SUM, over, term_constant(problem, unit - 1));
    over = term_binary(problem, TERM_MAX, over, term_constant(problem, 0));
    return unit > 1 ? term_binary(problem, TERM_DIV, over, term_constant(problem, unit)) : over;
}

static bool is_total(const Term *conjunct) {
    if (conjunct->op != TERM_EQ && conjunct->op != TERM_LE && conjunct->op != TERM_LT)
        return false;
    // Far larger numbers would overflow when they are weighted and added up.
    const Term *a = conjunct->args[0], *b = conjunct->args[1];
    return (a->op == TERM_SUM || b->op == TERM_SUM) && conjunct->scope_size > 2 &&
           MAX(MAX(a->max, -a->min), MAX(b->max, -b->min)) <= MAX_VALUE;
}

const Term *breach_of(Problem *problem, const Term *conjunct) {
    if (!is_total(conjunct))
        return term_unary(problem, TERM_NOT, conjunct);
    const Term *a = conjunct->args[0], *b = conjunct->args[1];
    const Term *over = excess_of(problem, a, b, conjunct->op == TERM_LT);
    return conjunct->op == TERM_EQ
               ? term_binary(problem, TERM_SUM, over, excess_of(problem, b, a, 0))
               : over;
}

// Whether its cells are each another person's, in one table.
static bool is_across_people(const Problem *problem, const Term *term) {
    const Table *table = problem->variables[term->scope[0]].table;
    const TableSchema *schema = schema_table(problem->schema, table->name);
    int axis = schema->people ? table_axis_of(schema, schema->people) : -1;
    int first[MAX_AXES], other[MAX_AXES];
    table_positions(table, term->scope[0], first);
    for (int i = 1; axis >= 0 && i < term->scope_size; i++) {
        if (problem->variables[term->scope[i]].table != table)
            return false;
        table_positions(table, term->scope[i], other);
        for (int a = 0; a < table->axis_count; a++)
            if (a != axis && other[a] != first[a])
                return false;
    }
    return axis >= 0 && term->scope_size > 1;
}

bool breach_is_cover(const Problem *problem, const Term *conjunct, const int *example,
                     int64_t *missing, int *value) {
    g_auto(WeightedSum) sum = sum_new();
    Interval range;
    if (!conjunct->scope_size || !is_across_people(problem, conjunct) ||
        !sum_of_condition(&sum, conjunct, &range) || range.min == -TERM_HUGE)
        return false;
    int rest = schema_table(problem->schema, problem->variables[conjunct->scope[0]].table->name)
                   ->value->rest;
    *missing = range.min - sum.constant;
    for (guint i = 0; i < sum.addends->len; i++) {
        Addend addend = g_array_index(sum.addends, Addend, i);
        const Term *term = addend.term;
        bool named = (term->op == TERM_EQ || term->op == TERM_NE) &&
                     term->args[0]->op == TERM_VARIABLE && term->args[1]->op == TERM_CONSTANT;
        int label = named ? (int)term->args[1]->min : HIDDEN;
        // "Somebody is off" and "not all on nights" ask for nobody.
        if (addend.factor != 1 || term->scope_size != 1 ||
            (named && (term->op == TERM_EQ) == (label == rest)))
            return false;
        *value = term->op == TERM_EQ && (!i || *value == label) ? label : HIDDEN;
        *missing -= example ? term_value(term, example) : 0;
    }
    return true;
}

static const Term *weighted_breach(Problem *problem, const Term *conjunct) {
    int64_t missing;
    int value;
    bool cover = breach_is_cover(problem, conjunct, NULL, &missing, &value);
    return term_binary(problem, TERM_PRODUCT,
                       term_constant(problem, cover ? OPEN_SHIFT : OTHER_BREACH),
                       breach_of(problem, conjunct));
}

static bool holds_people(const Problem *problem, VarId cell) {
    const TableSchema *schema = schema_table(problem->schema, problem->variables[cell].table->name);
    return schema->people == schema->value;
}

// Takes people out of cells for as long as that mends a rule.
static void leave_open(const Problem *problem, const Query *query, const GPtrArray *conjuncts,
                       int *table) {
    for (guint i = 0; i < conjuncts->len; i++) {
        const Term *conjunct = conjuncts->pdata[i];
        if (term_judge(conjunct, table) != TRUTH_FALSE)
            continue;
        g_autoptr(GArray) cells = rule_broken_cells(&(Rule){.term = conjunct}, table);
        g_autofree int *trial = example_copy(problem, table);
        for (guint k = cells->len; k-- && term_judge(conjunct, trial) == TRUTH_FALSE;) {
            VarId cell = g_array_index(cells, VarId, k);
            if (holds_people(problem, cell) && (!query->pins || query->pins[cell] == HIDDEN))
                trial[cell] = HIDDEN;
        }
        // Emptying a cell cannot give somebody a shift that they lack.
        g_auto(WeightedSum) sum = sum_new();
        Interval range;
        bool lacking = is_total(conjunct) && sum_of_condition(&sum, conjunct, &range) &&
                       range.max == TERM_HUGE;
        if (!lacking && term_judge(conjunct, trial) != TRUTH_FALSE)
            memcpy(table, trial, sizeof *table * problem->variable_count);
    }
}

bool breach_minimise(Problem *problem, const Query *query, const int *start, Optimum *optimum,
                     GError **error) {
    const GPtrArray *rules = query_rules(problem, query);
    g_autoptr(GPtrArray) conjuncts = g_ptr_array_new(), breaches = g_ptr_array_new();
    for (guint i = 0; i < rules->len; i++)
        term_add_conjuncts(conjuncts, ((const Rule *)rules->pdata[i])->term);
    for (guint i = 0; i < conjuncts->len; i++)
        g_ptr_array_add(breaches, (void *)weighted_breach(problem, conjuncts->pdata[i]));
    for (guint i = 0; i < rules->len; i++) {
        const Term *hidden = ((const Rule *)rules->pdata[i])->hidden;
        if (hidden)
            g_ptr_array_add(breaches,
                            (void *)term_binary(problem, TERM_PRODUCT,
                                                term_constant(problem, OTHER_BREACH),
                                                term_binary(problem, TERM_EQ, hidden,
                                                            term_constant(problem, false))));
    }
    g_autoptr(GPtrArray) pins = query_conditions(problem, query);
    g_ptr_array_remove_range(pins, 0, rules->len);
    const Term *cost =
        term_make(problem, TERM_SUM, (const Term *const *)breaches->pdata, (int)breaches->len);
    Objective objective = {pins, cost, OPEN_SHIFT, .start = start};
    if (!query_optimise(problem, query, &objective, query->deadline ? 1 : 0.25, optimum, error))
        return false;
    if (optimum->best)
        leave_open(problem, query, conjuncts, optimum->best);
    return true;
}
