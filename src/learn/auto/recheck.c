#include "learn/auto/recheck.h"

#include "learn/auto/compact.h"
#include "learn/auto/merge.h"
#include "learn/auto/revisit.h"
#include "learn/conflict.h"

enum {
    MOST_STRAYS = 4, // more are no surprise
    MOST_HOLES = 4,

    SURPRISING_RUN = 8,
    MOST_UPHELD = 2, // then such refusals are no surprise from this user
    PATTERNED_PER_STRAY = 3,
    PATTERNED_PER_HOLE = 4,
    LARGEST_CHECKED_PATTERN = 20000,
};

Checker *checker_new(Learning *learning, Prober *prober) {
    Checker *checker = g_new(Checker, 1);
    *checker = (Checker){.learning = learning,
                         .prober = prober,
                         .overruled = g_hash_table_new(NULL, NULL),
                         .checked = g_hash_table_new(NULL, NULL),
                         .dropped = g_hash_table_new(NULL, NULL),
                         .clean_at = -1,
                         .grounded_at = -1};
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

// "The constraint is broken, and not with the values that `fact` gives its variables."
static const Term *broken_otherwise(Problem *problem, const Term *constraint, const Fact *fact) {
    g_autofree int *part =
        example_part(problem, fact->example, constraint->scope, constraint->scope_size);
    return term_binary(problem, TERM_AND, term_unary(problem, TERM_NOT, constraint),
                       term_nogood(problem, part));
}

// How many refusals only this rule accounts for, up to two. `support` receives one of them.
static int count_support(const Checker *checker, const GArray *rules, const Rule *rule,
                         const Fact **support) {
    const Evidence *evidence = checker->learning->evidence;
    int count = 0;
    for (int f = 0; f < evidence_count(evidence) && count < 2; f++) {
        const Fact *fact = evidence_fact(evidence, f);
        bool alone = fact->example && fact->verdict == VERDICT_NO &&
                     !g_hash_table_contains(checker->overruled, fact) &&
                     rule_rejects(rule, fact->example);
        for (guint i = 0; i < rules->len && alone; i++) {
            const Rule *other = g_array_index(rules, LearnedRule, i).rule;
            alone = other == rule || !rule_rejects(other, fact->example);
        }
        if (alone)
            *support = fact;
        count += alone;
    }
    return count;
}

// The refusal stands, but not the rule that was deduced from it.
static void blame_example_only(Learning *learning, const Rule *rule, const Fact *refusal) {
    learning_remove_rule(learning, rule);
    learning_add_rule(learning, rule_nogood(learning->problem, refusal->example), BASIS_NOGOOD);
}

static bool check_stray(Checker *checker, const GArray *rules, const Rule *stray) {
    Learning *learning = checker->learning;
    Problem *problem = learning->problem;
    const Term *term = stray->term;
    const Fact *support = NULL;
    if (count_support(checker, rules, stray, &support) != 1 ||
        !g_hash_table_add(checker->checked, (void *)term))
        return false;
    g_autofree int *example = example_new(problem);

    Setting setting = {learning, rules, stray};
    if (revisit_find(setting, broken_otherwise(problem, term, support), example)) {
        // Where a part has spoken against it already, only a complete example can add to that.
        Verdict verdict =
            prober_refutes(checker->prober, term)
                ? learning_ask_example(learning, example, NULL)
                : revisit_part(learning, example, term->scope, term->scope_size, support);
        if (verdict == VERDICT_YES)
            blame_example_only(learning, stray, support);
        return true;
    }
    if (revisit_refusal(setting, support) == VERDICT_YES) {
        overrule(checker, support);
        learning_remove_rule(learning, stray);
    }
    return true;
}

static const Fact *smallest_refusal_of(const Evidence *evidence, const Rule *rule) {
    const Fact *smallest = NULL;
    for (int f = 0; f < evidence_count(evidence); f++) {
        const Fact *fact = evidence_fact(evidence, f);
        if (fact->example && fact->verdict == VERDICT_NO &&
            (!smallest || fact->shown_count <= smallest->shown_count) &&
            rule_rejects(rule, fact->example))
            smallest = fact;
    }
    return smallest;
}

void checker_check_deduction(Checker *checker, const Rule *rule) {
    Learning *learning = checker->learning;
    const Fact *ground = smallest_refusal_of(learning->evidence, rule);
    if (!ground || ground->shown_count == rule->term->scope_size)
        return;
    g_autoptr(Stated) confirmed = stated_confirmed(learning);
    if (!stated_has_rule(confirmed, rule) && learning_ask_rule(learning, rule, NULL) == VERDICT_NO)
        blame_example_only(learning, rule, ground);
}

// The prober may deduce again, from another refusal, a rule that the user has refused.
static bool check_refused_deductions(Checker *checker) {
    const Learning *learning = checker->learning;
    int revision = learning->revision;
    for (guint i = 0; i < learning->model->len && learning->revision == revision; i++) {
        LearnedRule learned = model_at(learning, i);
        const Fact *answer = evidence_last_on_rule(learning->evidence, learned.rule);
        if (learned.basis == BASIS_DEDUCED && answer && !answer->words &&
            answer->verdict == VERDICT_NO)
            checker_check_deduction(checker, learned.rule);
    }
    return learning->revision != revision;
}

// A confirmed guess that holds none of the rules that the user gave or the refusals proved, or only
// those that other rules hold too.
static bool is_unsupported_guess(const Learning *learning, const GArray *rules, const Rule *guess) {
    if (!is_guessed_pattern(learning, guess))
        return false;
    g_autoptr(Stated) own = stated_new(learning->problem);
    g_autoptr(Stated) others = stated_new(learning->problem);
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = g_array_index(rules, LearnedRule, i).rule;
        stated_add(rule == guess ? own : others, rule);
    }
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule seed = model_at(learning, i);
        if (!is_guessed_pattern(learning, seed.rule) && stated_has_rule(own, seed.rule) &&
            !stated_has_rule(others, seed.rule))
            return false;
    }
    return true;
}

