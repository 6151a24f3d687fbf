#include "support/forms.h"

#include "solve/solver.h"

json_t *json_from_text(const char *text) {
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    json_error_t fault;
    json_t *json = json_loads(quoted, JSON_DECODE_ANY, &fault);
    if (!json)
        g_error("%s: %s", text, fault.text);
    return json;
}

const Rule *rule_from_form(Problem *problem, const char *text) {
    g_autoptr(GError) error = NULL;
    json_auto_t *form = json_from_text(text);
    const Rule *rule = form_rule(problem, form, &error);
    g_assert_no_error(error);
    return rule;
}

static bool implies(Problem *problem, const Rule *a, const Rule *b) {
    g_autoptr(Solver) solver = solver_new(problem, 1, NULL);
    g_autoptr(GHashTable) own = g_hash_table_new(NULL, NULL);
    solver_require(solver, a->term);
    for (int i = 0; i < a->count; i++)
        g_hash_table_add(own, (void *)a->constraints[i]);
    for (int i = 0; i < b->count; i++)
        if (!g_hash_table_contains(own, b->constraints[i]) &&
            solver_break(solver, b->constraints[i], BUDGET_UNLIMITED, NULL) != SOLVE_NONE)
            return false;
    return true;
}

bool rules_are_equivalent(Problem *problem, const Rule *a, const Rule *b) {
    return a->term == b->term || (implies(problem, a, b) && implies(problem, b, a));
}
