#include "learn/auto/generalise/cause.h"

#include "learn/auto/generalise/box.h"
#include "learn/auto/tuning.h"
#include <string.h>

typedef struct {
    Guesser *guesser;
    Problem *problem;
    const Answer *refused;
    GPtrArray *found;
} Inquiry;

static const Rule *compare(Problem *problem, const Expr *measure, Operator op, int64_t bound) {
    return rule_new(problem, expr_binary(problem, op, measure, expr_number(problem, bound)), NULL);
}

static bool try_rule(Inquiry *inquiry, double prior, const Rule *rule) {
    if (!rule || !rule_rejects(rule, inquiry->refused->example) ||
        !guesser_is_worth(inquiry->guesser, GUESS_CAUSE, prior, INT_MAX) ||
        !guess_holds(guesser_try(inquiry->guesser, GUESS_CAUSE, prior, rule)))
        return false;
    g_ptr_array_add(inquiry->found, (void *)rule);
    return true;
}

// The furthest that the measure goes, in the direction of `sign`, in an accepted example that shows
// it; else the least that it can be.
static int64_t furthest_accepted(const Evidence *evidence, const Term *measure, int sign) {
    int64_t furthest = sign > 0 ? measure->min : -measure->max;
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->example && answer->verdict == VERDICT_YES &&
            term_is_shown(measure, answer->example))
            furthest = MAX(furthest, sign * term_value(measure, answer->example));
    }
    return furthest;
}

// Asks whether the measure must stay short of `reading`, and if so finds by how much.
static bool try_bound(Inquiry *inquiry, double prior, const Expr *measure, int64_t reading,
                      int sign) {
    Problem *problem = inquiry->problem;
    Operator op = sign > 0 ? OP_LE : OP_GE;
    const Rule *weakest = compare(problem, measure, op, reading - sign);
    if (!weakest || weakest->term->op != TERM_LE || !try_rule(inquiry, prior, weakest))
        return false;
    int64_t low = furthest_accepted(inquiry->guesser->learning->evidence,
                                    weakest->term->args[sign < 0], sign);
    int64_t high = sign * reading - 1;
    // A refusal that is as small as can be is often just past the bound, so that goes first.
    for (int64_t bound = high - 1; low < high; bound = low + (high - low) / 2) {
        const Rule *tighter = compare(problem, measure, op, sign * bound);
        GuessResult result = guesser_try(inquiry->guesser, GUESS_BOUND, 0.5, tighter);
        if (result == GUESS_UNASKED)
            break;
        if (guess_holds(result)) {
            high = bound;
            inquiry->found->pdata[0] = (void *)tighter;
        } else {
            low = bound + 1;
        }
    }
    // "At most two" is often half of "exactly two", whose other half is far slower to narrow down.
    const Rule *other = compare(problem, measure, sign > 0 ? OP_GE : OP_LE, sign * high);
    if (guesser_try(inquiry->guesser, GUESS_TWIN, 0.3, other) == GUESS_RIGHT)
        g_ptr_array_add(inquiry->found, (void *)other);
    return true;
}

static bool try_either_bound(Inquiry *inquiry, double prior, const Expr *measure, int64_t reading) {
    return try_bound(inquiry, prior, measure, reading, 1) ||
           try_bound(inquiry, prior, measure, reading, -1);
}

static int value_at(const Inquiry *inquiry, int place) {
    return inquiry->refused->example[inquiry->refused->shown[place]];
}

static int count_shown(const Inquiry *inquiry, int value) {
    int count = 0;
    for (int i = 0; i < inquiry->refused->shown_count; i++)
        count += value_at(inquiry, i) == value;
    return count;
}

