// What the other layers see of learning: options and an oracle go in, and a report comes out.
#pragma once

#include "learn/evidence.h"
#include "reader/reader.h"
#include <gio/gio.h>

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

// A row, a column or the like.
typedef struct {
    const Table *table;
    int axis, position;
} Slice;

// Exactly one of `example` and `rule` is set.
typedef struct {
    const int *example;
    const Rule *rule;
    const char *words;   // the sentence that `rule` is a reading of, or NULL
    const char *remark;  // something to tell the user first, or NULL
    const char *why;     // the learner's own reason for asking it
    const GArray *focus; // Slice: where a large example is most likely to be wrong; may be NULL
} Question;

typedef struct {
    Verdict verdict;
    char *reason; // the learner frees it; may be NULL
    int id;       // for the answer
} Reply;

// The learner's only link to the outside.
typedef struct {
    Reply (*ask)(void *data, const Question *question);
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

typedef struct {
    const GArray *model; // LearnedRule
    int revision;        // goes up whenever the model changes
    Counters counters;
    Progress progress;
    Ending ending;
    const char *detail; // the ending in a sentence or two, for the user
    const GPtrArray
        *clash; // const Answer *: with ENDING_CONFLICT, a minimal set of clashing answers
    const GPtrArray
        *clashing_rules; // const Rule *: the rules, the file's too, that take part in it
} LearnReport;

// Borrows all four for its whole life.
Learning *learning_new(Problem *problem, const LearnOptions *options, Oracle oracle,
                       Evidence *evidence);
void learning_free(Learning *learning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Learning, learning_free)
// It follows the learner, so another thread may read it only while a question stands.
const LearnReport *learning_report(const Learning *learning);

// Whether there is an algorithm of this name.
bool learners_check(const char *name, GError **error);
// Runs the algorithm that the options name. Answers that clash, before or after, and rules that
// leave no solution make the ending ENDING_CONFLICT.
bool learners_run(Learning *learning, GError **error);
