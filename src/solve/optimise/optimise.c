// Runs the lanes. Against a clock they pass solutions on at once. Against a budget they do so only
// where all have done the same amount of work, so that the result does not depend on their pace.
#include "solve/counting.h"
#include "solve/optimise/lane.h"

enum {
    COUNTED_LANES = 2, // against a budget, so that a run also repeats on another machine
    MAX_LANES = 16,
    TECHNIQUE_COUNT = 5,
    REPORT_MICROSECONDS = 200000,
    POLL_MICROSECONDS = 20000,
    RECENT_GAIN = 3, // a technique that has lately improved the solution gets this much more time
};

#define FIRST_SLICE (WORK_A_SECOND / 2000) // small problems are over in a few of these
#define LONGEST_SLICE (WORK_A_SECOND / 25)
#define BUDGET (10 * WORK_A_SECOND)
#define PATIENCE (2 * WORK_A_SECOND) // without a gain, beyond twice the work that the best took

struct Portfolio {
    const Objective *objective;
    const Effort *effort;
    int64_t budget, patience;
    int64_t size; // of the terms: the work of checking a solution
    Lane *lanes;
    int lane_count;
    GMutex share_lock;
    void *shared;
    GDestroyNotify release;

    GMutex lock; // guards the rest
    GCond changed;
    int *best;
    int64_t best_cost, floor;
    int version; // counts the improvements
    int busy;    // lanes that have a technique left
    int waiting, round;
    int64_t round_end, gained_at; // in work
    bool over, stopped;
};

// A technique in one lane.
typedef struct {
    const Technique *technique;
    void *state;
    double share;
    double used;       // its time, divided by its share
    int64_t gained_at; // the lane's work when it last improved the solution
} Runner;

bool lane_spend(Lane *lane, int64_t work) {
    lane->work += work;
    return lane->work < lane->slice_end && !g_cancellable_is_cancelled(lane->stop);
}

void lane_shuffle(Lane *lane, int *items, int count) {
    for (int i = count - 1; i > 0; i--) {
        int j = lane_pick(lane, i + 1), item = items[i];
        items[i] = items[j];
        items[j] = item;
    }
}

static void copy_solution(const Problem *problem, int **to, const int *from) {
    g_free(*to);
    *to = example_copy(problem, from);
}

bool lane_offer(Lane *lane, const int *example) {
    lane->work += 4 * lane->portfolio->size;
    for (VarId v = 0; v < lane->problem->variable_count; v++)
        g_assert(set_position(lane->problem->variables[v].domain, example[v]) >= 0);
    for (guint i = 0; i < lane->conjuncts->len; i++)
        if (!term_value(lane->conjuncts->pdata[i], example))
            return false;
    int64_t cost = term_value(lane->cost, example);
    if (cost <= lane->best_cost) {
        copy_solution(lane->problem, &lane->best, example);
        lane->best_cost = cost;
    }
    if (cost <= lane->floor)
        lane->slice_end = 0;
    return true;
}

// The work at which a search that has a solution ends, unless it finds a better one.
static int64_t work_limit(const Portfolio *portfolio) {
    return MIN(portfolio->budget, 2 * portfolio->gained_at + portfolio->patience);
}

int64_t lane_work_left(const Lane *lane) {
    int64_t deadline = lane->portfolio->effort->deadline;
    return MAX(0, deadline ? (deadline - g_get_monotonic_time()) * (WORK_A_SECOND / G_USEC_PER_SEC)
                           : work_limit(lane->portfolio) - lane->work);
}

const void *lane_share(Lane *lane, void *(*make)(Lane *lane), GDestroyNotify release) {
    Portfolio *portfolio = lane->portfolio;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&portfolio->share_lock);
    if (!portfolio->release) {
        portfolio->shared = make(lane);
        portfolio->release = release;
    }
    return portfolio->shared;
}

static void take_from(Portfolio *portfolio, const Lane *lane) {
    portfolio->floor = MAX(portfolio->floor, lane->floor);
    if (lane->best_cost < portfolio->best_cost) {
        copy_solution(lane->problem, &portfolio->best, lane->best);
        portfolio->best_cost = lane->best_cost;
        portfolio->gained_at = portfolio->round_end;
        portfolio->version++;
    }
    portfolio->over |= portfolio->floor >= portfolio->best_cost;
}

static void give_to(const Portfolio *portfolio, Lane *lane) {
    lane->floor = portfolio->floor;
    if (portfolio->best_cost < lane->best_cost) {
        copy_solution(lane->problem, &lane->best, portfolio->best);
        lane->best_cost = portfolio->best_cost;
    }
}

static int64_t slice_after(int64_t work) {
    return CLAMP(work / 4, FIRST_SLICE, LONGEST_SLICE);
}

