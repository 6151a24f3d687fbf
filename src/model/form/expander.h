// What the files that expand a rule form share.
//
// The first error sticks. After it these functions return harmless stand-ins, so callers go on and
// only form_expand looks. A condition that is NULL always holds.
#pragma once

#include "model/calendar.h"
#include "model/form.h"

typedef struct {
    Problem *problem;
    const Schema *schema;
    GPtrArray *memory;  // everything that lasts as long as the expansion
    GPtrArray *names;   // of the generators that are open
    GPtrArray *history; // of all generators so far
    GHashTable *wholes; // Dimension to the Expr of its set, shared so that generators can join
    int steps, depth;
    GError *error;
} Expander;

// The generators of one forall, count or list, while its body is expanded. Picks in the body, such
// as "the next day", add to them.
typedef struct {
    GArray *generators; // Generator
    GArray *steps;      // the members that picks have stepped to; see pick.c
    const Expr *filter; // a condition from before there was any generator
    guint opened;       // the length of Expander.history then
} Quantifier;

// How far a dimension is narrowed. All the parts that are set apply.
typedef struct {
    const Expr *one;          // a single member
    const Expr *other;        // the second of a pair
    Quantifier *binder;       // whose generator `one` or the stretch comes from; NULL for a label
    const ValueSet *picked;   // by the innermost pick
    const Expr *first, *last; // a stretch: a week, a window or a block
    const ValueSet *within;   // the stretch's days, where it leaves some out
    const Expr *whole;        // no end of the table cuts the stretch short
    bool typed;               // `first..last` is itself a set of members
    bool wraps;               // the stretch may run over the end of a ring
    bool applied;             // of a fact: a generator's `where` has done the narrowing
} Extent;

// A chain of narrowings, innermost first. A link without a dimension changes the rest.
typedef struct FormScope {
    const Dimension *dimension;
    Extent extent;
    const struct FormScope *outer;
    const TableSchema *table; // named by "table"; else NULL
    Quantifier *quantifier;   // the innermost
    const Expr *diagonal;     // row + slope * column, for the cells of a diagonal; else NULL
    int slope;
} FormScope;

// Units in a row: a dimension's members, or the weeks, weekends or months of its calendar.
typedef struct {
    const Dimension *dimension;
    const GArray *spans; // Span; NULL for members
    const ValueSet *within;
    const char *noun;
    int count;
    bool ring;
} Timeline;

typedef enum {
    IN_UNITS,
    IN_HOURS,
    IN_MINUTES,          // and so is a number that it is compared with
    IN_HOURS_AS_MINUTES, // a number that it is compared with is in hours
} Scale;

typedef struct {
    const Expr *expr;
    Scale scale;
    const Expr *whole;          // where this fails, the table's end hides a part of the quantity
    bool only_grows;            // what is hidden can only add to it
    const Dimension *dimension; // that it is a member of, or NULL
} Quantity;

// ---- build.c ----

const Expr *expander_fail(Expander *x, const char *format, ...) G_GNUC_PRINTF(2, 3);
void *expander_alloc(Expander *x, size_t size);
// Fails unless `node` is an object whose keys are all among `allowed`, which spaces separate.
bool expander_check_keys(Expander *x, const json_t *node, const char *what, const char *allowed);
// Counts a node against the limits on size and depth. Undo it with `x->depth--` if it succeeds.
bool expander_enter(Expander *x);
const Dimension *expander_dimension(Expander *x, const json_t *name);
int expander_integer(Expander *x, const json_t *number, const char *what, int least);

// These fold what is fixed.
const Expr *build_number(Expander *x, int64_t number);
const Expr *build_truth(Expander *x, const Expr *condition); // never NULL
const Expr *build_and(Expander *x, const Expr *a, const Expr *b);
const Expr *build_or(Expander *x, const Expr *a, const Expr *b);
const Expr *build_implies(Expander *x, const Expr *a, const Expr *b);
const Expr *build_not(Expander *x, const Expr *condition);
const Expr *build_plus(Expander *x, const Expr *a, int64_t number);
const Expr *build_times(Expander *x, int64_t number, const Expr *a);
const Expr *build_range(Expander *x, const Expr *first, const Expr *last);
const Expr *build_list(Expander *x, const int *numbers, int count);
// list[key], where the list is over `axis`, or from 1 if that is NULL.
const Expr *build_lookup(Expander *x, const Expr *axis, const Expr *list, const Expr *key);
// A member as a number.
const Expr *build_ordinal(Expander *x, const Dimension *dimension, const Expr *member);
// `member` is one of `set`, a subset of the dimension's.
const Expr *build_membership(Expander *x, const Dimension *dimension, const Expr *member,
                             const ValueSet *set);

Quantifier *quantifier_open(Expander *x);
// Returns the name of the new generator.
const Expr *quantifier_add(Expander *x, Quantifier *quantifier, const char *noun,
                           const Expr *source);
void quantifier_filter(Expander *x, Quantifier *quantifier, const Expr *condition);
// CALL_FORALL, CALL_EXISTS, CALL_COUNT or CALL_SUM of the body.
const Expr *quantifier_close(Expander *x, Quantifier *quantifier, Function function,
                             const Expr *body);
const Expr *quantifier_close_list(Expander *x, Quantifier *quantifier, const Expr *item);

// ---- scope.c ----

Extent scope_extent(const FormScope *scope, const Dimension *dimension);
const FormScope *scope_narrow(Expander *x, const FormScope *scope, const Dimension *dimension,
                              Extent extent);
