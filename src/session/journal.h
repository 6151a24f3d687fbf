// The session file: numbered entries and named settings, each a JSON value, in SQLite.
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

typedef struct Journal Journal;

// Checks the whole file, and keeps it locked until journal_free. With `create`, a missing or empty
// file becomes a new journal.
Journal *journal_open(const char *path, bool create, GError **error);
void journal_free(Journal *journal);

// As they were when the file was opened: an array in order of number, and an object.
const json_t *journal_entries(const Journal *journal);
const json_t *journal_settings(const Journal *journal);

// Each of these is wholly on disk when it returns true, and has changed nothing otherwise. A NULL
// journal keeps nothing.
// `entries` is an array of objects that each have a "number".
bool journal_append(Journal *journal, const json_t *entries, GError **error);
bool journal_remove(Journal *journal, int first, int last, GError **error);
// Writes each member of the object `settings`.
bool journal_set(Journal *journal, const json_t *settings, GError **error);

// Sets the error that says what is wrong with the file's content, and returns false.
bool journal_damaged(const Journal *journal, const char *cause, GError **error);
