// Sentences that add to the schema, and those that lean on the last rule.
#include "reader/fill/filler.h"

#include <string.h>

#include "model/naming.h"

// The members that a side names, all of one dimension; with "work", every duty.
static json_t *named_members(Filler *f, SketchItems items, const Dimension **dimension) {
    json_t *labels = make(f, "[]");
    *dimension =
        items_have(items, KEY_WORK) ? noun_dimension(f, (SketchStep){.keyword = KEY_WHAT}) : NULL;
    if (*dimension)
        return keep(f, members_to_json((*dimension)->working));
    for (int at = 0; at < items.count && !f->failed;) {
        Pick pick = read_pick(f, items, &at);
        if (!pick.dimension || (*dimension && pick.dimension != *dimension) ||
            pick.dimension->set->size > MAX_VARIABLES)
            return fail(f, NULL);
        *dimension = pick.dimension;
        const ValueSet *set = pick.dimension->set;
        bool inside = false;
        for (int p = 0; p < set->size; p++) {
            json_t *label = member_label(f, pick.dimension, set_member(set, p));
            inside |= json_equal(label, pick.first);
            if (inside || (pick.weekdays && pick.weekdays >> pick.dimension->weekdays[p] & 1))
                json_array_append(labels, label);
            inside &= !json_equal(label, pick.last);
        }
    }
    return json_array_size(labels) ? labels : fail(f, NULL);
}

static char *label_text(const json_t *label) {
    return json_is_string(label) ? g_strdup(json_string_value(label))
                                 : json_dumps(label, JSON_ENCODE_ANY);
}

// "Anna, Ben and Dev"
static char *list_text(const json_t *labels) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0, count = json_array_size(labels); i < count; i++) {
        g_autofree char *label = label_text(json_array_get(labels, i));
        g_string_append_printf(text, "%s%s", !i ? "" : i + 1 < count ? ", " : " and ", label);
    }
    return g_string_free(text, false);
}

// Adds `correction` to the result. In English it is the labels, then `says` and `what`.
static json_t *define(Filler *f, json_t *correction, const json_t *labels, const char *says,
                      const char *what) {
    if (f->failed)
        return NULL;
    Filled *result = f->result;
    g_autofree char *members = list_text(labels), *earlier = result->defines;
    json_auto_t *copy = json_deep_copy(correction);
    if (!result->definition)
        result->definition = json_object();
    json_object_update_recursive(result->definition, copy);
    result->defines = g_strdup_printf("%s%s%s%s%s.", earlier ? earlier : "", earlier ? " " : "",
                                      members, says, what);
    return make(f, "{}");
}

// The new name at a step, with the plain words after it if `to_end`: "long day".
static char *new_name(Filler *f, SketchItems items, bool to_end) {
    if (items.count != 1 || items.steps->keyword != KEY_WORD) {
        fail(f, NULL);
        return g_strdup("");
    }
    int index = items.steps->word;
    Word name = f->words->words[index];
    f->result->used[index] = true;
    for (int i = index + 1;
         to_end && i < f->words->count && g_ascii_isalpha(*f->words->words[i].start); i++) {
        name.end = f->words->words[i].end;
        f->result->used[i] = true;
    }
    return word_typed(&name);
}

static json_t *define_group(Filler *f, const SketchClause *clause) {
    const Dimension *dimension;
    json_t *labels = named_members(f, clause->sides[1], &dimension);
    g_autofree char *typed = new_name(f, clause->sides[0], false);
    if (f->failed)
        return NULL;
    const NamedGroup *known = f->words->words[clause->sides[0].steps->word].group;
    if (known && known->declared)
        return fail(f, "The file declares %s. Change its members there.", known->name);
    // One more member joins the group, and a list replaces it.
    if (known && known->dimension == dimension && json_array_size(labels) == 1) {
        json_t *members = keep(f, members_to_json(known->members));
        json_array_extend(members, labels);
        labels = members;
    }
    const char *name = known ? known->name : typed;
    return define(
        f, make(f, "{s:{s:{s:s, s:O}}}", "groups", name, "of", dimension->name, "members", labels),
        labels, json_array_size(labels) == 1 ? " is the group " : " are the group ", name);
}

static json_t *define_week(Filler *f, const SketchClause *clause, bool weekend) {
    unsigned weekdays = 0;
    for (int at = 0; at < clause->sides[1].count && !f->failed;)
        weekdays |= read_pick(f, clause->sides[1], &at).weekdays;
    json_t *days = make(f, "[]");
    for (GDateWeekday day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++)
        if (weekdays >> day & 1)
            json_array_append_new(days, json_string(weekday_name(day)));
    json_t *value = weekend && weekdays ? days : json_array_get(days, 0);
    return define(f, make(f, "{s:O}", weekend ? "weekend" : "week_start", value), days,
                  weekend ? " make the " : " starts the ", weekend ? "weekend" : "week");
}

// The same value for each of the labels.
static json_t *by_label(Filler *f, const json_t *labels, json_t *value) {
    json_t *values = make(f, "{}");
    for (size_t i = 0; i < json_array_size(labels); i++) {
        g_autofree char *label = label_text(json_array_get(labels, i));
        json_object_set(values, label, value);
    }
    return value ? values : fail(f, NULL);
}

