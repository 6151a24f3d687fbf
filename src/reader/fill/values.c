// Comparisons between things that each have one value.
#include "reader/fill/filler.h"

enum {
    MOST_LISTED = 2 // a longer list of things is written as an "each"
};

// A distance or an offset, in the units of the values.
static json_t *fill_offset(Filler *f, SketchItems items) {
    const ValueSet *set = f->table->value->set;
    int step = lists_places(f->table) ? 1 : set_step(set);
    if (items_have(items, KEY_STEP) || items_have(items, KEY_HALF))
        return make(f, "i", items_have(items, KEY_STEP) ? step : step * set->size / 2);
    const Word *word = items.count == 1 ? take_word(f, *items.steps) : NULL;
    if (word && word->sense == SENSE_CELL) {
        g_auto(Operands) cell = fill_operands(f, items, NULL);
        return f->failed ? NULL : g_array_index(cell.operands, Operand, 0).measure;
    }
    json_int_t amount = word && word->sense == SENSE_NUMBER && word->value != HIDDEN
                            ? word->value
                            : json_integer_value(fill_amount(f, items, false));
    // Among 10, 20 and 30, "two places" is 20.
    return make(f, "I", amount > 0 && amount < step ? amount * step : amount);
}

json_t *compare(Filler *f, json_t *a, Keyword relation, json_t *b) {
    return make(f, "{s:O, s:O}", "measure", a, relation_key(relation), b);
}

// What the clause says of two values.
static json_t *relate(Filler *f, const SketchClause *clause, const Limit *limit, json_t *a,
                      json_t *b) {
    static const Keyword MIRRORED[] = {
        [KEY_LT] = KEY_GT, [KEY_GT] = KEY_LT, [KEY_MIN] = KEY_MAX, [KEY_MAX] = KEY_MIN};
    Keyword relation = limit->relation;
    if (clause->verb == KEY_MULTIPLE)
        return compare(f, make(f, "{s:[OO]}", "mod", a, b), KEY_EQ, make(f, "i", 0));
    // Of two things that are chosen or not, "not with" lets both stay out.
    if (clause->verb == KEY_IS && relation == KEY_NE && f->table->value->set->boolean &&
        json_is_object(b) && !choose_other(f))
        return make(f, "{s:O, s:O}", "if", compare(f, a, KEY_EQ, json_true()), "then",
                    compare(f, b, KEY_EQ, json_false()));
    if (clause->verb == KEY_IS) {
        if (limit->arithmetic)
            b = make(f, "{s:[OO]}", KEYWORD_NAMES[limit->arithmetic], b,
                     fill_amount(f, limit->amount, false));
        if (!json_is_object(a) && json_is_object(b))
            return compare(f, b, relation >= KEY_LT ? MIRRORED[relation] : relation, a);
        return compare(f, a, relation, b);
    }
    json_t *offset = fill_offset(f, limit->operand);
    if (clause->verb == KEY_LATER)
        return compare(f, a, relation, make(f, "{s:[OO]}", "plus", b, offset));
    if (clause->verb == KEY_EARLIER)
        return compare(f, a, relation >= KEY_LT ? MIRRORED[relation] : relation,
                       make(f, "{s:[OO]}", "minus", b, offset));
    if (clause->verb == KEY_SPACING)
        offset = make(f, "I", json_integer_value(offset) + set_step(f->table->value->set));
    return compare(f, make(f, "{s:[OO]}", "distance", a, b), relation, offset);
}

static json_t *relate_operands(Filler *f, const SketchClause *clause, const Limit *limit, Operand a,
                               Operand b) {
    bool equates = clause->verb == KEY_IS && limit->relation <= KEY_NE && !limit->arithmetic;
    json_t *identity = equates ? identify(f, a, b, limit->relation != KEY_NE) : NULL;
    if (identity)
        return identity;
    Holders holders = {0};
    json_t *left = operand_measure(f, a, &holders), *right = operand_measure(f, b, &holders);
    if (a.constant && b.constant)
        return fail(f, NULL);
    json_t *rule = holders_wrap(f, &holders, relate(f, clause, limit, left, right));
    // Nobody is before or beside themselves, so two such holders are two people.
    bool distinct =
        clause->verb == KEY_IS
            ? limit->relation == KEY_LT || limit->relation == KEY_GT || limit->relation == KEY_NE
            : limit->relation != KEY_NE && limit->relation != KEY_MAX && limit->relation != KEY_LT;
    json_t *one = holders.count == 2 && distinct ? keep(f, json_copy(a.selection)) : NULL;
    json_object_update(one, b.selection);
    return json_object_size(one) == 2 ? both(f, rule, make(f, "{s:O}", "none", one)) : rule;
}

