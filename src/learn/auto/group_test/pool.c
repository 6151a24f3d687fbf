#include "learn/auto/group_test/pool.h"

#include "learn/auto/group_test/fingerprint.h"
#include "learn/auto/tuning.h"
#include <string.h>

typedef struct PoolState {
    GHashTable *scopes; // a set of Scope *, which it owns
    int candidate_count;
    bool windowed;
    int cursor_arity;
    VarId cursor[MAX_ARITY];
    int answers_seen;
    int revision_seen;
    double assessed_drift; // when all risks were last set
    bool has_new_scopes;
    guint constraints_seen;
    GHashTable *set_aside;  // const Answer *
    GPtrArray **accepted;   // by variable: const Answer *
    GHashTable *void_parts; // const Answer *: accepted parts from before a complete refusal
    GPtrArray *fresh_parts; // const Answer *: the other accepted parts
    bool must_restart;
} PoolState;

static guint hash_scope(const void *key) {
    const Scope *scope = key;
    guint64 hash = 0;
    for (int i = 0; i < scope->arity; i++)
        hash = hash * MAX_VARIABLES + scope->variables[i] + 1;
    return (guint)scramble(hash);
}

static gboolean scopes_equal(const void *left, const void *right) {
    const Scope *a = left, *b = right;
    return a->arity == b->arity &&
           memcmp(a->variables, b->variables, sizeof *a->variables * a->arity) == 0;
}

static Scope *find_scope(const Pool *pool, const VarId *variables, int arity) {
    Scope key = {.arity = arity};
    memcpy(key.variables, variables, sizeof *variables * arity);
    return g_hash_table_lookup(pool->state->scopes, &key);
}

static void set_state(Candidate *candidate, CandidateState state) {
    candidate->scope->unsettled += (state <= STATE_REOPENED) - candidate_is_unsettled(candidate);
    g_assert(candidate->scope->unsettled >= 0 &&
             candidate->scope->unsettled <= candidate->scope->count);
    candidate->state = state;
    candidate->risk = 0;
}

static void settle(Pool *pool, Candidate *candidate, CandidateState state) {
    if (candidate->state == STATE_OPEN)
        odds_learn(pool->odds, candidate, state == STATE_HELD, 1);
    if (pool->state->answers_seen > 0)
        census_add(&pool->census, candidate, state == STATE_HELD);
    pool->settled_count += candidate_is_unsettled(candidate);
    set_state(candidate, state);
}

// Whether the constraint, which is on one of the scope's variables, plainly says the candidate.
static bool states(const Term *constraint, const Candidate *candidate) {
    const Scope *scope = candidate->scope;
    const Relation *relation = candidate->relation;
    if (relation->kind == RELATION_COMPARISON)
        return !(relation->forbids &
                 ~outcomes_forbidden_by(constraint, scope->variables[0], scope->variables[1]));
    return constraint->scope_size == scope->arity &&
           memcmp(constraint->scope, scope->variables, sizeof(VarId) * scope->arity) == 0 &&
           relation_is(relation, constraint);
}

bool pool_states(const Pool *pool, const Candidate *candidate) {
    const GPtrArray *constraints = pool->rulebook->on[candidate->scope->variables[0]];
    for (guint i = 0; i < constraints->len; i++)
        if (states(constraints->pdata[i], candidate))
            return true;
    return false;
}

static void refute_by_past(const Pool *pool, Scope *scope) {
    const GPtrArray *accepted = pool->state->accepted[scope->variables[0]];
    for (guint f = 0; f < accepted->len && scope->unsettled > 0; f++) {
        const Answer *answer = accepted->pdata[f];
        if (!scope_is_shown(scope, answer->example))
            continue;
        for (int i = 0; i < scope->count; i++) {
            Candidate *candidate = &scope->candidates[i];
            if (!candidate_is_unsettled(candidate) ||
                !candidate_is_broken(candidate, answer->example))
                continue;
            bool is_void =
                !answer->complete && g_hash_table_contains(pool->state->void_parts, answer);
            // Once reopened, it takes a complete example to refute it.
            if (answer->complete || candidate->state == STATE_OPEN)
                set_state(candidate, is_void ? STATE_REOPENED : STATE_REFUTED);
        }
    }
}

