// The default learner. It uses whatever the user can give; docs/auto.md has the method.
#include "learn/auto/discover/discover.h"
#include "learn/auto/ending.h"
#include "learn/auto/explanations.h"
#include "learn/auto/generalise/cause.h"
#include "learn/auto/generalise/clique.h"
#include "learn/auto/generalise/generalise.h"
#include "learn/auto/generalise/seed.h"
#include "learn/auto/simplify/merge.h"
#include "learn/auto/simplify/simplify.h"
#include "learn/auto/tuning.h"
#include "learn/learning.h"
#include <math.h>

typedef struct {
    Learning *learning;
    Tester *tester;
    Guesser *guesser;
    Generaliser *generaliser;
    Extremes *extremes;
    Slips *slips;
    Explanations *explanations;
    Closing *closing;
    Discovery *discovery;    // NULL without past tables
    GHashTable *generalised; // const Term *: the model's rules that have had their turn
    int old_answers;         // those that it started on
    int given_solutions;     // those of them that come before any other answer
    int run_start;           // see ending_run_start
    int revision;            // of the model, as last seen
    int changed_at;          // the number of answers then
    int fruitful_at; // the number of answers when the model last gained a rule that is no nogood
    guint fruit;     // how many such rules it had at the last turn
    int *example;
} Auto;

static bool user_explains(const Learning *learning) {
    int refusals = 0;
    for (int i = evidence_count(learning->evidence);
         i-- > 0 && refusals < REFUSALS_THAT_SHOW_A_HABIT;) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        if (!answer->example || answer->verdict != VERDICT_NO)
            continue;
        if (answer->words)
            return true;
        refusals++;
    }
    return !refusals && (learning_can_confirm(learning) || learning->options.user_is_program);
}

// Whether every refusal has led on to a regular pattern, and there has been none for a while. Then
// another is unlikely, and examples may be as bold as for a user who explains.
static bool looks_regular(const Learning *learning) {
    const Evidence *evidence = learning->evidence;
    bool pending = false;
    int calm = 0, patterns = 0;
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->example) {
            pending |= answer->verdict == VERDICT_NO;
            calm = answer->verdict == VERDICT_NO ? 0 : calm + 1;
        } else if (answer->verdict == VERDICT_YES) {
            if (answer->rule->count == 1 &&
                answer->rule->term->scope_size < learning->problem->variable_count)
                return false;
            pending = false;
            patterns++;
        }
    }
    return patterns && !pending && calm >= CALM_AFTER;
}

static bool has_refusal(const Evidence *evidence) {
    for (int i = 0; i < evidence_count(evidence); i++)
        if (evidence_answer(evidence, i)->example &&
            evidence_answer(evidence, i)->verdict == VERDICT_NO)
            return true;
    return false;
}

static Allowance allowance_of(const Auto *self) {
    const Learning *learning = self->learning;
    // Until a refusal shows that this user explains, past tables stand in for most of the search.
    bool untried = self->discovery && !has_refusal(learning->evidence);
    if (untried || (!self->guesser->explains && !learning->report->counters.nogoods))
        return learning_can_confirm(learning) ? careful_allowance : final_allowance;
    Allowance allowance =
        learning->problem->variable_count > MANY_VARIABLES ? long_allowance : bold_allowance;
    if (evidence_count(learning->evidence) >= SHORT_CONVERSATION)
        allowance.lessons[RANK_REMOTE] = 0;
    return allowance;
}

static void guess_from(Auto *self, const Rule *rule) {
    if (!generaliser_propose(self->generaliser, rule))
        clique_grow(self->guesser, rule);
    clique_twin(self->guesser, rule);
}

static void guess_from_nogood(Auto *self, const Rule *nogood) {
    Learning *learning = self->learning;
    g_autofree int *example = nogood_example(learning->problem, nogood->term);
    const Answer *refused = example ? evidence_on_example(learning->evidence, example) : NULL;
    g_autoptr(GPtrArray) causes = refused ? cause_guess(self->guesser, refused) : g_ptr_array_new();
    if (!causes->len && nogood->term->scope_size <= WIDEST_LIFTED_NOGOOD)
        guess_from(self, nogood);
    for (guint i = 0; i < causes->len; i++)
        guess_from(self, causes->pdata[i]);
}

