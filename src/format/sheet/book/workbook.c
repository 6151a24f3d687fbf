#include "format/sheet/book/workbook.h"

#include "format/sheet/book/package.h"
#include "format/text.h"
#include "model/error.h"
#include <string.h>

enum {
    LETTERS = 26,
    LONGEST_COLUMN_NAME = 3,
    STRING_BLOCK = 1 << 16,
};

typedef struct {
    int row, column;
    BookCell cell;
} PendingCell;

static const BookCell empty_cell = {.text = ""};

static void release_sheet(void *data) {
    Worksheet *sheet = data;
    g_free(sheet->cells);
    g_hash_table_unref(sheet->hidden_rows);
    g_array_unref(sheet->pending);
    g_array_unref(sheet->merges);
    g_free(sheet);
}

Workbook *book_new(const char *path) {
    Workbook *book = g_new0(Workbook, 1);
    book->strings = g_string_chunk_new(STRING_BLOCK);
    book->path = g_string_chunk_insert(book->strings, path);
    book->sheets = g_ptr_array_new_with_free_func(release_sheet);
    return book;
}

void book_release(Workbook *book) {
    if (!book)
        return;
    g_clear_pointer(&book->bytes, g_bytes_unref);
    g_ptr_array_unref(book->sheets);
    g_string_chunk_free(book->strings);
    g_free(book);
}

Worksheet *book_add(Workbook *book, const char *name) {
    Worksheet *sheet = g_new0(Worksheet, 1);
    sheet->name = g_string_chunk_insert(book->strings, name);
    sheet->hidden_rows = g_hash_table_new(NULL, NULL);
    sheet->pending = g_array_new(false, false, sizeof(PendingCell));
    sheet->merges = g_array_new(false, false, sizeof(CellRange));
    g_ptr_array_add(book->sheets, sheet);
    return sheet;
}

static const char *keep_text(Workbook *book, const char *text) {
    g_autofree char *clean = text_clean(book->path, text, -1, NULL);
    g_autofree char *plain = clean ? g_utf8_normalize(clean, -1, G_NORMALIZE_NFC) : NULL;
    for (char *c = plain; c && *c; c++)
        *c = g_ascii_iscntrl(*c) && *c != '\n' ? ' ' : *c;
    return plain && *g_strstrip(plain) ? g_string_chunk_insert_const(book->strings, plain) : "";
}

void book_put(Workbook *book, Worksheet *sheet, int row, int column, BookCell cell) {
    if (book->cell_count > MAX_CELLS)
        return;
    cell.text = keep_text(book, cell.text);
    if (!*cell.text && !cell.formula && !cell.style)
        return;
    book->cell_count++;
    if (cell.formula)
        cell.formula = g_string_chunk_insert_const(book->strings, cell.formula);
    g_array_append_vals(sheet->pending, &(PendingCell){row, column, cell}, 1);
    sheet->rows = MAX(sheet->rows, row + 1);
    sheet->columns = MAX(sheet->columns, column + 1);
}

// Ranges cannot overlap, so `room` stops only a damaged file's.
static void merge(Worksheet *sheet, CellRange range, int *room) {
    for (int r = range.top; r <= MIN(range.bottom, sheet->rows - 1) && --*room > 0; r++)
        for (int c = range.left; c <= MIN(range.right, sheet->columns - 1) && --*room > 0; c++)
            if (r > range.top || c > range.left)
                sheet->cells[r * sheet->columns + c] =
                    (BookCell){"", .merged = 1 + range.top * sheet->columns + range.left};
}

bool book_close(Workbook *book, GError **error) {
    double area = 0;
    for (guint s = 0; s < book->sheets->len; s++) {
        Worksheet *sheet = book->sheets->pdata[s];
        area += (double)sheet->rows * sheet->columns;
        if (MAX(area, book->cell_count) > MAX_CELLS || s >= MAX_WORKSHEETS) {
            g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                        "%s: the workbook spans more than %d cells or %d worksheets", book->path,
                        MAX_CELLS, MAX_WORKSHEETS);
            return false;
        }
        int size = sheet->rows * sheet->columns, room = 2 * size;
        sheet->cells = g_new(BookCell, size);
        for (int i = 0; i < size; i++)
            sheet->cells[i] = empty_cell;
        for (guint i = 0; i < sheet->pending->len; i++) {
            const PendingCell *put = &g_array_index(sheet->pending, PendingCell, i);
            sheet->cells[put->row * sheet->columns + put->column] = put->cell;
        }
        g_free(g_array_steal(sheet->pending, NULL));
        for (guint i = 0; i < sheet->merges->len; i++)
            merge(sheet, g_array_index(sheet->merges, CellRange, i), &room);
    }
    return true;
}

