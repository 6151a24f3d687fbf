// Counts solutions. Variables that no rule links are counted apart and their counts multiplied.
// In a group, the solver finds values for the head, and the evaluator counts the tails that fit.
#include "model/error.h"
#include "solve/solutions.h"

enum {
    MAX_TAILS = 1 << 16, // the product of the tail's domain sizes
    MAX_WHOLE = 1 << 21, // a group with no more examples than this is all tail
    // See has_too_many.
    HEADS_BEFORE_SAMPLING = 3,
    COUNTED_BITS = 20,
    SURE_BITS = 36,
    MAX_WALKS = 60,
};

G_STATIC_ASSERT(MAX_COUNTED <= 1 << COUNTED_BITS);

typedef struct {
    GArray *variables;      // VarId, the head first
    GPtrArray *constraints; // const Term *
} Group;

typedef struct {
    Problem *problem;
    const Query *query;
    int *example;       // the pins, and the values being tried
    GPtrArray **checks; // by variable of a tail: the constraints on it
} Counter;

static void group_free(void *data) {
    Group *group = data;
    g_array_unref(group->variables);
    g_ptr_array_unref(group->constraints);
    g_free(group);
}

static VarId leader_of(VarId *leaders, VarId variable) {
    while (leaders[variable] != variable)
        variable = leaders[variable] = leaders[leaders[variable]];
    return variable;
}

// Joins the constraint's hidden variables. Returns one of them, or -1.
static VarId join_scope(VarId *leaders, const Term *constraint, const int *pins) {
    VarId first = -1;
    for (int i = 0; i < constraint->scope_size; i++) {
        VarId variable = constraint->scope[i];
        if (pins[variable] != HIDDEN)
            continue;
        first = first < 0 ? leader_of(leaders, variable) : first;
        leaders[leader_of(leaders, variable)] = first;
    }
    return first;
}

// `problem` has its helpers as variables.
static GPtrArray *find_groups(Problem *problem, const int *pins) {
    g_autoptr(GPtrArray) constraints = g_ptr_array_new();
    g_autofree VarId *leaders = g_new(VarId, problem->variable_count);
    g_autofree Group **led = g_new0(Group *, problem->variable_count);
    for (VarId v = 0; v < problem->variable_count; v++)
        leaders[v] = v;
    g_autoptr(GPtrArray) conjuncts = g_ptr_array_new();
    for (guint i = 0; i < problem->rules->len; i++)
        term_add_conjuncts(conjuncts, rule_whole(problem, problem->rules->pdata[i]));
    for (guint i = 0; i < conjuncts->len; i++)
        if (join_scope(leaders, conjuncts->pdata[i], pins) >= 0)
            g_ptr_array_add(constraints, conjuncts->pdata[i]);
    GPtrArray *groups = g_ptr_array_new_with_free_func(group_free);
    for (VarId v = 0; v < problem->variable_count; v++) {
        if (pins[v] != HIDDEN)
            continue;
        Group **group = &led[leader_of(leaders, v)];
        if (!*group) {
            *group = g_new(Group, 1);
            **group = (Group){g_array_new(false, false, sizeof(VarId)), g_ptr_array_new()};
            g_ptr_array_add(groups, *group);
        }
        g_array_append_val((*group)->variables, v);
    }
    for (guint i = 0; i < constraints->len; i++)
        g_ptr_array_add(led[join_scope(leaders, constraints->pdata[i], pins)]->constraints,
                        constraints->pdata[i]);
    return groups;
}

static int64_t count_tails(Counter *counter, const VarId *tail, int length) {
    if (!length)
        return 1;
    const ValueSet *domain = counter->problem->variables[*tail].domain;
    const GPtrArray *checks = counter->checks[*tail];
    int64_t count = 0;
    for (int i = 0; i < domain->size && !g_cancellable_is_cancelled(counter->query->cancel); i++) {
        counter->example[*tail] = set_member(domain, i);
        guint passed = 0;
        while (passed < checks->len &&
               term_judge(checks->pdata[passed], counter->example) != TRUTH_FALSE)
            passed++;
        if (passed == checks->len)
            count += count_tails(counter, tail + 1, length - 1);
    }
    counter->example[*tail] = HIDDEN;
    return count;
}

// How many of the last variables have at most `most` examples between them.
static int longest_tail(const Problem *problem, const GArray *variables, int64_t most) {
    int length = 0;
    for (int64_t product = 1; length < (int)variables->len; length++) {
        VarId variable = g_array_index(variables, VarId, variables->len - 1 - length);
        product *= MAX(problem->variables[variable].domain->size, 2);
        if (product > most)
            break;
    }
    return length;
}

static bool is_possible(Solver *solver, GArray *path, Literal step) {
    g_array_append_val(path, step);
    SolveResult result =
        solver_solve(solver, &g_array_index(path, Literal, 0), (int)path->len, BUDGET_QUICK, NULL);
    g_array_set_size(path, path->len - 1);
    return result == SOLVE_FOUND;
}

