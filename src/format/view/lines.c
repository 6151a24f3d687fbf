// Lays a view out. Assignments that are together make one entry, which stands under each of its
// classes, teachers and so on.
#include "format/view/view.h"

#include <string.h>

enum {
    FEW_CELLS = 24
};

typedef struct {
    const TableView *view;
    int keys[MAX_VIEW_PARTS];
    Ints *members[MAX_VIEW_PARTS];
    int order;
} ViewEntry;

// The working ones, if there are any.
static Ints *members_of(const TableView *view, const int *example, const Ints *cells,
                        const Dimension *part) {
    Ints *members = arena_ints(view->arena);
    for (int all = 0; all < 2 && !members->count; all++)
        for (int i = 0; i < cells->count; i++) {
            int member = view_member(view, example, cells->at[i], part);
            if (member != HIDDEN && (all || set_position(part->working, member) >= 0))
                ints_insert(members, member);
        }
    return members;
}

static void add_entries(GArray *entries, ViewEntry entry, int key) {
    entry.order = (int)entries->len;
    if (key == entry.view->keys)
        g_array_append_val(entries, entry);
    for (int i = 0; key < entry.view->keys && i < entry.members[key]->count; i++) {
        entry.keys[key] = entry.members[key]->at[i];
        add_entries(entries, entry, key + 1);
    }
}

static int compare_entries(const void *first, const void *second) {
    const ViewEntry *a = first, *b = second;
    const TableView *view = a->view;
    int order = json_is_true(json_object_get(view->spec, "sorted")) && a->keys[0] != b->keys[0]
                    ? g_utf8_collate(view_label(view, view->parts[0], a->keys[0]),
                                     view_label(view, view->parts[0], b->keys[0]))
                    : 0;
    for (int k = 0; k < view->keys && !order; k++)
        order = (a->keys[k] > b->keys[k]) - (a->keys[k] < b->keys[k]);
    return order ? order : a->order - b->order;
}

static GArray *list_entries(const TableView *view, const int *example) {
    const Table *table = view->table->table;
    GArray *entries = g_array_new(false, false, sizeof(ViewEntry));
    Ints *mates = arena_ints(view->arena), *event = arena_ints(view->arena);
    const Dimension *side;
    int converse = view_once(view, true, &side);
    for (VarId cell = table->first; cell < table->first + table->size; cell++) {
        if (example[cell] == HIDDEN || example[cell] == view->table->value->rest ||
            (converse != HIDDEN && view_member(view, example, cell, side) == converse))
            continue;
        view_mates(view, example, cell, mates);
        event->count = 0;
        for (int i = 0; i < mates->count; i++)
            if (example[mates->at[i]] == example[cell])
                ints_add(event, mates->at[i]);
        ViewEntry entry = {.view = view};
        for (int i = 0; event->at[0] == cell && i < view->count; i++)
            entry.members[i] = members_of(view, example, event, view->parts[i]);
        if (event->at[0] == cell)
            add_entries(entries, entry, 0);
    }
    g_array_sort(entries, compare_entries);
    return entries;
}

static void append_part(GString *text, const char *lead, const ViewEntry *entry, int part) {
    const Dimension *dimension = entry->view->parts[part];
    for (int i = 0; i < entry->members[part]->count; i++)
        if (entry->members[part]->at[i] != dimension->rest)
            g_string_append_printf(text, "%s%s",
                                   i           ? " + "
                                   : text->len ? lead
                                               : "",
                                   view_label(entry->view, dimension, entry->members[part]->at[i]));
}

static json_t *add_line(json_t *lines, const TableView *view, const int *keys, size_t width) {
    json_t *line = json_array();
    for (int c = 0; c < (int)width; c++)
        json_array_append_new(
            line, json_string(c < view->sides ? view_label(view, view->parts[c], keys[c]) : ""));
    json_array_append_new(lines, line);
    return line;
}

