#include "session/protocol.h"

#include "format/minizinc/minizinc.h"
#include "format/sheet/sheet.h"
#include "model/error.h"
#include "session/describe.h"
#include "session/found.h"
#include "session/view.h"

typedef struct {
    Session *session;
    const json_t *line;
    const json_t *value; // of the key that says what the line is
    const Rule *rule;    // the line's "rule", or NULL
} Request;

static bool refuse(GError **error, const char *message) {
    g_set_error_literal(error, TACIT_ERROR, ERROR_INPUT, message);
    return false;
}

// A key that is missing or null gives NULL.
static bool optional_text(const json_t *object, const char *key, const char **text,
                          GError **error) {
    const json_t *value = json_object_get(object, key);
    *text = json_string_value(value);
    if (*text || !value || json_is_null(value))
        return true;
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "\"%s\" must be a string", key);
    return false;
}

static bool optional_rule(Session *session, const json_t *object, const Rule **rule,
                          GError **error) {
    const json_t *form = json_object_get(object, "form");
    const char *text;
    if (!optional_text(object, "rule", &text, error))
        return false;
    const json_t *given = form && !json_is_null(form) ? form
                          : text                      ? json_object_get(object, "rule")
                                                      : NULL;
    *rule = given ? parse_rule(session->history->problem, given, error) : NULL;
    return !given || *rule;
}

static bool apply_answer(const Request *request, GError **error) {
    static const char *const VERDICTS[] = {
        [VERDICT_YES] = "yes", [VERDICT_NO] = "no", [VERDICT_SKIP] = "skip"};
    const char *answer = json_string_value(request->value), *reason;
    if (!optional_text(request->line, "reason", &reason, error))
        return false;
    for (size_t verdict = 0; verdict < G_N_ELEMENTS(VERDICTS); verdict++)
        if (g_strcmp0(answer, VERDICTS[verdict]) == 0)
            return session_answer(request->session, verdict, reason, request->rule, error);
    if (g_strcmp0(answer, "wish") == 0 || g_strcmp0(answer, "where possible") == 0)
        return session_answer_wish(request->session, json_object_get(request->line, "wish"), error);
    if (g_strcmp0(answer, "undo") == 0)
        return session_undo(request->session, error);
    if (g_strcmp0(answer, "stop") != 0)
        return refuse(error, "\"answer\" must be \"yes\", \"no\", \"skip\", \"undo\" or \"stop\"");
    session_stop(request->session);
    return true;
}

static bool apply_tell(const Request *request, GError **error) {
    const char *words = json_string_value(request->value);
    if (words)
        return session_tell(request->session, words, request->rule, error);
    if (!json_is_object(request->value))
        return refuse(error, "\"tell\" must be a string, or a rule form");
    const Rule *rule = parse_rule(request->session->history->problem, request->value, error);
    const Rule *old = NULL;
    if (!rule ||
        !optional_rule(request->session, json_object_get(request->line, "replaces"), &old, error))
        return false;
    return old ? session_replace_rule(request->session, old, rule, error)
               : session_tell(request->session, NULL, rule, error);
}

static bool apply_withdraw(const Request *request, GError **error) {
    const json_t *answer = json_object_get(request->value, "answer");
    json_int_t number = json_integer_value(answer);
    const Rule *rule;
    if (!optional_rule(request->session, request->value, &rule, error))
        return false;
    const char *against = json_string_value(json_object_get(request->value, "against"));
    if (against && !rule && !answer) {
        rule = minizinc_read_rule(request->session->history->problem, against, error);
        return rule && session_keep_rule(request->session, rule, error);
    }
    if (rule && !answer)
        return session_withdraw_rule(request->session, rule,
                                     json_is_true(json_object_get(request->value, "file")), error);
    if (!rule && number > 0 && number <= INT_MAX)
        return session_withdraw_answer(request->session, (int)number, error);
    return refuse(error, "\"withdraw\" must be {\"answer\": NUMBER} or {\"rule\": RULE}");
}

static bool apply_resume(const Request *request, GError **error) {
    if (!json_is_true(request->value))
        return refuse(error, "\"resume\" must be true");
    session_resume(request->session);
    return true;
}

static bool apply_sheet(const Request *request, Verdict verdict, GError **error) {
    const char *csv = json_string_value(request->value), *name;
    if (!csv)
        return refuse(error, "examples must be given as a string of CSV");
    if (!optional_text(request->line, "name", &name, error))
        return false;
    name = name ? name : "the spreadsheet";
    g_autoptr(GPtrArray) examples =
        sheet_read(request->session->history->problem, name, csv, error);
    return examples && session_add_examples(request->session, examples, verdict, name, error);
}

static bool apply_examples(const Request *request, GError **error) {
    return apply_sheet(request, VERDICT_YES, error);
}

static bool apply_counterexamples(const Request *request, GError **error) {
    return apply_sheet(request, VERDICT_NO, error);
}

static bool apply_ticks(const Request *request, GError **error) {
    return found_tick(request->session, request->value, error);
}

static bool apply_define(const Request *request, GError **error) {
    if (!json_is_object(request->value))
        return refuse(error, "\"define\" must be a correction of the schema");
    return session_define(request->session, NULL, request->value, error);
}

static bool apply_llm(const Request *request, GError **error) {
    const char *url = json_string_value(json_object_get(request->value, "url"));
    if (!url && !json_is_false(request->value))
        return refuse(error, "\"llm\" must be {\"url\": URL, \"model\": NAME} or false");
    return interpreter_use_llm(request->session->interpreter, url,
                               json_string_value(json_object_get(request->value, "model")), error);
}

static const struct {
    const char *key;
    bool (*apply)(const Request *request, GError **error);
} KINDS[] = {
    {"answer", apply_answer},     {"tell", apply_tell},
    {"withdraw", apply_withdraw}, {"resume", apply_resume},
    {"examples", apply_examples}, {"counterexamples", apply_counterexamples},
    {"ticks", apply_ticks},       {"define", apply_define},
    {"llm", apply_llm},
};

static bool check_id(const Session *session, const json_t *line, GError **error) {
    const char *id;
    if (!optional_text(line, "id", &id, error))
        return false;
    g_autofree char *standing = id ? view_step_id(session) : NULL;
    if (g_strcmp0(id, standing) == 0)
        return true;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                "that was meant for a question that no longer stands");
    return false;
}

bool protocol_apply(Session *session, const char *line, GError **error) {
    json_auto_t *json = parse_json("the line", line, JSON_OBJECT, error);
    Request request = {.session = session, .line = json};
    if (!json || !check_id(session, json, error))
        return false;
    size_t found = 0, count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        const json_t *value = json_object_get(json, KINDS[i].key);
        if (value && !json_is_null(value)) {
            request.value = value;
            found = i;
            count++;
        }
    }
    if (count != 1)
        return refuse(error, "the line must have exactly one of the keys \"answer\", \"tell\", "
                             "\"withdraw\", \"resume\", \"ticks\", \"define\", \"llm\", "
                             "\"examples\" and \"counterexamples\"");
    return optional_rule(session, json, &request.rule, error) &&
           KINDS[found].apply(&request, error);
}
