#include "learn/auto/recheck.h"

#include "learn/auto/compact.h"
#include "learn/auto/guesser.h"
#include "learn/auto/merge.h"

enum {
    MOST_STRAYS = 4, // more are no surprise
    MOST_HOLES = 4,
    PATTERNED_PER_STRAY = 3,
    PATTERNED_PER_HOLE = 4,
    LARGEST_CHECKED_PATTERN = 20000,
};

Checker *checker_new(Learning *learning, Prober *prober) {
    Checker *checker = g_new(Checker, 1);
    *checker = (Checker){learning,
                         prober,
                         g_hash_table_new(NULL, NULL),
                         g_hash_table_new(NULL, NULL),
                         g_hash_table_new(NULL, NULL),
                         -1,
                         -1};
    return checker;
}

void checker_free(Checker *checker) {
    g_hash_table_unref(checker->overruled);
    g_hash_table_unref(checker->checked);
    g_hash_table_unref(checker->dropped);
    g_free(checker);
}

static void overrule(Checker *checker, const Fact *fact) {
    g_hash_table_add(checker->overruled, (void *)fact);
    prober_set_aside(checker->prober, fact);
}

// Asks about these variables of a complete example, or about all when parts may not be shown.
// `earlier` is the answer in doubt, whose question may come out the same.
static Verdict ask_about(Learning *learning, const int *example, const VarId *variables, int count,
                         const Fact *earlier) {
    Problem *problem = learning->problem;
    g_autofree int *shown = learning->options.questions == QUESTIONS_COMPLETE
                                ? example_copy(problem, example)
                                : example_part(problem, example, variables, count);
    if (example_shown_count(problem, shown) != earlier->shown_count ||
        !fact_is_part_of(earlier, shown)) {
        learning_remark(learning, "This checks an earlier answer.");
        return learning_ask_afresh(learning, shown, NULL);
    }
    learning_remark(learning, "Your answer to this one surprised me, so please look once more.");
    return learning_ask_afresh(learning, shown, NULL);
}

// A solution of the file and of all `rules` but `left_out`, that meets the condition.
static bool find_example(Learning *learning, const GArray *rules, const Rule *left_out,
                         const Term *condition, int *example) {
    Problem *problem = learning->problem;
    g_autoptr(Solver) solver =
        solver_new(problem, g_rand_int(learning->random), learning->oracle.cancel);
    for (guint i = 0; i < problem->rules->len; i++)
        solver_require(solver, ((const Rule *)problem->rules->pdata[i])->term);
    for (guint i = 0; i < rules->len; i++)
        if (g_array_index(rules, LearnedRule, i).rule != left_out)
            solver_require(solver, g_array_index(rules, LearnedRule, i).rule->term);
    solver_require(solver, condition);
    solver_shuffle(solver);
    return solver_solve(solver, NULL, 0, BUDGET_QUICK, example) == SOLVE_FOUND;
}

// "The constraint is broken, and not with the values that `fact` gives its variables."
static const Term *broken_otherwise(Problem *problem, const Term *constraint, const Fact *fact) {
    g_autofree int *part =
        example_part(problem, fact->example, constraint->scope, constraint->scope_size);
    return term_binary(problem, TERM_AND, term_unary(problem, TERM_NOT, constraint),
                       term_nogood(problem, part));
}

// The refusal that only this rule accounts for, when there is just one.
static const Fact *sole_support(const Checker *checker, const GArray *rules, const Rule *rule) {
    const Evidence *evidence = checker->learning->evidence;
    const Fact *support = NULL;
    for (int f = 0; f < evidence_count(evidence); f++) {
        const Fact *fact = evidence_fact(evidence, f);
        bool alone = fact->example && fact->verdict == VERDICT_NO &&
                     !g_hash_table_contains(checker->overruled, fact) &&
                     rule_rejects(rule, fact->example);
        for (guint i = 0; i < rules->len && alone; i++) {
            const Rule *other = g_array_index(rules, LearnedRule, i).rule;
            alone = other == rule || !rule_rejects(other, fact->example);
        }
        if (alone && support)
            return NULL;
        support = alone ? fact : support;
    }
    return support;
}

// The variables of the refusal, and one more if there is one.
static int widen(const Problem *problem, const Fact *refusal, VarId *variables) {
    int count = 0;
    for (VarId v = 0, extra = 1; v < problem->variable_count; v++)
        if (refusal->example[v] != HIDDEN || extra-- > 0)
            variables[count++] = v;
    return count;
}

