// The numbers that a measure is held to.
#include "reader/fill/filler.h"

#include <math.h>

json_t *fill_amount(Filler *f, SketchItems items, bool in_hours) {
    if (items.count != 1)
        return fail(f, NULL);
    Keyword keyword = items.steps->keyword;
    if (keyword >= KEY_0 && keyword <= KEY_14)
        return make(f, "I", (json_int_t)g_ascii_strtoll(KEYWORD_NAMES[keyword], NULL, 10));
    if (keyword == KEY_STEP)
        return make(f, "i", 1);
    const Word *word = take_word(f, *items.steps);
    if (!word || word->sense != SENSE_NUMBER)
        return fail(f, NULL);
    if (word->amount == floor(word->amount))
        return make(f, "i", (int)word->amount);
    return in_hours ? make(f, "f", word->amount)
                    : fail(f, "%g is not a whole number.", word->amount);
}

const char *relation_key(Keyword relation) {
    static const char *const KEYS[] = {
        [KEY_EQ] = "exactly",   [KEY_BARE] = "exactly", [KEY_NE] = "other_than",
        [KEY_LT] = "less_than", [KEY_GT] = "more_than", [KEY_MIN] = "at_least",
        [KEY_MAX] = "at_most",
    };
    g_assert(relation >= KEY_EQ && relation <= KEY_MAX);
    return KEYS[relation];
}

// A fact with numbers that the sentence names without a number, and that nothing has used; or NULL.
static const Dimension *spare_fact(const Filler *f) {
    for (int i = 0; i < f->words->count; i++) {
        const Dimension *fact = f->words->words[i].noun;
        if (fact && fact->key_count && !fact->set->enum_type && !f->result->used[i])
            return fact;
    }
    return NULL;
}

static json_t *limit_value(Filler *f, const Limit *limit, json_t *other, bool in_hours) {
    if (limit->operand.count != 1)
        return fail(f, NULL);
    SketchStep step = *limit->operand.steps;
    const Dimension *fact = step.keyword == KEY_WORD ? f->words->words[step.word].noun : NULL;
    json_t *value = other;
    if (step.keyword == KEY_SEEN) {
        f->result->seen = limit->relation;
        value = make(f, "i", f->setting->seen);
    } else if (fact && fact->key_count) {
        value = make(f, "{s:s}", "value", take_word(f, step)->noun->name);
    } else if (step.keyword == KEY_1 && spare_fact(f) && choose_other(f)) {
        value = make(f, "{s:s}", "value", spare_fact(f)->name);
    } else if (step.keyword != KEY_THAT) {
        value = fill_amount(f, limit->operand, in_hours);
    }
    if (!limit->arithmetic)
        return value;
    json_t *amount = fill_amount(f, limit->amount, in_hours);
    if (json_is_integer(value) && json_is_integer(amount) && limit->arithmetic == KEY_MINUS)
        return make(f, "I", json_integer_value(value) - json_integer_value(amount));
    return make(f, "{s:[OO]}", KEYWORD_NAMES[limit->arithmetic], value, amount);
}

// In "at least 2 on days, 1 on lates and 1 on nights", all three are minimums.
static bool is_listed_with_minimum(const Filler *f, const SketchClause *clause) {
    const SketchTree *tree = f->tree;
    for (const SketchClause *other = tree->clauses; other < tree->clauses + tree->count; other++)
        if (tree->clauses->verb == KEY_AND && other->verb == clause->verb &&
            other->limit_count == 1 && other->limits[0].relation == KEY_MIN)
            return true;
    return false;
}

json_t *add_limits(Filler *f, const SketchClause *clause, json_t *rule, json_t *other) {
    json_t *measure = json_object_get(rule, "measure");
    bool in_hours = json_object_get(measure, "sum") || json_object_get(measure, "in");
    for (const Limit *limit = clause->limits; limit < clause->limits + clause->limit_count;
         limit++) {
        json_t *value = limit_value(f, limit, other, in_hours);
        Keyword relation = limit->relation;
        if (f->setting->complaint)
            relation = relation == KEY_GT                          ? KEY_MAX
                       : relation == KEY_LT || relation == KEY_MAX ? KEY_GT
                                                                   : KEY_LT;
        else if (relation == KEY_BARE && choose_other(f) != is_listed_with_minimum(f, clause))
            relation = KEY_MIN;
        // "Fewer than three" is "at most two", which a run or a gap can be.
        if ((relation == KEY_LT || relation == KEY_GT) && json_is_integer(value) &&
            !json_object_get(measure, "sum")) {
            value = make(f, "I",
                         json_integer_value(value) + (in_hours             ? 0
                                                      : relation == KEY_LT ? -1
                                                                           : 1));
            relation = relation == KEY_LT ? KEY_MAX : KEY_MIN;
        }
        if (json_object_get(rule, relation_key(relation)) ||
            json_object_set(rule, relation_key(relation), value))
            return fail(f, NULL);
    }
    // "Two or four" leaves out three.
    json_t *least = json_object_get(rule, "at_least"), *most = json_object_get(rule, "at_most");
    if (clause->limit_count == 2 && !f->failed &&
        clause->limits[0].operand.steps->word + 2 == clause->limits[1].operand.steps->word &&
        words_have(f->words, clause->limits[0].operand.steps->word + 1, "or") &&
        json_integer_value(most) > json_integer_value(least) + 1)
        return make(f, "{s:[{s:O, s:O}, {s:O, s:O}]}", "or", "measure", measure, "exactly", least,
                    "measure", measure, "exactly", most);
    return clause->limit_count ? rule : fail(f, NULL);
}
