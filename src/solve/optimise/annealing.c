// Simulated annealing on the cost plus weighted breaches. A condition that stays broken gains
// weight, as in the breakout method, and all weights fade while the table is lawful.
#include "solve/optimise/extremes.h"
#include "solve/optimise/moves.h"

#include <math.h>
#include <string.h>

// Temperatures are in the cost's cheapest factor.
#define COLDEST 0.12
#define LEAST_WARM 0.3    // a cycle starts between this and the dearest factor
#define LAWLESS_HEAT 0.25 // until there is a solution, the weights do the exploring
#define LAWLESS_FOCUS 0.7 // the part of the moves that are at a breach, until there is a solution
#define LAWFUL_FOCUS 0.5
#define RAISE 1.05 // of a broken condition's weight, after so many moves:
#define MOVES_A_RAISE 200
#define MOVES_A_BREACH 50
#define LAWFUL_FADE 0.95 // of all weights, in an epoch that met a solution
#define LAWLESS_FADE 0.999
#define LEAST_WEIGHT 3 // in temperatures

typedef struct {
    Lane *lane;
    Network *network;
    Mover *mover;
    GArray *suspects;         // int: the breaches that are broken, and some that were
    int *breach_of;           // by gate
    double cheapest, dearest; // factors in the cost
    double temperature, cooling;
    double reach;                      // of the guides in this cycle
    int64_t epochs_left, cycle_length; // an epoch has about a move for each variable
    int epoch_length, moves_left, until_raise;
    bool was_lawful; // in this epoch
    int *best;       // of this slice
    int64_t best_cost;
} Annealer;

static Breach *breach_at(const Annealer *annealer, int index) {
    return &g_array_index(annealer->network->breaches, Breach, index);
}

// Keeps the changes on the trail.
static void commit(Annealer *annealer) {
    Network *network = annealer->network;
    for (int i = 0; i < network->trail_size; i++) {
        Gate *gate = &network->gates[network->trail[i].gate];
        if (gate->breach && gate->out && !gate->listed) {
            gate->listed = true;
            g_array_append_val(annealer->suspects, annealer->breach_of[network->trail[i].gate]);
        }
    }
    network->trail_size = 0;
    annealer->was_lawful |= !network->broken;
    if (!network->broken && network->cost < annealer->best_cost) {
        annealer->best_cost = network->cost;
        memcpy(annealer->best, network->values,
               sizeof(int) * annealer->lane->problem->variable_count);
    }
}

static void measure_cost(Annealer *annealer) {
    g_auto(WeightedSum) sum = sum_new();
    sum_add(&sum, annealer->lane->cost, 1);
    annealer->cheapest = sum.addends->len ? INFINITY : 1;
    annealer->dearest = 1;
    for (guint i = 0; i < sum.addends->len; i++) {
        Addend addend = g_array_index(sum.addends, Addend, i);
        // A plain number may move by much of its range at once.
        double range =
            addend.term->op >= TERM_EQ ? 1 : sqrt((double)(addend.term->max - addend.term->min));
        annealer->cheapest = fmin(annealer->cheapest, fabs((double)addend.factor));
        annealer->dearest =
            fmax(annealer->dearest,
                 fabs((double)addend.factor) *
                     (addend.term->op == TERM_MAX && addend.term->count == 2 ? 1 : range));
    }
}

static void *open_annealer(Lane *lane, double *share G_GNUC_UNUSED) {
    Network *network = network_new(lane);
    if (!network)
        return NULL;
    const GArray *breaches = network->breaches;
    Annealer *annealer = g_new(Annealer, 1);
    *annealer = (Annealer){
        lane,
        network,
        mover_new(lane, network),
        g_array_new(false, false, sizeof(int)),
        g_new(int, breaches->len ? g_array_index(breaches, Breach, breaches->len - 1).gate + 1 : 0),
        .cycle_length = 50,
        .epoch_length = MAX(lane->problem->variable_count + (int)breaches->len / 8, 300),
        .best = example_new(lane->problem),
        .best_cost = TERM_HUGE};
    measure_cost(annealer);
    for (int i = 0; i < (int)breaches->len; i++) {
        Gate *gate = &network->gates[breach_at(annealer, i)->gate];
        annealer->breach_of[breach_at(annealer, i)->gate] = i;
        gate->weight = (float)annealer->dearest / breach_at(annealer, i)->unit;
        gate->listed = gate->out;
        if (gate->listed)
            g_array_append_val(annealer->suspects, i);
    }
    commit(annealer);
    return annealer;
}

static void close_annealer(void *state) {
    Annealer *annealer = state;
    mover_free(annealer->mover);
    network_free(annealer->network);
    g_array_unref(annealer->suspects);
    g_free(annealer->breach_of);
    g_free(annealer->best);
    g_free(annealer);
}

// The breach at this place among the suspects, or NULL after taking it off their list.
static const Breach *confirm(Annealer *annealer, guint place) {
    const Breach *breach = breach_at(annealer, g_array_index(annealer->suspects, int, place));
    Gate *gate = &annealer->network->gates[breach->gate];
    if (gate->out)
        return breach;
    gate->listed = false;
    g_array_remove_index_fast(annealer->suspects, place);
    return NULL;
}

static VarId choose_cell(Annealer *annealer) {
    Lane *lane = annealer->lane;
    bool focused = annealer->network->broken &&
                   lane_uniform(lane) < (lane->best ? LAWFUL_FOCUS : LAWLESS_FOCUS);
    while (focused) {
        const Breach *breach = confirm(annealer, lane_pick(lane, (int)annealer->suspects->len));
        if (breach)
            return breach->condition->scope[lane_pick(lane, breach->condition->scope_size)];
    }
    return lane_pick(lane, lane->problem->variable_count);
}

