// Which of the pool's candidates an example breaks.
#include "learn/auto/group_test/pool.h"

GPtrArray *pool_broken(const Pool *pool, const int *example, CandidateState state) {
    GPtrArray *broken = g_ptr_array_new();
    for (VarId v = 0; v < pool->problem->variable_count; v++) {
        for (guint s = 0; example[v] != HIDDEN && s < pool->on[v]->len; s++) {
            Scope *scope = pool->on[v]->pdata[s];
            if (scope->variables[0] != v || !scope_is_shown(scope, example))
                continue;
            for (int i = 0; i < scope->count; i++)
                if (scope->candidates[i].state == state &&
                    candidate_is_broken(&scope->candidates[i], example))
                    g_ptr_array_add(broken, &scope->candidates[i]);
        }
    }
    return broken;
}

static VarId first_shown(const Scope *scope, const int *example) {
    int place = 0;
    while (example[scope->variables[place]] == HIDDEN)
        place++;
    return scope->variables[place];
}

GPtrArray *pool_glimpsed(const Pool *pool, const Answer *answer, CandidateState state) {
    GPtrArray *glimpsed = g_ptr_array_new();
    for (int v = 0; v < answer->shown_count && !answer->complete; v++) {
        const GPtrArray *scopes = pool->on[answer->shown[v]];
        for (guint s = 0; s < scopes->len; s++) {
            Scope *scope = scopes->pdata[s];
            if (scope_is_shown(scope, answer->example) ||
                first_shown(scope, answer->example) != answer->shown[v])
                continue;
            for (int i = 0; i < scope->count; i++)
                if (scope->candidates[i].state == state &&
                    candidate_is_glimpsed(&scope->candidates[i], answer->example))
                    g_ptr_array_add(glimpsed, &scope->candidates[i]);
        }
    }
    return glimpsed;
}

GPtrArray *pool_suspects(const Pool *pool, const Answer *answer, CandidateState state) {
    GPtrArray *suspects = pool_broken(pool, answer->example, state);
    g_ptr_array_extend_and_steal(suspects, pool_glimpsed(pool, answer, state));
    return suspects;
}

Candidate *pool_candidate(Pool *pool, const Term *constraint) {
    int arity = constraint->scope_size;
    Scope *scope = arity && arity <= MAX_ARITY ? pool_scope(pool, constraint->scope, arity) : NULL;
    for (int i = 0; scope && i < scope->count; i++)
        if (relation_is(scope->candidates[i].relation, constraint))
            return &scope->candidates[i];
    return NULL;
}
