// A file may define a predicate with the name of one of MiniZinc's library, and then the name means
// the file's. So a rule that means the library's must do without the name.
#pragma once

#include "model/expr.h"

// Whether the file has taken a name of this function.
bool function_is_captured(const Problem *problem, Function function);
// The expression with each call of such a function spelled out.
const Expr *expr_avoid_capture(Problem *problem, const Expr *expr);
