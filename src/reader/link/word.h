// A word of a sentence, with what it stands for in the problem.
#pragma once

#include "model/schema.h"
#include "reader/link/tokens.h"

enum {
    MAX_WORDS = 120
};

// What the network is told about a word, and about the problem. training/sketch.py has the same.
typedef enum {
    TAG_NONE,
    TAG_WHO,   // someone with a timetable
    TAG_THING, // something with one value
    TAG_GROUP,
    TAG_DAY,
    TAG_LABEL,
    TAG_LABELS,
    TAG_NUMBER,
    TAG_ORDINAL,
    TAG_CLOCK,
    TAG_WHO_NOUN,
    TAG_DAY_NOUN,
    TAG_SLOT_NOUN,
    TAG_WHAT_NOUN,
    TAG_FACT_NOUN,
    TAG_CAPITAL, // no name of the problem, but typed like one
    TAG_TIMETABLE,
    TAG_THINGS,
    TAG_GRID,
    TAG_COUNT,
} Tag;

typedef enum {
    SENSE_NONE,
    SENSE_MEMBER,
    SENSE_GROUP,
    SENSE_RANGE, // those whose fact is at most, or at least, the value
    SENSE_WEEKDAY,
    SENSE_DATE, // that the calendar may lack
    SENSE_CELL,
    SENSE_NUMBER,
    SENSE_ORDINAL,
    SENSE_CLOCK,
    SENSE_AMBIGUOUS, // a part of several names
} Sense;

enum {
    PLACE_MIDDLE = 0 // an ordinal that counts from neither end
};

typedef struct {
    const char *text;        // as the network sees it
    const char *start, *end; // as typed
    Tag tag;
    Sense sense;
    const Dimension *dimension; // of a member, a group, a weekday or a date
    const Dimension *noun;      // that the word names; "days" may name a shift as well
    const NamedGroup *group;
    const GPtrArray *sharers; // const Name *: those that an ambiguous word is a part of
    const char *taken_for;    // the name that it is doubtfully guessed to be, or NULL
    // A member, a cell's variable, a number in the units of the values, or an ordinal's place, in
    // which 1 is the first and -1 the last. HIDDEN for a date or a time that is no value.
    int value;
    bool is_upper; // of a range
    int factor;    // of a cell, as in 3x; else 0
    double amount; // a number as it was said, or a time in minutes
    GDateWeekday weekday;
    GDateMonth month;
} Word;

typedef struct {
    Tag world;
    bool has_shifts; // so that "nights" must be one of them
    int count;
    Word words[MAX_WORDS];
} Words;

// Whether there is a word at `index` and it is in `list`, which spaces separate.
static inline bool words_have(const Words *words, int index, const char *list) {
    return index >= 0 && index < words->count && is_among(words->words[index].text, list);
}

static inline bool sentence_has(const Words *words, const char *list) {
    for (int i = 0; i < words->count; i++)
        if (words_have(words, i, list))
            return true;
    return false;
}

static inline bool same_referent(const Word *a, const Word *b) {
    return a->sense == b->sense && a->value == b->value && a->dimension == b->dimension &&
           a->group == b->group && a->weekday == b->weekday && a->noun == b->noun;
}

// In "the ochre sail", the noun says no more than the name does.
static inline bool introduces_name(const Words *words, int noun) {
    const Word *word = &words->words[noun];
    return (noun > 0 && word[-1].dimension == word->noun) ||
           (noun + 1 < words->count && word[1].dimension == word->noun);
}

// As it was typed. The caller frees it.
static inline char *word_typed(const Word *word) {
    return g_strndup(word->start, word->end - word->start);
}

// Makes the placeholder say that the name was in the plural.
static inline void word_mark_plural(Word *word) {
    if (word->tag == TAG_LABEL)
        word->tag = TAG_LABELS;
    else if (word->tag == TAG_GROUP)
        word->text = "seniors";
    else if (word->tag == TAG_DAY)
        word->text = "mondays";
}
