#include "model/calendar.h"

#include <string.h>

enum {
    ALL_WEEKDAYS = 0xfe, // as Schema.weekend
    LAST_HOUR = 24,
};

// Reads `fewest` to `most` digits and then `end`, which may be the text's; -1 if they are not
// there.
static int read_number(const char **text, size_t fewest, size_t most, char end) {
    size_t length = strspn(*text, "0123456789");
    if (length < fewest || length > most || (*text)[length] != end)
        return -1;
    int number = (int)g_ascii_strtoll(*text, NULL, 10);
    *text += length + (end != '\0');
    return number;
}

guint32 date_parse(const char *text) {
    int year = read_number(&text, 4, 4, '-');
    int month = year < 0 ? -1 : read_number(&text, 2, 2, '-');
    int day = month < 0 ? -1 : read_number(&text, 2, 2, '\0');
    if (day < 0 || !g_date_valid_dmy(day, month, year))
        return 0;
    GDate date = {0};
    g_date_set_dmy(&date, day, month, year);
    return g_date_get_julian(&date);
}

int time_parse(const char *text) {
    int hour = read_number(&text, 1, 2, ':');
    int minute = hour < 0 ? -1 : read_number(&text, 2, 2, '\0');
    if (minute < 0 || minute >= MINUTES_AN_HOUR || hour > LAST_HOUR)
        return -1;
    return hour * MINUTES_AN_HOUR + minute;
}

bool clock_parse(const char *text, ClockTimes *times) {
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    if (g_strv_length(ends) != 2)
        return false;
    int start = time_parse(g_strstrip(ends[0])), end = time_parse(g_strstrip(ends[1]));
    if (start < 0 || end < 0)
        return false;
    *times = (ClockTimes){start, end > start ? end : end + MINUTES_A_DAY};
    return true;
}

int *calendar_day_numbers(const Dimension *days) {
    int *numbers = g_new(int, days->set->size);
    for (int p = 0; p < days->set->size; p++) {
        if (days->dates) {
            numbers[p] = (int)days->dates[p] - 1;
        } else if (!days->weekdays) {
            numbers[p] = p;
        } else if (p == 0) {
            numbers[p] = DAYS_A_WEEK + (int)days->weekdays[p] - 1;
        } else {
            int step = (int)days->weekdays[p] - (int)days->weekdays[p - 1];
            numbers[p] = numbers[p - 1] + (step > 0 ? step : step + DAYS_A_WEEK);
        }
    }
    return numbers;
}

static bool has_day(unsigned weekdays, int number) {
    return weekdays >> (number % DAYS_A_WEEK + 1) & 1;
}

bool calendar_is_weekend(const Schema *schema, const Dimension *days, int position) {
    return schema->weekend >> days->weekdays[position] & 1;
}

// Equal for the days of one period; -1 for a day that is in none.
static int period_of(const Schema *schema, Period period, int number) {
    if (period == PERIOD_MONTH) {
        GDate date = {0};
        g_date_set_julian(&date, MAX(number + 1, 1));
        return g_date_get_year(&date) * G_DATE_DECEMBER + (int)g_date_get_month(&date);
    }
    number += 2 * DAYS_A_WEEK;
    if (period == PERIOD_WEEK)
        return (number - ((int)schema->week_start - 1)) / DAYS_A_WEEK;
    if (!has_day(schema->weekend, number))
        return -1;
    for (int back = 1; back < DAYS_A_WEEK && has_day(schema->weekend, number - 1); back++)
        number--;
    return number;
}

// The days of the week that the table would have if it went on.
static unsigned usual_weekdays(const Dimension *days, const int *numbers) {
    int size = days->set->size;
    if (days->dates && numbers[size - 1] - numbers[0] == size - 1)
        return ALL_WEEKDAYS;
    unsigned usual = 0;
    for (int p = 0; p < size; p++)
        usual |= 1U << days->weekdays[p];
    return usual;
}

static bool goes_on(const Schema *schema, Period period, unsigned usual, int number, int step) {
    int next = number + step;
    while (next >= 0 && !has_day(usual, next))
        next += step;
    return period_of(schema, period, next) == period_of(schema, period, number);
}

GArray *calendar_spans(const Schema *schema, const Dimension *days, Period period) {
    g_assert(days->weekdays && (period != PERIOD_MONTH || days->dates));
    GArray *spans = g_array_new(false, false, sizeof(Span));
    g_autofree int *numbers = calendar_day_numbers(days);
    int last = days->set->size - 1;
    // Sunday to Saturday by name is a week too.
    if (period == PERIOD_WEEK && !days->dates && numbers[last] - numbers[0] < DAYS_A_WEEK)
        return g_array_append_vals(spans, &(Span){0, last, false}, 1);
    unsigned usual = usual_weekdays(days, numbers);
    for (int p = 0, before = -1; p <= last; p++) {
        int key = period_of(schema, period, numbers[p]);
        if (key >= 0 && key != before)
            g_array_append_vals(spans, &(Span){p, p, false}, 1);
        before = key;
        if (key < 0)
            continue;
        Span *span = &g_array_index(spans, Span, spans->len - 1);
        span->last = p;
        span->cut |= !days->ring && ((p == 0 && goes_on(schema, period, usual, numbers[p], -1)) ||
                                     (p == last && goes_on(schema, period, usual, numbers[p], 1)));
    }
    return spans;
}
