#include "cli/tables.h"

#include "cli/common.h"
#include "cli/named_grid.h"
#include "cli/page.h"

#define HIDDEN_MARK "·"
#define MARGIN "  "
#define BAR " │"

enum {
    GAP = 2,
    MIN_COLUMN_LENGTH = 6, // of lone variables, before another column starts
    MAX_WHOLE_CELLS = 100, // a partial example shows every row and column of a table this small
};

// A table laid flat: the last axis runs across, and the others down.
typedef struct {
    const char *title;
    const char *corner; // above the row labels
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

// NULL where the table has a hole.
static const char *name_at(const Flat *flat, int row, int column) {
    return json_string_value(json_array_get(flat->cells, (size_t)row * flat->columns + column));
}

static const json_t *value_at(const Flat *flat, int row, int column) {
    const char *name = name_at(flat, row, column);
    return name ? json_object_get(flat->values, name) : NULL;
}

static char *cell_label(const Flat *flat, int row, int column) {
    return name_at(flat, row, column) ? label_of(value_at(flat, row, column)) : g_strdup("");
}

static bool is_numbered(const json_t *labels) {
    const char *first = json_string_value(json_array_get(labels, 0));
    return first && g_ascii_isdigit(*first);
}

// A date is shown with its weekday, and with its month if the table has several.
static char *column_label(const Flat *flat, int column) {
    const json_t *labels = axis_labels(flat, json_array_size(flat->axes) - 1);
    g_autofree char *label = label_of(json_array_get(labels, column)),
                    *first = label_of(json_array_get(labels, 0)),
                    *last = label_of(json_array_get(labels, json_array_size(labels) - 1)),
                    *midnight = g_strconcat(label, "T00:00:00Z", NULL);
    g_autoptr(GDateTime) date =
        strlen(label) == strlen("2027-02-01") && label[strlen("2027")] == '-'
            ? g_date_time_new_from_iso8601(midnight, NULL)
            : NULL;
    if (!date)
        return g_steal_pointer(&label);
    return g_date_time_format(date, strncmp(first, last, strlen("2027-02")) == 0 ? "%a %-d"
                                                                                 : "%a %-d %b");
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
        g_autofree char *label = cell_label(flat, g_array_index(flat->shown_rows, int, i), column);
        width = MAX(width, text_width(label));
    }
    return width;
}

// Some of the columns: as many as fit across the page.
typedef struct {
    guint first, end; // in shown_columns
    int margin;       // the width of the row labels
    const int *widths;
    int width; // of its columns, with the gaps between them
} Strip;

static int gap_before(const Flat *flat, const Strip *strip, guint index) {
    if (index == strip->first)
        return 1;
    return starts_run(flat->shown_columns, index, flat->column_run) ? 2 * GAP : GAP;
}

static void print_margin(FILE *stream, const Strip *strip, const char *label) {
    g_autofree char *text =
        g_strdup_printf(MARGIN "%s%*s" BAR, label, strip->margin - text_width(label), "");
    page_put(stream, STYLE_FAINT, text);
}

static void print_underline(FILE *stream, const Strip *strip) {
    g_autoptr(GString) line = g_string_new(MARGIN);
    for (int i = -strip->margin - 1; i <= strip->width; i++)
        g_string_append(line, i == 0 ? "┼" : "─");
    page_put(stream, STYLE_FAINT, line->str);
    fputc('\n', stream);
}

// Row -1 is the heading.
static void print_line(FILE *stream, const Flat *flat, const Strip *strip, int row) {
    g_autofree char *lead = row >= 0 ? row_label(flat, row) : g_strdup(flat->corner);
    print_margin(stream, strip, lead);
    int owed = 0;
    for (guint i = strip->first; i < strip->end; i++) {
        int column = g_array_index(flat->shown_columns, int, i);
        const json_t *value = row >= 0 ? value_at(flat, row, column) : NULL;
        g_autofree char *label =
            row >= 0 ? cell_label(flat, row, column) : column_label(flat, column);
        int spare = strip->widths[i] - text_width(label);
        fprintf(stream, "%*s", owed + gap_before(flat, strip, i) + (flat->numeric ? spare : 0), "");
        page_put(stream, value ? STYLE_STRONG : STYLE_FAINT, label);
        owed = flat->numeric ? 0 : spare;
    }
    fputc('\n', stream);
}

static void print_strip(FILE *stream, const Flat *flat, const Strip *strip) {
    print_line(stream, flat, strip, -1);
    print_underline(stream, strip);
    for (guint i = 0; i < flat->shown_rows->len; i++) {
        if (starts_run(flat->shown_rows, i, flat->row_run)) {
            print_margin(stream, strip, "");
            fputc('\n', stream);
        }
        print_line(stream, flat, strip, g_array_index(flat->shown_rows, int, i));
    }
    fputc('\n', stream);
}

