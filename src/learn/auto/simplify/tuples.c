#include "learn/auto/simplify/tuples.h"

#include <math.h>

#include "learn/auto/generalise/box.h"
#include "learn/auto/tuning.h"

enum {
    MOST_PLACES = 4,
};

static const Expr *before(Problem *problem, const Expr *const *keys, int a, int b) {
    return expr_binary(problem, OP_LT, keys[a], keys[b]);
}

// Each pair is in order, and the first pair comes before the second.
static void require_two_pairs(Nest *nest, const Expr *const *keys) {
    Problem *problem = nest->problem;
    const Expr *ends[][2] = {{keys[0], keys[2]}, {keys[1], keys[3]}};
    nest_where(nest, before(problem, keys, 0, 1));
    nest_where(nest, before(problem, keys, 2, 3));
    nest_where(nest, ends_in_order(problem, ends, 2));
}

static const Rule *clique_rule(Problem *problem, const Predicate *predicate, const Table *list,
                               bool of_pairs) {
    g_auto(Nest) nest = nest_new(problem);
    const Expr *source = expr_value_set(problem, list->axes[0]);
    const Expr *keys[MOST_PLACES] = {0}, *cells[MOST_PLACES] = {0};
    for (int i = 0; i < predicate->arity; i++) {
        keys[i] = nest_add(&nest, list->axes[0], source);
        cells[i] = expr_index(problem, list, &keys[i]);
    }
    if (of_pairs)
        require_two_pairs(&nest, keys);
    for (int i = 1; i < predicate->arity && !of_pairs; i++)
        nest_where(&nest, before(problem, keys, i - 1, i));
    const Expr *body = expr_predicate(problem, predicate, cells);
    return rule_new(problem, nest_close(&nest, CALL_FORALL, body), NULL);
}

static bool is_held(const Regularities *regularities, const Rule *rule) {
    for (int i = 0; rule && i < rule->count; i++)
        if (!stated_has(regularities->stated, rule->constraints[i]) &&
            !tester_holds(regularities->tester, rule->constraints[i]))
            return false;
    return rule && rule->count > 1;
}

static const Rule *widest_held(const Regularities *regularities, const Predicate *predicate,
                               const Table *list) {
    if (list->axis_count != 1 || !predicate->on_variables || predicate->arity < 3 ||
        predicate->arity > MOST_PLACES ||
        pow(list->size, predicate->arity) > (double)TUPLES_PER_PIECE * regularities->pieces->len)
        return NULL;
    for (int of_pairs = predicate->arity == 4; of_pairs >= 0; of_pairs--) {
        const Rule *rule = clique_rule(regularities->learning->problem, predicate, list, of_pairs);
        if (is_held(regularities, rule))
            return rule;
    }
    return NULL;
}

GPtrArray *tuples_held(Regularities *regularities) {
    const Problem *problem = regularities->learning->problem;
    GPtrArray *rules = g_ptr_array_new();
    for (guint p = 0; p < problem->predicates->len; p++)
        for (guint t = 0; t < problem->tables->len; t++) {
            const Rule *rule =
                widest_held(regularities, problem->predicates->pdata[p], problem->tables->pdata[t]);
            if (rule) {
                stated_add(regularities->stated, rule);
                g_ptr_array_add(rules, (void *)rule);
            }
        }
    return rules;
}
