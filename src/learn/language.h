// The relations from which a learner may build candidate constraints.
#pragma once

#include "model/comparison.h"
#include "model/rule.h"

enum {
    COMPARISON_COUNT = OP_GE - OP_EQ + 1,
    DEFAULT_VALUE_LIMIT = 32, // the default language has `value` on domains up to this size
};

typedef struct {
    int comparison_count;
    Operator comparisons[COMPARISON_COUNT]; // among OP_EQ..OP_GE
    bool orders_people;                     // <, <=, > and >= apply to cells that hold people too
    int value_limit; // x = v and x != v are candidates where the domain is no larger; 0 for nowhere
    GPtrArray *predicates; // const Predicate *
} Language;

// `list` is as in --language; NULL is the default language.
Language *language_parse(const Problem *problem, const char *list, GError **error);
void language_free(Language *language);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Language, language_free)

bool language_has_comparison(const Language *language, Operator op);
// Whether the comparison is in the language for variables with the values of this one.
bool language_admits(const Language *language, const Problem *problem, Operator op, VarId variable);
// Its kinds of rule in words, for the caller to free.
char *language_describe(const Language *language, const Problem *problem);
// Whether the two hold the same type of value, so that comparing them means something.
bool language_can_compare(const Problem *problem, VarId a, VarId b);
