#include "api/report.h"

#include "model/ground.h"
#include "model/schema.h"
#include "session/describe.h"
#include "solve/breach.h"
#include "solve/helpers.h"
#include "solve/linear.h"

enum {
    MAX_NAMED = 8, // labels in a sentence
};

const Costs *costs_of(tacit_problem *handle, GError **error) {
    Problem *problem = handle->problem;
    if (handle->costs)
        return handle->costs;
    Costs *costs = problem_alloc(problem, sizeof *costs);
    g_autoptr(GError) unread = NULL;
    if (!minizinc_read_objective(problem, &costs->item, &unread))
        costs->remark = problem_keep(
            problem, g_strdup_printf("The objective is ignored: %s", unread->message), g_free);
    costs->described =
        problem_keep(problem, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_decref),
                     (GDestroyNotify)g_hash_table_unref);
    costs->wishes = problem_alloc(problem, sizeof *costs->wishes * problem->wishes->len);
    for (guint i = 0; i < problem->wishes->len; i++) {
        Rule once = *(const Rule *)problem->wishes->pdata[i];
        const Term *defined;
        once.weight = 1;
        if (!(costs->wishes[i] =
                  ground_number(problem, rule_cost(problem, &once), &defined, error)))
            return NULL;
    }
    return handle->costs = costs;
}

static const TableSchema *schema_of(const Problem *problem, VarId cell) {
    return schema_table(problem->schema, problem->variables[cell].table->name);
}

// The label of the person whose cell it is, or NULL. The caller frees it.
static char *person_of(const Problem *problem, VarId cell, const int *table) {
    const TableSchema *schema = schema_of(problem, cell);
    int axis = schema->people ? table_axis_of(schema, schema->people) : -1, positions[MAX_AXES];
    table_positions(schema->table, cell, positions);
    if (axis >= 0)
        return set_label(schema->people->set, set_member(schema->people->set, positions[axis]));
    return schema->people == schema->value && table[cell] != HIDDEN
               ? set_label(schema->people->set, table[cell])
               : NULL;
}

// A bare number gets its noun: "day 12".
static void append_member(GString *text, const Dimension *dimension, int position) {
    g_autofree char *label = set_label(dimension->set, set_member(dimension->set, position));
    g_string_append_printf(text, "%s%s%s", dimension->set->enum_type ? "" : dimension->noun,
                           dimension->set->enum_type ? "" : " ", label);
}

// The cell's labels on the axes other than people. The caller frees it.
static char *time_of(const Problem *problem, VarId cell) {
    const TableSchema *schema = schema_of(problem, cell);
    int positions[MAX_AXES];
    table_positions(schema->table, cell, positions);
    GString *text = g_string_new("");
    for (int a = 0; a < schema->table->axis_count; a++) {
        if (schema->axes[a] == schema->people)
            continue;
        g_string_append(text, text->len ? ", " : "");
        append_member(text, schema->axes[a], positions[a]);
    }
    return g_string_free(text, false);
}

// As describe_rule, with the cells that break it.
static json_t *report_rule(Problem *problem, const Costs *costs, const Rule *rule,
                           const int *table) {
    if (!g_hash_table_contains(costs->described, rule))
        g_hash_table_insert(costs->described, (void *)rule, describe_rule(problem, rule, table));
    json_t *report = json_copy(g_hash_table_lookup(costs->described, rule));
    g_autoptr(GArray) cells = rule_broken_cells(rule, table);
    json_object_set_new(
        report, "cells",
        describe_cells(problem, (const VarId *)(void *)cells->data, (int)cells->len));
    return report;
}

static json_t *report_broken(Problem *problem, const Costs *costs, const GPtrArray *rules,
                             const int *table) {
    json_t *broken = json_array();
    for (guint i = 0; i < rules->len; i++)
        if (helpers_reject(problem, rules->pdata[i], table, BUDGET_UNLIMITED))
            json_array_append_new(broken, report_rule(problem, costs, rules->pdata[i], table));
    return broken;
}

