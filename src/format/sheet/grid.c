// The layouts that show one table as a grid.
#include "format/sheet/layouts.h"

#include <string.h>

typedef struct {
    const Table *table;
    int across; // the axis along the top
    int top;    // the header's row
    int score;
} Heading;

typedef struct {
    SheetReader *reader;
    const Table *table;
    int across;
    const CsvRow *header;
    int first;               // the first column of cells; the labels come just before it
    int *columns;            // for each column of the header, its place on `across`, or -1
    int positions[MAX_AXES]; // of the row being read
    bool *seen;              // by a row's first cell, in the grid being read
    int rows_seen;
} Grid;

static const char *axis_name(const ValueSet *axis) {
    return axis->name ? axis->name : "a label";
}

static int side_axis(int across, int place) {
    return place + (place >= across);
}

static int find_position(SheetReader *reader, const ValueSet *axis, const char *text) {
    return set_position(axis, sheet_find(reader, axis, text));
}

// How well the row would do as the top of a grid; 0 when not at all. Numbers fit several axes, so
// the count of the headings and the name in the corner have a say.
static int score_heading(SheetReader *reader, const ValueSet *axis, const CsvRow *row,
                         GStrv headings) {
    int found = 0, named = 0;
    for (int column = 1; column < row->width; column++)
        found += find_position(reader, axis, headings[column]) >= 0;
    if (axis->name) {
        const char *corner = csv_cell(reader->csv, row, csv_first_filled(reader->csv, row));
        named = g_ascii_strcasecmp(corner, axis->name) == 0;
    }
    if (2 * found <= axis->size)
        return 0;
    return 2 + 4 * (found == axis->size) + 2 * (found >= row->filled - 1) - named;
}

static Heading find_heading(SheetReader *reader) {
    Heading best = {0};
    const GPtrArray *tables = reader->tables;
    for (int r = 0; r < MIN((int)reader->csv->rows->len, HEADER_SEARCH) && !best.table; r++) {
        const CsvRow *row = csv_row(reader->csv, r);
        g_auto(GStrv) headings = spelling_headings(reader->csv, row);
        for (guint t = 0; t < tables->len; t++) {
            const Table *table = tables->pdata[t];
            for (int a = table->axis_count - 1; a >= 0 && table->axis_count >= 2; a--) {
                int score = score_heading(reader, table->axes[a], row, headings);
                if (score > best.score)
                    best = (Heading){table, a, r, score};
            }
        }
    }
    return best;
}

static bool map_columns(Grid *grid) {
    SheetReader *reader = grid->reader;
    const ValueSet *axis = grid->table->axes[grid->across];
    g_auto(GStrv) headings = spelling_headings(reader->csv, grid->header);
    g_autofree bool *seen = g_new0(bool, axis->size);
    int labels = grid->table->axis_count - 1, corner = csv_first_filled(reader->csv, grid->header);
    grid->first = -1;
    for (int column = 0; column < grid->header->width; column++) {
        int position = column < labels ? -1 : find_position(reader, axis, headings[column]);
        grid->columns[column] = position;
        if (position >= 0 && seen[position])
            return csv_fail(reader->csv, grid->header, column, reader->error,
                            "'%s' has a column already", headings[column]);
        if (position >= 0) {
            seen[position] = true;
            grid->first = grid->first < 0 ? column : grid->first;
        } else if (*headings[column] && (grid->first >= 0 || column >= corner + labels) &&
                   !spelling_is_aside(headings[column])) {
            return sheet_fail_member(reader, grid->header, column, axis, "a heading");
        }
    }
    for (int position = 0; position < axis->size; position++)
        if (!seen[position]) {
            g_autofree char *label = set_label(axis, set_member(axis, position));
            return csv_fail(reader->csv, grid->header, -1, reader->error,
                            "there is no column for %s; the rows' labels go to the left of it all",
                            label);
        }
    return true;
}

// Checks that the grid being read has all its rows, and makes ready for another.
static bool close_grid(Grid *grid, const CsvRow *last) {
    const Table *table = grid->table;
    for (int cell = 0; cell < table->size && grid->rows_seen; cell++) {
        int positions[MAX_AXES];
        table_positions(table, table->first + cell, positions);
        if (!positions[grid->across] && !grid->seen[cell])
            return csv_fail(grid->reader->csv, last, -1, grid->reader->error,
                            "the grid has no row for %s",
                            grid->reader->problem->variables[table->first + cell].name);
    }
    if (grid->rows_seen)
        memset(grid->seen, 0, sizeof *grid->seen * table->size);
    grid->rows_seen = 0;
    return true;
}

// An empty label, as under a merged cell, is the one above it.
static bool read_labels(Grid *grid, const CsvRow *row) {
    int count = grid->table->axis_count - 1;
    for (int place = 0; place < count; place++) {
        int a = side_axis(grid->across, place), column = grid->first - count + place;
        const char *text = csv_cell(grid->reader->csv, row, column);
        const ValueSet *axis = grid->table->axes[a];
        if (!*text && grid->rows_seen && place + 1 < count)
            continue;
        grid->positions[a] = find_position(grid->reader, axis, text);
        if (grid->positions[a] < 0)
            return sheet_fail_member(grid->reader, row, column, axis, axis_name(axis));
    }
    return true;
}

