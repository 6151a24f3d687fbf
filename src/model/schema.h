// What a problem's tables mean. It is worked out once from the declarations and the user's
// corrections, and every layer asks it. docs/format.md has the corrections.
//
// A filled-in table is a set of assignments, such as (Anna, Monday, night). Each part of one is a
// dimension, whether it is an axis or the cells' value. Facts add further dimensions.
#pragma once

#include "model/problem.h"
#include <jansson.h>

enum {
    DAYS_A_WEEK = 7,
    MINUTES_AN_HOUR = 60,
    MINUTES_A_DAY = 24 * MINUTES_AN_HOUR,
};

typedef enum {
    AXIS_PLAIN,
    AXIS_PEOPLE, // or whatever else has a timetable of its own: classes, teams, machines
    AXIS_TIME,
    AXIS_PLACES,
} AxisRole;

// What one member of a time dimension lasts, shortest first.
typedef enum {
    LASTS_NO_TIME,
    LASTS_SLOT, // a part of a day, or a round
    LASTS_DAY,
    LASTS_WEEK,
    LASTS_MONTH,
} Duration;

// Minutes from the midnight that starts its day. A night ends after MINUTES_A_DAY.
typedef struct {
    int start, end; // equal for a member that has no times
} ClockTimes;

// The arrays have an item for each position of `set`, and are NULL where nothing is known.
typedef struct Dimension {
    int index;        // in Schema.dimensions
    const char *name; // its set's; where that has none or is taken, its table's or a made-up one
    const char *noun; // for one member, in lower case: "nurse", "time slot"
    const ValueSet *set;
    AxisRole role;
    Duration duration;
    bool ordered;
    bool ring;                       // its last member is followed by its first
    int block;                       // it falls into blocks of this many; else 0
    const GDateWeekday *weekdays;    // the calendar
    const guint32 *dates;            // as g_date_get_julian
    const ClockTimes *clock;         // from facts `start` and `finish`, or labels like 07:00-15:00
    const char *const *const *names; // other names for each label, NULL-terminated, or NULL
    int rest;                        // the value that means "not working", or HIDDEN
    const ValueSet *working;         // `set` less the rest value and leave
    int blank;                       // what an empty cell of a sheet means, or HIDDEN for unknown

    // A fact has keys. `set` then holds the values that it takes, or for labels all that it may.
    int key_count;
    const struct Dimension *keys[MAX_AXES];
    const int *values; // in row-major order of the keys
    bool declared;     // the file has a parameter of this name; else it is from a correction
    bool in_minutes;
} Dimension;

typedef struct {
    const char *name;
    const Dimension *dimension;
    const ValueSet *members;
    bool declared; // as for a fact
} NamedGroup;

// Tables that share a set share its dimension, which is what links them.
typedef struct {
    const Table *table;
    const Dimension *axes[MAX_AXES];
    const Dimension *value;
    // Each of these is one of the above, or NULL.
    const Dimension *people;
    const Dimension *days;  // the axis of days, or else of the longest times
    const Dimension *slots; // an axis of shorter times within those
    bool grid;              // two plain numbered axes: rows and columns
} TableSchema;

struct Schema {
    GPtrArray *dimensions;  // const Dimension *: the tables' in order, then the facts
    GPtrArray *groups;      // const NamedGroup *
    GPtrArray *tables;      // const TableSchema *, as Problem.tables
    const Dimension *hours; // the fact that says how long an assignment lasts, or NULL
    GDateWeekday week_start;
    unsigned weekend;    // bit d is set for each GDateWeekday d of the weekend
    json_t *corrections; // all of them, merged; other layers may keep keys of their own here
    GHashTable *by_name, *tables_by_name;
};

// Merges `corrections` (may be NULL) into the earlier ones, and works problem->schema out afresh.
// On error nothing has changed. Pointers into the old schema stay valid, but are out of date.
bool schema_correct(Problem *problem, const json_t *corrections, GError **error);

// These give NULL when there is none. A table's name stands for the dimension of its values.
const Dimension *schema_dimension(const Schema *schema, const char *name);
const NamedGroup *schema_group(const Schema *schema, const char *name);
const TableSchema *schema_table(const Schema *schema, const char *name);
// The first dimension with days of the week.
const Dimension *schema_calendar(const Schema *schema);

// The table whose cell gives the dimension's member in an assignment of `table`: itself, or one
// that its axes index. NULL if there is none.
const TableSchema *schema_holder(const Schema *schema, const TableSchema *table,
                                 const Dimension *dimension);
// 2 if the dimension is the table's own, 1 if the table leads to it, and 0 if not.
int schema_nearness(const Schema *schema, const TableSchema *table, const Dimension *dimension);
// Of the tables that lead to `needed`: `named`, or else the nearest to `dimensions` (const
// Dimension *). Both may be NULL.
const TableSchema *schema_table_about(const Schema *schema, const TableSchema *named,
                                      const GPtrArray *dimensions, const Dimension *needed);

// By its noun: Shift, Shifts, ShiftType.
bool dimension_is_shift(const Dimension *dimension);
// The axis of the table that has this dimension, or -1.
int table_axis_of(const TableSchema *table, const Dimension *dimension);
// A member by its label, its digits or one of its other names.
bool dimension_find(const Dimension *dimension, const char *label, int *value);
// Whether `key` is one of the fact's keys, or of theirs.
bool fact_is_about(const Dimension *fact, const Dimension *key);
// A fact in minutes is said in hours, unless it is called by a `name` that says minutes.
bool fact_is_said_in_hours(const Dimension *fact, const char *name);
// `members` has a value for each key.
int fact_value(const Dimension *fact, const int *members);

// For the `layout` view.
json_t *schema_to_json(const Schema *schema);
// A label, a number or a truth; and a list of them, or NULL for a long range of numbers.
json_t *member_to_json(const ValueSet *set, int value);
json_t *members_to_json(const ValueSet *set);
