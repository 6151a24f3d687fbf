// Makes a worksheet for the problem's dates and people in the image of another period's.
#include "format/sheet/period.h"

#include "format/sheet/match.h"
#include "model/calendar.h"
#include <string.h>

// Ways to write a date in a title, longest first. A day's own heading may be shorter still.
static const char *const DATE_FORMATS[] = {
    "%-d %B %Y", "%-d %b %Y", "%B %-d, %Y", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%Y-%m-%d",
    "%d/%m/%y",  "%-d %B",    "%-d %b",     "%B %Y",    "%b %Y",    "%b %y",    "%B",
    "%b",        "%d/%m",     "%m/%d",      "%-d/%-m",  "%d.%m",    "%-d",      "%d",
};
enum {
    TITLE_FORMATS = 15,
    LONGEST_SHEET_NAME = 31,
};

typedef struct {
    guint32 from, to;
} DateChange;

typedef struct {
    Arena *arena;
    const Problem *problem;
    const FoundTable *found;
    const Dimension *days;
    int axis, side;     // of the days, in the found table and on the worksheet
    GPtrArray *entries; // FoundEntry *, those of the worksheet
    GPtrArray *blocks;
    Ints *dates;        // the worksheet's, in order
    DateChange ends[2]; // the first day and the last
    SheetCopy copy;
    GArray *edits;
} PeriodCopier;

static int entry_line(const FoundEntry *entry, int side) {
    return side == SIDE_ROWS ? entry->row : entry->column;
}

static guint32 entry_date(const PeriodCopier *copier, const FoundEntry *entry) {
    return field_label(copier->found->axes[copier->axis], entry->keys[copier->axis])->date;
}

// ---- Dates in text ----

// The length of the date at the start of `text`, whose new spelling is appended; else 0.
static size_t respell_date(const char *text, const char *format, DateChange change, GString *out) {
    g_autofree char *old = format ? spelling_date(change.from, format) : NULL;
    size_t length = old ? strlen(old) : 0;
    if (!length || g_ascii_strncasecmp(text, old, length) || g_ascii_isalnum(text[length]))
        return 0;
    g_autofree char *new = spelling_date(change.to, format), *capitals = g_ascii_strup(new, -1);
    g_autofree char *shouted = g_ascii_strup(old, -1);
    g_string_append(out, g_str_has_prefix(text, shouted) ? capitals : new);
    return length;
}

static const char *respell(const PeriodCopier *copier, const char *text, const DateChange *changes,
                           int count, int formats) {
    const char *own = json_string_value(spelling_notes(copier->problem, "dates"));
    GString *out = g_string_new("");
    for (const char *at = text; *at;) {
        size_t length = 0;
        bool starts_word = at == text || !g_ascii_isalnum(at[-1]);
        for (int i = -count; starts_word && !length && i < formats * count; i++)
            length = respell_date(at, i < 0 ? own : DATE_FORMATS[i / count],
                                  changes[(i + count) % count], out);
        if (!length)
            g_string_append_c(out, *at);
        at += MAX(length, 1);
    }
    return arena_take(copier->arena, g_string_free(out, false));
}

static void put(const PeriodCopier *copier, int row, int column, const char *text, CellKind kind) {
    g_array_append_vals(copier->edits, &(CellEdit){copier->copy.sheet, row, column, text, kind}, 1);
}

static void redate_cell(const PeriodCopier *copier, int row, int column, const DateChange *changes,
                        int count, int formats) {
    CellOrigin origin = copy_origin(&copier->copy, row, column);
    const BookCell *cell = sheet_cell(copier->copy.sheet, origin.lines[0], origin.lines[1]);
    if (origin.is_blank || cell->merged)
        return;
    int epoch = copier->found->book->epoch;
    for (int i = 0; i < count; i++)
        if (cell->kind == CELL_DATE
                ? date_parse(cell->text) == changes[i].from
                : g_ascii_strtoll(cell->text, NULL, 10) == (gint64)changes[i].from - epoch) {
            put(copier, row, column, arena_printf(copier->arena, "%d", (int)changes[i].to - epoch),
                CELL_NUMBER);
            return;
        }
    const char *text = respell(copier, cell->text, changes, count, formats);
    if (cell->kind != CELL_DATE && !g_str_equal(text, cell->text))
        put(copier, row, column, text, cell->kind);
}

