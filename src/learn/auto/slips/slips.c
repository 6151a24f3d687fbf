#include "learn/auto/slips/slips.h"

#include "learn/auto/simplify/merge.h"
#include "learn/auto/simplify/simplify.h"
#include "learn/auto/slips/second_question.h"
#include "learn/auto/tuning.h"
#include "learn/conflict.h"

Slips *slips_new(Learning *learning, Tester *tester) {
    Slips *slips = g_new(Slips, 1);
    *slips = (Slips){.learning = learning,
                     .tester = tester,
                     .overruled = g_hash_table_new(NULL, NULL),
                     .checked = g_hash_table_new(NULL, NULL),
                     .dropped = g_hash_table_new(NULL, NULL),
                     .clean_at = -1,
                     .grounded_at = -1};
    return slips;
}

void slips_free(Slips *slips) {
    g_hash_table_unref(slips->overruled);
    g_hash_table_unref(slips->checked);
    g_hash_table_unref(slips->dropped);
    g_free(slips);
}

static void overrule(Slips *slips, const Answer *answer) {
    g_hash_table_add(slips->overruled, (void *)answer);
    tester_set_aside(slips->tester, answer);
}

// "The constraint is broken, and not with the values that `answer` gives its variables."
static const Term *broken_otherwise(Problem *problem, const Term *constraint,
                                    const Answer *answer) {
    g_autofree int *part =
        example_part(problem, answer->example, constraint->scope, constraint->scope_size);
    return term_binary(problem, TERM_AND, term_unary(problem, TERM_NOT, constraint),
                       term_nogood(problem, part));
}

// How many refusals only this rule accounts for, up to two. `support` receives one of them.
static int count_support(const Slips *slips, const GArray *rules, const Rule *rule,
                         const Answer **support) {
    const Evidence *evidence = slips->learning->evidence;
    int count = 0;
    for (int f = 0; f < evidence_count(evidence) && count < 2; f++) {
        const Answer *answer = evidence_answer(evidence, f);
        bool alone = answer->example && answer->verdict == VERDICT_NO &&
                     !g_hash_table_contains(slips->overruled, answer) &&
                     rule_rejects(rule, answer->example);
        for (guint i = 0; i < rules->len && alone; i++) {
            const Rule *other = g_array_index(rules, LearnedRule, i).rule;
            alone = other == rule || !rule_rejects(other, answer->example);
        }
        if (alone)
            *support = answer;
        count += alone;
    }
    return count;
}

// The refusal stands, but not the rule that was deduced from it.
static void blame_example_only(Learning *learning, const Rule *rule, const Answer *refusal) {
    learning_remove_rule(learning, rule);
    learning_add_rule(learning, rule_nogood(learning->problem, refusal->example), BASIS_NOGOOD);
}

static bool check_stray(Slips *slips, const GArray *rules, const Rule *stray) {
    Learning *learning = slips->learning;
    Problem *problem = learning->problem;
    const Term *term = stray->term;
    const Answer *support = NULL;
    if (count_support(slips, rules, stray, &support) != 1 ||
        !g_hash_table_add(slips->checked, (void *)term))
        return false;
    g_autofree int *example = example_new(problem);

    learning_because(learning, "a rule that fits no pattern rests on one answer");
    RuleContext context = {learning, rules, stray};
    if (second_question_find(context, broken_otherwise(problem, term, support), example)) {
        // Where a part has spoken against it already, only a complete example can add to that.
        Verdict verdict =
            tester_refutes(slips->tester, term)
                ? learning_ask_example(learning, example, NULL)
                : second_question_part(learning, example, term->scope, term->scope_size, support);
        if (verdict == VERDICT_YES)
            blame_example_only(learning, stray, support);
        return true;
    }
    if (second_question_refusal(context, support) == VERDICT_YES) {
        overrule(slips, support);
        learning_remove_rule(learning, stray);
    }
    return true;
}

