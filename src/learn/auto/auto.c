// The default learner. It uses whatever the user can give; docs/auto.md has the method.
#include "learn/auto/cause.h"
#include "learn/auto/clique.h"
#include "learn/auto/compact.h"
#include "learn/auto/ending.h"
#include "learn/auto/lift.h"
#include "learn/auto/listener.h"
#include "learn/auto/merge.h"
#include "learn/auto/past.h"
#include "learn/learners.h"
#include <math.h>

enum {
    RECENT_REFUSALS = 6, // a user who gave a reason for one of them explains
    CALM_AFTER = 8,      // accepted examples
    MANY_VARIABLES = 200,
    SHORT_CONVERSATION = 46, // answers: within it, there is time for far-fetched rules
    WIDEST_LIFTED_NOGOOD = 3,
    WIDEST_LEFT_NOGOOD = 40, // after a stop; a wider one says next to nothing, at great length
    STABLE_AFTER = 10,       // answers without a change to the model, and a quarter of all
};

// A refusal costs two questions when the user explains it, and many when it has to be narrowed.
static const Allowance bold_hunt = {{26, 18, 32}};
static const Allowance long_hunt = {{50, 36, 0}}; // one example takes few gauges to their ends
static const Allowance careful_hunt = {{10, 0, 0}};
static const Allowance final_hunt = {{3, 0, 0}};

typedef struct {
    Learning *learning;
    Prober *prober;
    Guesser *guesser;
    Lifter *lifter;
    Hunter *hunter;
    Checker *checker;
    Listener *listener;
    GHashTable *generalized; // const Term *: the model's rules that have had their turn
    int old_facts;           // those that it started on
    int given_solutions;     // those of them that come before any other fact
    int run_start;           // see ending_run_start
    int revision;            // of the model, as last seen
    int changed_at;          // the number of facts then
    int *example;
} Auto;

static bool user_explains(const Learning *learning) {
    int refusals = 0;
    for (int i = evidence_count(learning->evidence); i-- > 0 && refusals < RECENT_REFUSALS;) {
        const Fact *fact = evidence_fact(learning->evidence, i);
        if (!fact->example || fact->verdict != VERDICT_NO)
            continue;
        if (fact->words)
            return true;
        refusals++;
    }
    return !refusals && (can_confirm(learning) || learning->options.user_is_program);
}

// Whether every refusal has led on to a regular pattern, and there has been none for a while. Then
// another is unlikely, and examples may be as bold as for a user who explains.
static bool looks_regular(const Learning *learning) {
    const Evidence *evidence = learning->evidence;
    bool pending = false;
    int calm = 0, patterns = 0;
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Fact *fact = evidence_fact(evidence, i);
        if (fact->example) {
            pending |= fact->verdict == VERDICT_NO;
            calm = fact->verdict == VERDICT_NO ? 0 : calm + 1;
        } else if (fact->verdict == VERDICT_YES) {
            if (fact->rule->count == 1 &&
                fact->rule->term->scope_size < learning->problem->variable_count)
                return false;
            pending = false;
            patterns++;
        }
    }
    return patterns && !pending && calm >= CALM_AFTER;
}

static Allowance allowance_of(const Auto *self) {
    const Learning *learning = self->learning;
    if (!self->guesser->explains && !learning->counters.nogoods)
        return can_confirm(learning) ? careful_hunt : final_hunt;
    Allowance allowance =
        learning->problem->variable_count > MANY_VARIABLES ? long_hunt : bold_hunt;
    if (evidence_count(learning->evidence) >= SHORT_CONVERSATION)
        allowance.lessons[RANK_REMOTE] = 0;
    return allowance;
}

static void guess_from(Auto *self, const Rule *rule) {
    if (!lifter_lift(self->lifter, rule))
        clique_grow(self->guesser, rule);
    clique_twin(self->guesser, rule);
}

static void guess_from_nogood(Auto *self, const Rule *nogood) {
    Learning *learning = self->learning;
    g_autofree int *example = nogood_example(learning->problem, nogood->term);
    const Fact *refused = example ? evidence_on_example(learning->evidence, example) : NULL;
    g_autoptr(GPtrArray) causes = refused ? cause_guess(self->guesser, refused) : g_ptr_array_new();
    if (!causes->len && nogood->term->scope_size <= WIDEST_LIFTED_NOGOOD)
        guess_from(self, nogood);
    for (guint i = 0; i < causes->len; i++)
        guess_from(self, causes->pdata[i]);
}

