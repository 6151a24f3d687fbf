// A conversation: the next question, and what the user may do at any point of it.
//
// The history is the truth. A learner runs on a copy of the problem and of the facts. A plain
// answer to its question is handed across; any other change starts a new learner on the facts.
#pragma once

#include "session/history.h"
#include "session/worker.h"

typedef enum {
    STEP_FAILED,
    STEP_THINKING,
    STEP_EXAMPLE,
    STEP_RULE,
    STEP_DONE,
    STEP_NONE, // something has changed since the last step
} Step;

// What the learner knew when it last paused, to be shown while it thinks.
typedef struct {
    GArray *model;      // LearnedRule, in the learner's problem
    GHashTable *copies; // from those rules to the same in the history's problem
    int last_number;    // of the entries that it had seen
    Counters counters;
    Progress progress;
} Snapshot;

typedef struct {
    History *history;
    json_t *settings; // the options by name
    LearnOptions options;
    Interpreter *interpreter;
    Worker *worker; // NULL until a step needs it
    Snapshot snapshot;
    Step step;
    Entry *question;      // the one that stands
    Entry *undone;        // the question whose answer was just taken back
    const Entry *awaited; // a rule, confirmed along with a reason, that the learner has yet to ask
    GString *remark;      // goes out with the step
    GPtrArray *waiting;   // char *: sentences to read again after the next definition
    bool learners_own;    // the question that stands is the one that the learner waits on
    bool stopped;
} Session;

// See tacit_session_open.
Session *session_open(const Problem *problem, const char *path, const char *const *options,
                      GError **error);
void session_free(Session *session);

// A negative wait is as long as it takes.
Step session_next(Session *session, int milliseconds, GError **error);

// Each of these is on disk when it returns true, and has changed nothing otherwise.
// `reason` may be NULL. `confirmed` is a reading of it that the user has seen, or NULL.
bool session_answer(Session *session, Verdict verdict, const char *reason, const Rule *confirmed,
                    GError **error);
// "Where possible": the rule that is asked about need not hold, and is a wish. `weight` is the
// "wish" of a form, or NULL.
bool session_answer_wish(Session *session, const json_t *weight, GError **error);
bool session_tell(Session *session, const char *words, const Rule *confirmed, GError **error);
// `definition` is a correction of the schema, or NULL where the one for `words` is turned down.
bool session_define(Session *session, const char *words, const json_t *definition, GError **error);
bool session_undo(Session *session, GError **error);
bool session_withdraw_answer(Session *session, int number, GError **error);
// Withdraws the answers that led to the rule. With `from_file` it may be one of the file's.
bool session_withdraw_rule(Session *session, const Rule *rule, bool from_file, GError **error);
// Withdraws `old`, which may be the file's, and confirms `rule`, in one turn.
bool session_replace_rule(Session *session, const Rule *old, const Rule *rule, GError **error);
typedef struct {
    const Rule *rule;
    Verdict verdict;
} RuleVerdict;
// Answers about rules that were not asked, in one turn. The accepted examples that break a rule
// which is to hold give way, as for session_keep_rule.
bool session_answer_rules(Session *session, const RuleVerdict *verdicts, int count, GError **error);
// Withdraws every accepted example that breaks the rule, in one turn.
bool session_keep_rule(Session *session, const Rule *rule, GError **error);
// Adds those of `examples` (int *) that the history has never had with this verdict.
bool session_add_examples(Session *session, const GPtrArray *examples, Verdict verdict,
                          const char *source, GError **error);
void session_stop(Session *session);
void session_resume(Session *session);

// The rules learned so far, as LearnedRule in the history's problem. The caller frees the array.
GArray *session_model(Session *session);
// One of the learner's rules, in the history's problem. It lasts until the next change.
const Rule *session_own_rule(Session *session, const Rule *rule);
