// Who may do what, and how much of it.
#include "reader/fill/filler.h"

#include <math.h>

#include "model/naming.h"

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
        else if (relation == KEY_BARE && choose_other(f))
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

// A rule that says no more than its selection, with the scope's picks inside where they can be.
static json_t *wrap_selection(Filler *f, Scope *scope, Selection selection) {
    json_t *outer = scope_wrap(f, scope, make(f, "{}"));
    if (!outer || json_object_get(outer, "each"))
        return scope_wrap(f, scope, presence(f, selection));
    json_object_update_missing(selection.picks, scope->picks);
    json_object_del(outer, "select");
    json_object_update(outer, presence(f, selection));
    return outer;
}

json_t *fill_some(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, true);
    Selection selection = select_side(f, clause, 0);
    if (f->setting->complaint && !selection.off)
        scope.groupings = NULL;
    scope_take(&scope, &selection);
    return wrap_selection(f, &scope, selection);
}

json_t *fill_none(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, true);
    Selection selection = select_side(f, clause, 0);
    selection.off = !selection.off;
    return wrap_selection(f, &scope, selection);
}

json_t *fill_only(Filler *f, const SketchClause *clause) {
    Selection whose = select_side(f, clause, 0), allowed = {0};
    select_items(f, &allowed, clause->sides[1]);
    json_t *rules = make(f, "[]"), *pick;
    const char *name;
    json_object_foreach(allowed.picks, name, pick) {
        if (json_object_get(whose.picks, name))
            return fail(f, NULL);
        json_t *banned = keep(f, json_copy(whose.picks));
        json_object_set(banned, name, pick_others(f, schema_dimension(f->schema, name), pick));
        json_array_append(rules, make(f, "{s:O}", "none", banned));
    }
    Scope scope = fill_scope(f, clause->each, true);
    return scope_wrap(f, &scope, join_rules(f, "and", rules));
}

static bool has_amounts(const TableSchema *table) {
    const Dimension *value = table->value;
    return !value->set->enum_type && !value->set->boolean && value->role == AXIS_PLAIN &&
           !table_things(table);
}

static json_t *measure_sum(Filler *f, const char *name, Selection selection) {
    return make(f, "{s:s, s:O*}", "sum", name, "select",
                json_object_size(selection.picks) ? selection.picks : NULL);
}

static json_t *measure_hours(Filler *f, Selection selection) {
    const Dimension *slots = f->table->slots;
    if (f->schema->hours && !selection.off)
        return measure_sum(f, "hours", selection);
    if (has_amounts(f->table))
        return measure_sum(f, f->table->table->name, selection);
    if (slots && name_sort(slots->name) == SORT_SLOT)
        return make(f, "{s:O}", "count", selection.picks);
    f->result->missing = "hours";
    return fail(f,
                "I don't know how many hours a shift is. Tell me, as in \"a night is 10 hours\".");
}

// Whether each group of `unit` has at most one assignment, so that a plain count says the same.
static bool one_each(const Filler *f, const Scope *scope, Selection selection,
                     const Dimension *unit) {
    bool one = table_axis_of(f->table, unit) >= 0;
    for (int a = 0; a < f->table->table->axis_count; a++) {
        const Dimension *axis = f->table->axes[a];
        one &= axis == unit || scope_has(scope, axis) ||
               json_is_string(json_object_get(selection.picks, axis->name));
    }
    return one;
}

static json_t *fill_measure(Filler *f, const SketchClause *clause, const Scope *scope,
                            Selection selection) {
    const TableSchema *table = f->table;
    SketchStep of = clause->of.count ? *clause->of.steps
                                     : (SketchStep){.keyword = selection.off ? KEY_DAY : KEY_END};
    if (of.keyword == KEY_HOURS)
        return measure_hours(f, selection);
    json_t *unit = of.keyword ? fill_unit(f, of) : NULL;
    const Dimension *dimension =
        json_is_string(unit) ? schema_dimension(f->schema, json_string_value(unit)) : NULL;
    if (dimension && dimension->key_count && !dimension->set->enum_type)
        return measure_sum(f, dimension->name, selection);
    bool picks_value =
        json_object_get(selection.picks, table->value->name) || scope_has(scope, table->value);
    if (has_amounts(table) && !table->grid && !picks_value &&
        (!unit || dimension == table->value) && table->value->set->max > 1)
        return measure_sum(f, table->table->name, selection);
    if (selection.off && dimension && dimension == table->slots && table->value->rest != HIDDEN &&
        table->value != table->people) {
        json_object_set(selection.picks, table->value->name, make(f, "{s:b}", "working", false));
        return make(f, "{s:O}", "count", selection.picks);
    }
    if (selection.off) {
        // Picks of the unit say which units count, and the others what must be free in them.
        json_t *free = keep(f, json_copy(selection.picks)),
               *which = keep(f, json_copy(selection.picks));
        const char *name;
        json_t *pick;
        json_object_foreach(selection.picks, name, pick) {
            const Dimension *picked = schema_dimension(f->schema, name);
            json_object_del(picked == dimension || picked->key_count ? free : which, name);
        }
        return make(f, "{s:O, s:O, s:{s:O}}", "count", which, "of", unit, "where", "none", free);
    }
    if (dimension && one_each(f, scope, selection, dimension))
        unit = NULL;
    return make(f, "{s:O, s:O*}", "count", selection.picks, "of", unit);
}

json_t *fill_count(Filler *f, const SketchClause *clause) {
    const TableSchema *table = f->table;
    Scope scope = fill_scope(f, clause->each, false);
    Selection selection = select_side(f, clause, 0);
    json_t *other = NULL;
    // In a roster, "at any time" is on each shift.
    if (items_have(clause->each, KEY_TIME) && clause->of.count && !table->slots && table->days &&
        table->value != table->people && table->value->set->enum_type && !selection.off &&
        !json_object_get(selection.picks, table->value->name))
        scope_add(f, &scope, table->value);
    if (f->setting->general && table->grid &&
        json_object_del(selection.picks, table->value->name) == 0)
        scope_add(f, &scope, table->value);
    if (clause->side_count > 1) {
        // The second side replaces what it picks, and shares the rest.
        Selection second = {0};
        select_items(f, &second, clause->sides[1]);
        second.off |= selection.off;
        json_object_update_missing(second.picks, selection.picks);
        other = fill_measure(f, clause, &scope, second);
    } else {
        scope_take(&scope, &selection);
    }
    json_t *rule = make(f, "{s:O}", "measure", fill_measure(f, clause, &scope, selection));
    return scope_wrap(f, &scope, add_limits(f, clause, rule, other));
}

json_t *fill_even(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, false), outer = fill_scope(f, clause->in, false);
    Selection selection = {0};
    select_items(f, &selection, clause->sides[0]);
    json_t *measure = fill_measure(f, clause, &scope, selection);
    json_t *rule =
        make(f, "{s:O, s:O}", "measure", measure, "even", json_array_get(scope.groupings, 0));
    if (f->failed)
        return NULL;
    json_array_remove(scope.groupings, 0);
    json_array_extend(scope.groupings, outer.groupings);
    json_object_update(scope.picks, outer.picks);
    if (clause->limit_count)
        json_object_set(rule, "within", fill_amount(f, clause->limits[0].operand, true));
    if (clause->by.count)
        json_object_set(rule, "by", fill_unit(f, *clause->by.steps));
    return scope_wrap(f, &scope, rule);
}