static bool check_stray(Checker *checker, const GArray *rules, const Rule *stray) {
    Learning *learning = checker->learning;
    Problem *problem = learning->problem;
    const Term *term = stray->term;
    const Fact *support = sole_support(checker, rules, stray);
    if (!support || !g_hash_table_add(checker->checked, (void *)term))
        return false;
    g_autofree int *example = example_new(problem);
    g_autofree VarId *wider = g_new(VarId, problem->variable_count);
    if (find_example(learning, rules, stray, broken_otherwise(problem, term, support), example)) {
        if (ask_about(learning, example, term->scope, term->scope_size, support) == VERDICT_YES)
            learning_remove_rule(learning, stray);
        return true;
    }
    const Term *repeated = term_unary(problem, TERM_NOT, term_nogood(problem, support->example));
    if (!find_example(learning, rules, stray, repeated, example))
        return false;
    if (ask_about(learning, example, wider, widen(problem, support, wider), support) ==
        VERDICT_YES) {
        overrule(checker, support);
        learning_remove_rule(learning, stray);
    }
    return true;
}

// A deduction that was reached by elimination, from a larger refusal, is shown by itself.
static bool check_alone(Checker *checker, const Rule *rule) {
    Learning *learning = checker->learning;
    const Fact *smallest = NULL;
    for (int f = 0; f < evidence_count(learning->evidence); f++) {
        const Fact *fact = evidence_fact(learning->evidence, f);
        if (fact->example && fact->verdict == VERDICT_NO &&
            term_is_shown(rule->term, fact->example) &&
            (!smallest || fact->shown_count < smallest->shown_count) &&
            rule_rejects(rule, fact->example))
            smallest = fact;
    }
    if (!smallest || smallest->shown_count == rule->term->scope_size)
        return false;
    g_autofree int *part = example_part(learning->problem, smallest->example, rule->term->scope,
                                        rule->term->scope_size);
    if (evidence_on_example(learning->evidence, part))
        return false;
    if (learning_ask_example(learning, part, NULL) == VERDICT_YES)
        learning_remove_rule(learning, rule);
    return true;
}

static bool is_stray(LearnedRule learned) {
    return (learned.basis == BASIS_NOGOOD || learned.basis == BASIS_DEDUCED) &&
           rule_weight(learned.rule) == 1;
}

static bool check_strays(Checker *checker, const GArray *rules) {
    int64_t patterned = 0, strays = 0, nogoods = 0;
    for (guint i = 0; i < rules->len; i++) {
        LearnedRule learned = g_array_index(rules, LearnedRule, i);
        strays += is_stray(learned);
        nogoods += is_stray(learned) && learned.basis == BASIS_NOGOOD;
        patterned += is_stray(learned) ? 0 : rule_weight(learned.rule);
    }
    bool few = strays <= MOST_STRAYS && strays * PATTERNED_PER_STRAY <= patterned;
    // Where the language has failed once, every deduction is in doubt.
    bool doubted = checker->learning->counters.nogoods > 0;
    for (guint i = 0; i < rules->len; i++) {
        LearnedRule learned = g_array_index(rules, LearnedRule, i);
        bool surprising = few || (learned.basis == BASIS_NOGOOD ? nogoods == 1 : doubted);
        // Whoever can confirm rules is asked few examples, and can afford one more for each.
        if (is_stray(learned) && learned.basis == BASIS_DEDUCED && can_confirm(checker->learning) &&
            check_alone(checker, learned.rule))
            return true;
        if (is_stray(learned) && surprising && check_stray(checker, rules, learned.rule))
            return true;
    }
    return false;
}

// Shows again just the values by which an accepted example breaks the constraint.
static void check_acceptance(Checker *checker, const Fact *accepted, const VarId *cells,
                             int count) {
    if (ask_about(checker->learning, accepted->example, cells, count, accepted) == VERDICT_NO)
        overrule(checker, accepted);
}

static bool check_hole(Checker *checker, const Term *hole) {
    Learning *learning = checker->learning;
    g_autoptr(GPtrArray) refuters = prober_refuters(checker->prober, hole);
    if (refuters->len != 1 || !g_hash_table_add(checker->checked, (void *)hole))
        return false;
    const Fact *accepted = refuters->pdata[0];
    g_autofree int *example = example_new(learning->problem);
    bool varied = find_example(learning, learning->model, NULL,
                               broken_otherwise(learning->problem, hole, accepted), example);
    if (!varied ||
        ask_about(learning, example, hole->scope, hole->scope_size, accepted) == VERDICT_NO)
        check_acceptance(checker, accepted, hole->scope, hole->scope_size);
    return true;
}

