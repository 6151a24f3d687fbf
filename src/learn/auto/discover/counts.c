// Counts and sums over the schema's groups and calendar, against a number or a fact.
#include "learn/auto/discover/tally.h"
#include "learn/auto/tuning.h"
#include "model/set.h"

// A tally against a limit for each of its groups.
typedef struct {
    Tally tally;
    const int64_t *limits;
    int sign; // 1 when a total may not be above its limit, -1 when not below
} Limited;

static void add_cut(GArray *cuts, Cut cut) {
    if (cut.parts > 0)
        g_array_append_val(cuts, cut);
}

// For people, whom a rule may be about one by one or together.
static void add_group(Features *features, GArray *cuts, Cut group) {
    add_cut(cuts, group);
    group.bits += 1;
    add_cut(cuts, cut_each(features, group));
}

static void add_fact_groups(Features *features, GArray *cuts, Cut all, const Dimension *fact) {
    const ValueSet *values = fact->set;
    int size = all.dimension->set->size;
    g_autofree bool *kept = g_new(bool, size);
    static const char *const ends[] = {NULL, "from", "to"};
    all.fact = fact;
    for (int v = 0; v < values->size && values->size > 1 && values->size <= MOST_KINDS; v++) {
        int value = set_member(values, v);
        bool between = holds_numbers(fact) && v > 0 && v + 1 < values->size;
        for (int end = 0; end < (between ? 3 : 1); end++) {
            for (int i = 0; i < size; i++)
                kept[i] = end == 1   ? fact->values[i] >= value
                          : end == 2 ? fact->values[i] <= value
                                     : fact->values[i] == value;
            json_t *pick = member_to_json(values, value);
            add_group(features, cuts,
                      cut_keeping(features, all, kept,
                                  end ? json_pack("{s:o}", ends[end], pick) : pick,
                                  GROUP_BITS + (between && !end)));
        }
    }
}

static void add_groups(Features *features, GArray *cuts, Cut all) {
    const Schema *schema = features->problem->schema;
    const ValueSet *set = all.dimension->set;
    g_autofree bool *kept = g_new(bool, set->size);
    for (guint g = 0; g < schema->groups->len; g++) {
        const NamedGroup *group = schema->groups->pdata[g];
        for (int i = 0; i < set->size && group->dimension == all.dimension; i++)
            kept[i] = set_position(group->members, set_member(set, i)) >= 0;
        if (group->dimension == all.dimension)
            add_group(features, cuts,
                      cut_keeping(features, all, kept, json_pack("{s:s}", "group", group->name),
                                  GROUP_BITS - 1));
    }
    for (guint d = 0; d < schema->dimensions->len; d++) {
        const Dimension *fact = schema->dimensions->pdata[d];
        if (fact->key_count == 1 && fact->keys[0] == all.dimension && fact != schema->hours &&
            !all.dimension->clock)
            add_fact_groups(features, cuts, all, fact);
    }
}

static void add_calendar(Features *features, GArray *cuts, Cut all) {
    unsigned weekend = features->problem->schema->weekend;
    for (int weekends = 0; weekends < 2; weekends++) {
        Cut periods = cut_periods(features, all, weekends);
        if (periods.parts > 1)
            add_cut(cuts, periods);
        add_group(features, cuts,
                  cut_weekdays(features, all, weekends ? weekend : ~weekend,
                               json_pack("{s:b}", "weekend", weekends), GROUP_BITS - 1));
    }
    for (GDateWeekday day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++)
        add_cut(cuts, cut_each(features, cut_weekdays(features, all, 1U << day, weekday_pick(day),
                                                      GROUP_BITS + 2)));
}

static Cut cut_blocks(Features *features, Cut cut) {
    int size = cut.dimension->set->size, block = cut.dimension->block;
    int *part = features_alloc(features, sizeof *part * size);
    for (int i = 0; i < size; i++)
        part[i] = i < size / block * block ? i / block : -1;
    cut.part = part;
    cut.parts = size / block;
    cut.each = json_pack("{s:i, s:s}", "block", block, "of", cut.dimension->name);
    g_ptr_array_add(features->documents, cut.each);
    cut.bits += PERIOD_BITS;
    return cut;
}

