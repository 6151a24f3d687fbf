// The commands that bring a workbook into a model: init and add.
#include "cli/commands.h"
#include "cli/job.h"
#include "cli/page.h"
#include "cli/sheets.h"

enum {
    FIRST_LIST = 5, // the corrections before it are text
    CORRECTION_COUNT = 12,
    LONGEST_SPAN = 1000,
};

static const struct {
    const char *flag, *argument, *help;
} CORRECTIONS[CORRECTION_COUNT] = {
    {"worksheet", "NAME", "Read only this worksheet"},
    {"range", "A3:H20", "Read only these cells"},
    {"rest", "TEXT", "What a day off is written as"},
    {"first-date", "DATE", "The first day, as 2027-02-01"},
    {"cells", "KIND", "What the cells hold: people or shifts"},
    {"header-rows", "ROWS", "The header's rows, such as 2-3, or none"},
    {"label-columns", "COLUMNS", "The columns of labels, such as A,B"},
    {"fact-columns", "COLUMNS", "The columns of facts, or none"},
    {"keep-rows", "ROWS", "Rows that are part of the table"},
    {"skip-rows", "ROWS", "Rows that are not"},
    {"keep-columns", "COLUMNS", "Columns that are part of the table"},
    {"skip-columns", "COLUMNS", "Columns that are not"},
};

static const Usage INIT_USAGE = {
    "SHEET",
    "Make a problem file from the filled-in table in an .xlsx, .ods or .csv file.\nIt says what it "
    "took each part for; the options correct that.\nA list of lessons, guests, teams, or people "
    "and shifts gives a model with the\nusual rules of that job. --job without a sheet prints "
    "lists to fill in.",
    "Next:\n  tacit learn PROBLEM.mzn --examples SHEET -o MODEL.mzn\nor, from a list:\n"
    "  tacit solve MODEL.mzn -o RESULT.xlsx",
};

static const Usage ADD_USAGE = {
    "MODEL.mzn [DATA.dzn] --demand SHEET | --requests SHEET | --fixed SHEET",
    "Write the model with the facts and the rule that a sheet gives.",
    NULL,
};

// "2-4,7" as rows, or "A,C" as columns. The library judges what is left of a bad one.
static json_t *parse_lines(const char *text, bool rows) {
    json_t *lines = json_array();
    g_auto(GStrv) items = g_strsplit(g_str_equal(text, "none") ? "" : text, ",", -1);
    for (char **item = items; *item; item++) {
        char *end;
        gint64 first = g_ascii_strtoll(g_strstrip(*item), &end, 10),
               last = *end == '-' ? g_ascii_strtoll(end + 1, &end, 10) : first;
        bool numbers = rows && !*end && first > 0 && first <= last && last - first < LONGEST_SPAN;
        for (gint64 row = first; numbers && row <= last; row++)
            json_array_append_new(lines, json_integer(row));
        g_autofree char *valid = g_utf8_make_valid(*item, -1);
        if (!numbers)
            json_array_append_new(lines, json_string(valid));
    }
    return lines;
}

// `own` has the command's other options, and room after them for these.
static char **parse_corrections(int argc, char **argv, const Usage *usage, GOptionEntry *own,
                                json_t *corrections) {
    char *given[CORRECTION_COUNT] = {0};
    GOptionEntry *entry = own;
    while (entry->long_name)
        entry++;
    for (int i = 0; i < CORRECTION_COUNT; i++)
        entry[i] = (GOptionEntry){CORRECTIONS[i].flag,    0,         0,
                                  G_OPTION_ARG_FILENAME,  &given[i], CORRECTIONS[i].help,
                                  CORRECTIONS[i].argument};
    char **operands = parse_arguments(argc, argv, usage, own);
    for (int i = 0; i < CORRECTION_COUNT; i++) {
        g_autofree char *key = g_strdelimit(g_strdup(CORRECTIONS[i].flag), "-", '_');
        g_autofree char *text = given[i] ? g_utf8_make_valid(given[i], -1) : NULL;
        if (text)
            json_object_set_new(corrections, key,
                                i < FIRST_LIST ? json_string(text)
                                               : parse_lines(text, g_str_has_suffix(key, "rows")));
        g_free(given[i]);
    }
    return operands;
}

