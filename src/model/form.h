// The rule form: one JSON tree for a rule, as docs/forms.md describes it.
#pragma once

#include "model/rule.h"
#include "model/schema.h"

// The condition that the form stands for. An error names the part of the form that is wrong.
const Expr *form_expand(Problem *problem, const json_t *form, GError **error);

// Expands and grounds it. The rule keeps a copy of the form, and is a wish if the form says so.
const Rule *form_rule(Problem *problem, const json_t *form, GError **error);
// The same rule, known by this form. Precondition: the form expands to an equivalent condition.
const Rule *rule_with_form(Problem *problem, const Rule *rule, const json_t *form);

// Of a wish; 0 for a rule that must hold, and -1 if "wish" is no weight.
int form_weight(const json_t *form);
