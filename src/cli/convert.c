// The commands that turn one format into another: init and export.
#include "cli/commands.h"
#include "cli/common.h"

static const Usage INIT_USAGE = {
    "FILE.csv",
    "Make a problem file from a filled-in grid, with names down the side and across\nthe top.",
    "Next:\n  tacit learn PROBLEM.mzn --examples FILE.csv -o MODEL.mzn",
};

static const Usage EXPORT_USAGE = {
    "MODEL.mzn [DATA.dzn] --to FORMAT",
    "Write a model as a CPMpy program or an XCSP3 instance.",
    NULL,
};

static int write_as(tacit_problem *problem, const char *format, const char *output) {
    g_autoptr(tacit_error) error = NULL;
    g_autofree char *text = tacit_problem_export(problem, format, &error);
    bool written = !text    ? complain_of(error)
                   : output ? write_file(output, text)
                            : put_result(text);
    return written ? STATUS_DONE : STATUS_BAD_INPUT;
}

int command_init(int argc, char **argv) {
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {OUTPUT_OPTION(&output), G_OPTION_ENTRY_NULL};
    char **operands = parse_arguments(argc, argv, &INIT_USAGE, entries);
    g_autofree char *csv = operands ? take_last_sheet(operands) : NULL;
    if (!csv)
        return STATUS_BAD_INPUT;
    g_autoptr(tacit_error) error = NULL;
    g_autoptr(tacit_problem) problem = tacit_problem_from_csv(*operands, csv, &error);
    if (!problem)
        complain_of(error);
    return problem ? write_as(problem, "minizinc", output) : STATUS_BAD_INPUT;
}

int command_export(int argc, char **argv) {
    g_autofree char *output = NULL, *format = NULL;
    const GOptionEntry entries[] = {
        {"to", 0, 0, G_OPTION_ARG_FILENAME, &format, "cpmpy, xcsp3 or minizinc", "FORMAT"},
        OUTPUT_OPTION(&output),
        G_OPTION_ENTRY_NULL,
    };
    char **operands = parse_arguments(argc, argv, &EXPORT_USAGE, entries);
    if (!operands || (!format && !complain_of_usage("say which format: --to cpmpy or --to xcsp3")))
        return STATUS_BAD_INPUT;
    g_autoptr(tacit_problem) problem = take_problem(&operands);
    return problem && no_more_operands(operands) ? write_as(problem, format, output)
                                                 : STATUS_BAD_INPUT;
}
