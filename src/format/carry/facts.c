// Writes the facts and groups again for the labels of the new table.
#include "format/carry/move.h"

#include "format/sheet/find/found.h"
#include "format/sheet/spelling.h"
#include "model/calendar.h"
#include "model/naming.h"
#include <math.h>

typedef struct {
    const TableMove *move;
    const Problem *bare;
    Declarations *declarer;
    json_t *schema;
    json_t *done; // the names that are written
} FactWriter;

// One fact on its way.
typedef struct {
    const char *name;
    const Dimension *old; // NULL for a new one
    const json_t *weekly, *given;
    const ValueSet *keys[MAX_AXES];
    int key_count;
    const ValueSet *labels; // of its values, or NULL for numbers
    json_t *new_weekly;
    int missing;
    const char *first_missing;
} FactMove;

// A dimension's set, or the enum that a fact's values are from.
static const ValueSet *find_set(const FactWriter *writer, const Dimension *old) {
    const Dimension *dimension =
        old->key_count ? NULL
                       : schema_dimension(writer->bare->schema, move_name(writer->move, old->name));
    for (guint i = 0; !dimension && old->set->enum_type && i < writer->bare->sets->len; i++) {
        const ValueSet *set = writer->bare->sets->pdata[i];
        if (g_str_equal(set->name, move_name(writer->move, old->set->enum_type->name)))
            return set;
    }
    return dimension ? dimension->set : NULL;
}

static const char *label_at(const FactWriter *writer, const ValueSet *set, int position) {
    return set->enum_type
               ? set->enum_type->labels[set_member(set, position) - 1]
               : arena_take(writer->move->arena, set_label(set, set_member(set, position)));
}

// The key of the schema's "weekly" notes: labels, with a weekday for a date.
static char *weekly_key(const FactWriter *writer, const FactMove *fact, const char *const *labels,
                        bool old) {
    GString *key = g_string_new("");
    for (int k = 0; k < fact->key_count; k++) {
        guint32 date = date_parse(labels[k]);
        g_string_append(key, k ? "\\" : "");
        g_string_append_len(key,
                            date  ? weekday_name((date - 1) % DAYS_A_WEEK + 1)
                            : old ? move_old_name(writer->move, labels[k])
                                  : labels[k],
                            date ? 3 : -1);
    }
    return g_string_free(key, false);
}

// The value on the same weekday, if all such days agree; else HIDDEN.
static int usual_value(const Dimension *old, int *members, int key, guint32 date) {
    const Dimension *days = old->keys[key];
    int value = HIDDEN, count = 0;
    for (int p = 0; days->dates && p < days->set->size; p++) {
        members[key] = set_member(days->set, p);
        if (days->dates[p] % DAYS_A_WEEK != date % DAYS_A_WEEK)
            continue;
        if (count++ && value != fact_value(old, members))
            return HIDDEN;
        value = fact_value(old, members);
    }
    return count > 1 ? value : HIDDEN;
}

static int old_value(const FactWriter *writer, FactMove *fact, const char *const *labels) {
    int members[MAX_AXES], lost = -1, lost_count = 0;
    for (int k = 0; fact->old && k < fact->key_count; k++)
        if (!set_find_label(fact->old->keys[k]->set, move_old_name(writer->move, labels[k]),
                            &members[k])) {
            lost = k;
            lost_count++;
        }
    g_autofree char *key = fact->weekly ? weekly_key(writer, fact, labels, true) : NULL;
    const json_t *weekly = key ? json_object_get(fact->weekly, key) : NULL;
    if (weekly) {
        g_autofree char *new_key = weekly_key(writer, fact, labels, false);
        json_object_set(fact->new_weekly, new_key, (json_t *)weekly);
    }
    if (fact->old && !lost_count)
        return fact_value(fact->old, members);
    if (fact->weekly)
        return (int)json_integer_value(weekly ? weekly : json_object_get(fact->weekly, ""));
    return lost_count == 1 && date_parse(labels[lost])
               ? usual_value(fact->old, members, lost, date_parse(labels[lost]))
               : HIDDEN;
}

