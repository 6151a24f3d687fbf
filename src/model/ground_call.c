// Grounding of the built-in functions and the file's predicates.
#include "model/grounder.h"

enum {
    MAX_CALL_DEPTH = 16
};

static bool ground_predicate(Grounder *grounder, const Expr *expr, Value *value) {
    const Predicate *predicate = problem_find_predicate(grounder->problem, expr->name);
    if (!predicate)
        return expr_fail(expr, grounder->error, "the function '%s' is unknown or not supported",
                         expr->name);
    if (expr->count != predicate->arity)
        return expr_fail(expr, grounder->error, "'%s' takes %d arguments, not %d", expr->name,
                         predicate->arity, expr->count);
    if (grounder->call_depth == MAX_CALL_DEPTH)
        return expr_fail(expr, grounder->error,
                         "'%s' is recursive or over %d calls deep, which is not supported",
                         expr->name, MAX_CALL_DEPTH);
    g_autofree Binding *arguments = g_new0(Binding, expr->count);
    for (int i = 0; i < expr->count; i++) {
        arguments[i].name = predicate->parameters[i];
        arguments[i].outer = i ? &arguments[i - 1] : NULL;
        Value *argument = &arguments[i].value;
        argument->kind = VALUE_ARRAY;
        if (expr->generator_count ? !ground_list(grounder, expr, &argument->array)
                                  : !ground(grounder, expr->args[i], argument))
            return false;
    }
    const Binding *callers = grounder->bindings;
    grounder->bindings = expr->count ? &arguments[expr->count - 1] : NULL;
    grounder->call_depth++;
    Value fit = {.boolean = true, .number = true};
    bool ok = (!predicate->domains || ground_truth(grounder, predicate->domains, &fit)) &&
              ground_truth(grounder, predicate->body, value);
    if (ok && term_judge(value_term(grounder, fit), NULL) != TRUTH_TRUE)
        ok = value_apply(grounder, expr, TERM_AND, (Value[]){fit, *value}, 2, value);
    grounder->call_depth--;
    grounder->bindings = callers;
    return ok;
}

// The list that a function works on: f(list), f(generators)(item) or, for min and max, f(a, b).
static bool ground_operands(Grounder *grounder, const Expr *expr, bool conditions,
                            const Array **array) {
    bool listed = expr->generator_count || (expr->count == 2 && expr->function != CALL_COUNT);
    if (listed ? !ground_list(grounder, expr, array)
               : !ground_items(grounder, expr->args[0], array))
        return false;
    for (int i = 0; i < (*array)->count; i++) {
        Value item = (*array)->items[i];
        if (item.kind != VALUE_SCALAR || (conditions && !item.boolean))
            return expr_fail(expr->args[0], grounder->error, "expected %s here",
                             conditions ? "conditions" : "single values");
    }
    return grounder_spend(grounder, expr, (*array)->count);
}

static bool ground_fold(Grounder *grounder, const Expr *expr, TermOp op, bool conditions,
                        Value *value) {
    const Array *array;
    if (!ground_operands(grounder, expr, conditions, &array))
        return false;
    bool extreme = op == TERM_MIN || op == TERM_MAX;
    if (extreme && !array->count)
        return expr_fail(expr, grounder->error, "an empty list has no smallest or largest value");
    if (!value_apply(grounder, expr, op, array->items, array->count, value))
        return false;
    value->enum_type = extreme ? array->items[0].enum_type : NULL;
    return true;
}

// op(items[0] = wanted, items[1] = wanted, ...)
static bool fold_matches(Grounder *grounder, const Expr *expr, TermOp op, const Array *array,
                         Value wanted, Value *value) {
    g_autofree Value *matches = g_new(Value, array->count);
    for (int i = 0; i < array->count; i++)
        if (!value_apply(grounder, expr, TERM_EQ, (Value[]){array->items[i], wanted}, 2,
                         &matches[i]))
            return false;
    return value_apply(grounder, expr, op, matches, array->count, value);
}

static bool ground_count(Grounder *grounder, const Expr *expr, Value *value) {
    if (expr->count == 1)
        return ground_fold(grounder, expr, TERM_SUM, true, value);
    const Array *array;
    Value wanted, total;
    if (!ground_operands(grounder, expr, false, &array) ||
        !ground_scalar(grounder, expr->args[1], &wanted) ||
        !fold_matches(grounder, expr, TERM_SUM, array, wanted, value))
        return false;
    return expr->count == 2 ||
           (ground_scalar(grounder, expr->args[2], &total) &&
            value_apply(grounder, expr, TERM_EQ, (Value[]){*value, total}, 2, value));
}

