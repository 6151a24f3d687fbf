// Reads views back. A worksheet is one if its title and its headings are the view's.
#include "format/view/view.h"

#include "format/sheet/spelling.h"
#include "model/error.h"
#include <string.h>

typedef struct {
    const TableView *view;
    Spellings *spellings[MAX_VIEW_PARTS];
    Ints *members[MAX_VIEW_PARTS], *mates; // of the entry being read
    int *example;
    const char *fault;
} ViewReader;

enum {
    LONGEST_LABEL = 400,
};

// Reads "A + B". A label may have a separator in it, so the longest one counts.
static const char *read_members(ViewReader *reader, int part, const char *text) {
    reader->members[part]->count = 0;
    for (;; text++) {
        text += strspn(text, " ");
        int member = HIDDEN, length = (int)strnlen(text, LONGEST_LABEL);
        for (; length > 0 && member == HIDDEN; length--) {
            g_autofree char *label = strchr("+,;", text[length]) ? g_strndup(text, length) : NULL;
            member = label ? spellings_find(reader->spellings[part], g_strchomp(label)) : HIDDEN;
        }
        if (member == HIDDEN)
            return text;
        ints_add(reader->members[part], member);
        text += length + 1;
        if (*text != '+')
            return text;
    }
}

// Empty if the entry does not say.
static const Ints *stated(const ViewReader *reader, const Dimension *dimension) {
    static const Ints nothing = {0};
    for (int i = 0; i < reader->view->count; i++)
        if (reader->view->parts[i] == dimension)
            return reader->members[i];
    return &nothing;
}

static void put(ViewReader *reader, VarId variable, int value) {
    if (value == HIDDEN)
        return;
    if (reader->example[variable] != HIDDEN && reader->example[variable] != value)
        reader->fault = arena_printf(reader->view->arena, "gives %s a second value",
                                     reader->view->problem->variables[variable].name);
    reader->example[variable] = value;
}

static void put_linked(ViewReader *reader, VarId cell) {
    for (int i = 0; i < reader->view->count; i++) {
        VarId holder = view_holder(reader->view, cell, reader->view->parts[i]);
        if (holder >= 0 && reader->members[i]->count > 1)
            reader->fault = "has several where there is room for one";
        if (holder >= 0 && reader->members[i]->count)
            put(reader, holder, reader->members[i]->at[0]);
    }
}

// Mates in lines that no view shows follow the one that is read.
static void put_mates(ViewReader *reader, VarId cell) {
    const TableView *view = reader->view;
    const Dimension *lines = view->table->axes[0];
    view_mates(view, reader->example, cell, reader->mates);
    for (int m = 0; m < reader->mates->count; m++)
        if (set_position(lines->working,
                         view_member(view, reader->example, reader->mates->at[m], lines)) < 0)
            put_linked(reader, reader->mates->at[m]);
    int own[MAX_VIEW_PARTS] = {0};
    for (int m = 0; m < reader->mates->count; m++) {
        VarId mate = reader->mates->at[m];
        int kept = reader->example[mate];
        reader->example[mate] = reader->example[cell];
        for (int i = 0; i < view->count; i++)
            own[i] |= ints_has(reader->members[i],
                               view_member(view, reader->example, mate, view->parts[i]));
        reader->example[mate] = kept;
    }
    for (int i = 0; i < view->count; i++)
        if (view->parts[i]->key_count && reader->members[i]->count && !own[i])
            reader->fault = arena_printf(view->arena, "has the wrong %s", view->parts[i]->noun);
}

static void put_entry(ViewReader *reader, int *positions, int axis) {
    const TableView *view = reader->view;
    const TableSchema *table = view->table;
    bool placed = axis == table->table->axis_count;
    const Dimension *dimension = placed ? table->value : table->axes[axis], *side;
    const Ints *members = stated(reader, dimension);
    if (!members->count && !(placed && dimension->set->boolean)) {
        reader->fault = arena_printf(view->arena, "has no known %s", dimension->noun);
        return;
    }
    for (int i = 0; !placed && i < members->count; i++) {
        positions[axis] = set_position(dimension->set, members->at[i]);
        put_entry(reader, positions, axis + 1);
    }
    if (!placed)
        return;
    VarId cell = table_cell(table->table, positions);
    put(reader, cell, members->count ? members->at[0] : true);
    put_linked(reader, cell);
    put_mates(reader, cell);
    int shown = view_once(view, false, &side);
    if (shown == HIDDEN)
        return;
    int others[MAX_AXES];
    memcpy(others, positions, sizeof others);
    others[0] = set_position(table->axes[0]->set, reader->example[cell]);
    VarId converse = table_cell(table->table, others);
    put(reader, converse, set_member(table->axes[0]->set, positions[0]));
    put(reader, view_holder(view, cell, side), shown);
    put(reader, view_holder(view, converse, side), view_once(view, true, &side));
}

