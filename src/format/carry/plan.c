// Which labels the new table has, and what the old names become.
#include "format/carry/move.h"

#include "format/minizinc/lexer.h"
#include "format/minizinc/minizinc.h"
#include "format/sheet/find/when.h"
#include "model/calendar.h"
#include "model/error.h"

enum {
    LONGEST_PERIOD = 3660
};

bool move_fail(const TableMove *move, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(move->error, g_error_new_valist(TACIT_ERROR, ERROR_INPUT, format, arguments));
    va_end(arguments);
    return false;
}

const char *move_name(const TableMove *move, const char *name) {
    const char *changed = json_string_value(json_object_get(move->names, name));
    return changed ? changed : name;
}

const char *move_old_name(const TableMove *move, const char *name) {
    const char *old;
    json_t *changed;
    json_object_foreach(move->names, old, changed) {
        if (g_str_equal(json_string_value(changed), name))
            return old;
    }
    return json_object_get(move->names, name) ? "" : name;
}

// A puzzle's side, its blocks, and one less than either where a range ends.
static int resize(const TableMove *move, const Problem *target, int number, bool ends_range,
                  bool from_zero) {
    const TableSchema *old = move->model->schema->tables->pdata[0],
                      *new = target->schema->tables->pdata[0];
    for (int a = 0; a < MIN(old->table->axis_count, new->table->axis_count); a++) {
        const Dimension *was = old->axes[a], *is = new->axes[a];
        if (was->set->enum_type || is->set->enum_type)
            continue;
        if (ends_range &&
            (number == was->set->max || (number == was->set->max - 1 && number > was->block)))
            return number + is->set->max - was->set->max;
        if (was->block && is->block && number + (ends_range && from_zero) == was->block)
            return number + is->block - was->block;
    }
    return number;
}

const char *move_text(const TableMove *move, const char *text, const Problem *target) {
    g_autoptr(GStringChunk) strings = g_string_chunk_new(0);
    g_autoptr(GArray) tokens = minizinc_tokenize("", text, strings, NULL);
    GString *out = g_string_new("");
    int done = 0;
    for (guint i = 0; tokens && i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        g_autofree char *changed = NULL;
        if (token->kind == TOKEN_NAME && json_object_get(move->names, token->text))
            changed = minizinc_write_name(move_name(move, token->text));
        else if (token->kind == TOKEN_NUMBER && target && strlen(token->text) < 6)
            changed = g_strdup_printf("%d", resize(move, target,
                                                   (int)g_ascii_strtoll(token->text, NULL, 10),
                                                   i > 1 && g_str_equal(token[-1].text, ".."),
                                                   i > 1 && g_str_equal(token[-2].text, "0")));
        if (changed) {
            g_string_append(g_string_append_len(out, text + done, token->start - done), changed);
            done = token->end;
        }
    }
    return arena_take(move->arena, g_string_free(g_string_append(out, text + done), false));
}

// ---- Labels ----

// The list to change, made on first use.
static json_t *labels_of(const TableMove *move, const char *name) {
    const Dimension *dimension = schema_dimension(move->onto->schema, name);
    const Enum *type = dimension ? dimension->set->enum_type : NULL;
    if (!type) {
        move_fail(move,
                  dimension ? "%s is numbered, not labelled; change its range in the problem's file"
                            : "the table has no \"%s\"",
                  name);
        return NULL;
    }
    if (!json_object_get(move->labels, type->name)) {
        json_object_set_new(move->labels, type->name, json_array());
        for (int i = 0; i < type->count; i++)
            json_array_append_new(json_object_get(move->labels, type->name),
                                  json_string(type->labels[i]));
    }
    return json_object_get(move->labels, type->name);
}

static int index_of(const json_t *labels, const char *label) {
    g_autofree char *typed = label ? g_strdup(label) : NULL;
    g_autoptr(GString) curly = g_string_new(typed);
    g_string_replace(curly, "'", "’", 0);
    for (size_t i = 0; i < json_array_size(labels); i++)
        if (g_str_equal(json_string_value(json_array_get(labels, i)), curly->str))
            return (int)i;
    return -1;
}

