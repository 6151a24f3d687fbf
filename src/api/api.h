// What the files behind tacit.h share.
#pragma once

#include "session/history.h"
#include "session/interpreter.h"
#include "tacit.h"
#include <gio/gio.h>
#include <jansson.h>

typedef struct Costs Costs;
typedef struct Showroom Showroom;

struct tacit_problem {
    Problem *problem;
    GCancellable *cancel;
    const Costs *costs; // see costs_of
    Showroom *showroom; // NULL until the first comparison; the problem keeps it
};

// Takes `fault` over and, unless it is NULL, stores it for the caller. Returns whether it was NULL.
bool api_report(GError *fault, tacit_error **error);
// Takes both over. The text of `json`, or NULL after reporting `fault`.
char *api_json(json_t *json, GError *fault, tacit_error **error);
// The readings of a sentence about `shown`, as JSON text. That and `history` may be NULL.
char *api_read(Interpreter *interpreter, Problem *problem, const History *history,
               const char *sentence, const int *shown, tacit_error **error);
