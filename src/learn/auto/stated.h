// What a set of rules says in so many words, without a solver.
#pragma once

#include "learn/learning.h"

typedef struct Stated Stated;

Stated *stated_new(const Problem *problem);
// With the model's confirmed rules.
Stated *stated_confirmed(const Learning *learning);
void stated_free(Stated *stated);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stated, stated_free)

void stated_add(Stated *stated, const Rule *rule);
void stated_add_given(Stated *stated, const Problem *problem);
// Whether a `!=`, a `<` or an alldifferent keeps the two apart.
bool stated_apart(const Stated *stated, VarId a, VarId b);
bool stated_has(const Stated *stated, const Term *constraint);
bool stated_has_rule(const Stated *stated, const Rule *rule);

// Whether it is a disequality or an alldifferent of plain variables.
bool is_difference(const Term *constraint);
// The number of constraints, with an alldifferent counted as its pairs.
int64_t rule_weight(const Rule *rule);

// Whether the user confirmed it as the reading of a sentence.
bool user_said(const Learning *learning, const Rule *rule);

// Whether it is more than one constraint, and was confirmed without the user having said it.
bool is_guessed_pattern(const Learning *learning, const Rule *rule);
// A new solver with the file's rules only.
Solver *solver_with_given_rules(Learning *learning);

// How much of the model a reader has seen. It starts zeroed.
typedef struct {
    guint count;
    const Rule *last;
} ModelCursor;

// True when a rule that it has seen was removed. The cursor is then back at the start.
bool model_cursor_rewind(ModelCursor *cursor, const Learning *learning);
// NULL at the end.
const Rule *model_cursor_next(ModelCursor *cursor, const Learning *learning);
