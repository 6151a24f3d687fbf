#include "support/problems.h"

Problem *problem_from_text(const char *text) {
    g_autoptr(GError) error = NULL;
    Problem *problem = minizinc_read_text("test.mzn", text, NULL, NULL, &error);
    g_assert_no_error(error);
    return problem;
}

Problem *problem_from_example(const char *name) {
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_strdup_printf("examples/%s.mzn", name);
    Problem *problem = minizinc_read_file(path, NULL, &error);
    g_assert_no_error(error);
    return problem;
}

const Rule *rule_from_text(Problem *problem, const char *text) {
    g_autoptr(GError) error = NULL;
    const Rule *rule = minizinc_read_rule(problem, text, &error);
    g_assert_no_error(error);
    return rule;
}

int *example_from_text(const Problem *problem, const char *text) {
    g_auto(GStrv) labels = g_strsplit(text, " ", -1);
    g_assert_cmpint(g_strv_length(labels), ==, problem->variable_count);
    int *example = example_new(problem);
    for (VarId v = 0; v < problem->variable_count; v++)
        if (!g_str_equal(labels[v], "_"))
            g_assert_true(set_find_label(problem->variables[v].domain, labels[v], &example[v]));
    return example;
}

bool example_advance(const Problem *problem, int *example) {
    bool first = example[0] == HIDDEN;
    for (VarId v = 0; v < problem->variable_count; v++) {
        const ValueSet *domain = problem->variables[v].domain;
        if (!first && example[v] != domain->max) {
            example[v] = set_member(domain, set_position(domain, example[v]) + 1);
            return true;
        }
        example[v] = domain->min;
    }
    return first;
}

bool rules_accept(const GPtrArray *rules, const int *example) {
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = rules->pdata[i];
        if (!term_value(rule->term, example))
            return false;
    }
    return true;
}

int count_by_brute_force(const Problem *problem, const GPtrArray *rules) {
    int count = 0;
    g_autofree int *example = example_new(problem);
    while (example_advance(problem, example))
        count += rules_accept(rules, example);
    return count;
}
