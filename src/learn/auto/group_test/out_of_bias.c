#include "learn/auto/group_test/out_of_bias.h"

#include "learn/auto/tuning.h"
#include "learn/conflict.h"
#include <string.h>

typedef struct {
    const Answer *refusal; // the one that made it odd, or NULL
    int count;
    bool small; // each combination of its values is asked
    bool swept; // none is left
    VarId variables[];
} OddScope;

struct OutOfBias {
    Pool *pool;
    bool seen;
    GPtrArray *scopes; // OddScope *
};

OutOfBias *out_of_bias_new(Pool *pool) {
    OutOfBias *out_of_bias = g_new(OutOfBias, 1);
    *out_of_bias = (OutOfBias){pool, false, g_ptr_array_new_with_free_func(g_free)};
    return out_of_bias;
}

void out_of_bias_free(OutOfBias *out_of_bias) {
    g_ptr_array_unref(out_of_bias->scopes);
    g_free(out_of_bias);
}

bool out_of_bias_is_seen(const OutOfBias *out_of_bias) {
    return out_of_bias->seen;
}

static bool same_variables(const VarId *a, int a_count, const VarId *b, int b_count) {
    return a_count == b_count && (a_count == 0 || memcmp(a, b, sizeof *a * a_count) == 0);
}

