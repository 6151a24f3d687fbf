// The user's corrections to how a workbook is read.
#include "format/sheet/find/found.h"

#include "model/calendar.h"
#include "model/error.h"

static bool fail(GError **error, const char *key, const char *what) {
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "\"%s\" must be %s", key, what);
    return false;
}

static bool read_lines(Arena *arena, const char *key, const json_t *list, Ints **lines,
                       GError **error) {
    bool rows = g_str_has_suffix(key, "rows");
    const char *what = rows ? "a list of rows, counted from 1" : "a list of columns' letters";
    *lines = arena_ints(arena);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        const char *letters = json_is_string(item) ? json_string_value(item) : "";
        json_int_t line = rows ? json_integer_value(item) - 1 : column_parse(&letters);
        if (line < 0 || line >= MAX_CELLS || *letters)
            return fail(error, key, what);
        ints_insert(*lines, (int)line);
    }
    return json_is_array(list) || fail(error, key, what);
}

static bool read_text(const char *key, const char *text, SheetOptions *options, GError **error) {
    if (g_str_equal(key, "worksheet"))
        return (options->worksheet = text) || fail(error, key, "a worksheet's name");
    if (g_str_equal(key, "rest"))
        return (options->rest = text) || fail(error, key, "the text of a day off");
    if (g_str_equal(key, "range"))
        return (text && range_parse(text, &options->range)) || fail(error, key, "like A3:H20");
    if (g_str_equal(key, "first_date"))
        return (text && (options->first_date = date_parse(text))) ||
               fail(error, key, "like 2027-02-01");
    if (g_str_equal(key, "cells"))
        return ((options->cells = text) &&
                (g_str_equal(text, "people") || g_str_equal(text, "shifts"))) ||
               fail(error, key, "people or shifts");
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "there is no correction \"%s\" of a sheet", key);
    return false;
}

bool sheet_options_read(Arena *arena, const json_t *json, SheetOptions *options, GError **error) {
    *options = (SheetOptions){.range = {0, 0, MAX_CELLS, MAX_CELLS}};
    const struct {
        const char *key;
        Ints **lines;
    } lists[] = {
        {"header_rows", &options->header_rows},
        {"label_columns", &options->label_columns},
        {"fact_columns", &options->fact_columns},
        {"keep_rows", &options->keep[SIDE_ROWS]},
        {"skip_rows", &options->skip[SIDE_ROWS]},
        {"keep_columns", &options->keep[SIDE_COLUMNS]},
        {"skip_columns", &options->skip[SIDE_COLUMNS]},
    };
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)json, key, value) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(lists) && !g_str_equal(key, lists[i].key))
            i++;
        if (!json_is_null(value) &&
            !(i < G_N_ELEMENTS(lists) ? read_lines(arena, key, value, lists[i].lines, error)
                                      : read_text(key, json_string_value(value), options, error)))
            return false;
    }
    return true;
}
