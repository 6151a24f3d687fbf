#include "learn/probe/formula.h"

static bool is_conjunction(const Expr *expr) {
    return expr->kind == EXPR_BINARY && expr->op == OP_AND;
}

// A generator's name could hide a parameter.
static bool has_generators(const Expr *expr) {
    for (int i = 0; i < expr->count; i++)
        if (has_generators(expr->args[i]))
            return true;
    return expr->generator_count > 0;
}

static void add_conjuncts(GArray *formulas, const Predicate *predicate, const Expr *expr) {
    for (int i = 0; i < expr->count && is_conjunction(expr); i++)
        add_conjuncts(formulas, predicate, expr->args[i]);
    if (!is_conjunction(expr))
        g_array_append_vals(formulas, &(Formula){predicate, expr}, 1);
}

GArray *formulas_of(const Language *language, bool split) {
    GArray *formulas = g_array_new(false, false, sizeof(Formula));
    for (guint i = 0; i < language->predicates->len; i++) {
        const Predicate *predicate = language->predicates->pdata[i];
        if (split && is_conjunction(predicate->body) && !has_generators(predicate->body))
            add_conjuncts(formulas, predicate, predicate->body);
        else
            g_array_append_vals(formulas, &(Formula){predicate, NULL}, 1);
    }
    return formulas;
}

static const Expr *substitute(Problem *problem, const Expr *expr, const Predicate *predicate,
                              const Expr *const *args) {
    for (int i = 0; i < predicate->arity && expr->kind == EXPR_NAME; i++)
        if (g_str_equal(expr->name, predicate->parameters[i]))
            return args[i];
    if (expr->count == 0)
        return expr;
    g_autofree const Expr **parts = g_new(const Expr *, expr->count);
    for (int i = 0; i < expr->count; i++)
        parts[i] = substitute(problem, expr->args[i], predicate, args);
    Expr copy = *expr;
    copy.args = parts;
    return expr_make(problem, copy);
}

const Expr *formula_apply(Problem *problem, const Formula *formula, const Expr *const *args) {
    if (formula->conjunct)
        return substitute(problem, formula->conjunct, formula->predicate, args);
    return expr_predicate(problem, formula->predicate, args);
}
