// Solving: reads a request, runs the search that it asks for, and reports on the result.
#include "api/external.h"
#include "api/report.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "model/schema.h"
#include "session/describe.h"
#include "solve/breach.h"
#include "solve/repair.h"

enum {
    MAX_LISTED_VALUES = 2000000, // solutions times variables, in one result
    MAX_REPORTED = 100,          // solutions that get a report
    MAX_CLASHES = 20,
    MAX_SECONDS = 10000000,
};

typedef struct {
    Problem *problem;
    const Costs *costs;
    json_int_t limit;
    int count, least_broken, all_clashes;
    const char *solver;
    Query query;
    GPtrArray *rules; // const Rule *: the file's and those given, less what the past excuses
    int *pins, *near;
    const Term *cost; // a constant without an objective
    tacit_progress progress;
    void *data;
    int64_t started;
    bool shows_cost; // the search in progress minimises the objective
} SolveRequest;

static void request_clear(SolveRequest *request) {
    g_clear_pointer(&request->rules, g_ptr_array_unref);
    g_free(request->pins);
    g_free(request->near);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SolveRequest, request_clear)

static bool refuse(GError **error, const char *cause) {
    g_set_error_literal(error, TACIT_ERROR, ERROR_INPUT, cause);
    return false;
}

static bool add_given(SolveRequest *request, const json_t *given, GError **error) {
    const Rule *rule = parse_rule(request->problem, given, error);
    if (rule && rule->weight)
        return refuse(error, "a rule that is given for one search cannot be a wish");
    if (rule)
        g_ptr_array_add(request->rules, (void *)rule);
    return rule;
}

// The cells of `near` on the days before the one with this label.
static int *past_of(const SolveRequest *request, const json_t *from, GError **error) {
    const Problem *problem = request->problem;
    g_autofree char *label = json_is_string(from) ? g_strdup(json_string_value(from))
                                                  : json_dumps(from, JSON_ENCODE_ANY);
    g_autofree int *past = example_new(problem);
    bool found = false;
    for (guint i = 0; i < problem->schema->tables->len; i++) {
        const TableSchema *schema = problem->schema->tables->pdata[i];
        int axis = schema->days ? table_axis_of(schema, schema->days) : -1, first,
            positions[MAX_AXES];
        if (axis < 0 || !dimension_find(schema->days, label, &first))
            continue;
        found = true;
        for (VarId v = schema->table->first; v < schema->table->first + schema->table->size; v++) {
            table_positions(schema->table, v, positions);
            past[v] = positions[axis] < set_position(schema->days->set, first) ? request->near[v]
                                                                               : HIDDEN;
        }
    }
    if (!found)
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: no table has a day \"%s\" to start from",
                    problem->path, label);
    return found ? g_steal_pointer(&past) : NULL;
}

// Pins the past, and stops holding its breaches against the future.
static bool keep_past(SolveRequest *request, const json_t *from, GError **error) {
    g_autofree int *past = past_of(request, from, error);
    if (!past)
        return false;
    request->pins = request->pins ? request->pins : example_new(request->problem);
    for (VarId v = 0; v < request->problem->variable_count; v++)
        if (past[v] != HIDDEN)
            request->pins[v] = past[v] = request->pins[v] != HIDDEN ? request->pins[v] : past[v];
    g_autoptr(GPtrArray) rules = request->rules;
    request->rules = repair_excuse_past(request->problem, rules, past, &request->cost);
    return true;
}

static bool tell_progress(const int *best, int64_t cost, void *data) {
    const SolveRequest *request = data;
    double seconds = (double)(g_get_monotonic_time() - request->started) / G_USEC_PER_SEC;
    json_auto_t *report = json_pack("{s:f, s:o*}", "seconds", seconds, "values",
                                    best ? describe_values(request->problem, best) : NULL);
    if (cost < TERM_HUGE && request->shows_cost)
        json_object_set_new(
            report, request->near ? "changes" : "cost",
            json_integer(request->costs->item.maximize && !request->near ? -cost : cost));
    g_autofree char *text = json_dumps(report, JSON_REAL_PRECISION(6));
    return request->progress(text, request->data);
}

