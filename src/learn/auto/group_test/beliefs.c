// Loopy belief propagation, as it is used in group testing.
#include "learn/auto/group_test/beliefs.h"

#include "learn/auto/tuning.h"

bool beliefs_reject(const Beliefs *beliefs, const guint64 *row) {
    for (int k = 0; k < beliefs->clause_count; k++) {
        const guint64 *clause = &beliefs->clauses[k * beliefs->words];
        int word = 0;
        while (word < beliefs->words && !(clause[word] & ~row[word]))
            word++;
        if (word == beliefs->words)
            return true;
    }
    return false;
}

static int compare_lengths(const void *a, const void *b) {
    return (int)(*(GPtrArray *const *)a)->len - (int)(*(GPtrArray *const *)b)->len;
}

// Returns the members of the clauses that it keeps: their places, each clause ended by -1.
static GArray *keep_minimal(Beliefs *beliefs, const GPtrArray *candidates,
                            const GPtrArray *clauses) {
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < candidates->len; i++)
        g_hash_table_insert(places, candidates->pdata[i], GINT_TO_POINTER(i));
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, (GPtrArray *)clauses, NULL, NULL);
    g_ptr_array_sort(sorted, compare_lengths);
    GArray *members = g_array_new(false, false, sizeof(int));
    for (guint k = 0; k < sorted->len; k++) {
        const GPtrArray *clause = sorted->pdata[k];
        guint64 *row = &beliefs->clauses[beliefs->clause_count * beliefs->words];
        guint start = members->len;
        for (int word = 0; word < beliefs->words; word++)
            row[word] = 0;
        for (guint i = 0; i < clause->len; i++) {
            int place = GPOINTER_TO_INT(g_hash_table_lookup(places, clause->pdata[i]));
            row_set(row, place, true);
            g_array_append_val(members, place);
        }
        if (beliefs_reject(beliefs, row)) {
            g_array_set_size(members, start);
        } else {
            g_array_append_vals(members, (int[]){-1}, 1);
            beliefs->clause_count++;
        }
    }
    return members;
}

// `odds` are by candidate; `factors` by member, what the clause has multiplied its odds by.
static void update_clause(const int *members, int count, double *factors, double *odds) {
    double none = 1;
    for (int i = 0; i < count; i++) {
        odds[members[i]] /= factors[i];
        none /= 1 + odds[members[i]];
    }
    for (int i = 0; i < count; i++) {
        double no_other = none * (1 + odds[members[i]]);
        factors[i] = sqrt(factors[i] / MAX(1 - no_other, 1e-9));
        odds[members[i]] *= factors[i];
    }
}

Beliefs *beliefs_new(const GPtrArray *candidates, const GPtrArray *clauses) {
    Beliefs *beliefs = g_new0(Beliefs, 1);
    beliefs->count = (int)candidates->len;
    beliefs->words = beliefs->count / 64 + 1;
    beliefs->clauses = g_new(guint64, clauses->len * beliefs->words);
    beliefs->risks = g_new(double, beliefs->count);
    g_autoptr(GArray) list = keep_minimal(beliefs, candidates, clauses);
    const int *members = (const int *)(void *)list->data;
    g_autofree double *factors = g_new(double, list->len), *odds = g_new(double, beliefs->count);
    for (guint i = 0; i < list->len; i++)
        factors[i] = 1;
    for (int i = 0; i < beliefs->count; i++)
        odds[i] = expm1((double)((const Candidate *)candidates->pdata[i])->risk);
    for (int round = 0; round < PROPAGATION_ROUNDS; round++) {
        for (guint start = 0, end = 0; start < list->len; start = ++end) {
            while (members[end] >= 0)
                end++;
            update_clause(members + start, (int)(end - start), factors + start, odds);
        }
    }
    for (int i = 0; i < beliefs->count; i++)
        beliefs->risks[i] = log1p(odds[i] < most_odds ? odds[i] : most_odds);
    return beliefs;
}

void beliefs_free(Beliefs *beliefs) {
    g_free(beliefs->clauses);
    g_free(beliefs->risks);
    g_free(beliefs);
}
