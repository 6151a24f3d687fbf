// Bayesian logistic regression, learned online: each feature has a Gaussian weight. A feature is
// the candidate's relation together with one thing about it: a trait of its place, what became of
// the others on its scope, or its ties.
#include "learn/auto/group_test/odds.h"

#include "learn/auto/group_test/fingerprint.h"
#include "learn/auto/group_test/layout.h"
#include "learn/auto/tuning.h"

enum {
    WEIGHT_COUNT = 1 << 16, // features are hashed
    MOST_FEATURES = MOST_TRAITS + 8,
    WORD_BITS = 64,
};

typedef enum {
    FEATURE_RELATION,
    FEATURE_BROAD_TRAIT,
    FEATURE_FINE_TRAIT,
    FEATURE_VALUE,
    FEATURE_FEW_TIES,
    FEATURE_TIES,
    FEATURE_PLACED_TIES,
    FEATURE_IRREGULAR_TIES,
    FEATURE_SIBLINGS,
    FEATURE_COMPANY,
    FEATURE_KINDS,
} FeatureKind;

// How far a weight of each kind is expected to be from 0.
static const float first_variances[FEATURE_KINDS] = {
    [FEATURE_RELATION] = 1.2F,     [FEATURE_BROAD_TRAIT] = 0.7F, [FEATURE_FINE_TRAIT] = 0.2F,
    [FEATURE_VALUE] = 1,           [FEATURE_FEW_TIES] = 0.25F,   [FEATURE_TIES] = 0.25F,
    [FEATURE_PLACED_TIES] = 0.25F, [FEATURE_IRREGULAR_TIES] = 2, [FEATURE_SIBLINGS] = 0.25F,
    [FEATURE_COMPANY] = 1.5F,
};

typedef struct {
    float mean;
    float shrinkage; // how much of its first variance is gone
} Weight;

typedef struct {
    int count;
    guint64 family;
    double prior; // in log-odds
    guint16 slots[MOST_FEATURES];
    float spreads[MOST_FEATURES]; // each weight's first variance
} OddsInputs;

// For one family of relations, the pairs on which it is required and those on which it is not: a
// row of bits for each variable.
typedef struct {
    guint64 *required, *free;
    guint64 *irregular; // required, though the two share no row, column or other slice
} ConstraintGraph;

struct Odds {
    const Problem *problem;
    CellLayout *layout;
    Weight weights[WEIGHT_COUNT];
    double drift;
    int words; // in a row of a graph
    ConstraintGraph graphs[MOST_TIED_FAMILIES];
};

Odds *odds_new(const Problem *problem) {
    Odds *odds = g_new0(Odds, 1);
    odds->problem = problem;
    odds->layout = layout_new(problem);
    odds->words = (problem->variable_count + WORD_BITS - 1) / WORD_BITS;
    return odds;
}

void odds_free(Odds *odds) {
    for (int i = 0; i < MOST_TIED_FAMILIES; i++) {
        g_free(odds->graphs[i].required);
        g_free(odds->graphs[i].free);
        g_free(odds->graphs[i].irregular);
    }
    layout_free(odds->layout);
    g_free(odds);
}

void odds_describe(const Odds *odds, Scope *scope) {
    layout_describe(odds->layout, scope);
}

static ConstraintGraph *graph_of(Odds *odds, const Candidate *candidate) {
    int count = odds->problem->variable_count, family = candidate->relation->family;
    if (candidate->scope->arity != 2 || count > MOST_TIED_VARIABLES || family >= MOST_TIED_FAMILIES)
        return NULL;
    ConstraintGraph *graph = &odds->graphs[family];
    int size = count * odds->words;
    if (!graph->required)
        *graph =
            (ConstraintGraph){g_new0(guint64, size), g_new0(guint64, size), g_new0(guint64, size)};
    return graph;
}

static int count_common(const guint64 *a, const guint64 *b, int words) {
    int count = 0;
    for (int i = 0; i < words; i++)
        if (a[i] & b[i])
            count += __builtin_popcountll(a[i] & b[i]);
    return count;
}

// 0, 1, 2, 3, 4-5, 6-8, 9-13, more
static int coarse(int count) {
    return count < 4 ? count : count < 6 ? 4 : count < 9 ? 5 : count < 14 ? 6 : 7;
}

static void add_feature(OddsInputs *features, FeatureKind kind, guint64 key) {
    guint64 hash = (features->family + key * FEATURE_KINDS + kind) * UINT64_C(0x9e3779b97f4a7c15);
    features->slots[features->count] = (guint16)(hash >> 48);
    features->spreads[features->count++] = first_variances[kind];
}

// The third variables that are linked to one of the pair in `these` and to the other in `those`.
static int count_between(const Odds *odds, const Scope *pair, const guint64 *these,
                         const guint64 *those) {
    int words = odds->words, a = pair->variables[0] * words, b = pair->variables[1] * words;
    return count_common(these + a, those + b, words) +
           (these == those ? 0 : count_common(those + a, these + b, words));
}