static bool check_guesses(Checker *checker, const GArray *rules) {
    Learning *learning = checker->learning;
    const Rule *guess = NULL;
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = g_array_index(rules, LearnedRule, i).rule;
        if (!is_unsupported_guess(learning, rules, rule))
            continue;
        if (guess)
            return false;
        guess = rule;
    }
    const Fact *support;
    g_autofree int *example = example_new(learning->problem);
    if (!guess || !g_hash_table_add(checker->checked, (void *)guess->term) ||
        count_support(checker, rules, guess, &support) ||
        !revisit_find((Setting){learning, rules, guess},
                      term_unary(learning->problem, TERM_NOT, guess->term), example))
        return false;
    learning_remark(learning, "This checks an earlier answer.");
    if (learning_ask_afresh(learning, example, NULL) == VERDICT_YES) {
        conflict_find(learning);
        learning_remove_rule(learning, guess);
    }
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
    bool few = strays == 1 || (strays <= MOST_STRAYS && strays * PATTERNED_PER_STRAY <= patterned);
    // Where the language has failed once, every deduction is in doubt.
    bool doubted = checker->learning->counters.nogoods > 0;
    for (guint i = 0; i < rules->len; i++) {
        LearnedRule learned = g_array_index(rules, LearnedRule, i);
        bool surprising = few || (learned.basis == BASIS_NOGOOD ? nogoods == 1 : doubted);

        if (is_stray(learned) && surprising && check_stray(checker, rules, learned.rule))
            return true;
    }
    return false;
}

// Shows again just the values by which an accepted example breaks the constraint.
static void check_acceptance(Checker *checker, const Fact *accepted, const VarId *cells,
                             int count) {

    if (revisit_part(checker->learning, accepted->example, cells, count, accepted) == VERDICT_NO)
        overrule(checker, accepted);
}

