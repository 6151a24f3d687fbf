#include "model/schema/draft.h"

#include "model/error.h"
#include "model/naming.h"

bool draft_fail(SchemaDraft *draft, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(draft->error, TACIT_ERROR, ERROR_INPUT, "schema: %s", cause);
    return false;
}

const json_t *draft_correction(const SchemaDraft *draft, const Dimension *dimension,
                               const char *key) {
    const json_t *all = json_object_get(draft->schema->corrections, "dimensions");
    return json_object_get(json_object_get(all, dimension->name), key);
}

bool draft_member(SchemaDraft *draft, const Dimension *dimension, const json_t *label, int *value) {
    g_autofree char *text = json_is_string(label) ? g_strdup(json_string_value(label))
                                                  : json_dumps(label, JSON_ENCODE_ANY);
    return (text && set_find_label(dimension->set, text, value)) ||
           draft_fail(draft, "%s has no \"%s\"", dimension->name, text ? text : "");
}

bool draft_weekday(SchemaDraft *draft, const json_t *name, GDateWeekday *day) {
    *day = json_is_string(name) ? label_weekday(json_string_value(name)) : G_DATE_BAD_WEEKDAY;
    return *day || draft_fail(draft, "expected a day of the week, such as \"Mon\"");
}

const char *set_declared_name(const ValueSet *set) {
    if (set->name || !set->enum_type)
        return set->name;
    return set->enum_type->name;
}

Dimension *draft_dimension(SchemaDraft *draft, const char *name, const ValueSet *set) {
    Schema *schema = draft->schema;
    g_autofree char *unique = g_strdup(name);
    for (int n = 2; g_hash_table_contains(schema->by_name, unique); n++) {
        g_free(unique);
        unique = g_strdup_printf("%s%d", name, n);
    }
    Dimension *dimension = problem_alloc(draft->problem, sizeof *dimension);
    *dimension = (Dimension){.index = (int)schema->dimensions->len,
                             .name = problem_string(draft->problem, unique),
                             .set = set,
                             .rest = HIDDEN,
                             .working = set,
                             .blank = HIDDEN};
    g_ptr_array_add(schema->dimensions, dimension);
    g_hash_table_insert(schema->by_name, (char *)dimension->name, dimension);
    return dimension;
}

// The dimension of that name if it has this set, and is not yet one of the table's; else a new one.
static const Dimension *shared_dimension(SchemaDraft *draft, const TableSchema *table,
                                         const char *name, const ValueSet *set) {
    const Dimension *known = g_hash_table_lookup(draft->schema->by_name, name);
    if (known && set_equal(known->set, set) && table_axis_of(table, known) < 0)
        return known;
    return draft_dimension(draft, name, set);
}

static void add_axes(SchemaDraft *draft, TableSchema *table) {
    const Table *declared = table->table;
    int count = declared->axis_count;
    bool square = count == 2 && !g_strcmp0(set_declared_name(declared->axes[0]),
                                           set_declared_name(declared->axes[1]));
    for (int a = 0; a < count; a++) {
        const char *name = set_declared_name(declared->axes[a]);
        g_autofree char *numbered = g_strdup_printf("Axis%d", a + 1);
        if (square && (!name || (!declared->axes[a]->enum_type && !name_sort(name))))
            name = a ? "Column" : "Row";
        else if (!name)
            name = count == 1 ? "Index" : numbered;
        table->axes[a] = shared_dimension(draft, table, name, declared->axes[a]);
    }
}

static void add_value(SchemaDraft *draft, TableSchema *table) {
    const Table *declared = table->table;
    const char *name = set_declared_name(declared->domain);
    const Dimension *known = name ? g_hash_table_lookup(draft->schema->by_name, name) : NULL;
    if (!name || !declared->axis_count ||
        (known && (table_axis_of(table, known) >= 0 || !set_equal(known->set, declared->domain))))
        table->value = draft_dimension(draft, declared->name, declared->domain);
    else
        table->value = shared_dimension(draft, table, name, declared->domain);
    if (!g_hash_table_contains(draft->schema->by_name, declared->name))
        g_hash_table_insert(draft->schema->by_name, (char *)declared->name, (void *)table->value);
}

static bool add_tables(SchemaDraft *draft) {
    Schema *schema = draft->schema;
    for (guint i = 0; i < draft->problem->tables->len; i++) {
        TableSchema *table = problem_alloc(draft->problem, sizeof *table);
        table->table = draft->problem->tables->pdata[i];
        add_axes(draft, table);
        add_value(draft, table);
        g_ptr_array_add(schema->tables, table);
        g_hash_table_insert(schema->tables_by_name, (char *)table->table->name, table);
    }
    for (guint i = 0; i < schema->dimensions->len; i++)
        if (!draft_meaning(draft, schema->dimensions->pdata[i]))
            return false;
    for (guint i = 0; i < schema->tables->len; i++)
        draft_table(draft, schema->tables->pdata[i]);
    return true;
}

