// Office Open XML workbooks (ECMA-376, part 1, section 18).
#include "format/sheet/book/package.h"

#include "model/schema.h"
#include <math.h>
#include <string.h>

enum {
    DAYS_TO_1904 = 1462,
    LAST_SERIAL = 2958465, // 31 December 9999
};

// What a number format shows.
typedef enum {
    SHOWS_NUMBER,
    SHOWS_DATE,
    SHOWS_WEEKDAY, // ddd alone, which people also put on the numbers 1 to 7
    SHOWS_TIME,
} NumberFormat;

typedef struct {
    Workbook *book;
    GString *text;       // the characters since the last start tag
    GString *value;      // of the cell or shared string being read
    GHashTable *targets; // a relationship's id to its part
    GHashTable *formats; // a custom format's id to 1 + its NumberFormat
    GByteArray *styles;  // each cell style's NumberFormat
    GPtrArray *shared;
    bool in_styles, in_phonetic;
    Worksheet *sheet;
    int row, column, style;
    char type[sizeof "inlineStr"];
    bool has_formula, has_value;
} XlsxReader;

static bool is(const char *name, const char *wanted) {
    return g_str_equal(name, wanted);
}

static bool is_set(const XmlTag *tag, const char *attribute) {
    const char *text = tag_text(tag, attribute);
    return is(text, "1") || is(text, "true");
}

static void start_relationship(void *data, const XmlTag *tag) {
    const XlsxReader *reader = data;
    const char *target = tag_text(tag, "Target");
    if (is(tag->name, "Relationship"))
        g_hash_table_insert(reader->targets, g_strdup(tag_text(tag, "Id")),
                            *target == '/' ? g_strdup(target + 1)
                                           : g_strconcat("xl/", target, NULL));
}

static void start_book(void *data, const XmlTag *tag) {
    XlsxReader *reader = data;
    if (is(tag->name, "workbookPr") && is_set(tag, "date1904"))
        reader->book->epoch = SERIAL_EPOCH + DAYS_TO_1904;
    char *part = g_hash_table_lookup(reader->targets, tag_text(tag, "id"));
    if (!is(tag->name, "sheet") || !part || reader->book->sheets->len > MAX_WORKSHEETS)
        return;
    Worksheet *sheet = book_add(reader->book, tag_text(tag, "name"));
    sheet->part = g_string_chunk_insert(reader->book->strings, part);
    sheet->hidden = strstr(tag_text(tag, "state"), "idden");
    g_hash_table_remove(reader->targets, tag_text(tag, "id"));
}

static NumberFormat classify_code(const char *code) {
    g_autoptr(GString) letters = g_string_new("");
    for (const char *c = code; *c && *c != ';'; c++) {
        const char *close = *c == '"' || (*c == '[' && g_ascii_tolower(c[1]) != 'h')
                                ? strchr(c + 1, *c == '"' ? '"' : ']')
                                : NULL;
        if (close || (strchr("\\_*", *c) && c[1]))
            c = close ? close : c + 1;
        else if (g_ascii_isalpha(*c))
            g_string_append_c(letters, g_ascii_tolower(*c));
    }
    const char *all = letters->str;
    return is(all, "ddd") || is(all, "dddd")          ? SHOWS_WEEKDAY
           : strpbrk(all, "dy") || strstr(all, "mmm") ? SHOWS_DATE
           : strpbrk(all, "hs")                       ? SHOWS_TIME
                                                      : SHOWS_NUMBER;
}

// The standard's table of built-in formats, with the East Asian dates.
static NumberFormat classify_id(int id) {
    if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47) || id == 32 || id == 33)
        return SHOWS_TIME;
    bool date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return date ? SHOWS_DATE : SHOWS_NUMBER;
}

static void start_style(void *data, const XmlTag *tag) {
    XlsxReader *reader = data;
    int id = tag_number(tag, "numFmtId", 0);
    if (is(tag->name, "numFmt") && !reader->styles->len) {
        g_hash_table_insert(reader->formats, GINT_TO_POINTER(id),
                            GINT_TO_POINTER(1 + classify_code(tag_text(tag, "formatCode"))));
    } else if (is(tag->name, "cellXfs") || is(tag->name, "cellStyleXfs")) {
        reader->in_styles = is(tag->name, "cellXfs");
    } else if (is(tag->name, "xf") && reader->in_styles) {
        int custom = GPOINTER_TO_INT(g_hash_table_lookup(reader->formats, GINT_TO_POINTER(id)));
        guint8 format = custom ? (NumberFormat)(custom - 1) : classify_id(id);
        g_byte_array_append(reader->styles, &format, 1);
    }
}

// ---- Cells ----

// The format escapes control characters as _x000D_.
static void append_text(GString *out, const char *text) {
    for (const char *c = text; *c; c++)
        if (g_str_has_prefix(c, "_x00") && g_ascii_isxdigit(c[4]) && g_ascii_isxdigit(c[5]) &&
            c[6] == '_') {
            gunichar code = g_ascii_strtoull(c + 2, NULL, 16);
            g_string_append_unichar(out, code == '\r' || !code ? ' ' : code);
            c += strlen("x000D_");
        } else {
            g_string_append_c(out, *c);
        }
}

