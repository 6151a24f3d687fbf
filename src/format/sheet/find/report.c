// Says what each part of a workbook was taken for, and what was left out.
#include "format/sheet/find/found.h"

#include "format/sheet/spelling.h"
#include <string.h>

enum {
    MOST_REMARKS = 60,
    MOST_LEFT_OUT = 12, // on a worksheet
    SHOWN_ROWS = 300,
    SHOWN_COLUMNS = 400,
    GLIMPSE = 30,
    QUOTED = 40, // characters
};

void remark_add(json_t *remarks, bool doubt, const Worksheet *sheet, CellRange range,
                const char *format, ...) {
    if (json_array_size(remarks) > MOST_REMARKS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cut = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = g_utf8_make_valid(cut, -1), *place = sheet ? range_name(range) : NULL;
    json_array_append_new(
        remarks,
        json_array_size(remarks) == MOST_REMARKS
            ? json_pack("{s:s, s:b}", "text", "there are further remarks, which are not shown",
                        "doubt", true)
            : json_pack("{s:s, s:b, s:s*, s:s*}", "text", text, "doubt", doubt, "worksheet",
                        sheet && *sheet->name ? sheet->name : NULL, "range", place));
}

static bool has_part(const DataSheet *sheet, char part) {
    return strchr(sheet->parts, part);
}

static CellRange bounds_of(const DataSheet *sheet, char part) {
    CellRange range = {G_MAXINT, G_MAXINT, -1, -1};
    for (int i = 0, width = sheet->sheet->columns; sheet->parts[i]; i++)
        if (sheet->parts[i] == part)
            range = (CellRange){MIN(range.top, i / width), MIN(range.left, i % width),
                                MAX(range.bottom, i / width), MAX(range.right, i % width)};
    return range;
}

// ---- What was left out ----

typedef struct {
    CellRange range;
    const char *first;
    bool doubt;
} LeftOut;

// It may be part of the table if it has the table's values, or has words and lies against its
// cells.
static void add_left_out(const FoundTable *found, const DataSheet *sheet, CellRange table,
                         int index, LeftOut *out) {
    int row = index / sheet->sheet->columns, column = index % sheet->sheet->columns;
    const Datum *datum = sheet->data[index];
    out->range = !out->first
                     ? (CellRange){row, column, row, column}
                     : (CellRange){MIN(out->range.top, row), MIN(out->range.left, column),
                                   MAX(out->range.bottom, row), MAX(out->range.right, column)};
    out->first = out->first && *out->first ? out->first : sheet->sheet->cells[index].text;
    bool against = row >= table.top && row <= table.bottom + 1 && column >= table.left &&
                   column <= table.right + 1;
    out->doubt |= datum_is_work(datum) && !spelling_is_aside(out->first) &&
                  !sheet->sheet->cells[index].formula &&
                  ((against && (datum->kind != DATUM_NUMBER || found->of_numbers)) ||
                   (!found->of_numbers && field_find(found->values, datum) != NO_LABEL));
}

static void tell_left_out(const FoundTable *found, const DataSheet *sheet, LeftOut *out,
                          int *told) {
    if (out->first && ((*told)++ < MOST_LEFT_OUT || out->doubt)) {
        g_autofree char *text =
            g_utf8_substring(out->first, 0, MIN(g_utf8_strlen(out->first, -1), QUOTED));
        bool hidden =
            g_hash_table_contains(sheet->sheet->hidden_rows, GINT_TO_POINTER(out->range.top + 1));
        remark_add(found->remarks, out->doubt, sheet->sheet, out->range, "left out%s: '%s'%s",
                   hidden ? ", being hidden" : "", g_strdelimit(text, "\n", ' '),
                   out->range.top < out->range.bottom || out->range.left < out->range.right
                       ? " and the rest of this range"
                       : "");
    }
    *out = (LeftOut){0};
}

// Whole rows first, and then the columns beside the table.
static void remark_on_left_out(const FoundTable *found, const DataSheet *sheet) {
    CellRange table = bounds_of(sheet, PART_CELL);
    int width = sheet->sheet->columns, told = 0;
    g_autofree bool *in_use = g_new0(bool, sheet->sheet->rows);
    LeftOut out = {0};
    for (int r = 0; r < sheet->sheet->rows; r++) {
        const char *parts = sheet->parts + r * width;
        in_use[r] = memchr(parts, PART_CELL, width) || memchr(parts, PART_HEADER, width);
        if (in_use[r] || !memchr(parts, PART_LEFT_OUT, width))
            tell_left_out(found, sheet, &out, &told);
        for (int c = 0; c < width && !in_use[r]; c++)
            if (parts[c] == PART_LEFT_OUT)
                add_left_out(found, sheet, table, r * width + c, &out);
    }
    tell_left_out(found, sheet, &out, &told);
    for (int c = 0; c <= width; c++) {
        int before = out.first ? out.range.right : -1;
        if (before < c - 1 || c == width)
            tell_left_out(found, sheet, &out, &told);
        for (int r = 0; r < sheet->sheet->rows && c < width; r++)
            if (in_use[r] && sheet->parts[r * width + c] == PART_LEFT_OUT)
                add_left_out(found, sheet, table, r * width + c, &out);
    }
}

static bool has_values(const FoundTable *found, const DataSheet *sheet) {
    int shared = 0;
    for (int i = 0; sheet->parts[i]; i++)
        shared += sheet->parts[i] == PART_LEFT_OUT && datum_is_work(sheet->data[i]) &&
                  field_find(found->values, sheet->data[i]) != NO_LABEL;
    return 4 * shared >= (int)found->entries->len;
}

void remark_on_layout(FoundTable *found) {
    static const struct {
        char part;
        const char *text;
    } parts[] = {{PART_HEADER, "the header"},
                 {PART_LABEL, "labels"},
                 {PART_FACT, "facts"},
                 {PART_SECTION, "names of groups"},
                 {PART_CELL, "the table's cells"}};
    const SheetBlock *first = found->blocks->pdata[0];
    for (guint s = 0; s < found->sheets->len; s++) {
        const DataSheet *sheet = found->sheets->pdata[s];
        if (!has_part(sheet, PART_CELL)) {
            if (has_part(sheet, PART_LEFT_OUT))
                remark_add(found->remarks, !found->options.worksheet && has_values(found, sheet),
                           NULL, NO_RANGE, "the worksheet '%s' is left out", sheet->sheet->name);
            continue;
        }
        for (size_t i = sheet == first->sheet ? 0 : G_N_ELEMENTS(parts) - 1;
             i < G_N_ELEMENTS(parts); i++) {
            CellRange range = bounds_of(sheet, parts[i].part);
            const Ints *header = first->sides[SIDE_ROWS].heads;
            range.bottom =
                parts[i].part == PART_HEADER && header->count ? ints_last(header) : range.bottom;
            if (range.right >= 0 && range.top <= range.bottom)
                remark_add(found->remarks, false, sheet->sheet, range, "taken for %s",
                           parts[i].text);
        }
        remark_on_left_out(found, sheet);
    }
    if (!first->bare &&
        (!first->sides[SIDE_ROWS].heads->count || !first->sides[SIDE_COLUMNS].heads->count))
        remark_add(found->remarks, true, NULL, NO_RANGE,
                   "there seem to be no %s, so they are numbered",
                   first->sides[SIDE_ROWS].heads->count ? "labels for the rows"
                                                        : "headings for the columns");
    if (first->records)
        remark_add(found->remarks, true, first->sheet->sheet, bounds_of(first->sheet, PART_CELL),
                   "each row is taken for one assignment, with its value in this column");
    for (int i = 0;
         i < first->sides[SIDE_ROWS].body->count && !first->days_down && found->has_blank; i++) {
        int row = first->sides[SIDE_ROWS].body->at[i];
        const Ints *labels = first->sides[SIDE_COLUMNS].heads;
        SheetView view = {first->sheet, false};
        if (field_size(found->values) > 1 &&
            !view_filled(view, row, first->sides[SIDE_COLUMNS].body) &&
            view_filled(view, row, labels) == 1)
            remark_add(found->remarks, true, first->sheet->sheet,
                       (CellRange){row, labels->at[0], row, ints_last(labels)},
                       "this row has no entries, but is taken for a row of the table, not for a "
                       "heading or a note");
    }
    if (found->example_count > 1)
        remark_add(found->remarks, true, NULL, NO_RANGE,
                   "the same table comes %d times, and each is taken for an example; with a title "
                   "above each they would be one table",
                   found->example_count);
}

// ---- For the page ----

static json_t *describe_sheet(const DataSheet *data) {
    const Worksheet *sheet = data->sheet;
    bool used = has_part(data, PART_CELL);
    int width = MIN(sheet->columns, used ? SHOWN_COLUMNS : GLIMPSE);
    json_t *cells = json_array(), *parts = json_array();
    for (int r = 0; r < MIN(sheet->rows, used ? SHOWN_ROWS : GLIMPSE); r++) {
        json_t *row = json_array();
        for (int c = 0; c < width; c++)
            json_array_append_new(row, json_string(sheet_cell(sheet, r, c)->text));
        json_array_append_new(cells, row);
        json_array_append_new(parts, json_stringn(data->parts + r * sheet->columns, width));
    }
    return json_pack("{s:s, s:b, s:i, s:i, s:o, s:o}", "name", sheet->name, "used", used, "rows",
                     sheet->rows, "columns", sheet->columns, "cells", cells, "parts", parts);
}

static json_t *describe_layout(const FoundTable *found) {
    const SheetBlock *block = found->blocks->pdata[0];
    const DataSheet *sheet = block->sheet;
    json_t *header = json_array(), *labels = json_array(), *facts = json_array();
    for (int i = 0; i < block->sides[SIDE_ROWS].heads->count; i++)
        json_array_append_new(header, json_integer(block->sides[SIDE_ROWS].heads->at[i] + 1));
    int row = MIN(block->sides[SIDE_ROWS].body->at[0], sheet->sheet->rows - 1);
    for (int c = 0;
         c < MIN(sheet->sheet->columns, ints_last(block->sides[SIDE_COLUMNS].body) + SHOWN_COLUMNS);
         c++) {
        char part = sheet->parts[row * sheet->sheet->columns + c];
        g_autofree char *name = column_name(c);
        if ((part == PART_LABEL || part == PART_FACT) &&
            ints_has(block->sides[SIDE_COLUMNS].heads, c))
            json_array_append_new(part == PART_LABEL ? labels : facts, json_string(name));
    }
    bool alone = ((const SheetBlock *)found->blocks->pdata[found->blocks->len - 1])->sheet == sheet;
    const FoundField *values = found->values;
    return json_pack("{s:s*, s:o, s:o, s:o, s:s*}", "worksheet",
                     alone && *sheet->sheet->name ? sheet->sheet->name : NULL, "header_rows",
                     header, "label_columns", labels, "fact_columns", facts, "rest",
                     values->rest == NO_LABEL ? NULL : field_label(values, values->rest)->spelling);
}

void found_describe(const FoundTable *found, json_t *result) {
    json_t *sheets = json_array();
    for (guint s = 0; s < found->sheets->len; s++)
        json_array_append_new(sheets, describe_sheet(found->sheets->pdata[s]));
    json_object_set_new(result, "worksheets", sheets);
    if (found->entries->len)
        json_object_set_new(result, "layout", describe_layout(found));
    json_object_set(result, "remarks", found->remarks);
}
