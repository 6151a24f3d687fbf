#include "solve/compare.h"

#include "model/error.h"
#include "solve/helpers.h"

enum {
    FIRST_BUDGET = 200,
    BUDGET_GROWTH = 4,
};

// Restates the terms of `guest` on the variables of `host`.
typedef struct {
    Problem *host;
    Problem *guest;
    GHashTable *restated; // the guest's term to the host's
} Restater;

static bool convert_value(const ValueSet *from, int value, const ValueSet *to, int *converted) {
    g_autofree char *label = set_label(from, value);
    return set_find_label(to, label, converted);
}

static bool is_numeric(const ValueSet *domain) {
    return !domain->enum_type && !domain->boolean;
}

static VarId host_variable(const Restater *restater, VarId variable) {
    return problem_find_variable(restater->host, restater->guest->variables[variable].name);
}

// The guest's value of a variable. Two enums may list the same labels in different orders.
static const Term *restate_variable(Restater *restater, VarId variable) {
    Problem *host = restater->host;
    if (variable >= restater->guest->variable_count)
        return term_variable(host, variable); // see has_same_helpers
    VarId own = host_variable(restater, variable);
    const ValueSet *from = host->variables[own].domain;
    const ValueSet *to = restater->guest->variables[variable].domain;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_ptr_array_add(parts, (void *)term_variable(host, own));
    for (int i = 0; from->enum_type && i < from->size; i++) {
        int value = set_member(from, i), converted;
        if (convert_value(from, value, to, &converted) && converted != value)
            g_ptr_array_add(parts, (void *)term_binary(host, TERM_PRODUCT,
                                                       term_constant(host, converted - value),
                                                       term_has_value(host, own, value)));
    }
    return term_make(host, TERM_SUM, (const Term *const *)parts->pdata, (int)parts->len);
}

static const Term *restate(Restater *restater, const Term *term) {
    if (term->op == TERM_CONSTANT)
        return term_constant(restater->host, term->min);
    const Term *result = g_hash_table_lookup(restater->restated, term);
    if (result)
        return result;
    g_autofree const Term **args = g_new(const Term *, term->count);
    for (int i = 0; i < term->count; i++)
        args[i] = restate(restater, term->args[i]);
    result = term->op == TERM_VARIABLE ? restate_variable(restater, term->scope[0])
                                       : term_make(restater->host, term->op, args, term->count);
    g_hash_table_insert(restater->restated, (void *)term, (void *)result);
    return result;
}

// "The host's variable has a value of `to`."
static const Term *is_within(Problem *host, VarId variable, const ValueSet *to) {
    const ValueSet *from = host->variables[variable].domain;
    bool numeric = is_numeric(from) && is_numeric(to);
    if (numeric && !to->members) {
        const Term *value = term_variable(host, variable);
        const Term *high = term_binary(host, TERM_LE, value, term_constant(host, to->max));
        const Term *low = term_binary(host, TERM_LE, term_constant(host, to->min), value);
        bool always = to->min <= from->min && from->max <= to->max;
        return always ? term_constant(host, 1) : term_binary(host, TERM_AND, low, high);
    }
    g_autoptr(GPtrArray) choices = g_ptr_array_new();
    for (int i = 0, value; i < to->size && is_numeric(from) == is_numeric(to); i++)
        if (convert_value(to, set_member(to, i), from, &value))
            g_ptr_array_add(choices, (void *)term_has_value(host, variable, value));
    if ((int)choices->len == from->size)
        return term_constant(host, 1);
    return term_make(host, TERM_OR, (const Term *const *)choices->pdata, (int)choices->len);
}

// Looks for a solution that breaks one of the conditions. Easy proofs come first and are kept,
// because they make the others easy.
static SolveResult break_any(Solver *solver, GPtrArray *conditions, const Query *query,
                             int *solution) {
    int budget = FIRST_BUDGET;
    while (conditions->len && !solver_is_full(solver) &&
           !g_cancellable_is_cancelled(query->cancel)) {
        guint open = 0;
        for (guint i = 0; i < conditions->len; i++) {
            SolveResult result = solver_break(solver, conditions->pdata[i], budget, solution);
            if (result == SOLVE_FOUND)
                return result;
            if (result == SOLVE_NONE)
                solver_require(solver, conditions->pdata[i]);
            else
                conditions->pdata[open++] = conditions->pdata[i];
        }
        if (open == conditions->len && budget <= INT_MAX / BUDGET_GROWTH)
            budget *= BUDGET_GROWTH;
        g_ptr_array_set_size(conditions, (int)open);
    }
    return conditions->len ? SOLVE_UNKNOWN : SOLVE_NONE;
}

