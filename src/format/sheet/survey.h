// What a filled-in grid is made of, before there is a problem to read it by.
#pragma once

#include "format/sheet/spelling.h"

typedef struct {
    GPtrArray *labels; // char *, as first spelt
    GHashTable *keys;  // their spelling keys, to the last grid that had them
} LabelList;

typedef struct {
    const char *corner; // the text above the rows' labels
    LabelList rows, columns, values;
    bool has_empty_cell;
} Survey;

// `survey` starts zeroed, and borrows from `csv`.
bool survey_take(Survey *survey, const Csv *csv, GError **error);
void survey_clear(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

bool label_list_has(const LabelList *list, const char *label);
// False when it is there already for this grid, counted from 1.
bool label_list_add(LabelList *list, const char *label, int grid);