const BookCell *sheet_cell(const Worksheet *sheet, int row, int column) {
    bool inside = row >= 0 && row < sheet->rows && column >= 0 && column < sheet->columns;
    return inside ? &sheet->cells[row * sheet->columns + column] : &empty_cell;
}

const Worksheet *book_find(const Workbook *book, const char *name) {
    for (guint s = 0; s < book->sheets->len; s++)
        if (g_ascii_strcasecmp(((const Worksheet *)book->sheets->pdata[s])->name, name) == 0)
            return book->sheets->pdata[s];
    return NULL;
}

char *sheet_csv(const Worksheet *sheet, CellRange range, char separator) {
    GString *out = g_string_new("");
    int right = MIN(range.right, sheet->columns - 1);
    for (int r = range.top; r <= MIN(range.bottom, sheet->rows - 1); r++)
        for (int c = range.left; c <= right; c++)
            csv_append(out, sheet_cell(sheet, r, c)->text, c == right ? '\n' : separator);
    return g_string_free(out, false);
}

// ---- Reading ----

static bool read_csv(Workbook *book, const char *bytes, size_t size, GError **error) {
    g_autofree char *text = text_clean(book->path, bytes, (gssize)size, error);
    g_autoptr(Csv) csv = text ? csv_split(book->path, text, error) : NULL;
    if (!csv)
        return false;
    book->separator = csv->separator;
    Worksheet *sheet = book_add(book, "");
    for (guint r = 0; r < csv->rows->len; r++) {
        const CsvRow *row = csv_row(csv, (int)r);
        for (int c = 0; c < row->width; c++)
            book_put(book, sheet, row->record, c, (BookCell){.text = csv_cell(csv, row, c)});
    }
    return true;
}

static bool refuse(const Workbook *book, const char *cause, GError **error) {
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: %s", book->path, cause);
    return false;
}

static bool read_package(Workbook *book, GError **error) {
    g_autoptr(Package) package = package_open(book->path, book->bytes, error);
    if (!package)
        return false;
    GBytes *manifest = package_part(package, "META-INF/manifest.xml");
    if (manifest && g_bytes_get_size(manifest) &&
        g_strstr_len(g_bytes_get_data(manifest, NULL), (gssize)g_bytes_get_size(manifest),
                     "encryption-data"))
        return refuse(book, "the workbook has a password; save a copy without one", error);
    book->format = package_part(package, "content.xml") ? BOOK_ODS : BOOK_XLSX;
    return (book->format == BOOK_ODS ? ods_read : xlsx_read)(book, package, error) &&
           (book->sheets->len ||
            refuse(book, "there is no worksheet in it; save it as .xlsx, .ods or .csv", error));
}

