#include "learn/probe/outside.h"

#include <string.h>

enum {
    MOST_SWEPT = 256,  // combinations of values in a scope that is asked in full
    RECENT_SCOPES = 3, // odd scopes that are tried first as the cause of a refusal
};

typedef struct {
    const Fact *refusal; // the one that made it odd, or NULL
    int count;
    bool small; // each combination of its values is asked
    bool swept; // none is left
    VarId variables[];
} OddScope;

struct Outside {
    Pool *pool;
    bool seen;
    GPtrArray *scopes; // OddScope *
};

Outside *outside_new(Pool *pool) {
    Outside *outside = g_new(Outside, 1);
    *outside = (Outside){pool, false, g_ptr_array_new_with_free_func(g_free)};
    return outside;
}

void outside_free(Outside *outside) {
    g_ptr_array_unref(outside->scopes);
    g_free(outside);
}

bool outside_is_seen(const Outside *outside) {
    return outside->seen;
}

static bool same_variables(const VarId *a, int a_count, const VarId *b, int b_count) {
    return a_count == b_count && (a_count == 0 || memcmp(a, b, sizeof *a * a_count) == 0);
}

bool outside_is_odd(const Outside *outside, const VarId *variables, int count) {
    for (guint i = 0; i < outside->scopes->len; i++) {
        const OddScope *scope = outside->scopes->pdata[i];
        if (same_variables(scope->variables, scope->count, variables, count))
            return true;
    }
    return false;
}

static bool lie_within(const VarId *variables, int count, const OddScope *scope) {
    int found = 0;
    for (int i = 0; i < scope->count && found < count; i++)
        found += scope->variables[i] == variables[found];
    return found == count;
}

bool outside_distrusts(const Outside *outside, const VarId *variables, int count) {
    for (guint i = 0; i < outside->scopes->len && count > 1; i++) {
        const OddScope *scope = outside->scopes->pdata[i];
        if (scope->small && lie_within(variables, count, scope))
            return true;
    }
    return outside_is_odd(outside, variables, count);
}

static GPtrArray *deductions(const Learning *learning) {
    GPtrArray *rules = g_ptr_array_new();
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = g_array_index(learning->model, LearnedRule, i);
        if (learned.basis == BASIS_DEDUCED)
            g_ptr_array_add(rules, (void *)learned.rule);
    }
    return rules;
}

static void retract(Learning *learning, const GPtrArray *rules) {
    learning_remove_rules(learning, (const Rule *const *)rules->pdata, (int)rules->len);
}

bool outside_notice(Outside *outside) {
    if (outside->seen)
        return false;
    outside->seen = true;
    g_autoptr(GPtrArray) rules = deductions(outside->pool->learning);
    retract(outside->pool->learning, rules);
    return rules->len > 0;
}

static void mark_odd(Outside *outside, const VarId *variables, int count, const Fact *refusal) {
    Learning *learning = outside->pool->learning;
    if (count == 0 || outside_is_odd(outside, variables, count))
        return;
    OddScope *scope = g_malloc(sizeof *scope + sizeof *variables * count);
    scope->refusal = refusal;
    scope->count = count;
    scope->small = assignment_count(learning->problem, variables, count) <= MOST_SWEPT;
    scope->swept = !scope->small;
    memcpy(scope->variables, variables, sizeof *variables * count);
    g_ptr_array_add(outside->scopes, scope);
    if (scope->small && count > 2)
        pool_reopen(outside->pool);
    // What was deduced there rests on the language, which has just failed there.
    g_autoptr(GPtrArray) rules = deductions(learning);
    for (guint i = rules->len; i-- > 0 && learning->options.questions != QUESTIONS_COMPLETE;) {
        const Term *term = ((const Rule *)rules->pdata[i])->term;
        if (!outside_distrusts(outside, term->scope, term->scope_size))
            g_ptr_array_remove_index(rules, i);
    }
    retract(learning, rules);
}

void outside_keep(Outside *outside, const Fact *refusal) {
    Learning *learning = outside->pool->learning;
    if (!outside_is_odd(outside, refusal->shown, refusal->shown_count))
        learning_remark(learning, "None of the kinds of rule that I try explains an example that "
                                  "you refused, so the model forbids just that example.");
    mark_odd(outside, refusal->shown, refusal->shown_count, refusal);
    learning_add_rule(learning, rule_nogood(learning->problem, refusal->example), BASIS_NOGOOD);
}

