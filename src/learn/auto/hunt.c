#include "learn/auto/hunt.h"

#include "learn/auto/stated.h"

enum {
    // Effort is counted in searches, weighted by how they end, so that runs repeat.
    EFFORT_TIMES_BULK = 100000,
    LEAST_EFFORT = 6,
    MOST_EFFORT = 80,
    EFFORT_OF_FOUND = 2,
    EFFORT_OF_UNKNOWN = 20,
    BULK_PER_EFFORT = 60, // see bulk_of
    PATIENCE = 2,         // times the effort, for an example that has achieved nothing yet
    GOAL_BUDGET = 100,
    LARGEST_COUNT = 128, // cells; a larger count is only leaned on
    LARGEST_BULK = 600,  // and so is a bulkier sum
    BULKIEST_CELL = 64,
    HUGE_BULK = 200000,
    PAIRS_AT_ONCE = 8,
    GROUPS_AT_ONCE = 3,
    STEADY_SUM = 4, // equal readings; a small count stays put by chance more often
    STEADY_COUNT = 10,
};

struct Hunter {
    Learning *learning;
    Gauges *gauges; // made on first use
    int given;
    GByteArray *taught; // for each accepted solution observed, a bit for each rank that it moved
    int lessons[RANK_COUNT];
    Solver *solver; // the model, and the goals encoded so far
    ModelCursor cursor;
    int encoded; // the cells of those goals
};

// One end of one gauge. Readings are signed so that further is always greater.
typedef struct {
    Gauge *gauge;
    Side side;
} Goal;

// One example in the making.
typedef struct {
    int *example;
    GArray *kept; // Literal: the goals that it has reached
    int effort;
    bool achieved;
} Chase;

Hunter *hunter_new(Learning *learning, int given) {
    Hunter *hunter = g_new(Hunter, 1);
    *hunter = (Hunter){.learning = learning, .given = given, .taught = g_byte_array_new()};
    return hunter;
}

void hunter_free(Hunter *hunter) {
    g_clear_pointer(&hunter->gauges, gauges_free);
    solver_free(hunter->solver);
    g_byte_array_unref(hunter->taught);
    g_free(hunter);
}

const Gauges *hunter_gauges(Hunter *hunter) {
    if (!hunter->gauges)
        hunter->gauges = gauges_new(hunter->learning->problem);
    const GPtrArray *solutions = evidence_solutions(hunter->learning->evidence);
    while (hunter->taught->len < solutions->len) {
        const Fact *solution = solutions->pdata[hunter->taught->len];
        guint8 ranks = 0;
        for (guint i = 0; i < hunter->gauges->all->len; i++) {
            Gauge *gauge = &g_array_index(hunter->gauges->all, Gauge, i);
            ranks |= gauge_observe(gauge, solution->example) << gauge->rank;
        }
        for (int rank = 0; rank < RANK_COUNT; rank++)
            hunter->lessons[rank] += ranks >> rank & 1;
        g_byte_array_append(hunter->taught, &ranks, 1);
    }
    return hunter->gauges;
}

// Old goals slow every search, so the solver is replaced once they outweigh the problem.
static Solver *solver_of(Hunter *hunter) {
    Learning *learning = hunter->learning;
    if (model_cursor_rewind(&hunter->cursor, learning) || !hunter->solver ||
        hunter->encoded > 2 * learning->problem->variable_count) {
        solver_free(hunter->solver);
        hunter->solver = learning_new_solver(learning);
        hunter->encoded = 0;
        while (model_cursor_next(&hunter->cursor, learning))
            continue;
    }
    for (const Rule *rule; (rule = model_cursor_next(&hunter->cursor, learning));)
        solver_require(hunter->solver, rule->term);
    return hunter->solver;
}

static SolveResult find_unasked(Hunter *hunter, Solver *solver, int *example) {
    for (;;) {
        solver_shuffle(solver);
        SolveResult result = solver_solve(solver, NULL, 0, BUDGET_NORMAL, example);
        const Fact *fact =
            result == SOLVE_FOUND ? evidence_on_example(hunter->learning->evidence, example) : NULL;
        if (!fact)
            return result;
        solver_exclude(solver, fact->example);
    }
}

