#include "solve/circuit.h"

#include <stdlib.h>

enum {
    // What a clause and a variable cost in CaDiCaL, measured.
    CLAUSE_BYTES = 100,
    VARIABLE_CLAUSES = 2,
    LITERALS_PER_CLAUSE = 16,
    BLOCK_BYTES = 32768,
    MAX_PAIRWISE = 16,
};

typedef struct {
    Literal a, b, gate;
} Cause;

typedef struct {
    int64_t b, c;
    int a;
    MemoKind kind;
    int result;
} Memo;

static guint hash_memo(gconstpointer key) {
    const Memo *memo = key;
    guint64 hash = (guint64)memo->a * 8 + memo->kind;
    hash = (hash * 1000003 + (guint64)memo->b) * 1000003 + (guint64)memo->c;
    return (guint)(hash ^ hash >> 32);
}

static gboolean memos_equal(gconstpointer left, gconstpointer right) {
    const Memo *x = left, *y = right;
    return x->kind == y->kind && x->a == y->a && x->b == y->b && x->c == y->c;
}

Circuit *circuit_new(SatTask task, guint32 seed, GCancellable *cancel) {
    Circuit *circuit = g_new(Circuit, 1);
    *circuit = (Circuit){.sat = sat_new(task, seed, cancel),
                         .variable_count = ALWAYS,
                         .room = MAX_CLAUSES,
                         .causes = g_array_new(false, false, sizeof(Cause)),
                         .memo = g_hash_table_new(hash_memo, memos_equal),
                         .blocks = g_ptr_array_new_with_free_func(g_free)};
    sat_add(circuit->sat, ALWAYS);
    sat_add(circuit->sat, 0);
    return circuit;
}

void circuit_free(Circuit *circuit) {
    sat_free(circuit->sat);
    g_array_unref(circuit->causes);
    g_hash_table_unref(circuit->memo);
    g_ptr_array_unref(circuit->blocks);
    g_free(circuit);
}

