#include "learn/conflict.h"

static bool end_in_conflict(Learning *learning, const char *detail) {
    g_free(learning->detail);
    learning->detail = g_strdup(detail);
    learning->ending = ENDING_CONFLICT;
    return true;
}

static void blame(Learning *learning, const Fact *fact) {
    if (fact && !g_ptr_array_find(learning->clash, fact, NULL))
        g_ptr_array_add(learning->clash, (void *)fact);
}

static bool find_accepted_refusal(Learning *learning) {
    const Evidence *evidence = learning->evidence;
    for (int r = 0; r < evidence_count(evidence); r++) {
        const Fact *refused = evidence_fact(evidence, r);
        if (!refused->example || refused->verdict != VERDICT_NO)
            continue;
        for (int a = 0; a < evidence_count(evidence); a++) {
            const Fact *accepted = evidence_fact(evidence, a);
            if (accepted->verdict != VERDICT_YES || accepted->shown_count < refused->shown_count ||
                !accepted->example || !fact_is_part_of(refused, accepted->example))
                continue;
            blame(learning, r < a ? refused : accepted);
            blame(learning, r < a ? accepted : refused);
            return end_in_conflict(learning, "Two answers contradict each other: an accepted "
                                             "example holds all that a refused one shows.");
        }
    }
    return false;
}

// The file's rules, then those of the model whose basis is at least as firm as `weakest`.
static GPtrArray *firm_rules(const Learning *learning, Basis weakest) {
    GPtrArray *rules = g_ptr_array_copy(learning->problem->rules, NULL, NULL);
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = g_array_index(learning->model, LearnedRule, i);
        if (learned.basis <= weakest)
            g_ptr_array_add(rules, (void *)learned.rule);
    }
    return rules;
}

// Blames a rule and the answer that it rests on: its confirmation, else the smallest refused
// example that it rejects. A rule of the file rests on none.
static void blame_rule(Learning *learning, const Rule *rule) {
    g_ptr_array_add(learning->clashing_rules, (void *)rule);
    if (g_ptr_array_find(learning->problem->rules, rule, NULL))
        return;
    const Fact *ground = evidence_last_on_rule(learning->evidence, rule);
    if (!ground || ground->verdict != VERDICT_YES) {
        ground = NULL;
        for (int i = 0; i < evidence_count(learning->evidence); i++) {
            const Fact *fact = evidence_fact(learning->evidence, i);
            if (fact->example && fact->verdict == VERDICT_NO &&
                (!ground || fact->shown_count < ground->shown_count) &&
                rule_rejects(rule, fact->example))
                ground = fact;
        }
    }
    blame(learning, ground);
}

static bool find_broken_solution(Learning *learning) {
    g_autoptr(GPtrArray) rules = firm_rules(learning, BASIS_CONFIRMED);
    for (guint i = 0; i < rules->len; i++) {
        const Fact *solution = evidence_against_rule(learning->evidence, rules->pdata[i]);
        if (!solution)
            continue;
        blame(learning, solution);
        blame_rule(learning, rules->pdata[i]);
        return end_in_conflict(learning,
                               i < learning->problem->rules->len
                                   ? "An accepted example breaks a rule of the problem file."
                                   : "Two answers contradict each other: an accepted example "
                                     "breaks a confirmed rule.");
    }
    return false;
}

static bool has_accepted_solution(const Learning *learning) {
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    for (guint i = 0; i < solutions->len; i++)
        if (!learning_rejecting_rule(learning, ((const Fact *)solutions->pdata[i])->example))
            return true;
    return false;
}

static bool find_clashing_rules(Learning *learning) {
    g_autoptr(GPtrArray) rules = firm_rules(learning, BASIS_TESTED);
    if (!rules->len || has_accepted_solution(learning) ||
        solver_solve(learning->solver, NULL, 0, BUDGET_NORMAL, NULL) != SOLVE_NONE)
        return false;
    g_autoptr(Solver) solver = solver_new(learning->problem, 0, learning->oracle.cancel);
    int count = (int)rules->len;
    g_autofree Literal *guards = g_new(Literal, count);
    for (int i = 0; i < count; i++)
        guards[i] = solver_guard(solver, ((const Rule *)rules->pdata[i])->term);
    g_autofree Literal *core = g_memdup2(guards, sizeof *guards * count);
    if (solver_solve(solver, core, count, BUDGET_NORMAL, NULL) != SOLVE_NONE)
        return false;
    int size = solver_minimize_core(solver, core, count, BUDGET_NORMAL);
    for (int i = 0; i < count; i++)
        for (int c = 0; c < size; c++)
            if (core[c] == guards[i])
                blame_rule(learning, rules->pdata[i]);
    return end_in_conflict(learning, "These rules leave no solution.");
}

bool conflict_find(Learning *learning) {
    return find_accepted_refusal(learning) || find_broken_solution(learning) ||
           find_clashing_rules(learning);
}
