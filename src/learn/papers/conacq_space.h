// CONACQ's version space as a clausal theory K: Bessiere, Coletta, O'Sullivan and Paulin,
// "Query-driven Constraint Acquisition" (2007), section 2.
//
// An accepted example refutes the candidates that it breaks; a refused one is a clause over those
// that it breaks. In the solver, each atom of K is defined by its relation on the variables. Every
// redundancy rule of the language, such as x <= y /\ y <= z -> x <= z, follows from these
// definitions, whatever the predicates are. So each model of K is an example that some network of
// the version space accepts, and a candidate that holds in all of them is in the backbone.
#pragma once

#include "learn/learning.h"
#include "learn/papers/bias.h"

// A set L of Algorithm 1: a positive clause of K, or all the open candidates.
typedef struct {
    GPtrArray *members;    // BiasConstraint *, all open
    const Answer *refusal; // NULL for all the open candidates
    // What query generation has found out. It stands until a member of either set is refuted.
    int failed_up_to;        // there is no query within this variation; -1 at first
    GPtrArray *conflict_set; // the candidates outside L that stood in the way
} PositiveClause;

typedef struct {
    Learning *learning;
    GPtrArray *bias;  // BiasConstraint *, tightest first
    GPtrArray *alive; // those that are not refuted
    GPtrArray
        *clauses; // PositiveClause *: those that no certain candidate satisfies, smallest first
    PositiveClause everything;
    Solver *solver;
    int solver_number; // goes up when the solver is replaced
    Literal unskipped; // when assumed, bars the skipped examples
    bool trusts_parts; // whether accepted parts refute candidates
    int answers_seen;
    int revision; // goes up when K changes
} VersionSpace;

// Takes in the evidence so far. Certain candidates go into the learning's model as they are found.
VersionSpace *space_new(Learning *learning, GError **error);
void space_free(VersionSpace *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VersionSpace, space_free)

// Takes in the answers since the last call.
void space_update(VersionSpace *space);
// Starts a new solver on K, without the clauses that others have added.
void space_renew_solver(VersionSpace *space);

// Backbone detection: finds the certain ones among `candidates`. Returns whether there was one.
bool space_detect_backbone(VersionSpace *space, const GPtrArray *candidates);
// Whether the networks may disagree on the example: the test of section 4.1.
bool space_is_irredundant(const VersionSpace *space, const int *example);
// Finds an example on which they do disagree. When there is none, the space has converged, and only
// skips and the solver's budget can leave a candidate open.
bool space_find_irredundant(VersionSpace *space, int *example);
