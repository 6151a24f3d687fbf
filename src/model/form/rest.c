// Gaps in clock hours. The times are worked out here, so the rule names the shifts that clash.
#include "model/form/expander.h"

#include <math.h>

enum {
    LONGEST_REST_HOURS = 31 * 24,
};

typedef struct {
    Expander *x;
    const FormScope *from, *to;
    const Dimension *days; // NULL in a table of one day
    const Dimension *shifts;
    const int *day_numbers;
    bool one_a_day; // the scope has one cell a day, so nothing follows on the same day
} RestRule;

// Minutes of rest: more than `above`, and at most `upto`.
typedef struct {
    int above, upto;
} RestBand;

static bool is_selected(const RestRule *rest, const FormScope *scope, int position) {
    const Dimension *shifts = rest->shifts;
    const ValueSet *picked = scope_extent(scope, shifts).picked;
    return shifts->clock[position].start != shifts->clock[position].end &&
           set_position(picked ? picked : shifts->working, set_member(shifts->set, position)) >= 0;
}

// The shifts that, `days` later, start within the band after the shift at `position` ends.
static const ValueSet *shifts_within(const RestRule *rest, int position, int days, RestBand band) {
    const ValueSet *set = rest->shifts->set;
    const ClockTimes *clock = rest->shifts->clock;
    g_autofree int *members = g_new(int, set->size);
    int count = 0;
    for (int p = 0; p < set->size; p++) {
        int gap = days * MINUTES_A_DAY + clock[p].start - clock[position].end;
        bool later = days || (!rest->one_a_day &&
                              (clock[p].start > clock[position].start ||
                               (clock[p].start == clock[position].start && p > position)));
        if (later && gap > band.above && gap <= band.upto && is_selected(rest, rest->to, p))
            members[count++] = set_member(set, p);
    }
    return set_of(rest->x->problem, members, count, set->enum_type);
}

// The days from which the one `steps` places on is `days` later.
static const ValueSet *days_apart(const RestRule *rest, int steps, int days) {
    const ValueSet *set = rest->days->set;
    g_autofree int *members = g_new(int, set->size);
    int count = 0;
    for (int p = 0; p < set->size; p++) {
        bool beyond = p + steps >= set->size;
        if ((beyond ? steps : rest->day_numbers[p + steps] - rest->day_numbers[p]) == days)
            members[count++] = set_member(set, p);
    }
    return set_of(rest->x->problem, members, count, set->enum_type);
}

static const Expr *has_shift(const RestRule *rest, const FormScope *scope, const Expr *day,
                             const ValueSet *shifts) {
    Expander *x = rest->x;
    Extent extent = {.picked = shifts};
    if (shifts->size == 1)
        extent.one = expr_value(x->problem, rest->shifts->set, shifts->min);
    scope = scope_narrow(x, scope, rest->shifts, extent);
    if (day)
        scope = scope_narrow(x, scope, rest->days, (Extent){day, .binder = scope->quantifier});
    return assignments_exist(x, scope).expr;
}

// One of `shifts` is worked from `fewest` to `most` places after `day`; -1 is no limit.
static const Expr *has_shift_after(const RestRule *rest, const Expr *day, int fewest, int most,
                                   const ValueSet *shifts) {
    Expander *x = rest->x;
    if (!most)
        return has_shift(rest, rest->to, day, shifts);
    const FormScope *scope = scope_extend(x, rest->to, true);
    Timeline line = {rest->days, .count = rest->days->set->size, .ring = rest->days->ring};
    const Expr *later = timeline_loop(x, scope, &line), *steps = build_number(x, fewest);
    quantifier_filter(x, scope->quantifier,
                      timeline_ahead(x, &line, day, later, steps, most < 0 ? NULL : steps));
    return quantifier_close(x, scope->quantifier, CALL_EXISTS,
                            has_shift(rest, scope, later, shifts));
}

