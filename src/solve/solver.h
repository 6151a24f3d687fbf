// An incremental solver over the variables of one problem.
#pragma once

#include "model/rule.h"
#include <gio/gio.h>

typedef struct Solver Solver;
typedef int Literal; // -literal is its negation

typedef enum {
    SOLVE_FOUND,
    SOLVE_NONE,
    SOLVE_UNKNOWN, // the budget ran out or the call was cancelled; never read it as "none"
} SolveResult;

// Budgets count conflicts, not seconds, so that runs repeat.
enum {
    BUDGET_QUICK = 1000,
    BUDGET_NORMAL = 20000,
    BUDGET_UNLIMITED = -1,
};

enum {
    MAX_CLAUSES = 8000000 // about 800 MB
};

typedef enum {
    SAT_MANY_QUESTIONS, // short searches, each about something else
    SAT_ONE_SOLUTION,   // a long search for a solution that is likely to exist
} SatTask;

// Holds the domains and no rule. `cancel` may be NULL.
Solver *solver_new(Problem *problem, guint32 seed, GCancellable *cancel);
Solver *solver_new_for(SatTask task, Problem *problem, guint32 seed, GCancellable *cancel);
void solver_free(Solver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)
// Whether its rules took more than MAX_CLAUSES. From then on every search is SOLVE_UNKNOWN.
bool solver_is_full(const Solver *solver);

// The condition holds from now on.
void solver_require(Solver *solver, const Term *condition);
// From now on, no solution has all of the values that `example` shows, helpers aside.
void solver_exclude(Solver *solver, const int *example);
// A literal that is true exactly when the condition is. Asking twice costs nothing.
Literal solver_literal(Solver *solver, const Term *condition);
// A new literal that, when assumed, requires the condition, as strongly as solver_require does.
Literal solver_guard(Solver *solver, const Term *condition);
Literal solver_new_literal(Solver *solver);
void solver_add_clause(Solver *solver, const Literal *literals, int count);

// The next search starts from the values that `example` shows, and finds just them if they are a
// solution. The other variables start from the last solution, or from solver_shuffle's values.
void solver_prefer(Solver *solver, const int *example);
// The next search starts from random values, so that its solution is unlike the last.
void solver_shuffle(Solver *solver);

// On SOLVE_FOUND, fills `solution` (may be NULL) with a value for each variable and each helper.
SolveResult solver_solve(Solver *solver, const Literal *assumptions, int count, int budget,
                         int *solution);
// After SOLVE_NONE: whether the proof used this assumption.
bool solver_used(Solver *solver, Literal assumption);
// Looks for a solution that breaks the condition. SOLVE_NONE means that it is implied.
SolveResult solver_break(Solver *solver, const Term *condition, int budget, int *solution);
// Precondition: the assumptions have no solution. Moves a minimal such set to the front and
// returns its size. One whose test runs out of budget stays in.
int solver_minimize_core(Solver *solver, Literal *assumptions, int count, int budget);
