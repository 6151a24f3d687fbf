// A feature is a rule form with its limits left open, and a quick way to read its cases off a
// table: for "each day, the number on early", a number for each day. As in ModelSeeker and
// COUNT-CP, the limits are then taken from the tables that the user has.
#pragma once

#include "model/schema.h"

typedef enum {
    FIT_NOTHING = 0, // the form is a whole rule, and a reading above 0 breaks it
    FIT_LOW = 1,
    FIT_HIGH = 2,
    FIT_BOTH = FIT_LOW | FIT_HIGH,
} Fit;

typedef struct Feature {
    json_t *form;
    Fit fit;
    double bits;   // what it takes to single it out among all features: -log2 of its prior
    double chance; // that a case breaks it, where the tables tell that better than samples; else 0
    bool natural;  // no reading is negative, so "at least 0" says nothing
    bool in_hours; // the readings are minutes, and the form's limits are hours
    bool lumps;    // its cases are of several kinds, which may each have a limit of their own
    bool repeats;  // "at most 1" is another feature's "all different"
    // Appends an int64_t for each case. The example is complete.
    void (*read)(const void *data, const int *example, GArray *readings);
    const void *data;
} Feature;

typedef struct {
    Problem *problem;
    const GPtrArray *tables; // while they are listed: complete examples, at least one
    GArray *all;             // Feature
    GPtrArray *blocks;       // the memory of their data
    GPtrArray *arrays;       // GArray *: the same
    GPtrArray *documents;    // json_t *: the same
} Features;

// The features of every table of the problem, but for whole rules that `tables` often break.
Features *features_new(Problem *problem, const GPtrArray *tables);
void features_free(Features *features);

// The whole form. A limit that is NULL is left out.
json_t *feature_form(const Feature *feature, const int64_t *low, const int64_t *high);

// ---- For the files that list features ----

// Zeroed memory, or a copy, that lives as long as the features.
void *features_alloc(Features *features, size_t size);
void *features_copy(Features *features, const void *data, size_t size);
// Takes the form over.
void features_add(Features *features, const Table *table, Feature feature);

void counts_list(Features *features, const TableSchema *table);
void sequences_list(Features *features, const TableSchema *table);
void availability_list(Features *features, const TableSchema *table);
void arithmetic_list(Features *features, const TableSchema *table);

static inline bool holds_numbers(const Dimension *dimension) {
    return !dimension->set->enum_type && !dimension->set->boolean;
}

static inline void add_reading(GArray *readings, int64_t reading) {
    g_array_append_val(readings, reading);
}
