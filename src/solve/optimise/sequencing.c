// Problems of start times, such as job shops: every condition is "y is at least x plus a delay", or
// one of two such that put x and y in either order. An order of the variables then gives the
// earliest times, and annealing reverses pairs on a critical path.
#include "solve/optimise/lane.h"

#include <math.h>
#include <string.h>

#define NOT_YET (-TERM_HUGE)

// Temperatures, in typical delays.
#define HOTTEST 0.4
#define COLDEST 0.04

// The variable is at least `other` plus the delay, if `other` comes before it.
typedef struct {
    VarId other;
    int delay;
    bool fixed; // it always does
} Lag;

typedef struct {
    VarId before, after; // either may be -1, for the number 0
    int64_t delay;
} Precedence;

typedef struct {
    Lane *lane;
    int count;
    GArray **lags;    // Lag, by variable
    Interval *bounds; // by variable
    int *order, *trial, *moved;
    int64_t *times, *trial_times;
    int *example;
    GArray *critical; // Precedence: those on a critical path that can be reversed
    double energy, temperature, cooling;
    double typical_delay, dearest;
    int64_t moves_left, cycle_length;
} Sequencer;

static bool read_precedence(const Term *condition, int sign, Precedence *precedence) {
    g_auto(WeightedSum) sum = sum_new();
    if (condition->op != TERM_LE && condition->op != TERM_LT && condition->op != TERM_EQ)
        return false;
    sum_add(&sum, condition->args[0], sign);
    sum_add(&sum, condition->args[1], -sign);
    *precedence = (Precedence){-1, -1, sum.constant + (condition->op == TERM_LT)};
    for (guint i = 0; i < sum.addends->len; i++) {
        Addend addend = g_array_index(sum.addends, Addend, i);
        VarId *side = addend.factor > 0 ? &precedence->before : &precedence->after;
        if (addend.term->op != TERM_VARIABLE || ABS(addend.factor) != 1 || *side >= 0)
            return false;
        *side = addend.term->scope[0];
    }
    return precedence->before != precedence->after && ABS(precedence->delay) <= MAX_VALUE;
}

static void add_precedence(Sequencer *sequencer, Precedence precedence, bool fixed) {
    Interval *bounds = &sequencer->bounds[MAX(precedence.before, precedence.after)];
    if (precedence.before < 0)
        bounds->min = MAX(bounds->min, precedence.delay);
    else if (precedence.after < 0)
        bounds->max = MIN(bounds->max, -precedence.delay);
    else
        g_array_append_vals(sequencer->lags[precedence.after],
                            &(Lag){precedence.before, (int)precedence.delay, fixed}, 1);
}

static bool read_conditions(Sequencer *sequencer) {
    const GPtrArray *conjuncts = sequencer->lane->conjuncts;
    int choices = 0;
    for (guint i = 0; i < conjuncts->len; i++) {
        const Term *condition = conjuncts->pdata[i];
        Precedence one, other;
        bool choice = condition->op == TERM_OR && condition->count == 2;
        const Term *first = choice ? condition->args[0] : condition,
                   *second = condition->args[1 % condition->count];
        if (!read_precedence(first, 1, &one))
            return false;
        if (choice && (!read_precedence(second, 1, &other) || first->op == TERM_EQ ||
                       second->op == TERM_EQ || one.before != other.after ||
                       one.after != other.before || MIN(one.before, one.after) < 0))
            return false;
        add_precedence(sequencer, one, !choice);
        if (choice || (condition->op == TERM_EQ && read_precedence(condition, -1, &other)))
            add_precedence(sequencer, other, !choice);
        choices += choice;
        sequencer->typical_delay +=
            choice ? fabs((double)one.delay) + fabs((double)other.delay) : 0;
    }
    sequencer->typical_delay = fmax(sequencer->typical_delay / MAX(2 * choices, 1), 1);
    return choices > 0;
}

// Whether no later time can make the term smaller.
static bool is_regular(const Term *term) {
    bool regular =
        term->op <= TERM_SUM || term->op == TERM_MAX ||
        (term->op == TERM_PRODUCT && term->args[0]->op == TERM_CONSTANT && term->args[0]->min > 0);
    for (int i = 0; regular && i < term->count; i++)
        regular = is_regular(term->args[i]);
    return regular;
}

// Orders the variables by the example as far as the fixed lags allow. False when those form a
// cycle.
static bool order_by(Sequencer *sequencer, const int *example) {
    g_autofree bool *placed = g_new0(bool, sequencer->count);
    for (int at = 0; at < sequencer->count; at++) {
        VarId next = -1;
        for (VarId v = 0; v < sequencer->count; v++) {
            bool ready = !placed[v] && (next < 0 || example[v] < example[next]);
            for (guint i = 0; ready && i < sequencer->lags[v]->len; i++) {
                Lag lag = g_array_index(sequencer->lags[v], Lag, i);
                ready = !lag.fixed || placed[lag.other];
            }
            next = ready ? v : next;
        }
        if (next < 0)
            return false;
        placed[sequencer->trial[at] = next] = true;
    }
    sequencer->lane->work += 2 * (int64_t)sequencer->count * sequencer->count;
    return true;
}

