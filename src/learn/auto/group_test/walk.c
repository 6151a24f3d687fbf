#include "learn/auto/group_test/walk.h"

#include "learn/auto/group_test/beliefs.h"
#include "learn/auto/group_test/palette.h"
#include "learn/auto/tuning.h"
#include <string.h>

typedef struct {
    Pool *pool;
    const WalkSpace *space;
    const Beliefs *beliefs;
    GArray **on;  // by variable: the places of its candidates
    VarId *order; // the space's variables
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
    return broken_count == 0 ? 100 : fabs(log(MAX(risk, 1e-9) / target_risk));
}

static void update(Walker *walker, int place) {
    bool broken = candidate_is_broken(walker->space->candidates->pdata[place], walker->example);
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
    palette_fill(&palette, walker->pool, variable, walker->example, walker->space->variables,
                 walker->space->count);
    int best = walker->example[variable];
    double best_cost = INFINITY;
    for (int i = 0; i < palette.count; i++) {
        assign(walker, variable, palette.values[i]);
        double noise = most_noise * random_below(walker->pool, 1000) / 1000;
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
    const WalkSpace *space = walker->space;
    for (int i = 0; i < space->count; i++)
        walker->example[space->variables[i]] = start[space->variables[i]];
    for (guint place = 0; place < space->candidates->len; place++)
        update(walker, (int)place);
    remember(walker);
    int most_steps = walker->steps + WALK_STEPS;
    for (int pass = 0; pass < WALK_PASSES; pass++) {
        shuffle_variables(walker->pool, walker->order, space->count);
        for (int i = 0; i < space->count; i++) {
            if (walker->best_cost < good_cost || walker->steps > most_steps)
                return;
            step(walker, walker->order[i]);
            remember(walker);
        }
    }
}

static void walk_from_starts(Walker *walker) {
    const GPtrArray *starts = walker->space->starts;
    for (int attempt = 0; attempt < WALK_STARTS && starts->len > 0 && walker->steps < WALK_STEPS;
         attempt++) {
        int index =
            attempt == 0 ? (int)starts->len - 1 : random_below(walker->pool, (int)starts->len);
        walk_from(walker, ((const Answer *)starts->pdata[index])->example);
    }
}

static SolveResult walk_from_solver(Walker *walker, Literal guard, Candidate *candidate) {
    Pool *pool = walker->pool;
    const GPtrArray *starts = walker->space->starts;
    g_autofree int *solution = example_new(pool->problem);
    for (int attempt = 0; attempt < SOLVER_ATTEMPTS; attempt++) {
        solver_shuffle(pool->learning->solver);
        if (attempt == 0 && starts->len > 0)
            solver_prefer(pool->learning->solver,
                          ((const Answer *)starts->pdata[starts->len - 1])->example);
        SolveResult result = clauses_break(pool, guard, candidate, solution);
        if (result != SOLVE_FOUND)
            return result;
        walk_from(walker, solution);
        if (walker->best_cost < INFINITY)
            return SOLVE_FOUND;
    }
    return SOLVE_UNKNOWN;
}

static int likely_place(const Walker *walker) {
    int count = walker->beliefs->count, best = random_below(walker->pool, count);
    for (int draw = 0; draw < 3; draw++) {
        int other = random_below(walker->pool, count);
        best = walker->beliefs->risks[other] > walker->beliefs->risks[best] ? other : best;
    }
    return best;
}

// A small change to the order of the values may have to move many variables, which a walk does not
// find. So when all that it found is too risky, it starts again from the solver's least change.
static void refine(Walker *walker) {
    const WalkSpace *space = walker->space;
    if (walker->best_cost < fair_cost || space->candidates->len == 0 ||
        space->candidates->len > MOST_REFINED_CANDIDATES)
        return;
    g_autofree int *solution = example_new(walker->pool->problem);
    Literal guard = clauses_guard(walker->pool, space->clauses);
    for (int attempt = 0; attempt < REFINEMENTS && walker->best_cost >= fair_cost; attempt++)
        if (clauses_break_least(walker->pool, guard, space->candidates, walker->beliefs->risks,
                                likely_place(walker), solution))
            walk_from(walker, solution);
    clauses_drop(walker->pool, guard);
}

// Where small changes find nothing, the solver finds an example or proves that there is none.
static SolveResult search(Walker *walker, GPtrArray *proved) {
    const GPtrArray *candidates = walker->space->candidates;
    Literal guard = clauses_guard(walker->pool, walker->space->clauses);
    SolveResult result = SOLVE_NONE;
    int hard = 0;
    for (guint i = 0; i < candidates->len && result != SOLVE_FOUND && hard < MOST_HARD_CANDIDATES;
         i++) {
        Candidate *candidate = candidates->pdata[i];
        SolveResult one =
            candidate->stuck ? SOLVE_UNKNOWN : walk_from_solver(walker, guard, candidate);
        hard += one == SOLVE_UNKNOWN && !candidate->stuck && candidate->skips == 0;
        candidate->stuck = one == SOLVE_UNKNOWN;
        if (one == SOLVE_NONE)
            g_ptr_array_add(proved, candidate);
        else
            result = one;
    }
    clauses_drop(walker->pool, guard);
    return result;
}

static GArray **index_candidates(const Pool *pool, const WalkSpace *space) {
    GArray **on = g_new0(GArray *, pool->problem->variable_count);
    for (int i = 0; i < space->count; i++)
        on[space->variables[i]] = g_array_new(false, false, sizeof(int));
    for (int place = 0; place < (int)space->candidates->len; place++) {
        const Scope *scope = ((const Candidate *)space->candidates->pdata[place])->scope;
        for (int i = 0; i < scope->arity; i++)
            g_array_append_val(on[scope->variables[i]], place);
    }
    return on;
}

SolveResult walk_to_example(Pool *pool, const WalkSpace *space, int *example, GPtrArray *proved) {
    g_autoptr(Beliefs) beliefs = beliefs_new(space->candidates, space->clauses);
    g_autofree GArray **on = index_candidates(pool, space);
    g_autofree VarId *order = g_memdup2(space->variables, sizeof(VarId) * space->count);
    g_autofree int *current = example_new(pool->problem);
    g_autofree guint64 *broken = g_new0(guint64, beliefs->words);
    Walker walker = {.pool = pool,
                     .space = space,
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
    for (int i = 0; i < space->count; i++)
        g_array_unref(on[space->variables[i]]);
    return result;
}
