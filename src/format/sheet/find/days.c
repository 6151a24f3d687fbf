#include "format/sheet/find/days.h"

#include "format/sheet/book/package.h"
#include "model/schema.h"
#include <math.h>

enum {
    FIRST_SERIAL = 36526, // 2000
    LAST_SERIAL = 54789,  // 2050
    LONGEST_STEP = 62,
    SHORTEST_WORD = 3, // shorter names of weekdays count only in a run
    SHORTEST_RUN = 4,
    YEARS_BACK = 20, // every weekday comes round in fewer
    YEARS_AHEAD = 2,
    COST_OF_NO_DATE = 1000,
    COST_OF_WRONG_WEEKDAY = 50,
};

static DayLine empty_line(Arena *arena, DayKind kind, int count) {
    return (DayLine){kind, .is_day = arena_array(arena, bool, count + 1),
                     .weekdays = arena_array(arena, int, count + 1)};
}

static void add_day(DayLine *line, int index) {
    if (line->is_day[index])
        return;
    line->first = line->count++ ? MIN(line->first, index) : index;
    line->last = MAX(line->last, index);
    line->is_day[index] = true;
}

// ---- Weekdays ----

static unsigned mask_of(const Datum *cell, int language) {
    const When *when = &cell->when;
    bool plain = cell->kind == DATUM_DATE || !when->other_words ||
                 (when->other_words <= 2 && when->letters >= SHORTEST_WORD);
    return when->weekdays && plain ? when->weekdays[language] : 0;
}

static int day_after(int weekday) {
    return weekday % DAYS_A_WEEK + 1;
}

// T is Tuesday after an M, and Thursday before an F.
static int choose_weekday(unsigned mask, int before, unsigned next) {
    if (before && mask >> day_after(before) & 1)
        return day_after(before);
    for (int day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++)
        if (mask >> day & 1 && next >> day_after(day) & 1)
            return day;
    return g_bit_nth_lsf(mask, 0);
}

static int best_language(const Datum *const *cells, int count, int *long_words) {
    int scores[LANGUAGE_COUNT] = {0}, best = 0;
    for (int i = 0; i < count; i++)
        for (int language = 0; cells[i]->when.weekdays && language < LANGUAGE_COUNT; language++)
            scores[language] += mask_of(cells[i], language) != 0;
    for (int language = 1; language < LANGUAGE_COUNT; language++)
        best = scores[language] > scores[best] ? language : best;
    for (int i = 0; i < count; i++)
        *long_words += mask_of(cells[i], best) && cells[i]->when.letters > 1;
    *long_words = 2 * *long_words > scores[best] && *long_words > scores[best] - *long_words + 2;
    return best;
}

// Returns whether they are weekdays, and not codes or names that look like some.
static bool read_weekdays(DayLine *line, const Datum *const *cells, int count) {
    int no_initials = 0, language = best_language(cells, count, &no_initials);
    int before = 0, steps = 0, changes = 0, words = 0;
    unsigned seen = 0;
    for (int i = 0; i < count; i++) {
        unsigned mask = mask_of(cells[i], language);
        if (!mask ||
            (no_initials && cells[i]->when.letters == 1 &&
             !(before && mask >> day_after(before) & 1 && cells[i - 1]->when.letters == 2)))
            continue;
        int day = choose_weekday(mask, before, i + 1 < count ? mask_of(cells[i + 1], language) : 0);
        steps += before &&
                 (day == day_after(before) || (day == G_DATE_MONDAY && before >= G_DATE_FRIDAY));
        changes += before && (day != before || cells[i]->when.letters == 1);
        words += cells[i]->when.letters >= SHORTEST_WORD;
        seen |= 1U << day;
        line->weekdays[i] = before = day;
        add_day(line, i);
    }
    if (2 * words > line->count)
        return __builtin_popcount(seen) > 2 || (steps && changes);
    return steps + 1 >= SHORTEST_RUN && 5 * steps >= 4 * changes;
}

// ---- Numbers ----

