// Plans whole rows against prices. A dive frees some rows over a window, lets them settle as
// mixtures of paths, and then makes each row commit to one, a little more in every sweep, while the
// prices keep the links satisfied.
#include "solve/optimise/extremes.h"
#include "solve/optimise/master.h"

#include <math.h>
#include <string.h>

#define RULE_PENALTY 20     // a broken link that is a rule, in dearest wishes
#define STIFFNESS 0.05      // in dearest wishes; stiffer links settle sooner but less well
#define FULL_COMMITMENT 0.3 // in stiffnesses; rows have nearly always chosen by then
#define COMMITTING_RATE 0.3 // of the multipliers; at the full rate they chase each row's choice
#define SETTLING_PART 0.3   // of a whole dive's sweeps
#define LONG_DIVE_PART 0.2  // of the work that is left
#define HOLD 4              // one small dive in so many pulls an extreme in
#define FEWEST_SWEEPS 16
#define MOST_SWEEPS 600
#define SMALL_DIVE_CELLS 400 // give or take a factor of e
#define SMALL_DIVE_SETTLING 12
#define SMALL_DIVE_SWEEPS 60

typedef struct {
    int rows;                 // how many are freed
    double from, to;          // the window, as parts of a row
    int settling, committing; // sweeps
} Dive;

typedef struct {
    Lane *lane;
    const Decomposition *whole;
    Master *master;
    double scale;  // the cost of the dearest wish, for a unit
    int *order;    // of the rows; the freed ones come first
    int **current; // by row: the path that dives start from
    int **rounded; // by row: the best that this dive has met
    double current_cost, rounded_cost;
    int64_t known_cost; // the lane's best, when `current` was last compared with it
    double *duals;      // the multipliers where the rows last settled
    int *example;
    Dive dive;
    int sweep, visited; // in this dive, and in this sweep
    int dive_count;
    int64_t dive_start, sweep_work; // of all the rows, whole
} Planner;

static void *make_decomposition(Lane *lane) {
    return decomposition_new(lane);
}

static double dearest_wish(const Decomposition *whole) {
    double scale = 1;
    for (int k = 0; k < whole->coupling_count; k++) {
        const Coupling *coupling = &whole->couplings[k];
        scale = fmax(scale, coupling->unit * fmax(isinf(coupling->under) ? 0 : coupling->under,
                                                  isinf(coupling->over) ? 0 : coupling->over));
    }
    for (int r = 0; r < whole->row_count; r++)
        for (int s = 0; s < whole->rows[r].first_symbol[whole->rows[r].length]; s++)
            scale = fmax(scale, fabs(whole->rows[r].symbols[s].cost));
    return scale;
}

static void *open_planner(Lane *lane, double *share) {
    const Decomposition *whole =
        lane_share(lane, make_decomposition, (GDestroyNotify)decomposition_free);
    if (!whole)
        return NULL;
    lane->work += whole->work;
    *share = whole->exact ? *share : 1;
    Planner *planner = g_new(Planner, 1);
    double scale = dearest_wish(whole);
    *planner = (Planner){lane,
                         whole,
                         master_new(lane, whole, RULE_PENALTY * scale),
                         scale,
                         .order = g_new(int, whole->row_count),
                         .current = g_new(int *, whole->row_count),
                         .rounded = g_new(int *, whole->row_count),
                         .current_cost = INFINITY,
                         .rounded_cost = INFINITY,
                         .known_cost = TERM_HUGE,
                         .duals = g_new0(double, whole->coupling_count + 1),
                         .example = example_new(lane->problem),
                         .dive = {whole->row_count, .to = 1},
                         .sweep_work = 1};
    for (int r = 0; r < whole->row_count; r++) {
        planner->order[r] = r;
        planner->current[r] = g_new(int, whole->rows[r].length);
        planner->rounded[r] = g_new(int, whole->rows[r].length);
    }
    lane_shuffle(lane, planner->order, whole->row_count);
    return planner;
}

static void close_planner(void *state) {
    Planner *planner = state;
    for (int r = 0; r < planner->whole->row_count; r++) {
        g_free(planner->current[r]);
        g_free(planner->rounded[r]);
    }
    master_free(planner->master);
    g_free(planner->order);
    g_free(planner->current);
    g_free(planner->rounded);
    g_free(planner->duals);
    g_free(planner->example);
    g_free(planner);
}

// Precondition: the example is a solution.
static void path_of(const Automaton *row, const int *example, int *path) {
    for (int t = 0, state = 0; t < row->length; t++) {
        const Arc *arc = &row->arcs[row->first_arc[t]];
        while (arc->from != state || row->symbols[arc->symbol].value != example[row->cells[t]])
            arc++;
        g_assert(arc < &row->arcs[row->first_arc[t + 1]]);
        path[t] = arc->symbol;
        state = arc->to;
    }
}

