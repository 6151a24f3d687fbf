// tacit solve: solutions, the best one, the smallest repair, or why there is none.
#include "cli/commands.h"
#include "cli/page.h"
#include "cli/reports.h"
#include "cli/sheets.h"
#include "cli/tables.h"
#include <math.h>
#include <signal.h>

#define NOT_GIVEN G_MININT64

static const Usage USAGE = {
    "MODEL.mzn [DATA.dzn]",
    "Show solutions of a model, or count them. With wishes or an objective, show the\n"
    "best that can be found; Ctrl-C stops with the best so far.",
    "A RULE is a sentence or MiniZinc. After a sick call:\n"
    "  tacit solve ward.mzn --near feb.csv --from 2027-02-10 \\\n"
    "      --given \"Anna is off on 10 Feb\" -n 3\n\n"
    "Exit status: 0 solved, 1 no solution (the rules that clash are named), 2 bad input.",
};

typedef struct {
    gint64 limit, seed;
    double seconds;
    gboolean count, csv, least_broken;
    char *near, *from, *why_not, *solver;
    char **given;
    SheetOutputs outputs;
} SolveFlags;

static void flags_clear(SolveFlags *flags) {
    sheet_outputs_clear(&flags->outputs);
    g_free(flags->near);
    g_free(flags->from);
    g_free(flags->why_not);
    g_free(flags->solver);
    g_strfreev(flags->given);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SolveFlags, flags_clear)

// ---- The request ----

static bool check_flags(const SolveFlags *flags) {
    bool limited = flags->limit != NOT_GIVEN;
    if (flags->count && (limited || flags->csv))
        return complain_of_usage("--count goes with neither -n nor --csv");
    if (flags->count && (flags->near || flags->given || flags->solver || flags->least_broken))
        return complain_of_usage(
            "--count goes with none of --near, --given, --least-broken and --solver");
    if ((flags->outputs.output || flags->outputs.calendars) && (flags->count || flags->limit > 1))
        return complain_of_usage(
            "-o and --calendars write one solution, so they go with neither --count nor -n");
    if (!sheet_outputs_check(&flags->outputs))
        return false;
    if (limited && flags->limit < 1)
        return complain_of_usage("-n must be 1 or more");
    if (flags->seconds != -G_MAXDOUBLE && !(flags->seconds > 0 && isfinite(flags->seconds)))
        return complain_of_usage("--seconds must be a number above 0");
    if ((flags->from || flags->why_not) && !flags->near)
        return complain_of_usage(
            "--from and --why-not need the table that they are about, as --near FILE");
    return !flags->solver || (!flags->near && flags->limit <= 1) ||
           complain_of_usage("--solver goes with neither -n nor --near");
}

static json_t *read_near(tacit_problem *problem, const char *path) {
    json_auto_t *checked = read_sheet(problem, path, NULL);
    const json_t *examples = json_object_get(checked, "examples");
    if (checked && json_array_size(examples) != 1)
        complain("%s: --near takes one table, and this has %zu", path, json_array_size(examples));
    return json_array_size(examples) == 1 ? json_incref(json_array_get(examples, 0)) : NULL;
}

// The first reading as MiniZinc. The user is shown it, since nobody is asked to confirm it.
static json_t *read_rule(tacit_problem *problem, const char *sentence) {
    g_autoptr(tacit_error) error = NULL;
    g_autoptr(tacit_reader) reader = tacit_reader_open(NULL, &error);
    json_auto_t *result =
        take_json(reader ? tacit_reader_read(reader, problem, sentence, &error) : NULL, &error);
    const json_t *reading = json_array_get(json_object_get(result, "readings"), 0);
    if (result && !reading)
        complain("I could not read \"%s\" as a rule. %s", sentence,
                 text_at(result, "remark") ? text_at(result, "remark") : "");
    if (!reading)
        return NULL;
    page_say(stderr, STYLE_PLAIN, "", "Taken as: %s", text_at(reading, "text"));
    if (text_at(reading, "doubt"))
        page_say(stderr, STYLE_WARNING, "", "I am not sure of that: %s", text_at(reading, "doubt"));
    return json_incref(json_object_get(reading, "rule"));
}

