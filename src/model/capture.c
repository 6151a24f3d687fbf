#include "model/capture.h"

bool function_is_captured(const Problem *problem, Function function) {
    if (function == CALL_ALLDIFFERENT)
        return problem_has_routine(problem, "alldifferent") ||
               problem_has_routine(problem, "all_different");
    return (function == CALL_ALL_EQUAL && problem_has_routine(problem, "all_equal")) ||
           (function == CALL_COUNT && problem_has_routine(problem, "count"));
}

static const char *take_name(Problem *problem, GPtrArray *taken) {
    const char *name =
        problem_fresh_name(problem, NULL, (const char *const *)taken->pdata, (int)taken->len);
    g_ptr_array_add(taken, (char *)name);
    return name;
}

static const Expr *item_at(Problem *problem, const Expr *list, const char *place) {
    const Expr *args[] = {expr_call(problem, CALL_ARRAY1D, list), expr_name(problem, place)};
    return expr_make(problem, (Expr){.kind = EXPR_INDEX, .count = 2, .args = args});
}

static const Expr *spell_out(Problem *problem, const Expr *call, GPtrArray *taken) {
    const Expr *list =
        call->generator_count
            ? expr_comprehension(problem, call->generators, call->generator_count, call->args[0])
            : call->args[0];
    const char *i = take_name(problem, taken), *j = take_name(problem, taken);
    if (call->function == CALL_COUNT) {
        const Expr *count =
            expr_over(problem, CALL_COUNT, &(Generator){i, .source = list}, 1,
                      expr_binary(problem, OP_EQ, expr_name(problem, i), call->args[1]));
        return call->count == 2 ? count : expr_binary(problem, OP_EQ, count, call->args[2]);
    }
    const Expr *places = expr_binary(problem, OP_RANGE, expr_number(problem, 1),
                                     expr_call(problem, CALL_LENGTH, list));
    Generator pairs[] = {
        {i, .source = places},
        {j, places, expr_binary(problem, OP_LT, expr_name(problem, i), expr_name(problem, j))}};
    return expr_over(problem, CALL_FORALL, pairs, 2,
                     expr_binary(problem, call->function == CALL_ALL_EQUAL ? OP_EQ : OP_NE,
                                 item_at(problem, list, i), item_at(problem, list, j)));
}

// `taken` gathers the names of generators. Those inside `where` conditions, which are fixed, and in
// generators' sources cannot be seen from a call that is spelled out.
static const Expr *avoid(Problem *problem, const Expr *expr, GPtrArray *taken) {
    for (int i = 0; i < expr->generator_count; i++)
        g_ptr_array_add(taken, (char *)expr->generators[i].name);
    g_autofree const Expr **args = g_new(const Expr *, expr->count);
    bool changed = false;
    for (int i = 0; i < expr->count; i++) {
        args[i] = avoid(problem, expr->args[i], taken);
        changed |= args[i] != expr->args[i];
    }
    Expr copy = *expr;
    copy.args = args;
    // count(conditions) needs no library file, and no predicate is called with just a list of them.
    bool captured = expr->kind == EXPR_CALL && function_is_captured(problem, expr->function) &&
                    (expr->function == CALL_COUNT) == (expr->count > 1);
    return captured ? spell_out(problem, &copy, taken) : changed ? expr_make(problem, copy) : expr;
}

const Expr *expr_avoid_capture(Problem *problem, const Expr *expr) {
    if (!function_is_captured(problem, CALL_ALLDIFFERENT) &&
        !function_is_captured(problem, CALL_ALL_EQUAL) &&
        !function_is_captured(problem, CALL_COUNT))
        return expr;
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    return avoid(problem, expr, taken);
}