static json_t *define_clock(Filler *f, SketchItems times, const Dimension *dimension,
                            const json_t *labels) {
    int minutes[2];
    for (int i = 0; i < 2; i++) {
        const Word *word = times.count == 2 ? take_word(f, times.steps[i]) : NULL;
        if (!word || word->sense != SENSE_CLOCK)
            return fail(f, NULL);
        minutes[i] = (int)word->amount % MINUTES_A_DAY;
    }
    g_autofree char *text = g_strdup_printf(
        "%02d:%02d-%02d:%02d", minutes[0] / MINUTES_AN_HOUR, minutes[0] % MINUTES_AN_HOUR,
        minutes[1] / MINUTES_AN_HOUR, minutes[1] % MINUTES_AN_HOUR);
    return define(f,
                  make(f, "{s:{s:{s:O}}}", "dimensions", dimension->name, "clock",
                       by_label(f, labels, make(f, "s", text))),
                  labels, ": ", text);
}

static json_t *define_fact(Filler *f, const SketchClause *clause) {
    SketchItems fact = clause->sides[0];
    if (items_have(fact, KEY_WEEK) || items_have(fact, KEY_WEEKEND))
        return define_week(f, clause, items_have(fact, KEY_WEEKEND));
    const Dimension *dimension;
    json_t *labels = named_members(f, clause->sides[1], &dimension);
    if (f->failed)
        return NULL;
    if (items_have(fact, KEY_TIME))
        return define_clock(f, clause->limits[0].operand, dimension, labels);
    bool hours = items_have(fact, KEY_HOURS);
    g_autofree char *typed = hours ? g_strdup("hours") : new_name(f, fact, false),
                    *name = g_utf8_strdown(typed, -1);
    json_t *amount = fill_amount(f, clause->limits[0].operand, hours);
    const Dimension *known = schema_dimension(f->schema, name);
    if (known && (known->declared || !known->key_count))
        return fail(f, "The file declares %s. Change it there.", known->name);
    g_autofree char *text =
        g_strdup_printf(hours ? "%2$g %1$s" : "%1$s %2$g", name, json_number_value(amount));
    return define(f,
                  make(f, "{s:{s:{s:s, s:O}}}", "facts", name, "of", dimension->name, "values",
                       by_label(f, labels, amount)),
                  labels, ": ", text);
}

static json_t *define_alias(Filler *f, const SketchClause *clause) {
    const Dimension *dimension;
    json_t *labels = named_members(f, clause->sides[1], &dimension);
    if (json_array_size(labels) != 1 || !clause->sides[0].count)
        return fail(f, NULL);
    bool comes_last = clause->sides[0].steps->word > clause->sides[1].steps->word;
    g_autofree char *name = new_name(f, clause->sides[0], comes_last),
                    *label = label_text(json_array_get(labels, 0));
    int value;
    dimension_find(dimension, label, &value);
    const char *const *known =
        dimension->names ? dimension->names[set_position(dimension->set, value)] : NULL;
    json_t *names = make(f, "[s]", name);
    for (; known && *known; known++)
        if (!g_str_equal(*known, name))
            json_array_append_new(names, json_string(*known));
    return define(f,
                  make(f, "{s:{s:{s:O}}}", "dimensions", dimension->name, "names",
                       by_label(f, labels, names)),
                  labels, " is also called ", name);
}

json_t *fill_definition(Filler *f, const SketchClause *clause) {
    return (clause->verb == KEY_GROUP  ? define_group
            : clause->verb == KEY_FACT ? define_fact
                                       : define_alias)(f, clause);
}

// Gives `pick` to the first name that the form picks of a dimension, wherever that stands.
static int replace_pick(json_t *node, const char *dimension, json_t **old, json_t *pick) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(node); i++)
        count += replace_pick(json_array_get(node, i), dimension, old, pick);
    const char *key;
    json_t *value;
    json_object_foreach(node, key, value) {
        if (!g_str_equal(key, dimension)) {
            count += replace_pick(value, dimension, old, pick);
        } else if (!*old || json_equal(value, *old)) {
            *old = *old ? *old : json_incref(value);
            // "Only nights" was written as "no others than nights".
            bool others = json_object_get(value, "not") != NULL;
            json_object_set(others ? value : node, others ? "not" : key, pick);
            count++;
        }
    }
    return count;
}

json_t *fill_likewise(Filler *f, const SketchClause *clause) {
    if (!f->setting->last)
        return fail(f, "There is no earlier rule for that to refer to.");
    json_t *form = keep(f, json_deep_copy(f->setting->last)), *rules = make(f, "[]");
    Scope scope = fill_scope(f, clause->sides[0], true);
    if (json_array_size(scope.groupings) != 1 ||
        !json_is_string(json_array_get(scope.groupings, 0)))
        return fail(f, NULL);
    const char *name = json_string_value(json_array_get(scope.groupings, 0));
    json_t *pick = json_object_get(scope.picks, name),
           *wish = keep(f, json_incref(json_object_get(form, "wish")));
    json_object_del(form, "wish");
    // Each of several people, or everyone, gets the rule by themselves.
    bool single = pick && !json_is_object(pick) && !json_is_array(pick);
    json_t *each = single ? pick : make(f, "{s:{s:s}}", "is", "value", name);
    json_auto_t *old = NULL;
    if (!replace_pick(form, name, &old, each))
        return fail(f, "The last rule names no %s, so I can't tell what to change in it.",
                    schema_dimension(f->schema, name)->noun);
    json_array_append(rules, form);
    form = single ? form : scope_wrap(f, &scope, make(f, "{s:O}", "and", rules));
    if (wish)
        json_object_set(form, "wish", wish);
    return form;
}
