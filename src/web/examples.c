#include "web/examples.h"

#include <gio/gio.h>
#include <stdbool.h>
#include <string.h>

#define SENTENCE "%:"

static const struct {
    const char *name;
    const char *title;
    const char *about;
} EXAMPLES[] = {
    {"month/ward", "A month on a ward", "Twelve nurses with bands and contracts, for February."},
    {"everyday/ward", "Ward roster", "Six nurses, three shifts a day, one week."},
    {"everyday/sudoku", "Sudoku", "Teach it the rules of the puzzle."},
    {"everyday/wedding", "Wedding seating", "Ten guests at three tables."},
    {"everyday/school", "School timetable", "A week of lessons for one class."},
    {"everyday/helpdesk", "Help desk", "Who is on phones, on email or off."},
    {"everyday/workshop", "Workshop jobs", "The hour at which each job starts."},
    {"everyday/zebra", "Zebra puzzle", "Five houses, and who lives in which."},
    {"large/hospital", "Hospital month", "Thirty nurses for four weeks."},
};

static char *read_example(size_t index, GError **error) {
    g_autofree char *path = g_strdup_printf("/tacit/examples/%s.mzn", EXAMPLES[index].name);
    g_autoptr(GBytes) file = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    return file ? g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file)) : NULL;
}

static json_t *describe_example(size_t index, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    json_t *hints = json_array();
    bool in_sentences = false;
    for (char **line = lines; *line; line++) {
        bool is_sentence = g_str_has_prefix(*line, SENTENCE);
        if (is_sentence && !in_sentences) // the others reword the same rule
            json_array_append_new(hints, json_string(g_strstrip(*line + strlen(SENTENCE))));
        in_sentences = is_sentence;
    }
    return json_pack("{ss ss ss so}", "name", EXAMPLES[index].name, "title", EXAMPLES[index].title,
                     "about", EXAMPLES[index].about, "hints", hints);
}

json_t *examples_list(void) {
    json_t *list = json_array();
    for (size_t i = 0; i < G_N_ELEMENTS(EXAMPLES); i++) {
        g_autofree char *text = read_example(i, NULL);
        if (text)
            json_array_append_new(list, describe_example(i, text));
    }
    return list;
}

char *example_declarations(const char *name, const char **title, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(EXAMPLES); i++) {
        if (!g_str_equal(name, EXAMPLES[i].name))
            continue;
        char *text = read_example(i, error);
        char *rules = text ? strstr(text, "\n" SENTENCE) : NULL;
        if (rules)
            *rules = '\0';
        *title = EXAMPLES[i].title;
        return text;
    }
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "There is no such example.");
    return NULL;
}
