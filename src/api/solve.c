// Solving, checking and comparing.
#include "api/api.h"

#include "format/sheet/sheet.h"
#include "model/error.h"
#include "session/describe.h"
#include "solve/compare.h"

enum {
    MAX_LISTED_VALUES = 2000000, // solutions times variables, in one result
};

static json_t *describe_broken(Problem *problem, const int *example) {
    g_autoptr(GPtrArray) broken = g_ptr_array_new();
    for (guint i = 0; i < problem->rules->len; i++)
        if (rule_rejects(problem->rules->pdata[i], example))
            g_ptr_array_add(broken, problem->rules->pdata[i]);
    return describe_rules(problem, broken, example);
}

static json_t *list_solutions(Problem *problem, const Query *query, json_int_t limit,
                              GError **error) {
    int most = MAX_LISTED_VALUES / problem->variable_count;
    g_autoptr(GPtrArray) found = solutions_list(problem, query, (int)MIN(limit, most + 1), error);
    if (found && found->len > (guint)most)
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                    "%s: at most %d solutions of this size can be listed at once", problem->path,
                    most);
    if (!found || found->len > (guint)most)
        return NULL;
    json_t *solutions = json_array();
    for (guint i = 0; i < found->len; i++)
        json_array_append_new(solutions, describe_values(problem, found->pdata[i]));
    return json_pack("{s:o}", "solutions", solutions);
}

static json_t *count_solutions(Problem *problem, const Query *query, GError **error) {
    json_int_t count = solutions_count(problem, query, error);
    return count < 0 ? NULL : json_pack("{s:I}", "count", count);
}

static bool add_clash(json_t *result, Problem *problem, const Query *query, GError **error) {
    g_autoptr(GPtrArray) rules = g_ptr_array_new();
    g_autoptr(GArray) pins = g_array_new(false, false, sizeof(VarId));
    if (!solutions_find_clash(problem, query, rules, pins, error))
        return false;
    json_object_set_new(
        result, "clash",
        json_pack("{s:o, s:o}", "rules", describe_rules(problem, rules, NULL), "pins",
                  describe_cells(problem, (const VarId *)pins->data, (int)pins->len)));
    return true;
}

static json_t *solve(const tacit_problem *handle, const char *text, GError **error) {
    Problem *problem = handle->problem;
    json_auto_t *request = parse_json("the request", text, JSON_OBJECT, error);
    if (!request)
        return NULL;
    json_int_t limit = 1, seed = 0;
    int count = false;
    json_t *pinned = NULL;
    if (json_unpack(request, "{s?I, s?b, s?I, s?o!}", "limit", &limit, "count", &count, "seed",
                    &seed, "pins", &pinned) != 0 ||
        limit < 1) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "a request may have only \"limit\" (a whole number from 1), \"count\" (true or "
                    "false), \"seed\" (a whole number) and \"pins\"");
        return NULL;
    }
    g_autofree int *pins = pinned ? parse_values(problem, pinned, error) : NULL;
    if (pinned && !pins)
        return NULL;
    Query query = {pins, json_object_get(request, "seed") != NULL, (guint32)seed, handle->cancel};
    json_auto_t *result = count ? count_solutions(problem, &query, error)
                                : list_solutions(problem, &query, limit, error);
    bool solved = json_array_size(json_object_get(result, "solutions")) > 0 ||
                  json_integer_value(json_object_get(result, "count")) > 0;
    if (!result || (!solved && !add_clash(result, problem, &query, error)))
        return NULL;
    if (problem->solve_item &&
        g_regex_match_simple("\\b(min|max)imize\\b", problem->solve_item, 0, 0))
        json_object_set_new(
            result, "remark",
            json_string("The objective is ignored here; MiniZinc can optimize it."));
    return json_incref(result);
}

char *tacit_problem_solve(tacit_problem *problem, const char *request, tacit_error **error) {
    GError *fault = NULL;
    json_t *result = solve(problem, request ? request : "{}", &fault);
    return api_json(result, fault, error);
}

static json_t *describe_checked(Problem *problem, const int *example) {
    return json_pack("{s:o, s:i, s:o}", "values", describe_values(problem, example), "empty",
                     problem->variable_count - example_shown_count(problem, example), "broken",
                     describe_broken(problem, example));
}

char *tacit_problem_check(tacit_problem *problem, const char *name, const char *csv,
                          tacit_error **error) {
    GError *fault = NULL;
    g_autoptr(GPtrArray) examples = sheet_read(problem->problem, name, csv, &fault);
    json_t *results = json_array();
    for (guint i = 0; examples && i < examples->len; i++)
        json_array_append_new(results, describe_checked(problem->problem, examples->pdata[i]));
    return api_json(json_pack("{s:o}", "examples", results), fault, error);
}

char *tacit_problem_compare(tacit_problem *first, tacit_problem *second, tacit_error **error) {
    GError *fault = NULL;
    Difference difference = {0};
    Problem *problems[] = {first->problem, second->problem};
    compare_problems(problems[0], problems[1], first->cancel, &difference, &fault);
    int solved = difference.solved;
    g_autofree int *solution = difference.examples[solved];
    g_autofree int *refused = difference.examples[!solved];
    if (!solution)
        return api_json(json_pack("{s:b}", "same", true), fault, error);
    return api_json(json_pack("{s:b, s:o, s:s, s:o}", "same", false, "values",
                              describe_values(problems[solved], solution), "solves",
                              solved ? "second" : "first", "broken",
                              describe_broken(problems[!solved], refused)),
                    fault, error);
}
