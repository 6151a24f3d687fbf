#include "english/expand.h"

#include "model/ground.h"

enum {
    MAX_DEPTH = 120,
    MAX_INLINED = 20000, // pieces of predicates' bodies
};

// What a name stands for: a loop's new name, or the argument of a predicate's parameter.
typedef struct Alias {
    const char *name;
    const char *renamed;
    const Expr *argument;
    const struct Alias *caller; // the names that `argument` sees
    const struct Alias *outer;
} Alias;

typedef struct {
    Problem *problem;
    GPtrArray *predicates;
    GPtrArray *loop_names; // in scope
    int depth, calls, inlined;
    bool too_deep;
} NodeBuilder;

static const Expr *expand(NodeBuilder *expander, const Expr *expr, const Alias *aliases);

bool is_aggregate(const Expr *expr) {
    Function function = expr->function;
    return expr->kind == EXPR_CALL && ((function >= CALL_FORALL && function <= CALL_MAX) ||
                                       function == CALL_ALLDIFFERENT || function == CALL_ALL_EQUAL);
}

static Operator chain_operator(const Expr *operation) {
    return operation->op == OP_MINUS ? OP_PLUS : operation->op;
}

GPtrArray *chain_links(const Expr *operation) {
    Operator op = chain_operator(operation);
    bool chains = op == OP_PLUS || op == OP_AND || op == OP_OR;
    GPtrArray *links = g_ptr_array_new();
    do {
        g_ptr_array_add(links, (void *)operation);
        operation = operation->args[0];
    } while (chains && operation->kind == EXPR_BINARY && chain_operator(operation) == op);
    return links;
}

static const char *claim_name(NodeBuilder *expander, const char *wish) {
    GPtrArray *taken = expander->loop_names;
    if (problem_has_name(expander->problem, wish) ||
        g_ptr_array_find_with_equal_func(taken, wish, g_str_equal, NULL))
        wish = problem_fresh_name(expander->problem, wish, (const char *const *)taken->pdata,
                                  (int)taken->len);
    g_ptr_array_add(taken, (void *)wish);
    return wish;
}

static const Expr *expand_name(NodeBuilder *expander, const Expr *expr, const Alias *aliases) {
    for (const Alias *alias = aliases; alias; alias = alias->outer)
        if (g_str_equal(alias->name, expr->name))
            return alias->argument ? expand(expander, alias->argument, alias->caller)
                                   : expr_name(expander->problem, alias->renamed);
    return expr;
}

static const Expr *expand_chain(NodeBuilder *expander, const Expr *expr, const Alias *aliases) {
    g_autoptr(GPtrArray) links = chain_links(expr);
    const Expr *innermost = links->pdata[links->len - 1];
    const Expr *left = expand(expander, innermost->args[0], aliases);
    for (guint i = links->len; i-- > 0;) {
        const Expr *link = links->pdata[i], *right = expand(expander, link->args[1], aliases);
        bool same = left == link->args[0] && right == link->args[1];
        left = same ? link : expr_binary(expander->problem, link->op, left, right);
    }
    return left;
}

static const Expr *expand_parts(NodeBuilder *expander, const Expr *expr, const Alias *aliases) {
    g_autofree Alias *loops = g_new0(Alias, expr->generator_count);
    g_autofree Generator *generators = g_new0(Generator, expr->generator_count);
    for (int i = 0; i < expr->generator_count; i++) {
        const Generator *old = &expr->generators[i];
        generators[i].source = expand(expander, old->source, aliases);
        generators[i].name = claim_name(expander, old->name);
        loops[i] = (Alias){.name = old->name, .renamed = generators[i].name, .outer = aliases};
        aliases = &loops[i];
        generators[i].where = old->where ? expand(expander, old->where, aliases) : NULL;
    }
    bool same = !expr->generator_count;
    g_autofree const Expr **args = g_new(const Expr *, expr->count);
    for (int i = 0; i < expr->count; i++) {
        args[i] = expand(expander, expr->args[i], aliases);
        same &= args[i] == expr->args[i];
    }
    Expr copy = *expr;
    copy.args = args;
    copy.generators = generators;
    return same ? expr : expr_make(expander->problem, copy);
}

