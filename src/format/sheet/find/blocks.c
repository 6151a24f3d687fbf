// Finds the blocks of a table from its lines of days. The comments speak of an upright view.
#include "format/sheet/find/block.h"

#include "format/sheet/spelling.h"

enum {
    DEEPEST_BAND = 4,
    WHOLE_LINE = 4,     // this many days across the top are a header, whatever is down the side
    FEWEST_NUMBERS = 5, // fewer that count up may be cells
    NUMBERS_OVER_NUMBERS = 14,
    WIDEST_LABELS = 12,
    DEEPEST_HEADER = 3,
    LONGEST_HEADING = 6, // words
    MAX_BLOCKS = 2000,
};

typedef struct {
    SheetView view;
    Arena *arena;
    DayLine *lines;
    int best; // the line with the most days, or -1
} DayScan;

// Header rows of days that follow each other.
typedef struct {
    int first, end; // [first, end)
    int anchor;     // the one that says which columns there are
    int limit;      // where the next band starts
} DayBand;

static int count_own(SheetView view, int line, int from, int to, DatumKind kind) {
    int count = 0;
    for (int place = from; place <= to; place++) {
        const Datum *datum = view_own(view, line, place);
        count += kind ? datum->kind == kind : datum->id != 0;
    }
    return count;
}

static bool is_dense(const DayScan *scan, int line) {
    const DayLine *days = &scan->lines[line];
    return days->kind >= DAYS_WEEKDAYS && days->count >= 2 &&
           2 * days->count >= count_own(scan->view, line, days->first, days->last, 0);
}

static bool is_weekdays(const DayScan *scan, int line) {
    return line >= 0 && line < view_lines(scan->view) && scan->lines[line].kind == DAYS_WEEKDAYS;
}

// Numbers also count people down the side, and fill the cells of a puzzle.
static bool can_lead(const DayScan *scan, int line) {
    const DayLine *days = &scan->lines[line];
    if (!is_dense(scan, line) || days->kind != DAYS_NUMBERS)
        return is_dense(scan, line);
    if (is_weekdays(scan, line - 1) || is_weekdays(scan, line + 1))
        return true;
    int below = count_own(scan->view, line + 1, days->first, days->last, DATUM_NUMBER);
    return !scan->view.turned && days->count >= FEWEST_NUMBERS &&
           (days->count >= NUMBERS_OVER_NUMBERS || 2 * below < days->count);
}

// The next place that says anything, or the last day's.
static int next_filled(const Datum *const *data, const DayLine *days, int place) {
    while (place < days->last && !data[++place]->id)
        continue;
    return place;
}

// A date that a heading parts from a run of others is the table's title.
static bool starts_with_title(const Datum *const *data, const DayLine *days) {
    if (days->kind != DAYS_DATES || days->count < WHOLE_LINE)
        return false;
    int heading = next_filled(data, days, days->first), day = next_filled(data, days, heading);
    return !days->is_day[heading] && days->is_day[day] &&
           days->is_day[next_filled(data, days, day)];
}

static DayScan scan_days(SheetView view) {
    Arena *arena = view.sheet->glossary->arena;
    DayScan scan = {view, arena, arena_array(arena, DayLine, view_lines(view) + 1), -1};
    for (int line = 0; line < view_lines(view); line++) {
        g_autofree const Datum **data = view_data(view, line, NULL);
        scan.lines[line] = day_line(arena, data, view_places(view));
        if (view.turned && starts_with_title(data, &scan.lines[line])) {
            data[scan.lines[line].first] = glossary_datum(view.sheet->glossary, "");
            scan.lines[line] = day_line(arena, data, view_places(view));
        }
    }
    for (int line = 0; line < view_lines(view); line++) {
        const DayLine *days = &scan.lines[line], *best = &scan.lines[MAX(scan.best, 0)];
        if (can_lead(&scan, line) && (scan.best < 0 || days->count > best->count ||
                                      (days->count == best->count && days->kind > best->kind)))
            scan.best = line;
    }
    return scan;
}