static json_t *over_things(Filler *f, json_t *pick, json_t *grouping, json_t *rule) {
    const char *things = table_things(f->table)->name;
    Scope scope = {make(f, "[O]", grouping ? grouping : make(f, "s", things)), make(f, "{}")};
    if (!json_is_object(pick) || json_object_size(pick))
        json_object_set(scope.picks, things, pick);
    return scope_wrap(f, &scope, rule);
}

// Replaces a long list of things by the one that an "each" has reached. Returns its pick, or NULL.
static json_t *quantify(Filler *f, Operands *side, const Operands *other) {
    for (guint i = 0; i < other->operands->len; i++)
        if (g_array_index(other->operands, Operand, i).holder)
            return NULL;
    if (side->any || !side->pick ||
        (!json_is_object(side->pick) && side->operands->len <= MOST_LISTED))
        return NULL;
    g_array_set_size(side->operands, 1);
    g_array_index(side->operands, Operand, 0) = (Operand){.measure = thing_value(f, NULL)};
    return side->pick;
}

json_t *relate_sides(Filler *f, const SketchClause *clause, const Limit *limit,
                     SketchItems right_items) {
    g_auto(Operands) left = fill_operands(f, clause->sides[0], NULL);
    g_auto(Operands) right = fill_operands(f, right_items, &clause->sides[0]);
    // That all the variables have one value is seldom a rule.
    f->result->strained |= clause->verb == KEY_IS && limit->relation <= KEY_BARE &&
                           left.operands->len > (guint)clause->sides[0].count + MOST_LISTED &&
                           !left.any && right.operands->len == 1 && !table_things(f->table) &&
                           !items_have(clause->sides[0], KEY_TO);
    // Nothing equals two things, so a list after "is" offers a choice.
    right.any |= clause->verb == KEY_IS && limit->relation <= KEY_BARE;
    json_t *pick = quantify(f, &left, &right), *rules = make(f, "[]");
    pick = pick || left.any ? pick : quantify(f, &right, &left);
    for (guint i = 0; i < left.operands->len; i++) {
        json_t *row = make(f, "[]");
        for (guint j = 0; j < right.operands->len; j++)
            json_array_append(row, relate_operands(f, clause, limit,
                                                   g_array_index(left.operands, Operand, i),
                                                   g_array_index(right.operands, Operand, j)));
        json_array_append(rules, join_rules(f, right.any ? "or" : "and", row));
    }
    json_t *rule = join_rules(f, left.any ? "or" : "and", rules);
    return pick ? over_things(f, pick, NULL, rule) : rule;
}

json_t *fellow_value(Filler *f, const Dimension *fact) {
    return thing_value(f, fellow_pick(f, fact));
}

// Between each two of the only side.
json_t *relate_within(Filler *f, const SketchClause *clause, const Limit *limit) {
    const TableSchema *table = f->table;
    json_t *rules = make(f, "[]"), *own = thing_value(f, NULL);
    if (items_have(clause->sides[0], KEY_PARTNER)) {
        const Dimension *partner = label_fact(f, true);
        return partner ? over_fellows(f, partner,
                                      relate(f, clause, limit, own, fellow_value(f, partner)))
                       : NULL;
    }
    bool next = is_numbered_list(table) &&
                sentence_has(f->words, "adjacent consecutive neighbouring neighboring");
    if (next || items_have(clause->sides[0], KEY_NEIGHBOUR)) {
        for (int a = 0; a < table->table->axis_count; a++) {
            Scope scope = {.groupings = make(f, "[]")};
            for (int b = 0; b < table->table->axis_count; b++)
                scope_add(f, &scope, table->axes[b]);
            json_t *after = make(f, "{s:s, s:{s:{s:i}}}", "value", table->table->name, "select",
                                 table->axes[a]->name, "after", 1);
            json_array_append(rules, scope_wrap(f, &scope, relate(f, clause, limit, own, after)));
        }
        return join_rules(f, "and", rules);
    }
    g_auto(Operands) all = fill_operands(f, clause->sides[0], NULL);
    if (all.pick && all.operands->len > MOST_LISTED)
        return over_things(
            f, all.pick, make(f, "{s:s}", "pair", table_things(table)->name),
            relate(f, clause, limit, own, thing_value(f, make(f, "{s:b}", "other", true))));
    const Operand *operands = (Operand *)all.operands->data;
    for (guint i = 0; i < all.operands->len; i++)
        for (guint j = i + 1; j < all.operands->len; j++)
            if (!operands[i].constant || !operands[j].constant)
                json_array_append(rules,
                                  relate_operands(f, clause, limit, operands[i], operands[j]));
    return join_rules(f, "and", rules);
}

