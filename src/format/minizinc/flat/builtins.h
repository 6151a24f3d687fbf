// What FlatZinc's constraints mean, as terms.
#pragma once

#include "format/minizinc/flat/flatzinc.h"

typedef struct Builtin Builtin;

typedef struct {
    Problem *problem;
    const Term **terms;    // for each FlatZinc variable; NULL until it is known
    GPtrArray *conditions; // const Term *: what must hold
    int64_t steps;
    bool overflowed; // a number can reach TERM_HUGE
} Meanings;

// A constraint, matched with its meaning.
typedef struct {
    const Builtin *builtin;
    const FlatValue *args;
    const FlatValue *truth; // the argument that says whether it holds; NULL when it must
} FlatCall;

// False for a constraint that tacit does not know.
bool flat_call_match(const FlatConstraint *constraint, FlatCall *call);
// Precondition: all of its variables are known.
void flat_call_require(Meanings *meanings, const FlatCall *call);
// The only value that the call leaves to `variable`, or NULL. `settled` says that the call then
// needs no flat_call_require. Precondition: the others are known, and `variable` occurs once.
const Term *flat_call_solve(Meanings *meanings, const FlatCall *call, int variable, bool *settled);
bool flat_call_is_clause(const FlatCall *call);
// Whether it is `truth <-> args[0] = args[1]`.
bool flat_call_tests_equality(const FlatCall *call);

// Whether the terms are past a limit. Those made from then on mean nothing.
bool flat_is_spent(const Meanings *meanings);
// Of a number or a known variable.
const Term *flat_term(Meanings *meanings, const FlatValue *scalar);
const Term *flat_make(Meanings *meanings, TermOp op, const Term *const *args, int count);
const Term *flat_binary(Meanings *meanings, TermOp op, const Term *a, const Term *b);
const Term *flat_not(Meanings *meanings, const Term *condition);
const Term *flat_member(Meanings *meanings, const Term *item, const FlatValue *set);
// The item of the first condition that holds, or else the last item.
const Term *flat_first(Meanings *meanings, const Term *const *conditions, const Term *const *items,
                       int count, bool boolean);
void flat_require(Meanings *meanings, const Term *condition);
