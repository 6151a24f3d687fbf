#include "learn/auto/extremes/extremes.h"

#include "learn/auto/stated.h"
#include "learn/auto/tuning.h"
#include "learn/sample.h"

struct Extremes {
    Learning *learning;
    Statistics *statistics; // made on first use
    int given;
    GByteArray *taught; // for each accepted solution observed, a bit for each rank that it moved
    int lessons[RANK_COUNT];
    Solver *solver; // the model, and the goals encoded so far
    ModelCursor cursor;
    int encoded; // the cells of those goals
};

// One end of one statistic. Readings are signed so that further is always greater.
typedef struct {
    Statistic *statistic;
    BoundSide side;
} Goal;

// One example in the making.
typedef struct {
    int *example;
    GArray *kept; // Literal: the goals that it has reached
    int effort;
    bool achieved;
} Chase;

Extremes *extremes_new(Learning *learning, int given) {
    Extremes *extremes = g_new(Extremes, 1);
    *extremes = (Extremes){.learning = learning, .given = given, .taught = g_byte_array_new()};
    return extremes;
}

void extremes_free(Extremes *extremes) {
    g_clear_pointer(&extremes->statistics, statistics_free);
    solver_free(extremes->solver);
    g_byte_array_unref(extremes->taught);
    g_free(extremes);
}

static void catch_up(Extremes *extremes) {
    if (!extremes->statistics)
        extremes->statistics = statistics_new(extremes->learning->problem);
    const GPtrArray *solutions = evidence_solutions(extremes->learning->evidence);
    while (extremes->taught->len < solutions->len) {
        const Answer *solution = solutions->pdata[extremes->taught->len];
        guint8 ranks = 0;
        for (guint i = 0; i < extremes->statistics->all->len; i++) {
            Statistic *statistic = &g_array_index(extremes->statistics->all, Statistic, i);
            ranks |= statistic_observe(statistic, solution->example) << statistic->rank;
        }
        for (int rank = 0; rank < RANK_COUNT && !solution->given; rank++)
            extremes->lessons[rank] += ranks >> rank & 1;
        g_byte_array_append(extremes->taught, &ranks, 1);
    }
}

// Old goals slow every search, so the solver is replaced once they outweigh the problem.
static Solver *solver_of(Extremes *extremes) {
    Learning *learning = extremes->learning;
    if (model_cursor_rewind(&extremes->cursor, learning) || !extremes->solver ||
        extremes->encoded > 2 * learning->problem->variable_count) {
        solver_free(extremes->solver);
        extremes->solver = learning_new_solver(learning);
        extremes->encoded = 0;
        while (model_cursor_next(&extremes->cursor, learning))
            continue;
    }
    for (const Rule *rule; (rule = model_cursor_next(&extremes->cursor, learning));)
        solver_require(extremes->solver, rule->term);
    return extremes->solver;
}

