#include "model/expr.h"

const Expr *expr_make(Problem *problem, Expr expr) {
    expr.name = problem_string(problem, expr.name);
    expr.args = problem_copy(problem, expr.args, sizeof *expr.args * expr.count);
    Generator *generators =
        problem_copy(problem, expr.generators, sizeof *generators * expr.generator_count);
    for (int i = 0; i < expr.generator_count; i++)
        generators[i].name = problem_string(problem, generators[i].name);
    expr.generators = generators;
    return problem_copy(problem, &expr, sizeof expr);
}

const Expr *expr_number(Problem *problem, int64_t number) {
    return expr_make(problem, (Expr){.kind = EXPR_NUMBER, .number = number});
}

const Expr *expr_name(Problem *problem, const char *name) {
    return expr_make(problem, (Expr){.kind = EXPR_NAME, .name = name});
}

const Expr *expr_value(Problem *problem, const ValueSet *set, int value) {
    if (set->boolean)
        return expr_make(problem, (Expr){.kind = EXPR_BOOL, .number = value != 0});
    if (set->enum_type && value >= 1 && value <= set->enum_type->count)
        return expr_name(problem, set->enum_type->labels[value - 1]);
    return expr_number(problem, value);
}

const Expr *expr_value_set(Problem *problem, const ValueSet *set) {
    if (set->name)
        return expr_name(problem, set->name);
    if (set->enum_type && set->size == set->enum_type->count)
        return expr_name(problem, set->enum_type->name);
    if (set->size && !set->members && !set->boolean)
        return expr_binary(problem, OP_RANGE, expr_value(problem, set, set->min),
                           expr_value(problem, set, set->max));
    g_autofree const Expr **members = g_new(const Expr *, set->size);
    for (int i = 0; i < set->size; i++)
        members[i] = expr_value(problem, set, set_member(set, i));
    return expr_make(problem, (Expr){.kind = EXPR_SET, .count = set->size, .args = members});
}

const Expr *expr_variable(Problem *problem, VarId variable) {
    const Table *table = problem->variables[variable].table;
    int positions[MAX_AXES];
    const Expr *keys[MAX_AXES] = {NULL};
    table_positions(table, variable, positions);
    for (int a = 0; a < table->axis_count; a++)
        keys[a] = expr_value(problem, table->axes[a], set_member(table->axes[a], positions[a]));
    return expr_index(problem, table, keys);
}

const Expr *expr_index(Problem *problem, const Table *table, const Expr *const *keys) {
    const Expr *args[MAX_AXES + 1] = {expr_name(problem, table->name)};
    if (!table->axis_count)
        return args[0];
    for (int a = 0; a < table->axis_count; a++)
        args[a + 1] = keys[a] ? keys[a] : expr_make(problem, (Expr){.kind = EXPR_WHOLE});
    return expr_make(problem,
                     (Expr){.kind = EXPR_INDEX, .count = table->axis_count + 1, .args = args});
}

const Expr *expr_not(Problem *problem, const Expr *condition) {
    return expr_make(problem, (Expr){.kind = EXPR_NOT, .count = 1, .args = &condition});
}

const Expr *expr_binary(Problem *problem, Operator op, const Expr *a, const Expr *b) {
    const Expr *args[] = {a, b};
    return expr_make(problem, (Expr){.kind = EXPR_BINARY, .op = op, .count = 2, .args = args});
}

const Expr *expr_join(Problem *problem, Operator op, const Expr *const *items, int count) {
    const Expr *joined = items[0];
    for (int i = 1; i < count; i++)
        joined = expr_binary(problem, op, joined, items[i]);
    return joined;
}

const Expr *expr_list(Problem *problem, const Expr *const *items, int count) {
    return expr_make(problem, (Expr){.kind = EXPR_LIST, .count = count, .args = items});
}

const Expr *expr_variables(Problem *problem, const VarId *variables, int count) {
    g_autofree const Expr **items = g_new(const Expr *, count);
    for (int i = 0; i < count; i++)
        items[i] = expr_variable(problem, variables[i]);
    return expr_list(problem, items, count);
}

const Expr *expr_call(Problem *problem, Function function, const Expr *argument) {
    return expr_make(
        problem, (Expr){.kind = EXPR_CALL, .function = function, .count = 1, .args = &argument});
}

const Expr *expr_predicate(Problem *problem, const Predicate *predicate, const Expr *const *args) {
    return expr_make(problem, (Expr){.kind = EXPR_CALL,
                                     .function = CALL_PREDICATE,
                                     .name = predicate->name,
                                     .count = predicate->arity,
                                     .args = args});
}

const Expr *expr_over(Problem *problem, Function function, const Generator *generators, int count,
                      const Expr *body) {
    if (!count && (function == CALL_FORALL || function == CALL_EXISTS))
        return body;
    if (!count)
        return expr_call(problem, function, expr_list(problem, &body, 1));
    return expr_make(problem, (Expr){.kind = EXPR_CALL,
                                     .function = function,
                                     .count = 1,
                                     .args = &body,
                                     .generator_count = count,
                                     .generators = generators});
}

const Expr *expr_comprehension(Problem *problem, const Generator *generators, int count,
                               const Expr *item) {
    return expr_make(problem, (Expr){.kind = EXPR_LIST,
                                     .count = 1,
                                     .args = &item,
                                     .generator_count = count,
                                     .generators = generators});
}

const Expr *expr_nogood(Problem *problem, const int *example) {
    int shown = example_shown_count(problem, example), count = 0;
    if (!shown)
        return expr_make(problem, (Expr){.kind = EXPR_BOOL, .number = false});
    g_autofree const Expr **cells = g_new(const Expr *, shown);
    for (VarId v = 0; v < problem->variable_count; v++)
        if (example[v] != HIDDEN)
            cells[count++] =
                expr_binary(problem, shown == 1 ? OP_NE : OP_EQ, expr_variable(problem, v),
                            expr_value(problem, problem->variables[v].domain, example[v]));
    return shown == 1 ? cells[0] : expr_not(problem, expr_join(problem, OP_AND, cells, count));
}
