#include "cli/found.h"

#include "cli/page.h"

json_t *found_print(tacit_session *session, bool quietly) {
    json_auto_t *view = take_json(tacit_session_view(session, "found", NULL), NULL);
    json_t *list = json_incref(json_object_get(view, "found"));
    if (json_array_size(list) == 0) {
        if (!quietly)
            page_say(stderr, STYLE_PLAIN, "",
                     "I see no further rule in the tables that you accepted.");
        return list;
    }
    fputc('\n', stderr);
    page_say(stderr, STYLE_STRONG, "",
             "Your tables follow these patterns, which is unlikely by chance:");
    fputc('\n', stderr);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        g_autofree char *lead = g_strdup_printf("  %2zu. ", i + 1);
        page_say(stderr, STYLE_PLAIN, lead, "%s", text_at(item, "text"));
        if (number_at(item, "exceptions") > 0)
            page_say(stderr, STYLE_WARNING, "      ",
                     "True but for %d of %d cases: a rule, a wish, or neither?",
                     number_at(item, "exceptions"), number_at(item, "cases"));
    }
    fputc('\n', stderr);
    page_say(stderr, STYLE_PLAIN, "",
             "Answer them at once, as in \"tick 1-3 5 wish 4 cross 6\" or \"tick all\", or one by "
             "one as I ask.");
    return list;
}

static const char *answer_for(const char *word) {
    return g_str_equal(word, "tick")    ? "yes"
           : g_str_equal(word, "cross") ? "no"
           : g_str_equal(word, "wish")  ? "wish"
                                        : NULL;
}

static bool read_range(const char *word, guint64 size, guint64 *first, guint64 *last) {
    *first = 1;
    *last = size;
    g_auto(GStrv) ends = g_strsplit(word, "-", 2);
    return g_str_equal(word, "all") ||
           (g_ascii_string_to_unsigned(ends[0], 10, 1, size, first, NULL) &&
            g_ascii_string_to_unsigned(ends[ends[1] != NULL], 10, *first, size, last, NULL));
}

json_t *found_read_reply(const json_t *list, const char *reply) {
    size_t size = json_array_size(list);
    if (size == 0) {
        page_say(stderr, STYLE_WARNING, "", "There is no list to tick. Type found to see one.");
        return NULL;
    }
    g_autofree const char **answers = g_new0(const char *, size);
    g_autofree char *lower = g_ascii_strdown(reply, -1);
    g_auto(GStrv) words = g_strsplit_set(lower, " \t,", -1);
    const char *answer = NULL;
    for (char **word = words; *word; word++) {
        guint64 first, last;
        if (!**word || answer_for(*word)) {
            answer = **word ? answer_for(*word) : answer;
            continue;
        }
        if (!read_range(*word, size, &first, &last)) {
            page_say(stderr, STYLE_WARNING, "",
                     "\"%s\" is not on the list, which goes from 1 to %zu.", *word, size);
            return NULL;
        }
        for (guint64 number = first; number <= last; number++)
            answers[number - 1] = answer;
    }
    json_t *ticks = json_array();
    for (size_t i = 0; i < size; i++)
        if (answers[i])
            json_array_append_new(ticks, json_pack("{s:O, s:s}", "form",
                                                   json_object_get(json_array_get(list, i), "form"),
                                                   "answer", answers[i]));
    return json_pack("{s:o}", "ticks", ticks);
}