// A short one, such as a month's last days, must keep to the columns of the longest.
static bool is_header(const DayScan *scan, int line) {
    const DayLine *days = &scan->lines[line], *best = &scan->lines[scan->best];
    int own = count_own(scan->view, line, best->first, best->last, 0);
    if (days->kind == DAYS_NUMBERS && best->kind == DAYS_NUMBERS && days->count == own)
        return can_lead(scan, line) ||
               view_own(scan->view, line, days->last)->number >= SHORTEST_MONTH;
    if (days->kind == DAYS_NUMBERS && !is_weekdays(scan, line - 1) &&
        !is_weekdays(scan, line + 1) && best->kind != DAYS_NUMBERS)
        return false;
    if (can_lead(scan, line) && 2 * days->count >= best->count)
        return true;
    return days->kind >= DAYS_WEEKDAYS && days->kind != DAYS_NUMBERS && days->count == own &&
           best->is_day[days->first] && best->is_day[days->last] &&
           (days->count > 1 ||
            (days->kind == best->kind && days->first == best->first && line > scan->best));
}

static bool next_band(const DayScan *scan, int from, DayBand *band) {
    int count = view_lines(scan->view);
    while (from < count && !is_header(scan, from))
        from++;
    if (from >= count)
        return false;
    *band = (DayBand){from, from, from, count};
    for (; band->end < MIN(count, from + DEEPEST_BAND) && is_header(scan, band->end); band->end++) {
        const DayLine *days = &scan->lines[band->end], *anchor = &scan->lines[band->anchor];
        if (days->kind > anchor->kind &&
            (anchor->kind == DAYS_WEEKDAYS || 2 * days->count > anchor->count))
            band->anchor = band->end;
    }
    for (band->limit = band->end; band->limit < count && !is_header(scan, band->limit);)
        band->limit++;
    return true;
}

// ---- The columns of one band ----

static bool has_cells(SheetView view, int place, int from, int to) {
    return count_own(view_turn(view), place, from, to - 1, 0);
}

// Whether the names are given again here, for weeks that stand side by side.
static bool restates_labels(SheetView view, const DayBand *band, int labels, int place) {
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    int again = 0;
    for (int line = band->first; line < band->limit; line++)
        for (int p = MAX(0, labels - DEEPEST_HEADER); p < labels; p++)
            tally_set(known, view_own(view, line, p)->id, 1);
    for (int line = band->first; line < band->limit; line++) {
        const Datum *datum = view_own(view, line, place);
        again += datum->id && datum->kind != DATUM_NUMBER && tally_get(known, datum->id);
    }
    return again && 2 * again >= count_own(view_turn(view), place, band->first, band->limit - 1, 0);
}

// Adds the days from `from` on, each with the columns under it, and returns where they stop.
static int take_places(const DayScan *scan, const DayBand *band, int from, Ints *places) {
    SheetView view = scan->view;
    const DayLine *days = &scan->lines[band->anchor];
    int depth = band->end, unheaded = 0, widest = 1, span = 0, place = from;
    while (depth < band->limit && count_own(view, depth, days->first, days->last, 0))
        depth++;
    for (; place < view_places(view) && (place <= days->last || (span && span < widest)); place++) {
        bool merged = view_cell(view, band->anchor, place)->merged;
        if (days->is_day[place]) {
            span = 1;
        } else if (place < days->last && places->count &&
                   restates_labels(view, band, places->at[0], place)) {
            break;
        } else if (span && !view_own(view, band->anchor, place)->id &&
                   (merged || has_cells(view, place, band->end, depth))) {
            unheaded += !merged;
            span++;
            widest = place > days->last ? widest : MAX(widest, span);
        } else {
            span = 0;
            continue;
        }
        ints_add(places, place);
        if (view_cell(view, band->anchor, place + 1)->merged &&
            view_at(view, band->anchor, place + 1) == view_at(view, band->anchor, place))
            widest = MAX(widest, span + 1);
    }
    // One stray column under no heading is a note, and no part of a day.
    for (int i = 0; unheaded == 1 && !view.turned && i < places->count; i++)
        if (!view_at(view, band->anchor, places->at[i])->id)
            ints_remove(places, places->at[i]);
    return place;
}

static void take_label_columns(SheetBlock *block, SheetView view, const DayBand *band, int floor) {
    BlockSide *places = block_places(block, view);
    int first = places->body->at[0];
    for (int place = first - 1; place >= MAX(floor, first - WIDEST_LABELS); place--) {
        if (has_cells(view, place, band->end, band->limit))
            ints_insert(places->heads, place);
        else if (places->heads->count && !has_cells(view, place, band->first, band->end))
            break;
    }
}

