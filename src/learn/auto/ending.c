#include "learn/auto/ending.h"

#include "learn/auto/stated.h"

enum {
    DEFAULT_MAX_POSITIVE = 100,
    MOST_SKIPS_IN_A_ROW = 20,
    LARGEST_FINISHED = 1000,
    VARIED_NEEDED = 3,
    VARIED_SHARE = 5,    // varied solutions differ in one variable of this many
    ALIKE_ENOUGH = 12,   // solutions: if these are not varied, the model has none that are
    WORTH_FINISHING = 3, // unasked solutions, for a proof that needs no language
};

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

static bool has_varied_solutions(const Learning *learning) {
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    int size = learning->problem->variable_count, count = 0;
    const int *varied[VARIED_NEEDED];
    for (guint s = 0; s < solutions->len && count < VARIED_NEEDED; s++) {
        const int *solution = ((const Answer *)solutions->pdata[s])->example;
        int least = size;
        for (int i = 0; i < count; i++) {
            int differences = 0;
            for (VarId v = 0; v < size; v++)
                differences += solution[v] != varied[i][v];
            least = MIN(least, differences);
        }
        if (least > (solutions->len >= ALIKE_ENOUGH ? 0 : (size - 1) / VARIED_SHARE))
            varied[count++] = solution;
    }
    return count == VARIED_NEEDED;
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

static bool end_in_language(Learning *learning) {
    learning_end(learning, ENDING_PROVED_IN_LANGUAGE,
                 "The model is right if every rule that you did not confirm is in the "
                 "language: each other rule of the language is refuted or implied.");
    return false;
}

bool ending_next(Learning *learning, Extremes *extremes, const char *obstacle, int *example) {
    bool firm = count_basis(learning, BASIS_CONFIRMED) + count_basis(learning, BASIS_NOGOOD) ==
                (int)learning->model->len;
    // A large problem is not down to its last few solutions, and a search costs a wait.
    if (learning->problem->variable_count > LARGEST_FINISHED && !doubt_about(learning, obstacle) &&
        has_varied_solutions(learning))
        return end_in_language(learning);
    SolveResult result = extremes_any(extremes, example);
    bool all_accepted = result == SOLVE_NONE && !has_skipped_solution(learning);
    if (firm && all_accepted) {
        learning_end(learning, ENDING_PROVED,
                     "The model has exactly your solutions: you accepted each of them, and each "
                     "rule is one that you confirmed or an example that you refused.");
        return false;
    }
    const char *doubt = doubt_about(learning, obstacle);
    if (!doubt && (all_accepted || has_varied_solutions(learning))) {
        if (firm && result == SOLVE_FOUND && extremes_count_unasked(extremes, WORTH_FINISHING) > 0)
            return true;
        return end_in_language(learning);
    }
    if (result == SOLVE_UNKNOWN)
        doubt = "the solver's budget ran out";
    else if (!doubt)
        doubt = "you skipped some of the model's solutions";
    if (result != SOLVE_FOUND)
        learning_end(learning, ENDING_UNPROVED, "There is no proof: %s.", doubt);
    return result == SOLVE_FOUND;
}

static int skipped_in_a_row(const Evidence *evidence) {
    int count = evidence_count(evidence), skipped = 0;
    while (skipped < count &&
           evidence_answer(evidence, count - 1 - skipped)->verdict == VERDICT_SKIP)
        skipped++;
    return skipped;
}

// The complete examples accepted since the user last refused one or confirmed a rule.
static int accepted_in_a_row(const Evidence *evidence, int start) {
    int accepted = 0;
    for (int i = evidence_count(evidence); i-- > start;) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->verdict == (answer->rule ? VERDICT_YES : VERDICT_NO))
            break;
        accepted += answer->complete && answer->verdict == VERDICT_YES;
    }
    return accepted;
}

static int longest_run(const Learning *learning) {
    return learning->options.max_positive ? learning->options.max_positive : DEFAULT_MAX_POSITIVE;
}

int ending_run_start(const Learning *learning, int given) {
    const Evidence *evidence = learning->evidence;
    return accepted_in_a_row(evidence, given) > longest_run(learning) ? evidence_count(evidence)
                                                                      : given;
}

bool ending_run_is_long(const Learning *learning, int start) {
    return skipped_in_a_row(learning->evidence) >= MOST_SKIPS_IN_A_ROW ||
           accepted_in_a_row(learning->evidence, start) >= longest_run(learning);
}

void ending_after_run(Learning *learning, int start, const char *obstacle) {
    int skipped = skipped_in_a_row(learning->evidence);
    int accepted = accepted_in_a_row(learning->evidence, start);
    const char *doubt = doubt_about(learning, obstacle);
    if (skipped >= MOST_SKIPS_IN_A_ROW)
        learning_end(learning, ENDING_UNPROVED,
                     "There is no proof: you skipped the last %d questions.", skipped);
    else
        learning_end(learning, ENDING_UNPROVED,
                     "You accepted %d example%s in a row, but there is no proof: %s.", accepted,
                     accepted == 1 ? "" : "s", doubt ? doubt : "that takes more of them");
}