static void show(int *part, const Fact *refusal, const VarId *variables, int count, bool shown) {
    for (int i = 0; i < count; i++)
        part[variables[i]] = shown ? refusal->example[variables[i]] : HIDDEN;
}

static bool try_odd_scopes(const Outside *outside, const Fact *refusal, int *part) {
    const Learning *learning = outside->pool->learning;
    int tried = 0;
    for (guint i = outside->scopes->len; i-- > 0 && tried < RECENT_SCOPES;) {
        const OddScope *scope = outside->scopes->pdata[i];
        show(part, refusal, scope->variables, scope->count, true);
        if (example_shown_count(learning->problem, part) == scope->count) {
            if (!evidence_on_example(learning->evidence, part))
                return true;
            tried++;
        }
        show(part, refusal, scope->variables, scope->count, false);
    }
    return false;
}

// Bisects for the shortest refused prefix, keeps its last variable, and starts again on the rest.
// Each call replays the answers so far. A skipped part counts as accepted.
bool outside_shrink(Outside *outside, const Fact *refusal, int *part) {
    const Learning *learning = outside->pool->learning;
    for (VarId v = 0; v < learning->problem->variable_count; v++)
        part[v] = HIDDEN;
    // Where rules can be confirmed, a smallest refusal is what the rule is guessed from.
    if (learning->options.questions != QUESTIONS_ALL &&
        outside_is_odd(outside, refusal->shown, refusal->shown_count))
        return false;
    if (try_odd_scopes(outside, refusal, part))
        return true;
    for (int rest = refusal->shown_count; rest > 0; rest--) {
        // The prefix of `rest` is refused, with the variables kept so far.
        bool none_kept = rest == refusal->shown_count;
        for (int accepted = none_kept ? 0 : -1; rest - accepted > 1;) {
            int middle = (accepted + rest + 1) / 2;
            middle -= middle == rest;
            show(part, refusal, refusal->shown, rest, false);
            show(part, refusal, refusal->shown, middle, true);
            const Fact *fact = evidence_on_example(learning->evidence, part);
            if (!fact)
                return true;
            if (fact->verdict == VERDICT_NO)
                return false;
            accepted = middle;
        }
        show(part, refusal, refusal->shown, rest, true);
    }
    return false;
}

static bool is_foreign(Pool *pool, const Term *constraint) {
    const VarId *variables = constraint->scope;
    int arity = constraint->scope_size;
    if (arity < 2 || is_plain_alldifferent(constraint) ||
        outcomes_forbidden_by(constraint, variables[0], variables[1]))
        return false;
    if (!relations_have_arity(pool->relations, arity))
        return true;
    const Menu *menu = relations_on(pool->relations, variables, arity);
    for (int i = 0; i < menu->count; i++)
        if (relation_is(&menu->relations[i], constraint))
            return false;
    return true;
}

void outside_catch_up(Outside *outside) {
    const GArray *model = outside->pool->learning->model;
    for (guint i = 0; i < model->len && !outside->seen; i++) {
        LearnedRule learned = g_array_index(model, LearnedRule, i);
        if (learned.basis == BASIS_CONFIRMED && learned.rule->count > 0 &&
            is_foreign(outside->pool, learned.rule->constraints[0]))
            outside_notice(outside);
    }
    for (guint s = outside->scopes->len; s-- > 0;) {
        const Fact *refusal = ((const OddScope *)outside->scopes->pdata[s])->refusal;
        bool explained = false;
        for (guint i = 0; refusal && i < model->len && !explained; i++) {
            LearnedRule learned = g_array_index(model, LearnedRule, i);
            explained =
                learned.basis == BASIS_CONFIRMED && rule_rejects(learned.rule, refusal->example);
        }
        if (explained)
            g_ptr_array_remove_index(outside->scopes, s);
    }
}

