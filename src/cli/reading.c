#include "cli/reading.h"

#include "cli/common.h"
#include "cli/page.h"
#include "cli/tables.h"

enum {
    MOST_IN_A_LINE = 4 // cells; more are drawn as a table
};

static char *cell_text(const char *name, const json_t *value) {
    g_autofree char *number = json_dumps(value, JSON_ENCODE_ANY);
    return g_strdup_printf("%s = %s", name,
                           json_is_string(value) ? json_string_value(value) : number);
}

static void print_case(FILE *stream, const json_t *layout, const json_t *contrast) {
    json_t *forbids = json_object_get(contrast, "forbids"), *value;
    g_autoptr(GString) cells = g_string_new(NULL);
    g_autofree char *change = NULL;
    const char *name;
    json_object_foreach(forbids, name, value) {
        g_autofree char *text = cell_text(name, value);
        const json_t *allowed = json_object_get(json_object_get(contrast, "allows"), name);
        g_string_append_printf(cells, "%s%s", cells->len ? ", " : "", text);
        if (!change && !json_equal(value, allowed))
            change = cell_text(name, allowed);
    }
    if (json_object_size(forbids) <= MOST_IN_A_LINE) {
        page_say(stream, STYLE_PLAIN, "   ", "It rules out %s.", cells->str);
    } else {
        page_say(stream, STYLE_PLAIN, "   ", "It rules out this:");
        fputc('\n', stream);
        print_tables(stream, layout, forbids);
    }
    page_say(stream, STYLE_PLAIN, "   ", "It allows %s%s.",
             json_object_size(forbids) > 1 ? "the same with " : "", change);
}

void print_reading_notes(FILE *stream, const json_t *layout, const json_t *reading) {
    const char *clash = text_at(json_object_get(reading, "clash"), "text");
    if (layout && json_object_get(reading, "case"))
        print_case(stream, layout, json_object_get(reading, "case"));
    if (text_at(reading, "doubt"))
        page_say(stream, STYLE_WARNING, "   ", "%s", text_at(reading, "doubt"));
    if (clash)
        page_say(stream, STYLE_WARNING, "   ", "%s", clash);
}
