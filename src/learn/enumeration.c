#include "learn/enumeration.h"

#include "learn/conflict.h"
#include "learn/tuning.h"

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
    return solver_solve(enumeration->solver, &enumeration->unskipped, 1, ENUMERATION_BUDGET,
                        example);
}

bool enumeration_is_complete(Enumeration *enumeration) {
    catch_up(enumeration);
    return solver_solve(enumeration->solver, NULL, 0, ENUMERATION_BUDGET, NULL) == SOLVE_NONE;
}

void enumeration_end_proved(Learning *learning) {
    for (guint i = 0; i < learning->model->len; i++)
        g_assert(model_at(learning, i).basis <= BASIS_NOGOOD);
    if (!evidence_solutions(learning->evidence)->len)
        conflict_name_rules(learning);
    learning_end(learning, ENDING_PROVED,
                 "The model has exactly your solutions: you accepted each of them, and each rule "
                 "is one that you confirmed or an example that you refused.");
}

bool enumeration_next(Enumeration *enumeration, int max_positive, int *example) {
    Learning *learning = enumeration->learning;
    if (learning_is_over(learning))
        return false;
    learning_because(learning, "a solution of the model that you have not seen");
    SolveResult result = enumeration_find(enumeration, example);
    if (result == SOLVE_UNKNOWN)
        learning_end(learning, ENDING_UNPROVED,
                     "The solver's budget ran out in the search for another example.");
    else if (result == SOLVE_NONE && !enumeration_is_complete(enumeration))
        learning_end(learning, ENDING_UNPROVED,
                     "You accepted every solution of the model but those that you skipped.");
    else if (result == SOLVE_NONE)
        enumeration_end_proved(learning);
    return !enumeration_gives_up(learning, max_positive);
}

bool enumeration_gives_up(Learning *learning, int max_positive) {
    if (max_positive > 0 && evidence_accepted_in_a_row(learning->evidence, 0) >= max_positive)
        learning_end(learning, ENDING_UNPROVED,
                     "You accepted %d complete example%s in a row. A rule that is seldom broken "
                     "may still be missing.",
                     max_positive, max_positive == 1 ? "" : "s");
    // A user who comes back after a run of skips is asked again.
    if (MIN(evidence_skipped_in_a_row(learning->evidence),
            learning->report->counters.skipped_examples) >= MOST_SKIPS_IN_A_ROW)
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
