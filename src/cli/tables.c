#include "cli/tables.h"

#include "cli/common.h"
#include "cli/page.h"

#define HIDDEN_MARK "·"
#define MARGIN "  "

enum {
    GAP = 2,
    MAX_WHOLE_CELLS = 100, // a partial example shows every row and column of a table this small
};

// A table laid flat: the last axis runs across, and the others down.
typedef struct {
    const char *title;
    const json_t *axes;
    const json_t *cells;
    const json_t *values;
    int rows, columns;
    int row_run, column_run; // lines come in runs of this many, with a gap between; 0 for no gaps
    GArray *shown_rows;      // int
    GArray *shown_columns;
    bool numeric;
} Flat;

static char *label_of(const json_t *value) {
    if (!value)
        return g_strdup(HIDDEN_MARK);
    return json_is_string(value) ? printable(json_string_value(value))
                                 : json_dumps(value, JSON_ENCODE_ANY);
}

static const json_t *axis_labels(const Flat *flat, size_t axis) {
    return json_object_get(json_array_get(flat->axes, axis), "labels");
}

static const json_t *value_at(const Flat *flat, int row, int column) {
    const json_t *name = json_array_get(flat->cells, (size_t)row * flat->columns + column);
    return json_object_get(flat->values, json_string_value(name));
}

static char *column_label(const Flat *flat, int column) {
    return label_of(json_array_get(axis_labels(flat, json_array_size(flat->axes) - 1), column));
}

static char *row_label(const Flat *flat, int row) {
    GString *text = g_string_new(json_array_size(flat->axes) == 1 ? flat->title : "");
    for (size_t axis = json_array_size(flat->axes) - 1; axis-- > 0;) {
        const json_t *labels = axis_labels(flat, axis);
        g_autofree char *label = label_of(json_array_get(labels, row % json_array_size(labels)));
        g_string_prepend(text, text->len ? ", " : "");
        g_string_prepend(text, label);
        row /= (int)json_array_size(labels);
    }
    return g_string_free(text, false);
}

// Numbered lines are easier to follow in even runs: 9 as three threes, 16 as four fours.
static int run_length(const json_t *labels) {
    const char *first = json_string_value(json_array_get(labels, 0));
    for (size_t run = 2; first && g_ascii_isdigit(*first) && run * run <= json_array_size(labels);
         run++)
        if (run * run == json_array_size(labels))
            return (int)run;
    return 0;
}

// Returns whether anything shows.
static bool choose_lines(Flat *flat) {
    g_autofree bool *row_shows = g_new0(bool, flat->rows);
    g_autofree bool *column_shows = g_new0(bool, flat->columns);
    bool any = false;
    for (int row = 0; row < flat->rows; row++)
        for (int column = 0; column < flat->columns; column++)
            if (value_at(flat, row, column))
                any = row_shows[row] = column_shows[column] = true;
    bool whole = flat->rows > 1 && flat->rows * flat->columns <= MAX_WHOLE_CELLS;
    for (int row = 0; row < flat->rows; row++)
        if (whole || row_shows[row])
            g_array_append_val(flat->shown_rows, row);
    for (int column = 0; column < flat->columns; column++)
        if (whole || column_shows[column])
            g_array_append_val(flat->shown_columns, column);
    return any;
}

static bool starts_run(const GArray *lines, guint index, int run) {
    const int *line = &g_array_index(lines, int, index);
    return run && index > 0 && line[0] / run != line[-1] / run;
}

static int column_width(const Flat *flat, int column) {
    g_autofree char *heading = column_label(flat, column);
    int width = text_width(heading);
    for (guint i = 0; i < flat->shown_rows->len; i++) {
        g_autofree char *label =
            label_of(value_at(flat, g_array_index(flat->shown_rows, int, i), column));
        width = MAX(width, text_width(label));
    }
    return width;
}

// Some of the columns: as many as fit across the page.
typedef struct {
    guint first, end; // in shown_columns
    int margin;       // the width of the row labels
    const int *widths;
} Strip;

static int gap_before(const Flat *flat, guint index) {
    return starts_run(flat->shown_columns, index, flat->column_run) ? 2 * GAP : GAP;
}

// Row -1 is the heading.
static void print_line(FILE *stream, const Flat *flat, const Strip *strip, int row) {
    g_autofree char *lead = row >= 0 ? row_label(flat, row)
                                     : g_strdup(json_array_size(flat->axes) > 1 ? flat->title : "");
    fputs(MARGIN, stream);
    page_put(stream, STYLE_FAINT, lead);
    int owed = strip->margin - text_width(lead);
    for (guint i = strip->first; i < strip->end; i++) {
        int column = g_array_index(flat->shown_columns, int, i);
        const json_t *value = row >= 0 ? value_at(flat, row, column) : NULL;
        g_autofree char *label = row >= 0 ? label_of(value) : column_label(flat, column);
        int spare = strip->widths[i] - text_width(label);
        fprintf(stream, "%*s", owed + gap_before(flat, i) + (flat->numeric ? spare : 0), "");
        page_put(stream, value ? STYLE_STRONG : STYLE_FAINT, label);
        owed = flat->numeric ? 0 : spare;
    }
    fputc('\n', stream);
}

