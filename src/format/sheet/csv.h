// The cells of a CSV file, whichever program saved it.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    MAX_CELLS = 2000000,
    HEADER_SEARCH = 50, // a header comes within this many rows that have text
};

typedef struct {
    int line;   // where it ends, from 1
    int record; // its row in a spreadsheet, from 0
    int width;  // up to its last filled cell
    int filled; // how many cells have text
    int first;  // its place in `cells`
} CsvRow;

typedef struct {
    const char *path;
    GArray *rows;     // CsvRow: the rows that have any text
    GPtrArray *cells; // const char *
    GStringChunk *strings;
    char separator;
} Csv;

// Cells are trimmed, and may be separated by commas, semicolons or tabs. Borrows `path`.
Csv *csv_split(const char *path, const char *bytes, GError **error);
void csv_release(Csv *csv);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Csv, csv_release)

const CsvRow *csv_row(const Csv *csv, int index);
// "" outside the row.
const char *csv_cell(const Csv *csv, const CsvRow *row, int column);
int csv_first_filled(const Csv *csv, const CsvRow *row);
bool csv_rows_equal(const Csv *csv, const CsvRow *a, const CsvRow *b);

// Sets an ERROR_INPUT that starts with the row's line and, unless `column` is -1, the column's
// letters. Returns false.
bool csv_fail(const Csv *csv, const CsvRow *row, int column, GError **error, const char *format,
              ...) G_GNUC_PRINTF(5, 6);

// Appends a cell that no spreadsheet runs as a formula, and then `end`.
void csv_append(GString *out, const char *cell, char end);
