// What happens in a row: sequences, runs and gaps.
#include "model/form/expander.h"

// A run or a gap: what is looked for at each unit of a timeline.
typedef struct {
    Expander *x;
    Timeline line;
    const FormScope *scope; // with the selection
    const FormScope *open;  // the same without any pick of the units, which loops run over
    const json_t *measure;
} Track;

typedef struct {
    const FormScope *scope;
    const Expr *a, *b;
} UnitPair;

const Expr *expand_sequence(Expander *x, const FormScope *scope, const json_t *rule, bool surely) {
    const json_t *never = json_object_get(rule, "never");
    const json_t *parts[] = {never ? never : json_object_get(rule, "after"),
                             json_object_get(rule, "then")};
    if (!json_array_size(parts[0]) || (!never && !json_array_size(parts[1])))
        return expander_fail(x, "the steps of a sequence must be lists of rules");
    Timeline line = timeline_of(x, scope, json_object_get(rule, "along"));
    if (!line.dimension)
        return NULL;
    scope = scope_extend(x, scope, true);
    const Expr *sides[2] = {NULL}, *before = NULL;
    const Expr *step = build_number(x, line.ring ? 1 % MAX(line.count, 1) : 1);
    for (int side = 0; side < 2; side++)
        for (size_t i = 0; i < json_array_size(parts[side]) && !x->error; i++) {
            const Expr *unit = timeline_loop(x, scope, &line);
            if (before)
                quantifier_filter(x, scope->quantifier,
                                  timeline_ahead(x, &line, before, unit, step, step));
            const Expr *holds = expand_rule_form(x, timeline_bind(x, scope, &line, unit),
                                                 json_array_get(parts[side], i), side == surely);
            sides[side] = build_and(x, sides[side], holds);
            before = unit;
        }
    const Expr *body = never ? build_not(x, sides[0]) : build_implies(x, sides[0], sides[1]);
    return quantifier_close(x, scope->quantifier, CALL_FORALL, body);
}

// ---- Runs and gaps ----

static Track track_of(Expander *x, const FormScope *scope, const json_t *measure, const char *key) {
    scope = scope_select(x, scope, json_object_get(measure, key));
    Track track = {x, timeline_of(x, scope, json_object_get(measure, "along")), scope, scope,
                   measure};
    if (track.line.dimension)
        track.open = scope_narrow(x, scope, track.line.dimension,
                                  extent_stretch(scope_extent(scope, track.line.dimension)));
    return track;
}

// What the track looks for is at `unit`. `around` has the quantifier that the unit is from.
static const Expr *track_has(const Track *track, const FormScope *around, const Expr *unit) {
    Expander *x = track->x;
    FormScope *scope = scope_extend(x, track->scope, false);
    scope->quantifier = around->quantifier;
    const ValueSet *picked = scope_extent(scope, track->line.dimension).picked;
    const Expr *inside = picked && !track->line.spans
                             ? build_membership(x, track->line.dimension, unit, picked)
                             : NULL;
    return build_and(
        x, inside, expand_presence(x, timeline_bind(x, scope, &track->line, unit), track->measure));
}

// Opens generators over two units, the second from `fewest` to `most` steps after the first.
static UnitPair track_pair(const Track *track, const Expr *fewest, const Expr *most) {
    Expander *x = track->x;
    UnitPair pair = {.scope = scope_extend(x, track->open, true)};
    pair.a = timeline_loop(x, pair.scope, &track->line);
    pair.b = timeline_loop(x, pair.scope, &track->line);
    quantifier_filter(x, pair.scope->quantifier,
                      timeline_ahead(x, &track->line, pair.a, pair.b, fewest, most));
    return pair;
}

static const Expr *pair_close(const Track *track, UnitPair pair, const Expr *body) {
    return quantifier_close(track->x, pair.scope->quantifier, CALL_FORALL, body);
}

// Some unit from `a` to `b`, or with `inner` between them, has it if `present` and else lacks it.
static const Expr *some_between(const Track *track, UnitPair pair, bool inner, bool present) {
    Expander *x = track->x;
    const FormScope *scope = scope_extend(x, track->open, true);
    const Expr *unit = timeline_between(x, scope, &track->line, pair.a, pair.b);
    if (inner)
        quantifier_filter(x, scope->quantifier,
                          build_and(x, expr_binary(x->problem, OP_NE, unit, pair.a),
                                    expr_binary(x->problem, OP_NE, unit, pair.b)));
    const Expr *has = track_has(track, scope, unit);
    return quantifier_close(x, scope->quantifier, CALL_EXISTS, present ? has : build_not(x, has));
}

