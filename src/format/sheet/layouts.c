#include "format/sheet/layouts.h"

#include "model/error.h"

enum {
    LISTED_MEMBERS = 8
};

int *sheet_add_example(SheetReader *reader) {
    if ((reader->examples->len + 1.0) * reader->problem->variable_count > MAX_SHEET_VALUES) {
        g_set_error(reader->error, TACIT_ERROR, ERROR_LIMIT,
                    "%s: too many examples: a file may hold %u of this problem", reader->csv->path,
                    reader->examples->len);
        return NULL;
    }
    int *example = example_new(reader->problem);
    g_ptr_array_add(reader->examples, example);
    return example;
}

static const Dimension *dimension_of(const Problem *problem, const ValueSet *set) {
    for (guint t = 0; t < problem->schema->tables->len; t++) {
        const TableSchema *table = problem->schema->tables->pdata[t];
        for (int a = 0; a < table->table->axis_count; a++)
            if (table->table->axes[a] == set)
                return table->axes[a];
        if (table->table->domain == set)
            return table->value;
    }
    g_assert_not_reached();
}

int blank_value(const Dimension *dimension) {
    int none;
    return dimension->blank != HIDDEN ? dimension->blank
           : dimension->set->enum_type && set_find_label(dimension->set, EMPTY_LABEL, &none)
               ? none
               : HIDDEN;
}

int sheet_find(SheetReader *reader, const ValueSet *set, const char *text) {
    Spellings *spellings = g_hash_table_lookup(reader->spellings, set);
    if (!spellings)
        g_hash_table_insert(reader->spellings, (void *)set,
                            spellings = spellings_of_dimension(reader->problem,
                                                               dimension_of(reader->problem, set)));
    return spellings_find(spellings, text);
}

char *describe_members(const ValueSet *set) {
    if (!set->enum_type && !set->boolean && !set->members)
        return g_strdup_printf("a whole number from %d to %d", set->min, set->max);
    GString *text = g_string_new("one of ");
    for (int i = 0; i < MIN(set->size, LISTED_MEMBERS); i++) {
        g_autofree char *label = set_label(set, set_member(set, i));
        g_string_append_printf(text, "%s%s", i ? ", " : "", label);
    }
    g_string_append(text, set->size > LISTED_MEMBERS ? ", ..." : "");
    return g_string_free(text, false);
}

bool sheet_fail_member(SheetReader *reader, const CsvRow *row, int column, const ValueSet *set,
                       const char *what) {
    g_autofree char *members = describe_members(set);
    return csv_fail(reader->csv, row, column, reader->error, "%s must be %s, not '%s'", what,
                    members, csv_cell(reader->csv, row, column));
}

bool sheet_take_value(SheetReader *reader, const CsvRow *row, int column, VarId variable) {
    const Variable *cell = &reader->problem->variables[variable];
    const char *text = csv_cell(reader->csv, row, column);
    int *example = reader->examples->pdata[reader->examples->len - 1];
    example[variable] = sheet_find(reader, cell->domain, text);
    if (example[variable] != HIDDEN || g_str_equal(text, UNKNOWN_MARK))
        return true;
    if (!spelling_is_empty(text))
        return sheet_fail_member(reader, row, column, cell->domain, cell->name);
    example[variable] = schema_table(reader->problem->schema, cell->table->name)->value->blank;
    if (example[variable] == HIDDEN && cell->domain->enum_type)
        example[variable] = sheet_find(reader, cell->domain, EMPTY_LABEL);
    return true;
}

static void fail_layout(const SheetReader *reader) {
    const Variable *first = reader->problem->variables;
    const Table *table = first->table;
    g_autofree char *grid = NULL;
    if (table->axis_count >= 2) {
        g_autofree char *across = describe_members(table->axes[table->axis_count - 1]);
        grid = g_strdup_printf(", or be the top of a grid, with each heading %s", across);
    }
    csv_fail(reader->csv, csv_row(reader->csv, 0), -1, reader->error,
             "there is no header: a row must name the variables, such as %s%s", first->name,
             grid ? grid : "");
}

LayoutResult layouts_read(const Problem *problem, const GPtrArray *tables, const char *path,
                          const char *text, GPtrArray *examples, GError **error) {
    static LayoutResult (*const layouts[])(SheetReader *) = {sheet_read_rows, sheet_read_bare_grids,
                                                             sheet_read_grids, sheet_read_list};
    g_autoptr(Csv) csv = csv_split(path, text, error);
    if (!csv)
        return LAYOUT_FAILED;
    g_autoptr(GHashTable) spellings =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)spellings_free);
    SheetReader reader = {problem, tables, csv, examples, spellings, error};
    LayoutResult result = LAYOUT_OTHER;
    for (size_t i = 0; i < G_N_ELEMENTS(layouts) && result == LAYOUT_OTHER; i++)
        result = layouts[i](&reader);
    if (result == LAYOUT_OTHER)
        fail_layout(&reader);
    else if (result == LAYOUT_READ && !examples->len)
        csv_fail(csv, csv_row(csv, (int)csv->rows->len - 1), -1, error,
                 "there is no example under the header");
    return result == LAYOUT_READ && !examples->len ? LAYOUT_FAILED : result;
}