static SolveResult find_unasked(Extremes *extremes, Solver *solver, int *example) {
    for (;;) {
        SolveResult result = sample_any(extremes->learning, solver, example);
        const Answer *answer = result == SOLVE_FOUND
                                   ? evidence_on_example(extremes->learning->evidence, example)
                                   : NULL;
        if (!answer)
            return result;
        solver_exclude(solver, answer->example);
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

SolveResult extremes_any(Extremes *extremes, int *example) {
    Learning *learning = extremes->learning;
    if (is_huge(learning->problem)) {
        SolveResult result = sample_any(learning, learning->solver, example);
        if (result != SOLVE_FOUND || !evidence_on_example(learning->evidence, example))
            return result;
    }
    return find_unasked(extremes, solver_of(extremes), example);
}

int extremes_count_unasked(Extremes *extremes, int most) {
    Solver *solver = solver_of(extremes);
    g_autofree int *example = example_new(extremes->learning->problem);
    int count = 0;
    SolveResult result;
    while ((result = find_unasked(extremes, solver, example)) == SOLVE_FOUND && ++count <= most)
        solver_exclude(solver, example);
    g_clear_pointer(&extremes->solver, solver_free);
    return result == SOLVE_NONE ? count : -1;
}

static int64_t signed_for(Goal goal, int64_t reading) {
    return goal.side == SIDE_HIGH ? reading : -reading;
}

static int64_t furthest_seen(Goal goal) {
    return signed_for(goal, goal.statistic->seen[goal.side]);
}

static int64_t furthest_possible(Goal goal) {
    return signed_for(goal, goal.statistic->limit[goal.side]);
}

static void set_furthest_possible(Goal goal, int64_t reading) {
    goal.statistic->limit[goal.side] = signed_for(goal, reading);
}

static int64_t furthest_in(Goal goal, const int *example) {
    int64_t furthest = INT64_MIN;
    for (int member = 0; member < goal.statistic->member_count; member++)
        furthest = MAX(furthest, signed_for(goal, statistic_read(goal.statistic, member, example)));
    return furthest;
}

static bool is_open(const Extremes *extremes, Goal goal) {
    const Statistic *statistic = goal.statistic;
    if (statistic->kind == STATISTIC_DISTANCE && goal.side == SIDE_HIGH)
        return false; // the difference covers it
    // That a total cannot move is hard to prove and easy to notice.
    int64_t readings = (int64_t)extremes->taught->len * statistic->member_count;
    if (statistic->size > 2 && statistic->seen[SIDE_LOW] == statistic->seen[SIDE_HIGH] &&
        statistic->seen[SIDE_LOW] &&
        readings >= (statistic->kind == STATISTIC_SUM || statistic->seen[SIDE_LOW] > 2
                         ? STEADY_SUM
                         : STEADY_COUNT))
        return false;
    return furthest_seen(goal) < furthest_possible(goal);
}

// About how much it takes to encode one member.
static int64_t bulk_of(const Extremes *extremes, const Statistic *statistic) {
    const ValueSet *domain = extremes->learning->problem->variables[statistic->cells[0]].domain;
    bool counts = statistic->kind == STATISTIC_COUNT || statistic->kind == STATISTIC_MATCH;
    return (int64_t)statistic->size * (counts ? 1 : MIN(domain->size, BULKIEST_CELL));
}

static bool is_large(const Extremes *extremes, const Statistic *statistic) {
    return statistic->size > LARGEST_COUNT || bulk_of(extremes, statistic) > LARGEST_BULK;
}

static int members_at_once(const Extremes *extremes, const Statistic *statistic) {
    int most = statistic->size > 2 ? GROUPS_AT_ONCE : PAIRS_AT_ONCE;
    return CLAMP(LARGEST_BULK / 2 / bulk_of(extremes, statistic), 1,
                 MIN(most, statistic->member_count));
}

static GArray *open_goals(const Extremes *extremes, Rank rank, bool large) {
    GArray *goals = g_array_new(false, false, sizeof(Goal));
    for (guint i = 0; i < extremes->statistics->all->len; i++) {
        Statistic *statistic = &g_array_index(extremes->statistics->all, Statistic, i);
        for (Goal goal = {statistic, SIDE_LOW}; goal.side <= SIDE_HIGH; goal.side++)
            if (statistic->rank == rank && is_large(extremes, statistic) == large &&
                is_open(extremes, goal))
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
static Literal aim(Extremes *extremes, Goal goal, int first, int64_t target) {
    Problem *problem = extremes->learning->problem;
    const Statistic *statistic = goal.statistic;
    int count = members_at_once(extremes, statistic);
    const Term *ways[PAIRS_AT_ONCE], *bound = term_constant(problem, signed_for(goal, target));
    for (int i = 0; i < count; i++) {
        int member =
            (first + (int)((int64_t)i * statistic->member_count / count)) % statistic->member_count;
        const Term *reading = statistic_term(problem, statistic, member);
        if (statistic->kind == STATISTIC_MATCH)
            ways[i] = goal.side == SIDE_HIGH ? reading : term_unary(problem, TERM_NOT, reading);
        else
            ways[i] = goal.side == SIDE_HIGH ? term_binary(problem, TERM_LE, bound, reading)
                                             : term_binary(problem, TERM_LE, reading, bound);
    }
    extremes->encoded += count * statistic->size;
    return solver_guard(extremes->solver, term_make(problem, TERM_OR, ways, count));
}

// Tries one more goal beside those kept. `alone` says that a failure was none of their doing.
static SolveResult attempt(Extremes *extremes, Chase *chase, Literal goal, bool *alone) {
    GArray *kept = chase->kept;
    g_array_append_val(kept, goal);
    solver_prefer(extremes->solver, chase->example);
    SolveResult result =
        solver_solve(extremes->solver, (Literal *)(void *)kept->data, (int)kept->len,
                     learning_budget(extremes->learning, GOAL_BUDGET), chase->example);
    g_array_set_size(kept, kept->len - 1);
    *alone = result == SOLVE_NONE || !kept->len;
    for (guint i = 0; i < kept->len && *alone; i++)
        *alone = !solver_used(extremes->solver, g_array_index(kept, Literal, i));
    chase->effort -= result == SOLVE_FOUND     ? EFFORT_OF_FOUND
                     : result == SOLVE_UNKNOWN ? EFFORT_OF_UNKNOWN
                                               : 1;
    return result;
}

static void point_at_furthest(Extremes *extremes, Goal goal, const int *example) {
    const Statistic *statistic = goal.statistic;
    int64_t furthest = furthest_in(goal, example);
    int member = 0;
    while (signed_for(goal, statistic_read(statistic, member, example)) < furthest)
        member++;
    learning_point_at(extremes->learning, statistic->cells + (size_t)member * statistic->size,
                      statistic->size);
}

// Takes the statistic as far as the goals already kept allow: one step, then all the way, then by
// halving.
static void push(Extremes *extremes, Chase *chase, Goal goal) {
    int64_t reached = MAX(furthest_seen(goal), furthest_in(goal, chase->example));
    int64_t hope = furthest_possible(goal);
    int first = g_rand_int_range(extremes->learning->random, 0, goal.statistic->member_count);
    Literal best = 0;
    if (reached < hope)
        chase->effort -= (int)(members_at_once(extremes, goal.statistic) *
                               bulk_of(extremes, goal.statistic) / BULK_PER_EFFORT);
    for (int step = reached > furthest_seen(goal); reached < hope; step++) {
        int64_t target = !step       ? reached + 1
                         : step == 1 ? hope
                                     : reached + (hope - reached + 1) / 2;
        Literal literal = aim(extremes, goal, first, target);
        bool alone;
        SolveResult result = attempt(extremes, chase, literal, &alone);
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

    if (best) {
        g_array_append_val(chase->kept, best);
        point_at_furthest(extremes, goal, chase->example);
    }
    chase->achieved |= reached > furthest_seen(goal);
}

// Starts a search from values that would take a large statistic to its end.
static bool lean(Extremes *extremes, Goal goal, int *example) {
    Problem *problem = extremes->learning->problem;
    const Statistic *statistic = goal.statistic;
    int member = g_rand_int_range(extremes->learning->random, 0, statistic->member_count);
    g_autofree int *wish = example_new(problem);
    for (int i = 0; i < statistic->size; i++) {
        VarId cell = statistic->cells[(size_t)member * statistic->size + i];
        const ValueSet *domain = problem->variables[cell].domain;
        int other = set_position(domain, statistic->values[0]) + 1 +
                    g_rand_int_range(extremes->learning->random, 0, MAX(1, domain->size - 1));
        wish[cell] = statistic->kind == STATISTIC_SUM
                         ? (goal.side == SIDE_HIGH ? domain->max : domain->min)
                     : goal.side == SIDE_HIGH ? statistic->values[0]
                                              : set_member(domain, other % domain->size);
    }
    solver_shuffle(extremes->solver);
    solver_prefer(extremes->solver, wish);
    bool further =
        solver_solve(extremes->solver, NULL, 0, learning_budget(extremes->learning, BUDGET_QUICK),
                     example) == SOLVE_FOUND &&
        furthest_in(goal, example) > furthest_seen(goal);
    set_furthest_possible(goal, further ? furthest_in(goal, example) : furthest_seen(goal));
    return further;
}

static void chase_goals(Extremes *extremes, Allowance allowance, int *example) {
    Learning *learning = extremes->learning;
    int effort = (int)CLAMP(EFFORT_TIMES_BULK / bulk_of_problem(learning->problem), LEAST_EFFORT,
                            MOST_EFFORT);
    g_autoptr(GArray) kept = g_array_new(false, false, sizeof(Literal));
    Chase chase = {.kept = kept, .effort = effort};
    chase.example = example;
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        // A rank whose allowance is spent only rides along.
        if (!chase.achieved && extremes->lessons[rank] >= allowance.lessons[rank])
            continue;
        g_autoptr(GArray) goals = open_goals(extremes, rank, false);
        while (goals->len && chase.effort > (chase.achieved ? 0 : (1 - PATIENCE) * effort))
            push(extremes, &chase, draw_goal(goals, learning->random));
    }
}

static bool has_dried_up(const Extremes *extremes, unsigned ranks) {
    const Evidence *evidence = extremes->learning->evidence;
    guint solution = extremes->taught->len;
    for (int i = evidence_count(evidence); i-- > extremes->given;) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->example && answer->verdict == VERDICT_NO && !evidence_foresaw(evidence, answer))
            return false;
        if (answer->complete && answer->verdict == VERDICT_YES &&
            !(extremes->taught->data[--solution] & ranks))
            return true;
    }
    return false;
}

int extremes_examples_left(Extremes *extremes, Allowance allowance) {
    if (is_huge(extremes->learning->problem))
        return 0;
    if (!evidence_solutions(extremes->learning->evidence)->len)
        return allowance.lessons[RANK_GENERAL];
    catch_up(extremes);
    int left = 0;
    unsigned ranks = 0;
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        if (!extremes->statistics->ranks[rank])
            continue;
        left = MAX(left, allowance.lessons[rank] - extremes->lessons[rank]);
        ranks |= (allowance.lessons[rank] > extremes->lessons[rank]) << rank;
    }
    return has_dried_up(extremes, ranks) ? 0 : left;
}

bool extremes_next(Extremes *extremes, Allowance allowance, int *example) {
    Learning *learning = extremes->learning;
    if (!extremes_examples_left(extremes, allowance) ||
        extremes_any(extremes, example) != SOLVE_FOUND)
        return false;
    learning_because(learning, "it takes counts, sums and gaps beyond what you have accepted");
    // Until one is accepted, any solution breaks every plausible rule that it can.
    if (!extremes->taught->len)
        return true;
    g_autofree int *wish = example_new(learning->problem);
    if (statistics_cover_pairs(extremes->statistics, learning->problem, learning->random, wish)) {
        solver_prefer(extremes->solver, wish);
        solver_solve(extremes->solver, NULL, 0, GOAL_BUDGET, example);
    }
    g_autoptr(GArray) large = open_goals(extremes, RANK_GENERAL, true);
    if (!large->len || extremes->taught->len % 2 == 0 ||
        !lean(extremes, draw_goal(large, learning->random), example))
        chase_goals(extremes, allowance, example);
    return !evidence_on_example(learning->evidence, example) ||
           extremes_any(extremes, example) == SOLVE_FOUND;
}
