#include "learn/auto/generalise/generalise.h"

#include "learn/auto/generalise/pattern.h"
#include "learn/auto/tuning.h"
#include <math.h>

// What is known of one pattern, whichever seed leads to it.
typedef struct {
    guint64 key;
    int votes; // the known rules that are instances of it
    bool wrong;
    int narrowed_at; // its votes when it was last narrowed
} Standing;

struct Generaliser {
    Guesser *guesser;
    GHashTable *standings;
    GHashTable *voters; // const Term *
};

Generaliser *generaliser_new(Guesser *guesser) {
    Generaliser *generaliser = g_new(Generaliser, 1);
    *generaliser =
        (Generaliser){guesser, g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                      g_hash_table_new(NULL, NULL)};
    return generaliser;
}

void generaliser_free(Generaliser *generaliser) {
    g_hash_table_unref(generaliser->standings);
    g_hash_table_unref(generaliser->voters);
    g_free(generaliser);
}

static Standing *standing_of(Generaliser *generaliser, const Pattern *pattern) {
    Standing *standing = g_hash_table_lookup(generaliser->standings, &pattern->key);
    if (!standing) {
        standing = g_memdup2(&(Standing){.key = pattern->key}, sizeof *standing);
        g_hash_table_add(generaliser->standings, standing);
    }
    return standing;
}

static GArray *vote(Generaliser *generaliser, const Seed *seed) {
    GArray *patterns = patterns_around(seed);
    bool is_new = g_hash_table_add(generaliser->voters, (void *)seed->term);
    for (guint i = 0; is_new && i < patterns->len; i++)
        standing_of(generaliser, &g_array_index(patterns, Pattern, i))->votes++;
    return patterns;
}

void generaliser_note(Generaliser *generaliser, const Rule *rule) {
    Seed seed;
    if (seed_from_rule(generaliser->guesser->learning->problem, rule, &seed))
        g_array_unref(vote(generaliser, &seed));
}

// How likely a rule of this sort is to be one of many.
static double seed_prior(const Seed *seed) {
    if (seed->quantified)
        return 0.1; // whoever said "every" has said how far it goes
    if (seed->term->scope_size == 1)
        return 0.15;
    if (seed->table && seed->table->domain->enum_type && seed->kind == SEED_PAIR &&
        (seed->term->op == TERM_LE || seed->term->op == TERM_LT))
        return 0.15; // labels are seldom ordered
    return seed->kind == SEED_GROUP || seed->term->op == TERM_NE || seed->term->op == TERM_OR ? 1
                                                                                              : 0.6;
}

// The chance of `pattern` once `base`, a part of it, is known to hold.
static double prior_beyond(Generaliser *generaliser, const Pattern *pattern, const Pattern *base) {
    double prior =
        base->size > 1 ? pattern->prior / base->prior : pattern->prior * seed_prior(pattern->seed);
    prior = MIN(prior, 0.9);
    int others = standing_of(generaliser, pattern)->votes;
    others -= base->size > 1 ? standing_of(generaliser, base)->votes : 1;
    double odds = prior / (1 - prior) * pow(ODDS_PER_VOTE, CLAMP(others, 0, MOST_VOTES));
    // It is asked only if the accepted solutions keep it, and each that does makes it likelier.
    odds *= 1 + MIN(evidence_solutions(generaliser->guesser->learning->evidence)->len, MOST_VOTES);
    return MIN(odds / (1 + odds), 0.95);
}

// The open pattern beyond `base` that promises most, or NULL when none is worth a question.
static const Pattern *best_beyond(Generaliser *generaliser, const GArray *patterns,
                                  const bool *tried, const Pattern *base) {
    const Pattern *best = NULL;
    double best_score = 0;
    for (guint i = 0; i < patterns->len; i++) {
        const Pattern *pattern = &g_array_index(patterns, Pattern, i);
        if (tried[i] || pattern->size <= base->size || !pattern_covers(pattern, base) ||
            standing_of(generaliser, pattern)->wrong)
            continue;
        double prior = prior_beyond(generaliser, pattern, base);
        double reach = log2((double)(pattern->size - base->size + 1));
        double score = guesser_chance(generaliser->guesser, GUESS_PATTERN, prior) * reach * reach;
        if (score > best_score && guesser_is_worth(generaliser->guesser, GUESS_PATTERN, prior,
                                                   pattern->size - base->size)) {
            best = pattern;
            best_score = score;
        }
    }
    return best;
}