// As MiniZinc writes it; NULL after an error.
static const char *given_item(const FactWriter *writer, const FactMove *fact, const char *label,
                              const json_t *given) {
    const char *text = json_string_value(given);
    int value;
    if (fact->labels &&
        (json_is_boolean(given) || (text && set_find_label(fact->labels, text, &value))))
        return !text                   ? (json_is_true(given) ? "true" : "false")
               : fact->labels->boolean ? text
                                       : declare_quoted(writer->declarer, text);
    char *end = "";
    double number = text ? g_ascii_strtod(text, &end) : json_number_value(given);
    number *= fact->old && fact->old->in_minutes && number != floor(number) ? MINUTES_AN_HOUR : 1;
    if (!fact->labels && !*end && (text ? *text : json_is_number(given)) &&
        number == floor(number) && fabs(number) <= MAX_VALUE)
        return arena_printf(writer->move->arena, "%.0f", number);
    move_fail(writer->move, "%s of %s must be %s", fact->name, label,
              fact->labels ? "one of its labels; add a new one first" : "a whole number");
    return NULL;
}

static const char *item_at(const FactWriter *writer, FactMove *fact, const char *const *labels) {
    const json_t *given = fact->key_count == 1 ? json_object_get(fact->given, labels[0]) : NULL;
    if (given)
        return given_item(writer, fact, labels[0], given);
    int value = old_value(writer, fact, labels);
    if (fact->labels && fact->labels->enum_type && value != HIDDEN &&
        !set_find_label(fact->labels,
                        move_name(writer->move, fact->old->set->enum_type->labels[value - 1]),
                        &value))
        value = HIDDEN;
    if (value == HIDDEN && !fact->missing++)
        fact->first_missing = labels[0];
    if (!fact->labels)
        return value == HIDDEN || !value ? "0" : arena_printf(writer->move->arena, "%d", value);
    const char *label =
        label_at(writer, fact->labels, value == HIDDEN ? 0 : set_position(fact->labels, value));
    return fact->labels->boolean ? label : declare_quoted(writer->declarer, label);
}

// What was noted for single dates does not reach other ones.
static void remark_on_dates(const FactWriter *writer, const FactMove *fact) {
    for (int k = 0; fact->weekly && k < fact->key_count; k++) {
        int member;
        if (fact->old->keys[k]->dates &&
            !set_find_label(fact->old->keys[k]->set,
                            label_at(writer, fact->keys[k], fact->keys[k]->size - 1), &member))
            remark_add(writer->move->remarks, false, NULL, NO_RANGE,
                       "on the new dates, %s has only what its sheet gave for days of the week",
                       fact->name);
    }
}

static bool write_fact(const FactWriter *writer, FactMove *fact) {
    Arena *arena = writer->move->arena;
    const char *sets[MAX_AXES], *label;
    json_t *given;
    int size = 1, member;
    for (int k = 0; k < fact->key_count; k++) {
        sets[k] = declare_set_name(writer->declarer, fact->keys[k]);
        size *= fact->keys[k]->size;
    }
    json_object_foreach((json_t *)fact->given, label, given) {
        if (fact->key_count > 1 || !set_find_label(fact->keys[0], label, &member))
            return move_fail(writer->move, "%s has no entry for \"%s\"", fact->name, label);
    }
    fact->new_weekly =
        arena_json(arena, json_pack("{s:O*}", "", json_object_get(fact->weekly, "")));
    GPtrArray *items = arena_list(arena);
    bool spent = fact->weekly;
    for (int i = 0; i < size; i++) {
        const char *labels[MAX_AXES] = {0};
        for (int k = fact->key_count - 1, rest = i; k >= 0; rest /= fact->keys[k--]->size)
            labels[k] = label_at(writer, fact->keys[k], rest % fact->keys[k]->size);
        g_ptr_array_add(items, (void *)item_at(writer, fact, labels));
        if (!items->pdata[i])
            return false;
        spent &= g_str_equal(items->pdata[i], "0");
    }
    json_object_set_new(writer->done, fact->name, json_true());
    // A sheet's entries that were all for other dates leave their name free for the next sheet's.
    if (spent)
        return true;
    declare_array(writer->declarer, fact->name, sets, fact->key_count,
                  !fact->labels           ? "int"
                  : fact->labels->boolean ? "bool"
                                          : declare_set_name(writer->declarer, fact->labels),
                  items);
    remark_on_dates(writer, fact);
    if (fact->weekly)
        json_object_set(json_member(json_member(writer->schema, "sheet"), "weekly"), fact->name,
                        fact->new_weekly);
    if (fact->missing)
        remark_add(writer->move->remarks, true, NULL, NO_RANGE,
                   "%s is not known for %s%s, and is %s there until you set it", fact->name,
                   fact->first_missing, fact->missing > 1 ? " and others" : "",
                   fact->labels ? label_at(writer, fact->labels, 0) : "0");
    return true;
}

