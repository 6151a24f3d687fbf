#include "learn/auto/discover/discover.h"

#include "learn/auto/discover/conjectures.h"
#include "learn/auto/tuning.h"

struct Discovery {
    Learning *learning;
    Conjectures *conjectures; // made on first use
    int weighed_at;           // the model's revision
    int wrong;                // the conjectures that were refused or skipped
    const Answer *explained;  // the last refusal that had its turn
};

Discovery *discovery_new(Learning *learning) {
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    bool given = false;
    for (guint i = 0; i < solutions->len; i++)
        given |= ((const Answer *)solutions->pdata[i])->given;
    if (!given || !learning_can_confirm(learning))
        return NULL;
    Discovery *discovery = g_new(Discovery, 1);
    *discovery = (Discovery){.learning = learning, .weighed_at = -1};
    return discovery;
}

void discovery_free(Discovery *discovery) {
    g_clear_pointer(&discovery->conjectures, conjectures_free);
    g_free(discovery);
}

static Conjectures *weighed(Discovery *discovery) {
    Learning *learning = discovery->learning;
    if (!discovery->conjectures)
        discovery->conjectures =
            conjectures_new(learning->problem, learning->evidence, learning->random, false);
    g_autoptr(GPtrArray) rules = learning_rules(learning);
    if (discovery->weighed_at != learning->report->revision)
        conjectures_weigh(discovery->conjectures, rules, learning->solver);
    discovery->weighed_at = learning->report->revision;
    return discovery->conjectures;
}

static Verdict ask(Discovery *discovery, Conjecture conjecture, const Rule *rule) {
    Verdict verdict = rule ? learning_ask_rule(discovery->learning, rule, NULL) : VERDICT_SKIP;
    if (verdict == VERDICT_NO)
        conjecture_weaken(conjecture);
    else
        conjecture_close(conjecture);

    discovery->wrong += verdict != VERDICT_YES && rule &&
                        evidence_last_on_rule(discovery->learning->evidence, rule);
    return verdict;
}

// How many examples with this verdict were asked since the last table that the user brought.
static int count_asked(const Evidence *evidence, Verdict verdict) {
    int count = 0;
    for (int i = evidence_count(evidence); i-- > 0 && !evidence_answer(evidence, i)->given;)
        count += evidence_answer(evidence, i)->example &&
                 evidence_answer(evidence, i)->verdict == verdict;
    return count;
}

void discovery_propose(Discovery *discovery) {
    Learning *learning = discovery->learning;
    if (count_asked(learning->evidence, VERDICT_YES) || count_asked(learning->evidence, VERDICT_NO))
        return;
    learning_because(learning, "all your tables keep it, which is unlikely by chance");
    Conjecture best;
    for (int misses = 0; misses < MISSES_IN_A_ROW && !learning_is_over(learning) &&
                         conjectures_best(weighed(discovery), &best);) {
        int wrong = discovery->wrong;
        const Rule *rule = conjecture_state(discovery->conjectures, best).rule;
        misses = ask(discovery, best, rule) == VERDICT_YES ? 0 : misses + discovery->wrong - wrong;
    }
}

// "One of a few of its constraints is broken", which is far less to encode than all of them.
static const Term *some_breach(Learning *learning, const Rule *rule) {
    const Term *ways[GROUPS_AT_ONCE];
    int first = g_rand_int_range(learning->random, 0, rule->count);
    for (int i = 0; i < GROUPS_AT_ONCE; i++)
        ways[i] = term_unary(
            learning->problem, TERM_NOT,
            rule->constraints[(first + (int64_t)i * rule->count / GROUPS_AT_ONCE) % rule->count]);
    return term_make(learning->problem, TERM_OR, ways, GROUPS_AT_ONCE);
}

static void point_at_breach(Learning *learning, const Rule *rule, const int *example) {
    for (int i = 0; i < rule->count; i++) {
        if (!term_value(rule->constraints[i], example)) {
            learning_point_at(learning, rule->constraints[i]->scope,
                              rule->constraints[i]->scope_size);
            return;
        }
    }
}

