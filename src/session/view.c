#include "session/view.h"

#include "english/english.h"
#include "format/minizinc/minizinc.h"
#include "format/view/view.h"
#include "model/error.h"
#include "model/schema.h"
#include "session/contrast.h"
#include "session/describe.h"
#include "session/found.h"
#include "session/revise.h"
#include "session/support.h"

enum {
    ID_LENGTH = 12,
};

static const char *const ENDINGS[] = {
    [ENDING_NONE] = "unproved",
    [ENDING_PROVED] = "proved",
    [ENDING_PROVED_IN_LANGUAGE] = "proved-in-language",
    [ENDING_UNPROVED] = "unproved",
    [ENDING_STOPPED] = "stopped",
    [ENDING_CONFLICT] = "conflict",
};

static const struct {
    const char *name;
    const char *caveat; // ends the rule's comment in the model
} BASES[] = {
    [BASIS_CONFIRMED] = {"confirmed", ""},
    [BASIS_NOGOOD] = {"refused-example", ""},
    [BASIS_DEDUCED] = {"deduced", ""},
    [BASIS_TESTED] = {"tested", " (Rests on testing alone.)"},
    [BASIS_OPEN] = {"open", " (Still open: no example refutes it.)"},
};

// ---- Answers, rules and progress ----

static json_t *view_answer(Problem *problem, const Entry *entry) {
    json_t *answer = entry_to_json(problem, entry);
    json_object_del(answer, "turn");
    json_object_del(answer, "withdraws");
    if (entry->rule)
        json_object_update_new(answer, describe_rule(problem, entry->rule, NULL));
    return answer;
}

static json_t *view_answers(const History *history) {
    json_t *answers = json_array();
    for (guint i = 0; i < history->entries->len; i++)
        if (entry_is_answer(history->entries->pdata[i]))
            json_array_append_new(answers,
                                  view_answer(history->problem, history->entries->pdata[i]));
    return json_pack("{s:o}", "answers", answers);
}

static json_t *view_rule(Problem *problem, const Support *support, const LearnedRule *learned) {
    g_autoptr(GPtrArray) answers = support_answers(support, learned->rule);
    json_t *numbers = json_array();
    const char *words = NULL;
    for (guint i = 0; i < answers->len; i++) {
        const Entry *entry = answers->pdata[i];
        json_array_append_new(numbers, json_integer(entry->number));
        if (entry->words && (entry->rule || learned->basis == BASIS_TESTED))
            words = entry->words;
    }
    json_t *rule = describe_rule(problem, learned->rule, NULL);
    json_object_update_new(rule, json_pack("{s:s, s:s*, s:o}", "basis", BASES[learned->basis].name,
                                           "words", words, "answers", numbers));
    return rule;
}

static json_t *view_rules(Session *session) {
    g_autoptr(GArray) model = session_model(session);
    g_autoptr(Support) support = support_new(session->history->entries, model);
    Problem *problem = session->history->problem;
    g_autoptr(GPtrArray) given = g_ptr_array_copy(problem->rules, NULL, NULL);
    g_autoptr(GPtrArray) lifted = history_lifted_rules(session->history);
    g_ptr_array_extend(given, problem->wishes, NULL, NULL);
    for (guint i = 0; i < lifted->len; i++)
        g_ptr_array_remove(given, lifted->pdata[i]);
    json_t *rules = describe_rules(problem, given, NULL);
    for (size_t i = 0; i < json_array_size(rules); i++)
        json_object_update_new(json_array_get(rules, i),
                               json_pack("{s:s, s:[]}", "basis", "given", "answers"));
    for (guint i = 0; i < model->len; i++)
        json_array_append_new(rules,
                              view_rule(problem, support, &g_array_index(model, LearnedRule, i)));
    return json_pack("{s:o}", "rules", rules);
}

static json_t *view_counters(const Counters *counters) {
    return json_pack("{s:i, s:i, s:i, s:i, s:i, s:I}", "examples", counters->examples, "rules",
                     counters->rules, "rules_refused", counters->rules_refused, "rules_narrowing",
                     counters->rules_narrowing, "nogoods", counters->nogoods, "variables_shown",
                     (json_int_t)counters->variables_shown);
}

// What an undo would take back.
static const char *last_turn_kind(const History *history) {
    const Entry *last = history_last_turn(history);
    if (!last || last->kind == ENTRY_TELL)
        return last ? "sentence" : NULL;
    if (last->kind == ENTRY_WITHDRAWAL || last->kind == ENTRY_DEFINITION)
        return "change";
    return last->example ? "example" : last->kind == ENTRY_YES ? "rule" : "answer";
}

