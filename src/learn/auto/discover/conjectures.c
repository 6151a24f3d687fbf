#include "learn/auto/discover/conjectures.h"

#include "learn/auto/tuning.h"
#include "learn/sample.h"
#include "learn/tuning.h"
#include "model/form.h"
#include <math.h>
#include <string.h>

// One side of a feature. Readings are signed so that a case above `bound` breaks it.
typedef struct {
    int64_t bound;
    int exceptions; // in the accepted tables
    int reached;    // the cases there that go as far as any that keep it
    int broken;     // in the samples
    int refusals;
    bool closed;
} FittedLimit;

typedef struct Limits {
    const Feature *feature;
    bool tolerant;
    bool apart; // the two together were refused
    int cases, sampled;
    FittedLimit sides[2]; // low, then high
} Limits;

struct Conjectures {
    Problem *problem;
    const Evidence *evidence;
    GRand *random;
    Features *features;
    GArray *all;       // Limits
    guint tables_seen; // of the accepted solutions

    GArray *readings; // scratch
};

static const int *table_at(const Conjectures *conjectures, guint index) {
    return ((const Answer *)evidence_solutions(conjectures->evidence)->pdata[index])->example;
}

static int sign_of(int side) {
    return side ? 1 : -1;
}

static const int64_t *read_off(Conjectures *conjectures, const Feature *feature, const int *example,
                               bool afresh) {
    if (afresh)
        g_array_set_size(conjectures->readings, 0);
    feature->read(feature->data, example, conjectures->readings);
    return (const int64_t *)(void *)conjectures->readings->data;
}

static int count_beyond(const GArray *readings, int side, int64_t bound) {
    int count = 0;
    for (guint i = 0; i < readings->len; i++)
        count += sign_of(side) * g_array_index(readings, int64_t, i) > bound;
    return count;
}

// The furthest reading short of `cap`, or INT64_MIN.
static int64_t furthest_below(const GArray *readings, int side, int64_t cap) {
    int64_t furthest = INT64_MIN;
    for (guint i = 0; i < readings->len; i++) {
        int64_t reading = sign_of(side) * g_array_index(readings, int64_t, i);
        furthest = reading < cap ? MAX(furthest, reading) : furthest;
    }
    return furthest;
}

static bool is_open(const Limits *limits, int side) {
    const Feature *feature = limits->feature;
    const FittedLimit *limit = &limits->sides[side];
    return !limit->closed && limit->bound > INT64_MIN &&
           (side || !feature->natural || limit->bound < 0) &&
           !(feature->repeats && limits->sides[1].bound <= 1);
}

// The limits that the readings keep or, if `tolerant`, the tightest that all but a few do.
static Limits fit(const Feature *feature, const GArray *readings, bool tolerant) {
    Limits limits = {feature, tolerant, .cases = (int)readings->len};
    for (int side = 0; side < 2; side++) {
        FittedLimit *limit = &limits.sides[side];
        limit->closed = feature->fit ? !(feature->fit >> side & 1) : !side;
        limit->bound = feature->fit ? furthest_below(readings, side, INT64_MAX) : 0;
        for (int step = 0; tolerant && feature->fit && step < MOST_TRIMMED; step++) {
            int64_t tighter = furthest_below(readings, side, limit->bound);
            if (count_beyond(readings, side, tighter) * CASES_PER_EXCEPTION > limits.cases)
                break;
            limit->bound = tighter;
        }
        limit->exceptions = limit->closed ? 0 : count_beyond(readings, side, limit->bound);
        int64_t nearest = furthest_below(readings, side, limit->bound + 1);
        limit->reached =
            nearest > INT64_MIN ? count_beyond(readings, side, nearest - 1) - limit->exceptions : 0;
        limit->closed |= tolerant != (limit->exceptions > 0);
    }
    return limits;
}

