#include "learn/probe/walk.h"

#include "learn/probe/beliefs.h"
#include "learn/probe/palette.h"
#include "learn/probe/tune.h"
#include <string.h>

enum {
    STARTS = 6,
    PASSES = 6,
    STEPS = 1000000, // looks at a candidate, after which no further walk starts
    SOLVER_ATTEMPTS = 3,
};

#define TARGET_RISK TUNE(TR, 0.65)
static const double good_enough = 0.05;

typedef struct {
    Pool *pool;
    const Ground *ground;
    const Beliefs *beliefs;
    GArray **on;  // by variable: the places of its candidates
    VarId *order; // the ground's variables
    int steps;
    // Where it stands:
    int *example;
    guint64 *broken;
    int broken_count;
    double risk;
    // The best that it has seen:
    int *best;
    double best_cost;
} Walker;

static double cost_of(double risk, int broken_count) {
    return broken_count == 0 ? 100 : fabs(log(MAX(risk, 1e-9) / TARGET_RISK));
}

static void update(Walker *walker, int place) {
    bool broken = candidate_is_broken(walker->ground->candidates->pdata[place], walker->example);
    int change = broken - row_has(walker->broken, place);
    if (change == 0)
        return;
    row_set(walker->broken, place, broken);
    walker->broken_count += change;
    walker->risk += change * walker->beliefs->risks[place];
}

static void assign(Walker *walker, VarId variable, int value) {
    const GArray *places = walker->on[variable];
    walker->example[variable] = value;
    for (guint i = 0; i < places->len; i++)
        update(walker, g_array_index(places, int, i));
    walker->steps += (int)places->len + 1;
}

static void remember(Walker *walker) {
    const Learning *learning = walker->pool->learning;
    double cost = cost_of(walker->risk, walker->broken_count);
    if (cost >= walker->best_cost || walker->broken_count == 0 ||
        beliefs_reject(walker->beliefs, walker->broken) ||
        learning_rejecting_rule(learning, walker->example) ||
        evidence_on_example(learning->evidence, walker->example))
        return;
    walker->best_cost = cost;
    memcpy(walker->best, walker->example, sizeof(int) * learning->problem->variable_count);
}

// Moves the variable to its best value. Noise lets the walk drift, which makes room for others.
static void step(Walker *walker, VarId variable) {
    Palette palette;
    palette_fill(&palette, walker->pool, variable, walker->example, walker->ground->variables,
                 walker->ground->count);
    int best = walker->example[variable];
    double best_cost = INFINITY;
    for (int i = 0; i < palette.count; i++) {
        assign(walker, variable, palette.values[i]);
        double noise = TUNE(NOISE, 0.25) * random_below(walker->pool, 1000) / 1000;
        double cost = cost_of(walker->risk, walker->broken_count) + noise;
        if (cost < best_cost &&
            rulebook_admits(walker->pool->rulebook, walker->example, variable) &&
            !beliefs_reject(walker->beliefs, walker->broken)) {
            best = palette.values[i];
            best_cost = cost;
        }
    }
    assign(walker, variable, best);
}

static void walk_from(Walker *walker, const int *start) {
    const Ground *ground = walker->ground;
    for (int i = 0; i < ground->count; i++)
        walker->example[ground->variables[i]] = start[ground->variables[i]];
    for (guint place = 0; place < ground->candidates->len; place++)
        update(walker, (int)place);
    remember(walker);
    int most_steps = walker->steps + STEPS;
    for (int pass = 0; pass < TUNE(WP, PASSES); pass++) {
        shuffle_variables(walker->pool, walker->order, ground->count);
        for (int i = 0; i < ground->count; i++) {
            if (walker->best_cost < good_enough || walker->steps > most_steps)
                return;
            step(walker, walker->order[i]);
            remember(walker);
        }
    }
}

static void walk_from_starts(Walker *walker) {
    const GPtrArray *starts = walker->ground->starts;
    for (int attempt = 0; attempt < TUNE(WS, STARTS) && starts->len > 0 && walker->steps < STEPS;
         attempt++) {
        int index =
            attempt == 0 ? (int)starts->len - 1 : random_below(walker->pool, (int)starts->len);
        walk_from(walker, ((const Fact *)starts->pdata[index])->example);
    }
}

static SolveResult walk_from_solver(Walker *walker, Literal guard, Candidate *candidate) {
    Pool *pool = walker->pool;
    const GPtrArray *starts = walker->ground->starts;
    g_autofree int *solution = example_new(pool->problem);
    for (int attempt = 0; attempt < SOLVER_ATTEMPTS; attempt++) {
        solver_shuffle(pool->learning->solver);
        if (attempt == 0 && starts->len > 0)
            solver_prefer(pool->learning->solver,
                          ((const Fact *)starts->pdata[starts->len - 1])->example);
        SolveResult result = clauses_break(pool, guard, candidate, solution);
        if (result != SOLVE_FOUND)
            return result;
        walk_from(walker, solution);
        if (walker->best_cost < INFINITY)
            return SOLVE_FOUND;
    }
    return SOLVE_UNKNOWN;
}

