// Lists the patterns around a seed, each with the chance that it holds. The chances are rough
// beliefs about what people mean; the guesser corrects them as the answers come in.
#include "learn/auto/generalise/pattern.h"

#include "learn/auto/stated.h"
#include "learn/auto/tuning.h"
#include <stdlib.h>

enum {
    MOST_CHOICES = 24,
};

typedef struct {
    Spread span;
    double chance;
} SpanChoice;

typedef struct {
    int count;
    SpanChoice items[MOST_CHOICES];
} SpanChoices;

static void offer(SpanChoices *choices, double chance, Spread span) {
    if (choices->count < MOST_CHOICES)
        choices->items[choices->count++] = (SpanChoice){span, chance};
}

static Spread span_in_place(const SeedAxis *dimension) {
    return (Spread){.first = dimension->low, .step = 1, .count = 1};
}

static void offer_moves(SpanChoices *choices, const Seed *seed, const SeedAxis *dimension) {
    const ValueSet *set = dimension->set;
    int extent = dimension->high - dimension->low, width = extent + 1;
    bool values = dimension->axis == VALUE_AXIS;
    if (width == set->size || set->boolean || (extent && set->members) ||
        (extent && values && set->enum_type))
        return;
    Spread everywhere = {.step = 1, .count = set->size - extent};
    if (!extent) {
        offer(choices, values ? 0.45 : 0.85, everywhere);
        return;
    }
    double ordered = dimension->ordered ? 1 : 0.2;
    bool tiles = !values && set->size % width == 0 && dimension->low % width == 0;
    bool block = tiles && seed->kind == SEED_GROUP && seed->function != CALL_COUNT;
    bool far = seed->kind == SEED_PAIR && extent > 1;
    offer(choices, ordered * (block ? 0.1 : far ? 0.25 : 0.6), everywhere);
    if (tiles)
        offer(choices, ordered * (block ? 0.85 : 0.15),
              (Spread){.step = width, .count = set->size / width});
}

static void offer_blocks(SpanChoices *choices, const SeedAxis *dimension) {
    const ValueSet *set = dimension->set;
    bool apart = dimension->high > dimension->low;
    if (set->size > 1)
        offer(choices, apart ? 0.75 : 0.2, (Spread){.width = set->size, .step = 1, .count = 1});
    for (int width = 2; width <= set->size / 2 && !set->members; width++) {
        int first = dimension->low / width * width;
        if (set->size % width || dimension->high >= first + width)
            continue;
        double chance = (apart ? 0.45 : 0.15) * (width == dimension->block ? 1.75
                                                 : set->enum_type          ? 0.15
                                                                           : 0.5);
        offer(choices, chance, (Spread){.width = width, .step = width, .count = set->size / width});
        offer(choices, chance * 1.1,
              (Spread){.width = width, .first = first, .step = 1, .count = 1});
    }
}

Pattern pattern_of_seed(const Seed *seed) {
    Pattern pattern = {.seed = seed, .prior = 1, .size = 1};
    for (int d = 0; d < seed->dimension_count; d++)
        pattern.spans[d] = span_in_place(&seed->dimensions[d]);
    return pattern;
}

bool pattern_is_clique(const Pattern *pattern) {
    const Seed *seed = pattern->seed;
    if (seed->kind != SEED_PAIR)
        return false;
    for (int a = 0; a < seed->table->axis_count; a++)
        if (!pattern->spans[a].width && seed->dimensions[a].high > seed->dimensions[a].low)
            return false;
    return true;
}

static guint64 key_of(const Pattern *pattern) {
    const Seed *seed = pattern->seed;
    guint64 key = hash_mix(seed->shape, pattern->shape);
    if (seed->number && pattern->shape != SHAPE_GAP)
        key = hash_mix(key, seed->number->number);
    for (int i = 0; i < seed->site_count; i++) {
        Site site = seed->sites[i];
        const SeedAxis *dimension = &seed->dimensions[site.dimension];
        if (pattern->shape >= SHAPE_DIAGONAL && dimension->axis != VALUE_AXIS)
            continue;
        Spread span = pattern->spans[site.dimension];
        key = hash_mix(hash_mix(hash_mix(key, span.width), span.first), span.count);
        key = hash_mix(key, span.width ? 0 : site.position - dimension->low);
    }
    return key;
}

// "All of these with all of those" mostly ties one day to the next. Neighbours on a long axis are
// more often related for being neighbours.
static double all_to_all_chance(const Pattern *pattern) {
    double chance = 0.4;
    for (int d = 0; d < pattern->seed->dimension_count; d++) {
        const SeedAxis *dimension = &pattern->seed->dimensions[d];
        if (dimension->high - dimension->low != 1)
            continue;
        if (!pattern->spans[d].width)
            chance *= pattern->spans[d].count > 1 ? 2 : 1;
        else if (dimension->set->size > 3)
            chance *= 0.5;
    }
    return MIN(chance, 0.8);
}

// Works out the size, and what the shape as a whole does to the prior. False for a pattern that
// is too large or cannot hold.
static bool appraise(Pattern *pattern) {
    const Seed *seed = pattern->seed;
    double starts = 1, cells = 1;
    int free_axes = 0;
    for (int d = 0; d < seed->dimension_count; d++) {
        starts *= pattern->spans[d].count;
        cells *= MAX(pattern->spans[d].width, 1);
        free_axes += pattern->spans[d].width > 0;
    }
    bool clique = pattern_is_clique(pattern);
    double size = starts * (clique ? cells * (cells - 1) / 2 : cells * cells);
    double cost = size * MAX(1, seed->term->scope_size / 2);
    if (clique && is_difference(seed->term)) {
        if (cells > seed->table->domain->size)
            return false;
        cost = starts * cells;

    } else if (free_axes && seed->term->op != TERM_NE) {
        pattern->prior *= clique && free_axes == 1 ? 0.8 : 0.4;
    } else if (free_axes && !clique) {
        pattern->prior *= all_to_all_chance(pattern);
    }
    pattern->size = (int64_t)size;
    return size > 1 && cost <= LARGEST_PATTERN;
}

