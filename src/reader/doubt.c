// When to tell the user that a reading may be wrong, and why.
#include "reader/candidates.h"

#include <math.h>

#include "model/naming.h"

// Of the sketches that come to one rule, together. docs/reader.md says how it was checked.
static const double SURE_PROBABILITY = 0.8;

static bool same_meaning(const RankedForm *a, const RankedForm *b) {
    return a->rule && b->rule && a->rule->term == b->rule->term &&
           !a->rule->weight == !b->rule->weight;
}

// Label smoothing takes this much from each step, however sure the network is.
static double probability(const Sketch *sketch) {
    static const double SMOOTHING = 0.02;
    return exp(SMOOTHING * (sketch->count + 1) - sketch->cost);
}

// "Nights", where the problem has no such shift.
static bool is_unknown_shift(const Words *words, int index) {
    const Word *word = &words->words[index];
    return words->has_shifts && !word->sense && !word->noun && label_is_shift(word->text) &&
           !words_have(words, index, "day days") &&
           (noun_is_plural(word->text) || words_have(words, index + 1, "shift shifts"));
}

static char *unused_words(const RankedForm *candidate, const Words *words) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < words->count; i++) {
        const Word *word = &words->words[i];
        bool repeats = false; // a name that is said twice is used if it is used once
        for (int j = 0; j < words->count; j++)
            repeats |= candidate->filled.used[j] && same_referent(&words->words[j], word);
        bool stranger =
            (word->tag == TAG_CAPITAL || is_unknown_shift(words, i)) && !candidate->filled.used[i];
        if (stranger || (word_carries_meaning(words, i) && !repeats))
            g_string_append_printf(list, "%s\"%.*s\"", list->len ? ", " : "",
                                   (int)(word->end - word->start), word->start);
    }
    return list->len ? g_strdup_printf("I have not used %s.", list->str) : NULL;
}

// The first keyword in which two sketches differ.
static Keyword turning_point(const Sketch *a, const Sketch *b) {
    int at = 0;
    while (at < a->count && at < b->count && a->steps[at].keyword == b->steps[at].keyword &&
           a->steps[at].word == b->steps[at].word)
        at++;
    return at < a->count ? a->steps[at].keyword : at < b->count ? b->steps[at].keyword : KEY_END;
}

static const char *open_choice(const RankedForm *candidate, const RankedForm *rival) {
    if (!rival)
        return "that I have understood this way of saying it";
    if (!rival->sketch->count)
        return "that this is a rule";
    if (rival->rule && !rival->rule->weight != !candidate->rule->weight)
        return "whether this is a rule or a wish";
    Keyword keyword = turning_point(candidate->sketch, rival->sketch);
    if (keyword >= KEY_EQ && keyword <= KEY_MAX)
        return "which way the limit goes";
    if (keyword == KEY_OF || keyword == KEY_HOURS || keyword == KEY_OFF)
        return "what is counted";
    if (keyword >= KEY_NONE && keyword <= KEY_ALIAS)
        return "what kind of rule this is";
    return "whom or which times this is about";
}

char *candidate_doubt(const GArray *candidates, const RankedForm *candidate, const Words *words) {
    if (candidate->skipped >= 0 && !candidate->filled.caveat) {
        const char *start = words->words[candidate->skipped].start;
        return g_strdup_printf("I have left out \"%.*s\": the table does not show that.",
                               (int)(words->words[words->count - 1].end - start), start);
    }
    char *unused = unused_words(candidate, words);
    if (unused)
        return unused;
    if (candidate->filled.caveat)
        return g_strdup(candidate->filled.caveat);
    for (const Word *word = words->words; word < words->words + words->count; word++)
        if (word->taken_for)
            return g_strdup_printf("I took \"%.*s\" for %s.", (int)(word->end - word->start),
                                   word->start, word->taken_for);
    double sum = 0;
    const RankedForm *rival = NULL;
    g_autoptr(GHashTable) counted = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < candidates->len; i++) {
        const RankedForm *other = &g_array_index(candidates, RankedForm, i);
        if (same_meaning(other, candidate) && g_hash_table_add(counted, (void *)other->sketch))
            sum += probability(other->sketch);
        else if (!rival && other->sketch != candidate->sketch && !same_meaning(other, candidate))
            rival = other;
    }
    if (sum < SURE_PROBABILITY)
        return g_strdup_printf("I am not sure %s.", open_choice(candidate, rival));
    return candidate->turned ? g_strdup("I took that as what is wrong with the example.") : NULL;
}
