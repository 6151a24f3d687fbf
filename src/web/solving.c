// The calls that search for tables and judge them.
#include "web/call.h"

enum {
    // A watched search ends when the page has not asked after it for this long: its tab is closed.
    ABANDONED_SECONDS = 6,
};

typedef struct {
    Calls *calls;
    const char *session;
    tacit_problem *model;
    bool watched;
    // The lock guards the rest.
    json_t *report;  // what the page has not fetched yet
    gint64 asked_at; // when it last did
    bool enough;
} WatchedSearch;

void cancel_searches(const Calls *calls, const char *session) {
    for (const GSList *link = calls->searches; link; link = link->next) {
        const WatchedSearch *search = link->data;
        if (!session || g_str_equal(search->session, session))
            tacit_problem_cancel(search->model);
    }
}

json_t *call_cancel(const Call *call, G_GNUC_UNUSED GError **error) {
    cancel_searches(call->calls, call->id);
    return json_object();
}

static bool on_progress(const char *report, void *data) {
    WatchedSearch *search = data;
    json_t *news = json_loads(report, 0, NULL);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&search->calls->lock);
    json_object_update_new(search->report, news);
    gint64 silence = g_get_monotonic_time() - search->asked_at;
    return !search->enough &&
           (!search->watched || silence < ABANDONED_SECONDS * G_TIME_SPAN_SECOND);
}

json_t *call_progress(const Call *call, G_GNUC_UNUSED GError **error) {
    for (const GSList *link = call->calls->searches; link; link = link->next) {
        WatchedSearch *search = link->data;
        if (!g_str_equal(search->session, call->id))
            continue;
        json_t *report = json_copy(search->report);
        json_object_del(search->report, "values");
        search->asked_at = g_get_monotonic_time();
        search->enough |= json_is_true(json_object_get(call->request, "enough"));
        return report;
    }
    return json_object();
}

// A search replaces the session's earlier one.
json_t *call_solve(const Call *call, GError **error) {
    g_autofree char *request = json_field(call, "request");
    Calls *calls = call->calls;
    // Other calls go on meanwhile, so the search takes the parsed model for itself.
    g_autoptr(tacit_problem) model =
        current_model(call, error) ? g_steal_pointer(&calls->model) : NULL;
    if (!model)
        return NULL;
    json_auto_t *report = json_object();
    bool watched = json_is_true(json_object_get(call->request, "watched"));
    WatchedSearch search = {calls, call->id, model, watched, report, g_get_monotonic_time(), false};
    cancel_searches(calls, call->id);
    calls->searches = g_slist_prepend(calls->searches, &search);
    g_mutex_unlock(&calls->lock);
    g_autoptr(tacit_error) failure = NULL;
    char *result = tacit_problem_search(model, request, on_progress, &search, &failure);
    g_mutex_lock(&calls->lock);
    calls->searches = g_slist_remove(calls->searches, &search);
    return parse_result(result, failure, error);
}

json_t *call_assess(const Call *call, GError **error) {
    g_autofree char *values = json_field(call, "values");
    tacit_problem *model = values ? current_model(call, error) : refuse(error, "\"values\"");
    if (!model)
        return NULL;
    g_autoptr(tacit_error) failure = NULL;
    char *result = tacit_problem_assess(model, values, &failure);
    return parse_result(result, failure, error);
}

// The parsed model keeps the stock of tables from one question to the next.
json_t *call_prefer(const Call *call, GError **error) {
    g_autofree char *request = json_field(call, "request");
    tacit_problem *model = request ? current_model(call, error) : refuse(error, "\"request\"");
    if (!model)
        return NULL;
    g_autoptr(tacit_error) failure = NULL;
    char *result = tacit_problem_prefer(model, request, NULL, NULL, &failure);
    return parse_result(result, failure, error);
}