Conjectures *conjectures_new(Problem *problem, const Evidence *evidence, GRand *random,
                             bool tolerant) {
    Conjectures *conjectures = g_new(Conjectures, 1);
    *conjectures = (Conjectures){problem,
                                 evidence,
                                 random,
                                 .all = g_array_new(false, false, sizeof(Limits)),
                                 .tables_seen = evidence_solutions(evidence)->len,
                                 .readings = g_array_new(false, false, sizeof(int64_t))};
    g_assert(conjectures->tables_seen > 0);
    g_autoptr(GPtrArray) tables = g_ptr_array_new();
    for (guint t = 0; t < conjectures->tables_seen; t++)
        g_ptr_array_add(tables, (void *)table_at(conjectures, t));
    conjectures->features = features_new(problem, tables);
    const GArray *features = conjectures->features->all;
    for (guint f = 0; f < features->len; f++) {
        const Feature *feature = &g_array_index(features, Feature, f);
        for (guint t = 0; t < tables->len; t++)
            read_off(conjectures, feature, tables->pdata[t], t == 0);
        for (int near = 0; near <= tolerant; near++) {
            Limits limits = fit(feature, conjectures->readings, near);
            if (is_open(&limits, 0) || is_open(&limits, 1))
                g_array_append_val(conjectures->all, limits);
        }
    }
    return conjectures;
}

void conjectures_free(Conjectures *conjectures) {
    features_free(conjectures->features);
    g_array_unref(conjectures->all);
    g_array_unref(conjectures->readings);
    g_free(conjectures);
}

// A limit that a new solution passes moves out to it. That is a poor sign for the rule.
static void catch_up(Conjectures *conjectures) {
    for (; conjectures->tables_seen < evidence_solutions(conjectures->evidence)->len;
         conjectures->tables_seen++) {
        for (guint i = 0; i < conjectures->all->len; i++) {
            Limits *limits = &g_array_index(conjectures->all, Limits, i);
            if (!is_open(limits, 0) && !is_open(limits, 1))
                continue;
            read_off(conjectures, limits->feature, table_at(conjectures, conjectures->tables_seen),
                     true);
            for (int side = 0; side < 2; side++) {
                FittedLimit *limit = &limits->sides[side];
                int64_t furthest = furthest_below(conjectures->readings, side, INT64_MAX);
                if (furthest > limit->bound)
                    *limit = (FittedLimit){furthest, .refusals = limit->refusals + 1,
                                           .closed = limit->closed || !limits->feature->fit};
            }
        }
    }
}

// Each value is as common as in the accepted tables, so that a rare one does not look like a rule.
static void draw_cells(Conjectures *conjectures, int *example) {
    GRand *random = conjectures->random;
    for (VarId v = 0; v < conjectures->problem->variable_count; v++) {
        const Table *table = conjectures->problem->variables[v].table;
        const int *source =
            table_at(conjectures, g_rand_int_range(random, 0, (int)conjectures->tables_seen));
        example[v] = source[table->first + g_rand_int_range(random, 0, table->size)];
    }
}

static bool draw_sample(Conjectures *conjectures, const GPtrArray *rules, Solver *solver,
                        int *example) {
    const Problem *problem = conjectures->problem;
    if (problem->variable_count > LARGE_PROBLEM) {
        memcpy(example,
               table_at(conjectures,
                        g_rand_int_range(conjectures->random, 0, (int)conjectures->tables_seen)),
               sizeof *example * problem->variable_count);
        sample_mix(problem, rules, conjectures->random, example);
        return true;
    }
    draw_cells(conjectures, example);
    solver_prefer(solver, example);
    return solver_solve(solver, NULL, 0, BUDGET_QUICK, example) == SOLVE_FOUND;
}