int command_init(int argc, char **argv) {
    g_autofree char *output = NULL;
    g_auto(JobFlags) job = {0};
    GOptionEntry entries[CORRECTION_COUNT + JOB_OPTION_COUNT + 2] = {OUTPUT_OPTION(&output),
                                                                     JOB_OPTIONS(&job)};
    json_auto_t *corrections = json_object();
    char **operands = parse_corrections(argc, argv, &INIT_USAGE, entries, corrections);
    if (!operands || !job_flags_add(&job, corrections))
        return STATUS_BAD_INPUT;
    if (!*operands && !job.name)
        complain_of_usage("a CSV file is missing");
    const char *path = *operands ? *operands : "the sample";
    g_autoptr(GBytes) file = !*operands ? (job.name ? g_bytes_new("", 0) : NULL)
                             : no_more_operands(operands + 1) ? read_bytes(path)
                                                              : NULL;
    if (!file ||
        (*operands && job.name && !g_bytes_get_size(file) && !complain("%s is empty", path)))
        return STATUS_BAD_INPUT;
    g_autofree char *request = json_dumps(corrections, 0);
    g_autoptr(tacit_error) error = NULL;
    json_auto_t *result = take_json(tacit_sheet_init(path, g_bytes_get_data(file, NULL),
                                                     g_bytes_get_size(file), request, &error),
                                    &error);
    const char *problem = text_at(result, "problem");
    if (result && !problem)
        complain("%s", text_at(result, "error"));
    if (!problem)
        return STATUS_BAD_INPUT;
    g_autofree char *sample = *operands ? NULL : job_sample(json_object_get(result, "job"));
    if (!sample) {
        page_say(stderr, STYLE_STRONG, "", "%s: %s.", path, text_at(result, "summary"));
        print_job(json_object_get(result, "job"));
        print_remarks(path, json_object_get(result, "remarks"));
    }
    const char *text = sample ? sample : problem;
    return (output ? write_file(output, text) : put_result(text)) ? STATUS_DONE : STATUS_BAD_INPUT;
}

// Replaces the model by the one with the sheet's rules.
static bool add_sheet(tacit_problem **model, const char *path, const char *as, json_t *request,
                      char **text) {
    json_object_set_new(request, "as", json_string(as));
    json_auto_t *result = read_sheet(*model, path, request);
    const json_t *rules = json_object_get(result, "rules");
    for (size_t i = 0; i < json_array_size(rules); i++)
        page_say(stderr, STYLE_PLAIN, "", "Added: %s", text_at(json_array_get(rules, i), "text"));
    g_autoptr(tacit_error) error = NULL;
    g_free(*text);
    *text = g_strdup(text_at(result, "model"));
    tacit_problem_free(*model);
    *model = *text ? tacit_problem_parse("the model", *text, &error) : NULL;
    return *model || (error && complain_of(error));
}

int command_add(int argc, char **argv) {
    g_autofree char *output = NULL, *demand = NULL, *requests = NULL, *fixed = NULL, *text = NULL;
    GOptionEntry entries[CORRECTION_COUNT + 5] = {
        {"demand", 0, 0, G_OPTION_ARG_FILENAME, &demand,
         "How many are needed, by day, shift and grade", "SHEET"},
        {"requests", 0, 0, G_OPTION_ARG_FILENAME, &requests,
         "Leave, cannot, would like and would rather not", "SHEET"},
        {"fixed", 0, 0, G_OPTION_ARG_FILENAME, &fixed, "A table whose filled cells must stay",
         "SHEET"},
        OUTPUT_OPTION(&output),
    };
    json_auto_t *request = json_object();
    char **operands = parse_corrections(argc, argv, &ADD_USAGE, entries, request);
    if (!operands || (!demand && !requests && !fixed &&
                      !complain_of_usage("say which sheet: --demand, --requests or --fixed")))
        return STATUS_BAD_INPUT;
    g_autoptr(tacit_problem) model = take_problem(&operands);
    bool added = model && no_more_operands(operands) &&
                 (!demand || add_sheet(&model, demand, "demand", request, &text)) &&
                 (!requests || add_sheet(&model, requests, "requests", request, &text)) &&
                 (!fixed || add_sheet(&model, fixed, "fixed", request, &text));
    return added && (output ? write_file(output, text) : put_result(text)) ? STATUS_DONE
                                                                           : STATUS_BAD_INPUT;
}
