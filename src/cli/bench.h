// tacit bench: learners against the simulated user, each run in a process of its own.
#pragma once

#include "simulate/trial.h"

// What a run measures. They are the columns of the CSV file, in this order.
typedef enum {
    FIGURE_QUESTIONS,
    FIGURE_EXAMPLES,
    FIGURE_RULES,
    FIGURE_RULES_REFUSED,
    FIGURE_RULES_NARROWING,
    FIGURE_NOGOODS,
    FIGURE_UNTIL_RIGHT,
    FIGURE_UNTIL_SPECIFIC,
    FIGURE_SHOWN,
    FIGURE_FIRST_WAIT,
    FIGURE_WAIT_99,
    FIGURE_LONGEST_WAIT,
    FIGURE_SECONDS,
    FIGURE_PEAK_MEGABYTES,
    FIGURE_COUNT,
} Figure;

// Plain data, because it crosses from one process to another.
typedef struct {
    char failure[512]; // empty when the run took place
    Ending ending;
    Match match;
    double figures[FIGURE_COUNT]; // NAN where one does not apply
} Outcome;

typedef struct {
    const char *path;      // of the target
    const char *data_path; // may be NULL
    TrialOptions options;
    int solutions; // that the learner is given first
    bool least;    // the first of them is the least solution
    Outcome outcome;
} Run;

// Fills in each outcome, with `jobs` runs at a time. False when one failed; the user has been told.
bool bench_perform(Run *runs, int count, int jobs);

// A row for each algorithm and name of a target; a row for each run. The caller frees them.
char *bench_table(const Run *runs, int count);
char *bench_csv(const Run *runs, int count);

int command_bench(int argc, char **argv);
