#include "learn/enumeration.h"

enum {
    SEARCH_BUDGET = 10 * BUDGET_NORMAL,
    MOST_SKIPS_IN_A_ROW = 20,
};

struct Enumeration {
    Learning *learning;
    Solver *solver;
    guint rules_seen;
    int answers_seen;
    Literal unskipped; // when assumed, bars the skipped examples
};

Enumeration *enumeration_new(Learning *learning) {
    Enumeration *enumeration = g_new0(Enumeration, 1);
    enumeration->learning = learning;
    enumeration->solver = learning_new_solver(learning);
    enumeration->rules_seen = learning->model->len;
    enumeration->unskipped = solver_new_literal(enumeration->solver);
    return enumeration;
}

void enumeration_free(Enumeration *enumeration) {
    solver_free(enumeration->solver);
    g_free(enumeration);
}

static void catch_up(Enumeration *enumeration) {
    const Learning *learning = enumeration->learning;
    Solver *solver = enumeration->solver;
    while (enumeration->rules_seen < learning->model->len) {
        LearnedRule learned = model_at(learning, enumeration->rules_seen++);
        solver_require(solver, learned.rule->term);
    }
    while (enumeration->answers_seen < evidence_count(learning->evidence)) {
        const Answer *answer = evidence_answer(learning->evidence, enumeration->answers_seen++);
        if (!answer->complete || answer->verdict == VERDICT_NO)
            continue;
        const Term *another = term_nogood(learning->problem, answer->example);
        if (answer->verdict == VERDICT_YES)
            solver_require(solver, another);
        else
            solver_add_clause(
                solver, (Literal[]){-enumeration->unskipped, solver_literal(solver, another)}, 2);
    }
}

SolveResult enumeration_find(Enumeration *enumeration, int *example) {
    catch_up(enumeration);
    solver_shuffle(enumeration->solver);
    return solver_solve(enumeration->solver, &enumeration->unskipped, 1, SEARCH_BUDGET, example);
}

bool enumeration_is_complete(Enumeration *enumeration) {
    catch_up(enumeration);
    return solver_solve(enumeration->solver, NULL, 0, SEARCH_BUDGET, NULL) == SOLVE_NONE;
}

bool enumeration_next(Enumeration *enumeration, int max_positive, int *example) {
    Learning *learning = enumeration->learning;
    if (learning_is_over(learning))
        return false;
    SolveResult result = enumeration_find(enumeration, example);
    if (result == SOLVE_UNKNOWN)
        learning_end(learning, ENDING_UNPROVED,
                     "The solver's budget ran out in the search for another example.");
    else if (result == SOLVE_NONE && !enumeration_is_complete(enumeration))
        learning_end(learning, ENDING_UNPROVED,
                     "You accepted every solution of the model but those that you skipped.");
    else if (result == SOLVE_NONE)
        learning_end(learning, ENDING_PROVED,
                     "You accepted every solution of the model, and each of its rules is one that "
                     "you confirmed or an example that you refused.");
    return !enumeration_gives_up(learning, max_positive);
}

// Examples that were handed over before any question test no model, so they make no run.
static int accepted_in_a_row(const Learning *learning) {
    int run = 0;
    for (int i = evidence_count(learning->evidence); i-- > 0;) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        if (answer->rule || answer->verdict == VERDICT_NO)
            return run;
        run += answer->complete && answer->verdict == VERDICT_YES;
    }
    return MIN(run,
               learning->report->counters.examples - learning->report->counters.skipped_examples);
}

// A user who comes back after a run of skips is asked again.
static int skipped_in_a_row(const Learning *learning) {
    int count = evidence_count(learning->evidence), run = 0;
    while (run < learning->report->counters.skipped_examples &&
           evidence_answer(learning->evidence, count - 1 - run)->verdict == VERDICT_SKIP)
        run++;
    return run;
}

bool enumeration_gives_up(Learning *learning, int max_positive) {
    if (max_positive > 0 && accepted_in_a_row(learning) >= max_positive)
        learning_end(learning, ENDING_UNPROVED,
                     "You accepted %d complete example%s in a row. A rule that is seldom broken "
                     "may still be missing.",
                     max_positive, max_positive == 1 ? "" : "s");
    if (skipped_in_a_row(learning) >= MOST_SKIPS_IN_A_ROW)
        learning_end(learning, ENDING_UNPROVED, "You skipped %d examples in a row.",
                     MOST_SKIPS_IN_A_ROW);
    return learning_is_over(learning);
}

static int by_size(const void *a, const void *b) {
    return (*(const Answer *const *)a)->shown_count - (*(const Answer *const *)b)->shown_count;
}

GPtrArray *enumeration_refusals(const Learning *learning) {
    GPtrArray *refusals = g_ptr_array_new();
    for (int i = 0; i < evidence_count(learning->evidence); i++) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        if (answer->example && answer->verdict == VERDICT_NO)
            g_ptr_array_add(refusals, (void *)answer);
    }
    g_ptr_array_sort(refusals, by_size);
    return refusals;
}