void slips_check_deduction(Slips *slips, const Rule *rule) {
    Learning *learning = slips->learning;
    const Answer *ground = evidence_smallest_refusal(learning->evidence, rule);
    if (!ground || ground->shown_count == rule->term->scope_size)
        return;
    learning_because(learning, "this rule was reached by elimination");
    g_autoptr(Stated) confirmed = stated_confirmed(learning);
    if (!stated_has_rule(confirmed, rule) && learning_ask_rule(learning, rule, NULL) == VERDICT_NO)
        blame_example_only(learning, rule, ground);
}

// The tester may deduce again, from another refusal, a rule that the user has refused.
static bool check_refused_deductions(Slips *slips) {
    const Learning *learning = slips->learning;
    int revision = learning->report->revision;
    for (guint i = 0; i < learning->model->len && learning->report->revision == revision; i++) {
        LearnedRule learned = model_at(learning, i);
        const Answer *answer = evidence_last_on_rule(learning->evidence, learned.rule);
        if (learned.basis == BASIS_DEDUCED && answer && !answer->words &&
            answer->verdict == VERDICT_NO)
            slips_check_deduction(slips, learned.rule);
    }
    return learning->report->revision != revision;
}

// A confirmed guess that holds none of the rules that the user gave or the refusals proved, or only
// those that other rules hold too.
static bool is_unsupported_guess(const Learning *learning, const GArray *rules, const Rule *guess) {
    if (guess->form || !is_guessed_pattern(learning, guess))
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

static bool check_guesses(Slips *slips, const GArray *rules) {
    Learning *learning = slips->learning;
    const Rule *guess = NULL;
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = g_array_index(rules, LearnedRule, i).rule;
        if (!is_unsupported_guess(learning, rules, rule))
            continue;
        if (guess)
            return false;
        guess = rule;
    }
    const Answer *support;
    g_autofree int *example = example_new(learning->problem);
    if (!guess || !g_hash_table_add(slips->checked, (void *)guess->term) ||
        count_support(slips, rules, guess, &support) ||
        !second_question_find((RuleContext){learning, rules, guess},
                              term_unary(learning->problem, TERM_NOT, guess->term), example))
        return false;
    learning_because(learning, "no refusal supports a guess that you confirmed");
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

static bool check_strays(Slips *slips, const GArray *rules) {
    int64_t patterned = 0, strays = 0, nogoods = 0;
    for (guint i = 0; i < rules->len; i++) {
        LearnedRule learned = g_array_index(rules, LearnedRule, i);
        strays += is_stray(learned);
        nogoods += is_stray(learned) && learned.basis == BASIS_NOGOOD;
        patterned += is_stray(learned) ? 0 : rule_weight(learned.rule);
    }
    bool few = strays == 1 || (strays <= MOST_STRAYS && strays * PATTERNED_PER_STRAY <= patterned);
    // Where the language has failed once, every deduction is in doubt.
    bool doubted = slips->learning->report->counters.nogoods > 0;
    for (guint i = 0; i < rules->len; i++) {
        LearnedRule learned = g_array_index(rules, LearnedRule, i);
        bool surprising = few || (learned.basis == BASIS_NOGOOD ? nogoods == 1 : doubted);

        if (is_stray(learned) && surprising && check_stray(slips, rules, learned.rule))
            return true;
    }
    return false;
}

// Shows again just the values by which an accepted example breaks the constraint.
static void check_acceptance(Slips *slips, const Answer *accepted, const VarId *cells, int count) {

    if (second_question_part(slips->learning, accepted->example, cells, count, accepted) ==
        VERDICT_NO)
        overrule(slips, accepted);
}

static bool check_hole(Slips *slips, const Term *hole) {
    Learning *learning = slips->learning;
    g_autoptr(GPtrArray) refuters = tester_refuters(slips->tester, hole);
    if (refuters->len != 1 || !g_hash_table_add(slips->checked, (void *)hole))
        return false;
    const Answer *accepted = refuters->pdata[0];
    g_autofree int *example = example_new(learning->problem);
    g_autofree int *part =
        example_part(learning->problem, accepted->example, hole->scope, hole->scope_size);
    RuleContext context = {learning, learning->model, NULL};
    Verdict verdict = VERDICT_NO; // with no other question, the part itself is a different one
    if (second_question_find(context, broken_otherwise(learning->problem, hole, accepted), example))
        verdict = second_question_part(learning, example, hole->scope, hole->scope_size, accepted);
    else if (accepted->shown_count == hole->scope_size ||
             learning->options.questions == QUESTIONS_COMPLETE)
        verdict = second_question_wider(context, part, accepted);
    if (verdict == VERDICT_NO)
        check_acceptance(slips, accepted, hole->scope, hole->scope_size);
    return true;
}

// `explained` holds the larger trends that have no hole. A trend that is mostly made of them is an
// accident, and its holes are no surprise.
static bool check_holes(Slips *slips, const Regularities *regularities, const Pattern *pattern,
                        Stated *explained) {
    Problem *problem = slips->learning->problem;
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
        if (stated_has(regularities->stated, parts->pdata[i]))
            own += !stated_has(explained, parts->pdata[i]);
        else if (tester_refutes(slips->tester, parts->pdata[i]))
            g_ptr_array_add(holes, parts->pdata[i]);
    }
    if (!holes->len)
        stated_add(explained, rule);
    if (holes->len > MOST_HOLES || (int)holes->len * PATTERNED_PER_HOLE > own)
        return false;
    for (guint i = 0; i < holes->len; i++)
        if (check_hole(slips, holes->pdata[i]))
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

bool slips_drop_groundless(Slips *slips) {
    Learning *learning = slips->learning;
    if (learning->options.questions == QUESTIONS_COMPLETE ||
        slips->grounded_at == learning->report->revision)
        return false;
    g_autoptr(Stated) said = stated_confirmed(learning);
    g_autoptr(GHashTable) grounded = g_hash_table_new(NULL, NULL);
    for (int f = 0; f < evidence_count(learning->evidence); f++) {
        const Answer *answer = evidence_answer(learning->evidence, f);
        if (answer->example && answer->verdict == VERDICT_NO &&
            !g_hash_table_contains(slips->overruled, answer))
            g_hash_table_add(grounded, (void *)only_rejecter(learning, answer->example));
    }
    g_autoptr(GPtrArray) groundless = g_ptr_array_new();
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = model_at(learning, i);
        if (learned.basis == BASIS_DEDUCED && !g_hash_table_contains(grounded, learned.rule) &&
            !stated_has_rule(said, learned.rule) &&
            g_hash_table_add(slips->dropped, (void *)learned.rule->term))
            g_ptr_array_add(groundless, (void *)learned.rule);
    }
    slips->grounded_at = learning->report->revision;
    learning_remove_rules(learning, (const Rule *const *)groundless->pdata, (int)groundless->len);
    return groundless->len;
}