static void read_entries(ViewReader *reader, const char *text) {
    for (; *text && !reader->fault; text += *text == ';') {
        for (int part = reader->view->keys; part < reader->view->count; part++) {
            text = read_members(reader, part, text);
            text += *text == ',';
        }
        if (*text && *text != ';')
            reader->fault = "has a name that is unknown or out of place";
        else
            put_entry(reader, (int[MAX_AXES]){0}, 0);
    }
}

// Returns the last column that it read.
static int read_line(ViewReader *reader, const Worksheet *sheet, int row, int width) {
    const TableView *view = reader->view;
    bool grid = view->keys > view->sides;
    int c = 0;
    for (; c < width && !reader->fault; c++) {
        const char *text = sheet_cell(sheet, row, c)->text;
        if (grid && c >= view->sides) {
            reader->members[view->sides]->count = 0;
            ints_add(reader->members[view->sides],
                     set_member(view->parts[view->sides]->set, c - view->sides));
            read_entries(reader, text);
        } else if (*read_members(reader, c, text)) {
            reader->fault = arena_printf(view->arena, "is no %s", view->parts[c]->noun);
        }
    }
    if (!grid && !reader->fault)
        put_entry(reader, (int[MAX_AXES]){0}, 0);
    return c - 1;
}

static int *read_view(const TableView *view, const Workbook *book, const Worksheet *sheet,
                      int width, GError **error) {
    g_autofree int *example = example_new(view->problem);
    ViewReader reader = {view, .mates = arena_ints(view->arena), .example = example};
    for (int i = 0; i < view->count; i++) {
        reader.spellings[i] =
            arena_keep(view->arena, spellings_of_dimension(view->problem, view->parts[i]),
                       (GDestroyNotify)spellings_free);
        reader.members[i] = arena_ints(view->arena);
    }
    for (int r = 2; r < sheet->rows; r++) {
        int c = *sheet_cell(sheet, r, 0)->text || *sheet_cell(sheet, r, 1)->text
                    ? read_line(&reader, sheet, r, width)
                    : 0;
        if (!reader.fault)
            continue;
        g_autofree char *place = range_name((CellRange){r, c, r, c});
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s, %s, %s: '%.100s' %s", book->path,
                    sheet_cell(sheet, 0, 0)->text, place, sheet_cell(sheet, r, c)->text,
                    reader.fault);
        return NULL;
    }
    const Schema *schema = view->problem->schema;
    for (VarId v = 0; v < view->problem->variable_count; v++) {
        const Dimension *value =
            schema_table(schema, view->problem->variables[v].table->name)->value;
        if (example[v] == HIDDEN && schema_holder(schema, view->table, value))
            example[v] = value->rest;
    }
    return g_steal_pointer(&example);
}

bool views_read(const Problem *problem, const Workbook *book, GPtrArray *examples, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    for (guint s = 0; s < book->sheets->len; s++) {
        const Worksheet *sheet = book->sheets->pdata[s];
        const char *title = sheet_cell(sheet, 0, 0)->text;
        const TableView *view = g_str_has_prefix(title, "By ")
                                    ? view_open(arena, problem, title + strlen("By "), NULL)
                                    : NULL;
        const json_t *headings = view ? arena_json(arena, view_headings(view)) : NULL;
        int width = (int)json_array_size(headings), c = 0;
        while (c < width && !g_ascii_strcasecmp(sheet_cell(sheet, 1, c)->text,
                                                json_string_value(json_array_get(headings, c))))
            c++;
        if (!view || c < width)
            continue;
        g_autofree int *example = read_view(view, book, sheet, width, error);
        if (!example)
            return false;
        bool known = false;
        for (guint i = 0; i < examples->len; i++)
            known |=
                !memcmp(examples->pdata[i], example, sizeof *example * problem->variable_count);
        if (!known)
            g_ptr_array_add(examples, g_steal_pointer(&example));
    }
    return true;
}