// Whether the items pick things by a fact or by bounds, which only a selection can.
static bool needs_selection(const Filler *f, SketchItems items) {
    bool needs = f->table->grid && !names_cells(f, items);
    for (const SketchStep *step = items.steps; step < items.steps + items.count; step++) {
        const Word *noun =
            step->keyword == KEY_WORD && f->words->words[step->word].sense == SENSE_NUMBER
                ? numbered_noun(f, step->word)
                : NULL;
        needs |= (step->keyword == KEY_WORD && f->words->words[step->word].sense == SENSE_RANGE) ||
                 step->keyword == KEY_FROM || step->keyword == KEY_UNDER ||
                 step->keyword == KEY_OVER || (noun && noun->noun && noun->noun->key_count);
    }
    return needs;
}

// A limit on each value that the left side selects, against constants.
json_t *limit_each(Filler *f, const SketchClause *clause, const Limit *limit, json_t *value) {
    bool odd = items_have(limit->operand, KEY_ODD);
    if (odd || items_have(limit->operand, KEY_EVENS))
        return compare(f, make(f, "{s:[Oi]}", "mod", value, 2),
                       odd == (limit->relation == KEY_NE) ? KEY_EQ : KEY_NE, make(f, "i", 0));
    if (items_have(limit->operand, KEY_SEEN)) {
        f->result->seen = limit->relation;
        return compare(f, value, limit->relation, make(f, "i", f->setting->seen));
    }
    g_auto(Operands) right = fill_operands(f, limit->operand, NULL);
    json_t *rules = make(f, "[]");
    for (guint i = 0; i < right.operands->len; i++)
        json_array_append(rules, relate(f, clause, limit, value,
                                        g_array_index(right.operands, Operand, i).measure));
    return join_rules(f, limit->relation <= KEY_BARE ? "or" : "and", rules);
}

// Whether there are at least as many things, or lone variables, as values for them.
static bool fills_every_place(const Filler *f) {
    const TableSchema *table = f->table;
    if (table->table->axis_count)
        return lists_places(table) || table->table->size >= table->value->set->size;
    return (int)f->schema->tables->len >= table->value->set->size;
}

static json_t *fill_limit(Filler *f, const SketchClause *clause, const Limit *limit) {
    const TableSchema *table = f->table;
    const Dimension *things = table_things(table);
    if (needs_selection(f, clause->sides[0])) {
        Scope scope = {make(f, "[]"), select_side(f, clause, 0).picks};
        for (int a = 0; a < table->table->axis_count; a++)
            scope_add(f, &scope, table->axes[a]);
        return scope_wrap(f, &scope, limit_each(f, clause, limit, thing_value(f, NULL)));
    }
    Keyword special = limit->operand.count ? limit->operand.steps->keyword : KEY_END;
    if (special == KEY_ODD || special == KEY_EVENS || special == KEY_SEEN) {
        g_auto(Operands) left = fill_operands(f, clause->sides[0], NULL);
        json_t *pick = quantify(f, &left, &left), *rules = make(f, "[]");
        for (guint i = 0; i < left.operands->len; i++) {
            Holders holders = {0};
            json_t *value = operand_measure(f, g_array_index(left.operands, Operand, i), &holders);
            json_array_append(rules,
                              holders_wrap(f, &holders, limit_each(f, clause, limit, value)));
        }
        json_t *rule = join_rules(f, left.any ? "or" : "and", rules);
        return pick ? over_things(f, pick, NULL, rule) : rule;
    }
    // Where some places stay empty, "the first exam" is the one before the others.
    const Word *place = special == KEY_WORD && limit->operand.count == 1
                            ? &f->words->words[limit->operand.steps->word]
                            : NULL;
    const Word *noun = place && place->sense == SENSE_ORDINAL
                           ? numbered_noun(f, limit->operand.steps->word)
                           : NULL;
    if (things && noun && noun == place + 1 && noun->noun == things && ABS(place->value) == 1 &&
        limit->relation == KEY_EQ && things->set->size < table->value->set->size &&
        !choose_other(f)) {
        Limit beyond = {take_word(f, *limit->operand.steps)->value > 0 ? KEY_LT : KEY_GT,
                        .operand = {&(SketchStep){.keyword = KEY_OTHERS}, 1}};
        return relate_sides(f, clause, &beyond, beyond.operand);
    }
    // "The cast is the biggest expense" need not be the most that it can be.
    if ((special == KEY_FIRST || special == KEY_LAST) && limit->operand.count == 1 &&
        limit->relation == KEY_EQ && table->value->role == AXIS_PLAIN && !table->grid &&
        !fills_every_place(f) && !choose_other(f))
        return relate_sides(f, clause, &(Limit){.relation = special == KEY_FIRST ? KEY_LT : KEY_GT},
                            (SketchItems){&(SketchStep){.keyword = KEY_OTHERS}, 1});
    // Where every place is taken, to be after the others is to be in the last.
    bool strict = limit->relation == KEY_LT || limit->relation == KEY_GT;
    if (special == KEY_OTHERS && strict && fills_every_place(f) &&
        (!things || things->set->size == table->value->set->size) && !choose_other(f)) {
        Limit end = {
            KEY_EQ,
            .operand = {&(SketchStep){.keyword = limit->relation == KEY_LT ? KEY_FIRST : KEY_LAST},
                        1}};
        return relate_sides(f, clause, &end, end.operand);
    }
    return relate_sides(f, clause, limit, limit->operand);
}

