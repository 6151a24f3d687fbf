#include "session/found.h"

#include "learn/auto/discover/conjectures.h"
#include "model/error.h"
#include "model/form.h"
#include "session/describe.h"
#include "session/revise.h"

enum {
    MAX_TICKS = 100
};

static json_t *view_exceptions(const History *history, const Rule *rule) {
    g_autoptr(GPtrArray) against = revise_examples_against(history, rule);
    json_t *places = against->len ? json_array() : NULL;
    for (guint i = 0; i < against->len; i++) {
        const Entry *entry = against->pdata[i];
        g_autoptr(GArray) cells = rule_broken_cells(rule, entry->example);
        json_array_append_new(
            places, json_pack("{s:i, s:o*, s:o}", "answer", entry->number, "source",
                              describe_text(entry->source), "cells",
                              describe_cells(history->problem, (const VarId *)(void *)cells->data,
                                             (int)cells->len)));
    }
    return places;
}

// The search has a problem of its own, as it makes far more rules than it keeps.
static json_t *list_found(Session *session, Problem *problem, Evidence *evidence) {
    g_autoptr(GPtrArray) known = g_ptr_array_copy(problem->rules, NULL, NULL);
    const GPtrArray *entries = session->history->entries;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        const Rule *rule = entry_confirms(entry) ? copy_rule(problem, entry->rule, NULL) : NULL;
        if (rule && !evidence_last_on_rule(evidence, rule))
            evidence_withdraw(evidence, rule); // a wish, which is not to be offered again
        if (rule)
            g_ptr_array_add(known, (void *)rule);
    }
    g_autoptr(GArray) findings = conjectures_list(problem, evidence, known, session->options.seed);
    json_t *list = json_array();
    for (guint i = 0; i < findings->len; i++) {
        Finding finding = g_array_index(findings, Finding, i);
        json_t *item = describe_rule(problem, finding.rule, NULL);
        json_object_update_new(
            item, json_pack("{s:o, s:i, s:i, s:o*}", "form", json_deep_copy(finding.rule->form),
                            "cases", finding.cases, "exceptions", finding.exceptions, "where",
                            view_exceptions(session->history, finding.rule)));
        json_array_append_new(list, item);
    }
    return list;
}

json_t *found_view(Session *session, GError **error) {
    g_autoptr(Problem) problem = copy_problem(session->history->problem, error);
    g_autoptr(Evidence) evidence =
        problem ? history_evidence(session->history, problem, error) : NULL;
    return evidence ? json_pack("{s:o}", "found", list_found(session, problem, evidence)) : NULL;
}

static bool read_tick(Problem *problem, const json_t *tick, size_t index, RuleVerdict *read,
                      GError **error) {
    static const char *const words[] = {
        [VERDICT_YES] = "yes", [VERDICT_NO] = "no", [VERDICT_SKIP] = "skip"};
    const char *answer = json_string_value(json_object_get(tick, "answer"));
    const json_t *given = json_object_get(tick, "form");
    bool wish = g_strcmp0(answer, "wish") == 0;
    size_t verdict = 0;
    while (!wish && verdict < G_N_ELEMENTS(words) && g_strcmp0(answer, words[verdict]) != 0)
        verdict++;
    if (verdict == G_N_ELEMENTS(words) || !json_is_object(given)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "tick %zu needs a \"form\", and an \"answer\" that is \"yes\", \"no\", "
                    "\"wish\" or \"skip\"",
                    index + 1);
        return false;
    }
    json_auto_t *form = json_deep_copy(given);
    if (wish)
        json_object_update_missing_new(form, json_pack("{s:s}", "wish", "middle"));
    *read = (RuleVerdict){form_rule(problem, form, error), wish ? VERDICT_YES : (Verdict)verdict};
    if (!read->rule)
        g_prefix_error(error, "tick %zu: ", index + 1);
    return read->rule;
}

bool found_tick(Session *session, const json_t *ticks, GError **error) {
    size_t count = json_array_size(ticks);
    if (count == 0 || count > MAX_TICKS) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "\"ticks\" must be a list of 1 to %d answers",
                    MAX_TICKS);
        return false;
    }
    RuleVerdict verdicts[MAX_TICKS];
    for (size_t i = 0; i < count; i++) {
        if (!read_tick(session->history->problem, json_array_get(ticks, i), i, &verdicts[i], error))
            return false;
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (verdicts[earlier].rule->term == verdicts[i].rule->term) {
                g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                            "ticks %zu and %zu are about the same rule", earlier + 1, i + 1);
                return false;
            }
        }
    }
    return session_answer_rules(session, verdicts, (int)count, error);
}
