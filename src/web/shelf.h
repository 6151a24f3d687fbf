// The page's saved sessions, in the user's data folder; docs/web.md lists their files. Any text is
// safe as an `id` here, unless stated: it is only compared with the ids that exist. One thread at a
// time.
#pragma once

#include "tacit.h"

#include <glib.h>
#include <jansson.h>

typedef struct Shelf Shelf;

typedef enum {
    SHELF_SESSION,
    SHELF_LABEL, // lists the session without opening it
    SHELF_DRAFT,
    SHELF_LOG,
    SHELF_WORKBOOK,
} ShelfFile;

// Fails unless the folder can be written.
Shelf *shelf_new(GError **error);
void shelf_free(Shelf *shelf);

// The labels, each with "session", "title" and "changed", in seconds since 1970.
json_t *shelf_list(const Shelf *shelf);
// Starts a session, or resumes the one with this id. `first_line` is a protocol line to send to a
// new one, or NULL. The id becomes a file name, so it must never come from a request.
bool shelf_add(Shelf *shelf, const char *id, const tacit_problem *problem, json_t *label,
               const char *first_line, GError **error);
// The same holds for `copy_id`.
bool shelf_copy(Shelf *shelf, const char *id, const char *copy_id, GError **error);
// The session lasts until the next call of another function here that may open one.
tacit_session *shelf_open(Shelf *shelf, const char *id, GError **error);
// Removes the session's files, also if it is damaged, but not while another program uses it.
bool shelf_delete(Shelf *shelf, const char *id, GError **error);

// Sets the keys that `changes` has. It may be NULL.
bool shelf_relabel(const Shelf *shelf, const char *id, json_t *changes, GError **error);
// Notes that the user has changed the session.
void shelf_touch(Shelf *shelf, const char *id);
// How often they have, since the shelf was made.
int shelf_revision(const Shelf *shelf, const char *id);

char *shelf_path(const Shelf *shelf, const char *id, ShelfFile file, GError **error);
// NULL when there is none.
GBytes *shelf_read(const Shelf *shelf, const char *id, ShelfFile file);
bool shelf_write(const Shelf *shelf, const char *id, ShelfFile file, GBytes *bytes, GError **error);
