// Puts questions to the user, unless the answers already settle them.
#include "learn/conflict.h"
#include "learn/learning_state.h"
#include "learn/tuning.h"

// The recorded answer, or NULL when the user stopped.
static const Answer *put_question(Learning *learning, Question question) {
    g_autofree char *remark = g_steal_pointer(&learning->state->remark);
    question.remark = remark;
    question.why = learning->state->why;
    g_assert(question.why && !question.example != !question.rule);
    if (question.example && example_shown_count(learning->problem, question.example) > LARGE_TABLE)
        question.focus = learning->state->focus;
    Reply reply = learning->state->oracle.ask(learning->state->oracle.data, &question);
    g_array_set_size(learning->state->focus, 0);
    g_autofree char *reason = reply.reason;
    if (reply.verdict == VERDICT_STOP) {
        learning_stop(learning);
        return NULL;
    }
    bool explained = reply.verdict == VERDICT_NO && reason && *g_strstrip(reason);
    Answer answer = {
        .id = reply.id,
        .verdict = reply.verdict,
        .example = question.example,
        .rule = question.rule,
        .words = question.rule ? question.words
                 : explained   ? reason
                               : NULL,
    };
    return evidence_add(learning->state->evidence, answer);
}

// `known` is the answer that settles the question, or NULL.
static Verdict ask_example(Learning *learning, const int *example, const Answer *known,
                           const Answer **answer) {
    if (answer)
        *answer = NULL;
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
        learning->state->report.counters.examples++;
        learning->state->report.counters.variables_shown += shown;
        learning->state->report.counters.skipped_examples += known->verdict == VERDICT_SKIP;
    }
    if (answer)
        *answer = known;
    return known->verdict;
}

Verdict learning_ask_example(Learning *learning, const int *example, const Answer **answer) {
    return ask_example(learning, example, evidence_on_example(learning->evidence, example), answer);
}

Verdict learning_ask_afresh(Learning *learning, const int *example, const Answer **answer) {
    int shown = example_shown_count(learning->problem, example);
    for (int i = evidence_count(learning->evidence); i-- > 0;) {
        const Answer *known = evidence_answer(learning->evidence, i);
        if (known->shown_count == shown && answer_is_part_of(known, example))
            return ask_example(learning, example, known, answer);
    }
    return ask_example(learning, example, NULL, answer);
}

Verdict learning_ask_again(Learning *learning, const int *example) {
    return ask_example(learning, example, NULL, NULL);
}

static void add_focus(GArray *focus, Slice slice) {
    for (guint i = 0; i < focus->len; i++) {
        Slice known = g_array_index(focus, Slice, i);
        if (known.table == slice.table && known.axis == slice.axis &&
            known.position == slice.position)
            return;
    }
    if (focus->len < MOST_FOCUS)
        g_array_append_val(focus, slice);
}

void learning_point_at(Learning *learning, const VarId *cells, int count) {
    const Table *table = learning->problem->variables[cells[0]].table;
    int first[MAX_AXES], other[MAX_AXES];
    unsigned differing = 0;
    table_positions(table, cells[0], first);
    for (int i = 1; i < count; i++) {
        if (learning->problem->variables[cells[i]].table != table)
            return;
        table_positions(table, cells[i], other);
        for (int a = 0; a < table->axis_count; a++)
            differing |= (unsigned)(other[a] != first[a]) << a;
    }
    int axis = __builtin_ctz(~differing);
    if (axis < table->axis_count)
        add_focus(learning->state->focus, (Slice){table, axis, first[axis]});
}

bool learning_can_confirm(const Learning *learning) {
    return learning->options.questions == QUESTIONS_ALL && !learning->options.user_is_program;
}

bool learning_can_show(const Learning *learning, const Rule *rule) {
    return learning->state->oracle.fits(learning->state->oracle.data, rule);
}

Verdict learning_ask_rule(Learning *learning, const Rule *rule, const char *words) {
    if (learning_is_over(learning))
        return VERDICT_STOP;
    const Answer *known = evidence_on_rule(learning->evidence, rule);
    if (!known) {
        if (!learning_can_confirm(learning) ||
            (!words && evidence_is_withdrawn(learning->evidence, rule)) ||
            !learning_can_show(learning, rule))
            return VERDICT_SKIP;
        known = put_question(learning, (Question){.rule = rule, .words = words});
        if (!known)
            return VERDICT_STOP;
        learning->state->report.counters.rules++;
        learning->state->report.counters.rules_narrowing += learning->state->narrowing;
        learning->state->report.counters.rules_refused +=
            !learning->state->narrowing && known->verdict == VERDICT_NO;
    }
    Verdict verdict = answer_verdict_on_rule(known);
    if (verdict == VERDICT_YES) {
        learning_add_rule(learning, rule, BASIS_CONFIRMED);
        conflict_after_rule(learning);
    }
    return verdict;
}