// Above a column of dates there are titles too, which fill one cell.
static void take_header_rows(SheetBlock *block, SheetView view, const DayBand *band, int floor) {
    BlockSide *places = block_places(block, view);
    int first = places->body->at[0], end = band->end;
    while (end < band->limit && view_filled(view, end, places->body))
        end++;
    for (int place = first - 1; place >= MAX(floor, first - DEEPEST_HEADER - 1); place--) {
        int filled = count_own(view_turn(view), place, band->end, band->limit - 1, 0);
        bool only = filled == 1 && end <= band->end + 1 && !places->heads->count &&
                    view_own(view, band->end, place)->id &&
                    view_own(view, band->end, place)->words <= LONGEST_HEADING;
        bool over = filled == 1 && places->heads->count &&
                    view_cell(view, band->end + 1, place)->merged &&
                    view_at(view, band->anchor, place) != view_at(view, band->end, place) &&
                    !view_at(view, end - 1, place)->id;
        if (filled > 1 || only || over)
            ints_insert(places->heads, place);
        else if (places->heads->count)
            break;
    }
}

// ---- Further header rows ----

static bool days_repeat(SheetView view, int anchor, const Ints *places) {
    g_autofree const Datum **data = view_data(view, anchor, places);
    return 5 * data_distinct(data, places->count) <= 4 * places->count;
}

// In and Out, or AM and PM: the same headings under each day.
static bool is_subheader(SheetView view, int anchor, int line, const Ints *places) {
    g_autoptr(GHashTable) headings = g_hash_table_new(NULL, NULL);
    int alike = 0, offset = 0, most = 0;
    for (int i = 0; i < places->count; i++) {
        const Datum *day = view_own(view, anchor, places->at[i]);
        bool same_day = i && (!day->id || day == view_own(view, anchor, places->at[i - 1]));
        offset = same_day ? offset + 1 : 0;
        most = MAX(most, offset);
        int id = view_own(view, line, places->at[i])->id;
        if (!tally_get(headings, offset))
            tally_set(headings, offset, id);
        alike += id && tally_get(headings, offset) == id &&
                 (!offset || tally_get(headings, offset - 1) != id);
    }
    return most && 5 * alike >= 4 * places->count;
}

static void take_lines_before(SheetBlock *block, const DayScan *scan, const DayBand *band,
                              int floor) {
    SheetView view = scan->view;
    const Ints *places = block_places(block, view)->body;
    bool repeats = days_repeat(view, band->anchor, places);
    for (int line = band->first - 1; line >= MAX(0, band->first - DEEPEST_HEADER); line--) {
        int filled = view_filled(view, line, places);
        bool months = scan->lines[line].kind == DAYS_MONTHS && scan->lines[line].count >= filled;
        if (!filled || !(months || (line >= floor && (view.turned || (repeats && filled > 1)))))
            break;
        ints_insert(block_lines(block, view)->heads, line);
    }
}

static bool is_times(SheetView view, int line, const Ints *places) {
    int times = 0;
    for (int i = 0; i < places->count; i++)
        times += view_own(view, line, places->at[i])->kind == DATUM_CLOCK;
    return times && 5 * times >= 4 * view_filled(view, line, places);
}

// Dates down the side that repeat are a list of assignments, unless the columns beside them hold
// the same sort of thing. Returns the first line of the body, or -1 for such a list.
static int take_lines_after(SheetBlock *block, SheetView view, const DayBand *band) {
    const Ints *places = block_places(block, view)->body;
    int line = band->end;
    if (view.turned && days_repeat(view, band->anchor, places)) {
        int sharing = first_sharing_line(view, places, line, band->limit);
        if (sharing < 0 || sharing > line + DEEPEST_HEADER)
            return -1;
        line = sharing;
    } else if (view.turned) {
        while (is_times(view, line, places) && line < band->end + 2)
            line++;
        if (is_times(view, line, places) || !view_filled(view, line, places))
            line = band->end;
    } else {
        while (line < band->end + 2 && is_subheader(view, band->anchor, line, places))
            line++;
    }
    for (int head = band->end; head < line; head++)
        ints_insert(block_lines(block, view)->heads, head);
    return line;
}