// Halves domains, and tosses a coin wherever both halves have a solution. Counts the tosses.
static int walk(Problem *problem, Solver *solver, const GArray *variables, GRand *random) {
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(Literal));
    int tosses = 0;
    for (guint i = 0; i < variables->len && tosses < COUNTED_BITS + SURE_BITS; i++) {
        VarId variable = g_array_index(variables, VarId, i);
        if (variable >= problem->variable_count)
            break;
        const ValueSet *domain = problem->variables[variable].domain;
        for (int low = 0, high = domain->size - 1; low < high;) {
            int middle = low + (high - low) / 2;
            const Term *bound = term_constant(problem, set_member(domain, middle));
            Literal lower = solver_literal(
                solver, term_binary(problem, TERM_LE, term_variable(problem, variable), bound));
            bool below = is_possible(solver, path, lower);
            if (below && is_possible(solver, path, -lower)) {
                below = g_rand_boolean(random);
                tosses++;
            }
            g_array_append_vals(path, &(Literal){below ? lower : -lower}, 1);
            high = below ? middle : high;
            low = below ? low : middle + 1;
        }
    }
    return tosses;
}

// Spares finding a million solutions only to give up. On average 2^tosses is at most the number of
// solutions, so with MAX_COUNTED or fewer, the surplus reaches SURE_BITS one time in 2^SURE_BITS.
static bool has_too_many(Problem *problem, Solver *solver, const GArray *variables) {
    g_autoptr(GRand) random = g_rand_new_with_seed(0);
    int surplus = 0;
    for (int i = 0; i < MAX_WALKS && surplus < SURE_BITS && surplus > -COUNTED_BITS; i++)
        surplus += walk(problem, solver, variables, random) - COUNTED_BITS;
    return surplus >= SURE_BITS;
}

// Stops early once it is past MAX_COUNTED.
static int64_t count_heads(Counter *counter, const Group *group, int head, int tail,
                           GError **error) {
    Problem *problem = counter->problem;
    const VarId *variables = &g_array_index(group->variables, VarId, 0);
    g_autoptr(Solver) solver = solver_new(problem, 0, counter->query->cancel);
    for (VarId v = 0; v < problem->variable_count; v++)
        if (counter->example[v] != HIDDEN)
            solver_require(solver, term_has_value(problem, v, counter->example[v]));
    for (guint i = 0; i < group->constraints->len; i++)
        solver_require(solver, group->constraints->pdata[i]);
    g_autofree int *solution = example_new(problem), *shown = example_new(problem);
    int64_t count = 0;
    SolveResult result = SOLVE_FOUND;
    for (int heads = 1; count <= MAX_COUNTED; heads++) {
        result = solver_solve(solver, NULL, 0, BUDGET_UNLIMITED, solution);
        if (result != SOLVE_FOUND)
            break;
        for (int i = 0; i < head; i++)
            counter->example[variables[i]] = shown[variables[i]] = solution[variables[i]];
        count += count_tails(counter, variables + head, tail);
        solver_exclude(solver, shown);
        if (heads == HEADS_BEFORE_SAMPLING && has_too_many(problem, solver, group->variables))
            count = MAX_COUNTED + 1;
    }
    for (int i = 0; i < head; i++)
        counter->example[variables[i]] = HIDDEN;
    return query_check(problem, counter->query, result, error) ? count : -1;
}

static int64_t count_group(Counter *counter, const Group *group, GError **error) {
    const Problem *problem = counter->problem;
    const VarId *variables = &g_array_index(group->variables, VarId, 0);
    int size = (int)group->variables->len;
    // Helpers come last. Solutions that differ only in them are one, so the solver finds each.
    while (size && variables[size - 1] >= problem->variable_count)
        size--;
    if (!size || !group->constraints->len)
        return size ? problem->variables[variables[0]].domain->size : 1;
    int head = size < (int)group->variables->len ? size
               : longest_tail(problem, group->variables, MAX_WHOLE) == size
                   ? 0
                   : size - longest_tail(problem, group->variables, MAX_TAILS);
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (int i = head; i < size; i++)
        g_ptr_array_add(lists, counter->checks[variables[i]] = g_ptr_array_new());
    for (guint i = 0; i < group->constraints->len; i++) {
        const Term *constraint = group->constraints->pdata[i];
        for (int j = 0; j < constraint->scope_size; j++)
            if (counter->checks[constraint->scope[j]])
                g_ptr_array_add(counter->checks[constraint->scope[j]], (void *)constraint);
    }
    int64_t count = head ? count_heads(counter, group, head, size - head, error)
                         : count_tails(counter, variables, size);
    if (count < 0 || g_cancellable_set_error_if_cancelled(counter->query->cancel, error))
        return -1;
    if (count <= MAX_COUNTED || !head)
        return count;
    g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                "%s: there are more than %d solutions, which is too many to count", problem->path,
                MAX_COUNTED);
    return -1;
}

int64_t solutions_count(Problem *problem, const Query *query, GError **error) {
    // One group without a solution makes the count 0, however many the others have.
    g_autoptr(GPtrArray) first = solutions_list(problem, query, 1, error);
    if (!first || !first->len)
        return first ? 0 : -1;
    g_autofree int *example =
        query->pins ? example_copy(problem, query->pins) : example_new(problem);
    Problem whole = problem_with_helpers(problem);
    g_autofree GPtrArray **checks = g_new0(GPtrArray *, whole.variable_count);
    g_autoptr(GPtrArray) groups = find_groups(&whole, example);
    Counter counter = {problem, query, example, checks};
    int64_t total = 1;
    for (guint i = 0; i < groups->len; i++) {
        int64_t count = count_group(&counter, groups->pdata[i], error);
        if (count < 0)
            return -1;
        if (__builtin_mul_overflow(total, count, &total)) {
            g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                        "%s: there are more than %" G_GINT64_FORMAT
                        " solutions, which is too many to count",
                        problem->path, G_MAXINT64);
            return -1;
        }
    }
    return total;
}