// A shift starts within the band after the one at `position` on `day`. From `reach` days on, all
// shifts are alike to the band.
static const Expr *starts_within(const RestRule *rest, const Expr *day, int position, RestBand band,
                                 int reach) {
    Expander *x = rest->x;
    const Expr *found = build_not(x, NULL);
    for (int steps = 0; steps <= (day ? reach : 0); steps++)
        for (int days = steps; days <= (steps ? reach : 0); days++) {
            const ValueSet *shifts = shifts_within(rest, position, days, band);
            const ValueSet *apart = day ? days_apart(rest, steps, days) : NULL;
            const Expr *when = day ? build_membership(x, rest->days, day, apart) : NULL;
            // Whatever is not nearer is `reach` days away or more.
            for (int near = steps; day && days == reach && near < reach; near++) {
                const Expr *nearer =
                    build_membership(x, rest->days, day, days_apart(rest, steps, near));
                when = build_and(x, near == steps ? NULL : when, build_not(x, nearer));
            }
            if (shifts->size)
                found = build_or(x, found,
                                 build_and(x, steps == reach ? NULL : when,
                                           has_shift_after(rest, day, steps,
                                                           steps == reach ? -1 : steps, shifts)));
        }
    return found;
}

static int limit_minutes(Expander *x, const json_t *limit) {
    double hours = json_number_value(limit);
    if (json_is_number(limit) && hours >= 0 && hours <= LONGEST_REST_HOURS)
        return (int)lround(hours * MINUTES_AN_HOUR);
    expander_fail(x, "a gap in hours is compared with a number from 0 to %d", LONGEST_REST_HOURS);
    return 0;
}

static int days_to_pass(int minutes) {
    return minutes / MINUTES_A_DAY + 3; // a shift ends before the second midnight
}

// What must hold after the shift at `position`.
static const Expr *rest_after(const RestRule *rest, const Expr *day, int position,
                              const json_t *rule) {
    Expander *x = rest->x;
    const json_t *least, *most;
    rule_limits(rule, &least, &most);
    const Expr *result = NULL;
    if (least) {
        int limit = limit_minutes(x, least);
        result = build_not(x, starts_within(rest, day, position, (RestBand){INT_MIN, limit - 1},
                                            days_to_pass(limit)));
    }
    if (most) {
        int limit = limit_minutes(x, most), reach = days_to_pass(limit);
        const Expr *late = starts_within(rest, day, position, (RestBand){limit, INT_MAX}, reach);
        const Expr *soon = starts_within(rest, day, position, (RestBand){INT_MIN, limit}, reach);
        result = build_and(x, result, build_implies(x, late, soon));
    }
    return result;
}

static bool find_shifts(RestRule *rest, const TableSchema *table) {
    rest->days = table->days && table->days->duration == LASTS_DAY ? table->days : NULL;
    rest->shifts = table->value->clock ? table->value : NULL;
    rest->one_a_day = rest->shifts;
    for (int a = 0; a < table->table->axis_count; a++) {
        const Dimension *axis = table->axes[a];
        rest->one_a_day &= axis == rest->days || scope_extent(rest->from, axis).one;
        if (axis->clock && !rest->shifts)
            rest->shifts = axis;
    }
    return rest->shifts;
}

const Expr *expand_rest(Expander *x, const FormScope *scope, const json_t *rule) {
    const json_t *measure = json_object_get(rule, "measure");
    const json_t *to = json_object_get(measure, "to"), *from = json_object_get(measure, "gap");
    RestRule rest = {.x = x, scope_select(x, scope, from), scope_select(x, scope, to ? to : from)};
    if (g_strcmp0(json_string_value(json_object_get(measure, "in")), "hours") != 0)
        return expander_fail(x, "\"in\" must be \"hours\"");
    if (!find_shifts(&rest, scope_table(x, rest.from, NULL)))
        return expander_fail(x, "a gap in hours needs the times at which shifts start and end");
    g_autofree int *day_numbers = rest.days ? calendar_day_numbers(rest.days) : NULL;
    rest.day_numbers = day_numbers;
    Quantifier *quantifier = quantifier_open(x);
    const Expr *day =
        rest.days ? extent_loop(x, quantifier, rest.days, scope_extent(rest.from, rest.days))
                  : NULL;
    const Expr *body = NULL;
    for (int p = 0; p < rest.shifts->set->size && !x->error; p++) {
        int member = set_member(rest.shifts->set, p);
        const ValueSet *shift = set_of(x->problem, &member, 1, rest.shifts->set->enum_type);
        if (is_selected(&rest, rest.from, p))
            body = build_and(x, body,
                             build_implies(x, has_shift(&rest, rest.from, day, shift),
                                           rest_after(&rest, day, p, rule)));
    }
    return quantifier_close(x, quantifier, CALL_FORALL, body);
}