static int day_number(const Datum *cell) {
    if (cell->whole)
        return cell->number >= 1 && cell->number <= LONGEST_MONTH ? (int)cell->number : 0;
    return cell->when.month || cell->when.other_words || cell->when.weekdays ? 0 : cell->when.day;
}

// They count up, a few at a time where weekends are left out, and start again only at a month's
// end.
static bool read_numbers(DayLine *line, const Datum *const *cells, int count) {
    int ones = 0, others = 0;
    for (int i = 0, last = -1; i < count; i++) {
        int number = day_number(cells[i]), before = last < 0 ? 0 : day_number(cells[last]);
        if (!number)
            continue;
        int step = number > before                                           ? number - before
                   : before + 2 >= SHORTEST_MONTH && number <= SHORTEST_WORD ? 1
                                                                             : 0;
        if (before && step >= 1 && step <= SHORTEST_RUN) {
            add_day(line, last);
            add_day(line, i);
        }
        ones += before && step == 1;
        others += before && step != 1;
        last = i;
    }
    return line->count && ones >= 3 * others && others <= 1 + line->count / SHORTEST_RUN &&
           (others < 2 || ones + others < line->count + 1) &&
           data_distinct(cells, count) * 2 > MIN(line->count, LONGEST_MONTH);
}

static bool read_serials(DayLine *line, const Datum *const *cells, int count) {
    int steps = 0;
    for (int i = 0; i < count; i++) {
        if (!cells[i]->whole || cells[i]->number < FIRST_SERIAL || cells[i]->number > LAST_SERIAL)
            continue;
        double step = line->count ? cells[i]->number - cells[line->last]->number : -1;
        steps += step >= 0 && step <= LONGEST_STEP;
        add_day(line, i);
    }
    return steps >= 2 && 5 * steps >= 4 * (line->count - 1) &&
           cells[line->last]->number > cells[line->first]->number;
}

// ---- Dates ----

// 01.02 and 1-2 are dates among dates, or when they keep to one month.
static bool read_dates(DayLine *line, const Datum *const *cells, int count) {
    int sure = 0, same_month = 0, doubtful = 0;
    for (int i = 0; i < count; i++) {
        const When *when = &cells[i]->when, *before = &cells[line->last]->when;
        bool possible = when->day && when->month && !when->other_words;
        if (cells[i]->kind != DATUM_DATE && !possible)
            continue;
        sure += cells[i]->kind == DATUM_DATE;
        doubtful += cells[i]->kind != DATUM_DATE;
        same_month += line->count && cells[i]->kind != DATUM_NUMBER &&
                      ((when->day == before->day && when->month == before->month + 1) ||
                       (when->month == before->month && when->day == before->day + 1));
        add_day(line, i);
    }
    return 3 * sure >= doubtful + 1 ||
           (same_month >= SHORTEST_RUN && 4 * same_month >= 3 * doubtful);
}

static bool read_months(DayLine *line, const Datum *const *cells, int count) {
    for (int i = 0; i < count; i++)
        if (cells[i]->when.month && !cells[i]->when.either_order && !cells[i]->when.other_words)
            add_day(line, i);
    return line->count;
}

DayLine day_line(Arena *arena, const Datum *const *cells, int count) {
    static bool (*const readers[])(DayLine *, const Datum *const *, int) = {
        NULL, read_months, read_weekdays, read_numbers, read_serials, read_dates};
    g_autoptr(Arena) scratch = arena_new();
    DayLine best = {0}, weekdays = {0};
    for (DayKind kind = DAYS_MONTHS; kind <= DAYS_DATES; kind++) {
        DayLine line = empty_line(scratch, kind, count);
        bool read = readers[kind](&line, cells, count);
        if (kind == DAYS_WEEKDAYS)
            weekdays = line;
        if (read && 2 * line.count > best.count)
            best = line;
    }
    if (best.kind) {
        best.is_day = arena_keep(arena, g_memdup2(best.is_day, sizeof(bool) * (count + 1)), g_free);
        best.weekdays =
            arena_keep(arena, g_memdup2(weekdays.weekdays, sizeof(int) * (count + 1)), g_free);
    }
    return best;
}

