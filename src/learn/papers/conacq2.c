// CONACQ.2: Bessiere, Coletta, O'Sullivan and Paulin, "Query-driven Constraint Acquisition" (2007).
#include "learn/enumeration.h"
#include "learn/learning.h"
#include "learn/papers/conacq_query.h"
#include "learn/papers/convergence.h"
#include "learn/papers/tuning.h"

typedef struct {
    VersionSpace *space;
    QueryMaker *maker;
    Solver *stated;   // the rules of the file and those that the user confirmed
    int unsettled_at; // a revision of the space at which it had not converged
} Conacq;

// Uniform but for the stated rules, which it keeps to.
static bool draw(Conacq *conacq, int *query) {
    Learning *learning = conacq->space->learning;
    const Problem *problem = learning->problem;
    for (VarId v = 0; v < problem->variable_count; v++) {
        const ValueSet *domain = problem->variables[v].domain;
        query[v] = set_member(domain, g_rand_int_range(learning->random, 0, domain->size));
    }
    if (!convergence_breaks_a_stated_rule(learning, query))
        return true;
    solver_prefer(conacq->stated, query);
    return solver_solve(conacq->stated, NULL, 0, BUDGET_NORMAL, query) == SOLVE_FOUND;
}

// The two baselines of section 6. A random query must at least be one that was never asked.
static bool draw_query(Conacq *conacq, int *query) {
    VersionSpace *space = conacq->space;
    Learning *learning = space->learning;
    if (conacq->unsettled_at != space->revision && !space_find_irredundant(space, query))
        return false;
    conacq->unsettled_at = space->revision;
    for (int i = 0; i < MOST_DRAWS && !learning_is_over(learning) && draw(conacq, query); i++)
        if ((learning->options.strategy == STRATEGY_RANDOM || space_is_irredundant(space, query)) &&
            !evidence_on_example(learning->evidence, query))
            return true;
    return false;
}

static bool next_query(Conacq *conacq, int *query) {
    Strategy strategy = conacq->space->learning->options.strategy;
    bool drawn = strategy == STRATEGY_RANDOM || strategy == STRATEGY_IRREDUNDANT;
    return (drawn ? draw_query(conacq, query) : query_make(conacq->maker, query)) ||
           space_find_irredundant(conacq->space, query);
}

bool conacq2_learn(Learning *learning, GError **error) {
    g_autoptr(Solver) stated = learning_new_solver(learning);
    g_autoptr(VersionSpace) space = space_new(learning, error);
    if (!space)
        return false;
    g_autoptr(QueryMaker) maker = query_maker_new(space);
    Conacq conacq = {.space = space, .maker = maker, .stated = stated};
    if (!evidence_solutions(learning->evidence)->len)
        learning_remark(learning, "Without a solution to start from (--examples), this algorithm "
                                  "may ask very many questions.");
    g_autofree int *query = example_new(learning->problem);
    while (!enumeration_gives_up(learning, learning->options.max_positive)) {
        if (next_query(&conacq, query))
            learning_ask_example(learning, query, NULL);
        else
            convergence_reach(learning, space->alive,
                              "examples were skipped, or the solver's budget ran out");
        space_update(space);
    }
    return true;
}
