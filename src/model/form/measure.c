// Measures: the numbers that a rule compares.
#include "model/form/expander.h"

#include "model/ground.h"
#include <math.h>

static Quantity no_quantity(Expander *x) {
    return (Quantity){.expr = build_number(x, 0)};
}

static Quantity expand_literal(Expander *x, const json_t *literal) {
    if (json_is_boolean(literal))
        return (Quantity){.expr = expr_make(x->problem, (Expr){.kind = EXPR_BOOL,
                                                               .number = json_is_true(literal)})};
    double number = json_number_value(literal);
    if (json_is_number(literal) && fabs(number) <= MAX_VALUE)
        return number == floor(number)
                   ? (Quantity){.expr = build_number(x, (int64_t)number)}
                   : (Quantity){.expr = build_number(x, llround(number * MINUTES_AN_HOUR)),
                                IN_HOURS_AS_MINUTES};
    const char *label = json_string_value(literal);
    const Value *value = label ? g_hash_table_lookup(x->problem->symbols, label) : NULL;
    if (value && value->kind == VALUE_SCALAR && !value->term)
        return (Quantity){.expr = expr_name(x->problem, label)};
    if (label)
        expander_fail(x, "there is no label \"%s\"", label);
    expander_fail(x, "a measure must be a label, an object or a number up to %d", MAX_VALUE);
    return no_quantity(x);
}

static void to_minutes(Expander *x, Quantity *quantity, Scale other) {
    bool in_hours = quantity->scale == IN_HOURS ||
                    (quantity->scale == IN_UNITS && other == IN_HOURS_AS_MINUTES);
    if (in_hours && other >= IN_MINUTES) {
        quantity->expr = build_times(x, MINUTES_AN_HOUR, quantity->expr);
        quantity->scale = IN_HOURS_AS_MINUTES;
    }
}

void quantities_align(Expander *x, Quantity *a, Quantity *b) {
    to_minutes(x, a, b->scale);
    to_minutes(x, b, a->scale);
}

// For arithmetic, a label is its number.
static const Expr *as_number(Expander *x, Quantity quantity) {
    return quantity.dimension ? build_ordinal(x, quantity.dimension, quantity.expr) : quantity.expr;
}

// ---- Lists ----

json_t *list_groupings(Expander *x, const FormScope *scope, const json_t *node, const char *key) {
    json_t *across = json_object_get(node, "across");
    const json_t *item = json_object_get(node, key), *name = json_object_get(item, "value");
    if (across)
        return json_incref(across);
    across = json_array();
    if (!name) {
        expander_fail(x, "\"%s\" needs a list, or \"across\" beside it", key);
        return across;
    }
    g_autoptr(GPtrArray) axes = assignments_free_axes(x, scope, name);
    for (guint i = 0; i < axes->len; i++)
        json_array_append_new(across, json_string(((const Dimension *)axes->pdata[i])->name));
    return across;
}

const FormScope *list_scope(Expander *x, const FormScope *scope, const json_t *node,
                            const char *key, json_t **item) {
    *item = json_copy(json_object_get(node, key));
    if (json_object_get(node, "across") || !json_object_get(*item, "value"))
        return scope;
    scope = scope_select(x, scope, json_object_get(*item, "select"));
    json_object_del(*item, "select");
    return scope;
}

static Quantity list_of_array(Expander *x, const FormScope *scope, const json_t *array,
                              GArray *items) {
    Quantity list = {.only_grows = true};
    for (size_t i = 0; i < json_array_size(array); i++) {
        Quantity item = expand_measure(x, scope, json_array_get(array, i));
        list.scale = MAX(list.scale, item.scale);
        list.whole = item.whole == list.whole ? list.whole : build_and(x, list.whole, item.whole);
        list.only_grows &= item.only_grows || !item.whole;
        g_array_append_val(items, item);
    }
    if (!items->len) {
        expander_fail(x, "a list of measures cannot be empty");
        g_array_append_vals(items, (Quantity[]){no_quantity(x)}, 1);
    }
    return list;
}

// Whether every stretch in the scope is whole.
static const Expr *scope_whole(Expander *x, const FormScope *scope) {
    g_autoptr(GPtrArray) narrowed = scope_dimensions(scope);
    const Expr *whole = NULL;
    for (guint i = 0; i < narrowed->len; i++) {
        Extent extent = scope_extent(scope, narrowed->pdata[i]);
        whole = build_and(x, whole, extent.one ? NULL : extent.whole);
    }
    return whole;
}

