#include "learn/auto/guesser.h"

#include "learn/auto/tuning.h"

static const char *const reasons[GUESS_KINDS] = {
    [GUESS_PATTERN] = "a known rule may hold in other places too",
    [GUESS_PART] = "a pattern that you refused may hold in part",
    [GUESS_CLIQUE] = "one more variable may differ from all of these",
    [GUESS_TWIN] = "this often goes with a rule that you confirmed",
    [GUESS_CAUSE] = "it would explain a refusal that the language does not",
    [GUESS_BOUND] = "the bound that you confirmed may be tighter",

};

Guesser *guesser_new(Learning *learning, Tester *tester) {
    Guesser *guesser = g_new(Guesser, 1);
    *guesser = (Guesser){.learning = learning, .tester = tester};
    // The answers do not say of what kind an earlier guess was, so each kind inherits them all.
    for (int i = 0; i < evidence_count(learning->evidence); i++) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        for (int kind = 0; answer->rule && !answer->words && kind < GUESS_KINDS; kind++) {
            guesser->record[kind].expected += 0.5;
            guesser->record[kind].right += answer->verdict == VERDICT_YES;
        }
    }
    return guesser;
}

void guesser_free(Guesser *guesser) {
    g_clear_pointer(&guesser->stated, stated_free);
    g_free(guesser);
}

const Stated *guesser_stated(Guesser *guesser) {
    const Learning *learning = guesser->learning;
    if (model_cursor_rewind(&guesser->cursor, learning) || !guesser->stated) {
        g_clear_pointer(&guesser->stated, stated_free);
        guesser->stated = stated_new(learning->problem);
        stated_add_given(guesser->stated, learning->problem);
    }
    for (const Rule *rule; (rule = model_cursor_next(&guesser->cursor, learning));)
        stated_add(guesser->stated, rule);
    return guesser->stated;
}

double guesser_chance(const Guesser *guesser, GuessKind kind, double prior) {
    double trust =
        (guesser->record[kind].right + goodwill) / (guesser->record[kind].expected + goodwill);
    return prior * trust / (prior * trust + 1 - prior);
}

bool guesser_is_worth(const Guesser *guesser, GuessKind kind, double prior, int64_t gain) {
    int cost = guesser->explains ? COST_WITH_REASONS : COST_WITHOUT;
    return !learning_is_over(guesser->learning) &&
           guesser_chance(guesser, kind, prior) * cost * (double)MIN(gain, FULL_GAIN) >= 1;
}

// Whether an accepted example shows all of some constraint and breaks it.
static bool is_refuted(const Guesser *guesser, const Rule *rule) {
    const Answer *answer = evidence_on_rule(guesser->learning->evidence, rule);
    if (answer && answer_verdict_on_rule(answer) == VERDICT_NO)
        return true;
    for (int i = 0; i < rule->count; i++)
        if (tester_refutes(guesser->tester, rule->constraints[i]))
            return true;
    return false;
}

static bool has_accepted_repeat(const Evidence *evidence, const Rule *rule) {
    if (!rule->count || rule->constraints[0]->op != TERM_ALLDIFFERENT)
        return false;
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->example && answer->verdict == VERDICT_YES &&
            rule_rejects(rule, answer->example))
            return true;
    }
    return false;
}

// Whether the guess and the model together hold all of a guess that was refused.
static bool repeats_refusal(Guesser *guesser, const Rule *rule) {
    const Evidence *evidence = guesser->learning->evidence;
    const Stated *stated = guesser_stated(guesser);
    g_autoptr(Stated) guessed = stated_new(guesser->learning->problem);
    stated_add(guessed, rule);
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (!answer->rule || answer->words || answer->verdict != VERDICT_NO ||
            stated_has_rule(stated, answer->rule))
            continue;
        bool held = true;
        for (int c = 0; c < answer->rule->count && held; c++)
            held = stated_has(guessed, answer->rule->constraints[c]) ||
                   stated_has(stated, answer->rule->constraints[c]);
        if (held)
            return true;
    }
    return false;
}

bool guesser_rules_out(Guesser *guesser, const Rule *rule) {
    return has_accepted_repeat(guesser->learning->evidence, rule) || is_refuted(guesser, rule) ||
           repeats_refusal(guesser, rule);
}

// What the solver says of the guess: GUESS_KNOWN, GUESS_WRONG when it would leave no solution, or
// else GUESS_UNASKED. The encoding goes into a solver of its own, as most of it is never used
// again.
static GuessResult check_against_model(Learning *learning, const Rule *rule) {
    if (learning->problem->variable_count > LARGEST_CHECKED_PROBLEM ||
        rule_weight(rule) > LARGEST_CHECKED_RULE)
        return GUESS_UNASKED;
    g_autoptr(Solver) solver = learning_new_solver(learning);
    g_autofree int *solution = example_new(learning->problem);
    solver_shuffle(solver);
    if (solver_solve(solver, NULL, 0, CHECK_BUDGET, solution) != SOLVE_FOUND)
        return GUESS_UNASKED;
    if (term_value(rule->term, solution)) {
        return solver_break(solver, rule->term, CHECK_BUDGET, NULL) == SOLVE_NONE ? GUESS_KNOWN
                                                                                  : GUESS_UNASKED;
    }
    if (evidence_solutions(learning->evidence)->len)
        return GUESS_UNASKED;
    solver_require(solver, rule->term);
    return solver_solve(solver, NULL, 0, CHECK_BUDGET, NULL) == SOLVE_NONE ? GUESS_WRONG
                                                                           : GUESS_UNASKED;
}

GuessResult guesser_try(Guesser *guesser, GuessKind kind, double prior, const Rule *rule) {
    Learning *learning = guesser->learning;
    if (!rule || learning_is_over(learning))
        return GUESS_UNASKED;
    if (stated_has_rule(guesser_stated(guesser), rule))
        return GUESS_KNOWN;
    // A nogood may come from a user who sees a repeat only once the whole group is shown.
    if (kind == GUESS_CAUSE ? is_refuted(guesser, rule) : guesser_rules_out(guesser, rule))
        return GUESS_WRONG;
    if (!learning_can_show(learning, rule))
        return GUESS_UNASKED;
    GuessResult settled = check_against_model(learning, rule);
    // A rule that only nogoods imply is still worth having in their place.
    bool replaces = kind == GUESS_CAUSE || kind == GUESS_BOUND;
    if (settled == GUESS_WRONG || (settled == GUESS_KNOWN && !replaces))
        return settled;
    learning_because(learning, reasons[kind]);
    Verdict verdict = learning_ask_rule(learning, rule, NULL);
    // A skip counts against guessing too: this user is not helped by it.
    guesser->record[kind].expected += prior;
    guesser->record[kind].right += verdict == VERDICT_YES;
    return verdict == VERDICT_YES  ? GUESS_RIGHT
           : verdict == VERDICT_NO ? GUESS_WRONG
                                   : GUESS_UNASKED;
}