static json_t *text_or_null(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return json_string(valid);
}

static json_t *make_request(tacit_problem *problem, const SolveFlags *flags, gint64 started) {
    json_auto_t *request = json_pack(
        "{s:I, s:b, s:b, s:b, s:o*, s:o*, s:o*}", "limit", (json_int_t)MAX(flags->limit, 1),
        "count", flags->count, "least_broken", flags->least_broken, "clashes", !flags->count,
        "seed", flags->seed == NOT_GIVEN ? NULL : json_integer(flags->seed), "from",
        text_or_null(flags->from), "solver", text_or_null(flags->solver));
    if ((flags->near && json_object_set_new(request, "near", read_near(problem, flags->near))) ||
        (flags->why_not &&
         json_object_set_new(request, "why_not", read_rule(problem, flags->why_not))))
        return NULL;
    if (flags->given)
        json_object_set_new(request, "given", json_array());
    for (char **sentence = flags->given; sentence && *sentence; sentence++)
        if (json_array_append_new(json_object_get(request, "given"), read_rule(problem, *sentence)))
            return NULL;
    // The time that reading took counts, but cannot leave the search with none.
    double spent = (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
    if (flags->seconds > 0)
        json_object_set_new(request, "seconds",
                            json_real(MAX(flags->seconds - spent, flags->seconds / 4)));
    return json_incref(request);
}

// ---- Progress ----

static volatile sig_atomic_t stop_wanted;

static void note_interrupt(int signal_number G_GNUC_UNUSED) {
    stop_wanted = true;
}

typedef struct {
    bool begun;
    double shown_at; // in seconds
    bool news;       // a better table than the last line told of
} ProgressLine;

// A screen gets one line that changes; a log gets a line for an improvement, now and then.
static bool show_progress(const char *text, void *data) {
    ProgressLine *line = data;
    // From here on Ctrl-C ends the search, and a second one the program.
    if (!line->begun)
        sigaction(SIGINT,
                  &(struct sigaction){.sa_handler = note_interrupt,
                                      .sa_flags = SA_RESETHAND | SA_RESTART},
                  NULL);
    line->begun = true;
    json_auto_t *report = json_loads(text, 0, NULL);
    const json_t *changes = json_object_get(report, "changes"),
                 *cost = changes ? changes : json_object_get(report, "cost");
    double seconds = json_number_value(json_object_get(report, "seconds"));
    bool screen = page_is_screen(stderr);
    line->news |= cost && json_object_get(report, "values");
    if (screen && !cost)
        fprintf(stderr, "\r\033[KSearching, %.0f s", seconds);
    if (cost && (screen || (line->news && seconds >= 1.5 * line->shown_at))) {
        fprintf(stderr, "%sBest so far: %" JSON_INTEGER_FORMAT "%s, after %.1f s%s",
                screen ? "\r\033[K" : "", json_integer_value(cost), changes ? " changes" : "",
                seconds, screen ? ". Ctrl-C takes it." : "\n");
        line->shown_at = seconds;
        line->news = false;
    }
    return !stop_wanted;
}

static json_t *search(tacit_problem *problem, const json_t *request) {
    g_autofree char *text = json_dumps(request, 0);
    g_autoptr(tacit_error) error = NULL;
    ProgressLine line = {0};
    char *result = tacit_problem_search(problem, text, show_progress, &line, &error);
    if (line.begun)
        signal(SIGINT, SIG_DFL);
    if (line.begun && page_is_screen(stderr))
        fputs("\r\033[K", stderr);
    return take_json(result, &error);
}

// ---- The result ----

static json_int_t cost_at(const json_t *report) {
    return json_integer_value(json_object_get(report, "cost"));
}

// `before` is the report on the table that it repairs, or NULL.
static void print_report(FILE *stream, const json_t *report, const json_t *before, bool proved) {
    const json_t *changes = json_object_get(report, "changes");
    size_t count = json_array_size(changes);
    if (changes)
        page_say(stream, STYLE_STRONG, "", "%zu change%s%s%s", count, plural((gint64)count),
                 proved && count ? ", proved to be the fewest" : "", count ? ":" : ".");
    print_changes(stream, changes);
    if (json_object_get(report, "cost") && json_object_get(before, "cost"))
        page_say(stream, STYLE_PLAIN, "",
                 "The objective goes from %" JSON_INTEGER_FORMAT " to %" JSON_INTEGER_FORMAT ".",
                 cost_at(before), cost_at(report));
    else if (json_object_get(report, "cost"))
        page_say(stream, STYLE_PLAIN, "", "The objective is %" JSON_INTEGER_FORMAT "%s.",
                 cost_at(report),
                 changes  ? ""
                 : proved ? ", which is optimal"
                          : "; a better one may exist");
    print_unmet(stream, report);
}

static bool put_csv(tacit_problem *problem, const json_t *solutions) {
    g_autoptr(tacit_error) error = NULL;
    g_autofree char *examples = json_dumps(solutions, 0);
    g_autofree char *sheet = tacit_problem_write_csv(problem, examples, &error);
    return sheet ? put_result(sheet) : complain_of(error);
}

// Beside a spreadsheet, the reports go to standard error.
static bool put_solutions(tacit_problem *problem, const json_t *result, bool csv, const char *by) {
    const json_t *solutions = json_object_get(result, "solutions"),
                 *before = json_object_get(result, "before");
    json_auto_t *layout = csv ? NULL : read_layout(problem);
    FILE *stream = csv ? stderr : stdout;
    bool viewed = has_view(problem, by) && (!csv || json_array_size(solutions) == 1);
    for (size_t i = 0; i < json_array_size(solutions); i++) {
        const json_t *report = json_array_get(json_object_get(result, "results"), i);
        if (json_array_size(solutions) > 1 && (report || !csv))
            page_say(stream, STYLE_PLAIN, "", "%s %zu", before ? "Repair" : "Solution", i + 1);
        if (viewed && (!before || !i) && !put_view(problem, by, json_array_get(solutions, i), csv))
            return false;
        if (!viewed && !csv && (!before || !i))
            print_tables(stdout, layout, json_array_get(solutions, i));
        print_report(stream, report, before,
                     !i && g_str_equal(text_at(result, "status"), "optimal"));
        if (!before)
            print_totals(stream, report);
    }
    return csv && !viewed ? put_csv(problem, solutions) : put_result("");
}

static bool put_least_broken(tacit_problem *problem, const json_t *report, bool csv) {
    const json_t *values = json_object_get(report, "values"),
                 *open = json_object_get(report, "open");
    json_auto_t *layout = read_layout(problem), *tables = json_pack("[O]", values);
    FILE *stream = csv ? stderr : stdout;
    page_say(stream, STYLE_STRONG, "",
             json_is_true(json_object_get(report, "proved"))
                 ? "This table breaks the least:"
                 : "This table breaks the least of those that I found:");
    if (!csv)
        print_tables(stdout, layout, values);
    print_broken(stream, json_object_get(report, "broken"), values);
    for (size_t i = 0; i < json_array_size(open); i++)
        page_say(stream, STYLE_WARNING, "  - ", "%s", text_at(json_array_get(open, i), "text"));
    print_changes(stream, json_object_get(report, "changes"));
    return !csv || put_csv(problem, tables);
}

static int report_no_solution(tacit_problem *problem, const json_t *result,
                              const SolveFlags *flags) {
    const json_t *clashes = json_object_get(result, "clashes"),
                 *least = json_object_get(result, "least_broken");
    print_clash(json_object_get(result, "clash"),
                flags->why_not ? "That cannot be." : "There is no solution.");
    for (size_t i = 1; i < json_array_size(clashes); i++)
        print_clash(json_array_get(clashes, i), "Apart from that:");
    if (!flags->least_broken && !flags->why_not)
        page_say(stderr, STYLE_FAINT, "", "--least-broken shows the table that breaks the least.");
    else if (flags->least_broken && !least)
        page_say(stderr, STYLE_PLAIN, "",
                 "No time was left to look for the table that breaks the least.");
    return !least || put_least_broken(problem, least, flags->csv) ? flushed(STATUS_NEGATIVE)
                                                                  : STATUS_BAD_INPUT;
}

static int report_solving(tacit_problem *problem, const json_t *result, const SolveFlags *flags) {
    const json_t *count = json_object_get(result, "count");
    if (text_at(result, "remark"))
        page_say(stderr, STYLE_PLAIN, "", "%s", text_at(result, "remark"));
    if (count)
        printf("%" JSON_INTEGER_FORMAT "\n", json_integer_value(count));
    if (json_object_get(result, "clash"))
        return report_no_solution(problem, result, flags);
    if (count)
        return flushed(STATUS_DONE);
    const json_t *first = json_array_get(json_object_get(result, "solutions"), 0);
    if (first)
        return sheet_outputs_write(&flags->outputs, problem, first) &&
                       put_solutions(problem, result, flags->csv, flags->outputs.by)
                   ? STATUS_DONE
                   : STATUS_BAD_INPUT;
    if (stop_wanted)
        raise(SIGINT);
    page_say(stderr, STYLE_WARNING, "",
             "No solution was found in that time. There may still be one.");
    return STATUS_NEGATIVE;
}

int command_solve(int argc, char **argv) {
    gint64 started = g_get_monotonic_time();
    g_auto(SolveFlags) flags = {NOT_GIVEN, NOT_GIVEN, .seconds = -G_MAXDOUBLE};
    const GOptionEntry entries[] = {
        {"solutions", 'n', 0, G_OPTION_ARG_INT64, &flags.limit,
         "Show up to N solutions (default 1)", "N"},
        {"count", 0, 0, G_OPTION_ARG_NONE, &flags.count, "Print only how many there are", NULL},
        {"csv", 0, 0, G_OPTION_ARG_NONE, &flags.csv, "Write them as a spreadsheet", NULL},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &flags.seed, "Vary the solutions: each N gives others",
         "N"},
        {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &flags.seconds, "Take the best found in S seconds",
         "S"},
        {"given", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.given,
         "Keep this rule too; may be repeated", "RULE"},
        {"near", 0, 0, G_OPTION_ARG_FILENAME, &flags.near, "Change the fewest cells of this table",
         "FILE"},
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &flags.from, "Keep its days before this one", "DAY"},
        {"why-not", 0, 0, G_OPTION_ARG_FILENAME, &flags.why_not,
         "Say what prevents this in it, or what it takes", "RULE"},
        {"least-broken", 0, 0, G_OPTION_ARG_NONE, &flags.least_broken,
         "With no solution, show the nearest thing", NULL},
        {"solver", 0, 0, G_OPTION_ARG_FILENAME, &flags.solver, "Use this solver of MiniZinc's",
         "NAME"},
        {"by", 0, 0, G_OPTION_ARG_FILENAME, &flags.outputs.by,
         "Show it by this axis, value or fact, such as teacher", "NAME"},
        SHEET_OUTPUT_OPTIONS(&flags.outputs),
        G_OPTION_ENTRY_NULL,
    };
    char **operands = parse_arguments(argc, argv, &USAGE, entries);
    g_autoptr(tacit_problem) problem =
        operands && check_flags(&flags) ? take_problem(&operands) : NULL;
    json_auto_t *request =
        problem && no_more_operands(operands) ? make_request(problem, &flags, started) : NULL;
    json_auto_t *result = request ? search(problem, request) : NULL;
    return result ? report_solving(problem, result, &flags) : STATUS_BAD_INPUT;
}
