// Groupings, and the units in a row that windows, runs and sequences move along.
#include "model/form/expander.h"

static const char *const PERIODS[] = {"week", "weekend", "month"};

// ---- Timelines ----

static const ValueSet *weekend_days(Expander *x, const Dimension *days) {
    g_autofree int *members = g_new(int, days->set->size);
    int count = 0;
    for (int p = 0; p < days->set->size; p++)
        if (calendar_is_weekend(x->schema, days, p))
            members[count++] = set_member(days->set, p);
    return set_of(x->problem, members, count, days->set->enum_type);
}

static Timeline with_spans(Expander *x, Timeline line, GArray *spans) {
    line.spans = problem_keep(x->problem, spans, (GDestroyNotify)g_array_unref);
    line.count = (int)spans->len;
    return line;
}

static Timeline period_timeline(Expander *x, const FormScope *scope, const json_t *unit) {
    const char *name = json_string_value(json_object_get(unit, "period"));
    Period period = PERIOD_WEEK;
    while (period < G_N_ELEMENTS(PERIODS) && g_strcmp0(name, PERIODS[period]) != 0)
        period++;
    const Dimension *days = scope->table && scope->table->days && scope->table->days->weekdays
                                ? scope->table->days
                                : schema_calendar(x->schema);
    if (period == G_N_ELEMENTS(PERIODS))
        expander_fail(x, "\"period\" must be \"week\", \"weekend\" or \"month\"");
    else if (!days || days->set->members || (period == PERIOD_MONTH && !days->dates))
        expander_fail(x, "the table has no calendar with %ss", name);
    if (!expander_check_keys(x, unit, "a period", "period"))
        return (Timeline){0};
    Timeline line = {days, .noun = PERIODS[period], .ring = days->ring};
    if (period == PERIOD_WEEKEND)
        line.within = weekend_days(x, days);
    return with_spans(x, line, calendar_spans(x->schema, days, period));
}

Timeline timeline_of(Expander *x, const FormScope *scope, const json_t *unit) {
    if (json_is_object(unit))
        return period_timeline(x, scope, unit);
    const TableSchema *table = unit ? NULL : scope_table(x, scope, NULL);
    const Dimension *dimension = unit ? expander_dimension(x, unit) : table->days;
    if (!dimension && table && table->table->axis_count == 1)
        dimension = table->axes[0];
    if (!dimension)
        expander_fail(x, "the table has no days: say what this runs \"along\"");
    else if (dimension->set->members || dimension->set->boolean)
        expander_fail(x, "the members of %s do not stand in a row", dimension->name);
    else if (scope_extent(scope, dimension).within || scope_extent(scope, dimension).wraps)
        expander_fail(x, "nothing can run along %s inside a window of weekends or round a ring",
                      dimension->name);
    if (x->error)
        return (Timeline){0};
    Timeline line = {dimension, .noun = dimension->noun, .count = dimension->set->size};
    line.ring = dimension->ring && !scope_extent(scope, dimension).first;
    return line;
}

static Span span_at(const Timeline *line, int index) {
    return line->spans ? g_array_index(line->spans, Span, index) : (Span){index, index, false};
}

static int span_end(const Timeline *line, int index, bool last) {
    Span span = span_at(line, index);
    return line->dimension->set->min + (last ? span.last : span.first);
}

// The value at which span number `unit` starts or ends: a formula where the spans are evenly
// spaced, though it may overshoot the table's ends, and else a list. `exact` is cleared if it
// overshoots.
static const Expr *span_bound(Expander *x, const Timeline *line, const Expr *unit, bool last,
                              bool *exact) {
    const ValueSet *set = line->dimension->set;
    int count = line->count, anchor = !last && count > 2;
    if (count < 2)
        return build_number(x, count ? span_end(line, 0, last) : set->min);
    int stride = span_end(line, anchor + 1, last) - span_end(line, anchor, last);
    int offset = span_end(line, anchor, last) - stride * (anchor + 1);
    g_autofree int *ends = g_new(int, count);
    bool even = true, overshoots = false;
    for (int i = 0; i < count; i++) {
        int guess = stride * (i + 1) + offset;
        ends[i] = span_end(line, i, last);
        even &= CLAMP(guess, set->min, set->max) == ends[i] && (!line->ring || guess == ends[i]);
        overshoots |= guess != ends[i];
    }
    *exact &= !even || !overshoots;
    if (even)
        return build_plus(x, build_times(x, stride, unit), offset);
    return build_lookup(x, NULL, build_list(x, ends, count), unit);
}

static const Expr *is_not(Expander *x, const Expr *unit, int number) {
    return expr_binary(x->problem, OP_NE, unit, build_number(x, number));
}

