// Selections: which members of each dimension a part of a form is about.
#include "model/form/expander.h"

#include "model/naming.h"
#include <math.h>
#include <string.h>

// A pick is worked out as a flag for each position of the dimension.
typedef struct {
    Expander *x;
    const Dimension *dimension;
    int size;
    double scale; // from the form's numbers to the dimension's: a fact in minutes is said in hours
} Picker;

// A member that a quantifier has already reached by a step from another.
typedef struct {
    const Expr *from, *to;
    int places;
} PickOffset;

static bool *pick_members(const Picker *picker, const json_t *pick);

static bool *no_members(const Picker *picker) {
    return expander_alloc(picker->x, picker->size + 1);
}

static char *label_text(const json_t *label) {
    return json_is_string(label) ? g_strdup(json_string_value(label))
                                 : json_dumps(label, JSON_ENCODE_ANY);
}

// A label's value, or a number's. It need not be a member: the end of a range is a bound.
static double bound_of(const Picker *picker, const json_t *label) {
    const Dimension *dimension = picker->dimension;
    if (json_is_number(label) && !dimension->set->enum_type && !dimension->set->boolean)
        return json_number_value(label) * picker->scale;
    g_autofree char *text = label_text(label);
    int value = 0;
    if (!text || !dimension_find(dimension, text, &value))
        expander_fail(picker->x, "there is no %s \"%s\"", dimension->noun, text ? text : "");
    return value;
}

static void pick_label(const Picker *picker, const json_t *label, bool *picked) {
    double value = bound_of(picker, label);
    int position = fabs(value) <= MAX_VALUE && value == floor(value)
                       ? set_position(picker->dimension->set, (int64_t)value)
                       : -1;
    if (position >= 0)
        picked[position] = true;
    else if (!picker->dimension->key_count)
        expander_fail(picker->x, "there is no %s %g", picker->dimension->noun, value);
}

static void pick_beyond(const Picker *picker, const json_t *end, int side, bool *picked) {
    const Dimension *dimension = picker->dimension;
    guint32 date = dimension->dates && json_is_string(end) ? date_parse(json_string_value(end)) : 0;
    double bound = date ? date : bound_of(picker, end);
    for (int p = 0; p < picker->size; p++) {
        double at = date ? (double)dimension->dates[p] : set_member(dimension->set, p);
        picked[p] = side * (at - bound) >= 0;
    }
}

static void pick_from(const Picker *picker, const json_t *end, bool *picked) {
    pick_beyond(picker, end, 1, picked);
}

static void pick_to(const Picker *picker, const json_t *end, bool *picked) {
    pick_beyond(picker, end, -1, picked);
}

static void pick_not(const Picker *picker, const json_t *pick, bool *picked) {
    const bool *inner = pick_members(picker, pick);
    for (int p = 0; p < picker->size; p++)
        picked[p] = !inner[p];
}

static void pick_set(const Picker *picker, const ValueSet *set, bool inside, bool *picked) {
    for (int p = 0; p < picker->size; p++)
        picked[p] = (set_position(set, set_member(picker->dimension->set, p)) >= 0) == inside;
}

static bool flag_of(const Picker *picker, const json_t *flag, const char *key) {
    if (!json_is_boolean(flag))
        expander_fail(picker->x, "\"%s\" must be true or false", key);
    return json_is_true(flag);
}

static void pick_working(const Picker *picker, const json_t *flag, bool *picked) {
    pick_set(picker, picker->dimension->working, flag_of(picker, flag, "working"), picked);
}

static const NamedGroup *find_group(const Picker *picker, const json_t *name) {
    const char *text = json_is_string(name) ? json_string_value(name) : "";
    const NamedGroup *group = schema_group(picker->x->schema, text);
    if (group && group->members->enum_type == picker->dimension->set->enum_type)
        return group;
    expander_fail(picker->x, "there is no group \"%s\" of %s", text, picker->dimension->name);
    return NULL;
}

static void pick_group(const Picker *picker, const json_t *name, bool *picked) {
    const NamedGroup *group = find_group(picker, name);
    if (group)
        pick_set(picker, group->members, true, picked);
}

