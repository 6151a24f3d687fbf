// Reads a workbook's table as examples of a problem. The plain layouts come first, since they are
// read by the problem's own names; whatever else people keep is searched for and matched.
#include "format/sheet/sheet.h"

#include "format/sheet/layouts.h"
#include "format/sheet/match.h"
#include "format/view/view.h"
#include "model/error.h"
#include <string.h>

typedef struct {
    const Problem *problem;
    const TableMatch *match;
    GPtrArray *examples;
    bool partial;
    GHashTable *values; // a datum to 1 + the position of its value, or -1
    GError **error;
} MatchReader;

static bool fail_value(const MatchReader *reader, const FoundEntry *entry,
                       const Dimension *dimension, const char *text) {
    g_autofree char *members = describe_members(dimension->set);
    return match_fail(reader->match->found, entry, reader->error, "%s must be %s, not '%.100s'",
                      dimension->name, members, text);
}

// A day off yields to a shift in another row of the same person.
static bool put(const MatchReader *reader, const FoundEntry *entry, VarId cell, int value) {
    int *old = (int *)reader->examples->pdata[entry->example] + cell,
        rest = reader->match->table->value->rest;
    if (*old != HIDDEN && value != HIDDEN && *old != value && *old != rest && value != rest)
        return match_fail(reader->match->found, entry, reader->error,
                          "%s has another value already", reader->problem->variables[cell].name);
    if (*old == HIDDEN || (value != rest && value != HIDDEN))
        *old = value;
    return true;
}

static int own_value(const MatchReader *reader, const Datum *datum) {
    const ValueSet *set = reader->match->table->value->set;
    gint64 key = (gint64)GPOINTER_TO_SIZE(datum);
    if (!tally_get(reader->values, key)) {
        int position = set_position(set, label_index_find(reader->match->values, datum));
        tally_set(reader->values, key, position < 0 ? -1 : position + 1);
    }
    return tally_get(reader->values, key) < 0 ? HIDDEN
                                              : set_member(set, tally_get(reader->values, key) - 1);
}

static bool read_direct(const MatchReader *reader, const FoundEntry *entry) {
    const TableMatch *match = reader->match;
    const FoundTable *found = match->found;
    const Dimension *dimension = match->table->value;
    int last = match->table->table->axis_count;
    VarId cell = match_cell(match, entry, 0);
    if (cell < 0 || entry->datum->kind == DATUM_UNKNOWN)
        return true;
    if (match->fields[last] != found->axis_count)
        return reader->partial && !datum_is_work(entry->datum)
                   ? true
                   : put(reader, entry, cell, match_value(match, entry));
    int picked = entry->count == 1 ? match->members[last][found->picks->at[entry->first]] : HIDDEN;
    bool joined = entry->count == 1 &&
                  strstr(field_label(found->values, found->picks->at[entry->first])->label, " + ");
    int value = joined && picked != HIDDEN ? picked : own_value(reader, entry->datum);
    if (value == HIDDEN && g_str_equal(entry->datum->text, UNKNOWN_MARK))
        return true;
    if (value == HIDDEN && spelling_is_empty(entry->datum->text))
        return reader->partial || put(reader, entry, cell, blank_value(dimension));
    value = value == HIDDEN ? picked : value;
    return value == HIDDEN ? fail_value(reader, entry, dimension, entry->datum->text)
                           : put(reader, entry, cell, value);
}

static bool read_inverted(const MatchReader *reader, const FoundEntry *entry) {
    const TableMatch *match = reader->match;
    const FoundTable *found = match->found;
    int axis = 0;
    while (match->fields[axis] != found->axis_count)
        axis++;
    for (int p = 0; p < entry->count; p++) {
        int pick = found->picks->at[entry->first + p];
        if (pick == found->values->rest)
            continue;
        if (match->members[axis][pick] == HIDDEN)
            return fail_value(reader, entry, match->table->axes[axis],
                              field_label(found->values, pick)->spelling);
        VarId cell = match_cell(match, entry, pick);
        if (cell >= 0 && match_value(match, entry) == HIDDEN)
            return match_fail(found, entry, reader->error, "this is under no %s of the problem",
                              match->table->value->noun);
        if (cell >= 0 && !put(reader, entry, cell, match_value(match, entry)))
            return false;
    }
    return true;
}

