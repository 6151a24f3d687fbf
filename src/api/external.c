#include "api/external.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "solve/helpers.h"
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>

#define MARK "%tacit " // starts a line with the value of every variable

enum {
    POLL_MILLISECONDS = 200,
    GRACE_MICROSECONDS = 2 * G_USEC_PER_SEC, // past the deadline, before the solver is told to stop
};

typedef struct {
    Problem *problem;
    const GPtrArray *conditions;
    const Term *cost;
    int *best;
    bool fresh;    // the observer has not seen it
    bool complete; // the solver says that it has searched everywhere
    bool wrong;    // it gave something that is no solution
    GString *said; // its other lines
} Transcript;

static char *write_model(Problem *problem, const Query *query) {
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    const GPtrArray *rules = query_rules(problem, query);
    for (guint i = problem->rules->len; i < rules->len; i++)
        g_ptr_array_add(added, rules->pdata[i]);
    g_autofree char *model =
        minizinc_write_model(problem, (const Rule *const *)added->pdata, NULL, (int)added->len);
    GString *text = g_string_new(model);
    for (VarId v = 0; query->pins && v < problem->variable_count; v++) {
        if (query->pins[v] == HIDDEN)
            continue;
        const Expr *value = expr_value(problem, problem->variables[v].domain, query->pins[v]);
        g_autofree char *pin =
            minizinc_write_expr(expr_binary(problem, OP_EQ, expr_variable(problem, v), value));
        g_string_append_printf(text, "constraint %s;\n", pin);
    }
    // Adding 0 makes numbers of labels and truths.
    const char *each = problem_fresh_name(problem, "v", NULL, 0);
    g_string_append(text, "output [\"\\n\" ++ \"" MARK "\"");
    for (guint i = 0; i < problem->tables->len; i++) {
        const Table *table = problem->tables->pdata[i];
        g_autofree char *name = minizinc_write_name(table->name);
        g_string_append_printf(text,
                               table->axis_count ? ", show([0 + fix(%s) | %s in array1d(%s)])"
                                                 : ", show([0 + fix(%s) | %s in [%s]])",
                               each, each, name);
    }
    g_string_append(text, ", \"\\n\"];\n");
    return g_string_free(text, false);
}

static void read_solution(Transcript *transcript, const char *at) {
    Problem *problem = transcript->problem;
    g_autofree int *solution = example_new(problem);
    bool lawful = true;
    for (VarId v = 0; v < problem->variable_count && lawful; v++) {
        char *end;
        at += strspn(at, "[], ");
        gint64 value = g_ascii_strtoll(at, &end, 10);
        lawful = end > at && set_position(problem->variables[v].domain, value) >= 0;
        solution[v] = (int)value;
        at = end;
    }
    for (guint i = 0; i < problem->rules->len && lawful; i++)
        lawful = helpers_find(problem, problem->rules->pdata[i], solution, BUDGET_UNLIMITED) ==
                 SOLVE_FOUND;
    for (guint i = 0; i < transcript->conditions->len && lawful; i++)
        lawful = term_value(transcript->conditions->pdata[i], solution);
    transcript->wrong |= !lawful;
    if (!lawful)
        return;
    g_free(transcript->best);
    transcript->best = g_steal_pointer(&solution);
    transcript->fresh = true;
}

// Takes the whole lines out of `pending`.
static void read_lines(Transcript *transcript, GString *pending) {
    for (char *end; (end = memchr(pending->str, '\n', pending->len));
         g_string_erase(pending, 0, end + 1 - pending->str)) {
        const char *line = pending->str;
        *end = '\0';
        if (g_str_has_prefix(line, MARK))
            read_solution(transcript, line + strlen(MARK));
        else if (g_str_equal(line, "==========") || g_str_equal(line, "=====UNSATISFIABLE====="))
            transcript->complete = true;
        else if (*line && transcript->said->len < 500)
            g_string_append_printf(transcript->said, " %.200s", line);
    }
}

