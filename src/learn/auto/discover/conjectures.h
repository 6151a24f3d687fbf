// Rules that the accepted tables keep, ranked by how unlikely that is by chance. Chance is measured
// on solutions of the rules known so far, so what those imply, or nearly imply, ranks last.
#pragma once

#include "learn/auto/discover/feature.h"
#include "learn/evidence.h"
#include "solve/solver.h"

typedef struct Conjectures Conjectures;

// A feature with one limit or both.
typedef struct {
    struct Limits *limits;
    Fit sides;
    double bits; // of evidence, less what it takes to state it
    double rank;
} Conjecture;

typedef struct {
    const Rule *rule;
    int cases, exceptions; // in the accepted tables
} Finding;

// It follows the accepted solutions, of which there must be one. With `tolerant`, there are also
// conjectures with a few exceptions. Borrows all three for its whole life.
Conjectures *conjectures_new(Problem *problem, const Evidence *evidence, GRand *random,
                             bool tolerant);
void conjectures_free(Conjectures *conjectures);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Conjectures, conjectures_free)

// Measures chance afresh, on solutions of `rules` (const Rule *). `solver` has them; a large
// problem does not use it.
void conjectures_weigh(Conjectures *conjectures, const GPtrArray *rules, Solver *solver);
// The open conjecture of highest rank among those with enough evidence. False when there is none.
bool conjectures_best(Conjectures *conjectures, Conjecture *best);
// The open ones with a single limit, likeliest first: those that `broken_by` breaks, or all for
// NULL.
GArray *conjectures_open(Conjectures *conjectures, const int *broken_by);

// Its rule is NULL when the form does not apply to this problem after all, or says nothing.
Finding conjecture_state(Conjectures *conjectures, Conjecture conjecture);
// It is confirmed, implied or not to be asked.
void conjecture_close(Conjecture conjecture);
// The user refused it. Its limits are tried one at a time, and then looser ones.
void conjecture_weaken(Conjecture conjecture);

// What a person would tick: the best conjecture, then the best once that holds, and so on.
// `rules` (const Rule *) are known already. Rules that the user has answered are left out.
GArray *conjectures_list(Problem *problem, const Evidence *evidence, const GPtrArray *rules,
                         guint32 seed);
