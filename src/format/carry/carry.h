// Takes a model's rules to another table, or to its own after changes. docs/carry.md has the
// request and the result.
#pragma once

#include "model/rule.h"

// States a rule in words. The caller frees the text.
typedef char *(*RuleWords)(Problem *problem, const Rule *rule);

// `onto` may be the model itself. `previous` is an example of the model, or NULL.
json_t *carry_rules(Problem *model, Problem *onto, const json_t *request, const int *previous,
                    RuleWords words, GError **error);
