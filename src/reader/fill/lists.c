// Rules about a list of values: its total, its order, and how many of it are chosen.
#include "reader/fill/filler.h"

json_t *fill_aggregate(Filler *f, const SketchClause *clause) {
    static const char *const KEYS[] = {
        [KEY_SUM] = "plus",         [KEY_PRODUCT] = "times", [KEY_AVERAGE] = "plus",
        [KEY_DIFFERENCE] = "minus", [KEY_GREATEST] = "most", [KEY_LEAST] = "least"};
    Scope scope = fill_scope(f, clause->each, false);
    json_t *list = fill_list(f, clause->sides[0]);
    json_t *rule = make(f, "{s:{s:O}}", "measure", KEYS[clause->verb], list);
    for (const Limit *limit = clause->limits; limit < clause->limits + clause->limit_count;
         limit++) {
        if (items_have(limit->operand, KEY_ODD) || items_have(limit->operand, KEY_EVENS))
            return scope_wrap(f, &scope,
                              limit_each(f, clause, limit, json_object_get(rule, "measure")));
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
    if (!fact->set->enum_type || is_partner_fact(fact))
        return over_fellows(f, fact, make(f, "{s:[OO]}", verb, own, fellow_value(f, fact)));
    return make(f, "{s:[s], s:O}", "each", fact->name, verb, own);
}

// All the things differ: in a list of places, or where they share a value of another table that the
// sentence names, as in "no two acts have one stage at the same time". Else NULL.
static json_t *fill_unshared(Filler *f, SketchItems items) {
    const Dimension *things = table_things(f->table);
    const Word *word = items.count == 1 ? take_word(f, *items.steps) : NULL;
    if (!things || items.count > 1 ||
        (word ? word->sense : items.count && !items_have(items, KEY_WHO)))
        return NULL;
    json_t *rule = make(f, "{s:{s:s}}", "different", "value", f->table->table->name);
    if (lists_places(f->table))
        return rule;
    for (guint t = 0; t < f->schema->tables->len; t++) {
        const TableSchema *other = f->schema->tables->pdata[t];
        if (other != f->table && table_things(other) == things && is_named(f, other) &&
            is_named(f, f->table))
            return make(f, "{s:[ss], s:{s:{}}, s:i}", "each", other->value->name,
                        f->table->value->name, "measure", "count", "at_most", 1);
    }
    return NULL;
}

// Whether some of the things are known only by what they have.
static bool has_holder(Filler *f, SketchItems items) {
    g_auto(Operands) all =
        fill_operands(f, table_things(f->table) ? items : (SketchItems){0}, NULL);
    for (guint i = 0; i < all.operands->len && !all.pick; i++)
        if (g_array_index(all.operands, Operand, i).holder)
            return true;
    return false;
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
    json_t *unshared = keyword == KEY_DIFFERENT ? fill_unshared(f, items) : NULL;
    if (unshared)
        return unshared;
    if (!ordered && has_holder(f, items))
        return relate_within(f, &(SketchClause){KEY_IS, 1, .sides = {items}},
                             &(Limit){.relation = *verb == 's' ? KEY_EQ : KEY_NE});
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
        // To have some hens is to have more than none.
        json_t *rule = operand.constant ? NULL
                       : !wanted && f->table->value->set->min == 0
                           ? compare(f, operand.measure, KEY_GT, make(f, "i", 0))
                           : compare(f, operand.measure, KEY_EQ, wanted);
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
