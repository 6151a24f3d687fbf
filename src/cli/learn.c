#include "cli/answerers.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/page.h"
#include "cli/sheets.h"
#include "cli/steps.h"
#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SESSION_SUFFIX ".tacit"

enum {
    DEFAULT_CHECKER_TIMEOUT = 30,
    PATH_HASH_LENGTH = 8,
    PRIVATE_FOLDER = 0700,
};

// These go to the session under the names that they have here.
static const struct {
    const char *name, *value, *help;
} LEARNER_OPTIONS[] = {
    {"algorithm", "NAME", "auto, llmacq, acqnogoods, quacq2, conacq2, conacq1"},
    {"questions", "KIND", "all, examples (no rules), complete (whole examples)"},
    {"language", "LIST", "Some of =,!=,<,<=,>,>=,value and your predicates"},
    {"seed", "N", "The same seed and answers give the same questions"},
    {"max-pos", "N", "Stop after N accepted complete examples in a row"},
    {"strategy", "NAME", "conacq2: optimal, optimistic, irredundant, random"},
    {"tolerance", "NAME", "conacq2: closest, approximate"},
    {"reader", "DIR", "Read sentences with the model in DIR"},
    {"llm", "URL", "When unsure of a sentence, ask this OpenAI-compatible server"},
    {"llm-model", "NAME", "The model to ask there; the key is $TACIT_LLM_KEY"},
};

typedef struct {
    char *learner[G_N_ELEMENTS(LEARNER_OPTIONS)];
    char *output, *session, *target, *checker;
    char **examples, **counterexamples, **withdrawals;
    const char *target_data; // a .dzn file that is the target's alone
    gboolean jsonl, fresh, trace;
    double timeout;
    char **operands;
} Arguments;

static void arguments_clear(Arguments *arguments) {
    for (size_t i = 0; i < G_N_ELEMENTS(LEARNER_OPTIONS); i++)
        g_free(arguments->learner[i]);
    g_free(arguments->output);
    g_free(arguments->session);
    g_free(arguments->target);
    g_free(arguments->checker);
    g_strfreev(arguments->examples);
    g_strfreev(arguments->counterexamples);
    g_strfreev(arguments->withdrawals);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static const Usage USAGE = {
    "PROBLEM.mzn [DATA.dzn]",
    "Learn the rules of a problem by asking about examples, and write the model.",
    "Where an option lists its choices, the first is the default.\n\n"
    "At the terminal, answers are always saved, and the same command goes on where\n"
    "you stopped. With --session and no problem, the session's own problem is used.\n\n"
    "A checker gets each example as a JSON object on standard input. Status 0 accepts\n"
    "it, 1 refuses it, and the first line that it prints is read as the reason.\n\n"
    "Exit status: 0 a model was written, 1 the answers clash, 2 bad usage or input.",
};

static bool parse(int argc, char **argv, Arguments *a) {
    const GOptionArg text = G_OPTION_ARG_FILENAME, texts = G_OPTION_ARG_FILENAME_ARRAY;
    const GOptionEntry own[] = {
        OUTPUT_OPTION(&a->output),
        {"examples", 0, 0, texts, &a->examples, "Good tables, as CSV (may be repeated)", "FILE"},
        {"counterexamples", 0, 0, texts, &a->counterexamples, "Bad tables, likewise", "FILE"},
        {"session", 0, 0, text, &a->session, "Keep the answers here, and go on from them", "FILE"},
        {"fresh", 0, 0, G_OPTION_ARG_NONE, &a->fresh, "Set the saved session aside and start again",
         NULL},
        {"withdraw", 0, 0, texts, &a->withdrawals,
         "First withdraw saved answer N (may be repeated)", "N"},
        {"jsonl", 0, 0, G_OPTION_ARG_NONE, &a->jsonl, "Ask and be answered in JSON lines", NULL},
        {"trace", 0, 0, G_OPTION_ARG_NONE, &a->trace, "Say why each question is asked", NULL},
        {"simulate", 0, 0, text, &a->target, "Let a simulated user with this model answer", "FILE"},
        {"checker", 0, 0, text, &a->checker, "Let a shell command judge each example", "COMMAND"},
        {"checker-timeout", 0, 0, G_OPTION_ARG_DOUBLE, &a->timeout,
         "Seconds that it may take (default 30)", "N"},
    };
    GOptionEntry entries[G_N_ELEMENTS(own) + G_N_ELEMENTS(LEARNER_OPTIONS) + 1] = {0};
    memcpy(entries, own, sizeof own);
    for (size_t i = 0; i < G_N_ELEMENTS(LEARNER_OPTIONS); i++)
        entries[G_N_ELEMENTS(own) + i] = (GOptionEntry){
            LEARNER_OPTIONS[i].name, 0, 0, text, &a->learner[i], LEARNER_OPTIONS[i].help,
            LEARNER_OPTIONS[i].value};
    a->timeout = DEFAULT_CHECKER_TIMEOUT;
    a->operands = parse_arguments(argc, argv, &USAGE, entries);
    if (!a->operands)
        return false;
    if (a->jsonl + !!a->target + !!a->checker > 1)
        return complain_of_usage("only one of --jsonl, --simulate and --checker can answer");
    if (a->checker && !*g_strstrip(a->checker))
        return complain_of_usage("--checker needs a command");
    return a->timeout > 0 || complain_of_usage("--checker-timeout must be more than 0 seconds");
}

static const char *learner_option(const Arguments *arguments, const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(LEARNER_OPTIONS); i++)
        if (g_str_equal(LEARNER_OPTIONS[i].name, name))
            return arguments->learner[i];
    return NULL;
}

