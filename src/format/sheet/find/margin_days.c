// The axis of days, from the month, date and weekday lines of all the blocks.
#include "format/sheet/find/found.h"

#include "model/naming.h"
#include "model/schema.h"

enum {
    TITLE_ROWS = 6,
    LATE_IN_THE_MONTH = 20,
};

typedef struct {
    FoundTable *found;
    Margin *margin;
    DayParts *parts;       // for each line
    const Datum **anchors; // the cell that says the most of each line's day
    const char *heading;
    int ranges;
} DayReading;

const Datum *block_title(const SheetBlock *block, bool (*fits)(const Datum *datum)) {
    SheetView view = {block->sheet, false};
    const BlockSide *rows = &block->sides[SIDE_ROWS];
    int top = rows->heads->count ? rows->heads->at[0] : rows->body->at[0];
    for (int r = top - 1; r >= MAX(block->ceiling, top - TITLE_ROWS); r--)
        for (int c = 0; c <= ints_last(block->sides[SIDE_COLUMNS].body); c++)
            if (view_own(view, r, c)->id && fits(view_own(view, r, c)))
                return view_own(view, r, c);
    return NULL;
}

static bool is_day_head(const DayReading *reading, const DayLine *line, int head) {
    const SheetBlock *block = reading->margin->lines[0].block;
    bool expected = block->days && block->days_down == (reading->margin->side == SIDE_ROWS);
    int filled = 0;
    for (int i = 0; i < reading->margin->count; i++)
        filled += reading->margin->own[head][i]->id != 0;
    if (expected)
        return line->kind && 2 * line->count > filled;
    return !reading->found->axis_count || found_axis(reading->found, FIELD_DAYS) < 0
               ? !block->days && line->kind >= DAYS_WEEKDAYS && line->kind != DAYS_NUMBERS &&
                     5 * line->count > 4 * filled
               : false;
}

// Full lines go first, the most telling of them at the front; then the months that span many days.
static bool gather(DayReading *reading) {
    Margin *margin = reading->margin;
    DayLine *lines = arena_array(reading->found->arena, DayLine, margin->depth + 1);
    int most = 0;
    for (int h = 0; h < margin->depth; h++) {
        lines[h] = day_line(reading->found->arena, margin->own[h], margin->count);
        if (!is_day_head(reading, &lines[h], h))
            lines[h].kind = DAYS_NONE;
        most = lines[h].kind > DAYS_MONTHS ? MAX(most, lines[h].count) : most;
    }
    for (int rank = 2 * DAYS_DATES; most && rank > 0; rank--)
        for (int h = 0; h < margin->depth; h++) {
            bool full = 2 * lines[h].count > most || lines[h].kind == DAYS_NUMBERS;
            if (!lines[h].kind || (int)lines[h].kind + full * DAYS_DATES != rank)
                continue;
            margin->used[h] = true;
            for (int i = 0; i < margin->count; i++) {
                day_parts_add(&reading->parts[i], &lines[h], margin->own[h][i], i);
                if (!reading->anchors[i] && lines[h].is_day[i] && lines[h].kind > DAYS_MONTHS)
                    reading->anchors[i] = margin->own[h][i];
            }
        }
    return most;
}

// ---- Dates ----

static bool names_month(const Datum *datum) {
    return datum->when.month && (!datum->when.either_order || datum->when.year);
}

static bool names_year(const Datum *datum) {
    return datum->when.year;
}

// The title, the corner or the worksheet's name.
static const When *context_of(const DayReading *reading, const SheetBlock *block, bool new_sheet,
                              bool (*fits)(const Datum *datum)) {
    SheetView view = {block->sheet, false};
    const Ints *rows = block->sides[SIDE_ROWS].heads;
    for (int r = 0; r < rows->count; r++)
        for (int c = 0; c < block->sides[SIDE_COLUMNS].body->at[0]; c++)
            if (fits(view_own(view, rows->at[r], c)))
                return &view_own(view, rows->at[r], c)->when;
    const Datum *title = block_title(block, fits);
    const Datum *name = glossary_datum(reading->found->glossary, block->sheet->sheet->name);
    return title ? &title->when : new_sheet && fits(name) ? &name->when : NULL;
}

