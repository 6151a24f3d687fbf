// What a set of clauses makes of the candidates' chances.
#pragma once

#include "learn/auto/group_test/clauses.h"

// Sets of candidates are rows of bits, by place in the list of candidates.
typedef struct {
    int count; // of candidates
    int words; // in a row
    int clause_count;
    guint64 *clauses; // a row each; none contains another
    double *risks;    // given the clauses
} Beliefs;

Beliefs *beliefs_new(const GPtrArray *candidates, const GPtrArray *clauses);
void beliefs_free(Beliefs *beliefs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Beliefs, beliefs_free)

// Whether the row contains a whole clause.
bool beliefs_reject(const Beliefs *beliefs, const guint64 *row);

static inline bool row_has(const guint64 *row, int place) {
    return row[place / 64] >> place % 64 & 1;
}

static inline void row_set(guint64 *row, int place, bool member) {
    row[place / 64] = (row[place / 64] & ~(UINT64_C(1) << place % 64)) | (guint64)member
                                                                             << place % 64;
}
