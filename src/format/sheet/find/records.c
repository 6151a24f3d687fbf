// A row for each assignment. Its fields are split into the fewest that say which cell is meant, and
// one that is the cell's value.
#include "format/sheet/find/block.h"

#include "format/sheet/spelling.h"
#include "model/naming.h"

enum {
    MOST_FIELDS = 12,
    MOST_KEYS = 3,
    CLASHES_IN = 25, // one row in this many may share its cell with another
};

typedef struct {
    int column;
    const Datum **data;
    int distinct;
    bool is_time, has_end, of_people;
} RecordField;

typedef struct {
    int rows;
    const Datum **days; // NULL without any
    RecordField fields[MOST_FIELDS];
    int count;
} Records;

// How many different rows the days and the fields in `chosen` make.
static int count_tuples(const Records *records, unsigned chosen) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int r = 0; r < records->rows; r++) {
        guint64 hash = records->days ? records->days[r]->id : 0;
        for (int f = 0; f < records->count; f++)
            if (chosen >> f & 1)
                hash = hash * UINT64_C(0x9E3779B97F4A7C15) + records->fields[f].data[r]->id;
        tally_set(seen, (gint64)hash, 1);
    }
    return (int)g_hash_table_size(seen);
}

static bool determines(const Records *records, int key, int field) {
    return data_determine(records->fields[key].data, records->fields[field].data, records->rows);
}

// The finest of the fields that no one key settles, or -1. A time is the last resort.
static int choose_value(const Records *records, unsigned keys) {
    int best = -1;
    for (int f = 0; f < records->count; f++) {
        bool settled = keys >> f & 1;
        for (int k = 0; k < records->count && !settled; k++)
            settled = keys >> k & 1 && determines(records, k, f);
        const RecordField *field = &records->fields[f], *other = &records->fields[MAX(best, 0)];
        if (!settled &&
            (best < 0 || (other->is_time && !field->is_time) ||
             (!field->is_time && field->distinct > other->distinct &&
              determines(records, f, best)) ||
             (other->data[0]->kind == DATUM_NUMBER && field->data[0]->kind == DATUM_TEXT)))
            best = f;
    }
    return best;
}

// People make a good axis, and so do times that are no shift's.
static double weight_of(const Records *records, int f) {
    const RecordField *field = &records->fields[f];
    bool slots = field->is_time;
    for (int k = 0; k < records->count; k++)
        slots &= k == f || !determines(records, k, f);
    return MAX(1.01, field->distinct / (slots ? 5.0 : field->of_people ? 4.0 : 1));
}

// Keys that leave few clashes come first; then those with the smallest table.
static unsigned choose_keys(const Records *records) {
    int all = count_tuples(records, (1U << records->count) - 1), best_clashes = G_MAXINT;
    double best_size = 0;
    unsigned best = 0;
    double weights[MOST_FIELDS];
    for (int f = 0; f < records->count; f++)
        weights[f] = weight_of(records, f);
    for (unsigned keys = !records->days; keys < 1U << records->count; keys++) {
        if (__builtin_popcount(keys) > MOST_KEYS - (records->days != NULL))
            continue;
        int clashes = all - count_tuples(records, keys);
        clashes = clashes * CLASHES_IN <= all ? 0 : clashes;
        double size = 1;
        for (int f = 0; f < records->count; f++)
            size *= keys >> f & 1 ? weights[f] : 1;
        if ((clashes < best_clashes || (clashes == best_clashes && size < best_size)) &&
            choose_value(records, keys) >= 0) {
            best = keys;
            best_clashes = clashes;
            best_size = size;
        }
    }
    return best;
}

// An empty cell under a day or a label, as under a merged one, repeats it.
static const Datum **column_data(SheetView view, int column, const Ints *rows, bool fill) {
    const Datum **data = arena_array(view.sheet->glossary->arena, const Datum *, rows->count);
    for (int r = 0; r < rows->count; r++) {
        data[r] = view_at(view, column, rows->at[r]);
        data[r] = fill && r && !data[r]->id ? data[r - 1] : data[r];
    }
    return data;
}

static bool mostly(const Datum *const *data, int count, DatumKind kind) {
    int filled = 0, fitting = 0;
    for (int r = 0; r < count; r++) {
        filled += data[r]->id != 0;
        fitting += data[r]->kind == kind;
    }
    return 2 * fitting > filled;
}

// With `choosy`, fields that never repeat are identifiers or notes.
static void gather_fields(Records *records, SheetBlock *block, const Ints *columns, bool choosy) {
    SheetView view = {block->sheet, true};
    const BlockSide *rows = &block->sides[SIDE_ROWS];
    for (int i = 0; i < columns->count && records->count < MOST_FIELDS; i++) {
        int column = columns->at[i];
        const Datum **data = column_data(view, column, rows->body, false);
        const char *heading =
            rows->heads->count ? view_at(view, column, ints_last(rows->heads))->text : "";
        RecordField field = {column, data, data_distinct(data, records->rows),
                             mostly(data, records->rows, DATUM_CLOCK),
                             .of_people = name_sort(heading) == SORT_PERSON};
        RecordField *before = records->count ? &records->fields[records->count - 1] : NULL;
        DayKind days = day_line(view.sheet->glossary->arena, data, records->rows).kind;
        if (field.is_time && before && before->is_time && !before->has_end &&
            before->column == column - 1) {
            before->has_end = true;
            continue;
        }
        if ((days >= DAYS_WEEKDAYS && days != DAYS_NUMBERS) ||
            mostly(data, records->rows, DATUM_CONTACT) || spelling_is_aside(heading) ||
            2 * view_filled(view, column, rows->body) < field.distinct + 1 ||
            (choosy && (field.distinct < 2 || 10 * field.distinct > 9 * records->rows ||
                        3 * view_filled(view, column, rows->body) < records->rows ||
                        (records->days && data_determine(records->days, data, records->rows)))))
            continue;
        records->fields[records->count++] = field;
    }
}

bool records_take(SheetBlock *block, const Ints *columns) {
    SheetView view = {block->sheet, true};
    const Ints *rows = block->sides[SIDE_ROWS].body;
    Records records = {.rows = rows->count};
    DayKind best = DAYS_MONTHS;
    for (int i = 0; block->days && i < columns->count; i++) {
        const Datum **data = column_data(view, columns->at[i], rows, true);
        DayKind kind = day_line(view.sheet->glossary->arena, data, rows->count).kind;
        if (kind > best && kind != DAYS_NUMBERS) {
            best = kind;
            records.days = data;
        }
    }
    gather_fields(&records, block, columns, true);
    if (records.count < 1 + !records.days) {
        records.count = 0;
        gather_fields(&records, block, columns, false);
    }
    unsigned keys = choose_keys(&records);
    int value = choose_value(&records, keys);
    if (value < 0 || (!keys && !records.days))
        return false;
    BlockSide *side = &block->sides[SIDE_COLUMNS];
    const RecordField *cells = &records.fields[value];
    side->heads->count = 0;
    for (int i = 0; i < columns->count; i++) {
        int c = columns->at[i];
        ints_add(c == cells->column || (c == cells->column + 1 && cells->has_end) ? side->body
                                                                                  : side->heads,
                 c);
    }
    for (int f = 0; f < records.count; f++)
        if (keys >> f & 1)
            ints_add(block->keys, records.fields[f].column);
    return block->records = true;
}