static void generalise(Auto *self, LearnedRule learned) {
    Learning *learning = self->learning;
    guint before = learning->model->len;
    const Answer *refusal =
        self->discovery ? evidence_smallest_refusal(learning->evidence, learned.rule) : NULL;
    if (refusal && !user_said(learning, learned.rule) &&
        discovery_explain_part(self->discovery, refusal))
        return;
    if (learned.basis == BASIS_NOGOOD)
        guess_from_nogood(self, learned.rule);
    else
        guess_from(self, learned.rule);
    for (guint i = before; i < learning->model->len; i++)
        g_hash_table_add(self->generalised, (void *)model_at(learning, i).rule->term);
    if (learned.basis == BASIS_DEDUCED)
        slips_check_deduction(self->slips, learned.rule);
}

// Whether the rule came out of the last exchange, so that guesses about it may still be due.
static bool is_latest(const Learning *learning, const Rule *rule) {
    bool only_rules = true;
    for (int i = evidence_count(learning->evidence); i-- > 0;) {
        const Answer *answer = evidence_answer(learning->evidence, i);
        only_rules &= answer->rule != NULL;
        if (only_rules && answer->rule->term == rule->term)
            return true;
        if (answer->example && (answer->complete || answer->verdict == VERDICT_NO))
            return answer->verdict == VERDICT_NO &&
                   !evidence_last_on_rule(learning->evidence, rule) &&
                   rule_rejects(rule, answer->example);
    }
    return false;
}

// The first rule of the model that has not had its turn; its `rule` is NULL when there is none.
static LearnedRule next_new_rule(const Auto *self) {
    for (guint i = 0; i < self->learning->model->len; i++)
        if (!g_hash_table_contains(self->generalised, model_at(self->learning, i).rule->term))
            return model_at(self->learning, i);
    return (LearnedRule){0};
}

// Makes guesses from each new rule that is no guess itself. On a fresh start, the older rules have
// had theirs.
static void generalise_new_rules(Auto *self) {
    Learning *learning = self->learning;
    bool replaying = evidence_count(learning->evidence) == self->old_answers;
    for (LearnedRule learned;
         learning_can_confirm(learning) && (learned = next_new_rule(self)).rule;) {
        g_hash_table_add(self->generalised, (void *)learned.rule->term);
        if (learned.basis == BASIS_TESTED ||
            (learned.rule->form && !user_said(learning, learned.rule)) ||
            is_guessed_pattern(learning, learned.rule))
            continue;
        if (!replaying ||
            (is_latest(learning, learned.rule) && tester_questions_left(self->tester)))
            generalise(self, learned);
        else
            generaliser_note(self->generaliser, learned.rule);
    }
}

// Reads a reason, or else narrows a refusal down. False when the model accounts for them all.
static bool explain_refusal(Auto *self) {
    if (explanations_read_next(self->explanations))
        return true;
    const Answer *refusal = tester_unexplained(self->tester), *reason;
    if (refusal && self->discovery && discovery_explain(self->discovery, refusal))
        return true;
    if (refusal && !slips_check_refusal(self->slips, refusal))
        tester_narrow(self->tester, refusal, &reason);
    return refusal != NULL;
}

static guint count_nogoods(const Learning *learning, int narrowest) {
    guint count = 0;
    for (guint i = 0; i < learning->model->len; i++)
        count += model_at(learning, i).basis == BASIS_NOGOOD &&
                 model_at(learning, i).rule->term->scope_size >= narrowest;
    return count;
}

// The questions since the model last gained a rule other than a nogood, or had so few nogoods
// that the rest of the language was still worth settling.
static int count_fruitless(Auto *self) {
    const Learning *learning = self->learning;
    guint nogoods = count_nogoods(learning, 0), fruit = learning->model->len - nogoods;
    // Those on two cells are few in any case, and may add up to a comparison.
    bool proving = nogoods && count_nogoods(learning, 3) < FEW_NOGOODS &&
                   tester_questions_left(self->tester) > 0;
    if (!nogoods || proving || fruit > self->fruit)
        self->fruitful_at = evidence_count(learning->evidence);
    self->fruit = fruit;
    return evidence_count(learning->evidence) - MAX(self->fruitful_at, self->old_answers);
}

