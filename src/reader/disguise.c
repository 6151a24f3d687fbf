#include "reader/disguise.h"

#include "reader/link/lexicon.h"

enum {
    MOST_LISTED = 62 // members of a dimension: two months of days
};

struct Disguise {
    const Schema *schema;
    GHashTable *stand_ins, *names; // each to the other
};

static void hide(Disguise *disguise, const char *name, const char *noun) {
    if (g_hash_table_contains(disguise->stand_ins, name))
        return;
    char *stand_in = g_strdup_printf("%s%u", noun, g_hash_table_size(disguise->names) + 1);
    g_hash_table_insert(disguise->stand_ins, (char *)name, stand_in);
    g_hash_table_insert(disguise->names, stand_in, (char *)name);
}

// An axis of labels that is neither time nor place may well be of people, whatever it is called.
static bool may_be_people(const Schema *schema, const Dimension *dimension) {
    bool listed = false;
    for (guint t = 0; t < schema->tables->len; t++) {
        const TableSchema *table = schema->tables->pdata[t];
        listed |= table_things(table) == dimension ||
                  (table_axis_of(table, dimension) >= 0 && !table->people);
    }
    return dimension->role == AXIS_PEOPLE ||
           (dimension->role == AXIS_PLAIN && (listed || dimension->key_count));
}

Disguise *disguise_new(const Schema *schema) {
    Disguise *disguise = g_new(Disguise, 1);
    *disguise = (Disguise){schema, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                           g_hash_table_new(g_str_hash, g_str_equal)};
    for (guint d = 0; d < schema->dimensions->len; d++) {
        const Dimension *dimension = schema->dimensions->pdata[d];
        const Enum *labels = may_be_people(schema, dimension) ? dimension->set->enum_type : NULL;
        for (int i = 0; labels && i < labels->count; i++)
            if (i + 1 != dimension->rest)
                hide(disguise, labels->labels[i], "Person");
    }
    for (guint t = 0; t < schema->tables->len; t++) {
        const Table *table = ((const TableSchema *)schema->tables->pdata[t])->table;
        if (!table->axis_count)
            hide(disguise, table->name, "Thing");
    }
    return disguise;
}

void disguise_free(Disguise *disguise) {
    g_hash_table_unref(disguise->names);
    g_hash_table_unref(disguise->stand_ins);
    g_free(disguise);
}

static const char *translate_text(GHashTable *dictionary, const char *text) {
    const char *found = g_hash_table_lookup(dictionary, text);
    return found ? found : text;
}

static json_t *translate(GHashTable *dictionary, const json_t *json) {
    if (json_is_string(json))
        return json_string(translate_text(dictionary, json_string_value(json)));
    if (!json_is_array(json) && !json_is_object(json))
        return json_deep_copy(json);
    json_t *copy = json_is_array(json) ? json_array() : json_object(), *value;
    const char *key;
    for (size_t i = 0; i < json_array_size(json); i++)
        json_array_append_new(copy, translate(dictionary, json_array_get(json, i)));
    json_object_foreach((json_t *)json, key, value)
        json_object_set_new(copy, translate_text(dictionary, key), translate(dictionary, value));
    return copy;
}

static json_t *describe_dimension(const Dimension *dimension) {
    const ValueSet *set = dimension->set;
    json_t *keys = dimension->key_count ? json_array() : NULL;
    for (int k = 0; k < dimension->key_count; k++)
        json_array_append_new(keys, json_string(dimension->keys[k]->name));
    json_t *members = set->size <= MOST_LISTED
                          ? members_to_json(set)
                          : json_pack("{s:o, s:o}", "from", member_to_json(set, set->min), "to",
                                      member_to_json(set, set->max));
    return json_pack("{s:o*, s:o*, s:o*, s:o*}", "members", members, "fact of", keys, "rest",
                     dimension->rest == HIDDEN ? NULL : member_to_json(set, dimension->rest),
                     "has weekdays", dimension->weekdays ? json_true() : NULL);
}

json_t *disguise_schema(const Disguise *disguise) {
    const Schema *schema = disguise->schema;
    json_t *tables = json_object(), *dimensions = json_object(), *groups = json_object();
    for (guint t = 0; t < schema->tables->len; t++) {
        const TableSchema *table = schema->tables->pdata[t];
        json_t *axes = json_array();
        for (int a = 0; a < table->table->axis_count; a++)
            json_array_append_new(axes, json_string(table->axes[a]->name));
        json_object_set_new(tables, table->table->name,
                            json_pack("{s:o, s:s}", "axes", axes, "value", table->value->name));
    }
    for (guint d = 0; d < schema->dimensions->len; d++) {
        const Dimension *dimension = schema->dimensions->pdata[d];
        json_object_set_new(dimensions, dimension->name, describe_dimension(dimension));
    }
    for (guint g = 0; g < schema->groups->len; g++) {
        const NamedGroup *group = schema->groups->pdata[g];
        json_object_set_new(groups, group->name, json_string(group->dimension->name));
    }
    json_auto_t *plain =
        json_pack("{s:o, s:o, s:o}", "tables", tables, "dimensions", dimensions, "groups", groups);
    return translate(disguise->stand_ins, plain);
}

// What to send in place of the word; NULL if it may go as it is.
static char *stand_in_for(const Disguise *disguise, const Word *word) {
    const GPtrArray *tables = disguise->schema->tables;
    for (guint t = 0; word->sense == SENSE_CELL && t < tables->len; t++) {
        const Table *table = ((const TableSchema *)tables->pdata[t])->table;
        if (word->value < table->first || word->value >= table->first + table->size)
            continue;
        int positions[MAX_AXES];
        table_positions(table, word->value, positions);
        GString *cell = g_string_new(translate_text(disguise->stand_ins, table->name));
        for (int a = 0; a < table->axis_count; a++) {
            g_autofree char *label =
                set_label(table->axes[a], set_member(table->axes[a], positions[a]));
            g_string_append_printf(cell, "%c%s%s", a ? ',' : '[',
                                   translate_text(disguise->stand_ins, label),
                                   a + 1 == table->axis_count ? "]" : "");
        }
        return g_string_free(cell, false);
    }
    g_autofree char *label =
        word->sense == SENSE_MEMBER ? set_label(word->dimension->set, word->value) : NULL;
    if (label)
        return g_strdup(g_hash_table_lookup(disguise->stand_ins, label));
    return word->sense == SENSE_AMBIGUOUS || word->tag == TAG_CAPITAL ? g_strdup("Someone") : NULL;
}

char *disguise_sentence(const Disguise *disguise, const char *sentence, const Words *words) {
    GString *text = g_string_new(NULL);
    const char *at = sentence;
    for (const Word *word = words->words; word < words->words + words->count; word++) {
        g_autofree char *stand_in = word->start >= at ? stand_in_for(disguise, word) : NULL;
        if (stand_in) {
            g_string_append_printf(text, "%.*s%s", (int)(word->start - at), at, stand_in);
            at = word->end;
        }
    }
    return g_string_free(g_string_append(text, at), false);
}

json_t *disguise_undo(const Disguise *disguise, const json_t *form) {
    return translate(disguise->names, form);
}