// About how much it takes to encode the variables.
static int64_t bulk_of_problem(const Problem *problem) {
    int64_t bulk = 0;
    for (guint t = 0; t < problem->tables->len; t++) {
        const Table *table = problem->tables->pdata[t];
        bulk += (int64_t)table->size * MIN(table->domain->size, BULKIEST_CELL);
    }
    return bulk;
}

// A second encoding of such a problem would take seconds and gigabytes.
static bool is_huge(const Problem *problem) {
    return bulk_of_problem(problem) > HUGE_BULK;
}

SolveResult hunter_any(Hunter *hunter, int *example) {
    Learning *learning = hunter->learning;
    if (is_huge(learning->problem)) {
        solver_shuffle(learning->solver);
        SolveResult result = solver_solve(learning->solver, NULL, 0, BUDGET_NORMAL, example);
        if (result != SOLVE_FOUND || !evidence_on_example(learning->evidence, example))
            return result;
    }
    return find_unasked(hunter, solver_of(hunter), example);
}

int hunter_count_unasked(Hunter *hunter, int most) {
    Solver *solver = solver_of(hunter);
    g_autofree int *example = example_new(hunter->learning->problem);
    int count = 0;
    SolveResult result;
    while ((result = find_unasked(hunter, solver, example)) == SOLVE_FOUND && ++count <= most)
        solver_exclude(solver, example);
    g_clear_pointer(&hunter->solver, solver_free);
    return result == SOLVE_NONE ? count : -1;
}

static int64_t signed_for(Goal goal, int64_t reading) {
    return goal.side == SIDE_HIGH ? reading : -reading;
}

static int64_t furthest_seen(Goal goal) {
    return signed_for(goal, goal.gauge->seen[goal.side]);
}

static int64_t furthest_possible(Goal goal) {
    return signed_for(goal, goal.gauge->limit[goal.side]);
}

static void set_furthest_possible(Goal goal, int64_t reading) {
    goal.gauge->limit[goal.side] = signed_for(goal, reading);
}

static int64_t furthest_in(Goal goal, const int *example) {
    int64_t furthest = INT64_MIN;
    for (int member = 0; member < goal.gauge->member_count; member++)
        furthest = MAX(furthest, signed_for(goal, gauge_read(goal.gauge, member, example)));
    return furthest;
}

static bool is_open(const Hunter *hunter, Goal goal) {
    const Gauge *gauge = goal.gauge;
    if (gauge->kind == GAUGE_DISTANCE && goal.side == SIDE_HIGH)
        return false; // the difference covers it
    // That a total cannot move is hard to prove and easy to notice.
    int64_t readings = (int64_t)hunter->taught->len * gauge->member_count;
    if (gauge->size > 2 && gauge->seen[SIDE_LOW] == gauge->seen[SIDE_HIGH] &&
        gauge->seen[SIDE_LOW] &&
        readings >=
            (gauge->kind == GAUGE_SUM || gauge->seen[SIDE_LOW] > 2 ? STEADY_SUM : STEADY_COUNT))
        return false;
    return furthest_seen(goal) < furthest_possible(goal);
}

// About how much it takes to encode one member.
static int64_t bulk_of(const Hunter *hunter, const Gauge *gauge) {
    const ValueSet *domain = hunter->learning->problem->variables[gauge->cells[0]].domain;
    bool counts = gauge->kind == GAUGE_COUNT || gauge->kind == GAUGE_MATCH;
    return (int64_t)gauge->size * (counts ? 1 : MIN(domain->size, BULKIEST_CELL));
}

static bool is_large(const Hunter *hunter, const Gauge *gauge) {
    return gauge->size > LARGEST_COUNT || bulk_of(hunter, gauge) > LARGEST_BULK;
}

static int members_at_once(const Hunter *hunter, const Gauge *gauge) {
    int most = gauge->size > 2 ? GROUPS_AT_ONCE : PAIRS_AT_ONCE;
    return CLAMP(LARGEST_BULK / 2 / bulk_of(hunter, gauge), 1, MIN(most, gauge->member_count));
}

static GArray *open_goals(const Hunter *hunter, Rank rank, bool large) {
    GArray *goals = g_array_new(false, false, sizeof(Goal));
    for (guint i = 0; i < hunter->gauges->all->len; i++) {
        Gauge *gauge = &g_array_index(hunter->gauges->all, Gauge, i);
        for (Goal goal = {gauge, SIDE_LOW}; goal.side <= SIDE_HIGH; goal.side++)
            if (gauge->rank == rank && is_large(hunter, gauge) == large && is_open(hunter, goal))
                g_array_append_val(goals, goal);
    }
    return goals;
}