static void close_sequencer(void *state) {
    Sequencer *sequencer = state;
    for (VarId v = 0; v < sequencer->count; v++)
        g_array_unref(sequencer->lags[v]);
    g_free(sequencer->lags);
    g_free(sequencer->bounds);
    g_free(sequencer->order);
    g_free(sequencer->trial);
    g_free(sequencer->moved);
    g_free(sequencer->times);
    g_free(sequencer->trial_times);
    g_free(sequencer->example);
    g_array_unref(sequencer->critical);
    g_free(sequencer);
}

// Works out the trial order's times from a place on. Returns their cost, with lateness at a price.
static double schedule(Sequencer *sequencer, int from, int64_t *late) {
    int64_t *times = sequencer->trial_times, work = 0;
    for (int at = 0; at < sequencer->count; at++)
        times[sequencer->trial[at]] = at < from ? sequencer->times[sequencer->trial[at]] : NOT_YET;
    for (int at = from; at < sequencer->count; at++) {
        VarId v = sequencer->trial[at];
        const Lag *lags = &g_array_index(sequencer->lags[v], Lag, 0);
        int64_t time = sequencer->bounds[v].min;
        for (guint i = 0; i < sequencer->lags[v]->len; i++)
            time = MAX(time, times[lags[i].other] + lags[i].delay);
        times[v] = time;
        work += sequencer->lags[v]->len;
    }
    *late = 0;
    for (VarId v = 0; v < sequencer->count; v++) {
        *late += MAX(times[v] - sequencer->bounds[v].max, 0);
        sequencer->example[v] =
            (int)MIN(times[v], sequencer->lane->problem->variables[v].domain->max);
    }
    sequencer->lane->work += work + 4 * (sequencer->count + (int64_t)sequencer->lane->cost->size);
    return (double)term_value(sequencer->lane->cost, sequencer->example) +
           2 * sequencer->dearest * (double)*late;
}

// A variable that the term would be smaller without, or -1.
static VarId blame(Sequencer *sequencer, const Term *term) {
    if (!term->count)
        return term->scope_size ? term->scope[0] : -1;
    int first = lane_pick(sequencer->lane, term->count);
    int64_t value = term->op == TERM_MAX ? term_value(term, sequencer->example) : 0;
    for (int i = 0; i < term->count; i++) {
        const Term *part = term->args[(first + i) % term->count];
        VarId v = term->op != TERM_MAX || term_value(part, sequencer->example) == value
                      ? blame(sequencer, part)
                      : -1;
        if (v >= 0)
            return v;
    }
    return -1;
}

static void find_critical(Sequencer *sequencer) {
    Lane *lane = sequencer->lane;
    const int64_t *times = sequencer->times;
    int first = lane_pick(lane, sequencer->count);
    for (VarId v = 0; v < sequencer->count; v++) {
        sequencer->moved[sequencer->order[v]] = v;
        sequencer->example[v] = (int)MIN(times[v], MAX_VALUE);
    }
    VarId v = blame(sequencer, lane->cost);
    for (int i = 0; i < sequencer->count; i++) {
        VarId late = (first + i) % sequencer->count;
        v = times[late] > sequencer->bounds[late].max ? late : v;
    }
    g_array_set_size(sequencer->critical, 0);
    while (v >= 0) {
        Lag chosen = {.other = -1, .fixed = true};
        for (guint i = 0, ties = 0; i < sequencer->lags[v]->len; i++) {
            Lag lag = g_array_index(sequencer->lags[v], Lag, i);
            if (times[lag.other] + lag.delay == times[v] &&
                sequencer->moved[lag.other] < sequencer->moved[v] && !lane_pick(lane, (int)++ties))
                chosen = lag;
        }
        if (!chosen.fixed)
            g_array_append_vals(sequencer->critical, &(Precedence){chosen.other, v, chosen.delay},
                                1);
        v = chosen.other;
    }
    lane->work += 8 * sequencer->count;
}

static void accept(Sequencer *sequencer, double energy, int64_t late) {
    Lane *lane = sequencer->lane;
    memcpy(sequencer->order, sequencer->trial, sizeof(int) * sequencer->count);
    memcpy(sequencer->times, sequencer->trial_times, sizeof(int64_t) * sequencer->count);
    sequencer->energy = energy;
    if (!late && energy < (double)lane->best_cost) {
        bool lawful = lane_offer(lane, sequencer->example);
        g_assert(lawful);
    }
    find_critical(sequencer);
}