void conjectures_weigh(Conjectures *conjectures, const GPtrArray *rules, Solver *solver) {
    catch_up(conjectures);
    const Problem *problem = conjectures->problem;
    g_autoptr(GPtrArray) samples = g_ptr_array_new_with_free_func(g_free);
    guint wanted = CLAMP(SAMPLED_CELLS / problem->variable_count, 1, MOST_SAMPLES);
    for (int failures = 0; samples->len < wanted && failures < SAMPLING_FAILURES;) {
        g_autofree int *example = example_new(problem);
        if (draw_sample(conjectures, rules, solver, example))
            g_ptr_array_add(samples, g_steal_pointer(&example));
        else
            failures++;
    }

    for (guint i = 0; i < conjectures->all->len; i++) {
        Limits *limits = &g_array_index(conjectures->all, Limits, i);
        g_array_set_size(conjectures->readings, 0);
        for (guint s = 0; s < samples->len && (is_open(limits, 0) || is_open(limits, 1)); s++)
            read_off(conjectures, limits->feature, samples->pdata[s], false);
        limits->sampled = (int)conjectures->readings->len;
        for (int side = 0; side < 2; side++)
            limits->sides[side].broken =
                count_beyond(conjectures->readings, side, limits->sides[side].bound);
    }
}

// -log2 of the chance of so few exceptions, were the cases like those of the samples.
static double surprise(const Limits *limits, int side) {
    const FittedLimit *limit = &limits->sides[side];
    if (!is_open(limits, side) || !limit->broken)
        return 0;
    double chance = (limit->broken - 0.5) / limits->sampled,
           rate = (double)limit->exceptions / MAX(limits->cases, 1);
    chance = limits->feature->chance > 0 ? limits->feature->chance : chance;
    if (rate >= chance)
        return 0;
    double divergence =
        (rate > 0 ? rate * log2(rate / chance) : 0) + (1 - rate) * log2((1 - rate) / (1 - chance));
    // The samples are never quite like the user's tables, and any quantity has a furthest case. But
    // cases pile up at a real limit.
    return MIN(limits->cases * divergence, BITS_PER_REACH * limit->reached);
}

static bool is_steady(const Limits *limits) {
    return limits->sides[0].bound > INT64_MIN && -limits->sides[0].bound == limits->sides[1].bound;
}

static Conjecture appraise(Limits *limits, Fit sides) {
    double evidence = 0, cost = limits->feature->bits + (limits->tolerant ? EXCEPTION_BITS : 0);
    // "Never" has no number to state, and no groups.
    cost -= limits->feature->fit && limits->feature->natural && limits->sides[1].bound == 0
                ? 2 * LIMIT_BITS
                : 0;
    cost += limits->feature->lumps && !is_steady(limits) ? LUMP_BITS : 0;
    for (int side = 0; side < 2; side++) {
        if (!(sides >> side & 1))
            continue;
        evidence += surprise(limits, side);
        cost += REFUSAL_BITS * limits->sides[side].refusals;
    }
    // Consequences of a rule have much evidence too, so simplicity counts for more than its bits.
    return (Conjecture){limits, sides, evidence - cost, log2(1 + evidence) - cost * simplicity};
}

bool conjectures_best(Conjectures *conjectures, Conjecture *best) {
    *best = (Conjecture){0};
    for (guint i = 0; i < conjectures->all->len; i++) {
        Limits *limits = &g_array_index(conjectures->all, Limits, i);
        Conjecture low = appraise(limits, FIT_LOW), high = appraise(limits, FIT_HIGH);

        bool both = !limits->apart && is_open(limits, 0) && is_open(limits, 1) &&
                    (is_steady(limits) || MIN(low.bits, high.bits) >= LEAST_BITS);
        Conjecture own = both ? appraise(limits, FIT_BOTH) : low.bits > high.bits ? low : high;
        if (own.bits >= LEAST_BITS && (!best->limits || own.rank > best->rank))
            *best = own;
    }
    return best->limits;
}

static int likeliest_first(const void *a, const void *b) {
    double x = ((const Conjecture *)a)->bits, y = ((const Conjecture *)b)->bits;
    return (x < y) - (x > y);
}

