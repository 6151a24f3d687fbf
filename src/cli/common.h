// What the commands share: arguments, the library's results, and output.
#pragma once

#include "tacit.h"
#include <glib.h>
#include <jansson.h>

enum {
    STATUS_DONE = 0,
    STATUS_NEGATIVE = 1, // no solution, a broken rule, different models
    STATUS_BAD_INPUT = 2,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(tacit_problem, tacit_problem_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tacit_reader, tacit_reader_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tacit_session, tacit_session_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tacit_error, tacit_error_free)

// A function here that fails has told the user why.

typedef struct {
    const char *operands; // as the usage line shows them
    const char *summary;
    const char *details; // after the options; may be NULL
} Usage;

#define OUTPUT_OPTION(path)                                                                        \
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, path, "Write to FILE, not standard output", "FILE" }

// Reads the options of the command argv[0], and returns its operands as the NULL-ended rest of
// `argv`. For --help it prints and exits. Text options are G_OPTION_ARG_FILENAME, which passes
// their bytes on whatever the locale. `entries` may be NULL.
char **parse_arguments(int argc, char **argv, const Usage *usage, const GOptionEntry *entries);
// Whether the operand, which may be NULL, names a .dzn or .json file.
bool is_data(const char *operand);
// Loads the next operand, with the one after it if that is data, and steps past them.
tacit_problem *take_problem(char ***operands);
bool no_more_operands(char **operands);

// Each writes "tacit: ..." on standard error and returns false.
bool complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
bool complain_of_usage(const char *format, ...) G_GNUC_PRINTF(1, 2);
bool complain_of(const tacit_error *error);

// Takes over a JSON result of the library. `error` is the one given to the call, NULL too.
json_t *take_json(char *text, tacit_error *const *error);
// The string under `key`, or NULL.
const char *text_at(const json_t *object, const char *key);
int number_at(const json_t *object, const char *key);
// "s", unless `count` is 1.
const char *plural(gint64 count);

// Valid UTF-8 in which nothing but a line end can steer a terminal. The caller frees it.
char *printable(const char *text);
// Writes a result on standard output: as it is, or printable if that is a terminal.
bool put_result(const char *text);
bool put_json_line(const json_t *json);

// Afterwards the file holds either its old text or the new.
bool write_file(const char *path, const char *text);
bool write_bytes(const char *path, const char *bytes, size_t size);
