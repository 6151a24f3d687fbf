// What each call under api/ does; docs/protocol.md lists them.
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

typedef struct Calls Calls;

// Fails if sessions cannot be saved.
Calls *calls_new(GError **error);
void calls_free(Calls *calls);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Calls, calls_free)

// Makes the page open on this problem. The same problem gets the same session again.
bool calls_begin_with(Calls *calls, const char *problem_path, const char *data_path,
                      GError **error);
// A CallHandler, with the Calls as its data.
json_t *calls_handle(void *data, const char *name, json_t *request, GError **error);
// Ends the solves in progress, and refuses later calls.
void calls_close(Calls *calls);
