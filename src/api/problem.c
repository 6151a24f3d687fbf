#include "api/api.h"

#include "format/export.h"
#include "format/minizinc/minizinc.h"
#include "format/sheet/sheet.h"
#include "model/error.h"
#include "session/describe.h"

static tacit_problem *wrap(Problem *problem, GError *fault, tacit_error **error) {
    if (!api_report(fault, error))
        return NULL;
    tacit_problem handle = {problem, .cancel = g_cancellable_new()};
    return g_memdup2(&handle, sizeof handle);
}

tacit_problem *tacit_problem_load(const char *path, const char *data_path, tacit_error **error) {
    GError *fault = NULL;
    Problem *problem = minizinc_read_file(path, data_path, &fault);
    return wrap(problem, fault, error);
}

tacit_problem *tacit_problem_parse(const char *name, const char *text, tacit_error **error) {
    GError *fault = NULL;
    Problem *problem = minizinc_read_text(name, text, NULL, NULL, &fault);
    return wrap(problem, fault, error);
}

void tacit_problem_free(tacit_problem *problem) {
    if (!problem)
        return;
    problem_free(problem->problem);
    g_object_unref(problem->cancel);
    g_free(problem);
}

void tacit_problem_cancel(tacit_problem *problem) {
    g_cancellable_cancel(problem->cancel);
}

char *tacit_problem_layout(tacit_problem *problem, tacit_error **error) {
    return api_json(describe_layout(problem->problem), NULL, error);
}

char *tacit_problem_export(tacit_problem *problem, const char *format, tacit_error **error) {
    GError *fault = NULL;
    char *text = NULL;
    if (g_str_equal(format, "minizinc"))
        text = minizinc_write_model(problem->problem, NULL, NULL, 0);
    else if (g_str_equal(format, "cpmpy"))
        text = cpmpy_write(problem->problem, &fault);
    else if (g_str_equal(format, "xcsp3"))
        text = xcsp3_write(problem->problem, &fault);
    else
        g_set_error(&fault, TACIT_ERROR, ERROR_INPUT,
                    "the format must be one of cpmpy, xcsp3, minizinc, not \"%s\"", format);
    api_report(fault, error);
    return text;
}

char *tacit_problem_write_csv(tacit_problem *problem, const char *examples, tacit_error **error) {
    GError *fault = NULL;
    json_auto_t *list = parse_json("the list of examples", examples, JSON_ARRAY, &fault);
    g_autoptr(GPtrArray) parsed = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; !fault && i < json_array_size(list); i++)
        g_ptr_array_add(parsed, parse_values(problem->problem, json_array_get(list, i), &fault));
    if (!api_report(fault, error))
        return NULL;
    return sheet_write(problem->problem, (const int *const *)parsed->pdata, (int)parsed->len);
}
