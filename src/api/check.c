// Checking tables, and comparing problems.
#include "api/report.h"

#include "format/sheet/sheet.h"
#include "session/describe.h"
#include "solve/compare.h"
#include "solve/helpers.h"

static json_t *describe_checked(Problem *problem, const Costs *costs, const int *example) {
    json_t *report = json_pack("{s:o}", "values", describe_values(problem, example));
    json_object_update_new(report, report_table(problem, costs, problem->rules, example));
    return report;
}

char *tacit_problem_assess(tacit_problem *problem, const char *values, tacit_error **error) {
    GError *fault = NULL;
    json_auto_t *json = parse_json("the table", values, JSON_OBJECT, &fault);
    g_autofree int *table = json ? parse_values(problem->problem, json, &fault) : NULL;
    const Costs *costs = table ? costs_of(problem, &fault) : NULL;
    json_t *report =
        costs ? report_table(problem->problem, costs, problem->problem->rules, table) : NULL;
    return api_json(report, fault, error);
}

char *tacit_problem_check(tacit_problem *problem, const char *name, const char *csv,
                          tacit_error **error) {
    GError *fault = NULL;
    g_autoptr(GPtrArray) examples = sheet_read(problem->problem, name, csv, &fault);
    const Costs *costs = examples ? costs_of(problem, &fault) : NULL;
    json_t *results = json_array();
    for (guint i = 0; costs && i < examples->len; i++)
        json_array_append_new(results,
                              describe_checked(problem->problem, costs, examples->pdata[i]));
    return api_json(json_pack("{s:o}", "examples", results), fault, error);
}

static json_t *describe_broken(Problem *problem, const int *example) {
    g_autoptr(GPtrArray) broken = g_ptr_array_new();
    for (guint i = 0; i < problem->rules->len; i++)
        if (helpers_reject(problem, problem->rules->pdata[i], example, BUDGET_UNLIMITED))
            g_ptr_array_add(broken, problem->rules->pdata[i]);
    return describe_rules(problem, broken, example);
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
