// A whole model: the problem's own text, the new rules and wishes, and the solve item.
#include "format/minizinc/minizinc.h"

#include "format/minizinc/notes.h"
#include "format/minizinc/portable.h"
#include "format/minizinc/syntax.h"
#include "model/capture.h"
#include "model/schema.h"

enum {
    HINTED_SIZE = 500 // cells of a table, from which Gecode's own search gets lost
};

#define OBJECTIVE "^(.*?)\\b(minimize|maximize)\\b\\s*(.*);$"

// Whether MiniZinc needs the function's own library file to run the expression.
static bool needs_library(const Expr *expr, Function function) {
    for (; expr->count; expr = expr->args[0]) {
        if (expr->kind == EXPR_CALL && expr->function == function &&
            (function != CALL_COUNT || expr->count > 1))
            return true;
        for (int i = 1; i < expr->count; i++)
            if (needs_library(expr->args[i], function))
                return true;
    }
    return false;
}

// One file a function: globals.mzn does not load with every solver.
static void write_includes(GString *out, const Problem *problem, const Rule *const *rules,
                           int count) {
    static const Function from_library[] = {CALL_ALLDIFFERENT, CALL_ALL_EQUAL, CALL_COUNT};
    for (size_t f = 0; f < G_N_ELEMENTS(from_library); f++) {
        g_autofree char *file = g_strconcat(function_spelling(from_library[f]), ".mzn", NULL);
        bool needed = false;
        for (int i = 0; i < count && !needed; i++)
            needed = needs_library(rules[i]->expr, from_library[f]);
        for (guint i = 0; i < problem->rules->len && !needed; i++)
            needed = needs_library(((const Rule *)problem->rules->pdata[i])->expr, from_library[f]);
        for (guint i = 0; i < problem->wishes->len && !needed; i++)
            needed =
                needs_library(((const Rule *)problem->wishes->pdata[i])->expr, from_library[f]);
        for (guint i = 0; i < problem->predicates->len && !needed; i++)
            needed = needs_library(((const Predicate *)problem->predicates->pdata[i])->body,
                                   from_library[f]);
        if (needed && !function_is_captured(problem, from_library[f]) &&
            !g_hash_table_contains(problem->includes, file))
            g_string_append_printf(out, "include \"%s\";\n", file);
    }
}

bool minizinc_has_objective(const Problem *problem) {
    return problem->solve_item &&
           g_regex_match_simple(OBJECTIVE, problem->solve_item, G_REGEX_DOTALL, 0);
}

static char *default_solve_item(const Problem *problem) {
    for (guint i = 0; i < problem->tables->len; i++) {
        const Table *table = problem->tables->pdata[i];
        if (table->size < HINTED_SIZE)
            continue;
        g_autofree char *name = minizinc_write_name(table->name);
        return g_strdup_printf(
            "solve :: %s_search(array1d(%s), dom_w_deg, indomain_random) satisfy;",
            table->domain->boolean ? "bool" : "int", name);
    }
    return g_strdup("solve satisfy;");
}

// `wishes` are those whose costs the problem's own solve item lacks.
static void write_solve_item(GString *out, const Problem *problem, const GPtrArray *wishes) {
    g_autofree char *own =
        problem->solve_item ? g_strdup(problem->solve_item) : default_solve_item(problem);
    if (!wishes->len) {
        g_string_append_printf(out, "\n%s\n", own);
        return;
    }
    g_auto(GStrv) parts = g_regex_split_simple(OBJECTIVE, own, G_REGEX_DOTALL, 0);
    bool has_objective = minizinc_has_objective(problem);
    if (!has_objective)
        g_string_append(out, "\nsolve minimize");
    else if (g_str_equal(parts[2], "maximize"))
        g_string_append_printf(out, "\n%sminimize\n    -(%s)", parts[1], parts[3]);
    else
        g_string_append_printf(
            out, problem->wishes->len ? "\n%sminimize\n    %s" : "\n%sminimize\n    (%s)", parts[1],
            parts[3]);
    for (guint i = 0; i < wishes->len; i++) {
        g_autofree char *cost = minizinc_write_expr(
            expr_portable((Problem *)problem, rule_cost((Problem *)problem, wishes->pdata[i])));
        g_string_append_printf(out, "\n  %c %s", i || has_objective ? '+' : ' ', cost);
    }
    g_string_append(out, ";\n");
}

static void write_rule(GString *out, Problem *problem, const Rule *rule, const char *comment) {
    g_string_append_c(out, '\n');
    if (comment) {
        g_autofree char *line = g_strdelimit(g_strdup(comment), "\r\n", ' ');
        g_string_append_printf(out, "%% %s\n", line);
    }
    const Expr *portable = rule->weight ? NULL : expr_portable(problem, rule->expr);
    if (rule->weight || (rule->form && !json_object_get(rule->form, "minizinc"))) {
        note_write(out, rule->weight ? NOTE_WISH : NOTE_RULE, rule->form);
    } else if (portable != rule->expr) {
        // The plain spelling reads back better.
        g_autofree char *plain = minizinc_write_expr(rule->expr);
        json_auto_t *form = json_pack("{ss}", "minizinc", plain);
        note_write(out, NOTE_RULE, form);
    }
    g_autofree char *condition = portable ? minizinc_write_expr(portable) : NULL;
    if (condition)
        g_string_append_printf(out, "constraint %s;\n", condition);
}

char *minizinc_write_model(const Problem *problem, const Rule *const *rules,
                           const char *const *comments, int count) {
    GString *out = g_string_new("");
    write_includes(out, problem, rules, count);
    g_string_append(out, problem->source);
    g_string_append(out, problem->aliases ? problem->aliases : "");
    g_autoptr(GPtrArray) wishes = g_ptr_array_new();
    if (!minizinc_has_objective(problem))
        g_ptr_array_extend(wishes, problem->wishes, NULL, NULL);
    for (int i = 0; i < count; i++) {
        write_rule(out, (Problem *)problem, rules[i], comments ? comments[i] : NULL);
        if (rules[i]->weight)
            g_ptr_array_add(wishes, (void *)rules[i]);
    }
    write_solve_item(out, problem, wishes);
    return g_string_free(out, false);
}

bool minizinc_correct_schema(Problem *problem, const json_t *corrections, GError **error) {
    if (!schema_correct(problem, corrections, error))
        return false;
    GString *source = g_string_new(problem->source);
    note_write(source, NOTE_SCHEMA, corrections);
    g_free(problem->source);
    problem->source = g_string_free(source, false);
    return true;
}