// What the sheet has no place for is not worked, where the sheet lists only what is.
static void fill_rest(const MatchReader *reader) {
    const TableMatch *match = reader->match;
    const Table *table = match->table->table;
    bool listed = match->inverted || ((const SheetBlock *)match->found->blocks->pdata[0])->records;
    int rest = listed ? match->table->value->rest : match->table->value->blank;
    g_autofree bool *placed = g_new0(bool, table->size);
    for (guint e = 0; !match->inverted && e < match->found->entries->len; e++) {
        VarId cell = match_cell(match, found_entry(match->found, e), 0);
        if (cell >= 0)
            placed[cell - table->first] = true;
    }
    for (guint i = 0; i < reader->examples->len; i++)
        for (int *example = reader->examples->pdata[i], c = 0; c < table->size; c++)
            if (!placed[c] && example[table->first + c] == HIDDEN)
                example[table->first + c] = rest;
}

static bool read_matches(Arena *arena, const Problem *problem, const SheetMatch *result,
                         bool partial, GPtrArray *examples, GError **error) {
    const FoundTable *found = result->found;
    if ((double)found->example_count * problem->variable_count > MAX_SHEET_VALUES) {
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT, "%s: too many examples", found->book->path);
        return false;
    }
    for (int i = 0; i < found->example_count; i++)
        g_ptr_array_add(examples, example_new(problem));
    for (guint m = 0; m < result->matches->len; m++) {
        MatchReader reader = {problem, result->matches->pdata[m], examples,
                              partial, arena_table(arena),        error};
        for (guint e = 0; e < found->entries->len; e++)
            if (!(reader.match->inverted ? read_inverted : read_direct)(&reader,
                                                                        found_entry(found, e)))
                return false;
        if (!partial)
            fill_rest(&reader);
    }
    return true;
}

// ---- Workbooks that tacit wrote ----

// From the corner to the first empty row and column, after which the totals come.
static char *corner_csv(const Worksheet *sheet) {
    int rows = 1, columns = 1;
    while (*sheet_cell(sheet, rows, 0)->text)
        rows++;
    while (*sheet_cell(sheet, 0, columns)->text || *sheet_cell(sheet, 1, columns)->text)
        columns++;
    return sheet_csv(sheet, (CellRange){0, 0, rows - 1, columns - 1}, ',');
}

// Each table is on the worksheet of its name, and lone variables share one.
static bool read_composed(const Problem *problem, const Workbook *book, GPtrArray *examples) {
    g_autofree int *example = example_new(problem);
    g_autoptr(GPtrArray) lone = g_ptr_array_new();
    for (guint t = 0, s = 0; t <= problem->tables->len; t++) {
        const Table *table = t < problem->tables->len ? problem->tables->pdata[t] : NULL;
        if (table && !table->axis_count)
            g_ptr_array_add(lone, (void *)table);
        if (table ? !table->axis_count : !lone->len)
            continue;
        const Worksheet *sheet = s < book->sheets->len ? book->sheets->pdata[s++] : NULL;
        if (!sheet || !book_find(book, "Rules"))
            return false;
        g_autoptr(GPtrArray) one = g_ptr_array_new(), read = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(one, (void *)table);
        g_autofree char *text = corner_csv(sheet);
        if (layouts_read(problem, table ? one : lone, book->path, text, read, NULL) != LAYOUT_READ)
            return false;
        for (VarId v = 0; v < problem->variable_count; v++)
            example[v] = example[v] == HIDDEN ? ((const int *)read->pdata[0])[v] : example[v];
    }
    g_ptr_array_add(examples, g_steal_pointer(&example));
    return true;
}

