#include "cli/bench.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "web/serve.h"
#include <locale.h>
#include <signal.h>
#include <stdio.h>

typedef struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *operands;
    const char *summary;
} Command;

static const Command COMMANDS[] = {
    {"learn", command_learn, "PROBLEM.mzn", "Learn a problem's rules by asking about examples"},
    {"serve", command_serve, "[PROBLEM.mzn]", "Do the same on a local web page"},
    {"init", command_init, "SHEET", "Make a problem file from a filled-in spreadsheet"},
    {"add", command_add, "MODEL.mzn --demand ...", "Add a sheet of demand or requests"},
    {"carry", command_carry, "MODEL.mzn PROBLEM.mzn", "Take the rules to next month's table"},
    {"solve", command_solve, "MODEL.mzn", "Find the best table, or the smallest repair"},
    {"prefer", command_prefer, "MODEL.mzn", "Weigh its wishes by comparing tables"},
    {"check", command_check, "MODEL.mzn FILE.csv", "Find the rules that a filled-in table breaks"},
    {"compare", command_compare, "A.mzn B.mzn", "Tell whether two models have the same solutions"},
    {"read", command_read, "PROBLEM.mzn [SENTENCE]", "Turn sentences into rules"},
    {"export", command_export, "MODEL.mzn --to FORMAT", "Write a model for CPMpy, or as XCSP3"},
    {"bench", command_bench, "TARGET.mzn...", "Measure algorithms against a simulated user"},
};

static void print_help(FILE *stream) {
    fputs("tacit learns a MiniZinc model from a conversation.\n\n"
          "Usage: tacit COMMAND [OPTION...] [ARGUMENT...]\n\n",
          stream);
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        fprintf(stream, "  %-8s%-23s%s\n", COMMANDS[i].name, COMMANDS[i].operands,
                COMMANDS[i].summary);
    fputs("\nFrom last month's table to next month's:\n"
          "  tacit init last-month.csv -o roster.mzn\n"
          "  tacit learn roster.mzn --examples last-month.csv -o rules.mzn\n"
          "  tacit solve rules.mzn --csv > next-month.csv\n\n"
          "\"tacit COMMAND --help\" lists a command's options; \"tacit --version\" the version.\n"
          "Exit status: 0 done, 1 a negative result, 2 bad usage or input.\n",
          stream);
}

// All of tacit's text is UTF-8, and libedit drops what the locale cannot spell.
static void use_utf8(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
}

static int run_command(int argc, char **argv) {
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        if (g_str_equal(argv[0], COMMANDS[i].name))
            return COMMANDS[i].run(argc, argv);
    complain("there is no %s \"%s\"\nTry \"tacit --help\".", *argv[0] == '-' ? "option" : "command",
             argv[0]);
    return STATUS_BAD_INPUT;
}

int main(int argc, char **argv) {
    use_utf8();
    signal(SIGXFSZ, SIG_IGN); // a write past a quota then fails like one to a full disk
    if (argc < 2) {
        print_help(stderr);
        return STATUS_BAD_INPUT;
    }
    if (g_str_equal(argv[1], "--version")) {
        printf("tacit %s\n", tacit_version());
        return STATUS_DONE;
    }
    if (g_str_equal(argv[1], "help") && argc > 2)
        return run_command(2, (char *[]){argv[2], "--help", NULL});
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1])) {
        print_help(stdout);
        return STATUS_DONE;
    }
    return run_command(argc - 1, argv + 1);
}
