// The calls that carry the conversation.
#include "web/call.h"

enum {
    QUESTION_WAIT_MILLISECONDS = 200, // then the page is told to ask again
    MAX_FORMS = 100,                  // in one call of `read`
};

static json_t *view_session(tacit_session *session, const char *name, GError **error) {
    g_autoptr(tacit_error) failure = NULL;
    char *view = tacit_session_view(session, name, &failure);
    return parse_result(view, failure, error);
}

static bool send_line(const Call *call, const json_t *line, GError **error) {
    // Only a stop means the same whichever question stands.
    const char *answer = text_field(line, "answer");
    if (answer && !g_str_equal(answer, "stop") && !text_field(line, "id")) {
        refuse(error, "the \"id\" of the question that it answers");
        return false;
    }
    g_autofree char *text = json_field(call, "line");
    g_autoptr(tacit_error) failure = NULL;
    if (!tacit_session_send(call->session, text, &failure)) {
        pass_failure(failure, error);
        return false;
    }
    shelf_touch(call->calls->shelf, call->id);
    return true;
}

json_t *call_step(const Call *call, GError **error) {
    const json_t *line = json_object_get(call->request, "line");
    if (line && !send_line(call, line, error))
        return NULL;
    g_autoptr(tacit_error) failure = NULL;
    if (tacit_session_next(call->session, QUESTION_WAIT_MILLISECONDS, &failure) == TACIT_FAILED)
        return pass_failure(failure, error);
    json_auto_t *rules = view_session(call->session, "rules", error);
    json_auto_t *progress = rules ? view_session(call->session, "progress", error) : NULL;
    if (!progress)
        return NULL;
    const char *message = tacit_session_message(call->session);
    return json_pack("{so sO sO si}", "step", message ? json_loads(message, 0, NULL) : json_null(),
                     "rules", json_object_get(rules, "rules"), "progress", progress, "revision",
                     shelf_revision(call->calls->shelf, call->id));
}

json_t *call_pulse(const Call *call, G_GNUC_UNUSED GError **error) {
    return json_pack("{si}", "revision", shelf_revision(call->calls->shelf, call->id));
}

json_t *call_view(const Call *call, GError **error) {
    const char *name = text_field(call->request, "name");
    return name ? view_session(call->session, name, error) : refuse(error, "\"name\"");
}

static json_t *read_one(const Call *call, const char *sentence, GError **error) {
    g_autoptr(tacit_error) failure = NULL;
    bool as_reason = json_is_true(json_object_get(call->request, "as_reason"));
    char *readings = tacit_session_read(call->session, sentence, as_reason, &failure);
    return parse_result(readings, failure, error);
}

json_t *call_read(const Call *call, GError **error) {
    const char *sentence = text_field(call->request, "sentence");
    const json_t *forms = json_object_get(call->request, "forms");
    if (sentence)
        return read_one(call, sentence, error);
    if (!json_is_array(forms) || json_array_size(forms) > MAX_FORMS)
        return refuse(error, "\"sentence\", or up to 100 \"forms\"");
    json_t *each = json_array();
    for (size_t i = 0; i < json_array_size(forms); i++) {
        g_autofree char *text =
            json_dumps(json_array_get(forms, i), JSON_COMPACT | JSON_ENCODE_ANY);
        g_autoptr(GError) fault = NULL;
        json_t *readings = read_one(call, text, &fault);
        json_array_append_new(
            each,
            readings ? readings : json_pack("{s[] ss}", "readings", "remark", fault->message));
    }
    return json_pack("{so}", "each", each);
}
