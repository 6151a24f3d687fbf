#include "learn/auto/discover/tally.h"

#include "learn/auto/tuning.h"
#include "model/calendar.h"
#include "model/naming.h"
#include <math.h>
#include <string.h>

static json_t *kept_json(Features *features, json_t *json) {
    g_ptr_array_add(features->documents, json);
    return json;
}

static int *new_parts(Features *features, Cut *cut) {
    int *part = features_alloc(features, sizeof *part * cut->dimension->set->size);
    cut->part = part;
    return part;
}

Cut cut_all(Features *features, const TableSchema *table, int place) {
    bool values = place == table->table->axis_count;
    const Dimension *dimension = values ? table->value : table->axes[place];
    const ValueSet *set = dimension->set;
    Cut cut = {.dimension = dimension, .parts = 1, .last = set->size - 1};
    if (!values || dimension->working->size == set->size || set->size > MOST_MEMBERS)
        return cut;
    int *part = new_parts(features, &cut);
    for (int i = 0; i < set->size; i++)
        part[i] = set_position(dimension->working, set_member(set, i)) < 0 ? -1 : 0;
    return cut;
}

Cut cut_each(Features *features, Cut cut) {
    const int *before = cut.part;
    int *part = new_parts(features, &cut);
    cut.parts = 0;
    for (int i = 0; i < cut.dimension->set->size; i++)
        part[i] = before && before[i] < 0 ? -1 : cut.parts++;
    cut.each = kept_json(features, json_string(cut.dimension->name));
    return cut;
}

Cut cut_keeping(Features *features, Cut cut, const bool *kept, json_t *pick, double bits) {
    int *part = new_parts(features, &cut);
    cut.parts = cut.first = cut.last = 0;
    for (int i = 0; i < cut.dimension->set->size; i++) {
        part[i] = kept[i] ? 0 : -1;
        cut.first = cut.parts ? cut.first : i;
        cut.last = kept[i] ? i : cut.last;
        cut.parts |= kept[i];
    }
    cut.pick = kept_json(features, pick);
    cut.bits += bits;
    return cut;
}

Cut cut_member(Features *features, Cut cut, int position) {
    const ValueSet *set = cut.dimension->set;
    g_autofree bool *kept = g_new0(bool, set->size);
    kept[position] = true;
    return cut_keeping(features, cut, kept, member_to_json(set, set_member(set, position)),
                       log2(set->size) / 2);
}

Cut cut_periods(Features *features, Cut cut, bool weekends) {
    cut.parts = 0;
    if (!cut.dimension->weekdays)
        return cut;
    int *part = new_parts(features, &cut);
    memset(part, -1, sizeof *part * cut.dimension->set->size);
    g_autoptr(GArray) spans = calendar_spans(features->problem->schema, cut.dimension,
                                             weekends ? PERIOD_WEEKEND : PERIOD_WEEK);
    for (guint s = 0; s < spans->len; s++) {
        Span span = g_array_index(spans, Span, s);
        for (int i = span.first; i <= span.last && !span.cut; i++)
            part[i] = cut.parts;
        cut.parts += !span.cut;
    }
    cut.each = kept_json(features, json_pack("{s:s}", "period", weekends ? "weekend" : "week"));
    cut.bits += weekends ? 2 * PERIOD_BITS : PERIOD_BITS;
    return cut;
}

Cut cut_weekdays(Features *features, Cut cut, unsigned weekdays, json_t *pick, double bits) {
    g_autofree bool *kept = g_new(bool, cut.dimension->set->size);
    for (int i = 0; i < cut.dimension->set->size; i++)
        kept[i] = weekdays >> cut.dimension->weekdays[i] & 1;
    return cut_keeping(features, cut, kept, pick, bits);
}

json_t *weekday_pick(GDateWeekday weekday) {
    return json_pack("{s:s#}", "weekday", weekday_name(weekday), 3);
}

Tally tally_of_all(Features *features, const TableSchema *table) {
    Tally tally = {.table = table, .last = table->table->axis_count};
    for (int place = 0; place <= table->table->axis_count; place++)
        tally.cuts[place] = cut_all(features, table, place);
    return tally;
}