static bool move_old_facts(const FactWriter *writer, const Problem *source) {
    const TableMove *move = writer->move;
    for (guint i = 0; i < source->schema->dimensions->len; i++) {
        const Dimension *old = source->schema->dimensions->pdata[i];
        FactMove fact = {move_name(move, old->name), old,
                         json_object_get(spelling_notes(source, "weekly"), old->name),
                         .key_count = old->key_count};
        const json_t *change = json_object_get(json_object_get(move->request, "facts"), fact.name);
        bool stated =
            json_object_get(json_object_get(source->schema->corrections, "facts"), old->name);
        if (!old->key_count || !(old->declared || stated) || json_is_null(change) ||
            json_object_get(writer->done, fact.name) || problem_has_name(writer->bare, fact.name))
            continue;
        fact.given = json_object_get(change, "values");
        fact.labels = old->set->boolean ? old->set
                      : old->set->enum_type
                          ? find_set(writer, &(Dimension){.set = old->set, .key_count = 1})
                          : NULL;
        bool placed = fact.labels || !old->set->enum_type;
        for (int k = 0; k < old->key_count; k++)
            placed &= (fact.keys[k] = find_set(writer, old->keys[k])) != NULL;
        if (stated && old->in_minutes && !strstr(fact.name, "minutes")) {
            json_t *kept = json_member(json_member(writer->schema, "facts"), fact.name);
            json_object_set_new(kept, "of", json_string(move_name(move, old->keys[0]->name)));
            for (int p = 0; placed && p < fact.keys[0]->size; p++) {
                const char *label = label_at(writer, fact.keys[0], p);
                int value = old_value(writer, &fact, &label);
                const json_t *given = json_object_get(fact.given, label);
                json_object_set_new(json_member(kept, "values"), label,
                                    json_real(json_is_string(given)
                                                  ? g_ascii_strtod(json_string_value(given), NULL)
                                              : given           ? json_number_value(given)
                                              : value == HIDDEN ? 0
                                                                : (double)value / MINUTES_AN_HOUR));
            }
            json_object_set_new(writer->done, fact.name, json_true());
        } else if (placed && !write_fact(writer, &fact)) {
            return false;
        }
    }
    return true;
}

// Without "of", it is about the dimension that has its first label.
static const Dimension *subject_of(const FactWriter *writer, const json_t *change,
                                   const char *first) {
    const char *of = json_string_value(json_object_get(change, "of"));
    int value;
    for (guint i = 0; !of && first && i < writer->bare->schema->dimensions->len; i++) {
        const Dimension *dimension = writer->bare->schema->dimensions->pdata[i];
        if (dimension->set->enum_type && set_find_label(dimension->set, first, &value))
            return dimension;
    }
    return of ? schema_dimension(writer->bare->schema, of) : NULL;
}