static bool at_terminal(const Arguments *arguments) {
    return !arguments->jsonl && !arguments->target && !arguments->checker;
}

// ---- Files ----

// One for each place that a problem and its data are in.
static char *default_session(char **files) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    for (char **file = files; *file; file++) {
        g_autofree char *absolute = g_canonicalize_filename(*file, NULL);
        g_checksum_update(hash, (const guchar *)absolute, (gssize)strlen(absolute) + 1);
    }
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "tacit", "sessions", NULL);
    if (g_mkdir_with_parents(folder, PRIVATE_FOLDER) != 0) {
        complain("cannot make the folder %s: %s; name a file for the answers with --session",
                 folder, g_strerror(errno));
        return NULL;
    }
    g_autofree char *name = g_path_get_basename(files[0]);
    if (g_str_has_suffix(name, ".mzn"))
        *strrchr(name, '.') = '\0';
    return g_strdup_printf("%s/%s-%.*s" SESSION_SUFFIX, folder, name, PATH_HASH_LENGTH,
                           g_checksum_get_string(hash));
}

static bool set_aside(const char *path) {
    if (!path || !g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    // Opening it shows that nobody is using it, and that it is a session, unless its name says so.
    g_autoptr(tacit_error) error = NULL;
    tacit_session *old = tacit_session_open(NULL, path, NULL, &error);
    if (!old && !(g_str_has_suffix(path, SESSION_SUFFIX) &&
                  strstr(tacit_error_message(error), "it is damaged")))
        return complain_of(error);
    tacit_session_free(old);
    g_autofree char *aside = NULL;
    for (int number = 1; !aside || g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.%d", path, number);
    }
    if (g_rename(path, aside) != 0)
        return complain("cannot move %s aside: %s", path, g_strerror(errno));
    page_say(stderr, STYLE_PLAIN, "", "The earlier session is now %s", aside);
    return true;
}

// Nobody should answer for an hour and only then learn that the model has nowhere to go.
static bool check_output(const char *output, const char *session) {
    GStatBuf file, journal;
    bool exists = g_stat(output, &file) == 0;
    if (exists && session && g_stat(session, &journal) == 0 && file.st_dev == journal.st_dev &&
        file.st_ino == journal.st_ino)
        return complain("%s is the session; the model needs a file of its own", output);
    if (exists && S_ISDIR(file.st_mode))
        return complain("cannot write %s: it is a folder", output);
    g_autofree char *folder = g_path_get_dirname(output);
    return g_access(exists ? output : folder, W_OK) == 0 ||
           complain("cannot write %s: %s", output, g_strerror(errno));
}

// ---- The session ----

static tacit_session *open_session(const Arguments *arguments, const tacit_problem *problem) {
    const char *options[2 * G_N_ELEMENTS(LEARNER_OPTIONS) + 3] = {
        "user", arguments->checker ? "program" : "person"};
    for (size_t i = 0, count = 2; i < G_N_ELEMENTS(LEARNER_OPTIONS); i++) {
        if (arguments->learner[i]) {
            options[count++] = LEARNER_OPTIONS[i].name;
            options[count++] = arguments->learner[i];
        }
    }
    g_autoptr(tacit_error) error = NULL;
    tacit_session *session = tacit_session_open(problem, arguments->session, options, &error);
    if (session)
        return session;
    // Of all that can be wrong with a session file, only a changed problem is an error of input.
    bool changed = tacit_error_code(error) == TACIT_ERROR_INPUT && arguments->session &&
                   g_str_has_prefix(tacit_error_message(error), arguments->session);
    complain("%s%s", tacit_error_message(error),
             changed ? ".\nAdd --fresh to set it aside and start again, or go on with the old "
                       "problem: \"tacit learn --session FILE\"."
                     : "");
    return NULL;
}

static bool send_sheets(tacit_session *session, const char *kind, char **paths) {
    g_autofree char *model = paths ? tacit_session_model(session, NULL) : NULL;
    g_autoptr(tacit_problem) problem = model ? tacit_problem_parse("model", model, NULL) : NULL;
    for (; paths && *paths; paths++) {
        g_autofree char *csv = problem ? read_table(problem, *paths) : NULL;
        g_autofree char *name = g_utf8_make_valid(*paths, -1);
        if (!csv || !send_line(session, json_pack("{s:s, s:s}", kind, csv, "name", name)))
            return false;
    }
    return true;
}

static bool send_withdrawals(tacit_session *session, char **numbers) {
    for (; numbers && *numbers; numbers++) {
        guint64 number;
        if (!g_ascii_string_to_unsigned(*numbers, 10, 1, G_MAXINT, &number, NULL))
            return complain_of_usage("--withdraw needs an answer's number, not \"%s\"", *numbers);
        if (!send_line(session, json_pack("{s:{s:i}}", "withdraw", "answer", (int)number)))
            return false;
    }
    return true;
}

static bool converse(const Arguments *arguments, tacit_session *session) {
    catch_interrupts();
    if (arguments->trace)
        trace_steps();
    if (arguments->jsonl)
        return answer_by_jsonl(session);
    if (arguments->checker)
        return answer_by_checker(session, arguments->checker, arguments->timeout);
    if (!arguments->target)
        return answer_at_terminal(session, arguments->session);
    const char *seed = learner_option(arguments, "seed");
    const char *shared = arguments->operands[0] ? arguments->operands[1] : NULL;
    const char *data = arguments->target_data ? arguments->target_data : shared;
    return answer_as_target(session, arguments->target, data, seed ? strtoul(seed, NULL, 10) : 0);
}

// The model is on disk before the last line says so. If it cannot be, it is still shown.
static int deliver(const Arguments *arguments, tacit_session *session) {
    json_auto_t *ending = step_message(session);
    const char *model = text_at(ending, "model");
    if (arguments->target || arguments->checker) {
        json_auto_t *layout = take_json(tacit_session_view(session, "layout", NULL), NULL);
        print_ending(layout, ending);
    }
    bool saved = arguments->output && write_file(arguments->output, model);
    bool shown = arguments->jsonl ? put_json_line(ending) : saved || put_result(model);
    if (saved && !arguments->jsonl)
        page_say(stderr, STYLE_PLAIN, "", "The model is in %s", arguments->output);
    if (at_terminal(arguments))
        page_say(
            stderr, STYLE_FAINT, "",
            "The same command goes on from your answers, and --fresh starts again. They are in %s",
            arguments->session);
    if (!shown || (arguments->output && !saved))
        return STATUS_BAD_INPUT;
    return json_object_get(ending, "clash") ? STATUS_NEGATIVE : STATUS_DONE;
}

// A last .dzn file is the target's alone, unless the problem needs it.
static void take_target_data(Arguments *arguments) {
    char **operands = arguments->operands;
    guint count = g_strv_length(operands);
    if (!arguments->target || !count || !is_data(operands[count - 1]))
        return;
    g_autoptr(tacit_problem) alone = count == 2 ? tacit_problem_load(*operands, NULL, NULL) : NULL;
    if (count != 2 || alone)
        arguments->target_data = g_steal_pointer(&operands[count - 1]);
}

int command_learn(int argc, char **argv) {
    g_auto(Arguments) arguments = {0};
    if (!parse(argc, argv, &arguments))
        return STATUS_BAD_INPUT;
    take_target_data(&arguments);
    char **rest = arguments.operands;
    bool needs_problem = *rest || !arguments.session || arguments.fresh;
    g_autoptr(tacit_problem) problem = needs_problem ? take_problem(&rest) : NULL;
    if ((needs_problem && !problem) || !no_more_operands(rest))
        return STATUS_BAD_INPUT;
    if (at_terminal(&arguments) && !arguments.session)
        arguments.session = default_session(arguments.operands);
    if ((at_terminal(&arguments) && !arguments.session) ||
        (arguments.fresh && !set_aside(arguments.session)))
        return STATUS_BAD_INPUT;
    g_autoptr(tacit_session) session = open_session(&arguments, problem);
    if (!session || (arguments.output && !check_output(arguments.output, arguments.session)) ||
        !send_sheets(session, "examples", arguments.examples) ||
        !send_sheets(session, "counterexamples", arguments.counterexamples) ||
        !send_withdrawals(session, arguments.withdrawals))
        return STATUS_BAD_INPUT;
    if (converse(&arguments, session))
        return deliver(&arguments, session);
    if (arguments.session)
        complain("the answers so far are safe in %s", arguments.session);
    return STATUS_BAD_INPUT;
}
