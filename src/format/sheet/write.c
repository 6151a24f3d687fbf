// Lays a problem's tables out as worksheets, for CSV text and for new workbooks.
#include "format/sheet/sheet.h"

#include "format/sheet/layouts.h"
#include "format/view/view.h"
#include "model/calendar.h"

enum {
    MOST_TOTALS = 24,
    MOST_COLOURS = 200,
};

typedef struct {
    Workbook *book;
    Worksheet *sheet;
    const Problem *problem;
    const int *example;
    bool typed; // dates are cells of that kind, and not the user's text
} Composer;

static void put(const Composer *composer, int row, int column, const char *text, int style) {
    book_put(composer->book, composer->sheet, row, column, (BookCell){text, .style = style});
}

static char *spell(const Problem *problem, const Dimension *dimension, int value, bool typed) {
    if (value == HIDDEN)
        return g_strdup(blank_value(dimension) == HIDDEN ? "" : UNKNOWN_MARK);
    const char *format = json_string_value(spelling_notes(problem, "dates"));
    char *date = dimension->dates && format && !typed
                     ? spelling_date(dimension->dates[set_position(dimension->set, value)], format)
                     : NULL;
    if (date)
        return date;
    g_autofree char *label = set_label(dimension->set, value);
    const char *spelling = spelling_of(problem, dimension, label);
    return g_strdup(spelling_is_empty(spelling) && blank_value(dimension) != value ? label
                                                                                   : spelling);
}

static void put_member(const Composer *composer, int row, int column, const Dimension *dimension,
                       int value, int style) {
    g_autofree char *text = spell(composer->problem, dimension, value, composer->typed);
    bool number = !dimension->set->enum_type && !dimension->set->boolean && value != HIDDEN;
    book_put(composer->book, composer->sheet, row, column,
             (BookCell){text, .style = style,
                        .kind = number                                ? CELL_NUMBER
                                : dimension->dates && composer->typed ? CELL_DATE
                                                                      : CELL_TEXT});
}

static void put_cell(const Composer *composer, int row, int column, const TableSchema *table,
                     VarId variable) {
    const Dimension *dimension = table->value;
    int value = composer->example[variable];
    bool coloured = dimension->set->enum_type && value != HIDDEN && value != dimension->rest;
    put_member(composer, row, column, dimension, value,
               coloured ? CELL_STYLE_COLOUR + set_position(dimension->set, value) % MOST_COLOURS
                        : CELL_STYLE_BOXED);
}

// The last axis goes across the top, unless it is the only one.
static void put_table(const Composer *composer, const TableSchema *schema) {
    const Table *table = schema->table;
    int sides = MAX(table->axis_count - 1, 1),
        width = table->axis_count > 1 ? table->axes[sides]->size : 1;
    for (int a = 0; a < sides; a++)
        put(composer, 0, a, table->axes[a]->name ? table->axes[a]->name : "", CELL_STYLE_HEADING);
    const Dimension *across = schema->axes[table->axis_count - 1];
    for (int p = 0; p < width && table->axis_count > 1; p++) {
        bool weekend =
            across->weekdays && calendar_is_weekend(composer->problem->schema, across, p);
        put_member(composer, 0, sides + p, across, set_member(across->set, p),
                   weekend ? CELL_STYLE_WEEKEND : CELL_STYLE_HEADING);
    }
    if (table->axis_count == 1)
        put(composer, 0, 1, table->name, CELL_STYLE_HEADING);
    for (int i = 0; i < table->size; i++) {
        int positions[MAX_AXES];
        table_positions(table, table->first + i, positions);
        for (int a = 0; a < sides && i % width == 0; a++)
            put_member(composer, 1 + i / width, a, schema->axes[a],
                       set_member(table->axes[a], positions[a]), CELL_STYLE_LABEL);
        put_cell(composer, 1 + i / width, sides + i % width, schema, table->first + i);
    }
    composer->sheet->frozen_rows = 1;
    composer->sheet->frozen_columns = sides;
}

void sheet_compose_table(Workbook *book, Worksheet *sheet, const Problem *problem,
                         const Table *table, const int *example) {
    put_table(&(Composer){book, sheet, problem, example, false},
              schema_table(problem->schema, table->name));
}

// ---- CSV ----

static void append_rows(GString *out, const Problem *problem, const int *const *examples,
                        int count) {
    int last = problem->variable_count - 1;
    for (VarId v = 0; v <= last; v++)
        csv_append(out, problem->variables[v].name, v == last ? '\n' : ',');
    for (int i = 0; i < count; i++)
        for (VarId v = 0; v <= last; v++) {
            const Dimension *dimension =
                schema_table(problem->schema, problem->variables[v].table->name)->value;
            g_autofree char *text = examples[i][v] == HIDDEN
                                        ? spell(problem, dimension, HIDDEN, true)
                                        : set_label(dimension->set, examples[i][v]);
            csv_append(out, text, v == last ? '\n' : ',');
        }
}

char *sheet_write(const Problem *problem, const int *const *examples, int count) {
    GString *out = g_string_new("");
    const Table *table = problem->tables->pdata[0];
    int axis_count = problem->tables->len == 1 ? table->axis_count : 0;
    bool upright =
        axis_count == 1 && count == 1 && (table->axes[0]->enum_type || table->axes[0]->name);
    if (axis_count < 2 && !upright)
        append_rows(out, problem, examples, count);
    for (int i = 0; i < count && (axis_count >= 2 || upright); i++) {
        g_autoptr(Workbook) book = book_new("");
        Worksheet *sheet = book_add(book, "");
        sheet_compose_table(book, sheet, problem, table, examples[i]);
        bool fits = book_close(book, NULL);
        g_assert(fits);
        g_autofree char *text = sheet_csv(sheet, (CellRange){0, 0, MAX_CELLS, MAX_CELLS}, ',');
        g_string_append_printf(out, "%s%s", i ? "\n" : "", text);
    }
    return g_string_free(out, false);
}

