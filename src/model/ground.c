// Grounding: names, sets and conditionals.
#include "model/grounder.h"
#include "model/set.h"

static bool fail_unknown_name(Grounder *grounder, const Expr *expr) {
    GHashTableIter names;
    void *name;
    g_hash_table_iter_init(&names, grounder->problem->symbols);
    while (g_hash_table_iter_next(&names, &name, NULL))
        if (g_ascii_strcasecmp(name, expr->name) == 0)
            return expr_fail(expr, grounder->error, "unknown name '%s'; did you mean '%s'?",
                             expr->name, (char *)name);
    return expr_fail(expr, grounder->error, "unknown name '%s'", expr->name);
}

static bool ground_name(Grounder *grounder, const Expr *expr, Value *value) {
    const Value *found = NULL;
    for (const Binding *binding = grounder->bindings; binding && !found; binding = binding->outer)
        if (g_str_equal(binding->name, expr->name))
            found = &binding->value;
    if (!found)
        found = g_hash_table_lookup(grounder->problem->symbols, expr->name);
    if (!found)
        return fail_unknown_name(grounder, expr);
    *value = *found;
    return true;
}

static bool ground_set_literal(Grounder *grounder, const Expr *expr, Value *value) {
    const Array *array;
    if (!ground_list(grounder, expr, &array))
        return false;
    int *members = grounder_alloc(grounder, sizeof *members * array->count);
    for (int i = 0; i < array->count; i++) {
        if (!grounder_check_member(grounder, expr, array->items[i]))
            return false;
        members[i] = (int)array->items[i].number;
    }
    Value first = array->count ? array->items[0] : (Value){0};
    ValueSet set = set_from_members(members, array->count, first.enum_type);
    set.boolean = first.boolean;
    *value = grounder_set(grounder, set);
    return true;
}

// Removes the guards from `mark` on, and returns their conjunction.
static const Term *take_guards(Grounder *grounder, guint mark) {
    GPtrArray *guards = grounder->guards;
    if (guards->len == mark)
        return term_constant(grounder->problem, true);
    const Term *all =
        term_make(grounder->problem, TERM_AND, (const Term *const *)guards->pdata + mark,
                  (int)(guards->len - mark));
    g_ptr_array_set_size(guards, (int)mark);
    return all;
}

static bool ground_if(Grounder *grounder, const Expr *expr, Value *value) {
    Value test, branches[2];
    if (!ground_truth(grounder, expr->args[0], &test))
        return false;
    if (!test.term)
        return ground(grounder, expr->args[test.number ? 1 : 2], value);
    const Term *taken[] = {test.term, term_unary(grounder->problem, TERM_NOT, test.term)};
    for (int i = 0; i < 2; i++) {
        guint mark = grounder->guards->len;
        if (!ground_scalar(grounder, expr->args[i + 1], &branches[i]))
            return false;
        // Only the branch that is taken has to be defined.
        const Term *defined = take_guards(grounder, mark);
        grounder_guard(grounder, expr, term_binary(grounder->problem, TERM_OR, taken[!i], defined));
    }
    *value = value_choose(grounder, taken, branches, 2);
    return true;
}

static bool ground_by_kind(Grounder *grounder, const Expr *expr, Value *value) {
    *value = (Value){0};
    switch (expr->kind) {
    case EXPR_NUMBER:
    case EXPR_BOOL:
        *value = (Value){.number = expr->number, .boolean = expr->kind == EXPR_BOOL};
        return true;
    case EXPR_NAME:
        return ground_name(grounder, expr, value);
    case EXPR_INDEX:
        return ground_index(grounder, expr, value);
    case EXPR_CALL:
        return ground_call(grounder, expr, value);
    case EXPR_LIST:
        value->kind = VALUE_ARRAY;
        return ground_list(grounder, expr, &value->array);
    case EXPR_SET:
        return ground_set_literal(grounder, expr, value);
    case EXPR_IF:
        return ground_if(grounder, expr, value);
    case EXPR_WHOLE:
        return expr_fail(expr, grounder->error, "'..' alone can only be an index");
    default:
        return ground_operator(grounder, expr, value);
    }
}

bool ground(Grounder *grounder, const Expr *expr, Value *value) {
    guint mark = grounder->guards->len;
    if (grounder->depth == MAX_DEPTH)
        return expr_fail(expr, grounder->error, "this is nested more than %d deep", MAX_DEPTH);
    grounder->depth++;
    bool ok = grounder_spend(grounder, expr, 1) && ground_by_kind(grounder, expr, value);
    grounder->depth--;
    if (!ok)
        return false;
    if (value->boolean && grounder->guards->len > mark) {
        const Term *defined = take_guards(grounder, mark);
        *value = value_of_truth(
            term_binary(grounder->problem, TERM_AND, defined, value_term(grounder, *value)));
    }
    return true;
}

