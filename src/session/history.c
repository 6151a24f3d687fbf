#include "session/history.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "session/describe.h"

// Quoted text counts when problems are compared; comments and space do not.
#define QUOTED "('[^'\\n]*'|\"(?:\\\\.|[^\"\\\\])*+\")"
#define GAP "(?:\\s+|%.*|/\\*(?s:.*?)\\*/)++"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, history_free)

static char *text_of(const Problem *problem) {
    return g_strconcat(problem->source, problem->solve_item, NULL);
}

Problem *copy_problem(const Problem *problem, GError **error) {
    g_autofree char *text = text_of(problem);
    return minizinc_read_text(problem->path, text, NULL, NULL, error);
}

const Rule *copy_rule(Problem *destination, const Rule *rule, GError **error) {
    g_autofree char *text = minizinc_write_expr(rule->expr);
    const Rule *restored = restore_rule(destination, text, rule->form, error);
    if (!restored || !rule->doubt)
        return restored;
    Rule *copy = problem_copy(destination, restored, sizeof *copy);
    copy->doubt = problem_string(destination, rule->doubt);
    copy->by_llm = rule->by_llm;
    return copy;
}

static char *without_layout(const char *source) {
    g_autoptr(GRegex) layout = g_regex_new(QUOTED "|" GAP, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    return g_regex_replace(layout, source, -1, 0, "\\1", 0, NULL);
}

static bool say_the_same(const Problem *a, const Problem *b) {
    if (g_str_equal(a->source, b->source))
        return true;
    g_autofree char *first = without_layout(a->source);
    g_autofree char *second = without_layout(b->source);
    return first && second && g_str_equal(first, second);
}

static Problem *stored_problem(const Journal *journal, GError **error) {
    const json_t *stored = json_object_get(journal_settings(journal), "problem");
    const char *name = json_string_value(json_object_get(stored, "name"));
    const char *text = json_string_value(json_object_get(stored, "text"));
    g_autoptr(GError) fault = NULL;
    Problem *problem = name && text ? minizinc_read_text(name, text, NULL, NULL, &fault) : NULL;
    if (!problem)
        journal_damaged(journal, fault ? fault->message : "it holds no problem", error);
    return problem;
}

// Answers about one problem may be wrong about another, so a file that has any keeps its problem.
static bool store_problem(History *history, const char *path, GError **error) {
    if (json_array_size(journal_entries(history->journal)) > 0) {
        g_autoptr(Problem) stored = stored_problem(history->journal, error);
        if (!stored)
            return false;
        if (!say_the_same(stored, history->problem)) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                        "%s: the problem has changed: this session's answers are about a "
                        "different text than %s has now. The session was left as it is",
                        path, history->problem->path);
            return false;
        }
    }
    g_autofree char *text = text_of(history->problem);
    json_auto_t *settings = json_pack("{s:{s:o, s:s}}", "problem", "name",
                                      describe_text(history->problem->path), "text", text);
    return journal_set(history->journal, settings, error);
}

static bool apply_definition(History *history, const Entry *entry, GError **error) {
    if (entry->kind != ENTRY_DEFINITION || !entry->definition)
        return true;
    if (!history->plain_source) {
        history->plain_source = g_strdup(history->problem->source);
        history->plain_schema = history->problem->schema;
    }
    return minizinc_correct_schema(history->problem, entry->definition, error);
}

// Takes back any definition that is no longer among the entries.
static void redo_definitions(History *history) {
    if (!history->plain_source)
        return;
    g_free(history->problem->source);
    history->problem->source = g_steal_pointer(&history->plain_source);
    history->problem->schema = history->plain_schema;
    for (guint i = 0; i < history->entries->len; i++)
        apply_definition(history, history->entries->pdata[i], NULL);
}

static bool load_entries(History *history, GError **error) {
    const json_t *stored = journal_entries(history->journal);
    for (size_t i = 0; i < json_array_size(stored); i++) {
        g_autoptr(GError) fault = NULL;
        Entry *entry = entry_from_json(history->problem, json_array_get(stored, i), &fault);
        if (!entry)
            return journal_damaged(history->journal, fault->message, error);
        int previous = history_last_number(history);
        g_ptr_array_add(history->entries, entry);
        if (!apply_definition(history, entry, &fault))
            return journal_damaged(history->journal, fault->message, error);
        if (entry->number <= previous)
            return journal_damaged(history->journal, "its answers are out of order", error);
    }
    entries_mark_withdrawn(history->entries);
    return true;
}

