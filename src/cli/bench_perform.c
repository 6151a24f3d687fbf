// A process for each run keeps their peak memory apart, and a crash from the other runs.
#include "cli/bench.h"
#include "cli/common.h"
#include "format/minizinc/minizinc.h"
#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 40
};

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void take_figures(Trial *trial, Outcome *outcome) {
    double *figures = outcome->figures;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage); // before the model is checked, which is no part of learning
    figures[FIGURE_PEAK_MEGABYTES] = (double)usage.ru_maxrss / 1024;
    const Counters *counters = &trial->report->counters;
    figures[FIGURE_QUESTIONS] = trial->questions;
    figures[FIGURE_EXAMPLES] = counters->examples;
    figures[FIGURE_RULES] = counters->rules;
    figures[FIGURE_RULES_REFUSED] = counters->rules_refused;
    figures[FIGURE_RULES_NARROWING] = counters->rules_narrowing;
    figures[FIGURE_NOGOODS] = counters->nogoods;
    figures[FIGURE_SHOWN] = (double)counters->variables_shown / MAX(1, counters->examples);
    GArray *waits = trial->waits;
    figures[FIGURE_FIRST_WAIT] = g_array_index(waits, double, 0);
    g_array_sort(waits, ascending);
    figures[FIGURE_WAIT_99] = g_array_index(waits, double, (waits->len * 99 - 1) / 100);
    figures[FIGURE_LONGEST_WAIT] = g_array_index(waits, double, waits->len - 1);
    figures[FIGURE_SECONDS] = trial->seconds;
    outcome->ending = trial->report->ending;
    outcome->match = trial_match(trial);
    figures[FIGURE_UNTIL_RIGHT] =
        outcome->match == MATCH_RIGHT ? trial_questions_until_right(trial) : NAN;
    bool specific = g_str_equal(trial->options.learner.algorithm, "conacq2");
    int needed = specific ? trial_questions_until_specific(trial) : -1;
    figures[FIGURE_UNTIL_SPECIFIC] = needed >= 0 ? needed : NAN;
}

static void perform(const Run *run, Outcome *outcome) {
    g_autoptr(GError) error = NULL;
    Problem *target = minizinc_read_file(run->path, run->data_path, &error);
    g_autoptr(Trial) trial = target ? trial_new(target, &run->options, &error) : NULL;
    for (int i = 0; trial && i < run->solutions; i++)
        if (!(i == 0 && run->least ? trial_give_least_solution : trial_give_solution)(trial)) {
            g_snprintf(outcome->failure, sizeof outcome->failure,
                       "%s: no solution of the target was found to give", run->path);
            return;
        }
    if (trial && trial_run(trial, &error))
        take_figures(trial, outcome);
    else
        g_strlcpy(outcome->failure, error->message, sizeof outcome->failure);
}

static void show_progress(int done, int count) {
    if (!isatty(STDERR_FILENO))
        return;
    g_autofree char *bar = g_strnfill((gsize)BAR_WIDTH * done / count, '#');
    if (done < count)
        fprintf(stderr, "\r[%-*s] %d of %d runs", BAR_WIDTH, bar, done, count);
    else
        fputs("\r\033[K", stderr);
}

typedef struct {
    Run *runs;
    Outcome *outcomes; // shared with the children
    pid_t *children;   // by run; 0 when it is not running
    int started, finished;
    char *failure;
} RunQueue;

static void start_run(RunQueue *queue) {
    int index = queue->started;
    pid_t child = fork();
    if (child == 0) {
        perform(&queue->runs[index], &queue->outcomes[index]);
        _exit(0);
    }
    if (child < 0)
        queue->failure = g_strdup_printf("cannot start a run: %s", g_strerror(errno));
    else
        queue->children[queue->started++] = child;
}

static void finish_run(RunQueue *queue) {
    int status, index = 0;
    pid_t child = wait(&status);
    while (index < queue->started && queue->children[index] != child)
        index++;
    if (index == queue->started)
        return;
    queue->children[index] = 0;
    queue->finished++;
    Run *run = &queue->runs[index];
    run->outcome = queue->outcomes[index];
    if (!queue->failure && status != 0)
        queue->failure =
            g_strdup_printf("%s: the run of %s with seed %u died (%s)", run->path,
                            run->options.learner.algorithm, run->options.learner.seed,
                            WIFSIGNALED(status) ? g_strsignal(WTERMSIG(status)) : "exit");
    if (!queue->failure && *run->outcome.failure)
        queue->failure = g_strdup(run->outcome.failure);
}

bool bench_perform(Run *runs, int count, int jobs) {
    size_t size = sizeof(Outcome) * count;
    Outcome *outcomes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (outcomes == MAP_FAILED)
        return complain("no memory for %d runs", count);
    signal(SIGCHLD, SIG_DFL); // if it were ignored, wait would never tell of a child
    g_autofree pid_t *children = g_new0(pid_t, count);
    RunQueue queue = {.runs = runs, .outcomes = outcomes, .children = children};
    while (queue.finished < count && !queue.failure) {
        show_progress(queue.finished, count);
        if (queue.started < count && queue.started - queue.finished < jobs)
            start_run(&queue);
        else
            finish_run(&queue);
    }
    for (int i = 0; i < queue.started; i++)
        if (children[i] && kill(children[i], SIGKILL) == 0)
            waitpid(children[i], NULL, 0);
    show_progress(count, count);
    munmap(outcomes, size);
    g_autofree char *failure = queue.failure;
    return !failure || complain("%s", failure);
}
