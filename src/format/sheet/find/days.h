// Which days a row or column of headings names. One cell is often ambiguous; the run settles it.
#pragma once

#include "format/sheet/find/datum.h"

// From the least that it tells to the most.
typedef enum {
    DAYS_NONE,
    DAYS_MONTHS,
    DAYS_WEEKDAYS,
    DAYS_NUMBERS, // of the month, or of something else that counts up
    DAYS_SERIALS, // dates as a spreadsheet stores them
    DAYS_DATES,
} DayKind;

typedef struct {
    DayKind kind;
    int count; // how many cells are of the kind
    int first, last;
    bool *is_day;  // for each cell
    int *weekdays; // for each cell, a GDateWeekday or 0
} DayLine;

DayLine day_line(Arena *arena, const Datum *const *cells, int count);

// What the headings of one column say together. A part that they do not give is 0.
typedef struct {
    int day, month, year, weekday;
    bool either_order;
} DayParts;

// Adds what the line's cell `index` says.
void day_parts_add(DayParts *parts, const DayLine *line, const Datum *cell, int index);

typedef struct {
    guint32 *dates; // 0 where there is no such date
    bool guessed_year, guessed_order;
    int wrong_weekdays;
} DayRun;

// The likeliest dates for a run of days, of which the first has a month. `near` is a date that they
// should be close to, and `exact` says that it is the first.
DayRun day_run(Arena *arena, const DayParts *days, int count, guint32 near, bool exact);
