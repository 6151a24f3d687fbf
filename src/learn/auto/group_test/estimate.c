#include "learn/auto/group_test/estimate.h"

#include "learn/auto/tuning.h"

// A proved candidate takes a question, and so does a bit of doubt.
static double questions_for(double risk) {
    return risk < 0.01 ? 8 * risk : MIN(1.3 * sqrt(risk), 1); // close to the entropy
}

int estimate_questions(Pool *pool, bool bold) {
    double doubt = 0, open = 0, values = 0;
    int count = pool->problem->variable_count;
    for (guint s = 0; s < pool->unsettled->len; s++) {
        Scope *scope = pool->unsettled->pdata[s];
        for (int i = 0; i < scope->count && scope->unsettled > 0; i++) {
            const Candidate *candidate = &scope->candidates[i];
            if (candidate->state == STATE_OPEN && candidate->risk == 0)
                odds_assess(pool->odds, scope);
            if (candidate->state == STATE_OPEN && !bold)
                doubt += questions_for(candidate->risk);
        }
        open += scope->unsettled;
        if (scope->unsettled > 0)
            values = MAX(values, pool->problem->variables[scope->variables[0]].domain->size);
    }
    if (!pool->whole)
        open = MAX(open, count * (count - 1.0) / 2);
    // An accepted example refutes about one in `values` of the open `!=`, and more by aiming.
    double covering = MIN(values, count) * log1p(open / count) / 2;
    return open == 0 ? 0 : (int)ceil(MIN(MAX(doubt, covering), 1e9));
}

static double chance_of(Pool *pool, Candidate *candidate) {
    odds_assess(pool->odds, candidate->scope);
    if (candidate->state == STATE_OPEN)
        return chance_of_risk(candidate->risk);
    return candidate->state == STATE_HELD ? 1 : 0;
}

// The least chance among the comparisons on the pair that the constraint says.
static double chance_of_pair(Pool *pool, const Term *constraint, VarId a, VarId b) {
    int forbids = outcomes_forbidden_by(constraint, a, b), covered = 0;
    Scope *scope = pool_scope(pool, (VarId[]){a, b}, 2);
    double least = 1;
    for (int i = 0; scope && i < scope->count; i++) {
        const Relation *relation = scope->candidates[i].relation;
        if (relation->kind == RELATION_COMPARISON && !(relation->forbids & ~forbids)) {
            covered |= relation->forbids;
            least = MIN(least, chance_of(pool, &scope->candidates[i]));
        }
    }
    return covered ? least : unknown_chance;
}

double estimate_chance(Pool *pool, const Term *constraint) {
    const VarId *variables = constraint->scope;
    int count = constraint->scope_size;
    if (is_plain_alldifferent(constraint) ||
        (count == 2 && outcomes_forbidden_by(constraint, variables[0], variables[1]))) {
        double least = 1;
        for (int j = 1; j < MIN(count, WIDEST_CLIQUE); j++)
            for (int i = 0; i < j; i++)
                least = MIN(least, chance_of_pair(pool, constraint, variables[i], variables[j]));
        return least;
    }
    Candidate *candidate = pool_candidate(pool, constraint);
    return candidate ? chance_of(pool, candidate) : unknown_chance;
}
