// Matches a found table with a problem's. Both are sets of assignments, so any field of the sheet
// may be any dimension: people in the cells of one may be an axis of the other.
#pragma once

#include "format/sheet/find/found.h"
#include "format/sheet/spelling.h"

enum {
    MAX_FIELDS = MAX_AXES + 1 + MAX_PARTS,
    NO_FIELD = -1,
};

// The labels of one dimension, by any spelling.
typedef struct {
    const Dimension *dimension;
    Spellings *spellings;
    GHashTable *by_id; // a datum's id to 1 + its position; -1 where two have it
} LabelIndex;

LabelIndex *label_index_new(Glossary *glossary, const Problem *problem, const Dimension *dimension);
// HIDDEN when there is none.
int label_index_find(const LabelIndex *index, const Datum *datum);

// Dimensions are counted as the table's axes and then its value. Fields are counted as the found
// table's axes, its values, and then its parts.
typedef struct {
    const FoundTable *found;
    const TableSchema *table;
    int fields[MAX_AXES + 1];
    const int *members[MAX_AXES + 1]; // for each label of the field, or HIDDEN
    const LabelIndex *values;
    bool inverted; // what the sheet has in its cells is an axis of the table
} TableMatch;

const FoundField *match_field(const TableMatch *match, int dimension);
// The entry's cell of the table, with `pick` for its value; -1 if the table has none.
VarId match_cell(const TableMatch *match, const FoundEntry *entry, int pick);
// What an entry says that cell is, when the match is inverted.
int match_value(const TableMatch *match, const FoundEntry *entry);

typedef struct {
    FoundTable *found;
    GPtrArray *matches; // TableMatch *, the main table's first
    bool recognised;    // it had the problem's labels, whether or not it failed
} SheetMatch;

// Searches the workbook for the problem's tables. Unless it is `partial`, no label may be missing.
// A `lenient` search passes over labels that the problem does not have.
bool match_search(Arena *arena, const Problem *problem, const Workbook *book,
                  const json_t *corrections, bool partial, bool lenient, SheetMatch *result,
                  GError **error);
// Sets an error that starts with the entry's place. Returns false.
bool match_fail(const FoundTable *found, const FoundEntry *entry, GError **error,
                const char *format, ...) G_GNUC_PRINTF(4, 5);
