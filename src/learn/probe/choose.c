// Each example starts from one candidate, its seed, and grows from there.
#include "learn/probe/choose.h"

#include "learn/probe/grow.h"
#include "learn/probe/isolate.h"
#include "learn/probe/palette.h"
#include "learn/probe/tune.h"
#include <string.h>

// An example with this much risk is refused half of the time, so its answer tells the most.
#define RISK_BUDGET TUNE(RB, 0.72)
// A candidate with this much is best asked alone.
#define LONE_RISK TUNE(LR, 0.4)

// When the pool is a window with no more than this in it, caution is pointless.
#define WINDOW_RISK 20

enum {
    CAUTIOUS_CREDIT = 4000,
    BOLD_CREDIT = 40000,
    SKIPS_TO_STAND_ALONE = 2,
    SKIPS_TO_GIVE_UP = 8,
    RETRIES = 4,
};

typedef struct {
    Pool *pool;
    Implication *implication;
    const Manner *manner;
    int *example;
} Choice;

static void copy_example(const Pool *pool, int *to, const int *from) {
    memcpy(to, from, sizeof *to * pool->problem->variable_count);
}

static bool is_fresh(const Pool *pool, const int *example) {
    return !evidence_on_example(pool->learning->evidence, example) &&
           !learning_rejecting_rule(pool->learning, example);
}

bool choose_any_solution(Pool *pool, int *example) {
    for (int attempt = 0; attempt < RETRIES; attempt++) {
        solver_shuffle(pool->learning->solver);
        if (solver_solve(pool->learning->solver, NULL, 0, BUDGET_NORMAL, example) != SOLVE_FOUND)
            return false;
        if (is_fresh(pool, example))
            return true;
    }
    return false;
}

// Leaves the example as it is when the facts or a wide rule settle the grown one.
static void grow_safely(Choice *choice, const Growth *growth) {
    g_autofree int *grown = example_copy(choice->pool->problem, choice->example);
    grow_example(choice->pool, growth, grown);
    if (is_fresh(choice->pool, grown))
        copy_example(choice->pool, choice->example, grown);
}

static SolveResult make_complete(Choice *choice, Candidate *seed) {
    Pool *pool = choice->pool;
    Solver *solver = pool->learning->solver;
    int count = pool->problem->variable_count;
    g_autofree int *wish = example_copy(pool->problem, choice->example);
    grow_example(pool, &(Growth){INFINITY, INFINITY, count, .fill = true}, wish);
    if (example_is_complete(pool->problem, wish) && is_fresh(pool, wish) &&
        candidate_is_broken(seed, wish)) {
        copy_example(pool, choice->example, wish);
        return SOLVE_FOUND;
    }
    g_autofree int *solution = example_new(pool->problem);
    for (int attempt = 0; attempt < RETRIES; attempt++) {
        solver_shuffle(solver);
        if (attempt == 0)
            solver_prefer(solver, wish);
        SolveResult result =
            solver_break(solver, candidate_term(pool->problem, seed), BUDGET_NORMAL, solution);
        if (result != SOLVE_FOUND)
            return result;
        if (is_fresh(pool, solution)) {
            copy_example(pool, choice->example, solution);
            return SOLVE_FOUND;
        }
    }
    return SOLVE_UNKNOWN;
}

// Whether the user has accepted a solution since the last refusal.
static bool is_calm(const Pool *pool) {
    const Evidence *evidence = pool->learning->evidence;
    for (int i = evidence_count(evidence); i-- > 0;) {
        const Fact *fact = evidence_fact(evidence, i);
        if (fact->example && fact->verdict == VERDICT_NO)
            return false;
        if (fact->complete && fact->verdict == VERDICT_YES)
            return true;
    }
    return false;
}

// Complete examples bring out rules of every kind. Once one is accepted, parts finish the proof:
// they can be packed more densely, as they need no completion. But a part refutes nothing
// beyond the pool's window.
static SolveResult make_bold(Choice *choice, Candidate *seed) {
    Pool *pool = choice->pool;
    if (!is_calm(pool) || !pool->whole) {
        SolveResult result = make_complete(choice, seed);
        if (result != SOLVE_UNKNOWN)
            return result;
    } else if (implication_settles(choice->implication, seed)) {
        return SOLVE_NONE;
    }
    grow_safely(choice,
                &(Growth){INFINITY, INFINITY, pool->problem->variable_count, .fill = false});
    return SOLVE_FOUND;
}

static int compare_by_risk(const void *a, const void *b) {
    float left = (*(Candidate *const *)a)->risk, right = (*(Candidate *const *)b)->risk;
    return (left < right) - (left > right);
}

// Whether the model turns out to imply something that the example breaks.
static bool breaks_implied(Choice *choice) {
    g_autoptr(GPtrArray) broken = pool_broken(choice->pool, choice->example, STATE_OPEN);
    g_ptr_array_sort(broken, compare_by_risk);
    bool found = false;
    for (guint i = 0; i < broken->len && ((Candidate *)broken->pdata[i])->risk > TUNE(IMIN, 0.002);
         i++)
        found |= implication_settles(choice->implication, broken->pdata[i]);
    return found;
}

static bool isolate_from(Pool *pool, Candidate *seed, Candidate *spared, int *example) {
    g_autoptr(GPtrArray) clauses = clauses_new();
    if (scope_contains(seed->scope, spared->scope))
        clauses_add_unit(clauses, spared);
    double risk;
    return !seed->stuck && seed->skips < SKIPS_TO_STAND_ALONE &&
           isolate_candidate(pool, seed, clauses, example, &risk) == SOLVE_FOUND;
}