// The common case on large problems, without making a scope: comparisons alone, all refuted.
static bool is_plainly_refuted(const Pool *pool, const Menu *menu, const VarId *pair, int *steps) {
    if (menu->relations[menu->count - 1].kind != RELATION_COMPARISON)
        return false;
    const GPtrArray *accepted = pool->state->accepted[pair[0]];
    bool parts_count = g_hash_table_size(pool->state->void_parts) == 0;
    int seen = 0;
    guint f = 0;
    for (; f < accepted->len && seen != ALL_OUTCOMES; f++) {
        const Answer *answer = accepted->pdata[f];
        if (answer->complete || (parts_count && answer->example[pair[1]] != HIDDEN))
            seen |= outcome_of(answer->example[pair[0]], answer->example[pair[1]]);
    }
    *steps += (int)f;
    return seen == ALL_OUTCOMES;
}

static void list_scope(Pool *pool, Scope *scope) {
    for (int i = 0; i < scope->arity; i++)
        g_ptr_array_add(pool->on[scope->variables[i]], scope);
}

static Scope *admit(Pool *pool, const VarId *variables, int arity, int *steps) {
    PoolState *state = pool->state;
    const Menu *menu = relations_on(pool->relations, variables, arity);
    *steps += STEPS_A_TUPLE;
    if (menu->count == 0 || is_plainly_refuted(pool, menu, variables, steps))
        return NULL;
    Scope *scope = find_scope(pool, variables, arity);
    if (scope)
        return scope;
    scope = scope_new(menu, variables, arity);
    refute_by_past(pool, scope);
    *steps += menu->count * (STEPS_A_TUPLE + (int)state->accepted[variables[0]]->len);
    bool held = false;
    for (int i = 0; i < scope->count; i++) {
        Candidate *candidate = &scope->candidates[i];
        if (candidate_is_unsettled(candidate) && pool_states(pool, candidate)) {
            set_state(candidate, STATE_HELD);
            held = true;
        }
    }
    if (scope->unsettled == 0 && (state->windowed || !held)) {
        g_free(scope);
        return NULL;
    }
    odds_describe(pool->odds, scope);
    state->has_new_scopes = true;
    g_hash_table_add(state->scopes, scope);
    g_ptr_array_add(pool->unsettled, scope);
    list_scope(pool, scope);
    state->candidate_count += scope->count;
    return scope;
}

Scope *pool_scope(Pool *pool, const VarId *variables, int arity) {
    int steps = 0;
    if (arity < 1 || !relations_have_arity(pool->relations, arity))
        return NULL;
    Scope *scope = find_scope(pool, variables, arity);
    return scope || pool->whole ? scope : admit(pool, variables, arity, &steps);
}

static void start_arity(Pool *pool, int arity) {
    pool->state->cursor_arity = arity;
    for (int i = 0; i < MAX_ARITY; i++)
        pool->state->cursor[i] = i;
    pool->whole = !relations_have_arity(pool->relations, arity);
}

static void clear_lists(Pool *pool) {
    for (VarId v = 0; v < pool->problem->variable_count; v++)
        g_ptr_array_set_size(pool->on[v], 0);
}

static void drop_settled_from_list(Pool *pool) {
    guint kept = 0;
    for (guint i = 0; i < pool->unsettled->len; i++)
        if (((Scope *)pool->unsettled->pdata[i])->unsettled > 0)
            pool->unsettled->pdata[kept++] = pool->unsettled->pdata[i];
    g_ptr_array_set_size(pool->unsettled, (int)kept);
}

static gboolean is_settled(void *scope, G_GNUC_UNUSED void *same, G_GNUC_UNUSED void *data) {
    return ((Scope *)scope)->unsettled == 0;
}

static void make_room(Pool *pool) {
    drop_settled_from_list(pool);
    g_hash_table_foreach_remove(pool->state->scopes, is_settled, NULL);
    clear_lists(pool);
    pool->state->candidate_count = 0;
    for (guint i = 0; i < pool->unsettled->len; i++) {
        Scope *scope = pool->unsettled->pdata[i];
        list_scope(pool, scope);
        pool->state->candidate_count += scope->count;
    }
}

