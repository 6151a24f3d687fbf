#include "cli/named_grid.h"

#include "cli/common.h"
#include <stdlib.h>

#define NAME_PATTERN "^(\\D+)(0|[1-9]\\d?)(\\D+)(0|[1-9]\\d?)$"

enum {
    MAX_CELLS_PER_NAME = 4, // a sparser grid is harder to read than a list
};

typedef struct {
    const json_t *table;
    int place[2];
} Cell;

// `form` is the name with # for its numbers. The first name sets it, and the rest must fit.
static bool read_name(const GRegex *pattern, Cell *cell, char **form) {
    g_auto(GStrv) parts = g_regex_split(pattern, text_at(cell->table, "name"), 0);
    if (g_strv_length(parts) < 5)
        return false;
    g_autofree char *own = g_strdup_printf("%s#%s#", parts[1], parts[3]);
    cell->place[0] = atoi(parts[2]);
    cell->place[1] = atoi(parts[4]);
    if (!*form)
        *form = g_strdup(own);
    return g_str_equal(own, *form);
}

static json_t *numbered_axis(int first, int last) {
    json_t *labels = json_array();
    for (int number = first; number <= last; number++)
        json_array_append_new(labels, json_sprintf("%d", number));
    return json_pack("{s:o}", "labels", labels);
}

json_t *grid_of_names(const json_t *tables) {
    g_autoptr(GRegex) pattern = g_regex_new(NAME_PATTERN, G_REGEX_RAW, 0, NULL);
    g_autofree Cell *cells = g_new(Cell, json_array_size(tables));
    g_autofree char *form = NULL;
    int count = 0, first[] = {G_MAXINT, G_MAXINT}, last[] = {0, 0};
    for (size_t i = 0; i < json_array_size(tables); i++) {
        Cell cell = {.table = json_array_get(tables, i)};
        if (json_array_size(json_object_get(cell.table, "axes")) > 0)
            continue;
        if (!read_name(pattern, &cell, &form))
            return NULL;
        for (int axis = 0; axis < 2; axis++) {
            first[axis] = MIN(first[axis], cell.place[axis]);
            last[axis] = MAX(last[axis], cell.place[axis]);
        }
        cells[count++] = cell;
    }
    int rows = last[0] - first[0] + 1, columns = last[1] - first[1] + 1;
    if (rows < 2 || columns < 2 || rows * columns > MAX_CELLS_PER_NAME * count)
        return NULL;
    json_t *names = json_array();
    for (int i = 0; i < rows * columns; i++)
        json_array_append_new(names, json_null());
    for (int i = 0; i < count; i++)
        json_array_set(names,
                       (cells[i].place[0] - first[0]) * columns + cells[i].place[1] - first[1],
                       json_object_get(cells[i].table, "name"));
    return json_pack("{s:s, s:[o, o], s:O, s:o}", "name", form, "axes",
                     numbered_axis(first[0], last[0]), numbered_axis(first[1], last[1]), "domain",
                     json_object_get(cells[0].table, "domain"), "cells", names);
}