json_t *fill_relation(Filler *f, const SketchClause *clause) {
    if (clause->verb == KEY_MULTIPLE)
        return relate_sides(f, clause, &(Limit){.relation = KEY_EQ}, clause->sides[1]);
    // What is wrong with "A and B are both 2" is that they are equal.
    if (f->setting->general)
        return clause->sides[0].count == 2 && clause->limits[0].relation == KEY_EQ
                   ? relate_within(f, clause, clause->limits)
                   : fail(f, NULL);
    json_t *rules = make(f, "[]");
    for (const Limit *limit = clause->limits; limit < clause->limits + clause->limit_count;
         limit++) {
        Limit plain = *limit;
        if (limit->relation == KEY_BARE && clause->verb != KEY_IS && choose_other(f))
            plain.relation = KEY_MIN;
        json_array_append(rules, clause->verb == KEY_IS ? fill_limit(f, clause, &plain)
                                 : clause->side_count == 1
                                     ? relate_within(f, clause, &plain)
                                     : relate_sides(f, clause, &plain, clause->sides[1]));
    }
    // "At most two after" may also mean after, and by no more than two.
    bool shifts = clause->verb == KEY_LATER || clause->verb == KEY_EARLIER;
    if (shifts && clause->limit_count == 1 && clause->limits[0].relation == KEY_MAX &&
        choose_other(f))
        json_array_append(
            rules,
            relate_sides(f, clause,
                         &(Limit){KEY_MIN, .operand = {&(SketchStep){.keyword = KEY_STEP}, 1}},
                         clause->sides[1]));
    return join_rules(f, "and", rules);
}

json_t *fill_between(Filler *f, const SketchClause *clause) {
    SketchItems ends = clause->sides[1];
    if (clause->sides[0].count != 1 || ends.count != 2)
        return fail(f, NULL);
    bool in_order = false;
    for (int i = ends.steps[1].word; i < f->words->count; i++)
        in_order |= words_have(f->words, i, "that") && words_have(f->words, i + 1, "order");
    SketchClause inner = {KEY_IS, 1, .sides = {clause->sides[0]}};
    json_t *ways = make(f, "[]");
    for (int i = 0; i < 2 - in_order; i++) {
        json_t *after =
            relate_sides(f, &inner, &(Limit){.relation = KEY_GT}, items_part(ends, i, 1));
        json_t *before =
            relate_sides(f, &inner, &(Limit){.relation = KEY_LT}, items_part(ends, 1 - i, 1));
        json_array_append(ways, both(f, after, before));
    }
    return join_rules(f, "or", ways);
}

// "Of A and B, one is C and the other D."
json_t *fill_pairing(Filler *f, const SketchClause *clause) {
    if (clause->sides[0].count != 2 || clause->sides[1].count != 2)
        return fail(f, NULL);
    json_t *ways = make(f, "[]");
    for (int way = 0; way < 2; way++) {
        json_t *matches[2];
        for (int i = 0; i < 2; i++) {
            SketchClause match = {
                KEY_IS,
                1,
                {items_part(clause->sides[0], i, 1)},
                .limit_count = 1,
                .limits = {{KEY_EQ, .operand = items_part(clause->sides[1], i ^ way, 1)}}};
            matches[i] = fill_clause(f, &match);
        }
        json_array_append(ways, both(f, matches[0], matches[1]));
    }
    return join_rules(f, "or", ways);
}
