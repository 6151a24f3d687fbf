// An HTTP server for one person on this machine: it guards each request, serves the page's files,
// and hands calls under api/ to a handler. It knows nothing of what the calls mean.
#pragma once

#include <glib.h>
#include <jansson.h>

typedef struct Server Server;

// Returns the reply, or NULL with an error: G_IO_ERROR_NOT_FOUND, G_IO_ERROR_WRONG_ETAG and
// G_IO_ERROR_CANCELLED have statuses of their own. Runs on any thread, and on several at once.
typedef json_t *(*CallHandler)(void *data, const char *name, json_t *request, GError **error);

// Port 0 picks a free one.
Server *server_start(guint16 port, CallHandler handler, void *data, GError **error);
// Waits for the calls in progress.
void server_stop(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_stop)

// The page's address, with the token that every request must carry.
const char *server_address(const Server *server);
// An address that leads there, but only for this user. So it is safe on a command line.
const char *server_door(const Server *server);
