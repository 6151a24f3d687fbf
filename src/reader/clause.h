// The search for the best few rules that some words may mean.
#pragma once

#include "model/rule.h"
#include "reader/link/names.h"
#include "reader/rules/builder.h"

enum {
    MAX_READINGS = 4
};

// The state of reading one sentence.
typedef struct {
    const Tagger *tagger;
    Linker linker;
    const int *shown; // the example, or NULL
    int passes_left;  // through the encoder
    bool refused;     // the sentence names something unknown, or is too long
    char *remark;
} Search;

// Ends the search with no reading. Takes `remark`.
void search_refuse(Search *search, char *remark);

typedef struct {
    const Expr *expr; // may use the names of the setting's loops
    const Rule *rule; // `expr` within those loops
    double cost;
} Candidate;

static inline const Candidate *candidate_at(const GArray *candidates, guint index) {
    return &g_array_index(candidates, Candidate, index);
}

typedef struct {
    Words words;
    GArray *frames; // Frame, best first
} Clause;

// Runs the encoder, and again if it points out a misspelled name. NULL when the search is refused
// or has no passes left.
Clause *clause_new(Search *search, const Words *words);
void clause_free(Clause *clause);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Clause, clause_free)

static inline const Frame *clause_best(const Clause *clause) {
    return &g_array_index(clause->frames, Frame, 0);
}

// Candidate, best first. Empty for chatter.
GArray *clause_read(Search *search, const Clause *clause, const Setting *setting);
// Keeps the cheapest of equal rules. Passes over an `expr` that is NULL, invalid or too long.
void candidates_add(Search *search, GArray *candidates, const Setting *setting, const Expr *expr,
                    double cost);

// Adds the readings of a frame that joins two clauses (compound.c).
void compound_read(Search *search, const Frame *frame, const Setting *setting, GArray *candidates);