static bool has_calendar(const Picker *picker) {
    if (!picker->dimension->weekdays)
        expander_fail(picker->x, "%s has no days of the week", picker->dimension->name);
    return picker->dimension->weekdays;
}

static void pick_weekday(const Picker *picker, const json_t *names, bool *picked) {
    size_t count = json_is_array(names) ? json_array_size(names) : 1;
    for (size_t i = 0; i < count && has_calendar(picker); i++) {
        const char *name =
            json_string_value(json_is_array(names) ? json_array_get(names, i) : names);
        GDateWeekday day = label_weekday(name ? name : "");
        if (!day)
            expander_fail(picker->x,
                          "\"weekday\" must be a day such as \"Mon\", or a list of them");
        for (int p = 0; p < picker->size; p++)
            picked[p] |= picker->dimension->weekdays[p] == day;
    }
}

static void pick_weekend(const Picker *picker, const json_t *flag, bool *picked) {
    bool inside = flag_of(picker, flag, "weekend");
    for (int p = 0; p < picker->size && has_calendar(picker); p++)
        picked[p] = calendar_is_weekend(picker->x->schema, picker->dimension, p) == inside;
}

// The index, from 0, of the nth of `count`; negative numbers count from the end.
static int nth(const Picker *picker, const json_t *number, const char *key, int count) {
    int n = expander_integer(picker->x, number, key, -MAX_VARIABLES);
    if (n && ABS(n) <= count)
        return n > 0 ? n - 1 : count + n;
    expander_fail(picker->x, "%s has no %s %d", picker->dimension->name, key, n);
    return 0;
}

static void pick_week(const Picker *picker, const json_t *number, bool *picked) {
    if (!has_calendar(picker))
        return;
    g_autoptr(GArray) weeks = calendar_spans(picker->x->schema, picker->dimension, PERIOD_WEEK);
    Span week = g_array_index(weeks, Span, nth(picker, number, "week", (int)weeks->len));
    memset(picked + week.first, true, week.last - week.first + 1);
}

static void pick_position(const Picker *picker, const json_t *number, bool *picked) {
    picked[nth(picker, number, "position", picker->size)] = true;
}

// A time of day, or `otherwise` where none is given.
static int time_of(const Picker *picker, const json_t *time, int otherwise) {
    int minutes = json_is_string(time) ? time_parse(json_string_value(time)) : -1;
    if (!picker->dimension->clock)
        expander_fail(picker->x, "the times of %s are not known", picker->dimension->name);
    else if (time && minutes < 0)
        expander_fail(picker->x, "a time must be like \"14:30\"");
    return time ? minutes : otherwise;
}

static void pick_moment(const Picker *picker, const json_t *range, bool ends, bool *picked) {
    expander_check_keys(picker->x, range, "a range of times", "from to");
    int from = time_of(picker, json_object_get(range, "from"), 0);
    int to = time_of(picker, json_object_get(range, "to"), INT_MAX);
    for (int p = 0; p < picker->size && !picker->x->error; p++) {
        ClockTimes times = picker->dimension->clock[p];
        int at = ends ? times.end : times.start;
        bool inside = from <= to ? at >= from && at <= to
                                 : at % MINUTES_A_DAY >= from || at % MINUTES_A_DAY <= to;
        picked[p] = inside && times.start != times.end;
    }
}

static void pick_starts(const Picker *picker, const json_t *range, bool *picked) {
    pick_moment(picker, range, false, picked);
}

static void pick_ends(const Picker *picker, const json_t *range, bool *picked) {
    pick_moment(picker, range, true, picked);
}

static void pick_covers(const Picker *picker, const json_t *time, bool *picked) {
    int at = time_of(picker, time, 0);
    for (int p = 0; p < picker->size && !picker->x->error; p++) {
        ClockTimes times = picker->dimension->clock[p];
        picked[p] = (at >= times.start && at < times.end) || at + MINUTES_A_DAY < times.end;
    }
}

