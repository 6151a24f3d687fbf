// An example as tables with row and column labels.
#pragma once

#include <jansson.h>
#include <stdio.h>

// `layout` and `values` are the protocol's. Hidden cells are dots; a table that shows nothing is
// left out, and so are the empty rows and columns of a large one. Each table ends with a blank
// line.
void print_tables(FILE *stream, const json_t *layout, const json_t *values);
// The values on one line: "x = 1, y = 2". The caller frees it.
char *values_in_words(const json_t *values);