static GArray *list_cuts(Features *features, const TableSchema *table, int place) {
    GArray *cuts = g_array_new(false, false, sizeof(Cut));
    Cut all = cut_all(features, table, place);
    const Dimension *dimension = all.dimension;
    const ValueSet *set = dimension->set;
    add_cut(cuts, all);
    if (set->size > MOST_MEMBERS || set->boolean)
        return cuts;
    bool values = dimension == table->value;
    if (!values || dimension == table->people || (set->size > 2 && set->size <= COUNTED_VALUES))
        add_cut(cuts, cut_each(features, all));
    for (int i = 0; i < set->size && place == tally_kinds(table, tally_place(table, table->days));
         i++)
        if (set_member(set, i) != dimension->rest)
            add_cut(cuts, cut_member(features, all, i));
    if (dimension->weekdays)
        add_calendar(features, cuts, all);
    if (dimension->block)
        add_cut(cuts, cut_blocks(features, all));
    add_groups(features, cuts, all);
    return cuts;
}

static void read_limited(const void *data, const int *example, GArray *readings) {
    const Limited *limited = data;
    guint first = readings->len;
    tally_read(&limited->tally, example, readings);
    int64_t *totals = &g_array_index(readings, int64_t, first);
    for (guint i = 0; i < readings->len - first; i++)
        totals[i] = limited->sign * (totals[i] - limited->limits[i]);
}

static bool is_split_by_member(const Tally *tally, const Dimension *dimension) {
    int place = tally_place(tally->table, dimension);
    return place >= 0 && json_is_string(tally->cuts[place].each) && !tally->cuts[place].pick;
}

// The fact's value in each group, or NULL unless it has one value in each.
static int64_t *limits_from(Features *features, const Tally *tally, const Dimension *fact,
                            bool in_hours) {
    for (int k = 0; k < fact->key_count; k++)
        if (!is_split_by_member(tally, fact->keys[k]))
            return NULL;
    int64_t size = tally_size(tally), *limits = features_alloc(features, sizeof *limits * size);
    for (int64_t group = 0; group < size; group++) {
        int parts[MAX_CUTS], members[MAX_AXES];
        for (int64_t place = tally->last, rest = group; place >= 0; place--) {
            parts[place] = (int)(rest % tally->cuts[place].parts);
            rest /= tally->cuts[place].parts;
        }
        for (int k = 0; k < fact->key_count; k++) {
            const Dimension *key = fact->keys[k];
            members[k] = set_member(key == tally->table->value ? key->working : key->set,
                                    parts[tally_place(tally->table, key)]);
        }
        limits[group] = (int64_t)fact_value(fact, members) *
                        (in_hours && !fact->in_minutes ? MINUTES_AN_HOUR : 1);
    }
    return limits;
}

static void add_fact_limits(Features *features, const Tally *tally, const Feature *total) {
    const GPtrArray *dimensions = features->problem->schema->dimensions;
    for (guint d = 0; d < dimensions->len; d++) {
        const Dimension *fact = dimensions->pdata[d];
        const int64_t *limits = fact->key_count && holds_numbers(fact) && fact != tally->sum
                                    ? limits_from(features, tally, fact, total->in_hours)
                                    : NULL;
        for (int sign = -1; limits && sign <= 1; sign += 2) {
            json_t *form = json_copy(total->form);
            json_object_set_new(form, sign > 0 ? "at_most" : "at_least",
                                json_pack("{s:s}", "value", fact->name));
            // No number is fitted, so it is simpler than the same total against one.
            features_add(features, tally->table->table,
                         (Feature){form, .bits = total->bits - 1, .read = read_limited,
                                   .data = features_copy(features, &(Limited){*tally, limits, sign},
                                                         sizeof(Limited))});
        }
    }
}

