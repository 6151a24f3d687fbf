// Rule forms for tests. Bad text fails the test.
#pragma once

#include "model/form.h"

// JSON in which ' stands for ".
json_t *json_from_text(const char *text);
const Rule *rule_from_form(Problem *problem, const char *text);
// Whether the two rules allow the same tables.
bool rules_are_equivalent(Problem *problem, const Rule *a, const Rule *b);
