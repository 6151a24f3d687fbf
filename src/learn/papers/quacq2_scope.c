#include "learn/papers/quacq2_scope.h"

#include "learn/papers/tuning.h"

typedef struct {
    Learning *learning;
    Subset scope;
    const Wanted *wanted;
    GPtrArray *certain; // for each variable of the scope, the certain candidates that end on it
    int *example;
    int steps_left;
} TupleSearch;

bool scope_is_explained(const Learning *learning, const GPtrArray *bias, const int *example) {
    for (guint i = 0; i < bias->len; i++) {
        const BiasConstraint *candidate = bias->pdata[i];
        if (candidate->state == BIAS_CERTAIN && bias_constraint_rejects(candidate, example))
            return true;
    }
    return learning_rejecting_rule(learning, example);
}

static bool is_wanted(TupleSearch *search) {
    const Wanted *wanted = search->wanted;
    if (!bias_any_rejects(wanted->goals, search->example))
        return false;
    for (guint i = 0; i < wanted->refusals->len; i++)
        if (bias_all_reject(wanted->refusals->pdata[i], search->example))
            return false;
    search->steps_left -= (int)wanted->bias->len;
    return !scope_is_explained(search->learning, wanted->bias, search->example);
}

static SolveResult extend(TupleSearch *search, int depth) {
    if (depth == search->scope.count)
        return is_wanted(search) ? SOLVE_FOUND : SOLVE_NONE;
    VarId variable = search->scope.variables[depth];
    const ValueSet *domain = search->learning->problem->variables[variable].domain;
    int64_t first = g_rand_int_range(search->learning->random, 0, domain->size);
    for (int i = 0; i < domain->size; i++) {
        if (search->steps_left-- <= 0)
            return SOLVE_UNKNOWN;
        search->example[variable] = set_member(domain, (int)((first + i) % domain->size));
        if (bias_any_rejects(search->certain->pdata[depth], search->example))
            continue;
        SolveResult result = extend(search, depth + 1);
        if (result != SOLVE_NONE)
            return result;
    }
    return SOLVE_NONE;
}

SolveResult scope_search(Learning *learning, Subset scope, const Wanted *wanted, int *example) {
    for (VarId v = 0; v < learning->problem->variable_count; v++)
        example[v] = HIDDEN;
    g_autoptr(GPtrArray) certain =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (int depth = 0; depth < scope.count; depth++) {
        VarId last = scope.variables[depth];
        example[last] = 0;
        g_ptr_array_add(certain, g_ptr_array_new());
        for (guint i = 0; i < wanted->bias->len; i++) {
            BiasConstraint *candidate = wanted->bias->pdata[i];
            const Term *term = candidate->term;
            if (candidate->state == BIAS_CERTAIN && term->scope[term->scope_size - 1] == last &&
                term_is_shown(term, example))
                g_ptr_array_add(certain->pdata[depth], candidate);
        }
    }
    return extend(&(TupleSearch){learning, scope, wanted, certain, example, SCOPE_STEPS}, 0);
}