static void add_total(Features *features, Tally tally, const Dimension *sum) {
    const TableSchema *table = tally.table;
    Cut *values = &tally.cuts[table->table->axis_count];
    tally.sum = sum;
    if (sum && !values->pick && !values->each &&
        (sum == table->value || sum->keys[0] == table->value))
        values->part = NULL;

    json_t *measure = sum ? json_pack("{s:s}", "sum", sum->name) : json_pack("{s:{}}", "count");
    Feature total = {tally_form(&tally, -1, json_pack("{s:o}", "measure", measure)),
                     FIT_BOTH,
                     tally_bits(&tally) + LIMIT_BITS + (sum && sum->key_count),
                     .natural = !sum || sum->set->min >= 0,
                     .in_hours = sum && fact_is_said_in_hours(sum, sum->name),
                     .repeats = !sum && values->each && !values->pick &&
                                values->parts == table->value->set->size &&
                                (!tally_bits(&tally) || table->grid),
                     .read = tally_read,
                     .data = features_copy(features, &tally, sizeof tally)};
    // A total over everybody and many days is seldom a rule, and does not carry to another size.
    bool by_member = false;
    for (int place = 0; place <= table->table->axis_count; place++)
        by_member |= json_is_string(tally.cuts[place].each) &&
                     (place < table->table->axis_count || table->value == table->people);
    total.bits += by_member || table->table->axis_count == 1 || table->grid ? 0 : LUMP_BITS;
    // The demand for each shift says more than that for all together, and implies it.
    int kinds = tally_kinds(table, tally_place(table, table->days)),
        people = tally_place(table, table->people);
    bool demand = people >= 0 && kinds >= 0 && !tally.cuts[people].each && !tally.cuts[kinds].pick;
    total.lumps = demand && tally.cuts[kinds].each;
    total.bits +=
        demand && !total.lumps && tally.cuts[kinds].dimension->set->size > 2 ? LUMP_BITS : 0;
    add_fact_limits(features, &tally, &total);
    features_add(features, table->table, total);
}

static void add_totals(Features *features, const Tally *tally) {
    const TableSchema *table = tally->table;
    int axes = table->table->axis_count, split = 0;
    for (int a = 0; a < axes; a++)
        split += json_is_string(tally->cuts[a].each);
    if (split == axes || tally_size(tally) > MOST_GROUPS)
        return; // a group would be one cell
    const Cut *values = &tally->cuts[axes];
    bool adds_up = holds_numbers(table->value) && table->value != table->people;
    if (values->part)
        add_total(features, *tally, NULL);
    if (adds_up && !values->each && !values->pick)
        add_total(features, *tally, table->value);
    const GPtrArray *dimensions = features->problem->schema->dimensions;
    for (guint d = 0; d < dimensions->len; d++) {
        const Dimension *fact = dimensions->pdata[d];
        int key =
            fact->key_count == 1 && holds_numbers(fact) ? tally_place(table, fact->keys[0]) : -1;
        bool quantity =
            key >= 0 &&
            (fact == features->problem->schema->hours ||
             (!fact->keys[0]->clock && (fact->keys[0] != table->people || !table->days)));
        if (quantity && !tally->cuts[key].each && !tally->cuts[key].pick &&
            (key == axes || values->part))
            add_total(features, *tally, fact);
    }
}

static void combine(Features *features, GArray *const *cuts, Tally tally, int place, double bits) {
    if (place > tally.table->table->axis_count) {
        add_totals(features, &tally);
        return;
    }
    for (guint i = 0; i < cuts[place]->len; i++) {
        tally.cuts[place] = g_array_index(cuts[place], Cut, i);
        if (bits + tally.cuts[place].bits <= MOST_CUT_BITS)
            combine(features, cuts, tally, place + 1, bits + tally.cuts[place].bits);
    }
}

void counts_list(Features *features, const TableSchema *table) {
    GArray *cuts[MAX_CUTS];
    for (int place = 0; place <= table->table->axis_count; place++)
        cuts[place] = list_cuts(features, table, place);
    combine(features, cuts, tally_of_all(features, table), 0, 0);
    for (int place = 0; place <= table->table->axis_count; place++)
        g_array_unref(cuts[place]);
}
