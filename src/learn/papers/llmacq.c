// LLMAcq: Algorithms 3 and 4 of Mechqrane, Bessiere and Elabbassi, "Using Large Language Models to
// Improve Query-based Constraint Acquisition" (2024).
#include "learn/enumeration.h"
#include "learn/learning.h"
#include "learn/papers/acqnogoods.h"
#include "learn/papers/tuning.h"

typedef enum {
    FOUND_NOTHING,
    FOUND_VARIABLES,
    FOUND_EXIT, // a constraint has been added to the model, or the user stopped
} Found;

// "c <- BERT(Reply); if V-Ask(c) = yes then add c to L". Only a reading that rejects the example
// is offered: with any other, the paper's loop could ask the same thing forever.
static bool confirm_reason(Learning *learning, const Answer *refusal) {
    if (!learning_can_confirm(learning))
        return false;
    g_autoptr(GPtrArray) readings = learning_read_reason(learning, refusal);
    learning_because(learning, "V-Ask: the reading of your reason");
    return readings->len > 0 &&
           learning_ask_rule(learning, readings->pdata[0], refusal->words) == VERDICT_YES;
}

// Algorithm 4.
static Found one_constraint(Learning *learning, const int *e, int *r, Subset y, bool ask_query) {
    learning_because(learning,
                     "OneConstraint: a smaller example may bring a reason that can be read");
    const Answer *answer;
    if (ask_query && learning_ask_example(learning, r, &answer) == VERDICT_NO)
        return confirm_reason(learning, answer) ? FOUND_EXIT : FOUND_NOTHING;
    if (learning_is_over(learning))
        return FOUND_EXIT;
    if (y.count == 1) {
        subset_show(y, e, r);
        return FOUND_VARIABLES;
    }
    Subset y1, y2;
    subset_split(y, &y1, &y2);
    subset_show(y1, e, r);
    Found s1 = one_constraint(learning, e, r, y2, true);
    if (s1 == FOUND_EXIT)
        return FOUND_EXIT;
    subset_hide(y1, r);
    Found s2 = one_constraint(learning, e, r, y1, s1 == FOUND_VARIABLES);
    return s2 == FOUND_NOTHING ? s1 : s2;
}

// Lines 12 to 16 of Algorithm 3.
static void explain(Learning *learning, const Answer *refusal) {
    if (confirm_reason(learning, refusal))
        return;
    g_autofree int *s = example_new(learning->problem);
    Subset x = {refusal->shown, refusal->shown_count};
    learning_set_narrowing(learning, true);
    if (one_constraint(learning, refusal->example, s, x, false) != FOUND_EXIT)
        learning_add_rule(learning, rule_nogood(learning->problem, s), BASIS_NOGOOD);
    learning_set_narrowing(learning, false);
}

// Algorithm 3. The evidence holds `solutions` and #pos.
bool llmacq_learn(Learning *learning, G_GNUC_UNUSED GError **error) {
    g_autoptr(GPtrArray) earlier = enumeration_refusals(learning);
    for (guint i = 0; i < earlier->len && !learning_is_over(learning); i++) {
        const Answer *refusal = earlier->pdata[i];
        if (!learning_rejecting_rule(learning, refusal->example))
            explain(learning, refusal);
    }
    int max_positive = learning->options.max_positive;
    g_autoptr(Enumeration) unseen = enumeration_new(learning);
    g_autofree int *e = example_new(learning->problem);
    while (enumeration_next(unseen, max_positive ? max_positive : LLMACQ_MAX_POSITIVE, e)) {
        const Answer *answer;
        if (learning_ask_example(learning, e, &answer) == VERDICT_NO)
            explain(learning, answer);
    }
    return true;
}
