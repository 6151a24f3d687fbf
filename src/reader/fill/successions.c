// What follows what.
#include "reader/fill/filler.h"

#include <string.h>

enum {
    MAX_REPEATS = 31
};

static unsigned weekdays_of(Filler *f, SketchItems items) {
    unsigned weekdays = 0;
    for (int at = 0; at < items.count && !f->failed;)
        weekdays |= read_pick(f, items, &at).weekdays;
    return weekdays;
}

// What one side of a succession says about a unit. "L or off" is "nothing but L".
static json_t *fill_stage(Filler *f, const SketchClause *clause, int side, unsigned *weekdays) {
    SketchItems items = clause->sides[side];
    bool denied = items.count && items.steps->keyword == KEY_NOT;
    Selection selection = {0};
    select_items(f, &selection, items_part(items, denied, items.count - denied));
    *weekdays = weekdays_of(f, items_part(items, denied, items.count - denied));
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

json_t *fill_next_week(Filler *f, const SketchClause *condition) {
    SketchClause succession = {KEY_AFTER, 2, .each = condition->each};
    SketchStep steps[3][MAX_STEPS];
    unsigned weekdays[2];
    for (int i = 0; i < 2; i++) {
        const SketchClause *part = condition->parts[i];
        SketchItems items = part->sides[0];
        if (part->verb > KEY_SOME || part->each.count || items_have(items, KEY_NOT) || !items.count)
            return NULL;
        weekdays[i] = weekdays_of(f, items);
        steps[i][0] = (SketchStep){.keyword = KEY_NOT};
        memcpy(steps[i] + 1, items.steps, items.count * sizeof *items.steps);
        bool denied = part->verb == KEY_NONE;
        succession.sides[i] = (SketchItems){steps[i] + !denied, items.count + denied};
    }
    int back = g_bit_nth_lsf(weekdays[0], 0) - g_bit_nth_msf(weekdays[1], -1);
    int on = g_bit_nth_lsf(weekdays[1], 0) + DAYS_A_WEEK - g_bit_nth_msf(weekdays[0], -1);
    if (!weekdays[0] || !weekdays[1] || back <= 0 || (on < back) == choose_other(f))
        return NULL;
    succession.each = (SketchItems){steps[2], 0};
    for (int i = 0; i < condition->each.count; i++)
        if (condition->each.steps[i].keyword != KEY_WEEK)
            steps[2][succession.each.count++] = condition->each.steps[i];
    return fill_clause(f, &succession);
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
