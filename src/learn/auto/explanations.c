#include "learn/auto/explanations.h"

#include "learn/auto/generalise/pattern.h"
#include "learn/auto/tuning.h"
#include "learn/conflict.h"

Explanations *explanations_new(Guesser *guesser, Slips *slips) {
    Explanations *explanations = g_new(Explanations, 1);
    *explanations = (Explanations){guesser,
                                   slips,
                                   0,
                                   g_hash_table_new(NULL, NULL),
                                   g_hash_table_new(NULL, NULL),
                                   g_hash_table_new(NULL, NULL)};
    return explanations;
}

void explanations_free(Explanations *explanations) {
    g_hash_table_unref(explanations->exhausted);
    g_hash_table_unref(explanations->released);
    g_hash_table_unref(explanations->clashing);
    g_free(explanations);
}

static bool was_skipped(const Learning *learning, const Rule *rule) {
    const Answer *answer = evidence_on_rule(learning->evidence, rule);
    return answer && answer->verdict == VERDICT_SKIP;
}

// Whether it looks like the language: comparisons of variables and values, or a predicate on two.
static bool is_provable(const Problem *problem, const Rule *rule) {
    for (int i = 0; i < rule->count; i++) {
        const Term *term = rule->constraints[i];
        bool may_be_predicate = problem->predicates->len && term->scope_size == 2;
        for (int a = 0; a < term->count && !may_be_predicate; a++)
            if (term->args[a]->count)
                return false;
    }
    return true;
}

// A misread sentence mostly still names the right cells, and they are a smaller example.
static void show_broken_cells(Learning *learning, const Rule *reading, const Answer *refusal) {
    for (int i = 0; i < reading->count; i++) {
        const Term *constraint = reading->constraints[i];
        if (term_judge(constraint, refusal->example) != TRUTH_FALSE)
            continue;
        g_autofree int *part = example_part(learning->problem, refusal->example, constraint->scope,
                                            constraint->scope_size);
        learning_because(learning, "just the cells that your reason seems to name");
        learning_ask_example(learning, part, NULL);
        return;
    }
}

// No reading was confirmed. The best may be true but beside the point, be right and show that a
// solution was accepted by mistake, be one that the user could not judge, or be wrong.
static void salvage(Explanations *explanations, const Answer *refusal) {
    Learning *learning = explanations->guesser->learning;
    g_autoptr(Readings) readings = learning_read(learning, refusal);
    const Rule *best = readings->rules->len ? readings->rules->pdata[0] : NULL;
    if (!best || stated_has_rule(guesser_stated(explanations->guesser), best))
        return;

    if (!rule_rejects(best, refusal->example)) {
        learning_ask_rule(learning, best, refusal->words);
    } else if (was_skipped(learning, best) &&
               !g_hash_table_contains(explanations->released, best->term)) {
        learning_add_rule(learning, best, BASIS_TESTED);
    } else {
        if (learning->options.questions != QUESTIONS_COMPLETE && !learning->options.user_is_program)
            slips_check_solution(explanations->slips, best);
        show_broken_cells(learning, best, refusal);
    }
}

static void offer_readings(Explanations *explanations, const Answer *refusal) {
    Learning *learning = explanations->guesser->learning;
    learning_because(learning, "a reading of your reason");
    g_autoptr(GPtrArray) readings = learning_read_reason(learning, refusal);
    for (guint i = 0; i < MIN(readings->len, MOST_READINGS); i++) {
        const Rule *rule = readings->pdata[i];
        if (g_hash_table_contains(explanations->clashing, rule->term))
            continue;
        if (!learning_can_show(learning, rule))
            rule = rule_shortened(learning->problem, rule);
        if (!learning_can_confirm(learning) || !learning_can_show(learning, rule)) {
            learning_add_rule(learning, rule, BASIS_TESTED);
            return;
        }
        if (learning_ask_rule(learning, rule, refusal->words) == VERDICT_YES)
            return;
    }
    if (!learning_is_over(learning))
        salvage(explanations, refusal);
}

// Removes the tested rules that an accepted solution breaks. True when there was one.
static bool drop_refuted(Learning *learning) {
    g_autoptr(GPtrArray) refuted = g_ptr_array_new();
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = model_at(learning, i);
        if (learned.basis == BASIS_TESTED &&
            evidence_against_rule(learning->evidence, learned.rule))
            g_ptr_array_add(refuted, (void *)learned.rule);
    }
    learning_remove_rules(learning, (const Rule *const *)refuted->pdata, (int)refuted->len);
    return refuted->len;
}

bool explanations_read_next(Explanations *explanations) {
    Learning *learning = explanations->guesser->learning;
    if (drop_refuted(learning))
        explanations->answers_read = 0;
    while (explanations->answers_read < evidence_count(learning->evidence)) {
        const Answer *answer = evidence_answer(learning->evidence, explanations->answers_read++);
        if (answer->example && answer->words && answer->verdict == VERDICT_NO &&
            !learning_rejecting_rule(learning, answer->example)) {
            offer_readings(explanations, answer);
            return true;
        }
    }
    return false;
}

bool explanations_drop_clashing(Explanations *explanations) {
    Learning *learning = explanations->guesser->learning;
    g_autoptr(GPtrArray) doubtful = conflict_doubtful_rules(learning), readings = g_ptr_array_new();
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = model_at(learning, i);
        if (learned.basis != BASIS_TESTED || !g_ptr_array_find(doubtful, learned.rule, NULL))
            continue;
        g_ptr_array_add(readings, (void *)learned.rule);
        g_hash_table_add(explanations->clashing, (void *)learned.rule->term);
        g_hash_table_add(explanations->released, (void *)learned.rule->term);
    }
    learning_remove_rules(learning, (const Rule *const *)readings->pdata, (int)readings->len);
    return readings->len;
}