// A solution that breaks the candidate and keeps as many others as it can. A small change to the
// order of values may have to move many variables, which a walk does not find.
static void walk_from_least(Walker *walker, Literal guard, int place) {
    Pool *pool = walker->pool;
    Solver *solver = pool->learning->solver;
    const GPtrArray *candidates = walker->ground->candidates;
    g_autoptr(GArray) assumed = g_array_new(false, false, sizeof(Literal));
    g_autoptr(GArray) risks = g_array_new(false, false, sizeof(double));
    for (int i = 0; i < (int)candidates->len; i++) {
        Literal literal =
            solver_literal(solver, candidate_term(pool->problem, candidates->pdata[i]));
        double risk = i == place
                          ? INFINITY
                          : walker->beliefs->risks[i] * (1 + random_below(pool, 100) / 200.0);
        g_array_append_vals(assumed, (Literal[]){i == place ? -literal : literal}, 1);
        g_array_append_val(risks, risk);
    }
    g_array_append_val(assumed, guard);
    g_array_append_vals(risks, (double[]){INFINITY}, 1);
    g_autofree int *solution = example_new(pool->problem);
    for (int dropped = 0; dropped < TUNE(MD, 20); dropped++) {
        SolveResult result = solver_solve(solver, (Literal *)(void *)assumed->data,
                                          (int)assumed->len, 100, solution);
        if (result == SOLVE_FOUND)
            walk_from(walker, solution);
        if (result != SOLVE_NONE)
            return;
        guint least = 0;
        double least_risk = INFINITY;
        for (guint i = 0; i < assumed->len; i++) {
            if (g_array_index(risks, double, i) < least_risk &&
                solver_used(solver, g_array_index(assumed, Literal, i))) {
                least = i;
                least_risk = g_array_index(risks, double, i);
            }
        }
        if (least_risk == INFINITY)
            return;
        g_array_remove_index(assumed, least);
        g_array_remove_index(risks, least);
    }
}

static void refine(Walker *walker) {
    int count = (int)walker->ground->candidates->len;
    if (walker->best_cost < TUNE(RC, 0.4) || count > 400 || count == 0)
        return;
    Literal guard = clauses_guard(walker->pool, walker->ground->clauses);
    for (int attempt = 0; attempt < TUNE(RA, 8) && walker->best_cost >= TUNE(RC, 0.4); attempt++) {
        int place = random_below(walker->pool, count);
        for (int i = 0; i < TUNE(RT, 3); i++) {
            int other = random_below(walker->pool, count);
            if (walker->beliefs->risks[other] > walker->beliefs->risks[place])
                place = other;
        }
        walk_from_least(walker, guard, place);
    }
    clauses_drop(walker->pool, guard);
}

// Where small changes find nothing, the solver finds an example or proves that there is none.
static SolveResult search(Walker *walker, GPtrArray *proved) {
    const GPtrArray *candidates = walker->ground->candidates;
    Literal guard = clauses_guard(walker->pool, walker->ground->clauses);
    SolveResult result = SOLVE_NONE;
    for (guint i = 0; i < candidates->len && result != SOLVE_FOUND; i++) {
        Candidate *candidate = candidates->pdata[i];
        SolveResult one =
            candidate->stuck ? SOLVE_UNKNOWN : walk_from_solver(walker, guard, candidate);
        candidate->stuck = one == SOLVE_UNKNOWN;
        if (one == SOLVE_NONE)
            g_ptr_array_add(proved, candidate);
        else
            result = one;
    }
    clauses_drop(walker->pool, guard);
    return result;
}

static GArray **index_candidates(const Pool *pool, const Ground *ground) {
    GArray **on = g_new0(GArray *, pool->problem->variable_count);
    for (int i = 0; i < ground->count; i++)
        on[ground->variables[i]] = g_array_new(false, false, sizeof(int));
    for (int place = 0; place < (int)ground->candidates->len; place++) {
        const Scope *scope = ((const Candidate *)ground->candidates->pdata[place])->scope;
        for (int i = 0; i < scope->arity; i++)
            g_array_append_val(on[scope->variables[i]], place);
    }
    return on;
}

SolveResult walk_to_example(Pool *pool, const Ground *ground, int *example, GPtrArray *proved) {
    g_autoptr(Beliefs) beliefs = beliefs_new(ground->candidates, ground->clauses);
    g_autofree GArray **on = index_candidates(pool, ground);
    g_autofree VarId *order = g_memdup2(ground->variables, sizeof(VarId) * ground->count);
    g_autofree int *current = example_new(pool->problem);
    g_autofree guint64 *broken = g_new0(guint64, beliefs->words);
    Walker walker = {.pool = pool,
                     .ground = ground,
                     .beliefs = beliefs,
                     .on = on,
                     .order = order,
                     .example = current,
                     .broken = broken,
                     .best_cost = INFINITY};
    walker.best = example;
    walk_from_starts(&walker);
    refine(&walker);
    SolveResult result = walker.best_cost < INFINITY ? SOLVE_FOUND : search(&walker, proved);
    for (int i = 0; i < ground->count; i++)
        g_array_unref(on[ground->variables[i]]);
    return result;
}
