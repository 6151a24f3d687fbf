// A rule as it will be said: fixed parts worked out, and each loop known by what it ranges over.
#pragma once

#include "english/nouns.h"
#include "model/expr.h"

typedef struct Node Node;

typedef enum {
    LOOP_LETTER,  // "each d from 1 to 6 where ...": `source` and `filter`, as written
    LOOP_EACH,    // "each day": `values`, whatever the other loops are at
    LOOP_PAIR,    // "any two days" of `values`, with the next loop
    LOOP_PARTNER, // the second of those two; `base` is the first
    LOOP_SPAN,    // "those days": `width` neighbours, placed by `base`
    LOOP_WINDOW,  // "any 3 days in a row": does nothing but place spans, within `values`
} LoopKind;

typedef struct Loop {
    LoopKind kind;
    const char *name;
    Noun noun;
    const ValueSet *values;
    const ValueSet *axis; // all that `noun` names; NULL when that is not known
    const Node *source, *filter;
    struct Loop *base;
    int width;
    int step;           // from one span's start to the next: 1 or `width`
    int lead;           // from the base's value to the span's start, when the base is a LOOP_EACH
    int uses;           // how many nodes and spans refer to it
    int slope;          // 1 or -1 when it runs down a grid's diagonal
    bool keyed;         // it picks cells; else it is a value, such as each nurse of a roster
    bool ordered;       // a pair comes once, the earlier member first; else in both orders
    bool clipped;       // a span is cut short at the ends of the axis
    bool spoken;        // cells must say "that day": not all of them mean it
    bool absorbed;      // the clause has said it, so the heading need not
    const char *phrase; // absorbed into the place of the cell that it picks: "any day"
    bool owner;         // absorbed as "each nurse's" in the cell that it picks
    bool boxed;         // a window of rows or columns that the heading calls a box
} Loop;

typedef enum {
    NODE_VALUE,     // number
    NODE_SET,       // set
    NODE_NAME,      // name: a whole array
    NODE_LOOP,      // loop + number
    NODE_CELL,      // layout[args]
    NODE_ITEM,      // args[0][args[1], ...], of anything else
    NODE_NOT,       // not args[0]
    NODE_NEGATE,    // -args[0]
    NODE_OPERATION, // args[0] op args[1]; +, /\ and \/ take any number, and a - b is a + -b
    NODE_IF,        // if args[0] then args[1] else args[2]
    NODE_LIST,      // args, or with loops args[0] for each of their values
    NODE_MEMBERS,   // the same without repeats
    NODE_AGGREGATE, // function of such a list
    NODE_CALL,      // function(args), for the other functions
} NodeKind;

struct Node {
    NodeKind kind;
    Operator op;
    Function function;
    bool boolean;
    bool variable; // it depends on the problem's variables
    bool positive; // of a division: neither side is ever below zero
    const Enum *enum_type;
    int64_t number;
    const char *name;
    const ValueSet *set;
    const Layout *layout;
    Loop *loop;
    int count;
    const Node **args;
    int loop_count;
    Loop **loops;
};

// `rule` comes from expand_rule. Either no loop of the outline is a LOOP_LETTER, or all are.
const Node *outline_rule(Speech *speech, const Expr *rule);

static inline bool is_operation(const Node *node, Operator op) {
    return node->kind == NODE_OPERATION && node->op == op;
}

static inline bool is_function(const Node *node, Function function) {
    return (node->kind == NODE_AGGREGATE || node->kind == NODE_CALL) && node->function == function;
}

// Whether the two are written alike, and have no loops of their own.
bool node_equal(const Node *a, const Node *b);
