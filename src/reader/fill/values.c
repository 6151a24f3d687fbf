// Rules about things that each have one value.
#include "reader/fill/filler.h"

enum {
    MOST_LISTED = 2 // a longer list of things is written as an "each"
};

// A distance or an offset, in the units of the values.
static json_t *fill_offset(Filler *f, SketchItems items) {
    const ValueSet *set = f->table->value->set;
    int step = table_things(f->table) == f->table->value ? 1 : set_step(set);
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

static json_t *compare(Filler *f, json_t *a, Keyword relation, json_t *b) {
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
    json_t *one = holders.count == 2 && distinct ? keep(f, json_copy(a.holder)) : NULL;
    json_object_update(one, b.holder);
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

static json_t *relate_sides(Filler *f, const SketchClause *clause, const Limit *limit,
                            SketchItems right_items) {
    g_auto(Operands) left = fill_operands(f, clause->sides[0], NULL);
    g_auto(Operands) right = fill_operands(f, right_items, &clause->sides[0]);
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

// The rule for each thing and its partner, where that is another.
static json_t *over_partners(Filler *f, const Dimension *partner, json_t *rule) {
    const char *things = partner->keys[0]->name;
    return make(f, "{s:[s], s:{s:{s:s}, s:{s:s}}, s:O}", "each", things, "if", "measure", "value",
                partner->name, "other_than", "value", things, "then", rule);
}

static json_t *partner_value(Filler *f, const Dimension *partner) {
    return thing_value(f, make(f, "{s:{s:s}}", "is", "value", partner->name));
}

// Between each two of the only side.
static json_t *relate_within(Filler *f, const SketchClause *clause, const Limit *limit) {
    const TableSchema *table = f->table;
    json_t *rules = make(f, "[]"), *own = thing_value(f, NULL);
    if (items_have(clause->sides[0], KEY_PARTNER)) {
        const Dimension *partner = label_fact(f, true);
        return partner ? over_partners(f, partner,
                                       relate(f, clause, limit, own, partner_value(f, partner)))
                       : NULL;
    }
    if (items_have(clause->sides[0], KEY_NEIGHBOUR)) {
        for (int a = 0; a < table->table->axis_count; a++) {
            Scope scope = {.groupings = make(f, "[]")};
            for (int b = 0; b < table->table->axis_count; b++)
                scope_add(f, &scope, table->axes[b]);
            json_t *next = make(f, "{s:s, s:{s:{s:i}}}", "value", table->table->name, "select",
                                table->axes[a]->name, "after", 1);
            json_array_append(rules, scope_wrap(f, &scope, relate(f, clause, limit, own, next)));
        }
        return join_rules(f, "and", rules);
    }
    g_auto(Operands) all = fill_operands(f, clause->sides[0], NULL);
    if (all.pick && all.operands->len > MOST_LISTED)
        return over_things(
            f, all.pick, make(f, "{s:s}", "pair", table_things(table)->name),
            relate(f, clause, limit, own, thing_value(f, make(f, "{s:b}", "other", true))));
    for (guint i = 0; i < all.operands->len; i++)
        for (guint j = i + 1; j < all.operands->len; j++)
            json_array_append(rules, relate_operands(f, clause, limit,
                                                     g_array_index(all.operands, Operand, i),
                                                     g_array_index(all.operands, Operand, j)));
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
        needs |= step->keyword == KEY_FROM || step->keyword == KEY_UNDER ||
                 step->keyword == KEY_OVER || (noun && noun->noun && noun->noun->key_count);
    }
    return needs;
}

// A limit on each value that the left side selects, against constants.
static json_t *limit_each(Filler *f, const SketchClause *clause, const Limit *limit,
                          json_t *value) {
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
    // Where every place is taken, to be after the others is to be in the last.
    bool strict = limit->relation == KEY_LT || limit->relation == KEY_GT;
    if (special == KEY_OTHERS && strict &&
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

json_t *fill_aggregate(Filler *f, const SketchClause *clause) {
    static const char *const KEYS[] = {
        [KEY_SUM] = "plus",         [KEY_PRODUCT] = "times", [KEY_AVERAGE] = "plus",
        [KEY_DIFFERENCE] = "minus", [KEY_GREATEST] = "most", [KEY_LEAST] = "least"};
    Scope scope = fill_scope(f, clause->each, false);
    json_t *list = fill_list(f, clause->sides[0]);
    json_t *rule = make(f, "{s:{s:O}}", "measure", KEYS[clause->verb], list);
    for (const Limit *limit = clause->limits; limit < clause->limits + clause->limit_count;
         limit++) {
        json_t *bound = names_cells(f, limit->operand) || table_things(f->table)
                            ? NULL
                            : fill_amount(f, limit->operand, false);
        const Word *number = limit->operand.count == 1 ? take_word(f, *limit->operand.steps) : NULL;
        if (number && number->sense == SENSE_NUMBER && number->value != HIDDEN)
            bound = make(f, "i", number->value);
        if (!bound && limit->operand.count) {
            json_t *terms = fill_list(f, limit->operand);
            bound = json_array_size(terms) == 1 ? json_array_get(terms, 0)
                                                : make(f, "{s:O}", "plus", terms);
        }
        if (clause->verb == KEY_AVERAGE) {
            g_auto(Operands) all = fill_operands(f, clause->sides[0], NULL);
            bound = make(f, "{s:[iO]}", "times", (int)all.operands->len, bound);
        }
        if (json_object_set(rule, relation_key(limit->relation), bound))
            return fail(f, NULL);
    }
    return clause->limit_count ? scope_wrap(f, &scope, rule) : fail(f, NULL);
}

// "Couples sit together", "no two of a family at one table"
static json_t *fill_by_fact(Filler *f, const char *verb, const Dimension *fact) {
    json_t *own = thing_value(f, NULL);
    if (fact->set->enum_type == fact->keys[0]->set->enum_type)
        return over_partners(f, fact, make(f, "{s:[OO]}", verb, own, partner_value(f, fact)));
    return make(f, "{s:[s], s:O}", "each", fact->name, verb, own);
}

json_t *fill_list_rule(Filler *f, const SketchClause *clause) {
    Keyword keyword = clause->verb;
    bool ordered = keyword == KEY_RISING || keyword == KEY_FALLING;
    const char *verb = ordered                                          ? "rising"
                       : keyword == KEY_SAME || keyword == KEY_TOGETHER ? "same"
                                                                        : "different";
    SketchItems items = clause->sides[0];
    const Word *word = items.count == 1 ? take_word(f, *items.steps) : NULL;
    const Dimension *fact = items_have(items, KEY_PARTNER) ? label_fact(f, true)
                            : word                         ? word->noun
                                                           : NULL;
    if (fact && fact->key_count == 1 && !ordered)
        return fill_by_fact(f, verb, fact);
    if (!ordered && (clause->side_count == 2 ||
                     (items.count == 2 && items.steps->keyword == KEY_WORD && !f->table->grid))) {
        SketchClause pair = {KEY_IS, 1,
                             .sides = {clause->side_count == 2 ? items : items_part(items, 0, 1)}};
        Limit limit = {.relation = *verb == 's' ? KEY_EQ : KEY_NE};
        g_auto(Operands) all = fill_operands(f, items, NULL);
        if (clause->side_count == 2 || all.operands->len == 2)
            return relate_sides(f, &pair, &limit,
                                clause->side_count == 2 ? clause->sides[1]
                                                        : items_part(items, 1, 1));
    }
    // Things have one value, so a time or a place that the sketch names is that value.
    Scope scope =
        fill_scope(f, f->table->grid || f->table->days ? clause->each : (SketchItems){0}, false);
    json_t *list = fill_list(f, items), *rule;
    if (json_is_array(list) && json_array_size(list) < 2)
        return fail(f, NULL);
    if (keyword != KEY_FALLING) {
        rule = make(f, "{s:O}", verb, list);
    } else if (json_is_array(list)) {
        rule = make(f, "{s:[]}", verb);
        for (size_t i = 0; i < json_array_size(list); i++)
            json_array_insert(json_object_get(rule, verb), 0, json_array_get(list, i));
    } else {
        json_t *across = make(f, "[]");
        for (int a = 0; a < f->table->table->axis_count; a++)
            if (!scope_has(&scope, f->table->axes[a]))
                json_array_append_new(across, json_string(f->table->axes[a]->name));
        rule = make(f, "{s:O*, s:{s:[i{s:s}]}, s:O}", "select", json_object_get(list, "select"),
                    verb, "minus", 0, "value", f->table->table->name, "across", across);
    }
    if (ordered && !clause->limit_count)
        json_object_set(rule, "strictly", json_true());
    return scope_wrap(f, &scope, rule);
}

json_t *fill_between(Filler *f, const SketchClause *clause) {
    json_t *inner = fill_list(f, clause->sides[0]), *ends = fill_list(f, clause->sides[1]),
           *ways = make(f, "[]");
    if (json_array_size(inner) != 1 || json_array_size(ends) != 2)
        return fail(f, NULL);
    for (int i = 0; i < 2; i++)
        json_array_append(ways, make(f, "{s:[OOO], s:b}", "rising", json_array_get(ends, i),
                                     json_array_get(inner, 0), json_array_get(ends, 1 - i),
                                     "strictly", true));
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

// "At most two come before A."
json_t *fill_rank(Filler *f, const SketchClause *clause) {
    const Dimension *things = table_things(f->table);
    json_t *own = json_array_get(fill_list(f, clause->sides[0]), 0);
    json_t *passes =
        compare(f, thing_value(f, NULL), clause->verb == KEY_AHEAD ? KEY_LT : KEY_GT, own);
    json_t *rule = make(f, "{s:{s:{}, s:s, s:O}}", "measure", "count", "of",
                        things ? things->name : NULL, "where", passes);
    return add_limits(f, clause, rule, NULL);
}

json_t *fill_choice(Filler *f, const SketchClause *clause) {
    bool each = clause->each.count > 0;
    SketchItems items = each ? clause->each : clause->sides[0];
    g_auto(Operands) all = fill_operands(
        f, items.count ? items : (SketchItems){&(SketchStep){.keyword = KEY_WHO}, 1}, NULL);
    json_t *wanted = f->table->value->set->boolean ? json_true() : NULL, *rules = make(f, "[]");
    for (guint i = 0; i < all.operands->len; i++)
        if (g_array_index(all.operands, Operand, i).constant)
            wanted = g_array_index(all.operands, Operand, i).measure;
    for (guint i = 0; i < all.operands->len; i++) {
        Operand operand = g_array_index(all.operands, Operand, i);
        json_t *rule = operand.constant ? NULL : compare(f, operand.measure, KEY_EQ, wanted);
        if (rule && clause->verb != KEY_SOME)
            rule = clause->verb == KEY_COUNT ? make(f, "{s:O}", "holds", rule) : negate(f, rule);
        json_array_append(rules, rule);
    }
    if (clause->verb == KEY_COUNT && !each)
        return add_limits(f, clause, make(f, "{s:{s:O}}", "measure", "plus", rules), NULL);
    if (clause->verb != KEY_SOME && clause->verb != KEY_NONE)
        return fail(f, NULL);
    return join_rules(f, clause->verb == KEY_SOME && !each ? "or" : "and", rules);
}
