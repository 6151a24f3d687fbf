#include "learn/auto/group_test/palette.h"

#include "learn/auto/tuning.h"
#include "model/set.h"

int random_below(const Pool *pool, int limit) {
    return (int)((guint64)g_rand_int(pool->learning->random) * (guint64)limit >> 32);
}

int random_value(const Pool *pool, VarId variable) {
    const ValueSet *domain = pool->problem->variables[variable].domain;
    return set_member(domain, random_below(pool, domain->size));
}

void shuffle_variables(const Pool *pool, VarId *variables, int count) {
    for (int i = count - 1; i > 0; i--) {
        int other = random_below(pool, i + 1);
        VarId moved = variables[other];
        variables[other] = variables[i];
        variables[i] = moved;
    }
}

void palette_fill(Palette *palette, const Pool *pool, VarId variable, const int *example,
                  const VarId *partners, int partner_count) {
    const ValueSet *domain = pool->problem->variables[variable].domain;
    int count = 0;
    if (domain->size <= PALETTE_SIZE) {
        for (; count < domain->size; count++)
            palette->values[count] = domain->members ? domain->members[count] : domain->min + count;
        palette->count = count;
        return;
    }
    while (count < RANDOM_VALUES)
        palette->values[count++] = random_value(pool, variable);
    int start = random_below(pool, partner_count);
    for (int i = 0; i < partner_count && count + 3 <= PALETTE_SIZE; i++) {
        int shown = example[partners[(start + i) % partner_count]];
        for (int step = -1; step <= 1 && shown != HIDDEN; step++)
            if (set_position(domain, shown + step) >= 0)
                palette->values[count++] = shown + step;
    }
    palette->count = sort_distinct(palette->values, count);
}
