#include "cli/common.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REPLACEMENT_CHARACTER 0xFFFD

// ---- Messages ----

// Controls, line separators, and the marks that reverse the direction of text.
static bool steers_terminal(gunichar c) {
    return g_unichar_iscntrl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

char *printable(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new("");
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = *at == '\t' ? ' ' : g_utf8_get_char(at);
        g_string_append_unichar(safe, c != '\n' && steers_terminal(c) ? REPLACEMENT_CHARACTER : c);
    }
    return g_string_free(safe, false);
}

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *safe = printable(message);
    fprintf(stderr, "tacit: %s\n", safe);
    return false;
}

bool complain_of_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return complain("%s\nTry \"%s --help\".", message, g_get_prgname());
}

bool complain_of(const tacit_error *error) {
    return complain("%s", tacit_error_message(error));
}

const char *plural(gint64 count) {
    return count == 1 ? "" : "s";
}

// ---- Arguments ----

char **parse_arguments(int argc, char **argv, const Usage *usage, const GOptionEntry *entries) {
    g_autofree char *name = g_strconcat("tacit ", argv[0], NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(usage->operands);
    g_option_context_set_summary(context, usage->summary);
    g_option_context_set_description(context, usage->details);
    if (entries)
        g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        complain_of_usage("%s", error->message);
        return NULL;
    }
    // GLib leaves "--" in place when an operand after it starts with a dash.
    argv[argc] = NULL;
    for (int i = 1; i < argc; i++) {
        if (g_str_equal(argv[i], "--")) {
            memmove(argv + i, argv + i + 1, (argc - i) * sizeof *argv);
            break;
        }
    }
    return argv + 1;
}

bool is_data(const char *operand) {
    return operand && (g_str_has_suffix(operand, ".dzn") || g_str_has_suffix(operand, ".json"));
}

tacit_problem *take_problem(char ***operands) {
    const char *path = **operands;
    if (!path) {
        complain_of_usage("a MiniZinc file is missing");
        return NULL;
    }
    const char *next = *++*operands;
    const char *data = is_data(next) ? *(*operands)++ : NULL;
    g_autoptr(tacit_error) error = NULL;
    tacit_problem *problem = tacit_problem_load(path, data, &error);
    if (!problem)
        complain_of(error);
    return problem;
}

bool no_more_operands(char **operands) {
    return !*operands || complain_of_usage("\"%s\" is one argument too many", *operands);
}

// ---- Results ----

json_t *take_json(char *text, tacit_error *const *error) {
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    if (!text && error)
        complain_of(*error);
    tacit_free(text);
    return json;
}

const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

int number_at(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

bool put_result(const char *text) {
    g_autofree char *safe = isatty(STDOUT_FILENO) ? printable(text) : NULL;
    return (fputs(safe ? safe : text, stdout) >= 0 && fflush(stdout) == 0 && !ferror(stdout)) ||
           complain("cannot write the result: %s", g_strerror(errno));
}

bool put_json_line(const json_t *json) {
    g_autofree char *text = json_dumps(json, 0);
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    return put_result(line);
}

// ---- Files ----

static bool write_in_place(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "w");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    return (file && fclose(file) == 0 && written) || complain("%s: %s", path, g_strerror(errno));
}

bool write_file(const char *path, const char *text) {
    return write_bytes(path, text, strlen(text));
}

bool write_bytes(const char *path, const char *bytes, size_t size) {
    GStatBuf old = {.st_mode = 0666};
    // A device or a pipe must not be replaced, nor a link in place of its target.
    if (g_stat(path, &old) == 0 && !S_ISREG(old.st_mode))
        return write_in_place(path, bytes, size);
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) error = NULL;
    return g_file_set_contents_full(target ? target : path, bytes, (gssize)size,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    (int)(old.st_mode & 0777), &error) ||
           complain("cannot write %s: %s", path, error->message);
}
