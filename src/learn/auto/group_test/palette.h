// The values that are worth trying for a variable.
#pragma once

#include "learn/auto/group_test/pool.h"

enum {
    PALETTE_SIZE = 128
};

typedef struct {
    int count;
    int values[PALETTE_SIZE]; // ascending
} Palette;

// The whole domain when it is small. Else values at and next to those that the example shows for
// `partners`, and random ones.
void palette_fill(Palette *palette, const Pool *pool, VarId variable, const int *example,
                  const VarId *partners, int partner_count);
int random_value(const Pool *pool, VarId variable);
int random_below(const Pool *pool, int limit);
void shuffle_variables(const Pool *pool, VarId *variables, int count);
