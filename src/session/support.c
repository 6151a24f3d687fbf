#include "session/support.h"

struct Support {
    GPtrArray *facts;     // const Entry *: the confirmations and refused examples that stand
    GHashTable *in_model; // const Term *: the model's rules
    int *explanations;    // for each refusal, how many of those reject it, counted up to 2
};

static bool is_refusal(const Entry *entry) {
    return entry_is_answer(entry) && entry->kind == ENTRY_NO && entry->example;
}

Support *support_new(const GPtrArray *entries, const GArray *model) {
    Support *support = g_new(Support, 1);
    *support =
        (Support){g_ptr_array_new(), g_hash_table_new(NULL, NULL), g_new0(int, entries->len)};
    const LearnedRule *rules = (const LearnedRule *)model->data;
    for (guint r = 0; r < model->len; r++)
        g_hash_table_add(support->in_model, (void *)rules[r].rule->term);
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        int *count = &support->explanations[support->facts->len];
        for (guint r = 0; is_refusal(entry) && r < model->len && *count < 2; r++)
            *count += !rules[r].rule->weight && rule_rejects(rules[r].rule, entry->example);
        if (is_refusal(entry) || entry_confirms(entry))
            g_ptr_array_add(support->facts, entry);
    }
    return support;
}

void support_free(Support *support) {
    g_ptr_array_unref(support->facts);
    g_hash_table_unref(support->in_model);
    g_free(support->explanations);
    g_free(support);
}

static bool has_argument(const Term *term, const Term *argument) {
    for (int i = 0; i < term->count; i++)
        if (term->args[i] == argument)
            return true;
    return false;
}

static bool is_part_of(const Term *part, const Term *whole) {
    if (whole->op != TERM_ALLDIFFERENT || (part->op != TERM_NE && part->op != TERM_ALLDIFFERENT))
        return part == whole;
    for (int i = 0; i < part->count; i++)
        if (!has_argument(whole, part->args[i]))
            return false;
    return true;
}

// A learner may merge confirmed rules into a pattern, and then lists the pattern alone.
static bool confirms(const Support *support, const Entry *entry, const Rule *rule) {
    const Rule *confirmed = entry->rule;
    if (!confirmed || g_hash_table_contains(support->in_model, confirmed->term))
        return confirmed && confirmed->term == rule->term;
    for (int i = 0; i < confirmed->count; i++)
        for (int k = 0; k < rule->count; k++)
            if (is_part_of(confirmed->constraints[i], rule->constraints[k]))
                return true;
    return false;
}

GPtrArray *support_answers(const Support *support, const Rule *rule) {
    const Entry *const *facts = (const Entry *const *)support->facts->pdata;
    g_autoptr(GHashTable) sentences = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < support->facts->len; i++)
        if (facts[i]->words && confirms(support, facts[i], rule))
            g_hash_table_add(sentences, facts[i]->words);
    int own = g_hash_table_contains(support->in_model, rule->term);
    g_autoptr(GPtrArray) answers = g_ptr_array_new();
    g_autoptr(GPtrArray) explained = g_ptr_array_new();
    for (guint i = 0; i < support->facts->len; i++) {
        const Entry *fact = facts[i];
        if (fact->rule ? !confirms(support, fact, rule)
                       : rule->weight || !rule_rejects(rule, fact->example))
            continue;
        bool led = fact->rule || support->explanations[i] == own ||
                   (fact->words && g_hash_table_contains(sentences, fact->words));
        g_ptr_array_add(led ? answers : explained, (void *)fact);
    }
    return g_ptr_array_ref(answers->len ? answers : explained);
}

bool is_rule_of_file(const Problem *problem, const Rule *rule) {
    for (guint i = 0; rule->weight && i < problem->wishes->len; i++)
        if (((const Rule *)problem->wishes->pdata[i])->term == rule->term)
            return true;
    for (guint i = 0; i < problem->rules->len; i++)
        if (((const Rule *)problem->rules->pdata[i])->term == rule->term)
            return true;
    return false;
}