// -1 while a user who explains is still giving rules, as nothing tells how many are to come, and
// while a refusal is unexplained.
static int estimate_questions_left(Auto *self) {
    const Problem *problem = self->learning->problem;
    int extreme = extremes_examples_left(self->extremes, allowance_of(self));
    if ((self->guesser->explains && !evidence_solutions(self->learning->evidence)->len) ||
        count_nogoods(self->learning, 0))
        return -1;
    if (!self->guesser->explains || !extreme)
        return MAX(1, MAX(tester_questions_left(self->tester), extreme) +
                          closing_examples_left(self->closing));
    // The tester has not had its turn. It needs about one example for each value, and fewer in a
    // small problem, where the search has shown most of them.
    int values = 0;
    for (guint t = 0; t < problem->tables->len; t++)
        values = MAX(values, ((const Table *)problem->tables->pdata[t])->domain->size);
    int widest = MIN(values, problem->variable_count);
    return extreme + (int)(widest * log1p(problem->variable_count / 30.0) / 2);
}

static void report_progress(Auto *self) {
    Learning *learning = self->learning;
    int answers = evidence_count(learning->evidence), quiet = answers - self->changed_at;
    learning_set_progress(learning, (Progress){
                                        .questions_left = estimate_questions_left(self),
                                        .stable = quiet >= STABLE_AFTER && 4 * quiet >= answers &&
                                                  evidence_solutions(learning->evidence)->len,
                                    });
}

// The last steps before an ending. True when one of them asked or changed something.
static bool check_model(Auto *self) {
    return slips_drop_groundless(self->slips) || slips_check_model(self->slips) ||
           ending_keep_refusals(self->learning, self->slips->overruled, INT_MAX);
}

// Fills in the next example to ask. False when the learner has ended or asked something else.
static bool choose_example(Auto *self, const char **obstacle) {
    Learning *learning = self->learning;
    if (self->discovery && discovery_next(self->discovery, self->example))
        return true;
    bool bold = self->guesser->explains || self->discovery || looks_regular(learning);
    if (bold && extremes_next(self->extremes, allowance_of(self), self->example))
        return true;
    if (explanations_release_skipped(self->explanations))
        return false;
    if (explanations_next_test(self->explanations, self->example))
        return true;
    TestResult result = tester_next(self->tester, bold, self->example);
    if (result == TEST_EXAMPLE)
        return true;
    *obstacle = result == TEST_UNKNOWN ? tester_obstacle(self->tester) : NULL;
    if (tester_unexplained(self->tester) || explanations_drop_clashing(self->explanations) ||
        check_model(self))
        return false;
    if (!bold && extremes_next(self->extremes, allowance_of(self), self->example))
        return true;
    return ending_next(learning, self->extremes, self->closing, *obstacle, self->example);
}

static void take_turn(Auto *self) {
    Learning *learning = self->learning;
    self->guesser->explains = user_explains(learning);
    if (self->revision != learning->report->revision) {
        slips_check_nogood(self->slips);
        generalise_new_rules(self);
        if (slips_ask_why(self->slips))
            return;
        self->revision = learning->report->revision;
        self->changed_at = evidence_count(learning->evidence);
    }
    learning_set_progress(learning, (Progress){learning->report->progress.questions_left, false});
    const char *obstacle = "some rules of the language are neither refuted nor implied";
    if (learning_is_over(learning) || explain_refusal(self) ||
        ending_is_out_of_reach(learning, count_fruitless(self)) || !choose_example(self, &obstacle))
        return;
    if (ending_run_is_long(learning, self->run_start)) {
        if (!check_model(self))
            ending_after_run(learning, self->run_start, obstacle);
        return;
    }
    report_progress(self);
    learning_ask_example(learning, self->example, NULL);
}