// ---- Choosing ----

static LayoutResult read_plain(const Problem *problem, const Workbook *book, GPtrArray *examples,
                               GError **error) {
    size_t size;
    const char *bytes = g_bytes_get_data(book->bytes, &size);
    g_autofree char *text =
        book->format == BOOK_CSV
            ? g_strndup(bytes, size)
            : sheet_csv(book->sheets->pdata[0], (CellRange){0, 0, MAX_CELLS, MAX_CELLS}, ',');
    return layouts_read(problem, problem->tables, book->path, text, examples, error);
}

static bool is_doubt(const json_t *remark) {
    return json_is_true(json_object_get(remark, "doubt"));
}

// A sheet that is nearly plain keeps the strict reader's error, where a doubt would go unheard.
static bool is_nearly_plain(const Problem *problem, const FoundTable *found) {
    const SheetBlock *block = found->blocks->pdata[0];
    return !json_object_get(problem->schema->corrections, "sheet") && found->blocks->len == 1 &&
           !block->records && !found->groups->len && !found->several &&
           block->sides[SIDE_ROWS].heads->count <= 1 &&
           block->sides[SIDE_COLUMNS].heads->count - block->facts->count <= 1;
}

GPtrArray *sheet_read_book(const Problem *problem, const Workbook *book, const json_t *corrections,
                           bool partial, json_t *remarks, GError **error) {
    g_autoptr(GPtrArray) examples = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) strict = NULL, loose = NULL;
    bool free_hand = !partial && !json_object_size(corrections);
    if (free_hand && !views_read(problem, book, examples, error))
        return NULL;
    if (examples->len > 1 && remarks)
        json_array_append_new(
            remarks,
            json_pack("{s:s, s:b}", "text",
                      "Its views disagree, so each is read as a table of its own.", "doubt", true));
    if (examples->len)
        return g_steal_pointer(&examples);
    if (free_hand && book->format != BOOK_CSV && read_composed(problem, book, examples))
        return g_steal_pointer(&examples);
    LayoutResult plain = free_hand && book->sheets->len == 1
                             ? read_plain(problem, book, examples, &strict)
                             : LAYOUT_OTHER;
    if (plain == LAYOUT_READ)
        return g_steal_pointer(&examples);
    g_ptr_array_set_size(examples, 0);
    g_autoptr(Arena) arena = arena_new();
    SheetMatch result;
    bool read = match_search(arena, problem, book, corrections, partial, false, &result, &loose) &&
                read_matches(arena, problem, &result, partial, examples, &loose);
    bool doubts = false;
    for (size_t i = 0; read && i < json_array_size(result.found->remarks); i++) {
        json_t *remark = json_array_get(result.found->remarks, i);
        doubts |= is_doubt(remark);
        if (is_doubt(remark) && remarks)
            json_array_append(remarks, remark);
    }
    bool by_strict = strict && (!result.recognised ||
                                (plain == LAYOUT_FAILED && (!read || (doubts && !remarks)) &&
                                 is_nearly_plain(problem, result.found)));
    if (read && !by_strict)
        return g_steal_pointer(&examples);
    g_ptr_array_set_size(examples, 0);
    if (!strict && !result.recognised && read_plain(problem, book, examples, NULL) == LAYOUT_READ)
        return g_steal_pointer(&examples);
    g_propagate_error(error, by_strict ? g_steal_pointer(&strict) : g_steal_pointer(&loose));
    return NULL;
}

GPtrArray *sheet_read(const Problem *problem, const char *path, const char *text, GError **error) {
    g_autoptr(Workbook) book = book_read(path, text, strlen(text), error);
    return book ? sheet_read_book(problem, book, NULL, false, NULL, error) : NULL;
}
