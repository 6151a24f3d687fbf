#include "session/contrast.h"

#include "english/english.h"
#include "session/describe.h"
#include "solve/solver.h"

enum {
    MAX_CASE_CELLS = 400,
    MAX_CASE_SIZE = 5000, // of the constraint's term
    CONSTRAINTS_TRIED = 3,
    MAX_CLASH_SIZE = 100000, // of all the terms together
};

// Nobody works, where the table has a value for that: a case then shows only what matters.
static int *quiet_example(const Problem *problem, const Term *term) {
    int *example = example_new(problem);
    for (int i = 0; i < term->scope_size; i++) {
        const Table *table = problem->variables[term->scope[i]].table;
        const Dimension *value = schema_table(problem->schema, table->name)->value;
        example[term->scope[i]] =
            value->rest == HIDDEN ? set_member(value->set, i % value->set->size) : value->rest;
    }
    return example;
}

// Changes `forbidden` towards `allowed` for as long as it breaks the term, and hides the cells that
// it does not need for that. Returns the cell whose change would mend it.
static VarId narrow_down(const Term *term, int *forbidden, const int *allowed) {
    VarId last = -1;
    for (int i = 0; i < term->scope_size && last < 0; i++) {
        VarId cell = term->scope[i];
        int before = forbidden[cell];
        forbidden[cell] = allowed[cell];
        if (before != allowed[cell] && term_value(term, forbidden)) {
            forbidden[cell] = before;
            last = cell;
        }
    }
    g_assert(last >= 0);
    for (int i = term->scope_size - 1; i >= 0; i--) {
        int before = forbidden[term->scope[i]];
        forbidden[term->scope[i]] = HIDDEN;
        if (term_judge(term, forbidden) != TRUTH_FALSE)
            forbidden[term->scope[i]] = before;
    }
    return last;
}

static json_t *case_of(Problem *problem, const Rule *rule, const Term *term) {
    g_autoptr(Solver) solver = solver_new(problem, 1, NULL);
    g_autofree int *quiet = quiet_example(problem, term);
    g_autofree int *breaking = example_new(problem), *allowed = example_new(problem);
    Literal holds = solver_literal(solver, term), fails = -holds;
    solver_prefer(solver, quiet);
    if (solver_solve(solver, &fails, 1, BUDGET_QUICK, breaking) != SOLVE_FOUND ||
        solver_solve(solver, &holds, 1, BUDGET_QUICK, allowed) != SOLVE_FOUND)
        return NULL;
    g_autofree int *forbidden = example_part(problem, breaking, term->scope, term->scope_size);
    VarId cell = narrow_down(term, forbidden, allowed);
    g_autofree int *mended = example_copy(problem, forbidden);
    mended[cell] = allowed[cell];
    if (rule_rejects(rule, mended))
        return NULL;
    return json_pack("{s:o, s:o}", "forbids", describe_values(problem, forbidden), "allows",
                     describe_values(problem, mended));
}

json_t *contrast_case(Problem *problem, const Rule *rule) {
    json_t *found = NULL;
    for (int i = 0; i < MIN(rule->count, CONSTRAINTS_TRIED) && !found; i++) {
        const Term *term = rule->constraints[i * rule->count / MIN(rule->count, CONSTRAINTS_TRIED)];
        if (term->scope_size && term->scope_size <= MAX_CASE_CELLS && term->size <= MAX_CASE_SIZE)
            found = case_of(problem, rule, term);
    }
    return found;
}

static json_t *clash_with_tables(const GPtrArray *entries, const Problem *problem,
                                 const Rule *rule) {
    json_auto_t *numbers = json_array();
    const char *source = NULL;
    for (guint i = 0; entries && i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (entry_is_answer(entry) && entry->kind == ENTRY_YES && entry->example &&
            (entry->source || example_is_complete(problem, entry->example)) &&
            rule_rejects(rule, entry->example)) {
            json_array_append_new(numbers, json_integer(entry->number));
            source = source ? source : entry->source;
        }
    }
    if (!json_array_size(numbers))
        return NULL;
    g_autofree char *text = source ? g_strdup_printf("The table in %s breaks this rule.", source)
                                   : g_strdup("A table that you accepted breaks this rule.");
    return json_pack("{s:o, s:[], s:O}", "text", describe_text(text), "rules", "answers", numbers);
}

// The file's rules that stand, and those that the user has confirmed.
static GPtrArray *known_rules(const Problem *problem, const GPtrArray *entries) {
    GPtrArray *known = g_ptr_array_copy(problem->rules, NULL, NULL);
    for (guint i = 0; entries && i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (entry_confirms(entry) && !entry->rule->weight)
            g_ptr_array_add(known, (void *)entry->rule);
        for (guint k = known->len; entry->kind == ENTRY_WITHDRAWAL && entry->rule && k-- > 0;)
            if (((const Rule *)known->pdata[k])->term == entry->rule->term)
                g_ptr_array_remove_index(known, k);
    }
    return known;
}

static json_t *clash_with_rules(Problem *problem, const GPtrArray *entries, const Rule *rule) {
    g_autoptr(GPtrArray) known = known_rules(problem, entries), clashing = g_ptr_array_new();
    int64_t size = rule->term->size;
    for (guint i = 0; i < known->len; i++)
        size += rule_whole(problem, known->pdata[i])->size;
    if (size > MAX_CLASH_SIZE)
        return NULL;
    g_autoptr(Solver) solver = solver_new(problem, 1, NULL);
    g_autofree Literal *guards = g_new(Literal, known->len), *core = g_new(Literal, known->len);
    for (guint i = 0; i < known->len; i++)
        core[i] = guards[i] = solver_guard(solver, rule_whole(problem, known->pdata[i]));
    solver_require(solver, rule->term);
    if (solver_solve(solver, guards, (int)known->len, BUDGET_QUICK, NULL) != SOLVE_NONE)
        return NULL;
    int count = known->len ? solver_minimize_core(solver, core, (int)known->len, BUDGET_QUICK) : 0;
    g_autoptr(GString) text = g_string_new(count ? "No table can meet this rule together with:"
                                                 : "No table can meet this rule.");
    for (guint i = 0; i < known->len; i++)
        for (int k = 0; k < count; k++)
            if (core[k] == guards[i]) {
                g_autofree char *english = english_rule(problem, known->pdata[i]);
                g_string_append_printf(text, " \"%s\"", english);
                g_ptr_array_add(clashing, known->pdata[i]);
            }
    return json_pack("{s:s, s:o, s:[]}", "text", text->str, "rules",
                     describe_rules(problem, clashing, NULL), "answers");
}

json_t *contrast_clash(Problem *problem, const GPtrArray *entries, const Rule *rule) {
    json_t *clash = rule->weight ? NULL : clash_with_tables(entries, problem, rule);
    return clash || rule->weight ? clash : clash_with_rules(problem, entries, rule);
}

void contrast_describe(json_t *reading, Problem *problem, const GPtrArray *entries,
                       const Rule *rule, bool clash) {
    json_object_update_new(
        reading, json_pack("{s:o*, s:s*, s:o*, s:o*}", "doubt", describe_text(rule->doubt), "by",
                           rule->by_llm ? "llm" : NULL, "case", contrast_case(problem, rule),
                           "clash", clash ? contrast_clash(problem, entries, rule) : NULL));
}
