#include "web/calls.h"

#include "web/examples.h"
#include "web/library.h"
#include "web/shelf.h"

#include <string.h>

enum {
    QUESTION_WAIT_MILLISECONDS = 200, // then the page is told to ask again
};

typedef struct {
    const char *session;
    tacit_problem *model;
} Solve;

struct Calls {
    GMutex lock; // held throughout a call, except while it solves
    Shelf *shelf;
    char *first_session; // the problem on the command line, or NULL
    GSList *solves;      // Solve *: those in progress
    bool closed;
};

typedef struct {
    Calls *calls;
    json_t *request;
    tacit_session *session; // the one that the request names
} Call;

static const char *text_field(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static void *refuse(GError **error, const char *what_is_needed) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, "The request needs %s.",
                what_is_needed);
    return NULL;
}

// Takes over `text`, a JSON result of the library that is NULL after a failure.
static json_t *parse_result(char *text, const tacit_error *failure, GError **error) {
    if (!text)
        return pass_failure(failure, error);
    json_t *result = json_loads(text, 0, NULL);
    tacit_free(text);
    return result;
}

static tacit_problem *parse_model(tacit_session *session, tacit_error **failure) {
    char *text = tacit_session_model(session, NULL);
    tacit_problem *model = tacit_problem_parse("the model", text, failure);
    tacit_free(text);
    return model;
}

// ---- Starting ----

static json_t *call_home(const Call *call, G_GNUC_UNUSED GError **error) {
    return json_pack("{so so ss*}", "examples", examples_list(), "sessions",
                     shelf_list(call->calls->shelf), "first", call->calls->first_session);
}

// The file's name without its folder and its extension.
static char *title_of(const char *file_name) {
    char *title = g_filename_display_basename(file_name);
    char *extension = strrchr(title, '.');
    if (extension && extension != title)
        *extension = '\0';
    return title;
}

static json_t *add_session(const Call *call, const tacit_problem *problem, Label label,
                           const char *first_line, GError **error) {
    g_autofree char *id = g_uuid_string_random();
    if (!shelf_add(call->calls->shelf, id, problem, label, first_line, error))
        return NULL;
    return json_pack("{ss}", "session", id);
}

static json_t *create_from_text(const Call *call, const char *name, const char *text, Label label,
                                GError **error) {
    g_autoptr(tacit_error) failure = NULL;
    g_autoptr(tacit_problem) problem = tacit_problem_parse(name, text, &failure);
    return problem ? add_session(call, problem, label, NULL, error) : pass_failure(failure, error);
}

// The grid gives the problem, and is its first accepted example.
static json_t *create_from_grid(const Call *call, const char *name, const char *csv, Label label,
                                GError **error) {
    g_autoptr(tacit_error) failure = NULL;
    g_autoptr(tacit_problem) problem = tacit_problem_from_csv(name, csv, &failure);
    if (!problem)
        return pass_failure(failure, error);
    json_auto_t *line = json_pack("{ss ss}", "examples", csv, "name", name);
    g_autofree char *text = json_dumps(line, JSON_COMPACT);
    return add_session(call, problem, label, text, error);
}

static json_t *call_create(const Call *call, GError **error) {
    Label label = {.example = text_field(call->request, "example")};
    if (label.example) {
        g_autofree char *text = example_declarations(label.example, &label.title, error);
        return text ? create_from_text(call, label.title, text, label, error) : NULL;
    }
    const char *name = text_field(call->request, "name");
    const char *csv = text_field(call->request, "csv");
    const char *minizinc = text_field(call->request, "minizinc");
    if (!name || (!csv && !minizinc))
        return refuse(error, "\"example\", or \"name\" with \"csv\" or \"minizinc\"");
    g_autofree char *title = title_of(name);
    label.title = title;
    return csv ? create_from_grid(call, name, csv, label, error)
               : create_from_text(call, name, minizinc, label, error);
}

static json_t *call_delete(const Call *call, GError **error) {
    const char *id = text_field(call->request, "session");
    if (!id)
        return refuse(error, "\"session\"");
    return shelf_delete(call->calls->shelf, id, error) ? json_object() : NULL;
}

// ---- The conversation ----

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
    g_autofree char *text = json_dumps(line, JSON_COMPACT | JSON_ENCODE_ANY);
    g_autoptr(tacit_error) failure = NULL;
    if (!tacit_session_send(call->session, text, &failure)) {
        pass_failure(failure, error);
        return false;
    }
    return true;
}

static json_t *call_step(const Call *call, GError **error) {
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
    return json_pack("{so sO sO}", "step", message ? json_loads(message, 0, NULL) : json_null(),
                     "rules", json_object_get(rules, "rules"), "progress", progress);
}

static json_t *call_view(const Call *call, GError **error) {
    const char *name = text_field(call->request, "name");
    return name ? view_session(call->session, name, error) : refuse(error, "\"name\"");
}

static json_t *call_read(const Call *call, GError **error) {
    const char *sentence = text_field(call->request, "sentence");
    if (!sentence)
        return refuse(error, "\"sentence\"");
    g_autoptr(tacit_error) failure = NULL;
    bool as_reason = json_is_true(json_object_get(call->request, "as_reason"));
    char *readings = tacit_session_read(call->session, sentence, as_reason, &failure);
    return parse_result(readings, failure, error);
}

