// What a wish costs: each instance that is broken counts, by how much where it has an amount.
#include "model/rule.h"

static const Expr *cost_of(Problem *problem, const Expr *condition);

static bool has_total(const Expr *expr) {
    bool found =
        expr->kind == EXPR_CALL && (expr->function == CALL_COUNT || expr->function == CALL_SUM);
    for (int i = 0; i < expr->count && !found; i++)
        found = has_total(expr->args[i]);
    return found;
}

// How far `more` + `extra` is over `fewer`, in the comparison's units, rounded up.
static const Expr *excess(Problem *problem, const Expr *comparison, const Expr *more,
                          const Expr *fewer, int extra) {
    const Expr *over = expr_binary(problem, OP_MINUS, more, fewer);
    int64_t unit = MAX(comparison->number, 1);
    if (extra + unit > 1)
        over = expr_binary(problem, OP_PLUS, over, expr_number(problem, extra + unit - 1));
    const Expr *args[] = {expr_number(problem, 0), over};
    over = expr_make(problem,
                     (Expr){.kind = EXPR_CALL, .function = CALL_MAX, .count = 2, .args = args});
    return unit > 1 ? expr_binary(problem, OP_DIV, over, expr_number(problem, unit)) : over;
}

// NULL where a breach has no amount.
static const Expr *amount_of(Problem *problem, const Expr *condition) {
    const Expr *a = condition->args[0], *b = condition->args[1];
    Operator op = condition->op;
    if (condition->number == NO_AMOUNT)
        return NULL;
    if (op == OP_AND)
        return expr_binary(problem, OP_PLUS, cost_of(problem, a), cost_of(problem, b));
    if (op == OP_LE || op == OP_LT)
        return excess(problem, condition, a, b, op == OP_LT);
    if (op == OP_GE || op == OP_GT)
        return excess(problem, condition, b, a, op == OP_GT);
    bool range = op == OP_IN && b->kind == EXPR_BINARY && b->op == OP_RANGE;
    if ((op == OP_EQ || range) && has_total(condition))
        return expr_binary(problem, OP_PLUS,
                           excess(problem, condition, range ? b->args[0] : b, a, 0),
                           excess(problem, condition, a, range ? b->args[1] : b, 0));
    if (op == OP_IMPLIES && has_total(b))
        return expr_binary(problem, OP_TIMES, expr_call(problem, CALL_BOOL2INT, a),
                           cost_of(problem, b));
    return NULL;
}

static const Expr *cost_of(Problem *problem, const Expr *condition) {
    if (condition->kind == EXPR_CALL && condition->function == CALL_FORALL &&
        condition->generator_count)
        return expr_over(problem, CALL_SUM, condition->generators, condition->generator_count,
                         cost_of(problem, condition->args[0]));
    const Expr *amount = condition->kind == EXPR_BINARY ? amount_of(problem, condition) : NULL;
    if (amount)
        return amount;
    return expr_call(problem, CALL_BOOL2INT,
                     condition->kind == EXPR_NOT ? condition->args[0]
                                                 : expr_not(problem, condition));
}

const Expr *rule_cost(Problem *problem, const Rule *wish) {
    const Expr *cost = cost_of(problem, wish->expr);
    return wish->weight > 1
               ? expr_binary(problem, OP_TIMES, expr_number(problem, wish->weight), cost)
               : cost;
}