static void write_example(Planner *planner, int *const *paths) {
    for (int r = 0; r < planner->whole->row_count; r++) {
        const Automaton *row = &planner->whole->rows[r];
        for (int t = 0; t < row->length; t++)
            planner->example[row->cells[t]] = row->symbols[paths[r][t]].value;
    }
}

// Notes the rows' heaviest paths if they are the best of this dive.
static void try_rounding(Planner *planner) {
    bool lawful;
    double cost = master_rounded_cost(planner->master, &lawful);
    if (cost >= planner->rounded_cost)
        return;
    planner->rounded_cost = cost;
    for (int r = 0; r < planner->whole->row_count; r++)
        memcpy(planner->rounded[r], master_heaviest(&planner->master->rows[r])->symbols,
               sizeof(int) * planner->whole->rows[r].length);
}

// Returns whether the next dive should start from it.
static bool offer_rounded(Planner *planner) {
    Lane *lane = planner->lane;
    bool exact = planner->whole->exact, gained = planner->rounded_cost <= planner->current_cost;
    if (exact && planner->rounded_cost > (double)lane->best_cost - 0.5)
        return gained;
    write_example(planner, planner->rounded);
    if (!lane_offer(lane, planner->example))
        return gained && (exact || !lane->best);
    bool kept = !memcmp(lane->best, planner->example, sizeof(int) * lane->problem->variable_count);
    g_assert(!exact || !kept ||
             fabs(planner->rounded_cost - (double)lane->best_cost) <=
                 1e-6 * (1 + fabs(planner->rounded_cost)));
    planner->known_cost = kept ? lane->best_cost : planner->known_cost;
    // The long dive is worth more from the short one's even shares than from a cheaper table.
    return kept || (planner->dive_count < 2 && gained);
}

// The first dives draw every share to the middle. Later ones mostly just hold the extremes where
// they are, and now and then pull one in.
static void set_targets(Planner *planner) {
    Lane *lane = planner->lane;
    const Term *extreme = NULL;
    double target = 0;
    write_example(planner, planner->current);
    for (int k = 0; k < planner->whole->coupling_count; k++) {
        Coupling *coupling = &planner->master->couplings[k];
        if (!coupling->extreme)
            continue;
        if (coupling->extreme != extreme) {
            double reach = planner->dive_count <= 2 ? 0
                           : lane_pick(lane, HOLD)  ? 1
                                                    : lane_uniform(lane);
            target = (double)extreme_target(extreme = coupling->extreme, planner->example, reach);
            lane->work += 4 * (int64_t)extreme->size;
        }
        *(coupling->over ? &coupling->high : &coupling->low) = target - coupling->offset;
    }
}

// The whole problem gets a short dive, which times a sweep, and a long one. Then come small ones,
// of any shape from a few whole rows to all rows over a week.
static Dive choose_dive(Planner *planner) {
    Lane *lane = planner->lane;
    int row_count = planner->whole->row_count;
    if (planner->dive_count <= 2) {
        double affordable =
            LONG_DIVE_PART * (double)lane_work_left(lane) / (double)planner->sweep_work;
        int sweeps = planner->dive_count == 1 ? FEWEST_SWEEPS
                                              : (int)CLAMP(affordable, FEWEST_SWEEPS, MOST_SWEEPS);
        return (Dive){row_count, 0, 1, (int)(sweeps * SETTLING_PART),
                      sweeps - (int)(sweeps * SETTLING_PART)};
    }
    int length = 1;
    for (int r = 0; r < row_count; r++)
        length = MAX(length, planner->whole->rows[r].length);
    double cells = SMALL_DIVE_CELLS * exp(2 * lane_uniform(lane) - 1);
    double part = fmin(cells / lane->problem->variable_count, 1);
    double window = fmin(fmax(pow(part, fmin(1, 1.5 * lane_uniform(lane))), 7.0 / length), 1);
    // The ends get as many dives as the middle.
    double from = fmin(fmax(lane_uniform(lane) - window / 2, 0), 1 - window);
    int rows = CLAMP((int)(part / window * row_count + 0.5), MIN(row_count, 3), row_count);
    return (Dive){rows, from, from + window, SMALL_DIVE_SETTLING, SMALL_DIVE_SWEEPS};
}

