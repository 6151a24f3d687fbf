// FlatZinc, as the minizinc program writes it.
#pragma once

#include "model/term.h"

typedef enum {
    FLAT_NUMBER, // or a truth
    FLAT_VARIABLE,
    FLAT_SET,
    FLAT_ARRAY,
    FLAT_STRING,
    FLAT_OTHER, // a float or an annotation
} FlatKind;

typedef struct FlatValue {
    FlatKind kind;
    int count;                     // of `items`
    int64_t number;                // or the variable's place, or the set's least member
    int64_t max;                   // of a set; TERM_HUGE stands for infinity
    const char *text;              // of a string
    const struct FlatValue *items; // of an array, or of a set that is no range
} FlatValue;

typedef struct {
    bool boolean;
    bool defined; // MiniZinc made it to hold the result of some constraint
    FlatValue domain;
} FlatVariable;

typedef struct {
    const char *name;
    int count;
    const FlatValue *args;
} FlatConstraint;

// A probe is an array whose value tacit asked for, under a number of its choosing.
typedef struct {
    FlatValue array;
    bool boolean;
} Probe;

typedef struct {
    GArray *variables;   // FlatVariable
    GArray *constraints; // FlatConstraint
    GHashTable *probes;  // number to Probe
    GPtrArray *blocks;
    GStringChunk *strings;
} FlatZinc;

// NULL for text that is cut short, and for a float or set variable.
FlatZinc *flatzinc_read(const char *text, GError **error);
void flatzinc_free(FlatZinc *flat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FlatZinc, flatzinc_free)

// NULL when there is none.
const Probe *flatzinc_probe(const FlatZinc *flat, int number);
