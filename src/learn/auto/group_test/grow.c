#include "learn/auto/group_test/grow.h"

#include "learn/auto/group_test/batch.h"
#include "learn/auto/tuning.h"
#include <string.h>

// What showing a value would break.
typedef struct {
    double gain;
    double risk;
    int bars; // reasons not to show it
} Effect;

typedef struct {
    Palette palette;
    Effect effects[PALETTE_SIZE + 1];
    bool has_prospects; // an unsettled scope of the variable still lacks another variable
} ValueChoices;

typedef struct {
    Pool *pool;
    const Growth *growth;
    int *example;
    VarId *everything;
    int shown;
    double risk;
    int64_t steps;
} GrowingExample;

static Effect effect_of(const GrowingExample *sketch, const Candidate *candidate) {
    if (candidate->state == STATE_REOPENED)
        return (Effect){.gain = sketch->growth->fill};
    if (candidate->state == STATE_HELD || candidate->risk > sketch->growth->ceiling)
        return (Effect){.bars = 1};
    return (Effect){.gain = 1, .risk = candidate->risk};
}

// Effects are kept as differences between neighbours until all are in.
static void affect(ValueChoices *choices, int from, int to, Effect effect) {
    Effect *start = &choices->effects[from], *end = &choices->effects[to];
    start->gain += effect.gain;
    start->risk += effect.risk;
    start->bars += effect.bars;
    end->gain -= effect.gain;
    end->risk -= effect.risk;
    end->bars -= effect.bars;
}

