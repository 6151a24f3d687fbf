// Whole numbers in a circuit. Each answers three questions, and encodes only those that are put:
// "is it v?" (the direct encoding), "is it at least v?" (the order encoding) and "what are its
// bits?" (the binary one). number.c builds them and number_literal.c answers.
#pragma once

#include "solve/word.h"

typedef enum {
    NUMBER_LISTED, // a literal for each value
    NUMBER_WORD,   // bits
    NUMBER_SCALED, // factor * a + offset, where `a` is not scaled itself
    NUMBER_SUM,    // a + b
    NUMBER_ABS,    // |a|
    NUMBER_MAX,    // the larger of a and b
} NumberKind;

typedef struct Number {
    NumberKind kind;
    int id;
    // Its values are among `size` ascending ones: `values`, or else min, min + step, ..., max.
    int64_t min, max, step, size;
    const int64_t *values;
    struct Number *a, *b;
    int64_t factor, offset;
    bool direct;      // asking "is it v?" for every v is cheap and propagates well
    double cost;      // about how many clauses all of its order encoding takes; may be infinite
    int leaf_count;   // of a sum: how many numbers it adds up
    Literal *equals;  // of a listed number, by position
    Literal *ladder;  // of a listed number, by position: "at least this value"; made when needed
    BinaryWord *word; // made when needed
} Number;

typedef struct {
    Circuit *circuit;
    GPtrArray *all; // Number *, by id
} Numbers;

Number *number_constant(Numbers *numbers, int64_t value);
// 1 when the literal is true, else 0.
Number *number_of_literal(Numbers *numbers, Literal literal);
// A free choice from the domain: listed, or else in bits.
Number *number_input(Numbers *numbers, const ValueSet *domain, bool listed);
Number *number_scale(Numbers *numbers, Number *a, int64_t factor, int64_t offset);
Number *number_add(Numbers *numbers, Number *a, Number *b);
Number *number_abs(Numbers *numbers, Number *a);
Number *number_max(Numbers *numbers, Number *a, Number *b);
// Joins one or more numbers in a balanced tree.
Number *number_fold(Numbers *numbers, Number *(*join)(Numbers *, Number *, Number *),
                    Number *const *items, int count);
// Any function of two numbers with few values: results[i * b->size + j] is for a's i-th and b's
// j-th.
bool number_can_tabulate(const Number *a, const Number *b);
Number *number_tabulate(Numbers *numbers, Number *a, Number *b, const int64_t *results);
// TERM_PRODUCT, TERM_DIV or TERM_MOD.
Number *number_apply(Numbers *numbers, TermOp op, Number *a, Number *b);

int64_t number_value(const Number *number, int64_t position);
// How many of its values are less than `value`.
int64_t number_rank(const Number *number, int64_t value);
bool number_may_be(const Number *number, int64_t value);

Literal number_equals(Numbers *numbers, Number *number, int64_t value);
Literal number_at_least(Numbers *numbers, Number *number, int64_t value);
const BinaryWord *number_word(Numbers *numbers, Number *number);
// While `guard` is true, the number is not `value`. It takes fewer clauses than number_equals.
void number_forbid(Numbers *numbers, Literal guard, Number *number, int64_t value);

// Of an input: its value in the solution just found, and the variables that make it `value`.
int number_read(const Number *input, Sat *sat);
void number_assign(const Number *input, int value, bool *truth);
// Appends literals of which one is true exactly when the input is not `value`.
void number_add_escapes(const Number *input, int value, GArray *literals);
