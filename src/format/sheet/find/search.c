// Chooses the blocks that make up the workbook's table, and lists their cells as entries.
#include "format/sheet/find/found.h"

#include "model/error.h"

enum {
    MAX_ENTRIES = 4 * MAX_VARIABLES,
    MAX_EXAMPLES = 1000,
};

FoundTable *found_new(Arena *arena, const Workbook *book, const SheetOptions *options) {
    FoundTable *found = arena_array(arena, FoundTable, 1);
    GArray *entries = g_array_new(false, false, sizeof(FoundEntry));
    *found = (FoundTable){arena,
                          glossary_new(arena),
                          book,
                          *options,
                          arena_list(arena),
                          arena_list(arena),
                          .entries = arena_keep(arena, entries, (GDestroyNotify)g_array_unref),
                          .picks = arena_ints(arena),
                          .facts = arena_list(arena),
                          .groups = arena_list(arena),
                          .corner = "",
                          .remarks = arena_json(arena, json_array())};
    for (guint s = 0; s < book->sheets->len; s++) {
        const Worksheet *sheet = book->sheets->pdata[s];
        bool meant = !options->worksheet || sheet == book_find(book, options->worksheet);
        g_ptr_array_add(
            found->sheets,
            data_sheet_new(found->glossary, sheet,
                           meant ? options->range : (CellRange){0, 0, MAX_CELLS, MAX_CELLS}));
    }
    return found;
}

// ---- Corrections ----

static void remove_all(Ints *from, const Ints *lines) {
    for (int i = 0; lines && i < lines->count; i++)
        ints_remove(from, lines->at[i]);
}

static void move_lines(const Ints *lines, Ints *from, Ints *to) {
    remove_all(from, lines);
    for (int i = 0; lines && i < lines->count; i++)
        ints_insert(to, lines->at[i]);
}

static void set_header(SheetBlock *block, const Ints *header) {
    BlockSide *rows = &block->sides[SIDE_ROWS];
    for (int i = 0; i < rows->heads->count; i++)
        if (!header->count || rows->heads->at[i] > ints_last(header))
            ints_insert(rows->body, rows->heads->at[i]);
    rows->heads->count = 0;
    move_lines(header, rows->body, rows->heads);
    while (header->count && rows->body->count && rows->body->at[0] < ints_last(header))
        ints_remove(rows->body, rows->body->at[0]);
}

// A line to keep joins the last block that starts before it.
static void keep_lines(GPtrArray *blocks, int side, const Ints *lines) {
    for (int i = 0; lines && i < lines->count; i++)
        for (int b = (int)blocks->len - 1; b >= 0; b--) {
            SheetBlock *block = blocks->pdata[b];
            BlockSide *own = &block->sides[side];
            if (b && own->body->count && own->body->at[0] > lines->at[i])
                continue;
            ints_remove(own->heads, lines->at[i]);
            ints_remove(side == SIDE_ROWS ? block->sections : block->facts, lines->at[i]);
            ints_insert(own->body, lines->at[i]);
            if (side == SIDE_ROWS)
                break;
        }
}

static void correct(const SheetOptions *options, GPtrArray *blocks) {
    if (options->header_rows && blocks->len)
        set_header(blocks->pdata[0], options->header_rows);
    for (guint b = 0; b < blocks->len; b++) {
        SheetBlock *block = blocks->pdata[b];
        BlockSide *columns = &block->sides[SIDE_COLUMNS];
        // Weeks side by side have their labels elsewhere.
        bool aligned =
            !b || (columns->body->count &&
                   ((SheetBlock *)blocks->pdata[0])->sides[SIDE_COLUMNS].body->count &&
                   columns->body->at[0] <=
                       ints_last(((SheetBlock *)blocks->pdata[0])->sides[SIDE_COLUMNS].body));
        if (aligned) {
            move_lines(options->label_columns, columns->body, columns->heads);
            move_lines(options->fact_columns, columns->body, columns->heads);
            block->keys = options->label_columns ? options->label_columns : block->keys;
            block->facts = options->fact_columns ? options->fact_columns : block->facts;
        }
        for (int side = SIDE_ROWS; side <= SIDE_COLUMNS; side++) {
            remove_all(block->sides[side].heads, options->skip[side]);
            remove_all(block->sides[side].body, options->skip[side]);
        }
        remove_all(block->sections, options->skip[SIDE_ROWS]);
    }
    keep_lines(blocks, SIDE_ROWS, options->keep[SIDE_ROWS]);
    keep_lines(blocks, SIDE_COLUMNS, options->keep[SIDE_COLUMNS]);
}

