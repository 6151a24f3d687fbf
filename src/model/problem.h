// A problem: its variables, their names and layout, and the rules already known.
//
// A problem owns every set, term, expression and rule made for it, so those are plain const
// pointers that stay valid until problem_free. Making one changes the problem: one thread at a
// time.
#pragma once

#include <glib.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_AXES = 6,
    MAX_VARIABLES = 100000,
    MAX_VALUE = 1000000000, // a variable's values lie in -MAX_VALUE..MAX_VALUE
};

// An example is an array with a value for each variable, in which hidden variables have this one.
// After those it has room for the helper variables, which only searches fill in.
#define HIDDEN INT_MIN

typedef int VarId;
typedef struct Expr Expr;
typedef struct Rule Rule;
typedef struct Schema Schema;

typedef struct {
    const char *name;
    int count;
    const char *const *labels; // labels[v - 1] is the label of value v
} Enum;

// A finite set of values: a domain or an axis.
typedef struct {
    const char *name; // of the enum or set parameter that it is, else NULL
    int size;
    int min, max;
    const int *members;    // ascending; NULL when the set is min..max
    const Enum *enum_type; // NULL for numbers
    bool boolean;          // 0 is false and 1 is true
    const char *within;    // the Nurse of `set of Nurse: Senior`, else NULL
} ValueSet;

// One declaration of variables. A lone variable is a table with no axes.
typedef struct {
    const char *name;
    int axis_count;
    const ValueSet *axes[MAX_AXES];
    const ValueSet *domain;
    VarId first; // its cells are first..first + size - 1, in row-major order
    int size;
} Table;

typedef struct {
    const char *name; // as in the protocol: roster[Mon,early]
    const Table *table;
    const ValueSet *domain;
} Variable;

typedef struct {
    const char *name;
    int arity;
    const char *const *parameters;
    bool on_variables; // each parameter is one variable, so it can be part of a language
    const Expr *body;
    const Expr *domains; // that the arguments lie in the parameters' domains; may be NULL
} Predicate;

typedef struct Problem {
    char *path;       // for messages
    char *source;     // the text that it was read from, with its data, and without its solve item
    char *solve_item; // NULL when the text had none
    int solve_line, solve_column;
    // These are for a text that MiniZinc flattened; see format/minizinc/flat/flat.h.
    GArray *flattened_items;      // bool, for each constraint item: it is part of the last rule
    GHashTable *foreign_routines; // the names of those that only MiniZinc can call
    const char *aliases;          // declarations that rules need beside `source`; may be NULL
    // Helper variables have no names in the text. They follow the others in `variables`, are not
    // in `variable_count` or `tables`, and only Rule.hidden and the objective mention them.
    int helper_count;
    GPtrArray *tables_with_helpers; // const Table *; NULL when there is no helper
    void *helper_judge;             // see solve/helpers.c
    int variable_count;
    Variable *variables;
    GHashTable *includes;  // the library files that the text includes
    GPtrArray *tables;     // const Table *, in the order of the file
    GPtrArray *sets;       // const ValueSet *: the enums and named sets
    GPtrArray *predicates; // const Predicate *
    GPtrArray *rules;      // const Rule *: the file's constraints
    GPtrArray *wishes;     // const Rule *: those that its objective was made from
    const Schema *schema;  // see schema.h
    GHashTable *symbols;   // name to Value; see ground.h
    GHashTable *variables_by_name;
    int64_t file_steps; // the work that its text took to ground; see grounder_spend
    GHashTable *terms;  // see term.h
    GPtrArray *blocks;  // the memory that problem_alloc handed out
    GArray *kept;       // what problem_keep took over
    // Parses the MiniZinc in a rule form. The reader of the file sets it.
    const Expr *(*parse_condition)(struct Problem *problem, const char *text, GError **error);
} Problem;

Problem *problem_new(const char *path);
void problem_free(Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_free)

// Zeroed memory, or a copy, that lives as long as the problem.
void *problem_alloc(Problem *problem, size_t size);
void *problem_copy(Problem *problem, const void *data, size_t size);
const char *problem_string(Problem *problem, const char *text);
// Takes `data` over, and returns it.
void *problem_keep(Problem *problem, void *data, GDestroyNotify destroy);

// Adds a table and its variables. The caller has set all but `first` and `size`.
const Table *problem_add_table(Problem *problem, const Table *table, GError **error);

// Makes helpers of the variables from `first` on, each of which is a table.
void problem_hide_from(Problem *problem, VarId first);
// A view in which the helpers are variables like the others. It shares all with the problem, and is
// not freed.
Problem problem_with_helpers(const Problem *problem);

// The variable with this protocol name, or -1.
VarId problem_find_variable(const Problem *problem, const char *name);
const Predicate *problem_find_predicate(const Problem *problem, const char *name);
// Whether the text defines a predicate or a function of this name, even one that tacit cannot call.
bool problem_has_routine(const Problem *problem, const char *name);
bool problem_has_name(const Problem *problem, const char *name);

// A short name for a generator, made from `hint` ("Day" gives d). It is no name of the problem and
// none of the `taken_count` names in `taken`.
const char *problem_fresh_name(Problem *problem, const char *hint, const char *const *taken,
                               int taken_count);

// `positions` has a place on each axis, counted from 0.
VarId table_cell(const Table *table, const int *positions);
void table_positions(const Table *table, VarId variable, int *positions);

const ValueSet *set_range(Problem *problem, int min, int max, const Enum *enum_type);
// `members` may be in any order, and repeat.
const ValueSet *set_of(Problem *problem, const int *members, int count, const Enum *enum_type);
int set_member(const ValueSet *set, int position);
// The place of `value` from 0, or -1 when it is no member.
int set_position(const ValueSet *set, int64_t value);
bool set_equal(const ValueSet *a, const ValueSet *b);
// A value as people see it: its label, true or false, or its digits. The caller frees it.
char *set_label(const ValueSet *set, int value);
// The member that set_label shows as `label`.
bool set_find_label(const ValueSet *set, const char *label, int *value);

// Examples. The caller frees those returned with g_free.
int *example_new(const Problem *problem); // shows nothing
int *example_copy(const Problem *problem, const int *example);
int *example_part(const Problem *problem, const int *example, const VarId *shown, int count);
int example_shown_count(const Problem *problem, const int *example);
bool example_is_complete(const Problem *problem, const int *example);
