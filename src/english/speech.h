// Puts an outline into words. Phrases start in lower case and belong to the Speech.
#pragma once

#include "english/outline.h"

typedef struct {
    const char *text; // NULL from a function that tries one way of saying it
    bool open;        // words after it could be taken for a part of it
} Clause;

// places.c: cells, and the loops that run over them.

// "Rosa's duty on Sat", "the values in column 4".
const char *say_cell(Speech *speech, const Node *cell, bool plural);
// "Ben must be working on Mon", when the cell's layout has a verb. `subject` may be NULL.
const char *say_state(Speech *speech, const Node *cell, const char *subject, bool plural,
                      Tone tone);
// Where a cell is, as far as the loops around it do not say: "for the night shift on Fri".
const char *say_place(Speech *speech, const Node *cell);
// Whether `value` reads as someone or something that is assigned to the cell, such as Ben.
bool is_assignee(Speech *speech, const Node *cell, const Node *value);
// "Ben must be assigned to the night shift on Fri"
const char *say_assigned(Speech *speech, const char *subject, Tone tone, const char *place);
// "Ada and Bill", for cells that differ in one fixed key; `place` receives the rest. Else NULL.
const char *say_siblings(Speech *speech, const Node *const *cells, int count, const char **place);
// "the values in row 1, columns 1 and 2; and row 2, column 1". NULL unless all are in one grid.
const char *say_region(Speech *speech, const Node *const *cells, int count);

// ranges.c: what loops range over.

// "that day", "the next day", "the later column".
const char *say_reference(Speech *speech, const Loop *loop, int64_t offset);
// "each day from Mon to Fri", "at most 2 of Sat and Sun", "no two shifts".
const char *say_quantified(Speech *speech, const Loop *loop, const char *quantifier, bool plural);
// "each i from 1 to 4 and each j where ...", when the list's loops are letters.
const char *say_letters(Speech *speech, const Node *list, const char *quantifier);
// "3 days in a row", of a LOOP_WINDOW with a step of 1.
const char *say_run(Speech *speech, const Loop *window, int length);
const char *loop_preposition(const Loop *loop);
// Whether it runs over the whole of an axis.
bool loop_is_whole(const Loop *loop);
// "for each nurse, on each day", without the loops that were absorbed. It may be empty.
const char *say_heading(Speech *speech, const Node *forall);
// Marks the windows that the heading will call a box.
void mark_boxes(const Node *forall);
// "across all days and all shifts". `cell` is the list's plain_cell, or NULL. In a grid it is empty
// when it goes without saying.
const char *say_across(Speech *speech, const Node *list, const Node *cell);

// amounts.c: noun phrases.

const char *say_amount(Speech *speech, const Node *node);
// The same, in brackets if words after it could be taken for a part of it.
const char *say_operand(Speech *speech, const Node *node);
// The items of a list or an aggregate, as a plural.
const char *say_items(Speech *speech, const Node *list);
const char *say_operands(Speech *speech, const Node *const *nodes, int count,
                         const char *conjunction);
// The cell that each item of a list with loops is, if the loops go without saying in it; else NULL.
const Node *plain_cell(const Node *list, const Node *item);

// comparisons.c and counts.c. `forall` is the node directly around the comparison, or NULL.

typedef struct {
    const Node *left;
    Operator op; // OP_EQ to OP_IN
    const Node *right;
    Tone tone; // negated only with OP_IN, or when the comparison may be undefined
    const Node *forall;
} Comparison;

Clause say_comparison(Speech *speech, const Node *node, Tone tone, const Node *forall);
// What follows "is" in subject = match: "3", "the same as b". Unless `last`, more words may follow.
const char *say_match(Speech *speech, const Node *subject, const Node *match, bool last);
// `subject` is one of `choices`, or none of them.
Clause say_choice(Speech *speech, const Node *subject, const Node *const *choices, int count,
                  Tone tone);
// "exactly 2", "at least 1 and at most 3". NULL unless the right side is a fixed limit or range.
const char *say_limit(Speech *speech, const Comparison *comparison);
Clause say_count(Speech *speech, const Comparison *comparison);
// "the number of days on which ..."
const char *say_number_of(Speech *speech, const Node *count);
// alldifferent and all_equal.
Clause say_likeness(Speech *speech, const Node *node, Tone tone);

// merges.c

Clause say_merged(Speech *speech, const Node *junction, Tone tone);
Clause say_never(Speech *speech, const Node *forall, Tone tone);

// logic.c

const char *say_rule(Speech *speech, const Node *rule);
Clause say_clause(Speech *speech, const Node *node, Tone tone);
// The same, in brackets if it is open.
const char *say_closed(Speech *speech, const Node *node, Tone tone);
// "a is 1; b is 2"
const char *say_conditions(Speech *speech, const Node *const *nodes, int count);
