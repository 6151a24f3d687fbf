// Each example starts from one candidate, its seed, and grows from there.
#include "learn/auto/group_test/choose.h"

#include "learn/auto/group_test/grow.h"
#include "learn/auto/group_test/isolate.h"
#include "learn/auto/group_test/palette.h"
#include "learn/auto/tuning.h"
#include "learn/sample.h"
#include <string.h>

typedef struct {
    Pool *pool;
    Implication *implication;
    const Manner *manner;
    int *example;
    int failed_seeds, hard_seeds;
} QueryChoice;

static void copy_example(const Pool *pool, int *to, const int *from) {
    memcpy(to, from, sizeof *to * pool->problem->variable_count);
}

static bool is_fresh(const Pool *pool, const int *example) {
    return !evidence_on_example(pool->learning->evidence, example) &&
           !learning_rejecting_rule(pool->learning, example);
}

bool choose_any_solution(Pool *pool, int *example) {
    for (int attempt = 0; attempt < RETRIES; attempt++) {
        if (sample_any(pool->learning, pool->learning->solver, example) != SOLVE_FOUND)
            return false;
        if (is_fresh(pool, example))
            return true;
    }
    return false;
}

// Leaves the example as it is when the answers or a wide rule settle the grown one.
static void grow_safely(QueryChoice *choice, const Growth *growth) {
    g_autofree int *grown = example_copy(choice->pool->problem, choice->example);
    grow_example(choice->pool, growth, grown);
    if (is_fresh(choice->pool, grown))
        copy_example(choice->pool, choice->example, grown);
}

static SolveResult make_complete(QueryChoice *choice, Candidate *seed) {
    Pool *pool = choice->pool;
    Solver *solver = pool->learning->solver;
    const Term *term = candidate_term(pool->problem, seed);
    // Implied seeds come in runs, and need no wish.
    if (choice->failed_seeds > 0 &&
        solver_break(solver, term, learning_budget(pool->learning, BUDGET_QUICK), NULL) ==
            SOLVE_NONE)
        return SOLVE_NONE;
    int count = pool->problem->variable_count;
    g_autofree int *wish = example_copy(pool->problem, choice->example);
    grow_example(pool, &(Growth){INFINITY, INFINITY, count, .fill = true}, wish);
    if (example_is_complete(pool->problem, wish) && is_fresh(pool, wish) &&
        candidate_is_broken(seed, wish)) {
        copy_example(pool, choice->example, wish);
        return SOLVE_FOUND;
    }
    bool needed = choice->manner->complete || seed->state == STATE_REOPENED; // else a part will do
    g_autofree int *solution = example_new(pool->problem);
    for (int attempt = 0; attempt < RETRIES; attempt++) {
        solver_shuffle(solver);
        if (attempt == 0)
            solver_prefer(solver, wish);
        SolveResult result = solver_break(
            solver, term, needed ? BUDGET_NORMAL : learning_budget(pool->learning, BUDGET_NORMAL),
            solution);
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
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->example && answer->verdict == VERDICT_NO)
            return false;
        if (answer->complete && answer->verdict == VERDICT_YES)
            return true;
    }
    return false;
}

