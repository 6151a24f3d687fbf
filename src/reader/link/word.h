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
    // A member, a cell's variable, a number in the units of the values, or an ordinal's place, in
    // which 1 is the first and -1 the last. HIDDEN for a date or a time that is no value.
    int value;
    double amount; // a number as it was said, or a time in minutes
    GDateWeekday weekday;
    GDateMonth month;
} Word;

typedef struct {
    Tag world;
    int count;
    Word words[MAX_WORDS];
} Words;

// Whether there is a word at `index` and it is in `list`, which spaces separate.
static inline bool words_have(const Words *words, int index, const char *list) {
    return index >= 0 && index < words->count && is_among(words->words[index].text, list);
}

// As it was typed. The caller frees it.
static inline char *word_typed(const Word *word) {
    return g_strndup(word->start, word->end - word->start);
}