bool out_of_bias_is_odd(const OutOfBias *out_of_bias, const VarId *variables, int count) {
    for (guint i = 0; i < out_of_bias->scopes->len; i++) {
        const OddScope *scope = out_of_bias->scopes->pdata[i];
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

bool out_of_bias_distrusts(const OutOfBias *out_of_bias, const VarId *variables, int count) {
    for (guint i = 0; i < out_of_bias->scopes->len && count > 1; i++) {
        const OddScope *scope = out_of_bias->scopes->pdata[i];
        if (scope->small && lie_within(variables, count, scope))
            return true;
    }
    return out_of_bias_is_odd(out_of_bias, variables, count);
}

static GPtrArray *deductions(const Learning *learning) {
    GPtrArray *rules = g_ptr_array_new();
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = model_at(learning, i);
        if (learned.basis == BASIS_DEDUCED)
            g_ptr_array_add(rules, (void *)learned.rule);
    }
    return rules;
}

static void retract(Learning *learning, const GPtrArray *rules) {
    learning_remove_rules(learning, (const Rule *const *)rules->pdata, (int)rules->len);
}

bool out_of_bias_notice(OutOfBias *out_of_bias) {
    if (out_of_bias->seen)
        return false;
    out_of_bias->seen = true;
    g_autoptr(GPtrArray) rules = deductions(out_of_bias->pool->learning);
    retract(out_of_bias->pool->learning, rules);
    return rules->len > 0;
}

static void mark_odd(OutOfBias *out_of_bias, const VarId *variables, int count,
                     const Answer *refusal) {
    Learning *learning = out_of_bias->pool->learning;
    if (count == 0 || out_of_bias_is_odd(out_of_bias, variables, count))
        return;
    OddScope *scope = g_malloc(sizeof *scope + sizeof *variables * count);
    scope->refusal = refusal;
    scope->count = count;
    scope->small = assignment_count(learning->problem, variables, count) <= MOST_SWEPT;
    scope->swept = !scope->small;
    memcpy(scope->variables, variables, sizeof *variables * count);
    g_ptr_array_add(out_of_bias->scopes, scope);
    if (scope->small && count > 2)
        pool_reopen(out_of_bias->pool);
    // What was deduced there rests on the language, which has just failed there.
    g_autoptr(GPtrArray) rules = deductions(learning);
    for (guint i = rules->len; i-- > 0 && learning->options.questions != QUESTIONS_COMPLETE;) {
        const Term *term = ((const Rule *)rules->pdata[i])->term;
        if (!out_of_bias_distrusts(out_of_bias, term->scope, term->scope_size))
            g_ptr_array_remove_index(rules, i);
    }
    retract(learning, rules);
}

void out_of_bias_keep(OutOfBias *out_of_bias, const Answer *refusal) {
    Learning *learning = out_of_bias->pool->learning;
    if (!out_of_bias_is_odd(out_of_bias, refusal->shown, refusal->shown_count))
        learning_remark(learning, "None of the kinds of rule that I try explains an example that "
                                  "you refused, so the model forbids just that example.");
    mark_odd(out_of_bias, refusal->shown, refusal->shown_count, refusal);
    learning_add_rule(learning, rule_nogood(learning->problem, refusal->example), BASIS_NOGOOD);
}

static void show(int *part, const Answer *refusal, const VarId *variables, int count, bool shown) {
    for (int i = 0; i < count; i++)
        part[variables[i]] = shown ? refusal->example[variables[i]] : HIDDEN;
}

static bool try_odd_scopes(const OutOfBias *out_of_bias, const Answer *refusal, int *part) {
    const Learning *learning = out_of_bias->pool->learning;
    int tried = 0;
    for (guint i = out_of_bias->scopes->len; i-- > 0 && tried < RECENT_SCOPES;) {
        const OddScope *scope = out_of_bias->scopes->pdata[i];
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
bool out_of_bias_shrink(OutOfBias *out_of_bias, const Answer *refusal, int *part) {
    const Learning *learning = out_of_bias->pool->learning;
    for (VarId v = 0; v < learning->problem->variable_count; v++)
        part[v] = HIDDEN;
    // Where rules can be confirmed, a smallest refusal is what the rule is guessed from.
    if (learning->options.questions != QUESTIONS_ALL &&
        out_of_bias_is_odd(out_of_bias, refusal->shown, refusal->shown_count))
        return false;
    if (try_odd_scopes(out_of_bias, refusal, part))
        return true;
    for (int rest = refusal->shown_count; rest > 0; rest--) {
        // The prefix of `rest` is refused, with the variables kept so far.
        bool none_kept = rest == refusal->shown_count;
        for (int accepted = none_kept ? 0 : -1; rest - accepted > 1;) {
            int middle = (accepted + rest + 1) / 2;
            middle -= middle == rest;
            show(part, refusal, refusal->shown, rest, false);
            show(part, refusal, refusal->shown, middle, true);
            const Answer *answer = evidence_on_example(learning->evidence, part);
            if (!answer)
                return true;
            if (answer->verdict == VERDICT_NO)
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

void out_of_bias_catch_up(OutOfBias *out_of_bias) {
    const GArray *model = out_of_bias->pool->learning->model;
    for (guint i = 0; i < model->len && !out_of_bias->seen; i++) {
        LearnedRule learned = g_array_index(model, LearnedRule, i);
        if (learned.basis == BASIS_CONFIRMED && learned.rule->count > 0 &&
            is_foreign(out_of_bias->pool, learned.rule->constraints[0]))
            out_of_bias_notice(out_of_bias);
    }
    for (guint s = out_of_bias->scopes->len; s-- > 0;) {
        const Answer *refusal = ((const OddScope *)out_of_bias->scopes->pdata[s])->refusal;
        bool explained = false;
        for (guint i = 0; refusal && i < model->len && !explained; i++) {
            LearnedRule learned = g_array_index(model, LearnedRule, i);
            explained =
                learned.basis == BASIS_CONFIRMED && rule_rejects(learned.rule, refusal->example);
        }
        if (explained)
            g_ptr_array_remove_index(out_of_bias->scopes, s);
    }
}

bool out_of_bias_next(OutOfBias *out_of_bias, int *example) {
    const Learning *learning = out_of_bias->pool->learning;
    for (VarId v = 0; v < learning->problem->variable_count; v++)
        example[v] = HIDDEN;
    for (guint i = 0; i < out_of_bias->scopes->len; i++) {
        OddScope *scope = out_of_bias->scopes->pdata[i];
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

static Candidate *held_against(const Pool *pool, const Answer *refusal) {
    g_autoptr(GPtrArray) held = pool_suspects(pool, refusal, STATE_HELD);
    Candidate *narrowest = NULL;
    for (guint i = 0; i < held->len; i++) {
        Candidate *candidate = held->pdata[i];
        if (!narrowest || candidate->scope->arity < narrowest->scope->arity)
            narrowest = candidate;
    }
    return narrowest;
}

void out_of_bias_translate(OutOfBias *out_of_bias) {
    Learning *learning = out_of_bias->pool->learning;
    for (int i = 0;
         i < evidence_count(learning->evidence) && learning->report->counters.nogoods > 0; i++) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        if (!answer->example || answer->verdict != VERDICT_NO)
            continue;
        bool explained = false;
        for (guint r = 0; r < learning->model->len && !explained; r++) {
            LearnedRule learned = model_at(learning, r);
            explained =
                learned.basis != BASIS_NOGOOD && rule_rejects(learned.rule, answer->example);
        }
        Candidate *held = explained ? NULL : held_against(out_of_bias->pool, answer);
        if (!held || pool_states(out_of_bias->pool, held))
            continue;
        // A rule that the user refused would be taken back, and then added here again.
        const Rule *rule = candidate_rule(learning->problem, held);
        const Answer *said = evidence_last_on_rule(learning->evidence, rule);
        if (!said || said->verdict != VERDICT_NO)
            learning_add_rule(learning, rule, BASIS_DEDUCED);
    }
}

bool out_of_bias_recover(OutOfBias *out_of_bias) {
    Learning *learning = out_of_bias->pool->learning;
    g_autoptr(GPtrArray) rules = deductions(learning);
    if (rules->len == 0 ||
        solver_solve(learning->solver, NULL, 0, BUDGET_QUICK, NULL) != SOLVE_NONE)
        return false;
    guint before = out_of_bias->scopes->len;
    if (learning->options.questions == QUESTIONS_COMPLETE) {
        g_autofree VarId *everything = all_variables(learning->problem);
        mark_odd(out_of_bias, everything, learning->problem->variable_count, NULL);
        return out_of_bias->scopes->len > before;
    }
    if (out_of_bias_notice(out_of_bias))
        return true;
    g_autoptr(GPtrArray) doubtful = conflict_doubtful_rules(learning);
    for (guint i = 0; i < rules->len; i++) {
        const Term *term = ((const Rule *)rules->pdata[i])->term;
        if (g_ptr_array_find(doubtful, rules->pdata[i], NULL))
            mark_odd(out_of_bias, term->scope, term->scope_size, NULL);
    }
    return out_of_bias->scopes->len > before;
}
