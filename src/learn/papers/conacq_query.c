#include "learn/papers/conacq_query.h"

#include "learn/papers/tuning.h"

// A candidate that the counter watches.
typedef struct {
    BiasConstraint *candidate;
    Literal holds;
    Literal counted; // it counts when it is broken and this is true
} Watch;

struct QueryMaker {
    VersionSpace *space;
    int solver_number; // of the solver that the literals below belong to
    GArray *watches;
    GArray *at_least; // Literal: item k is true when more than k counted candidates are broken
};

QueryMaker *query_maker_new(VersionSpace *space) {
    QueryMaker *maker = g_new0(QueryMaker, 1);
    maker->space = space;
    maker->watches = g_array_new(false, false, sizeof(Watch));
    return maker;
}

void query_maker_free(QueryMaker *maker) {
    g_array_unref(maker->watches);
    g_clear_pointer(&maker->at_least, g_array_unref);
    g_free(maker);
}

// A totalizer: the number of true inputs in unary, up to `cap`. Precondition: count > 0.
static GArray *count_in_unary(Solver *solver, const Literal *inputs, int count, int cap) {
    GArray *total = g_array_new(false, false, sizeof(Literal));
    if (count == 1)
        return g_array_append_vals(total, inputs, 1);
    g_autoptr(GArray) left = count_in_unary(solver, inputs, count / 2, cap);
    g_autoptr(GArray) right = count_in_unary(solver, inputs + count / 2, count - count / 2, cap);
    g_array_set_size(total, MIN(count, cap));
    for (guint k = 0; k < total->len; k++)
        g_array_index(total, Literal, k) = solver_new_literal(solver);
    for (guint i = 0; i <= left->len; i++)
        for (guint j = 0; j <= right->len && i + j <= total->len; j++) {
            Literal up[3], down[3];
            int ups = 0, downs = 0;
            if (i > 0)
                up[ups++] = -g_array_index(left, Literal, i - 1);
            if (j > 0)
                up[ups++] = -g_array_index(right, Literal, j - 1);
            if (i < left->len)
                down[downs++] = g_array_index(left, Literal, i);
            if (j < right->len)
                down[downs++] = g_array_index(right, Literal, j);
            if (i + j > 0) {
                up[ups++] = g_array_index(total, Literal, i + j - 1);
                solver_add_clause(solver, up, ups);
            }
            if (i + j < total->len) {
                down[downs++] = -g_array_index(total, Literal, i + j);
                solver_add_clause(solver, down, downs);
            }
        }
    return total;
}

static bool is_optimistic(const QueryMaker *maker) {
    return maker->space->learning->options.strategy == STRATEGY_OPTIMISTIC;
}

// One counter serves every L, because the open candidates outside L hold.
static void build_counter(QueryMaker *maker) {
    VersionSpace *space = maker->space;
    space_renew_solver(space);
    Solver *solver = space->solver;
    const GPtrArray *open = space->everything.members;
    g_autofree Literal *inputs = g_new(Literal, open->len);
    g_array_set_size(maker->watches, 0);
    for (guint i = 0; i < open->len; i++) {
        BiasConstraint *candidate = open->pdata[i];
        Watch watch = {candidate, solver_literal(solver, candidate->term),
                       solver_new_literal(solver)};
        g_array_append_val(maker->watches, watch);
        inputs[i] = solver_new_literal(solver);
        solver_add_clause(solver, (Literal[]){-inputs[i], -watch.holds}, 2);
        solver_add_clause(solver, (Literal[]){-inputs[i], watch.counted}, 2);
        solver_add_clause(solver, (Literal[]){inputs[i], watch.holds, -watch.counted}, 3);
    }
    int cap = MAX(OPTIMAL_COUNTS_TO, is_optimistic(maker) ? COUNTER_CLAUSES / (int)open->len : 0);
    g_clear_pointer(&maker->at_least, g_array_unref);
    maker->at_least = count_in_unary(solver, inputs, (int)open->len, cap);
    maker->solver_number = space->solver_number;
}

static void update_counter(QueryMaker *maker) {
    VersionSpace *space = maker->space;
    if (maker->solver_number != space->solver_number ||
        2 * space->everything.members->len < maker->at_least->len)
        build_counter(maker);
    guint kept = 0;
    for (guint i = 0; i < maker->watches->len; i++) {
        Watch watch = g_array_index(maker->watches, Watch, i);
        if (watch.candidate->state == BIAS_OPEN)
            g_array_index(maker->watches, Watch, kept++) = watch;
        else
            solver_add_clause(space->solver, (Literal[]){-watch.counted}, 1);
    }
    g_array_set_size(maker->watches, kept);
}

