#include "cli/bench.h"

#include "cli/common.h"
#include "session/folder.h"
#include "session/options.h"

enum {
    MAX_RUNS = 100000
};

static const Usage USAGE = {
    "TARGET.mzn [DATA.dzn]...",
    "Runs algorithms against a simulated user who knows each target, and checks the models.",
    "The table has means, and the worst wait and memory; targets with the same file name share a\n"
    "row. Times are the learner's CPU seconds. Exit status 1: a model is not right.",
};

typedef struct {
    char *algorithms, *questions, *language, *seed, *max_positive, *strategy, *tolerance;
    char *reader, *csv;
    gboolean silent, typed, whole_scope, least;
    int runs, jobs, solutions, max_questions, max_seconds, slip_within;
} Settings;

static void settings_clear(Settings *settings) {
    char *texts[] = {settings->algorithms, settings->questions,    settings->language,
                     settings->seed,       settings->max_positive, settings->strategy,
                     settings->tolerance,  settings->reader,       settings->csv};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settings, settings_clear)

#define TEXT(name, field, help, value)                                                             \
    { name, 0, 0, G_OPTION_ARG_FILENAME, &settings->field, help, value }
#define NUMBER(name, field, help)                                                                  \
    { name, 0, 0, G_OPTION_ARG_INT, &settings->field, help, "N" }
#define FLAG(name, field, help)                                                                    \
    { name, 0, 0, G_OPTION_ARG_NONE, &settings->field, help, NULL }

static char **read_settings(int argc, char **argv, Settings *settings) {
    const GOptionEntry entries[] = {
        TEXT("algorithm", algorithms, "Algorithms, with commas between (auto)", "LIST"),
        NUMBER("runs", runs, "Runs of each algorithm on each target (10)"),
        TEXT("seed", seed, "The seed of the first run (1)", "N"),
        NUMBER("jobs", jobs, "Runs at a time (one for each core)"),
        TEXT("csv", csv, "Write a row for each run to FILE", "FILE"),
        FLAG("silent", silent, "The user gives no reasons"),
        FLAG("typed", typed, "The user gives reasons in MiniZinc, not in words"),
        FLAG("whole-scope", whole_scope, "The user sees a rule only when all its variables show"),
        NUMBER("solutions", solutions, "The user first gives N random solutions"),
        FLAG("least", least, "The first of them is the least solution"),
        NUMBER("slip-within", slip_within, "The user gets one of the first N answers wrong"),
        NUMBER("max-questions", max_questions, "The user stops after N answers"),
        NUMBER("max-seconds", max_seconds, "The user stops once the learner has used N seconds"),
        TEXT("questions", questions, "As in tacit learn", "LEVEL"),
        TEXT("language", language, "As in tacit learn", "LIST"),
        TEXT("max-pos", max_positive, "As in tacit learn", "N"),
        TEXT("strategy", strategy, "As in tacit learn", "NAME"),
        TEXT("tolerance", tolerance, "As in tacit learn", "NAME"),
        TEXT("reader", reader, "As in tacit learn", "DIR"),
        {0},
    };
    return parse_arguments(argc, argv, &USAGE, entries);
}

static const char *data_of(char **target) {
    return is_data(target[1]) ? target[1] : NULL;
}

static bool check_settings(const Settings *settings, char **targets, char **algorithms) {
    if (!*targets || is_data(*targets))
        return complain_of_usage("a target is missing");
    if (!*algorithms)
        return complain_of_usage("--algorithm names none");
    if (settings->runs < 1 || settings->jobs < 1)
        return complain_of_usage("--runs and --jobs must be at least 1");
    if (settings->solutions < 0 || settings->max_questions < 0 || settings->max_seconds < 0 ||
        settings->slip_within < 0)
        return complain_of_usage(
            "--solutions, --slip-within, --max-questions and --max-seconds cannot be negative");
    if (settings->silent && settings->typed)
        return complain_of_usage("--silent and --typed exclude each other");
    if ((double)settings->runs * g_strv_length(targets) * g_strv_length(algorithms) > MAX_RUNS)
        return complain_of_usage("that is more than %d runs", MAX_RUNS);
    for (char **target = targets; *target; target += 1 + is_data(target[1])) {
        g_autoptr(tacit_error) error = NULL;
        g_autoptr(tacit_problem) problem = tacit_problem_load(*target, data_of(target), &error);
        if (!problem)
            return complain_of(error);
    }
    return true;
}

