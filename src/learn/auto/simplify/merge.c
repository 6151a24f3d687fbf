#include "learn/auto/simplify/merge.h"

#include "learn/auto/stated.h"
#include "learn/auto/tuning.h"
#include "model/comparison.h"

static LearnedRule *rule_at(const GArray *rules, guint index) {
    return &g_array_index(rules, LearnedRule, index);
}

static void drop_emptied(GArray *rules) {
    guint kept = 0;
    for (guint i = 0; i < rules->len; i++)
        if (rule_at(rules, i)->rule)
            *rule_at(rules, kept++) = *rule_at(rules, i);
    g_array_set_size(rules, kept);
}

// 0 when it is no comparison of two variables.
static int orders_allowed(const Term *term) {
    Operator op;
    return term_compares_variables(term, &op) ? comparison_allows(op) : 0;
}

static const Expr *both_comparisons(Problem *problem, const Term *a, const Term *b) {
    int orders = orders_allowed(a) & orders_allowed(b);
    return !orders ? NULL
                   : expr_binary(problem, comparison_allowing(orders),
                                 expr_variable(problem, a->scope[0]),
                                 expr_variable(problem, a->scope[1]));
}

static const Expr *both_value_rules(Problem *problem, const Term *a, const Term *b, int *scratch) {
    VarId variable = a->scope[0];
    const ValueSet *domain = problem->variables[variable].domain;
    int members[LARGEST_MERGED_DOMAIN], count = 0;
    for (int i = 0; i < domain->size; i++) {
        scratch[variable] = set_member(domain, i);
        if (term_value(a, scratch) && term_value(b, scratch))
            members[count++] = scratch[variable];
    }
    if (!count)
        return NULL;
    const Expr *name = expr_variable(problem, variable);
    if (count == 1)
        return expr_binary(problem, OP_EQ, name, expr_value(problem, domain, members[0]));
    return expr_binary(problem, OP_IN, name,
                       expr_value_set(problem, set_of(problem, members, count, domain->enum_type)));
}

// Equal for rules that can be merged with each other; -1 for one that cannot.
static int64_t merge_key(const Problem *problem, LearnedRule learned) {
    const Term *term = learned.rule->term;
    bool unary = term->scope_size == 1 &&
                 problem->variables[term->scope[0]].domain->size <= LARGEST_MERGED_DOMAIN;
    if (learned.basis == BASIS_TESTED || learned.rule->form || (!unary && !orders_allowed(term)))
        return -1;
    return (int64_t)term->scope[0] * MAX_VARIABLES + term->scope[term->scope_size - 1];
}

void merge_small_rules(Problem *problem, GArray *rules, int arity) {
    g_autofree int64_t *keys = g_new(int64_t, rules->len);
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autofree int *scratch = example_new(problem);
    for (guint i = 0; i < rules->len; i++) {
        LearnedRule *later = rule_at(rules, i);
        keys[i] = later->rule->term->scope_size == arity ? merge_key(problem, *later) : -1;
        LearnedRule *first = keys[i] < 0 ? NULL : g_hash_table_lookup(firsts, &keys[i]);
        if (!first) {
            g_hash_table_insert(firsts, &keys[i], later);
            continue;
        }
        const Term *a = first->rule->term, *b = later->rule->term;
        const Expr *both = a->scope_size == 1 ? both_value_rules(problem, a, b, scratch)
                                              : both_comparisons(problem, a, b);
        const Rule *merged = both ? rule_new(problem, both, NULL) : NULL;
        if (merged) {
            *first = (LearnedRule){merged, MAX(first->basis, later->basis)};
            later->rule = NULL;
        }
    }
    drop_emptied(rules);
}

int *nogood_example(const Problem *problem, const Term *term) {
    g_autofree int *example = example_new(problem);
    int count = term->op == TERM_OR ? term->count : 1;
    for (int i = 0; i < count; i++) {
        const Term *escape = term->op == TERM_OR ? term->args[i] : term;
        if (escape->op < TERM_EQ || escape->op > TERM_NE || escape->args[0]->op != TERM_VARIABLE ||
            escape->args[1]->op != TERM_CONSTANT)
            return NULL;
        int value = (int)escape->args[1]->min;
        if (escape->op == TERM_EQ && !problem->variables[escape->scope[0]].domain->boolean)
            return NULL;
        example[escape->scope[0]] = escape->op == TERM_NE ? value : !value;
    }
    return count == term->scope_size ? g_steal_pointer(&example) : NULL;
}

static void drop_subsumed_nogoods(const Problem *problem, GArray *rules) {
    for (guint i = 0; i < rules->len; i++) {
        LearnedRule *learned = rule_at(rules, i);
        g_autofree int *example =
            learned->basis == BASIS_NOGOOD ? nogood_example(problem, learned->rule->term) : NULL;
        for (guint j = 0; example && j < rules->len && learned->rule; j++)
            if (j != i && rule_at(rules, j)->rule && rule_rejects(rule_at(rules, j)->rule, example))
                learned->rule = NULL;
    }
    drop_emptied(rules);
}

// Nogoods go first, as they say least to a reader. What the user said stays.
static int dropping_turn(const Learning *learning, LearnedRule learned) {
    if (learned.rule->count > 1 || rule_weight(learned.rule) > HEAVIEST_DROPPED ||
        learned.basis == BASIS_TESTED || user_said(learning, learned.rule))
        return -1;
    return learned.basis == BASIS_NOGOOD                                                      ? 0
           : learned.rule->term->op == TERM_EQ || learned.rule->term->op == TERM_ALLDIFFERENT ? 2
                                                                                              : 1;
}

static bool follows_from_others(Solver *solver, const Literal *guards, const GArray *rules,
                                guint index) {
    g_autofree Literal *assumptions = g_new(Literal, rules->len);
    int count = 0;
    for (guint i = 0; i < rules->len; i++)
        if (i != index && guards[i] && rule_at(rules, i)->rule)
            assumptions[count++] = guards[i];
    assumptions[count++] = -solver_literal(solver, rule_at(rules, index)->rule->term);
    return solver_solve(solver, assumptions, count, IMPLIED_BUDGET, NULL) == SOLVE_NONE;
}

void drop_implied_rules(Learning *learning, GArray *rules, bool may_search) {
    Problem *problem = learning->problem;
    drop_subsumed_nogoods(problem, rules);
    int droppable = 0;
    for (guint i = 0; i < rules->len; i++)
        droppable += dropping_turn(learning, *rule_at(rules, i)) >= 0;
    if (!may_search || !droppable || droppable > SEARCHES_FOR_IMPLIED)
        return;
    g_autoptr(Solver) solver = solver_with_given_rules(learning);
    g_autofree Literal *guards = g_new0(Literal, rules->len);
    for (guint i = 0; i < rules->len; i++) {
        if (dropping_turn(learning, *rule_at(rules, i)) >= 0)
            guards[i] = solver_guard(solver, rule_at(rules, i)->rule->term);
        else
            solver_require(solver, rule_at(rules, i)->rule->term);
    }
    for (int turn = 0; turn < 3; turn++)
        for (guint i = rules->len; i-- > 0;)
            if (rule_at(rules, i)->rule && dropping_turn(learning, *rule_at(rules, i)) == turn &&
                follows_from_others(solver, guards, rules, i))
                rule_at(rules, i)->rule = NULL;
    drop_emptied(rules);
}
