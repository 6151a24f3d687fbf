// What `tacit init` takes and says when it starts a job from a list.
#pragma once

#include "cli/common.h"

typedef struct {
    char *name;
    char **settings, **ticked, **unticked;
} JobFlags;

enum {
    JOB_OPTION_COUNT = 4
};

// clang-format off
#define JOB_OPTIONS(flags) \
    {"job", 0, 0, G_OPTION_ARG_FILENAME, &(flags)->name, "school, seating, league, roster, or none", "JOB"}, \
    {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(flags)->settings, "A setting of the job, such as periods=7", "KEY=TEXT"}, \
    {"tick", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(flags)->ticked, "Keep these of the job's usual rules", "A,B"}, \
    {"untick", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(flags)->unticked, "Leave these out", "A,B"}
// clang-format on

void job_flags_clear(JobFlags *flags);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JobFlags, job_flags_clear)

bool job_flags_add(const JobFlags *flags, json_t *request);
// `job` is that key of tacit_sheet_init's result, or NULL.
void print_job(const json_t *job);
// CSV text with the job's lists and settings. The caller frees it.
char *job_sample(const json_t *job);
