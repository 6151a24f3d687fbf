// Puts a rule form into words. Phrases start in lower case and belong to the Speech.
//
// A clause is built around who works: "each nurse", "may work", "the night shift", "on at most 2
// days". What `each` has reached goes without saying inside it, so a clause names only what
// differs.
#pragma once

#include "english/wording.h"
#include "model/expr.h"
#include "model/schema.h"

// How the one that a grouping has reached is called. The first mention may differ: "a nurse".
typedef struct {
    const char *first; // NULL once it is used, or if a heading has introduced it
    const char *none;  // the first mention in a ban: "no nurse"; may be NULL
    const char *again; // "that nurse"
    const char *other; // of a pair; else NULL
} Mention;

// What the parts around a clause have said about a dimension, innermost first.
typedef struct Topic {
    const Dimension *dimension; // NULL for a link that only names the table
    const char *name;           // as the form has it
    const json_t *pick;         // still to be said; NULL if none
    Mention *mention;           // of the member that is reached; NULL if none is
    const char *stretch;        // "that weekend"; NULL if there is none
    const TableSchema *table;
    const struct Topic *outer;
} Topic;

// Precondition: the form expands.
const char *say_form(Speech *speech, const json_t *form);
// Plain MiniZinc. It adds the predicates that it spells out, and is NULL if nested too deeply.
const char *say_condition(Speech *speech, const Expr *condition, GPtrArray *predicates);

// ---- topics.c ----

Topic topic_of(const Topic *topics, const Dimension *dimension);
const Topic *topics_add(Speech *speech, const Topic *topics, Topic topic);
const Topic *topics_select(Speech *speech, const Topic *topics, const json_t *selection);
// Applies the node's `table` and `select`.
const Topic *topics_enter(Speech *speech, const Topic *topics, const json_t *node);
// const Dimension *, outermost first.
GPtrArray *topics_dimensions(const Topic *topics);
const TableSchema *topics_table(Speech *speech, const Topic *topics, const Dimension *needed);
// Whether one member of the dimension is meant.
bool topic_is_single(Topic topic);
const char *say_mention(Mention *mention);

typedef struct {
    const char *noun;        // "nurse whose band is 7", "week", "3 days in a row"
    const char *plural;      // "nurses whose band is 7"
    const char *heading;     // "on each day"
    const char *preposition; // "on"
    const Dimension *member; // of a grouping by single members; else NULL
    bool leans;              // its noun mentions an earlier grouping
} GroupWords;

// Enters a grouping or a unit, which may be NULL for the table's days.
GroupWords topics_group(Speech *speech, const Topic **topics, const json_t *grouping);

// ---- picks.c ----

const char *say_plural(Speech *speech, const char *noun);
const char *say_article(Speech *speech, const char *noun);
const char *dimension_preposition(const Dimension *dimension);
const char *say_number(Speech *speech, const json_t *number);
// "Anna", "the night shift or the late shift", "Mondays", "a day from 8 to 12 Feb 2027".
const char *say_pick(Speech *speech, const Topic *topics, Topic topic, const char *conjunction);
// What follows the noun: "in the Senior group", "other than Anna". It may be empty.
const char *say_qualifier(Speech *speech, const Topic *topics, Topic topic);
// "6 or above", "Moss": what follows "whose band is".
const char *say_fact_pick(Speech *speech, const Topic *topics, Topic topic);

// ---- assignments.c ----

// The parts of a clause about the selected assignments.
typedef struct {
    const char *subject;         // NULL when it is any of `subjects`
    Mention *mention;            // where the subject is what a grouping has reached
    const char *one, *many;      // "nurse in the Senior group", and its plural
    const char *listed;          // "Ben and Kim", where the subjects are picked by name; else NULL
    const char *verb;            // "work"
    const char *rest;            // "the night shift on Mondays"
    const Dimension *free;       // the only dimension that is counted over; else NULL
    const Dimension *objectless; // the duties, if they are an axis and none is named; else NULL
    bool pair;                   // two are listed
    bool single;                 // there is at most one such assignment
} Predication;

// With `all_values`, days off count too.
Predication predication_of(Speech *speech, const Topic *topics, const Dimension *needed,
                           bool all_values);
// The subject, which is "at least one nurse" if it is open, the verb and the rest.
const char *say_predication(Speech *speech, const Predication *parts, Tone tone);
const char *say_none(Speech *speech, const Predication *parts, Tone tone);
// "Kim's slot", "the start of welding", "that nurse's contract".
const char *say_cell_value(Speech *speech, const Topic *topics, const char *name);
// "no two periods may have the same subject", for the cells that are selected.
const char *say_cells_alike(Speech *speech, const Topic *topics, const char *name, bool same,
                            Tone tone);
// "the values of the rows", for a list of the cells that are selected.
const char *say_cell_values(Speech *speech, const Topic *topics, const char *name);

// ---- measures.c ----

const char *say_measure(Speech *speech, const Topic *topics, const json_t *measure);
// The list under `key`: "A and B", or "A, for each day".
const char *say_measures(Speech *speech, const Topic *topics, const json_t *node, const char *key);
const char *say_measure_rule(Speech *speech, const Topic *topics, const json_t *rule, Tone tone);

// ---- rules.c ----

const char *say_rule_form(Speech *speech, const Topic *topics, const json_t *rule, Tone tone);
// The same, in brackets if it has parts of its own.
const char *say_rule_part(Speech *speech, const Topic *topics, const json_t *rule, Tone tone);
