#include "cli/reports.h"

#include "cli/page.h"
#include "cli/tables.h"

enum {
    MAX_NAMES = 12 // in a line
};

json_t *read_layout(tacit_problem *problem) {
    return take_json(tacit_problem_layout(problem, NULL), NULL);
}

int flushed(int status) {
    return put_result("") ? status : STATUS_BAD_INPUT;
}

void print_broken(FILE *stream, const json_t *rules, const json_t *values) {
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i), *cells = json_object_get(rule, "cells");
        json_auto_t *culprits = json_object();
        for (size_t k = 0; k < json_array_size(cells); k++) {
            const char *cell = json_string_value(json_array_get(cells, k));
            json_object_set(culprits, cell, json_object_get(values, cell));
        }
        page_rule(stream, "  - ", rule);
        g_autofree char *where = values_in_words(culprits);
        if (*where)
            page_say(stream, STYLE_WARNING, "    ", "Broken by %s", where);
    }
}

// A label or a number. The caller frees it.
static char *plain_text(const json_t *value) {
    return json_is_string(value) ? g_strdup(json_string_value(value))
                                 : json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
}

char *list_names(const json_t *names) {
    GString *text = g_string_new("");
    for (size_t i = 0; i < MIN(json_array_size(names), MAX_NAMES); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "",
                               json_string_value(json_array_get(names, i)));
    if (json_array_size(names) > MAX_NAMES)
        g_string_append_printf(text, " and %zu more", json_array_size(names) - MAX_NAMES);
    return g_string_free(text, false);
}

void print_unmet(FILE *stream, const json_t *report) {
    const json_t *unmet = json_object_get(report, "unmet");
    if (json_array_size(unmet))
        page_say(stream, STYLE_STRONG, "", "%zu %s not met:", json_array_size(unmet),
                 json_array_size(unmet) == 1 ? "wish is" : "wishes are");
    for (size_t i = 0; i < json_array_size(unmet); i++) {
        const json_t *wish = json_array_get(unmet, i), *cost = json_object_get(wish, "cost");
        g_autofree char *who = list_names(json_object_get(wish, "who"));
        page_say(stream, STYLE_RULE, "  - ", "%s", text_at(wish, "text"));
        if (*who)
            page_say(stream, STYLE_WARNING, "    ", "Not for %s", who);
        if (cost)
            page_say(stream, STYLE_FAINT, "    ", "This costs %" JSON_INTEGER_FORMAT ".",
                     json_integer_value(cost));
    }
}

static void put_padded(FILE *stream, const json_t *value, int width, bool right) {
    g_autofree char *text = plain_text(value);
    int gap = width - text_width(text);
    fprintf(stream, "  %*s", right ? gap : 0, "");
    page_put(stream, STYLE_PLAIN, text);
    fprintf(stream, "%*s", right ? 0 : gap, "");
}

static int width_of(const json_t *value) {
    g_autofree char *text = plain_text(value);
    return text_width(text);
}

void print_totals(FILE *stream, const json_t *report) {
    const json_t *columns = json_object_get(json_object_get(report, "totals"), "columns");
    const json_t *rows = json_object_get(json_object_get(report, "totals"), "rows");
    if (!rows)
        return;
    json_auto_t *title = json_string("Totals");
    size_t count = json_array_size(columns);
    g_autofree int *widths = g_new0(int, count + 1);
    for (int pass = 0; pass < 2; pass++)
        for (size_t r = 0; r <= json_array_size(rows); r++) {
            const json_t *row = r ? json_array_get(rows, r - 1) : NULL;
            for (size_t c = 0; c <= count; c++) {
                const json_t *value =
                    c     ? json_array_get(row ? json_object_get(row, "totals") : columns, c - 1)
                    : row ? json_object_get(row, "who")
                          : title;
                widths[c] = MAX(widths[c], width_of(value));
                if (pass)
                    put_padded(stream, value, widths[c], c);
            }
            fputs(pass ? "\n" : "", stream);
        }
}

void print_changes(FILE *stream, const json_t *changes) {
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        const char *who = text_at(change, "who"), *when = text_at(change, "when");
        g_autofree char *from = plain_text(json_object_get(change, "from"));
        g_autofree char *to = plain_text(json_object_get(change, "to"));
        g_autofree char *place = who && when && !g_str_equal(who, to)
                                     ? g_strconcat(who, ", ", when, NULL)
                                     : g_strdup(when ? when : text_at(change, "cell"));
        page_say(stream, STYLE_PLAIN, "  - ", "%s: from %s to %s", place, from, to);
    }
}

void print_clash(const json_t *clash, const char *opening) {
    const json_t *rules = json_object_get(clash, "rules"), *pins = json_object_get(clash, "pins");
    page_say(stderr, STYLE_WARNING, "", "%s %s", opening,
             json_array_size(rules) > 1 ? "These rules cannot all hold:"
             : json_array_size(pins)    ? "This rule cannot hold:"
                                        : "This rule can never hold:");
    page_rules(stderr, rules);
    g_autofree char *kept = list_names(pins);
    if (*kept)
        page_say(stderr, STYLE_PLAIN, "", "That is while these cells stay as they are: %s.", kept);
    if (text_at(clash, "text"))
        page_say(stderr, STYLE_STRONG, "", "%s", text_at(clash, "text"));
}
