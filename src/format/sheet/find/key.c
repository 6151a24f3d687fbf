// A key beside the table or on another worksheet, which gives its codes names, times and hours; and
// lists of the same kind that give facts about people.
#include "format/sheet/find/found.h"

#include "model/naming.h"
#include <string.h>

enum {
    WIDEST_KEY = 5,
    LONGEST_DAY = 24,
};

static void take_meaning(FoundTable *found, FoundField *field, int index, const Datum *datum) {
    FoundLabel *label = field_label(field, index);
    if (datum->when.start != NO_TIME && datum->when.end != NO_TIME) {
        label->start = datum->when.start;
        label->end = datum->when.end;
    }
    char *name =
        g_strndup(datum->text, datum->when.start != NO_TIME ? strcspn(datum->text, "0123456789(")
                                                            : strcspn(datum->text, "("));
    const Datum *meaning =
        glossary_datum(found->glossary,
                       g_strstrip((char *)arena_take(found->arena, g_strdelimit(name, ",:", ' '))));
    if (meaning->kind != DATUM_TEXT || label->name)
        return;
    label->name = meaning->text;
    label->leave |= meaning->leave;
    if (meaning->off && field->rest == NO_LABEL)
        field->rest = index;
}

// "E = early, L = late", in one cell.
static bool read_sentence(FoundTable *found, const Datum *datum) {
    g_auto(GStrv) items = g_strsplit_set(datum->raw, ",;|\n", -1);
    bool read = false;
    for (char **item = items; *item; item++) {
        char *sign = strchr(*item, '=');
        sign = sign ? sign : strstr(*item, " - ") ? strstr(*item, " - ") + 1 : strchr(*item, ':');
        if (!sign)
            continue;
        *sign = '\0';
        char *colon = strchr(*item, ':');
        const Datum *code = glossary_datum(found->glossary, g_strstrip(colon ? colon + 1 : *item));
        int index = code->id ? field_find(found->values, code) : NO_LABEL;
        if (index != NO_LABEL)
            take_meaning(found, found->values, index,
                         glossary_datum(found->glossary, g_strstrip(sign + 1)));
        read |= index != NO_LABEL;
    }
    return read;
}

static bool is_free(const DataSheet *sheet, int row, int column) {
    return column >= 0 && column < sheet->sheet->columns &&
           sheet->parts[row * sheet->sheet->columns + column] == PART_LEFT_OUT;
}

typedef struct {
    FoundField *field;
    SheetView view;
    int column;
    Ints *rows;
} KeyList;

static int label_in(const KeyList *key, int i) {
    return field_find(key->field, view_own(key->view, key->rows->at[i], key->column));
}

static bool has_fact(const FoundTable *found, const FoundField *field, const char *heading) {
    for (guint f = 0; f < found->facts->len; f++) {
        const FoundFact *fact = found->facts->pdata[f];
        if (fact->of == field && !g_ascii_strcasecmp(fact->heading, heading))
            return true;
    }
    return false;
}

static bool add_fact(FoundTable *found, const KeyList *key, int column, const Datum *heading) {
    FoundFact *fact = arena_array(found->arena, FoundFact, 1);
    *fact = (FoundFact){key->field, heading->id ? heading->text : "hours",
                        arena_array(found->arena, const Datum *, field_size(key->field))};
    int small = 0;
    g_autofree const Datum **data = view_data(view_turn(key->view), column, key->rows);
    for (int i = 0; i < key->rows->count; i++) {
        fact->values[label_in(key, i)] = data[i]->id ? data[i] : NULL;
        small += data[i]->kind == DATUM_NUMBER &&
                 data[i]->number < (heading->id ? 1000 : LONGEST_DAY + 1);
    }
    bool repeats = heading->id && data_distinct(data, key->rows->count) < key->rows->count;
    if (has_fact(found, key->field, fact->heading) || (2 * small < key->rows->count && !repeats))
        return false;
    g_ptr_array_add(found->facts, fact);
    return true;
}