// Whether the days start with the end of the month before the one that they are mostly in.
static bool starts_early(const DayParts *days, int count) {
    for (int i = 1; i < MIN(count, DAYS_A_WEEK) && days->day > LATE_IN_THE_MONTH; i++)
        if (days[i].day < days[i - 1].day)
            return true;
    return false;
}

static void add_context(const DayReading *reading, int first) {
    const MarginLine *lines = reading->margin->lines;
    DayParts *day = &reading->parts[first];
    bool new_sheet = !first || lines[first].block->sheet != lines[first - 1].block->sheet;
    const When *month = context_of(reading, lines[first].block, new_sheet, names_month);
    const When *year = context_of(reading, lines[first].block, new_sheet, names_year);
    if (!day->year && year)
        day->year = year->year;
    for (int i = first + 1; !day->month && !month && !first && i < reading->margin->count; i++)
        if (reading->parts[i].month)
            day->month = reading->parts[i].month - (reading->parts[i].day < day->day);
    if (day->month || !month)
        return;
    bool swapped = month->either_order && (month->month > MONTHS_A_YEAR ||
                                           (month->month == day->day && month->day != day->day));
    day->month = swapped ? month->day : month->month;
    bool early = month->day ? (swapped ? month->month : month->day) + DAYS_A_WEEK < day->day
                            : starts_early(day, reading->margin->count - first);
    day->year -= day->year && early && day->month == G_DATE_JANUARY;
    day->month = early ? (day->month + MONTHS_A_YEAR - 2) % MONTHS_A_YEAR + 1 : day->month;
}

static CellRange head_range(const Margin *margin) {
    const SheetBlock *block = margin->lines[0].block;
    const BlockSide *lines = &block->sides[margin->side];
    const Ints *heads = block->sides[!margin->side].heads;
    int first = heads->count ? heads->at[0] : 0, last = heads->count ? ints_last(heads) : 0;
    return margin->side == SIDE_ROWS
               ? (CellRange){lines->body->at[0], first, ints_last(lines->body), last}
               : (CellRange){first, lines->body->at[0], last, ints_last(lines->body)};
}

static void remark_on_run(const DayReading *reading, const DayRun *run, int impossible) {
    const FoundTable *found = reading->found;
    const Worksheet *sheet = reading->margin->lines[0].block->sheet->sheet;
    CellRange range = head_range(reading->margin);
    const char *first = run->dates[0] ? date_text(found->arena, run->dates[0]) : "no date";
    if (run->guessed_year && !found->options.near)
        remark_add(found->remarks, true, sheet, range,
                   "the dates have no year, so the first is taken for %s; if it is not, give the "
                   "first date",
                   first);
    if (run->guessed_order)
        remark_add(found->remarks, true, sheet, range,
                   "the day or the month may come first in these dates; the first is taken for %s",
                   first);
    if (run->wrong_weekdays)
        remark_add(found->remarks, true, sheet, range,
                   "%d of the weekdays do not fit their dates; the dates count",
                   run->wrong_weekdays);
    if (impossible)
        remark_add(found->remarks, true, sheet, range,
                   "%d of the days are no dates of the calendar, and are left out", impossible);
}

static guint32 today(void) {
    GDate date = {0};
    g_date_set_time_t(&date, (time_t)(g_get_real_time() / G_USEC_PER_SEC));
    return g_date_get_julian(&date);
}

