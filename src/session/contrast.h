// What helps the user to judge a reading at a glance.
#pragma once

#include "session/history.h"

// {"forbids": VALUES, "allows": VALUES}: a few cells that break the rule, and the same with one
// changed so that they do not. NULL when no small case is found.
json_t *contrast_case(Problem *problem, const Rule *rule);
// {"text", "rules", "answers"}: the known rules that leave no table once this one is added, or the
// accepted tables that break it. NULL when none is found, and for a wish. `entries` may be NULL.
json_t *contrast_clash(Problem *problem, const GPtrArray *entries, const Rule *rule);
// Adds "doubt", "by" and "case" to the description of a reading and, with `clash`, "clash".
void contrast_describe(json_t *reading, Problem *problem, const GPtrArray *entries,
                       const Rule *rule, bool clash);
