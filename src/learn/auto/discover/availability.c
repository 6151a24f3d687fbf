// What one person never does: a shift, a day of the week, a stretch of dates.
#include "learn/auto/discover/tally.h"
#include "learn/auto/tuning.h"

// The share of the tally's groups that have an assignment, in the tables.
static double share_worked(const Features *features, const Tally *tally) {
    g_autoptr(GArray) totals = g_array_new(false, false, sizeof(int64_t));
    for (guint t = 0; t < features->tables->len && tally_size(tally) > 0; t++)
        tally_read(tally, features->tables->pdata[t], totals);
    double worked = 0;
    for (guint i = 0; i < totals->len; i++)
        worked += g_array_index(totals, int64_t, i) > 0;
    return worked / (totals->len + 1);
}

static void add_never(Features *features, Tally tally, int place, Cut cut, double chance) {
    tally.cuts[place] = cut;
    if (tally_size(&tally) > 0)
        features_add(features, tally.table->table,
                     (Feature){json_pack("{s:o}", "none", tally_selection(&tally, -1)),
                               .bits = tally_bits(&tally) + PERSONAL_BITS, .chance = chance,
                               .read = tally_read,
                               .data = features_copy(features, &tally, sizeof tally)});
}

// `tally` has a group for each day.
static void add_absences(Features *features, Tally tally, int days) {
    Cut all = cut_all(features, tally.table, days);
    const ValueSet *set = all.dimension->set;
    g_autoptr(GArray) totals = g_array_new(false, false, sizeof(int64_t));
    for (guint t = 0; t < features->tables->len; t++)
        tally_read(&tally, features->tables->pdata[t], totals);
    double chance = share_worked(features, &tally);
    g_autofree bool *works = g_new0(bool, set->size), *kept = g_new(bool, set->size);
    for (guint i = 0; i < totals->len; i++)
        works[i % set->size] |= g_array_index(totals, int64_t, i) > 0;
    for (int first = 0, end = 0; first < set->size; first = ++end) {
        while (end < set->size && !works[end])
            end++;
        // A day or two at its ends may be free by chance.
        for (int from = first; from < MIN(end, first + ABSENCE_MARGIN + 1); from++) {
            for (int to = end - 1; to >= MAX(from, end - 1 - ABSENCE_MARGIN); to--) {
                for (int i = 0; i < set->size; i++)
                    kept[i] = i >= from && i <= to;
                json_t *pick = member_to_json(set, set_member(set, from));
                if (to > from)
                    pick = json_pack("{s:o, s:o}", "from", pick, "to",
                                     member_to_json(set, set_member(set, to)));
                add_never(features, tally, days,
                          cut_each(features,
                                   cut_keeping(features, all, kept, pick,
                                               2 * GROUP_BITS + (from - first) + (end - 1 - to))),
                          chance);
            }
        }
    }
}

void availability_list(Features *features, const TableSchema *table) {
    int people = tally_place(table, table->people), days = tally_place(table, table->days);
    if (people < 0 || days < 0 || days == table->table->axis_count ||
        table->people->set->size > MOST_MEMBERS)
        return;
    Tally tally = tally_of_all(features, table);
    Cut everyone = tally.cuts[people], all_days = tally.cuts[days];
    tally.cuts[days] = cut_each(features, all_days);
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(Cut));
    for (int day = 0; day <= G_DATE_SUNDAY && table->days->weekdays; day++) {
        Cut cut = cut_each(
            features,
            cut_weekdays(features, all_days, day ? 1U << day : features->problem->schema->weekend,
                         day ? weekday_pick(day) : json_pack("{s:b}", "weekend", true),
                         PERIOD_BITS));
        g_array_append_val(cuts, cut);
    }
    guint calendar = cuts->len;
    int kinds = tally_kinds(table, days);
    for (int i = 0; kinds >= 0 && i < tally.cuts[kinds].dimension->set->size; i++) {
        Cut cut = cut_member(features, tally.cuts[kinds], i);
        g_array_append_val(cuts, cut);
    }
    g_autofree double *chances = g_new(double, cuts->len);
    for (guint i = 0; i < cuts->len; i++) {
        Tally each = tally;
        each.cuts[people] = cut_each(features, everyone);
        each.cuts[i < calendar ? days : kinds] = g_array_index(cuts, Cut, i);
        chances[i] = share_worked(features, &each);
    }
    for (int person = 0; person < table->people->set->size; person++) {
        tally.cuts[people] = cut_member(features, everyone, person);
        tally.cuts[people].bits *= 2; // no member is likelier than another, as one shift may be
        for (guint i = 0; i < cuts->len; i++)
            add_never(features, tally, i < calendar ? days : kinds, g_array_index(cuts, Cut, i),
                      chances[i]);
        if (tally.cuts[table->table->axis_count].part)
            add_absences(features, tally, days);
    }
}
