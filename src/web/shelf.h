// The page's saved sessions, in the user's data folder: ID.tacit holds the answers, ID.json is
// the label that lists it without opening it, and ID.draft is the table being filled in, as JSON.
// One thread at a time.
#pragma once

#include "tacit.h"

#include <glib.h>
#include <jansson.h>

typedef struct Shelf Shelf;

typedef struct {
    const char *title;
    const char *example; // the bundled example that it started from, or NULL
} Label;

Shelf *shelf_new(void);
void shelf_free(Shelf *shelf);

// [{"session": ID, "title", "example", "changed": seconds since 1970}]
json_t *shelf_list(const Shelf *shelf);
// Starts a session, or resumes the one with this id. `first_line` is a protocol line to send to a
// new one, or NULL. The id becomes a file name, so it must never come from a request.
bool shelf_add(Shelf *shelf, const char *id, const tacit_problem *problem, Label label,
               const char *first_line, GError **error);
// Any text is safe as `id`: it is only compared with the ids that are listed. The session lasts
// until the next call of shelf_open or shelf_add.
tacit_session *shelf_open(Shelf *shelf, const char *id, GError **error);
// Removes the session's files. Any text is safe as `id`.
bool shelf_delete(Shelf *shelf, const char *id, GError **error);

// These two are about the session that was opened last.
// NULL when it has none.
json_t *shelf_draft(const Shelf *shelf);
bool shelf_keep_draft(const Shelf *shelf, const json_t *draft, GError **error);
