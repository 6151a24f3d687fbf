#include "reader/split.h"

#include <stdbool.h>
#include <string.h>

enum {
    WRAPPED_LENGTH = 60 // a shorter line was not broken for want of room
};

// "-", "•", "3.", "(b)", "[ ]"
#define MARKER "(?:[-*+•·◦▪–—>]|\\(?\\d{1,2}[.)]|\\(?[a-z]\\)|\\[[ x]?\\])\\h+"
#define ABBREVIATION                                                                               \
    "(?<!\\b[A-Za-z]\\.[a-z])(?<!\\b(?i:mr|ms|dr|st|mt|no|vs))(?<!\\b(?i:mrs|min|max|etc))(?<!"    \
    "\\b(?i:prof))"
#define LEANS "(?:Those|These|They|It|That|This|He|She|Then|Otherwise|But)\\b"
// After a full stop, at a bullet, or before the "2)" of a list on one line.
#define BREAK                                                                                      \
    ABBREVIATION "[.!?]\\K\\h+(?=[\\p{Lu}\\d])(?!" LEANS                                           \
                 ")|\\h+•\\h+|[.;,]\\h+(?=\\(?\\d{1,2}\\)\\h)"

static void add_sentences(GStrvBuilder *sentences, const char *item) {
    // One semicolon joins two clauses, and several make a list.
    bool listed = strchr(item, ';') != strrchr(item, ';');
    g_auto(GStrv) parts = g_regex_split_simple(listed ? BREAK "|;\\h*" : BREAK, item, 0, 0);
    g_autoptr(GRegex) marker = g_regex_new("^\\h*" MARKER "|^\\h*\\d{1,2}\\.$", 0, 0, NULL);
    for (char **part = parts; *part; part++) {
        g_autofree char *bare = g_regex_replace_literal(marker, *part, -1, 0, "", 0, NULL);
        if (*g_strstrip(bare))
            g_strv_builder_add(sentences, bare);
    }
}

static bool goes_on(const char *above, const char *line) {
    size_t length = strlen(above);
    if (!length || g_regex_match_simple("^\\h*" MARKER, line, 0, 0))
        return false;
    bool ended = strchr(".!?;:", above[length - 1]);
    return !ended && length >= WRAPPED_LENGTH && g_regex_match_simple("^\\h*\\p{Ll}", line, 0, 0);
}

GStrv split_sentences(const char *text) {
    g_autoptr(GStrvBuilder) sentences = g_strv_builder_new();
    g_autoptr(GString) item = g_string_new(NULL);
    g_auto(GStrv) lines =
        g_regex_split_simple("\\R", text + (g_str_has_prefix(text, "\uFEFF") ? 3 : 0), 0, 0);
    for (char **line = lines; *line; line++) {
        if (line == lines || !goes_on(line[-1], *line)) {
            add_sentences(sentences, item->str);
            g_string_truncate(item, 0);
        }
        g_string_append_printf(item, "%s%s", item->len ? " " : "", g_strstrip(*line));
    }
    add_sentences(sentences, item->str);
    return g_strv_builder_end(sentences);
}
