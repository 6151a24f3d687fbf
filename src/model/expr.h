// Rules as people read them: a syntax tree with its loops and names.
#pragma once

#include "model/problem.h"

typedef enum {
    EXPR_NUMBER, // number
    EXPR_BOOL,   // number
    EXPR_NAME,   // name: a table, a parameter, a set, an enum label or a generator's name
    EXPR_INDEX,  // args[0][args[1], ...]
    EXPR_WHOLE,  // the `..` of a slice
    EXPR_NOT,    // not args[0]
    EXPR_NEGATE, // -args[0]
    EXPR_BINARY, // args[0] op args[1]; a comparison's number, if any, is its unit for rule_cost
    EXPR_CALL,   // function(args), or with generators function(generators)(args[0])
    EXPR_LIST,   // [args], or with generators [args[0] | generators]
    EXPR_SET,    // {args}, or with generators {args[0] | generators}
    EXPR_IF,     // if args[0] then args[1] else args[2] endif
} ExprKind;

typedef enum {
    OP_IFF,
    OP_IMPLIES,
    OP_IMPLIED_BY,
    OP_OR,
    OP_XOR,
    OP_AND,
    OP_EQ,
    OP_NE,
    OP_LT,
    OP_LE,
    OP_GT,
    OP_GE,
    OP_IN,
    OP_UNION,
    OP_DIFF,
    OP_RANGE,
    OP_PLUS,
    OP_MINUS,
    OP_TIMES,
    OP_DIV,
    OP_MOD,
    OP_CONCAT,
} Operator;

typedef enum {
    CALL_PREDICATE, // `name` is a predicate of the file
    CALL_FORALL,
    CALL_EXISTS,
    CALL_SUM,
    CALL_COUNT, // count(conditions), count(items, value) or count(items, value, total)
    CALL_MIN,
    CALL_MAX,
    CALL_ABS,
    CALL_BOOL2INT,
    CALL_ALLDIFFERENT,
    CALL_ALL_EQUAL,
    CALL_CARD,
    CALL_LENGTH,
    CALL_INDEX_SET,
    CALL_ARRAY1D,
    CALL_ARRAYND, // array2d to array6d
} Function;

// name in source [where condition]
typedef struct {
    const char *name;
    const Expr *source; // neighbours with the same pointer are written `a, b in source`
    const Expr *where;  // may be NULL; must not depend on a variable
} Generator;

struct Expr {
    ExprKind kind;
    Operator op;
    Function function;
    int64_t number;
    const char *name;
    int count;
    const Expr *const *args;
    int generator_count;
    const Generator *generators;
    const char *file; // with line and column, its place in a text; NULL when it was built
    int line, column;
};

// A copy of `expr`, with its arguments and generators, that the problem owns. The builders below
// copy their arrays and names in the same way.
const Expr *expr_make(Problem *problem, Expr expr);

const Expr *expr_number(Problem *problem, int64_t number);
const Expr *expr_name(Problem *problem, const char *name);
// A member of `set`, by its label where it has one.
const Expr *expr_value(Problem *problem, const ValueSet *set, int value);
// `set` by its name, else as a range, else by its members.
const Expr *expr_value_set(Problem *problem, const ValueSet *set);
// One variable: its name, or table[labels].
const Expr *expr_variable(Problem *problem, VarId variable);
// table[keys], with a key for each axis. A NULL key is `..`.
const Expr *expr_index(Problem *problem, const Table *table, const Expr *const *keys);
const Expr *expr_not(Problem *problem, const Expr *condition);
const Expr *expr_binary(Problem *problem, Operator op, const Expr *a, const Expr *b);
// items[0] op items[1] op ...; precondition: count > 0.
const Expr *expr_join(Problem *problem, Operator op, const Expr *const *items, int count);
const Expr *expr_list(Problem *problem, const Expr *const *items, int count);
// [variables[0], variables[1], ...]
const Expr *expr_variables(Problem *problem, const VarId *variables, int count);
const Expr *expr_call(Problem *problem, Function function, const Expr *argument);
const Expr *expr_predicate(Problem *problem, const Predicate *predicate, const Expr *const *args);
// function(generators)(body). With no generators, a forall or exists is its body.
const Expr *expr_over(Problem *problem, Function function, const Generator *generators, int count,
                      const Expr *body);
// [item | generators]
const Expr *expr_comprehension(Problem *problem, const Generator *generators, int count,
                               const Expr *item);
// "Not all of the values that `example` shows."
const Expr *expr_nogood(Problem *problem, const int *example);