// A grid's block has a line for each slot of the day, also the empty ones.
static void add_grid(json_t *lines, const TableView *view, const GArray *entries, size_t width) {
    const ValueSet *slots =
        view->sides == 2 && view->parts[1] == view->table->slots ? view->parts[1]->set : NULL;
    size_t block = 0, compared = sizeof(int) * (slots ? 1 : view->sides);
    for (guint e = 0; e < entries->len; e++) {
        const ViewEntry *entry = &g_array_index(entries, ViewEntry, e);
        if (!e || memcmp(entry->keys, entry[-1].keys, compared) != 0) {
            block = json_array_size(lines);
            for (int p = 0; p < (slots ? slots->size : 1); p++)
                add_line(lines, view,
                         slots ? (const int[]){entry->keys[0], set_member(slots, p)} : entry->keys,
                         width);
        }
        json_t *cell = json_array_get(
            json_array_get(lines, block + (slots ? set_position(slots, entry->keys[1]) : 0)),
            view->sides + set_position(view->parts[view->sides]->set, entry->keys[view->sides]));
        g_autoptr(GString) text = g_string_new("");
        for (int part = view->keys; part < view->count; part++)
            append_part(text, ", ", entry, part);
        if (json_string_length(cell))
            g_string_prepend(g_string_prepend(text, "; "), json_string_value(cell));
        json_string_set(cell, text->str);
    }
}

json_t *view_texts(const TableView *view, const int *example) {
    json_t *headings = view_headings(view);
    json_t *lines = json_pack("[[s+], o]", "By ",
                              json_string_value(json_object_get(view->spec, "name")), headings);
    g_autoptr(GArray) entries = list_entries(view, example);
    if (view->keys > view->sides)
        add_grid(lines, view, entries, json_array_size(headings));
    for (guint e = 0; view->keys == view->sides && e < entries->len; e++) {
        const ViewEntry *entry = &g_array_index(entries, ViewEntry, e);
        json_t *line = add_line(lines, view, entry->keys, view->sides);
        for (int part = view->keys; part < view->count; part++) {
            g_autoptr(GString) text = g_string_new("");
            append_part(text, "", entry, part);
            json_array_append_new(line, json_string(text->str));
        }
    }
    return lines;
}

json_t *view_of_question(const Problem *problem, const int *example) {
    g_autoptr(Arena) arena = arena_new();
    json_auto_t *names =
        example_shown_count(problem, example) <= FEW_CELLS ? view_names(problem) : NULL;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const TableView *view =
            view_open(arena, problem, json_string_value(json_array_get(names, i)), NULL);
        if (!view || !view->table->days ||
            (!view->parts[0]->key_count && i >= json_array_size(views_stored(problem))))
            continue;
        g_autoptr(GArray) entries = list_entries(view, example);
        const Table *table = view->table->table;
        Ints *lines = arena_ints(arena);
        for (VarId cell = table->first; cell < table->first + table->size; cell++)
            if (example[cell] != HIDDEN)
                ints_insert(lines, view_member(view, example, cell, view->table->axes[0]));
        if (lines->count > 1 && entries->len > 1 &&
            g_array_index(entries, ViewEntry, 0).keys[0] ==
                g_array_index(entries, ViewEntry, entries->len - 1).keys[0])
            return view_texts(view, example);
    }
    return NULL;
}

void view_compose(const TableView *view, const int *example, Workbook *book) {
    json_auto_t *lines = view_texts(view, example);
    Worksheet *sheet =
        book_add(book, json_string_value(json_array_get(json_array_get(lines, 0), 0)));
    for (int r = 0; r < (int)json_array_size(lines); r++)
        for (int c = 0; c < (int)json_array_size(json_array_get(lines, r)); c++)
            book_put(book, sheet, r, c,
                     (BookCell){json_string_value(json_array_get(json_array_get(lines, r), c)),
                                .style = !r                ? CELL_STYLE_TITLE
                                         : r == 1          ? CELL_STYLE_HEADING
                                         : c < view->sides ? CELL_STYLE_LABEL
                                                           : CELL_STYLE_BOXED});
    sheet->frozen_rows = 2;
    sheet->frozen_columns = view->sides;
}