// A label in use by something else gets a note, as in a new problem; one that is there is an error.
static const char *new_label(const TableMove *move, Declarations *declarer, const char *set,
                             const json_t *labels, const char *text) {
    if (!text || !*text || index_of(labels, text) >= 0) {
        move_fail(move,
                  text && *text ? "%s has \"%s\" already" : "a label of %s must be some text%s",
                  set, text ? text : "");
        return NULL;
    }
    return declare_name(declarer, text, set);
}

static bool rename_labels(const TableMove *move, Declarations *declarer, const char *set,
                          json_t *changes) {
    json_t *labels = labels_of(move, set), *changed;
    const char *old;
    json_object_foreach(labels ? changes : NULL, old, changed) {
        int index = index_of(labels, old);
        if (index < 0 && move->model != move->onto &&
            index_of(labels, json_string_value(changed)) >= 0) {
            json_object_set(move->names, old,
                            json_array_get(labels, index_of(labels, json_string_value(changed))));
            continue;
        }
        const char *label =
            index < 0 ? NULL : new_label(move, declarer, set, labels, json_string_value(changed));
        if (!label)
            return index < 0 ? move_fail(move, "%s has no \"%s\"", set, old) : false;
        json_object_set_new(move->names, json_string_value(json_array_get(labels, index)),
                            json_string(label));
        json_array_set_new(labels, index, json_string(label));
    }
    return labels;
}

static int compare_labels(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool change_labels(const TableMove *move, Declarations *declarer, const char *set,
                          const json_t *changes, bool add) {
    json_t *labels = labels_of(move, set);
    for (size_t i = 0; labels && i < json_array_size(changes); i++) {
        const char *text = json_string_value(json_array_get(changes, i));
        const char *label = add ? new_label(move, declarer, set, labels, text) : NULL;
        if (add ? !label : index_of(labels, text) < 0)
            return !add && move_fail(move, "%s has no \"%s\"", set, text ? text : "");
        size_t place = json_array_size(labels);
        // Dates stay in order.
        while (add && date_parse(label) && place &&
               compare_labels(&label, &(const char *){json_string_value(
                                          json_array_get(labels, place - 1))}) < 0)
            place--;
        if (add)
            json_array_insert_new(labels, place, json_string(label));
        else
            json_array_remove(labels, index_of(labels, text));
    }
    return labels;
}

// ---- Dates ----

static GDate date_at(guint32 julian) {
    GDate date = {0};
    g_date_set_julian(&date, julian);
    return date;
}

// Whole months are followed by as many, and anything else by as many days, or whole weeks if it has
// gaps.
static void next_period(const Dimension *days, unsigned weekdays, guint32 *from, guint32 *to) {
    guint32 first = days->dates[0], last = days->dates[days->set->size - 1], start = first,
            end = last;
    while (start > 1 && !(weekdays >> ((start - 2) % DAYS_A_WEEK + 1) & 1) &&
           g_date_get_day((GDate[]){date_at(start)}) > 1)
        start--;
    while (!(weekdays >> (end % DAYS_A_WEEK + 1) & 1) &&
           !g_date_is_last_of_month((GDate[]){date_at(end)}))
        end++;
    GDate opening = date_at(start), closing = date_at(end);
    guint32 length = last - first + 1;
    if (g_date_get_day(&opening) == 1 && g_date_is_last_of_month(&closing)) {
        int months = (g_date_get_year(&closing) - g_date_get_year(&opening)) * MONTHS_A_YEAR +
                     (int)g_date_get_month(&closing) - (int)g_date_get_month(&opening) + 1;
        g_date_add_months(&opening, 2 * months);
        *from = end + 1;
        *to = g_date_get_julian(&opening) - 1;
        return;
    }
    length = length == (guint32)days->set->size && length >= DAYS_A_WEEK
                 ? length
                 : (length + DAYS_A_WEEK - 1) / DAYS_A_WEEK * DAYS_A_WEEK;
    *from = first + length;
    *to = last + length;
}

static bool change_period(const TableMove *move, const json_t *period) {
    const Dimension *days = schema_calendar(move->onto->schema);
    if (!days || !days->dates)
        return move_fail(move, "the table has no dates to move");
    unsigned weekdays = 0;
    for (int p = 0; p < days->set->size; p++)
        weekdays |= 1U << days->weekdays[p];
    const char *start = json_string_value(json_object_get(period, "from")),
               *end = json_string_value(json_object_get(period, "to"));
    guint32 from = start ? date_parse(start) : 0, to = end ? date_parse(end) : 0;
    if (g_strcmp0(json_string_value(period), "next") == 0)
        next_period(days, weekdays, &from, &to);
    if (!from || to < from || to - from > LONGEST_PERIOD)
        return move_fail(move, "a period is \"next\", or runs from a date such as 2027-03-01 to "
                               "one within ten years of it");
    json_t *labels = labels_of(move, days->name);
    json_array_clear(labels);
    // A table of a few days says nothing of which weekdays are worked.
    bool daily = days->set->size < DAYS_A_WEEK - 2 &&
                 days->dates[days->set->size - 1] - days->dates[0] < (guint32)days->set->size;
    for (guint32 date = from; date <= to; date++)
        if (daily || weekdays >> ((date - 1) % DAYS_A_WEEK + 1) & 1)
            json_array_append_new(labels, json_string(date_text(move->arena, date)));
    return true;
}

// ---- Names ----

static void pair_names(const TableMove *move, const char *old, const char *new) {
    if (!g_str_equal(old, new) && !schema_dimension(move->onto->schema, old))
        json_object_set_new(move->names, old, json_string(new));
}

// Another sheet may call its nurses "Staff", and have them across the top.
static void pair_tables(const TableMove *move) {
    for (guint t = 0; t < MIN(move->model->tables->len, move->onto->tables->len); t++) {
        const TableSchema *old = move->model->schema->tables->pdata[t],
                          *new = move->onto->schema->tables->pdata[t];
        if (!old->table->axis_count || old->table->axis_count != new->table->axis_count)
            continue;
        for (int a = 0; a <= old->table->axis_count; a++) {
            const Dimension *was = a < old->table->axis_count ? old->axes[a] : old->value;
            const Dimension *is = was == old->people && new->people ? new->people
                                  : was == old->days &&new->days    ? new->days
                                  : a < old->table->axis_count      ? new->axes[a]
                                                                    : new->value;
            if (!schema_dimension(move->model->schema, is->name))
                pair_names(move, was->name, is->name);
        }
        pair_names(move, old->table->name, new->table->name);
    }
}

static bool check_request(const TableMove *move) {
    static const char *const keys[] = {"rename", "remove", "add",      "period", "rename_facts",
                                       "facts",  "groups", "previous", NULL};
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)move->request, key, value) {
        if (!g_strv_contains(keys, key))
            return move_fail(move, "there is no change \"%s\"", key);
        if (!json_is_object(value) && !g_str_equal(key, "period"))
            return move_fail(move, "\"%s\" must be an object", key);
    }
    return true;
}

