// Errors, limits, and the small expressions that a form is built from.
#include "model/form/expander.h"

#include "model/error.h"
#include <string.h>

enum {
    MAX_FORM_STEPS = 20000, // runs and iff expand their parts more than once
    MAX_FORM_DEPTH = 40,
    FEWEST_REPEATS = 3, // of a weekly pattern, before `mod` is shorter than a list
};

static const Expr *build_bool(Expander *x, bool truth) {
    return expr_make(x->problem, (Expr){.kind = EXPR_BOOL, .number = truth});
}

const Expr *expander_fail(Expander *x, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!x->error)
        x->error = g_error_new_valist(TACIT_ERROR, ERROR_INPUT, format, arguments);
    va_end(arguments);
    return build_bool(x, false);
}

void *expander_alloc(Expander *x, size_t size) {
    void *block = g_malloc0(size);
    g_ptr_array_add(x->memory, block);
    return block;
}

bool expander_check_keys(Expander *x, const json_t *node, const char *what, const char *allowed) {
    if (!json_is_object(node))
        expander_fail(x, "%s must be an object", what);
    g_auto(GStrv) keys = g_strsplit(allowed, " ", -1);
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)node, key, value) {
        if (!g_strv_contains((const char *const *)keys, key))
            expander_fail(x, "%s cannot have \"%s\"", what, key);
    }
    return !x->error;
}

bool expander_enter(Expander *x) {
    if (!x->error && (++x->steps > MAX_FORM_STEPS || x->depth == MAX_FORM_DEPTH))
        x->error = g_error_new(TACIT_ERROR, ERROR_LIMIT,
                               "it has more than %d parts or is more than %d deep", MAX_FORM_STEPS,
                               MAX_FORM_DEPTH);
    x->depth += !x->error;
    return !x->error;
}

const Dimension *expander_dimension(Expander *x, const json_t *name) {
    const char *text = json_string_value(name);
    const Dimension *dimension = text ? schema_dimension(x->schema, text) : NULL;
    if (!text)
        expander_fail(x, "expected the name of an axis, a table or a fact");
    else if (!dimension)
        expander_fail(x, "there is no axis, table or fact \"%s\"", text);
    return dimension;
}

int expander_integer(Expander *x, const json_t *number, const char *what, int least) {
    json_int_t value = json_integer_value(number);
    if (json_is_integer(number) && value >= least && value <= MAX_VARIABLES)
        return (int)value;
    expander_fail(x, "\"%s\" must be a whole number from %d to %d", what, least, MAX_VARIABLES);
    return 1;
}

// ---- Expressions ----

static bool is_bool(const Expr *expr, bool truth) {
    return expr ? expr->kind == EXPR_BOOL && expr->number == truth : truth;
}

static bool is_call(const Expr *expr, Function function) {
    return expr->kind == EXPR_CALL && expr->function == function && expr->generator_count;
}

const Expr *build_number(Expander *x, int64_t number) {
    return expr_number(x->problem, number);
}

const Expr *build_truth(Expander *x, const Expr *condition) {
    return condition ? condition : build_bool(x, true);
}

// Chains lean left, as the parser's do.
static const Expr *build_chain(Expander *x, Operator op, const Expr *a, const Expr *b) {
    if (b->kind == EXPR_BINARY && b->op == op)
        return expr_binary(x->problem, op, build_chain(x, op, a, b->args[0]), b->args[1]);
    return expr_binary(x->problem, op, a, b);
}

const Expr *build_and(Expander *x, const Expr *a, const Expr *b) {
    if (is_bool(a, true) || is_bool(b, false))
        return b;
    return is_bool(b, true) || is_bool(a, false) ? a : build_chain(x, OP_AND, a, b);
}

const Expr *build_or(Expander *x, const Expr *a, const Expr *b) {
    if (is_bool(a, false) || is_bool(b, true))
        return b;
    return is_bool(b, false) || is_bool(a, true) ? a : build_chain(x, OP_OR, a, b);
}

const Expr *build_implies(Expander *x, const Expr *a, const Expr *b) {
    if (is_bool(a, true) || is_bool(b, true))
        return b;
    if (is_bool(a, false) || is_bool(b, false))
        return build_not(x, a);
    return expr_binary(x->problem, OP_IMPLIES, a, b);
}

// A comparison that divides by zero is false, and so is its opposite.
static bool may_divide(const Expr *expr) {
    bool found = expr->kind == EXPR_BINARY && (expr->op == OP_DIV || expr->op == OP_MOD);
    for (int i = 0; i < expr->count && !found; i++)
        found = may_divide(expr->args[i]);
    return found;
}

const Expr *build_not(Expander *x, const Expr *condition) {
    if (is_bool(condition, true) || is_bool(condition, false))
        return build_bool(x, is_bool(condition, false));
    if (condition->kind == EXPR_NOT)
        return condition->args[0];
    Expr opposite = *condition;
    if (is_call(condition, CALL_EXISTS) || is_call(condition, CALL_FORALL)) {
        const Expr *body = build_not(x, condition->args[0]);
        opposite.function = condition->function == CALL_EXISTS ? CALL_FORALL : CALL_EXISTS;
        opposite.args = &body;
        return expr_make(x->problem, opposite);
    }
    if (condition->kind != EXPR_BINARY || (condition->op != OP_EQ && condition->op != OP_NE) ||
        may_divide(condition))
        return expr_not(x->problem, condition);
    opposite.op = condition->op == OP_EQ ? OP_NE : OP_EQ;
    return expr_make(x->problem, opposite);
}

