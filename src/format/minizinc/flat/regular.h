// MiniZinc's `regular`, as a condition with no helper variable.
#pragma once

#include "format/minizinc/flat/builtins.h"

// Whether there is a transition for each state and symbol.
bool flat_regular_fits(const FlatValue *args);
// The arguments are the cells, the numbers of states and of symbols, the transitions by state and
// then symbol, the first state, and the accepting ones. States and symbols count from 1, and a
// transition to 0 fails. Precondition: flat_regular_fits.
const Term *flat_regular(Meanings *meanings, TermOp op, const FlatValue *args);
