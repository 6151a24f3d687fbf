// Runs, gaps, windows, successions and weekends, along each person's or each line's days.
#include "learn/auto/discover/tally.h"
#include "learn/auto/tuning.h"

typedef enum {
    SEQUENCE_RUNS,       // the length of each
    SEQUENCE_INNER_RUNS, // of those that touch no end
    SEQUENCE_WINDOWS,    // the total in any `width` units
    SEQUENCE_UNITS,      // how many units there are
    SEQUENCE_SUCCESSION, // 1 where a unit is followed by one of `then`
    SEQUENCE_SPLIT,      // 1 for each period of `width` days that is partly worked
} SequenceKind;

typedef struct {
    Tally tally, then; // the units run fastest
    SequenceKind kind;
    bool empty; // it is about the units that have no assignment
    int width;
} Sequence;

static void read_line(const Sequence *sequence, const int64_t *units, const int64_t *then,
                      int length, GArray *readings) {
    int64_t total = 0;
    for (int i = 0; i < length; i++) {
        bool counted = (units[i] == 0) == sequence->empty;
        if (sequence->kind == SEQUENCE_WINDOWS) {
            total += units[i] - (i >= sequence->width ? units[i - sequence->width] : 0);
            if (i + 1 >= sequence->width)
                add_reading(readings, total);
        } else if (sequence->kind == SEQUENCE_SUCCESSION) {
            if (counted && i + 1 < length)
                add_reading(readings, then[i + 1] > 0);
        } else if (sequence->kind == SEQUENCE_SPLIT) {
            total = (i % sequence->width ? total : 0) + counted;
            if ((i + 1) % sequence->width == 0)
                add_reading(readings, total > 0 && total < sequence->width);
        } else if (sequence->kind == SEQUENCE_UNITS) {
            total += counted;
        } else {
            total = counted ? total + 1 : 0;
            bool ends = counted && (i + 1 == length || (units[i + 1] == 0) != sequence->empty);
            if (ends && (sequence->kind == SEQUENCE_RUNS || (total <= i && i + 1 < length)))
                add_reading(readings, total);
        }
    }
    if (sequence->kind == SEQUENCE_UNITS)
        add_reading(readings, total);
}

static void read_sequence(const void *data, const int *example, GArray *readings) {
    const Sequence *sequence = data;
    g_autoptr(GArray) totals = g_array_new(false, false, sizeof(int64_t));
    tally_read(&sequence->tally, example, totals);
    int size = (int)totals->len, length = sequence->tally.cuts[sequence->tally.last].parts;
    if (sequence->kind == SEQUENCE_SUCCESSION)
        tally_read(&sequence->then, example, totals);
    const int64_t *units = (const int64_t *)(void *)totals->data;
    for (int first = 0; first < size; first += length)
        read_line(sequence, units + first, units + totals->len - size + first, length, readings);
}

// Takes `rest` over: the form's keys beside "select" and "each".
static void add(Features *features, Sequence sequence, Fit fit, double bits, json_t *rest) {
    const Tally *tally = &sequence.tally;
    json_t *form = tally_form(tally, tally->last, rest);
    if (sequence.kind == SEQUENCE_SUCCESSION)
        json_object_del(form, "select");
    if (sequence.kind == SEQUENCE_WINDOWS || sequence.kind == SEQUENCE_SPLIT) {
        json_t *group = sequence.kind == SEQUENCE_SPLIT
                            ? json_incref(tally->cuts[tally->last].each)
                            : json_pack("{s:i, s:O}", "window", sequence.width, "of",
                                        tally->cuts[tally->last].each);
        json_object_update_missing_new(form, json_pack("{s:[]}", "each"));
        json_array_append_new(json_object_get(form, "each"), group);
    }
    features_add(features, tally->table->table,
                 (Feature){form, fit, tally_bits(tally) + bits + (fit ? LIMIT_BITS : 0),
                           .natural = true, .read = read_sequence,
                           .data = features_copy(features, &sequence, sizeof sequence)});
}

static json_t *where_empty(bool empty) {
    return empty ? json_pack("{s:{}}", "none") : NULL;
}

static void add_runs(Features *features, Tally tally, bool empty) {
    json_t *unit = tally.cuts[tally.last].each;
    for (SequenceKind kind = SEQUENCE_RUNS; kind <= SEQUENCE_INNER_RUNS; kind++)
        add(features, (Sequence){tally, .kind = kind, .empty = empty},
            kind == SEQUENCE_RUNS ? FIT_HIGH : FIT_LOW, empty + (kind != SEQUENCE_RUNS),
            json_pack("{s:{s:{}, s:O, s:o*}}", "measure", "run", "along", unit, "where",
                      where_empty(empty)));
}