static bool read_week(SchemaDraft *draft) {
    Schema *schema = draft->schema;
    const json_t *start = json_object_get(schema->corrections, "week_start");
    const json_t *weekend = json_object_get(schema->corrections, "weekend");
    schema->week_start = G_DATE_MONDAY;
    schema->weekend = weekend ? 0 : 1U << G_DATE_SATURDAY | 1U << G_DATE_SUNDAY;
    if (weekend && !json_array_size(weekend))
        return draft_fail(draft, "\"weekend\" must be a list of days");
    for (size_t i = 0; i < json_array_size(weekend); i++) {
        GDateWeekday day;
        if (!draft_weekday(draft, json_array_get(weekend, i), &day))
            return false;
        schema->weekend |= 1U << day;
    }
    return !start || draft_weekday(draft, start, &schema->week_start);
}

static bool check_corrected_names(SchemaDraft *draft) {
    const char *name;
    json_t *correction;
    json_object_foreach(json_object_get(draft->schema->corrections, "dimensions"), name,
                        correction) {
        const Dimension *dimension = schema_dimension(draft->schema, name);
        if (!dimension || !g_str_equal(dimension->name, name))
            return draft_fail(draft, "there is no dimension \"%s\"", name);
    }
    return true;
}

static void schema_free(void *data) {
    Schema *schema = data;
    g_ptr_array_unref(schema->dimensions);
    g_ptr_array_unref(schema->groups);
    g_ptr_array_unref(schema->tables);
    g_hash_table_unref(schema->by_name);
    g_hash_table_unref(schema->tables_by_name);
    json_decref(schema->corrections);
    g_free(schema);
}

bool schema_correct(Problem *problem, const json_t *corrections, GError **error) {
    Schema *schema = problem_keep(problem, g_new0(Schema, 1), schema_free);
    schema->dimensions = g_ptr_array_new();
    schema->groups = g_ptr_array_new();
    schema->tables = g_ptr_array_new();
    schema->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    schema->tables_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    schema->corrections =
        problem->schema ? json_deep_copy(problem->schema->corrections) : json_object();
    SchemaDraft draft = {problem, schema, error};
    json_auto_t *added = json_deep_copy(corrections);
    if (added && json_object_update_recursive(schema->corrections, added) != 0)
        return draft_fail(&draft, "a correction must be a JSON object");
    if (!read_week(&draft) || !add_tables(&draft) || !draft_facts(&draft) || !draft_clock(&draft) ||
        !draft_groups(&draft) || !check_corrected_names(&draft))
        return false;
    problem->schema = schema;
    return true;
}

const Dimension *schema_dimension(const Schema *schema, const char *name) {
    return g_hash_table_lookup(schema->by_name, name);
}

const NamedGroup *schema_group(const Schema *schema, const char *name) {
    for (guint i = 0; i < schema->groups->len; i++) {
        const NamedGroup *group = schema->groups->pdata[i];
        if (g_str_equal(group->name, name))
            return group;
    }
    return NULL;
}

const TableSchema *schema_table(const Schema *schema, const char *name) {
    return g_hash_table_lookup(schema->tables_by_name, name);
}

const Dimension *schema_calendar(const Schema *schema) {
    for (guint i = 0; i < schema->dimensions->len; i++) {
        const Dimension *dimension = schema->dimensions->pdata[i];
        if (dimension->weekdays)
            return dimension;
    }
    return NULL;
}

int table_axis_of(const TableSchema *table, const Dimension *dimension) {
    for (int a = 0; a < table->table->axis_count; a++)
        if (table->axes[a] == dimension)
            return a;
    return -1;
}

bool dimension_find(const Dimension *dimension, const char *label, int *value) {
    if (set_find_label(dimension->set, label, value))
        return true;
    for (int p = 0; dimension->names && p < dimension->set->size; p++)
        if (dimension->names[p] && g_strv_contains(dimension->names[p], label)) {
            *value = set_member(dimension->set, p);
            return true;
        }
    return false;
}

bool fact_is_about(const Dimension *fact, const Dimension *key) {
    for (int k = 0; k < fact->key_count; k++)
        if (fact->keys[k] == key || fact_is_about(fact->keys[k], key))
            return true;
    return false;
}

bool dimension_is_shift(const Dimension *dimension) {
    return g_str_has_prefix(dimension->noun, "shift");
}

bool fact_is_said_in_hours(const Dimension *fact, const char *name) {
    g_autofree char *phrase = name_phrase(name);
    return fact->in_minutes && !strstr(phrase, "minutes");
}

int fact_value(const Dimension *fact, const int *members) {
    int offset = 0;
    for (int k = 0; k < fact->key_count; k++) {
        const ValueSet *set = fact->keys[k]->set;
        int position = set_position(set, members[k]);
        g_assert(position >= 0);
        offset = offset * set->size + position;
    }
    return fact->values[offset];
}
