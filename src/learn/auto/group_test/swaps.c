#include "learn/auto/group_test/swaps.h"

#include "learn/auto/group_test/palette.h"
#include "learn/auto/tuning.h"
#include <string.h>

enum {
    VALUES = -1, // in place of an axis
};

typedef struct {
    const Table *table;
    int axis;
    int a, b; // places on the axis, or in the domain
} Swap;

struct Swaps {
    Pool *pool;
    GArray *accepted; // Swap
    int failures;
    int *asked;  // the last example, until its answer is taken in
    Swap trying; // what made it; no table when that was a chain of accepted swaps
};

Swaps *swaps_new(Pool *pool) {
    Swaps *swaps = g_new(Swaps, 1);
    *swaps = (Swaps){.pool = pool, .accepted = g_array_new(false, false, sizeof(Swap))};
    return swaps;
}

void swaps_free(Swaps *swaps) {
    g_array_unref(swaps->accepted);
    g_free(swaps->asked);
    g_free(swaps);
}

static void apply(const Swap *swap, int *example) {
    const Table *table = swap->table;
    for (VarId v = table->first; v < table->first + table->size; v++) {
        int value = example[v], positions[MAX_AXES];
        if (swap->axis == VALUES) {
            int a = set_member(table->domain, swap->a), b = set_member(table->domain, swap->b);
            example[v] = value == a ? b : value == b ? a : value;
            continue;
        }
        table_positions(table, v, positions);
        if (positions[swap->axis] != swap->a)
            continue;
        positions[swap->axis] = swap->b;
        VarId other = table_cell(table, positions);
        example[v] = example[other];
        example[other] = value;
    }
}

// False when the one drawn would change just a variable or two.
static bool draw_swap(const Pool *pool, Swap *swap) {
    const Table *table =
        pool->problem->variables[random_below(pool, pool->problem->variable_count)].table;
    int axis = random_below(pool, table->axis_count + 1) - 1;
    int size = axis == VALUES ? table->domain->size : table->axes[axis]->size;
    int a = random_below(pool, size);
    // Neighbours are the likeliest to be alike.
    int b = random_below(pool, 3) ? a + 1 : random_below(pool, size);
    *swap = (Swap){table, axis, a, b};
    return b < size && (axis == VALUES ? size <= table->size : table->axis_count > 1);
}

static void take_answer(Swaps *swaps) {
    g_autofree int *asked = g_steal_pointer(&swaps->asked);
    const Answer *answer =
        asked ? evidence_on_example(swaps->pool->learning->evidence, asked) : NULL;
    if (answer && answer->verdict != VERDICT_YES)
        swaps->failures++;
    else if (answer && swaps->trying.table)
        g_array_append_val(swaps->accepted, swaps->trying);
}

// How many open candidates it breaks; 0 when it need not be asked.
static guint worth_of(const Pool *pool, const GPtrArray *clauses, const int *example) {
    if (clauses_reject(clauses, example) || learning_rejecting_rule(pool->learning, example) ||
        evidence_on_example(pool->learning->evidence, example))
        return 0;
    g_autoptr(GPtrArray) broken = pool_broken(pool, example, STATE_OPEN);
    return broken->len;
}

static int *random_solution(const Pool *pool) {
    const GPtrArray *solutions = evidence_solutions(pool->learning->evidence);
    const Answer *answer = solutions->pdata[random_below(pool, (int)solutions->len)];
    return example_copy(pool->problem, answer->example);
}

// Climbs, by swaps that were accepted, to a solution that breaks many candidates.
static int *best_chain(const Swaps *swaps, const GPtrArray *clauses) {
    const Pool *pool = swaps->pool;
    int *best = NULL;
    guint most = 0;
    for (int draw = 0; draw < CHAIN_DRAWS && swaps->accepted->len > 0; draw++) {
        g_autofree int *example = best ? example_copy(pool->problem, best) : random_solution(pool);
        for (int left = random_below(pool, LONGEST_CHAIN); left >= 0; left--)
            apply(&g_array_index(swaps->accepted, Swap,
                                 random_below(pool, (int)swaps->accepted->len)),
                  example);
        guint worth = worth_of(pool, clauses, example);
        if (worth > most) {
            most = worth;
            g_free(best);
            best = g_steal_pointer(&example);
        }
    }
    return best;
}

static bool was_accepted(const Swaps *swaps, const Swap *swap) {
    for (guint i = 0; i < swaps->accepted->len; i++) {
        const Swap *other = &g_array_index(swaps->accepted, Swap, i);
        if (other->table == swap->table && other->axis == swap->axis && other->a == swap->a &&
            other->b == swap->b)
            return true;
    }
    return false;
}

static int *new_swap(Swaps *swaps, const GPtrArray *clauses) {
    for (int draw = 0; draw < SWAP_DRAWS; draw++) {
        Swap swap;
        if (!draw_swap(swaps->pool, &swap) || was_accepted(swaps, &swap))
            continue;
        g_autofree int *example = random_solution(swaps->pool);
        apply(&swap, example);
        if (worth_of(swaps->pool, clauses, example) > 0) {
            swaps->trying = swap;
            return g_steal_pointer(&example);
        }
    }
    return NULL;
}

bool swaps_next(Swaps *swaps, const GPtrArray *clauses, int *example) {
    const Pool *pool = swaps->pool;
    take_answer(swaps);
    if (evidence_solutions(pool->learning->evidence)->len == 0 ||
        (swaps->accepted->len == 0 && pool->refusals->len < REFUSALS_FIRST) ||
        swaps->failures >= FIRST_FAILURES + FAILURES_EARNED * (int)swaps->accepted->len)
        return false;
    // New swaps and chains take turns.
    bool was_new = swaps->trying.table != NULL;
    swaps->trying.table = NULL;
    swaps->asked = was_new ? best_chain(swaps, clauses) : new_swap(swaps, clauses);
    if (!swaps->asked)
        swaps->asked = was_new ? new_swap(swaps, clauses) : best_chain(swaps, clauses);
    if (swaps->asked)
        memcpy(example, swaps->asked, sizeof *example * pool->problem->variable_count);
    return swaps->asked != NULL;
}
