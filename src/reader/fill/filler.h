// What the files that fill in a sketch share.
//
// The filler owns all the JSON that these functions return. The first failure sticks, and after it
// they return NULL or parts of forms, so callers go on and only fill_sketch looks.
#pragma once

#include "reader/fill/fill.h"

typedef struct {
    const Schema *schema;
    const Lexicon *lexicon;
    Words *words; // a copy, in which misspelled names are put right
    const SketchTree *tree;
    const FillSetting *setting;
    Filled *result;
    const TableSchema *table; // of the clause in hand
    json_t *kept;
    bool failed;
} Filler;

// Some members of a dimension.
typedef struct {
    const Dimension *dimension;
    json_t *pick;
    json_t *first, *last; // the labels at its ends, where it has such
    unsigned weekdays;    // a bit for each GDateWeekday, if it picks just those
} Pick;

typedef struct {
    json_t *picks; // a form's selection
    bool off;      // it is about not working
} Selection;

// The groupings of an "each", with the selection that limits them.
typedef struct {
    json_t *groupings, *picks;
} Scope;

// ---- fill.c ----

// As json_pack.
json_t *make(Filler *f, const char *format, ...);
json_t *keep(Filler *f, json_t *json);
// `format` may be NULL where the user could do nothing with the cause. Returns NULL.
json_t *fail(Filler *f, const char *format, ...) G_GNUC_PRINTF(2, 3);
json_t *fail_unknown(Filler *f, int word);
// Whether this variant takes the less usual way here.
bool choose_other(Filler *f);
// The word that a step points at, now marked as used; NULL for a keyword.
const Word *take_word(Filler *f, SketchStep step);
// "and" or "or" of a list of rules; a lone rule stands for itself.
json_t *join_rules(Filler *f, const char *verb, json_t *rules);
json_t *both(Filler *f, json_t *a, json_t *b);
json_t *negate(Filler *f, json_t *rule);
json_t *member_label(Filler *f, const Dimension *dimension, int value);
json_t *fill_clause(Filler *f, const SketchClause *clause);

// ---- tables.c ----

const TableSchema *choose_table(const Filler *f, const SketchClause *clause);
// Whether a noun of the sentence names the table's values, and is more than a name's companion.
bool is_named(const Filler *f, const TableSchema *table);

// ---- picks.c ----

// The pick at `*at`, with its modifiers and the end of its range. `*at` moves past it. The
// dimension is NULL for an item that picks nothing, such as a noun.
Pick read_pick(Filler *f, SketchItems items, int *at);
// Adds to `selection` whatever the items pick.
void select_items(Filler *f, Selection *selection, SketchItems items);
Selection select_side(Filler *f, const SketchClause *clause, int side);
// The others of the dimension that are work.
json_t *pick_others(Filler *f, const Dimension *dimension, json_t *pick);
// The rule that the selection has an assignment or, if it is about being off, that it is off.
json_t *presence(Filler *f, Selection selection);
// The dimension that has clock times. Without one it fails, and asks for them.
const Dimension *clock_dimension(Filler *f);
// The noun that a number or an ordinal goes with, or NULL.
const Word *numbered_noun(const Filler *f, int index);

// As x[1..n] is: its entries have neither names nor a kind.
bool is_numbered_list(const TableSchema *table);
// Whether the number or the ordinal says which entry of such a list, and not which value.
bool counts_entries(const Filler *f, int index);

// ---- units.c ----

// Its things, or whoever has a timetable in it; may be NULL.
const Dimension *people_of(const TableSchema *table);
// Whether its cells say yes or no, as truths or as 0 and 1.
bool holds_truths(const TableSchema *table);
// The dimension that a noun stands for, or NULL where the table has none.
const Dimension *noun_dimension(Filler *f, SketchStep noun);
// A dimension's name or a period; NULL where it is the whole table.
json_t *fill_unit(Filler *f, SketchStep noun);
// With `as_days`, "weekend" is each of its days and not the period.
Scope fill_scope(Filler *f, SketchItems items, bool as_days);
void scope_add_grouping(Scope *scope, json_t *grouping);
void scope_add(Filler *f, Scope *scope, const Dimension *dimension);
bool scope_has(const Scope *scope, const Dimension *dimension);
// Where people are the values, no two of them share a cell: they meet on a day, not on a shift.
void scope_make_room(Filler *f, Scope *scope);
// Moves the picks of dimensions that the scope runs over from `selection` to the scope.
void scope_take(Scope *scope, Selection *selection);
// The weeks of x[Week, Day], each of which has its own days; or NULL.
const Dimension *outer_times(const TableSchema *table);
json_t *scope_wrap(Filler *f, const Scope *scope, json_t *rule);
// Leaves the people out of the scope, so that they are counted together.
void scope_drop_people(Filler *f, Scope *scope);

// ---- fellows.c ----

// A fact that puts people together: each one's partner if `of_people`, and else such as a team.
const Dimension *label_fact(Filler *f, bool of_people);
// Whether the fact's values are its own keys, as a partner is.
bool is_partner_fact(const Dimension *fact);
// The rule for each two whom the fact puts together, in which `fellow_pick` picks the second.
json_t *over_fellows(Filler *f, const Dimension *fact, json_t *rule);
json_t *fellow_pick(Filler *f, const Dimension *fact);