// The list in f(generators)(item), or in min(a, b).
static const Expr *implied_list(Problem *problem, const Expr *call) {
    Expr list = *call;
    list.kind = EXPR_LIST;
    return expr_make(problem, list);
}

static const Expr *expand_predicate(NodeBuilder *expander, const Expr *call, const Alias *aliases) {
    const Predicate *predicate = problem_find_predicate(expander->problem, call->name);
    if (!predicate || predicate->arity != call->count) // in a part of the rule that never applies
        return expand_parts(expander, call, aliases);
    if (!g_ptr_array_find(expander->predicates, predicate->name, NULL))
        g_ptr_array_add(expander->predicates, (void *)predicate->name);
    g_autofree Alias *parameters = g_new0(Alias, call->count);
    const Alias *visible = NULL;
    for (int i = 0; i < call->count; i++) {
        const Expr *argument =
            call->generator_count ? implied_list(expander->problem, call) : call->args[i];
        parameters[i] = (Alias){predicate->parameters[i], NULL, argument, aliases, visible};
        visible = &parameters[i];
    }
    expander->calls++;
    const Expr *body = expand(expander, predicate->body, visible);
    expander->calls--;
    return body;
}

static const Value *find_symbol(const Problem *problem, const Expr *expr, ValueKind kind) {
    const Value *value =
        expr->kind == EXPR_NAME ? g_hash_table_lookup(problem->symbols, expr->name) : NULL;
    return value && value->kind == kind ? value : NULL;
}

static bool is_set(const Problem *problem, const Expr *key) {
    if (key->kind == EXPR_BINARY)
        return key->op == OP_RANGE || key->op == OP_UNION || key->op == OP_DIFF;
    return key->kind == EXPR_SET || (key->kind == EXPR_CALL && key->function == CALL_INDEX_SET) ||
           find_symbol(problem, key, VALUE_SET);
}

static Generator new_generator(NodeBuilder *expander, const char *hint, const Expr *source) {
    const char *letter = problem_fresh_name(expander->problem, hint, NULL, 0);
    return (Generator){.name = claim_name(expander, letter), .source = source};
}

// table[a, ..] becomes [table[a, d] | d in Day]. NULL when `expr` is no table and no slice of one.
static const Expr *list_cells(NodeBuilder *expander, const Expr *expr) {
    Problem *problem = expander->problem;
    bool whole = expr->kind != EXPR_INDEX;
    const Expr *args[MAX_AXES + 1] = {whole ? expr : expr->args[0]};
    const Value *table = find_symbol(problem, args[0], VALUE_ARRAY);
    if (!table || (!whole && expr->count != table->array->axis_count + 1))
        return NULL;
    Generator generators[MAX_AXES];
    int count = 0, axis_count = table->array->axis_count;
    for (int a = 0; a < axis_count; a++) {
        const ValueSet *axis = table->array->axes[a];
        const Expr *key = whole || expr->args[a + 1]->kind == EXPR_WHOLE
                              ? expr_value_set(problem, axis)
                              : expr->args[a + 1];
        if (is_set(problem, key)) {
            generators[count] = new_generator(expander, axis->name, key);
            key = expr_name(problem, generators[count++].name);
        }
        args[a + 1] = key;
    }
    Expr cell = {.kind = EXPR_INDEX, .count = axis_count + 1, .args = args};
    return count ? expr_comprehension(problem, generators, count, expr_make(problem, cell)) : NULL;
}