bool move_plan(TableMove *move) {
    Declarations *declarer = declarer_new(move->arena);
    declarer_avoid(declarer, move->onto);
    if (!check_request(move))
        return false;
    pair_tables(move);
    const char *name;
    json_t *changes;
    json_object_foreach(json_object_get(move->request, "rename"), name, changes) {
        if (!rename_labels(move, declarer, name, changes))
            return false;
    }
    for (int add = 0; add < 2; add++)
        json_object_foreach(json_object_get(move->request, add ? "add" : "remove"), name, changes) {
            if (!change_labels(move, declarer, name, changes, add))
                return false;
        }
    if (json_object_get(move->request, "period") &&
        !change_period(move, json_object_get(move->request, "period")))
        return false;
    json_object_foreach(json_object_get(move->request, "rename_facts"), name, changes) {
        const Dimension *fact = schema_dimension(move->model->schema, name);
        if (!fact || !fact->key_count || !json_is_string(changes))
            return move_fail(move, "there is no fact \"%s\" to give a new name", name);
        bool there = move->model != move->onto &&
                     schema_dimension(move->onto->schema, json_string_value(changes));
        json_object_set_new(
            move->names, name,
            there ? json_incref(changes)
                  : json_string(declare_fact_name(declarer, json_string_value(changes))));
    }
    json_object_foreach(move->labels, name, changes) {
        if (!json_array_size(changes))
            return move_fail(move, "%s would have no label left", name);
    }
    return true;
}
