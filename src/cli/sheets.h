// Workbooks on the command line. A function here that fails has told the user why.
#pragma once

#include "cli/common.h"

// tacit_sheet_read of a file, with its remarks printed. `request` may be NULL.
json_t *read_sheet(tacit_problem *problem, const char *path, const json_t *request);
// The table in a workbook, as CSV text in the problem's plainest layout.
char *read_table(tacit_problem *problem, const char *path);
// The same for the one operand left.
char *take_last_table(tacit_problem *problem, char **operands);
void print_remarks(const char *path, const json_t *remarks);

// Where `tacit solve` puts a solution.
typedef struct {
    char *output, *into, *calendars, *by;
} SheetOutputs;

#define SHEET_OUTPUT_OPTIONS(outputs)                                                              \
    {"output",                                                                                     \
     'o',                                                                                          \
     0,                                                                                            \
     G_OPTION_ARG_FILENAME,                                                                        \
     &(outputs)->output,                                                                           \
     "Write a solution to FILE, an .xlsx or a .csv",                                               \
     "FILE"},                                                                                      \
        {"into",                                                                                   \
         0,                                                                                        \
         0,                                                                                        \
         G_OPTION_ARG_FILENAME,                                                                    \
         &(outputs)->into,                                                                         \
         "With -o: fill in a copy of this workbook",                                               \
         "BOOK"},                                                                                  \
    {                                                                                              \
        "calendars", 0, 0, G_OPTION_ARG_FILENAME, &(outputs)->calendars,                           \
            "Write an .ics file for each person into FOLDER", "FOLDER"                             \
    }

// Whether solutions are shown in a view: the one asked for, or else the model's own first.
bool has_view(tacit_problem *problem, const char *by);
// `lines` are a view's title, headings and lines, or NULL.
void print_view(FILE *stream, const json_t *lines);
bool put_view(tacit_problem *problem, const char *by, const json_t *values, bool csv);

// Before the search, so that a mistake costs no time.
bool sheet_outputs_check(const SheetOutputs *outputs);
bool sheet_outputs_write(const SheetOutputs *outputs, tacit_problem *problem, const json_t *values);
void sheet_outputs_clear(SheetOutputs *outputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SheetOutputs, sheet_outputs_clear)

// The bytes of a file, which are never NULL.
GBytes *read_bytes(const char *path);
