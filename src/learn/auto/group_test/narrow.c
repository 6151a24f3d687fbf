#include "learn/auto/group_test/narrow.h"

#include "learn/auto/group_test/decompose.h"
#include "learn/auto/group_test/isolate.h"
#include "learn/auto/group_test/split.h"
#include "learn/auto/tuning.h"
#include <string.h>

static void keep_as_nogood(Pool *pool, const Answer *refusal) {
    learning_add_rule(pool->learning, rule_nogood(pool->problem, refusal->example), BASIS_NOGOOD);
}

static bool explain_without_suspects(Pool *pool, OutOfBias *out_of_bias, const Answer *refusal,
                                     int *example) {
    if (out_of_bias_notice(out_of_bias))
        return false;
    if (out_of_bias_shrink(out_of_bias, refusal, example))
        return true;
    DecomposeResult result = DECOMPOSE_FAILED;
    if (refusal->shown_count > 2 &&
        !out_of_bias_is_odd(out_of_bias, refusal->shown, refusal->shown_count) &&
        assignment_count(pool->problem, refusal->shown, refusal->shown_count) > FEW_COMBINATIONS)
        result = decompose_refusal(pool, refusal, example);
    if (result == DECOMPOSE_FAILED)
        out_of_bias_keep(out_of_bias, refusal);
    return result == DECOMPOSE_ASK;
}

// Adds the refusal's clause, if it has one and shows all of it.
static void add_plain_clause(const Pool *pool, const Answer *refusal, GPtrArray *clauses) {
    g_autoptr(GPtrArray) clause = pool_broken(pool, refusal->example, STATE_OPEN);
    g_autoptr(GPtrArray) glimpsed = pool_glimpsed(pool, refusal, STATE_OPEN);
    if (clause->len > 0 && glimpsed->len == 0)
        g_ptr_array_add(clauses, g_steal_pointer(&clause));
}

static GPtrArray *clauses_within(Pool *pool, const Scope *scope, GPtrArray *suspects) {
    GPtrArray *clauses = clauses_new();
    g_ptr_array_add(clauses, g_ptr_array_ref(suspects));
    for (guint r = pool->refusals->len, seen = 0; r-- > 0 && seen < REFUSALS_AS_CLAUSES; seen++) {
        const Answer *other = pool->refusals->pdata[r];
        if (other->shown_count == scope->arity && scope_is_shown(scope, other->example))
            add_plain_clause(pool, other, clauses);
    }
    return clauses;
}

// Whether the suspect follows even if the refusal is due to one of the glimpsed predicates.
static bool follows_from_each(Pool *pool, const GPtrArray *glimpsed, Candidate *suspect) {
    Solver *solver = pool->learning->solver;
    for (guint i = 0; i < glimpsed->len; i++) {
        Literal both[] = {solver_literal(solver, candidate_term(pool->problem, glimpsed->pdata[i])),
                          -solver_literal(solver, candidate_term(pool->problem, suspect))};
        if (solver_solve(solver, both, 2, BUDGET_QUICK, NULL) != SOLVE_NONE)
            return false;
    }
    return true;
}

// The refusals that show just the suspect's variables, and break it.
static GPtrArray *refusals_of(const Pool *pool, const Candidate *suspect) {
    GPtrArray *refusals = g_ptr_array_new();
    for (guint r = 0; r < pool->refusals->len; r++) {
        const Answer *answer = pool->refusals->pdata[r];
        if (answer->shown_count == suspect->scope->arity &&
            scope_is_shown(suspect->scope, answer->example) &&
            candidate_is_broken(suspect, answer->example))
            g_ptr_array_add(refusals, (void *)answer);
    }
    return refusals;
}

// Whether another refusal, with nothing glimpsed, has no suspects but this one's.
static bool is_repeated_plainly(const Pool *pool, const Answer *refusal, const Candidate *suspect) {
    g_autoptr(GPtrArray) others = refusals_of(pool, suspect), clauses = clauses_new();
    for (guint r = 0; r < others->len; r++)
        add_plain_clause(pool, others->pdata[r], clauses);
    return clauses_reject(clauses, refusal->example);
}

// Fills in another example against the suspect, unless it has been refused so often.
static bool try_again(Pool *pool, Candidate *suspect, guint enough, int *example) {
    g_autoptr(GPtrArray) refusals = refusals_of(pool, suspect), no_clauses = clauses_new();
    double risk;
    return refusals->len < enough &&
           isolate_candidate(pool, suspect, no_clauses, example, &risk) == SOLVE_FOUND;
}

// Whether the solver would take long over it.
static bool is_hard(const Pool *pool, const Candidate *candidate) {
    const Scope *scope = candidate->scope;
    return assignment_count(pool->problem, scope->variables, scope->arity) > MANY_COMBINATIONS;
}

