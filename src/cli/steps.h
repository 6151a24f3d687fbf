// Waiting for a session's next step, and reporting its last.
#pragma once

#include "cli/common.h"

// A question, TACIT_DONE, or TACIT_FAILED after a complaint. Once interrupted, it stops the
// session. A long wait shows on the screen.
tacit_step await_step(tacit_session *session);
// From now on, await_step says on standard error why each question is asked.
void trace_steps(void);
bool is_question(tacit_step step);
// The message of the step that stands.
json_t *step_message(tacit_session *session);
// These two complain when they fail.
bool give_answer(tacit_session *session, tacit_answer answer, const char *reason);
// Takes `line` over.
bool send_line(tacit_session *session, json_t *line);

// On standard error: an answer of the protocol under its number, and an ending.
void print_answer(const json_t *layout, const json_t *answer);
void print_ending(const json_t *layout, const json_t *ending);
