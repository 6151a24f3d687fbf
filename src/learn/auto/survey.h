// The patterns that a model's small rules add up to.
#pragma once

#include "learn/auto/pattern.h"
#include "learn/auto/stated.h"
#include "learn/probe/prober.h"

enum {
    LARGE_RULE = 300,    // in weight: it needs no help to look like a pattern
    LONGEST_SPLIT = 500, // constraints: a longer rule gives no pieces
};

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
    Prober *prober;
    Stated *stated;
    GArray *pieces;   // Piece: tested rules are left out
    GPtrArray *seeds; // the memory that the trends point at
    GArray *trends;   // Trend, largest first
    int searches_left;
} Survey;

// With `may_search`, a limited number of solver calls may show that a missing instance is implied.
Survey *survey_new(Learning *learning, Prober *prober, bool may_search);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

// Whether the model is known to imply the constraint.
bool survey_holds(Survey *survey, const Term *constraint);
bool survey_holds_rule(Survey *survey, const Rule *rule);
// Appends the constraint or, for an alldifferent of variables, its disequalities.
void split_constraint(Problem *problem, const Term *constraint, GPtrArray *parts);
