// The schema as programs see it.
#include "model/schema/draft.h"

#include "model/calendar.h"
#include "model/naming.h"

enum {
    MAX_LISTED_NUMBERS = 1000, // a longer range is given by its ends alone
};

json_t *member_to_json(const ValueSet *set, int value) {
    if (set->enum_type)
        return json_string(set->enum_type->labels[value - 1]);
    return set->boolean ? json_boolean(value) : json_integer(value);
}

json_t *members_to_json(const ValueSet *set) {
    if (!set->enum_type && !set->members && set->size > MAX_LISTED_NUMBERS)
        return NULL;
    json_t *members = json_array();
    for (int p = 0; p < set->size; p++)
        json_array_append_new(members, member_to_json(set, set_member(set, p)));
    return members;
}

static json_t *describe_weekday(GDateWeekday day) {
    return json_stringn(weekday_name(day), 3);
}

static json_t *describe_weekdays(const Dimension *days) {
    json_t *weekdays = days->weekdays ? json_array() : NULL;
    for (int p = 0; weekdays && p < days->set->size; p++)
        json_array_append_new(weekdays, describe_weekday(days->weekdays[p]));
    return weekdays;
}

// The positions at which weeks start.
static json_t *describe_weeks(const Schema *schema, const Dimension *days) {
    if (!days->weekdays)
        return NULL;
    json_t *starts = json_array();
    g_autoptr(GArray) weeks = calendar_spans(schema, days, PERIOD_WEEK);
    for (guint i = 0; i < weeks->len; i++)
        json_array_append_new(starts, json_integer(g_array_index(weeks, Span, i).first));
    return starts;
}

static json_t *describe_clock(const Dimension *dimension) {
    json_t *clock = dimension->clock ? json_object() : NULL;
    for (int p = 0; clock && p < dimension->set->size; p++) {
        int start = dimension->clock[p].start, end = dimension->clock[p].end;
        g_autofree char *label = set_label(dimension->set, set_member(dimension->set, p));
        if (start != end)
            json_object_set_new(clock, label,
                                json_sprintf("%02d:%02d-%02d:%02d", start / MINUTES_AN_HOUR,
                                             start % MINUTES_AN_HOUR,
                                             end % MINUTES_A_DAY / MINUTES_AN_HOUR,
                                             end % MINUTES_AN_HOUR));
    }
    return clock;
}

static json_t *describe_names(const Dimension *dimension) {
    json_t *names = dimension->names ? json_object() : NULL;
    for (int p = 0; names && p < dimension->set->size; p++) {
        json_t *own = dimension->names[p] ? json_array() : NULL;
        for (int i = 0; own && dimension->names[p][i]; i++)
            json_array_append_new(own, json_string(dimension->names[p][i]));
        g_autofree char *label = set_label(dimension->set, set_member(dimension->set, p));
        if (own)
            json_object_set_new(names, label, own);
    }
    return names;
}

static json_t *describe_fact(const Dimension *fact) {
    json_t *keys = json_array(), *values = json_array();
    int count = 1;
    for (int k = 0; k < fact->key_count; k++) {
        json_array_append_new(keys, json_string(fact->keys[k]->name));
        count *= fact->keys[k]->set->size;
    }
    for (int i = 0; i < count; i++)
        json_array_append_new(values, member_to_json(fact->set, fact->values[i]));
    return json_pack("{s:o, s:o, s:b}", "of", keys, "values", values, "in_minutes",
                     fact->in_minutes);
}

static json_t *optional_member(const ValueSet *set, int value) {
    return value == HIDDEN ? NULL : member_to_json(set, value);
}

static json_t *describe_dimension(const Schema *schema, const Dimension *dimension) {
    const ValueSet *set = dimension->set;
    g_autofree char *plural = noun_plural(dimension->noun);
    json_t *json = json_pack(
        "{s:s, s:s, s:s, s:s, s:s*, s:b, s:b, s:i, s:o*, s:o*, s:b, s:o*, s:o*, s:o*, s:o*, s:o*, "
        "s:o*}",
        "name", dimension->name, "noun", dimension->noun, "plural", plural, "role",
        AXIS_ROLE_NAMES[dimension->role], "lasts",
        dimension->duration ? DURATION_NAMES[dimension->duration] : NULL, "ordered",
        dimension->ordered, "ring", dimension->ring, "block", dimension->block, "members",
        members_to_json(set), "weekdays", describe_weekdays(dimension), "dated",
        dimension->dates != NULL, "weeks", describe_weeks(schema, dimension), "clock",
        describe_clock(dimension), "names", describe_names(dimension), "rest",
        optional_member(set, dimension->rest), "blank", optional_member(set, dimension->blank),
        "working", dimension->working == set ? NULL : members_to_json(dimension->working));
    if (dimension->key_count)
        json_object_update_new(json, describe_fact(dimension));
    return json;
}

static const char *name_of(const Dimension *dimension) {
    return dimension ? dimension->name : NULL;
}

static json_t *describe_table(const TableSchema *table) {
    json_t *axes = json_array();
    for (int a = 0; a < table->table->axis_count; a++)
        json_array_append_new(axes, json_string(table->axes[a]->name));
    return json_pack("{s:s, s:o, s:s, s:s*, s:s*, s:s*, s:b}", "name", table->table->name, "axes",
                     axes, "value", table->value->name, "people", name_of(table->people), "days",
                     name_of(table->days), "slots", name_of(table->slots), "grid", table->grid);
}

json_t *schema_to_json(const Schema *schema) {
    json_t *dimensions = json_array(), *groups = json_array(), *tables = json_array();
    json_t *weekend = json_array();
    for (guint i = 0; i < schema->dimensions->len; i++)
        json_array_append_new(dimensions, describe_dimension(schema, schema->dimensions->pdata[i]));
    for (guint i = 0; i < schema->groups->len; i++) {
        const NamedGroup *group = schema->groups->pdata[i];
        json_array_append_new(groups, json_pack("{s:s, s:s, s:o*}", "name", group->name, "of",
                                                group->dimension->name, "members",
                                                members_to_json(group->members)));
    }
    for (guint i = 0; i < schema->tables->len; i++)
        json_array_append_new(tables, describe_table(schema->tables->pdata[i]));
    for (GDateWeekday day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++)
        if (schema->weekend >> day & 1)
            json_array_append_new(weekend, describe_weekday(day));
    return json_pack("{s:o, s:o, s:o, s:s*, s:o, s:o}", "dimensions", dimensions, "groups", groups,
                     "tables", tables, "hours", name_of(schema->hours), "week_start",
                     describe_weekday(schema->week_start), "weekend", weekend);
}