void day_parts_add(DayParts *parts, const DayLine *line, const Datum *cell, int index) {
    const When *when = &cell->when;
    if (!line->kind || !line->is_day[index])
        return;
    if (line->weekdays[index] && !parts->weekday)
        parts->weekday = line->weekdays[index];
    // Of two dates, the first is the start.
    if (parts->day && parts->month)
        return;
    if (line->kind == DAYS_SERIALS) {
        GDate date = {0};
        g_date_set_julian(&date, SERIAL_EPOCH + (int)cell->number);
        *parts = (DayParts){g_date_get_day(&date), g_date_get_month(&date), g_date_get_year(&date),
                            .weekday = parts->weekday};
        return;
    }
    int day = line->kind == DAYS_NUMBERS ? day_number(cell) : when->day;
    bool has_month = line->kind != DAYS_NUMBERS && (line->kind != DAYS_WEEKDAYS || day);
    parts->day = parts->day ? parts->day : day;
    parts->month = has_month && when->month ? when->month : parts->month;
    parts->year = when->year ? when->year : parts->year;
    parts->either_order |= when->either_order;
}

// ---- Runs ----

// Fills in the dates for one guess at the order and the first year, and returns how odd they are.
static double try_run(const DayParts *days, int count, bool swap, int year, DayRun *run) {
    double cost = 0;
    int month = 0, day = 0;
    guint32 before = 0;
    run->wrong_weekdays = 0;
    for (int i = 0; i < count; i++) {
        bool swapped = swap && days[i].either_order;
        int next_day = swapped ? days[i].month : days[i].day;
        int next_month = swapped ? days[i].day : days[i].month;
        if (!next_month)
            next_month = next_day < day ? month % MONTHS_A_YEAR + 1 : month;
        year = days[i].year ? days[i].year : year + (next_month + MONTHS_A_YEAR / 2 < month);
        run->dates[i] = 0;
        if (next_month > MONTHS_A_YEAR || !g_date_valid_dmy(next_day, next_month, year)) {
            cost += COST_OF_NO_DATE;
            continue;
        }
        GDate date = {0};
        g_date_set_dmy(&date, day = next_day, month = next_month, year);
        run->dates[i] = g_date_get_julian(&date);
        run->wrong_weekdays += days[i].weekday && days[i].weekday != (int)g_date_get_weekday(&date);
        if (before)
            cost += log2(1 + fabs((double)run->dates[i] - before)) + (run->dates[i] < before);
        before = run->dates[i];
    }
    return cost + COST_OF_WRONG_WEEKDAY * run->wrong_weekdays;
}

DayRun day_run(Arena *arena, const DayParts *days, int count, guint32 near, bool exact) {
    GDate anchor = {0};
    g_date_set_julian(&anchor, near);
    int stated = 0;
    bool either = false;
    for (int i = count - 1; i >= 0; i--) {
        stated = days[i].year ? days[i].year : stated;
        either |= days[i].either_order && days[i].day != days[i].month;
    }
    int centre = stated ? stated : g_date_get_year(&anchor), year = centre;
    DayRun run = {.dates = arena_array(arena, guint32, count), .guessed_year = !stated && !exact};
    double costs[2] = {INFINITY, INFINITY}, best = INFINITY;
    bool swap = false;
    for (int order = 0; order <= either; order++)
        for (int guess = centre - (stated  ? 1
                                   : exact ? 0
                                           : YEARS_BACK);
             guess <= centre + (stated || exact ? 0 : YEARS_AHEAD); guess++) {
            double cost = try_run(days, count, order, guess, &run);
            costs[order] = MIN(costs[order], cost);
            // Distance only breaks ties.
            double distance = fabs((double)run.dates[0] - near);
            cost += exact ? MIN(distance, 1) * COST_OF_NO_DATE : stated ? 0 : distance / 1e5;
            if (cost < best) {
                best = cost;
                swap = order;
                year = guess;
            }
        }
    try_run(days, count, swap, year, &run);
    run.guessed_order = !exact && fabs(costs[0] - costs[1]) < 2;
    return run;
}
