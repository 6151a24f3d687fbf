// Another program answers, in the JSON lines of docs/protocol.md.
#include "cli/answerers.h"

#include "cli/input.h"
#include "cli/steps.h"

typedef enum {
    LINE_TAKEN,
    LINE_ANSWERED, // with an error or a view: the question stands
    LINE_FATAL,
} LineOutcome;

static LineOutcome put_text_line(const char *text) {
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    return put_result(line) ? LINE_ANSWERED : LINE_FATAL;
}

// An answer that cannot be saved ends the run: no later one could be, either.
static LineOutcome put_error(const tacit_error *error) {
    json_auto_t *reply = json_pack("{s:s}", "error", tacit_error_message(error));
    if (!put_json_line(reply))
        return LINE_FATAL;
    if (tacit_error_code(error) != TACIT_ERROR_STORE)
        return LINE_ANSWERED;
    complain_of(error);
    return LINE_FATAL;
}

static LineOutcome refuse_long_line(void) {
    json_auto_t *reply = json_pack(
        "{s:o}", "error", json_sprintf("the line is longer than %d MB", MAX_LINE_SIZE >> 20));
    return put_json_line(reply) ? LINE_ANSWERED : LINE_FATAL;
}

static LineOutcome take_line(tacit_session *session, const char *line) {
    if (strlen(line) > MAX_LINE_SIZE)
        return refuse_long_line();
    g_autoptr(tacit_error) error = NULL;
    json_auto_t *json = json_loads(line, 0, NULL);
    const char *name = json_object_get(json, "answer") ? NULL : text_at(json, "view");
    if (!name)
        return tacit_session_send(session, line, &error) ? LINE_TAKEN : put_error(error);
    g_autofree char *view = tacit_session_view(session, name, &error);
    return view ? put_text_line(view) : put_error(error);
}

bool answer_by_jsonl(tacit_session *session) {
    tacit_step step;
    while (is_question(step = await_step(session))) {
        LineOutcome outcome = put_text_line(tacit_session_message(session));
        while (outcome == LINE_ANSWERED) {
            g_autofree char *line = input_line();
            outcome = take_line(session, line ? line : "{\"answer\": \"stop\"}");
        }
        if (outcome == LINE_FATAL)
            return false;
    }
    return step == TACIT_DONE;
}