// For a user to correct, where nothing was found.
static SheetBlock *whole_sheet(DataSheet *sheet) {
    SheetBlock *block = block_new(sheet);
    for (int i = 0; i < sheet->sheet->rows * sheet->sheet->columns; i++)
        if (sheet->data[i]->id) {
            ints_insert(block->sides[SIDE_ROWS].body, i / sheet->sheet->columns);
            ints_insert(block->sides[SIDE_COLUMNS].body, i % sheet->sheet->columns);
        }
    return block;
}

// ---- Choosing blocks ----

static bool has_body(const SheetBlock *block) {
    return block->sides[SIDE_ROWS].body->count && block->sides[SIDE_COLUMNS].body->count;
}

static GPtrArray *blocks_of(const FoundTable *found, DataSheet *sheet) {
    GPtrArray *blocks = blocks_find(sheet);
    if (!blocks->len && found->options.header_rows)
        g_ptr_array_add(blocks, whole_sheet(sheet));
    for (guint b = 0; b < blocks->len; b++) {
        SheetBlock *block = blocks->pdata[b];
        Ints *rows = block->sides[SIDE_ROWS].body;
        for (int i = rows->count - 1; i >= 0; i--)
            if (g_hash_table_contains(sheet->sheet->hidden_rows,
                                      GINT_TO_POINTER(rows->at[i] + 1)) &&
                !block->days_down)
                ints_remove(rows, rows->at[i]);
        for (int turned = 0; turned < 2 && has_body(block) && !block->records && !block->bare;
             turned++)
            if (!block->days || turned == block->days_down)
                body_drop_breaks(block, (SheetView){sheet, turned});
        if (!has_body(block))
            g_ptr_array_remove_index(blocks, b--);
    }
    return blocks;
}

// Words count for more than numbers, which are mostly tallies of the table, and dates for the most.
static double weigh(const SheetBlock *block) {
    const Ints *rows = block->sides[SIDE_ROWS].body, *columns = block->sides[SIDE_COLUMNS].body;
    double weight = 0;
    for (int i = 0; i < rows->count * columns->count; i++) {
        const Datum *datum = view_at((SheetView){block->sheet, false}, rows->at[i / columns->count],
                                     columns->at[i % columns->count]);
        weight += !datum->id || datum->kind == DATUM_UNKNOWN                ? 0.02
                  : datum->kind == DATUM_TEXT || datum->kind == DATUM_CLOCK ? 1
                                                                            : 0.2;
    }
    return weight *
           (block->days > DAYS_WEEKDAYS ? 1.5
            : block->days               ? 1.2
                                        : 0.3) *
           (block->sheet->sheet->hidden ? 0.1 : 1);
}

// What a block has in its cells, in the heads that name its days, or in its other heads.
typedef enum {
    HOLDS_CELLS,
    HOLDS_DAYS,
    HOLDS_LABELS,
    HOLDING_COUNT,
} Holding;