// ---- limits.c ----

// A number, or with `in_hours` one that may have a fraction; NULL if the item is none.
json_t *fill_amount(Filler *f, SketchItems items, bool in_hours);
const char *relation_key(Keyword relation);
// Adds the clause's limits to `rule`, which measures a count. `other` is what "that" stands for.
json_t *add_limits(Filler *f, const SketchClause *clause, json_t *rule, json_t *other);

// ---- availability.c ----

// Whether `word` stands between two like words that the items point at.
bool is_listed_with(const Filler *f, SketchItems items, const char *word);
// The rule of a sentence whose only name is a fact such as available[Nurse, Day]; else NULL.
json_t *fill_flagged(Filler *f);
json_t *fill_none(Filler *f, const SketchClause *clause);
json_t *fill_some(Filler *f, const SketchClause *clause);
json_t *fill_only(Filler *f, const SketchClause *clause);

// ---- counts.c ----

json_t *fill_count(Filler *f, const SketchClause *clause);
json_t *fill_even(Filler *f, const SketchClause *clause);

// ---- sequences.c ----

// What a sequence runs along.
typedef struct {
    json_t *unit;
    bool in_slots;  // within each day
    bool overnight; // and from a day's last slot to the next day's first
} Line;

Line fill_line(Filler *f, const SketchClause *clause, Scope *scope, Selection selection);
json_t *fill_run(Filler *f, const SketchClause *clause);
json_t *fill_block(Filler *f, const SketchClause *clause);
json_t *fill_gap(Filler *f, const SketchClause *clause);
// Two duties of a timetable are so far apart, or in this order.
json_t *fill_separation(Filler *f, const SketchClause *clause);
json_t *fill_precedence(Filler *f, const SketchClause *clause);

// ---- successions.c ----

json_t *fill_succession(Filler *f, const SketchClause *clause);
// "If Sunday, then not Monday" as a succession across the week's end; NULL if it is none.
json_t *fill_next_week(Filler *f, const SketchClause *condition);
json_t *fill_ending(Filler *f, const SketchClause *clause);

// ---- company.c ----

json_t *fill_company(Filler *f, const SketchClause *clause);
json_t *fill_likeness(Filler *f, const SketchClause *clause);
json_t *fill_meet(Filler *f, const SketchClause *clause);

// ---- operands.c ----

// Something with one value, or a constant.
typedef struct {
    json_t *measure;   // a holder has one only in a list of places
    json_t *selection; // of the table's rows that it is true of; may be NULL
    bool holder;       // as "the dog", it stands for whoever has the selection
    bool constant;
} Operand;

typedef struct {
    GArray *operands; // Operand
    json_t *pick;     // that picks them all, if they are things of the table in hand
    bool any;
} Operands;

// As at[Place] does, which holds the runners.
bool lists_places(const TableSchema *table);
// What the table's things have: its values, or in a list of places its axis.
const Dimension *table_scale(const TableSchema *table);
// `except` is the side that "others" leaves out.
Operands fill_operands(Filler *f, SketchItems items, const SketchItems *except);
void operands_clear(Operands *operands);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Operands, operands_clear)
// The value of the thing that an "each" has reached, or of the one that `pick` picks.
json_t *thing_value(Filler *f, json_t *pick);
// The items as the list of a form; with none, every cell.
json_t *fill_list(Filler *f, SketchItems items);
// Whether the items name variables one by one, so that no selection can pick them.
bool names_cells(const Filler *f, SketchItems items);

// ---- holders.c ----

// The holders in one comparison: at most two.
typedef struct {
    int count;
    json_t *selections[2];
} Holders;

// The rule that two operands are the same one, or are not, where their selections can say so.
// Else NULL.
json_t *identify(Filler *f, Operand a, Operand b, bool same);
json_t *operand_measure(Filler *f, Operand operand, Holders *holders);
json_t *holders_wrap(Filler *f, const Holders *holders, json_t *rule);

// ---- values.c ----

json_t *compare(Filler *f, json_t *a, Keyword relation, json_t *b);
// The clause's verb and this limit: between its first side and `right_items`; between each two of
// its only side; and of one value.
json_t *relate_sides(Filler *f, const SketchClause *clause, const Limit *limit,
                     SketchItems right_items);
json_t *relate_within(Filler *f, const SketchClause *clause, const Limit *limit);
json_t *limit_each(Filler *f, const SketchClause *clause, const Limit *limit, json_t *value);
json_t *fellow_value(Filler *f, const Dimension *fact);
json_t *fill_relation(Filler *f, const SketchClause *clause);
json_t *fill_between(Filler *f, const SketchClause *clause);
json_t *fill_pairing(Filler *f, const SketchClause *clause);

// ---- lists.c ----

json_t *fill_aggregate(Filler *f, const SketchClause *clause);
json_t *fill_list_rule(Filler *f, const SketchClause *clause);
json_t *fill_rank(Filler *f, const SketchClause *clause);
// none, some and count, of variables that are named one by one.
json_t *fill_choice(Filler *f, const SketchClause *clause);

// ---- define.c ----

// These add to the result's definition, and return an empty object.
json_t *fill_definition(Filler *f, const SketchClause *clause);
json_t *fill_likewise(Filler *f, const SketchClause *clause);