void *circuit_alloc(Circuit *circuit, size_t size) {
    size = (size + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
    if (size > circuit->block_left) {
        circuit->block_left = MAX(size, BLOCK_BYTES);
        circuit->block = g_malloc0(circuit->block_left);
        circuit->room -= (int64_t)circuit->block_left / CLAUSE_BYTES;
        g_ptr_array_add(circuit->blocks, circuit->block);
    }
    circuit->block_left -= size;
    return circuit->block + circuit->block_left;
}

int *circuit_memo(Circuit *circuit, MemoKind kind, int a, int64_t b, int64_t c) {
    Memo key = {.kind = kind, .a = a, .b = b, .c = c};
    Memo *memo = g_hash_table_lookup(circuit->memo, &key);
    if (!memo) {
        memo = circuit_alloc(circuit, sizeof *memo);
        *memo = key;
        g_hash_table_add(circuit->memo, memo);
    }
    return &memo->result;
}

Literal circuit_variable(Circuit *circuit) {
    circuit->room =
        g_cancellable_is_cancelled(circuit->abandon) ? -1 : circuit->room - VARIABLE_CLAUSES;
    return circuit_is_full(circuit) ? ALWAYS : ++circuit->variable_count;
}

void circuit_at_least_one(Circuit *circuit, Literal guard, const Literal *literals, int count) {
    if (guard == NEVER)
        return;
    for (int i = 0; i < count; i++)
        if (literals[i] == ALWAYS)
            return;
    circuit->room -= 1 + count / LITERALS_PER_CLAUSE;
    if (circuit_is_full(circuit))
        return;
    for (int i = 0; i < count; i++) {
        g_assert(literals[i] && abs(literals[i]) <= circuit->variable_count);
        if (literals[i] != NEVER)
            sat_add(circuit->sat, literals[i]);
    }
    if (guard != ALWAYS)
        sat_add(circuit->sat, -guard);
    sat_add(circuit->sat, 0);
}

void circuit_clause(Circuit *circuit, const Literal *literals, int count) {
    circuit_at_least_one(circuit, ALWAYS, literals, count);
}

void circuit_cause(Circuit *circuit, Literal a, Literal b, Literal gate) {
    if (a == NEVER || b == NEVER || circuit_is_full(circuit))
        return;
    g_assert(gate > 0); // circuit_simulate sets it
    CLAUSE(circuit, -a, -b, gate);
    g_array_append_vals(circuit->causes, &(Cause){a, b, gate}, 1);
}

void circuit_simulate(const Circuit *circuit, bool *truth) {
    truth[ALWAYS] = true;
    for (guint i = 0; i < circuit->causes->len; i++) {
        Cause cause = g_array_index(circuit->causes, Cause, i);
        truth[cause.gate] |=
            truth[abs(cause.a)] == (cause.a > 0) && truth[abs(cause.b)] == (cause.b > 0);
    }
}

Literal circuit_and(Circuit *circuit, Literal a, Literal b) {
    if (a == NEVER || b == NEVER || a == -b)
        return NEVER;
    if (a == ALWAYS || b == ALWAYS || a == b)
        return a == ALWAYS ? b : a;
    Literal *gate = circuit_memo(circuit, MEMO_AND, MIN(a, b), MAX(a, b), 0);
    if (!*gate) {
        *gate = circuit_variable(circuit);
        circuit_cause(circuit, a, b, *gate);
        CLAUSE(circuit, -*gate, a);
        CLAUSE(circuit, -*gate, b);
    }
    return *gate;
}

Literal circuit_or(Circuit *circuit, Literal a, Literal b) {
    return -circuit_and(circuit, -a, -b);
}

Literal circuit_xor(Circuit *circuit, Literal a, Literal b) {
    int sign = (a < 0) == (b < 0) ? 1 : -1;
    Literal low = MIN(abs(a), abs(b)), high = MAX(abs(a), abs(b));
    if (low == high || low == ALWAYS)
        return sign * (low == high ? NEVER : -high);
    Literal *gate = circuit_memo(circuit, MEMO_XOR, low, high, 0);
    if (!*gate) {
        *gate = circuit_variable(circuit);
        circuit_cause(circuit, low, -high, *gate);
        circuit_cause(circuit, -low, high, *gate);
        CLAUSE(circuit, -*gate, low, high);
        CLAUSE(circuit, -*gate, -low, -high);
    }
    return sign * *gate;
}

Literal circuit_majority(Circuit *circuit, Literal a, Literal b, Literal c) {
    Literal inputs[] = {a, b, c, a, b};
    for (int i = 0; i < 3; i++) {
        Literal x = inputs[i], y = inputs[i + 1], z = inputs[i + 2];
        if (abs(x) == ALWAYS)
            return x == ALWAYS ? circuit_or(circuit, y, z) : circuit_and(circuit, y, z);
        if (abs(x) == abs(y))
            return x == y ? x : z;
    }
    Literal *gate = circuit_memo(circuit, MEMO_MAJORITY, a, b, c);
    if (!*gate) {
        *gate = circuit_variable(circuit);
        for (int i = 0; i < 3; i++) {
            circuit_cause(circuit, inputs[i], inputs[i + 1], *gate);
            CLAUSE(circuit, -*gate, inputs[i], inputs[i + 1]);
        }
    }
    return *gate;
}

Literal circuit_select(Circuit *circuit, Literal condition, Literal then, Literal otherwise) {
    if (abs(condition) == ALWAYS || then == otherwise)
        return condition == ALWAYS ? then : otherwise;
    Literal gate = circuit_variable(circuit);
    circuit_cause(circuit, condition, then, gate);
    circuit_cause(circuit, -condition, otherwise, gate);
    CLAUSE(circuit, -gate, -condition, then);
    CLAUSE(circuit, -gate, condition, otherwise);
    return gate;
}

Literal circuit_any(Circuit *circuit, const Literal *literals, int count) {
    Literal only = NEVER;
    int open = 0;
    for (int i = 0; i < count; i++) {
        if (literals[i] == ALWAYS)
            return ALWAYS;
        if (literals[i] != NEVER && literals[i] != only) {
            only = literals[i];
            open++;
        }
    }
    if (open < 2)
        return only;
    Literal gate = circuit_variable(circuit);
    for (int i = 0; i < count; i++)
        circuit_cause(circuit, literals[i], ALWAYS, gate);
    circuit_at_least_one(circuit, gate, literals, count);
    return gate;
}

Literal circuit_all(Circuit *circuit, const Literal *literals, int count) {
    g_autofree Literal *negated = g_new(Literal, count);
    for (int i = 0; i < count; i++)
        negated[i] = -literals[i];
    return -circuit_any(circuit, negated, count);
}

Literal circuit_several(Circuit *circuit, const Literal *literals, int count) {
    g_autofree Literal *repeats = g_new(Literal, count);
    Literal earlier = NEVER;
    for (int i = 0; i < count; i++) {
        repeats[i] = circuit_and(circuit, earlier, literals[i]);
        if (i + 1 < count)
            earlier = circuit_or(circuit, earlier, literals[i]);
    }
    return circuit_any(circuit, repeats, count);
}

void circuit_at_most_one(Circuit *circuit, Literal guard, const Literal *literals, int count) {
    if (count <= MAX_PAIRWISE) {
        for (int i = 0; i < count; i++)
            for (int j = 0; j < i; j++)
                CLAUSE(circuit, -guard, -literals[i], -literals[j]);
        return;
    }
    // At most one in each group, and at most one group.
    enum {
        GROUP = 5
    };
    int group_count = (count + GROUP - 1) / GROUP;
    g_autofree Literal *groups = g_new(Literal, group_count);
    for (int g = 0; g < group_count; g++) {
        int size = MIN(GROUP, count - g * GROUP);
        circuit_at_most_one(circuit, guard, literals + g * GROUP, size);
        groups[g] = circuit_any(circuit, literals + g * GROUP, size);
    }
    circuit_at_most_one(circuit, guard, groups, group_count);
}
