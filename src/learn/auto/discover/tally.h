// The steps "select" and "for each" of a rule form, as a quick count of a table's assignments.
#pragma once

#include "learn/auto/discover/feature.h"

enum {
    MAX_CUTS = MAX_AXES + 1
};

// What a rule does with one dimension: it keeps some members, and may split them into parts.
typedef struct {
    const Dimension *dimension;
    int parts;
    const int *part;       // by position, or -1 where it is left out; NULL keeps all in one part
    int first, last;       // the positions that it keeps lie between these
    const Dimension *fact; // whose value is picked in place of the dimension's, or NULL
    json_t *pick, *each;   // the same in a form; NULL for none. The features own them.
    double bits;
} Cut;

// A cut for each axis, and then one for the values.
typedef struct {
    const TableSchema *table;
    Cut cuts[MAX_CUTS];
    int last;             // the cut whose parts run fastest among the groups
    const Dimension *sum; // a fact of one of them, or the values; NULL to count
} Tally;

// Every member in one part. Of a table's values, as in a form, that is the working ones.
Cut cut_all(Features *features, const TableSchema *table, int place);
// These two start from a cut that is not split.
Cut cut_each(Features *features, Cut cut);
Cut cut_keeping(Features *features, Cut cut, const bool *kept, json_t *pick, double bits);
Cut cut_member(Features *features, Cut cut, int position);
// Whole weeks or weekends. It has no parts if the dimension has no calendar.
Cut cut_periods(Features *features, Cut cut, bool weekends);
// The days whose bit is set in `weekdays`; `pick` says so.
Cut cut_weekdays(Features *features, Cut cut, unsigned weekdays, json_t *pick, double bits);
json_t *weekday_pick(GDateWeekday weekday);

Tally tally_of_all(Features *features, const TableSchema *table);
// The place of a dimension among the cuts, or -1.
int tally_place(const TableSchema *table, const Dimension *dimension);
// The place of the few kinds of work, such as shifts, or -1.
int tally_kinds(const TableSchema *table, int along);
int64_t tally_size(const Tally *tally);
double tally_bits(const Tally *tally);
// Appends the total of each group. `data` is a Tally.
void tally_read(const void *data, const int *example, GArray *totals);
// The cuts' picks as a selection, but for that of `except` (-1 for none).
json_t *tally_selection(const Tally *tally, int except);
// A form with the "select" and "each" of the cuts but `except`, and the keys of `rest`, which it
// takes over.
json_t *tally_form(const Tally *tally, int except, json_t *rest);