bool explanations_release_skipped(Explanations *explanations) {
    Learning *learning = explanations->guesser->learning;
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = model_at(learning, i);
        if (learned.basis != BASIS_TESTED)
            continue;
        // While one stays, there is no proof to be had.
        if (!was_skipped(learning, learned.rule) || !is_provable(learning->problem, learned.rule))
            return false;
    }
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = model_at(learning, i);
        if (learned.basis == BASIS_TESTED) {
            g_hash_table_add(explanations->released, (void *)learned.rule->term);
            learning_remove_rule(learning, learned.rule);
            return true;
        }
    }
    return false;
}

static const Term *one_more_than(Problem *problem, const Term *a, const Term *b) {
    return term_binary(problem, TERM_EQ, a,
                       term_binary(problem, TERM_SUM, b, term_constant(problem, 1)));
}

// The narrowest ways to break a constraint, which are where a misreading shows.
static int list_near_misses(Problem *problem, const Term *constraint, int turn,
                            const Term *misses[PAIRS_PER_GROUP]) {
    const Term *const *args = constraint->args;
    int count = 0;
    if (constraint->op == TERM_ALLDIFFERENT) {
        for (; count < PAIRS_PER_GROUP; count++)
            misses[count] = term_binary(problem, TERM_EQ, args[(turn + count) % constraint->count],
                                        args[(turn + count + 1) % constraint->count]);
        return count;
    }
    if (constraint->op == TERM_LT)
        misses[count++] = term_binary(problem, TERM_EQ, args[0], args[1]);
    if (constraint->op == TERM_LE || constraint->op == TERM_EQ)
        misses[count++] = one_more_than(problem, args[0], args[1]);
    if (constraint->op == TERM_EQ)
        misses[count++] = one_more_than(problem, args[1], args[0]);
    misses[count++] = term_unary(problem, TERM_NOT, constraint);
    return count;
}

// All the constraints of the file and the model, but one.
static GPtrArray *constraints_beside(const Learning *learning, const Term *left_out) {
    const GPtrArray *given = learning->problem->rules;
    GPtrArray *others = g_ptr_array_new();
    for (guint r = 0; r < given->len + learning->model->len; r++) {
        const Rule *rule =
            r < given->len ? given->pdata[r] : model_at(learning, r - given->len).rule;
        for (int i = 0; i < rule->count; i++)
            if (rule->constraints[i] != left_out)
                g_ptr_array_add(others, (void *)rule->constraints[i]);
    }
    return others;
}

// Whether a complete example that misses in this way, and keeps the others, was answered.
static bool was_tried(const Evidence *evidence, const Term *miss, const GPtrArray *others) {
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Answer *answer = evidence_answer(evidence, i);
        bool alone = answer->complete && term_value(miss, answer->example);
        for (guint c = 0; c < others->len && alone; c++)
            alone = term_value(others->pdata[c], answer->example);
        if (alone)
            return true;
    }
    return false;
}

// It starts from an accepted solution, so that a rule yet unknown is unlikely to spoil the test.
static bool find_miss(Learning *learning, const Term *miss, const GPtrArray *others, int *example) {
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    g_autoptr(Solver) solver =
        solver_new(learning->problem, g_rand_int(learning->random), learning->cancel);
    for (guint i = 0; i < others->len; i++)
        solver_require(solver, others->pdata[i]);
    for (guint i = 0; i < learning->problem->rules->len; i++) {
        const Rule *given = learning->problem->rules->pdata[i];
        if (given->hidden)
            solver_require(solver, given->hidden);
    }
    solver_require(solver, miss);
    if (solutions->len)
        solver_prefer(solver, ((const Answer *)solutions->pdata[solutions->len - 1])->example);
    return solver_solve(solver, NULL, 0, BUDGET_QUICK, example) == SOLVE_FOUND &&
           !evidence_on_example(learning->evidence, example);
}

static bool test_constraint(Learning *learning, const Term *constraint, int turn, int *example) {
    g_autoptr(GPtrArray) others = constraints_beside(learning, constraint);
    const Term *misses[PAIRS_PER_GROUP];
    int count = list_near_misses(learning->problem, constraint, turn, misses);
    for (int i = 0; i < count; i++)
        if (!was_tried(learning->evidence, misses[i], others) &&
            find_miss(learning, misses[i], others, example))
            return true;
    return false;
}

bool explanations_next_test(Explanations *explanations, int *example) {
    Learning *learning = explanations->guesser->learning;
    learning_because(learning, "it just breaks a reading that nobody confirmed");
    for (guint r = 0; r < learning->model->len; r++) {
        LearnedRule learned = model_at(learning, r);
        int total = learned.rule->count;
        int count = learned.basis == BASIS_TESTED ? MIN(total, MOST_TESTED_CONSTRAINTS) : 0;
        for (int i = 0; i < count; i++) {
            const Term *constraint =
                learned.rule->constraints[(int64_t)i * (total - 1) / MAX(1, count - 1)];
            if (g_hash_table_contains(explanations->exhausted, constraint))
                continue;
            if (test_constraint(learning, constraint, i, example))
                return true;
            g_hash_table_add(explanations->exhausted, (void *)constraint);
        }
    }
    return false;
}