Quantity expand_list(Expander *x, const FormScope *scope, const json_t *node, const char *key,
                     GArray *items) {
    const json_t *array = json_object_get(node, key);
    if (json_is_array(array)) {
        Quantity list = list_of_array(x, scope, array, items);
        g_autofree const Expr **exprs = g_new(const Expr *, items->len);
        for (guint i = 0; i < items->len; i++) {
            to_minutes(x, &g_array_index(items, Quantity, i), list.scale);
            Quantity item = g_array_index(items, Quantity, i);
            exprs[i] = g_str_equal(key, "plus") ? as_number(x, item) : item.expr;
        }
        list.expr = expr_list(x->problem, exprs, (int)items->len);
        return list;
    }
    json_auto_t *item = NULL;
    scope = list_scope(x, scope, node, key, &item);
    json_auto_t *across = list_groupings(x, scope, node, key);
    const FormScope *inner = scope_group_all(x, scope_extend(x, scope, true), across);
    Quantity list = expand_measure(x, inner, item);
    list.expr = quantifier_close_list(x, inner->quantifier,
                                      g_str_equal(key, "plus") ? as_number(x, list) : list.expr);
    list.whole = scope_whole(x, scope);
    list.dimension = NULL;
    return list;
}

// ---- One function for each kind of measure ----

const Expr *expand_presence(Expander *x, const FormScope *scope, const json_t *measure) {
    const json_t *where = json_object_get(measure, "where");
    scope = scope_as_it_stands(x, scope);
    return where ? expand_rule_form(x, scope, where, false) : assignments_exist(x, scope).expr;
}

static Quantity expand_count(Expander *x, const FormScope *scope, const json_t *measure,
                             const char *key) {
    const json_t *grouping = json_object_get(measure, "of");
    scope = scope_select(x, scope, json_object_get(measure, key));
    if (!grouping && json_object_get(measure, "where"))
        expander_fail(x, "\"where\" needs \"of\" beside it");
    if (!grouping)
        return assignments_count(x, scope);
    const FormScope *inner = scope_group(x, scope_extend(x, scope, true), grouping, NULL);
    const Expr *present = expand_presence(x, inner, measure);
    return (Quantity){.expr = quantifier_close(x, inner->quantifier, CALL_COUNT, present),
                      .whole = scope_whole(x, scope),
                      .only_grows = true};
}

static Quantity expand_sum(Expander *x, const FormScope *scope, const json_t *measure,
                           const char *key) {
    return assignments_sum(x, scope, json_object_get(measure, key));
}

static Quantity expand_value(Expander *x, const FormScope *scope, const json_t *measure,
                             const char *key) {
    return assignments_value(x, scope, json_object_get(measure, key));
}

static const Expr *build_max(Expander *x, const Expr *list) {
    const Expr *zero = expr_list(x->problem, (const Expr *[]){build_number(x, 0)}, 1);
    return expr_call(x->problem, CALL_MAX, expr_binary(x->problem, OP_CONCAT, zero, list));
}

static Quantity expand_end(Expander *x, const FormScope *scope, const json_t *measure,
                           const char *key) {
    scope = scope_select(x, scope, json_object_get(measure, key));
    Timeline line = timeline_of(x, scope, json_object_get(measure, "along"));
    if (!line.dimension)
        return no_quantity(x);
    const FormScope *inner = scope_extend(x, scope, true);
    const Expr *unit = timeline_loop(x, inner, &line), *beyond = build_number(x, line.count + 1);
    const Expr *present = expand_presence(x, timeline_bind(x, inner, &line, unit), measure);
    const Expr *position = line.spans ? unit
                                      : build_plus(x, build_ordinal(x, line.dimension, unit),
                                                   1 - line.dimension->set->min);
    // The first is the last, counted from the other end.
    bool first = g_str_equal(key, "first");
    const Expr *item =
        expr_binary(x->problem, OP_TIMES,
                    first ? expr_binary(x->problem, OP_MINUS, beyond, position) : position,
                    expr_call(x->problem, CALL_BOOL2INT, build_truth(x, present)));
    const Expr *last = build_max(x, quantifier_close_list(x, inner->quantifier, item));
    return (Quantity){.expr = first ? expr_binary(x->problem, OP_MINUS, beyond, last) : last,
                      .whole = scope_whole(x, scope)};
}

static Quantity expand_holds(Expander *x, const FormScope *scope, const json_t *measure,
                             const char *key) {
    const Expr *holds =
        expand_rule_form(x, scope_as_it_stands(x, scope), json_object_get(measure, key), false);
    return (Quantity){.expr = expr_call(x->problem, CALL_BOOL2INT, build_truth(x, holds)),
                      .whole = scope_whole(x, scope)};
}

