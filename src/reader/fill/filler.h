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

// ---- units.c ----

// The dimension that a noun stands for, or NULL where the table has none.
const Dimension *noun_dimension(Filler *f, SketchStep noun);
// A dimension's name or a period; NULL where it is the whole table.
json_t *fill_unit(Filler *f, SketchStep noun);
// With `as_days`, "weekend" is each of its days and not the period.
Scope fill_scope(Filler *f, SketchItems items, bool as_days);
void scope_add(Filler *f, Scope *scope, const Dimension *dimension);
bool scope_has(const Scope *scope, const Dimension *dimension);
// Where people are the values, no two of them share a cell: they meet on a day, not on a shift.
void scope_make_room(Filler *f, Scope *scope);
// Moves the picks of dimensions that the scope runs over from `selection` to the scope.
void scope_take(Scope *scope, Selection *selection);
json_t *scope_wrap(Filler *f, const Scope *scope, json_t *rule);
// A fact whose values are labels: one of people if `of_people`, and else such as a team.
const Dimension *label_fact(Filler *f, bool of_people);

// ---- counts.c ----

// A number, or with `in_hours` one that may have a fraction; NULL if the item is none.
json_t *fill_amount(Filler *f, SketchItems items, bool in_hours);
const char *relation_key(Keyword relation);
// Adds the clause's limits to `rule`, which measures a count. `other` is what "that" stands for.
json_t *add_limits(Filler *f, const SketchClause *clause, json_t *rule, json_t *other);
json_t *fill_none(Filler *f, const SketchClause *clause);
json_t *fill_some(Filler *f, const SketchClause *clause);
json_t *fill_only(Filler *f, const SketchClause *clause);
json_t *fill_count(Filler *f, const SketchClause *clause);
json_t *fill_even(Filler *f, const SketchClause *clause);

// ---- sequences.c ----

json_t *fill_run(Filler *f, const SketchClause *clause);
json_t *fill_block(Filler *f, const SketchClause *clause);
json_t *fill_gap(Filler *f, const SketchClause *clause);
json_t *fill_succession(Filler *f, const SketchClause *clause);
json_t *fill_ending(Filler *f, const SketchClause *clause);
// Two duties of a timetable are so far apart, or in this order.
json_t *fill_separation(Filler *f, const SketchClause *clause);
json_t *fill_precedence(Filler *f, const SketchClause *clause);

// ---- company.c ----

json_t *fill_company(Filler *f, const SketchClause *clause);
json_t *fill_likeness(Filler *f, const SketchClause *clause);
json_t *fill_meet(Filler *f, const SketchClause *clause);

// ---- operands.c ----

// Something with one value, or a constant.
typedef struct {
    json_t *measure; // NULL for a holder
    json_t *holder;  // a selection, such as the pet dog, that stands for whoever has it
    bool constant;
} Operand;

typedef struct {
    GArray *operands; // Operand
    json_t *pick;     // that picks them all, if they are things of the table in hand
    bool any;
} Operands;

// The holders in one comparison: at most two.
typedef struct {
    int count;
    json_t *selections[2];
} Holders;

// `except` is the side that "others" leaves out.
Operands fill_operands(Filler *f, SketchItems items, const SketchItems *except);
void operands_clear(Operands *operands);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Operands, operands_clear)
// The value of the thing that an "each" has reached, or of the one that `pick` picks.
json_t *thing_value(Filler *f, json_t *pick);
json_t *operand_measure(Filler *f, Operand operand, Holders *holders);
json_t *holders_wrap(Filler *f, const Holders *holders, json_t *rule);
// The items as the list of a form; with none, every cell.
json_t *fill_list(Filler *f, SketchItems items);
// Whether the items name variables one by one, so that no selection can pick them.
bool names_cells(const Filler *f, SketchItems items);

// ---- values.c ----

json_t *fill_relation(Filler *f, const SketchClause *clause);
json_t *fill_aggregate(Filler *f, const SketchClause *clause);
json_t *fill_list_rule(Filler *f, const SketchClause *clause);
json_t *fill_between(Filler *f, const SketchClause *clause);
json_t *fill_pairing(Filler *f, const SketchClause *clause);
json_t *fill_rank(Filler *f, const SketchClause *clause);
// none, some and count, of variables that are named one by one.
json_t *fill_choice(Filler *f, const SketchClause *clause);

// ---- define.c ----

// These add to the result's definition, and return an empty object.
json_t *fill_definition(Filler *f, const SketchClause *clause);
json_t *fill_likewise(Filler *f, const SketchClause *clause);
