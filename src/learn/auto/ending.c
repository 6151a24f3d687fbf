#include "learn/auto/ending.h"

#include "learn/auto/stated.h"
#include "learn/enumeration.h"
#include "learn/tuning.h"

static bool has_solution_with(Learning *learning, const int *example) {
    Problem *problem = learning->problem;
    return example_is_complete(problem, example) ||
           solver_break(learning->solver, term_nogood(problem, example), BUDGET_QUICK, NULL) !=
               SOLVE_NONE;
}

bool ending_keep_refusals(Learning *learning, GHashTable *overruled, int largest) {
    int revision = learning->report->revision;
    // The later refusals are the smaller ones.
    for (int i = evidence_count(learning->evidence); i-- > 0;) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        if (!answer->example || answer->verdict != VERDICT_NO || answer->shown_count > largest ||
            g_hash_table_contains(overruled, answer) ||
            learning_rejecting_rule(learning, answer->example) ||
            !has_solution_with(learning, answer->example))
            continue;
        const Rule *nogood = rule_nogood(learning->problem, answer->example);
        if (nogood)
            learning_add_rule(learning, nogood, BASIS_NOGOOD);
    }
    return learning->report->revision != revision;
}

static int count_basis(const Learning *learning, Basis basis) {
    int count = 0;
    for (guint i = 0; i < learning->model->len; i++)
        count += model_at(learning, i).basis == basis;
    return count;
}

// A nogood that the other rules do not imply shows a rule that is neither confirmed nor in the
// language, and other examples may break that rule too.
static bool has_bare_nogood(Learning *learning) {
    if (!count_basis(learning, BASIS_NOGOOD))
        return false;
    g_autoptr(Solver) solver = solver_with_given_rules(learning);
    for (guint i = 0; i < learning->model->len; i++)
        if (model_at(learning, i).basis != BASIS_NOGOOD)
            solver_require(solver, model_at(learning, i).rule->term);
    for (guint i = 0; i < learning->model->len; i++)
        if (model_at(learning, i).basis == BASIS_NOGOOD &&
            solver_break(solver, model_at(learning, i).rule->term, BUDGET_NORMAL, NULL) !=
                SOLVE_NONE)
            return true;
    return false;
}

// Why the model cannot be proved in the language, as a clause; NULL when it can.
static const char *doubt_about(Learning *learning, const char *obstacle) {
    if (count_basis(learning, BASIS_TESTED))
        return "some rules are readings that were tested with examples, not confirmed";
    if (count_basis(learning, BASIS_OPEN))
        return "some rules are in the model only because no answer refutes them";
    if (has_bare_nogood(learning))
        return "you refused examples for a reason outside the language, so more may be wrong";
    return obstacle;
}

static bool has_skipped_solution(const Learning *learning) {
    for (int i = 0; i < evidence_count(learning->evidence); i++) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        if (answer->complete && answer->verdict == VERDICT_SKIP &&
            !learning_rejecting_rule(learning, answer->example) &&
            evidence_on_example(learning->evidence, answer->example)->verdict == VERDICT_SKIP)
            return true;
    }
    return false;
}

// With few solutions left, it is worth asking them all for a proof that needs no language.
static bool is_nearly_exhausted(const Learning *learning, Extremes *extremes) {
    // A large problem is not down to its last few solutions, and a search costs a wait.
    return learning->problem->variable_count <= LARGEST_FINISHED &&
           extremes_count_unasked(extremes, WORTH_FINISHING) >= 0;
}

bool ending_next(Learning *learning, Extremes *extremes, Closing *closing, const char *obstacle,
                 int *example) {
    bool firm = count_basis(learning, BASIS_CONFIRMED) + count_basis(learning, BASIS_NOGOOD) ==
                (int)learning->model->len;
    const char *doubt = doubt_about(learning, obstacle);
    ClosingStep step = doubt ? CLOSING_UNKNOWN : closing_next(closing, example);
    if (step == CLOSING_ASK)
        return true;
    if (!doubt &&
        !(firm && (step == CLOSING_EXHAUSTED ||
                   (step == CLOSING_PASSED && is_nearly_exhausted(learning, extremes))))) {
        closing_end(closing, step);
        return false;
    }
    learning_because(learning, "a solution of the model that you have not seen");
    SolveResult result = extremes_any(extremes, example);
    if (result == SOLVE_FOUND)
        return true;
    if (firm && result == SOLVE_NONE && !has_skipped_solution(learning))
        enumeration_end_proved(learning);
    else if (!doubt)
        closing_end(closing, step);
    else
        learning_end(learning, ENDING_UNPROVED, "There is no proof: %s.",
                     result == SOLVE_UNKNOWN ? "the solver's budget ran out" : doubt);
    return false;
}

bool ending_is_out_of_reach(Learning *learning, int fruitless) {
    double tables = 1;
    for (VarId v = 0; v < learning->problem->variable_count; v++)
        tables *= learning->problem->variables[v].domain->size;
    if (fruitless < FRUITLESS_QUESTIONS || tables <= FEW_COMBINATIONS ||
        learning->options.max_positive || !has_bare_nogood(learning))
        return false;
    learning_end(learning, ENDING_UNPROVED,
                 "There is no proof: you refused examples for a reason outside the language, and "
                 "%d more questions have not found it. The model forbids just those examples, so "
                 "it is likely to be too loose. Tell me the rule, or go on for more questions.",
                 fruitless);
    return true;
}

static int longest_run(const Learning *learning) {
    return learning->options.max_positive ? learning->options.max_positive : DEFAULT_MAX_POSITIVE;
}

int ending_run_start(const Learning *learning) {
    const Evidence *evidence = learning->evidence;
    return evidence_accepted_in_a_row(evidence, 0) > longest_run(learning)
               ? evidence_count(evidence)
               : 0;
}

bool ending_run_is_long(const Learning *learning, int start) {
    return evidence_skipped_in_a_row(learning->evidence) >= MOST_SKIPS_IN_A_ROW ||
           evidence_accepted_in_a_row(learning->evidence, start) >= longest_run(learning);
}

void ending_after_run(Learning *learning, int start, const char *obstacle) {
    int skipped = evidence_skipped_in_a_row(learning->evidence);
    int accepted = evidence_accepted_in_a_row(learning->evidence, start);
    const char *doubt = doubt_about(learning, obstacle);
    if (skipped >= MOST_SKIPS_IN_A_ROW)
        learning_end(learning, ENDING_UNPROVED,
                     "There is no proof: you skipped the last %d questions.", skipped);
    else
        learning_end(learning, ENDING_UNPROVED,
                     "You accepted %d example%s in a row, but there is no proof: %s.", accepted,
                     accepted == 1 ? "" : "s", doubt ? doubt : "that takes more of them");
}