static Goal draw_goal(GArray *goals, GRand *random) {
    guint index = g_rand_int_range(random, 0, (gint32)goals->len);
    Goal goal = g_array_index(goals, Goal, index);
    g_array_remove_index_fast(goals, index);
    return goal;
}

// A literal that makes one of a few members, from `first` on, read at least `target`.
static Literal aim(Hunter *hunter, Goal goal, int first, int64_t target) {
    Problem *problem = hunter->learning->problem;
    const Gauge *gauge = goal.gauge;
    int count = members_at_once(hunter, gauge);
    const Term *ways[PAIRS_AT_ONCE], *bound = term_constant(problem, signed_for(goal, target));
    for (int i = 0; i < count; i++) {
        int member =
            (first + (int)((int64_t)i * gauge->member_count / count)) % gauge->member_count;
        const Term *reading = gauge_term(problem, gauge, member);
        if (gauge->kind == GAUGE_MATCH)
            ways[i] = goal.side == SIDE_HIGH ? reading : term_unary(problem, TERM_NOT, reading);
        else
            ways[i] = goal.side == SIDE_HIGH ? term_binary(problem, TERM_LE, bound, reading)
                                             : term_binary(problem, TERM_LE, reading, bound);
    }
    hunter->encoded += count * gauge->size;
    return solver_guard(hunter->solver, term_make(problem, TERM_OR, ways, count));
}

// Tries one more goal beside those kept. `alone` says that a failure was none of their doing.
static SolveResult attempt(Hunter *hunter, Chase *chase, Literal goal, bool *alone) {
    GArray *kept = chase->kept;
    g_array_append_val(kept, goal);
    solver_prefer(hunter->solver, chase->example);
    SolveResult result = solver_solve(hunter->solver, (Literal *)(void *)kept->data, (int)kept->len,
                                      GOAL_BUDGET, chase->example);
    g_array_set_size(kept, kept->len - 1);
    *alone = result == SOLVE_NONE || !kept->len;
    for (guint i = 0; i < kept->len && *alone; i++)
        *alone = !solver_used(hunter->solver, g_array_index(kept, Literal, i));
    chase->effort -= result == SOLVE_FOUND     ? EFFORT_OF_FOUND
                     : result == SOLVE_UNKNOWN ? EFFORT_OF_UNKNOWN
                                               : 1;
    return result;
}

// Takes the gauge as far as the goals already kept allow: one step, then all the way, then by
// halving.
static void push(Hunter *hunter, Chase *chase, Goal goal) {
    int64_t reached = MAX(furthest_seen(goal), furthest_in(goal, chase->example));
    int64_t hope = furthest_possible(goal);
    int first = g_rand_int_range(hunter->learning->random, 0, goal.gauge->member_count);
    Literal best = 0;
    if (reached < hope)
        chase->effort -= (int)(members_at_once(hunter, goal.gauge) * bulk_of(hunter, goal.gauge) /
                               BULK_PER_EFFORT);
    for (int step = reached > furthest_seen(goal); reached < hope; step++) {
        int64_t target = !step       ? reached + 1
                         : step == 1 ? hope
                                     : reached + (hope - reached + 1) / 2;
        Literal literal = aim(hunter, goal, first, target);
        bool alone;
        SolveResult result = attempt(hunter, chase, literal, &alone);
        if (result == SOLVE_FOUND) {
            reached = furthest_in(goal, chase->example);
            best = literal;
            continue;
        }
        hope = target - 1;
        if (alone)
            set_furthest_possible(goal, hope);
        if (result == SOLVE_UNKNOWN && (step != 1 || chase->effort <= 0))
            break;
    }

    if (best)
        g_array_append_val(chase->kept, best);
    chase->achieved |= reached > furthest_seen(goal);
}