bool slips_check_model(Slips *slips) {
    Learning *learning = slips->learning;
    if (slips->clean_at == learning->report->revision || learning->options.user_is_program)
        return false;

    if (check_refused_deductions(slips))
        return true;
    g_autoptr(Regularities) regularities = regularities_new(learning, slips->tester, false);
    g_autoptr(Stated) explained = state_large_rules(learning);
    for (guint i = 0; i < regularities->trends->len; i++)
        if (check_holes(slips, regularities, &g_array_index(regularities->trends, Trend, i).pattern,
                        explained))
            return true;
    g_autoptr(GArray) rules = simplify_rules(regularities);
    drop_implied_rules(learning, rules, false);
    if (check_strays(slips, rules) || check_guesses(slips, rules))
        return true;
    slips->clean_at = learning->report->revision;
    return false;
}

bool slips_check_nogood(Slips *slips) {
    const Learning *learning = slips->learning;
    const Rule *nogood = NULL;
    for (guint i = 0; i < learning->model->len; i++) {
        if (model_at(learning, i).basis != BASIS_NOGOOD)
            continue;
        if (nogood)
            return false;
        nogood = model_at(learning, i).rule;
    }
    return nogood && !g_hash_table_contains(slips->checked, nogood->term) &&
           check_stray(slips, learning->model, nogood);
}

// How many refusals without a reason were asked a second time. `this_one` says whether it was.
static int count_whys(const Evidence *evidence, const Answer *refusal, bool *this_one) {
    int count = 0;
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Answer *first = evidence_answer(evidence, i);
        for (int j = i + 1;
             first->example && first->verdict == VERDICT_NO && j < evidence_count(evidence); j++) {
            const Answer *second = evidence_answer(evidence, j);
            if (second->shown_count != first->shown_count ||
                !answer_is_part_of(first, second->example))
                continue;
            count += !second->words;
            *this_one |= first == refusal || second == refusal;
        }
    }
    return count;
}

