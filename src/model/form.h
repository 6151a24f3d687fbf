// The rule form: one JSON tree for a rule, as docs/forms.md describes it.
#pragma once

#include "model/rule.h"
#include "model/schema.h"

// The condition that the form stands for. An error names the part of the form that is wrong.
const Expr *form_expand(Problem *problem, const json_t *form, GError **error);

// Expands and grounds it. The rule keeps a copy of the form, and is a wish if the form says so.
const Rule *form_rule(Problem *problem, const json_t *form, GError **error);
