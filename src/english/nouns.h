// What to call a table's axes and cells, from the names in the problem.
#pragma once

#include "english/wording.h"

typedef struct {
    const char *one, *many;
    const char *preposition; // on a day, in a week, for a nurse
    bool time;               // its members have an order that everyone knows
    bool follows_label;      // "the night shift"
} Noun;

// A table of variables, or an array of parameters.
typedef struct {
    const char *name;
    int axis_count;
    const ValueSet *axes[MAX_AXES];
    Noun axis_nouns[MAX_AXES];
    Noun noun; // of what a cell holds: "the nurse on Mon", "the start for welding"
    const Enum *enum_type;
    bool boolean, variable;
    bool plural;    // "the hours are"
    bool grid;      // it has rows and columns
    bool numbered;  // one axis without a name: a cell is x[3]
    bool bracketed; // its axes cannot be told apart by name: a cell is x[1, 2, 3]
    bool sole;      // no other table of variables has axes
    // Of a true-or-false table whose name says something of one axis: Ben "is" "working" on Mon.
    const char *verb, *complement; // else NULL
    int subject_axis;
} Layout;

Noun noun_from_word(Speech *speech, const char *word);
// What one member is called; "value" when the set has no name that says so.
Noun noun_of_set(Speech *speech, const ValueSet *set);
Noun noun_of_enum(Speech *speech, const Enum *type);
bool noun_equal(Noun a, Noun b);
// Whether "the nurse's ..." reads well.
bool noun_can_own(Noun noun);

// NULL when `name` is no table and no array of single values.
const Layout *find_layout(Speech *speech, const char *name);
