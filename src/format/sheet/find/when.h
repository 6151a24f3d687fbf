// Dates and times as people type them, in the main European languages.
#pragma once

#include "format/sheet/arena.h"

enum {
    LANGUAGE_COUNT = 22,
    NO_TIME = -1,
    LONGEST_MONTH = 31,
    SHORTEST_MONTH = 28,
    MONTHS_A_YEAR = 12,
};

// What one cell says. A part that it does not give is 0.
typedef struct {
    const guint8 *weekdays; // for each language, bit d for each GDateWeekday d that it may be
    int letters;            // of the weekday's word
    int day, month, year;
    bool either_order; // 01/02: `day` and `month` may be the other way round
    bool is_range;     // of dates, of which this is the first
    int start, end;    // minutes after midnight, or NO_TIME
    bool bare_time;    // it has no colon, am or pm, so it may be a date or a number
    int other_words;
    const char *rest; // the text less its date, folded: "am" of "Monday AM"
} When;

When when_parse(Arena *arena, const char *text);
// "07:00-15:00", or "07:00" when `end` is NO_TIME.
const char *clock_text(Arena *arena, int start, int end);
const char *date_text(Arena *arena, guint32 julian);