// Members of a clique have the same neighbours. Ties count the third variables that are in the
// relation with both of the pair, and those that are in it with just one.
static void add_ties(Odds *odds, const Candidate *candidate, OddsInputs *features) {
    const ConstraintGraph *graph = graph_of(odds, candidate);
    if (!graph)
        return;
    const Scope *pair = candidate->scope;
    int both = coarse(count_between(odds, pair, graph->required, graph->required));
    int one = coarse(count_between(odds, pair, graph->required, graph->free));
    add_feature(features, FEATURE_FEW_TIES, MIN(both, 2) << 4 | MIN(one, 2));
    add_feature(features, FEATURE_TIES, both << 4 | one);
    add_feature(features, FEATURE_PLACED_TIES, both << 16 | pair->traits[TRAIT_AGREEMENT]);
    if (!pair->oblique)
        return;
    both = count_between(odds, pair, graph->irregular, graph->required);
    one = count_between(odds, pair, graph->irregular, graph->free);
    add_feature(features, FEATURE_IRREGULAR_TIES, MIN(both, 3) << 4 | MIN(one, 2));
}

// Which of the others on the scope are held and which refuted.
static guint64 siblings_of(const Scope *scope) {
    guint64 states = 0;
    for (int i = 0; i < scope->count; i++) {
        CandidateState state = scope->candidates[i].state;
        if (scope->arity == 1)
            states += state == STATE_HELD;
        else
            states = 3 * states + (state == STATE_OPEN ? 0 : state == STATE_HELD ? 1 : 2);
    }
    return scope->arity == 1 ? MIN(states, 3) : states;
}

static bool has_held(const Scope *scope) {
    for (int i = 0; i < scope->count; i++)
        if (scope->candidates[i].state == STATE_HELD)
            return true;
    return false;
}

// The log-odds before any answer. A variable takes part in a few constraints, most often `!=`, and
// one constraint on a scope makes another likely.
static double prior_of(const Odds *odds, const Candidate *candidate) {
    const Relation *relation = candidate->relation;
    double others = odds->problem->variable_count, company = has_held(candidate->scope) ? 3 : 0;
    if (relation->kind == RELATION_VALUE)
        return company - 6;
    return company - (relation->forbids == OUTCOME_EQUAL ? log(1 + others / 6) : log(4 + others));
}

static void find_features(Odds *odds, const Candidate *candidate, OddsInputs *features) {
    const Scope *scope = candidate->scope;
    const Relation *relation = candidate->relation;
    features->count = 0;
    features->family = scramble(relation->family);
    features->prior = prior_of(odds, candidate);
    add_feature(features, FEATURE_RELATION, 0);
    for (int i = 0; i < scope->trait_count; i++)
        add_feature(features, i < BROAD_TRAITS ? FEATURE_BROAD_TRAIT : FEATURE_FINE_TRAIT,
                    scope->traits[i]);
    for (int i = 0; i < scope->trait_count && relation->kind == RELATION_VALUE; i++)
        add_feature(features, FEATURE_VALUE, (guint64)relation->value << 16 | scope->traits[i]);
    add_ties(odds, candidate, features);
    add_feature(features, FEATURE_SIBLINGS, siblings_of(scope));
    features->family = 0; // this one is shared by all relations
    if (has_held(scope))
        add_feature(features, FEATURE_COMPANY, scope->arity);
}

// The log-odds and their variance.
static double add_up(const Odds *odds, const OddsInputs *features, double *variance) {
    float mean = 0, spread = 0;
    for (int i = 0; i < features->count; i++) {
        Weight weight = odds->weights[features->slots[i]];
        mean += weight.mean;
        spread += features->spreads[i] * (1 - weight.shrinkage);
    }
    *variance = spread;
    return features->prior + mean;
}

void odds_assess(Odds *odds, Scope *scope) {
    for (int i = 0; i < scope->count; i++) {
        Candidate *candidate = &scope->candidates[i];
        if (candidate->state != STATE_OPEN)
            continue;
        OddsInputs features;
        double variance;
        find_features(odds, candidate, &features);
        double mean = add_up(odds, &features, &variance);
        candidate->risk = log1pf(expf((float)CLAMP(mean, -20, 6)));
    }
}

double odds_drift(const Odds *odds) {
    return odds->drift;
}

static void connect(guint64 *rows, int words, VarId a, VarId b) {
    rows[a * words + b / WORD_BITS] |= UINT64_C(1) << b % WORD_BITS;
    rows[b * words + a / WORD_BITS] |= UINT64_C(1) << a % WORD_BITS;
}

void odds_learn(Odds *odds, Candidate *candidate, bool required, double weight) {
    OddsInputs features;
    double variance;
    find_features(odds, candidate, &features);
    double mean = add_up(odds, &features, &variance);
    // The most likely log-odds after this answer, by bisection on the slope of the posterior.
    double low = mean - variance, high = mean + variance, chance = 0;
    for (int step = 0; step < 10; step++) {
        double middle = (low + high) / 2;
        chance = 1 / (1 + expf((float)-middle));
        if (middle - mean < weight * variance * (required - chance))
            low = middle;
        else
            high = middle;
    }
    double slope = weight * (required - chance), curvature = weight * chance * (1 - chance);
    odds->drift += fabs(slope) * variance;
    for (int i = 0; i < features.count; i++) {
        Weight *slot = &odds->weights[features.slots[i]];
        double own = features.spreads[i] * (1 - slot->shrinkage);
        slot->mean += (float)(own * slope);
        slot->shrinkage +=
            (float)((1 - slot->shrinkage) * own * curvature / (1 + curvature * variance));
    }
    ConstraintGraph *graph = graph_of(odds, candidate);
    const VarId *pair = candidate->scope->variables;
    if (graph)
        connect(required ? graph->required : graph->free, odds->words, pair[0], pair[1]);
    if (graph && required && candidate->scope->oblique)
        connect(graph->irregular, odds->words, pair[0], pair[1]);
}
