#include "solve/clash.h"

enum {
    MAX_RECOUNTS = 30,    // tries at leaving something out of a proof by counting
    SMALL_CLASH = 200000, // in nodes: the SAT solver may look for a smaller one inside it
};

typedef struct {
    Problem *problem;
    const Query *query;
    const GPtrArray *conditions; // as query_conditions gives them
    GArray *members;             // int: those still in question, ascending
} ClashSearch;

static const Term *member_at(const ClashSearch *search, guint place) {
    return search->conditions->pdata[g_array_index(search->members, int, place)];
}

static void keep_members(GArray *members, const bool *kept) {
    guint count = 0;
    for (guint i = 0; i < members->len; i++)
        if (kept[i])
            g_array_index(members, int, count++) = g_array_index(members, int, i);
    g_array_set_size(members, count);
}

// If counting refutes the members but for the one at `skipped`, keeps those that its proof uses.
static bool narrow_by_counting(ClashSearch *search, int skipped, Shortfall *shortfall) {
    int count = (int)search->members->len;
    g_autofree const Term **terms = g_new(const Term *, count);
    g_autofree bool *needed = g_new(bool, count);
    for (int i = 0; i < count; i++)
        terms[i] = i == skipped ? term_constant(search->problem, true) : member_at(search, i);
    if (!counting_refutes(search->problem, terms, count, needed, shortfall))
        return false;
    keep_members(search->members, needed);
    return true;
}

// Keeps a core of the members, if the SAT solver refutes them or they are known to clash.
static SolveResult narrow_by_solver(ClashSearch *search, bool known, int budget) {
    g_autoptr(Solver) solver =
        solver_new(search->problem, search->query->seed, search->query->cancel);
    int count = (int)search->members->len;
    g_autofree Literal *guards = g_new(Literal, count);
    for (int i = 0; i < count; i++)
        guards[i] = solver_guard(solver, member_at(search, i));
    g_autofree Literal *core = g_memdup2(guards, sizeof *guards * count);
    SolveResult result = known ? SOLVE_NONE : solver_solve(solver, core, count, budget, NULL);
    if (result != SOLVE_NONE || solver_is_full(solver))
        return result;
    int size = solver_minimize_core(solver, core, count, known ? budget : BUDGET_NORMAL);
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < size; i++)
        g_hash_table_add(used, GINT_TO_POINTER(core[i]));
    g_autofree bool *kept = g_new(bool, count);
    for (int i = 0; i < count; i++)
        kept[i] = g_hash_table_contains(used, GINT_TO_POINTER(guards[i]));
    keep_members(search->members, kept);
    return result;
}

static int64_t size_of_members(const ClashSearch *search) {
    int64_t size = 0;
    for (guint i = 0; i < search->members->len; i++)
        size += member_at(search, i)->size;
    return size;
}

// Leaves a clash in the members, on SOLVE_NONE.
static SolveResult narrow(ClashSearch *search, int budget) {
    if (!narrow_by_counting(search, -1, NULL))
        return narrow_by_solver(search, false, budget);
    for (int place = 0, tries = 0; place < (int)search->members->len && tries < MAX_RECOUNTS &&
                                   !g_cancellable_is_cancelled(search->query->cancel);
         tries++)
        place += !narrow_by_counting(search, place, NULL);
    if (size_of_members(search) <= SMALL_CLASH && search->members->len <= MAX_RECOUNTS)
        narrow_by_solver(search, true, BUDGET_QUICK);
    return SOLVE_NONE;
}

static void clear_clash(void *data) {
    RuleClash *clash = data;
    g_ptr_array_unref(clash->rules);
    g_array_unref(clash->pins);
    g_clear_pointer(&clash->shortfall.demands, g_array_unref);
}

// Also marks what the clash gives up.
static RuleClash make_clash(ClashSearch *search, bool *given_up) {
    const GPtrArray *rules = query_rules(search->problem, search->query);
    RuleClash clash = {g_ptr_array_new(), .pins = g_array_new(false, false, sizeof(VarId))};
    narrow_by_counting(search, -1, &clash.shortfall);
    for (guint place = 0; place < search->members->len; place++) {
        guint member = g_array_index(search->members, int, place);
        if (member < rules->len)
            g_ptr_array_add(clash.rules, rules->pdata[member]);
        else
            g_array_append_vals(clash.pins, member_at(search, place)->scope, 1);
    }
    for (guint place = clash.pins->len ? clash.rules->len : 0; place < search->members->len;
         place++)
        given_up[g_array_index(search->members, int, place)] = true;
    return clash;
}

GArray *clashes_find(Problem *problem, const Query *query, int limit, GError **error) {
    g_autoptr(GPtrArray) conditions = query_conditions(problem, query);
    g_autoptr(GArray) members = g_array_new(false, false, sizeof(int));
    g_autoptr(GArray) clashes = g_array_new(false, false, sizeof(RuleClash));
    g_array_set_clear_func(clashes, clear_clash);
    g_autofree bool *given_up = g_new0(bool, conditions->len);
    ClashSearch search = {problem, query, conditions, members};
    while ((int)clashes->len < limit) {
        g_array_set_size(members, 0);
        for (int i = 0; i < (int)conditions->len; i++)
            if (!given_up[i])
                g_array_append_val(members, i);
        SolveResult result = narrow(&search, clashes->len ? BUDGET_NORMAL : BUDGET_UNLIMITED);
        if (g_cancellable_set_error_if_cancelled(query->cancel, error) ||
            (!clashes->len && !query_check(problem, query, result, error)))
            return NULL;
        if (result != SOLVE_NONE)
            break;
        RuleClash clash = make_clash(&search, given_up);
        g_array_append_val(clashes, clash);
    }
    return g_steal_pointer(&clashes);
}