// A copy to change, under a new quantifier if `quantify`.
FormScope *scope_extend(Expander *x, const FormScope *scope, bool quantify);
// The same scope, in which nothing counts as cut short.
const FormScope *scope_as_it_stands(Expander *x, const FormScope *scope);
// const Dimension *: those that are narrowed, outermost first.
GPtrArray *scope_dimensions(const FormScope *scope);
// The extent less its member and its pick.
Extent extent_stretch(Extent extent);
// The same, with numbers for the ends of its stretch.
Extent extent_in_numbers(Expander *x, const Dimension *dimension, Extent extent);
// `member` lies in the extent.
const Expr *extent_holds(Expander *x, const Dimension *dimension, Extent extent,
                         const Expr *member);
// A generator over the extent; or its one member, and then none is added.
const Expr *extent_loop(Expander *x, Quantifier *quantifier, const Dimension *dimension,
                        Extent extent);

// ---- pick.c ----

// `selection` may be NULL.
const FormScope *scope_select(Expander *x, const FormScope *scope, const json_t *selection);

// ---- grouping.c ----

// `unit` may be NULL for the table's days. On error the timeline has no dimension.
Timeline timeline_of(Expander *x, const FormScope *scope, const json_t *unit);
// A generator, in the scope's quantifier, over the units that the scope reaches.
const Expr *timeline_loop(Expander *x, const FormScope *scope, const Timeline *line);
// Unit `b` is from `fewest` to `most` steps after `a`. NULL for `most` is no limit.
const Expr *timeline_ahead(Expander *x, const Timeline *line, const Expr *a, const Expr *b,
                           const Expr *fewest, const Expr *most);
// A generator over the units from `a` to `b`.
const Expr *timeline_between(Expander *x, const FormScope *scope, const Timeline *line,
                             const Expr *a, const Expr *b);
const FormScope *timeline_bind(Expander *x, const FormScope *scope, const Timeline *line,
                               const Expr *unit);
// Adds the grouping's generators to the scope's quantifier. `index` (may be NULL) receives what
// orders the groups.
const FormScope *scope_group(Expander *x, const FormScope *scope, const json_t *grouping,
                             const Expr **index);
// Precondition: scope->diagonal.
const Expr *scope_on_diagonal(Expander *x, const FormScope *scope, const Expr *row,
                              const Expr *column);
const FormScope *scope_group_all(Expander *x, const FormScope *scope, const json_t *groupings);

// ---- assignments.c ----

// The table that the scope is most about, of those that have `needed` (may be NULL).
const TableSchema *scope_table(Expander *x, const FormScope *scope, const Dimension *needed);
// Whether the scope has an assignment, as far as the table goes.
Quantity assignments_exist(Expander *x, const FormScope *scope);
Quantity assignments_count(Expander *x, const FormScope *scope);
Quantity assignments_sum(Expander *x, const FormScope *scope, const json_t *name);
Quantity assignments_value(Expander *x, const FormScope *scope, const json_t *name);
// The axes (const Dimension *) that the value of `name` still runs over.
GPtrArray *assignments_free_axes(Expander *x, const FormScope *scope, const json_t *name);
// The fact at the members that the scope has reached; NULL if it has not reached them all.
const Expr *fact_in_scope(Expander *x, const FormScope *scope, const Dimension *fact);

// ---- measure.c ----

Quantity expand_measure(Expander *x, const FormScope *scope, const json_t *measure);
// Brings hours and minutes to one scale.
void quantities_align(Expander *x, Quantity *a, Quantity *b);
// The list under `key`. `items` receives the Quantity of each item of an array, and stays empty for
// a list that runs across groups. The result's `expr` is the MiniZinc list.
Quantity expand_list(Expander *x, const FormScope *scope, const json_t *node, const char *key,
                     GArray *items);
// The scope that such a list starts from: a value's own selection limits the cells that it runs
// over. `item` receives a new reference to what is left of the measure.
const FormScope *list_scope(Expander *x, const FormScope *scope, const json_t *node,
                            const char *key, json_t **item);
// The groupings that such a list runs across, as a new reference.
json_t *list_groupings(Expander *x, const FormScope *scope, const json_t *node, const char *key);
// For a count, a run or a gap: its `where`, or else that the scope has an assignment.
const Expr *expand_presence(Expander *x, const FormScope *scope, const json_t *measure);

// ---- sequence.c ----

const Expr *expand_sequence(Expander *x, const FormScope *scope, const json_t *rule, bool surely);
// Every run, or every gap, is within the rule's limits.
const Expr *expand_runs(Expander *x, const FormScope *scope, const json_t *rule);
const Expr *expand_gaps(Expander *x, const FormScope *scope, const json_t *rule);

// ---- rest.c ----

// Every gap in clock hours is within the rule's limits.
const Expr *expand_rest(Expander *x, const FormScope *scope, const json_t *rule);

// ---- form.c ----

// Applies the `table` and the `select` of a rule or a measure.
const FormScope *scope_enter(Expander *x, const FormScope *scope, const json_t *node);
// Where an end of the table hides a part, the condition is that the rule holds whatever is hidden
// if `surely`, and else that it still may.
const Expr *expand_rule_form(Expander *x, const FormScope *scope, const json_t *rule, bool surely);
// `at_least` and `at_most`, or `exactly` for both. One that is not given is NULL.
void rule_limits(const json_t *rule, const json_t **least, const json_t **most);