// Precondition: all the other lanes are waiting.
static void end_round(Portfolio *portfolio) {
    for (int i = 0; i < portfolio->lane_count; i++)
        take_from(portfolio, &portfolio->lanes[i]);
    for (int i = 0; i < portfolio->lane_count; i++)
        give_to(portfolio, &portfolio->lanes[i]);
    int64_t work = portfolio->round_end;
    portfolio->over |= !portfolio->busy || (portfolio->best && work >= work_limit(portfolio));
    portfolio->round_end += slice_after(work);
    portfolio->waiting = 0;
    portfolio->round++;
}

// Returns whether the search goes on.
static bool exchange(Lane *lane, bool idle) {
    Portfolio *portfolio = lane->portfolio;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&portfolio->lock);
    portfolio->busy -= idle;
    if (portfolio->effort->deadline) {
        take_from(portfolio, lane);
        give_to(portfolio, lane);
        portfolio->over |= !portfolio->busy;
    }
    while (!portfolio->effort->deadline && !portfolio->over &&
           (idle || lane->work >= portfolio->round_end)) {
        int round = portfolio->round;
        if (++portfolio->waiting == portfolio->lane_count) {
            end_round(portfolio);
            g_cond_broadcast(&portfolio->changed);
        }
        while (portfolio->round == round && !portfolio->over)
            g_cond_wait(&portfolio->changed, &portfolio->lock);
    }
    if (portfolio->over)
        g_cond_broadcast(&portfolio->changed);
    return !portfolio->over && !idle;
}

static void *open_counting(Lane *lane, double *share G_GNUC_UNUSED) {
    const GPtrArray *conjuncts = lane->conjuncts;
    if (!lane->best && counting_refutes(lane->problem, (const Term *const *)conjuncts->pdata,
                                        (int)conjuncts->len, NULL, NULL))
        lane->floor = TERM_HUGE;
    return NULL;
}

// It has one try, and that when it opens.
static const Technique COUNTING = {.open = open_counting};

static Runner *next_runner(Runner *runners) {
    Runner *next = NULL;
    for (Runner *runner = runners; runner < runners + TECHNIQUE_COUNT; runner++)
        if (runner->technique && (!next || runner->used < next->used))
            next = runner;
    return next;
}

static void retire(Runner *runner) {
    if (runner->state)
        runner->technique->close(runner->state);
    *runner = (Runner){0};
}

static void run_slice(Lane *lane, Runner *runner) {
    int64_t work = lane->work, time = g_get_monotonic_time(), cost = lane->best_cost;
    if (!runner->state)
        runner->state = runner->technique->open(lane, &runner->share);
    lane->slice_end = lane->work + slice_after(work);
    bool goes_on = runner->state && runner->technique->run(runner->state);
    if (lane->best_cost < cost)
        runner->gained_at = lane->work;
    double spent = lane->portfolio->effort->deadline
                       ? (double)(g_get_monotonic_time() - time) / G_USEC_PER_SEC * WORK_A_SECOND
                       : (double)(lane->work - work);
    runner->used += spent / runner->share / (2 * runner->gained_at > lane->work ? RECENT_GAIN : 1);
    if (!goes_on)
        retire(runner);
}

static void *run_lane(void *data) {
    Lane *lane = data;
    // Setting a technique up takes work for each node of the terms, and cannot be done in slices.
    // It starts in debt by that much, so that a cheaper one may be done first.
    double size = (double)lane->portfolio->size;
    bool proves = lane->index % 2, shallow = lane->portfolio->objective->shallow;
    // The techniques that suit few problems claim most of the time where they do.
    Runner runners[TECHNIQUE_COUNT] = {
        {&SEQUENCING, .share = proves ? 5 : 20},
        {&PLANNING, .share = proves ? 5 : 20, .used = (proves ? 300 : 1) * size},
        {&ANNEALING, .share = proves ? 0.2 : 1, .used = 2 * size},
        {&REFUTING,
         .share = !proves   ? 0.2
                  : shallow ? 20
                            : 1,
         .used = !proves   ? 3000 * size
                 : shallow ? 0
                           : 400 * size - 20 * FIRST_SLICE},
        {lane->index == 1 ? &COUNTING : NULL, .share = 1, .used = 50 * size},
    };
    do
        run_slice(lane, next_runner(runners));
    while (exchange(lane, !next_runner(runners)));
    for (int i = 0; i < TECHNIQUE_COUNT; i++)
        retire(&runners[i]);
    return NULL;
}