static const Expr *as_list(NodeBuilder *expander, const Expr *expr) {
    if (expr->kind == EXPR_LIST)
        return expr;
    if (expr->kind == EXPR_CALL && expr->count && !expr->generator_count &&
        (expr->function == CALL_ARRAY1D || expr->function == CALL_ARRAYND))
        return as_list(expander, expr->args[expr->count - 1]);
    const Expr *cells = list_cells(expander, expr);
    if (cells)
        return cells;
    Generator item = new_generator(expander, "v", expr);
    return expr_comprehension(expander->problem, &item, 1, expr_name(expander->problem, item.name));
}

// [a, b] becomes [a = wanted, b = wanted].
static const Expr *list_matches(Problem *problem, const Expr *list, const Expr *wanted) {
    g_autofree const Expr **matches = g_new(const Expr *, list->count);
    for (int i = 0; i < list->count; i++)
        matches[i] = expr_binary(problem, OP_EQ, list->args[i], wanted);
    Expr copy = *list;
    copy.args = matches;
    return expr_make(problem, copy);
}

static const Expr *merge_foralls(Problem *problem, const Expr *list) {
    if (!list->generator_count || !is_aggregate(list->args[0]) ||
        list->args[0]->function != CALL_FORALL || !list->args[0]->args[0]->generator_count)
        return list;
    const Expr *inner = list->args[0]->args[0];
    g_autoptr(GArray) both = g_array_new(false, false, sizeof(Generator));
    g_array_append_vals(both, list->generators, list->generator_count);
    g_array_append_vals(both, inner->generators, inner->generator_count);
    return expr_comprehension(problem, &g_array_index(both, Generator, 0), (int)both->len,
                              inner->args[0]);
}

static const Expr *expand_aggregate(NodeBuilder *expander, const Expr *call, const Alias *aliases) {
    Problem *problem = expander->problem;
    bool counts_value = call->function == CALL_COUNT && call->count > 1;
    const Expr *items = !counts_value && (call->generator_count || call->count != 1)
                            ? implied_list(problem, call)
                            : call->args[0];
    const Expr *list = as_list(expander, expand(expander, items, aliases));
    if (counts_value)
        list = list_matches(problem, list, expand(expander, call->args[1], aliases));
    if (call->function == CALL_FORALL)
        list = merge_foralls(problem, list);
    const Expr *result = expr_call(problem, call->function, list);
    return counts_value && call->count > 2
               ? expr_binary(problem, OP_EQ, result, expand(expander, call->args[2], aliases))
               : result;
}

static const Expr *expand_by_kind(NodeBuilder *expander, const Expr *expr, const Alias *aliases) {
    if (expr->kind == EXPR_NAME)
        return expand_name(expander, expr, aliases);
    if (expr->kind == EXPR_BINARY)
        return expand_chain(expander, expr, aliases);
    if (is_aggregate(expr))
        return expand_aggregate(expander, expr, aliases);
    if (expr->kind == EXPR_CALL && expr->function == CALL_PREDICATE)
        return expand_predicate(expander, expr, aliases);
    return expand_parts(expander, expr, aliases);
}

static const Expr *expand(NodeBuilder *expander, const Expr *expr, const Alias *aliases) {
    expander->inlined += expander->calls > 0;
    expander->too_deep |= expander->depth == MAX_DEPTH || expander->inlined > MAX_INLINED;
    if (expander->too_deep)
        return expr_number(expander->problem, 0);
    int names_in_scope = (int)expander->loop_names->len;
    expander->depth++;
    const Expr *result = expand_by_kind(expander, expr, aliases);
    expander->depth--;
    g_ptr_array_set_size(expander->loop_names, names_in_scope);
    return result;
}

const Expr *expand_rule(Problem *problem, const Expr *rule, GPtrArray *predicates) {
    g_autoptr(GPtrArray) loop_names = g_ptr_array_new();
    NodeBuilder expander = {.problem = problem, .predicates = predicates, .loop_names = loop_names};
    const Expr *result = expand(&expander, rule, NULL);
    return expander.too_deep ? NULL : result;
}
