#include "format/minizinc/minizinc.h"

#include "format/minizinc/flat/flat.h"
#include "format/minizinc/flat/flattener.h"
#include "format/minizinc/flat/json_data.h"
#include "format/minizinc/items.h"
#include "format/minizinc/notes.h"
#include "format/minizinc/parser.h"
#include "format/text.h"
#include "model/error.h"
#include "model/form.h"

static bool add_text(Items *items, Problem *problem, const char *path, const char *bytes,
                     GArray *notes, GError **error) {
    g_autofree char *text = text_clean(path, bytes, -1, error);
    if (!text || !items_parse(items, problem, path, text, error) ||
        !notes_parse(problem, path, text, notes, error))
        return false;
    g_string_set_size(items->source, strlen(g_strchomp(items->source->str)));
    g_string_append_c(items->source, '\n');
    return true;
}

static const Expr *parse_condition(Problem *problem, const char *text, GError **error) {
    static const char place[] = "rule";
    g_autofree char *clean = text_clean(place, text, -1, error);
    g_auto(Parser) parser = {0};
    if (!clean || !parser_open(&parser, problem, place, clean, error))
        return NULL;
    parser_skip(&parser, "constraint");
    const Expr *condition = parse_expression(&parser);
    if (!condition)
        return NULL;
    parser_skip(&parser, ";");
    if (parser.token->kind != TOKEN_END && !parser_fail_expecting(&parser, "the end of the rule"))
        return NULL;
    return condition;
}

static Problem *new_problem(const char *path) {
    Problem *problem = problem_new(path);
    problem->parse_condition = parse_condition;
    return problem;
}

Problem *minizinc_read_subset(const char *path, const char *text, const char *data_path,
                              const char *data, GError **error) {
    g_autoptr(Problem) problem = new_problem(path);
    g_autoptr(GPtrArray) declarations = g_ptr_array_new();
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) assignments = g_ptr_array_new();
    g_autoptr(GPtrArray) constraints = g_ptr_array_new();
    g_autoptr(GString) source = g_string_new("");
    g_autoptr(GArray) notes = g_array_new(false, false, sizeof(Note));
    g_autoptr(GArray) repairs = g_array_new(false, false, sizeof(Repair));
    Items items = {declarations, by_name, assignments, constraints, source, .repairs = repairs};
    if (!add_text(&items, problem, path, text, notes, error) ||
        (data && !add_text(&items, problem, data_path ? data_path : "data", data, notes, error)) ||
        !items_declare(&items, problem, error) || !notes_apply(problem, notes, constraints, error))
        return NULL;
    problem->source = g_strdup(source->str);
    return g_steal_pointer(&problem);
}

static bool has_false_rule(const Problem *problem) {
    for (guint i = 0; i < problem->rules->len; i++)
        if (!((const Rule *)problem->rules->pdata[i])->term->max)
            return true;
    return false;
}

// `refusal` is why the subset does not take the text. It stands for a slip, which it explains
// better than MiniZinc does, and gives way where it only names a construct.
static Problem *read_beyond(const char *path, const char *text, const char *data,
                            const GError *refusal, GError **error) {
    bool construct = strstr(refusal->message, "not supported");
    g_autofree char *clean = text_clean(path, text, -1, NULL);
    g_autofree char *clean_data = data ? text_clean(path, data, -1, NULL) : NULL;
    bool worth_trying = refusal->code == ERROR_INPUT && clean && (!data || clean_data);
    bool installed = worth_trying && flattener_is_installed();
    g_autoptr(Problem) problem = new_problem(path);
    g_autoptr(GError) fault = NULL;
    if (installed && flat_read(problem, clean, clean_data, !construct, &fault) &&
        (construct || !has_false_rule(problem)))
        return g_steal_pointer(&problem);
    if (fault && fault->code == ERROR_LIMIT && fault->domain == TACIT_ERROR)
        g_propagate_error(error, g_steal_pointer(&fault));
    else if (fault && construct)
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s", fault->message);
    else
        g_set_error(error, refusal->domain, refusal->code, "%s%s", refusal->message,
                    construct && worth_trying
                        ? ". With MiniZinc installed, tacit reads most files that MiniZinc does"
                        : "");
    return NULL;
}

Problem *minizinc_read_text(const char *path, const char *text, const char *data_path,
                            const char *data, GError **error) {
    g_autoptr(GError) refusal = NULL;
    g_autoptr(Problem) problem = minizinc_read_subset(path, text, data_path, data, &refusal);
    if (!problem)
        problem = read_beyond(path, text, data, refusal, error);
    if (!problem || !problem->wishes->len || minizinc_has_objective(problem))
        return g_steal_pointer(&problem);
    // Wishes that were written by hand get the objective that tacit would have written.
    g_autofree char *completed = minizinc_write_model(problem, NULL, NULL, 0);
    return minizinc_read_text(path, completed, NULL, NULL, error);
}

Problem *minizinc_read_file(const char *path, const char *data_path, GError **error) {
    g_autofree char *own = text_read_file(path, error);
    g_autofree char *text = own ? flat_gather_includes(path, own, error) : NULL;
    g_autofree char *data = text && data_path ? text_read_file(data_path, error) : NULL;
    g_autofree char *restated = NULL;
    if (data && g_str_has_suffix(data_path, ".json")) {
        g_autofree char *json = data;
        data = json_data_restate(text, data_path, json, error);
        // From here on, lines and columns are not the file's.
        data_path = restated = g_strconcat(data_path, ", restated as assignments", NULL);
    }
    if (!text || (data_path && !data))
        return NULL;
    return minizinc_read_text(path, text, data_path, data, error);
}

static const Rule *read_form(Problem *problem, const char *text, GError **error) {
    json_error_t fault;
    json_auto_t *form = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
    if (!form)
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "the rule's form is not JSON: at column %d, %s", fault.column, fault.text);
    return form ? form_rule(problem, form, error) : NULL;
}

const Rule *minizinc_read_rule(Problem *problem, const char *text, GError **error) {
    if (g_regex_match_simple("^\\s*\\{\\s*\"", text, 0, 0))
        return read_form(problem, text, error);
    const Expr *condition = parse_condition(problem, text, error);
    return condition ? rule_new(problem, condition, error) : NULL;
}
