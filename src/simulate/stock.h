// Says a ground constraint that is one of the stock relations.
#pragma once

#include "model/rule.h"

// Each returns text for the caller to free, or NULL for any other constraint.
char *stock_in_words(const Problem *problem, const Term *constraint, GRand *random);
char *stock_in_minizinc(Problem *problem, const Term *constraint);
