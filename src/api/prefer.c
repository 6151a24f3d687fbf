// Weights for wishes, from comparisons of tables.
#include "api/report.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "model/form.h"
#include "session/describe.h"
#include "solve/preference.h"

enum {
    MAX_ANSWERS = 200
};

typedef struct {
    tacit_progress progress;
    void *data;
    int64_t started;
} Heartbeat;

static bool beat(const int *best G_GNUC_UNUSED, int64_t cost G_GNUC_UNUSED, void *data) {
    const Heartbeat *heartbeat = data;
    json_auto_t *report = json_pack(
        "{s:f}", "seconds", (double)(g_get_monotonic_time() - heartbeat->started) / G_USEC_PER_SEC);
    g_autofree char *text = json_dumps(report, JSON_REAL_PRECISION(6));
    return heartbeat->progress(text, heartbeat->data);
}

static bool read_amounts(const json_t *list, guint count, int64_t *amounts) {
    bool fits = json_is_array(list) && json_array_size(list) == count;
    for (guint k = 0; fits && k < count; k++) {
        fits = json_is_integer(json_array_get(list, k));
        amounts[k] = json_integer_value(json_array_get(list, k));
    }
    return fits;
}

// `amounts` has room for two lists for each answer.
static bool read_answers(const json_t *answers, guint size, int64_t *amounts, Judgement *judgements,
                         GError **error) {
    for (size_t i = 0; i < json_array_size(answers); i++) {
        json_t *better, *worse;
        int same = false;
        int64_t *first = amounts + 2 * i * size;
        if (json_unpack(json_array_get(answers, i), "{s:o, s:o, s?b!}", "better", &better, "worse",
                        &worse, "same", &same) ||
            !read_amounts(better, size, first) || !read_amounts(worse, size, first + size)) {
            g_set_error(
                error, TACIT_ERROR, ERROR_INPUT,
                "answer %zu must have \"better\" and \"worse\", each the %u amounts of a table",
                i + 1, size);
            return false;
        }
        judgements[i] = (Judgement){first, first + size, same};
    }
    return true;
}

static json_t *list_amounts(const Specimen *specimen, guint count) {
    json_t *amounts = json_array();
    for (guint k = 0; k < count; k++)
        json_array_append_new(amounts, json_integer(specimen->amounts[k]));
    return amounts;
}

static json_t *describe_question(Problem *problem, const Costs *costs,
                                 const Specimen *const *pair) {
    guint count = problem->wishes->len;
    json_t *differences = json_array();
    for (guint k = 0; k < count; k++) {
        if (pair[0]->amounts[k] == pair[1]->amounts[k])
            continue;
        json_auto_t *first =
            report_wish(problem, costs, problem->wishes->pdata[k], pair[0]->values);
        json_auto_t *second =
            report_wish(problem, costs, problem->wishes->pdata[k], pair[1]->values);
        json_array_append_new(
            differences,
            json_pack("{s:O, s:[I, I], s:[O, O]}", "text", json_object_get(first, "text"),
                      "amounts", (json_int_t)pair[0]->amounts[k], (json_int_t)pair[1]->amounts[k],
                      "who", json_object_get(first, "who"), json_object_get(second, "who")));
    }
    return json_pack(
        "{s:[o, o], s:[o, o], s:o, s:o}", "tables", describe_values(problem, pair[0]->values),
        describe_values(problem, pair[1]->values), "amounts", list_amounts(pair[0], count),
        list_amounts(pair[1], count), "differences", differences, "changes",
        report_changes(problem, pair[0]->values, pair[1]->values));
}

// {"wishes", "model"}
static json_t *describe_weighted(Problem *problem, const int *weights, GError **error) {
    g_autoptr(Problem) bare = minizinc_without(problem, problem->wishes, error);
    g_autoptr(GPtrArray) wishes = g_ptr_array_new(), texts = g_ptr_array_new();
    json_auto_t *list = json_array();
    for (guint k = 0; bare && k < problem->wishes->len; k++) {
        const Rule *old = problem->wishes->pdata[k];
        json_auto_t *form = json_deep_copy(old->form);
        if (weights[k] != old->weight)
            json_object_set_new(form, "wish", json_integer(weights[k]));
        const Rule *wish = form_rule(bare, form, error);
        if (!wish)
            return NULL;
        json_auto_t *described = describe_rule(bare, wish, NULL);
        json_object_del(described, "cells");
        json_object_update_new(described,
                               json_pack("{s:i, s:i}", "weight", weights[k], "was", old->weight));
        json_array_append_new(list, json_deep_copy(described));
        g_ptr_array_add(wishes, (void *)wish);
        g_ptr_array_add(
            texts, (char *)json_string_value(json_object_get(json_array_get(list, k), "text")));
    }
    if (!bare)
        return NULL;
    g_autofree char *model =
        minizinc_write_model(bare, (const Rule *const *)wishes->pdata,
                             (const char *const *)texts->pdata, (int)wishes->len);
    return json_pack("{s:O, s:s}", "wishes", list, "model", model);
}

static json_t *prefer(tacit_problem *handle, const char *text, Heartbeat *heartbeat,
                      GError **error) {
    Problem *problem = handle->problem;
    json_auto_t *request = parse_json("the request", text, JSON_OBJECT, error);
    const Costs *costs = request ? costs_of(handle, error) : NULL;
    json_t *answers = NULL;
    json_int_t seed = 0;
    if (!costs)
        return NULL;
    if (json_unpack(request, "{s?o, s?I!}", "answers", &answers, "seed", &seed) ||
        (answers && !json_is_array(answers)) || json_array_size(answers) > MAX_ANSWERS) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "a request may have only \"answers\" (a list of at most %d) and \"seed\" (a "
                    "whole number)",
                    MAX_ANSWERS);
        return NULL;
    }
    Judgement judgements[MAX_ANSWERS];
    g_autofree int64_t *amounts =
        g_new(int64_t, 2 * json_array_size(answers) * problem->wishes->len + 1);
    if (!read_answers(answers, problem->wishes->len, amounts, judgements, error))
        return NULL;
    if (!handle->showroom)
        handle->showroom = problem_keep(problem, showroom_new(problem, costs->wishes),
                                        (GDestroyNotify)showroom_free);
    Query query = {.seed = (guint32)seed,
                   .cancel = handle->cancel,
                   .observer = heartbeat->progress ? beat : NULL,
                   .data = heartbeat};
    g_autofree int *weights = g_new(int, problem->wishes->len);
    const Specimen *pair[2];
    if (!showroom_advise(handle->showroom, &query, judgements, (int)json_array_size(answers),
                         weights, pair, error))
        return NULL;
    json_t *result = describe_weighted(problem, weights, error);
    if (result && pair[0])
        json_object_set_new(result, "question", describe_question(problem, costs, pair));
    return result;
}

char *tacit_problem_prefer(tacit_problem *problem, const char *request, tacit_progress progress,
                           void *data, tacit_error **error) {
    GError *fault = NULL;
    json_t *result = prefer(problem, request ? request : "{}",
                            &(Heartbeat){progress, data, g_get_monotonic_time()}, &fault);
    return api_json(result, fault, error);
}
