// Tables in spreadsheets, in the layouts of docs/spreadsheets.md.
//
// `corrections` is NULL or the JSON object described there. `remarks` is a JSON array that is added
// to.
#pragma once

#include "format/sheet/book/workbook.h"
#include "model/rule.h"

// The MiniZinc text of a problem that has the workbook's table as an example. `report` gets the
// "worksheets", "layout", "remarks" and "summary", also when no table is found.
char *sheet_init(const Workbook *book, const json_t *corrections, json_t *report, GError **error);

// The examples (int *, freed with the array), at least one. With `partial`, labels may be missing,
// and an empty cell is always HIDDEN.
GPtrArray *sheet_read_book(const Problem *problem, const Workbook *book, const json_t *corrections,
                           bool partial, json_t *remarks, GError **error);
// The same for the text of a CSV file. `path` is for messages.
GPtrArray *sheet_read(const Problem *problem, const char *path, const char *text, GError **error);

// CSV text that sheet_read reads back: a grid for each example where the problem is one table,
// else a row for each. The caller frees it.
char *sheet_write(const Problem *problem, const int *const *examples, int count);
// A closed workbook that sheet_read_book reads back: a worksheet for each table, with totals, and
// one of `rules`, which is NULL-terminated.
Workbook *sheet_compose(const Problem *problem, const int *example, const char *const *rules,
                        GError **error);
// Puts one table into a worksheet, from its first row.
void sheet_compose_table(Workbook *book, Worksheet *sheet, const Problem *problem,
                         const Table *table, const int *example);
// A copy of the workbook with the example in its table or, if that is another period's, on a new
// worksheet.
GBytes *sheet_fill(const Problem *problem, const int *example, const Workbook *book,
                   const json_t *corrections, GError **error);

// The people who can have a calendar, or NULL.
const ValueSet *calendar_people(const Problem *problem);
// One person's assignments as iCalendar text. Precondition: they are one of calendar_people.
char *calendar_write(const Problem *problem, const int *example, int person);

// Each gives the MiniZinc text of the model with further facts, and adds the rules about them to
// `forms`, a JSON array.
char *sheet_demand(Problem *problem, const Workbook *book, const json_t *corrections, json_t *forms,
                   json_t *remarks, GError **error);
char *sheet_requests(Problem *problem, const Workbook *book, const json_t *corrections,
                     json_t *forms, json_t *remarks, GError **error);
// The rule that what `example` shows is kept.
char *sheet_fixed(Problem *problem, const int *example, json_t *forms, GError **error);