// ---- Totals ----

static void put_formula(const Composer *composer, int row, int column, const char *formula,
                        double result) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    book_put(composer->book, composer->sheet, row, column,
             (BookCell){g_ascii_dtostr(digits, sizeof digits, result), formula, .kind = CELL_NUMBER,
                        .style = CELL_STYLE_BOXED});
}

// Counts the cells that equal the one at `heading`. So the user's text is never part of a formula,
// and the totals follow changes by hand.
static int put_count(const Composer *composer, int row, int column, const TableSchema *table,
                     CellRange cells, CellRange heading, int value) {
    int sides = composer->sheet->frozen_columns,
        width = table->table->axis_count > 1 ? table->table->axes[sides]->size : 1;
    int count = 0;
    for (int r = cells.top; r <= cells.bottom; r++)
        for (int c = cells.left; c <= cells.right; c++)
            count += composer->example[table->table->first + (r - 1) * width + c - sides] == value;
    g_autofree char *range = range_name(cells), *key = range_name(heading);
    g_autofree char *formula = g_strdup_printf("=SUMPRODUCT(--EXACT(%s,%s))", range, key);
    put_formula(composer, row, column, formula, count);
    return count;
}

static void put_row_totals(const Composer *composer, const TableSchema *table,
                           const ValueSet *values, CellRange cells) {
    const Dimension *hours = composer->problem->schema->hours;
    hours = hours && hours->keys[0] == table->value ? hours : NULL;
    int first = cells.right + 2;
    for (int v = 0; v < values->size; v++)
        put_member(composer, 0, first + v, table->value, set_member(values, v), CELL_STYLE_HEADING);
    if (hours)
        put(composer, 0, first + values->size, "Hours", CELL_STYLE_HEADING);
    for (int r = cells.top; r <= cells.bottom; r++) {
        g_autoptr(GString) formula = g_string_new("=(0");
        double total = 0;
        for (int v = 0, c = first; v < values->size; v++, c++) {
            int value = set_member(values, v), length = hours ? fact_value(hours, &value) : 0;
            total += (double)length * put_count(composer, r, c, table,
                                                (CellRange){r, cells.left, r, cells.right},
                                                (CellRange){0, c, 0, c}, value);
            g_autofree char *count = range_name((CellRange){r, c, r, c});
            g_string_append_printf(formula, "+%s*%d", count, length);
        }
        int scale = hours && hours->in_minutes ? MINUTES_AN_HOUR : 1;
        g_string_append_printf(formula, ")/%d", scale);
        if (hours)
            put_formula(composer, r, first + values->size, formula->str, total / scale);
    }
}

// Shifts are counted for each row and each column, and people over the whole table.
static void put_totals(const Composer *composer, const TableSchema *table) {
    const Dimension *dimension = table->value;
    if (!dimension->set->enum_type ||
        (dimension->set->size > MOST_TOTALS && dimension != table->people))
        return;
    g_autofree int *members = g_new(int, dimension->set->size);
    ValueSet values = {.members = members};
    for (int p = 0; p < dimension->set->size; p++)
        if (set_member(dimension->set, p) != dimension->rest)
            members[values.size++] = set_member(dimension->set, p);
    CellRange cells = {1, composer->sheet->frozen_columns, composer->sheet->rows - 1,
                       composer->sheet->columns - 1};
    bool whole = dimension == table->people;
    for (int v = 0, r = cells.bottom + 2, side = cells.left - 1; v < values.size; v++, r++) {
        put_member(composer, r, side, dimension, members[v], CELL_STYLE_LABEL);
        for (int c = cells.left; c <= (whole ? cells.left : cells.right); c++)
            put_count(composer, r, c, table,
                      whole ? cells : (CellRange){cells.top, c, cells.bottom, c},
                      (CellRange){r, side, r, side}, members[v]);
    }
    if (!whole && table->table->axis_count > 1)
        put_row_totals(composer, table, &values, cells);
}

Workbook *sheet_compose(const Problem *problem, const int *example, const char *const *rules,
                        GError **error) {
    g_autoptr(Workbook) book = book_new(problem->path);
    Composer composer = {book, NULL, problem, example, true};
    g_autoptr(Arena) arena = arena_new();
    const json_t *views = views_stored(problem);
    for (size_t i = 0; i < json_array_size(views); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(views, i), "name"));
        const TableView *view = view_open(arena, problem, name ? name : "", error);
        if (!view)
            return NULL;
        view_compose(view, example, book);
    }
    for (guint t = 0; !views && t < problem->tables->len; t++) {
        const TableSchema *table = problem->schema->tables->pdata[t];
        if (!table->table->axis_count)
            continue;
        composer.sheet = book_add(book, table->table->name);
        put_table(&composer, table);
        put_totals(&composer, table);
    }
    for (guint t = 0, row = 0; t < problem->tables->len; t++) {
        const TableSchema *table = problem->schema->tables->pdata[t];
        if (table->table->axis_count)
            continue;
        composer.sheet = row ? composer.sheet : book_add(book, "Values");
        put(&composer, (int)row, 0, table->table->name, CELL_STYLE_LABEL);
        put_cell(&composer, (int)row++, 1, table, table->table->first);
    }
    composer.sheet = book_add(book, "Rules");
    put(&composer, 0, 0, "Rules", CELL_STYLE_TITLE);
    for (int i = 0; rules[i]; i++)
        put(&composer, i + 1, 0, rules[i], CELL_STYLE_PROSE);
    return book_close(book, error) ? g_steal_pointer(&book) : NULL;
}
