// What the names in a problem say, as English words.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The sort of thing that a common noun names.
typedef enum {
    SORT_UNKNOWN,
    SORT_PERSON,
    SORT_SLOT,
    SORT_DAY,
    SORT_WEEK,
    SORT_MONTH,
    SORT_DUTY,
    SORT_PLACE,
} NounSort;

// The caller frees the text that these return.

// TimeSlot, TIME_SLOT and time_slot are "time slot".
char *name_phrase(const char *name);
// These two inflect the last word. A singular is its own singular.
char *noun_singular(const char *phrase);
char *noun_plural(const char *phrase);
bool noun_is_plural(const char *phrase);

// By the last word of a name, which may be NULL.
NounSort name_sort(const char *name);
// Whether a label says "not working", as off and free do; and whether it says leave.
bool label_is_rest(const char *label);
bool label_is_leave(const char *label);
// Whether it is a usual name of a shift, as early and night are.
bool label_is_shift(const char *label);
// The day or the month that a label starts with, in full or cut short; else G_DATE_BAD_*.
GDateWeekday label_weekday(const char *label);
GDateMonth label_month(const char *label);
// "Monday", "February"
const char *weekday_name(GDateWeekday day);
const char *month_name(GDateMonth month);
