// Draws a seating plan: a cell of the page for each table, at each course.
#include "format/view/view.h"

#include <math.h>

enum {
    CELL = 380,
    RADIUS = 62,
    ACROSS = 3,
    ROW_STEP = 24,
};

static void put_text(GString *out, int x, int y, const char *anchor, const char *text) {
    g_autofree char *safe = g_markup_escape_text(text, -1);
    g_string_append_printf(out, "<text x='%d' y='%d' text-anchor='%s'>%s</text>\n", x, y + 4,
                           anchor, safe);
}

// `names` has the guest on each chair, or NULL.
static void draw_table(GString *out, int place, const char *title, const char **names, int seats,
                       bool round) {
    int x = place % ACROSS * CELL + CELL / 2, y = place / ACROSS * CELL + CELL / 2;
    int step = MIN(ROW_STEP, (CELL - ROW_STEP) / seats),
        radius = MAX(RADIUS, MIN(seats * 5, CELL / 3));
    g_string_append_printf(
        out, "<rect x='%d' y='%d' width='%d' height='%d' rx='%d' fill='#eee' stroke='black'/>\n",
        x - radius, y - (round ? radius : seats * step / 2), 2 * radius,
        round ? 2 * radius : seats * step, round ? radius : 0);
    put_text(out, x, y, "middle", title);
    for (int c = 0; c < seats; c++) {
        double angle = 2 * G_PI * c / seats;
        int dx = round ? (int)((radius + 12) * sin(angle)) : radius + 12;
        int dy = round ? (int)(-(radius + 12) * cos(angle)) : (2 * c + 1 - seats) * step / 2;
        g_string_append_printf(out, "<circle cx='%d' cy='%d' r='8' fill='%s' stroke='black'/>\n",
                               x + dx, y + dy, names[c] ? "#789" : "white");
        if (names[c])
            put_text(out,
                     x + dx +
                         (dx > 0   ? 12
                          : dx < 0 ? -12
                                   : 0),
                     y + (dx ? dy : dy * 5 / 4),
                     dx > 0   ? "start"
                     : dx < 0 ? "end"
                              : "middle",
                     names[c]);
    }
}

static const Dimension *plan_part(const Schema *schema, const char *key) {
    const char *name =
        json_string_value(json_object_get(json_object_get(schema->corrections, "plan"), key));
    return name ? schema_dimension(schema, name) : NULL;
}

char *plan_draw(const Problem *problem, const int *example) {
    const Schema *schema = problem->schema;
    const TableSchema *table = schema->tables->pdata[0];
    const Dimension *chair = plan_part(schema, "chair"), *seats = plan_part(schema, "seats"),
                    *round = plan_part(schema, "round");
    int axes = table->table->axis_count;
    if (!chair || !seats || !round || axes < 1 || axes > 2 ||
        !schema_holder(schema, table, chair) || seats->key_count != 1 ||
        seats->keys[0] != table->value || round->key_count != 1 || round->keys[0] != table->value ||
        seats->set->min < 1 || seats->set->max > CELL)
        return NULL;
    g_autoptr(Arena) arena = arena_new();
    TableView view = {.arena = arena, .problem = problem, .table = table};
    int courses = axes > 1 ? table->axes[1]->set->size : 1, tables = table->value->set->size;
    GString *out = g_string_new("");
    g_string_printf(out,
                    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' "
                    "font-family='sans-serif' font-size='12' style='background:white'>\n",
                    ACROSS * CELL, (courses * tables + ACROSS - 1) / ACROSS * CELL);
    for (int place = 0; place < courses * tables; place++) {
        int at = set_member(table->value->set, place % tables), count = fact_value(seats, &at);
        g_autofree const char **names = g_new0(const char *, count);
        for (int g = 0; g < table->axes[0]->set->size; g++) {
            VarId cell = table_cell(table->table, (int[MAX_AXES]){g, place / tables});
            int c = view_member(&view, example, cell, chair);
            const char *name =
                view_label(&view, table->axes[0], set_member(table->axes[0]->set, g));
            if (example[cell] == at && c >= 1 && c <= count)
                names[c - 1] =
                    names[c - 1] ? arena_printf(arena, "%s + %s", names[c - 1], name) : name;
        }
        const char *title = view_label(&view, table->value, at);
        if (axes > 1)
            title = arena_printf(
                arena, "%s (%s)", title,
                view_label(&view, table->axes[1], set_member(table->axes[1]->set, place / tables)));
        draw_table(out, place, title, names, count, fact_value(round, &at));
    }
    return g_string_free(g_string_append(out, "</svg>\n"), false);
}
