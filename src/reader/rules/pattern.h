// A pattern picks facts from a table: "Anna, at the weekend, any shift".
#pragma once

#include "reader/rules/builder.h"

enum {
    MAX_PATTERNS = 64
};

// What a clause says about one dimension.
typedef struct {
    const ValueSet *members; // NULL when it names none
    bool any;                // the members are joined by "or"
    int each;                // where the clause says "each ...", counted from 1; else 0
    const Expr *key;         // once it is bound to one member or to a loop
    // A stretch of `length` members, which starts at `start` or else just after `base`.
    int length;
    const Expr *start, *base;
} Slot;

typedef struct {
    Layout layout;
    Slot slots[MAX_DIMENSIONS];
    Role role;    // of its first word
    int word;     // that names its variable, if one does
    bool located; // it names a variable or a member of an axis
    bool absent;  // "off" in a table that lists only those at work
    int diagonal; // 1 or -1 for the main or the other diagonal; else 0
} Pattern;

// "Monday early and Tuesday late" is two patterns; "Monday and Tuesday early" is one.
typedef struct {
    int count;
    Pattern items[MAX_PATTERNS];
    bool any; // they are joined by "or"
} Patterns;

// Reading (pattern_read.c)

// The names and numbers with one of `roles` that the builder has not used. There is at least one
// pattern, which may be blank. False when a word fits no dimension.
bool patterns_read(Builder *builder, Role roles, Patterns *patterns);
// Gives each pattern what it leaves unsaid and its neighbours say.
void patterns_inherit(Patterns *patterns);
// Applies the setting, "each ..." and "except ...". May add outer loops, for boxes or weeks.
bool patterns_qualify(Builder *builder, Patterns *patterns);
// The part of that which applies "each ..." (pattern_each.c).
bool patterns_apply_each(Builder *builder, Patterns *patterns);
// In a problem of lone variables, a clause that names none is about all the numbers, or all the
// Booleans. False when there are none, or too many.
bool patterns_fill(Builder *builder, Patterns *patterns);
// Splits the first list of several members into a pattern for each. `only` limits the dimensions.
bool patterns_spread(Problem *problem, Patterns *patterns, int only);
// The dimension in which the first two patterns differ, or NO_DIMENSION.
int patterns_differ_in(const Patterns *patterns);

// Writing (pattern.c)

static inline bool slot_is_free(const Slot *slot) {
    return !slot->members && !slot->key && !slot->each && !slot->length;
}

// Gives a dimension its key, by a new loop if it has several members.
bool pattern_bind(Builder *builder, Loops *loops, Pattern *pattern, int dimension);
bool pattern_bind_axes(Builder *builder, Loops *loops, Pattern *pattern);
// Binds an axis in two patterns by outer loops, so that `later` is `steps` places after `earlier`.
bool pattern_bind_steps(Builder *builder, Pattern *earlier, Pattern *later, int axis, int steps);
// Binds a dimension in the first pattern and gives the same key to the others.
bool patterns_share(Builder *builder, Loops *loops, Patterns *patterns, int dimension);
// Whether all the patterns are of one table and say the same about a dimension.
bool patterns_agree(const Patterns *patterns, int dimension);

// Precondition for these two: every axis is bound.
const Expr *pattern_cell(Builder *builder, const Pattern *pattern);
// The cell has the pattern's value, or is at work when it names none.
const Expr *pattern_fact(Builder *builder, const Pattern *pattern);
// Some cell of the pattern has its value.
const Expr *pattern_holds(Builder *builder, Pattern pattern);
// Its cells, as an array.
const Expr *pattern_cells(Builder *builder, Pattern pattern);
// How many cells it has for each turn of the loops around it.
int64_t pattern_size(const Pattern *pattern);
