#include "format/minizinc/portable.h"

#include "model/ground.h"

// What an expression or, if it is a collection, each of its items is.
typedef struct {
    const Enum *labels; // NULL for numbers and truths
    bool fixed;         // it is sure to depend on no variable
} Sort;

typedef struct SortedName {
    const char *name;
    Sort sort;
    const struct SortedName *outer;
} SortedName;

static Sort sort_of_name(const Problem *problem, const char *name, const SortedName *loop) {
    for (; loop; loop = loop->outer)
        if (g_str_equal(loop->name, name))
            return loop->sort;
    const Value *value = g_hash_table_lookup(problem->symbols, name);
    if (value && value->kind == VALUE_ARRAY)
        value = value->array->count ? value->array->items : NULL;
    if (!value)
        return (Sort){0};
    return (Sort){value->kind == VALUE_SET ? value->set->enum_type : value->enum_type,
                  !value->term};
}

static const Expr *ordinal(Problem *problem, const Expr *label, Sort sort) {
    const Expr *all = expr_name(problem, sort.labels->name);
    if (sort.fixed)
        return expr_call(problem, CALL_CARD,
                         expr_binary(problem, OP_RANGE, expr_call(problem, CALL_MIN, all), label));
    const Expr *places =
        expr_binary(problem, OP_RANGE, expr_number(problem, 1), expr_call(problem, CALL_CARD, all));
    Generator each = {problem_fresh_name(problem, NULL, NULL, 0), .source = places};
    const Expr *args[] = {all,
                          expr_comprehension(problem, &each, 1, expr_name(problem, each.name))};
    args[0] = expr_make(
        problem, (Expr){.kind = EXPR_CALL, .function = CALL_ARRAYND, .count = 2, .args = args});
    args[1] = label;
    return expr_make(problem, (Expr){.kind = EXPR_INDEX, .count = 2, .args = args});
}

static bool is_call(const Expr *expr, Function function) {
    return expr->kind == EXPR_CALL && expr->function == function;
}

static const Expr *as_number(Problem *problem, const Expr *parent, const Expr *operand, Sort sort) {
    if (!is_call(parent, CALL_SUM) || parent->generator_count)
        return ordinal(problem, operand, sort);
    // The list's own names are read before this one is bound, so it can hide none of them.
    Generator each = {problem_fresh_name(problem, "v", NULL, 0), .source = operand};
    return expr_comprehension(problem, &each, 1,
                              ordinal(problem, expr_name(problem, each.name), sort));
}

// `e = d + k` on the names of two labels, as `d < e /\ card(d..e) = k + 1`; else NULL.
static const Expr *as_distance(Problem *problem, const Expr *expr, const SortedName *loop) {
    const Expr *sum = expr->kind == EXPR_BINARY && expr->op == OP_EQ ? expr->args[1] : NULL;
    if (!sum || sum->kind != EXPR_BINARY || sum->op != OP_PLUS ||
        sum->args[1]->kind != EXPR_NUMBER || sum->args[1]->number < 1)
        return NULL;
    const Expr *ends[] = {sum->args[0], expr->args[0]};
    Sort sorts[2] = {{0}};
    for (int i = 0; i < 2 && ends[i]->kind == EXPR_NAME; i++)
        sorts[i] = sort_of_name(problem, ends[i]->name, loop);
    if (!sorts[0].fixed || !sorts[1].fixed || !sorts[0].labels ||
        sorts[0].labels != sorts[1].labels)
        return NULL;
    const Expr *span =
        expr_call(problem, CALL_CARD, expr_binary(problem, OP_RANGE, ends[0], ends[1]));
    return expr_binary(
        problem, OP_AND, expr_binary(problem, OP_LT, ends[0], ends[1]),
        expr_binary(problem, OP_EQ, span, expr_number(problem, sum->args[1]->number + 1)));
}

// The argument whose labels it passes on, or -1.
static int labelled_argument(const Expr *expr) {
    if (expr->kind == EXPR_CALL)
        return is_call(expr, CALL_MIN) || is_call(expr, CALL_MAX) || expr->function >= CALL_ARRAY1D
                   ? expr->count - 1
                   : -1;
    if (expr->kind == EXPR_BINARY)
        return (expr->op >= OP_UNION && expr->op <= OP_RANGE) || expr->op == OP_CONCAT ? 0 : -1;
    return expr->kind == EXPR_NOT || expr->kind == EXPR_NEGATE ? -1 : expr->kind == EXPR_IF;
}

static const Expr *rewrite(Problem *problem, const Expr *expr, const SortedName *loop, Sort *sort) {
    *sort = expr->kind == EXPR_NAME ? sort_of_name(problem, expr->name, loop) : (Sort){NULL, true};
    const Expr *distance = as_distance(problem, expr, loop);
    if (distance || !expr->count)
        return distance ? distance : expr;
    g_autofree Generator *generators = g_new(Generator, expr->generator_count);
    g_autofree SortedName *loops = g_new(SortedName, expr->generator_count);
    g_autofree const Expr **args = g_new(const Expr *, expr->count);
    bool changed = false;
    Sort part;
    for (int i = 0; i < expr->generator_count; i++) {
        Generator old = expr->generators[i];
        generators[i] = (Generator){old.name, .source = rewrite(problem, old.source, loop, &part)};
        loops[i] = (SortedName){old.name, part, loop};
        loop = &loops[i];
        generators[i].where = old.where ? rewrite(problem, old.where, loop, &part) : NULL;
        changed |= generators[i].source != old.source || generators[i].where != old.where;
    }
    bool arithmetic = (expr->kind == EXPR_BINARY && expr->op >= OP_PLUS && expr->op <= OP_MOD) ||
                      expr->kind == EXPR_NEGATE || is_call(expr, CALL_ABS) ||
                      is_call(expr, CALL_SUM);
    for (int i = 0; i < expr->count; i++) {
        args[i] = rewrite(problem, expr->args[i], loop, &part);
        sort->fixed &= part.fixed;
        sort->labels = i == labelled_argument(expr) ? part.labels : sort->labels;
        if (arithmetic && part.labels)
            args[i] = as_number(problem, expr, args[i], part);
        changed |= args[i] != expr->args[i];
    }
    Expr copy = *expr;
    copy.args = args;
    copy.generators = generators;
    return changed ? expr_make(problem, copy) : expr;
}

const Expr *expr_portable(Problem *problem, const Expr *expr) {
    Sort sort;
    return rewrite(problem, expr, NULL, &sort);
}