GArray *conjectures_open(Conjectures *conjectures, const int *broken_by) {
    catch_up(conjectures);
    GArray *open = g_array_new(false, false, sizeof(Conjecture));
    for (guint i = 0; i < conjectures->all->len; i++) {
        Limits *limits = &g_array_index(conjectures->all, Limits, i);
        if (broken_by && (is_open(limits, 0) || is_open(limits, 1)))
            read_off(conjectures, limits->feature, broken_by, true);
        for (int side = 0; side < 2; side++) {
            if (!is_open(limits, side) || (broken_by && !count_beyond(conjectures->readings, side,
                                                                      limits->sides[side].bound)))
                continue;
            Conjecture conjecture = appraise(limits, side ? FIT_HIGH : FIT_LOW);
            g_array_append_val(open, conjecture);
        }
    }
    g_array_sort(open, likeliest_first);
    return open;
}

Finding conjecture_state(Conjectures *conjectures, Conjecture conjecture) {
    const Limits *limits = conjecture.limits;
    bool has_low = conjecture.sides & FIT_LOW, has_high = conjecture.sides & FIT_HIGH;
    int64_t low = has_low ? -limits->sides[0].bound : 0;
    json_auto_t *form = feature_form(limits->feature, has_low ? &low : NULL,
                                     has_high ? &limits->sides[1].bound : NULL);
    const Rule *rule = form_rule(conjectures->problem, form, NULL);
    // A form may see more cases than its feature, such as a week that is cut short.
    if (rule && (!rule->term->scope_size ||
                 (!limits->tolerant && evidence_against_rule(conjectures->evidence, rule))))
        rule = NULL;
    return (Finding){rule, limits->cases,
                     has_low * limits->sides[0].exceptions +
                         has_high * limits->sides[1].exceptions};
}

void conjecture_close(Conjecture conjecture) {
    for (int side = 0; side < 2; side++)
        conjecture.limits->sides[side].closed |= conjecture.sides >> side & 1;
}

void conjecture_weaken(Conjecture conjecture) {
    Limits *limits = conjecture.limits;
    limits->apart = true;
    if (conjecture.sides == FIT_BOTH)
        return;
    FittedLimit *limit = &limits->sides[conjecture.sides == FIT_HIGH];
    *limit = (FittedLimit){limit->bound + (limits->feature->in_hours ? MINUTES_AN_HOUR : 1),
                           .refusals = limit->refusals + 1,
                           .closed = !limits->feature->fit || limits->tolerant};
}

static void assume(const Problem *problem, GPtrArray *assumed, Solver *solver, const Rule *rule) {
    g_ptr_array_add(assumed, (void *)rule);
    if (problem->variable_count <= LARGE_PROBLEM)
        solver_require(solver, rule->term);
}

GArray *conjectures_list(Problem *problem, const Evidence *evidence, const GPtrArray *rules,
                         guint32 seed) {
    GArray *findings = g_array_new(false, false, sizeof(Finding));
    if (!evidence_solutions(evidence)->len)
        return findings;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Conjectures) conjectures = conjectures_new(problem, evidence, random, true);
    g_autoptr(Solver) solver = solver_new(problem, seed, NULL);
    g_autoptr(GPtrArray) assumed = g_ptr_array_new();
    for (guint i = 0; i < rules->len; i++)
        assume(problem, assumed, solver, rules->pdata[i]);
    conjectures_weigh(conjectures, assumed, solver);
    guint longest = CLAMP(LISTED_CELLS / problem->variable_count, SHORTEST_LIST, LONGEST_LIST);
    Conjecture best;
    while (findings->len < longest && conjectures_best(conjectures, &best)) {
        Finding finding = conjecture_state(conjectures, best);
        const Answer *known = finding.rule ? evidence_last_on_rule(evidence, finding.rule) : NULL;
        if (known && known->verdict == VERDICT_NO)
            conjecture_weaken(best);
        else
            conjecture_close(best);
        if (!finding.rule || known || evidence_is_withdrawn(evidence, finding.rule))
            continue;
        g_array_append_val(findings, finding);
        assume(problem, assumed, solver, finding.rule);
        if (findings->len < longest)
            conjectures_weigh(conjectures, assumed, solver);
    }
    return findings;
}
