// Expectation maximization.
#include "learn/auto/group_test/density.h"

#include "learn/auto/group_test/beliefs.h"
#include "learn/auto/group_test/fingerprint.h"
#include "learn/auto/group_test/layout.h"
#include "learn/auto/tuning.h"

static int class_of(const Candidate *candidate) {
    const Scope *scope = candidate->scope;
    int place = scope->arity == 2 && scope->in_grid ? TRAIT_BLOCKS : TRAIT_AGREEMENT;
    return (int)(scramble((guint64)candidate->relation->family << 16 | scope->traits[place]) %
                 CLASS_COUNT);
}

void census_add(Census *census, const Candidate *candidate, double required) {
    census->required[class_of(candidate)] += required;
    census->all[class_of(candidate)]++;
}

static void set_risks(const Census *census, const GPtrArray *candidates) {
    double required = FIRST_DENSITY_WEIGHT * first_density, all = FIRST_DENSITY_WEIGHT;
    for (int class = 0; class < CLASS_COUNT; class ++) {
        required += census->required[class];
        all += census->all[class];
    }
    double overall = MIN(required / all, 0.5);
    for (guint i = 0; i < candidates->len; i++) {
        Candidate *candidate = candidates->pdata[i];
        int class = class_of(candidate);
        double density = (census->required[class] + OVERALL_DENSITY_WEIGHT * overall) /
                         (census->all[class] + OVERALL_DENSITY_WEIGHT);
        candidate->risk = (float)risk_of_chance(MIN(density, most_density));
    }
}

void density_fit(const Census *settled, const GPtrArray *candidates, const GPtrArray *clauses) {
    set_risks(&(Census){{0}, {0}}, candidates);
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        g_autoptr(Beliefs) beliefs = beliefs_new(candidates, clauses);
        Census census = *settled;
        for (guint i = 0; i < candidates->len; i++) {
            const Candidate *candidate = candidates->pdata[i];
            if (beliefs->risks[i] > candidate->risk * 1.001) // some clause bears on it
                census_add(&census, candidate, chance_of_risk(beliefs->risks[i]));
        }
        set_risks(&census, candidates);
    }
}
