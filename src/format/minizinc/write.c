#include "format/minizinc/minizinc.h"

#include "format/minizinc/syntax.h"
#include <inttypes.h>
#include <string.h>

static void write_expr(GString *out, const Expr *expr);

static bool is_plain_name(const char *name) {
    for (const char *c = name; *c; c++)
        if (!g_ascii_isalnum(*c) && *c != '_')
            return false;
    return g_ascii_isalpha(*name) && !is_keyword(name);
}

char *minizinc_write_name(const char *name) {
    if (!*name || strpbrk(name, "'\\\n\r"))
        return NULL;
    return is_plain_name(name) ? g_strdup(name) : g_strdup_printf("'%s'", name);
}

static void write_name(GString *out, const char *name) {
    g_autofree char *spelt = minizinc_write_name(name);
    g_string_append(out, spelt);
}

static void write_between(GString *out, const char *open, const Expr *expr, const char *close) {
    g_string_append(out, open);
    write_expr(out, expr);
    g_string_append(out, close);
}

static void write_bracketed(GString *out, const Expr *expr, bool brackets) {
    write_between(out, brackets ? "(" : "", expr, brackets ? ")" : "");
}

static void write_arguments(GString *out, const Expr *expr, int first) {
    for (int i = first; i < expr->count; i++)
        write_between(out, i > first ? ", " : "", expr->args[i], "");
}

static void write_generators(GString *out, const Expr *expr) {
    for (int i = 0; i < expr->generator_count; i++) {
        const Generator *generator = &expr->generators[i];
        g_string_append(out, i ? ", " : "");
        write_name(out, generator->name);
        if (i + 1 < expr->generator_count && !generator->where &&
            generator[1].source == generator->source)
            continue;
        write_between(out, " in ", generator->source, "");
        if (generator->where)
            write_between(out, " where ", generator->where, "");
    }
}

// Brackets go where the grammar needs them, and where a reader might not know that it does not.
static bool needs_brackets(const Expr *parent, int side) {
    const Expr *child = parent->args[side];
    if (child->kind == EXPR_NOT)
        return parent->op > OP_AND;
    if (child->kind != EXPR_BINARY)
        return false;
    int outer = operator_binding(parent->op), inner = operator_binding(child->op);
    if (inner == outer)
        return side || !operator_chains(child->op) ||
               (parent->op <= OP_XOR && (parent->op != OP_OR || child->op != OP_OR));
    bool and_within_or = child->op == OP_AND && (parent->op == OP_OR || parent->op == OP_XOR);
    return inner < outer || and_within_or || (child->op == OP_IN && parent->op > OP_AND);
}

static void write_binary(GString *out, const Expr *expr) {
    // A long chain leans left, so it is walked with a loop.
    g_autoptr(GPtrArray) links = g_ptr_array_new();
    for (const Expr *link = expr;; link = link->args[0]) {
        g_ptr_array_add(links, (void *)link);
        if (link->args[0]->kind != EXPR_BINARY || needs_brackets(link, 0)) {
            write_bracketed(out, link->args[0], needs_brackets(link, 0));
            break;
        }
    }
    for (guint i = links->len; i-- > 0;) {
        const Expr *link = links->pdata[i];
        g_string_append_printf(out, link->op == OP_RANGE ? "%s" : " %s ",
                               operator_spelling(link->op));
        write_bracketed(out, link->args[1], needs_brackets(link, 1));
    }
}

static void write_call(GString *out, const Expr *expr) {
    if (expr->function == CALL_PREDICATE)
        write_name(out, expr->name);
    else if (expr->function == CALL_ARRAYND)
        g_string_append_printf(out, "array%dd", expr->count - 1);
    else
        g_string_append(out, function_spelling(expr->function));
    g_string_append_c(out, '(');
    if (expr->generator_count) {
        write_generators(out, expr);
        g_string_append(out, ")(");
    }
    write_arguments(out, expr, 0);
    g_string_append_c(out, ')');
}

static void write_collection(GString *out, const Expr *expr) {
    g_string_append_c(out, expr->kind == EXPR_LIST ? '[' : '{');
    write_arguments(out, expr, 0);
    g_string_append(out, expr->generator_count ? " | " : "");
    write_generators(out, expr);
    g_string_append_c(out, expr->kind == EXPR_LIST ? ']' : '}');
}

static bool is_compound(const Expr *expr) {
    return expr->kind == EXPR_BINARY || expr->kind == EXPR_NOT || expr->kind == EXPR_NEGATE ||
           (expr->kind == EXPR_NUMBER && expr->number < 0);
}

static void write_expr(GString *out, const Expr *expr) {
    switch (expr->kind) {
    case EXPR_NUMBER:
        g_string_append_printf(out, "%" PRId64, expr->number);
        break;
    case EXPR_BOOL:
        g_string_append(out, expr->number ? "true" : "false");
        break;
    case EXPR_NAME:
        write_name(out, expr->name);
        break;
    case EXPR_INDEX:
        write_bracketed(out, expr->args[0], is_compound(expr->args[0]));
        g_string_append_c(out, '[');
        write_arguments(out, expr, 1);
        g_string_append_c(out, ']');
        break;
    case EXPR_WHOLE:
        g_string_append(out, "..");
        break;
    case EXPR_NOT:
    case EXPR_NEGATE:
        g_string_append(out, expr->kind == EXPR_NOT ? "not " : "-");
        write_bracketed(out, expr->args[0], is_compound(expr->args[0]));
        break;
    case EXPR_BINARY:
        write_binary(out, expr);
        break;
    case EXPR_CALL:
        write_call(out, expr);
        break;
    case EXPR_LIST:
    case EXPR_SET:
        write_collection(out, expr);
        break;
    case EXPR_IF:
        write_between(out, "if ", expr->args[0], " then ");
        write_between(out, "", expr->args[1], " else ");
        write_between(out, "", expr->args[2], " endif");
        break;
    }
}

char *minizinc_write_expr(const Expr *expr) {
    GString *out = g_string_new("");
    write_expr(out, expr);
    return g_string_free(out, false);
}