// Adds the block's texts to `known`, or else returns the share of them that are in it.
static double compare_texts(const SheetBlock *block, Holding holding, GHashTable *known, bool add) {
    int day_side = block->days_down ? SIDE_COLUMNS : SIDE_ROWS,
        side = holding == HOLDS_DAYS ? day_side : !day_side;
    const Ints *lines = holding == HOLDS_CELLS ? block->sides[side].body : block->sides[side].heads;
    const Ints *places = block->sides[!side].body;
    int all = 0, shared = 0;
    for (int i = 0; i < lines->count * places->count; i++) {
        const Datum *datum = view_own((SheetView){block->sheet, side}, lines->at[i / places->count],
                                      places->at[i % places->count]);
        if (!datum_is_work(datum) ||
            (holding == HOLDS_DAYS && block->days == DAYS_DATES && datum->kind != DATUM_DATE))
            continue;
        int id = datum->kind == DATUM_CLOCK && holding == HOLDS_CELLS ? -1 : datum->id;
        all++;
        shared += tally_get(known, id);
        if (add)
            tally_set(known, id, 1);
    }
    return all ? (double)shared / all : -1;
}

static bool is_alike(const SheetBlock *block, const SheetBlock *main, GHashTable **known) {
    if ((block->days > DAYS_WEEKDAYS) != (main->days > DAYS_WEEKDAYS) ||
        !block->days != !main->days || block->days_down != main->days_down ||
        block->records != main->records)
        return false;
    double cells = compare_texts(block, HOLDS_CELLS, known[HOLDS_CELLS], false);
    double days = compare_texts(block, HOLDS_DAYS, known[HOLDS_DAYS], false);
    double labels = compare_texts(block, HOLDS_LABELS, known[HOLDS_LABELS], false);
    if (block->sheet == main->sheet)
        return cells >= 0.3 ||
               (labels >= 0.5 && (cells < 0 || block->days == DAYS_WEEKDAYS || days < 0.5));
    // Another worksheet with the same dates is a draft, a tally or another team.
    if (block->days >= DAYS_SERIALS)
        return days < 0.5 &&
               (cells >= 0.3 || (labels >= 0.8 && !g_hash_table_size(known[HOLDS_CELLS]))) &&
               (labels >= 0.3 || labels < 0);
    return block->days && labels >= 0.5 && cells >= 0.2 && 2 * weigh(block) >= weigh(main);
}

static void choose_blocks(FoundTable *found) {
    GPtrArray *all = arena_list(found->arena);
    const SheetBlock *main = NULL;
    double heaviest = 0;
    for (guint s = 0; s < found->sheets->len; s++) {
        DataSheet *sheet = found->sheets->pdata[s];
        if (found->options.worksheet &&
            sheet->sheet != book_find(found->book, found->options.worksheet))
            continue;
        GPtrArray *blocks = blocks_of(found, sheet);
        const SheetBlock *best = NULL;
        double total = 0;
        for (guint b = 0; b < blocks->len; b++) {
            total += weigh(blocks->pdata[b]);
            best = !best || weigh(blocks->pdata[b]) > weigh(best) ? blocks->pdata[b] : best;
        }
        main = total > heaviest ? best : main;
        heaviest = MAX(heaviest, total);
        g_ptr_array_extend(all, blocks, NULL, NULL);
    }
    GHashTable *known[HOLDING_COUNT];
    for (Holding holding = 0; main && holding < HOLDING_COUNT; holding++)
        compare_texts(main, holding, known[holding] = arena_table(found->arena), true);
    for (guint b = 0; main && b < all->len; b++) {
        const SheetBlock *block = all->pdata[b];
        if (block == main || (is_alike(block, main, known) &&
                              (block->sheet == main->sheet || !block->sheet->sheet->hidden)))
            g_ptr_array_add(found->blocks, all->pdata[b]);
    }
    correct(&found->options, found->blocks);
    for (guint b = found->blocks->len; b-- > 0;)
        if (!has_body(found->blocks->pdata[b]))
            g_ptr_array_remove_index(found->blocks, b);
}

// ---- Entries ----