static Quantity expand_fold(Expander *x, const FormScope *scope, const json_t *measure,
                            const char *key) {
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(Quantity));
    Quantity list = expand_list(x, scope, measure, key, items);
    bool adds = g_str_equal(key, "plus");
    list.only_grows &= !g_str_equal(key, "least");
    if (adds && items->len)
        list.expr = expr_join(x->problem, OP_PLUS, list.expr->args, list.expr->count);
    else if (adds && list.expr->generator_count)
        list.expr = expr_over(x->problem, CALL_SUM, list.expr->generators,
                              list.expr->generator_count, list.expr->args[0]);
    else
        list.expr = expr_call(x->problem,
                              adds                        ? CALL_SUM
                              : g_str_equal(key, "least") ? CALL_MIN
                                                          : CALL_MAX,
                              list.expr);
    return list;
}

static Quantity expand_product(Expander *x, const FormScope *scope, const json_t *measure,
                               const char *key) {
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(Quantity));
    Quantity product = list_of_array(x, scope, json_object_get(measure, key), items);
    product.only_grows = false;
    for (guint i = 0; i < items->len; i++) {
        const Expr *factor = as_number(x, g_array_index(items, Quantity, i));
        product.expr = i ? expr_binary(x->problem, OP_TIMES, product.expr, factor) : factor;
    }
    return product;
}

static const Expr *build_distance(Expander *x, Quantity a, Quantity b) {
    const Expr *apart =
        expr_call(x->problem, CALL_ABS, expr_binary(x->problem, OP_MINUS, a.expr, b.expr));
    const Dimension *dimension = a.dimension ? a.dimension : b.dimension;
    if (!dimension || !dimension->ring)
        return apart;
    const Expr *round =
        expr_binary(x->problem, OP_MINUS, build_number(x, dimension->set->size), apart);
    return expr_call(x->problem, CALL_MIN,
                     expr_list(x->problem, (const Expr *[]){apart, round}, 2));
}

static Quantity expand_pair(Expander *x, const FormScope *scope, const json_t *measure,
                            const char *key) {
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(Quantity));
    Quantity result = list_of_array(x, scope, json_object_get(measure, key), items);
    if (items->len != 2) {
        expander_fail(x, "\"%s\" needs two measures", key);
        return no_quantity(x);
    }
    Quantity a = g_array_index(items, Quantity, 0), b = g_array_index(items, Quantity, 1);
    Operator op = g_str_equal(key, "div") ? OP_DIV : g_str_equal(key, "mod") ? OP_MOD : OP_MINUS;
    a.expr = as_number(x, a);
    b.expr = as_number(x, b);
    if (op != OP_DIV)
        quantities_align(x, &a, &b);
    result.only_grows = false;
    result.expr = g_str_equal(key, "distance") ? build_distance(x, a, b)
                                               : expr_binary(x->problem, op, a.expr, b.expr);
    return result;
}

static const struct {
    const char *key, *others;
    Quantity (*expand)(Expander *x, const FormScope *scope, const json_t *measure, const char *key);
} MEASURES[] = {
    {"count", "of where", expand_count},
    {"sum", "", expand_sum},
    {"value", "", expand_value},
    {"first", "along where", expand_end},
    {"last", "along where", expand_end},
    {"holds", "", expand_holds},
    {"plus", "across", expand_fold},
    {"least", "across", expand_fold},
    {"most", "across", expand_fold},
    {"times", "", expand_product},
    {"minus", "", expand_pair},
    {"div", "", expand_pair},
    {"mod", "", expand_pair},
    {"distance", "", expand_pair},
};

Quantity expand_measure(Expander *x, const FormScope *scope, const json_t *measure) {
    if (!json_is_object(measure))
        return expand_literal(x, measure);
    size_t m = 0;
    while (m < G_N_ELEMENTS(MEASURES) && !json_object_get(measure, MEASURES[m].key))
        m++;
    if (m == G_N_ELEMENTS(MEASURES)) {
        expander_fail(x, "a measure needs a key such as \"count\", \"sum\" or \"value\"");
        return no_quantity(x);
    }
    g_autofree char *allowed =
        g_strjoin(" ", "select table", MEASURES[m].key, MEASURES[m].others, NULL);
    g_autofree char *what = g_strdup_printf("a measure with \"%s\"", MEASURES[m].key);
    if (!expander_check_keys(x, measure, what, allowed) || !expander_enter(x))
        return no_quantity(x);
    Quantity quantity =
        MEASURES[m].expand(x, scope_enter(x, scope, measure), measure, MEASURES[m].key);
    x->depth--;
    return quantity;
}
