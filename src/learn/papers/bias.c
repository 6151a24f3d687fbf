#include "learn/papers/bias.h"

#include "learn/papers/placements.h"
#include "model/error.h"
#include <math.h>

// How many candidates there are before duplicates are dropped.
static double count_candidates(const Problem *problem, const Language *language) {
    double n = problem->variable_count, count = 0;
    for (int i = 0; i < language->comparison_count; i++)
        count += n * (n - 1) / 2;
    for (guint i = 0; i < language->predicates->len; i++)
        count += pow(n, ((const Predicate *)language->predicates->pdata[i])->arity);
    for (VarId v = 0; v < problem->variable_count; v++)
        if (problem->variables[v].domain->size <= language->value_limit)
            count += 2.0 * problem->variables[v].domain->size;
    return count;
}

static void add_candidate(Problem *problem, GPtrArray *candidates, const Expr *expr,
                          int looseness) {
    const Rule *rule = rule_new(problem, expr, NULL);
    if (!rule || rule->term->op == TERM_CONSTANT)
        return;
    BiasConstraint candidate = {rule, rule->term, looseness, BIAS_OPEN};
    g_ptr_array_add(candidates, problem_copy(problem, &candidate, sizeof candidate));
}

static void add_values(Problem *problem, GPtrArray *candidates, VarId variable) {
    const ValueSet *domain = problem->variables[variable].domain;
    const Expr *name = expr_variable(problem, variable);
    int share = PLACEMENT_SAMPLES / domain->size;
    for (int i = 0; i < domain->size && domain->size > 1; i++) {
        const Expr *value = expr_value(problem, domain, set_member(domain, i));
        add_candidate(problem, candidates, expr_binary(problem, OP_EQ, name, value), share);
        if (domain->size > 2) // with two values, to lack one is to have the other
            add_candidate(problem, candidates, expr_binary(problem, OP_NE, name, value),
                          PLACEMENT_SAMPLES - share);
    }
}

// Steps through the ascending tuples of `size` variables out of `count`.
static bool next_scope(VarId *scope, int size, int count) {
    int i = size - 1;
    while (i >= 0 && scope[i] == count - size + i)
        i--;
    if (i < 0)
        return false;
    for (scope[i++]++; i < size; i++)
        scope[i] = scope[i - 1] + 1;
    return true;
}

static void add_relations(Problem *problem, Placements *placements, GPtrArray *candidates,
                          int size) {
    g_autofree VarId *scope = g_new(VarId, size);
    for (int i = 0; i < size; i++)
        scope[i] = i;
    do {
        const GArray *distinct = placements_on(placements, scope, size);
        for (guint i = 0; i < distinct->len; i++) {
            const Placement *placement = &g_array_index(distinct, Placement, i);
            add_candidate(problem, candidates, placement_apply(problem, placement, scope),
                          placement->looseness);
        }
    } while (next_scope(scope, size, problem->variable_count));
}

GPtrArray *bias_list(Problem *problem, const char *relations, GError **error) {
    g_autoptr(Language) language = language_parse(problem, relations, error);
    if (!language)
        return NULL;
    double count = count_candidates(problem, language);
    if (count > MAX_CANDIDATES) {
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                    "%s: the language gives about %.15g candidate constraints on %d variables, and "
                    "this algorithm lists at most %d; name fewer relations with --language, or use "
                    "--algorithm auto",
                    problem->path, count, problem->variable_count, MAX_CANDIDATES);
        return NULL;
    }
    GPtrArray *candidates = g_ptr_array_new();
    for (VarId v = 0; v < problem->variable_count; v++)
        if (problem->variables[v].domain->size <= language->value_limit)
            add_values(problem, candidates, v);
    g_autoptr(Placements) placements = placements_new(problem, language);
    int widest = language->comparison_count > 0 ? 2 : 0;
    for (guint i = 0; i < language->predicates->len; i++)
        widest = MAX(widest, ((const Predicate *)language->predicates->pdata[i])->arity);
    for (int size = 1; size <= MIN(widest, problem->variable_count); size++)
        add_relations(problem, placements, candidates, size);
    return candidates;
}

bool bias_constraint_rejects(const BiasConstraint *candidate, const int *example) {
    const Term *term = candidate->term;
    int shown = 0;
    for (int i = 0; i < term->scope_size; i++)
        shown += example[term->scope[i]] != HIDDEN;
    if (shown == term->scope_size)
        return !term_value(term, example);
    return shown > 0 && term->scope_size > 2 && term_judge(term, example) == TRUTH_FALSE;
}

bool bias_any_rejects(const GPtrArray *candidates, const int *example) {
    for (guint i = 0; i < candidates->len; i++)
        if (bias_constraint_rejects(candidates->pdata[i], example))
            return true;
    return false;
}

bool bias_all_reject(const GPtrArray *candidates, const int *example) {
    for (guint i = 0; i < candidates->len; i++)
        if (!bias_constraint_rejects(candidates->pdata[i], example))
            return false;
    return true;
}

GPtrArray *bias_suspects(const GPtrArray *candidates, const int *example) {
    GPtrArray *suspects = g_ptr_array_new();
    for (guint i = 0; i < candidates->len; i++) {
        BiasConstraint *candidate = candidates->pdata[i];
        if (candidate->state != BIAS_REFUTED && bias_constraint_rejects(candidate, example))
            g_ptr_array_add(suspects, candidate);
    }
    return suspects;
}

void bias_refute(GPtrArray *candidates, const int *accepted) {
    int kept = 0;
    for (guint i = 0; i < candidates->len; i++) {
        BiasConstraint *candidate = candidates->pdata[i];
        if (candidate->state == BIAS_OPEN && term_is_shown(candidate->term, accepted) &&
            !term_value(candidate->term, accepted))
            candidate->state = BIAS_REFUTED;
        if (candidate->state != BIAS_REFUTED)
            candidates->pdata[kept++] = candidate;
    }
    g_ptr_array_set_size(candidates, kept);
}

GPtrArray *bias_open(const GPtrArray *candidates) {
    GPtrArray *open = g_ptr_array_new();
    for (guint i = 0; i < candidates->len; i++)
        if (((const BiasConstraint *)candidates->pdata[i])->state == BIAS_OPEN)
            g_ptr_array_add(open, candidates->pdata[i]);
    return open;
}

static int by_looseness(const void *a, const void *b) {
    return (*(const BiasConstraint *const *)a)->looseness -
           (*(const BiasConstraint *const *)b)->looseness;
}

void bias_sort_tightest_first(GPtrArray *candidates) {
    g_ptr_array_sort(candidates, by_looseness);
}
