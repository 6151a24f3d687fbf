// Names and values as people type them into cells.
#pragma once

#include "format/sheet/csv.h"
#include "model/problem.h"

// The value that stands for an empty cell of a grid, in a domain that has it.
#define EMPTY_LABEL "none"

// The same for texts that differ in case, accents, spaces, apostrophes or a closing full stop,
// and for the short and long names of a weekday. The caller frees it.
char *spelling_key(const char *text);
// A whole number, also when it is formatted with decimals: 3, +3, 3.0 or 3,00.
bool spelling_number(const char *text, int *number);
// Nothing, or a dash.
bool spelling_is_empty(const char *text);
// Whether it heads a row or a column of totals or notes.
bool spelling_is_aside(const char *text);
// A weekday or a date.
bool spelling_is_day(const char *text);
// A header's cells, with those that repeat numbered: Mon 1, Tue 1, ..., Mon 2.
GStrv spelling_headings(const Csv *csv, const CsvRow *header);

// Finds a name by its exact spelling, else by its key when no other name has that key.
typedef struct Spellings Spellings;

Spellings *spellings_new(void);
// The labels of a set, to their values.
Spellings *spellings_of_set(const ValueSet *set);
void spellings_free(Spellings *spellings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spellings, spellings_free)

void spellings_add(Spellings *spellings, const char *name, int value);
// HIDDEN when there is none.
int spellings_find(const Spellings *spellings, const char *text);