static json_t *view_progress(const Session *session, bool with_counters) {
    const Snapshot *snapshot = &session->snapshot;
    const GPtrArray *entries = session->history->entries;
    int answers = 0, given = 0, rules = (int)snapshot->model->len;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        answers += entry_is_answer(entry) && !entry->source;
        given += entry_is_answer(entry) && entry->source;
        rules +=
            entry_confirms(entry) && (entry->number > snapshot->last_number || entry->rule->weight);
    }
    int left = snapshot->progress.questions_left;
    return json_pack("{s:i, s:i, s:i, s:o?, s:b, s:b, s:s*, s:o*}", "answers", answers, "given",
                     given, "rules", rules, "questions_left", left < 0 ? NULL : json_integer(left),
                     "stable", snapshot->progress.stable, "can_undo",
                     history_last_turn(session->history) != NULL, "undoes",
                     last_turn_kind(session->history), "counters",
                     with_counters ? view_counters(&snapshot->counters) : NULL);
}

json_t *view_by_name(Session *session, const char *name, GError **error) {
    if (g_str_equal(name, "layout"))
        return describe_layout(session->history->problem);
    if (g_str_equal(name, "rules"))
        return view_rules(session);
    if (g_str_equal(name, "answers"))
        return view_answers(session->history);
    if (g_str_equal(name, "found"))
        return found_view(session, error);
    if (g_str_equal(name, "progress"))
        return view_progress(session, true);
    g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                "a view must be one of layout, rules, answers, progress, found, not \"%s\"", name);
    return NULL;
}

char *view_model(Session *session) {
    Problem *problem = session->history->problem;
    g_autoptr(GArray) model = session_model(session);
    g_autofree const Rule **rules = g_new(const Rule *, model->len);
    g_auto(GStrv) comments = g_new0(char *, model->len + 1);
    for (guint i = 0; i < model->len; i++) {
        const LearnedRule *learned = &g_array_index(model, LearnedRule, i);
        g_autofree char *text = english_rule(problem, learned->rule);
        rules[i] = learned->rule;
        comments[i] = g_strconcat(text, BASES[learned->basis].caveat, NULL);
    }
    g_autoptr(GPtrArray) lifted = history_lifted_rules(session->history);
    g_autoptr(Problem) standing = lifted->len ? minizinc_without(problem, lifted, NULL) : NULL;
    return minizinc_write_model(standing ? standing : problem, rules, (const char *const *)comments,
                                (int)model->len);
}

// ---- Endings ----

// A stop may cut a search short, after which the learner's own verdict means little.
static Ending ending_of(const Session *session) {
    Ending ending = worker_report(session->worker)->ending;
    return session->stopped && ending != ENDING_CONFLICT ? ENDING_STOPPED : ending;
}

static const char *detail_of(const Session *session) {
    const LearnReport *report = worker_report(session->worker);
    if (ending_of(session) == report->ending && report->detail)
        return report->detail;
    return "The model holds what is known so far.";
}

// When an accepted example breaks a rule, the values that do; else NULL.
static json_t *view_culprits(const Problem *problem, const LearnReport *report) {
    if (report->clashing_rules->len != 1)
        return NULL;
    const Rule *rule = report->clashing_rules->pdata[0];
    for (guint i = 0; i < report->clash->len; i++) {
        const Answer *answer = report->clash->pdata[i];
        if (!answer->example || answer->verdict != VERDICT_YES ||
            !rule_rejects(rule, answer->example))
            continue;
        g_autoptr(GArray) cells = rule_broken_cells(rule, answer->example);
        g_autofree int *part =
            example_part(problem, answer->example, (const VarId *)cells->data, (int)cells->len);
        return describe_values(problem, part);
    }
    return NULL;
}

// When accepted examples break a rule that the user may keep, all their numbers; else NULL.
static json_t *view_against(Session *session, const LearnReport *report) {
    if (report->clashing_rules->len != 1)
        return NULL;
    const Rule *rule = session_own_rule(session, report->clashing_rules->pdata[0]);
    g_autoptr(GPtrArray) against = revise_examples_against(session->history, rule);
    json_t *numbers = against->len ? json_array() : NULL;
    for (guint i = 0; i < against->len; i++)
        json_array_append_new(numbers, json_integer(((const Entry *)against->pdata[i])->number));
    return numbers;
}

static json_t *view_clash(Session *session) {
    const LearnReport *report = worker_report(session->worker);
    Problem *problem = session->history->problem;
    json_t *answers = json_array(), *rules = json_array();
    for (guint i = 0; i < report->clash->len; i++) {
        const Answer *answer = report->clash->pdata[i];
        const Entry *entry = entries_find(session->history->entries, answer->id);
        if (entry)
            json_array_append_new(answers, view_answer(problem, entry));
    }
    for (guint i = 0; i < report->clashing_rules->len; i++) {
        const Rule *rule = session_own_rule(session, report->clashing_rules->pdata[i]);
        json_t *described = describe_rule(problem, rule, NULL);
        json_object_set_new(described, "file", json_boolean(is_rule_of_file(problem, rule)));
        json_array_append_new(rules, described);
    }
    return json_pack("{s:o, s:o, s:o*, s:o*}", "answers", answers, "rules", rules, "against",
                     view_against(session, report), "broken", view_culprits(problem, report));
}

