// The table in a workbook, as a list of entries, before any problem gives it meaning.
#pragma once

#include "format/sheet/find/block.h"
#include "model/problem.h"

enum {
    MAX_PARTS = 3,
    NO_LABEL = -1,
};

typedef enum {
    FIELD_PLAIN,
    FIELD_DAYS,
    FIELD_SLOTS,
} FieldKind;

typedef struct {
    const char *label;    // for the problem: a date is 2027-02-01
    const char *spelling; // the sheet's
    const char *name;     // from a key, or NULL
    guint32 date;
    int weekday;
    int start, end; // clock times, or NO_TIME
    double order;
    int count;
    bool leave;
} FoundLabel;

// One part of an assignment: an axis, the cells' value, or a further part of a cell.
typedef struct {
    const char *heading; // "" without one
    FieldKind kind;
    GArray *labels;    // FoundLabel
    GHashTable *by_id; // a datum's id to 1 + its label's index
    int rest;          // the label that means "not working", or NO_LABEL
    int side;
    bool of_weeks;
} FoundField;

typedef struct {
    const FoundField *of;
    const char *heading;
    const Datum **values; // for each label, or NULL
} FoundFact;

typedef struct {
    const FoundField *of;
    const char *name;
    Ints *members;
} FoundGroup;

// One cell of the table.
typedef struct {
    int keys[MAX_AXES]; // a label of each axis
    int example;
    DataSheet *sheet;
    int row, column;
    int end_row, end_column; // where its end time is, if that has a cell of its own; else -1
    const Datum *datum;
    const Datum *parts[MAX_PARTS];
    int first, count; // its values in FoundTable.picks; none when it is empty or unknown
} FoundEntry;

// What the user says about the workbook. The lists are NULL where nothing is said.
typedef struct {
    const char *worksheet, *rest, *cells;
    CellRange range;
    Ints *header_rows, *label_columns, *fact_columns, *keep[2], *skip[2];
    guint32 first_date;
    bool several; // a place may have several values, however few have
    guint32 near; // what dates without a year or a month are close to, if a problem says so
} SheetOptions;

bool sheet_options_read(Arena *arena, const json_t *json, SheetOptions *options, GError **error);

typedef struct {
    Arena *arena;
    Glossary *glossary;
    const Workbook *book;
    SheetOptions options;
    GPtrArray *sheets; // DataSheet *, as the workbook's
    GPtrArray *blocks; // SheetBlock *
    int axis_count;
    FoundField *axes[MAX_AXES];
    FoundField *values;
    int part_count;
    FoundField *parts[MAX_PARTS];
    GArray *entries; // FoundEntry
    Ints *picks;
    int example_count;
    GPtrArray *facts, *groups;
    bool of_people;  // the cells name people
    bool of_numbers; // they are amounts
    bool several;    // some place has several values
    bool has_blank;
    const char *separator; // between the names in one cell
    const char *corner;
    json_t *remarks;
} FoundTable;

// A table with its worksheets read and nothing found yet.
FoundTable *found_new(Arena *arena, const Workbook *book, const SheetOptions *options);
bool found_search(FoundTable *found, GError **error);
// The worksheets with their parts marked, and the layout, as docs/library.md has them.
void found_describe(const FoundTable *found, json_t *result);

FoundField *field_new(Arena *arena, const char *heading, FieldKind kind);
FoundLabel *field_label(const FoundField *field, int index);
int field_size(const FoundField *field);
// The index of the datum's label, which is added if it is new.
int field_add(FoundField *field, const Datum *datum);
int field_find(const FoundField *field, const Datum *datum);
// The indexes of its labels, by their `order`.
Ints *field_in_order(Arena *arena, const FoundField *field);
FoundEntry *found_entry(const FoundTable *found, guint index);
// The first axis of that kind, or -1.
int found_axis(const FoundTable *found, FieldKind kind);
// Equal for the entries of one place. Axis `without` does not count; it may be -1.
gint64 entry_place(const FoundTable *found, const FoundEntry *entry, int without);

// `sheet` may be NULL, for a remark about no one place.
void remark_add(json_t *remarks, bool doubt, const Worksheet *sheet, CellRange range,
                const char *format, ...) G_GNUC_PRINTF(5, 6);
#define NO_RANGE ((CellRange){0})

// ---- The steps of found_search ----

// A row or a column of the body.
typedef struct {
    SheetBlock *block;
    int line;
    int partners[MAX_PARTS - 1]; // lines that hold more of its cells; else -1
    bool follows;                // it has no label of its own, but is more of the one before
    bool dropped;
    int keys[MAX_AXES];
    const Datum *parts[MAX_PARTS]; // fields of a record
} MarginLine;

// The rows or the columns of all the blocks.
typedef struct {
    int side;
    MarginLine *lines;
    int count;
    int depth;           // the most heads that a block has; they are counted from the body's end
    const Datum ***own;  // [head][line]
    const Datum ***data; // the same, with empty cells repeating the one before
    bool *used;          // for each head
    bool has_days;
    const Datum **rests; // what the days' cells say beside the day
} Margin;

// Where the head is in the line's block, or -1.
int margin_head(const Margin *margin, const SheetBlock *block, int head);
// Adds the axes and facts of one side, and sets each line's keys.
Margin *margin_read(FoundTable *found, int side);
// Adds the axis of days, if the heads name any.
void margin_read_days(FoundTable *found, Margin *margin);
// Joins the lines that hold parts of the same cells, such as in and out.
void margin_join_lines(FoundTable *found, Margin *margin);
// The nearest text above the block, or NULL.
const Datum *block_title(const SheetBlock *block, bool (*fits)(const Datum *datum));
// Works out the values from the entries' data.
void contents_read(FoundTable *found);
void key_read(FoundTable *found);
void remark_on_layout(FoundTable *found);
