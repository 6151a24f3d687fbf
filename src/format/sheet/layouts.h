// The plain layouts, which are read strictly by the problem's own names.
#pragma once

#include "format/sheet/spelling.h"

enum {
    MAX_SHEET_VALUES = 20000000, // examples times variables
};

typedef struct {
    const Problem *problem;
    const GPtrArray *tables; // those that the sheet should hold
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

// Tries each layout. Unless it gives LAYOUT_READ, `error` is set. The examples join `examples`.
LayoutResult layouts_read(const Problem *problem, const GPtrArray *tables, const char *path,
                          const char *text, GPtrArray *examples, GError **error);

// A header of variables and a row for each example.
LayoutResult sheet_read_rows(SheetReader *reader);
// A row for each variable: its name, then its value.
LayoutResult sheet_read_list(SheetReader *reader);
// One table, with one axis across the top and the others down the side.
LayoutResult sheet_read_grids(SheetReader *reader);
// A table with two axes, without labels.
LayoutResult sheet_read_bare_grids(SheetReader *reader);

// "one of early, late", or a range. The caller frees it.
char *describe_members(const ValueSet *set);
// What an empty cell stands for, or HIDDEN.
int blank_value(const Dimension *dimension);
// Adds an example that shows nothing. NULL past the limit.
int *sheet_add_example(SheetReader *reader);
// The member of `set` that the text spells, or HIDDEN.
int sheet_find(SheetReader *reader, const ValueSet *set, const char *text);
// Fails with what the cell should have been.
bool sheet_fail_member(SheetReader *reader, const CsvRow *row, int column, const ValueSet *set,
                       const char *what);
// Puts a cell's value into the last example. An empty cell leaves the variable hidden.
bool sheet_take_value(SheetReader *reader, const CsvRow *row, int column, VarId variable);
