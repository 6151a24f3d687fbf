// The layouts that name each variable: across the top, or down the side.
#include "format/sheet/layouts.h"

// By their full names and, with `labels`, also as "Ada" for seat[Ada].
static Spellings *spell_variables(const SheetReader *reader, bool labels) {
    const Problem *problem = reader->problem;
    Spellings *names = spellings_new();
    for (VarId v = 0; v < problem->variable_count; v++) {
        const Table *table = problem->variables[v].table;
        spellings_add(names, problem->variables[v].name, v);
        if (labels && table->axis_count == 1 &&
            g_ptr_array_find((GPtrArray *)reader->tables, table, NULL)) {
            const ValueSet *axis = table->axes[0];
            g_autofree char *label = set_label(axis, set_member(axis, v - table->first));
            spellings_add(names, label, v);
            spellings_add(
                names,
                spelling_of(problem, schema_table(problem->schema, table->name)->axes[0], label),
                v);
        }
    }
    return names;
}

static int count_named(const Csv *csv, const CsvRow *row, const Spellings *names) {
    int count = 0;
    for (int column = 0; column < row->width; column++)
        count += spellings_find(names, csv_cell(csv, row, column)) != HIDDEN;
    return count;
}

static bool map_columns(SheetReader *reader, const CsvRow *header, const Spellings *names,
                        VarId *variables) {
    g_autofree bool *seen = g_new0(bool, reader->problem->variable_count);
    for (int column = 0; column < header->width; column++) {
        const char *name = csv_cell(reader->csv, header, column);
        VarId v = variables[column] = spellings_find(names, name);
        if (v == HIDDEN && *name)
            return csv_fail(reader->csv, header, column, reader->error,
                            "the problem has no variable called '%s'", name);
        if (v != HIDDEN && seen[v])
            return csv_fail(reader->csv, header, column, reader->error, "%s has a column already",
                            reader->problem->variables[v].name);
        if (v != HIDDEN)
            seen[v] = true;
    }
    return true;
}

static bool read_example_row(SheetReader *reader, const CsvRow *row, const VarId *variables,
                             int width) {
    if (!sheet_add_example(reader))
        return false;
    for (int column = 0; column < MAX(row->width, width); column++) {
        const char *text = csv_cell(reader->csv, row, column);
        if (column < width && variables[column] != HIDDEN) {
            if (!sheet_take_value(reader, row, column, variables[column]))
                return false;
        } else if (*text) {
            return csv_fail(reader->csv, row, column, reader->error,
                            "'%s' is in a column with no heading", text);
        }
    }
    return true;
}

LayoutResult sheet_read_rows(SheetReader *reader) {
    const Csv *csv = reader->csv;
    g_autoptr(Spellings) names = spell_variables(reader, false);
    int count = (int)csv->rows->len, widest = 0, top = 0;
    for (int r = 0; r < count; r++)
        widest = MAX(widest, csv_row(csv, r)->filled);
    while (top < MIN(count, HEADER_SEARCH) &&
           count_named(csv, csv_row(csv, top), names) < MIN(widest, 2))
        top++;
    if (top == MIN(count, HEADER_SEARCH))
        return LAYOUT_OTHER;
    const CsvRow *header = csv_row(csv, top);
    g_autofree VarId *variables = g_new(VarId, header->width);
    if (!map_columns(reader, header, names, variables))
        return LAYOUT_FAILED;
    for (int r = top + 1; r < count; r++)
        if (!csv_rows_equal(csv, csv_row(csv, r), header) &&
            !read_example_row(reader, csv_row(csv, r), variables, header->width))
            return LAYOUT_FAILED;
    return LAYOUT_READ;
}

// A misspelt first name looks like a title, so a list must be whole.
static bool check_list_is_whole(SheetReader *reader, const CsvRow *last, const bool *seen) {
    for (VarId v = 0; v < reader->problem->variable_count; v++)
        if (!seen[v] && g_ptr_array_find((GPtrArray *)reader->tables,
                                         reader->problem->variables[v].table, NULL))
            return csv_fail(reader->csv, last, -1, reader->error, "there is no row for %s",
                            reader->problem->variables[v].name);
    return true;
}

static bool read_list_row(SheetReader *reader, const CsvRow *row, VarId variable, bool *seen) {
    int column = csv_first_filled(reader->csv, row);
    if (variable == HIDDEN)
        return csv_fail(reader->csv, row, column, reader->error,
                        "the problem has no variable called '%s'",
                        csv_cell(reader->csv, row, column));
    if (seen[variable])
        return csv_fail(reader->csv, row, column, reader->error, "%s has a row already",
                        reader->problem->variables[variable].name);
    if (row->width > column + 2)
        return csv_fail(reader->csv, row, row->width - 1, reader->error,
                        "a row of a list has a name and one value, but there is more");
    seen[variable] = true;
    return (reader->examples->len || sheet_add_example(reader)) &&
           sheet_take_value(reader, row, column + 1, variable);
}

LayoutResult sheet_read_list(SheetReader *reader) {
    const Csv *csv = reader->csv;
    g_autoptr(Spellings) names = spell_variables(reader, true);
    g_autofree bool *seen = g_new0(bool, reader->problem->variable_count);
    const CsvRow *row = NULL;
    for (int r = 0; r < (int)csv->rows->len; r++) {
        row = csv_row(csv, r);
        const char *name = csv_cell(csv, row, csv_first_filled(csv, row));
        VarId variable = spellings_find(names, name);
        if (variable == HIDDEN && !reader->examples->len && r >= HEADER_SEARCH)
            return LAYOUT_OTHER;
        if (variable == HIDDEN &&
            (!reader->examples->len || row->filled == 1 || spelling_is_aside(name)))
            continue;
        if (!read_list_row(reader, row, variable, seen))
            return LAYOUT_FAILED;
    }
    if (!reader->examples->len)
        return LAYOUT_OTHER;
    return check_list_is_whole(reader, row, seen) ? LAYOUT_READ : LAYOUT_FAILED;
}