static bool starts_with(const void *bytes, size_t size, const char *signature) {
    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

Workbook *book_read(const char *path, const void *bytes, size_t size, GError **error) {
    g_autoptr(Workbook) book = book_new(path);
    if (!text_fits(path, size, error))
        return NULL;
    book->bytes = g_bytes_new(bytes, size);
    // Excel wraps a workbook that has a password in its old format.
    bool read = starts_with(bytes, size, "\xD0\xCF\x11\xE0")
                    ? refuse(book,
                             "this is an old .xls workbook, or it has a password; save a copy as "
                             ".xlsx, without a password",
                             error)
                : starts_with(bytes, size, "PK\3\4")
                    ? read_package(book, error)
                    : read_csv(book, size ? bytes : "", size, error);
    return read && book_close(book, error) ? g_steal_pointer(&book) : NULL;
}

// ---- Editing ----

static int compare_edits(const void *first, const void *second) {
    const CellEdit *a = first, *b = second;
    return a->sheet != b->sheet ? strcmp(a->sheet->name, b->sheet->name)
           : a->row != b->row   ? a->row - b->row
                                : a->column - b->column;
}

static GBytes *edit_csv(const Workbook *book, const GArray *edits, const Worksheet *added) {
    Worksheet copy = *(const Worksheet *)book->sheets->pdata[0];
    g_autofree BookCell *cells = g_memdup2(copy.cells, sizeof(BookCell) * copy.rows * copy.columns);
    copy.cells = cells;
    for (guint i = 0; i < edits->len; i++) {
        const CellEdit *edit = &g_array_index(edits, CellEdit, i);
        if (edit->text && edit->row < copy.rows && edit->column < copy.columns)
            cells[edit->row * copy.columns + edit->column].text = edit->text;
    }
    // A CSV file has room for one worksheet.
    char *text =
        sheet_csv(added ? added : &copy, (CellRange){0, 0, MAX_CELLS, MAX_CELLS}, book->separator);
    return g_bytes_new_take(text, strlen(text));
}

GBytes *book_edit(const Workbook *book, const GArray *edits, const Worksheet *added,
                  GError **error) {
    if (book->format == BOOK_CSV)
        return edit_csv(book, edits, added);
    g_autoptr(GArray) sorted = g_array_copy((GArray *)edits);
    g_array_sort(sorted, compare_edits);
    g_autoptr(Package) package = package_open(book->path, book->bytes, error);
    bool edited =
        package && (book->format == BOOK_ODS ? ods_edit(package, book, sorted, added, error)
                                             : xlsx_edit(package, sorted, added, error));
    return edited ? package_save(package, error) : NULL;
}

CellOrigin copy_origin(const SheetCopy *copy, int row, int column) {
    CellOrigin origin = {{row, column}, false};
    int places[2];
    for (int side = 0; side < 2; side++) {
        const LineChange *change = &copy->sides[side];
        int place = places[side] = origin.lines[side] - change->first;
        if (place >= 0)
            origin.lines[side] = place < change->count ? change->first + change->models[place]
                                                       : change->last + 1 + place - change->count;
    }
    for (int side = 0; side < 2; side++) {
        const LineChange *change = &copy->sides[side];
        int across = origin.lines[!side];
        if (change->steady && places[side] >= 0 && places[side] < change->count &&
            across < (side ? copy->sheet->rows : copy->sheet->columns) && change->steady[across]) {
            origin.is_blank = change->first + places[side] > change->last;
            origin.lines[side] = MIN(change->first + places[side], change->last);
        }
    }
    return origin;
}

GBytes *book_copy_sheet(const Workbook *book, const SheetCopy *copy, const GArray *edits,
                        GError **error) {
    g_autoptr(GArray) sorted = g_array_copy((GArray *)edits);
    g_array_sort(sorted, compare_edits);
    g_autoptr(Package) package = package_open(book->path, book->bytes, error);
    return package && xlsx_add_copy(package, copy, sorted, error) ? package_save(package, error)
                                                                  : NULL;
}

// ---- Places ----

char *column_name(int column) {
    GString *name = g_string_new("");
    for (int rest = column; rest >= 0; rest = rest / LETTERS - 1)
        g_string_prepend_c(name, (char)('A' + rest % LETTERS));
    return g_string_free(name, false);
}

int column_parse(const char **text) {
    int column = 0;
    for (int n = 0; n < LONGEST_COLUMN_NAME && g_ascii_isalpha(**text); n++)
        column = column * LETTERS + g_ascii_toupper(*(*text)++) - 'A' + 1;
    return column - 1;
}

char *range_name(CellRange range) {
    g_autofree char *left = column_name(range.left), *right = column_name(range.right);
    return range.top == range.bottom && range.left == range.right
               ? g_strdup_printf("%s%d", left, range.top + 1)
               : g_strdup_printf("%s%d:%s%d", left, range.top + 1, right, range.bottom + 1);
}

static bool parse_place(const char **text, int *row, int *column) {
    *column = column_parse(text);
    guint64 number = g_ascii_isdigit(**text) ? g_ascii_strtoull(*text, (char **)text, 10) : 0;
    *row = (int)MIN(number, MAX_CELLS) - 1;
    return *column >= 0 && *row >= 0;
}

bool range_parse(const char *text, CellRange *range) {
    if (!parse_place(&text, &range->top, &range->left))
        return false;
    range->bottom = range->top;
    range->right = range->left;
    if (*text == ':' && (text++, !parse_place(&text, &range->bottom, &range->right)))
        return false;
    return !*text && range->top <= range->bottom && range->left <= range->right;
}