// Returns the widest pattern that was confirmed, or `base`.
static const Pattern *climb(Generaliser *generaliser, const GArray *patterns, const Pattern *base) {
    Learning *learning = generaliser->guesser->learning;
    g_autofree bool *tried = g_new0(bool, patterns->len);
    int refused_before = learning->report->counters.rules_refused;
    for (int tries = 0; tries < TRIES_PER_SEED; tries++) {
        const Pattern *pattern = best_beyond(generaliser, patterns, tried, base);
        if (!pattern ||
            learning->report->counters.rules_refused - refused_before >= REFUSALS_PER_SEED)
            break;
        tried[pattern - &g_array_index(patterns, Pattern, 0)] = true;
        GuessResult result = guesser_try(generaliser->guesser, GUESS_PATTERN,
                                         prior_beyond(generaliser, pattern, base),
                                         pattern_rule(learning->problem, pattern));
        standing_of(generaliser, pattern)->wrong = result == GUESS_WRONG;
        if (guess_holds(result))
            base = pattern;
    }
    return base;
}

// Finds which of these starts hold, by halving. `refused` says that they do not all hold. Returns
// whether they did.
static bool try_starts(Guesser *guesser, const Pattern *whole, int d, const int *starts, int count,
                       bool refused) {
    const double prior = 0.6;
    if (!count || !guesser_is_worth(guesser, GUESS_PART, prior,
                                    count * (whole->size / whole->spans[d].count)))
        return false;
    if (!refused) {
        g_autofree bool *left_out = g_new(bool, whole->spans[d].count);
        for (int i = 0; i < whole->spans[d].count; i++)
            left_out[i] = true;
        for (int i = 0; i < count; i++)
            left_out[starts[i]] = false;
        Pattern part = count > 1 ? *whole : pattern_at(whole, d, starts[0]);
        part.spans[d].left_out = count > 1 ? left_out : NULL;
        GuessResult result = guesser_try(guesser, GUESS_PART, prior,
                                         pattern_rule(guesser->learning->problem, &part));
        if (guess_holds(result))
            return true;
    }
    if (count > 1) {
        bool first_held = try_starts(guesser, whole, d, starts, count / 2, false);
        try_starts(guesser, whole, d, starts + count / 2, count - count / 2, first_held);
    }
    return false;
}

// A wrong pattern that holds at two starts may hold at all but a few.
static void narrow(Guesser *guesser, const Pattern *whole, int d) {
    int count = whole->spans[d].count, open = 0, known = 0;
    g_autofree int *starts = g_new(int, count);
    for (int i = 0; i < count; i++) {
        Pattern one = pattern_at(whole, d, i);
        const Rule *rule = pattern_rule(guesser->learning->problem, &one);
        if (rule && stated_has_rule(guesser_stated(guesser), rule))
            known++;
        else if (rule && !guesser_rules_out(guesser, rule))
            starts[open++] = i;
    }
    int failed = count - known - open;
    if (known >= 2 && failed <= MAX(known, count / 4))
        try_starts(guesser, whole, d, starts, open, !failed);
}

// The one dimension along which `wide` repeats `base`, or -1.
static int repeating_dimension(const Pattern *wide, const Pattern *base) {
    int found = -1;
    for (int d = 0; d < wide->seed->dimension_count; d++) {
        Spread a = wide->spans[d], b = base->spans[d];
        if (a.width != b.width || (a.count != b.count && (found >= 0 || b.count > 1)))
            return -1;
        found = a.count != b.count ? d : found;
    }
    return wide->shape == base->shape ? found : -1;
}

static void narrow_around(Generaliser *generaliser, const GArray *patterns, const Pattern *base) {
    for (guint i = 0; i < patterns->len; i++) {
        const Pattern *pattern = &g_array_index(patterns, Pattern, i);
        Standing *standing = standing_of(generaliser, pattern);
        int d = repeating_dimension(pattern, base);
        // Two lone constraints may be alike by chance; two slices or groups hardly are.
        int needed = base->size > 1 || base->seed->term->scope_size > 2 ? 2 : 3;
        if (d < 0 || !standing->wrong || standing->votes < MAX(needed, 2 * standing->narrowed_at))
            continue;
        standing->narrowed_at = standing->votes;
        narrow(generaliser->guesser, pattern, d);
    }
}

bool generaliser_propose(Generaliser *generaliser, const Rule *rule) {
    Seed seed;
    if (!seed_from_rule(generaliser->guesser->learning->problem, rule, &seed))
        return false;
    g_autoptr(GArray) patterns = vote(generaliser, &seed);
    Pattern alone = pattern_of_seed(&seed);
    const Pattern *widest = climb(generaliser, patterns, &alone);
    narrow_around(generaliser, patterns, widest);
    return widest != &alone;
}
