// The parts of a report on a table, as docs/library.md has them, for people.
#pragma once

#include "cli/common.h"
#include <stdio.h>

json_t *read_layout(tacit_problem *problem);
// `status`, unless the output could not be written.
int flushed(int status);

// "Anna, Ben and 3 more". The caller frees it.
char *list_names(const json_t *names);

// Each rule with the cells that break it in `values`.
void print_broken(FILE *stream, const json_t *rules, const json_t *values);
// These two print nothing where the report has none.
void print_unmet(FILE *stream, const json_t *report);
void print_totals(FILE *stream, const json_t *report);
void print_changes(FILE *stream, const json_t *changes);
// On standard error, after an opening sentence.
void print_clash(const json_t *clash, const char *opening);
