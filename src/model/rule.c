#include "model/rule.h"

#include "model/capture.h"
#include "model/ground.h"
#include "model/set.h"

const Rule *rule_new(Problem *problem, const Expr *expr, GError **error) {
    expr = expr_avoid_capture(problem, expr);
    const Term *term = ground_condition(problem, expr, error);
    if (!term)
        return NULL;
    Rule *rule = problem_alloc(problem, sizeof *rule);
    *rule = (Rule){.expr = expr, .term = term, .count = term->count, .constraints = term->args};
    if (term->op != TERM_AND) {
        rule->count = !(term->op == TERM_CONSTANT && term->min);
        rule->constraints = &rule->term;
    }
    return rule;
}

const Term *rule_whole(Problem *problem, const Rule *rule) {
    return rule->hidden ? term_binary(problem, TERM_AND, rule->term, rule->hidden) : rule->term;
}

const Rule *rule_nogood(Problem *problem, const int *example) {
    return rule_new(problem, expr_nogood(problem, example), NULL);
}

bool rule_rejects(const Rule *rule, const int *example) {
    return term_judge(rule->term, example) == TRUTH_FALSE;
}

static void add_shown(const Term *term, const int *example, GArray *cells) {
    for (int i = 0; i < term->scope_size; i++)
        if (example[term->scope[i]] != HIDDEN)
            g_array_append_val(cells, term->scope[i]);
}

static void add_repeats(const Term *term, const int *example, GArray *cells) {
    for (int i = 0; i < term->count; i++) {
        const Term *item = term->args[i];
        bool repeated = false;
        for (int j = 0; j < term->count && !repeated && term_is_shown(item, example); j++)
            repeated = i != j && term_is_shown(term->args[j], example) &&
                       term_value(item, example) == term_value(term->args[j], example);
        if (repeated)
            add_shown(item, example, cells);
    }
}

// The count in "count <= k" or "count = k" when it is too high; else NULL.
static const Term *excessive_count(const Term *term, const int *example) {
    if ((term->op != TERM_LE && term->op != TERM_LT && term->op != TERM_EQ) ||
        term->args[0]->op != TERM_SUM || term->args[1]->op != TERM_CONSTANT)
        return NULL;
    const Term *sum = term->args[0];
    int64_t met = 0;
    for (int i = 0; i < sum->count; i++) {
        if (sum->args[i]->op < TERM_EQ)
            return NULL;
        met += term_judge(sum->args[i], example) == TRUTH_TRUE;
    }
    return met >= term->args[1]->min ? sum : NULL;
}

// Of a minimum or a maximum that is known, only the items that reach it.
static void add_deciding(const Term *term, const int *example, GArray *cells) {
    bool extreme = (term->op == TERM_MIN || term->op == TERM_MAX) && term_is_shown(term, example);
    if (!extreme && term->op != TERM_SUM) {
        add_shown(term, example, cells);
        return;
    }
    int64_t reached = extreme ? term_value(term, example) : 0;
    for (int i = 0; i < term->count; i++)
        if (!extreme || term_value(term->args[i], example) == reached)
            add_deciding(term->args[i], example, cells);
}

static void add_broken(const Term *term, const int *example, GArray *cells) {
    if (term_judge(term, example) != TRUTH_FALSE)
        return;
    const Term *count = excessive_count(term, example);
    if (count) {
        for (int i = 0; i < count->count; i++)
            if (term_judge(count->args[i], example) == TRUTH_TRUE)
                add_shown(count->args[i], example, cells);
    } else if (term->op == TERM_AND || term->op == TERM_OR) {
        for (int i = 0; i < term->count; i++)
            add_broken(term->args[i], example, cells);
    } else if (term->op == TERM_ALLDIFFERENT) {
        add_repeats(term, example, cells);
    } else if ((term->op == TERM_LE || term->op == TERM_LT) && term->args[0]->op == TERM_MAX) {
        add_deciding(term->args[0], example, cells);
        add_deciding(term->args[1], example, cells);
    } else {
        add_shown(term, example, cells);
    }
}

GArray *rule_broken_cells(const Rule *rule, const int *example) {
    GArray *cells = g_array_new(false, false, sizeof(VarId));
    add_broken(rule->term, example, cells);
    return g_array_set_size(cells, sort_distinct((VarId *)(void *)cells->data, (int)cells->len));
}
