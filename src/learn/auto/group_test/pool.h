// The candidates, and what the answers and the model have made of each.
//
// When they are too many to list, the pool is a window on them: a cursor runs through all tuples
// of variables and stops while the pool is full. Only scopes that the answers leave unsettled are
// kept, and settled ones make room for more.
#pragma once

#include "learn/auto/group_test/density.h"
#include "learn/auto/group_test/odds.h"
#include "learn/auto/group_test/rulebook.h"

typedef struct {
    Learning *learning;
    Problem *problem;
    Relations *relations;
    Odds *odds;
    Rulebook *rulebook;
    GPtrArray *unsettled; // Scope *: those with unsettled candidates, as of pool_assess
    GPtrArray **on;       // by variable: Scope *, those with a candidate that is not refuted
    GPtrArray *refusals;  // const Answer *: those that the model does not account for
    GHashTable *proofs;   // see exhaust.c
    bool whole;           // the cursor is through: every unsettled candidate is here
    bool hard;            // the problem is large, and a search for a complete example has failed
    int settled_count;    // goes up whenever a candidate is settled
    Census census; // leaves out the first answer: a given solution is no test of what it breaks
    struct PoolState *state;
} Pool;

Pool *pool_new(Learning *learning, const Language *language);
void pool_free(Pool *pool);

// Takes in new answers and rules. Like pool_refill, it may free any scope.
void pool_catch_up(Pool *pool);
// Moves the cursor on, for a bounded time, when there is room.
void pool_refill(Pool *pool);
// Brings the risks up to date.
void pool_assess(Pool *pool);
// A user who needs the whole scope of a rule to see it broken accepts parts that break it. From the
// next pool_catch_up, what only parts have refuted so far is reopened.
void pool_reopen(Pool *pool);
// Goes on as if the answer had never been given.
void pool_set_aside(Pool *pool, const Answer *answer);

// The accepted examples, as const Answer *, that show the variable. It leaves out those set aside.
const GPtrArray *pool_accepted_showing(const Pool *pool, VarId variable);
// The scope on these ascending variables; NULL when none of its candidates can be required.
Scope *pool_scope(Pool *pool, const VarId *variables, int arity);
// The candidate that says the same as the constraint, or NULL.
Candidate *pool_candidate(Pool *pool, const Term *constraint);
// Makes sure that the pool has all scopes within the example. False when they are too many.
bool pool_cover(Pool *pool, const Answer *answer);
// The candidates in this state that the example shows and breaks. The caller frees the array.
GPtrArray *pool_broken(const Pool *pool, const int *example, CandidateState state);
// Those that it can be seen to break though it shows only some of their variables.
GPtrArray *pool_glimpsed(const Pool *pool, const Answer *answer, CandidateState state);
// Both kinds.
GPtrArray *pool_suspects(const Pool *pool, const Answer *answer, CandidateState state);

// Whether a constraint of the file or the model says the candidate in so many words.
bool pool_states(const Pool *pool, const Candidate *candidate);
// The model implies the candidate.
void pool_hold(Pool *pool, Candidate *candidate);
// The answers prove the candidate: it joins the model.
void pool_deduce(Pool *pool, Candidate *candidate);