static int *convert_example(const Problem *from, const int *example, const Problem *to) {
    int *converted = example_new(to);
    for (VarId v = 0; v < from->variable_count; v++) {
        VarId other = problem_find_variable(to, from->variables[v].name);
        convert_value(from->variables[v].domain, example[v], to->variables[other].domain,
                      &converted[other]);
    }
    return converted;
}

static bool has_same_helpers(const Problem *a, const Problem *b) {
    bool same = a->helper_count == b->helper_count;
    for (VarId v = a->variable_count; same && v < a->variable_count + a->helper_count; v++)
        same = set_equal(a->variables[v].domain, b->variables[v].domain);
    return same;
}

// Looks for a solution for which no values of the guest's helpers satisfy its rule. Each that has
// such values is ruled out with all the others that they suit (counterexample-guided refinement).
static SolveResult break_hidden(Solver *solver, Restater *restater, const Rule *rule,
                                int *solution) {
    Problem *guest = restater->guest;
    // Two models that were learned from one file have the same hidden part.
    if (has_same_helpers(restater->host, guest) &&
        solver_break(solver, restate(restater, rule->hidden), BUDGET_QUICK, NULL) == SOLVE_NONE)
        return SOLVE_NONE;
    SolveResult result;
    while ((result = solver_solve(solver, NULL, 0, BUDGET_UNLIMITED, solution)) == SOLVE_FOUND) {
        g_autofree int *example = convert_example(restater->host, solution, guest);
        result = helpers_find(guest, rule, example, BUDGET_UNLIMITED);
        if (result != SOLVE_FOUND)
            return result == SOLVE_NONE ? SOLVE_FOUND : SOLVE_UNKNOWN;
        const Term *suited = restate(restater, helpers_fix(guest, rule, example));
        solver_add_clause(solver, &(Literal){-solver_literal(solver, suited)}, 1);
    }
    return result;
}

// Looks for a solution of `host` that is none of `guest`.
static SolveResult find_extra(Problem *host, Problem *guest, const Query *query, int *solution) {
    g_autoptr(Solver) solver = query_new_solver(host, query);
    g_autoptr(GHashTable) restated = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) conditions = g_ptr_array_new();
    Restater restater = {host, guest, restated};
    for (VarId v = 0; v < guest->variable_count; v++)
        g_ptr_array_add(conditions, (void *)is_within(host, host_variable(&restater, v),
                                                      guest->variables[v].domain));
    for (guint i = 0; i < guest->rules->len; i++) {
        const Rule *rule = guest->rules->pdata[i];
        for (int j = 0; j < rule->count; j++)
            g_ptr_array_add(conditions, (void *)restate(&restater, rule->constraints[j]));
    }
    SolveResult result = break_any(solver, conditions, query, solution);
    for (guint i = 0; i < guest->rules->len && result == SOLVE_NONE; i++)
        if (((const Rule *)guest->rules->pdata[i])->hidden)
            result = break_hidden(solver, &restater, guest->rules->pdata[i], solution);
    return result;
}

static bool check_variables(const Problem *problem, const Problem *other, GError **error) {
    for (VarId v = 0; v < problem->variable_count; v++)
        if (problem_find_variable(other, problem->variables[v].name) < 0) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                        "%s has the variable %s and %s does not, so they cannot be compared",
                        problem->path, problem->variables[v].name, other->path);
            return false;
        }
    return true;
}

bool compare_problems(Problem *first, Problem *second, GCancellable *cancel, Difference *difference,
                      GError **error) {
    *difference = (Difference){0};
    if (!check_variables(first, second, error) || !check_variables(second, first, error))
        return false;
    Query query = {.cancel = cancel};
    for (int side = 0; side < 2; side++) {
        Problem *host = side ? second : first, *guest = side ? first : second;
        g_autofree int *solution = example_new(host);
        SolveResult result = find_extra(host, guest, &query, solution);
        if (result == SOLVE_FOUND) {
            difference->solved = side;
            difference->examples[!side] = convert_example(host, solution, guest);
            difference->examples[side] = g_steal_pointer(&solution);
        }
        if (result != SOLVE_NONE)
            return query_check(host, &query, result, error);
    }
    return true;
}