// Reads until the solver ends. Returns whether it had to be told to.
static bool follow(GSubprocess *child, const Query *query, Transcript *transcript) {
    GPollableInputStream *output = G_POLLABLE_INPUT_STREAM(g_subprocess_get_stdout_pipe(child));
    g_autoptr(GString) pending = g_string_new("");
    bool stopped = false;
    for (int64_t next_report = 0;;) {
        char bytes[4096];
        g_autoptr(GError) fault = NULL;
        gssize count =
            g_pollable_input_stream_read_nonblocking(output, bytes, sizeof bytes, NULL, &fault);
        if (count <= 0 && !g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
            return stopped;
        if (count > 0)
            read_lines(transcript, g_string_append_len(pending, bytes, count));
        else
            g_usleep(POLL_MILLISECONDS * 1000 / 20);
        int64_t now = g_get_monotonic_time();
        if (stopped || now < next_report)
            continue;
        next_report = now + POLL_MILLISECONDS * 1000;
        const int *best = transcript->best;
        stopped =
            g_cancellable_is_cancelled(query->cancel) ||
            (query->deadline && now > query->deadline + GRACE_MICROSECONDS) ||
            (query->observer &&
             !query->observer(transcript->fresh ? best : NULL,
                              best ? term_value(transcript->cost, best) : TERM_HUGE, query->data));
        transcript->fresh = false;
        if (stopped)
            g_subprocess_send_signal(child, SIGTERM);
    }
}

static bool run_minizinc(const char *path, const char *solver, const Query *query,
                         Transcript *transcript, GError **error) {
    g_autofree char *limit = g_strdup_printf(
        "%" G_GINT64_FORMAT, MAX((query->deadline - g_get_monotonic_time()) / 1000, 1));
    g_autofree char *seed = g_strdup_printf("%u", query->seed & INT_MAX);
    const char *arguments[12] = {"minizinc", "--solver", solver, "--intermediate", path},
               **next = arguments + 5;
    // The search hint that tacit writes is for Gecode.
    if (!transcript->problem->solve_item && !strstr(solver, "gecode"))
        *next++ = "--free-search";
    if (query->deadline) {
        *next++ = "--time-limit";
        *next++ = limit;
    }
    if (query->varied) {
        *next++ = "--random-seed";
        *next++ = seed;
    }
    g_autoptr(GError) fault = NULL;
    g_autoptr(GSubprocess) child = g_subprocess_newv(
        arguments, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, &fault);
    if (!child) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "another solver needs MiniZinc to be installed: %s", fault->message);
        return false;
    }
    bool stopped = follow(child, query, transcript);
    bool ran = g_subprocess_wait_check(child, NULL, NULL) || stopped;
    if (g_cancellable_set_error_if_cancelled(query->cancel, error))
        return false;
    g_autofree char *said = g_utf8_make_valid(transcript->said->str, -1);
    if (!ran || transcript->wrong)
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: MiniZinc's solver \"%s\" %s%s",
                    transcript->problem->path, solver,
                    ran ? "gave a table that breaks the rules" : "failed:", ran ? "" : said);
    return ran && !transcript->wrong;
}

bool external_solve(Problem *problem, const Query *query, const char *solver, const Term *cost,
                    Ranking *ranking, GError **error) {
    g_autofree char *model = write_model(problem, query), *path = NULL;
    g_autoptr(GPtrArray) conditions = query_conditions(problem, query);
    g_autoptr(GString) said = g_string_new("");
    Transcript transcript = {problem, conditions, cost, .said = said};
    int file = g_file_open_tmp("tacit-XXXXXX.mzn", &path, error);
    if (file < 0)
        return false;
    g_close(file, NULL);
    bool ok = g_file_set_contents_full(path, model, -1, G_FILE_SET_CONTENTS_NONE, 0600, error) &&
              run_minizinc(path, solver, query, &transcript, error);
    g_unlink(path);
    // The helpers' values are tacit's own, and need not be the cheapest.
    bool proved = transcript.complete && !(transcript.best && term_has_helper(problem, cost));
    *ranking = (Ranking){g_ptr_array_new_with_free_func(g_free), proved};
    if (transcript.best)
        g_ptr_array_add(ranking->solutions, transcript.best);
    return ok;
}