// Starts a search from values that would take a large gauge to its end.
static bool lean(Hunter *hunter, Goal goal, int *example) {
    Problem *problem = hunter->learning->problem;
    const Gauge *gauge = goal.gauge;
    int member = g_rand_int_range(hunter->learning->random, 0, gauge->member_count);
    g_autofree int *wish = example_new(problem);
    for (int i = 0; i < gauge->size; i++) {
        VarId cell = gauge->cells[(size_t)member * gauge->size + i];
        const ValueSet *domain = problem->variables[cell].domain;
        int other = set_position(domain, gauge->values[0]) + 1 +
                    g_rand_int_range(hunter->learning->random, 0, MAX(1, domain->size - 1));
        wish[cell] = gauge->kind == GAUGE_SUM ? (goal.side == SIDE_HIGH ? domain->max : domain->min)
                     : goal.side == SIDE_HIGH ? gauge->values[0]
                                              : set_member(domain, other % domain->size);
    }
    solver_shuffle(hunter->solver);
    solver_prefer(hunter->solver, wish);
    bool further = solver_solve(hunter->solver, NULL, 0, BUDGET_QUICK, example) == SOLVE_FOUND &&
                   furthest_in(goal, example) > furthest_seen(goal);
    set_furthest_possible(goal, further ? furthest_in(goal, example) : furthest_seen(goal));
    return further;
}

static void chase_goals(Hunter *hunter, Allowance allowance, int *example) {
    Learning *learning = hunter->learning;
    int effort = (int)CLAMP(EFFORT_TIMES_BULK / bulk_of_problem(learning->problem), LEAST_EFFORT,
                            MOST_EFFORT);
    g_autoptr(GArray) kept = g_array_new(false, false, sizeof(Literal));
    Chase chase = {.kept = kept, .effort = effort};
    chase.example = example;
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        // A rank whose allowance is spent only rides along.
        if (!chase.achieved && hunter->lessons[rank] >= allowance.lessons[rank])
            continue;
        g_autoptr(GArray) goals = open_goals(hunter, rank, false);
        while (goals->len && chase.effort > (chase.achieved ? 0 : (1 - PATIENCE) * effort))
            push(hunter, &chase, draw_goal(goals, learning->random));
    }
}

static bool has_dried_up(const Hunter *hunter, unsigned ranks) {
    const Evidence *evidence = hunter->learning->evidence;
    guint solution = hunter->taught->len;
    for (int i = evidence_count(evidence); i-- > hunter->given;) {
        const Fact *fact = evidence_fact(evidence, i);
        if (fact->example && fact->verdict == VERDICT_NO && !evidence_foresaw(evidence, fact))
            return false;
        if (fact->complete && fact->verdict == VERDICT_YES &&
            !(hunter->taught->data[--solution] & ranks))
            return true;
    }
    return false;
}

int hunter_examples_left(Hunter *hunter, Allowance allowance) {
    if (is_huge(hunter->learning->problem))
        return 0;
    if (!evidence_solutions(hunter->learning->evidence)->len)
        return allowance.lessons[RANK_GENERAL];
    hunter_gauges(hunter);
    int left = 0;
    unsigned ranks = 0;
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        if (!hunter->gauges->ranks[rank])
            continue;
        left = MAX(left, allowance.lessons[rank] - hunter->lessons[rank]);
        ranks |= (allowance.lessons[rank] > hunter->lessons[rank]) << rank;
    }
    return has_dried_up(hunter, ranks) ? 0 : left;
}

bool hunter_next(Hunter *hunter, Allowance allowance, int *example) {
    Learning *learning = hunter->learning;
    if (!hunter_examples_left(hunter, allowance) || hunter_any(hunter, example) != SOLVE_FOUND)
        return false;
    // Until one is accepted, any solution breaks every plausible rule that it can.
    if (!hunter->taught->len)
        return true;
    g_autofree int *wish = example_new(learning->problem);
    if (gauges_cover_pairs(hunter->gauges, learning->problem, learning->random, wish)) {
        solver_prefer(hunter->solver, wish);
        solver_solve(hunter->solver, NULL, 0, GOAL_BUDGET, example);
    }
    g_autoptr(GArray) large = open_goals(hunter, RANK_GENERAL, true);
    if (!large->len || hunter->taught->len % 2 == 0 ||
        !lean(hunter, draw_goal(large, learning->random), example))
        chase_goals(hunter, allowance, example);
    return !evidence_on_example(learning->evidence, example) ||
           hunter_any(hunter, example) == SOLVE_FOUND;
}
