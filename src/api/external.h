// Hands a model to one of MiniZinc's solvers.
#pragma once

#include "solve/solutions.h"

// As solutions_rank for one solution, which the plain evaluator checks. `cost` must be the model's
// objective. Without the `minizinc` program, or when that fails, the error says what it said.
bool external_solve(Problem *problem, const Query *query, const char *solver, const Term *cost,
                    Ranking *ranking, GError **error);
