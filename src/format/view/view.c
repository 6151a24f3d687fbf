#include "format/view/view.h"

#include "format/sheet/spelling.h"
#include "model/error.h"

static const char *name_of(const json_t *spec) {
    return json_string_value(json_object_get(spec, "name"));
}

const json_t *views_stored(const Problem *problem) {
    const json_t *views = json_object_get(problem->schema->corrections, "views");
    return name_of(json_array_get(views, 0)) ? views : NULL;
}

static const TableSchema *table_with(const Schema *schema, const Dimension *dimension) {
    for (guint t = 0; t < schema->tables->len; t++) {
        const TableSchema *table = schema->tables->pdata[t];
        if (table->table->axis_count && schema_nearness(schema, table, dimension))
            return dimension->key_count && !dimension->set->enum_type ? NULL : table;
    }
    return NULL;
}

// With days it is a grid, and else a list.
static json_t *spec_for(const Schema *schema, const TableSchema *table, const Dimension *by) {
    const Dimension *across =
                        table->days == by || table->table->axis_count < 2 ? NULL : table->days,
                    *slots = table->slots == by ? NULL : table->slots;
    json_t *show = json_array();
    for (guint d = 0; d < schema->dimensions->len; d++) {
        const Dimension *part = schema->dimensions->pdata[d];
        if (!part->key_count && part != by && part != across && part != slots &&
            schema_nearness(schema, table, part) && !(part == table->value && part->set->boolean))
            json_array_append_new(show, json_string(part->name));
    }
    if (!json_array_size(show))
        json_array_append_new(show, json_string(table->value->name));
    return json_pack("{s:s, s:s, s:[s, s*], s:s*, s:o}", "name", by->name, "table",
                     table->table->name, "rows", by->name, slots ? slots->name : NULL, "columns",
                     across ? across->name : NULL, "show", show);
}

static json_t *all_specs(const Problem *problem) {
    const Schema *schema = problem->schema;
    json_t *specs = json_array();
    json_array_extend(specs, (json_t *)views_stored(problem));
    for (guint d = 0; d < schema->dimensions->len; d++) {
        const Dimension *by = schema->dimensions->pdata[d];
        bool stored = false;
        for (size_t i = 0; i < json_array_size(specs); i++) {
            const json_t *spec = json_array_get(specs, i);
            stored |= name_of(spec) && !g_ascii_strcasecmp(name_of(spec), by->name);
        }
        if (!stored && table_with(schema, by))
            json_array_append_new(specs, spec_for(schema, table_with(schema, by), by));
    }
    return specs;
}

json_t *view_names(const Problem *problem) {
    json_auto_t *specs = all_specs(problem);
    json_t *names = json_array();
    for (size_t i = 0; i < json_array_size(specs); i++)
        json_array_append_new(names, json_string(name_of(json_array_get(specs, i))));
    return names;
}

static bool add_parts(TableView *view, const json_t *names) {
    const Schema *schema = view->problem->schema;
    for (size_t i = 0; i < (json_is_string(names) ? 1 : json_array_size(names)); i++) {
        const char *name =
            json_string_value(json_is_string(names) ? names : json_array_get(names, i));
        const Dimension *part = name ? schema_dimension(schema, name) : NULL;
        if (!part || view->count == MAX_VIEW_PARTS || !schema_nearness(schema, view->table, part))
            return false;
        view->parts[view->count++] = part;
    }
    return true;
}

static bool take_spec(TableView *view, const json_t *spec) {
    const Schema *schema = view->problem->schema;
    const char *table = json_string_value(json_object_get(spec, "table"));
    view->spec = spec;
    view->table = table ? schema_table(schema, table) : schema->tables->pdata[0];
    bool valid = view->table && add_parts(view, json_object_get(spec, "rows"));
    view->sides = view->count;
    valid = valid && add_parts(view, json_object_get(spec, "columns"));
    view->keys = view->count;
    return valid && add_parts(view, json_object_get(spec, "show")) && view->sides &&
           view->keys <= view->sides + 1 &&
           (view->keys == view->sides || view->parts[view->sides]->set->size <= MAX_VARIABLES);
}

