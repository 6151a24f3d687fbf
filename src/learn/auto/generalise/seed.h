// A rule seen as one instance of something more general: the indices and values in it that could
// have been others.
#pragma once

#include "learn/auto/generalise/box.h"

enum {
    MAX_SEED_AXES = MAX_AXES + 1,
    MAX_SITES = 48,
    VALUE_AXIS = -1,
};

// An axis, or a domain, along which the rule can move.
typedef struct {
    const ValueSet *set;
    int axis;     // its number in the table, or VALUE_AXIS
    bool ordered; // with `block`, as the schema has it
    int block;
    int low, high; // the first and the last position that the rule names
} SeedAxis;

// One index or value in the rule's text.
typedef struct {
    int dimension;
    int position;
    int cell; // in a pair: 0 for the earlier variable, 1 for the later
} Site;

typedef enum {
    SEED_PAIR,  // a relation between two cells of one table
    SEED_GROUP, // an alldifferent, or a bound on a sum or a count, over a box
    SEED_OTHER,
} SeedKind;

typedef struct {
    SeedKind kind;
    const Term *term;
    const Expr *expr;   // NULL in a group
    const Table *table; // of a pair or a group, whose first dimensions are its axes
    int dimension_count;
    SeedAxis dimensions[MAX_SEED_AXES];
    int site_count;
    Site sites[MAX_SITES];
    guint64 shape;      // a hash of all but the sites and `number`
    const Expr *number; // the first number that is no site, or NULL
    bool quantified;    // it has a forall of its own
    Function function;  // with `op` and `bound`, what a group says
    Operator op;
    int64_t bound;
} Seed;

// False when nothing in the rule can move.
bool seed_from_rule(Problem *problem, const Rule *rule, Seed *seed);
// The same for a constraint that has no text: a comparison of two variables, or a group.
bool seed_from_constraint(Problem *problem, const Term *constraint, Seed *seed);

// The seed's text with keys[i] at site i, and `number` for its number unless that is NULL. Not for
// groups.
const Expr *seed_fill(Problem *problem, const Seed *seed, const Expr *const *keys,
                      const Expr *number);
// Adds the names of its own generators.
void seed_list_names(const Seed *seed, GPtrArray *names);

static inline guint64 hash_mix(guint64 hash, int64_t item) {
    hash = (hash ^ (guint64)item) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}
