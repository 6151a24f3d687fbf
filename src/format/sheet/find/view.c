#include "format/sheet/find/block.h"

#include <string.h>

DataSheet *data_sheet_new(Glossary *glossary, const Worksheet *sheet, CellRange range) {
    int size = sheet->rows * sheet->columns;
    DataSheet *data = arena_array(glossary->arena, DataSheet, 1);
    *data = (DataSheet){sheet, glossary, arena_array(glossary->arena, const Datum *, size + 1),
                        arena_array(glossary->arena, char, size + 1), range};
    for (int i = 0; i < size; i++) {
        const BookCell *cell = &sheet->cells[i];
        int row = i / sheet->columns, column = i % sheet->columns;
        bool inside = row >= range.top && row <= range.bottom && column >= range.left &&
                      column <= range.right;
        data->data[i] = !inside                    ? glossary->empty
                        : cell->kind >= CELL_ERROR ? glossary->unknown
                        : *cell->text              ? glossary_datum(glossary, cell->text)
                                                   : glossary->empty;
        data->parts[i] = *cell->text || cell->kind == CELL_UNSAVED ? PART_LEFT_OUT : PART_EMPTY;
    }
    return data;
}

int view_lines(SheetView view) {
    return view.turned ? view.sheet->sheet->columns : view.sheet->sheet->rows;
}

int view_places(SheetView view) {
    return view_lines(view_turn(view));
}

SheetView view_turn(SheetView view) {
    return (SheetView){view.sheet, !view.turned};
}

static int index_of(SheetView view, int line, int place) {
    const Worksheet *sheet = view.sheet->sheet;
    int row = view.turned ? place : line, column = view.turned ? line : place;
    bool inside = row >= 0 && row < sheet->rows && column >= 0 && column < sheet->columns;
    return inside ? row * sheet->columns + column : -1;
}

const BookCell *view_cell(SheetView view, int line, int place) {
    return sheet_cell(view.sheet->sheet, view.turned ? place : line, view.turned ? line : place);
}

const Datum *view_own(SheetView view, int line, int place) {
    int index = index_of(view, line, place);
    return index < 0 ? view.sheet->glossary->empty : view.sheet->data[index];
}

const Datum *view_at(SheetView view, int line, int place) {
    int merged = view_cell(view, line, place)->merged;
    return merged ? view.sheet->data[merged - 1] : view_own(view, line, place);
}

int view_filled(SheetView view, int line, const Ints *places) {
    int filled = 0;
    for (int i = 0; i < places->count; i++)
        filled += view_own(view, line, places->at[i])->id != 0;
    return filled;
}

const Datum **view_data(SheetView view, int line, const Ints *places) {
    int count = places ? places->count : view_places(view);
    const Datum **data = g_new(const Datum *, count + 1);
    for (int i = 0; i < count; i++)
        data[i] = view_own(view, line, places ? places->at[i] : i);
    return data;
}

void view_mark(SheetView view, int line, int place, char part) {
    int index = index_of(view, line, place);
    if (index >= 0)
        view.sheet->parts[index] = part;
}

SheetBlock *block_new(DataSheet *sheet) {
    Arena *arena = sheet->glossary->arena;
    SheetBlock *block = arena_array(arena, SheetBlock, 1);
    *block = (SheetBlock){sheet, .sections = arena_ints(arena), .keys = arena_ints(arena),
                          .facts = arena_ints(arena)};
    for (int side = SIDE_ROWS; side <= SIDE_COLUMNS; side++)
        block->sides[side] = (BlockSide){arena_ints(arena), arena_ints(arena)};
    return block;
}

BlockSide *block_lines(SheetBlock *block, SheetView view) {
    return &block->sides[view.turned];
}

BlockSide *block_places(SheetBlock *block, SheetView view) {
    return &block->sides[!view.turned];
}