// Complete examples bring out rules of every kind. Once one is accepted, parts finish the proof:
// they can be packed more densely, as they need no completion. But a part refutes nothing
// beyond the pool's window.
static SolveResult make_bold(QueryChoice *choice, Candidate *seed) {
    Pool *pool = choice->pool;
    g_autofree int *any = example_new(pool->problem);
    if (pool->hard && !pool->whole && choose_any_solution(pool, any)) {
        copy_example(pool, choice->example, any);
        return SOLVE_FOUND;
    }
    if (!pool->hard && (!is_calm(pool) || !pool->whole)) {
        SolveResult result = make_complete(choice, seed);
        if (result != SOLVE_UNKNOWN)
            return result;
        pool->hard = learning_budget(pool->learning, BUDGET_NORMAL) < BUDGET_NORMAL &&
                     evidence_solutions(pool->learning->evidence)->len;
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
static bool breaks_implied(QueryChoice *choice) {
    g_autoptr(GPtrArray) broken = pool_broken(choice->pool, choice->example, STATE_OPEN);
    g_ptr_array_sort(broken, compare_by_risk);
    bool found = false;
    for (guint i = 0; i < broken->len && ((Candidate *)broken->pdata[i])->risk > slight_risk; i++)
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
static Candidate *clear_the_way(QueryChoice *choice, Candidate *seed) {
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

static SolveResult make_cautious(QueryChoice *choice, Candidate *seed) {
    Pool *pool = choice->pool;
    if (implication_settles(choice->implication, seed))
        return SOLVE_NONE;
    // Where rules can be confirmed, only a few constraints are proved by examples.
    if (seed->risk > lone_risk && pool->learning->options.questions != QUESTIONS_ALL)
        seed = clear_the_way(choice, seed);
    if (seed->risk > lone_risk)
        return SOLVE_FOUND;
    if (!pool->whole && seed->risk * pool->unsettled->len < window_risk)
        return make_bold(choice, seed);
    // The refusal of a complete example would reopen all that parts have refuted.
    int most_shown = MIN(choice->manner->most_shown, pool->problem->variable_count - 1);
    g_autofree int *core = example_copy(pool->problem, choice->example);
    for (int attempt = 0; attempt < RETRIES; attempt++) {
        copy_example(pool, choice->example, core);
        grow_safely(choice, &(Growth){risk_budget, lone_risk, most_shown, .fill = false});
        if (attempt + 1 < RETRIES && !breaks_implied(choice))
            break;
    }
    g_autoptr(GPtrArray) held = pool_broken(pool, choice->example, STATE_HELD);
    return held->len == 0 ? SOLVE_FOUND : SOLVE_UNKNOWN;
}

// False when the seed gave no example. It is then held or stuck, unless others became held.
static bool try_seed(QueryChoice *choice, Candidate *seed) {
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
    bool breaks_seed = result == SOLVE_FOUND && scope_is_shown(seed->scope, choice->example) &&
                       candidate_is_broken(seed, choice->example);
    for (int i = 0; i < seed->scope->arity && breaks_seed; i++)
        learning_point_at(pool->learning, &seed->scope->variables[i], 1);
    choice->failed_seeds++;
    choice->hard_seeds += seed->stuck && seed->skips == 0;
    return result == SOLVE_FOUND;
}

static bool can_seed(const Candidate *candidate) {
    return candidate_is_unsettled(candidate) && !candidate->stuck;
}

// The likeliest first: each one proved tells which others are likely, and what is implied.
static Candidate *best_seed(const Pool *pool) {
    Candidate *best = NULL;
    float best_score = -1;
    guint count = pool->unsettled->len, start = random_below(pool, (int)count);
    for (guint s = 0; s < count; s++) {
        Scope *scope = pool->unsettled->pdata[(start + s) % count];
        for (int i = 0; i < scope->count; i++) {
            Candidate *candidate = &scope->candidates[i];
            float score = candidate->risk / (float)(1 + candidate->skips);
            if (candidate->awaited && candidate->risk > lone_risk)
                score *= 100;
            if (can_seed(candidate) && score > best_score) {
                best = candidate;
                best_score = score;
            }
        }
    }
    return best;
}

// The next in the pool's order, from the scope at `place` on.
static Candidate *next_seed(const Pool *pool, guint *place) {
    for (; *place < pool->unsettled->len; ++*place) {
        Scope *scope = pool->unsettled->pdata[*place];
        for (int i = 0; i < scope->count; i++)
            if (can_seed(&scope->candidates[i]))
                return &scope->candidates[i];
    }
    return NULL;
}

Chosen choose_example(Pool *pool, Implication *implication, const Manner *manner, int *example) {
    QueryChoice choice = {.pool = pool, .implication = implication, .manner = manner};
    choice.example = example;
    implication_earn(implication, manner->bold ? BOLD_CREDIT : CAUTIOUS_CREDIT);
    double most_seeds = BEST_SEEDS + WORK_PER_WAIT / implication_work(implication);
    for (guint place = 0; choice.failed_seeds < most_seeds;) {
        Candidate *seed =
            choice.failed_seeds < BEST_SEEDS ? best_seed(pool) : next_seed(pool, &place);
        if (!seed || choice.hard_seeds >= MOST_HARD_SEEDS || learning_is_over(pool->learning))
            return CHOSEN_NONE;
        if (try_seed(&choice, seed))
            return CHOSEN_EXAMPLE;
    }
    return CHOSEN_NOT_YET;
}
