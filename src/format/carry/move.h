// What the steps of carrying share.
#pragma once

#include "format/carry/carry.h"
#include "format/sheet/declare.h"

typedef struct {
    Arena *arena;
    Problem *model, *onto;
    const json_t *request;
    json_t *names;  // an old name or label to its new one; they share one namespace
    json_t *labels; // the name of each enum that changes, to its new labels
    json_t *remarks;
    GError **error;
} TableMove;

// Sets an ERROR_INPUT. Returns false.
bool move_fail(const TableMove *move, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *move_name(const TableMove *move, const char *name);
// What was renamed to this, or itself.
const char *move_old_name(const TableMove *move, const char *name);
// MiniZinc text with the names changed. With a `target`, numbers that were the table's size become
// its.
const char *move_text(const TableMove *move, const char *text, const Problem *target);

// Works out `names` and `labels` from the request.
bool move_plan(TableMove *move);
// The new table with its facts and groups, and no rule. The arena owns it.
Problem *move_table(const TableMove *move);
// Declares the facts and groups for a table that has none yet, and adds those of `schema`'s own.
bool move_facts(const TableMove *move, const Problem *bare, Declarations *declarer, json_t *schema);

// The form for the target, or NULL if it no longer applies. `why` is set if it changed or is NULL.
json_t *move_form(const TableMove *move, const Problem *source, const Problem *target,
                  const json_t *form, const char **why);

// Makes fair shares among `forms` count the previous table. Returns the corrections with their
// facts.
json_t *history_shares(const TableMove *move, const Problem *target, const int *previous,
                       json_t *forms, const json_t *old_forms);
// For each of `forms`, a condition that continues it from the previous table, or null. NULL on
// error.
json_t *history_continue(const TableMove *move, Problem *target, const int *previous,
                         const json_t *forms);
