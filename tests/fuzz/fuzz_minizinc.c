// Any text is read or refused, and a model that is read can be written and read again.
#include "english/english.h"
#include "format/minizinc/minizinc.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Problem) problem = minizinc_read_subset("fuzz.mzn", text, NULL, NULL, &error);
    g_assert_true(!problem == !!error);
    for (guint i = 0; problem && i < problem->rules->len; i++) {
        const Rule *rule = problem->rules->pdata[i];
        g_autofree char *written = minizinc_write_expr(rule->expr);
        const Rule *again = minizinc_read_rule(problem, written, NULL);
        g_assert_true(!again || again->term == rule->term);
        g_free(english_rule(problem, rule));
    }
    if (problem) {
        g_autofree char *model = minizinc_write_model(problem, NULL, NULL, 0);
        problem_free(minizinc_read_subset("again.mzn", model, NULL, NULL, &error));
        g_assert_no_error(error);
    }
    return 0;
}
