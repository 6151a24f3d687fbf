// The patterns that a model's small rules add up to.
#pragma once

#include "learn/auto/generalise/pattern.h"
#include "learn/auto/group_test/tester.h"
#include "learn/auto/stated.h"
#include "learn/auto/tuning.h"

// One small piece of the model.
typedef struct {
    const Term *term;
    const Rule *rule; // its own rule, or NULL when it is only a part of one
    Basis basis;
} Piece;

// A pattern that most of its instances support.
typedef struct {
    Pattern pattern;
    int votes;
} Trend;

typedef struct {
    Learning *learning;
    Tester *tester;
    Stated *stated;
    GArray *pieces;   // Piece: tested rules are left out
    GPtrArray *seeds; // the memory that the trends point at
    GArray *trends;   // Trend, largest first
    int searches_left;
} Regularities;

// With `may_search`, a limited number of solver calls may show that a missing instance is implied.
Regularities *regularities_new(Learning *learning, Tester *tester, bool may_search);
void regularities_free(Regularities *regularities);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Regularities, regularities_free)

// Whether the model is known to imply the constraint.
bool regularities_holds(Regularities *regularities, const Term *constraint);
bool regularities_holds_rule(Regularities *regularities, const Rule *rule);
// Appends the constraint or, for an alldifferent of variables, its disequalities.
void split_constraint(Problem *problem, const Term *constraint, GPtrArray *parts);