static void add_windows(Features *features, Tally tally) {
    for (int width = 3; width <= LONGEST_WINDOW && width < tally.cuts[tally.last].parts; width++)
        add(features, (Sequence){tally, .kind = SEQUENCE_WINDOWS, .width = width}, FIT_BOTH,
            width == DAYS_A_WEEK ? GROUP_BITS - 1 : GROUP_BITS + 1,
            json_pack("{s:{s:{}}}", "measure", "count"));
}

static void add_weekends(Features *features, Tally tally) {
    Cut *days = &tally.cuts[tally.last];
    *days = cut_periods(features, cut_all(features, tally.table, tally.last), true);
    if (!days->parts)
        return;
    days->bits = PERIOD_BITS;
    int width = __builtin_popcount(features->problem->schema->weekend);
    Tally by_day = tally;
    by_day.cuts[tally.last] = cut_each(features, *days);
    by_day.cuts[tally.last].each = days->each;
    add(features, (Sequence){by_day, .kind = SEQUENCE_SPLIT, .width = width}, FIT_NOTHING, 0,
        json_pack("{s:{s:{s:{}}}, s:[s]}", "same", "holds", "some", "across",
                  days->dimension->name));
    if (days->parts < 2)
        return;
    for (int empty = 0; empty < 2; empty++)
        add(features, (Sequence){tally, .kind = SEQUENCE_UNITS, .empty = empty}, FIT_LOW, !empty,
            json_pack("{s:{s:{}, s:O, s:o*}}", "measure", "count", "of", days->each, "where",
                      where_empty(empty)));
    days->bits += PERIOD_BITS;
    add_runs(features, tally, false);
}

static void add_succession(Features *features, Tally first, int kinds, Cut then, double bits) {
    Sequence sequence = {first, first, .kind = SEQUENCE_SUCCESSION};
    sequence.then.cuts[kinds] = then;
    add(features, sequence, FIT_NOTHING, bits,
        json_pack("{s:[{s:o}, {s:o}], s:O}", "never", "some", tally_selection(&first, -1), "some",
                  tally_selection(&sequence.then, -1), "along", first.cuts[first.last].each));
}

// Each kind that may not follow, and then all that do not, in one rule.
static void add_successions(Features *features, Tally first, int kinds, Cut all) {
    const ValueSet *set = all.dimension->set;
    g_autofree bool *barred = g_new0(bool, set->size);
    json_auto_t *labels = json_array();
    for (int i = 0; i < set->size; i++) {
        guint before = features->all->len;
        Cut then = cut_member(features, all, i);
        add_succession(features, first, kinds, then, then.bits + 1);
        barred[i] = features->all->len > before;
        if (barred[i])
            json_array_append(labels, then.pick);
    }
    if (json_array_size(labels) > 1)
        add_succession(features, first, kinds,
                       cut_keeping(features, all, barred, json_incref(labels), 0), 1);
}

static void list_along(Features *features, const TableSchema *table, int along) {
    int axes = table->table->axis_count, kinds = tally_kinds(table, along),
        people = tally_place(table, table->people);
    Tally tally = tally_of_all(features, table);
    tally.last = along;
    for (int place = 0; place <= axes; place++)
        if (place == along || (people >= 0 ? place == people : place < axes))
            tally.cuts[place] = cut_each(features, tally.cuts[place]);
    if (tally_size(&tally) > MOST_GROUPS)
        return;
    if (tally.cuts[axes].part) {
        add_runs(features, tally, false);
        add_runs(features, tally, true);
        add_windows(features, tally);
        if (people >= 0)
            add_weekends(features, tally);
    }
    Cut all = tally.cuts[MAX(kinds, 0)];
    for (int i = 0; kinds >= 0 && i < all.dimension->set->size; i++) {
        if (set_member(all.dimension->set, i) == all.dimension->rest)
            continue;
        tally.cuts[kinds] = cut_member(features, all, i);
        add_runs(features, tally, false);
        add_runs(features, tally, true);
        add_windows(features, tally);
        add_successions(features, tally, kinds, all);
    }
}

void sequences_list(Features *features, const TableSchema *table) {
    for (int a = 0; a < table->table->axis_count; a++) {
        const Dimension *axis = table->axes[a];
        if (axis->set->size > 2 &&
            (table->days ? axis == table->days : axis->ordered && axis != table->people) &&
            (table->value != table->people || table->value->set->size <= MOST_MEMBERS))
            list_along(features, table, a);
    }
}