static const Datum *join_cells(FoundTable *found, FoundEntry *entry, const MarginLine *row,
                               const MarginLine *column) {
    SheetView view = {entry->sheet, false};
    const Datum *datum = view_at(view, row->line, column->line);
    for (int p = 0; p < MAX_PARTS - 1 && (row->partners[p] >= 0 || column->partners[p] >= 0); p++) {
        int r = row->partners[p] >= 0 ? row->partners[p] : row->line;
        int c = row->partners[p] >= 0 ? column->line : column->partners[p];
        const Datum *more = view_own(view, r, c);
        bool times = datum_is_time(datum) && datum_is_time(more);
        view_mark(view, r, c, PART_CELL);
        if (!p) {
            entry->end_row = r;
            entry->end_column = c;
        }
        if (datum_is_work(datum) && datum_is_work(more))
            datum = glossary_datum(found->glossary, arena_printf(found->arena, "%s%c%s", datum->raw,
                                                                 times ? '-' : '\n', more->raw));
    }
    return datum;
}

static void add_entry(FoundTable *found, const MarginLine *row, const MarginLine *column) {
    FoundEntry entry = {.sheet = row->block->sheet,
                        .row = row->line,
                        .column = column->line,
                        .end_row = -1,
                        .end_column = -1};
    for (int a = 0; a < found->axis_count; a++)
        entry.keys[a] = (found->axes[a]->side == SIDE_ROWS ? row : column)->keys[a];
    for (int p = 0; p < found->part_count; p++)
        entry.parts[p] = row->parts[p];
    entry.datum = join_cells(found, &entry, row, column);
    view_mark((SheetView){entry.sheet, false}, entry.row, entry.column, PART_CELL);
    g_array_append_val(found->entries, entry);
}

static bool is_anything(const Datum *datum G_GNUC_UNUSED) {
    return true;
}

static const Datum *corner_of(const SheetBlock *block) {
    const Ints *rows = block->sides[SIDE_ROWS].heads, *columns = block->sides[SIDE_COLUMNS].heads;
    return view_at((SheetView){block->sheet, false}, rows->count ? rows->at[0] : -1,
                   columns->count ? columns->at[0] : -1);
}

// Blocks that fill the same places are one table for each of their titles: a class, a week. Without
// titles they are several examples.
static void add_title_axis(FoundTable *found, const GPtrArray *firsts) {
    for (int source = 0; source < 3 && firsts->len > 1; source++) {
        FoundField *field = field_new(found->arena, "", FIELD_PLAIN);
        for (guint i = 0; i < firsts->len; i++) {
            const SheetBlock *block = firsts->pdata[i];
            const Datum *title = source == 0
                                     ? glossary_datum(found->glossary, block->sheet->sheet->name)
                                 : source == 1 ? corner_of(block)
                                               : block_title(block, is_anything);
            if (title && title->id)
                field_add(field, title);
        }
        if (field_size(field) < (int)firsts->len)
            continue;
        field->heading =
            g_str_has_prefix(
                arena_take(found->arena, g_utf8_strdown(field_label(field, 0)->label, -1)), "week")
                ? "Week"
                : "Block";
        for (guint e = 0; e < found->entries->len; e++) {
            found_entry(found, e)->keys[found->axis_count] = found_entry(found, e)->example;
            found_entry(found, e)->example = 0;
        }
        found->axes[found->axis_count++] = field;
        found->example_count = 1;
        return;
    }
}

// The first example in which most of the places of the entries from `first` on are still free.
static int place_block(FoundTable *found, GHashTable *taken, guint first) {
    for (int example = 0;; example++) {
        guint clashes = 0;
        for (guint e = first; e < found->entries->len; e++) {
            found_entry(found, e)->example = example;
            clashes += tally_get(taken, entry_place(found, found_entry(found, e), -1));
        }
        if (2 * clashes > found->entries->len - first && example < MAX_EXAMPLES)
            continue;
        for (guint e = first; e < found->entries->len; e++)
            tally_set(taken, entry_place(found, found_entry(found, e), -1), 1);
        return example;
    }
}

