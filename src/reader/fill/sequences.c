// Runs and gaps.
#include "reader/fill/filler.h"

#include "model/naming.h"

// Unless the sketch says, lessons follow each other within a day, and shifts from day to day.
Line fill_line(Filler *f, const SketchClause *clause, Scope *scope, Selection selection) {
    const TableSchema *table = f->table;
    const Dimension *slots = table->slots;
    SketchStep along =
        clause->along.count ? *clause->along.steps : (SketchStep){.keyword = KEY_DAY};
    bool on_slots =
        slots && (json_object_get(selection.picks, slots->name) || scope_has(scope, slots));
    if (!clause->along.count && slots && !on_slots && !selection.off)
        along.keyword = name_sort(slots->name) == SORT_DUTY || table->value == table->people
                            ? KEY_TIME
                            : KEY_SLOT;
    Line line = {.overnight = along.keyword == KEY_TIME && slots};
    line.unit = fill_unit(f, line.overnight ? (SketchStep){.keyword = KEY_SLOT} : along);
    line.in_slots = slots && json_equal(line.unit, make(f, "s", slots->name));
    // Shifts that are the values follow each other from day to day.
    if (json_equal(line.unit, make(f, "s", table->value->name)))
        line.unit = fill_unit(f, (SketchStep){.keyword = KEY_DAY});
    if (line.in_slots)
        scope_add(f, scope, table->days);
    const Dimension *weeks = outer_times(table);
    if (weeks && !line.in_slots &&
        (along.keyword == KEY_WEEKEND || !json_equal(line.unit, make(f, "s", weeks->name)))) {
        scope_add(f, scope, along.keyword == KEY_WEEKEND ? NULL : weeks);
        f->result->caveat =
            "The table has an axis of weeks, and I cannot follow days from one to the next.";
    }
    if (!line.unit)
        fail(f, NULL);
    return line;
}

// For a run or a gap.
static json_t *stretch_measure(Filler *f, const char *key, Selection selection, json_t *unit) {
    if (!selection.off)
        return make(f, "{s:O, s:O}", key, selection.picks, "along", unit);
    return make(f, "{s:{}, s:O, s:O}", key, "where", presence(f, selection), "along", unit);
}

// Nobody has the last slot of a day and the first of the next.
static json_t *not_overnight(Filler *f, const SketchClause *clause, Selection selection) {
    json_t *ends = make(f, "[]");
    for (int place = -1; place <= 1; place += 2) {
        json_t *picks = keep(f, json_copy(selection.picks));
        json_object_set(picks, f->table->slots->name, make(f, "{s:i}", "position", place));
        json_array_append(ends, make(f, "{s:O}", "some", picks));
    }
    Scope scope = fill_scope(f, clause->each, false);
    return scope_wrap(f, &scope, make(f, "{s:O}", "never", ends));
}

json_t *fill_run(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, false);
    Selection selection = select_side(f, clause, 0);
    Line line = fill_line(f, clause, &scope, selection);
    // Where every cell is filled, a run is of one value.
    const Dimension *value = f->table->value;
    size_t slot_picks = f->table->slots && json_object_get(selection.picks, f->table->slots->name);
    if (value->set->enum_type && value->rest == HIDDEN && value != f->table->people &&
        !selection.off && json_object_size(selection.picks) == slot_picks)
        scope_add(f, &scope, value);
    scope_take(&scope, &selection);
    json_t *rule = make(f, "{s:O}", "measure", stretch_measure(f, "run", selection, line.unit));
    rule = scope_wrap(f, &scope, add_limits(f, clause, rule, NULL));
    if (line.overnight && json_integer_value(json_object_get(rule, "at_most")) == 1 &&
        !choose_other(f))
        return both(f, rule, not_overnight(f, clause, selection));
    return rule;
}

json_t *fill_block(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, false), day = {.groupings = make(f, "[]")};
    Selection selection = select_side(f, clause, 0);
    Line line = fill_line(f, clause, &day, selection);
    json_t *filled = make(f, "{s:[O]}", "each", line.unit);
    json_object_update(filled, presence(f, selection));
    json_t *rule = make(f, "{s:{s:{}, s:{s:O, s:O}, s:O}, s:i}", "measure", "count", "of", "window",
                        fill_amount(f, clause->limits[0].operand, false), "of", line.unit, "where",
                        filled, "at_least", 1);
    if (line.in_slots && !scope_has(&scope, f->table->days))
        rule = make(f, "{s:{s:{}, s:O, s:O}, s:i}", "measure", "count", "of",
                    json_array_get(day.groupings, 0), "where", rule, "at_least", 1);
    return scope_wrap(f, &scope, rule);
}

// Whether the limit counts gaps, as in "two gaps a week", and is not their length.
static bool counts_gaps(const Filler *f, const SketchClause *clause) {
    SketchItems limit = clause->limits[0].operand;
    return f->table->slots && f->table->days && limit.count == 1 &&
           limit.steps->keyword == KEY_WORD && clause->limits[0].relation != KEY_MIN &&
           words_have(f->words, limit.steps->word + 1, "gap gaps");
}

