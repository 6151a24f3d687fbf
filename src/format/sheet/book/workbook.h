// Worksheets of cells, whichever program saved them. Rows and columns count from 0.
#pragma once

#include "format/sheet/csv.h"

enum {
    MAX_UNPACKED_SIZE = 128 << 20,
    MAX_WORKSHEETS = 400,
};

typedef enum {
    BOOK_CSV,
    BOOK_XLSX,
    BOOK_ODS,
} BookFormat;

typedef enum {
    CELL_TEXT,
    CELL_NUMBER,
    CELL_DATE,    // 2027-02-01, or 2027-02-01 07:30
    CELL_TIME,    // 07:30
    CELL_ERROR,   // #N/A
    CELL_UNSAVED, // a formula whose result is not in the file
} CellKind;

// How a new workbook shows a cell. STYLE_COLOUR + n is the nth colour.
enum {
    CELL_STYLE_PLAIN,
    CELL_STYLE_TITLE,
    CELL_STYLE_HEADING,
    CELL_STYLE_WEEKEND,
    CELL_STYLE_LABEL,
    CELL_STYLE_BOXED,
    CELL_STYLE_PROSE,
    CELL_STYLE_COLOUR,
};

typedef struct {
    const char *text;    // trimmed; equal texts of a workbook are one pointer
    const char *formula; // NULL without one. Reading keeps only "" of it.
    int merged;          // 1 + the index of the cell that it is merged into, else 0
    guint8 kind, style;
} BookCell;

typedef struct {
    int top, left, bottom, right; // inclusive
} CellRange;

typedef struct {
    const char *name;
    const char *part; // its file within an .xlsx
    bool hidden;
    int rows, columns;
    BookCell *cells;
    GHashTable *hidden_rows;
    int frozen_rows, frozen_columns; // of a new workbook
    GArray *pending, *merges;        // until book_close
} Worksheet;

typedef struct {
    const char *path; // for messages
    BookFormat format;
    char separator;    // of a CSV file
    int epoch;         // day 0 of an .xlsx file, as g_date_get_julian has it
    GBytes *bytes;     // the file, if it was read
    GPtrArray *sheets; // Worksheet *
    GStringChunk *strings;
    int cell_count;
} Workbook;

// Reads an .xlsx, .ods or .csv file, told apart by its bytes.
Workbook *book_read(const char *path, const void *bytes, size_t size, GError **error);
void book_release(Workbook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workbook, book_release)

// An empty cell outside the worksheet.
const BookCell *sheet_cell(const Worksheet *sheet, int row, int column);
// By name, in any case; else NULL.
const Worksheet *book_find(const Workbook *book, const char *name);
// The caller frees it.
char *sheet_csv(const Worksheet *sheet, CellRange range, char separator);

// ---- Making one: add worksheets, put their cells in any order, then close. ----

Workbook *book_new(const char *path);
Worksheet *book_add(Workbook *book, const char *name);
// Copies the cell's texts.
void book_put(Workbook *book, Worksheet *sheet, int row, int column, BookCell cell);
// Fails past MAX_CELLS.
bool book_close(Workbook *book, GError **error);
// An .xlsx file of a closed workbook. Text never becomes a formula.
GBytes *book_write(const Workbook *book, GError **error);

// ---- Changing a copy of one that was read ----

typedef struct {
    const Worksheet *sheet;
    int row, column;
    const char *text; // NULL keeps a formula, and drops its result so that it is worked out again
    CellKind kind;
} CellEdit;

// The file with `edits` (CellEdit) made and, unless it is NULL, `added` as a last worksheet.
GBytes *book_edit(const Workbook *book, const GArray *edits, const Worksheet *added,
                  GError **error);

// How the rows, or the columns, of a copy differ: `count` lines stand in place of first..last.
// Both lists count from `first`.
typedef struct {
    int first, last, count;
    const int *models;  // for each new line, the old one that it copies
    const int *before;  // for each old line, how many new ones come before it
    const bool *steady; // for each line across, whether its cells stay in order instead; or NULL
} LineChange;

typedef struct {
    const Worksheet *sheet;
    const char *name;
    LineChange sides[2]; // rows, then columns
} SheetCopy;

typedef struct {
    int lines[2];
    bool is_blank; // it takes only the style
} CellOrigin;

CellOrigin copy_origin(const SheetCopy *copy, int row, int column);
// An .xlsx file with the copy as a last worksheet, and `edits` made in that.
GBytes *book_copy_sheet(const Workbook *book, const SheetCopy *copy, const GArray *edits,
                        GError **error);

// ---- Places as people write them ----

// "B3", or "B3:D9". The caller frees it.
char *range_name(CellRange range);
bool range_parse(const char *text, CellRange *range);
// Reads letters such as AB, and steps past them; -1 if there are none.
int column_parse(const char **text);
char *column_name(int column);
