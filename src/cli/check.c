// The commands that question a finished model without solving it: check and compare.
#include "cli/commands.h"
#include "cli/common.h"
#include "cli/page.h"
#include "cli/reports.h"
#include "cli/sheets.h"
#include "cli/tables.h"

// ---- check ----

static const Usage CHECK_USAGE = {
    "MODEL.mzn [DATA.dzn] FILE.csv",
    "Find the rules that the tables in a spreadsheet break, and where, and the wishes\nthat they "
    "leave unmet.",
    "Exit status: 0 no rule is broken, 1 a rule is broken, 2 bad input.",
};

// Returns whether it breaks a rule.
static bool report_example(const char *name, const json_t *example, bool totals) {
    const json_t *broken = json_object_get(example, "broken");
    size_t count = json_array_size(broken);
    int empty = number_at(example, "empty");
    if (count > 0)
        page_say(stdout, STYLE_STRONG, "", "%s breaks %zu rule%s:", name, count,
                 plural((gint64)count));
    else if (empty > 0)
        page_say(stdout, STYLE_PLAIN, "", "%s breaks no rule so far, with %d cell%s left empty.",
                 name, empty, plural(empty));
    else
        page_say(stdout, STYLE_PLAIN, "", "%s breaks no rule.", name);
    print_broken(stdout, broken, json_object_get(example, "values"));
    if (json_object_get(example, "cost"))
        page_say(stdout, STYLE_PLAIN, "", "Its objective is %" JSON_INTEGER_FORMAT ".",
                 json_integer_value(json_object_get(example, "cost")));
    print_unmet(stdout, example);
    if (totals || json_object_get(example, "cost"))
        print_totals(stdout, example);
    return count > 0;
}

int command_check(int argc, char **argv) {
    gboolean totals = false;
    const GOptionEntry entries[] = {
        {"totals", 0, 0, G_OPTION_ARG_NONE, &totals,
         "Show each person's totals, also without wishes", NULL},
        G_OPTION_ENTRY_NULL,
    };
    char **operands = parse_arguments(argc, argv, &CHECK_USAGE, entries);
    g_autoptr(tacit_problem) problem = operands ? take_problem(&operands) : NULL;
    g_autofree char *csv = problem ? take_last_table(problem, operands) : NULL;
    if (!csv)
        return STATUS_BAD_INPUT;
    g_autoptr(tacit_error) error = NULL;
    json_auto_t *result = take_json(tacit_problem_check(problem, *operands, csv, &error), &error);
    if (!result)
        return STATUS_BAD_INPUT;
    const json_t *examples = json_object_get(result, "examples");
    bool broken = false;
    for (size_t i = 0; i < json_array_size(examples); i++) {
        g_autofree char *name = json_array_size(examples) == 1
                                    ? g_strdup(*operands)
                                    : g_strdup_printf("Example %zu of %s", i + 1, *operands);
        broken |= report_example(name, json_array_get(examples, i), totals);
    }
    return flushed(broken ? STATUS_NEGATIVE : STATUS_DONE);
}

// ---- compare ----

static const Usage COMPARE_USAGE = {
    "A.mzn [A.dzn] B.mzn [B.dzn]",
    "Tell whether two models have the same solutions. If not, show one that tells\nthem apart.",
    "Exit status: 0 the same, 1 different, 2 bad input.",
};

static void report_difference(tacit_problem *solved, tacit_problem *other, const json_t *result) {
    json_auto_t *layout = read_layout(solved);
    json_auto_t *other_layout = read_layout(other);
    const json_t *values = json_object_get(result, "values");
    page_say(stdout, STYLE_STRONG, "",
             "The models differ. This is a solution of %s, but not of %s:", text_at(layout, "name"),
             text_at(other_layout, "name"));
    putchar('\n');
    print_tables(stdout, layout, values);
    const json_t *broken = json_object_get(result, "broken");
    page_say(stdout, STYLE_PLAIN, "",
             json_array_size(broken) > 0 ? "%s rules it out:"
                                         : "It has a value that %s does not allow.",
             text_at(other_layout, "name"));
    print_broken(stdout, broken, values);
}

int command_compare(int argc, char **argv) {
    char **operands = parse_arguments(argc, argv, &COMPARE_USAGE, NULL);
    g_autoptr(tacit_problem) first = operands ? take_problem(&operands) : NULL;
    g_autoptr(tacit_problem) second = first ? take_problem(&operands) : NULL;
    if (!second || !no_more_operands(operands))
        return STATUS_BAD_INPUT;
    g_autoptr(tacit_error) error = NULL;
    json_auto_t *result = take_json(tacit_problem_compare(first, second, &error), &error);
    if (!result)
        return STATUS_BAD_INPUT;
    if (json_is_true(json_object_get(result, "same")))
        return put_result("The models have the same solutions.\n") ? STATUS_DONE : STATUS_BAD_INPUT;
    bool solves_first = g_str_equal(text_at(result, "solves"), "first");
    report_difference(solves_first ? first : second, solves_first ? second : first, result);
    return flushed(STATUS_NEGATIVE);
}