static const struct {
    const char *key;
    void (*pick)(const Picker *picker, const json_t *value, bool *picked);
} TESTS[] = {
    {"not", pick_not},         {"working", pick_working}, {"group", pick_group},
    {"from", pick_from},       {"to", pick_to},           {"weekday", pick_weekday},
    {"weekend", pick_weekend}, {"week", pick_week},       {"position", pick_position},
    {"starts", pick_starts},   {"ends", pick_ends},       {"covers", pick_covers},
};

static void pick_by_tests(const Picker *picker, const json_t *pick, bool *picked) {
    memset(picked, true, picker->size);
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)pick, key, value) {
        size_t t = 0;
        while (t < G_N_ELEMENTS(TESTS) && !g_str_equal(TESTS[t].key, key))
            t++;
        bool *passes = no_members(picker);
        if (t < G_N_ELEMENTS(TESTS))
            TESTS[t].pick(picker, value, passes);
        else
            expander_fail(picker->x, "this pick of %s cannot have \"%s\"", picker->dimension->name,
                          key);
        for (int p = 0; p < picker->size; p++)
            picked[p] &= passes[p];
    }
}

static bool *pick_members(const Picker *picker, const json_t *pick) {
    bool *picked = no_members(picker);
    if (!expander_enter(picker->x))
        return picked;
    if (json_is_object(pick))
        pick_by_tests(picker, pick, picked);
    else if (!json_is_array(pick))
        pick_label(picker, pick, picked);
    for (size_t i = 0; i < json_array_size(pick); i++) {
        const json_t *item = json_array_get(pick, i);
        const bool *more =
            json_is_object(item) || json_is_array(item) ? pick_members(picker, item) : NULL;
        if (!more)
            pick_label(picker, item, picked);
        for (int p = 0; more && p < picker->size; p++)
            picked[p] |= more[p];
    }
    picker->x->depth--;
    return picked;
}

static const ValueSet *picked_set(Expander *x, const Dimension *dimension, const char *name,
                                  const json_t *pick) {
    const ValueSet *all = dimension->set;
    if (all->size > MAX_VARIABLES) {
        expander_fail(x, "%s has too many values to pick from: compare its value", dimension->name);
        return all;
    }
    Picker picker = {x, dimension, all->size,
                     fact_is_said_in_hours(dimension, name) ? MINUTES_AN_HOUR : 1};
    const bool *picked = pick_members(&picker, pick);
    g_autofree int *members = g_new(int, all->size);
    int count = 0;
    for (int p = 0; p < all->size; p++)
        if (picked[p])
            members[count++] = set_member(all, p);
    const ValueSet *set = set_of(x->problem, members, count, all->enum_type);
    // The file's own name for it reads better.
    const char *group_name = json_string_value(json_object_get(pick, "group"));
    const NamedGroup *group = group_name ? schema_group(x->schema, group_name) : NULL;
    return group && group->declared && set_equal(group->members, set) ? group->members : set;
}

// ---- Picks that refer to what `each` has reached ----

// The member `places` after the extent, or before it. Its generator joins the one that it starts
// from, so that the rule does not apply where there is no such member.
static const Expr *step_from(Expander *x, const Dimension *dimension, Extent extent, int places) {
    const Expr *from = extent.one ? extent.one : places > 0 ? extent.last : extent.first;
    Quantifier *quantifier = extent.binder;
    if (!quantifier->steps)
        quantifier->steps = g_array_new(false, false, sizeof(PickOffset));
    for (guint i = 0; i < quantifier->steps->len; i++) {
        PickOffset step = g_array_index(quantifier->steps, PickOffset, i);
        if (step.from == from && step.places == places)
            return step.to;
    }
    const Expr *to = extent_loop(x, quantifier, dimension, (Extent){0}), *there;
    int size = dimension->set->size;
    if (extent.one || extent.typed) {
        Timeline line = {dimension, .count = size, .ring = dimension->ring};
        const Expr *distance = build_number(x, line.ring ? ABS(places) % size : ABS(places));
        there = timeline_ahead(x, &line, places > 0 ? from : to, places > 0 ? to : from, distance,
                               distance);
    } else {
        const Expr *target = build_plus(x, from, places), *at = build_ordinal(x, dimension, to);
        there = dimension->ring
                    ? expr_binary(x->problem, OP_EQ,
                                  expr_binary(x->problem, OP_MOD,
                                              expr_binary(x->problem, OP_MINUS, at, target),
                                              build_number(x, size)),
                                  build_number(x, 0))
                    : expr_binary(x->problem, OP_EQ, to, target);
    }
    quantifier_filter(x, quantifier, there);
    g_array_append_vals(quantifier->steps, &(PickOffset){from, to, places}, 1);
    return to;
}

