// Who answers in `tacit learn`. Each is a loop over the session that returns true once it is done,
// and false after telling the user why it cannot go on.
#pragma once

#include "cli/common.h"

// `session_path` is where the answers are kept.
bool answer_at_terminal(tacit_session *session, const char *session_path);
// Leaves the ending's line to the caller.
bool answer_by_jsonl(tacit_session *session);
// `data_path` is the problem's .dzn file, or NULL.
bool answer_as_target(tacit_session *session, const char *target_path, const char *data_path,
                      guint32 seed);
bool answer_by_checker(tacit_session *session, const char *command, double timeout_seconds);
