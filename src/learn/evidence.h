// What the user has said, and what that alone settles.
#pragma once

#include "model/rule.h"

typedef enum {
    VERDICT_YES,
    VERDICT_NO,
    VERDICT_SKIP, // does not know
    VERDICT_STOP, // no more questions: unwind and return
} Verdict;

// One answer, about an example or about a rule.
typedef struct {
    int id; // chosen by whoever records it
    Verdict verdict;
    const int *example; // NULL for a rule
    const Rule *rule;   // NULL for an example
    const char *words;  // the reason for a "no", or the sentence that a rule came from; or NULL
    bool given;         // the user brought the example unasked
                        // Set by evidence_add:
    int shown_count;
    const VarId *shown;
    bool complete;
} Answer;

typedef struct Evidence Evidence;

Evidence *evidence_new(const Problem *problem);
void evidence_free(Evidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evidence, evidence_free)

// Keeps a copy. Answers are only ever added, so a reader can catch up from the count that it saw.
const Answer *evidence_add(Evidence *evidence, Answer answer);
int evidence_count(const Evidence *evidence);
const Answer *evidence_answer(const Evidence *evidence, int index);
// The accepted complete examples, as const Answer *.
const GPtrArray *evidence_solutions(const Evidence *evidence);

// The index after the last refused example or confirmed rule: no answer since has added a rule.
int evidence_after_last_rule(const Evidence *evidence);
// The complete examples that were asked and accepted since then, and from index `start` on.
int evidence_accepted_in_a_row(const Evidence *evidence, int start);
int evidence_skipped_in_a_row(const Evidence *evidence);

// Notes that the user took a rule back. That says nothing of its truth, but it is not proposed
// again.
void evidence_withdraw(Evidence *evidence, const Rule *rule);
bool evidence_is_withdrawn(const Evidence *evidence, const Rule *rule);

// Whether `example` shows all that `answer` shows, with the same values.
bool answer_is_part_of(const Answer *answer, const int *example);

// The answer that answers this example: a refused part of it, an accepted example that contains it,
// or a skip of just it. NULL when there is none.
const Answer *evidence_on_example(const Evidence *evidence, const int *example);
// An accepted solution that breaks the rule, or NULL.
const Answer *evidence_against_rule(const Evidence *evidence, const Rule *rule);
// The smallest refused example that the rule rejects, or NULL.
const Answer *evidence_smallest_refusal(const Evidence *evidence, const Rule *rule);
// The last answer about a rule with the same constraints, or NULL.
const Answer *evidence_last_on_rule(const Evidence *evidence, const Rule *rule);
// The answer that answers this rule: the first of those two that there is.
const Answer *evidence_on_rule(const Evidence *evidence, const Rule *rule);
// What an answer from evidence_on_rule says about the rule.
Verdict answer_verdict_on_rule(const Answer *answer);

// Whether a rule confirmed before this refusal, one of the answers, rejects it. It is then no news.
bool evidence_foresaw(const Evidence *evidence, const Answer *refusal);
