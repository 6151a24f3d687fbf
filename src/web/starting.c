// The calls that list, make, rename, copy and delete sessions.
#include "web/call.h"

#include "web/examples.h"
#include <string.h>

json_t *call_home(const Call *call, G_GNUC_UNUSED GError **error) {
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

// The workbook that a roster is written into: the request's own, or that of an earlier session.
static bool keep_workbook(const Call *call, const char *id, GError **error) {
    Shelf *shelf = call->calls->shelf;
    const char *earlier = text_field(call->request, "after");
    g_autoptr(GBytes) book = text_field(call->request, "file") ? file_field(call, NULL)
                             : earlier ? shelf_read(shelf, earlier, SHELF_WORKBOOK)
                                       : NULL;
    return !book || shelf_write(shelf, id, SHELF_WORKBOOK, book, error);
}

// `csv`, unless it is NULL, has the first accepted examples.
static json_t *add_session(const Call *call, const tacit_problem *problem, json_t *label,
                           const char *csv, GError **error) {
    g_autofree char *id = g_uuid_string_random();
    const char *name = text_field(call->request, "name");
    json_auto_t *line = csv ? json_pack("{ss ss}", "examples", csv, "name", name) : NULL;
    g_autofree char *text = line ? json_dumps(line, JSON_COMPACT) : NULL;
    json_object_update(label, json_object_get(call->request, "label"));
    if (!shelf_add(call->calls->shelf, id, problem, label, text, error))
        return NULL;
    if (keep_workbook(call, id, error))
        return json_pack("{ss}", "session", id);
    shelf_delete(call->calls->shelf, id, NULL);
    return NULL;
}

static json_t *create_from_example(const Call *call, const char *example, GError **error) {
    const char *title = NULL;
    g_autofree char *text = example_declarations(example, &title, error);
    if (!text)
        return NULL;
    g_autoptr(tacit_error) failure = NULL;
    g_autoptr(tacit_problem) problem = tacit_problem_parse(title, text, &failure);
    json_auto_t *label = json_pack("{ss ss}", "title", title, "example", example);
    return problem ? add_session(call, problem, label, NULL, error) : pass_failure(failure, error);
}

json_t *call_create(const Call *call, GError **error) {
    const char *example = text_field(call->request, "example");
    if (example)
        return create_from_example(call, example, error);
    const char *name = text_field(call->request, "name");
    const char *csv = text_field(call->request, "csv");
    const char *minizinc = text_field(call->request, "minizinc");
    if (!name || (!csv && !minizinc))
        return refuse(error, "\"example\", or \"name\" with \"csv\" or \"minizinc\"");
    g_autoptr(tacit_error) failure = NULL;
    g_autoptr(tacit_problem) problem = csv ? tacit_problem_from_csv(name, csv, &failure)
                                           : tacit_problem_parse(name, minizinc, &failure);
    if (!problem)
        return pass_failure(failure, error);
    g_autofree char *title = title_of(name);
    json_auto_t *label = json_pack("{ss}", "title", title);
    return add_session(call, problem, label, csv ? csv : text_field(call->request, "examples"),
                       error);
}

json_t *call_label(const Call *call, GError **error) {
    json_t *label = json_object_get(call->request, "label");
    if (!json_is_object(label))
        return refuse(error, "\"label\"");
    return shelf_relabel(call->calls->shelf, call->id, label, error) ? json_object() : NULL;
}

json_t *call_copy(const Call *call, GError **error) {
    g_autofree char *id = g_uuid_string_random();
    if (!shelf_copy(call->calls->shelf, call->id, id, error) ||
        !shelf_relabel(call->calls->shelf, id, json_object_get(call->request, "label"), error))
        return NULL;
    return json_pack("{ss}", "session", id);
}

json_t *call_delete(const Call *call, GError **error) {
    return shelf_delete(call->calls->shelf, call->id, error) ? json_object() : NULL;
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
    json_auto_t *label = json_pack("{ss}", "title", title);
    return shelf_add(calls->shelf, calls->first_session, problem, label, NULL, error);
}
