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
    int rival_queries;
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

// "b - a is what it is in every accepted solution", or NULL when it varies or is in the language.
static const Term *steady_difference(const Learning *learning, VarId a, VarId b) {
    Problem *problem = learning->problem;
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    int64_t difference = 0;
    for (guint s = 0; s < solutions->len; s++) {
        const int *solution = ((const Answer *)solutions->pdata[s])->example;
        if (s > 0 && difference != (int64_t)solution[b] - solution[a])
            return NULL;
        difference = (int64_t)solution[b] - solution[a];
    }
    if (!difference || problem->variables[a].domain->enum_type ||
        problem->variables[b].domain->enum_type)
        return NULL;
    return term_binary(problem, TERM_EQ,
                       term_minus(problem, term_variable(problem, b), term_variable(problem, a)),
                       term_constant(problem, difference));
}

// Not in the paper. A complete refusal does not say what is wrong, so with a rule such as x = y + 1
// the space can converge on rules that only happen to explain the answers. This query keeps the
// differences that never varied and breaks the model: if it is accepted, they were the cause.
static bool rival_query(Conacq *conacq, int *query) {
    Learning *learning = conacq->space->learning;
    Problem *problem = learning->problem;
    if (conacq->rival_queries >= RIVAL_QUERIES || !learning->report->counters.examples ||
        !learning->model->len)
        return false;
    g_autoptr(GPtrArray) rival = g_ptr_array_new(), model = g_ptr_array_new();
    for (VarId b = 1; b < problem->variable_count; b++) {
        const Term *steady = NULL;
        for (VarId a = b; !steady && a-- > 0;)
            steady = steady_difference(learning, a, b);
        if (steady)
            g_ptr_array_add(rival, (void *)steady);
    }
    if (!rival->len)
        return false;
    for (guint i = 0; i < learning->model->len; i++)
        g_ptr_array_add(model, (void *)model_at(learning, i).rule->term);
    const Term *whole = term_make(problem, TERM_AND, (const Term **)model->pdata, (int)model->len);
    g_ptr_array_add(rival, (void *)term_unary(problem, TERM_NOT, whole));
    for (int i = 0; i < evidence_count(learning->evidence); i++)
        if (evidence_answer(learning->evidence, i)->example &&
            evidence_answer(learning->evidence, i)->verdict != VERDICT_YES)
            g_ptr_array_add(rival, (void *)term_nogood(
                                       problem, evidence_answer(learning->evidence, i)->example));
    Literal guard = solver_guard(
        conacq->stated, term_make(problem, TERM_AND, (const Term **)rival->pdata, (int)rival->len));
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    solver_prefer(conacq->stated,
                  ((const Answer *)
                       solutions->pdata[g_rand_int_range(learning->random, 0, (int)solutions->len)])
                      ->example);
    learning_because(learning, "a rule outside the language would explain the refusals as well");
    conacq->rival_queries++;
    return solver_solve(conacq->stated, &guard, 1, BUDGET_QUICK, query) == SOLVE_FOUND &&
           !evidence_on_example(learning->evidence, query);
}

bool conacq2_learn(Learning *learning, GError **error) {
    g_autoptr(Solver) stated = learning_new_solver(learning);
    g_autoptr(VersionSpace) space = space_new(learning, error);
    if (!space)
        return false;
    g_autoptr(QueryMaker) maker = query_maker_new(space);
    g_autoptr(Closing) closing = closing_new(learning);
    Conacq conacq = {.space = space, .maker = maker, .stated = stated};
    if (!evidence_solutions(learning->evidence)->len)
        learning_remark(learning, "Without a solution to start from (--examples), this algorithm "
                                  "may ask very many questions.");
    g_autofree int *query = example_new(learning->problem);
    while (!enumeration_gives_up(learning, learning->options.max_positive)) {
        learning_because(learning, "the networks of the version space disagree on it");
        if (next_query(&conacq, query) || rival_query(&conacq, query))
            learning_ask_example(learning, query, NULL);
        else
            convergence_reach(learning, closing, space->alive,
                              "examples were skipped, or the solver's budget ran out");
        space_update(space);
    }
    return true;
}