static const Expr *limit_of(Expander *x, const FormScope *scope, const json_t *limit) {
    Quantity quantity = expand_measure(x, scope, limit);
    if (quantity.scale == IN_HOURS_AS_MINUTES ||
        (quantity.expr->kind == EXPR_NUMBER && quantity.expr->number < 0))
        expander_fail(x, "the length of a run or a gap is a whole number, 0 or more");
    return quantity.expr;
}

// A run that starts at `a` and ends at `b` is too short. Unlike the test by the units on either
// side of it, this also finds one that touches an end.
static const Expr *no_short_closed_run(const Track *track, const Expr *least) {
    Expander *x = track->x;
    const Expr *one = build_number(x, 1);
    UnitPair pair = track_pair(track, build_number(x, 0), build_plus(x, least, -2));
    const Expr *body = some_between(track, pair, false, false);
    for (int after = 0; after < 2; after++) {
        const FormScope *scope = scope_extend(x, track->open, true);
        const Expr *unit = timeline_loop(x, scope, &track->line);
        quantifier_filter(x, scope->quantifier,
                          timeline_ahead(x, &track->line, after ? pair.b : unit,
                                         after ? unit : pair.a, one, one));
        body = build_or(
            x, body,
            quantifier_close(x, scope->quantifier, CALL_EXISTS, track_has(track, scope, unit)));
    }
    return pair_close(track, pair, body);
}

static const Expr *no_short_run(const Track *track, const Expr *least) {
    Expander *x = track->x;
    const json_t *closed = json_object_get(track->measure, "closed");
    bool within_days = scope_table(x, track->scope, NULL)->slots == track->line.dimension;
    if (track->line.ring || (closed ? json_is_true(closed) : within_days))
        return no_short_closed_run(track, least);
    UnitPair pair = track_pair(track, build_number(x, 2), least);
    const Expr *ends =
        build_or(x, track_has(track, pair.scope, pair.a), track_has(track, pair.scope, pair.b));
    return pair_close(track, pair, build_or(x, ends, some_between(track, pair, true, false)));
}

static bool check_track(Expander *x, const json_t *rule, const char *what, const char *allowed) {
    const json_t *least, *most;
    rule_limits(rule, &least, &most);
    if (!least && !most)
        expander_fail(x, "%s needs \"at_least\", \"at_most\" or \"exactly\"", what);
    expander_check_keys(x, json_object_get(rule, "measure"), what, allowed);
    return expander_check_keys(x, rule, what, "select each table measure at_least at_most exactly");
}

const Expr *expand_runs(Expander *x, const FormScope *scope, const json_t *rule) {
    const json_t *measure = json_object_get(rule, "measure"), *least, *most;
    check_track(x, rule, "a run", "select table run along where closed");
    rule_limits(rule, &least, &most);
    Track track = track_of(x, scope_enter(x, scope, measure), measure, "run");
    if (x->error)
        return NULL;
    const Expr *result = least ? no_short_run(&track, limit_of(x, scope, least)) : NULL;
    if (most) {
        const Expr *steps = limit_of(x, scope, most);
        UnitPair pair = track_pair(&track, steps, steps);
        result = build_and(x, result,
                           pair_close(&track, pair, some_between(&track, pair, false, false)));
    }
    return result;
}

const Expr *expand_gaps(Expander *x, const FormScope *scope, const json_t *rule) {
    const json_t *measure = json_object_get(rule, "measure"), *least, *most;
    if (!check_track(x, rule, "a gap", "select table gap to along in"))
        return NULL;
    if (json_object_get(measure, "in"))
        return expand_rest(x, scope_enter(x, scope, measure), rule);
    rule_limits(rule, &least, &most);
    const FormScope *inner = scope_enter(x, scope, measure);
    Track from = track_of(x, inner, measure, "gap");
    Track to = json_object_get(measure, "to") ? track_of(x, inner, measure, "to") : from;
    if (x->error)
        return NULL;
    const Expr *result = NULL;
    if (least) {
        UnitPair pair = track_pair(&from, build_number(x, 1), limit_of(x, scope, least));
        const Expr *both =
            build_and(x, track_has(&from, pair.scope, pair.a), track_has(&to, pair.scope, pair.b));
        result = pair_close(&from, pair, build_not(x, both));
    }
    if (most) {
        UnitPair pair = track_pair(&from, build_plus(x, limit_of(x, scope, most), 2), NULL);
        const Expr *both =
            build_and(x, track_has(&from, pair.scope, pair.a), track_has(&to, pair.scope, pair.b));
        const Expr *bridged = build_implies(x, both, some_between(&to, pair, true, true));
        result = build_and(x, result, pair_close(&from, pair, bridged));
    }
    return result;
}
