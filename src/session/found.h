// The rules found in the user's tables, as one list to tick.
#pragma once

#include "session/session.h"

// The `found` view.
json_t *found_view(Session *session, GError **error);
// Takes the list of a `ticks` line. Each is an answer, and all are one turn.
bool found_tick(Session *session, const json_t *ticks, GError **error);