static bool label_dates(DayReading *reading, FoundField *field, int axis) {
    FoundTable *found = reading->found;
    Margin *margin = reading->margin;
    guint32 stated = found->options.first_date, near = stated ? stated : found->options.near;
    for (int i = 0; i < margin->count; i++) {
        if (!reading->parts[i].day)
            return false;
        if (!i || margin->lines[i].block != margin->lines[i - 1].block)
            add_context(reading, i);
    }
    if (near && (!reading->parts->month || (stated && !reading->anchors[0]->when.month))) {
        GDate date = {0};
        g_date_set_julian(&date, near);
        reading->parts->month = g_date_get_month(&date);
        reading->parts->year = g_date_get_year(&date);
    }
    if (!reading->parts->month)
        return false;
    DayRun run =
        day_run(found->arena, reading->parts, margin->count, near ? near : today(), stated);
    int impossible = 0;
    for (int i = 0; i < margin->count; i++) {
        impossible += margin->lines[i].dropped = !run.dates[i];
        if (!run.dates[i])
            continue;
        int index = field_add(
            field, glossary_datum(found->glossary, date_text(found->arena, run.dates[i])));
        FoundLabel *label = field_label(field, margin->lines[i].keys[axis] = index);
        label->spelling = reading->anchors[i]->text;
        label->order = label->date = run.dates[i];
    }
    remark_on_run(reading, &run, impossible);
    return true;
}

// ---- Weekdays and numbers ----

static const char *undated_label(const DayReading *reading, int i, bool counts_up) {
    Arena *arena = reading->found->arena;
    const DayParts *day = &reading->parts[i];
    const Datum *anchor = reading->anchors[i];
    const char *weekday =
        day->weekday ? arena_printf(arena, "%.3s", weekday_name(day->weekday)) : "";
    if (day->day)
        return arena_printf(arena, "%s%s%d", counts_up ? "" : weekday,
                            counts_up || !day->weekday ? "" : " ", day->day);
    bool own = (int)label_weekday(anchor->text) == day->weekday && !*anchor->when.rest;
    return own ? anchor->text : weekday;
}

static void label_undated(DayReading *reading, FoundField *field, int axis) {
    Margin *margin = reading->margin;
    bool counts_up = true;
    for (int i = 1; i < margin->count; i++)
        counts_up &= reading->parts[i].day >= reading->parts[i - 1].day ||
                     reading->parts[i].day == reading->parts->day;
    for (int i = 0; i < margin->count; i++) {
        const Datum *datum =
            glossary_datum(reading->found->glossary, undated_label(reading, i, counts_up));
        FoundLabel *label =
            field_label(field, margin->lines[i].keys[axis] = field_add(field, datum));
        label->weekday = reading->parts[i].weekday;
        label->spelling =
            *reading->anchors[i]->when.rest ? label->label : reading->anchors[i]->text;
        if (margin->lines[i].block->records)
            label->order = reading->parts[i].day ? reading->parts[i].day : label->weekday;
    }
    if (!reading->parts->weekday && field_size(field) < SHORTEST_MONTH)
        field->kind = FIELD_PLAIN;
    else if (reading->parts->day)
        remark_add(
            reading->found->remarks, true, margin->lines[0].block->sheet->sheet, head_range(margin),
            "no month is named, so the days are only numbered; for dates, give the first date");
}

void margin_read_days(FoundTable *found, Margin *margin) {
    DayReading reading = {found, margin, arena_array(found->arena, DayParts, margin->count),
                          .anchors = arena_array(found->arena, const Datum *, margin->count)};
    if (!gather(&reading))
        return;
    int first = 0;
    while (!reading.anchors[first])
        first++;
    margin->rests = arena_array(found->arena, const Datum *, margin->count);
    for (int i = 0; i < margin->count; i++) {
        if (!reading.anchors[i]) {
            reading.parts[i] = reading.parts[MAX(first, i - 1)];
            reading.anchors[i] = reading.anchors[MAX(first, i - 1)];
        }
        reading.ranges += reading.anchors[i]->when.is_range;
        margin->rests[i] = glossary_datum(found->glossary, reading.anchors[i]->when.rest);
    }
    FoundField *field = field_new(found->arena, "", FIELD_DAYS);
    field->side = margin->side;
    field->of_weeks = 2 * reading.ranges > margin->count;
    if (!label_dates(&reading, field, found->axis_count))
        label_undated(&reading, field, found->axis_count);
    found->axes[found->axis_count++] = field;
    margin->has_days = true;
}