static bool check_hole(Checker *checker, const Term *hole) {
    Learning *learning = checker->learning;
    g_autoptr(GPtrArray) refuters = prober_refuters(checker->prober, hole);
    if (refuters->len != 1 || !g_hash_table_add(checker->checked, (void *)hole))
        return false;
    const Fact *accepted = refuters->pdata[0];
    g_autofree int *example = example_new(learning->problem);
    g_autofree int *part =
        example_part(learning->problem, accepted->example, hole->scope, hole->scope_size);
    Setting setting = {learning, learning->model, NULL};
    Verdict verdict = VERDICT_NO; // with no other question, the part itself is a different one
    if (revisit_find(setting, broken_otherwise(learning->problem, hole, accepted), example))
        verdict = revisit_part(learning, example, hole->scope, hole->scope_size, accepted);
    else if (accepted->shown_count == hole->scope_size ||
             learning->options.questions == QUESTIONS_COMPLETE)
        verdict = revisit_wider(setting, part, accepted);
    if (verdict == VERDICT_NO)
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
    if (learning->options.questions == QUESTIONS_COMPLETE ||
        checker->grounded_at == learning->revision)
        return false;
    g_autoptr(Stated) said = stated_confirmed(learning);
    g_autoptr(GHashTable) grounded = g_hash_table_new(NULL, NULL);
    for (int f = 0; f < evidence_count(learning->evidence); f++) {
        const Fact *fact = evidence_fact(learning->evidence, f);
        if (fact->example && fact->verdict == VERDICT_NO &&
            !g_hash_table_contains(checker->overruled, fact))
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
    if (checker->clean_at == learning->revision || learning->options.user_is_program)
        return false;

    if (check_refused_deductions(checker))
        return true;
    g_autoptr(Survey) survey = survey_new(learning, checker->prober, false);
    g_autoptr(Stated) explained = state_large_rules(learning);
    for (guint i = 0; i < survey->trends->len; i++)
        if (check_holes(checker, survey, &g_array_index(survey->trends, Trend, i).pattern,
                        explained))
            return true;
    g_autoptr(GArray) rules = compact_rules(survey);
    drop_implied_rules(learning, rules, false);
    if (check_strays(checker, rules) || check_guesses(checker, rules))
        return true;
    checker->clean_at = learning->revision;
    return false;
}

bool checker_check_nogood(Checker *checker) {
    const Learning *learning = checker->learning;
    const Rule *nogood = NULL;
    for (guint i = 0; i < learning->model->len; i++) {
        if (model_at(learning, i).basis != BASIS_NOGOOD)
            continue;
        if (nogood)
            return false;
        nogood = model_at(learning, i).rule;
    }
    return nogood && !g_hash_table_contains(checker->checked, nogood->term) &&
           check_stray(checker, learning->model, nogood);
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

// Whether the refusal, which is the last fact, breaks a run that made it unlikely.
static bool is_surprise(const Evidence *evidence, const Fact *refusal) {
    bool explains = false, calm = true, accepted_whole = false;
    int run = 0;
    for (int i = evidence_count(evidence) - 1; i-- > 0;) {
        const Fact *fact = evidence_fact(evidence, i);
        if (!fact->example || fact->verdict == VERDICT_SKIP)
            continue;
        if (fact->verdict == VERDICT_NO && fact_is_part_of(fact, refusal->example))
            return false;
        explains |= calm && fact->words;
        calm &= fact->verdict == VERDICT_YES;
        accepted_whole |= calm && fact->complete;
        run += calm;
    }
    return explains || accepted_whole || run >= SURPRISING_RUN;
}

bool checker_check_refusal(Checker *checker, const Fact *refusal) {
    Learning *learning = checker->learning;
    if (refusal != evidence_fact(learning->evidence, evidence_count(learning->evidence) - 1) ||
        refusal->words || refusal->shown_count < LARGE_EXAMPLE ||
        learning->options.user_is_program || learning->options.questions == QUESTIONS_COMPLETE ||
        checker->upheld >= MOST_UPHELD || !is_surprise(learning->evidence, refusal))
        return false;
    if (revisit_refusal((Setting){learning, learning->model, NULL}, refusal) == VERDICT_YES)
        overrule(checker, refusal);
    else
        checker->upheld++;
    return true;
}