bool slips_ask_why(Slips *slips) {
    Learning *learning = slips->learning;
    LearnedRule last =
        learning->model->len ? model_at(learning, learning->model->len - 1) : (LearnedRule){0};
    if (last.basis != BASIS_NOGOOD || learning->options.questions == QUESTIONS_COMPLETE ||
        learning->options.user_is_program || !learning->report->counters.examples)
        return false;
    const Answer *refusal = evidence_smallest_refusal(learning->evidence, last.rule);
    // After a skip, a nogood may only mean that the narrowing could not go on.
    for (int i = 0; i < evidence_count(learning->evidence); i++)
        if (evidence_answer(learning->evidence, i)->example &&
            evidence_answer(learning->evidence, i)->verdict == VERDICT_SKIP)
            return false;
    bool asked = false;
    if (!refusal || refusal->words || only_rejecter(learning, refusal->example) != last.rule ||
        count_whys(learning->evidence, refusal, &asked) >= MOST_WHYS || asked)
        return false;
    learning_because(learning,
                     "nothing in the language explains this refusal, and no part of it is refused");
    learning_remark(learning, "You refused these cells together, and I cannot see why. Please "
                              "answer with the rule that they break.");
    Verdict verdict = learning_ask_again(learning, refusal->example);
    if (verdict == VERDICT_YES)
        overrule(slips, refusal);
    // Without the nogood, a reason is read. If that fails, the nogood comes back.
    if (verdict == VERDICT_YES ||
        (verdict == VERDICT_NO &&
         evidence_answer(learning->evidence, evidence_count(learning->evidence) - 1)->words))
        learning_remove_rule(learning, last.rule);
    return true;
}

void slips_check_solution(Slips *slips, const Rule *rule) {
    const GPtrArray *solutions = evidence_solutions(slips->learning->evidence);
    const Answer *against = evidence_against_rule(slips->learning->evidence, rule);
    for (guint i = 0; against && i < solutions->len; i++)
        if (solutions->pdata[i] != against &&
            rule_rejects(rule, ((const Answer *)solutions->pdata[i])->example))
            return;
    if (!against || g_hash_table_contains(slips->overruled, against) ||
        !g_hash_table_add(slips->checked, (void *)rule->term))
        return;
    g_autoptr(GArray) cells = rule_broken_cells(rule, against->example);
    check_acceptance(slips, against, (VarId *)(void *)cells->data, (int)cells->len);
}

// Whether the refusal, which is the last answer, breaks a run that made it unlikely.
static bool is_surprise(const Evidence *evidence, const Answer *refusal) {
    bool explains = false, calm = true, accepted_whole = false;
    int run = 0;
    for (int i = evidence_count(evidence) - 1; i-- > 0;) {
        const Answer *answer = evidence_answer(evidence, i);
        if (!answer->example || answer->verdict == VERDICT_SKIP)
            continue;
        if (answer->verdict == VERDICT_NO && answer_is_part_of(answer, refusal->example))
            return false;
        explains |= calm && answer->words;
        calm &= answer->verdict == VERDICT_YES;
        accepted_whole |= calm && answer->complete;
        run += calm;
    }
    return explains || accepted_whole || run >= SURPRISING_RUN;
}

bool slips_check_refusal(Slips *slips, const Answer *refusal) {
    Learning *learning = slips->learning;
    if (refusal != evidence_answer(learning->evidence, evidence_count(learning->evidence) - 1) ||
        refusal->words || refusal->shown_count < LARGE_EXAMPLE ||
        learning->options.user_is_program || learning->options.questions == QUESTIONS_COMPLETE ||
        slips->upheld >= MOST_UPHELD || !is_surprise(learning->evidence, refusal))
        return false;
    if (second_question_refusal((RuleContext){learning, learning->model, NULL}, refusal) ==
        VERDICT_YES)
        overrule(slips, refusal);
    else
        slips->upheld++;
    return true;
}
