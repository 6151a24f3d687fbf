#include "reader/link/word.h"

#include <string.h>

#include "reader/link/tokens.h"

bool words_have(const Words *words, int index, const char *list) {
    return index >= 0 && index < words->count && is_among(words->words[index].text, list);
}

int words_find(const Words *words, const char *list) {
    for (int i = 0; i < words->count; i++)
        if (words_have(words, i, list))
            return i;
    return -1;
}

void words_add(Words *words, Word word) {
    if (words->count < MAX_WORDS)
        words->words[words->count++] = word;
}

void words_remove(Words *words, int index, int count) {
    words->count -= count;
    memmove(&words->words[index], &words->words[index + count],
            sizeof(Word) * (words->count - index));
}

static const ValueSet *ordinal_members(Problem *problem, const Word *word, const ValueSet *set) {
    int64_t place = word->number;
    if (place == PLACE_EITHER_END)
        return set_of(problem, (int[]){set->min, set->max}, 2, set->enum_type);
    // "The 12th" of the days 10 to 20 is day 12.
    if (place > 1 && (set->min > 1 || place > set->size) && !set->enum_type &&
        set_position(set, place) >= 0)
        return set_between(problem, set, place, place);
    int64_t extent = MAX(word->extent, 1);
    int64_t first = place > 0 ? place - 1 : set->size + place - extent + 1;
    if (place == PLACE_MIDDLE) {
        extent += (set->size - extent) % 2;
        first = (set->size - extent) / 2;
    }
    if (first < 0 || first + extent > set->size)
        return NULL;
    return set_between(problem, set, set_member(set, first), set_member(set, first + extent - 1));
}

const ValueSet *word_members(Problem *problem, const Word *word, const ValueSet *set) {
    if (word->sense == SENSE_MEMBERS)
        return sets_are_alike(word->set, set) ? word->members : NULL;
    if (word->sense == SENSE_ORDINAL && !set->boolean)
        return ordinal_members(problem, word, set);
    if (word->sense == SENSE_NUMBER && !set->enum_type && ABS(word->number) <= MAX_VALUE)
        return set_range(problem, word->number, word->number, NULL);
    return NULL;
}