const Expr *build_plus(Expander *x, const Expr *a, int64_t number) {
    if (a->kind == EXPR_NUMBER)
        return build_number(x, a->number + number);
    if (a->kind == EXPR_BINARY && (a->op == OP_PLUS || a->op == OP_MINUS) &&
        a->args[1]->kind == EXPR_NUMBER)
        return build_plus(x, a->args[0], number + (a->op == OP_PLUS ? 1 : -1) * a->args[1]->number);
    if (!number)
        return a;
    return expr_binary(x->problem, number > 0 ? OP_PLUS : OP_MINUS, a,
                       build_number(x, ABS(number)));
}

const Expr *build_times(Expander *x, int64_t number, const Expr *a) {
    if (a->kind == EXPR_NUMBER)
        return build_number(x, number * a->number);
    return number == 1 ? a : expr_binary(x->problem, OP_TIMES, build_number(x, number), a);
}

const Expr *build_range(Expander *x, const Expr *first, const Expr *last) {
    return expr_binary(x->problem, OP_RANGE, first, last);
}

const Expr *build_list(Expander *x, const int *numbers, int count) {
    g_autofree const Expr **items = g_new(const Expr *, count);
    for (int i = 0; i < count; i++)
        items[i] = build_number(x, numbers[i]);
    return expr_list(x->problem, items, count);
}

const Expr *build_ordinal(Expander *x, const Dimension *dimension, const Expr *member) {
    const Enum *type = dimension->set->enum_type;
    if (!type)
        return dimension->set->boolean ? expr_call(x->problem, CALL_BOOL2INT, member) : member;
    // MiniZinc deprecates arithmetic on labels, and a range needs fixed ends.
    const Expr *all = expr_name(x->problem, type->name);
    if (member->kind == EXPR_NAME && !schema_table(x->schema, member->name))
        return expr_call(x->problem, CALL_CARD,
                         build_range(x, expr_call(x->problem, CALL_MIN, all), member));
    Quantifier *quantifier = quantifier_open(x);
    const Expr *label = quantifier_add(x, quantifier, dimension->noun, all);
    return build_lookup(
        x, all, quantifier_close_list(x, quantifier, build_ordinal(x, dimension, label)), member);
}

const Expr *build_lookup(Expander *x, const Expr *axis, const Expr *list, const Expr *key) {
    const Expr *args[] = {axis, list};
    args[0] =
        axis ? expr_make(
                   x->problem,
                   (Expr){.kind = EXPR_CALL, .function = CALL_ARRAYND, .count = 2, .args = args})
             : list;
    args[1] = key;
    return expr_make(x->problem, (Expr){.kind = EXPR_INDEX, .count = 2, .args = args});
}

// The members of the dimension that are not in `set`.
static const ValueSet *complement(Expander *x, const Dimension *dimension, const ValueSet *set) {
    const ValueSet *all = dimension->set;
    g_autofree int *members = g_new(int, all->size);
    int count = 0;
    for (int p = 0; p < all->size; p++)
        if (set_position(set, set_member(all, p)) < 0)
            members[count++] = set_member(all, p);
    return set_of(x->problem, members, count, all->enum_type);
}

static const Expr *build_in(Expander *x, const Expr *member, const ValueSet *set) {
    if (set->size == 1 && !set->name)
        return expr_binary(x->problem, OP_EQ, member, expr_value(x->problem, set, set->min));
    return expr_binary(x->problem, OP_IN, member, expr_value_set(x->problem, set));
}

// "d mod 7 in {0, 6}", for days that repeat week by week; else NULL.
static const Expr *build_weekly(Expander *x, const Dimension *days, const Expr *member,
                                const ValueSet *set) {
    const ValueSet *all = days->set;
    int period = 1;
    while (period < all->size && days->weekdays[period] != days->weekdays[0])
        period++;
    if (all->members || all->min < 0 || all->size < FEWEST_REPEATS * period)
        return NULL;
    g_autofree int *remainders = g_new(int, period);
    int count = 0;
    for (int v = all->min; v <= all->max; v++) {
        bool inside = set_position(set, v) >= 0;
        if (v >= all->min + period && inside != (set_position(set, v - period) >= 0))
            return NULL;
        if (v < all->min + period && inside)
            remainders[count++] = v % period;
    }
    const Expr *remainder =
        expr_binary(x->problem, OP_MOD, build_ordinal(x, days, member), build_number(x, period));
    return build_in(x, remainder, set_of(x->problem, remainders, count, NULL));
}