// ---- Which lines the copy has ----

static bool list_entries(PeriodCopier *copier) {
    const FoundTable *found = copier->found;
    const FoundEntry *latest = found_entry(found, 0);
    for (guint e = 0; e < found->entries->len; e++)
        if (entry_date(copier, found_entry(found, e)) > entry_date(copier, latest))
            latest = found_entry(found, e);
    for (guint e = 0; e < found->entries->len; e++)
        if (found_entry(found, e)->sheet == latest->sheet) {
            g_ptr_array_add(copier->entries, found_entry(found, e));
            ints_insert(copier->dates, (int)entry_date(copier, found_entry(found, e)));
        }
    for (guint b = 0; b < found->blocks->len; b++)
        if (((const SheetBlock *)found->blocks->pdata[b])->sheet == latest->sheet)
            g_ptr_array_add(copier->blocks, found->blocks->pdata[b]);
    const SheetBlock *block = copier->blocks->pdata[0];
    copier->side = block->days_down ? SIDE_ROWS : SIDE_COLUMNS;
    copier->copy.sheet = latest->sheet->sheet;
    return copier->dates->at[0] && !block->records;
}

static bool is_same_weekday(const PeriodCopier *copier, int old, int new) {
    return (guint32)copier->dates->at[old] % DAYS_A_WEEK == copier->days->dates[new] % DAYS_A_WEEK;
}

// A line such as a title or a merged month belongs to places, not to weekdays.
static const bool *steady_lines(const PeriodCopier *copier, const SheetBlock *block) {
    SheetView view = {block->sheet, block->days_down};
    const Ints *places = block->sides[copier->side].body;
    bool *steady = arena_array(copier->arena, bool, view_lines(view));
    for (int line = 0; line < view_lines(view); line++) {
        int own = 0;
        for (int p = 0; p < places->count; p++) {
            const BookCell *cell = view_cell(view, line, places->at[p]);
            own += !cell->merged && (*cell->text || cell->formula);
        }
        steady[line] = 2 * own < places->count && !ints_has(block->sides[!copier->side].body, line);
    }
    return steady;
}

// Each new day is modelled on one of the same weekday, which has its heading and its shading.
static bool change_days(PeriodCopier *copier) {
    int old_count = copier->dates->count, count = copier->days->set->size;
    int *models = arena_array(copier->arena, int, count),
        *before = arena_array(copier->arena, int, old_count);
    bool same = count == old_count;
    for (int d = 0; d < count; d++) {
        int model = d < old_count && is_same_weekday(copier, d, d) ? d : -1;
        for (int old = old_count - 1; model < 0 && old >= 0; old--)
            model = is_same_weekday(copier, old, d) ? old : -1;
        if (model < 0)
            return false;
        models[d] = model;
        same &= model == d;
    }
    if (same)
        return true;
    const SheetBlock *block = copier->blocks->pdata[0];
    const Ints *lines = block->sides[copier->side].body;
    if (copier->blocks->len > 1 || ints_last(lines) - lines->at[0] + 1 != old_count)
        return false;
    for (int old = 0; old < old_count; old++)
        before[old] = MIN(old, count);
    copier->copy.sides[copier->side] = (LineChange){
        lines->at[0], ints_last(lines), count, models, before, steady_lines(copier, block)};
    return true;
}

typedef struct {
    const Dimension *dimension;
    Ints *members, *lines; // of those who stay
} SheetPeople;

// What `fact` says of a person or, for NULL, their name.
static const char *say_of(const PeriodCopier *copier, const SheetPeople *people,
                          const Dimension *fact, int member) {
    const Dimension *said = fact ? fact : people->dimension;
    char *label = set_label(said->set, fact ? fact_value(fact, &member) : member);
    return spelling_of(copier->problem, said, arena_take(copier->arena, label));
}

