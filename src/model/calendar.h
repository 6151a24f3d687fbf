// Dates and clock times, and the weeks, weekends and months of an axis of days.
#pragma once

#include "model/schema.h"

typedef enum {
    PERIOD_WEEK,
    PERIOD_WEEKEND,
    PERIOD_MONTH,
} Period;

// Neighbouring members of a dimension, by position.
typedef struct {
    int first, last;
    bool cut; // an end of the table cuts it short
} Span;

// 2027-02-01 as g_date_get_julian has it; 0 for other text.
guint32 date_parse(const char *text);
// 7:30 or 07:30 as minutes; -1 for other text.
int time_parse(const char *text);
// 07:00-15:00. An end that is not after the start is on the next day.
bool clock_parse(const char *text, ClockTimes *times);

// Counts days so that Mondays are multiples of 7. Without a calendar it is the position.
int *calendar_day_numbers(const Dimension *days);
bool calendar_is_weekend(const Schema *schema, const Dimension *days, int position);
// Span, in order. Precondition: `days` has weekdays, and for months dates.
GArray *calendar_spans(const Schema *schema, const Dimension *days, Period period);