void pool_refill(Pool *pool) {
    PoolState *state = pool->state;
    if (pool->whole)
        return;
    if (state->windowed)
        make_room(pool);
    for (int steps = 0;
         !pool->whole && state->candidate_count < POOL_SIZE && steps < REFILL_STEPS;) {
        admit(pool, state->cursor, state->cursor_arity, &steps);
        if (!tuple_advance(state->cursor, state->cursor_arity, pool->problem->variable_count))
            start_arity(pool, state->cursor_arity + 1);
    }
    state->windowed |= !pool->whole;
}

bool pool_cover(Pool *pool, const Answer *answer) {
    if (pool->whole)
        return true;
    double tuples = 1;
    for (int arity = 1; relations_have_arity(pool->relations, arity); arity++) {
        tuples *= (answer->shown_count - arity + 1.0) / arity;
        if (arity > 1 && tuples > MOST_COVERED_TUPLES)
            return false;
    }
    for (int arity = 1; arity <= MIN(answer->shown_count, MAX_ARITY); arity++) {
        int places[MAX_ARITY] = {0, 1, 2, 3, 4, 5};
        for (bool more = relations_have_arity(pool->relations, arity); more;
             more = tuple_advance(places, arity, answer->shown_count)) {
            VarId variables[MAX_ARITY];
            for (int i = 0; i < arity; i++)
                variables[i] = answer->shown[places[i]];
            pool_scope(pool, variables, arity);
        }
    }
    return true;
}

static bool is_refuted(const Scope *scope) {
    for (int i = 0; i < scope->count; i++)
        if (scope->candidates[i].state != STATE_REFUTED)
            return false;
    return true;
}

static void unlist_refuted(GPtrArray *scopes) {
    guint kept = 0;
    for (guint i = 0; i < scopes->len; i++)
        if (!is_refuted(scopes->pdata[i]))
            scopes->pdata[kept++] = scopes->pdata[i];
    g_ptr_array_set_size(scopes, (int)kept);
}

static void refute_all(Pool *pool, const int *example, CandidateState state) {
    g_autoptr(GPtrArray) broken = pool_broken(pool, example, state);
    for (guint i = 0; i < broken->len; i++)
        settle(pool, broken->pdata[i], STATE_REFUTED);
}

static void take_acceptance(Pool *pool, const Answer *answer) {
    refute_all(pool, answer->example, STATE_OPEN);
    if (answer->complete)
        refute_all(pool, answer->example, STATE_REOPENED);
    else
        g_ptr_array_add(pool->state->fresh_parts, (void *)answer);
    for (int i = 0; i < answer->shown_count; i++) {
        g_ptr_array_add(pool->state->accepted[answer->shown[i]], (void *)answer);
        unlist_refuted(pool->on[answer->shown[i]]);
    }
}

void pool_reopen(Pool *pool) {
    PoolState *state = pool->state;
    for (guint i = 0; i < state->fresh_parts->len; i++)
        g_hash_table_add(state->void_parts, state->fresh_parts->pdata[i]);
    state->must_restart |= state->fresh_parts->len > 0;
    g_ptr_array_set_size(state->fresh_parts, 0);
}

static void take_refusal(Pool *pool, const Answer *answer) {
    g_ptr_array_add(pool->refusals, (void *)answer);
    if (answer->complete && !evidence_foresaw(pool->learning->evidence, answer))
        pool_reopen(pool);
}

static void take_skip(Pool *pool, const Answer *answer) {
    for (CandidateState state = STATE_OPEN; state <= STATE_REOPENED; state++) {
        g_autoptr(GPtrArray) broken = pool_broken(pool, answer->example, state);
        for (guint i = 0; i < broken->len; i++) {
            Candidate *candidate = broken->pdata[i];
            candidate->skips += candidate->skips < G_MAXUINT8;
        }
    }
}

static void list_stated(Scope *scope, const Term *constraint, GPtrArray *stated) {
    for (int i = 0; i < scope->count; i++)
        if (candidate_is_unsettled(&scope->candidates[i]) &&
            states(constraint, &scope->candidates[i]))
            g_ptr_array_add(stated, &scope->candidates[i]);
}

