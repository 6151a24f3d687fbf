// What the readers of the layouts share.
#pragma once

#include "format/sheet/spelling.h"

enum {
    MAX_SHEET_VALUES = 20000000, // examples times variables
};

typedef struct {
    const Problem *problem;
    const Csv *csv;
    GPtrArray *examples;
    GHashTable *spellings; // a set to its Spellings
    GError **error;
} SheetReader;

typedef enum {
    LAYOUT_OTHER, // the sheet is not in this layout
    LAYOUT_READ,
    LAYOUT_FAILED,
} LayoutResult;

// A header of variables and a row for each example.
LayoutResult sheet_read_rows(SheetReader *reader);
// A row for each variable: its name, then its value.
LayoutResult sheet_read_list(SheetReader *reader);
// One table, with one axis across the top and the others down the side.
LayoutResult sheet_read_grids(SheetReader *reader);
// A table with two axes, without labels.
LayoutResult sheet_read_bare_grids(SheetReader *reader);

// Adds an example that shows nothing. NULL past the limit.
int *sheet_add_example(SheetReader *reader);
// The member of `set` that the text spells, or HIDDEN.
int sheet_find(SheetReader *reader, const ValueSet *set, const char *text);
// Fails with what the cell should have been.
bool sheet_fail_member(SheetReader *reader, const CsvRow *row, int column, const ValueSet *set,
                       const char *what);
// Puts a cell's value into the last example. An empty cell leaves the variable hidden.
bool sheet_take_value(SheetReader *reader, const CsvRow *row, int column, VarId variable);
