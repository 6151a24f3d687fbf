// The library in GLib's terms: automatic cleanup, and its errors as those that the server turns
// into HTTP statuses.
#pragma once

#include "tacit.h"

#include <gio/gio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(tacit_error, tacit_error_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tacit_problem, tacit_problem_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tacit_session, tacit_session_free)

// Returns NULL, for the caller to return.
static inline void *pass_failure(const tacit_error *failure, GError **error) {
    tacit_code code = tacit_error_code(failure);
    GIOErrorEnum kind = code == TACIT_ERROR_STALE       ? G_IO_ERROR_WRONG_ETAG
                        : code == TACIT_ERROR_CANCELLED ? G_IO_ERROR_CANCELLED
                                                        : G_IO_ERROR_FAILED;
    g_set_error_literal(error, G_IO_ERROR, (int)kind, tacit_error_message(failure));
    return NULL;
}
