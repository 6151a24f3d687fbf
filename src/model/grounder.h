// What the files that ground expressions share.
#pragma once

#include "model/ground.h"
#include "model/interval.h"

enum {
    STEPS_PER_ITEM = 4,   // an item of a list holds memory as well as taking time
    MAX_STEPS = 20000000, // for one file, or for one rule made later
    MAX_DEPTH = 1000,     // keeps the recursion within the stack
};

typedef struct Binding {
    const char *name;
    Value value;
    const struct Binding *outer;
} Binding;

typedef struct {
    Problem *problem;
    GPtrArray *memory;       // blocks behind the sets and arrays made
    const Binding *bindings; // generators and parameters in scope, innermost first
    // Conditions without which a term is undefined: a divisor is not zero, an index is in range.
    // As in MiniZinc, the nearest condition around the term takes them on.
    GPtrArray *guards;
    const Expr *undefined; // the first place that is undefined whatever the variables are
    int64_t steps;
    int depth, call_depth;
    GError **error;
} Grounder;

bool ground(Grounder *grounder, const Expr *expr, Value *value);
bool ground_scalar(Grounder *grounder, const Expr *expr, Value *value);
bool ground_truth(Grounder *grounder, const Expr *expr, Value *value);
bool ground_set(Grounder *grounder, const Expr *expr, const ValueSet **set);
// An array, or a set's members as one.
bool ground_items(Grounder *grounder, const Expr *expr, const Array **array);
// The items of a list, a comprehension or a generator call.
bool ground_list(Grounder *grounder, const Expr *expr, const Array **array);
// The positions in `set` outside which the loop's conditions turn generator `level` down.
Interval ground_narrow(Grounder *grounder, const Expr *loop, int level, const ValueSet *set);
bool ground_operator(Grounder *grounder, const Expr *expr, Value *value);
bool ground_index(Grounder *grounder, const Expr *expr, Value *value);
bool ground_call(Grounder *grounder, const Expr *expr, Value *value);

// Counts work, and fails past MAX_STEPS.
bool grounder_spend(Grounder *grounder, const Expr *expr, int64_t steps);
void *grounder_alloc(Grounder *grounder, size_t size);
void grounder_guard(Grounder *grounder, const Expr *expr, const Term *condition);
// An array indexed from 1 over `items`.
const Array *grounder_array(Grounder *grounder, const Value *items, int count);
Value grounder_set(Grounder *grounder, ValueSet set);
// Fails unless the value is a fixed number that a set can hold.
bool grounder_check_member(Grounder *grounder, const Expr *expr, Value value);

const Term *value_term(Grounder *grounder, Value value);
Value value_of_term(const Term *term);
Value value_of_truth(const Term *term);
Value value_of_member(const ValueSet *set, int member);
// op(operands), all scalars.
bool value_apply(Grounder *grounder, const Expr *expr, TermOp op, const Value *operands, int count,
                 Value *value);
// The item whose condition holds. At most one does.
Value value_choose(Grounder *grounder, const Term *const *conditions, const Value *items,
                   int count);
