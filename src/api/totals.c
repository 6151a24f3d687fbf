// Each person's totals in a table: how often they have each shift, their hours and their weekends.
#include "api/report.h"

#include "model/calendar.h"

enum {
    MAX_KINDS = 24 // a column each
};

typedef struct {
    const TableSchema *table;
    const Dimension *kinds; // of assignment, such as shifts; may be NULL
    const Dimension *hours; // may be NULL
    GArray *weekends;       // Span; may be NULL
    int *counts;            // by person, then by kind
    int64_t *time;          // by person
    bool *worked;           // by person, then by weekend
} Totals;

// The member of one of the table's own dimensions in a cell's assignment, or HIDDEN.
static int member_in(const TableSchema *table, const Dimension *dimension, const int *positions,
                     int value) {
    int axis = table_axis_of(table, dimension);
    return axis >= 0                   ? set_member(dimension->set, positions[axis])
           : dimension == table->value ? value
                                       : HIDDEN;
}

static const Dimension *kinds_of(const TableSchema *table) {
    const Dimension *kinds =
        table->value != table->people && !table->value->set->boolean ? table->value : NULL;
    for (int a = 0; !kinds && a < table->table->axis_count; a++)
        kinds = table->axes[a] != table->people && table->axes[a] != table->days ? table->axes[a]
                                                                                 : NULL;
    return kinds && kinds->set->size <= MAX_KINDS ? kinds : NULL;
}

static const Dimension *hours_of(const Schema *schema, const TableSchema *table) {
    for (int k = 0; schema->hours && k < schema->hours->key_count; k++)
        if (table_axis_of(table, schema->hours->keys[k]) < 0 &&
            schema->hours->keys[k] != table->value)
            return NULL;
    return schema->hours;
}

static int kind_count(const Totals *totals) {
    return totals->kinds ? totals->kinds->set->size : 1;
}

static void add_cell(Totals *totals, VarId cell, int value) {
    const TableSchema *table = totals->table;
    int positions[MAX_AXES], members[MAX_AXES];
    table_positions(table->table, cell, positions);
    bool working = table->value->set->boolean
                       ? value
                       : !table->value->working || set_position(table->value->working, value) >= 0;
    if (!working && totals->kinds != table->value)
        return;
    int person =
        set_position(table->people->set, member_in(table, table->people, positions, value));
    int kind = totals->kinds ? set_position(totals->kinds->set,
                                            member_in(table, totals->kinds, positions, value))
                             : 0;
    totals->counts[person * kind_count(totals) + kind]++;
    for (int k = 0; totals->hours && k < totals->hours->key_count; k++)
        members[k] = member_in(table, totals->hours->keys[k], positions, value);
    totals->time[person] += totals->hours ? fact_value(totals->hours, members) : 0;
    for (guint w = 0; working && totals->weekends && w < totals->weekends->len; w++) {
        Span weekend = g_array_index(totals->weekends, Span, w);
        int day = positions[table_axis_of(table, table->days)];
        totals->worked[person * totals->weekends->len + w] |=
            day >= weekend.first && day <= weekend.last;
    }
}

static json_t *list_columns(const Totals *totals) {
    json_t *columns = json_array();
    for (int k = 0; k < kind_count(totals); k++) {
        g_autofree char *label =
            totals->kinds ? set_label(totals->kinds->set, set_member(totals->kinds->set, k)) : NULL;
        json_array_append_new(columns, json_string(label ? label : "in all"));
    }
    if (totals->hours)
        json_array_append_new(columns, json_string("hours"));
    if (totals->weekends)
        json_array_append_new(columns, json_string("weekends"));
    return columns;
}

static json_t *list_row(const Totals *totals, int person) {
    json_t *row = json_array();
    for (int k = 0; k < kind_count(totals); k++)
        json_array_append_new(row, json_integer(totals->counts[person * kind_count(totals) + k]));
    int64_t time = totals->time[person],
            unit = totals->hours && totals->hours->in_minutes ? MINUTES_AN_HOUR : 1;
    if (totals->hours)
        json_array_append_new(row, time % unit ? json_real((double)time / (double)unit)
                                               : json_integer(time / unit));
    int weekends = 0;
    for (guint w = 0; totals->weekends && w < totals->weekends->len; w++)
        weekends += totals->worked[person * totals->weekends->len + w];
    if (totals->weekends)
        json_array_append_new(row, json_integer(weekends));
    g_autofree char *who =
        set_label(totals->table->people->set, set_member(totals->table->people->set, person));
    return json_pack("{s:s, s:o}", "who", who, "totals", row);
}

// The first table in which people have several assignments each.
static const TableSchema *choose_table(const Schema *schema) {
    for (guint i = 0; i < schema->tables->len; i++) {
        const TableSchema *table = schema->tables->pdata[i];
        if (table->people && table->people->set->size <= table->table->size &&
            (table->people == table->value ||
             (table_axis_of(table, table->people) >= 0 && table->table->axis_count > 1)))
            return table;
    }
    return NULL;
}

json_t *report_totals(const Problem *problem, const int *example) {
    const TableSchema *table = choose_table(problem->schema);
    if (!table)
        return NULL;
    bool dated = table->days && table->days->weekdays && table_axis_of(table, table->days) >= 0;
    g_autoptr(GArray) weekends =
        dated ? calendar_spans(problem->schema, table->days, PERIOD_WEEKEND) : NULL;
    int people = table->people->set->size;
    g_autofree int *counts = g_new0(int, people *MAX_KINDS);
    g_autofree int64_t *time = g_new0(int64_t, people);
    g_autofree bool *worked = g_new0(bool, weekends ? people * weekends->len : 0);
    Totals totals = {table,
                     kinds_of(table),
                     hours_of(problem->schema, table),
                     weekends && weekends->len ? weekends : NULL,
                     counts,
                     time,
                     worked};
    for (VarId v = table->table->first; v < table->table->first + table->table->size; v++)
        if (example[v] != HIDDEN)
            add_cell(&totals, v, example[v]);
    json_t *rows = json_array();
    for (int person = 0; person < people; person++)
        json_array_append_new(rows, list_row(&totals, person));
    return json_pack("{s:o, s:o}", "columns", list_columns(&totals), "rows", rows);
}