static void print_flat(FILE *stream, const Flat *flat) {
    guint count = flat->shown_columns->len;
    g_autofree int *widths = g_new(int, count);
    for (guint i = 0; i < count; i++)
        widths[i] = column_width(flat, g_array_index(flat->shown_columns, int, i));
    Strip strip = {.margin = text_width(flat->title), .widths = widths};
    for (guint i = 0; i < flat->shown_rows->len; i++) {
        g_autofree char *label = row_label(flat, g_array_index(flat->shown_rows, int, i));
        strip.margin = MAX(strip.margin, text_width(label));
    }
    for (; strip.first < count; strip.first = strip.end) {
        int room = page_width(stream) - text_width(MARGIN) - strip.margin;
        for (; strip.end < count; strip.end++) {
            room -= gap_before(flat, strip.end) + widths[strip.end];
            if (room < 0 && strip.end > strip.first)
                break;
        }
        print_line(stream, flat, &strip, -1);
        for (guint i = 0; i < flat->shown_rows->len; i++) {
            fputs(starts_run(flat->shown_rows, i, flat->row_run) ? "\n" : "", stream);
            print_line(stream, flat, &strip, g_array_index(flat->shown_rows, int, i));
        }
        fputc('\n', stream);
    }
}

static void print_table(FILE *stream, const json_t *table, const json_t *values) {
    g_autofree char *title = printable(text_at(table, "name"));
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(int));
    g_autoptr(GArray) columns = g_array_new(false, false, sizeof(int));
    Flat flat = {.title = title,
                 .axes = json_object_get(table, "axes"),
                 .cells = json_object_get(table, "cells"),
                 .values = values,
                 .shown_rows = rows,
                 .shown_columns = columns,
                 .numeric = g_str_equal(text_at(json_object_get(table, "domain"), "kind"), "int")};
    flat.columns = (int)json_array_size(axis_labels(&flat, json_array_size(flat.axes) - 1));
    flat.rows = flat.columns ? (int)json_array_size(flat.cells) / flat.columns : 0;
    if (json_array_size(flat.axes) == 2 && flat.rows == flat.columns) {
        flat.row_run = run_length(axis_labels(&flat, 0));
        flat.column_run = run_length(axis_labels(&flat, 1));
    }
    if (choose_lines(&flat))
        print_flat(stream, &flat);
}

// Lone variables, as "name = value" in as many columns as fit.
static void print_singles(FILE *stream, const GPtrArray *names, const json_t *values) {
    int name_width = 0, value_width = 0;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *label = label_of(json_object_get(values, names->pdata[i]));
        name_width = MAX(name_width, text_width(names->pdata[i]));
        value_width = MAX(value_width, text_width(label));
    }
    int width = page_width(stream), item = name_width + text_width(" = ") + value_width + 2 * GAP;
    guint across = width == G_MAXINT ? 1 : MAX(width / item, 1);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *label = label_of(json_object_get(values, names->pdata[i]));
        fputs(i % across == 0 ? MARGIN : "", stream);
        page_put(stream, STYLE_PLAIN, names->pdata[i]);
        fprintf(stream, "%*s = ", name_width - text_width(names->pdata[i]), "");
        page_put(stream, STYLE_STRONG, label);
        if (i + 1 == names->len)
            fputs("\n\n", stream);
        else if ((i + 1) % across == 0)
            fputc('\n', stream);
        else
            fprintf(stream, "%*s", value_width - text_width(label) + 2 * GAP, "");
    }
}

void print_tables(FILE *stream, const json_t *layout, const json_t *values) {
    const json_t *tables = json_object_get(layout, "tables");
    g_autoptr(GPtrArray) singles = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(tables); i++) {
        const json_t *table = json_array_get(tables, i);
        if (json_array_size(json_object_get(table, "axes")) > 0)
            print_table(stream, table, values);
        else if (json_object_get(values, text_at(table, "name")))
            g_ptr_array_add(singles, (void *)text_at(table, "name"));
    }
    print_singles(stream, singles, values);
}

char *values_in_words(const json_t *values) {
    GString *text = g_string_new("");
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)values, name, value) {
        g_autofree char *label = label_of(value);
        g_string_append_printf(text, "%s%s = %s", text->len ? ", " : "", name, label);
    }
    return g_string_free(text, false);
}
