// MiniZinc's spellings, for both reading and writing.
#pragma once

#include "model/expr.h"

enum {
    OPERATOR_COUNT = OP_CONCAT + 1,
    FUNCTION_COUNT = CALL_ARRAYND + 1,
};

const char *operator_spelling(Operator op);
// Higher binds tighter; the loosest is 1.
int operator_binding(Operator op);
// Whether `a op b op c` may go without brackets.
bool operator_chains(Operator op);

// NULL for CALL_PREDICATE and CALL_ARRAYND, whose names vary.
const char *function_spelling(Function function);
// CALL_PREDICATE when it is no built-in.
Function function_named(const char *name);

bool is_keyword(const char *name);
// An everyday word that MiniZinc's own library declares.
bool is_library_name(const char *name);