int tally_place(const TableSchema *table, const Dimension *dimension) {
    return !dimension                  ? -1
           : dimension == table->value ? table->table->axis_count
                                       : table_axis_of(table, dimension);
}

int tally_kinds(const TableSchema *table, int along) {
    for (int place = table->table->axis_count; place >= 0; place--) {
        bool values = place == table->table->axis_count;
        const Dimension *dimension = values ? table->value : table->axes[place];
        if (place != along && dimension != table->people && !dimension->set->boolean &&
            dimension->set->size <= MOST_KINDS && (values || table->people))
            return place;
    }
    return -1;
}

int64_t tally_size(const Tally *tally) {
    int64_t size = 1;
    for (int place = 0; place <= tally->table->table->axis_count; place++)
        size *= tally->cuts[place].parts;
    return size;
}

double tally_bits(const Tally *tally) {
    double bits = 0;
    for (int place = 0; place <= tally->table->table->axis_count; place++)
        bits += tally->cuts[place].bits;
    return bits;
}

typedef struct {
    const Tally *tally;
    const int *cells; // the table's part of the example
    int64_t *totals;
    int strides[MAX_CUTS];
    int weighted; // the place of the fact that is summed, or -1
} Counting;

// `cell` and `group` count what the axes before `axis` have fixed.
static void count_from(const Counting *counting, int axis, int cell, int group, int64_t weight) {
    const Tally *tally = counting->tally;
    int axes = tally->table->table->axis_count;
    const Cut *cut = &tally->cuts[axis], *values = &tally->cuts[axes];
    const ValueSet *domain = values->dimension->set;
    for (int i = cut->first; i <= cut->last; i++) {
        int part = cut->part ? cut->part[i] : 0;
        if (part < 0)
            continue;
        int next = cell * cut->dimension->set->size + i,
            within = group + part * counting->strides[axis];
        int64_t amount = axis == counting->weighted ? tally->sum->values[i] : weight;
        if (axis + 1 < axes) {
            count_from(counting, axis + 1, next, within, amount);
            continue;
        }
        int value = counting->cells[next];
        int position = domain->members ? set_position(domain, value) : value - domain->min;
        part = values->part ? values->part[position] : 0;
        if (counting->weighted == axes)
            amount = tally->sum->key_count ? tally->sum->values[position] : value;
        if (part >= 0)
            counting->totals[within + part * counting->strides[axes]] += amount;
    }
}

void tally_read(const void *data, const int *example, GArray *totals) {
    const Tally *tally = data;
    const Table *table = tally->table->table;
    const Dimension *sum = tally->sum;
    Counting counting = {tally, example + table->first,
                         .weighted =
                             tally_place(tally->table, sum && sum->key_count ? sum->keys[0] : sum)};
    counting.strides[tally->last] = 1;
    int size = tally->cuts[tally->last].parts;
    for (int place = table->axis_count; place >= 0; place--) {
        if (place == tally->last)
            continue;
        counting.strides[place] = size;
        size *= tally->cuts[place].parts;
    }
    g_assert(size > 0 && table->axis_count > 0);
    g_array_set_size(totals, totals->len + size);
    counting.totals =
        memset(&g_array_index(totals, int64_t, totals->len - size), 0, sizeof(int64_t) * size);
    count_from(&counting, 0, 0, 0, 1);
}

json_t *tally_selection(const Tally *tally, int except) {
    json_t *selection = json_object();
    for (int place = 0; place <= tally->table->table->axis_count; place++) {
        const Cut *cut = &tally->cuts[place];
        if (cut->pick && place != except)
            json_object_set(selection, (cut->fact ? cut->fact : cut->dimension)->name, cut->pick);
    }
    return selection;
}

json_t *tally_form(const Tally *tally, int except, json_t *rest) {
    json_auto_t *select = tally_selection(tally, except), *each = json_array();
    for (int place = 0; place <= tally->table->table->axis_count; place++) {
        const Cut *cut = &tally->cuts[place];
        if (cut->each && place != except)
            json_array_insert(each,
                              cut->dimension == tally->table->people ? 0 : json_array_size(each),
                              cut->each);
    }
    json_t *form = json_pack("{s:O*, s:O*}", "select", json_object_size(select) ? select : NULL,
                             "each", json_array_size(each) ? each : NULL);
    json_object_update_new(form, rest);
    return form;
}