static json_t *people_of(const Problem *problem, const json_t *cells, const int *table) {
    json_t *people = json_array();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < json_array_size(cells); i++) {
        VarId cell = problem_find_variable(problem, json_string_value(json_array_get(cells, i)));
        char *person = person_of(problem, cell, table);
        if (person && g_hash_table_add(seen, person))
            json_array_append_new(people, json_string(person));
    }
    return people;
}

json_t *report_wish(Problem *problem, const Costs *costs, const Rule *wish, const int *table) {
    json_t *report = report_rule(problem, costs, wish, table);
    json_object_update_new(report,
                           json_pack("{s:i, s:o}", "weight", wish->weight, "who",
                                     people_of(problem, json_object_get(report, "cells"), table)));
    return report;
}

static json_t *report_unmet(Problem *problem, const Costs *costs, const int *table) {
    json_t *unmet = json_array();
    for (guint i = 0; i < problem->wishes->len; i++) {
        const Rule *wish = problem->wishes->pdata[i];
        bool known = term_is_shown(costs->wishes[i], table);
        json_int_t amount = known ? term_value(costs->wishes[i], table) : 0;
        if (known ? !amount : !rule_rejects(wish, table))
            continue;
        json_t *report = report_wish(problem, costs, wish, table);
        if (known)
            json_object_set_new(report, "cost", json_integer(amount * wish->weight));
        json_array_append_new(unmet, report);
    }
    return unmet;
}

json_t *report_table(Problem *problem, const Costs *costs, const GPtrArray *rules,
                     const int *table) {
    const Term *cost = costs->item.cost;
    json_t *value = cost && term_is_shown(cost, table)
                        ? json_integer((costs->item.maximize ? -1 : 1) * term_value(cost, table))
                        : NULL;
    return json_pack("{s:i, s:o*, s:o, s:o, s:o*}", "empty",
                     problem->variable_count - example_shown_count(problem, table), "cost", value,
                     "broken", report_broken(problem, costs, rules, table), "unmet",
                     report_unmet(problem, costs, table), "totals", report_totals(problem, table));
}

json_t *report_changes(const Problem *problem, const int *old, const int *table) {
    json_t *changes = json_array();
    for (VarId v = 0; v < problem->variable_count; v++) {
        if (old[v] == HIDDEN || table[v] == HIDDEN || old[v] == table[v])
            continue;
        const Variable *variable = &problem->variables[v];
        g_autofree char *who = person_of(problem, v, table), *when = time_of(problem, v);
        json_array_append_new(changes,
                              json_pack("{s:s, s:s*, s:s*, s:o, s:o}", "cell", variable->name,
                                        "who", who, "when", *when ? when : NULL, "from",
                                        member_to_json(variable->domain, old[v]), "to",
                                        member_to_json(variable->domain, table[v])));
    }
    return changes;
}

static void add_open(json_t *open, const Problem *problem, const VarId *cells, int count,
                     int64_t missing, int value) {
    const ValueSet *domain = problem->variables[cells[0]].domain;
    g_autofree char *when = time_of(problem, cells[0]);
    g_autofree char *what = value != HIDDEN && !domain->boolean ? set_label(domain, value) : NULL;
    g_autofree char *text = g_strdup_printf("%s: %" G_GINT64_FORMAT " open%s%s", when, missing,
                                            what ? " on " : "", what ? what : "");
    json_array_append_new(open,
                          json_pack("{s:s, s:I, s:o}", "text", text, "missing", (json_int_t)missing,
                                    "cells", describe_cells(problem, cells, count)));
}

json_t *report_open(const Problem *problem, const GPtrArray *rules, const int *table) {
    json_t *open = json_array();
    for (VarId v = 0; v < problem->variable_count; v++)
        if (table[v] == HIDDEN)
            add_open(open, problem, &v, 1, 1, HIDDEN);
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = rules->pdata[i];
        for (int k = 0; k < rule->count; k++) {
            const Term *instance = rule->constraints[k];
            int64_t missing;
            int value;
            if (term_is_shown(instance, table) && !term_value(instance, table) &&
                breach_is_cover(problem, instance, table, &missing, &value) && missing > 0)
                add_open(open, problem, instance->scope, instance->scope_size, missing, value);
        }
    }
    return open;
}

