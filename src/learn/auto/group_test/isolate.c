#include "learn/auto/group_test/isolate.h"

#include "learn/auto/group_test/batch.h"
#include "learn/auto/group_test/exhaust.h"
#include "learn/auto/tuning.h"

typedef struct {
    double risk;
    int values[MAX_ARITY];
} Tuple;

typedef struct {
    Pool *pool;
    Candidate *candidate;
    const GPtrArray *clauses;
    int *example;
    GPtrArray *nearby; // Candidate *: those within the scope that are open or held
    GArray *tuples;
} Isolation;

static GPtrArray *candidates_within(Pool *pool, const Scope *outer) {
    GPtrArray *within = g_ptr_array_new();
    for (int subset = 1; subset < 1 << outer->arity; subset++) {
        VarId variables[MAX_ARITY];
        int arity = 0;
        for (int i = 0; i < outer->arity; i++)
            if (subset >> i & 1)
                variables[arity++] = outer->variables[i];
        Scope *scope = pool_scope(pool, variables, arity);
        for (int i = 0; scope && i < scope->count; i++)
            if (scope->candidates[i].state == STATE_OPEN ||
                scope->candidates[i].state == STATE_HELD)
                g_ptr_array_add(within, &scope->candidates[i]);
    }
    return within;
}

static void consider(Isolation *search) {
    const Scope *scope = search->candidate->scope;
    const int *example = search->example;
    if (!candidate_is_broken(search->candidate, example) ||
        clauses_reject(search->clauses, example))
        return;
    // A little noise picks among equals.
    Tuple tuple = {.risk = 1e-12 * random_below(search->pool, 1000)};
    for (guint i = 0; i < search->nearby->len; i++) {
        const Candidate *other = search->nearby->pdata[i];
        if (!candidate_is_broken(other, example))
            continue;
        if (other->state == STATE_HELD)
            return;
        tuple.risk += other->risk + 1e-6;
    }
    for (int i = 0; i < scope->arity; i++)
        tuple.values[i] = example[scope->variables[i]];
    g_array_append_val(search->tuples, tuple);
}

static bool breaks_held(const Isolation *search) {
    for (guint i = 0; i < search->nearby->len; i++) {
        const Candidate *other = search->nearby->pdata[i];
        if (other->state == STATE_HELD && scope_is_shown(other->scope, search->example) &&
            candidate_is_broken(other, search->example))
            return true;
    }
    return false;
}

static void sweep(Isolation *search, VarId variable) {
    const Candidate *candidate = search->candidate;
    Palette palette;
    palette_fill(&palette, search->pool, variable, search->example, candidate->scope->variables,
                 candidate->scope->arity);
    bool batched = candidate->relation->kind == RELATION_PREDICATE, broken[PALETTE_SIZE];
    if (batched)
        batch_try(candidate, search->example, variable, &palette, broken);
    for (int i = 0; i < palette.count; i++) {
        search->example[variable] = palette.values[i];
        if (!batched || broken[i])
            consider(search);
    }
}

// Draws all the variables but one, and tries the values of that one.
static void sample(Isolation *search) {
    const Scope *scope = search->candidate->scope;
    for (int draw = 0; draw < ISOLATING_DRAWS && search->tuples->len < ENOUGH_SAMPLES; draw++) {
        for (int i = 0; i < scope->arity; i++)
            search->example[scope->variables[i]] = random_value(search->pool, scope->variables[i]);
        VarId swept = scope->variables[draw % scope->arity];
        search->example[swept] = HIDDEN;
        if (!breaks_held(search))
            sweep(search, swept);
    }
}

static int compare_risks(const void *a, const void *b) {
    double left = ((const Tuple *)a)->risk, right = ((const Tuple *)b)->risk;
    return (left > right) - (left < right);
}

static bool is_admitted(const Isolation *search) {
    const Scope *scope = search->candidate->scope;
    for (int i = 0; i < scope->arity; i++)
        if (!rulebook_admits(search->pool->rulebook, search->example, scope->variables[i]))
            return false;
    return !learning_rejecting_rule(search->pool->learning, search->example);
}

// SOLVE_UNKNOWN when the only tuples left were skipped.
static SolveResult pick_best(Isolation *search, double *risk) {
    const Scope *scope = search->candidate->scope;
    SolveResult result = SOLVE_NONE;
    g_array_sort(search->tuples, compare_risks);
    for (guint t = 0; t < search->tuples->len; t++) {
        const Tuple *tuple = &g_array_index(search->tuples, Tuple, t);
        for (int i = 0; i < scope->arity; i++)
            search->example[scope->variables[i]] = tuple->values[i];
        if (!is_admitted(search))
            continue;
        *risk = tuple->risk;
        if (!evidence_on_example(search->pool->learning->evidence, search->example))
            return SOLVE_FOUND;
        result = SOLVE_UNKNOWN;
    }
    return result;
}

static SolveResult ask_solver(Isolation *search, double *risk) {
    Pool *pool = search->pool;
    const Scope *scope = search->candidate->scope;
    g_autofree int *solution = example_new(pool->problem);
    Literal guard = clauses_guard(pool, search->clauses);
    SolveResult result = clauses_break(pool, guard, search->candidate, solution);
    clauses_drop(pool, guard);
    if (result != SOLVE_FOUND)
        return result;
    for (int i = 0; i < scope->arity; i++)
        search->example[scope->variables[i]] = solution[scope->variables[i]];
    g_array_set_size(search->tuples, 0);
    consider(search);
    return pick_best(search, risk) == SOLVE_FOUND ? SOLVE_FOUND : SOLVE_UNKNOWN;
}

SolveResult isolate_candidate(Pool *pool, Candidate *candidate, const GPtrArray *clauses,
                              int *example, double *risk) {
    const Scope *scope = candidate->scope;
    g_autoptr(GPtrArray) nearby = candidates_within(pool, scope);
    g_autoptr(GArray) tuples = g_array_new(false, false, sizeof(Tuple));
    Isolation search = {pool, candidate, clauses, example, nearby, tuples};
    for (VarId v = 0; v < pool->problem->variable_count; v++)
        example[v] = HIDDEN;
    bool listed = assignment_count(pool->problem, scope->variables, scope->arity) <= MOST_LISTED;
    if (listed)
        while (assignment_advance(pool->problem, scope->variables, scope->arity, example))
            consider(&search);
    else
        sample(&search);
    SolveResult result = pick_best(&search, risk);
    if (result == SOLVE_FOUND || (result == SOLVE_NONE && listed))
        return result;
    if (result == SOLVE_NONE && exhaust_proves(pool, candidate, clauses, nearby))
        return SOLVE_NONE;
    return ask_solver(&search, risk);
}
