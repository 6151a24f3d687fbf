#include "learn/auto/group_test/templates.h"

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

static void add_conjuncts(GArray *templates, const Predicate *predicate, const Expr *expr) {
    for (int i = 0; i < expr->count && is_conjunction(expr); i++)
        add_conjuncts(templates, predicate, expr->args[i]);
    if (!is_conjunction(expr))
        g_array_append_vals(templates, &(Template){predicate, expr}, 1);
}

GArray *templates_of(const Language *language, bool split) {
    GArray *templates = g_array_new(false, false, sizeof(Template));
    for (guint i = 0; i < language->predicates->len; i++) {
        const Predicate *predicate = language->predicates->pdata[i];
        if (split && is_conjunction(predicate->body) && !has_generators(predicate->body))
            add_conjuncts(templates, predicate, predicate->body);
        else
            g_array_append_vals(templates, &(Template){predicate, NULL}, 1);
    }
    return templates;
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

const Expr *template_apply(Problem *problem, const Template *template, const Expr *const *args) {
    if (template->conjunct)
        return substitute(problem, template->conjunct, template->predicate, args);
    return expr_predicate(problem, template->predicate, args);
}
