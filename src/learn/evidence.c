#include "learn/evidence.h"

struct Evidence {
    const Problem *problem;
    GPtrArray *facts;      // Fact *, owned
    GPtrArray *solutions;  // const Fact *
    GHashTable *last_word; // a rule's term to the last answer about it
    VarId *everything;     // all the variables: what each complete example shows
};

static void fact_free(void *data) {
    Fact *fact = data;
    g_free((int *)fact->example);
    g_free((char *)fact->words);
    if (!fact->complete)
        g_free((VarId *)fact->shown);
    g_free(fact);
}

Evidence *evidence_new(const Problem *problem) {
    Evidence *evidence = g_new(Evidence, 1);
    *evidence = (Evidence){
        .problem = problem,
        .facts = g_ptr_array_new_with_free_func(fact_free),
        .solutions = g_ptr_array_new(),
        .last_word = g_hash_table_new(NULL, NULL),
        .everything = g_new(VarId, problem->variable_count),
    };
    for (VarId v = 0; v < problem->variable_count; v++)
        evidence->everything[v] = v;
    return evidence;
}

void evidence_free(Evidence *evidence) {
    if (!evidence)
        return;
    g_ptr_array_unref(evidence->facts);
    g_ptr_array_unref(evidence->solutions);
    g_hash_table_unref(evidence->last_word);
    g_free(evidence->everything);
    g_free(evidence);
}

static VarId *list_shown(const Problem *problem, const int *example, int count) {
    VarId *shown = g_new(VarId, count);
    for (VarId v = 0, i = 0; v < problem->variable_count; v++)
        if (example[v] != HIDDEN)
            shown[i++] = v;
    return shown;
}

const Fact *evidence_add(Evidence *evidence, Fact fact) {
    const Problem *problem = evidence->problem;
    Fact *kept = g_new(Fact, 1);
    *kept = (Fact){
        .id = fact.id, .verdict = fact.verdict, .rule = fact.rule, .words = g_strdup(fact.words)};
    g_ptr_array_add(evidence->facts, kept);
    if (fact.rule) {
        g_hash_table_insert(evidence->last_word, (void *)fact.rule->term, kept);
        return kept;
    }
    kept->example = example_copy(problem, fact.example);
    kept->shown_count = example_shown_count(problem, fact.example);
    kept->complete = kept->shown_count == problem->variable_count;
    kept->shown = kept->complete ? evidence->everything
                                 : list_shown(problem, fact.example, kept->shown_count);
    if (kept->complete && fact.verdict == VERDICT_YES)
        g_ptr_array_add(evidence->solutions, kept);
    return kept;
}

int evidence_count(const Evidence *evidence) {
    return (int)evidence->facts->len;
}

const Fact *evidence_fact(const Evidence *evidence, int index) {
    return evidence->facts->pdata[index];
}

const GPtrArray *evidence_solutions(const Evidence *evidence) {
    return evidence->solutions;
}

static bool agree_on(const VarId *variables, int count, const int *a, const int *b) {
    for (int i = 0; i < count; i++)
        if (a[variables[i]] != b[variables[i]])
            return false;
    return true;
}

bool fact_is_part_of(const Fact *fact, const int *example) {
    return fact->example && agree_on(fact->shown, fact->shown_count, fact->example, example);
}

const Fact *evidence_on_example(const Evidence *evidence, const int *example) {
    int count = example_shown_count(evidence->problem, example);
    g_autofree VarId *shown = list_shown(evidence->problem, example, count);
    const Fact *skip = NULL;
    for (guint i = evidence->facts->len; i-- > 0;) {
        const Fact *fact = evidence->facts->pdata[i];
        if (!fact->example)
            continue;
        if (fact->verdict == VERDICT_YES) {
            if (fact->shown_count >= count && agree_on(shown, count, fact->example, example))
                return fact;
        } else if (fact->shown_count <= count && fact_is_part_of(fact, example)) {
            if (fact->verdict == VERDICT_NO)
                return fact;
            if (fact->shown_count == count)
                skip = fact;
        }
    }
    return skip;
}

const Fact *evidence_last_on_rule(const Evidence *evidence, const Rule *rule) {
    return g_hash_table_lookup(evidence->last_word, rule->term);
}

const Fact *evidence_against_rule(const Evidence *evidence, const Rule *rule) {
    for (guint i = 0; i < evidence->solutions->len; i++) {
        const Fact *solution = evidence->solutions->pdata[i];
        if (!term_value(rule->term, solution->example))
            return solution;
    }
    return NULL;
}

const Fact *evidence_on_rule(const Evidence *evidence, const Rule *rule) {
    const Fact *solution = evidence_against_rule(evidence, rule);
    return solution ? solution : evidence_last_on_rule(evidence, rule);
}

Verdict fact_verdict_on_rule(const Fact *fact) {
    return fact->rule ? fact->verdict : VERDICT_NO;
}

bool evidence_foresaw(const Evidence *evidence, const Fact *refusal) {
    for (int i = 0; evidence_fact(evidence, i) != refusal; i++) {
        const Fact *fact = evidence_fact(evidence, i);
        if (fact->rule && fact->verdict == VERDICT_YES &&
            rule_rejects(fact->rule, refusal->example))
            return true;
    }
    return false;
}