// The idle slots between a day's first and last assignment, in a day or in all the days.
static json_t *fill_idle_slots(Filler *f, const SketchClause *clause, Scope *scope, json_t *picks) {
    const char *slots = f->table->slots->name;
    json_t *span = make(f, "{s:[{s:O, s:s}, {s:O, s:s}]}", "minus", "last", picks, "along", slots,
                        "first", picks, "along", slots);
    json_t *idle = make(f, "{s:[i{s:[{s:[Oi]}, {s:O, s:s}]}]}", "most", 0, "minus", "plus", span, 1,
                        "count", picks, "of", slots);

    json_t *days = make(f, "s", f->table->days->name);
    if (sentence_has(f->words, "week weekly")) {
        scope_add_grouping(scope, fill_unit(f, (SketchStep){.keyword = KEY_WEEK}));
        idle = make(f, "{s:O, s:[O]}", "plus", idle, "across", days);
    } else {
        scope_add(f, scope, f->table->days);
    }
    return scope_wrap(f, scope, add_limits(f, clause, make(f, "{s:O}", "measure", idle), NULL));
}

json_t *fill_gap(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, false);
    Selection selection = select_side(f, clause, 0);
    if (counts_gaps(f, clause) && !choose_other(f))
        return fill_idle_slots(f, clause, &scope, selection.picks);
    json_t *measure;
    if (items_have(clause->along, KEY_HOURS)) {
        measure = make(f, "{s:O, s:s}", "gap", selection.picks, "in", "hours");
        clock_dimension(f);
        if (json_object_size(selection.picks))
            json_object_set(measure, "to", make(f, "{}"));
    } else {
        // A gap runs between assignments, so days off must be picked as the rest value.
        const Dimension *value = f->table->value;
        if (selection.off && value->rest != HIDDEN) {
            json_object_set(selection.picks, value->name, make(f, "{s:b}", "working", false));
            selection.off = false;
        }
        measure =
            stretch_measure(f, "gap", selection, fill_line(f, clause, &scope, selection).unit);
    }
    if (clause->side_count > 1)
        json_object_set(measure, "to", select_side(f, clause, 1).picks);
    return scope_wrap(f, &scope, add_limits(f, clause, make(f, "{s:O}", "measure", measure), NULL));
}

// The two sides of a clause, or the two items of its only side.
static bool two_sides(Filler *f, const SketchClause *clause, Selection *a, Selection *b) {
    SketchClause split = *clause;
    if (clause->side_count == 1 && clause->sides[0].count == 2) {
        split.sides[0] = items_part(clause->sides[0], 0, 1);
        split.sides[1] = items_part(clause->sides[0], 1, 1);
    }
    *a = select_side(f, &split, 0);
    *b = select_side(f, &split, 1);
    if (!split.sides[1].count)
        fail(f, NULL);
    return !f->failed;
}

json_t *fill_separation(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, false);
    Selection sides[2];
    if (!two_sides(f, clause, &sides[0], &sides[1]))
        return NULL;
    Line line = fill_line(f, clause, &scope, sides[0]);
    json_t *rules = make(f, "[]");
    for (int i = 0; i < 2; i++) {
        json_t *rule = make(f, "{s:{s:O, s:O, s:O}}", "measure", "gap", sides[i].picks, "to",
                            sides[1 - i].picks, "along", line.unit);
        if (clause->verb == KEY_APART || clause->limits[0].relation == KEY_NE)
            json_object_set_new(rule, "at_least", json_integer(1));
        else if (add_limits(f, clause, rule, NULL) &&
                 !json_is_integer(json_object_get(rule, "at_least")))
            return fail(f, NULL);
        else if (clause->verb == KEY_DISTANCE)
            json_object_set_new(
                rule, "at_least",
                json_integer(json_integer_value(json_object_get(rule, "at_least")) - 1));
        json_array_append(rules, rule);
    }
    return scope_wrap(f, &scope, join_rules(f, "and", rules));
}

json_t *fill_precedence(Filler *f, const SketchClause *clause) {
    const Limit *limit = clause->limits;
    Scope scope = fill_scope(f, clause->each, false);
    Selection a = select_side(f, clause, 0), b = {0};
    select_items(f, &b, limit->operand);
    if (clause->limit_count != 1 || (limit->relation != KEY_LT && limit->relation != KEY_GT))
        return fail(f, NULL);
    json_t *unit = fill_line(f, clause, &scope, a).unit;
    bool before = limit->relation == KEY_LT;
    return scope_wrap(f, &scope,
                      make(f, "{s:{s:O, s:O}, s:{s:O, s:O}}", "measure", "last",
                           before ? a.picks : b.picks, "along", unit, "less_than", "first",
                           before ? b.picks : a.picks, "along", unit));
}
