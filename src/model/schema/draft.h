// A schema while it is worked out. Each step reads the declarations first, then the corrections.
#pragma once

#include "model/schema.h"

typedef struct {
    Problem *problem;
    Schema *schema;
    GError **error;
} SchemaDraft;

// As corrections spell them, by AxisRole and by Duration.
extern const char *const AXIS_ROLE_NAMES[], *const DURATION_NAMES[];

// Adds a dimension, under another name if this one is taken.
Dimension *draft_dimension(SchemaDraft *draft, const char *name, const ValueSet *set);
// Sets an error that starts with "schema: ". Returns false.
bool draft_fail(SchemaDraft *draft, const char *format, ...) G_GNUC_PRINTF(2, 3);
// One key of a dimension's corrections, or NULL.
const json_t *draft_correction(const SchemaDraft *draft, const Dimension *dimension,
                               const char *key);
// The member that a correction names.
bool draft_member(SchemaDraft *draft, const Dimension *dimension, const json_t *label, int *value);
bool draft_weekday(SchemaDraft *draft, const json_t *name, GDateWeekday *day);
// The name that the file gives a set, or NULL.
const char *set_declared_name(const ValueSet *set);

// meaning.c: a dimension's role, order, calendar, rest value and other names.
bool draft_meaning(SchemaDraft *draft, Dimension *dimension);
// Who works and when, in one table. It may complete the meaning of the table's dimensions.
void draft_table(SchemaDraft *draft, TableSchema *table);

// facts.c. `labels` is the set of a fact whose values are labels or truths, else NULL.
Dimension *draft_fact(SchemaDraft *draft, const char *name, const Dimension *const *keys,
                      int key_count, const int *values, const ValueSet *labels);
bool draft_facts(SchemaDraft *draft);
bool draft_groups(SchemaDraft *draft);

// clock.c: clock times, and the fact `hours`.
bool draft_clock(SchemaDraft *draft);
