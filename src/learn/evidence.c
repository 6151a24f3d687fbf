#include "learn/evidence.h"

struct Evidence {
    const Problem *problem;
    GPtrArray *answers;    // Answer *, owned
    GPtrArray *solutions;  // const Answer *
    GHashTable *last_word; // a rule's term to the last answer about it
    GHashTable *withdrawn; // const Term *
    VarId *everything;     // all the variables: what each complete example shows
};

static void answer_free(void *data) {
    Answer *answer = data;
    g_free((int *)answer->example);
    g_free((char *)answer->words);
    if (!answer->complete)
        g_free((VarId *)answer->shown);
    g_free(answer);
}

Evidence *evidence_new(const Problem *problem) {
    Evidence *evidence = g_new(Evidence, 1);
    *evidence = (Evidence){
        .problem = problem,
        .answers = g_ptr_array_new_with_free_func(answer_free),
        .solutions = g_ptr_array_new(),
        .last_word = g_hash_table_new(NULL, NULL),
        .withdrawn = g_hash_table_new(NULL, NULL),
        .everything = g_new(VarId, problem->variable_count),
    };
    for (VarId v = 0; v < problem->variable_count; v++)
        evidence->everything[v] = v;
    return evidence;
}

void evidence_free(Evidence *evidence) {
    if (!evidence)
        return;
    g_ptr_array_unref(evidence->answers);
    g_ptr_array_unref(evidence->solutions);
    g_hash_table_unref(evidence->last_word);
    g_hash_table_unref(evidence->withdrawn);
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

const Answer *evidence_add(Evidence *evidence, Answer answer) {
    const Problem *problem = evidence->problem;
    g_assert(!answer.example != !answer.rule && answer.verdict != VERDICT_STOP);
    Answer *kept = g_new(Answer, 1);
    *kept = (Answer){.id = answer.id,
                     .verdict = answer.verdict,
                     .rule = answer.rule,
                     .words = g_strdup(answer.words),
                     .given = answer.given};
    g_ptr_array_add(evidence->answers, kept);
    if (answer.rule) {
        g_hash_table_insert(evidence->last_word, (void *)answer.rule->term, kept);
        return kept;
    }
    kept->example = example_copy(problem, answer.example);
    kept->shown_count = example_shown_count(problem, answer.example);
    kept->complete = kept->shown_count == problem->variable_count;
    kept->shown = kept->complete ? evidence->everything
                                 : list_shown(problem, answer.example, kept->shown_count);
    if (kept->complete && answer.verdict == VERDICT_YES)
        g_ptr_array_add(evidence->solutions, kept);
    return kept;
}

int evidence_count(const Evidence *evidence) {
    return (int)evidence->answers->len;
}

const Answer *evidence_answer(const Evidence *evidence, int index) {
    return evidence->answers->pdata[index];
}

const GPtrArray *evidence_solutions(const Evidence *evidence) {
    return evidence->solutions;
}

int evidence_after_last_rule(const Evidence *evidence) {
    int index = evidence_count(evidence);
    for (; index > 0; index--) {
        const Answer *answer = evidence_answer(evidence, index - 1);
        if (answer->verdict == (answer->rule ? VERDICT_YES : VERDICT_NO))
            break;
    }
    return index;
}

int evidence_accepted_in_a_row(const Evidence *evidence, int start) {
    int accepted = 0, since = evidence_after_last_rule(evidence);
    for (int i = MAX(start, since); i < evidence_count(evidence); i++) {
        const Answer *answer = evidence_answer(evidence, i);
        accepted += answer->complete && answer->verdict == VERDICT_YES && !answer->given;
    }
    return accepted;
}

int evidence_skipped_in_a_row(const Evidence *evidence) {
    int count = evidence_count(evidence), skipped = 0;
    while (skipped < count &&
           evidence_answer(evidence, count - 1 - skipped)->verdict == VERDICT_SKIP)
        skipped++;
    return skipped;
}

void evidence_withdraw(Evidence *evidence, const Rule *rule) {
    g_hash_table_add(evidence->withdrawn, (void *)rule->term);
}

bool evidence_is_withdrawn(const Evidence *evidence, const Rule *rule) {
    return g_hash_table_contains(evidence->withdrawn, rule->term);
}

static bool agree_on(const VarId *variables, int count, const int *a, const int *b) {
    for (int i = 0; i < count; i++)
        if (a[variables[i]] != b[variables[i]])
            return false;
    return true;
}

bool answer_is_part_of(const Answer *answer, const int *example) {
    return answer->example &&
           agree_on(answer->shown, answer->shown_count, answer->example, example);
}

const Answer *evidence_on_example(const Evidence *evidence, const int *example) {
    int count = example_shown_count(evidence->problem, example);
    g_autofree VarId *shown = list_shown(evidence->problem, example, count);
    const Answer *skip = NULL;
    for (guint i = evidence->answers->len; i-- > 0;) {
        const Answer *answer = evidence->answers->pdata[i];
        if (!answer->example)
            continue;
        if (answer->verdict == VERDICT_YES) {
            if (answer->shown_count >= count && agree_on(shown, count, answer->example, example))
                return answer;
        } else if (answer->shown_count <= count && answer_is_part_of(answer, example)) {
            if (answer->verdict == VERDICT_NO)
                return answer;
            if (answer->shown_count == count)
                skip = answer;
        }
    }
    return skip;
}

const Answer *evidence_last_on_rule(const Evidence *evidence, const Rule *rule) {
    return g_hash_table_lookup(evidence->last_word, rule->term);
}

const Answer *evidence_against_rule(const Evidence *evidence, const Rule *rule) {
    for (guint i = 0; i < evidence->solutions->len; i++) {
        const Answer *solution = evidence->solutions->pdata[i];
        if (!term_value(rule->term, solution->example))
            return solution;
    }
    return NULL;
}

const Answer *evidence_on_rule(const Evidence *evidence, const Rule *rule) {
    const Answer *solution = evidence_against_rule(evidence, rule);
    return solution ? solution : evidence_last_on_rule(evidence, rule);
}

Verdict answer_verdict_on_rule(const Answer *answer) {
    return answer->rule ? answer->verdict : VERDICT_NO;
}

bool evidence_foresaw(const Evidence *evidence, const Answer *refusal) {
    for (int i = 0; evidence_answer(evidence, i) != refusal; i++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->rule && answer->verdict == VERDICT_YES &&
            rule_rejects(answer->rule, refusal->example))
            return true;
    }
    return false;
}

const Answer *evidence_smallest_refusal(const Evidence *evidence, const Rule *rule) {
    const Answer *smallest = NULL;
    for (int f = 0; f < evidence_count(evidence); f++) {
        const Answer *answer = evidence_answer(evidence, f);
        if (answer->example && answer->verdict == VERDICT_NO &&
            (!smallest || answer->shown_count <= smallest->shown_count) &&
            rule_rejects(rule, answer->example))
            smallest = answer;
    }
    return smallest;
}