// A refusal proves a likely seed only if nothing else can be blamed. So the others that it would
// break are tested first, where they can be without it.
static Candidate *clear_the_way(Choice *choice, Candidate *seed) {
    Pool *pool = choice->pool;
    g_autoptr(GPtrArray) others = pool_broken(pool, choice->example, STATE_OPEN);
    g_autofree int *example = example_new(pool->problem);
    for (guint i = 0; i < others->len; i++) {
        if (others->pdata[i] != seed && isolate_from(pool, others->pdata[i], seed, example)) {
            copy_example(pool, choice->example, example);
            seed->awaited = true;
            return others->pdata[i];
        }
    }
    return seed;
}

static SolveResult make_cautious(Choice *choice, Candidate *seed) {
    Pool *pool = choice->pool;
    if (implication_settles(choice->implication, seed))
        return SOLVE_NONE;
    // Where rules can be confirmed, a few constraints are proved and the rest are guessed from
    // them.
    if (seed->risk > LONE_RISK &&
        (TUNE(CW, 0) || pool->learning->options.questions != QUESTIONS_ALL))
        seed = clear_the_way(choice, seed);
    if (seed->risk > LONE_RISK)
        return SOLVE_FOUND;
    if (!pool->whole && seed->risk * pool->unsettled->len < WINDOW_RISK)
        return make_bold(choice, seed);
    // The refusal of a complete example would reopen all that parts have refuted.
    int most_shown = MIN(choice->manner->most_shown, pool->problem->variable_count - 1);
    g_autofree int *core = example_copy(pool->problem, choice->example);
    for (int attempt = 0; attempt < RETRIES; attempt++) {
        copy_example(pool, choice->example, core);
        grow_safely(choice, &(Growth){RISK_BUDGET, LONE_RISK, most_shown, .fill = false});
        if (attempt + 1 < RETRIES && !breaks_implied(choice))
            break;
    }
    g_autoptr(GPtrArray) held = pool_broken(pool, choice->example, STATE_HELD);
    return held->len == 0 ? SOLVE_FOUND : SOLVE_UNKNOWN;
}

// False when the seed gave no example. It is then held or stuck, unless others became held.
static bool try_seed(Choice *choice, Candidate *seed) {
    Pool *pool = choice->pool;
    g_autoptr(GPtrArray) no_clauses = clauses_new();
    double risk;
    int settled_before = pool->settled_count;
    SolveResult result = seed->skips >= SKIPS_TO_GIVE_UP
                             ? SOLVE_UNKNOWN
                             : isolate_candidate(pool, seed, no_clauses, choice->example, &risk);
    if (choice->manner->complete || seed->state == STATE_REOPENED) {
        for (VarId v = 0; v < pool->problem->variable_count && result != SOLVE_FOUND; v++)
            choice->example[v] = HIDDEN;
        if (result != SOLVE_NONE && seed->skips < SKIPS_TO_GIVE_UP)
            result = make_complete(choice, seed);
    } else if (result == SOLVE_FOUND && seed->skips < SKIPS_TO_STAND_ALONE) {
        result = choice->manner->bold ? make_bold(choice, seed) : make_cautious(choice, seed);
    }
    if (result == SOLVE_NONE)
        pool_hold(pool, seed);
    seed->stuck = result == SOLVE_UNKNOWN && pool->settled_count == settled_before;
    return result == SOLVE_FOUND;
}

static bool can_seed(const Candidate *candidate) {
    return candidate_is_unsettled(candidate) && !candidate->stuck;
}

// The likeliest first: each one proved tells which others are likely, and what is implied.
static Candidate *best_seed(const Pool *pool) {
    Candidate *best = NULL;
    float best_score = -1;
    guint count = pool->unsettled->len, start = TUNE(RS, 1) ? random_below(pool, (int)count) : 0;
    for (guint s = 0; s < count; s++) {
        Scope *scope = pool->unsettled->pdata[(start + s) % count];
        for (int i = 0; i < scope->count; i++) {
            Candidate *candidate = &scope->candidates[i];
            float score = candidate->risk / (float)(1 + candidate->skips);
            if (candidate->awaited && candidate->risk > LONE_RISK)
                score *= 100;
            if (can_seed(candidate) && score > best_score) {
                best = candidate;
                best_score = score;
            }
        }
    }
    return best;
}

SolveResult choose_example(Pool *pool, Implication *implication, const Manner *manner,
                           int *example) {
    enum {
        BEST_SEEDS = 50 // when so many fail, the order no longer matters
    };
    Choice choice = {pool, implication, manner, example};
    implication_earn(implication, manner->bold ? BOLD_CREDIT : TUNE(CC, CAUTIOUS_CREDIT));
    for (int attempt = 0; attempt < BEST_SEEDS; attempt++) {
        Candidate *seed = best_seed(pool);
        if (!seed)
            return SOLVE_NONE;
        if (try_seed(&choice, seed))
            return SOLVE_FOUND;
    }
    for (guint s = 0; s < pool->unsettled->len && !learning_is_over(pool->learning); s++) {
        Scope *scope = pool->unsettled->pdata[s];
        for (int i = 0; i < scope->count; i++)
            while (can_seed(&scope->candidates[i]))
                if (try_seed(&choice, &scope->candidates[i]))
                    return SOLVE_FOUND;
    }
    return learning_is_over(pool->learning) ? SOLVE_UNKNOWN : SOLVE_NONE;
}