static void find_stated(Pool *pool, const Term *constraint, GPtrArray *stated) {
    if (constraint->op != TERM_ALLDIFFERENT) {
        Scope *scope = constraint->scope_size <= MAX_ARITY
                           ? find_scope(pool, constraint->scope, constraint->scope_size)
                           : NULL;
        if (scope)
            list_stated(scope, constraint, stated);
        return;
    }
    for (int i = 0; i < constraint->scope_size; i++) {
        const GPtrArray *scopes = pool->on[constraint->scope[i]];
        for (guint s = 0; s < scopes->len; s++)
            if (((Scope *)scopes->pdata[s])->variables[0] == constraint->scope[i])
                list_stated(scopes->pdata[s], constraint, stated);
    }
}

// One confirmed pattern holds hundreds of candidates, but says little about the others.
static void take_constraints(Pool *pool) {
    const GPtrArray *constraints = pool->rulebook->constraints;
    g_autoptr(GPtrArray) stated = g_ptr_array_new();
    for (guint *seen = &pool->state->constraints_seen; *seen < constraints->len; ++*seen)
        find_stated(pool, constraints->pdata[*seen], stated);
    for (guint i = 0; i < stated->len; i++) {
        Candidate *candidate = stated->pdata[i];
        if (candidate->state == STATE_OPEN)
            odds_learn(pool->odds, candidate, true,
                       MIN(1, (double)ANSWERS_A_PATTERN / stated->len));
        pool_hold(pool, candidate);
    }
}

static void drop_explained_refusals(Pool *pool, guint from) {
    guint kept = from;
    for (guint i = from; i < pool->refusals->len; i++) {
        const Answer *refusal = pool->refusals->pdata[i];
        if (!learning_rejecting_rule(pool->learning, refusal->example))
            pool->refusals->pdata[kept++] = (void *)refusal;
    }
    g_ptr_array_set_size(pool->refusals, (int)kept);
}

static void restart(Pool *pool) {
    PoolState *state = pool->state;
    clear_lists(pool);
    g_ptr_array_set_size(pool->unsettled, 0);
    g_hash_table_remove_all(state->scopes);
    state->candidate_count = 0;
    state->must_restart = false;
    state->constraints_seen = pool->rulebook->constraints->len;
    start_arity(pool, 1);
    pool_refill(pool);
}

static bool counts(const Pool *pool, const Answer *answer) {
    return answer->example && !g_hash_table_contains(pool->state->set_aside, answer);
}

// After a rule is removed, any refusal may be unexplained again.
static void forget_model(Pool *pool) {
    rulebook_free(pool->rulebook);
    pool->rulebook = rulebook_new(pool->learning);
    g_ptr_array_set_size(pool->refusals, 0);
    for (int i = 0; i < pool->state->answers_seen; i++) {
        const Answer *answer = evidence_answer(pool->learning->evidence, i);
        if (counts(pool, answer) && answer->verdict == VERDICT_NO)
            g_ptr_array_add(pool->refusals, (void *)answer);
    }
    pool->state->must_restart = true;
}

void pool_catch_up(Pool *pool) {
    PoolState *state = pool->state;
    const Learning *learning = pool->learning;
    bool model_changed = state->revision_seen != learning->report->revision;
    state->revision_seen = learning->report->revision;
    if (model_changed && rulebook_is_stale(pool->rulebook))
        forget_model(pool);
    guint old_refusals = pool->refusals->len;
    for (; state->answers_seen < evidence_count(learning->evidence); state->answers_seen++) {
        const Answer *answer = evidence_answer(learning->evidence, state->answers_seen);
        if (counts(pool, answer) && answer->verdict == VERDICT_YES)
            take_acceptance(pool, answer);
        else if (counts(pool, answer) && answer->verdict == VERDICT_NO)
            take_refusal(pool, answer);
        else if (counts(pool, answer))
            take_skip(pool, answer);
    }
    rulebook_catch_up(pool->rulebook);
    take_constraints(pool);
    if (state->must_restart)
        restart(pool);
    drop_explained_refusals(pool, model_changed ? 0 : old_refusals);
}

