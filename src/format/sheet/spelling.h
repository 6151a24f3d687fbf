// Names and values as people type them into cells.
#pragma once

#include "format/sheet/csv.h"
#include "model/schema.h"

// The value that stands for an empty cell of a grid, in a domain that has it.
#define EMPTY_LABEL "none"
// A cell that is not known, where an empty one is a day off.
#define UNKNOWN_MARK "?"

// The same for texts that differ in case, accents, spaces, apostrophes or a closing full stop,
// and for the short and long names of a weekday. The caller frees it.
char *spelling_key(const char *text);
// A whole number, also when it is formatted with decimals: 3, +3, 3.0 or 3,00.
bool spelling_number(const char *text, int *number);
// Nothing, or a dash.
bool spelling_is_empty(const char *text);
// Whether it heads a row or a column of totals or notes.
bool spelling_is_aside(const char *text);
// A header's cells, with those that repeat numbered: Mon 1, Tue 1, ..., Mon 2.
GStrv spelling_headings(const Csv *csv, const CsvRow *header);

// As g_date_time_format has it; NULL for a bad format. The caller frees it.
char *spelling_date(guint32 julian, const char *format);
// What the schema keeps about the user's sheet under this key, or NULL.
const json_t *spelling_notes(const Problem *problem, const char *key);
// A label as the user's sheet has it.
const char *spelling_of(const Problem *problem, const Dimension *dimension, const char *label);

// Finds a name by its exact spelling, else by its key when no other name has that key.
typedef struct Spellings Spellings;

Spellings *spellings_new(void);
// Its labels, their spellings in the user's sheet, and their other names, to their values.
Spellings *spellings_of_dimension(const Problem *problem, const Dimension *dimension);
void spellings_free(Spellings *spellings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spellings, spellings_free)

void spellings_add(Spellings *spellings, const char *name, int value);
// HIDDEN when there is none.
int spellings_find(const Spellings *spellings, const char *text);
