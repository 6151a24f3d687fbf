// Works an expression out to a value: a number, a term, a set or an array of these.
#pragma once

#include "model/expr.h"
#include "model/term.h"

typedef enum {
    VALUE_SCALAR,
    VALUE_SET,
    VALUE_ARRAY,
} ValueKind;

typedef struct Value Value;

typedef struct {
    int axis_count;
    const ValueSet *axes[MAX_AXES];
    int count;
    const Value *items; // in row-major order
} Array;

// How a variable index picked from variables: the item whose condition holds. Where the value is
// defined, exactly one does.
typedef struct {
    int count;
    const Term *const *conditions;
    const Value *items;
} Lookup;

struct Value {
    ValueKind kind;
    bool boolean;
    const Enum *enum_type;
    int64_t number;   // a fixed scalar
    const Term *term; // a scalar that depends on variables; else NULL
    union {
        const ValueSet *set;
        const Array *array;
        const Lookup *lookup; // of a scalar; may be NULL
    };
};

// The value's memory belongs to the problem.
bool ground_value(Problem *problem, const Expr *expr, Value *value, GError **error);
// NULL on error.
const Term *ground_condition(Problem *problem, const Expr *expr, GError **error);
// A term that is a number or a condition, with the condition under which it is defined.
const Term *ground_number(Problem *problem, const Expr *expr, const Term **defined, GError **error);

// Gives a name its value. False when the name is taken.
bool ground_define(Problem *problem, const char *name, Value value);
// What the table's name stands for.
Value ground_table(Problem *problem, const Table *table);

// Sets an ERROR_INPUT that starts with the expression's place, when it has one. Returns false.
bool expr_fail(const Expr *expr, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