static bool shows(const PeriodCopier *copier, const SheetPeople *people, SheetView view, int place,
                  const Dimension *fact) {
    int equal = 0;
    for (int i = 0; i < people->lines->count; i++)
        equal += g_str_equal(view_cell(view, people->lines->at[i], place)->text,
                             say_of(copier, people, fact, people->members->at[i]));
    return 2 * equal > people->lines->count;
}

// Beside the cells a newcomer has their name and facts, wherever most others have theirs.
static void describe_newcomer(const PeriodCopier *copier, const SheetPeople *people, int line,
                              int member) {
    const SheetBlock *block = copier->blocks->pdata[0];
    SheetView view = {block->sheet, block->days_down};
    const Ints *heads = block->sides[copier->side].heads;
    const GPtrArray *dimensions = copier->problem->schema->dimensions;
    for (int h = 0; h < heads->count; h++) {
        int place = heads->at[h];
        bool is_name = shows(copier, people, view, place, NULL);
        const Dimension *shown = NULL;
        for (guint d = 0; !is_name && !shown && d < dimensions->len; d++) {
            const Dimension *fact = dimensions->pdata[d];
            if (fact->key_count == 1 && fact->keys[0] == people->dimension &&
                shows(copier, people, view, place, fact))
                shown = fact;
        }
        if (is_name || !view_cell(view, ints_last(people->lines), place)->formula)
            put(copier, view.turned ? place : line, view.turned ? line : place,
                is_name || shown ? say_of(copier, people, shown, member) : "",
                shown && !shown->set->enum_type && !shown->set->boolean ? CELL_NUMBER : CELL_TEXT);
    }
}

// Drops the lines of those who have left, and adds lines for those who have come.
static bool change_people(PeriodCopier *copier, const TableSchema *table) {
    const FoundTable *found = copier->found;
    const Dimension *people = table->axes[table->axes[0] == copier->days];
    if (found->axis_count != 2 || found->of_people || table->table->axis_count != 2 ||
        people == copier->days)
        return true;
    int side = !copier->side, axis = !copier->axis;
    const Ints *lines = ((const SheetBlock *)copier->blocks->pdata[0])->sides[side].body;
    const LabelIndex *index = label_index_new(found->glossary, copier->problem, people);
    SheetPeople staying = {people, arena_ints(copier->arena), arena_ints(copier->arena)};
    Ints *left = arena_ints(copier->arena);
    for (guint e = 0; e < copier->entries->len; e++) {
        const FoundEntry *entry = copier->entries->pdata[e];
        const char *label = field_label(found->axes[axis], entry->keys[axis])->spelling;
        int member = label_index_find(index, glossary_datum(found->glossary, label));
        if (member == HIDDEN) {
            ints_insert(left, entry_line(entry, side));
        } else if (!ints_has(staying.members, member)) {
            ints_add(staying.members, member);
            ints_add(staying.lines, entry_line(entry, side));
        }
    }
    if (!left->count && staying.members->count == people->set->size)
        return true;
    if (copier->blocks->len > 1 || !staying.members->count)
        return false;
    int first = lines->at[0], old_count = ints_last(lines) - first + 1;
    int *before = arena_array(copier->arena, int, old_count);
    Ints *models = arena_ints(copier->arena);
    for (int old = 0; old < old_count; old++) {
        before[old] = models->count;
        if (!ints_has(left, first + old))
            ints_add(models, old);
    }
    for (int p = 0; p < people->set->size; p++) {
        int member = set_member(people->set, p);
        if (ints_has(staying.members, member))
            continue;
        describe_newcomer(copier, &staying, first + models->count, member);
        ints_add(models, ints_last(staying.lines) - first);
    }
    copier->copy.sides[side] =
        (LineChange){first, ints_last(lines), models->count, models->at, before, NULL};
    return true;
}

// ---- Headings ----