// After an answer that was expected, only the ties of its variables have changed.
void pool_assess(Pool *pool) {
    PoolState *state = pool->state;
    const Evidence *evidence = pool->learning->evidence;
    const int *last =
        state->answers_seen ? evidence_answer(evidence, state->answers_seen - 1)->example : NULL;
    bool all = !last || odds_drift(pool->odds) - state->assessed_drift > tolerated_drift ||
               state->has_new_scopes;
    if (all)
        state->assessed_drift = odds_drift(pool->odds);
    state->has_new_scopes = false;
    drop_settled_from_list(pool);
    for (guint i = 0; i < pool->unsettled->len; i++) {
        Scope *scope = pool->unsettled->pdata[i];
        if (all || last[scope->variables[0]] != HIDDEN ||
            last[scope->variables[scope->arity - 1]] != HIDDEN)
            odds_assess(pool->odds, scope);
    }
}

void pool_set_aside(Pool *pool, const Answer *answer) {
    PoolState *state = pool->state;
    g_hash_table_add(state->set_aside, (void *)answer);
    g_ptr_array_remove(pool->refusals, (void *)answer);
    for (int i = 0; i < answer->shown_count; i++)
        g_ptr_array_remove(state->accepted[answer->shown[i]], (void *)answer);
    state->must_restart |= answer->verdict == VERDICT_YES;
}

const GPtrArray *pool_accepted_showing(const Pool *pool, VarId variable) {
    return pool->state->accepted[variable];
}

void pool_hold(Pool *pool, Candidate *candidate) {
    pool->settled_count += candidate_is_unsettled(candidate);
    set_state(candidate, STATE_HELD);
}

void pool_deduce(Pool *pool, Candidate *candidate) {
    settle(pool, candidate, STATE_HELD);

    learning_add_rule(pool->learning, candidate_rule(pool->problem, candidate), BASIS_DEDUCED);
}

static GPtrArray **lists_new(int count) {
    GPtrArray **lists = g_new(GPtrArray *, count);
    for (int i = 0; i < count; i++)
        lists[i] = g_ptr_array_new();
    return lists;
}

static void lists_free(GPtrArray **lists, int count) {
    for (int i = 0; i < count; i++)
        g_ptr_array_unref(lists[i]);
    g_free(lists);
}

Pool *pool_new(Learning *learning, const Language *language) {
    Problem *problem = learning->problem;
    PoolState *state = g_new(PoolState, 1);
    *state = (PoolState){
        .scopes = g_hash_table_new_full(hash_scope, scopes_equal, g_free, NULL),
        .revision_seen = -1,
        .set_aside = g_hash_table_new(NULL, NULL),
        .accepted = lists_new(problem->variable_count),
        .void_parts = g_hash_table_new(NULL, NULL),
        .fresh_parts = g_ptr_array_new(),
    };
    Pool *pool = g_new(Pool, 1);
    *pool = (Pool){
        .learning = learning,
        .problem = problem,
        .relations =
            relations_new(problem, language, learning->options.questions != QUESTIONS_COMPLETE),
        .odds = odds_new(problem),
        .rulebook = rulebook_new(learning),
        .unsettled = g_ptr_array_new(),
        .on = lists_new(problem->variable_count),
        .refusals = g_ptr_array_new(),
        .proofs = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .state = state,
    };
    restart(pool);
    return pool;
}

void pool_free(Pool *pool) {
    PoolState *state = pool->state;
    g_hash_table_unref(state->scopes);
    g_hash_table_unref(state->set_aside);
    g_hash_table_unref(state->void_parts);
    g_ptr_array_unref(state->fresh_parts);
    lists_free(state->accepted, pool->problem->variable_count);
    g_free(state);
    lists_free(pool->on, pool->problem->variable_count);
    g_hash_table_unref(pool->proofs);
    g_ptr_array_unref(pool->refusals);
    g_ptr_array_unref(pool->unsettled);
    rulebook_free(pool->rulebook);
    odds_free(pool->odds);
    relations_free(pool->relations);
    g_free(pool);
}
