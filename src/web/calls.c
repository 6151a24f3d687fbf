#include "web/call.h"

const char *text_field(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

char *json_field(const Call *call, const char *key) {
    const json_t *value = json_object_get(call->request, key);
    return value ? json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY) : NULL;
}

GBytes *file_field(const Call *call, GError **error) {
    const char *encoded = text_field(call->request, "file");
    if (!encoded)
        return refuse(error, "\"file\", in base64");
    gsize size = 0;
    guchar *bytes = g_base64_decode(encoded, &size);
    return g_bytes_new_take(bytes, size);
}

void *refuse(GError **error, const char *what_is_needed) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, "The request needs %s.",
                what_is_needed);
    return NULL;
}

json_t *parse_result(char *text, const tacit_error *failure, GError **error) {
    if (!text)
        return pass_failure(failure, error);
    json_t *result = json_loads(text, 0, NULL);
    tacit_free(text);
    return result;
}

tacit_problem *current_model(const Call *call, GError **error) {
    Calls *calls = call->calls;
    char *text = tacit_session_model(call->session, NULL);
    g_autoptr(tacit_error) failure = NULL;
    if (!calls->model || g_strcmp0(text, calls->model_text) != 0) {
        tacit_problem_free(calls->model);
        calls->model = tacit_problem_parse("the model", text, &failure);
    }
    tacit_free(calls->model_text);
    calls->model_text = text;
    return calls->model ? calls->model : pass_failure(failure, error);
}

typedef enum {
    NEEDS_NOTHING,
    NEEDS_ID,
    NEEDS_SESSION,
} RouteNeed;

typedef struct {
    const char *name;
    json_t *(*run)(const Call *call, GError **error);
    RouteNeed needs;
} Route;

static const Route ROUTES[] = {
    {"home", call_home, NEEDS_NOTHING},     {"create", call_create, NEEDS_NOTHING},
    {"sheet", call_sheet, NEEDS_NOTHING},   {"label", call_label, NEEDS_ID},
    {"copy", call_copy, NEEDS_ID},          {"delete", call_delete, NEEDS_ID},
    {"pulse", call_pulse, NEEDS_ID},        {"log", call_log, NEEDS_ID},
    {"progress", call_progress, NEEDS_ID},  {"step", call_step, NEEDS_SESSION},
    {"view", call_view, NEEDS_SESSION},     {"read", call_read, NEEDS_SESSION},
    {"solve", call_solve, NEEDS_SESSION},   {"cancel", call_cancel, NEEDS_SESSION},
    {"assess", call_assess, NEEDS_SESSION}, {"draft", call_draft, NEEDS_SESSION},
    {"export", call_export, NEEDS_SESSION}, {"write", call_write, NEEDS_SESSION},
    {"attach", call_attach, NEEDS_SESSION}, {"carry", call_carry, NEEDS_SESSION},
    {"prefer", call_prefer, NEEDS_SESSION},
};

static json_t *run_route(Calls *calls, const Route *route, json_t *request, GError **error) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&calls->lock);
    if (calls->closed) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "tacit is shutting down.");
        return NULL;
    }
    Call call = {calls, request, text_field(request, "session"), NULL};
    if (route->needs != NEEDS_NOTHING && !call.id)
        return refuse(error, "\"session\"");
    if (route->needs == NEEDS_SESSION && !(call.session = shelf_open(calls->shelf, call.id, error)))
        return NULL;
    return route->run(&call, error);
}

json_t *calls_handle(void *data, const char *name, json_t *request, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(ROUTES); i++)
        if (g_str_equal(name, ROUTES[i].name))
            return run_route(data, &ROUTES[i], request, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "There is no such call.");
    return NULL;
}

Calls *calls_new(GError **error) {
    Shelf *shelf = shelf_new(error);
    if (!shelf)
        return NULL;
    Calls *calls = g_new0(Calls, 1);
    g_mutex_init(&calls->lock);
    calls->shelf = shelf;
    return calls;
}

void calls_free(Calls *calls) {
    shelf_free(calls->shelf);
    tacit_problem_free(calls->model);
    tacit_free(calls->model_text);
    g_free(calls->first_session);
    g_mutex_clear(&calls->lock);
    g_free(calls);
}

void calls_close(Calls *calls) {
    g_mutex_lock(&calls->lock);
    calls->closed = true;
    cancel_searches(calls, NULL);
    g_mutex_unlock(&calls->lock);
}