static void begin_dive(Planner *planner) {
    Lane *lane = planner->lane;
    Master *master = planner->master;
    const Decomposition *whole = planner->whole;
    for (int r = 0; r < whole->row_count && lane->best_cost < planner->known_cost; r++)
        path_of(&whole->rows[r], lane->best, planner->current[r]);
    planner->known_cost = lane->best_cost;
    if (!whole->exact)
        set_targets(planner);
    planner->dive = choose_dive(planner);
    planner->sweep = 0;
    planner->dive_start = lane->work;
    master->commitment = 0;
    // No one stiffness suits every problem, so small dives vary it.
    master->stiffness = STIFFNESS * planner->scale *
                        (planner->dive_count > 2 ? exp(2.5 * lane_uniform(lane) - 1.5) : 1);
    memcpy(master->multipliers, planner->duals, sizeof(double) * whole->coupling_count);
    for (int r = 0; r < whole->row_count; r++)
        master_set_path(master, &master->rows[r], planner->current[r]);
    master_update(master, 0);
    bool lawful;
    planner->current_cost = master_rounded_cost(master, &lawful);
    planner->rounded_cost = INFINITY;
    lane_shuffle(lane, planner->order, whole->row_count);
}

static void end_dive(Planner *planner) {
    for (int r = 0; r < planner->whole->row_count; r++)
        master_close(planner->master, &planner->master->rows[r]);
    if (offer_rounded(planner)) {
        int **paths = planner->current;
        planner->current = planner->rounded;
        planner->rounded = paths;
    }
    planner->dive_count++;
    begin_dive(planner);
}

static bool is_whole(const Planner *planner) {
    const Dive *dive = &planner->dive;
    return dive->rows == planner->whole->row_count && dive->from == 0 && dive->to == 1;
}

static void finish_settling(Planner *planner) {
    if (!is_whole(planner))
        return;
    memcpy(planner->duals, planner->master->multipliers,
           sizeof(double) * planner->whole->coupling_count);
    double bound = planner->whole->exact ? ceil(master_bound(planner->master)) : -INFINITY;
    if (isfinite(bound) && bound > (double)planner->lane->floor)
        planner->lane->floor = (int64_t)fmin(bound, (double)TERM_HUGE / 2);
}

static bool is_committed(const Planner *planner) {
    for (int i = 0; i < planner->dive.rows; i++)
        if (master_heaviest(&planner->master->rows[planner->order[i]])->weight < 0.999)
            return false;
    return true;
}

// After the sweeps that settle and commit come those that replan each row for the true cost.
static void end_sweep(Planner *planner) {
    Master *master = planner->master;
    const Dive *dive = &planner->dive;
    if (planner->sweep >= dive->settling && is_committed(planner))
        planner->sweep = MAX(planner->sweep, dive->settling + dive->committing - 1);
    int sweep = ++planner->sweep, replanning = sweep - dive->settling - dive->committing;
    if (planner->dive_count == 1 && replanning < 0)
        planner->sweep_work = (planner->lane->work - planner->dive_start) / sweep;
    if (sweep > dive->settling)
        try_rounding(planner);
    if (replanning >= (planner->dive_count ? 2 : 1)) {
        end_dive(planner);
        return;
    }
    master_update(master, sweep > dive->settling ? COMMITTING_RATE : 1);
    if (sweep == dive->settling)
        finish_settling(planner);
    if (sweep >= dive->settling)
        master->commitment = master->stiffness * FULL_COMMITMENT *
                             pow((sweep - dive->settling + 1.0) / dive->committing, 1.5);
    for (int i = 0; !replanning && i < dive->rows; i++)
        master_set_path(master, &master->rows[planner->order[i]],
                        planner->rounded[planner->order[i]]);
    for (int i = 0; replanning < 0 && i < dive->rows; i++)
        master_visit(master, &master->rows[planner->order[i]], false);
    lane_shuffle(planner->lane, planner->order, dive->rows);
}

static bool run_planner(void *state) {
    Planner *planner = state;
    Master *master = planner->master;
    do {
        const Dive *dive = &planner->dive;
        MasterRow *row = &master->rows[planner->order[planner->visited]];
        int length = row->automaton->length;
        if (!row->trellis)
            master_open(master, row, (int)floor(dive->from * length), (int)ceil(dive->to * length));
        if (planner->sweep < dive->settling + dive->committing)
            master_visit(master, row, true);
        else
            master_replan(master, row);
        if (!row->paths->len)
            return false;
        planner->visited = (planner->visited + 1) % dive->rows;
        if (!planner->visited)
            end_sweep(planner);
    } while (lane_spend(planner->lane, 100));
    return true;
}

const Technique PLANNING = {open_planner, run_planner, close_planner};
