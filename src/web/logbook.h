// A file of JSON records, one a line, that is only ever added to: the versions of a session's
// table.
#pragma once

#include <glib.h>
#include <jansson.h>

// The records from number `since` on, counted from 0. Unless `added` is NULL, it is saved first,
// but only if the caller has seen every record; else the error is G_IO_ERROR_WRONG_ETAG.
json_t *logbook_exchange(const char *path, size_t since, const json_t *added, GError **error);