// ---- Results ----

static json_t *call_draft(const Call *call, GError **error) {
    json_t *draft = json_object_get(call->request, "draft");
    if (draft)
        return shelf_keep_draft(call->calls->shelf, draft, error) ? json_object() : NULL;
    return json_pack("{so*}", "draft", shelf_draft(call->calls->shelf));
}

// NULL stands for every session.
static void cancel_solves(const Calls *calls, const char *session) {
    for (const GSList *link = calls->solves; link; link = link->next) {
        const Solve *solve = link->data;
        if (!session || g_str_equal(solve->session, session))
            tacit_problem_cancel(solve->model);
    }
}

static json_t *call_cancel(const Call *call, G_GNUC_UNUSED GError **error) {
    cancel_solves(call->calls, text_field(call->request, "session"));
    return json_object();
}

// A solve replaces the session's earlier one, which a closed tab may have left running.
static json_t *call_solve(const Call *call, GError **error) {
    const json_t *wanted = json_object_get(call->request, "request");
    g_autofree char *request = wanted ? json_dumps(wanted, JSON_COMPACT | JSON_ENCODE_ANY) : NULL;
    g_autoptr(tacit_error) failure = NULL;
    g_autoptr(tacit_problem) model = parse_model(call->session, &failure);
    if (!model)
        return pass_failure(failure, error);
    Calls *calls = call->calls;
    Solve solve = {text_field(call->request, "session"), model};
    cancel_solves(calls, solve.session);
    calls->solves = g_slist_prepend(calls->solves, &solve);
    g_mutex_unlock(&calls->lock);
    char *result = tacit_problem_solve(model, request, &failure);
    g_mutex_lock(&calls->lock);
    calls->solves = g_slist_remove(calls->solves, &solve);
    return parse_result(result, failure, error);
}

static json_t *call_export(const Call *call, GError **error) {
    const char *format = text_field(call->request, "format");
    const json_t *examples = json_object_get(call->request, "examples");
    bool is_table = g_strcmp0(format, "csv") == 0;
    if (!format || (is_table && !json_is_array(examples)))
        return refuse(error, "\"format\", and for csv \"examples\"");
    g_autoptr(tacit_error) failure = NULL;
    g_autoptr(tacit_problem) model = parse_model(call->session, &failure);
    if (!model)
        return pass_failure(failure, error);
    g_autofree char *rows = is_table ? json_dumps(examples, JSON_COMPACT) : NULL;
    char *text = is_table ? tacit_problem_write_csv(model, rows, &failure)
                          : tacit_problem_export(model, format, &failure);
    if (!text)
        return pass_failure(failure, error);
    json_t *reply = json_pack("{ss}", "text", text);
    tacit_free(text);
    return reply;
}

// ---- Dispatch ----

typedef struct {
    const char *name;
    json_t *(*run)(const Call *call, GError **error);
    bool needs_session;
} Route;

static const Route ROUTES[] = {
    {"home", call_home, false},    {"create", call_create, false}, {"step", call_step, true},
    {"view", call_view, true},     {"read", call_read, true},      {"solve", call_solve, true},
    {"cancel", call_cancel, true}, {"draft", call_draft, true},    {"delete", call_delete, false},
    {"export", call_export, true},
};

static json_t *run_route(Calls *calls, const Route *route, json_t *request, GError **error) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&calls->lock);
    if (calls->closed) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "tacit is shutting down.");
        return NULL;
    }
    Call call = {calls, request, NULL};
    if (route->needs_session) {
        const char *id = text_field(request, "session");
        call.session = id ? shelf_open(calls->shelf, id, error) : refuse(error, "\"session\"");
        if (!call.session)
            return NULL;
    }
    return route->run(&call, error);
}

json_t *calls_handle(void *data, const char *name, json_t *request, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(ROUTES); i++)
        if (g_str_equal(name, ROUTES[i].name))
            return run_route(data, &ROUTES[i], request, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "There is no such call.");
    return NULL;
}

Calls *calls_new(void) {
    Calls *calls = g_new0(Calls, 1);
    g_mutex_init(&calls->lock);
    calls->shelf = shelf_new();
    return calls;
}

void calls_free(Calls *calls) {
    shelf_free(calls->shelf);
    g_free(calls->first_session);
    g_mutex_clear(&calls->lock);
    g_free(calls);
}

bool calls_begin_with(Calls *calls, const char *problem_path, const char *data_path,
                      GError **error) {
    g_autoptr(tacit_error) failure = NULL;
    g_autoptr(tacit_problem) problem = tacit_problem_load(problem_path, data_path, &failure);
    char *text = problem ? tacit_problem_export(problem, "minizinc", &failure) : NULL;
    if (!text) {
        pass_failure(failure, error);
        return false;
    }
    calls->first_session = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    tacit_free(text);
    g_autofree char *title = title_of(problem_path);
    return shelf_add(calls->shelf, calls->first_session, problem, (Label){.title = title}, NULL,
                     error);
}

void calls_close(Calls *calls) {
    g_mutex_lock(&calls->lock);
    calls->closed = true;
    cancel_solves(calls, NULL);
    g_mutex_unlock(&calls->lock);
}
