// The calls that take files in, give them out, and keep the page's own records.
#include "web/call.h"

#include "web/logbook.h"
#include <string.h>

static const char *name_field(const Call *call) {
    const char *name = text_field(call->request, "name");
    return name ? name : "the file";
}

json_t *call_sheet(const Call *call, GError **error) {
    g_autoptr(GBytes) file = file_field(call, error);
    if (!file)
        return NULL;
    g_autofree char *corrections = json_field(call, "corrections");
    g_autoptr(tacit_error) failure = NULL;
    char *result = tacit_sheet_init(name_field(call), g_bytes_get_data(file, NULL),
                                    g_bytes_get_size(file), corrections, &failure);
    return parse_result(result, failure, error);
}

json_t *call_attach(const Call *call, GError **error) {
    g_autoptr(GBytes) file = file_field(call, error);
    tacit_problem *model = file ? current_model(call, error) : NULL;
    if (!model)
        return NULL;
    g_autofree char *request = json_field(call, "request");
    g_autoptr(tacit_error) failure = NULL;
    char *result = tacit_sheet_read(model, name_field(call), g_bytes_get_data(file, NULL),
                                    g_bytes_get_size(file), request, &failure);
    return parse_result(result, failure, error);
}

json_t *call_carry(const Call *call, GError **error) {
    tacit_problem *model = current_model(call, error);
    if (!model)
        return NULL;
    g_autofree char *request = json_field(call, "request");
    g_autoptr(tacit_error) failure = NULL;
    char *result = tacit_problem_carry(model, NULL, request, &failure);
    return parse_result(result, failure, error);
}

json_t *call_export(const Call *call, GError **error) {
    const char *format = text_field(call->request, "format");
    bool is_table = g_strcmp0(format, "csv") == 0;
    if (!format || (is_table && !json_is_array(json_object_get(call->request, "examples"))))
        return refuse(error, "\"format\", and for csv \"examples\"");
    tacit_problem *model = current_model(call, error);
    if (!model)
        return NULL;
    g_autoptr(tacit_error) failure = NULL;
    g_autofree char *rows = json_field(call, "examples");
    char *text = is_table ? tacit_problem_write_csv(model, rows, &failure)
                          : tacit_problem_export(model, format, &failure);
    if (!text)
        return pass_failure(failure, error);
    json_t *reply = json_pack("{ss}", "text", text);
    tacit_free(text);
    return reply;
}

json_t *call_write(const Call *call, GError **error) {
    g_autofree char *request = json_field(call, "request");
    tacit_problem *model = request ? current_model(call, error) : refuse(error, "\"request\"");
    if (!model)
        return NULL;
    bool into = !g_strcmp0(text_field(json_object_get(call->request, "request"), "format"), "into");
    g_autoptr(GBytes) book = !into ? NULL
                             : text_field(call->request, "file")
                                 ? file_field(call, NULL)
                                 : shelf_read(call->calls->shelf, call->id, SHELF_WORKBOOK);
    if (into && !book)
        return refuse(error, "the \"file\" to fill in");
    g_autoptr(tacit_error) failure = NULL;
    size_t size = 0;
    char *bytes = tacit_sheet_write(model, request, book ? g_bytes_get_data(book, NULL) : NULL,
                                    book ? g_bytes_get_size(book) : 0, &size, &failure);
    if (!bytes)
        return pass_failure(failure, error);
    g_autofree char *encoded = g_base64_encode((guchar *)bytes, size);
    tacit_free(bytes);
    return json_pack("{ss}", "file", encoded);
}

json_t *call_draft(const Call *call, GError **error) {
    Shelf *shelf = call->calls->shelf;
    g_autofree char *text = json_field(call, "draft");
    g_autoptr(GBytes) draft =
        text ? g_bytes_new(text, strlen(text)) : shelf_read(shelf, call->id, SHELF_DRAFT);
    if (text)
        return shelf_write(shelf, call->id, SHELF_DRAFT, draft, error) ? json_object() : NULL;
    return json_pack(
        "{so*}", "draft",
        draft ? json_loadb(g_bytes_get_data(draft, NULL), g_bytes_get_size(draft), 0, NULL) : NULL);
}

json_t *call_log(const Call *call, GError **error) {
    Shelf *shelf = call->calls->shelf;
    g_autofree char *path = shelf_path(shelf, call->id, SHELF_LOG, error);
    size_t since = MAX(json_integer_value(json_object_get(call->request, "since")), 0);
    const json_t *added = json_object_get(call->request, "add");
    json_t *records = path ? logbook_exchange(path, since, added, error) : NULL;
    if (!records)
        return NULL;
    if (added)
        shelf_touch(shelf, call->id);
    return json_pack("{so}", "records", records);
}
