// What the files that answer calls share. Each call_ function is one route; it runs under the lock.
#pragma once

#include "web/calls.h"
#include "web/library.h"
#include "web/shelf.h"

struct Calls {
    GMutex lock; // held throughout a call, except while it searches
    Shelf *shelf;
    char *first_session; // the problem on the command line, or NULL
    GSList *searches;    // those in progress; see solving.c
    char *model_text;    // the model that was parsed last, which most calls need again
    tacit_problem *model;
    bool closed;
};

typedef struct {
    Calls *calls;
    json_t *request;
    const char *id;         // of the session that the request names, or NULL
    tacit_session *session; // that session, for a route that needs it open
} Call;

const char *text_field(const json_t *object, const char *key);
// The request's value for `key` as JSON text, or NULL. The caller frees it.
char *json_field(const Call *call, const char *key);
// The request's "file", decoded.
GBytes *file_field(const Call *call, GError **error);
// Returns NULL.
void *refuse(GError **error, const char *what_is_needed);
// Takes over `text`, a JSON result of the library that is NULL after a failure.
json_t *parse_result(char *text, const tacit_error *failure, GError **error);
// The session's model so far. It lasts until the next call.
tacit_problem *current_model(const Call *call, GError **error);

// starting.c
json_t *call_home(const Call *call, GError **error);
json_t *call_create(const Call *call, GError **error);
json_t *call_label(const Call *call, GError **error);
json_t *call_copy(const Call *call, GError **error);
json_t *call_delete(const Call *call, GError **error);

// talking.c
json_t *call_step(const Call *call, GError **error);
json_t *call_view(const Call *call, GError **error);
json_t *call_read(const Call *call, GError **error);
json_t *call_pulse(const Call *call, GError **error);

// solving.c
json_t *call_solve(const Call *call, GError **error);
json_t *call_progress(const Call *call, GError **error);
json_t *call_cancel(const Call *call, GError **error);
json_t *call_assess(const Call *call, GError **error);
json_t *call_prefer(const Call *call, GError **error);
// NULL stands for every session.
void cancel_searches(const Calls *calls, const char *session);

// files.c
json_t *call_sheet(const Call *call, GError **error);
json_t *call_attach(const Call *call, GError **error);
json_t *call_carry(const Call *call, GError **error);
json_t *call_export(const Call *call, GError **error);
json_t *call_write(const Call *call, GError **error);
json_t *call_draft(const Call *call, GError **error);
json_t *call_log(const Call *call, GError **error);
