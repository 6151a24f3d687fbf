// Writes an example into the cells of the user's own table.
#include "format/sheet/sheet.h"

#include "format/sheet/layouts.h"
#include "format/sheet/match.h"
#include "format/sheet/period.h"
#include "model/error.h"
#include <string.h>

typedef struct {
    const Problem *problem;
    const int *example;
    const SheetMatch *result;
    const TableMatch *match;
    int shown; // the dimension that the cells show
    bool *written;
    GArray *edits;
    GHashTable *texts; // a value to its text in the sheet
} BookFiller;

static const Dimension *shown_dimension(const BookFiller *filler) {
    const TableSchema *table = filler->match->table;
    return filler->match->inverted ? table->axes[filler->shown] : table->value;
}

// The sheet's own spellings. A cell with parts that its value settles is copied whole.
static void learn_texts(BookFiller *filler) {
    const FoundTable *found = filler->result->found;
    for (guint e = 0; e < found->entries->len; e++) {
        const FoundEntry *entry = found_entry(found, e);
        for (int p = 0; p < entry->count; p++) {
            int pick = found->picks->at[entry->first + p],
                value = filler->match->members[filler->shown][pick];
            const FoundLabel *label = field_label(found->values, pick);
            bool whole = entry->count == 1 && !found->part_count && pick != found->values->rest &&
                         entry->end_row < 0 && !strstr(label->label, " + ");
            if (value != HIDDEN && (*label->spelling || shown_dimension(filler)->blank == value) &&
                !g_hash_table_contains(filler->texts, GINT_TO_POINTER(value)))
                g_hash_table_insert(filler->texts, GINT_TO_POINTER(value),
                                    (void *)(whole ? entry->datum->raw : label->spelling));
        }
    }
}

static const char *spell(const BookFiller *filler, const Dimension *dimension, int value) {
    if (value == HIDDEN)
        return "";
    const char *own = dimension == shown_dimension(filler)
                          ? g_hash_table_lookup(filler->texts, GINT_TO_POINTER(value))
                          : NULL;
    return own ? own
               : spelling_of(
                     filler->problem, dimension,
                     arena_take(filler->result->found->arena, set_label(dimension->set, value)));
}

// With the cells of the linked tables, a line each.
static const char *with_parts(const BookFiller *filler, const char *text, VarId cell) {
    const Table *main = filler->match->table->table;
    for (guint m = 1; m < filler->result->matches->len; m++) {
        const TableSchema *linked = ((const TableMatch *)filler->result->matches->pdata[m])->table;
        int value = linked->table->size == main->size
                        ? filler->example[linked->table->first + cell - main->first]
                        : HIDDEN;
        if (value != HIDDEN && value != linked->value->rest)
            text = arena_printf(filler->result->found->arena, "%s\n%s", text,
                                spell(filler, linked->value, value));
    }
    return text;
}

// The texts for the place of `entry`, or NULL if it is no part of the problem.
static GPtrArray *texts_at(const BookFiller *filler, const FoundEntry *entry, int places) {
    const TableMatch *match = filler->match;
    const Table *table = match->table->table;
    Arena *arena = match->found->arena;
    const Dimension *dimension = shown_dimension(filler);
    // With the first member standing in for the cells' own, the others follow at a stride.
    TableMatch probe = *match;
    int first = set_member(dimension->set, 0), stride = 1;
    probe.members[filler->shown] = &first;
    VarId cell = match_cell(&probe, entry, 0);
    if (cell < 0)
        return NULL;
    GPtrArray *texts = arena_list(arena);
    for (int a = filler->shown + 1; a < table->axis_count; a++)
        stride *= table->axes[a]->size;
    for (int p = 0; match->inverted && p < dimension->set->size; p++, cell += stride)
        if (filler->example[cell] == match_value(match, entry)) {
            g_ptr_array_add(
                texts, (void *)with_parts(
                           filler, spell(filler, dimension, set_member(dimension->set, p)), cell));
            filler->written[cell] = true;
        }
    if (match->inverted)
        return texts;
    filler->written[cell] = true;
    const char *text = spell(filler, dimension, filler->example[cell]);
    char **pieces = arena_keep(arena, g_strsplit(text, " + ", places), (GDestroyNotify)g_strfreev);
    for (; *pieces; pieces++)
        g_ptr_array_add(texts, (void *)(filler->example[cell] == dimension->rest
                                            ? *pieces
                                            : with_parts(filler, *pieces, cell)));
    return texts;
}

static void edit(const BookFiller *filler, const DataSheet *sheet, int row, int column,
                 const char *text, bool is_time) {
    gint64 number;
    bool whole = g_ascii_string_to_signed(text, 10, -MAX_VALUE, MAX_VALUE, &number, NULL) &&
                 *text != '+' && (*text != '0' || !text[1]);
    g_array_append_vals(filler->edits,
                        &(CellEdit){sheet->sheet, row, column, text,
                                    is_time ? CELL_TIME
                                    : whole ? CELL_NUMBER
                                            : CELL_TEXT},
                        1);
}

static void write_entry(const BookFiller *filler, const FoundEntry *entry, const char *text) {
    const FoundTable *found = filler->result->found;
    const Datum *datum = entry->end_row < 0 ? NULL : glossary_datum(found->glossary, text);
    bool times = datum && datum->kind == DATUM_CLOCK && datum->when.end != NO_TIME;
    edit(filler, entry->sheet, entry->row, entry->column,
         times ? clock_text(found->arena, datum->when.start, NO_TIME) : text, times);
    if (datum)
        edit(filler, entry->sheet, entry->end_row, entry->end_column,
             times ? clock_text(found->arena, datum->when.end % MINUTES_A_DAY, NO_TIME) : "",
             times);
}