static bool ground_all_equal(Grounder *grounder, const Expr *expr, Value *value) {
    const Array *array;
    return ground_operands(grounder, expr, false, &array) &&
           fold_matches(grounder, expr, TERM_AND, array,
                        array->count ? array->items[0] : (Value){0}, value);
}

// array1d(items), or arrayNd(axes..., items).
static bool ground_reshape(Grounder *grounder, const Expr *expr, Value *value) {
    const Array *flat;
    int axis_count = expr->count - 1;
    if (!ground_items(grounder, expr->args[axis_count], &flat))
        return false;
    Array *shaped = grounder_alloc(grounder, sizeof *shaped);
    *shaped = *grounder_array(grounder, flat->items, flat->count);
    *value = (Value){.kind = VALUE_ARRAY, .array = shaped};
    if (!axis_count)
        return true;
    int64_t size = 1;
    shaped->axis_count = axis_count;
    for (int a = 0; a < axis_count; a++) {
        if (!ground_set(grounder, expr->args[a], &shaped->axes[a]))
            return false;
        size = MIN(size * shaped->axes[a]->size, INT_MAX);
    }
    return size == flat->count ||
           expr_fail(expr, grounder->error, "the axes have room for %d values, but there are %d",
                     (int)size, flat->count);
}

static bool ground_measure(Grounder *grounder, const Expr *expr, Value *value) {
    const ValueSet *set;
    const Array *array;
    if (expr->function == CALL_CARD) {
        if (!ground_set(grounder, expr->args[0], &set))
            return false;
        *value = (Value){.number = set->size};
        return true;
    }
    if (!ground_items(grounder, expr->args[0], &array))
        return false;
    *value = expr->function == CALL_LENGTH ? (Value){.number = array->count}
                                           : (Value){.kind = VALUE_SET, .set = array->axes[0]};
    return true;
}

static int most_arguments(Function function) {
    switch (function) {
    case CALL_COUNT:
        return 3;
    case CALL_MIN:
    case CALL_MAX:
    case CALL_ARRAY1D:
        return 2;
    case CALL_ARRAYND:
        return MAX_AXES + 1;
    default:
        return 1;
    }
}

static bool takes_generators(Function function) {
    return (function >= CALL_FORALL && function <= CALL_MAX) || function == CALL_ALLDIFFERENT ||
           function == CALL_ALL_EQUAL;
}

bool ground_call(Grounder *grounder, const Expr *expr, Value *value) {
    if (expr->function == CALL_PREDICATE)
        return ground_predicate(grounder, expr, value);
    if (!expr->count || expr->count > most_arguments(expr->function) ||
        (expr->generator_count && !takes_generators(expr->function)))
        return expr_fail(expr, grounder->error, "this function does not take these arguments");
    Value operand;
    switch (expr->function) {
    case CALL_FORALL:
        return ground_fold(grounder, expr, TERM_AND, true, value);
    case CALL_EXISTS:
        return ground_fold(grounder, expr, TERM_OR, true, value);
    case CALL_SUM:
        return ground_fold(grounder, expr, TERM_SUM, false, value);
    case CALL_MIN:
        return ground_fold(grounder, expr, TERM_MIN, false, value);
    case CALL_MAX:
        return ground_fold(grounder, expr, TERM_MAX, false, value);
    case CALL_ALLDIFFERENT:
        return ground_fold(grounder, expr, TERM_ALLDIFFERENT, false, value);
    case CALL_COUNT:
        return ground_count(grounder, expr, value);
    case CALL_ALL_EQUAL:
        return ground_all_equal(grounder, expr, value);
    case CALL_ABS:
        return ground_scalar(grounder, expr->args[0], &operand) &&
               value_apply(grounder, expr, TERM_ABS, &operand, 1, value);
    case CALL_BOOL2INT:
        return ground_truth(grounder, expr->args[0], &operand) &&
               value_apply(grounder, expr, TERM_SUM, &operand, 1, value);
    case CALL_ARRAY1D:
    case CALL_ARRAYND:
        return ground_reshape(grounder, expr, value);
    default:
        return ground_measure(grounder, expr, value);
    }
}
