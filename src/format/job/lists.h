// The lists in a workbook: runs of rows under headings that a job knows.
#pragma once

#include "format/sheet/arena.h"
#include "format/sheet/book/workbook.h"

enum {
    MAX_LIST_ROWS = 2000,
};

// The columns under one row of headings.
typedef struct {
    const json_t *kind; // the list's entry in the job
    const Worksheet *sheet;
    int row, left, right;
    const char **keys; // from `left` on: the job's name for each column, or NULL
    int known;
} ListHead;

typedef struct {
    const ListHead *head;
    int row;
} ListRow;

typedef struct {
    Arena *arena;
    GPtrArray *heads; // ListHead *
    GPtrArray *rows;  // ListRow *
    GPtrArray *stray; // ListRow *: rows with several cells that are in no list
    bool has_days;    // some row is a run of days, as a filled-in table has
} Lists;

// Besides the job's own, there is always a list "settings", with "setting" and "value".
Lists *lists_find(Arena *arena, const Workbook *book, const json_t *job);
// Whether they are plainly this job's, and not a table that is filled in already.
bool lists_suggest(const Lists *lists, const json_t *job);
// ListRow *, in the workbook's order.
GPtrArray *lists_rows(const Lists *lists, const char *name);

// The worksheet's column, or -1.
int row_column(const ListRow *row, const char *key);
// "" for an empty cell, a dash or a column that the list lacks.
const char *row_text(const ListRow *row, const char *key);
const char *row_text_at(const ListRow *row, int column);