static CellKind show_number(const XlsxReader *reader, GString *value) {
    double number = g_ascii_strtod(value->str, NULL);
    NumberFormat format = (guint)reader->style < reader->styles->len
                              ? reader->styles->data[reader->style]
                              : SHOWS_NUMBER;
    if (format == SHOWS_NUMBER || !(number >= 0 && number < LAST_SERIAL)) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_assign(value, g_ascii_formatd(digits, sizeof digits, "%.12g", number));
        return CELL_NUMBER;
    }
    gint64 minutes = llround(number * MINUTES_A_DAY);
    int days = (int)(minutes / MINUTES_A_DAY), time = (int)(minutes % MINUTES_A_DAY);
    bool dated = format != SHOWS_TIME && days;
    GDate date = {0};
    g_date_set_julian(&date, reader->book->epoch + days);
    g_string_truncate(value, 0);
    if (dated && format == SHOWS_WEEKDAY && days < DAYS_TO_1904) {
        g_string_append_len(value, &"MonTueWedThuFriSatSun"[3 * (g_date_get_weekday(&date) - 1)],
                            3);
        return CELL_TEXT;
    }
    if (dated)
        g_string_printf(value, "%04d-%02d-%02d ", g_date_get_year(&date), g_date_get_month(&date),
                        g_date_get_day(&date));
    if (!dated || time)
        g_string_append_printf(value, "%02d:%02d", time / MINUTES_AN_HOUR, time % MINUTES_AN_HOUR);
    return dated ? CELL_DATE : CELL_TIME;
}

static void end_cell(XlsxReader *reader) {
    GString *value = reader->value;
    CellKind kind = CELL_TEXT;
    if (!reader->has_value || (!value->len && !is(reader->type, "str"))) {
        kind = reader->has_formula ? CELL_UNSAVED : CELL_TEXT;
    } else if (is(reader->type, "s")) {
        guint64 index = g_ascii_strtoull(value->str, NULL, 10);
        g_string_assign(value, index < reader->shared->len ? reader->shared->pdata[index] : "");
    } else if (is(reader->type, "b")) {
        g_string_assign(value, is(value->str, "0") ? "FALSE" : "TRUE");
    } else if (is(reader->type, "e") || is(reader->type, "d")) {
        kind = is(reader->type, "e") ? CELL_ERROR : CELL_DATE;
        g_string_replace(value, "T00:00:00", "", 1);
    } else if (!*reader->type || is(reader->type, "n")) {
        kind = show_number(reader, value);
    }
    if (reader->row >= 0 && reader->column >= 0)
        book_put(reader->book, reader->sheet, reader->row, reader->column,
                 (BookCell){value->str, reader->has_formula ? "" : NULL, .kind = kind});
}

static void start_cells(void *data, const XmlTag *tag) {
    XlsxReader *reader = data;
    CellRange range;
    g_string_truncate(reader->text, 0);
    if (is(tag->name, "c") || is(tag->name, "si")) {
        reader->column = range_parse(tag_text(tag, "r"), &range) ? range.left : reader->column + 1;
        reader->style = tag_number(tag, "s", 0);
        g_strlcpy(reader->type, tag_text(tag, "t"), sizeof reader->type);
        reader->has_formula = reader->has_value = false;
        g_string_truncate(reader->value, 0);
    } else if (is(tag->name, "rPh")) {
        reader->in_phonetic = true;
    } else if (is(tag->name, "row") && reader->sheet) {
        reader->row = tag_number(tag, "r", reader->row + 2) - 1;
        reader->column = -1;
        if (is_set(tag, "hidden"))
            g_hash_table_add(reader->sheet->hidden_rows, GINT_TO_POINTER(reader->row + 1));
    } else if (is(tag->name, "mergeCell") && reader->sheet &&
               range_parse(tag_text(tag, "ref"), &range)) {
        g_array_append_val(reader->sheet->merges, range);
    }
}

static void end_cells(void *data, const char *name) {
    XlsxReader *reader = data;
    if (is(name, "v") || (is(name, "t") && !reader->in_phonetic)) {
        append_text(reader->value, reader->text->str);
        reader->has_value = true;
    } else if (is(name, "f")) {
        reader->has_formula = true;
    } else if (is(name, "rPh")) {
        reader->in_phonetic = false;
    } else if (is(name, "si")) {
        g_ptr_array_add(reader->shared, g_strdup(reader->value->str));
    } else if (is(name, "c") && reader->sheet) {
        end_cell(reader);
    }
}

bool xlsx_read(Workbook *book, const Package *package, GError **error) {
    g_autoptr(GString) text = g_string_new(""), value = g_string_new("");
    g_autoptr(GHashTable) targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) formats = g_hash_table_new(NULL, NULL);
    g_autoptr(GByteArray) styles = g_byte_array_new();
    g_autoptr(GPtrArray) shared = g_ptr_array_new_with_free_func(g_free);
    XlsxReader reader = {book, text, value, targets, formats, styles, .shared = shared};
    book->epoch = SERIAL_EPOCH;
    XmlVisitor cells = {start_cells, end_cells, text, &reader};
    bool read =
        package_walk(package, "xl/_rels/workbook.xml.rels",
                     (XmlVisitor){start_relationship, .data = &reader}, error) &&
        package_walk(package, "xl/workbook.xml", (XmlVisitor){start_book, .data = &reader},
                     error) &&
        package_walk(package, "xl/styles.xml", (XmlVisitor){start_style, .data = &reader}, error) &&
        package_walk(package, "xl/sharedStrings.xml", cells, error);
    for (guint s = 0; read && s < book->sheets->len; s++) {
        reader.sheet = book->sheets->pdata[s];
        reader.row = -1;
        read = package_part(package, reader.sheet->part)
                   ? package_walk(package, reader.sheet->part, cells, error)
                   : package_fail(package, error);
    }
    return read;
}
