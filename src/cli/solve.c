// The commands that question a finished model: solve, check and compare.
#include "cli/commands.h"
#include "cli/common.h"
#include "cli/page.h"
#include "cli/tables.h"

static json_t *layout_of(tacit_problem *problem) {
    return take_json(tacit_problem_layout(problem, NULL), NULL);
}

static int flushed(int status) {
    return put_result("") ? status : STATUS_BAD_INPUT;
}

// Each rule with the cells that break it in `values`.
static void print_broken(const json_t *rules, const json_t *values) {
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i), *cells = json_object_get(rule, "cells");
        json_auto_t *culprits = json_object();
        for (size_t k = 0; k < json_array_size(cells); k++) {
            const char *cell = json_string_value(json_array_get(cells, k));
            json_object_set(culprits, cell, json_object_get(values, cell));
        }
        page_rule(stdout, "  - ", rule);
        g_autofree char *where = values_in_words(culprits);
        if (*where)
            page_say(stdout, STYLE_WARNING, "    ", "Broken by %s", where);
    }
}

// ---- solve ----

static const Usage SOLVE_USAGE = {
    "MODEL.mzn [DATA.dzn]",
    "Show solutions of a model, or count them.",
    "Exit status: 0 solved, 1 no solution (the rules that clash are named), 2 bad input.",
};

static bool put_solutions(tacit_problem *problem, const json_t *solutions, bool csv) {
    if (csv) {
        g_autoptr(tacit_error) error = NULL;
        g_autofree char *examples = json_dumps(solutions, 0);
        g_autofree char *sheet = tacit_problem_write_csv(problem, examples, &error);
        return sheet ? put_result(sheet) : complain_of(error);
    }
    json_auto_t *layout = layout_of(problem);
    for (size_t i = 0; i < json_array_size(solutions); i++) {
        if (json_array_size(solutions) > 1)
            page_say(stdout, STYLE_PLAIN, "", "Solution %zu", i + 1);
        print_tables(stdout, layout, json_array_get(solutions, i));
    }
    return put_result("");
}

static int report_solving(tacit_problem *problem, const json_t *result, bool csv) {
    const json_t *count = json_object_get(result, "count");
    const json_t *clash = json_object_get(json_object_get(result, "clash"), "rules");
    if (text_at(result, "remark"))
        page_say(stderr, STYLE_PLAIN, "", "%s", text_at(result, "remark"));
    if (count)
        printf("%" JSON_INTEGER_FORMAT "\n", json_integer_value(count));
    if (clash) {
        page_say(stderr, STYLE_WARNING, "", "There is no solution. %s",
                 json_array_size(clash) == 1 ? "This rule can never hold:"
                                             : "These rules cannot all hold:");
        page_rules(stderr, clash);
        return flushed(STATUS_NEGATIVE);
    }
    if (count)
        return flushed(STATUS_DONE);
    return put_solutions(problem, json_object_get(result, "solutions"), csv) ? STATUS_DONE
                                                                             : STATUS_BAD_INPUT;
}

int command_solve(int argc, char **argv) {
    gint64 limit = G_MININT64, seed = G_MININT64; // not given
    gboolean count = false, csv = false;
    const GOptionEntry entries[] = {
        {"solutions", 'n', 0, G_OPTION_ARG_INT64, &limit, "Show up to N solutions (default 1)",
         "N"},
        {"count", 0, 0, G_OPTION_ARG_NONE, &count, "Print only how many there are", NULL},
        {"csv", 0, 0, G_OPTION_ARG_NONE, &csv, "Write them as a spreadsheet", NULL},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Vary the solutions: each N gives others", "N"},
        G_OPTION_ENTRY_NULL,
    };
    char **operands = parse_arguments(argc, argv, &SOLVE_USAGE, entries);
    bool limited = limit != G_MININT64;
    if (operands && ((count && (limited || csv)) || (limited && limit < 1))) {
        complain_of_usage(count ? "--count goes with neither -n nor --csv"
                                : "-n must be 1 or more");
        return STATUS_BAD_INPUT;
    }
    g_autoptr(tacit_problem) problem = operands ? take_problem(&operands) : NULL;
    if (!problem || !no_more_operands(operands))
        return STATUS_BAD_INPUT;
    json_auto_t *request =
        json_pack("{s:I, s:b, s:o*}", "limit", (json_int_t)(limited ? limit : 1), "count", count,
                  "seed", seed == G_MININT64 ? NULL : json_integer(seed));
    g_autofree char *text = json_dumps(request, 0);
    g_autoptr(tacit_error) error = NULL;
    json_auto_t *result = take_json(tacit_problem_solve(problem, text, &error), &error);
    return result ? report_solving(problem, result, csv) : STATUS_BAD_INPUT;
}

// ---- check ----

static const Usage CHECK_USAGE = {
    "MODEL.mzn [DATA.dzn] FILE.csv",
    "Find the rules that the tables in a spreadsheet break, and where.",
    "Exit status: 0 no rule is broken, 1 a rule is broken, 2 bad input.",
};

// Returns whether it breaks a rule.
static bool report_example(const char *name, const json_t *example) {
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
    print_broken(broken, json_object_get(example, "values"));
    return count > 0;
}

int command_check(int argc, char **argv) {
    char **operands = parse_arguments(argc, argv, &CHECK_USAGE, NULL);
    g_autoptr(tacit_problem) problem = operands ? take_problem(&operands) : NULL;
    g_autofree char *csv = problem ? take_last_sheet(operands) : NULL;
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
        broken |= report_example(name, json_array_get(examples, i));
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
    json_auto_t *layout = layout_of(solved);
    json_auto_t *other_layout = layout_of(other);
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
    print_broken(broken, values);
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
