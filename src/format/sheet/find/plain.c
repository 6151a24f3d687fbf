// Finds the blocks of a table that has no days: a seating plan, a puzzle, rooms by hours.
#include "format/sheet/find/block.h"

enum {
    WIDEST_LABELS = 4,
};

static Ints *filled_columns(SheetView view, int row) {
    Ints *columns = arena_ints(view.sheet->glossary->arena);
    for (int c = 0; c < view_places(view); c++)
        if (view_own(view, row, c)->id)
            ints_add(columns, c);
    return columns;
}

static int count_filled(SheetView view, int row) {
    int filled = 0;
    for (int c = 0; c < view_places(view); c++)
        filled += view_own(view, row, c)->id != 0;
    return filled;
}

// Titles are shorter than the table.
static int find_top(SheetView view) {
    int fullest = 0, top = 0;
    for (int r = 0; r < view_lines(view); r++)
        fullest = MAX(fullest, count_filled(view, r));
    while (fullest > 1 &&
           count_filled(view, top) <
               MAX(1, (3 * fullest + 2) / 5) + (fullest == 2 && view_own(view, top, 0)->id))
        top++;
    return fullest > 1 ? top : -1;
}

static bool rows_equal(SheetView view, int a, int b, const Ints *columns) {
    for (int i = 0; i < columns->count; i++)
        if (view_own(view, a, columns->at[i])->id != view_own(view, b, columns->at[i])->id)
            return false;
    return true;
}

static bool counts_up(SheetView view, int line, const Ints *places, int from) {
    for (int i = from; i < places->count; i++) {
        const Datum *datum = view_own(view, line, places->at[i]);
        if (!datum->whole ||
            (i > from && datum->number != view_own(view, line, places->at[i - 1])->number + 1))
            return false;
    }
    return true;
}

// Whether the first row is like those under it: it has their values, or a time as they have.
static bool is_cells(SheetView view, int top, int side, const Ints *columns) {
    g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL),
                          labels = g_hash_table_new(NULL, NULL);
    for (int r = top + 1; r < view_lines(view); r++) {
        tally_set(labels, view_own(view, r, side)->id, 1);
        for (int i = 0; i < columns->count && !rows_equal(view, top, r, columns); i++)
            tally_set(values, view_own(view, r, columns->at[i])->id, 1);
    }
    int shared = 0;
    for (int i = 0; i < columns->count; i++) {
        const Datum *datum = view_own(view, top, columns->at[i]);
        shared +=
            columns->at[i] > side && tally_get(values, datum->id) && !tally_get(labels, datum->id);
    }
    const Datum *corner = view_own(view, top, side);
    return datum_is_time(corner) || (corner->id && 2 * shared >= columns->count &&
                                     !(columns->count > 2 && counts_up(view, top, columns, 1)));
}

// Numbers without labels, such as a Sudoku, of which some may be missing.
static bool take_bare(SheetBlock *block, SheetView view, int top) {
    int left = view_places(view), right = 0, bottom = top, first = top;
    for (int r = top; r >= 0 && view_lines(view) > 1; r--) {
        const Ints *columns = filled_columns(view, r);
        if (!columns->count || view_own(view, r, columns->at[0])->kind != DATUM_NUMBER)
            break;
        first = r;
    }
    for (int r = first; r < view_lines(view); r++)
        for (int c = 0; c < view_places(view); c++) {
            const Datum *datum = view_own(view, r, c);
            if (datum_is_work(datum) && datum->kind != DATUM_NUMBER)
                return false;
            left = datum->id ? MIN(left, c) : left;
            right = datum->id ? MAX(right, c) : right;
            bottom = datum->id ? r : bottom;
        }
    const Ints *header = filled_columns(view, first);
    if (!view_own(view, first, left)->id && header->count == right - left &&
        counts_up(view, first, header, 0))
        return false;
    for (int r = first; r <= bottom; r++)
        if (count_filled(view, r))
            ints_add(block->sides[SIDE_ROWS].body, r);
    for (int c = left; c <= right; c++)
        ints_add(block->sides[SIDE_COLUMNS].body, c);
    return block->bare = true;
}