// The objective counts only where it is defined.
static void add_objective(SolveRequest *request) {
    const SolveItem *item = &request->costs->item;
    request->cost = item->cost ? item->cost : term_constant(request->problem, 0);
    if (!item->cost || item->defined->min || request->count)
        return;
    const Expr *expr = expr_binary(request->problem, OP_EQ, item->expr, item->expr);
    Rule defined = {.expr = expr, .term = item->defined, .count = 1, .constraints = &item->defined};
    g_ptr_array_add(request->rules, problem_copy(request->problem, &defined, sizeof defined));
}

static bool read_request(SolveRequest *request, json_t *json, GError **error) {
    Problem *problem = request->problem;
    json_int_t seed = 0;
    double seconds = 1;
    json_t *pins = NULL, *given = NULL, *near = NULL, *from = NULL, *why_not = NULL;
    if (json_unpack(json, "{s?I, s?b, s?I, s?o, s?F, s?o, s?o, s?o, s?o, s?b, s?b, s?s!}", "limit",
                    &request->limit, "count", &request->count, "seed", &seed, "pins", &pins,
                    "seconds", &seconds, "given", &given, "near", &near, "from", &from, "why_not",
                    &why_not, "least_broken", &request->least_broken, "clashes",
                    &request->all_clashes, "solver", &request->solver) != 0 ||
        request->limit < 1 || !(seconds > 0) || (given && !json_is_array(given)))
        return refuse(
            error, "a request may have only \"limit\" (a whole number from 1), \"count\" (true or "
                   "false), \"seed\" (a whole number), \"pins\", \"seconds\" (above 0), \"given\" "
                   "(a list), "
                   "\"near\", \"from\", \"why_not\", \"least_broken\", \"clashes\" and \"solver\"");
    if ((from || why_not) && !near)
        return refuse(error,
                      "\"from\" and \"why_not\" need the table that they are about, as \"near\"");
    if (request->count && (near || given || request->solver))
        return refuse(error, "\"count\" goes with none of \"near\", \"given\" and \"solver\"");
    if (request->solver && (near || request->limit > 1))
        return refuse(error, "\"solver\" gives one solution, and does not go with \"near\"");
    if ((pins && !(request->pins = parse_values(problem, pins, error))) ||
        (near && !(request->near = parse_values(problem, near, error))))
        return false;
    request->rules = g_ptr_array_copy(problem->rules, NULL, NULL);
    add_objective(request);
    if ((from && !keep_past(request, from, error)) ||
        (why_not && !add_given(request, why_not, error)))
        return false;
    for (size_t i = 0; i < json_array_size(given); i++)
        if (!add_given(request, json_array_get(given, i), error))
            return false;
    request->query.pins = request->pins;
    request->query.varied = json_object_get(json, "seed");
    request->query.seed = (guint32)seed;
    request->query.rules = request->rules;
    request->query.observer = request->progress ? tell_progress : NULL;
    request->query.data = request;
    if (json_object_get(json, "seconds"))
        request->query.deadline =
            request->started + (int64_t)(MIN(seconds, MAX_SECONDS) * G_USEC_PER_SEC);
    return true;
}

static bool find_solutions(SolveRequest *request, Ranking *ranking, GError **error) {
    Problem *problem = request->problem;
    const Query *query = &request->query;
    int most = MAX_LISTED_VALUES / problem->variable_count,
        limit = (int)MIN(request->limit, most + 1);
    request->shows_cost = request->near || request->costs->item.cost;
    bool ok = request->solver
                  ? external_solve(problem, query, request->solver, request->cost, ranking, error)
              : request->near ? repairs_rank(problem, query, request->near, request->cost,
                                             MIN(limit, MAX_REPORTED), ranking, error)
                              : solutions_rank(problem, query, request->costs->item.cost, limit,
                                               ranking, error);
    if (ok && ranking->solutions->len > (guint)most)
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                    "%s: at most %d solutions of this size can be listed at once", problem->path,
                    most);
    return ok && ranking->solutions->len <= (guint)most;
}