static const Expr *extreme(Expander *x, Function function, const Expr *a, const Expr *b) {
    const Expr *args[] = {a, b};
    return expr_make(x->problem,
                     (Expr){.kind = EXPR_CALL, .function = function, .count = 2, .args = args});
}

// The scope within the units from `a` to `b`.
static const FormScope *bind_stretch(Expander *x, const FormScope *scope, const Timeline *line,
                                     const Expr *a, const Expr *b) {
    const Dimension *dimension = line->dimension;
    Extent outer = extent_in_numbers(x, dimension, scope_extent(scope, dimension));
    Extent extent = {.binder = scope->quantifier, .picked = outer.picked, .first = a, .last = b};
    extent.within = a != b && line->within ? line->within : outer.within;
    extent.typed = true;
    extent.wraps = line->ring && a != b;
    if (line->spans && line->count) {
        extent.first = span_bound(x, line, a, false, &extent.typed);
        extent.last = span_bound(x, line, b, true, &extent.typed);
        extent.typed &= !dimension->set->enum_type;
        extent.whole =
            build_and(x, span_at(line, 0).cut ? is_not(x, a, 1) : NULL,
                      span_at(line, line->count - 1).cut ? is_not(x, b, line->count) : NULL);
    }
    if (line->spans && outer.first && !outer.wraps) {
        extent.first = extreme(x, CALL_MAX, extent.first, outer.first);
        extent.last = extreme(x, CALL_MIN, extent.last, outer.last);
    } else if (line->spans && outer.first) {
        expander_fail(x, "a window round a ring cannot be split into %ss", line->noun);
    }
    return scope_narrow(x, scope, dimension, extent);
}

const FormScope *timeline_bind(Expander *x, const FormScope *scope, const Timeline *line,
                               const Expr *unit) {
    if (line->spans)
        return bind_stretch(x, scope, line, unit, unit);
    Extent extent = extent_stretch(scope_extent(scope, line->dimension));
    extent.one = unit;
    extent.binder = scope->quantifier;
    return scope_narrow(x, scope, line->dimension, extent);
}

static bool span_is_picked(const Timeline *line, int index, const ValueSet *picked) {
    Span span = span_at(line, index);
    for (int p = span.first; picked && p <= span.last; p++)
        if (set_position(picked, set_member(line->dimension->set, p)) >= 0)
            return true;
    return !picked;
}

const Expr *timeline_loop(Expander *x, const FormScope *scope, const Timeline *line) {
    Extent outer = scope_extent(scope, line->dimension);
    outer.one = NULL;
    if (!line->spans)
        return extent_loop(x, scope->quantifier, line->dimension, outer);
    g_autofree int *numbers = g_new(int, line->count + 1);
    int count = 0;
    for (int i = 0; i < line->count; i++)
        if (span_is_picked(line, i, outer.picked))
            numbers[count++] = i + 1;
    const Expr *source = count
                             ? expr_value_set(x->problem, set_of(x->problem, numbers, count, NULL))
                             : build_range(x, build_number(x, 1), build_number(x, 0));
    const Expr *unit = quantifier_add(x, scope->quantifier, line->noun, source);
    bool exact = true;
    if (outer.first) {
        outer = extent_in_numbers(x, line->dimension, outer);
        const Expr *first = span_bound(x, line, unit, false, &exact);
        const Expr *last = span_bound(x, line, unit, true, &exact);
        quantifier_filter(x, scope->quantifier,
                          build_and(x, expr_binary(x->problem, OP_LE, first, outer.last),
                                    expr_binary(x->problem, OP_GE, last, outer.first)));
    }
    return unit;
}

// `amount` is from `fewest` to `most`, each raised by `shift`.
static const Expr *is_between(Expander *x, const Expr *amount, const Expr *fewest, const Expr *most,
                              int shift) {
    bool same = most == fewest || (most && most->kind == EXPR_NUMBER &&
                                   fewest->kind == EXPR_NUMBER && most->number == fewest->number);
    if (!most || same)
        return expr_binary(x->problem, most ? OP_EQ : OP_GE, amount, build_plus(x, fewest, shift));
    return expr_binary(x->problem, OP_IN, amount,
                       build_range(x, build_plus(x, fewest, shift), build_plus(x, most, shift)));
}

static const Expr *ring_steps(Expander *x, const Timeline *line, const Expr *a, const Expr *b) {
    const Expr *difference =
        line->spans ? expr_binary(x->problem, OP_MINUS, b, a)
                    : expr_binary(x->problem, OP_MINUS, build_ordinal(x, line->dimension, b),
                                  build_ordinal(x, line->dimension, a));
    return expr_binary(x->problem, OP_MOD, build_plus(x, difference, line->count),
                       build_number(x, MAX(line->count, 1)));
}

