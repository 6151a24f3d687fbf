#include "simulate/target.h"

// Comments and quoted text come first, so that a keyword or a semicolon inside them is passed over.
#define LANDMARKS "%.*|/\\*(?s:.*?)\\*/|\"(?:\\\\.|[^\"\\\\])*\"|'[^']*'|\\bconstraint\\b|[;{}]"

static void split_source(Target *target) {
    const char *source = target->problem->source;
    g_autoptr(GRegex) landmarks = g_regex_new(LANDMARKS, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free);
    GString *kept = g_string_new(NULL);
    bool in_constraint = false;
    int done = 0, depth = 0;
    for (g_regex_match(landmarks, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start, end;
        g_match_info_fetch_pos(match, 0, &start, &end);
        const char *landmark = source + start;
        // A `let` has constraints and semicolons of its own.
        depth += (*landmark == '{') - (*landmark == '}');
        if (depth)
            continue;
        bool is_sentence = landmark[0] == '%' && landmark[1] == ':';
        if (!in_constraint)
            g_string_append_len(kept, source + done,
                                (is_sentence || *landmark == 'c' ? start : end) - done);
        done = end;
        if (is_sentence) {
            g_ptr_array_add(sentences, g_strstrip(g_strndup(landmark + 2, end - start - 2)));
        } else if (*landmark == 'c') {
            in_constraint = true;
            g_ptr_array_add(target->sentences, sentences);
            sentences = g_ptr_array_new_with_free_func(g_free);
        } else if (*landmark == ';') {
            in_constraint = false;
        }
    }
    if (!in_constraint)
        g_string_append(kept, source + done);
    target->declarations = g_string_free(kept, false);
}

// The constraints that MiniZinc flattened are one rule, the last, and it has no words.
static void drop_flattened(Target *target) {
    const GArray *flattened = target->problem->flattened_items;
    for (guint i = MIN(flattened->len, target->sentences->len); i-- > 0;)
        if (g_array_index(flattened, bool, i))
            g_ptr_array_remove_index(target->sentences, i);
    while (target->sentences->len < target->problem->rules->len)
        g_ptr_array_add(target->sentences, g_ptr_array_new());
}

Target *target_new(Problem *problem) {
    Target *target = g_new0(Target, 1);
    target->problem = problem;
    target->sentences = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    split_source(target);
    drop_flattened(target);
    return target;
}

void target_free(Target *target) {
    problem_free(target->problem);
    g_free(target->declarations);
    g_ptr_array_unref(target->sentences);
    g_free(target);
}