static json_t *view_tested(Session *session) {
    g_autoptr(GArray) model = session_model(session);
    g_autoptr(GPtrArray) tested = g_ptr_array_new();
    for (guint i = 0; i < model->len; i++)
        if (g_array_index(model, LearnedRule, i).basis == BASIS_TESTED)
            g_ptr_array_add(tested, (void *)g_array_index(model, LearnedRule, i).rule);
    return describe_rules(session->history->problem, tested, NULL);
}

static json_t *view_ending(Session *session) {
    Ending ending = ending_of(session);
    g_autofree char *model = view_model(session);
    return json_pack("{s:s, s:s, s:o, s:o, s:o, s:o*}", "done", ENDINGS[ending], "model", model,
                     "text", describe_text(detail_of(session)), "tested", view_tested(session),
                     "counters", view_counters(&session->snapshot.counters), "clash",
                     ending == ENDING_CONFLICT ? view_clash(session) : NULL);
}

// ---- Steps ----

static json_t *view_question(const History *history, const Entry *question) {
    Problem *problem = history->problem;
    if (question->example)
        return json_pack("{s:s, s:o*, s:o, s:b}", "ask", "example", "view",
                         view_of_question(problem, question->example), "values",
                         describe_values(problem, question->example), "complete",
                         example_is_complete(problem, question->example));
    json_t *message = json_pack("{s:s}", "ask", "rule");
    json_object_update_new(message, describe_rule(problem, question->rule, NULL));
    json_object_update_new(message, json_pack("{s:s*}", "words", question->words));
    if (question->definition)
        json_object_update_new(message,
                               json_pack("{s:o, s:o}", "text", describe_text(question->defines),
                                         "definition", json_deep_copy(question->definition)));
    else if (question->words)
        contrast_describe(message, problem, history->entries, question->rule, true);
    return message;
}

static json_t *view_focus(const Problem *problem, const GArray *focus) {
    json_t *slices = focus && focus->len ? json_array() : NULL;
    for (guint i = 0; slices && i < focus->len; i++) {
        Slice slice = g_array_index(focus, Slice, i);
        const Dimension *axis = schema_table(problem->schema, slice.table->name)->axes[slice.axis];
        g_autofree char *label = set_label(axis->set, set_member(axis->set, slice.position));
        json_array_append_new(slices, json_pack("{s:s, s:s, s:s}", "table", slice.table->name,
                                                "dimension", axis->name, "label", label));
    }
    return slices;
}

static json_t *view_purpose(const Session *session) {
    if (!session->learners_own)
        return json_pack("{s:s}", "why", "it follows from what you have just said");
    const Question *asked = worker_question(session->worker);
    return json_pack("{s:s, s:o*}", "why", asked->why, "focus",
                     view_focus(session->history->problem, asked->focus));
}

char *view_step_id(const Session *session) {
    const Entry *question = session->question;
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    int state[] = {session->step, history_last_number(session->history)};
    g_checksum_update(sum, (const guchar *)state, sizeof state);
    if (question && question->example) {
        gsize size = session->history->problem->variable_count * sizeof(int);
        g_checksum_update(sum, (const guchar *)question->example, (gssize)size);
    } else if (question) {
        g_autofree char *rule = minizinc_write_expr(question->rule->expr);
        g_checksum_update(sum, (const guchar *)rule, -1);
    }
    return g_strndup(g_checksum_get_string(sum), ID_LENGTH);
}

json_t *view_step(Session *session) {
    if (!session->question && session->step != STEP_DONE)
        return NULL;
    json_t *step = session->question ? view_question(session->history, session->question)
                                     : view_ending(session);
    if (session->question)
        json_object_update_new(step, view_purpose(session));
    g_autofree char *id = view_step_id(session);
    json_t *remark = session->remark->len ? describe_text(session->remark->str) : NULL;
    json_object_update_new(step, json_pack("{s:o*, s:s, s:o}", "remark", remark, "id", id,
                                           "progress", view_progress(session, false)));
    return step;
}

char *view_step_text(Session *session) {
    Problem *problem = session->history->problem;
    const Entry *question = session->question;
    if (!question)
        return session->step == STEP_DONE ? g_strdup(detail_of(session)) : NULL;
    if (question->rule)
        return question->defines ? g_strdup(question->defines)
                                 : english_rule(problem, question->rule);
    GString *text = g_string_new("");
    for (VarId i = 0; i < problem->variable_count; i++) {
        if (question->example[i] == HIDDEN)
            continue;
        g_autofree char *label = set_label(problem->variables[i].domain, question->example[i]);
        g_string_append_printf(text, "%s%s = %s", text->len ? ", " : "", problem->variables[i].name,
                               label);
    }
    return g_string_free(text, false);
}
