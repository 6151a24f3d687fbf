// Names that a sentence gives in parts: "the car is green" for green_car.
#include "reader/link/scan.h"

#include <string.h>

#include "model/naming.h"

enum {
    MAX_APART = 4 // words
};

static bool is_part_of(const Word *word, const Name *name) {
    g_autofree char *typed = word_typed(word), *folded = g_utf8_casefold(typed, -1);
    g_autofree char *singular = noun_singular(folded);
    const char *const *parts = (const char *const *)name->parts;
    return g_strv_contains(parts, folded) || g_strv_contains(parts, singular);
}

// Of the names that share the word at `index`, the one whose other part is said nearest.
static const Name *completed_name(const Words *words, int index, int *other) {
    const GPtrArray *sharers = words->words[index].sharers;
    for (int step = 2; step < 2 * (MAX_APART + 1); step++) {
        *other = index + (step % 2 ? step : -step) / 2;
        if (*other < 0 || *other >= words->count)
            continue;
        const Word *word = &words->words[*other];
        if (word->sharers == sharers || (word->sense && word->sense != SENSE_AMBIGUOUS))
            continue;
        for (guint i = 0; i < sharers->len; i++)
            if (is_part_of(word, sharers->pdata[i]))
                return sharers->pdata[i];
    }
    return NULL;
}

static void make_plain(const Linker *linker, Word *word) {
    g_autofree char *typed = word_typed(word), *folded = g_utf8_casefold(typed, -1);
    word->text = g_string_chunk_insert(linker->strings, folded);
    word->tag = TAG_NONE;
}

// "Mary Smith" for 'Mary Jo Smith' is one name, but "night night" is two nights.
static void merge_repeats(Words *words) {
    int count = MIN(words->count, 1);
    for (int i = 1; i < words->count; i++) {
        const Word *word = &words->words[i];
        Word *last = &words->words[count - 1];
        bool named = word->sense == SENSE_MEMBER || word->sense == SENSE_CELL;
        g_autofree char *typed = word_typed(word), *before = word_typed(last);
        if (named && same_referent(word, last) && g_ascii_strcasecmp(typed, before) != 0)
            last->end = word->end;
        else
            words->words[count++] = *word;
    }
    words->count = count;
}

void join_parts(const Linker *linker, Words *words) {
    for (Word *word = words->words; word < words->words + words->count; word++)
        if (word->sharers && word->sharers->len >= MIN_KIND &&
            !g_unichar_isupper(g_utf8_get_char(word->start)))
            make_plain(linker, word);
    for (int i = 0, other; i < words->count; i++) {
        Word *word = &words->words[i];
        const Name *name = word->sharers && word->tag ? completed_name(words, i, &other) : NULL;
        if (!name)
            continue;
        word_link(word, name);
        if (words->words[other].sharers)
            make_plain(linker, &words->words[other]);
    }
    merge_repeats(words);
}
