#include "learn/auto/readings.h"

#include "learn/auto/pattern.h"

enum {
    MOST_READINGS = 3,
    MOST_TESTED_CONSTRAINTS = 16, // of one rule
    PAIRS_PER_GROUP = 3,
};

static bool fits(const Learning *learning, const Rule *rule) {
    return learning->oracle.fits(learning->oracle.data, rule);
}

// The evidence is against every reading. The best may still be true but beside the point, or be
// right and show that a solution was accepted by mistake.
static void salvage(Guesser *guesser, Checker *checker, const Fact *refusal) {
    Learning *learning = guesser->learning;
    g_autoptr(Readings) readings =
        learning->oracle.read(learning->oracle.data, refusal->words, refusal->example);
    const Rule *best = readings->rules->len ? readings->rules->pdata[0] : NULL;
    if (!best || stated_has_rule(guesser_stated(guesser), best))
        return;
    if (rule_rejects(best, refusal->example))
        checker_check_solution(checker, best);
    else
        learning_ask_rule(learning, best, refusal->words);
}

void readings_explain(Guesser *guesser, Checker *checker, const Fact *refusal) {
    Learning *learning = guesser->learning;
    g_autoptr(GPtrArray) readings = learning_read_reason(learning, refusal);
    if (!readings->len && !learning->options.user_is_program)
        salvage(guesser, checker, refusal);
    for (guint i = 0; i < MIN(readings->len, MOST_READINGS); i++) {
        const Rule *rule = readings->pdata[i];
        if (!fits(learning, rule))
            rule = rule_shortened(learning->problem, rule);
        if (!can_confirm(learning) || !fits(learning, rule)) {
            learning_add_rule(learning, rule, BASIS_TESTED);
            return;
        }
        if (learning_ask_rule(learning, rule, refusal->words) == VERDICT_YES)
            return;
    }
}

bool readings_drop_refuted(Learning *learning) {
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
        const Fact *fact = evidence_fact(evidence, i);
        bool alone = fact->complete && term_value(miss, fact->example);
        for (guint c = 0; c < others->len && alone; c++)
            alone = term_value(others->pdata[c], fact->example);
        if (alone)
            return true;
    }
    return false;
}

// It starts from an accepted solution, so that a rule yet unknown is unlikely to spoil the test.
static bool find_miss(Learning *learning, const Term *miss, const GPtrArray *others, int *example) {
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    g_autoptr(Solver) solver =
        solver_new(learning->problem, g_rand_int(learning->random), learning->oracle.cancel);
    for (guint i = 0; i < others->len; i++)
        solver_require(solver, others->pdata[i]);
    solver_require(solver, miss);
    if (solutions->len)
        solver_prefer(solver, ((const Fact *)solutions->pdata[solutions->len - 1])->example);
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

bool readings_next_test(Learning *learning, GHashTable *exhausted, int *example) {
    for (guint r = 0; r < learning->model->len; r++) {
        LearnedRule learned = model_at(learning, r);
        int total = learned.rule->count;
        int count = learned.basis == BASIS_TESTED ? MIN(total, MOST_TESTED_CONSTRAINTS) : 0;
        for (int i = 0; i < count; i++) {
            const Term *constraint =
                learned.rule->constraints[(int64_t)i * (total - 1) / MAX(1, count - 1)];
            if (g_hash_table_contains(exhausted, constraint))
                continue;
            if (test_constraint(learning, constraint, i, example))
                return true;
            g_hash_table_add(exhausted, (void *)constraint);
        }
    }
    return false;
}
