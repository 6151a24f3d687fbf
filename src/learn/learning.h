// What every learner works with: the user to ask, the evidence, and the model so far.
//
// A learner is straight-line code. It may start on evidence from an earlier run, even of another
// algorithm: resume and undo are a fresh start on the answers. So it first takes in what is there,
// and asks through the functions below, which never repeat a question that the answers settle.
#pragma once

#include "learn/learners.h"
#include "solve/solver.h"

// A learner reads these. Only the functions below change the evidence, the model and the report.
struct Learning {
    Problem *problem;
    LearnOptions options;
    const Evidence *evidence;
    const GArray *model; // LearnedRule; starts with the rules that the evidence confirms
    const LearnReport *report;
    Solver *solver; // the file's rules and the model; replaced when a rule is removed
    GRand *random;
    GCancellable *cancel;        // for searches; may be NULL
    struct LearningState *state; // see learning_state.h
};

// Each runs until learning_is_over, or fails on its options before it asks anything.
bool auto_learn(Learning *learning, GError **error);
bool llmacq_learn(Learning *learning, GError **error);
bool acqnogoods_learn(Learning *learning, GError **error);
bool quacq2_learn(Learning *learning, GError **error);
bool conacq2_learn(Learning *learning, GError **error);
bool conacq1_learn(Learning *learning, GError **error);

static inline LearnedRule model_at(const Learning *learning, guint index) {
    return g_array_index(learning->model, LearnedRule, index);
}

static inline GArray *model_copy(const Learning *learning) {
    return g_array_copy((GArray *)learning->model);
}

// Whether the user stopped, answers clashed or the learner ended. From then on, every question is
// answered VERDICT_STOP.
bool learning_is_over(const Learning *learning);
// Only the first ending counts.
void learning_end(Learning *learning, Ending ending, const char *format, ...) G_GNUC_PRINTF(3, 4);
void learning_stop(Learning *learning);
// Adds to what the user is told with the next question.
void learning_remark(Learning *learning, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Says why the questions from now on are asked. The text must outlive the learning.
void learning_because(Learning *learning, const char *why);
// Draws the eye, in the next example, to the row or day that these cells share, if any.
void learning_point_at(Learning *learning, const VarId *cells, int count);
void learning_set_progress(Learning *learning, Progress progress);
// While it is set, rule questions count as OneConstraint's.
void learning_set_narrowing(Learning *learning, bool narrowing);

// Whether this user may be asked about rules, and whether a rule is short enough for a question.
bool learning_can_confirm(const Learning *learning);
bool learning_can_show(const Learning *learning, const Rule *rule);
// With QUESTIONS_COMPLETE, a part that the answers do not settle is VERDICT_SKIP. `answer` (may be
// NULL) receives the answer behind the verdict, or NULL.
Verdict learning_ask_example(Learning *learning, const int *example, const Answer **answer);
// Asks even if the answers settle it, unless this very example was asked: to check an answer.
Verdict learning_ask_afresh(Learning *learning, const int *example, const Answer **answer);
// Asks even this very example.
Verdict learning_ask_again(Learning *learning, const int *example);
// "Yes" adds the rule to the model. A rule that may not be asked, or does not fit, is VERDICT_SKIP.
Verdict learning_ask_rule(Learning *learning, const Rule *rule, const char *words);

// Adding a rule that is there already can only raise its basis to confirmed.
void learning_add_rule(Learning *learning, const Rule *rule, Basis basis);
// Each call that removes something builds a new solver.
void learning_remove_rules(Learning *learning, const Rule *const *rules, int count);
void learning_remove_rule(Learning *learning, const Rule *rule);
// Precondition: `rules` (LearnedRule) have the model's solutions, so the solver stays.
void learning_restate_model(Learning *learning, const GArray *rules);
// A rule of the file or of the model that rejects the example, or NULL.
const Rule *learning_rejecting_rule(const Learning *learning, const int *example);
// The file's rules and then the model's, as const Rule *. The caller frees the array.
GPtrArray *learning_rules(const Learning *learning);
// The budget, cut to what fits in a wait, for a search whose failure only makes a question poorer.
int learning_budget(const Learning *learning, int budget);
// A new solver with the file's rules and the model, for a learner that adds clauses of its own.
Solver *learning_new_solver(Learning *learning);

// Every reading of a refusal's reason, best first. Precondition: it has one.
Readings *learning_read(Learning *learning, const Answer *refusal);
// The readings of a refusal's reason, best first, less those that the evidence rules out and those
// that do not reject the example. Tells the user when there is none. Empty without a reason.
GPtrArray *learning_read_reason(Learning *learning, const Answer *refusal);
