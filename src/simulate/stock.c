#include "simulate/stock.h"

#include "format/minizinc/minizinc.h"
#include "model/comparison.h"
#include "simulate/wordings.h"

static bool are_variables(const Term *const *terms, int count) {
    for (int i = 0; i < count; i++)
        if (terms[i]->op != TERM_VARIABLE)
            return false;
    return true;
}

static bool is_negated_variable(const Term *term) {
    return term->op == TERM_PRODUCT && term->args[0]->op == TERM_CONSTANT &&
           term->args[0]->min == -1 && term->args[1]->op == TERM_VARIABLE;
}

static bool is_distance(const Term *term) {
    if (term->op != TERM_ABS || term->scope_size != 2)
        return false;
    const Term *sum = term->args[0];
    if (sum->op != TERM_SUM || sum->count != 2)
        return false;
    int plus = sum->args[1]->op == TERM_VARIABLE;
    return sum->args[plus]->op == TERM_VARIABLE && is_negated_variable(sum->args[1 - plus]);
}

// STOCK_COUNT for none.
static StockRelation relation_of(const Term *term) {
    bool plain = are_variables(term->args, term->count);
    if (plain && term->op == TERM_ALLDIFFERENT)
        return STOCK_ALL_DIFFERENT;
    if (plain && (term->op == TERM_LT || term->op == TERM_LE))
        return term->op == TERM_LT ? STOCK_LESS : STOCK_AT_MOST;
    if (term->op != TERM_EQ && term->op != TERM_NE)
        return STOCK_COUNT;
    bool equal = term->op == TERM_EQ;
    const Term *left = term->args[0];
    if (plain)
        return equal ? STOCK_EQUAL : STOCK_UNEQUAL;
    if (term->args[1]->op != TERM_CONSTANT)
        return STOCK_COUNT;
    if (left->op == TERM_VARIABLE)
        return equal ? STOCK_VALUE : STOCK_NOT_VALUE;
    if (is_distance(left))
        return equal ? STOCK_DISTANCE : STOCK_NOT_DISTANCE;
    if (left->op == TERM_SUM && are_variables(left->args, left->count) &&
        left->count == left->scope_size)
        return equal ? STOCK_SUM : STOCK_NOT_SUM;
    return STOCK_COUNT;
}

// The first and the last variable that it names; in an ordering, the smaller comes first.
static void ends_of(const Term *term, VarId *first, VarId *last) {
    bool ordered = term->op == TERM_LT || term->op == TERM_LE;
    *first = ordered ? term->args[0]->scope[0] : term->scope[0];
    *last = ordered ? term->args[1]->scope[0] : term->scope[term->scope_size - 1];
}

static char *list_names(const Problem *problem, const Term *term) {
    GString *list = g_string_new(NULL);
    for (int i = 0; i < term->scope_size; i++) {
        if (i > 0)
            g_string_append(list, i == term->scope_size - 1 ? " and " : ", ");
        g_string_append(list, problem->variables[term->scope[i]].name);
    }
    return g_string_free(list, false);
}

char *stock_in_words(const Problem *problem, const Term *constraint, GRand *random) {
    StockRelation relation = relation_of(constraint);
    if (relation == STOCK_COUNT)
        return NULL;
    VarId a, b;
    ends_of(constraint, &a, &b);
    if ((relation == STOCK_LESS || relation == STOCK_AT_MOST) && g_rand_boolean(random)) {
        relation = relation == STOCK_LESS ? STOCK_GREATER : STOCK_AT_LEAST;
        ends_of(constraint, &b, &a);
    }
    int64_t number = constraint->args[1]->min;
    g_autofree char *value = a == b ? set_label(problem->variables[a].domain, (int)number)
                                    : g_strdup_printf("%" G_GINT64_FORMAT, number);
    g_autofree char *all = list_names(problem, constraint);
    GString *sentence =
        g_string_new(wordings[relation][g_rand_int_range(random, 0, WORDINGS_PER_RELATION)]);
    g_string_replace(sentence, "{a}", problem->variables[a].name, 1);
    g_string_replace(sentence, "{b}", problem->variables[b].name, 1);
    g_string_replace(sentence, "{all}", all, 1);
    g_string_replace(sentence, "{k}", value, 1);
    return g_string_free(sentence, false);
}

static const Expr *expr_of(Problem *problem, const Term *term, StockRelation relation) {
    const Expr *list = expr_variables(problem, term->scope, term->scope_size);
    if (relation == STOCK_ALL_DIFFERENT)
        return expr_call(problem, CALL_ALLDIFFERENT, list);
    VarId a, b;
    ends_of(term, &a, &b);
    const Expr *left = expr_variable(problem, a), *right = expr_variable(problem, b);
    int64_t number = term->args[1]->min;
    if (relation == STOCK_VALUE || relation == STOCK_NOT_VALUE) {
        right = expr_value(problem, problem->variables[a].domain, (int)number);
    } else if (relation == STOCK_DISTANCE || relation == STOCK_NOT_DISTANCE) {
        left = expr_call(problem, CALL_ABS, expr_binary(problem, OP_MINUS, left, right));
        right = expr_number(problem, number);
    } else if (relation == STOCK_SUM || relation == STOCK_NOT_SUM) {
        left = expr_call(problem, CALL_SUM, list);
        right = expr_number(problem, number);
    }

    return expr_binary(problem, comparison_of_term(term), left, right);
}

char *stock_in_minizinc(Problem *problem, const Term *constraint) {
    StockRelation relation = relation_of(constraint);
    if (relation == STOCK_COUNT)
        return NULL;
    return minizinc_write_expr(expr_of(problem, constraint, relation));
}