History *history_open(const Problem *problem, const char *path, GError **error) {
    if (!problem && !path) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "a session needs a problem or a file");
        return NULL;
    }
    g_autoptr(History) history = g_new0(History, 1);
    history->entries = entries_new();
    history->journal = path ? journal_open(path, problem != NULL, error) : NULL;
    if (path && !history->journal)
        return NULL;
    history->problem =
        problem ? copy_problem(problem, error) : stored_problem(history->journal, error);
    if (!history->problem || (path && problem && !store_problem(history, path, error)) ||
        (path && !load_entries(history, error)))
        return NULL;
    return g_steal_pointer(&history);
}

void history_free(History *history) {
    g_ptr_array_unref(history->entries);
    g_clear_pointer(&history->problem, problem_free);
    journal_free(history->journal);
    g_free(history->plain_source);
    g_free(history);
}

int history_last_number(const History *history) {
    const GPtrArray *entries = history->entries;
    return entries->len ? ((const Entry *)entries->pdata[entries->len - 1])->number : 0;
}

bool history_add(History *history, GPtrArray *turn, GError **error) {
    int first = history_last_number(history) + 1, count = (int)turn->len;
    json_auto_t *records = json_array();
    bool withdraws = false;
    for (int i = 0; i < count; i++) {
        Entry *entry = turn->pdata[i];
        entry->number = first + i;
        entry->turn = first;
        withdraws |= entry->withdraws->len > 0;
        if (history->journal)
            json_array_append_new(records, entry_to_json(history->problem, entry));
    }
    if ((count && !apply_definition(history, turn->pdata[0], error)) ||
        !journal_append(history->journal, records, error)) {
        redo_definitions(history);
        return false;
    }
    g_autofree void **added = g_ptr_array_steal(turn, NULL);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(history->entries, added[i]);
    if (withdraws)
        entries_mark_withdrawn(history->entries);
    return true;
}

const Entry *history_last_turn(const History *history) {
    for (guint i = history->entries->len; i-- > 0;) {
        const Entry *entry = history->entries->pdata[i];
        if (!entry->source && entry->number == entry->turn)
            return entry;
    }
    return NULL;
}

bool history_remove_turn(History *history, const Entry *first, GError **error) {
    Entry **entries = (Entry **)history->entries->pdata;
    guint start = 0;
    g_ptr_array_find(history->entries, first, &start);
    guint end = start + 1;
    while (end < history->entries->len && entries[end]->turn == first->turn)
        end++;
    if (!journal_remove(history->journal, first->number, entries[end - 1]->number, error))
        return false;
    g_ptr_array_remove_range(history->entries, start, end - start);
    redo_definitions(history);
    entries_mark_withdrawn(history->entries);
    return true;
}

static void add_lifted(const GPtrArray *written, const Rule *withdrawn, GPtrArray *lifted) {
    for (guint i = 0; i < written->len; i++)
        if (((const Rule *)written->pdata[i])->term == withdrawn->term)
            g_ptr_array_add(lifted, written->pdata[i]);
}

GPtrArray *history_lifted_rules(const History *history) {
    GPtrArray *lifted = g_ptr_array_new();
    for (guint i = 0; i < history->entries->len; i++) {
        const Entry *entry = history->entries->pdata[i];
        if (entry->kind == ENTRY_WITHDRAWAL && entry->rule)
            add_lifted(entry->rule->weight ? history->problem->wishes : history->problem->rules,
                       entry->rule, lifted);
    }
    return lifted;
}

Problem *history_standing_problem(const History *history, GError **error) {
    g_autoptr(GPtrArray) lifted = history_lifted_rules(history);
    return minizinc_without(history->problem, lifted, error);
}

static bool was_taken_back(const Entry *entry) {
    return entry->rule &&
           (entry->withdrawn ? entry->kind == ENTRY_YES : entry->kind == ENTRY_WITHDRAWAL);
}

Evidence *history_evidence(const History *history, Problem *problem, GError **error) {
    g_autoptr(Evidence) evidence = evidence_new(problem);
    for (guint i = 0; i < history->entries->len; i++) {
        const Entry *entry = history->entries->pdata[i];
        if (was_taken_back(entry)) {
            const Rule *rule = copy_rule(problem, entry->rule, NULL);
            if (rule)
                evidence_withdraw(evidence, rule);
        }
        // Wishes never count in a proof, so no learner sees them.
        if (!entry_is_answer(entry) || (entry->rule && entry->rule->weight))
            continue;
        const Rule *rule = entry->rule ? copy_rule(problem, entry->rule, error) : NULL;
        if (entry->rule && !rule)
            return NULL;
        evidence_add(evidence, (Answer){.id = entry->number,
                                        .verdict = (Verdict)entry->kind,
                                        .example = entry->example,
                                        .rule = rule,
                                        .words = entry->words,
                                        .given = entry->source != NULL});
    }
    return g_steal_pointer(&evidence);
}
