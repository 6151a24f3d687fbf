// How much of something is done, and how evenly.
#include "reader/fill/filler.h"

#include "model/naming.h"

static bool has_amounts(const TableSchema *table) {
    const Dimension *value = table->value;
    // A named set that starts at 1 numbers groups or rooms.
    bool numbers_things = value->set->name && value->set->min == 1 && !table->grid;
    return !value->set->enum_type && !holds_truths(table) && value->role == AXIS_PLAIN &&
           !numbers_things && !table_things(table);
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

// Whether the limit is a fact that does not vary with the people, as a day's demand.
static bool limit_is_demand(const Filler *f, const SketchClause *clause) {
    SketchItems limit = clause->limits[0].operand;
    const Dimension *fact = limit.count == 1 && limit.steps->keyword == KEY_WORD
                                ? f->words->words[limit.steps->word].noun
                                : NULL;
    return fact && fact->key_count && !fact_is_about(fact, f->table->people) &&
           !fact_is_about(fact, f->table->value);
}

// Whether the sentence opens with an axis that the rule runs over: "every class has ...".
static bool has_other_subject(const Filler *f, const SketchClause *clause) {
    for (const SketchStep *step = clause->each.steps;
         step < clause->each.steps + clause->each.count; step++) {
        const Word *word = step->keyword == KEY_WORD ? &f->words->words[step->word] : NULL;
        if (word && step->word <= 1 && word->tag == TAG_WHAT_NOUN &&
            f->table->people == f->table->value && table_axis_of(f->table, word->noun) >= 0)
            return true;
    }
    return false;
}

// Whether each group has a single cell, which leaves nothing to count.
static bool has_one_cell(const Filler *f, const Scope *scope, Selection selection) {
    bool one = f->table->table->axis_count > 0;
    for (int a = 0; a < f->table->table->axis_count; a++) {
        const Dimension *axis = f->table->axes[a];
        json_t *pick = json_object_get(selection.picks, axis->name);
        one &= scope_has(scope, axis) || json_is_string(pick) || json_is_integer(pick);
    }
    return one;
}

// The network says "everyone" where it finds no subject. That is not meant where there is another,
// where the limit is a demand, or where it leaves one cell to count.
static void review_everyone(Filler *f, const SketchClause *clause, Scope *scope,
                            Selection selection) {
    const TableSchema *table = f->table;
    if (!items_have(clause->each, KEY_WHO) || !scope_has(scope, table->people) ||
        json_array_size(scope->groupings) < 2)
        return;
    bool unmeant = has_other_subject(f, clause) || (!table->slots && limit_is_demand(f, clause));
    if ((unmeant || has_one_cell(f, scope, selection)) && choose_other(f) != unmeant)
        scope_drop_people(f, scope);
}

// "A senior on the early and the late" is one on each.
static void spread_over_duties(Filler *f, const SketchClause *clause, Scope *scope,
                               Selection selection) {
    const Dimension *duties = noun_dimension(f, (SketchStep){.keyword = KEY_WHAT});
    if (!duties || !json_is_array(json_object_get(selection.picks, duties->name)) ||
        !scope_has(scope, f->table->days) || scope_has(scope, f->table->people) ||
        clause->limits[0].relation != KEY_MIN || !is_listed_with(f, clause->sides[0], "and") ||
        sentence_has(f->words, "together combined total") || choose_other(f))
        return;
    scope_add(f, scope, duties);
}

// "The room must hold the exam's students" compares a fact of the values with one of the rows.
static json_t *fill_capacity(Filler *f, const SketchClause *clause) {
    const Dimension *capacity = NULL, *size = NULL;
    for (const Word *word = f->words->words; word < f->words->words + f->words->count; word++) {
        const Dimension *fact = word->noun;
        if (word->sense == SENSE_NUMBER)
            return NULL;
        if (fact && fact->key_count == 1 && !fact->set->enum_type)
            *(fact->keys[0] == f->table->value ? &capacity : &size) = fact;
    }
    Keyword relation = clause->limits[0].relation;
    if (!capacity || !size || table_axis_of(f->table, size->keys[0]) < 0 || relation == KEY_MAX ||
        relation == KEY_LT)
        return NULL;
    return make(f, "{s:[ss], s:{s:{s:s}, s:{s:s}}, s:{s:{}}}", "each", size->keys[0]->name,
                f->table->value->name, "if", "measure", "value", capacity->name, "less_than",
                "value", size->name, "then", "none");
}

json_t *fill_count(Filler *f, const SketchClause *clause) {
    const TableSchema *table = f->table;
    json_t *capacity = fill_capacity(f, clause), *other = NULL;
    if (capacity)
        return capacity;
    Scope scope = fill_scope(f, clause->each, false);
    Selection selection = select_side(f, clause, 0);
    review_everyone(f, clause, &scope, selection);
    spread_over_duties(f, clause, &scope, selection);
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
    f->result->strained |= table->value == table->people && clause->limits[0].relation >= KEY_LT &&
                           clause->limits[0].relation != KEY_MIN &&
                           !scope_has(&scope, table->people) && has_one_cell(f, &scope, selection);
    json_t *rule = make(f, "{s:O}", "measure", fill_measure(f, clause, &scope, selection));
    return scope_wrap(f, &scope, add_limits(f, clause, rule, other));
}

json_t *fill_even(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, false), outer = fill_scope(f, clause->in, false);
    Selection selection = {0};
    select_items(f, &selection, clause->sides[0]);
    json_t *measure = fill_measure(f, clause, &scope, selection);
    // "Evenly over the groups in each round" is not even over the rounds.
    const char *first = json_string_value(json_array_get(scope.groupings, 0));
    size_t among = json_array_size(scope.groupings) > 1 && first &&
                   schema_dimension(f->schema, first)->role == AXIS_TIME;
    json_t *rule =
        make(f, "{s:O, s:O}", "measure", measure, "even", json_array_get(scope.groupings, among));
    if (f->failed)
        return NULL;
    json_array_remove(scope.groupings, among);
    json_array_extend(scope.groupings, outer.groupings);
    json_object_update(scope.picks, outer.picks);
    if (clause->limit_count)
        json_object_set(rule, "within", fill_amount(f, clause->limits[0].operand, true));
    if (clause->by.count)
        json_object_set(rule, "by", fill_unit(f, *clause->by.steps));
    return scope_wrap(f, &scope, rule);
}
