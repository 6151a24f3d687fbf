#include "learn/auto/revisit.h"

#include "learn/auto/stated.h"

enum {
    NEIGHBOURS = 2 // accepted ones, before a complete example is shown again
};

static Solver *solver_for(Setting setting, const Term *condition) {
    Solver *solver = solver_with_given_rules(setting.learning);
    for (guint i = 0; i < setting.rules->len; i++) {
        const Rule *rule = g_array_index(setting.rules, LearnedRule, i).rule;
        if (rule != setting.left_out)
            solver_require(solver, rule->term);
    }
    solver_require(solver, condition);
    return solver;
}

bool revisit_find(Setting setting, const Term *condition, int *example) {
    g_autoptr(Solver) solver = solver_for(setting, condition);
    solver_shuffle(solver);
    return solver_solve(solver, NULL, 0, BUDGET_QUICK, example) == SOLVE_FOUND;
}

// The learning functions never repeat a question, so the evidence is hidden from this one.
static Verdict ask_again(Learning *learning, const int *example) {
    learning_remark(learning, "Your answer to this one surprised me, so please look once more.");
    Evidence *evidence = learning->evidence;
    g_autoptr(Evidence) none = evidence_new(learning->problem);
    learning->evidence = none;
    const Fact *fact;
    Verdict verdict = learning_ask_example(learning, example, &fact);
    learning->evidence = evidence;
    if (fact)
        evidence_add(evidence, *fact);
    return verdict;
}

Verdict revisit_part(Learning *learning, const int *example, const VarId *variables, int count,
                     const Fact *earlier) {
    Problem *problem = learning->problem;
    g_autofree int *shown = learning->options.questions == QUESTIONS_COMPLETE
                                ? example_copy(problem, example)
                                : example_part(problem, example, variables, count);
    if (example_shown_count(problem, shown) == earlier->shown_count &&
        fact_is_part_of(earlier, shown))
        return ask_again(learning, shown);
    learning_remark(learning, "This checks an earlier answer.");
    return learning_ask_afresh(learning, shown, NULL);
}

Verdict revisit_wider(Setting setting, const int *part, const Fact *earlier) {
    Problem *problem = setting.learning->problem;
    g_autofree int *example = example_new(problem);
    if (example_is_complete(problem, part) ||
        !revisit_find(setting, term_unary(problem, TERM_NOT, term_nogood(problem, part)), example))
        return VERDICT_SKIP;
    g_autofree VarId *variables = g_new(VarId, problem->variable_count);
    int count = 0;
    for (VarId v = 0, extra = 1; v < problem->variable_count; v++)
        if (part[v] != HIDDEN || extra-- > 0)
            variables[count++] = v;
    return revisit_part(setting.learning, example, variables, count, earlier);
}

// Asks about a solution that is almost the refused one, and so most likely breaks the same rule.
static Verdict ask_neighbour(Setting setting, const Fact *refusal) {
    Learning *learning = setting.learning;
    Problem *problem = learning->problem;
    VarId changed = g_rand_int_range(learning->random, 0, problem->variable_count);
    const Term *same = term_has_value(problem, changed, refusal->example[changed]);
    g_autoptr(Solver) solver = solver_for(setting, term_unary(problem, TERM_NOT, same));
    g_autofree int *example = example_new(problem);
    solver_prefer(solver, refusal->example);
    if (solver_solve(solver, NULL, 0, BUDGET_QUICK, example) != SOLVE_FOUND)
        return VERDICT_SKIP;
    return learning_ask_example(learning, example, NULL);
}

Verdict revisit_refusal(Setting setting, const Fact *refusal) {
    Learning *learning = setting.learning;
    if (!refusal->complete)
        return revisit_wider(setting, refusal->example, refusal);
    // Among few variables, or without parts, a refusal of all of them is nothing unusual.
    if (refusal->shown_count < LARGE_EXAMPLE || learning->options.questions == QUESTIONS_COMPLETE)
        return VERDICT_SKIP;
    for (int i = 0; i < NEIGHBOURS; i++) {
        Verdict verdict = ask_neighbour(setting, refusal);
        if (verdict != VERDICT_YES)
            return verdict;
    }
    return ask_again(learning, refusal->example);
}