static Extent pick_step(Expander *x, const Dimension *dimension, Extent extent,
                        const json_t *pick) {
    const json_t *after = json_object_get(pick, "after");
    const json_t *places = after ? after : json_object_get(pick, "before");
    const char *key = after ? "after" : "before";
    if (!extent.binder || (!extent.one && !extent.first) || dimension->set->members) {
        expander_fail(x, "\"%s\" needs an \"each\" of %s around it", key, dimension->name);
        return extent;
    }
    int sign = after ? 1 : -1;
    bool range = json_array_size(places) == 2;
    int near = expander_integer(x, range ? json_array_get(places, 0) : places, key, 1);
    int far = range ? expander_integer(x, json_array_get(places, 1), key, near) : near;
    const Expr *a = step_from(x, dimension, extent, sign * near);
    if (far == near)
        return (Extent){.one = a, .binder = extent.binder};
    const Expr *b = step_from(x, dimension, extent, sign * far);
    return (Extent){.binder = extent.binder,
                    .first = after ? a : b,
                    .last = after ? b : a,
                    .typed = true,
                    .wraps = dimension->ring};
}

static Extent pick_equal(Expander *x, const FormScope *scope, const Dimension *dimension,
                         const json_t *measure) {
    const Expr *wanted = expand_measure(x, scope, measure).expr;
    bool axis = false;
    for (guint i = 0; i < x->schema->tables->len; i++)
        axis |= table_axis_of(x->schema->tables->pdata[i], dimension) >= 0;
    if (!axis)
        return (Extent){.one = wanted};
    const Expr *member = extent_loop(x, scope->quantifier, dimension, (Extent){0});
    quantifier_filter(x, scope->quantifier, expr_binary(x->problem, OP_EQ, member, wanted));
    return (Extent){.one = member, .binder = scope->quantifier};
}

static Extent pick_extent(Expander *x, const FormScope *scope, const Dimension *dimension,
                          const char *name, const json_t *pick) {
    Extent extent = scope_extent(scope, dimension);
    bool alone = json_object_size(pick) == 1;
    if (alone && json_object_get(pick, "is"))
        return pick_equal(x, scope, dimension, json_object_get(pick, "is"));
    if (alone && (json_object_get(pick, "after") || json_object_get(pick, "before")))
        return pick_step(x, dimension, extent, pick);
    if (alone && json_is_true(json_object_get(pick, "other"))) {
        if (!extent.other)
            expander_fail(x, "\"other\" needs a \"pair\" of %s around it", dimension->name);
        extent.one = extent.other;
        extent.picked = NULL;
        return extent;
    }
    extent = extent_stretch(extent);
    extent.picked = picked_set(x, dimension, name, pick);
    if (extent.picked->size == 1 && !extent.first)
        extent.one = expr_value(x->problem, dimension->set, extent.picked->min);
    return extent;
}

const FormScope *scope_select(Expander *x, const FormScope *scope, const json_t *selection) {
    if (selection && !json_is_object(selection))
        expander_fail(x, "a selection must be an object, such as {\"Shift\": \"night\"}");
    const FormScope *inner = scope;
    const char *name;
    json_t *pick;
    json_object_foreach((json_t *)selection, name, pick) {
        json_auto_t *key = json_string(name);
        const Dimension *dimension = expander_dimension(x, key);
        if (!dimension)
            break;
        FormScope *link = (FormScope *)scope_narrow(x, inner, dimension,
                                                    pick_extent(x, scope, dimension, name, pick));
        // Where tables share their values, a table's name says which is meant.
        if (!g_str_equal(name, dimension->name) && schema_table(x->schema, name))
            link->table = schema_table(x->schema, name);
        inner = link;
    }
    return inner;
}