bool outside_next(Outside *outside, int *example) {
    const Learning *learning = outside->pool->learning;
    for (VarId v = 0; v < learning->problem->variable_count; v++)
        example[v] = HIDDEN;
    for (guint i = 0; i < outside->scopes->len; i++) {
        OddScope *scope = outside->scopes->pdata[i];
        if (learning->options.questions == QUESTIONS_COMPLETE &&
            scope->count < learning->problem->variable_count)
            continue;
        while (!scope->swept &&
               assignment_advance(learning->problem, scope->variables, scope->count, example))
            if (!evidence_on_example(learning->evidence, example) &&
                !learning_rejecting_rule(learning, example))
                return true;
        scope->swept = true;
    }
    return false;
}

static Candidate *held_against(const Pool *pool, const Fact *refusal) {
    g_autoptr(GPtrArray) held = pool_suspects(pool, refusal, STATE_HELD);
    Candidate *narrowest = NULL;
    for (guint i = 0; i < held->len; i++) {
        Candidate *candidate = held->pdata[i];
        if (!narrowest || candidate->scope->arity < narrowest->scope->arity)
            narrowest = candidate;
    }
    return narrowest;
}

void outside_translate(Outside *outside) {
    Learning *learning = outside->pool->learning;
    for (int i = 0; i < evidence_count(learning->evidence) && learning->counters.nogoods > 0; i++) {
        const Fact *fact = evidence_fact(learning->evidence, i);
        if (!fact->example || fact->verdict != VERDICT_NO)
            continue;
        bool explained = false;
        for (guint r = 0; r < learning->model->len && !explained; r++) {
            LearnedRule learned = g_array_index(learning->model, LearnedRule, r);
            explained = learned.basis != BASIS_NOGOOD && rule_rejects(learned.rule, fact->example);
        }
        Candidate *held = explained ? NULL : held_against(outside->pool, fact);
        if (held && !pool_states(outside->pool, held))
            learning_add_rule(learning, candidate_rule(learning->problem, held), BASIS_DEDUCED);
    }
}

// The deductions that, with the other rules, leave no solution.
static void keep_core(Learning *learning, GPtrArray *rules) {
    g_autoptr(Solver) solver = solver_new(learning->problem, 0, learning->oracle.cancel);
    for (guint i = 0; i < learning->problem->rules->len; i++)
        solver_require(solver, ((const Rule *)learning->problem->rules->pdata[i])->term);
    for (guint i = 0; i < learning->model->len; i++)
        if (g_array_index(learning->model, LearnedRule, i).basis != BASIS_DEDUCED)
            solver_require(solver, g_array_index(learning->model, LearnedRule, i).rule->term);
    int count = (int)rules->len, size = 0;
    g_autofree Literal *guards = g_new(Literal, count);
    for (int i = 0; i < count; i++)
        guards[i] = solver_guard(solver, ((const Rule *)rules->pdata[i])->term);
    g_autofree Literal *core = g_memdup2(guards, sizeof *guards * count);
    if (solver_solve(solver, core, count, BUDGET_NORMAL, NULL) == SOLVE_NONE)
        size = solver_minimize_core(solver, core, count, BUDGET_QUICK);
    for (int i = count; i-- > 0;) {
        int place = 0;
        while (place < size && core[place] != guards[i])
            place++;
        if (place == size)
            g_ptr_array_remove_index(rules, i);
    }
}

bool outside_recover(Outside *outside) {
    Learning *learning = outside->pool->learning;
    g_autoptr(GPtrArray) rules = deductions(learning);
    if (rules->len == 0 ||
        solver_solve(learning->solver, NULL, 0, BUDGET_QUICK, NULL) != SOLVE_NONE)
        return false;
    guint before = outside->scopes->len;
    if (learning->options.questions == QUESTIONS_COMPLETE) {
        g_autofree VarId *everything = all_variables(learning->problem);
        mark_odd(outside, everything, learning->problem->variable_count, NULL);
        return outside->scopes->len > before;
    }
    if (outside_notice(outside))
        return true;
    keep_core(learning, rules);
    for (guint i = 0; i < rules->len; i++) {
        const Term *term = ((const Rule *)rules->pdata[i])->term;
        mark_odd(outside, term->scope, term->scope_size, NULL);
    }
    return outside->scopes->len > before;
}