// The place of the first value that is not below this one.
static int place_of(const Palette *palette, int value) {
    int low = 0, high = palette->count;
    if (palette->values[high - 1] - palette->values[0] == high - 1)
        return CLAMP(value - palette->values[0], 0, high);
    while (low < high) {
        int middle = (low + high) / 2;
        if (palette->values[middle] < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void weigh_comparison(const GrowingExample *sketch, const Candidate *candidate,
                             VarId variable, ValueChoices *choices) {
    const VarId *pair = candidate->scope->variables;
    bool first = pair[0] == variable;
    int other = sketch->example[pair[first]], forbids = candidate->relation->forbids;
    int equal = place_of(&choices->palette, other), above = place_of(&choices->palette, other + 1);
    Effect effect = effect_of(sketch, candidate);
    if (forbids & (first ? OUTCOME_LESS : OUTCOME_GREATER))
        affect(choices, 0, equal, effect);
    if (forbids & OUTCOME_EQUAL)
        affect(choices, equal, above, effect);
    if (forbids & (first ? OUTCOME_GREATER : OUTCOME_LESS))
        affect(choices, above, choices->palette.count, effect);
}

static void weigh_candidate(GrowingExample *sketch, const Candidate *candidate, VarId variable,
                            ValueChoices *choices) {
    const Palette *palette = &choices->palette;
    const Relation *relation = candidate->relation;
    if (relation->kind == RELATION_COMPARISON) {
        weigh_comparison(sketch, candidate, variable, choices);
    } else if (relation->kind == RELATION_VALUE) {
        affect(choices, place_of(palette, relation->value), place_of(palette, relation->value + 1),
               effect_of(sketch, candidate));
    } else {
        bool broken[PALETTE_SIZE];
        batch_try(candidate, sketch->example, variable, palette, broken);
        for (int i = 0; i < palette->count; i++)
            if (broken[i])
                affect(choices, i, i + 1, effect_of(sketch, candidate));
        sketch->steps += palette->count;
    }
}

// Cheaper than to try each value against a long alldifferent.
static void bar_taken_values(const GrowingExample *sketch, VarId variable, ValueChoices *choices) {
    const GPtrArray *constraints = sketch->pool->rulebook->on[variable];
    for (guint c = 0; c < constraints->len; c++) {
        const Term *constraint = constraints->pdata[c];
        for (int i = 0; is_plain_alldifferent(constraint) && i < constraint->scope_size; i++) {
            int taken = sketch->example[constraint->scope[i]];
            if (taken != HIDDEN && constraint->scope[i] != variable)
                affect(choices, place_of(&choices->palette, taken),
                       place_of(&choices->palette, taken + 1), (Effect){.bars = 1});
        }
    }
}

static void fill_palette(GrowingExample *sketch, VarId variable, Palette *palette) {
    int value = sketch->example[variable];
    palette_fill(palette, sketch->pool, variable, sketch->example, sketch->everything,
                 sketch->pool->problem->variable_count);
    int place = place_of(palette, value == HIDDEN ? palette->values[0] : value);
    if (value != HIDDEN)
        palette->values[MIN(place, palette->count - 1)] = value;
}

static void weigh(GrowingExample *sketch, VarId variable, ValueChoices *choices) {
    const GPtrArray *scopes = sketch->pool->on[variable];
    int before = sketch->example[variable];
    fill_palette(sketch, variable, &choices->palette);
    memset(choices->effects, 0, sizeof(Effect) * (choices->palette.count + 1));
    choices->has_prospects = false;
    sketch->example[variable] = choices->palette.values[0];
    for (guint s = 0; s < scopes->len; s++) {
        const Scope *scope = scopes->pdata[s];
        if (!scope_is_shown(scope, sketch->example)) {
            choices->has_prospects |= scope->unsettled > 0;
            continue;
        }
        for (int i = 0; i < scope->count; i++)
            if (scope->candidates[i].state != STATE_REFUTED)
                weigh_candidate(sketch, &scope->candidates[i], variable, choices);
    }
    bar_taken_values(sketch, variable, choices);
    sketch->example[variable] = before;
    sketch->steps += (int)scopes->len + choices->palette.count + 100;
    for (int i = 1; i < choices->palette.count; i++) {
        choices->effects[i].gain += choices->effects[i - 1].gain;
        choices->effects[i].risk += choices->effects[i - 1].risk;
        choices->effects[i].bars += choices->effects[i - 1].bars;
    }
}

// The place of the best value within the budget, or -1.
static int best_place(const GrowingExample *sketch, const ValueChoices *choices) {
    int best = -1, count = choices->palette.count, start = random_below(sketch->pool, count);
    double best_score = -1;
    for (int step = 0; step < count; step++) {
        int place = (start + step) % count;
        const Effect *effect = &choices->effects[place];
        // Likely candidates count for more: a refusal that names one is welcome.
        double score = effect->gain + (isinf(sketch->growth->budget) ? effect->risk : 0);
        if (!effect->bars && sketch->risk + effect->risk <= sketch->growth->budget &&
            score > best_score + 1e-6) {
            best = place;
            best_score = score;
        }
    }
    return best;
}

static bool is_admitted(GrowingExample *sketch, VarId variable) {
    const GPtrArray *constraints = sketch->pool->rulebook->on[variable];
    for (guint i = 0; i < constraints->len; i++) {
        const Term *constraint = constraints->pdata[i];
        if (constraint->scope_size <= WIDE_SCOPE && !is_plain_alldifferent(constraint))
            sketch->steps += constraint->size / 2;
    }
    return rulebook_admits(sketch->pool->rulebook, sketch->example, variable);
}

// Gives the variable its best value, or hides it. A `hopeful` pass shows a variable that breaks
// nothing yet, so that others can join it.
static void revise(GrowingExample *sketch, VarId variable, bool hopeful) {
    int *value = &sketch->example[variable];
    if (*value == HIDDEN && sketch->shown >= sketch->growth->most_shown)
        return;
    int before = *value;
    ValueChoices choices;
    weigh(sketch, variable, &choices);
    if (*value != HIDDEN) {
        sketch->risk -= choices.effects[place_of(&choices.palette, *value)].risk;
        sketch->shown--;
    }
    for (int place; (place = best_place(sketch, &choices)) >= 0; choices.effects[place].bars++) {
        const Effect *effect = &choices.effects[place];
        if (effect->gain < 0.5 && !sketch->growth->fill && !(hopeful && choices.has_prospects))
            break;
        *value = choices.palette.values[place];
        if (*value == before || is_admitted(sketch, variable)) {
            sketch->risk += effect->risk;
            sketch->shown++;
            return;
        }
    }
    *value = HIDDEN;
}

static double risk_of(const Pool *pool, const int *example) {
    g_autoptr(GPtrArray) broken = pool_broken(pool, example, STATE_OPEN);
    double risk = 0;
    for (guint i = 0; i < broken->len; i++)
        risk += ((const Candidate *)broken->pdata[i])->risk;
    return risk;
}

void grow_example(Pool *pool, const Growth *growth, int *example) {
    int count = pool->problem->variable_count, free_count = 0;
    g_autofree VarId *everything = all_variables(pool->problem), *order = g_new(VarId, count);
    for (VarId v = 0; v < count; v++)
        if (example[v] == HIDDEN)
            order[free_count++] = v;
    GrowingExample sketch = {
        pool, growth, example, everything, count - free_count, risk_of(pool, example), 0};
    double full = 0.9 * growth->budget;
    for (int pass = 0; pass < GROWING_PASSES && sketch.steps < GROWING_STEPS; pass++) {
        shuffle_variables(pool, order, free_count);
        for (int i = 0; i < free_count && sketch.risk < full; i++)
            revise(&sketch, order[i], true);
    }
    // Last, what breaks nothing is hidden.
    for (int i = 0; i < free_count && !growth->fill; i++)
        if (example[order[i]] != HIDDEN)
            revise(&sketch, order[i], false);
}
