// tacit export
#include "cli/commands.h"
#include "cli/common.h"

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