static void note_conflict_set(QueryMaker *maker, PositiveClause *l, const Literal *assumptions) {
    g_ptr_array_set_size(l->conflict_set, 0);
    for (guint i = 0; i < maker->watches->len; i++) {
        Watch watch = g_array_index(maker->watches, Watch, i);
        if (assumptions[i] == watch.holds && solver_used(maker->space->solver, watch.holds))
            g_ptr_array_add(l->conflict_set, watch.candidate);
    }
}

// Queries that break little lie near the accepted solutions.
static void choose_start(QueryMaker *maker) {
    Learning *learning = maker->space->learning;
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    if (is_optimistic(maker) || !solutions->len) {
        solver_shuffle(maker->space->solver);
        return;
    }
    const Answer *near =
        solutions->pdata[g_rand_int_range(learning->random, 0, (int)solutions->len)];
    solver_prefer(maker->space->solver, near->example);
}

// Algorithm 1, with its two steps in one search: a query that breaks t - epsilon to t + epsilon
// members of L, at least one, and no other open candidate. The bounds follow the paper's prose; as
// printed, they allow a query that breaks nothing.
static SolveResult generate(QueryMaker *maker, PositiveClause *l, int epsilon, int *query) {
    VersionSpace *space = maker->space;
    g_autofree Literal *assumptions = g_new(Literal, maker->watches->len + 3);
    int count = 0, size = (int)l->members->len, cap = (int)maker->at_least->len;
    for (guint member = 0; count < (int)maker->watches->len; count++) { // both in the bias's order
        Watch watch = g_array_index(maker->watches, Watch, count);
        bool in_l = member < l->members->len && l->members->pdata[member] == watch.candidate;
        member += in_l;
        assumptions[count] = in_l ? watch.counted : watch.holds;
    }
    int t = is_optimistic(maker) ? CLAMP(size / 2, 1, cap) : 1;
    assumptions[count++] = g_array_index(maker->at_least, Literal, MAX(t - epsilon, 1) - 1);
    if (t + epsilon < MIN(size, cap))
        assumptions[count++] = -g_array_index(maker->at_least, Literal, t + epsilon);
    assumptions[count++] = space->unskipped;
    SolveResult result = solver_solve(space->solver, assumptions, count, QUERY_BUDGET, query);
    if (result == SOLVE_NONE)
        note_conflict_set(maker, l, assumptions);
    return result;
}

static bool is_exhausted(const PositiveClause *l) {
    return l->failed_up_to >= (int)l->members->len;
}

// Algorithm 1, unless its failure is already known. Most sets have no query at all, which one
// search shows. A search that ran out of budget is not tried again just one step wider.
static bool try_set(QueryMaker *maker, PositiveClause *l, int epsilon, int *query) {
    int size = (int)l->members->len;
    if (l->failed_up_to < 0 && generate(maker, l, size, NULL) == SOLVE_NONE)
        l->failed_up_to = size;
    if (epsilon <= l->failed_up_to)
        return false;
    choose_start(maker);
    SolveResult result = generate(maker, l, epsilon, query);
    if (result == SOLVE_UNKNOWN && epsilon < size)
        l->failed_up_to = MIN(2 * epsilon, size - 1);
    else if (result != SOLVE_FOUND)
        l->failed_up_to = epsilon;
    return result == SOLVE_FOUND;
}

// Tries each set in turn at a variation, and then at the next. Adds to `spent` the members of the
// short sets that turn out to have no query.
static bool try_sets(QueryMaker *maker, PositiveClause *const *sets, int count, GPtrArray *spent,
                     int *query) {
    bool approximate = maker->space->learning->options.tolerance == TOLERANCE_APPROXIMATE;
    for (int step = 0, live = count; live > 0; step++) {
        live = 0;
        for (int i = 0; i < count; i++) {
            if (is_exhausted(sets[i]))
                continue;
            int epsilon = approximate ? step * (int)sets[i]->members->len / TOLERANCE_STEPS : step;
            if (try_set(maker, sets[i], epsilon, query))
                return true;
            if (!is_exhausted(sets[i]))
                live++;
            else if (spent && sets[i]->members->len <= SHORT_CLAUSE)
                g_ptr_array_extend(spent, sets[i]->members, NULL, NULL);
        }
    }
    return false;
}

bool query_make(QueryMaker *maker, int *query) {
    VersionSpace *space = maker->space;
    if (!space->everything.members->len)
        return false;
    update_counter(maker);
    g_autoptr(GPtrArray) spent = g_ptr_array_new();
    if (try_sets(maker, (PositiveClause **)space->clauses->pdata, (int)space->clauses->len, spent,
                 query))
        return true;
    // A clause that no query can split may hide a certain member, as {x < y, x <= y} does.
    if (space_detect_backbone(space, spent)) {
        space_detect_backbone(space, space->alive);
        return query_make(maker, query);
    }
    return try_sets(maker, (PositiveClause *[]){&space->everything}, 1, NULL, query);
}