static void generalize(Auto *self, LearnedRule learned) {
    Learning *learning = self->learning;
    guint before = learning->model->len;
    if (learned.basis == BASIS_NOGOOD)
        guess_from_nogood(self, learned.rule);
    else
        guess_from(self, learned.rule);
    for (guint i = before; i < learning->model->len; i++)
        g_hash_table_add(self->generalized, (void *)model_at(learning, i).rule->term);
    if (learned.basis == BASIS_DEDUCED)
        checker_check_deduction(self->checker, learned.rule);
}

// Whether the rule came out of the last exchange, so that guesses about it may still be due.
static bool is_latest(const Learning *learning, const Rule *rule) {
    bool only_rules = true;
    for (int i = evidence_count(learning->evidence); i-- > 0;) {
        const Fact *fact = evidence_fact(learning->evidence, i);
        only_rules &= fact->rule != NULL;
        if (only_rules && fact->rule->term == rule->term)
            return true;
        if (fact->example && (fact->complete || fact->verdict == VERDICT_NO))
            return fact->verdict == VERDICT_NO &&
                   !evidence_last_on_rule(learning->evidence, rule) &&
                   rule_rejects(rule, fact->example);
    }
    return false;
}

// The first rule of the model that has not had its turn; its `rule` is NULL when there is none.
static LearnedRule next_new_rule(const Auto *self) {
    for (guint i = 0; i < self->learning->model->len; i++)
        if (!g_hash_table_contains(self->generalized, model_at(self->learning, i).rule->term))
            return model_at(self->learning, i);
    return (LearnedRule){0};
}

// Makes guesses from each new rule that is no guess itself. On a fresh start, the older rules have
// had theirs.
static void generalize_new_rules(Auto *self) {
    Learning *learning = self->learning;
    bool replaying = evidence_count(learning->evidence) == self->old_facts;
    for (LearnedRule learned; can_confirm(learning) && (learned = next_new_rule(self)).rule;) {
        g_hash_table_add(self->generalized, (void *)learned.rule->term);
        if (learned.basis == BASIS_TESTED || is_guessed_pattern(learning, learned.rule))
            continue;
        if (!replaying ||
            (is_latest(learning, learned.rule) && prober_questions_left(self->prober)))
            generalize(self, learned);
        else
            lifter_note(self->lifter, learned.rule);
    }
}

// Reads a reason, or else narrows a refusal down. False when the model accounts for them all.
static bool explain_refusal(Auto *self) {
    if (listener_read_next(self->listener))
        return true;
    const Fact *refusal = prober_unexplained(self->prober), *reason;
    if (refusal && !checker_check_refusal(self->checker, refusal))
        prober_narrow(self->prober, refusal, &reason);
    return refusal != NULL;
}

// -1 while a user who explains is still giving rules, as nothing tells how many are to come.
static int estimate_questions_left(Auto *self) {
    const Problem *problem = self->learning->problem;
    int hunting = hunter_examples_left(self->hunter, allowance_of(self));
    if (self->guesser->explains && !evidence_solutions(self->learning->evidence)->len)
        return -1;
    if (!self->guesser->explains || !hunting)
        return MAX(1, MAX(prober_questions_left(self->prober), hunting));
    // The prober has not had its turn. It needs about one example for each value, and fewer in a
    // small problem, where the hunt has shown most of them.
    int values = 0;
    for (guint t = 0; t < problem->tables->len; t++)
        values = MAX(values, ((const Table *)problem->tables->pdata[t])->domain->size);
    int widest = MIN(values, problem->variable_count);
    return hunting + (int)(widest * log1p(problem->variable_count / 30.0) / 2);
}

static void report_progress(Auto *self) {
    Learning *learning = self->learning;
    int facts = evidence_count(learning->evidence), quiet = facts - self->changed_at;
    learning->progress = (Progress){
        .questions_left = estimate_questions_left(self),
        .stable = quiet >= STABLE_AFTER && 4 * quiet >= facts &&
                  evidence_solutions(learning->evidence)->len,
    };
}

// The last steps before an ending. True when one of them asked or changed something.
static bool check_model(Auto *self) {
    return checker_drop_groundless(self->checker) || checker_check_model(self->checker) ||
           ending_keep_refusals(self->learning, self->checker->overruled, INT_MAX);
}

