// Puts questions to the user, unless the facts already settle them.
#include "learn/learning.h"

// The recorded answer, or NULL when the user stopped.
static const Fact *put_question(Learning *learning, Question question) {
    g_autofree char *remark = g_steal_pointer(&learning->remark);
    question.remark = remark;
    question.learning = learning;
    Answer answer = learning->oracle.ask(learning->oracle.data, &question);
    g_autofree char *reason = answer.reason;
    if (answer.verdict == VERDICT_STOP) {
        learning_stop(learning);
        return NULL;
    }
    bool explained = answer.verdict == VERDICT_NO && reason && *g_strstrip(reason);
    Fact fact = {
        .id = answer.id,
        .verdict = answer.verdict,
        .example = question.example,
        .rule = question.rule,
        .words = question.rule ? question.words
                 : explained   ? reason
                               : NULL,
    };
    return evidence_add(learning->evidence, fact);
}

// `known` is the fact that settles the question, or NULL.
static Verdict ask_example(Learning *learning, const int *example, const Fact *known,
                           const Fact **fact) {
    if (fact)
        *fact = NULL;
    if (learning_is_over(learning))
        return VERDICT_STOP;
    if (!known) {
        int shown = example_shown_count(learning->problem, example);
        if (!shown)
            return VERDICT_YES;
        if (learning->options.questions == QUESTIONS_COMPLETE &&
            shown < learning->problem->variable_count)
            return VERDICT_SKIP;
        known = put_question(learning, (Question){.example = example});
        if (!known)
            return VERDICT_STOP;
        learning->counters.examples++;
        learning->counters.variables_shown += shown;
        learning->counters.skipped_examples += known->verdict == VERDICT_SKIP;
    }
    if (fact)
        *fact = known;
    return known->verdict;
}

Verdict learning_ask_example(Learning *learning, const int *example, const Fact **fact) {
    return ask_example(learning, example, evidence_on_example(learning->evidence, example), fact);
}

Verdict learning_ask_afresh(Learning *learning, const int *example, const Fact **fact) {
    int shown = example_shown_count(learning->problem, example);
    for (int i = evidence_count(learning->evidence); i-- > 0;) {
        const Fact *known = evidence_fact(learning->evidence, i);
        if (known->shown_count == shown && fact_is_part_of(known, example))
            return ask_example(learning, example, known, fact);
    }
    return ask_example(learning, example, NULL, fact);
}

Verdict learning_ask_rule(Learning *learning, const Rule *rule, const char *words) {
    if (learning_is_over(learning))
        return VERDICT_STOP;
    const Fact *known = evidence_on_rule(learning->evidence, rule);
    if (!known) {
        if (learning->options.questions != QUESTIONS_ALL || learning->options.user_is_program ||
            !learning->oracle.fits(learning->oracle.data, rule))
            return VERDICT_SKIP;
        known = put_question(learning, (Question){.rule = rule, .words = words});
        if (!known)
            return VERDICT_STOP;
        learning->counters.rules++;
        learning->counters.rules_narrowing += learning->narrowing;
        learning->counters.rules_refused += !learning->narrowing && known->verdict == VERDICT_NO;
    }
    Verdict verdict = fact_verdict_on_rule(known);
    if (verdict == VERDICT_YES)
        learning_add_rule(learning, rule, BASIS_CONFIRMED);
    return verdict;
}
