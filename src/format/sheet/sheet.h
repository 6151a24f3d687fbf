// Examples in spreadsheets, in the layouts of docs/spreadsheets.md.
//
// `path` is for messages, which start with "path:line: ". `text` is the file's bytes.
#pragma once

#include "model/problem.h"

// The examples (int *, freed with the array), at least one. An empty cell is HIDDEN.
GPtrArray *sheet_read(const Problem *problem, const char *path, const char *text, GError **error);

// CSV text that sheet_read reads back: a grid for each example where the problem is one table,
// else a row for each. The caller frees it.
char *sheet_write(const Problem *problem, const int *const *examples, int count);

// The MiniZinc text of a problem that has this filled-in grid as an example.
char *sheet_init(const char *path, const char *text, GError **error);
