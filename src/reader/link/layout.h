// What the parts of a table stand for, as far as their names tell.
//
// A table is seen as a set of facts with one coordinate for each *dimension*: its axes, and then
// its values. So "Anna works Monday night" reads alike whether nurses are an axis or the values.
#pragma once

#include "model/problem.h"
#include "reader/link/nouns.h"

enum {
    MAX_DIMENSIONS = MAX_AXES + 1,
    NO_DIMENSION = -1,
};

typedef struct {
    const Table *table;
    int value; // the dimension of the values, which is the last
    const ValueSet *sets[MAX_DIMENSIONS];
    Noun nouns[MAX_DIMENSIONS];
    int person; // who does the work: people, or machines
    int time;   // the axis of days, or else the first axis of times
    int step;   // the axis of the shortest times
    bool grid;  // two numbered axes that are neither people nor times
    bool can_rest;
    int rest; // the value that means "not working": off, false or 0
} Layout;

Layout layout_of(const Table *table);

// NOUN_DAY for a set of day names, whatever it is called.
Noun set_noun(const ValueSet *set);
// Whether "before" and "more" plainly apply to its members.
bool set_is_ordered(const ValueSet *set);
// Whether members of one can stand where those of the other do.
bool sets_are_alike(const ValueSet *a, const ValueSet *b);
// The distance between neighbours when they are evenly spaced, else 1.
int set_step(const ValueSet *set);
// The members from `min` to `max`.
const ValueSet *set_between(Problem *problem, const ValueSet *set, int64_t min, int64_t max);
// These two give NULL when the result would be too long to list.
const ValueSet *set_with(Problem *problem, const ValueSet *a, const ValueSet *b);
const ValueSet *set_without(Problem *problem, const ValueSet *a, const ValueSet *b);

// Whether it is a list of labels for labels, such as each owner's pet, in which nothing is first.
bool layout_is_unordered(const Layout *layout);

static inline bool set_is_numeric(const ValueSet *set) {
    return !set->enum_type && !set->boolean;
}