// The answers prove the suspect, but for two doubts. True when `example` is to be asked about one.
static bool conclude(Pool *pool, OutOfBias *out_of_bias, const Answer *refusal, Candidate *suspect,
                     int *example) {
    if (refusal->shown_count == 1 && suspect->relation->kind == RELATION_VALUE) {
        pool_deduce(pool, suspect); // it says no more than the refusal
        return false;
    }
    // In one refusal, a limit on how often a value occurs looks just like `!=`, and a rule about
    // two
    // labels like any comparison.
    bool labelled = suspect->relation->kind == RELATION_COMPARISON &&
                    pool->problem->variables[suspect->scope->variables[0]].domain->enum_type;
    if (out_of_bias_is_seen(out_of_bias) || (labelled && suspect->risk < lone_risk)) {
        learning_because(pool->learning,
                         "one refusal may mean just those values, and not the comparison");
        Verdict verdict =
            learning_ask_rule(pool->learning, candidate_rule(pool->problem, suspect), NULL);
        if (verdict == VERDICT_NO)
            out_of_bias_keep(out_of_bias, refusal);
        if (verdict != VERDICT_SKIP)
            return false;
        if (try_again(pool, suspect, 2, example))
            return true;
    }
    // The user may have seen a wider predicate broken before all its variables were shown.
    g_autoptr(GPtrArray) glimpsed = pool_glimpsed(pool, refusal, STATE_OPEN);
    bool clear = glimpsed->len == 0 || is_repeated_plainly(pool, refusal, suspect);
    if (!clear && is_hard(pool, glimpsed->pdata[0]) && try_again(pool, suspect, 4, example))
        return true;
    if (clear || follows_from_each(pool, glimpsed, suspect))
        pool_deduce(pool, suspect);
    else
        keep_as_nogood(pool, refusal);
    return false;
}

// The suspects are on one scope, so only other values can tell them apart.
static bool separate(Pool *pool, OutOfBias *out_of_bias, const Answer *refusal, GPtrArray *suspects,
                     int *example) {
    const Scope *scope = ((const Candidate *)suspects->pdata[0])->scope;
    g_autoptr(GPtrArray) clauses = clauses_within(pool, scope, suspects);
    g_autofree int *tried = example_new(pool->problem);
    double least = INFINITY;
    for (guint i = 0; i < suspects->len; i++) {
        double risk;
        SolveResult result =
            suspects->len == 1 ? SOLVE_NONE
                               : isolate_candidate(pool, suspects->pdata[i], clauses, tried, &risk);
        if (result == SOLVE_NONE)
            return conclude(pool, out_of_bias, refusal, suspects->pdata[i], example);
        if (result == SOLVE_FOUND && risk < least) {
            least = risk;
            memcpy(example, tried, sizeof *tried * pool->problem->variable_count);
        }
    }
    if (least == INFINITY)
        keep_as_nogood(pool, refusal);
    return least < INFINITY;
}

static bool share_scope(const GPtrArray *suspects) {
    const Scope *scope = ((const Candidate *)suspects->pdata[0])->scope;
    for (guint i = 0; i < suspects->len; i++)
        if (((const Candidate *)suspects->pdata[i])->scope != scope)
            return false;
    return true;
}

static bool are_doubtful(const GPtrArray *suspects) {
    double risk = 0;
    for (guint i = 0; i < suspects->len; i++)
        risk += ((const Candidate *)suspects->pdata[i])->risk;
    return risk < doubtful_risk;
}

static bool narrow_scope(Pool *pool, OutOfBias *out_of_bias, const Answer *refusal,
                         GPtrArray *suspects, bool check, int *example) {
    const Scope *scope = ((const Candidate *)suspects->pdata[0])->scope;
    if (refusal->shown_count > scope->arity &&
        (check || out_of_bias_is_seen(out_of_bias) || are_doubtful(suspects))) {
        g_autofree int *alone =
            example_part(pool->problem, refusal->example, scope->variables, scope->arity);
        memcpy(example, alone, sizeof *alone * pool->problem->variable_count);
        if (!evidence_on_example(pool->learning->evidence, example))
            return true;
    }
    if (!out_of_bias_distrusts(out_of_bias, scope->variables, scope->arity))
        return separate(pool, out_of_bias, refusal, suspects, example);
    keep_as_nogood(pool, refusal);
    return false;
}

bool narrow_step(Pool *pool, OutOfBias *out_of_bias, const Answer *refusal, bool check,
                 int *example) {
    if (!pool_cover(pool, refusal)) {
        if (out_of_bias_shrink(out_of_bias, refusal, example))
            return true;
        out_of_bias_keep(out_of_bias, refusal);
        return false;
    }
    g_autoptr(GPtrArray) suspects = pool_broken(pool, refusal->example, STATE_OPEN);
    if (suspects->len == 0 || out_of_bias_is_odd(out_of_bias, refusal->shown, refusal->shown_count))
        return explain_without_suspects(pool, out_of_bias, refusal, example);
    for (guint i = 0; i < suspects->len; i++)
        odds_assess(pool->odds, ((Candidate *)suspects->pdata[i])->scope);
    if (share_scope(suspects))
        return narrow_scope(pool, out_of_bias, refusal, suspects, check, example);
    if (split_suspects(pool, refusal, suspects, example))
        return true;
    keep_as_nogood(pool, refusal); // the parts that would tell were skipped
    return false;
}
