#include "cli/sheets.h"

#include "cli/page.h"
#include "format/text.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>

GBytes *read_bytes(const char *path) {
    g_autoptr(GError) error = NULL;
    GBytes *bytes = text_read_bytes(path, &error);
    if (!bytes)
        complain("%s", error->message);
    return bytes;
}

void print_remarks(const char *path, const json_t *remarks) {
    for (int doubts = 0; doubts < 2; doubts++)
        for (size_t i = 0; i < json_array_size(remarks); i++) {
            const json_t *remark = json_array_get(remarks, i);
            const char *sheet = text_at(remark, "worksheet"), *range = text_at(remark, "range");
            g_autofree char *line = g_strdup_printf(
                "%s%s%s%s%s%s%s%s\n", doubts ? "Check " : "  ", doubts ? path : "",
                doubts ? (range ? ", " : ": ") : "", sheet ? sheet : "", sheet ? "!" : "",
                range ? range : "", range ? ": " : "", text_at(remark, "text"));
            g_autofree char *safe = printable(line);
            if (json_is_true(json_object_get(remark, "doubt")) == doubts)
                fputs(safe, stderr);
        }
}

json_t *read_sheet(tacit_problem *problem, const char *path, const json_t *request) {
    g_autoptr(GBytes) file = read_bytes(path);
    g_autofree char *text = request ? json_dumps(request, 0) : NULL;
    g_autoptr(tacit_error) error = NULL;
    json_t *result = file ? take_json(tacit_sheet_read(problem, path, g_bytes_get_data(file, NULL),
                                                       g_bytes_get_size(file), text, &error),
                                      &error)
                          : NULL;
    print_remarks(path, json_object_get(result, "remarks"));
    return result;
}

char *read_table(tacit_problem *problem, const char *path) {
    json_auto_t *result = read_sheet(problem, path, NULL);
    return g_strdup(text_at(result, "csv"));
}

char *take_last_table(tacit_problem *problem, char **operands) {
    if (!*operands)
        complain_of_usage("a CSV file is missing");
    return *operands && no_more_operands(operands + 1) ? read_table(problem, *operands) : NULL;
}

// ---- Output ----

void sheet_outputs_clear(SheetOutputs *outputs) {
    g_free(outputs->output);
    g_free(outputs->into);
    g_free(outputs->by);
    g_free(outputs->calendars);
}

static bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, ending) == 0;
}

bool sheet_outputs_check(const SheetOutputs *outputs) {
    const char *output = outputs->output, *into = outputs->into;
    if (outputs->by && (into || !g_utf8_validate(outputs->by, -1, NULL)))
        return complain_of_usage("--by takes the name of a view, and does not go with --into");
    if (!into)
        return !output || has_ending(output, ".xlsx") || has_ending(output, ".csv") ||
               has_ending(output, ".svg") ||
               complain_of_usage(
                   "-o writes an .xlsx or a .csv file, or with --into a copy of yours");
    if (!output)
        return complain_of_usage("--into needs -o, the name of the filled copy");
    if (strrchr(into, '.') && !has_ending(output, strrchr(into, '.')))
        return complain_of_usage("the filled copy has the format of %s, so its name must end in %s",
                                 into, strrchr(into, '.'));
    g_autoptr(GBytes) book = read_bytes(into);
    return book;
}

// Takes the request over.
static char *make_file(tacit_problem *problem, json_t *request, GBytes *into, size_t *size) {
    g_autofree char *text = json_dumps(request, 0);
    json_decref(request);
    g_autoptr(tacit_error) error = NULL;
    char *bytes = tacit_sheet_write(problem, text, into ? g_bytes_get_data(into, NULL) : NULL,
                                    into ? g_bytes_get_size(into) : 0, size, &error);
    if (!bytes)
        complain_of(error);
    return bytes;
}

bool has_view(tacit_problem *problem, const char *by) {
    size_t size;
    json_auto_t *list =
        take_json(make_file(problem, json_pack("{s:s}", "format", "views"), NULL, &size), NULL);
    return by || number_at(list, "own");
}

void print_view(FILE *stream, const json_t *lines) {
    g_autofree int *widths = g_new0(int, json_array_size(json_array_get(lines, 1)));
    for (int printing = 0; printing < 2; printing++)
        for (size_t r = !printing; r < json_array_size(lines); r++) {
            const json_t *line = json_array_get(lines, r);
            g_autoptr(GString) text = g_string_new("");
            for (size_t c = 0; c < json_array_size(line); c++) {
                g_autofree char *cell = printable(json_string_value(json_array_get(line, c)));
                widths[c] = r ? MAX(widths[c], text_width(cell)) : widths[c];
                g_string_append_printf(text, "  %s%*s", cell, MAX(widths[c] - text_width(cell), 0),
                                       "");
            }
            if (printing) {
                page_put(stream, r < 2 ? STYLE_STRONG : STYLE_PLAIN, g_strchomp(text->str));
                fputc('\n', stream);
            }
        }
}

bool put_view(tacit_problem *problem, const char *by, const json_t *values, bool csv) {
    size_t size;
    g_autofree char *text = make_file(
        problem,
        json_pack("{s:s, s:s*, s:O}", "format", csv ? "csv" : "view", "by", by, "values", values),
        NULL, &size);
    json_auto_t *lines = text && !csv ? json_loads(text, 0, NULL) : NULL;
    if (lines)
        print_view(stdout, lines);
    return text && put_result(csv ? text : "\n");
}

static bool write_calendars(const char *folder, tacit_problem *problem, const json_t *values) {
    size_t size;
    json_auto_t *list =
        take_json(make_file(problem, json_pack("{s:s}", "format", "people"), NULL, &size), NULL);
    const json_t *people = json_object_get(list, "people");
    if (!json_array_size(people))
        return complain("calendars need a table with people and dates");
    if (g_mkdir_with_parents(folder, 0777) < 0)
        return complain("%s: %s", folder, g_strerror(errno));
    for (size_t i = 0; i < json_array_size(people); i++) {
        const char *person = json_string_value(json_array_get(people, i));
        // Escaped, so that two people never share a file and none leaves the folder.
        g_autofree char *name = g_uri_escape_string(person, " ,&+()", true);
        g_autofree char *path = g_strdup_printf("%s/%s.ics", folder, name);
        g_autofree char *bytes = make_file(
            problem,
            json_pack("{s:s, s:s, s:O}", "format", "ics", "person", person, "values", values), NULL,
            &size);
        if (!bytes || !write_bytes(path, bytes, size))
            return false;
    }
    return true;
}

bool sheet_outputs_write(const SheetOutputs *outputs, tacit_problem *problem,
                         const json_t *values) {
    if (outputs->calendars && !write_calendars(outputs->calendars, problem, values))
        return false;
    if (!outputs->output)
        return true;
    g_autoptr(GBytes) into = outputs->into ? read_bytes(outputs->into) : NULL;
    if (outputs->into && !into)
        return false;
    g_autofree char *name = into ? g_utf8_make_valid(outputs->into, -1) : NULL;
    const char *format = into                                  ? "into"
                         : has_ending(outputs->output, ".csv") ? "csv"
                         : has_ending(outputs->output, ".svg") ? "svg"
                                                               : "xlsx";
    size_t size;
    g_autofree char *bytes = make_file(problem,
                                       json_pack("{s:s*, s:s, s:s*, s:O}", "by", outputs->by,
                                                 "format", format, "name", name, "values", values),
                                       into, &size);
    return bytes && write_bytes(outputs->output, bytes, size);
}