static bool add_new_facts(const FactWriter *writer) {
    const char *name;
    json_t *change;
    json_object_foreach(json_object_get(writer->move->request, "facts"), name, change) {
        json_t *values = json_object_get(change, "values");
        if (json_is_null(change) && !schema_dimension(writer->move->model->schema, name) &&
            !schema_dimension(writer->move->onto->schema, name))
            return move_fail(writer->move, "there is no fact \"%s\" to remove", name);
        if (json_is_null(change) || json_object_get(writer->done, name))
            continue;
        const Dimension *of =
            subject_of(writer, change, json_object_iter_key(json_object_iter(values)));
        if (!of)
            return move_fail(writer->move, "the new fact \"%s\" must be about labels of the table",
                             name);
        if (!write_fact(writer, &(FactMove){declare_fact_name(writer->declarer, name),
                                            .given = values, .keys = {of->set}, .key_count = 1}))
            return false;
    }
    return true;
}

// ---- Groups ----

// With `strict`, a member that the table does not have is an error.
static bool write_group(const FactWriter *writer, const char *name, const Dimension *of,
                        const json_t *members, bool strict) {
    json_t *kept = arena_json(writer->move->arena, json_array());
    GPtrArray *items = arena_list(writer->move->arena);
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *member = json_array_get(members, i);
        const char *label = json_is_string(member)
                                ? json_string_value(member)
                                : arena_printf(writer->move->arena, "%" JSON_INTEGER_FORMAT,
                                               json_integer_value(member));
        int value;
        if (set_find_label(of->set, label = strict ? label : move_name(writer->move, label),
                           &value)) {
            g_ptr_array_add(
                items,
                (void *)(of->set->enum_type ? declare_quoted(writer->declarer, label) : label));
            json_array_append_new(kept, member_to_json(of->set, value));
        } else if (strict) {
            return move_fail(writer->move, "%s has no \"%s\"", of->name, label);
        }
    }
    json_object_set_new(writer->done, name, json_true());
    // Only a correction can say whose numbers these are, or that there are none.
    if (!of->set->enum_type || !items->len)
        json_object_set_new(json_member(writer->schema, "groups"), name,
                            json_pack("{s:s, s:O}", "of", of->name, "members", kept));
    if (items->len)
        declare_list(
            writer->declarer,
            arena_printf(
                writer->move->arena, "set of %s: %s = {",
                of->set->enum_type ? declare_set_name(writer->declarer, of->set) : "int",
                declare_quoted(writer->declarer, declare_name(writer->declarer, name, "group"))),
            items, "}");
    return true;
}

static bool move_groups(const FactWriter *writer) {
    const TableMove *move = writer->move;
    const char *name;
    json_t *change;
    json_object_foreach(json_object_get(move->request, "groups"), name, change) {
        const json_t *members = json_object_get(change, "members");
        const Dimension *of =
            subject_of(writer, change, json_string_value(json_array_get(members, 0)));
        json_object_set_new(writer->done, name, json_true());
        if (!json_is_null(change) &&
            !(of ? write_group(writer, name, of, members, true)
                 : move_fail(move, "the group \"%s\" must be of labels of the table", name)))
            return false;
    }
    const Problem *sources[] = {move->onto, move->model};
    for (size_t s = 0; s < G_N_ELEMENTS(sources); s++)
        for (guint g = 0; g < sources[s]->schema->groups->len; g++) {
            const NamedGroup *group = sources[s]->schema->groups->pdata[g];
            const Dimension *of =
                schema_dimension(writer->bare->schema, move_name(move, group->dimension->name));
            if (of && !json_object_get(writer->done, group->name) &&
                !problem_has_name(writer->bare, group->name))
                write_group(writer, group->name, of,
                            arena_json(move->arena, members_to_json(group->members)), false);
        }
    return true;
}

bool move_facts(const TableMove *move, const Problem *bare, Declarations *declarer,
                json_t *schema) {
    FactWriter writer = {move, bare, declarer, schema, arena_json(move->arena, json_object())};
    declarer_avoid(declarer, bare);
    return move_old_facts(&writer, move->onto) && move_old_facts(&writer, move->model) &&
           add_new_facts(&writer) && move_groups(&writer);
}
