// Every rule of the examples that are said in words has a form. tests/model/forms/A-B.jsonl has a
// line for each rule of examples/A/B.mzn.
#include "english/english.h"
#include "support/forms.h"
#include "support/problems.h"

#define FORMS "tests/model/forms"

static GStrv lines_of(const char *path) {
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return g_strsplit(g_strchomp(text), "\n", -1);
}

// For each constraint, the number of the rule that it is a meaning of: `%or` starts no new one.
static GArray *rule_numbers(const Problem *problem) {
    GArray *numbers = g_array_new(false, false, sizeof(int));
    g_auto(GStrv) lines = lines_of(problem->path);
    for (int i = 0, number = -1; lines[i]; i++)
        if (g_str_has_prefix(lines[i], "constraint")) {
            number += !g_str_has_prefix(lines[i - 1], "%or");
            g_array_append_val(numbers, number);
        }
    return numbers;
}

static void test_example(const void *name) {
    g_autofree char *path = g_build_filename(FORMS, name, NULL);
    g_autofree char *example = g_strndup(name, strlen(name) - strlen(".jsonl"));
    g_autoptr(Problem) problem = problem_from_example(g_strdelimit(example, "-", '/'));
    g_autoptr(GArray) numbers = rule_numbers(problem);
    g_auto(GStrv) forms = lines_of(path);
    g_assert_cmpint(g_array_index(numbers, int, numbers->len - 1) + 1, ==, g_strv_length(forms));
    for (int n = 0; forms[n]; n++) {
        const Rule *rule = rule_from_form(problem, forms[n]);
        g_autofree char *code = minizinc_write_expr(rule->expr);
        g_autofree char *text = english_rule(problem, rule);
        g_test_message("%s", text);
        g_assert_cmpint(strlen(code), <=, 400);
        g_assert_true(rule_from_text(problem, code)->term == rule->term);
        bool meant = false;
        for (guint i = 0; i < numbers->len && !meant; i++)
            meant = g_array_index(numbers, int, i) == n &&
                    rules_are_equivalent(problem, rule, problem->rules->pdata[i]);
        if (!meant)
            g_test_fail_printf("%s means something else: %s", forms[n], code);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GDir) folder = g_dir_open(FORMS, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *test = g_strconcat("/form/", name, NULL);
        g_test_add_data_func_full(test, g_strdup(name), test_example, g_free);
    }
    return g_test_run();
}
