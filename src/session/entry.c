#include "session/entry.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "model/form.h"
#include "session/describe.h"
#include <stdlib.h>
#include <string.h>

static const char *const KIND_NAMES[] = {
    [ENTRY_YES] = "yes",
    [ENTRY_NO] = "no",
    [ENTRY_SKIP] = "skip",
    [ENTRY_TELL] = "tell",
    [ENTRY_WITHDRAWAL] = "withdrawn",
    [ENTRY_DEFINITION] = "definition",
};

Entry *entry_new(const Problem *problem, EntryKind kind, const int *example, const Rule *rule,
                 const char *words) {
    Entry *entry = g_new0(Entry, 1);
    entry->kind = kind;
    entry->example = example ? example_copy(problem, example) : NULL;
    entry->rule = rule;
    entry->words = words ? g_utf8_make_valid(words, -1) : NULL;
    entry->withdraws = g_array_new(false, false, sizeof(int));
    return entry;
}

void entry_free(Entry *entry) {
    g_free(entry->example);
    g_free(entry->words);
    g_free(entry->source);
    g_free(entry->defines);
    json_decref(entry->definition);
    g_array_unref(entry->withdraws);
    g_free(entry);
}

GPtrArray *entries_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)entry_free);
}

json_t *entry_to_json(const Problem *problem, const Entry *entry) {
    g_autofree char *rule = entry->rule ? minizinc_write_expr(entry->rule->expr) : NULL;
    json_t *values = entry->example ? describe_values(problem, entry->example) : NULL;
    json_t *withdraws = entry->withdraws->len ? json_array() : NULL;
    for (guint i = 0; i < entry->withdraws->len; i++)
        json_array_append_new(withdraws, json_integer(g_array_index(entry->withdraws, int, i)));
    return json_pack("{s:i, s:i, s:s, s:o*, s:s*, s:o*, s:s*, s:o*, s:o*, s:o*}", "number",
                     entry->number, "turn", entry->turn, "answer", KIND_NAMES[entry->kind],
                     "values", values, "rule", rule, "form",
                     entry->rule ? json_deep_copy(entry->rule->form) : NULL, "words", entry->words,
                     "source", describe_text(entry->source), "withdraws", withdraws, "definition",
                     json_deep_copy(entry->definition));
}

const Rule *restore_rule(Problem *problem, const char *text, const json_t *form, GError **error) {
    // The text is what the user confirmed. Only the cost of a wish needs more than it says.
    const Rule *wish = form_weight(form) > 0 ? form_rule(problem, form, NULL) : NULL;
    g_autofree char *expanded = wish ? minizinc_write_expr(wish->expr) : NULL;
    if (g_strcmp0(expanded, text) == 0)
        return wish;
    const Rule *rule = minizinc_read_rule(problem, text, error);
    if (!rule || !form)
        return rule;
    json_auto_t *leaf =
        json_pack("{s:s, s:O*}", "minizinc", text, "wish", json_object_get(form, "wish"));
    bool fits = form_weight(form) == 0 && form_expand(problem, form, NULL);
    return form_weight(form) < 0 ? rule : rule_with_form(problem, rule, fits ? form : leaf);
}

static bool is_well_formed(const Entry *entry) {
    if (entry->kind == ENTRY_TELL)
        return entry->words && !entry->example && !entry->rule;
    if (entry->kind == ENTRY_DEFINITION)
        return !entry->example && !entry->rule;
    return entry->kind == ENTRY_WITHDRAWAL ? !entry->example : !entry->example != !entry->rule;
}

Entry *entry_from_json(Problem *problem, const json_t *json, GError **error) {
    const char *answer = json_string_value(json_object_get(json, "answer"));
    const char *rule = json_string_value(json_object_get(json, "rule"));
    const json_t *values = json_object_get(json, "values");
    const json_t *withdraws = json_object_get(json, "withdraws");
    size_t kind = 0;
    while (kind < G_N_ELEMENTS(KIND_NAMES) && g_strcmp0(answer, KIND_NAMES[kind]) != 0)
        kind++;

    g_autoptr(Entry) entry =
        entry_new(problem, kind, NULL, NULL, json_string_value(json_object_get(json, "words")));
    entry->number = json_integer_value(json_object_get(json, "number"));
    entry->turn = json_integer_value(json_object_get(json, "turn"));
    entry->source = g_strdup(json_string_value(json_object_get(json, "source")));
    entry->definition = json_deep_copy(json_object_get(json, "definition"));
    for (size_t i = 0; i < json_array_size(withdraws); i++) {
        int number = json_integer_value(json_array_get(withdraws, i));
        g_array_append_val(entry->withdraws, number);
    }
    if (values)
        entry->example = parse_values(problem, values, error);
    if (values && !entry->example)
        return NULL;
    if (rule)
        entry->rule = restore_rule(problem, rule, json_object_get(json, "form"), error);
    if (rule && !entry->rule)
        return NULL;
    if (kind == G_N_ELEMENTS(KIND_NAMES) || !is_well_formed(entry)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "entry %d is incomplete", entry->number);
        return NULL;
    }
    return g_steal_pointer(&entry);
}

bool entry_has_same_subject(const Problem *problem, const Entry *a, const Entry *b) {
    if (a->example && b->example)
        return memcmp(a->example, b->example, problem->variable_count * sizeof(int)) == 0;
    return a->rule && b->rule && a->rule->term == b->rule->term;
}

bool entry_is_answer(const Entry *entry) {
    return !entry->withdrawn && entry->kind <= ENTRY_SKIP;
}

bool entry_confirms(const Entry *entry) {
    return !entry->withdrawn && entry->kind == ENTRY_YES && entry->rule;
}

static int compare_number(const void *number, const void *element) {
    int wanted = *(const int *)number, found = (*(Entry *const *)element)->number;
    return (wanted > found) - (wanted < found);
}

Entry *entries_find(const GPtrArray *entries, int number) {
    if (entries->len == 0)
        return NULL;
    Entry **found = bsearch(&number, entries->pdata, entries->len, sizeof(Entry *), compare_number);
    return found ? *found : NULL;
}

void entries_mark_withdrawn(GPtrArray *entries) {
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        entry->withdrawn = false;
        for (guint k = 0; k < entry->withdraws->len; k++) {
            Entry *earlier = entries_find(entries, g_array_index(entry->withdraws, int, k));
            if (earlier)
                earlier->withdrawn = true;
        }
    }
}
