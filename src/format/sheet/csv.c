#include "format/sheet/csv.h"

#include "format/sheet/book/workbook.h"
#include "format/text.h"
#include "model/error.h"
#include <csv.h>
#include <string.h>

enum {
    SAMPLE_SIZE = 1 << 16, // enough of a file to tell its separator
    MESSAGE_LIMIT = 400,
};

static const char formula_starts[] = "=+-@";

typedef struct {
    Csv *csv;
    CsvRow row;
    int line;
    int cell_count;
    int split_rows; // those with more than one cell
    GString *cell;
} Splitter;

static int is_padding(unsigned char c) {
    return c == ' ';
}

// `grid[1,2]`, typed without quotes, arrives in pieces.
static bool has_open_bracket(const GString *cell) {
    const char *bracket = strrchr(cell->str, '[');
    return cell->len < MESSAGE_LIMIT && bracket && bracket != cell->str && !strchr(bracket, ']');
}

static void keep_cell(Splitter *splitter) {
    for (char *c = splitter->cell->str; *c; c++)
        *c = g_ascii_iscntrl(*c) && *c != '\n' ? ' ' : *c;
    char *cell = g_strstrip(splitter->cell->str);
    bool guarded = cell[0] == '\'' && cell[1] && strchr(formula_starts, cell[1]);
    GPtrArray *cells = splitter->csv->cells;
    g_ptr_array_add(cells,
                    *cell ? g_string_chunk_insert(splitter->csv->strings, cell + guarded) : "");
    if (*cell) {
        splitter->row.filled++;
        splitter->row.width = (int)cells->len - splitter->row.first;
    }
    g_string_truncate(splitter->cell, 0);
}

static void on_cell(void *bytes, size_t length, void *data) {
    Splitter *splitter = data;
    if (++splitter->cell_count > MAX_CELLS)
        return;
    for (size_t i = 0; i < length; i++)
        splitter->line += ((const char *)bytes)[i] == '\n';
    if (splitter->cell->len)
        g_string_append_c(splitter->cell, ',');
    g_string_append_len(splitter->cell, bytes, (gssize)length);
    if (!has_open_bracket(splitter->cell))
        keep_cell(splitter);
}

static void on_row(int terminator, void *data) {
    Splitter *splitter = data;
    CsvRow *row = &splitter->row;
    if (splitter->cell->len)
        keep_cell(splitter);
    int end = (int)splitter->csv->cells->len;
    splitter->split_rows += end - row->first > 1;
    row->line = splitter->line;
    if (row->filled)
        g_array_append_val(splitter->csv->rows, *row);
    *row = (CsvRow){.record = row->record + 1, .first = end};
    splitter->line += terminator == '\n';
}

// A quotation mark inside an unquoted cell is a letter. Any other stray one may swallow rows.
static bool parse_all(struct csv_parser *parser, const char *text, size_t length,
                      Splitter *splitter) {
    int strict = csv_get_opts(parser);
    for (size_t done = 0;; done++) {
        done += csv_parse(parser, text + done, length - done, on_cell, on_row, splitter);
        if (done == length || parser->quoted || text[done] != '"')
            return done == length;
        csv_set_opts(parser, strict & ~CSV_STRICT);
        csv_parse(parser, text + done, 1, on_cell, on_row, splitter);
        csv_set_opts(parser, strict);
    }
}

// `split_rows` counts as far as the text could be read.
static Csv *split_with(const char *path, const char *text, size_t length, char separator,
                       int *split_rows, GError **error) {
    g_autoptr(Csv) csv = g_new(Csv, 1);
    *csv = (Csv){path, g_array_new(false, false, sizeof(CsvRow)), g_ptr_array_new(),
                 g_string_chunk_new(SAMPLE_SIZE), separator};
    g_autoptr(GString) cell = g_string_new("");
    Splitter splitter = {.csv = csv, .line = 1, .cell = cell};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, is_padding);
    csv_set_blk_size(&parser, SAMPLE_SIZE);
    bool read = parse_all(&parser, text, length, &splitter) &&
                csv_fini(&parser, on_cell, on_row, &splitter) == 0;
    csv_free(&parser);
    *split_rows = splitter.split_rows;
    if (splitter.cell_count > MAX_CELLS)
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT, "%s: the file has more than %d cells", path,
                    MAX_CELLS);
    else if (!read)
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "%s:%d: a quotation mark is never closed, or is in the middle of a cell", path,
                    splitter.line);
    else
        return g_steal_pointer(&csv);
    return NULL;
}

// The one that splits the most rows. A comma is the likeliest to be part of a cell, so it loses a
// tie.
static char find_separator(const char *text) {
    char best = ',';
    int most = 0;
    for (const char *separator = "\t;,"; *separator; separator++) {
        int rows;
        csv_release(split_with("", text, strnlen(text, SAMPLE_SIZE), *separator, &rows, NULL));
        if (rows > most) {
            most = rows;
            best = *separator;
        }
    }
    return best;
}

Csv *csv_split(const char *path, const char *bytes, GError **error) {
    g_autofree char *text = text_clean(path, bytes, -1, error);
    int rows;
    g_autoptr(Csv) csv =
        text ? split_with(path, text, strlen(text), find_separator(text), &rows, error) : NULL;
    if (csv && !csv->rows->len) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s:1: the file is empty", path);
        return NULL;
    }
    return g_steal_pointer(&csv);
}

void csv_release(Csv *csv) {
    if (!csv)
        return;
    g_array_unref(csv->rows);
    g_ptr_array_unref(csv->cells);
    g_string_chunk_free(csv->strings);
    g_free(csv);
}

const CsvRow *csv_row(const Csv *csv, int index) {
    return &g_array_index(csv->rows, CsvRow, index);
}

const char *csv_cell(const Csv *csv, const CsvRow *row, int column) {
    return column >= 0 && column < row->width ? csv->cells->pdata[row->first + column] : "";
}

int csv_first_filled(const Csv *csv, const CsvRow *row) {
    int column = 0;
    while (!*csv_cell(csv, row, column))
        column++;
    return column;
}

bool csv_rows_equal(const Csv *csv, const CsvRow *a, const CsvRow *b) {
    for (int column = 0; column < a->width && a->width == b->width; column++)
        if (!g_str_equal(csv_cell(csv, a, column), csv_cell(csv, b, column)))
            return false;
    return a->width == b->width;
}

bool csv_fail(const Csv *csv, const CsvRow *row, int column, GError **error, const char *format,
              ...) {
    g_autofree char *letters = column_name(column);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (g_utf8_strlen(cause, -1) > MESSAGE_LIMIT)
        *g_utf8_offset_to_pointer(cause, MESSAGE_LIMIT) = '\0';
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s:%d: %s%s%s%s", csv->path, row->line,
                column < 0 ? "" : "column ", letters, column < 0 ? "" : ": ",
                g_strdelimit(cause, "\n", ' '));
    return false;
}

void csv_append(GString *out, const char *cell, char end) {
    const char *start = cell + strspn(cell, " \t");
    bool formula = *start && start[1] && strchr(formula_starts, *start) &&
                   !g_ascii_string_to_signed(cell, 10, G_MININT64, G_MAXINT64, NULL, NULL);
    g_autofree char *safe = g_strconcat(formula ? "'" : "", cell, NULL);
    if (strpbrk(safe, ",;\t\n\"")) {
        size_t size = csv_write(NULL, 0, safe, strlen(safe));
        g_string_set_size(out, out->len + size);
        csv_write(out->str + out->len - size, size, safe, strlen(safe));
    } else {
        g_string_append(out, safe);
    }
    g_string_append_c(out, end);
}
