#include "session/describe.h"

#include "english/english.h"
#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "model/form.h"
#include "session/contrast.h"

json_t *describe_text(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return json_string(valid);
}

static json_t *describe_labels(const ValueSet *set) {
    json_t *labels = json_array();
    for (int i = 0; i < set->size; i++) {
        g_autofree char *label = set_label(set, set_member(set, i));
        json_array_append_new(labels, json_string(label));
    }
    return labels;
}

static json_t *describe_domain(const ValueSet *set) {
    const char *kind = set->enum_type ? "enum" : set->boolean ? "bool" : "int";
    return json_pack("{s:s?, s:s, s:i, s:i, s:o*}", "name", set->name, "kind", kind, "min",
                     set->min, "max", set->max, "values", members_to_json(set));
}

// The eye needs gaps in a long run of cells: between the blocks of a square, or between weeks.
static int block_of(const Dimension *axis) {
    bool weekly = axis->weekdays && axis->set->size > DAYS_A_WEEK &&
                  axis->weekdays[0] == G_DATE_MONDAY &&
                  axis->weekdays[DAYS_A_WEEK] == G_DATE_MONDAY;
    return axis->block ? axis->block : weekly ? DAYS_A_WEEK : 0;
}

static json_t *describe_table(const Problem *problem, const Table *table) {
    const TableSchema *meaning = schema_table(problem->schema, table->name);
    json_t *axes = json_array(), *cells = json_array();
    for (int i = 0; i < table->axis_count; i++)
        json_array_append_new(axes, json_pack("{s:s?, s:s, s:i, s:o}", "name", table->axes[i]->name,
                                              "dimension", meaning->axes[i]->name, "block",
                                              block_of(meaning->axes[i]), "labels",
                                              describe_labels(table->axes[i])));
    for (int i = 0; i < table->size; i++)
        json_array_append_new(cells, json_string(problem->variables[table->first + i].name));
    return json_pack("{s:s, s:o, s:o, s:o}", "name", table->name, "axes", axes, "domain",
                     describe_domain(table->domain), "cells", cells);
}

json_t *describe_layout(const Problem *problem) {
    json_t *tables = json_array();
    for (guint i = 0; i < problem->tables->len; i++)
        json_array_append_new(tables, describe_table(problem, problem->tables->pdata[i]));
    return json_pack("{s:o, s:o, s:o}", "name", describe_text(problem->path), "tables", tables,
                     "schema", schema_to_json(problem->schema));
}

json_t *describe_values(const Problem *problem, const int *example) {
    json_t *values = json_object();
    for (VarId i = 0; i < problem->variable_count; i++) {
        const Variable *variable = &problem->variables[i];
        if (example[i] != HIDDEN)
            json_object_set_new(values, variable->name,
                                member_to_json(variable->domain, example[i]));
    }
    return values;
}

json_t *describe_cells(const Problem *problem, const VarId *cells, int count) {
    json_t *names = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(names, json_string(problem->variables[cells[i]].name));
    return names;
}

static json_t *describe_broken_cells(const Problem *problem, const Rule *rule, const int *example) {
    if (!rule_rejects(rule, example))
        return json_array();
    g_autoptr(GArray) cells = rule_broken_cells(rule, example);
    return describe_cells(problem, (const VarId *)cells->data, cells->len);
}

json_t *describe_rule(Problem *problem, const Rule *rule, const int *example) {
    g_autofree char *code = minizinc_write_expr(rule->expr);
    g_autofree char *text = english_rule(problem, rule);
    json_t *cells = example ? describe_broken_cells(problem, rule, example)
                            : describe_cells(problem, rule->term->scope, rule->term->scope_size);
    json_t *form = rule->form ? json_deep_copy(rule->form) : json_pack("{s:s}", "minizinc", code);
    return json_pack("{s:s, s:s, s:o, s:o, s:o*}", "rule", code, "text", text, "cells", cells,
                     "form", form, "wish", rule->weight ? json_true() : NULL);
}

json_t *describe_rules(Problem *problem, const GPtrArray *rules, const int *example) {
    json_t *list = json_array();
    for (guint i = 0; i < rules->len; i++)
        json_array_append_new(list, describe_rule(problem, rules->pdata[i], example));
    return list;
}

json_t *describe_readings(Problem *problem, const GPtrArray *entries, const Readings *readings,
                          const int *shown) {
    json_t *list = json_array();
    size_t broken_count = 0;
    for (guint i = 0; i < readings->rules->len; i++) {
        const Rule *rule = readings->rules->pdata[i];
        json_t *reading = describe_rule(problem, rule, NULL);
        contrast_describe(reading, problem, entries, rule, i == 0);
        if (shown)
            json_object_set_new(reading, "broken", describe_broken_cells(problem, rule, shown));
        json_array_insert_new(list, shown && rule_rejects(rule, shown) ? broken_count++ : i,
                              reading);
    }
    json_t *definition = readings->definition
                             ? json_pack("{s:o, s:O}", "text", describe_text(readings->defines),
                                         "schema", readings->definition)
                             : NULL;
    return json_pack("{s:o, s:o*, s:o*, s:o*}", "readings", list, "remark",
                     describe_text(readings->remark), "definition", definition, "unknown",
                     describe_text(readings->unknown));
}

const Rule *parse_rule(Problem *problem, const json_t *rule, GError **error) {
    if (json_is_string(rule))
        return minizinc_read_rule(problem, json_string_value(rule), error);
    if (json_is_object(rule))
        return form_rule(problem, rule, error);
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "a rule must be a string of MiniZinc, or a form");
    return NULL;
}

int *parse_values(const Problem *problem, const json_t *values, GError **error) {
    if (!json_is_object(values)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "expected an object from variable names to values");
        return NULL;
    }
    g_autofree int *example = example_new(problem);
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)values, name, value) {
        VarId variable = problem_find_variable(problem, name);
        if (variable < 0) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT, "there is no variable %s", name);
            return NULL;
        }
        g_autofree char *label = json_is_string(value) ? g_strdup(json_string_value(value))
                                                       : json_dumps(value, JSON_ENCODE_ANY);
        if (!set_find_label(problem->variables[variable].domain, label, &example[variable])) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s cannot be %s", name, label);
            return NULL;
        }
    }
    return g_steal_pointer(&example);
}

json_t *parse_json(const char *what, const char *text, json_type type, GError **error) {
    json_error_t fault;
    json_t *json = json_loads(text, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &fault);
    if (!json) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s is not JSON: at column %d, %s", what,
                    fault.column, fault.text);
    } else if (json_typeof(json) != type) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s must be a JSON %s", what,
                    type == JSON_ARRAY ? "array" : "object");
        g_clear_pointer(&json, json_decref);
    }
    return json;
}