TableView *view_open(Arena *arena, const Problem *problem, const char *name, GError **error) {
    const json_t *specs = arena_json(arena, all_specs(problem));
    g_autoptr(GString) names = g_string_new("");
    for (size_t i = 0; i < json_array_size(specs); i++) {
        const char *own = name_of(json_array_get(specs, i));
        TableView *view = arena_array(arena, TableView, 1);
        *view = (TableView){.arena = arena, .problem = problem};
        if (!own || !take_spec(view, json_array_get(specs, i)))
            continue;
        if (!*name || !g_ascii_strcasecmp(own, name))
            return view;
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", own);
    }
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "there is no view by \"%s\"; there %s%s", name,
                names->len ? "is one by each of " : "are none", names->str);
    return NULL;
}

// ---- Assignments ----

VarId view_holder(const TableView *view, VarId cell, const Dimension *dimension) {
    if (dimension->key_count || table_axis_of(view->table, dimension) >= 0)
        return -1;
    const TableSchema *holder = schema_holder(view->problem->schema, view->table, dimension);
    int own[MAX_AXES], positions[MAX_AXES];
    table_positions(view->table->table, cell, own);
    for (int a = 0; a < holder->table->axis_count; a++)
        positions[a] = own[table_axis_of(view->table, holder->axes[a])];
    return table_cell(holder->table, positions);
}

int view_member(const TableView *view, const int *example, VarId cell, const Dimension *dimension) {
    int members[MAX_AXES], axis = table_axis_of(view->table, dimension);
    if (axis >= 0) {
        table_positions(view->table->table, cell, members);
        return set_member(dimension->set, members[axis]);
    }
    if (!dimension->key_count)
        return example[view_holder(view, cell, dimension)];
    for (int k = 0; k < dimension->key_count; k++) {
        members[k] = view_member(view, example, cell, dimension->keys[k]);
        if (members[k] == HIDDEN)
            return HIDDEN;
    }
    return fact_value(dimension, members);
}

void view_mates(const TableView *view, const int *example, VarId cell, Ints *mates) {
    const Schema *schema = view->problem->schema;
    const char *name = json_string_value(json_object_get(schema->corrections, "together"));
    const Dimension *fact = name ? schema_dimension(schema, name) : NULL;
    int axis = fact && fact->key_count == 2 && fact->keys[1] == view->table->value
                   ? table_axis_of(view->table, fact->keys[0])
                   : -1;
    mates->count = 0;
    if (axis < 0) {
        ints_add(mates, cell);
        return;
    }
    int positions[MAX_AXES], own = view_member(view, example, cell, fact);
    table_positions(view->table->table, cell, positions);
    for (positions[axis] = 0; positions[axis] < fact->keys[0]->set->size; positions[axis]++)
        if (own == fact_value(fact, (int[]){set_member(fact->keys[0]->set, positions[axis]),
                                            example[cell]}))
            ints_add(mates, table_cell(view->table->table, positions));
}

int view_once(const TableView *view, bool converse, const Dimension **dimension) {
    void *entry = json_object_iter(json_object_get(view->spec, "once"));
    const char *label = json_string_value(json_array_get(json_object_iter_value(entry), converse));
    const TableSchema *table = view->table;
    *dimension =
        label ? schema_dimension(view->problem->schema, json_object_iter_key(entry)) : NULL;
    int member;
    return *dimension && schema_holder(view->problem->schema, table, *dimension) &&
                   table->table->axis_count && set_equal(table->axes[0]->set, table->value->set) &&
                   dimension_find(*dimension, label, &member)
               ? member
               : HIDDEN;
}

const char *view_label(const TableView *view, const Dimension *dimension, int member) {
    const char *label = arena_take(view->arena, set_label(dimension->set, member)),
               *spelling = spelling_of(view->problem, dimension, label);
    return spelling_is_empty(spelling) ? label : spelling;
}

json_t *view_headings(const TableView *view) {
    json_t *headings = json_array();
    bool grid = view->keys > view->sides;
    for (int i = 0; i < (grid ? view->sides : view->count); i++) {
        const char *name = view->parts[i]->name,
                   *own = json_string_value(
                       json_object_get(json_object_get(view->spec, "headings"), name));
        json_array_append_new(headings,
                              own ? json_string(own)
                                  : json_sprintf("%c%s", g_ascii_toupper(*name), name + 1));
    }
    for (int p = 0; grid && p < view->parts[view->sides]->set->size; p++) {
        const Dimension *across = view->parts[view->sides];
        json_array_append_new(headings,
                              json_string(view_label(view, across, set_member(across->set, p))));
    }
    return headings;
}
