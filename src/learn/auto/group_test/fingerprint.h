// Hashes that are equal for terms that differ only in arrangement: |a - b| = c and c = |b - a|.
#pragma once

#include "model/term.h"

static inline guint64 scramble(guint64 x) {
    x = (x ^ x >> 31) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    x = (x ^ x >> 29) * UINT64_C(0xd6e8feb86659fd93);
    return x ^ x >> 32;
}

// A variable counts by its place in the term's scope, so that terms on other variables compare.
guint64 fingerprint(const Term *term);
