// What the `select` and `each` around a part of a form have narrowed the table to.
#include "model/form/expander.h"

Extent scope_extent(const FormScope *scope, const Dimension *dimension) {
    for (; scope; scope = scope->outer)
        if (scope->dimension == dimension)
            return scope->extent;
    return (Extent){0};
}

FormScope *scope_extend(Expander *x, const FormScope *scope, bool quantify) {
    FormScope *inner = expander_alloc(x, sizeof *inner);
    *inner = *scope;
    inner->dimension = NULL;
    inner->outer = scope;
    if (quantify)
        inner->quantifier = quantifier_open(x);
    return inner;
}

const FormScope *scope_narrow(Expander *x, const FormScope *scope, const Dimension *dimension,
                              Extent extent) {
    FormScope *inner = scope_extend(x, scope, false);
    inner->dimension = dimension;
    inner->extent = extent;
    return inner;
}

GPtrArray *scope_dimensions(const FormScope *scope) {
    GPtrArray *dimensions = g_ptr_array_new();
    for (; scope; scope = scope->outer)
        if (scope->dimension && !g_ptr_array_find(dimensions, scope->dimension, NULL))
            g_ptr_array_insert(dimensions, 0, (void *)scope->dimension);
    return dimensions;
}

const FormScope *scope_as_it_stands(Expander *x, const FormScope *scope) {
    g_autoptr(GPtrArray) dimensions = scope_dimensions(scope);
    for (guint i = 0; i < dimensions->len; i++) {
        Extent extent = scope_extent(scope, dimensions->pdata[i]);
        if (g_steal_pointer(&extent.whole))
            scope = scope_narrow(x, scope, dimensions->pdata[i], extent);
    }
    return scope;
}

Extent extent_stretch(Extent extent) {
    extent.one = NULL;
    extent.picked = NULL;
    extent.applied = false;
    if (!extent.first && !extent.other)
        extent.binder = NULL;
    return extent;
}

Extent extent_in_numbers(Expander *x, const Dimension *dimension, Extent extent) {
    if (extent.first && extent.typed) {
        extent.first = build_ordinal(x, dimension, extent.first);
        extent.last = build_ordinal(x, dimension, extent.last);
    }
    return extent;
}

// How far round a ring `to` is from `from`.
static const Expr *ring_distance(Expander *x, const Expr *from, const Expr *to, int size) {
    const Expr *difference = expr_binary(x->problem, OP_MINUS, to, from);
    return expr_binary(x->problem, OP_MOD, build_plus(x, difference, size), build_number(x, size));
}

static const Expr *stretch_holds(Expander *x, const Dimension *dimension, Extent extent,
                                 const Expr *member) {
    if (!extent.first)
        return NULL;

    if (!extent.wraps)
        return expr_binary(x->problem, OP_IN, member, build_range(x, extent.first, extent.last));
    int size = dimension->set->size;
    member = build_ordinal(x, dimension, member);
    extent = extent_in_numbers(x, dimension, extent);
    return expr_binary(x->problem, OP_LE, ring_distance(x, extent.first, member, size),
                       ring_distance(x, extent.first, extent.last, size));
}

static const Expr *subset_holds(Expander *x, const Dimension *dimension, const ValueSet *set,
                                const Expr *member) {
    return set ? build_membership(x, dimension, member, set) : NULL;
}

const Expr *extent_holds(Expander *x, const Dimension *dimension, Extent extent,
                         const Expr *member) {
    if (extent.one && extent.one->kind == EXPR_BOOL)
        return extent.one->number ? member : build_not(x, member);
    if (extent.one)
        return expr_binary(x->problem, OP_EQ, member, extent.one);
    const Expr *inside = build_and(x, stretch_holds(x, dimension, extent, member),
                                   subset_holds(x, dimension, extent.within, member));
    return build_and(x, inside, subset_holds(x, dimension, extent.picked, member));
}

static const Expr *whole_set(Expander *x, const Dimension *dimension) {
    const Expr *source = g_hash_table_lookup(x->wholes, dimension);
    if (!source)
        source = expr_value_set(x->problem, dimension->set);
    g_hash_table_insert(x->wholes, (void *)dimension, (void *)source);
    return source;
}

const Expr *extent_loop(Expander *x, Quantifier *quantifier, const Dimension *dimension,
                        Extent extent) {
    if (extent.one)
        return extent.one;
    const Expr *source = whole_set(x, dimension);
    if (extent.first && extent.typed && !extent.wraps) {
        source = build_range(x, extent.first, extent.last);
        extent.first = NULL;
    } else if (extent.picked && extent.picked->size) {
        // A pick that is a plain set is the source: "n in Senior".
        const Expr *test = build_membership(x, dimension, source, extent.picked);
        if (test && test->kind == EXPR_BINARY && test->op == OP_IN && test->args[0] == source) {
            source = test->args[1];
            extent.picked = NULL;
        }
    }
    const Expr *member = quantifier_add(x, quantifier, dimension->noun, source);
    quantifier_filter(x, quantifier, extent_holds(x, dimension, extent, member));
    return member;
}