const Expr *timeline_ahead(Expander *x, const Timeline *line, const Expr *a, const Expr *b,
                           const Expr *fewest, const Expr *most) {
    if (line->ring)
        return is_between(x, ring_steps(x, line, a, b), fewest, most, 0);
    // MiniZinc has no arithmetic on labels.
    if (!line->spans && line->dimension->set->enum_type)
        return is_between(x, expr_call(x->problem, CALL_CARD, build_range(x, a, b)), fewest, most,
                          1);
    if (most == fewest && fewest->kind == EXPR_NUMBER)
        return expr_binary(x->problem, OP_EQ, b, build_plus(x, a, fewest->number));
    return is_between(x, expr_binary(x->problem, OP_MINUS, b, a), fewest, most, 0);
}

const Expr *timeline_between(Expander *x, const FormScope *scope, const Timeline *line,
                             const Expr *a, const Expr *b) {
    if (!line->ring)
        return quantifier_add(x, scope->quantifier, line->noun, build_range(x, a, b));
    const Expr *unit = timeline_loop(x, scope_narrow(x, scope, line->dimension, (Extent){0}), line);
    quantifier_filter(
        x, scope->quantifier,
        expr_binary(x->problem, OP_LE, ring_steps(x, line, a, unit), ring_steps(x, line, a, b)));
    return unit;
}

// ---- Groupings ----

// A pick of a fact limits the groups as soon as they have reached all that the fact is about.
static const FormScope *apply_facts(Expander *x, const FormScope *scope, const Dimension *reached,
                                    bool finally) {
    g_autoptr(GPtrArray) narrowed = scope_dimensions(scope);
    for (guint i = 0; i < narrowed->len; i++) {
        const Dimension *fact = narrowed->pdata[i];
        Extent extent = scope_extent(scope, fact);
        const Expr *value =
            fact_is_about(fact, reached) && !extent.applied ? fact_in_scope(x, scope, fact) : NULL;
        if (!value)
            continue;
        quantifier_filter(x, scope->quantifier, extent_holds(x, fact, extent, value));
        extent.applied = finally;
        scope = scope_narrow(x, scope, fact, extent);
    }
    return scope;
}

static const Expr *member_loop(Expander *x, const FormScope *scope, const Dimension *dimension) {
    Extent extent = scope_extent(scope, dimension);
    if (!extent.picked && dimension->working != dimension->set)
        extent.picked = dimension->working;
    return extent_loop(x, scope->quantifier, dimension, extent);
}

static const FormScope *bind_member(Expander *x, const FormScope *scope, const Dimension *dimension,
                                    const Expr *member, const Expr *other) {
    Extent extent = extent_stretch(scope_extent(scope, dimension));
    extent.one = member;
    extent.other = other;
    extent.binder = scope->quantifier;
    return scope_narrow(x, scope, dimension, extent);
}

static const FormScope *group_by_member(Expander *x, const FormScope *scope, const json_t *name,
                                        const Expr **index) {
    const Dimension *dimension = expander_dimension(x, name);
    if (!dimension)
        return scope;
    *index = member_loop(x, scope, dimension);
    return apply_facts(x, bind_member(x, scope, dimension, *index, NULL), dimension, true);
}

static const FormScope *group_by_pair(Expander *x, const FormScope *scope, const json_t *grouping,
                                      const Expr **index) {
    const Dimension *dimension = expander_dimension(x, json_object_get(grouping, "pair"));
    if (!expander_check_keys(x, grouping, "a pair", "pair ordered"))
        return scope;
    const Expr *first = *index = member_loop(x, scope, dimension);
    const Expr *second = member_loop(x, scope, dimension);
    Operator apart = json_is_true(json_object_get(grouping, "ordered")) ? OP_NE : OP_LT;
    quantifier_filter(x, scope->quantifier, expr_binary(x->problem, apart, first, second));
    apply_facts(x, bind_member(x, scope, dimension, second, NULL), dimension, false);
    return apply_facts(x, bind_member(x, scope, dimension, first, second), dimension, true);
}

// The timeline whose units are `size` of these each. A short last one is cut.
static Timeline blocks_of(Expander *x, Timeline line, int size) {
    GArray *spans = g_array_new(false, false, sizeof(Span));
    for (int i = 0; i < line.count; i += size) {
        Span first = span_at(&line, i), last = span_at(&line, MIN(i + size, line.count) - 1);
        Span block = {first.first, last.last, first.cut || last.cut || i + size > line.count};
        g_array_append_val(spans, block);
    }
    line.noun = "block";
    return with_spans(x, line, spans);
}

static const FormScope *group_by_unit(Expander *x, const FormScope *scope, const Timeline *line,
                                      const Expr **index) {
    *index = timeline_loop(x, scope, line);
    return timeline_bind(x, scope, line, *index);
}

