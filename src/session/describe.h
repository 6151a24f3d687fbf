// Problems, examples and rules as the JSON of docs/protocol.md. Results are new references.
#pragma once

#include "reader/reader.h"
#include <jansson.h>

// A JSON string of text that need not be UTF-8, such as a path; NULL for NULL.
json_t *describe_text(const char *text);
json_t *describe_layout(const Problem *problem);
// The variables that `example` shows, by name.
json_t *describe_values(const Problem *problem, const int *example);
json_t *describe_cells(const Problem *problem, const VarId *cells, int count);
// {"rule", "text", "cells"}. With an `example`, the cells are those that break the rule there.
json_t *describe_rule(Problem *problem, const Rule *rule, const int *example);
// An array of those, for `rules` (const Rule *).
json_t *describe_rules(Problem *problem, const GPtrArray *rules, const int *example);
// {"readings", "remark"}. With `shown`, each reading has "broken", and those that it breaks lead.
// `entries` are the session's, or NULL.
json_t *describe_readings(Problem *problem, const GPtrArray *entries, const Readings *readings,
                          const int *shown);

// The reverse of describe_values. The caller frees it.
int *parse_values(const Problem *problem, const json_t *values, GError **error);
// `what` names the text in the error. Fails unless the text is JSON of this type.
json_t *parse_json(const char *what, const char *text, json_type type, GError **error);
// MiniZinc text, or a form.
const Rule *parse_rule(Problem *problem, const json_t *rule, GError **error);