// Returns whether the column beside the codes says anything of them.
static bool read_column(FoundTable *found, const KeyList *key, int column, int header) {
    bool of_codes = key->field == found->values && !found->of_people;
    const Datum *first = view_own(key->view, key->rows->at[0], column);
    if (2 * view_filled(view_turn(key->view), column, key->rows) <= key->rows->count ||
        view_cell(key->view, key->rows->at[0], column)->formula)
        return false;
    if (!of_codes || (first->kind == DATUM_NUMBER))
        return (of_codes || header >= 0) &&
               add_fact(found, key, column, view_own(key->view, header, column));
    for (int i = 0; i < key->rows->count; i++) {
        const Datum *datum = view_own(key->view, key->rows->at[i], column);
        const Datum *before = view_own(key->view, key->rows->at[i], column - 1);
        FoundLabel *label = field_label(key->field, label_in(key, i));
        if (datum->kind == DATUM_CLOCK && before->kind == DATUM_CLOCK &&
            before->when.end == NO_TIME) {
            label->start = before->when.start;
            label->end = datum->when.start;
        } else {
            take_meaning(found, key->field, label_in(key, i), datum);
        }
    }
    return true;
}

static void read_list(FoundTable *found, const KeyList *key) {
    int top = key->rows->at[0], width = 0;
    while (is_free(key->view.sheet, top, key->column + width + 1))
        width++;
    int header = top && is_free(key->view.sheet, top - 1, key->column + 1) ? top - 1 : -1;
    for (int c = 1; c <= width + 1; c++)
        if (view_own(key->view, header, key->column + c)->when.letters > 2)
            return; // it is a table of days
                    // Without anything after them, the codes may follow their names.
    bool read = !width && is_free(key->view.sheet, top, key->column - 1) &&
                key->field == found->values && read_column(found, key, key->column - 1, header);
    for (int c = 1; c <= width && width <= WIDEST_KEY; c++)
        read |= read_column(found, key, key->column + c, header);
    if (!read)
        return;
    const char *heading = view_own(key->view, header, key->column)->text;
    if (!*key->field->heading && name_sort(heading) == SORT_DUTY)
        key->field->heading = heading;
    for (int i = 0; key->field == found->values && i < key->rows->count; i++)
        field_label(key->field, label_in(key, i))->order = i - key->rows->count;
    CellRange range = {header < 0 ? top : header, key->column - !width, ints_last(key->rows),
                       key->column + width};
    for (int r = range.top; r <= range.bottom; r++)
        for (int c = range.left; c <= range.right && (r == header || ints_has(key->rows, r)); c++)
            view_mark(key->view, r, c, PART_KEY);
    remark_add(found->remarks, false, key->view.sheet->sheet, range, "taken for a key to the %s",
               key->field == found->values ? "cells" : "labels");
}

static void search_column(FoundTable *found, FoundField *field, DataSheet *sheet, int column) {
    g_autoptr(Arena) arena = arena_new();
    KeyList key = {field, {sheet, false}, column, arena_ints(arena)};
    GHashTable *seen = arena_table(arena);
    for (int r = 0; r < sheet->sheet->rows; r++) {
        const Datum *datum = view_own(key.view, r, column);
        if (!is_free(sheet, r, column) || !datum->id || field_find(field, datum) == NO_LABEL)
            continue;
        if (tally_add(seen, datum->id, 1) > 1)
            return;
        ints_add(key.rows, r);
    }
    if (key.rows->count >= 2 && 3 * key.rows->count >= field_size(field))
        read_list(found, &key);
}

void key_read(FoundTable *found) {
    for (guint s = 0; s < found->sheets->len; s++) {
        DataSheet *sheet = found->sheets->pdata[s];
        for (int c = 0; c < sheet->sheet->columns; c++) {
            if (!found->of_numbers)
                search_column(found, found->values, sheet, c);
            for (int a = 0; a < found->axis_count; a++)
                if (found->axes[a]->kind == FIELD_PLAIN &&
                    !g_ascii_isdigit(*field_label(found->axes[a], 0)->label))
                    search_column(found, found->axes[a], sheet, c);
        }
        for (int i = 0; !found->of_people && !found->of_numbers &&
                        i < sheet->sheet->rows * sheet->sheet->columns;
             i++)
            if (sheet->parts[i] == PART_LEFT_OUT && sheet->data[i]->kind == DATUM_TEXT &&
                read_sentence(found, sheet->data[i]))
                sheet->parts[i] = PART_KEY;
    }
}
