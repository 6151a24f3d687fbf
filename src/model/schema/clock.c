// When shifts start and end, and how long they last.
#include "model/schema/draft.h"

#include "model/calendar.h"
#include "model/naming.h"
#include <string.h>

enum {
    LATEST_HOUR = 48, // a larger start or finish is in minutes
};

// A numeric fact about `key` alone, or about anything but people if that is NULL, whose name starts
// with one of the words.
static const Dimension *find_fact(const Schema *schema, const Dimension *key,
                                  const char *const *words) {
    for (guint i = 0; i < schema->dimensions->len; i++) {
        const Dimension *fact = schema->dimensions->pdata[i];
        if (fact->key_count != 1 || fact->set->enum_type || fact->set->boolean ||
            (key ? fact->keys[0] != key : fact->keys[0]->role == AXIS_PEOPLE))
            continue;
        g_autofree char *phrase = name_phrase(fact->name);
        phrase[strcspn(phrase, " ")] = '\0';
        if (g_strv_contains(words, phrase))
            return fact;
    }
    return NULL;
}

// As `duration` or `shift_hours` is, if its numbers can be hours.
static bool is_shift_length(const Dimension *fact) {
    g_autofree char *phrase = name_phrase(fact->name);
    const char *what = phrase + (g_str_has_prefix(phrase, "shift ") ? strlen("shift ") : 0);
    return g_strv_contains((const char *[]){"hours", "length", "duration", NULL}, what) &&
           dimension_is_shift(fact->keys[0]) && !fact->set->enum_type && fact->set->min >= 0 &&
           fact->set->max <= MINUTES_A_DAY / MINUTES_AN_HOUR;
}

static const Dimension *find_length(const Schema *schema, const Dimension *key) {
    const Dimension *found = find_fact(schema, key, (const char *[]){"hours", "minutes", NULL});
    for (guint i = 0; i < schema->dimensions->len && !found; i++) {
        const Dimension *fact = schema->dimensions->pdata[i];
        if (fact->key_count == 1 && (!key || fact->keys[0] == key) && is_shift_length(fact))
            found = fact;
    }
    return found;
}

static bool clock_from_facts(const Schema *schema, const Dimension *key, ClockTimes *clock) {
    const Dimension *start = find_fact(schema, key, (const char *[]){"start", "starts", NULL});
    const Dimension *end =
        find_fact(schema, key, (const char *[]){"finish", "finishes", "end", "ends", NULL});
    const Dimension *length = find_length(schema, key);
    if (!start || (!end && !length) || start->set->min < 0 || start->set->max > MINUTES_A_DAY ||
        (end ? end : length)->set->min < 0 || (end ? end : length)->set->max > 2 * MINUTES_A_DAY)
        return false;
    bool minutes = MAX(start->set->max, end ? end->set->max : 0) > LATEST_HOUR;
    int scale = minutes || start->in_minutes ? 1 : MINUTES_AN_HOUR;
    for (int p = 0; p < key->set->size; p++) {
        int from = start->values[p] * scale;
        int to = end ? end->values[p] * scale
                     : from + length->values[p] * (length->in_minutes ? 1 : MINUTES_AN_HOUR);
        bool whole_day = to == from && length && length->values[p];
        clock[p] = (ClockTimes){from, to < from || whole_day ? to + MINUTES_A_DAY : to};
    }
    return true;
}

// A label is a range of times, or the time at which a slot starts, which lasts until the next.
static bool clock_from_labels(const Dimension *key, ClockTimes *clock) {
    const ValueSet *set = key->set;
    bool any = false;
    for (int p = 0; set->enum_type && p < set->size; p++) {
        const char *const *labels = set->enum_type->labels;
        int start = time_parse(labels[set_member(set, p) - 1]);
        int next = p + 1 < set->size ? time_parse(labels[set_member(set, p + 1) - 1]) : -1;
        int length = next > start ? next - start : p ? clock[p - 1].end - clock[p - 1].start : 0;
        if (start >= 0)
            clock[p] = (ClockTimes){start, start + length};
        any |= start >= 0 || clock_parse(labels[set_member(set, p) - 1], &clock[p]);
    }
    return any;
}

static bool add_clock(SchemaDraft *draft, Dimension *key, bool has_facts) {
    json_t *stated = (json_t *)draft_correction(draft, key, "clock"), *times;
    if (key->key_count || key->set->size > MAX_VARIABLES ||
        (!stated && !has_facts && !key->set->enum_type))
        return true;
    g_autofree ClockTimes *clock = g_new0(ClockTimes, key->set->size);
    bool known =
        (has_facts && clock_from_facts(draft->schema, key, clock)) || clock_from_labels(key, clock);
    const char *label;
    json_object_foreach(stated, label, times) {
        json_auto_t *member = json_string(label);
        int value;
        if (!draft_member(draft, key, member, &value))
            return false;
        if (!json_is_string(times) ||
            !clock_parse(json_string_value(times), &clock[set_position(key->set, value)]))
            return draft_fail(draft, "the times of \"%s\" must be like \"07:00-15:00\"", label);
        known = true;
    }
    if (known)
        key->clock = problem_copy(draft->problem, clock, sizeof *clock * key->set->size);
    return true;
}

static const Dimension *hours_from_clock(SchemaDraft *draft, const Dimension *key) {
    g_autofree int *lengths = g_new(int, key->set->size);
    bool fractions = false;
    for (int p = 0; p < key->set->size; p++) {
        lengths[p] = key->clock[p].end - key->clock[p].start;
        fractions |= lengths[p] % MINUTES_AN_HOUR != 0;
    }
    for (int p = 0; p < key->set->size && !fractions; p++)
        lengths[p] /= MINUTES_AN_HOUR;
    Dimension *fact = draft_fact(draft, "hours", &key, 1, lengths, NULL);
    if (fact)
        fact->in_minutes = fractions;
    return fact;
}

bool draft_clock(SchemaDraft *draft) {
    Schema *schema = draft->schema;
    guint count = schema->dimensions->len;
    g_autofree bool *has_facts = g_new0(bool, count);
    for (guint i = 0; i < count; i++) {
        const Dimension *fact = schema->dimensions->pdata[i];
        if (fact->key_count == 1)
            has_facts[fact->keys[0]->index] = true;
    }
    schema->hours = find_length(schema, NULL);
    for (guint i = 0; i < count; i++) {
        Dimension *key = schema->dimensions->pdata[i];
        if (!add_clock(draft, key, has_facts[i]))
            return false;
        if (key->clock && !schema->hours && !(schema->hours = hours_from_clock(draft, key)))
            return false;
    }
    if (schema->hours && !schema_dimension(schema, "hours"))
        g_hash_table_insert(schema->by_name, "hours", (void *)schema->hours);
    return true;
}