bool discovery_next(Discovery *discovery, int *example) {
    Learning *learning = discovery->learning;
    const Problem *problem = learning->problem;
    if (count_asked(learning->evidence, VERDICT_YES) >= CHALLENGES ||
        count_asked(learning->evidence, VERDICT_SKIP) >= CHALLENGES)
        return false;
    g_autoptr(GArray) open = conjectures_open(weighed(discovery), NULL);
    g_autoptr(Solver) solver = learning_new_solver(learning);
    // It starts from an accepted table, so that a refusal has few other suspects.
    const GPtrArray *solutions = evidence_solutions(learning->evidence);
    const Answer *start =
        solutions->pdata[g_rand_int_range(learning->random, 0, (int)solutions->len)];
    g_autoptr(GPtrArray) broken = g_ptr_array_new();
    Literal goals[BREACHES_AT_ONCE];
    guint most = CLAMP(GROUNDED_CELLS / problem->variable_count, 2, MOST_GROUNDED);
    for (guint i = 0, hard = 0;
         i < MIN(open->len, most) && hard < HARD_BREACHES && broken->len < BREACHES_AT_ONCE; i++) {
        Conjecture conjecture = g_array_index(open, Conjecture, i);
        const Rule *rule = conjecture_state(discovery->conjectures, conjecture).rule;
        if (!rule) {
            conjecture_close(conjecture);
            continue;
        }
        if (broken->len && !term_value(rule->term, example))
            continue;
        goals[broken->len] = solver_guard(solver, some_breach(learning, rule));
        solver_prefer(solver, broken->len ? example : start->example);
        SolveResult result = solver_solve(solver, goals, (int)broken->len + 1,
                                          learning_budget(learning, GOAL_BUDGET), example);
        hard += result == SOLVE_UNKNOWN;
        bool alone = result == SOLVE_NONE || !broken->len;
        for (guint g = 0; g < broken->len && alone; g++)
            alone = !solver_used(solver, goals[g]);
        if (result == SOLVE_FOUND)
            g_ptr_array_add(broken, (void *)rule);
        else if (alone)
            conjecture_close(conjecture);
    }
    if (!broken->len || evidence_on_example(learning->evidence, example))
        return false;
    for (guint i = 0; i < broken->len; i++)
        point_at_breach(learning, broken->pdata[i], example);
    learning_because(learning, "it breaks several patterns that your tables may keep by chance");
    return true;
}

// `table` is complete, and has all that the refusal shows.
static bool ask_suspects(Discovery *discovery, const Answer *refusal, const int *table) {
    Learning *learning = discovery->learning;
    g_autoptr(GArray) suspects = conjectures_open(weighed(discovery), table);
    learning_because(learning, "your tables keep it, and the example that you refused does not");
    int before = discovery->wrong;
    guint most = CLAMP(3 * GROUNDED_CELLS / learning->problem->variable_count, SUSPECTS_ASKED,
                       3 * MOST_GROUNDED);
    for (guint i = 0; i < MIN(suspects->len, most) && discovery->wrong - before < SUSPECTS_ASKED &&
                      !learning_is_over(learning);
         i++) {
        Conjecture suspect = g_array_index(suspects, Conjecture, i);
        const Rule *rule = conjecture_state(discovery->conjectures, suspect).rule;
        if (rule && rule_rejects(rule, refusal->example) &&
            ask(discovery, suspect, rule) == VERDICT_YES)
            return true;
    }
    return false;
}

bool discovery_explain(Discovery *discovery, const Answer *refusal) {
    if (!refusal->complete || refusal == discovery->explained)
        return false;
    discovery->explained = refusal;
    return ask_suspects(discovery, refusal, refusal->example);
}

bool discovery_explain_part(Discovery *discovery, const Answer *refusal) {
    const Answer *solution = evidence_solutions(discovery->learning->evidence)->pdata[0];
    g_autofree int *table = example_copy(discovery->learning->problem, solution->example);
    for (int i = 0; i < refusal->shown_count; i++)
        table[refusal->shown[i]] = refusal->example[refusal->shown[i]];
    return ask_suspects(discovery, refusal, table);
}
