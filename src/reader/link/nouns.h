// What sort of thing a common noun is, so that "each day" and "people" find their part of a table.
#pragma once

#include <stdbool.h>

enum {
    DAYS_A_WEEK = 7
};

typedef enum {
    NOUN_NONE,
    NOUN_PERSON,
    // Times, from short to long.
    NOUN_SLOT,
    NOUN_DAY,
    NOUN_WEEK,
    NOUN_MONTH,
    NOUN_DUTY,
    NOUN_PLACE,
    NOUN_VALUE,
    NOUN_CELL,
    NOUN_ROW,
    NOUN_COLUMN,
    NOUN_BOX,
    NOUN_DIAGONAL,
    NOUN_CORNER,
} Noun;

// Of a folded word, singular or plural.
Noun noun_of(const char *word);
// Of a declared name such as TimeSlot or week_days, by its last word. `name` may be NULL.
Noun noun_of_name(const char *name);

static inline bool noun_is_time(Noun noun) {
    return noun >= NOUN_SLOT && noun <= NOUN_MONTH;
}

// What a word and its regular and irregular inflections have in common. The caller frees it.
char *word_stem(const char *word);
// The folded words of a declared name: OldGold, old_gold and 'Old Gold' give the same two.
char **name_words(const char *name);

// Whether a label means "not working": off, rest, free.
bool name_means_rest(const char *name);
// The day (1 to 7) or the month (1 to 12) that a name starts with, in full or cut short; else 0.
int name_weekday(const char *name);
int name_month(const char *name);
// The ways to write a day or a month, with spaces between.
const char *weekday_spellings(int day);
const char *month_spellings(int month);