static const char *separator(int place, int count) {
    return !place ? "" : place + 1 == count ? " and " : ", ";
}

// " for Mon and Thu", along each axis where the demands are about a few members only.
static void append_places(GString *text, const Problem *problem, const GArray *demands) {
    const TableSchema *schema = schema_of(problem, g_array_index(demands, Demand, 0).cell);
    for (int a = 0; a < schema->table->axis_count; a++) {
        int size = schema->table->axes[a]->size, count = 0, positions[MAX_AXES];
        g_autofree bool *reached = g_new0(bool, size);
        bool single = true; // each demand is about one member
        for (guint i = 0; i < demands->len; i++) {
            const Term *condition = g_array_index(demands, Demand, i).condition;
            for (int k = 0, first = -1; k < condition->scope_size; k++) {
                if (problem->variables[condition->scope[k]].table != schema->table)
                    return;
                table_positions(schema->table, condition->scope[k], positions);
                first = k ? first : positions[a];
                single &= positions[a] == first;
                count += !reached[positions[a]];
                reached[positions[a]] = true;
            }
        }
        for (int p = 0, place = 0; single && count < size && count <= MAX_NAMED && p < size; p++)
            if (reached[p]) {
                g_string_append_printf(text, "%s%s", place ? "" : " for ", separator(place, count));
                append_member(text, schema->axes[a], p);
                place++;
            }
    }
}

// The demands added up by what they count.
static GArray *group_demands(const Problem *problem, const GArray *demands) {
    GArray *groups = g_array_new(false, false, sizeof(Demand));
    for (guint i = 0; i < demands->len; i++) {
        Demand demand = g_array_index(demands, Demand, i), *group = NULL;
        for (guint k = 0; k < groups->len && !group; k++) {
            Demand *known = &g_array_index(groups, Demand, k);
            if (known->value == demand.value && known->weight == demand.weight &&
                problem->variables[known->cell].table == problem->variables[demand.cell].table)
                group = known;
        }
        if (group)
            group->count += demand.count;
        else
            g_array_append_val(groups, demand);
    }
    return groups;
}

static char *shortfall_in_words(const Problem *problem, const Shortfall *shortfall) {
    g_autoptr(GArray) groups = group_demands(problem, shortfall->demands);
    GString *text = g_string_new("The rules need ");
    for (guint i = 0; i < groups->len && groups->len <= MAX_NAMED; i++) {
        Demand group = g_array_index(groups, Demand, i);
        const Variable *cell = &problem->variables[group.cell];
        g_autofree char *label = group.value == HIDDEN || cell->domain->boolean
                                     ? NULL
                                     : set_label(cell->domain, group.value);
        g_string_append_printf(text, "%s%" G_GINT64_FORMAT, separator((int)i, (int)groups->len),
                               group.count);
        if (label)
            g_string_append_printf(text, " of \"%s\"", label);
        if (group.weight > 1)
            g_string_append_printf(text, " at %" G_GINT64_FORMAT " each", group.weight);
    }
    if (groups->len > 1 || g_array_index(groups, Demand, 0).weight > 1)
        g_string_append_printf(text, "%s%" G_GINT64_FORMAT " in all",
                               groups->len <= MAX_NAMED ? ", which is " : "", shortfall->needed);
    append_places(text, problem, shortfall->demands);
    g_string_append_printf(text, ", and the limits allow %" G_GINT64_FORMAT ".",
                           shortfall->available);
    return g_string_free(text, false);
}

json_t *report_clash(Problem *problem, const RuleClash *clash) {
    json_t *report = json_pack(
        "{s:o, s:o}", "rules", describe_rules(problem, clash->rules, NULL), "pins",
        describe_cells(problem, (const VarId *)(void *)clash->pins->data, (int)clash->pins->len));
    if (!clash->shortfall.demands)
        return report;
    g_autofree char *text = shortfall_in_words(problem, &clash->shortfall);
    json_object_update_new(report, json_pack("{s:s, s:I, s:I}", "text", text, "needed",
                                             (json_int_t)clash->shortfall.needed, "available",
                                             (json_int_t)clash->shortfall.available));
    return report;
}