static bool read_cells(Grid *grid, const CsvRow *row) {
    SheetReader *reader = grid->reader;
    int labels_from = grid->first - (grid->table->axis_count - 1);
    for (int column = 0; column < MAX(row->width, grid->header->width); column++) {
        const char *text = csv_cell(reader->csv, row, column);
        if (column < grid->header->width && grid->columns[column] >= 0) {
            grid->positions[grid->across] = grid->columns[column];
            if (!sheet_take_value(reader, row, column, table_cell(grid->table, grid->positions)))
                return false;
        } else if (*text && (column < labels_from || column >= grid->first) &&
                   !spelling_is_aside(csv_cell(reader->csv, grid->header, column))) {
            return csv_fail(reader->csv, row, column, reader->error,
                            "'%s' is in a column with no heading", text);
        }
    }
    return true;
}

static bool read_row(Grid *grid, const CsvRow *row) {
    SheetReader *reader = grid->reader;
    if (!read_labels(grid, row) || (!grid->rows_seen && !sheet_add_example(reader)))
        return false;
    grid->positions[grid->across] = 0;
    bool *seen = &grid->seen[table_cell(grid->table, grid->positions) - grid->table->first];
    if (*seen)
        return csv_fail(reader->csv, row, grid->first - 1, reader->error,
                        "'%s' has a row already; another grid needs a header of its own",
                        csv_cell(reader->csv, row, grid->first - 1));
    *seen = true;
    grid->rows_seen++;
    return read_cells(grid, row);
}

// A title, a footnote or the totals.
static bool is_aside(Grid *grid, const CsvRow *row) {
    const char *text = csv_cell(grid->reader->csv, row, csv_first_filled(grid->reader->csv, row));
    for (int a = 0; a < grid->table->axis_count; a++)
        if (a != grid->across && find_position(grid->reader, grid->table->axes[a], text) >= 0)
            return false;
    return row->filled == 1 || spelling_is_aside(text);
}

LayoutResult sheet_read_grids(SheetReader *reader) {
    const Csv *csv = reader->csv;
    Heading heading = find_heading(reader);
    if (!heading.table)
        return LAYOUT_OTHER;
    const CsvRow *row = csv_row(csv, heading.top);
    g_autofree int *columns = g_new(int, row->width);
    g_autofree bool *seen = g_new0(bool, heading.table->size);
    Grid grid = {reader, heading.table, heading.across, row, .columns = columns, .seen = seen};
    bool read = map_columns(&grid);
    for (int r = heading.top + 1; r < (int)csv->rows->len && read; r++) {
        row = csv_row(csv, r);
        if (csv_rows_equal(csv, row, grid.header))
            read = close_grid(&grid, row);
        else if (!is_aside(&grid, row))
            read = read_row(&grid, row);
    }
    return read && close_grid(&grid, row) ? LAYOUT_READ : LAYOUT_FAILED;
}

static bool is_bare_title(SheetReader *reader, const Table *table, const CsvRow *row) {
    const char *text = csv_cell(reader->csv, row, row->width - 1);
    return row->filled == 1 && sheet_find(reader, table->domain, text) == HIDDEN;
}

// Labels would make the rows wider than the table, so the shape alone tells.
static bool has_bare_shape(SheetReader *reader, const Table *table) {
    int rows = 0, widest = 0;
    for (int r = 0; r < (int)reader->csv->rows->len; r++) {
        const CsvRow *row = csv_row(reader->csv, r);
        if (is_bare_title(reader, table, row))
            continue;
        const char *first = csv_cell(reader->csv, row, csv_first_filled(reader->csv, row));
        if (!rows && sheet_find(reader, table->domain, first) == HIDDEN)
            return false;
        rows++;
        widest = MAX(widest, row->width);
    }
    return rows && widest == table->axes[1]->size && rows % table->axes[0]->size == 0;
}

LayoutResult sheet_read_bare_grids(SheetReader *reader) {
    const Table *table = reader->tables->pdata[0];
    if (reader->tables->len > 1 || table->axis_count != 2 || !has_bare_shape(reader, table))
        return LAYOUT_OTHER;
    int cell = 0;
    for (int r = 0; r < (int)reader->csv->rows->len; r++) {
        const CsvRow *row = csv_row(reader->csv, r);
        if (is_bare_title(reader, table, row))
            continue;
        if (!cell && !sheet_add_example(reader))
            return LAYOUT_FAILED;
        for (int column = 0; column < table->axes[1]->size; column++)
            if (!sheet_take_value(reader, row, column, table->first + cell++))
                return LAYOUT_FAILED;
        cell %= table->size;
    }
    return LAYOUT_READ;
}
