// The file's predicates as templates for constraints.
#pragma once

#include "learn/language.h"

typedef struct {
    const Predicate *predicate;
    const Expr *conjunct; // of its body; NULL for the whole predicate
} Template;

// With `split`, a predicate that is a conjunction gives a template for each conjunct: a user
// refuses a part that breaks one of them, whether or not the other variables are shown.
GArray *templates_of(const Language *language, bool split);
// `args` has an expression for each of the predicate's parameters.
const Expr *template_apply(Problem *problem, const Template *template, const Expr *const *args);
