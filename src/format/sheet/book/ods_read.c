// OpenDocument spreadsheets (OASIS OpenDocument 1.3, part 3, section 9).
#include "format/sheet/book/package.h"

#include "model/schema.h"
#include <string.h>

typedef struct {
    Workbook *book;
    GString *text;  // of the paragraph being read
    GString *shown; // the cell's paragraphs
    GString *value; // a number, date or time, which is surer than what is shown
    Worksheet *sheet;
    int row, column, row_repeats, column_repeats;
    int skipped; // how deep inside a comment or a drawing
    CellKind kind;
    bool has_formula, has_result;
} OdsReader;

static bool is_cell(const char *name) {
    return g_str_equal(name, "table-cell") || g_str_equal(name, "covered-table-cell");
}

// PT07H30M00S
static void show_time(GString *value, const char *duration) {
    const char *hours = strchr(duration, 'T'), *minutes = strchr(duration, 'H');
    guint hour = hours ? g_ascii_strtoull(hours + 1, NULL, 10) % 24 : 0;
    guint minute = minutes ? g_ascii_strtoull(minutes + 1, NULL, 10) % MINUTES_AN_HOUR : 0;
    g_string_printf(value, "%02u:%02u", hour, minute);
}

static void start_cell(OdsReader *reader, const XmlTag *tag) {
    const char *date = tag_text(tag, "date-value"), *time = tag_text(tag, "time-value");
    const char *number = tag_text(tag, "value");
    g_string_truncate(reader->shown, 0);
    g_string_assign(reader->value, *date ? date : number);
    reader->kind = *date ? CELL_DATE : *time ? CELL_TIME : *number ? CELL_NUMBER : CELL_TEXT;
    if (*time)
        show_time(reader->value, time);
    g_string_replace(reader->value, "T00:00:00", "", 1);
    reader->has_formula = *tag_text(tag, "formula");
    reader->has_result = *tag_text(tag, "value-type");
    reader->column_repeats = tag_number(tag, "number-columns-repeated", 1);
    CellRange span = {reader->row, reader->column,
                      reader->row + tag_number(tag, "number-rows-spanned", 1) - 1,
                      reader->column + tag_number(tag, "number-columns-spanned", 1) - 1};
    if (span.bottom > span.top || span.right > span.left)
        g_array_append_val(reader->sheet->merges, span);
}

static void end_cell(OdsReader *reader) {
    BookCell cell = {reader->kind ? reader->value->str : reader->shown->str,
                     reader->has_formula ? "" : NULL, .kind = reader->kind};
    if (reader->has_formula && *reader->shown->str == '#')
        cell = (BookCell){reader->shown->str, "", .kind = CELL_ERROR};
    else if (reader->has_formula && !reader->has_result && !reader->shown->len)
        cell.kind = CELL_UNSAVED;
    Workbook *book = reader->book;
    // The rest of a worksheet is one empty cell, repeated.
    for (int i = 0, before = -1; book->cell_count > before && reader->column_repeats &&
                                 i / reader->column_repeats < reader->row_repeats;
         i++) {
        before = book->cell_count;
        book_put(book, reader->sheet, reader->row + i / reader->column_repeats,
                 reader->column + i % reader->column_repeats, cell);
    }
    reader->column = MIN(reader->column + reader->column_repeats, MAX_CELLS);
}

static void start(void *data, const XmlTag *tag) {
    OdsReader *reader = data;
    const char *name = tag->name;
    if (reader->skipped || g_str_equal(name, "annotation") || g_str_equal(name, "frame")) {
        reader->skipped++;
    } else if (g_str_equal(name, "table") && reader->book->sheets->len <= MAX_WORKSHEETS) {
        reader->sheet = book_add(reader->book, tag_text(tag, "name"));
        reader->row = 0;
    } else if (g_str_equal(name, "table-row") && reader->sheet) {
        reader->column = 0;
        reader->row_repeats = tag_number(tag, "number-rows-repeated", 1);
        if (*tag_text(tag, "visibility"))
            g_hash_table_add(reader->sheet->hidden_rows, GINT_TO_POINTER(reader->row + 1));
    } else if (is_cell(name) && reader->sheet) {
        start_cell(reader, tag);
    } else if (g_str_equal(name, "p")) {
        g_string_truncate(reader->text, 0);
    } else if (g_str_equal(name, "s") || g_str_equal(name, "tab") ||
               g_str_equal(name, "line-break")) {
        g_string_append_c(reader->text, *name == 'l' ? '\n' : ' ');
    }
}

static void end(void *data, const char *name) {
    OdsReader *reader = data;
    if (reader->skipped)
        reader->skipped--;
    else if (g_str_equal(name, "p"))
        g_string_append_printf(reader->shown, "%s\n", reader->text->str);
    else if (is_cell(name) && reader->sheet)
        end_cell(reader);
    else if (g_str_equal(name, "table-row"))
        reader->row = MIN(reader->row + reader->row_repeats, MAX_CELLS);
}

bool ods_read(Workbook *book, const Package *package, GError **error) {
    g_autoptr(GString) text = g_string_new(""), shown = g_string_new(""), value = g_string_new("");
    OdsReader reader = {book, text, shown, .value = value};
    return package_walk(package, "content.xml", (XmlVisitor){start, end, text, &reader}, error);
}