// Makes the trial order: `before` goes after `after`, with all that must follow it. Returns the
// first place that differs, or -1 when `after` itself must follow.
static int reverse(Sequencer *sequencer, Precedence pair) {
    int from = 0, count = 0;
    while (sequencer->order[from] != pair.before)
        from++;
    memcpy(sequencer->trial, sequencer->order, sizeof(int) * sequencer->count);
    int64_t *follows = memset(sequencer->trial_times, 0, sizeof(int64_t) * sequencer->count);
    follows[sequencer->moved[count++] = pair.before] = true;
    int to = from;
    for (int at = from + 1; sequencer->order[at - 1] != pair.after; at++) {
        VarId v = sequencer->order[at];
        for (guint i = 0; i < sequencer->lags[v]->len; i++) {
            Lag lag = g_array_index(sequencer->lags[v], Lag, i);
            follows[v] |=
                follows[lag.other] && (lag.fixed || v != pair.after || lag.other != pair.before);
        }
        sequencer->lane->work += sequencer->lags[v]->len;
        *(follows[v] ? &sequencer->moved[count++] : &sequencer->trial[to++]) = v;
    }
    memcpy(sequencer->trial + to, sequencer->moved, sizeof(int) * count);
    return follows[pair.after] ? -1 : from;
}

static void begin_cycle(Sequencer *sequencer) {
    Lane *lane = sequencer->lane;
    int64_t late;
    order_by(sequencer, lane->best ? lane->best : lane->start);
    double energy = schedule(sequencer, 0, &late);
    accept(sequencer, energy, late);
    double unit = sequencer->typical_delay * sequencer->dearest;
    int64_t affordable = lane_work_left(lane) / 2 / (INT64_C(20) * sequencer->count);
    sequencer->cycle_length = MIN(2 * sequencer->cycle_length, MAX(affordable, 10000));
    sequencer->moves_left = sequencer->cycle_length;
    sequencer->temperature = HOTTEST * unit * (0.5 + lane_uniform(lane) / 2);
    sequencer->cooling =
        pow(COLDEST * unit / sequencer->temperature, 1.0 / (double)sequencer->cycle_length);
}

static void *open_sequencer(Lane *lane, double *share G_GNUC_UNUSED) {
    enum {
        MAX_TASKS = 5000
    };
    int count = lane->problem->variable_count;
    if (count > MAX_TASKS || !is_regular(lane->cost))
        return NULL;
    Sequencer *sequencer = g_new(Sequencer, 1);
    *sequencer = (Sequencer){lane,
                             count,
                             g_new(GArray *, count),
                             g_new(Interval, count),
                             g_new(int, count),
                             g_new(int, count),
                             g_new(int, count),
                             g_new(int64_t, count),
                             g_new(int64_t, count),
                             g_new(int, count),
                             g_array_new(false, false, sizeof(Precedence)),
                             .dearest = 1,
                             .cycle_length = 5000};
    bool ranges = true;
    for (VarId v = 0; v < count; v++) {
        const ValueSet *domain = lane->problem->variables[v].domain;
        sequencer->lags[v] = g_array_sized_new(false, false, sizeof(Lag), 1);
        sequencer->bounds[v] = (Interval){domain->min, domain->max};
        ranges &= !domain->members;
    }
    g_auto(WeightedSum) cost = sum_new();
    sum_add(&cost, lane->cost, 1);
    for (guint i = 0; i < cost.addends->len; i++)
        sequencer->dearest =
            fmax(sequencer->dearest, (double)g_array_index(cost.addends, Addend, i).factor);
    if (ranges && read_conditions(sequencer) && order_by(sequencer, lane->start))
        return sequencer;
    close_sequencer(sequencer);
    return NULL;
}

static bool run_sequencer(void *state) {
    Sequencer *sequencer = state;
    Lane *lane = sequencer->lane;
    do {
        if (!sequencer->moves_left--)
            begin_cycle(sequencer);
        sequencer->temperature *= sequencer->cooling;
        const GArray *critical = sequencer->critical;
        int from = critical->len
                       ? reverse(sequencer, g_array_index(critical, Precedence,
                                                          lane_pick(lane, (int)critical->len)))
                       : -1;
        int64_t late = 0;
        double energy = from < 0 ? INFINITY : schedule(sequencer, from, &late);
        if (energy <= sequencer->energy - sequencer->temperature * log(lane_uniform(lane)))
            accept(sequencer, energy, late);
        else if (from < 0 || !lane_pick(lane, 8))
            find_critical(sequencer);
    } while (lane_spend(lane, 100));
    return true;
}

const Technique SEQUENCING = {open_sequencer, run_sequencer, close_sequencer};
