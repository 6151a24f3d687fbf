#include "learn/conflict.h"

#include "learn/learning_state.h"
#include "learn/tuning.h"
#include "solve/counting.h"
#include "solve/helpers.h"

static bool end_in_conflict(Learning *learning, const char *detail) {
    learning_set_ending(learning, ENDING_CONFLICT, g_strdup(detail));
    return true;
}

static void blame(Learning *learning, const Answer *answer) {
    if (answer && !g_ptr_array_find(learning->state->clash, answer, NULL))
        g_ptr_array_add(learning->state->clash, (void *)answer);
}

static bool find_accepted_refusal(Learning *learning) {
    const Evidence *evidence = learning->evidence;
    for (int r = 0; r < evidence_count(evidence); r++) {
        const Answer *refused = evidence_answer(evidence, r);
        if (!refused->example || refused->verdict != VERDICT_NO)
            continue;
        for (int a = 0; a < evidence_count(evidence); a++) {
            const Answer *accepted = evidence_answer(evidence, a);
            if (accepted->verdict != VERDICT_YES || accepted->shown_count < refused->shown_count ||
                !accepted->example || !answer_is_part_of(refused, accepted->example))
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
        LearnedRule learned = model_at(learning, i);
        if (learned.basis <= weakest)
            g_ptr_array_add(rules, (void *)learned.rule);
    }
    return rules;
}

// Blames a rule and the answer that it rests on: its confirmation, else the smallest refused
// example that it rejects. A rule of the file rests on none.
static void blame_rule(Learning *learning, const Rule *rule) {
    g_ptr_array_add(learning->state->clashing_rules, (void *)rule);
    if (g_ptr_array_find(learning->problem->rules, rule, NULL))
        return;
    const Answer *ground = evidence_last_on_rule(learning->evidence, rule);
    if (!ground || ground->verdict != VERDICT_YES)
        ground = evidence_smallest_refusal(learning->evidence, rule);
    blame(learning, ground);
}

// An accepted solution that breaks the rule, or NULL.
static const Answer *solution_against(Learning *learning, const Rule *rule) {
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    for (guint i = 0; rule->hidden && i < solutions->len; i++) {
        const Answer *solution = solutions->pdata[i];
        if (helpers_reject(learning->problem, rule, solution->example, BUDGET_NORMAL))
            return solution;
    }
    return evidence_against_rule(learning->evidence, rule);
}

static bool find_broken_solution(Learning *learning) {
    g_autoptr(GPtrArray) rules = firm_rules(learning, BASIS_CONFIRMED);
    for (guint i = 0; i < rules->len; i++) {
        const Answer *solution = solution_against(learning, rules->pdata[i]);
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
        if (!learning_rejecting_rule(learning, ((const Answer *)solutions->pdata[i])->example))
            return true;
    return false;
}

// Keeps in `rules` a minimal set that has no solution, as far as the budget tells. False when they
// are not shown to have none.
static bool reduce_to_clash(Learning *learning, GPtrArray *rules) {
    g_autoptr(Solver) solver = solver_new(learning->problem, 0, learning->cancel);
    int count = (int)rules->len;
    g_autofree Literal *guards = g_new(Literal, count);
    for (int i = 0; i < count; i++)
        guards[i] = solver_guard(solver, rule_whole(learning->problem, rules->pdata[i]));
    g_autofree Literal *core = g_memdup2(guards, sizeof *guards * count);
    if (solver_solve(solver, core, count, BUDGET_NORMAL, NULL) != SOLVE_NONE)
        return false;
    int size = solver_minimize_core(solver, core, count, BUDGET_NORMAL);
    for (int i = count; i-- > 0;) {
        int place = 0;
        while (place < size && core[place] != guards[i])
            place++;
        if (place == size)
            g_ptr_array_remove_index(rules, i);
    }
    return true;
}

static bool counts_clash(const Problem *problem, const GPtrArray *rules, guint left_out) {
    g_autofree const Term **conditions = g_new(const Term *, rules->len);
    int count = 0;
    for (guint i = 0; i < rules->len; i++)
        if (i != left_out)
            conditions[count++] = ((const Rule *)rules->pdata[i])->term;
    return count && counting_refutes(problem, conditions, count, NULL, NULL);
}

// The same by adding the rules up, which shows at once what a search may never finish.
static bool reduce_by_counting(const Problem *problem, GPtrArray *rules) {
    g_autofree const Term **conditions = g_new(const Term *, rules->len);
    g_autofree bool *needed = g_new0(bool, rules->len);
    for (guint i = 0; i < rules->len; i++)
        conditions[i] = ((const Rule *)rules->pdata[i])->term;
    if (!counting_refutes(problem, conditions, (int)rules->len, needed, NULL))
        return false;
    for (guint i = rules->len; i-- > 0;)
        if (!needed[i])
            g_ptr_array_remove_index(rules, i);
    for (guint i = rules->len; i-- > 0;)
        if (counts_clash(problem, rules, i))
            g_ptr_array_remove_index(rules, i);
    return true;
}

static bool name_rules(Learning *learning, const GPtrArray *rules) {
    for (guint i = 0; i < rules->len; i++)
        blame_rule(learning, rules->pdata[i]);
    return end_in_conflict(learning, "These rules leave no solution.");
}

void conflict_name_rules(Learning *learning) {
    g_autoptr(GPtrArray) rules = firm_rules(learning, BASIS_NOGOOD);
    if (!reduce_by_counting(learning->problem, rules))
        reduce_to_clash(learning, rules);
    name_rules(learning, rules);
}

static bool find_clashing_rules(Learning *learning, bool thorough) {
    g_autoptr(GPtrArray) rules = firm_rules(learning, BASIS_NOGOOD);
    if (!rules->len || has_accepted_solution(learning))
        return false;
    SolveResult result =
        solver_solve(learning->solver, NULL, 0, learning_budget(learning, COUNTING_AFTER), NULL);
    if (result != SOLVE_FOUND && reduce_by_counting(learning->problem, rules))
        return name_rules(learning, rules);
    if (result == SOLVE_UNKNOWN && thorough)
        result = solver_solve(learning->solver, NULL, 0, BUDGET_NORMAL, NULL);
    return result == SOLVE_NONE && reduce_to_clash(learning, rules) && name_rules(learning, rules);
}

bool conflict_after_rule(Learning *learning) {
    return find_clashing_rules(learning, false);
}

GPtrArray *conflict_doubtful_rules(Learning *learning) {
    GPtrArray *doubtful = g_ptr_array_new();
    g_autoptr(GPtrArray) rules = firm_rules(learning, BASIS_TESTED),
                         firm = firm_rules(learning, BASIS_NOGOOD);
    if (rules->len == firm->len || has_accepted_solution(learning) ||
        solver_solve(learning->solver, NULL, 0, BUDGET_NORMAL, NULL) != SOLVE_NONE ||
        !reduce_to_clash(learning, rules))
        return doubtful;
    for (guint i = 0; i < rules->len; i++)
        if (!g_ptr_array_find(firm, rules->pdata[i], NULL))
            g_ptr_array_add(doubtful, rules->pdata[i]);
    return doubtful;
}

bool conflict_find(Learning *learning) {
    return find_accepted_refusal(learning) || find_broken_solution(learning) ||
           find_clashing_rules(learning, true);
}