static guint model_hash(const Learning *learning) {
    guint64 hash = 0;
    for (guint i = 0; i < learning->model->len; i++)
        hash += hash_mix(hash_mix(1, model_at(learning, i).rule->term->id),
                         model_at(learning, i).basis);
    return (guint)hash;
}

// Steps that undo each other would go round for ever, so a fresh answer has to part them.
static void ask_anything(Auto *self) {
    Learning *learning = self->learning;
    learning_because(learning, "the answers so far lead round in a circle");
    if (extremes_any(self->extremes, self->example) == SOLVE_FOUND)
        learning_ask_example(learning, self->example, NULL);
    else
        learning_end(learning, ENDING_UNPROVED,
                     "There is no proof: your answers fit no model in the language.");
}

// Each turn asks, ends, or comes to a model that it has had only a few times since the last answer.
// So the turns between two questions are finite.
static void take_turns(Auto *self) {
    Learning *learning = self->learning;
    g_autoptr(GHashTable) visits = g_hash_table_new(NULL, NULL);
    while (!learning_is_over(learning)) {
        int answers = evidence_count(learning->evidence);
        take_turn(self);
        void *model = GUINT_TO_POINTER(model_hash(learning));
        int visit = GPOINTER_TO_INT(g_hash_table_lookup(visits, model)) + 1;
        g_hash_table_insert(visits, model, GINT_TO_POINTER(visit));
        // A turn may also set one old answer aside, and leave the model as it is.
        bool progressed = visit <= IDLE_TURNS + answers;
        if (!progressed && evidence_count(learning->evidence) == answers)
            ask_anything(self);
        bool asked = evidence_count(learning->evidence) > answers;
        g_assert(asked || progressed || learning_is_over(learning));
        if (asked)
            g_hash_table_remove_all(visits);
    }
}

static int count_given_solutions(const Evidence *evidence) {
    int count = 0;
    while (count < evidence_count(evidence) && evidence_answer(evidence, count)->given &&
           evidence_answer(evidence, count)->complete &&
           evidence_answer(evidence, count)->verdict == VERDICT_YES)
        count++;
    return count;
}

static Auto auto_start(Learning *learning, const Language *language) {
    Auto self = {.learning = learning,
                 .tester = tester_new(learning, language),
                 .generalised = g_hash_table_new(NULL, NULL),
                 .old_answers = evidence_count(learning->evidence),
                 .given_solutions = count_given_solutions(learning->evidence),
                 .revision = -1,
                 .example = example_new(learning->problem)};
    self.run_start = ending_run_start(learning);
    self.discovery = discovery_new(learning);
    self.closing = closing_new(learning);
    self.extremes = extremes_new(learning, self.given_solutions);
    self.guesser = guesser_new(learning, self.tester);
    self.generaliser = generaliser_new(self.guesser);
    self.slips = slips_new(learning, self.tester);
    self.explanations = explanations_new(self.guesser, self.slips);
    return self;
}

static void auto_clear(Auto *self) {
    g_free(self->example);
    closing_free(self->closing);
    g_clear_pointer(&self->discovery, discovery_free);
    explanations_free(self->explanations);
    g_hash_table_unref(self->generalised);
    slips_free(self->slips);
    extremes_free(self->extremes);
    generaliser_free(self->generaliser);
    guesser_free(self->guesser);
    tester_free(self->tester);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Auto, auto_clear)

bool auto_learn(Learning *learning, GError **error) {
    g_autoptr(Language) language =
        language_parse(learning->problem, learning->options.language, error);
    if (!language)
        return false;
    g_auto(Auto) self = auto_start(learning, language);
    if (self.discovery)
        discovery_propose(self.discovery);
    take_turns(&self);
    bool finished =
        learning->report->ending != ENDING_NONE && learning->report->ending != ENDING_STOPPED;
    if (!finished) {
        slips_drop_groundless(self.slips);
        ending_keep_refusals(learning, self.slips->overruled, WIDEST_LEFT_NOGOOD);
    }
    learning_set_progress(learning, (Progress){.questions_left = finished ? 0 : -1});
    simplify_model(learning, self.tester, finished);
    return true;
}
