// Runs, gaps, and what follows what.
#include "reader/fill/filler.h"

#include "model/naming.h"

enum {
    MAX_REPEATS = 31
};

// What a sequence runs along.
typedef struct {
    json_t *unit;
    bool in_slots;  // within each day
    bool overnight; // and from a day's last slot to the next day's first
} Line;

// Unless the sketch says, lessons follow each other within a day, and shifts from day to day.
static Line fill_line(Filler *f, const SketchClause *clause, Scope *scope, Selection selection) {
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

json_t *fill_gap(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, false);
    Selection selection = select_side(f, clause, 0);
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

// What one side of a succession says about a unit. "L or off" is "nothing but L".
static json_t *fill_stage(Filler *f, const SketchClause *clause, int side, unsigned *weekdays) {
    SketchItems items = clause->sides[side];
    bool denied = items.count && items.steps->keyword == KEY_NOT;
    Selection selection = {0};
    select_items(f, &selection, items_part(items, denied, items.count - denied));
    *weekdays = 0;
    for (int at = denied; at < items.count && !f->failed;)
        *weekdays |= read_pick(f, items, &at).weekdays;
    const Dimension *duties = noun_dimension(f, (SketchStep){.keyword = KEY_WHAT});
    json_t *allowed = duties ? json_object_get(selection.picks, duties->name) : NULL;
    if (selection.off && allowed)
        json_object_set(selection.picks, duties->name, pick_others(f, duties, allowed));
    selection.off |= denied;
    return presence(f, selection);
}

static json_t *repeat_stage(Filler *f, const SketchClause *clause, int side, json_t *stage,
                            json_t *stages) {
    json_int_t count = clause->repeats[side].count
                           ? json_integer_value(fill_amount(f, clause->repeats[side], false))
                           : 1;
    if (count < 1 || count > MAX_REPEATS)
        return fail(f, NULL);
    while (count--)
        json_array_append(stages, stage);
    return stages;
}

static json_t *stage_picks(json_t *stage) {
    return json_object_iter_value(json_object_iter(stage));
}

// "Whoever works the weekend has the next Tuesday off."
static json_t *fill_weekly(Filler *f, Scope *scope, json_t **stages, const unsigned *weekdays) {
    const char *days = f->table->days->name;
    int last = g_bit_nth_msf(weekdays[0], -1);
    json_t *rule = make(f, "{s:O, s:O}", "if", stages[0], "then", stages[1]);
    if (last < g_bit_nth_lsf(weekdays[1], 0) && f->schema->week_start == G_DATE_MONDAY) {
        json_array_append(scope->groupings, fill_unit(f, (SketchStep){.keyword = KEY_WEEK}));
        return scope_wrap(f, scope, rule);
    }
    json_t *rules = make(f, "[]");
    for (int day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++) {
        if (!(weekdays[1] >> day & 1))
            continue;
        json_t *then = keep(f, json_deep_copy(stages[1]));
        json_object_set(
            stage_picks(then), days,
            make(f, "{s:i}", "after", (day - last + DAYS_A_WEEK - 1) % DAYS_A_WEEK + 1));
        json_array_append(rules, then);
    }
    json_object_set(rule, "then", join_rules(f, "and", rules));
    if (weekdays[0] == f->schema->weekend) {
        json_array_append(scope->groupings, make(f, "{s:s}", "period", "weekend"));
    } else if (weekdays[0] == 1U << last) {
        json_object_set(scope->picks, days, json_object_get(stage_picks(stages[0]), days));
        scope_add(f, scope, f->table->days);
    } else {
        return fail(f, NULL);
    }
    json_object_del(stage_picks(stages[0]), days);
    return scope_wrap(f, scope, rule);
}

// Whether both stages name a slot, and the second comes later in the day.
static bool within_a_day(const Filler *f, json_t **stages) {
    const Dimension *slots = f->table->slots;
    int values[2] = {0};
    for (int i = 0; slots && i < 2; i++) {
        const char *label = json_string_value(json_object_get(stage_picks(stages[i]), slots->name));
        if (!label || !dimension_find(slots, label, &values[i]))
            return false;
    }
    return values[0] < values[1];
}

// "Nobody changes shift without a day off"
static json_t *fill_steady(Filler *f, Scope *scope) {
    const Dimension *duties = noun_dimension(f, (SketchStep){.keyword = KEY_WHAT});
    scope_add(f, scope, duties);
    return scope_wrap(f, scope,
                      make(f, "{s:[{s:{}}], s:[{s:[{s:{}}, {s:{s:{s:b}}}]}]}", "after", "some",
                           "then", "or", "some", "none", duties ? duties->name : NULL, "working",
                           true));
}

json_t *fill_succession(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, false);
    if (items_have(clause->sides[1], KEY_THAT))
        return fill_steady(f, &scope);
    json_t *stages[MAX_SIDES] = {0}, *before = make(f, "[]"), *after = make(f, "[]");
    unsigned weekdays[MAX_SIDES] = {0};
    for (int i = 0; i < clause->side_count; i++) {
        stages[i] = fill_stage(f, clause, i, &weekdays[i]);
        repeat_stage(f, clause, i, stages[i], i && clause->verb == KEY_AFTER ? after : before);
    }
    if (f->failed || clause->side_count < 2)
        return fail(f, NULL);
    if (weekdays[0] && weekdays[1] && clause->verb != KEY_PRECEDED && f->table->days) {
        stages[1] = clause->verb == KEY_NEVER ? negate(f, stages[1]) : stages[1];
        return fill_weekly(f, &scope, stages, weekdays);
    }
    if (!clause->along.count && clause->side_count == 2 && clause->verb != KEY_PRECEDED &&
        within_a_day(f, stages) && !choose_other(f)) {
        scope_add(f, &scope, f->table->days);
        return scope_wrap(f, &scope,
                          make(f, "{s:O, s:O}", "if", stages[0], "then",
                               clause->verb == KEY_NEVER ? negate(f, stages[1]) : stages[1]));
    }
    bool rests = json_object_get(stages[0], "none") ||
                 (items_have(clause->sides[1], KEY_OFF) && f->table->value == f->table->people);
    json_t *unit = fill_line(f, clause, &scope, (Selection){stage_picks(stages[0]), rests}).unit;
    if (clause->verb == KEY_AFTER)
        return scope_wrap(
            f, &scope, make(f, "{s:O, s:O, s:O}", "after", before, "then", after, "along", unit));
    if (clause->verb == KEY_PRECEDED)
        before = make(f, "[OO]", negate(f, stages[1]), stages[0]);
    return scope_wrap(f, &scope, make(f, "{s:O, s:O}", "never", before, "along", unit));
}

// "After a run of nights, two days off."
json_t *fill_ending(Filler *f, const SketchClause *clause) {
    const Dimension *days = f->table->days;
    Scope scope = fill_scope(f, clause->each, false);
    json_t *count =
        clause->repeats[1].count ? fill_amount(f, clause->repeats[1], false) : make(f, "i", 1);
    Selection run = select_side(f, clause, 0), next = select_side(f, clause, 0),
              rest = select_side(f, clause, 1);
    if (!days || !rest.off)
        return fail(f, NULL);
    scope_add(f, &scope, days);
    json_object_set(next.picks, days->name, make(f, "{s:i}", "after", 1));
    json_object_set(rest.picks, days->name, make(f, "{s:[iO]}", "after", 1, count));
    return scope_wrap(f, &scope,
                      make(f, "{s:O, s:O}", "if",
                           both(f, presence(f, run), negate(f, presence(f, next))), "then",
                           presence(f, rest)));
}