static void list_entries(FoundTable *found, const Margin *rows, const Margin *columns) {
    g_autoptr(Arena) arena = arena_new();
    GHashTable *taken = arena_table(arena);
    GPtrArray *firsts = arena_list(arena);
    for (int b = 0, r = 0, left = 0; b < (int)found->blocks->len; b++) {
        SheetBlock *block = found->blocks->pdata[b];
        guint first = found->entries->len;
        int right = left;
        while (right < columns->count && columns->lines[right].block == block)
            right++;
        for (; r < rows->count && rows->lines[r].block == block; r++)
            for (int c = left; c < right; c++)
                if (!rows->lines[r].dropped && !columns->lines[c].dropped)
                    add_entry(found, &rows->lines[r], &columns->lines[c]);
        left = right;
        if (found->blocks->len == 1 || place_block(found, taken, first) == (int)firsts->len)
            g_ptr_array_add(firsts, block);
    }
    found->example_count = (int)firsts->len;
    add_title_axis(found, firsts);
}

// A lone heading over the cells names them, and a lone row without a label is nothing.
static void drop_lone_axes(FoundTable *found) {
    for (int a = found->axis_count - 1; a >= 0 && found->axis_count > 1; a--) {
        const FoundField *axis = found->axes[a];
        bool numbered = field_size(axis) == 1 && g_ascii_isdigit(*field_label(axis, 0)->label);
        if (field_size(axis) != 1 || axis->kind == FIELD_DAYS ||
            (axis->side == SIDE_ROWS && (!numbered || *axis->heading)))
            continue;
        found->values->heading = numbered ? found->values->heading : field_label(axis, 0)->label;
        size_t later = --found->axis_count - a;
        memmove(found->axes + a, found->axes + a + 1, later * sizeof *found->axes);
        for (guint e = 0; e < found->entries->len; e++)
            memmove(found_entry(found, e)->keys + a, found_entry(found, e)->keys + a + 1,
                    later * sizeof(int));
    }
}

static bool fail(const FoundTable *found, ErrorCode code, const char *cause, GError **error) {
    g_set_error(error, TACIT_ERROR, code, "%s: %s", found->book->path, cause);
    return false;
}

static bool fail_worksheet(const FoundTable *found, GError **error) {
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(text, "there is no worksheet '%s'; it has", found->options.worksheet);
    for (guint s = 0; s < found->book->sheets->len; s++)
        g_string_append_printf(text, "%s '%s'", s ? "," : "",
                               ((const Worksheet *)found->book->sheets->pdata[s])->name);
    return fail(found, ERROR_INPUT, text->str, error);
}

bool found_search(FoundTable *found, GError **error) {
    static const char none[] = "there is no filled-in grid: it needs labels down the side or "
                               "across the top, and something in its cells";
    if (found->options.worksheet && !book_find(found->book, found->options.worksheet))
        return fail_worksheet(found, error);
    choose_blocks(found);
    double size = 0;
    for (guint b = 0; b < found->blocks->len; b++) {
        const SheetBlock *block = found->blocks->pdata[b];
        size +=
            (double)block->sides[SIDE_ROWS].body->count * block->sides[SIDE_COLUMNS].body->count;
    }
    if (size > MAX_ENTRIES)
        return fail(found, ERROR_LIMIT,
                    arena_printf(found->arena, "the grid has more than %d cells", MAX_VARIABLES),
                    error);
    if (!found->blocks->len)
        return fail(found, ERROR_INPUT, none, error);
    found->values = field_new(found->arena, "", FIELD_PLAIN);
    found->corner = corner_of(found->blocks->pdata[0])->raw;
    const Margin *rows = margin_read(found, SIDE_ROWS), *columns = margin_read(found, SIDE_COLUMNS);
    list_entries(found, rows, columns);
    drop_lone_axes(found);
    if (!found->entries->len)
        return fail(found, ERROR_INPUT, none, error);
    contents_read(found);
    key_read(found);
    remark_on_layout(found);
    return true;
}