static void print_flat(FILE *stream, const Flat *flat) {
    guint count = flat->shown_columns->len;
    g_autofree int *widths = g_new(int, count);
    for (guint i = 0; i < count; i++)
        widths[i] = column_width(flat, g_array_index(flat->shown_columns, int, i));
    Strip strip = {.margin = text_width(flat->corner), .widths = widths};
    for (guint i = 0; i < flat->shown_rows->len; i++) {
        g_autofree char *label = row_label(flat, g_array_index(flat->shown_rows, int, i));
        strip.margin = MAX(strip.margin, text_width(label));
    }
    int room = page_width(stream) - text_width(MARGIN BAR) - strip.margin;
    for (; strip.first < count; strip.first = strip.end) {
        for (strip.width = 0; strip.end < count; strip.end++) {
            int needed = gap_before(flat, &strip, strip.end) + widths[strip.end];
            if (strip.width + needed > room && strip.end > strip.first)
                break;
            strip.width += needed;
        }
        print_strip(stream, flat, &strip);
    }
}

// Numbers alone do not say which way is nurses and which is days.
static void print_caption(FILE *stream, const Flat *flat) {
    size_t count = json_array_size(flat->axes);
    g_autoptr(GString) caption = g_string_new("");
    bool needed = false;
    for (size_t axis = 0; axis < count; axis++) {
        const char *name = text_at(json_array_get(flat->axes, axis), "name");
        needed |= name && is_numbered(axis_labels(flat, axis));
        if (name)
            g_string_append_printf(caption, "%s%s %s", caption->len ? ", " : "", name,
                                   axis + 1 < count ? "down" : "across");
    }
    if (needed && count > 1)
        page_say(stream, STYLE_FAINT, MARGIN, "(%s)", caption->str);
}

static void print_table(FILE *stream, const json_t *table, const json_t *values) {
    g_autofree char *title = printable(text_at(table, "name"));
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(int));
    g_autoptr(GArray) columns = g_array_new(false, false, sizeof(int));
    const json_t *axes = json_object_get(table, "axes");
    const char *across = text_at(json_array_get(axes, 0), "name");
    g_autofree char *corner = printable(json_array_size(axes) > 1 ? title : across ? across : "");
    Flat flat = {.title = title,
                 .corner = corner,
                 .axes = axes,
                 .cells = json_object_get(table, "cells"),
                 .values = values,
                 .shown_rows = rows,
                 .shown_columns = columns,
                 .numeric = g_str_equal(text_at(json_object_get(table, "domain"), "kind"), "int")};
    flat.columns = (int)json_array_size(axis_labels(&flat, json_array_size(flat.axes) - 1));
    flat.rows = flat.columns ? (int)json_array_size(flat.cells) / flat.columns : 0;
    if (json_array_size(flat.axes) == 2 && flat.rows == flat.columns) {
        flat.row_run = number_at(json_array_get(flat.axes, 0), "block");
        flat.column_run = number_at(json_array_get(flat.axes, 1), "block");
    }
    if (!choose_lines(&flat))
        return;
    print_caption(stream, &flat);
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
    guint across =
        width == G_MAXINT ? 1 : CLAMP(width / item, 1, (int)names->len / MIN_COLUMN_LENGTH + 1);
    guint down = (names->len + across - 1) / across;
    for (guint row = 0; row < down; row++) {
        int owed = text_width(MARGIN);
        for (guint i = row; i < names->len; i += down) {
            g_autofree char *label = label_of(json_object_get(values, names->pdata[i]));
            fprintf(stream, "%*s", owed, "");
            page_put(stream, STYLE_PLAIN, names->pdata[i]);
            fprintf(stream, "%*s = ", name_width - text_width(names->pdata[i]), "");
            page_put(stream, STYLE_STRONG, label);
            owed = value_width - text_width(label) + 2 * GAP;
        }
        fputs(row + 1 < down ? "\n" : "\n\n", stream);
    }
}

void print_tables(FILE *stream, const json_t *layout, const json_t *values) {
    const json_t *tables = json_object_get(layout, "tables");
    json_auto_t *grid = grid_of_names(tables);
    if (grid)
        print_table(stream, grid, values);
    g_autoptr(GPtrArray) singles = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(tables); i++) {
        const json_t *table = json_array_get(tables, i);
        if (json_array_size(json_object_get(table, "axes")) > 0)
            print_table(stream, table, values);
        else if (!grid && json_object_get(values, text_at(table, "name")))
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
