// A candidate: a relation of the language on some variables, which the user may require.
#pragma once

#include "learn/auto/group_test/relations.h"

typedef enum {
    STATE_OPEN,
    STATE_REOPENED, // only parts refuted it, and then a complete example was refused
    STATE_HELD,     // the model states or implies it
    STATE_REFUTED,
} CandidateState;

enum {
    MOST_TRAITS = 20
};

typedef struct Scope Scope;

typedef struct {
    const Relation *relation;
    Scope *scope;
    const Term *term; // made on demand
    float risk;       // -log of the chance that it is not required, so that risks add up
    guint8 state;     // CandidateState
    guint8 skips;     // skipped examples that broke it
    bool stuck;       // no example that breaks it can be found or asked
    bool awaited;     // others are being tested so that it can be asked alone
} Candidate;

// The candidates on one tuple of variables, in the order of its menu.
struct Scope {
    int arity;
    VarId variables[MAX_ARITY]; // ascending
    int count;
    int unsettled; // candidates that are open or reopened
    bool in_grid;  // a pair of variables with two axes or more
    bool oblique;  // such a pair that agrees on no axis
    int trait_count;
    guint16 traits[MOST_TRAITS]; // see layout.h
    Candidate candidates[];
};

static inline bool candidate_is_unsettled(const Candidate *candidate) {
    return candidate->state <= STATE_REOPENED;
}

static inline bool scope_is_shown(const Scope *scope, const int *example) {
    for (int i = 0; i < scope->arity; i++)
        if (example[scope->variables[i]] == HIDDEN)
            return false;
    return true;
}

// Precondition: scope_is_shown.
static inline bool candidate_is_broken(const Candidate *candidate, const int *example) {
    return relation_is_broken(candidate->relation, candidate->scope->variables, example);
}

// Whether an example that hides some of its variables may be seen to break it all the same.
bool candidate_is_glimpsed(const Candidate *candidate, const int *example);

// The caller frees it with g_free. All its candidates are open.
Scope *scope_new(const Menu *menu, const VarId *variables, int arity);
bool scope_contains(const Scope *outer, const Scope *inner);
// Steps `places` through the ascending tuples below `limit`, from 0, 1, 2, ... False after the
// last.
bool tuple_advance(int *places, int arity, int limit);
// 0, 1, 2, ... The caller frees it.
VarId *all_variables(const Problem *problem);
// How many ways there are to give these variables values.
double assignment_count(const Problem *problem, const VarId *variables, int count);
// Steps through them, from hidden to hidden. False after the last.
bool assignment_advance(const Problem *problem, const VarId *variables, int count, int *example);

const Rule *candidate_rule(Problem *problem, const Candidate *candidate);
const Term *candidate_term(Problem *problem, Candidate *candidate);