const Expr *build_membership(Expander *x, const Dimension *dimension, const Expr *member,
                             const ValueSet *set) {
    const ValueSet *all = dimension->set;
    if (!set->size || set->size == all->size)
        return set->size ? NULL : build_bool(x, false);
    if (all->boolean)
        return set->min ? member : build_not(x, member);
    if (set->name || set->size == 1)
        return build_in(x, member, set);
    int lowest = set_position(all, set->min), highest = set_position(all, set->max);
    if (!all->enum_type && highest - lowest + 1 == set->size && (!lowest || set->max == all->max))
        return expr_binary(x->problem, lowest ? OP_GE : OP_LE, member,
                           build_number(x, lowest ? set->min : set->max));
    const Expr *weekly = dimension->weekdays ? build_weekly(x, dimension, member, set) : NULL;
    if (weekly)
        return weekly;
    if (set->size + 1 == all->size || (set->members && 2 * set->size > all->size))
        return build_not(x, build_in(x, member, complement(x, dimension, set)));
    if (dimension->ordered || !all->enum_type)
        return build_in(x, member, set);
    // A range of labels that have no order would puzzle a reader.
    g_autofree const Expr **labels = g_new(const Expr *, set->size);
    for (int p = 0; p < set->size; p++)
        labels[p] = expr_value(x->problem, all, set_member(set, p));
    return expr_binary(
        x->problem, OP_IN, member,
        expr_make(x->problem, (Expr){.kind = EXPR_SET, .count = set->size, .args = labels}));
}

// ---- Quantifiers ----

Quantifier *quantifier_open(Expander *x) {
    Quantifier *quantifier = expander_alloc(x, sizeof *quantifier);
    quantifier->opened = x->history->len;
    quantifier->generators = g_array_new(false, false, sizeof(Generator));
    return quantifier;
}

const Expr *quantifier_add(Expander *x, Quantifier *quantifier, const char *noun,
                           const Expr *source) {
    // The body may have used a name already, which would then hide this one.
    g_autoptr(GPtrArray) taken = g_ptr_array_copy(x->names, NULL, NULL);
    for (guint i = quantifier->opened; i < x->history->len; i++)
        g_ptr_array_add(taken, x->history->pdata[i]);
    const char *name =
        problem_fresh_name(x->problem, noun, (const char **)taken->pdata, (int)taken->len);
    g_ptr_array_add(x->history, (char *)name);
    g_ptr_array_add(x->names, (char *)name);
    g_array_append_vals(quantifier->generators,
                        &(Generator){name, source, g_steal_pointer(&quantifier->filter)}, 1);
    return expr_name(x->problem, name);
}

void quantifier_filter(Expander *x, Quantifier *quantifier, const Expr *condition) {
    GArray *generators = quantifier->generators;
    const Expr **where = generators->len
                             ? &g_array_index(generators, Generator, generators->len - 1).where
                             : &quantifier->filter;
    *where = build_and(x, *where, condition);
}

// The generators, for the caller to free. Their names may be used again.
static GArray *take_generators(Expander *x, Quantifier *quantifier) {
    GArray *generators = g_steal_pointer(&quantifier->generators);
    for (guint i = 0; i < generators->len; i++)
        g_ptr_array_remove(x->names, (char *)g_array_index(generators, Generator, i).name);
    g_clear_pointer(&quantifier->steps, g_array_unref);
    return generators;
}

static bool shadows(const GArray *generators, const Expr *inner) {
    for (guint i = 0; i < generators->len; i++)
        for (int k = 0; k < inner->generator_count; k++)
            if (g_str_equal(g_array_index(generators, Generator, i).name,
                            inner->generators[k].name))
                return true;
    return false;
}

const Expr *quantifier_close(Expander *x, Quantifier *quantifier, Function function,
                             const Expr *body) {
    g_autoptr(GArray) generators = take_generators(x, quantifier);
    const Expr *filter = quantifier->filter;
    if (function == CALL_FORALL && (!generators->len || is_bool(body, true)))
        return build_implies(x, filter, body);
    if (function == CALL_EXISTS && (!generators->len || is_bool(body, false)))
        return build_and(x, filter, body);
    if (function == CALL_COUNT && !generators->len)
        return expr_call(x->problem, CALL_BOOL2INT, build_truth(x, build_and(x, filter, body)));
    if (!generators->len)
        return filter ? expr_binary(x->problem, OP_TIMES,
                                    expr_call(x->problem, CALL_BOOL2INT, filter), body)
                      : body;
    body = build_truth(x, body);
    if (is_call(body, function) && function != CALL_COUNT && !shadows(generators, body)) {
        g_array_append_vals(generators, body->generators, body->generator_count);
        body = body->args[0];
    }
    return expr_over(x->problem, function, (Generator *)(void *)generators->data,
                     (int)generators->len, body);
}

const Expr *quantifier_close_list(Expander *x, Quantifier *quantifier, const Expr *item) {
    if (!quantifier->generators->len && quantifier->filter)
        quantifier_add(x, quantifier, "item",
                       build_range(x, build_number(x, 1), build_number(x, 1)));
    g_autoptr(GArray) generators = take_generators(x, quantifier);
    return expr_comprehension(x->problem, (Generator *)(void *)generators->data,
                              (int)generators->len, item);
}
