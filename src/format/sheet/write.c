#include "format/sheet/sheet.h"

#include "format/sheet/csv.h"

static void append_value(GString *out, const ValueSet *set, int value, bool last) {
    g_autofree char *label = value == HIDDEN ? g_strdup("") : set_label(set, value);
    csv_append(out, label, last ? '\n' : ',');
}

static void append_axis_name(GString *out, const ValueSet *axis) {
    csv_append(out, axis->name ? axis->name : "", ',');
}

// The last axis goes across the top.
static void write_grid(GString *out, const Table *table, const int *example) {
    int side_count = table->axis_count - 1;
    const ValueSet *across = table->axes[side_count];
    for (int a = 0; a < side_count; a++)
        append_axis_name(out, table->axes[a]);
    for (int i = 0; i < across->size; i++)
        append_value(out, across, set_member(across, i), i + 1 == across->size);
    for (VarId v = table->first; v < table->first + table->size; v++) {
        int positions[MAX_AXES];
        table_positions(table, v, positions);
        for (int a = 0; a < side_count && !positions[side_count]; a++)
            append_value(out, table->axes[a], set_member(table->axes[a], positions[a]), false);
        append_value(out, table->domain, example[v], positions[side_count] + 1 == across->size);
    }
}

static void write_list(GString *out, const Table *table, const int *example) {
    const ValueSet *axis = table->axes[0];
    append_axis_name(out, axis);
    csv_append(out, table->name, '\n');
    for (int i = 0; i < axis->size; i++) {
        append_value(out, axis, set_member(axis, i), false);
        append_value(out, table->domain, example[table->first + i], true);
    }
}

static void write_rows(GString *out, const Problem *problem, const int *const *examples,
                       int count) {
    int last = problem->variable_count - 1;
    for (VarId v = 0; v <= last; v++)
        csv_append(out, problem->variables[v].name, v == last ? '\n' : ',');
    for (int i = 0; i < count; i++)
        for (VarId v = 0; v <= last; v++)
            append_value(out, problem->variables[v].domain, examples[i][v], v == last);
}

char *sheet_write(const Problem *problem, const int *const *examples, int count) {
    GString *out = g_string_new("");
    const Table *table = problem->tables->pdata[0];
    int axis_count = problem->tables->len == 1 ? table->axis_count : 0;
    if (axis_count >= 2) {
        for (int i = 0; i < count; i++)
            write_grid(g_string_append(out, i ? "\n" : ""), table, examples[i]);
    } else if (axis_count == 1 && count == 1 && table->axes[0]->enum_type) {
        write_list(out, table, examples[0]);
    } else {
        write_rows(out, problem, examples, count);
    }
    return g_string_free(out, false);
}
