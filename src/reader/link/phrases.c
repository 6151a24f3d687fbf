// Phrases that the linker can settle, so that the network sees one placeholder or word for them.
#include "reader/link/scan.h"

#include <string.h>

enum {
    MAX_UNIT_WORDS = 2, // "years of", between a number and its fact
    FIRST_YEAR = 1000,
    LAST_YEAR = 2200,
};

static void replace_words(Words *words, int first, int count, Word word) {
    word.start = words->words[first].start;
    word.end = words->words[first + count - 1].end;
    words->words[first] = word;
    memmove(&words->words[first + 1], &words->words[first + count],
            (words->count - first - count) * sizeof word);
    words->count -= count - 1;
}

// "3x", "twice the number of hens"
static void fold_multiple(Words *words, int at) {
    const Word *number = &words->words[at];
    if (number->sense != SENSE_NUMBER || number->value == HIDDEN)
        return;
    bool times = words_have(words, at + 1, "times");
    int name = at + 1 + times;
    name += words_have(words, name, "the");
    name += 2 * (words_have(words, name, "number value") && words_have(words, name + 1, "of"));
    if (name >= words->count || words->words[name].sense != SENSE_CELL ||
        !(times || words_have(words, at, "twice") || words->words[name].start == number->end))
        return;
    Word multiple = words->words[name];
    multiple.factor = number->value;
    replace_words(words, at, name + 1 - at, multiple);
}

// Reads "more than" or the like, which ends before `number`. Returns where it starts, or -1.
static int read_bound(const Words *words, int number, Word *range) {
    static const struct {
        const char *first, *second;
        bool upper;
        int step;
    } BOUNDS[] = {
        {"more greater higher", "than", false, 1},
        {"less fewer lower", "than", true, -1},
        {"at", "least", false, 0},
        {"at", "most", true, 0},
        {NULL, "over above", false, 1},
        {NULL, "under below", true, -1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(BOUNDS); i++) {
        if (!words_have(words, number - 1, BOUNDS[i].second) ||
            (BOUNDS[i].first && !words_have(words, number - 2, BOUNDS[i].first)))
            continue;
        range->value = words->words[number].value + BOUNDS[i].step;
        range->is_upper = BOUNDS[i].upper;
        return number - 1 - (BOUNDS[i].first != NULL);
    }
    return -1;
}

static const Dimension *numeric_fact(const Words *words, int at, const Dimension *key) {
    const Dimension *fact = at >= 0 && at < words->count ? words->words[at].noun : NULL;
    return fact && fact->key_count == 1 && fact->keys[0] == key && !fact->set->enum_type &&
                   !fact->in_minutes
               ? fact
               : NULL;
}

// "exams with more than 80 students", "any tree that costs over 40"
static void fold_range(Words *words, int noun) {
    const Word *head = &words->words[noun];
    if (head->tag != TAG_WHO_NOUN || !words_have(words, noun + 1, "with who that whose"))
        return;
    int number = noun + 2;
    while (number < words->count && !words->words[number].sense)
        number++;
    if (number == words->count || words->words[number].sense != SENSE_NUMBER ||
        words->words[number].value == HIDDEN)
        return;
    Word range = {g_str_has_suffix(head->text, "s") ? "seniors" : "senior", .tag = TAG_GROUP,
                  .sense = SENSE_RANGE};
    int bound = read_bound(words, number, &range), last = number;
    if (bound < 0 || bound > noun + 2 + MAX_UNIT_WORDS)
        return;
    for (int at = noun + 2; at < bound && !range.dimension; at++)
        range.dimension = numeric_fact(words, at, head->noun);
    while (!range.dimension && last <= number + MAX_UNIT_WORDS)
        range.dimension = numeric_fact(words, ++last, head->noun);
    if (range.dimension)
        replace_words(words, noun, last + 1 - noun, range);
}

// "Not less than or equal to" is "not at most", which has one comparison to deny.
static void fold_or_equal(Words *words, int at) {
    bool upper = words_have(words, at, "less lower smaller fewer");
    static const char *const REST[] = {"than", "or", "equal", "to"};
    for (int i = 0; i < (int)G_N_ELEMENTS(REST); i++)
        if (!words_have(words, at + 1 + i, REST[i]))
            return;
    if (!sentence_has(words, "not never no") ||
        (!upper && !words_have(words, at, "more higher greater larger bigger")))
        return;
    words->words[at].text = "at";
    replace_words(words, at + 1, G_N_ELEMENTS(REST), (Word){.text = upper ? "most" : "least"});
}

static bool values_are_years(const Problem *problem) {
    bool years = false;
    for (guint t = 0; t < problem->tables->len; t++) {
        const ValueSet *domain = ((const Table *)problem->tables->pdata[t])->domain;
        if (!domain->enum_type && (domain->min < FIRST_YEAR || domain->max > LAST_YEAR))
            return false;
        years |= !domain->enum_type;
    }
    return years;
}

// Where the values are years, the older has the lower one.
static void date_ages(Words *words) {
    static const char *const DATED[][2] = {{"older", "earlier"},
                                           {"oldest", "earliest"},
                                           {"younger newer", "later"},
                                           {"youngest newest", "latest"}};
    for (int at = 0; at < words->count; at++)
        for (size_t i = 0; i < G_N_ELEMENTS(DATED); i++)
            if (words_have(words, at, DATED[i][0]))
                words->words[at].text = DATED[i][1];
}

void fold_phrases(const Linker *linker, Words *words) {
    for (int at = 0; at < words->count; at++) {
        fold_multiple(words, at);
        fold_range(words, at);
        fold_or_equal(words, at);
    }
    if (values_are_years(linker->problem))
        date_ages(words);
}