static void redate_headings(const PeriodCopier *copier, const SheetBlock *block, int line,
                            DateChange change, GHashTable *done) {
    const Ints *heads = block->sides[!copier->side].heads;
    const bool *steady = copier->copy.sides[copier->side].steady;
    for (int h = 0; h < heads->count; h++) {
        int row = block->days_down ? line : heads->at[h],
            column = block->days_down ? heads->at[h] : line;
        if (!(steady && steady[heads->at[h]]) && tally_add(done, tally_pair(row, column), 1) == 1)
            redate_cell(copier, row, column, &change, 1, G_N_ELEMENTS(DATE_FORMATS));
    }
}

static void redate(const PeriodCopier *copier) {
    const LineChange *change = &copier->copy.sides[copier->side];
    const SheetBlock *first = copier->blocks->pdata[0];
    GHashTable *done = arena_table(copier->arena), *positions = arena_table(copier->arena);
    for (int d = 0; d < change->count; d++)
        redate_headings(copier, first, change->first + d,
                        (DateChange){copier->dates->at[change->models[d]], copier->days->dates[d]},
                        done);
    for (int d = 0; d < copier->dates->count; d++)
        tally_set(positions, copier->dates->at[d], d);
    for (guint b = 0; !change->count && b < copier->blocks->len; b++)
        for (guint e = 0; e < copier->entries->len; e++) {
            const SheetBlock *block = copier->blocks->pdata[b];
            const FoundEntry *entry = copier->entries->pdata[e];
            guint32 date = entry_date(copier, entry);
            if (entry_line(entry, !copier->side) == block->sides[!copier->side].body->at[0] &&
                ints_has(block->sides[copier->side].body, entry_line(entry, copier->side)))
                redate_headings(copier, block, entry_line(entry, copier->side),
                                (DateChange){date, copier->days->dates[tally_get(positions, date)]},
                                done);
        }
    int columns = copier->copy.sheet->columns + copier->copy.sides[SIDE_COLUMNS].count;
    for (int row = 0; row < first->sides[SIDE_ROWS].body->at[0]; row++)
        for (int column = 0; column < columns; column++)
            if (!tally_get(done, tally_pair(row, column)))
                redate_cell(copier, row, column, copier->ends, 2, TITLE_FORMATS);
}

char *period_name(const Dimension *days, const Workbook *book) {
    g_autofree char *start =
        days && days->dates ? spelling_date(days->dates[0], "From %Y-%m-%d") : g_strdup("tacit");
    char *name = g_strdup(start);
    for (int n = 2; book_find(book, name); n++) {
        g_free(name);
        name = g_strdup_printf("%s (%d)", start, n);
    }
    return name;
}

GBytes *period_copy(const Problem *problem, const FoundTable *found, const char **name) {
    Arena *arena = found->arena;
    const TableSchema *table = problem->schema->tables->pdata[0];
    g_autoptr(GArray) edits = g_array_new(false, false, sizeof(CellEdit));
    PeriodCopier copier = {arena,
                           problem,
                           found,
                           table->days,
                           found_axis(found, FIELD_DAYS),
                           .entries = arena_list(arena),
                           .blocks = arena_list(arena),
                           .dates = arena_ints(arena),
                           .edits = edits,
                           .copy.sides = {{.last = -1}, {.last = -1}}};
    if (found->book->format != BOOK_XLSX || !table->days || !table->days->dates ||
        copier.axis < 0 || !list_entries(&copier) || !change_days(&copier) ||
        !change_people(&copier, table))
        return NULL;
    copier.ends[0] = (DateChange){copier.dates->at[0], table->days->dates[0]};
    copier.ends[1] =
        (DateChange){ints_last(copier.dates), table->days->dates[table->days->set->size - 1]};
    redate(&copier);
    *name = respell(&copier, copier.copy.sheet->name, copier.ends, 2, TITLE_FORMATS);
    if (book_find(found->book, *name) || strlen(*name) > LONGEST_SHEET_NAME)
        *name = arena_take(arena, period_name(table->days, found->book));
    copier.copy.name = *name;
    return book_copy_sheet(found->book, &copier.copy, edits, NULL);
}
