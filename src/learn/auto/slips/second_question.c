#include "learn/auto/slips/second_question.h"

#include "learn/auto/stated.h"
#include "learn/auto/tuning.h"

static Solver *solver_for(RuleContext context, const Term *condition) {
    Solver *solver = solver_with_given_rules(context.learning);
    for (guint i = 0; i < context.rules->len; i++) {
        const Rule *rule = g_array_index(context.rules, LearnedRule, i).rule;
        if (rule != context.left_out)
            solver_require(solver, rule->term);
    }
    solver_require(solver, condition);
    return solver;
}

bool second_question_find(RuleContext context, const Term *condition, int *example) {
    g_autoptr(Solver) solver = solver_for(context, condition);
    solver_shuffle(solver);
    return solver_solve(solver, NULL, 0, BUDGET_QUICK, example) == SOLVE_FOUND;
}

static Verdict ask_again(Learning *learning, const int *example) {
    learning_remark(learning, "Your answer to this one surprised me, so please look once more.");
    return learning_ask_again(learning, example);
}

Verdict second_question_part(Learning *learning, const int *example, const VarId *variables,
                             int count, const Answer *earlier) {
    Problem *problem = learning->problem;
    g_autofree int *shown = learning->options.questions == QUESTIONS_COMPLETE
                                ? example_copy(problem, example)
                                : example_part(problem, example, variables, count);
    learning_because(learning, "a surprising conclusion rests on one answer");
    if (example_shown_count(problem, shown) == earlier->shown_count &&
        answer_is_part_of(earlier, shown))
        return ask_again(learning, shown);
    learning_remark(learning, "This checks an earlier answer.");
    return learning_ask_afresh(learning, shown, NULL);
}

Verdict second_question_wider(RuleContext context, const int *part, const Answer *earlier) {
    Problem *problem = context.learning->problem;
    g_autofree int *example = example_new(problem);
    if (example_is_complete(problem, part) ||
        !second_question_find(context, term_unary(problem, TERM_NOT, term_nogood(problem, part)),
                              example))
        return VERDICT_SKIP;
    g_autofree VarId *variables = g_new(VarId, problem->variable_count);
    int count = 0;
    for (VarId v = 0, extra = 1; v < problem->variable_count; v++)
        if (part[v] != HIDDEN || extra-- > 0)
            variables[count++] = v;
    return second_question_part(context.learning, example, variables, count, earlier);
}

// Asks about a solution that is almost the refused one, and so most likely breaks the same rule.
static Verdict ask_neighbour(RuleContext context, const Answer *refusal) {
    Learning *learning = context.learning;
    Problem *problem = learning->problem;
    VarId changed = g_rand_int_range(learning->random, 0, problem->variable_count);
    const Term *same = term_has_value(problem, changed, refusal->example[changed]);
    g_autoptr(Solver) solver = solver_for(context, term_unary(problem, TERM_NOT, same));
    g_autofree int *example = example_new(problem);
    solver_prefer(solver, refusal->example);
    if (solver_solve(solver, NULL, 0, BUDGET_QUICK, example) != SOLVE_FOUND)
        return VERDICT_SKIP;
    return learning_ask_example(learning, example, NULL);
}

Verdict second_question_refusal(RuleContext context, const Answer *refusal) {
    Learning *learning = context.learning;
    learning_because(learning, "that refusal was a surprise");
    if (!refusal->complete)
        return second_question_wider(context, refusal->example, refusal);
    // Among few variables, or without parts, a refusal of all of them is nothing unusual.
    if (refusal->shown_count < LARGE_EXAMPLE || learning->options.questions == QUESTIONS_COMPLETE)
        return VERDICT_SKIP;
    for (int i = 0; i < NEIGHBOURS; i++) {
        Verdict verdict = ask_neighbour(context, refusal);
        if (verdict != VERDICT_YES)
            return verdict;
    }
    return ask_again(learning, refusal->example);
}
