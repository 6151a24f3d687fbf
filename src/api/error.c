#include "api/api.h"

#include "model/error.h"

struct tacit_error {
    tacit_code code;
    char *message;
};

const char *tacit_version(void) {
    return TACIT_VERSION;
}

void tacit_free(char *text) {
    g_free(text);
}

tacit_code tacit_error_code(const tacit_error *error) {
    return error->code;
}

const char *tacit_error_message(const tacit_error *error) {
    return error->message;
}

void tacit_error_free(tacit_error *error) {
    if (error)
        g_free(error->message);
    g_free(error);
}

static tacit_code code_of(const GError *fault) {
    if (g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        return TACIT_ERROR_STALE;
    if (g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return TACIT_ERROR_CANCELLED;
    if (g_error_matches(fault, TACIT_ERROR, ERROR_LIMIT))
        return TACIT_ERROR_LIMIT;
    return g_error_matches(fault, TACIT_ERROR, ERROR_INPUT) ? TACIT_ERROR_INPUT : TACIT_ERROR_STORE;
}

bool api_report(GError *fault, tacit_error **error) {
    if (!fault)
        return true;
    if (error) {
        *error = g_new(tacit_error, 1);
        **error = (tacit_error){code_of(fault), g_utf8_make_valid(fault->message, -1)};
    }
    g_error_free(fault);
    return false;
}

char *api_json(json_t *json, GError *fault, tacit_error **error) {
    char *text = api_report(fault, error) ? json_dumps(json, 0) : NULL;
    json_decref(json);
    return text;
}
