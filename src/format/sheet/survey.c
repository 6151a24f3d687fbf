#include "format/sheet/survey.h"

#include "model/error.h"
#include <string.h>

bool label_list_has(const LabelList *list, const char *label) {
    g_autofree char *key = spelling_key(label);
    return g_hash_table_contains(list->keys, key);
}

bool label_list_add(LabelList *list, const char *label, int grid) {
    char *key = spelling_key(label);
    int last = GPOINTER_TO_INT(g_hash_table_lookup(list->keys, key));
    g_hash_table_replace(list->keys, key, GINT_TO_POINTER(grid));
    if (!last)
        g_ptr_array_add(list->labels, g_strdup(label));
    return last != grid;
}

void survey_clear(Survey *survey) {
    LabelList *lists[] = {&survey->rows, &survey->columns, &survey->values};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_clear_pointer(&lists[i]->labels, g_ptr_array_unref);
        g_clear_pointer(&lists[i]->keys, g_hash_table_unref);
    }
}

static void add_value(Survey *survey, const char *text) {
    if (spelling_is_empty(text))
        survey->has_empty_cell = true;
    else
        label_list_add(&survey->values, text, 1);
}

static void add_number(LabelList *list, int number) {
    g_autofree char *label = g_strdup_printf("%d", number);
    label_list_add(list, label, 1);
}

static bool check_size(const Csv *csv, guint rows, guint columns, GError **error) {
    if ((double)rows * columns <= MAX_VARIABLES)
        return true;
    g_set_error(error, TACIT_ERROR, ERROR_LIMIT, "%s: the grid has more than %d cells", csv->path,
                MAX_VARIABLES);
    return false;
}

// Numbers without labels, such as a Sudoku.
static bool survey_bare(Survey *survey, const Csv *csv, int top, GError **error) {
    int width = csv_row(csv, top)->width, count = (int)csv->rows->len - top;
    if (!check_size(csv, count, width, error))
        return false;
    for (int column = 0; column < width; column++)
        add_number(&survey->columns, column + 1);
    for (int r = 0; r < count; r++) {
        const CsvRow *row = csv_row(csv, top + r);
        if (row->width > width)
            return csv_fail(csv, row, width, error, "this row is longer than the first");
        add_number(&survey->rows, r + 1);
        for (int column = 0; column < width; column++)
            add_value(survey, csv_cell(csv, row, column));
    }
    return true;
}

static bool survey_header(Survey *survey, const Csv *csv, const CsvRow *header, int side,
                          GError **error) {
    if (!check_size(csv, 1, header->width - side - 1, error))
        return false;
    g_auto(GStrv) headings = spelling_headings(csv, header);
    survey->corner = csv_cell(csv, header, side);
    for (int column = side + 1; column < header->width; column++) {
        const char *heading = headings[column];
        if (strchr(heading, '[') && g_str_has_suffix(heading, "]"))
            return csv_fail(csv, header, column, error,
                            "'%s' names a variable, but a problem is made from a grid: labels down "
                            "the side and across the top",
                            heading);
        if (*heading && !spelling_is_aside(csv_cell(csv, header, column)) &&
            !label_list_add(&survey->columns, heading, 1))
            return csv_fail(csv, header, column, error, "'%s' has a column already", heading);
    }
    return true;
}

static bool survey_row(Survey *survey, const Csv *csv, const CsvRow *header, const CsvRow *row,
                       int side, int grid, GError **error) {
    const char *label = csv_cell(csv, row, side);
    if (!*label)
        return csv_fail(csv, row, side, error, "this row has no label; a grid has one header row");
    if (!label_list_add(&survey->rows, label, grid))
        return csv_fail(csv, row, side, error, "'%s' has a row already", label);
    if (!check_size(csv, survey->rows.labels->len, survey->columns.labels->len, error))
        return false;
    for (int column = 0; column < MAX(row->width, header->width); column++) {
        const char *heading = csv_cell(csv, header, column), *text = csv_cell(csv, row, column);
        if (column != side && *text && (column < side || !*heading))
            return csv_fail(csv, row, column, error, "'%s' is in a column with no heading", text);
        if (column > side && *heading && !spelling_is_aside(heading))
            add_value(survey, text);
    }
    return true;
}

// A lone cell is a note when it is set apart, and may else be the name of someone who is away.
static bool check_note(const Csv *csv, int index, GError **error) {
    const CsvRow *row = csv_row(csv, index);
    if (row->after_gap || csv_row(csv, index - 1)->filled == 1)
        return true;
    return csv_fail(csv, row, -1, error,
                    "this row has only '%s': if it is part of the grid, put - in its cells; if it "
                    "is a note, leave an empty row above it",
                    csv_cell(csv, row, row->width - 1));
}

static bool survey_labelled(Survey *survey, const Csv *csv, int top, GError **error) {
    const CsvRow *header = csv_row(csv, top);
    int side = csv_first_filled(csv, header), grid = 1;
    for (int r = top + 1; r < (int)csv->rows->len; r++)
        if (csv_row(csv, r)->filled > 1)
            side = MIN(side, csv_first_filled(csv, csv_row(csv, r)));
    bool read = survey_header(survey, csv, header, side, error);
    for (int r = top + 1; r < (int)csv->rows->len && read; r++) {
        const CsvRow *row = csv_row(csv, r);
        if (csv_rows_equal(csv, row, header))
            grid++;
        else if (row->filled == 1)
            read = check_note(csv, r, error);
        else if (!spelling_is_aside(csv_cell(csv, row, side)))
            read = survey_row(survey, csv, header, row, side, grid, error);
    }
    return read;
}

// Titles are shorter than the grid. The header may lack only its corner.
static int find_top(const Csv *csv) {
    int fullest = 0, top = 0;
    for (int r = 0; r < (int)csv->rows->len; r++)
        fullest = MAX(fullest, csv_row(csv, r)->filled);
    while (csv_row(csv, top)->filled < fullest - (csv_first_filled(csv, csv_row(csv, top)) > 0))
        top++;
    return top;
}

bool survey_take(Survey *survey, const Csv *csv, GError **error) {
    LabelList *lists[] = {&survey->rows, &survey->columns, &survey->values};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = (LabelList){g_ptr_array_new_with_free_func(g_free),
                                g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    survey->corner = "";
    int top = find_top(csv), number;
    const CsvRow *header = csv_row(csv, top);
    bool bare = header->width > 1;
    for (int column = 0; column < header->width && bare; column++)
        bare = spelling_number(csv_cell(csv, header, column), &number);
    if (!(bare ? survey_bare : survey_labelled)(survey, csv, top, error))
        return false;
    return survey->values.labels->len ||
           csv_fail(csv, header, -1, error,
                    "there is no filled-in grid: it needs labels down the side and across the "
                    "top, and something in its cells");
}