// Until the search is over, tells the observer how it goes.
static void supervise(Portfolio *portfolio, const Problem *problem) {
    const Effort *effort = portfolio->effort;
    int64_t next_report = g_get_monotonic_time() + REPORT_MICROSECONDS;
    int reported = 0;
    g_mutex_lock(&portfolio->lock);
    while (!portfolio->over) {
        int64_t now = g_get_monotonic_time(), cost = portfolio->best_cost;
        bool ends = g_cancellable_is_cancelled(effort->cancel) ||
                    (effort->deadline && now >= effort->deadline);
        if (!ends && effort->observer && now >= next_report) {
            g_autofree int *best =
                portfolio->version > reported ? example_copy(problem, portfolio->best) : NULL;
            reported = portfolio->version;
            g_mutex_unlock(&portfolio->lock);
            ends = !effort->observer(best, cost, effort->data);
            g_mutex_lock(&portfolio->lock);
            portfolio->stopped = ends;
            next_report = g_get_monotonic_time() + REPORT_MICROSECONDS;
        }
        portfolio->over |= ends;
        if (!portfolio->over)
            g_cond_wait_until(&portfolio->changed, &portfolio->lock, now + POLL_MICROSECONDS);
    }
    g_cond_broadcast(&portfolio->changed);
    g_mutex_unlock(&portfolio->lock);
}

static void run_lanes(Portfolio *portfolio, Lane first) {
    GThread *threads[MAX_LANES];
    for (int i = 0; i < portfolio->lane_count; i++) {
        Lane *lane = &portfolio->lanes[i];
        *lane = first;
        lane->index = i;
        lane->random = (guint64)portfolio->effort->seed * MAX_LANES + i;
        lane->best = NULL;
        lane->best_cost = TERM_HUGE;
        give_to(portfolio, lane);
    }
    for (int i = 0; i < portfolio->lane_count; i++)
        threads[i] = g_thread_new("tacit-search", run_lane, &portfolio->lanes[i]);
    supervise(portfolio, first.problem);
    g_cancellable_cancel(first.stop);
    for (int i = 0; i < portfolio->lane_count; i++)
        g_thread_join(threads[i]);
    for (int i = 0; i < portfolio->lane_count; i++) {
        take_from(portfolio, &portfolio->lanes[i]);
        g_free(portfolio->lanes[i].best);
    }
}

static int *complete_start(const Problem *problem, const int *start, guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int *values = example_new(problem);
    for (VarId v = 0; v < problem->variable_count; v++) {
        const ValueSet *domain = problem->variables[v].domain;
        values[v] = start && set_position(domain, start[v]) >= 0
                        ? start[v]
                        : set_member(domain, g_rand_int_range(random, 0, domain->size));
    }
    return values;
}

Optimum optimise(Problem *problem, const Objective *objective, const Effort *effort) {
    double share = effort->share > 0 ? effort->share : 1;
    Lane lanes[MAX_LANES];
    Portfolio portfolio = {.objective = objective,
                           .effort = effort,
                           .budget = (int64_t)(share * BUDGET),
                           .patience = (int64_t)(share * PATIENCE),
                           .size = objective->cost->size,
                           .lanes = lanes,
                           .lane_count = effort->deadline ? CLAMP((int)g_get_num_processors(),
                                                                  COUNTED_LANES, MAX_LANES)
                                                          : COUNTED_LANES,
                           .best_cost = TERM_HUGE,
                           .floor = MAX(objective->floor, objective->cost->min),
                           .round_end = FIRST_SLICE};
    portfolio.busy = portfolio.lane_count;
    g_autoptr(GPtrArray) conjuncts = g_ptr_array_new();
    for (guint i = 0; i < objective->conditions->len; i++) {
        const Term *condition = objective->conditions->pdata[i];
        if (!condition->max)
            return (Optimum){.proved = true};
        term_add_conjuncts(conjuncts, condition);
        portfolio.size += condition->size;
    }
    // Flattened terms share so much that their size as trees would keep the SAT solver waiting.
    if (problem->aliases)
        portfolio.size = MIN(portfolio.size, g_hash_table_size(problem->terms));
    g_autofree int *start = complete_start(problem, objective->start, effort->seed);
    g_autoptr(GCancellable) stop = g_cancellable_new();
    Lane first = {
        &portfolio,     .problem = problem, .conjuncts = conjuncts, .cost = objective->cost,
        .start = start, .stop = stop,       .best_cost = TERM_HUGE, .floor = portfolio.floor};
    if (objective->start)
        lane_offer(&first, start);
    take_from(&portfolio, &first);
    g_free(first.best);
    g_mutex_init(&portfolio.lock);
    g_mutex_init(&portfolio.share_lock);
    g_cond_init(&portfolio.changed);
    if (!portfolio.over)
        run_lanes(&portfolio, first);
    g_cond_clear(&portfolio.changed);
    g_mutex_clear(&portfolio.share_lock);
    g_mutex_clear(&portfolio.lock);
    if (portfolio.shared)
        portfolio.release(portfolio.shared);
    bool proved = portfolio.floor >= portfolio.best_cost;
    return (Optimum){portfolio.best, portfolio.best_cost, proved, portfolio.stopped,
                     !portfolio.best && !proved && !portfolio.busy};
}