static json_t *report_result(const SolveRequest *request, const int *table) {
    json_t *report = report_table(request->problem, request->costs, request->rules, table);
    if (request->near)
        json_object_set_new(report, "changes",
                            report_changes(request->problem, request->near, table));
    return report;
}

static json_t *report_solutions(const SolveRequest *request, const Ranking *ranking) {
    const GPtrArray *found = ranking->solutions;
    json_t *solutions = json_array(), *results = request->shows_cost ? json_array() : NULL;
    for (guint i = 0; i < found->len; i++) {
        json_array_append_new(solutions, describe_values(request->problem, found->pdata[i]));
        if (results && i < MAX_REPORTED)
            json_array_append_new(results, report_result(request, found->pdata[i]));
    }
    const char *status = found->len        ? (ranking->proved && results ? "optimal" : "found")
                         : ranking->proved ? "none"
                                           : "unknown";
    return json_pack("{s:o, s:s, s:o*, s:o*}", "solutions", solutions, "status", status, "results",
                     results, "before",
                     request->near ? report_table(request->problem, request->costs,
                                                  request->problem->rules, request->near)
                                   : NULL);
}

static bool add_clashes(const SolveRequest *request, json_t *result, GError **error) {
    g_autoptr(GArray) clashes = clashes_find(request->problem, &request->query,
                                             request->all_clashes ? MAX_CLASHES : 1, error);
    if (!clashes)
        return false;
    json_auto_t *reports = json_array();
    for (guint i = 0; i < clashes->len; i++)
        json_array_append_new(
            reports, report_clash(request->problem, &g_array_index(clashes, RuleClash, i)));
    json_object_set(result, "clash", json_array_get(reports, 0));
    if (request->all_clashes)
        json_object_set(result, "clashes", reports);
    return true;
}

static bool add_least_broken(SolveRequest *request, json_t *result, GError **error) {
    Optimum optimum;
    request->shows_cost = false;
    if (!breach_minimise(request->problem, &request->query, request->near, &optimum, error))
        return false;
    g_autofree int *table = optimum.best;
    if (!table)
        return true;
    json_t *report = report_result(request, table);
    json_object_update_new(report, json_pack("{s:o, s:o, s:b}", "values",
                                             describe_values(request->problem, table), "open",
                                             report_open(request->problem, request->rules, table),
                                             "proved", optimum.proved));
    return json_object_set_new(result, "least_broken", report) == 0;
}

static json_t *solve(tacit_problem *handle, const char *text, tacit_progress progress, void *data,
                     GError **error) {
    g_auto(SolveRequest)
        request = {handle->problem,      .limit = 1,   .query.cancel = handle->cancel,
                   .progress = progress, .data = data, .started = g_get_monotonic_time()};
    json_auto_t *json = parse_json("the request", text, JSON_OBJECT, error);
    if (!json || !(request.costs = costs_of(handle, error)) || !read_request(&request, json, error))
        return NULL;
    g_auto(Ranking) ranking = {0};
    json_int_t count = request.count ? solutions_count(request.problem, &request.query, error) : 0;
    if (request.count ? count < 0 : !find_solutions(&request, &ranking, error))
        return NULL;
    json_auto_t *result =
        request.count ? json_pack("{s:I}", "count", count) : report_solutions(&request, &ranking);
    bool none = request.count ? !count : ranking.proved && !ranking.solutions->len;
    if (none && (!add_clashes(&request, result, error) ||
                 (request.least_broken && !add_least_broken(&request, result, error))))
        return NULL;
    const char *remark = request.count && minizinc_has_objective(request.problem)
                             ? "The objective is ignored in counting."
                             : request.costs->remark;
    if (remark)
        json_object_set_new(result, "remark", describe_text(remark));
    return json_incref(result);
}

char *tacit_problem_search(tacit_problem *problem, const char *request, tacit_progress progress,
                           void *data, tacit_error **error) {
    GError *fault = NULL;
    json_t *result = solve(problem, request ? request : "{}", progress, data, &fault);
    return api_json(result, fault, error);
}

char *tacit_problem_solve(tacit_problem *problem, const char *request, tacit_error **error) {
    return tacit_problem_search(problem, request, NULL, NULL, error);
}