// The result borrows `algorithm` and the settings' language.
static bool read_options(const Settings *settings, const char *algorithm, TrialOptions *options) {
    json_auto_t *named = json_pack(
        "{ss ss* ss ss* ss* ss*}", "algorithm", algorithm, "questions", settings->questions, "seed",
        settings->seed ? settings->seed : "1", "max-pos", settings->max_positive, "strategy",
        settings->strategy, "tolerance", settings->tolerance);
    if (!named)
        return complain_of_usage("an option is not UTF-8");
    *options = (TrialOptions){
        .person.reasons = settings->silent  ? REASONS_NONE
                          : settings->typed ? REASONS_TYPED
                                            : REASONS_WORDS,
        .person.whole_scope = settings->whole_scope,
        .question_limit = settings->max_questions,
        .seconds_limit = settings->max_seconds,
    };
    g_autoptr(GError) error = NULL;
    if (!options_parse(named, &options->learner, &error))
        return complain_of_usage("%s", error->message);
    options->learner.algorithm = algorithm;
    options->learner.language = settings->language;
    return true;
}

static int slip_place(const Settings *settings, guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    return settings->slip_within ? 1 + g_rand_int_range(random, 0, settings->slip_within) : 0;
}

static bool plan_runs(const Settings *settings, char **targets, char **algorithms,
                      const Reader *reader, GArray *runs) {
    for (char **target = targets; *target; target += 1 + is_data(target[1]))
        for (char **algorithm = algorithms; *algorithm; algorithm++) {
            Run run = {.path = *target,
                       .data_path = data_of(target),
                       .solutions = settings->solutions,
                       .least = settings->least};
            if (!read_options(settings, g_strstrip(*algorithm), &run.options))
                return false;
            run.options.reader = reader;
            for (int i = 0; i < settings->runs; i++, run.options.learner.seed++) {
                run.options.person.seed = run.options.learner.seed;
                run.options.person.wrong_at = slip_place(settings, run.options.person.seed);
                g_array_append_val(runs, run);
            }
        }
    return true;
}

static bool open_reader(const Settings *settings, Reader **reader) {
    if (settings->silent || settings->typed)
        return true;
    g_autofree char *bundled = g_build_filename(data_folder(), "models", "reader", NULL);
    g_autoptr(GError) error = NULL;
    *reader = reader_open(settings->reader ? settings->reader : bundled, &error);
    return *reader || complain("%s", error->message);
}

static int report(const Settings *settings, const Run *runs, int count) {
    g_autofree char *table = bench_table(runs, count);
    g_autofree char *csv = bench_csv(runs, count);
    if (!put_result(table) || (settings->csv && !write_file(settings->csv, csv)))
        return STATUS_BAD_INPUT;
    for (int i = 0; i < count; i++)
        if (runs[i].outcome.match != MATCH_RIGHT)
            return STATUS_NEGATIVE;
    return STATUS_DONE;
}

int command_bench(int argc, char **argv) {
    g_auto(Settings) settings = {.runs = 10, .jobs = (int)g_get_num_processors()};
    char **targets = read_settings(argc, argv, &settings);
    g_auto(GStrv) algorithms =
        g_strsplit(settings.algorithms ? settings.algorithms : "auto", ",", -1);
    g_autoptr(Reader) reader = NULL;
    g_autoptr(GArray) plan = g_array_new(false, false, sizeof(Run));
    if (!targets || !check_settings(&settings, targets, algorithms) ||
        !open_reader(&settings, &reader) ||
        !plan_runs(&settings, targets, algorithms, reader, plan))
        return STATUS_BAD_INPUT;
    Run *runs = &g_array_index(plan, Run, 0);
    if (!bench_perform(runs, (int)plan->len, settings.jobs))
        return STATUS_BAD_INPUT;
    return report(&settings, runs, (int)plan->len);
}
