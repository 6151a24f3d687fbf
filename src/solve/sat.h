// CaDiCaL for C. Its own C API cannot set the phase of a variable.
#pragma once

#include "solve/solver.h"

typedef struct Sat Sat;

Sat *sat_new(SatTask task, guint32 seed, GCancellable *cancel);
void sat_free(Sat *sat);
// A literal of the next clause, or 0 to end it.
void sat_add(Sat *sat, Literal literal);
// Makes the variables 1..count exist, which phases and values need.
void sat_reserve(Sat *sat, int count);
// Whenever the search picks this variable, it makes the literal true, until sat_unphase.
void sat_phase(Sat *sat, Literal literal);
void sat_unphase(Sat *sat, Literal literal);
SolveResult sat_solve(Sat *sat, const Literal *assumptions, int count, int budget);
// In all searches so far.
int64_t sat_conflicts(const Sat *sat);
// Only straight after SOLVE_FOUND: CaDiCaL aborts otherwise.
bool sat_is_true(Sat *sat, Literal literal);
// Only straight after SOLVE_NONE.
bool sat_used(Sat *sat, Literal assumption);
// Whether the clauses alone are already known to make it true.
bool sat_is_fixed(Sat *sat, Literal literal);