// One text to a cell; the last cell takes those that are left over.
static void write_place(const BookFiller *filler, const Ints *entries) {
    const FoundTable *found = filler->result->found;
    const GPtrArray *texts = texts_at(filler, found_entry(found, entries->at[0]), entries->count);
    const char *nobody = filler->match->inverted && found->values->rest != NO_LABEL
                             ? field_label(found->values, found->values->rest)->spelling
                             : "";
    for (int i = 0; texts && i < entries->count; i++) {
        const char *text = i < (int)texts->len ? texts->pdata[i] : nobody;
        for (guint more = i + 1; i + 1 == entries->count && more < texts->len; more++)
            text = arena_printf(found->arena, "%s%s%s", text,
                                found->separator ? found->separator : " / ",
                                (const char *)texts->pdata[more]);
        write_entry(filler, found_entry(found, entries->at[i]), text);
    }
}

// The results of the formulas around the table are out of date, but those in its labels are not.
static void forget_results(const BookFiller *filler) {
    const FoundTable *found = filler->result->found;
    for (guint s = 0; s < found->sheets->len; s++) {
        const DataSheet *data = found->sheets->pdata[s];
        const Worksheet *sheet = data->sheet;
        for (int i = 0; i < sheet->rows * sheet->columns; i++)
            if (sheet->cells[i].formula && sheet->cells[i].kind != CELL_DATE &&
                (data->parts[i] == PART_LEFT_OUT || data->parts[i] == PART_EMPTY))
                g_array_append_vals(
                    filler->edits,
                    &(CellEdit){sheet, i / sheet->columns, i % sheet->columns, .text = NULL}, 1);
    }
}

// False if some assignment has no cell.
static bool list_edits(BookFiller *filler) {
    const FoundTable *found = filler->result->found;
    const TableSchema *table = filler->match->table;
    while (filler->match->fields[filler->shown] != found->axis_count &&
           filler->shown < table->table->axis_count)
        filler->shown++;
    if (filler->match->fields[filler->shown] != found->axis_count ||
        ((const SheetBlock *)found->blocks->pdata[0])->records)
        return false;
    learn_texts(filler);
    GHashTable *index = arena_table(found->arena);
    GPtrArray *places = arena_list(found->arena);
    for (guint e = 0; e < found->entries->len && !found_entry(found, e)->example; e++) {
        gint64 place = entry_place(found, found_entry(found, e), -1);
        if (!tally_get(index, place)) {
            g_ptr_array_add(places, arena_ints(found->arena));
            tally_set(index, place, (int)places->len);
        }
        ints_add(places->pdata[tally_get(index, place) - 1], (int)e);
    }
    for (guint p = 0; p < places->len; p++)
        write_place(filler, places->pdata[p]);
    forget_results(filler);
    for (VarId v = table->table->first; v < table->table->first + table->table->size; v++)
        if (!filler->written[v] && filler->example[v] != table->value->rest &&
            filler->example[v] != HIDDEN)
            return false;
    return true;
}

static GBytes *add_worksheet(const Problem *problem, const TableSchema *table, const int *example,
                             const Workbook *book, GError **error) {
    g_autofree char *name = period_name(table->days, book);
    g_autoptr(Workbook) added = book_new(book->path);
    Worksheet *sheet = book_add(added, name);
    sheet_compose_table(added, sheet, problem, table->table, example);
    g_autoptr(GArray) none = g_array_new(false, false, sizeof(CellEdit));
    return book_close(added, error) ? book_edit(book, none, sheet, error) : NULL;
}

// False if the table has no room for the example. Otherwise `file` is set, or else `error`.
static bool fill_table(const Problem *problem, const int *example, const SheetMatch *match,
                       GBytes **file, GError **error) {
    Arena *arena = match->found->arena;
    g_autoptr(GArray) edits = g_array_new(false, false, sizeof(CellEdit));
    BookFiller filler = {problem, example,
                         match,   match->matches->pdata[0],
                         0,       arena_array(arena, bool, problem->variable_count),
                         edits,   arena_table(arena)};
    if (!list_edits(&filler))
        return false;
    *file = book_edit(match->found->book, edits, NULL, error);
    return true;
}

// The copy is found and filled like any worksheet, so one whose headings came out wrong is not
// used.
static GBytes *fill_new_period(const Problem *problem, const int *example,
                               const FoundTable *found) {
    const char *name = NULL;
    g_autoptr(GBytes) bytes = period_copy(problem, found, &name);
    g_autoptr(Workbook) book = bytes ? book_read(found->book->path, g_bytes_get_data(bytes, NULL),
                                                 g_bytes_get_size(bytes), NULL)
                                     : NULL;
    g_autoptr(Arena) arena = arena_new();
    SheetMatch match;
    GBytes *file = NULL;
    if (book &&
        match_search(arena, problem, book, arena_json(arena, json_pack("{ss}", "worksheet", name)),
                     false, true, &match, NULL))
        fill_table(problem, example, &match, &file, NULL);
    return file;
}

GBytes *sheet_fill(const Problem *problem, const int *example, const Workbook *book,
                   const json_t *corrections, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GError) fault = NULL;
    SheetMatch match;
    GBytes *file = NULL;
    if (match_search(arena, problem, book, corrections, false, true, &match, &fault)) {
        const TableSchema *table = ((const TableMatch *)match.matches->pdata[0])->table;
        return fill_table(problem, example, &match, &file, error)
                   ? file
                   : add_worksheet(problem, table, example, book, error);
    }
    if (!match.recognised || !problem->variables->table->axis_count) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return NULL;
    }
    file = fill_new_period(problem, example, match.found);
    return file ? file
                : add_worksheet(problem, problem->schema->tables->pdata[0], example, book, error);
}
