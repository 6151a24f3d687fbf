// What every learner works with: the user to ask, the evidence, and the model so far.
//
// A learner is straight-line code. It may start on evidence from an earlier run, even of another
// algorithm: resume and undo are a fresh start on the facts. So it first takes in what is there,
// and asks through the functions below, which never repeat a question that the facts settle.
#pragma once

#include "learn/evidence.h"
#include "reader/reader.h"
#include "solve/solver.h"

typedef enum {
    QUESTIONS_ALL,
    QUESTIONS_EXAMPLES,
    QUESTIONS_COMPLETE,
} QuestionLevel;

typedef enum {
    STRATEGY_OPTIMAL,
    STRATEGY_OPTIMISTIC,
    STRATEGY_IRREDUNDANT,
    STRATEGY_RANDOM,
} Strategy;

typedef enum {
    TOLERANCE_CLOSEST,
    TOLERANCE_APPROXIMATE,
} Tolerance;

typedef struct {
    const char *algorithm; // NULL for the default
    QuestionLevel questions;
    const char *language; // as in --language; NULL for the default
    guint32 seed;
    int max_positive; // 0 for the algorithm's own
    Strategy strategy;
    Tolerance tolerance;
    bool user_is_program; // it cannot confirm a rule, so readings are tested with examples
} LearnOptions;

typedef struct Learning Learning;

// Exactly one of `example` and `rule` is set.
typedef struct {
    const int *example;
    const Rule *rule;
    const char *words;        // the sentence that `rule` is a reading of, or NULL
    const char *remark;       // something to tell the user first, or NULL
    const Learning *learning; // for the model so far and the progress
} Question;

typedef struct {
    Verdict verdict;
    char *reason; // the learner frees it; may be NULL
    int id;       // for the fact
} Answer;

// The learner's only link to the outside.
typedef struct {
    Answer (*ask)(void *data, const Question *question);
    // A sentence or a typed rule, read. `shown` may be NULL.
    Readings *(*read)(void *data, const char *words, const int *shown);
    // Whether a rule is short enough for a question.
    bool (*fits)(void *data, const Rule *rule);
    void *data;
    GCancellable *cancel; // may be NULL
} Oracle;

// Why a rule is in the model, firmest first.
typedef enum {
    BASIS_CONFIRMED,
    BASIS_NOGOOD,  // it is a refused example
    BASIS_DEDUCED, // it follows from answers, if the user's rules are in the language
    BASIS_TESTED,  // a reading that examples failed to refute
    BASIS_OPEN,    // no answer refutes it: part of a most specific model
} Basis;

typedef struct {
    const Rule *rule;
    Basis basis;
} LearnedRule;

typedef enum {
    ENDING_NONE, // still running
    ENDING_PROVED,
    ENDING_PROVED_IN_LANGUAGE,
    ENDING_UNPROVED,
    ENDING_STOPPED,
    ENDING_CONFLICT,
} Ending;

// Questions really put to the user, and the counters of the LLMAcq paper.
typedef struct {
    int examples;        // E-Ask
    int rules;           // V-Ask, all of them
    int rules_refused;   // V-Ask answered "no" in the main loop
    int rules_narrowing; // V-Ask in OneConstraint
    int nogoods;
    int skipped_examples; // these bar a proof only where the learner needed them
    int64_t variables_shown;
} Counters;

typedef struct {
    int questions_left; // about how many a proof still needs; -1 when the learner cannot tell
    bool stable;        // the model has not changed for a while: the user may stop
} Progress;

struct Learning {
    Problem *problem;
    LearnOptions options;
    Oracle oracle;
    Evidence *evidence;
    GArray *model;  // LearnedRule; starts with the rules that the evidence confirms
    Solver *solver; // the file's rules and the model; replaced when a rule is removed
    int revision;   // goes up whenever the model changes
    GRand *random;
    Counters counters;
    Progress progress;
    bool narrowing; // rule questions count as OneConstraint's
    char *remark;   // goes out with the next question
    Ending ending;
    char *detail;     // the ending in a sentence or two, for the user
    GPtrArray *clash; // const Fact *: with ENDING_CONFLICT, a minimal set of clashing answers
    GPtrArray *clashing_rules; // const Rule *: the rules, the file's too, that take part in it
};

// Borrows all four for its whole life.
Learning *learning_new(Problem *problem, const LearnOptions *options, Oracle oracle,
                       Evidence *evidence);
void learning_free(Learning *learning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Learning, learning_free)

// Whether the user stopped, answers clashed or the learner ended. From then on, every question is
// answered VERDICT_STOP.
bool learning_is_over(const Learning *learning);
// Only the first ending counts.
void learning_end(Learning *learning, Ending ending, const char *format, ...) G_GNUC_PRINTF(3, 4);
void learning_stop(Learning *learning);
// Adds to what the user is told with the next question.
void learning_remark(Learning *learning, const char *format, ...) G_GNUC_PRINTF(2, 3);

// With QUESTIONS_COMPLETE, a part that the facts do not settle is VERDICT_SKIP. `fact` (may be
// NULL) receives the fact behind the verdict, or NULL.
Verdict learning_ask_example(Learning *learning, const int *example, const Fact **fact);
// Asks even if the facts settle it, unless this very example was asked: to check an answer.
Verdict learning_ask_afresh(Learning *learning, const int *example, const Fact **fact);
// "Yes" adds the rule to the model. A rule that may not be asked, or does not fit, is VERDICT_SKIP.
Verdict learning_ask_rule(Learning *learning, const Rule *rule, const char *words);

// Adding a rule that is there already can only raise its basis to confirmed.
void learning_add_rule(Learning *learning, const Rule *rule, Basis basis);
// Each call that removes something builds a new solver.
void learning_remove_rules(Learning *learning, const Rule *const *rules, int count);
void learning_remove_rule(Learning *learning, const Rule *rule);
// A rule of the file or of the model that rejects the example, or NULL.
const Rule *learning_rejecting_rule(const Learning *learning, const int *example);
// A new solver with the file's rules and the model, for a learner that adds clauses of its own.
Solver *learning_new_solver(Learning *learning);

// The readings of a refusal's reason, best first, less those that the evidence rules out and those
// that do not reject the example. Tells the user when there is none. Empty without a reason.
GPtrArray *learning_read_reason(Learning *learning, const Fact *refusal);
