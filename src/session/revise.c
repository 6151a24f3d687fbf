#include "session/revise.h"

static bool is_solution(const History *history, const Entry *entry) {
    return entry_is_answer(entry) && entry->kind == ENTRY_YES && entry->example &&
           example_is_complete(history->problem, entry->example);
}

GPtrArray *revise_examples_against(const History *history, const Rule *rule) {
    GPtrArray *against = g_ptr_array_new();
    for (guint i = 0; i < history->entries->len; i++) {
        Entry *entry = history->entries->pdata[i];
        if (is_solution(history, entry) && rule_rejects(rule, entry->example))
            g_ptr_array_add(against, entry);
    }
    return against;
}

// Hides the cells that break the rules. False when none does.
static bool hide_broken_cells(const GPtrArray *rules, const int *example, int *part) {
    bool broken = false;
    for (guint r = 0; r < rules->len; r++) {
        if (!rule_rejects(rules->pdata[r], example))
            continue;
        broken = true;
        g_autoptr(GArray) cells = rule_broken_cells(rules->pdata[r], example);
        for (guint c = 0; c < cells->len; c++)
            part[g_array_index(cells, VarId, c)] = HIDDEN;
    }
    return broken;
}

void revise_drop_examples(const History *history, const GPtrArray *rules, GPtrArray *turn) {
    const Problem *problem = history->problem;
    Entry *withdrawal = NULL;
    for (guint i = 0; i < history->entries->len; i++) {
        const Entry *entry = history->entries->pdata[i];
        g_autofree int *part =
            is_solution(history, entry) ? example_copy(problem, entry->example) : NULL;
        if (!part || !hide_broken_cells(rules, entry->example, part))
            continue;
        if (!withdrawal) {
            withdrawal = entry_new(problem, ENTRY_WITHDRAWAL, NULL, NULL, NULL);
            g_ptr_array_add(turn, withdrawal);
        }
        g_array_append_val(withdrawal->withdraws, entry->number);
        if (entry->source && example_shown_count(problem, part) > 0 &&
            !example_is_complete(problem, part)) {
            Entry *rest = entry_new(problem, ENTRY_YES, part, NULL, NULL);
            rest->source = g_strdup(entry->source);
            g_ptr_array_add(turn, rest);
        }
    }
}
