// Rules as every MiniZinc takes them. From 2.9 it warns of arithmetic on labels, and its
// replacement, enum2int, is not in 2.6.
#pragma once

#include "model/expr.h"

// The same condition with no arithmetic on labels; `expr` itself when it has none.
const Expr *expr_portable(Problem *problem, const Expr *expr);
