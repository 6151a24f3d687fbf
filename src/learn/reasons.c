// Reads why an example was refused, and lets the evidence choose among the readings.
#include "english/english.h"
#include "learn/learning_state.h"

static void remark_on_failure(Learning *learning, const Answer *refusal, const Readings *readings) {
    if (!readings->rules->len) {
        learning_remark(learning, "I could not read \"%s\" as a rule.", refusal->words);
        if (readings->remark)
            learning_remark(learning, "%s", readings->remark);
        return;
    }
    const Rule *best = readings->rules->pdata[0];
    const char *trouble = !rule_rejects(best, refusal->example) ? "that example does not break it"
                          : evidence_against_rule(learning->evidence, best)
                              ? "you accepted an example that breaks it"
                              : "you did not confirm that rule when I asked";
    g_autofree char *text = english_rule(learning->problem, best);
    learning_remark(learning, "I read that as \"%s\", but %s.", text, trouble);
}

Readings *learning_read(Learning *learning, const Answer *refusal) {
    const Oracle *oracle = &learning->state->oracle;
    Readings *readings = oracle->read(oracle->data, refusal->words, refusal->example);
    // A wish is no reason to refuse a table.
    for (guint i = readings->rules->len; i-- > 0;) {
        if (!((const Rule *)readings->rules->pdata[i])->weight)
            continue;
        g_ptr_array_remove_index(readings->rules, i);
        if (!readings->remark && !i)
            readings->remark =
                g_strdup("That sounds like a wish: tell it to me as a rule of its own.");
    }
    return readings;
}

GPtrArray *learning_read_reason(Learning *learning, const Answer *refusal) {
    GPtrArray *kept = g_ptr_array_new();
    if (!refusal || !refusal->words)
        return kept;
    const Evidence *evidence = learning->evidence;
    g_autoptr(Readings) readings = learning_read(learning, refusal);
    for (guint i = 0; i < readings->rules->len; i++) {
        const Rule *rule = readings->rules->pdata[i];
        const Answer *known = evidence_on_rule(evidence, rule);
        if (rule_rejects(rule, refusal->example) &&
            (!known || answer_verdict_on_rule(known) == VERDICT_YES))
            g_ptr_array_add(kept, (void *)rule);
    }
    // Older reasons are read again on a fresh start, and the user has heard about those.
    if (!kept->len && refusal == evidence_answer(evidence, evidence_count(evidence) - 1))
        remark_on_failure(learning, refusal, readings);
    return kept;
}
