// The lines that a user sends, as docs/protocol.md describes them.
#pragma once

#include "session/session.h"

// A line for a step that no longer stands fails with G_IO_ERROR_WRONG_ETAG.
bool protocol_apply(Session *session, const char *line, GError **error);