// `explained` holds the larger trends that have no hole. A trend that is mostly made of them is an
// accident, and its holes are no surprise.
static bool check_holes(Checker *checker, const Survey *survey, const Pattern *pattern,
                        Stated *explained) {
    Problem *problem = checker->learning->problem;
    const Rule *rule = pattern->size > LARGEST_CHECKED_PATTERN || pattern->seed->kind == SEED_GROUP
                           ? NULL
                           : pattern_rule(problem, pattern);
    if (!rule)
        return false;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_autoptr(GPtrArray) holes = g_ptr_array_new();
    for (int i = 0; i < rule->count; i++)
        split_constraint(problem, rule->constraints[i], parts);
    int own = 0;
    for (guint i = 0; i < parts->len && holes->len <= MOST_HOLES; i++) {
        if (stated_has(survey->stated, parts->pdata[i]))
            own += !stated_has(explained, parts->pdata[i]);
        else if (prober_refutes(checker->prober, parts->pdata[i]))
            g_ptr_array_add(holes, parts->pdata[i]);
    }
    if (!holes->len)
        stated_add(explained, rule);
    if (holes->len > MOST_HOLES || (int)holes->len * PATTERNED_PER_HOLE > own)
        return false;
    for (guint i = 0; i < holes->len; i++)
        if (check_hole(checker, holes->pdata[i]))
            return true;
    return false;
}

// The model's own large rules explain what lies within them.
static Stated *state_large_rules(const Learning *learning) {
    Stated *stated = stated_new(learning->problem);
    for (guint i = 0; i < learning->model->len; i++)
        if (rule_weight(model_at(learning, i).rule) > LARGE_RULE)
            stated_add(stated, model_at(learning, i).rule);
    return stated;
}

// The one rule of the model that rejects the example; NULL when none or several do.
static const Rule *only_rejecter(const Learning *learning, const int *example) {
    const Rule *only = NULL;
    for (guint i = 0; i < learning->model->len; i++) {
        const Rule *rule = model_at(learning, i).rule;
        if (!rule_rejects(rule, example))
            continue;
        if (only)
            return NULL;
        only = rule;
    }
    return only;
}

bool checker_drop_groundless(Checker *checker) {
    Learning *learning = checker->learning;
    g_autoptr(Stated) said = stated_new(learning->problem);
    bool only_deduced = true;
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = model_at(learning, i);
        if (learned.basis == BASIS_CONFIRMED)
            stated_add(said, learned.rule);
        only_deduced &= learned.basis == BASIS_DEDUCED || learned.basis == BASIS_OPEN;
    }
    if (only_deduced || checker->grounded_at == learning->revision)
        return false;
    g_autoptr(GHashTable) grounded = g_hash_table_new(NULL, NULL);
    for (int f = 0; f < evidence_count(learning->evidence); f++) {
        const Fact *fact = evidence_fact(learning->evidence, f);
        if (fact->example && fact->verdict == VERDICT_NO)
            g_hash_table_add(grounded, (void *)only_rejecter(learning, fact->example));
    }
    g_autoptr(GPtrArray) groundless = g_ptr_array_new();
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = model_at(learning, i);
        if (learned.basis == BASIS_DEDUCED && !g_hash_table_contains(grounded, learned.rule) &&
            !stated_has_rule(said, learned.rule) &&
            g_hash_table_add(checker->dropped, (void *)learned.rule->term))
            g_ptr_array_add(groundless, (void *)learned.rule);
    }
    checker->grounded_at = learning->revision;
    learning_remove_rules(learning, (const Rule *const *)groundless->pdata, (int)groundless->len);
    return groundless->len;
}

bool checker_check_model(Checker *checker) {
    Learning *learning = checker->learning;
    if (checker->clean_at == learning->revision)
        return false;
    g_autoptr(Survey) survey = survey_new(learning, checker->prober, false);
    g_autoptr(Stated) explained = state_large_rules(learning);
    for (guint i = 0; i < survey->trends->len; i++)
        if (check_holes(checker, survey, &g_array_index(survey->trends, Trend, i).pattern,
                        explained))
            return true;
    g_autoptr(GArray) rules = compact_rules(survey);
    drop_implied_rules(learning, rules, false);
    if (check_strays(checker, rules))
        return true;
    checker->clean_at = learning->revision;
    return false;
}

void checker_check_solution(Checker *checker, const Rule *rule) {
    const GPtrArray *solutions = evidence_solutions(checker->learning->evidence);
    const Fact *against = evidence_against_rule(checker->learning->evidence, rule);
    for (guint i = 0; against && i < solutions->len; i++)
        if (solutions->pdata[i] != against &&
            rule_rejects(rule, ((const Fact *)solutions->pdata[i])->example))
            return;
    if (!against || g_hash_table_contains(checker->overruled, against) ||
        !g_hash_table_add(checker->checked, (void *)rule->term))
        return;
    g_autoptr(GArray) cells = rule_broken_cells(rule, against->example);
    check_acceptance(checker, against, (VarId *)(void *)cells->data, (int)cells->len);
}