static const FormScope *group_by_stretch(Expander *x, const FormScope *scope,
                                         const json_t *grouping, const Expr **index) {
    bool slides = json_object_get(grouping, "window");
    const char *key = slides ? "window" : "block";
    int size = expander_integer(x, json_object_get(grouping, key), key, 1);
    Timeline line = timeline_of(x, scope, json_object_get(grouping, "of"));
    if (!expander_check_keys(x, grouping, slides ? "a window" : "a block",
                             slides ? "window of" : "block of"))
        return scope;
    if (!slides || size > line.count) {
        line = blocks_of(x, line, size);
        scope = group_by_unit(x, scope, &line, index);
        Extent extent = scope->extent;
        extent.within = line.within ? line.within : extent.within;
        return scope_narrow(x, scope, line.dimension, extent);
    }
    const Expr *first = *index = timeline_loop(x, scope, &line);
    const Expr *last = timeline_loop(x, scope, &line), *steps = build_number(x, size - 1);
    quantifier_filter(x, scope->quantifier, timeline_ahead(x, &line, first, last, steps, steps));
    return bind_stretch(x, scope, &line, first, last);
}

static const FormScope *group_by_diagonal(Expander *x, const FormScope *scope,
                                          const json_t *grouping, const Expr **index) {
    static const char *const KINDS[] = {"main", "anti", "down", "up", NULL};
    const char *kind = json_string_value(json_object_get(grouping, "diagonal"));
    const TableSchema *table = scope_table(x, scope, NULL);
    if (!kind || !g_strv_contains(KINDS, kind))
        expander_fail(x, "\"diagonal\" must be \"main\", \"anti\", \"down\" or \"up\"");
    else if (table->table->axis_count != 2)
        expander_fail(x, "only a table with two axes has diagonals");
    if (!expander_check_keys(x, grouping, "a diagonal", "diagonal"))
        return scope;
    const ValueSet *rows = table->axes[0]->set, *columns = table->axes[1]->set;
    FormScope *inner = scope_extend(x, scope, false);
    bool falls = g_str_equal(kind, "main") || g_str_equal(kind, "down");
    inner->table = table;
    inner->slope = falls ? -1 : 1;
    inner->diagonal = build_number(x, falls ? rows->min - columns->min : rows->min + columns->max);
    if (g_str_equal(kind, "down") || g_str_equal(kind, "up")) {
        int least = falls ? rows->min - columns->max : rows->min + columns->min;
        const Expr *last = build_number(x, least + rows->size + columns->size - 2);
        inner->diagonal =
            quantifier_add(x, scope->quantifier, "k", build_range(x, build_number(x, least), last));
    }
    *index = inner->diagonal;
    return inner;
}

// The cells of a diagonal are those whose row and column are tied.
static const FormScope *apply_diagonal(Expander *x, const FormScope *scope) {
    const Expr *row = scope->diagonal ? scope_extent(scope, scope->table->axes[0]).one : NULL;
    const Expr *column = row ? scope_extent(scope, scope->table->axes[1]).one : NULL;
    if (!column)
        return scope;
    quantifier_filter(x, scope->quantifier, scope_on_diagonal(x, scope, row, column));
    FormScope *inner = scope_extend(x, scope, false);
    inner->diagonal = NULL;
    return inner;
}

const Expr *scope_on_diagonal(Expander *x, const FormScope *scope, const Expr *row,
                              const Expr *column) {
    const Expr *tie = expr_binary(x->problem, scope->slope > 0 ? OP_PLUS : OP_MINUS,
                                  build_ordinal(x, scope->table->axes[0], row),
                                  build_ordinal(x, scope->table->axes[1], column));
    return expr_binary(x->problem, OP_EQ, tie, scope->diagonal);
}

const FormScope *scope_group(Expander *x, const FormScope *scope, const json_t *grouping,
                             const Expr **index) {
    const Expr *ignored;
    index = index ? index : &ignored;
    *index = build_number(x, 0);
    if (!json_is_object(grouping))
        return apply_diagonal(x, group_by_member(x, scope, grouping, index));
    if (json_object_get(grouping, "pair"))
        return group_by_pair(x, scope, grouping, index);
    if (json_object_get(grouping, "window") || json_object_get(grouping, "block"))
        return group_by_stretch(x, scope, grouping, index);
    if (json_object_get(grouping, "diagonal"))
        return group_by_diagonal(x, scope, grouping, index);
    Timeline line = timeline_of(x, scope, grouping);
    return line.dimension ? group_by_unit(x, scope, &line, index) : scope;
}

const FormScope *scope_group_all(Expander *x, const FormScope *scope, const json_t *groupings) {
    if (groupings && !json_is_array(groupings))
        expander_fail(x, "\"each\" and \"across\" must be lists");
    for (size_t i = 0; i < json_array_size(groupings) && expander_enter(x); i++) {
        scope = scope_group(x, scope, json_array_get(groupings, i), NULL);
        x->depth--;
    }
    return scope;
}
