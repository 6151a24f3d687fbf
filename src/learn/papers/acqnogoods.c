// AcqNogoods: Algorithms 1 and 2 of Mechqrane, Bessiere and Elabbassi, "Using Large Language Models
// to Improve Query-based Constraint Acquisition" (2024).
#include "learn/papers/acqnogoods.h"

#include "learn/enumeration.h"
#include "learn/learning.h"

void subset_split(Subset y, Subset *y1, Subset *y2) {
    *y1 = (Subset){y.variables, (y.count + 1) / 2};
    *y2 = (Subset){y.variables + y1->count, y.count - y1->count};
}

void subset_show(Subset subset, const int *e, int *r) {
    for (int i = 0; i < subset.count; i++)
        r[subset.variables[i]] = e[subset.variables[i]];
}

void subset_hide(Subset subset, int *r) {
    for (int i = 0; i < subset.count; i++)
        r[subset.variables[i]] = HIDDEN;
}

// Algorithm 2. Returns whether S has a variable. A skip counts as "yes": the nogood may then be
// larger than it need be, but it is still an example that the user refused.
static bool one_nogood(Learning *learning, const int *e, int *r, Subset y, bool ask_query) {
    if (ask_query && learning_ask_example(learning, r, NULL) == VERDICT_NO)
        return false;
    if (y.count == 1 || learning_is_over(learning)) {
        subset_show(y, e, r);
        return true;
    }
    Subset y1, y2;
    subset_split(y, &y1, &y2);
    subset_show(y1, e, r);
    bool s1 = one_nogood(learning, e, r, y2, true);
    subset_hide(y1, r);
    bool s2 = one_nogood(learning, e, r, y1, s1);
    return s1 || s2;
}

int *acqnogoods_narrow(Learning *learning, const Answer *refusal) {
    g_autofree int *s = example_new(learning->problem);
    learning_because(learning, "OneNogood: which variables does the refusal need?");
    one_nogood(learning, refusal->example, s, (Subset){refusal->shown, refusal->shown_count},
               false);
    return learning_is_over(learning) ? NULL : g_steal_pointer(&s);
}

// Lines 9 and 10 of Algorithm 1.
static void explain(Learning *learning, const Answer *refusal) {
    g_autofree int *s = acqnogoods_narrow(learning, refusal);
    if (s)
        learning_add_rule(learning, rule_nogood(learning->problem, s), BASIS_NOGOOD);
}

// Algorithm 1.
bool acqnogoods_learn(Learning *learning, G_GNUC_UNUSED GError **error) {
    g_autoptr(GPtrArray) earlier = enumeration_refusals(learning);
    for (guint i = 0; i < earlier->len; i++) {
        const Answer *refusal = earlier->pdata[i];
        if (!learning_rejecting_rule(learning, refusal->example))
            explain(learning, refusal);
    }
    g_autoptr(Enumeration) unseen = enumeration_new(learning);
    g_autofree int *e = example_new(learning->problem);
    while (enumeration_next(unseen, learning->options.max_positive, e)) {
        const Answer *answer;
        if (learning_ask_example(learning, e, &answer) == VERDICT_NO)
            explain(learning, answer);
    }
    return true;
}
