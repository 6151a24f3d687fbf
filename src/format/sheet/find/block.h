// Where a table lies in a worksheet. It may come in several blocks, such as one for each week.
#pragma once

#include "format/sheet/book/workbook.h"
#include "format/sheet/find/days.h"

// What a cell was taken for, as the letters of the page's view.
enum {
    PART_HEADER = 'h',
    PART_LABEL = 'l',
    PART_FACT = 'f',
    PART_CELL = 'c',
    PART_SECTION = 's',
    PART_KEY = 'k',
    PART_LEFT_OUT = 'x',
    PART_EMPTY = '.',
};

// A worksheet with its cells' data.
typedef struct {
    const Worksheet *sheet;
    Glossary *glossary;
    const Datum **data; // empty outside `range`
    char *parts;
    CellRange range;
} DataSheet;

DataSheet *data_sheet_new(Glossary *glossary, const Worksheet *sheet, CellRange range);

// Upright, a view's lines are rows and its places are columns. Turned, it is the other way round,
// so one piece of code serves days across the top and days down the side.
typedef struct {
    DataSheet *sheet;
    bool turned;
} SheetView;

int view_lines(SheetView view);
int view_places(SheetView view);
SheetView view_turn(SheetView view);
const BookCell *view_cell(SheetView view, int line, int place);
// A merged range has its datum in every cell for view_at, and in its first alone for view_own.
const Datum *view_at(SheetView view, int line, int place);
const Datum *view_own(SheetView view, int line, int place);
// How many of the places have a datum of their own.
int view_filled(SheetView view, int line, const Ints *places);
// The line's own data at the places or, for NULL, at all. The caller frees the array.
const Datum **view_data(SheetView view, int line, const Ints *places);
void view_mark(SheetView view, int line, int place, char part);

// The rows of a block, or its columns.
typedef struct {
    Ints *heads; // header rows, or columns of labels and facts
    Ints *body;
} BlockSide;

enum {
    SIDE_ROWS,
    SIDE_COLUMNS,
};

typedef struct {
    DataSheet *sheet;
    BlockSide sides[2];
    Ints *sections; // rows that name a group
    Ints *keys;     // the columns of labels, where they are settled already
    Ints *facts;    // columns among the heads that are no labels
    bool records;   // a row for each assignment
    bool bare;      // no labels at all
    DayKind days;
    bool days_down;
    int ceiling; // the first row above it in which its title may be
} SheetBlock;

SheetBlock *block_new(DataSheet *sheet);
// The sides that hold a view's lines and its places.
BlockSide *block_lines(SheetBlock *block, SheetView view);
BlockSide *block_places(SheetBlock *block, SheetView view);

// The blocks (SheetBlock *) under or beside lines of days; else a block for each header.
GPtrArray *blocks_find(DataSheet *sheet);
GPtrArray *blocks_find_plain(DataSheet *sheet);

// Fills in the body's lines from those in [from, to), once the places are known.
void body_take(SheetBlock *block, SheetView view, int from, int to);
// Takes totals, notes and the like out of the body's lines. Columns that describe rows become
// facts.
void body_prune(SheetBlock *block, SheetView view);
// Takes out breaks, and columns between the hours.
void body_drop_breaks(SheetBlock *block, SheetView view);
// The first line in [from, to) with words that a later one has too, as two columns of names do;
// else -1.
int first_sharing_line(SheetView view, const Ints *places, int from, int to);

// Makes the block one of records, with `columns` for its fields. False if they cannot be.
bool records_take(SheetBlock *block, const Ints *columns);
