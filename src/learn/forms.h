// The distinct ways to put the language's relations on a set of variables. They depend only on the
// variables' domains, so they are worked out once for each tuple of domains.
#pragma once

#include "learn/language.h"

enum {
    FORM_SAMPLES = 256
};

typedef struct {
    const Predicate *predicate; // NULL for a comparison
    Operator op;
    int arity;
    const int *places; // for each argument, which variable of the scope fills it
    int looseness;     // on how many of FORM_SAMPLES tuples it holds
} Form;

typedef struct Forms Forms;

Forms *forms_new(Problem *problem, const Language *language);
void forms_free(Forms *forms);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Forms, forms_free)

// The forms that use every variable of the scope, no two of which mean the same.
const GArray *forms_on(Forms *forms, const VarId *scope, int size);
const Expr *form_apply(Problem *problem, const Form *form, const VarId *scope);