static void add_pattern(GArray *patterns, Pattern pattern) {
    pattern.key = key_of(&pattern);
    g_array_append_val(patterns, pattern);
}

// The one axis on which a pair's cells are as far apart as its number says, or -1.
static int gap_axis(const Seed *seed) {
    int found = -1;
    for (int a = 0; seed->kind == SEED_PAIR && seed->number && a < seed->table->axis_count; a++) {
        const SeedAxis *dimension = &seed->dimensions[a];
        int gap = dimension->high - dimension->low;
        if (gap && (found >= 0 || gap != seed->number->number || dimension->set->members))
            return -1;
        found = gap ? a : found;
    }
    return found;
}

static void add_with_gap(GArray *patterns, Pattern pattern) {
    int axis = gap_axis(pattern.seed);
    for (int d = 0; d < pattern.seed->dimension_count; d++)
        if (axis < 0 || (pattern.spans[d].width > 0) != (d == axis))
            return;
    pattern.shape = SHAPE_GAP;
    pattern.prior = MIN(0.9, pattern.prior * 1.1);
    add_pattern(patterns, pattern);
}

static void combine(GArray *patterns, const SpanChoices *choices, Pattern pattern, int d) {
    if (pattern.prior < least_prior || patterns->len >= MOST_PATTERNS)
        return;
    if (d == pattern.seed->dimension_count) {
        if (appraise(&pattern)) {
            add_pattern(patterns, pattern);
            add_with_gap(patterns, pattern);
        }
        return;
    }
    for (int i = 0; i < choices[d].count; i++) {
        Pattern next = pattern;
        next.spans[d] = choices[d].items[i].span;
        next.prior *= choices[d].items[i].chance;
        combine(patterns, choices, next, d + 1);
    }
}

static void add_diagonals(GArray *patterns, Pattern pattern) {
    const Table *table = pattern.seed->table;
    if (pattern.seed->kind != SEED_PAIR || table->axis_count != 2)
        return;
    for (int a = 0; a < 2; a++)
        if (table->axes[a]->enum_type || table->axes[a]->members)
            return;
    int p[2], q[2];
    table_positions(table, pattern.seed->term->scope[0], p);
    table_positions(table, pattern.seed->term->scope[1], q);
    if (q[0] - p[0] != abs(q[1] - p[1]))
        return;
    int64_t rows = table->axes[0]->size, columns = table->axes[1]->size;
    bool falling = q[1] > p[1];
    if (rows == columns && p[1] == (falling ? p[0] : columns - 1 - p[0])) {
        pattern.shape = falling ? SHAPE_DIAGONAL : SHAPE_ANTIDIAGONAL;
        pattern.size = rows * (rows - 1) / 2;
        pattern.prior = 0.4;
        add_pattern(patterns, pattern);
    }
    pattern.shape = SHAPE_DIAGONALS;
    pattern.size = 0;
    for (int64_t gap = 1; gap < MIN(rows, columns); gap++)
        pattern.size += 2 * (rows - gap) * (columns - gap);
    pattern.prior = is_difference(pattern.seed->term) ? 0.1 : 0.4;
    if (rows * rows * columns * columns <= LARGEST_PATTERN)
        add_pattern(patterns, pattern);
}

GArray *patterns_around(const Seed *seed) {
    SpanChoices choices[MAX_SEED_AXES];
    for (int d = 0; d < seed->dimension_count; d++) {
        const SeedAxis *dimension = &seed->dimensions[d];
        choices[d].count = 0;
        offer(&choices[d], 1, span_in_place(dimension));
        offer_moves(&choices[d], seed, dimension);
        if (seed->kind == SEED_PAIR && dimension->axis != VALUE_AXIS)
            offer_blocks(&choices[d], dimension);
    }
    GArray *patterns = g_array_new(false, false, sizeof(Pattern));
    combine(patterns, choices, pattern_of_seed(seed), 0);
    add_diagonals(patterns, pattern_of_seed(seed));
    return patterns;
}

static bool span_covers(const SeedAxis *dimension, Spread wide, Spread narrow) {
    if (wide.width == dimension->set->size || (!narrow.width && narrow.count == 1))
        return true;
    if (narrow.count > 1 && wide.count == 1)
        return false;
    if (narrow.width)
        return wide.width && wide.width % narrow.width == 0;
    return wide.width ? dimension->low == dimension->high : narrow.step % wide.step == 0;
}

bool pattern_covers(const Pattern *wide, const Pattern *narrow) {
    if (narrow->size == 1)
        return true;
    if (wide->shape >= SHAPE_DIAGONAL || narrow->shape >= SHAPE_DIAGONAL)
        return wide->shape == SHAPE_DIAGONALS && narrow->shape >= SHAPE_DIAGONAL;
    for (int d = 0; d < wide->seed->dimension_count; d++)
        if (!span_covers(&wide->seed->dimensions[d], wide->spans[d], narrow->spans[d]) ||
            (narrow->spans[d].width && wide->shape != narrow->shape))
            return false;
    return true;
}

Pattern pattern_at(const Pattern *pattern, int dimension, int start) {
    Pattern one = *pattern;
    Spread *span = &one.spans[dimension];
    one.size /= span->count;
    *span = (Spread){span->width, span->first + start * span->step, 1, 1, NULL};
    return one;
}