// Fills in the next example to ask. False when the learner has ended or asked something else.
static bool choose_example(Auto *self, const char **obstacle) {
    Learning *learning = self->learning;
    bool bold = self->guesser->explains || looks_regular(learning);
    if (bold && hunter_next(self->hunter, allowance_of(self), self->example))
        return true;
    if (listener_release_skipped(self->listener))
        return false;
    if (listener_next_test(self->listener, self->example))
        return true;
    ProbeResult result = prober_next(self->prober, bold, self->example);
    if (result == PROBE_EXAMPLE)
        return true;
    *obstacle = result == PROBE_UNKNOWN ? prober_obstacle(self->prober) : NULL;
    if (prober_unexplained(self->prober) || check_model(self))
        return false;
    if (!bold && hunter_next(self->hunter, allowance_of(self), self->example))
        return true;
    return ending_next(learning, self->hunter, *obstacle, self->example);
}

static void take_turn(Auto *self) {
    Learning *learning = self->learning;
    self->guesser->explains = user_explains(learning);
    if (self->revision != learning->revision) {
        checker_check_nogood(self->checker);
        generalize_new_rules(self);
        self->revision = learning->revision;
        self->changed_at = evidence_count(learning->evidence);
    }
    learning->progress.stable = false;
    const char *obstacle = "some rules of the language are neither refuted nor implied";
    if (learning_is_over(learning) || explain_refusal(self) || !choose_example(self, &obstacle))
        return;
    if (ending_run_is_long(learning, self->run_start)) {
        if (!check_model(self))
            ending_after_run(learning, self->run_start, obstacle);
        return;
    }
    report_progress(self);
    learning_ask_example(learning, self->example, NULL);
}

// Past solutions are most of what it starts on. A conversation that is well under way has many
// other examples, or else its solutions were chosen to break patterns.
static bool starts_on_solutions(const Auto *self) {
    const Evidence *evidence = self->learning->evidence;
    int examples = 0, solutions = (int)evidence_solutions(evidence)->len;
    for (int i = 0; i < evidence_count(evidence); i++)
        examples += evidence_fact(evidence, i)->example != NULL;
    return solutions && can_confirm(self->learning) &&
           (self->given_solutions || 2 * solutions > examples) &&
           prober_questions_left(self->prober);
}

static int count_given_solutions(const Evidence *evidence) {
    int count = 0;
    while (count < evidence_count(evidence) && evidence_fact(evidence, count)->complete &&
           evidence_fact(evidence, count)->verdict == VERDICT_YES)
        count++;
    return count;
}

static Auto auto_start(Learning *learning, const Language *language) {
    Auto self = {.learning = learning,
                 .prober = prober_new(learning, language),
                 .generalized = g_hash_table_new(NULL, NULL),
                 .old_facts = evidence_count(learning->evidence),
                 .given_solutions = count_given_solutions(learning->evidence),
                 .revision = -1,
                 .example = example_new(learning->problem)};
    self.run_start = ending_run_start(learning, self.given_solutions);
    self.hunter = hunter_new(learning, self.given_solutions);
    self.guesser = guesser_new(learning, self.prober);
    self.lifter = lifter_new(self.guesser);
    self.checker = checker_new(learning, self.prober);
    self.listener = listener_new(self.guesser, self.checker);
    return self;
}

static void auto_clear(Auto *self) {
    g_free(self->example);
    listener_free(self->listener);
    g_hash_table_unref(self->generalized);
    checker_free(self->checker);
    hunter_free(self->hunter);
    lifter_free(self->lifter);
    guesser_free(self->guesser);
    prober_free(self->prober);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Auto, auto_clear)

bool auto_learn(Learning *learning, GError **error) {
    g_autoptr(Language) language =
        language_parse(learning->problem, learning->options.language, error);
    if (!language)
        return false;
    g_auto(Auto) self = auto_start(learning, language);
    if (starts_on_solutions(&self)) {
        generalize_new_rules(&self);
        past_propose(self.guesser, language, hunter_gauges(self.hunter));
    }
    while (!learning_is_over(learning))
        take_turn(&self);
    bool finished = learning->ending != ENDING_NONE && learning->ending != ENDING_STOPPED;
    if (!finished) {
        checker_drop_groundless(self.checker);
        ending_keep_refusals(learning, self.checker->overruled, WIDEST_LEFT_NOGOOD);
    }
    learning->progress = (Progress){.questions_left = finished ? 0 : -1};
    compact_model(learning, self.prober, finished);
    return true;
}