// Too many of the commonest value shown, or too few of the rarest.
static bool try_counts(Inquiry *inquiry, double prior, const Box *box) {
    Problem *problem = inquiry->problem;
    const ValueSet *domain = box->table->domain;
    int shown = inquiry->refused->shown_count, hidden = box_size(box) - shown;
    if (domain->size > LARGEST_COUNTED_DOMAIN)
        return false;
    int fewest = shown, ties = 0;
    for (int i = 0; i < domain->size; i++) {
        int value = set_member(domain, i), count = count_shown(inquiry, value);
        double odds = count < shown ? 0.3 : shown > 2 ? 1 : 0.5;
        if (2 * count > shown &&
            try_bound(inquiry, prior * odds, box_call(problem, box, CALL_COUNT, value), count, 1))
            return true;
        ties = count < fewest ? 1 : ties + (count == fewest);
        fewest = MIN(fewest, count);
    }
    for (int i = 0; i < domain->size && hidden <= shown && ties <= MOST_MISSING_VALUES; i++)
        if (count_shown(inquiry, set_member(domain, i)) == fewest &&
            try_bound(inquiry, prior / ties,
                      box_call(problem, box, CALL_COUNT, set_member(domain, i)), fewest + hidden,
                      -1))
            return true;
    return false;
}

// The slice that holds the cells, and then just the stretch that they span.
static bool try_boxes(Inquiry *inquiry) {
    const Answer *refused = inquiry->refused;
    Box tight, slice;
    if (refused->shown_count < 2 ||
        !box_around(inquiry->problem, refused->shown, refused->shown_count, &tight))
        return false;
    slice = tight;
    for (int a = 0; a < slice.table->axis_count; a++) {
        if (slice.high[a] > slice.low[a]) {
            slice.low[a] = 0;
            slice.high[a] = slice.table->axes[a]->size - 1;
        }
    }
    return try_counts(inquiry, 0.7, &slice) ||
           (memcmp(&slice, &tight, sizeof slice) != 0 && refused->shown_count > 2 &&
            try_counts(inquiry, 0.3, &tight));
}

static bool try_repeat(Inquiry *inquiry) {
    const Answer *refused = inquiry->refused;
    const Expr *cells = expr_variables(inquiry->problem, refused->shown, refused->shown_count);
    return refused->shown_count > 2 &&
           count_shown(inquiry, value_at(inquiry, 0)) < refused->shown_count &&
           try_rule(inquiry, 0.4,
                    rule_new(inquiry->problem,
                             expr_call(inquiry->problem, CALL_ALLDIFFERENT, cells), NULL));
}

static bool try_arithmetic(Inquiry *inquiry) {
    Problem *problem = inquiry->problem;
    const Answer *refused = inquiry->refused;
    int64_t total = 0;
    for (int i = 0; i < refused->shown_count; i++) {
        const ValueSet *domain = problem->variables[refused->shown[i]].domain;
        if (domain->enum_type || domain->boolean)
            return false;
        total += value_at(inquiry, i);
    }
    const Expr *first = expr_variable(problem, refused->shown[0]);
    if (refused->shown_count == 1)
        return try_either_bound(inquiry, 0.5, first, total);
    if (refused->shown_count == 2) {
        int64_t gap = (int64_t)value_at(inquiry, 1) - value_at(inquiry, 0);
        const Expr *lead =
            expr_binary(problem, OP_MINUS, expr_variable(problem, refused->shown[1]), first);
        const Expr *distance = expr_call(problem, CALL_ABS, lead);
        if (try_either_bound(inquiry, 0.4, lead, gap) ||
            try_bound(inquiry, 0.3, distance, ABS(gap), -1) ||
            try_rule(inquiry, 0.3, compare(problem, distance, OP_NE, ABS(gap))) ||
            try_rule(inquiry, 0.2, compare(problem, lead, OP_NE, gap)))
            return true;
    }
    const Expr *cells = expr_variables(problem, refused->shown, refused->shown_count);
    return try_either_bound(inquiry, 0.4, expr_call(problem, CALL_SUM, cells), total);
}

GPtrArray *cause_guess(Guesser *guesser, const Answer *refused) {
    Inquiry inquiry = {guesser, guesser->learning->problem, refused, g_ptr_array_new()};
    if (!try_boxes(&inquiry) && !try_repeat(&inquiry))
        try_arithmetic(&inquiry);
    return inquiry.found;
}