bool ground_scalar(Grounder *grounder, const Expr *expr, Value *value) {
    return ground(grounder, expr, value) &&
           (value->kind == VALUE_SCALAR ||
            expr_fail(expr, grounder->error, "expected one value, but this is %s",
                      value->kind == VALUE_SET ? "a set" : "a list"));
}

bool ground_truth(Grounder *grounder, const Expr *expr, Value *value) {
    return ground_scalar(grounder, expr, value) &&
           (value->boolean ||
            expr_fail(expr, grounder->error, "expected a condition, but this is a value"));
}

bool ground_set(Grounder *grounder, const Expr *expr, const ValueSet **set) {
    Value value;
    if (!ground(grounder, expr, &value))
        return false;
    *set = value.set;
    return value.kind == VALUE_SET || expr_fail(expr, grounder->error, "expected a set");
}

bool ground_items(Grounder *grounder, const Expr *expr, const Array **array) {
    Value value;
    if (!ground(grounder, expr, &value))
        return false;
    if (value.kind == VALUE_SCALAR)
        return expr_fail(expr, grounder->error, "expected a list, but this is one value");
    if (value.kind == VALUE_ARRAY) {
        *array = value.array;
        return true;
    }
    if (!grounder_spend(grounder, expr, (int64_t)STEPS_PER_ITEM * value.set->size))
        return false;
    Value *items = grounder_alloc(grounder, sizeof *items * value.set->size);
    for (int i = 0; i < value.set->size; i++)
        items[i] = value_of_member(value.set, set_member(value.set, i));
    *array = grounder_array(grounder, items, value.set->size);
    return true;
}

static bool fail_undefined(const Grounder *grounder) {
    const Expr *place = grounder->undefined;
    return expr_fail(place, grounder->error, "%s",
                     place->kind == EXPR_INDEX ? "the index is out of range" : "division by zero");
}

bool ground_value(Problem *problem, const Expr *expr, Value *value, GError **error) {
    g_autoptr(GPtrArray) guards = g_ptr_array_new();
    Grounder grounder = {problem, problem->blocks, .guards = guards, .error = error};
    return ground(&grounder, expr, value) &&
           (!guards->len || !grounder.undefined || fail_undefined(&grounder));
}

const Term *ground_condition(Problem *problem, const Expr *expr, GError **error) {
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) guards = g_ptr_array_new();
    Grounder grounder = {problem, memory, .guards = guards, .error = error};
    Value value;
    if (!ground_truth(&grounder, expr, &value))
        return NULL;
    // A rule that is false for this reason alone is a slip, not a wish for no solutions.
    if (!value.term && !value.number && grounder.undefined && !fail_undefined(&grounder))
        return NULL;
    return value_term(&grounder, value);
}

const Term *ground_number(Problem *problem, const Expr *expr, const Term **defined,
                          GError **error) {
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) guards = g_ptr_array_new();
    Grounder grounder = {problem, memory, .guards = guards, .error = error};
    Value value;
    if (!ground_scalar(&grounder, expr, &value))
        return NULL;
    *defined = take_guards(&grounder, 0);
    if (!(*defined)->max && grounder.undefined && !fail_undefined(&grounder))
        return NULL;
    return value_term(&grounder, value);
}

bool ground_define(Problem *problem, const char *name, Value value) {
    if (g_hash_table_contains(problem->symbols, name))
        return false;
    return g_hash_table_insert(problem->symbols, (char *)problem_string(problem, name),
                               problem_copy(problem, &value, sizeof value));
}

Value ground_table(Problem *problem, const Table *table) {
    Value *cells = problem_alloc(problem, sizeof *cells * table->size);
    for (int i = 0; i < table->size; i++) {
        VarId variable = table->first + i;
        cells[i] = value_of_member(table->domain, 0);
        cells[i].term = table->domain->boolean ? term_has_value(problem, variable, true)
                                               : term_variable(problem, variable);
    }
    if (!table->axis_count)
        return cells[0];
    Array array = {.axis_count = table->axis_count, .count = table->size, .items = cells};
    for (int a = 0; a < table->axis_count; a++)
        array.axes[a] = table->axes[a];
    return (Value){.kind = VALUE_ARRAY, .array = problem_copy(problem, &array, sizeof array)};
}
