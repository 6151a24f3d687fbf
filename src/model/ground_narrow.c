// Works out from a loop's `where` which members it can let through. MiniZinc steps along an enum by
// `d, e in Day where card(d..e) = 2`; that must take a step a day, not one for each pair of days.
//
// The result may be too wide, never too narrow: the `where` is still tested on what is left.
#include "model/grounder.h"

// Wider than any set, and small enough that sums and products of it cannot overflow.
#define UNBOUNDED (INT64_C(2) * MAX_VALUE + 2)

typedef struct {
    Grounder *grounder;
    const Generator *unbound; // the generator to narrow, then those after it
    int unbound_count;
    Interval members;
} Narrowing;

static bool mentions(const Expr *expr, const char *name) {
    // Long chains lean left, so that side is a loop.
    for (; expr->kind != EXPR_NAME; expr = expr->args[0]) {
        for (int i = 0; i < expr->generator_count; i++)
            if (mentions(expr->generators[i].source, name) ||
                (expr->generators[i].where && mentions(expr->generators[i].where, name)))
                return true;
        for (int i = 1; i < expr->count; i++)
            if (mentions(expr->args[i], name))
                return true;
        if (!expr->count)
            return false;
    }
    return g_str_equal(expr->name, name);
}

// Whether it is a small number that is known already. What is wrong or undefined here is left for
// the `where` itself to meet, if it gets that far.
static bool is_fixed(const Narrowing *narrowing, const Expr *expr, int64_t *number) {
    for (int i = 0; i < narrowing->unbound_count; i++)
        if (mentions(expr, narrowing->unbound[i].name))
            return false;
    Grounder *grounder = narrowing->grounder, trial = *grounder;
    guint mark = grounder->guards->len;
    Value value = {0};
    trial.error = NULL;
    bool fixed = ground_scalar(&trial, expr, &value) && !value.term && trial.guards->len == mark;
    g_ptr_array_set_size(grounder->guards, (int)mark);
    grounder->steps = trial.steps;
    *number = value.number;
    return fixed && ABS(value.number) <= MAX_VALUE;
}

static int64_t bounded(int64_t end, int64_t value) {
    return ABS(end) >= UNBOUNDED ? end : CLAMP(value, -UNBOUNDED, UNBOUNDED);
}

static Interval shifted(Interval range, int64_t offset) {
    return (Interval){bounded(range.min, range.min + offset),
                      bounded(range.max, range.max + offset)};
}

static Interval mirrored(Interval range) {
    return (Interval){-range.max, -range.min};
}

static void confine(Narrowing *narrowing, const Expr *expr, Interval range);

// a - b lies in the range.
static void confine_difference(Narrowing *narrowing, const Expr *a, const Expr *b, Interval range) {
    int64_t k;
    if (is_fixed(narrowing, b, &k))
        confine(narrowing, a, shifted(range, k));
    else if (is_fixed(narrowing, a, &k))
        confine(narrowing, b, shifted(mirrored(range), k));
}

// a div k lies in the range. Division truncates, so the quotient 0 reaches both ways.
static void confine_quotient(Narrowing *narrowing, const Expr *a, int64_t k, Interval range) {
    confine(narrowing, a,
            (Interval){bounded(range.min, range.min * k - (range.min <= 0 ? k - 1 : 0)),
                       bounded(range.max, range.max * k + (range.max >= 0 ? k - 1 : 0))});
}

// The value of `expr` lies in the range. Undoes its operators until the generator's name is left.
static void confine(Narrowing *narrowing, const Expr *expr, Interval range) {
    const Expr *const *args = expr->args;
    int64_t k;
    if (expr->kind == EXPR_NAME && g_str_equal(expr->name, narrowing->unbound->name)) {
        narrowing->members.min = MAX(narrowing->members.min, range.min);
        narrowing->members.max = MIN(narrowing->members.max, range.max);
    } else if (expr->kind == EXPR_CALL && expr->function == CALL_CARD && expr->count == 1 &&
               args[0]->kind == EXPR_BINARY && args[0]->op == OP_RANGE) {
        // An empty range may be reversed by any amount.
        range.min = range.min > 0 ? range.min : -UNBOUNDED;
        confine_difference(narrowing, args[0]->args[1], args[0]->args[0], shifted(range, -1));
    } else if (expr->kind != EXPR_BINARY || ++narrowing->grounder->depth >= MAX_DEPTH) {
        return;
    } else if (expr->op == OP_MINUS) {
        confine_difference(narrowing, args[0], args[1], range);
    } else if (expr->op == OP_PLUS && is_fixed(narrowing, args[1], &k)) {
        confine(narrowing, args[0], shifted(range, -k));
    } else if (expr->op == OP_PLUS && is_fixed(narrowing, args[0], &k)) {
        confine(narrowing, args[1], shifted(range, -k));
    } else if (expr->op == OP_DIV && is_fixed(narrowing, args[1], &k) && k > 0) {
        confine_quotient(narrowing, args[0], k, range);
    }
}

static void narrow_by_membership(Narrowing *narrowing, const Expr *item, const Expr *set) {
    Interval range;
    if (set->kind != EXPR_BINARY || set->op != OP_RANGE)
        return;
    if (is_fixed(narrowing, set->args[0], &range.min) &&
        is_fixed(narrowing, set->args[1], &range.max)) {
        confine(narrowing, item, range);
    } else {
        confine_difference(narrowing, item, set->args[0], (Interval){0, UNBOUNDED});
        confine_difference(narrowing, item, set->args[1], (Interval){-UNBOUNDED, 0});
    }
}

static void narrow_by(Narrowing *narrowing, const Expr *where) {
    static const Interval differences[] = {
        [OP_EQ] = {0, 0},         [OP_LT] = {-UNBOUNDED, -1}, [OP_LE] = {-UNBOUNDED, 0},
        [OP_GT] = {1, UNBOUNDED}, [OP_GE] = {0, UNBOUNDED},
    };
    for (; where->kind == EXPR_BINARY && where->op == OP_AND; where = where->args[0])
        narrow_by(narrowing, where->args[1]);
    if (where->kind != EXPR_BINARY || where->op < OP_EQ || where->op > OP_IN ||
        where->op == OP_NE || !mentions(where, narrowing->unbound->name))
        return;
    int depth = narrowing->grounder->depth;
    if (where->op == OP_IN)
        narrow_by_membership(narrowing, where->args[0], where->args[1]);
    else
        confine_difference(narrowing, where->args[0], where->args[1], differences[where->op]);
    narrowing->grounder->depth = depth;
}

// How many members are less than `value`.
static int rank(const ValueSet *set, int64_t value) {
    if (!set->members)
        return (int)CLAMP(value - set->min, 0, set->size);
    int low = 0;
    for (int high = set->size; low < high;) {
        int middle = (low + high) / 2;
        if (set->members[middle] < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Interval ground_narrow(Grounder *grounder, const Expr *loop, int level, const ValueSet *set) {
    Narrowing narrowing = {
        grounder, loop->generators + level, loop->generator_count - level, {set->min, set->max}};
    // In `d, e, f in Day where ...` all the conditions stand after the last name.
    for (int i = 0; i < narrowing.unbound_count; i++) {
        const Generator *generator = &narrowing.unbound[i];
        if (i && g_str_equal(generator->name, narrowing.unbound->name))
            break;
        if (generator->where)
            narrow_by(&narrowing, generator->where);
    }
    return (Interval){rank(set, narrowing.members.min), rank(set, narrowing.members.max + 1) - 1};
}