static int count_kind(SheetView columns, int column, const Ints *rows, DatumKind kind) {
    int count = 0;
    for (int i = 0; i < rows->count; i++)
        count += view_own(columns, column, rows->at[i])->kind == kind;
    return count;
}

// The labels end where columns start to share their words, or where numbers start. -1 for records.
static int find_first_cells(SheetView columns, const Ints *rows, int side, int right) {
    int sharing = first_sharing_line(columns, rows, side + 1, right + 1);
    if (sharing >= 0 && sharing <= side + WIDEST_LABELS)
        return sharing;
    int numbers = right + 1;
    while (numbers > side + 1 && 2 * count_kind(columns, numbers - 1, rows, DATUM_NUMBER) >=
                                     view_filled(columns, numbers - 1, rows))
        numbers--;
    g_autofree const Datum **labels = view_data(columns, side, rows);
    if (numbers < right)
        return numbers;
    return 5 * data_distinct(labels, rows->count) <= 4 * view_filled(columns, side, rows)
               ? -1
               : side + 1;
}

static void take_block(SheetBlock *block, const Ints *headed, int side, int top, int end,
                       bool has_header) {
    SheetView view = {block->sheet, false}, turned = view_turn(view);
    BlockSide *rows = &block->sides[SIDE_ROWS], *columns = &block->sides[SIDE_COLUMNS];
    Ints *filled = arena_ints(view.sheet->glossary->arena);
    if (has_header)
        ints_add(rows->heads, top++);
    for (int r = top; r < end; r++)
        if (count_filled(view, r) > 1)
            ints_add(filled, r);
    int right = side;
    while (right < ints_last(headed) && (view_at(view, top - has_header, right + 1)->id ||
                                         view_filled(turned, right + 1, filled) || right == side))
        right++;
    int first = find_first_cells(turned, filled, side, right);
    if (first < 0) {
        rows->body = filled;
        records_take(block, headed);
        return;
    }
    for (int c = side; c <= right; c++)
        if (c < first || !has_header || view_at(view, top - 1, c)->id)
            ints_add(c < first ? columns->heads : columns->body, c);
    // A second header row has no label of its own.
    if (has_header && !view_filled(view, top, columns->heads) &&
        view_filled(view, top, columns->body) == columns->body->count)
        ints_add(rows->heads, top++);
    body_take(block, view, top, end);
    if (has_header)
        body_prune(block, turned);
}

GPtrArray *blocks_find_plain(DataSheet *sheet) {
    SheetView view = {sheet, false};
    GPtrArray *blocks = arena_list(sheet->glossary->arena);
    int top = find_top(view);
    if (top < 0)
        return blocks;
    SheetBlock *bare = block_new(sheet);
    if (take_bare(bare, view, top)) {
        g_ptr_array_add(blocks, bare);
        return blocks;
    }
    const Ints *headed = filled_columns(view, top);
    int side = headed->at[0];
    for (int r = top + 1; r < view_lines(view) && side == headed->at[0]; r++)
        if (side && view_own(view, r, side - 1)->id && count_filled(view, r) > 1)
            side--;
    bool has_header = !is_cells(view, top, side, headed);
    Ints over_cells = {headed->at + (headed->at[0] == side),
                       .count = headed->count - (headed->at[0] == side)};
    for (int from = top, end, ceiling = 0; from < view_lines(view); from = end) {
        for (end = from + 1; end < view_lines(view) &&
                             !(has_header && rows_equal(view, top, end, &over_cells) &&
                               (over_cells.count > 2 || rows_equal(view, top, end, headed)) &&
                               view_own(view, end, side)->id == view_own(view, top, side)->id);)
            end++;
        SheetBlock *block = block_new(sheet);
        block->ceiling = ceiling;
        take_block(block, headed, side, from, end, has_header);
        if (block->sides[SIDE_ROWS].body->count && block->sides[SIDE_COLUMNS].body->count) {
            ceiling = ints_last(block->sides[SIDE_ROWS].body) + 1;
            g_ptr_array_add(blocks, block);
        }
    }
    return blocks;
}