static void try_move(Annealer *annealer) {
    Network *network = annealer->network;
    int64_t cost = network->cost;
    int broken = network->broken;
    Move move;
    network->energy = 0;
    network->work = 0;
    mover_move(annealer->mover, choose_cell(annealer), &move);
    annealer->lane->work += 60 + 20 * move.count + 8 * network->trail_size + network->work;
    if (!move.count)
        return;
    double rise = network->energy / annealer->temperature;
    if (rise <= 0 || (rise < 20 && lane_uniform(annealer->lane) < exp(-rise))) {
        mover_reward(annealer->mover);
        commit(annealer);
        return;
    }
    network_rewind(network);
    while (move.count--)
        network->values[move.cells[move.count]] = move.values[move.count];
    network->cost = cost;
    network->broken = broken;
}

static void raise_weights(Annealer *annealer) {
    for (guint place = annealer->suspects->len; place--;) {
        const Breach *breach = confirm(annealer, place);
        if (breach) {
            float *weight = &annealer->network->gates[breach->gate].weight;
            *weight = fminf(*weight * (float)RAISE, 1e4F * (float)annealer->dearest);
        }
    }
    annealer->until_raise = MOVES_A_RAISE + MOVES_A_BREACH * annealer->network->broken;
}

static void fade_weights(Annealer *annealer) {
    float kept = annealer->was_lawful ? LAWFUL_FADE : LAWLESS_FADE;
    float least = (float)(LEAST_WEIGHT * annealer->temperature);
    for (int i = 0; i < (int)annealer->network->breaches->len; i++) {
        float *weight = &annealer->network->gates[breach_at(annealer, i)->gate].weight;
        *weight = fmaxf(*weight * kept, least / breach_at(annealer, i)->unit);
    }
    annealer->lane->work += 2 * annealer->network->breaches->len;
    annealer->was_lawful = !annealer->network->broken;
}

// Moves the guides' targets to where the table is now.
static void aim_guides(Annealer *annealer) {
    Network *network = annealer->network;
    const Term *extreme = NULL;
    int64_t target = 0;
    for (guint i = 0; i < network->guides->len; i++) {
        Guide *guide = &g_array_index(network->guides, Guide, i);
        if (guide->extreme != extreme) {
            target = extreme_target(extreme = guide->extreme, network->values, annealer->reach);
            annealer->lane->work += 4 * (int64_t)extreme->size;
        }
        network_shift(network, guide->gate,
                      (extreme->op == TERM_MAX ? -1 : 1) * (target - guide->target));
        guide->target = target;
    }
    network->trail_size = 0;
}

// Each cycle cools from a temperature of its own, and is longer than the last. Most start from the
// best solution.
static void begin_cycle(Annealer *annealer) {
    Lane *lane = annealer->lane;
    Network *network = annealer->network;
    for (VarId v = 0; lane->best && v < lane->problem->variable_count; v++)
        if (network->values[v] != lane->best[v]) {
            network_assign(network, v, lane->best[v]);
            commit(annealer);
        }
    double coldest = COLDEST * annealer->cheapest;
    double warm = LEAST_WARM * annealer->cheapest, hottest = annealer->dearest;
    annealer->temperature = lane->best ? warm * pow(hottest / warm, lane_uniform(lane))
                                       : LAWLESS_HEAT * annealer->cheapest;
    int64_t affordable = lane_work_left(lane) / 4 / (INT64_C(400) * annealer->epoch_length);
    annealer->cycle_length = MIN(annealer->cycle_length * 3 / 2, MAX(affordable, 100));
    annealer->epochs_left = annealer->cycle_length;
    annealer->cooling = pow(coldest / annealer->temperature, 1.0 / (double)annealer->cycle_length);
    annealer->reach = lane_pick(lane, 2) ? 0 : lane_uniform(lane);
    double pull = lane_pick(lane, 4) ? lane_uniform(lane) : 0;
    for (guint i = 0; i < network->guides->len; i++) {
        Guide guide = g_array_index(network->guides, Guide, i);
        network->gates[guide.gate].weight = (float)(pull * guide.weight);
    }
    aim_guides(annealer);
}

static void begin_epoch(Annealer *annealer) {
    if (!annealer->epochs_left--)
        begin_cycle(annealer);
    annealer->temperature *= annealer->cooling;
    annealer->moves_left = annealer->epoch_length;
    fade_weights(annealer);
    if (annealer->epochs_left % 8 == 0) {
        mover_adapt(annealer->mover);
        aim_guides(annealer);
    }
}

static bool run_annealer(void *state) {
    Annealer *annealer = state;
    Lane *lane = annealer->lane;
    annealer->best_cost = lane->best_cost;
    commit(annealer);
    do {
        for (int i = 0; i < 32; i++) {
            if (!annealer->moves_left--)
                begin_epoch(annealer);
            if (!annealer->until_raise--)
                raise_weights(annealer);
            try_move(annealer);
        }
    } while (annealer->best_cost > lane->floor && lane_spend(lane, 0));
    if (annealer->best_cost < lane->best_cost) {
        bool lawful = lane_offer(lane, annealer->best);
        g_assert(lawful && lane->best_cost == annealer->best_cost);
    }
    return true;
}

const Technique ANNEALING = {open_annealer, run_annealer, close_annealer};
