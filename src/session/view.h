// A session as the JSON and text of docs/protocol.md. The caller frees each result.
#pragma once

#include "session/session.h"

// The question or the ending that stands; NULL when there is none.
json_t *view_step(Session *session);
// Names the step that stands. The same question on the same history has the same id.
char *view_step_id(const Session *session);
// The step in one line, for people; NULL when there is none.
char *view_step_text(Session *session);
// The problem with the rules learned so far, in MiniZinc.
char *view_model(Session *session);
// "layout", "rules", "answers" or "progress".
json_t *view_by_name(Session *session, const char *name, GError **error);
