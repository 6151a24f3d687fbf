#include "learn/auto/group_test/exhaust.h"

#include "learn/auto/group_test/batch.h"
#include "learn/auto/group_test/fingerprint.h"
#include "learn/auto/tuning.h"

typedef struct {
    const Problem *problem;
    const Candidate *candidate;
    const GPtrArray *clauses;
    int forbids[MAX_ARITY][MAX_ARITY]; // by place in the scope, the later one first
    int *example;
    int64_t steps;
} Proof;

static int place_in(const Scope *scope, VarId variable) {
    int place = 0;
    while (scope->variables[place] != variable)
        place++;
    return place;
}

static bool holds_from(Proof *proof, int place);

static bool holds_for(Proof *proof, int place, const Palette *palette) {
    const Candidate *candidate = proof->candidate;
    VarId variable = candidate->scope->variables[place];
    bool last = place == candidate->scope->arity - 1, broken[PALETTE_SIZE];
    bool batched = last && candidate->relation->kind == RELATION_PREDICATE && palette->count > 0;
    if (batched)
        batch_try(candidate, proof->example, variable, palette, broken);
    for (int i = 0; i < palette->count; i++) {
        proof->example[variable] = palette->values[i];
        if ((!batched || broken[i]) && !holds_from(proof, place + 1))
            return false;
    }
    return true;
}

static bool holds_from(Proof *proof, int place) {
    const Scope *scope = proof->candidate->scope;
    const int *example = proof->example;
    if (place == scope->arity)
        return !candidate_is_broken(proof->candidate, example) ||
               clauses_reject(proof->clauses, example);
    const ValueSet *domain = proof->problem->variables[scope->variables[place]].domain;
    int low = domain->min, high = domain->max, taken[MAX_ARITY], taken_count = 0;
    for (int earlier = 0; earlier < place; earlier++) {
        int value = example[scope->variables[earlier]], forbids = proof->forbids[place][earlier];
        low = forbids & OUTCOME_GREATER ? MAX(low, value) : low;
        high = forbids & OUTCOME_LESS ? MIN(high, value) : high;
        if (forbids & OUTCOME_EQUAL)
            taken[taken_count++] = value;
    }
    proof->steps += 1 + MAX(high - (int64_t)low, 0);
    Palette palette;
    for (int value = low; value <= high && proof->steps <= EXHAUSTING_STEPS;) {
        for (palette.count = 0; value <= high && palette.count < PALETTE_SIZE; value++) {
            bool free = !domain->members || set_position(domain, value) >= 0;
            for (int i = 0; i < taken_count; i++)
                free &= value != taken[i];
            if (free)
                palette.values[palette.count++] = value;
        }
        if (!holds_for(proof, place, &palette))
            return false;
    }
    return proof->steps <= EXHAUSTING_STEPS;
}

// A relation belongs to one menu, so it also stands for the domains.
static guint64 signature_of(const Proof *proof) {
    const Scope *scope = proof->candidate->scope;
    guint64 hash = scramble((uintptr_t)proof->candidate->relation);
    for (int place = 1; place < scope->arity; place++)
        for (int earlier = 0; earlier < place; earlier++)
            hash = scramble(hash + proof->forbids[place][earlier]);
    for (guint k = 0; k < proof->clauses->len; k++) {
        const GPtrArray *clause = proof->clauses->pdata[k];
        for (guint i = 0; i < clause->len; i++) {
            const Candidate *member = clause->pdata[i];
            hash = scramble(hash + (uintptr_t)member->relation);
            for (int j = 0; j < member->scope->arity; j++)
                hash = scramble(hash + place_in(scope, member->scope->variables[j]));
        }
        hash = scramble(hash);
    }
    return hash;
}

bool exhaust_proves(Pool *pool, const Candidate *candidate, const GPtrArray *clauses,
                    const GPtrArray *within) {
    g_autofree int *example = example_new(pool->problem);
    g_autoptr(GPtrArray) premises = clauses_new();
    for (guint k = 0; k < clauses->len; k++)
        g_ptr_array_add(premises, g_ptr_array_ref(clauses->pdata[k]));
    Proof proof = {pool->problem, candidate, premises, .example = example};
    for (guint i = 0; i < within->len; i++) {
        const Candidate *other = within->pdata[i];
        const VarId *pair = other->scope->variables;
        if (other->state == STATE_HELD && other->relation->kind == RELATION_COMPARISON)
            proof.forbids[place_in(candidate->scope, pair[1])]
                         [place_in(candidate->scope, pair[0])] |= other->relation->forbids;
        else if (other->state == STATE_HELD && other->scope == candidate->scope)
            clauses_add_unit(premises, within->pdata[i]);
    }
    guint64 signature = signature_of(&proof);
    void *proved;
    if (!g_hash_table_lookup_extended(pool->proofs, &signature, NULL, &proved)) {
        proved = GINT_TO_POINTER(holds_from(&proof, 0));
        g_hash_table_insert(pool->proofs, g_memdup2(&signature, sizeof signature), proved);
    }
    return proved != NULL;
}
