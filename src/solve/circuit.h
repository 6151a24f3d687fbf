// Gates as clauses. Every gate is true exactly when its inputs say so, so a literal can be used
// with either sign, and the values of all gates follow from those of the inputs.
#pragma once

#include "solve/sat.h"

enum {
    ALWAYS = 1,
    NEVER = -1,
};

typedef struct {
    Sat *sat;
    int variable_count;
    int64_t room;          // how much more may be encoded, in clauses; negative once it is full
    GCancellable *abandon; // may be NULL; once cancelled, the circuit counts as full
    GArray *causes;        // see circuit_cause
    GHashTable *memo;      // see circuit_memo
    GPtrArray *blocks;     // see circuit_alloc
    char *block;
    size_t block_left;
} Circuit;

typedef enum {
    MEMO_AND,
    MEMO_XOR,
    MEMO_MAJORITY,
    MEMO_CONSTANT,
    MEMO_SCALED,
    MEMO_SUM,
    MEMO_AT_LEAST,
    MEMO_EQUALS,
} MemoKind;

Circuit *circuit_new(SatTask task, guint32 seed, GCancellable *cancel);
void circuit_free(Circuit *circuit);

// A full circuit drops clauses, so it must not be solved, and long loops give up.
static inline bool circuit_is_full(const Circuit *circuit) {
    return circuit->room < 0;
}

// Zeroed memory that lives as long as the circuit and counts towards its size.
void *circuit_alloc(Circuit *circuit, size_t size);
// A place, 0 at first, for what was built from these arguments. It never moves.
int *circuit_memo(Circuit *circuit, MemoKind kind, int a, int64_t b, int64_t c);

Literal circuit_variable(Circuit *circuit);
void circuit_clause(Circuit *circuit, const Literal *literals, int count);
#define CLAUSE(circuit, ...)                                                                       \
    circuit_clause(circuit, (Literal[]){__VA_ARGS__},                                              \
                   sizeof((Literal[]){__VA_ARGS__}) / sizeof(Literal))
// The clause "a and b make `gate` true". A gate is a new variable that is true only through its
// causes; the caller adds the clauses that say so before it uses the gate.
void circuit_cause(Circuit *circuit, Literal a, Literal b, Literal gate);
// `truth` has a place for each variable. Given the true inputs, sets the true gates.
void circuit_simulate(const Circuit *circuit, bool *truth);

Literal circuit_and(Circuit *circuit, Literal a, Literal b);
Literal circuit_or(Circuit *circuit, Literal a, Literal b);
Literal circuit_xor(Circuit *circuit, Literal a, Literal b);
Literal circuit_majority(Circuit *circuit, Literal a, Literal b, Literal c);
Literal circuit_select(Circuit *circuit, Literal condition, Literal then, Literal otherwise);
Literal circuit_any(Circuit *circuit, const Literal *literals, int count);
Literal circuit_all(Circuit *circuit, const Literal *literals, int count);
// Whether two or more are true.
Literal circuit_several(Circuit *circuit, const Literal *literals, int count);

// While `guard` is true, at most one of them is.
void circuit_at_most_one(Circuit *circuit, Literal guard, const Literal *literals, int count);
// While `guard` is true, at least one of them is.
void circuit_at_least_one(Circuit *circuit, Literal guard, const Literal *literals, int count);