static bool take_records(SheetBlock *block, SheetView view, const DayBand *band) {
    g_autoptr(Arena) arena = arena_new();
    Ints *columns = arena_ints(arena), *rows = block->sides[SIDE_ROWS].body;
    int header = rows->at[0] - 1, left = band->first;
    while (view_filled(view, left - 1, rows) || view_own(view, left - 1, header)->id)
        left--;
    for (int c = left; view_filled(view, c, rows) || view_own(view, c, header)->id; c++)
        ints_add(columns, c);
    if (!block->sides[SIDE_ROWS].heads->count &&
        count_own(view_turn(view), header, left, view_lines(view), 0) > 1)
        ints_add(block->sides[SIDE_ROWS].heads, header);
    return records_take(block, columns);
}

// Headed columns after the last day may hold facts too.
static void take_facts_after(SheetBlock *block, int anchor) {
    SheetView columns = {block->sheet, true};
    BlockSide *side = &block->sides[SIDE_COLUMNS];
    const Ints *rows = block->sides[SIDE_ROWS].body;
    bool unlabelled = !side->heads->count;
    for (int c = ints_last(side->body) + 1; rows->count && view_at(columns, c, anchor)->id; c++) {
        if (2 * view_filled(columns, c, rows) <= rows->count ||
            view_cell(columns, c, rows->at[0])->formula ||
            spelling_is_aside(view_at(columns, c, anchor)->text))
            continue;
        ints_insert(side->heads, c);
        if (!unlabelled)
            ints_insert(block->facts, c);
    }
}

static void add_band(GPtrArray *blocks, const DayScan *scan, const DayBand *band, int floor) {
    SheetView view = scan->view;
    const DayLine *days = &scan->lines[band->anchor];
    for (int from = days->first, left = 0; from <= days->last && blocks->len < MAX_BLOCKS;) {
        SheetBlock *block = block_new(view.sheet);
        BlockSide *places = block_places(block, view), *lines = block_lines(block, view);
        from = take_places(scan, band, from, places->body) + 1;
        if (!places->body->count)
            break;
        block->days = days->kind;
        block->days_down = view.turned;
        block->ceiling = view.turned ? left : floor;
        for (int line = band->first; line < band->end; line++)
            ints_add(lines->heads, line);
        (view.turned ? take_header_rows : take_label_columns)(block, view, band, left);
        left = ints_last(places->body) + 1;
        take_lines_before(block, scan, band, floor);
        int first = take_lines_after(block, view, band);
        if (first >= 0)
            body_take(block, view, first, band->limit);
        if (view.turned && !lines->body->count && !take_records(block, view, band))
            continue;
        if (!view.turned && from > days->last)
            take_facts_after(block, band->anchor);
        g_ptr_array_add(blocks, block);
    }
}

static bool prefers_down(const DayScan *across, const DayScan *down) {
    if (across->best < 0 || down->best < 0)
        return down->best >= 0;
    const DayLine *top = &across->lines[across->best], *side = &down->lines[down->best];
    if (top->kind == DAYS_NUMBERS && top->count < SHORTEST_MONTH &&
        !is_weekdays(across, across->best - 1) && !is_weekdays(across, across->best + 1))
        return side->kind != DAYS_SERIALS;
    return top->count < WHOLE_LINE && side->count > top->count;
}

GPtrArray *blocks_find(DataSheet *sheet) {
    DayScan across = scan_days((SheetView){sheet, false}),
            down = scan_days((SheetView){sheet, true});
    const DayScan *scan = prefers_down(&across, &down) ? &down : &across;
    GPtrArray *blocks = arena_list(scan->arena);
    DayBand band = {0};
    for (int floor = 0; scan->best >= 0 && next_band(scan, band.limit, &band);) {
        add_band(blocks, scan, &band, floor);
        const Ints *body =
            blocks->len ? block_lines(blocks->pdata[blocks->len - 1], scan->view)->body : NULL;
        floor = MAX(band.end, body && body->count ? ints_last(body) + 1 : 0);
    }
    return blocks->len ? blocks : blocks_find_plain(sheet);
}
