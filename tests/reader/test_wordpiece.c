#include "reader/network/wordpiece.h"
#include <glib/gstdio.h>

static const char *TOKENS[] = {"[UNK]", "[CLS]", "[SEP]", "[day]", "night", "nights",
                               "##s",   "##ly",  "jose",  "José",  "'",     "s",
                               "-",     "数",    "a",     "##a",   NULL};

// The pieces of `sentence`, with a bar before each word's first.
static char *split(const char *sentence, bool lowercase, const char *line_end) {
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    g_autofree char *text = g_strjoinv(line_end, (char **)TOKENS);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_autoptr(Vocabulary) vocabulary =
        vocabulary_open(path, G_N_ELEMENTS(TOKENS) - 1, lowercase, NULL);
    g_remove(path);

    g_auto(GStrv) words = g_strsplit(sentence, " ", -1);
    int count = (int)g_strv_length(words);
    g_autofree int *starts = g_new(int, count);
    g_autoptr(GArray) ids = vocabulary_encode(vocabulary, (const char **)words, count, starts);
    g_assert_cmpstr(TOKENS[g_array_index(ids, int, 0)], ==, "[CLS]");
    g_assert_cmpstr(TOKENS[g_array_index(ids, int, ids->len - 1)], ==, "[SEP]");
    GString *pieces = g_string_new(NULL);
    for (int i = 1, word = 0; i < (int)ids->len - 1; i++) {
        bool first = word < count && starts[word] == i;
        word += first;
        g_string_append_printf(pieces, first ? "|%s" : " %s", TOKENS[g_array_index(ids, int, i)]);
    }
    return g_string_free(pieces, FALSE);
}

static void assert_split(const char *sentence, bool lowercase, const char *expected) {
    g_autofree char *pieces = split(sentence, lowercase, "\n");
    g_autofree char *from_windows_file = split(sentence, lowercase, "\r\n");
    g_assert_cmpstr(pieces, ==, expected);
    g_assert_cmpstr(from_windows_file, ==, expected);
}

static void test_longest_match(void) {
    assert_split("nights nightly nightslys", true, "|nights|night ##ly|nights ##ly ##s");
    assert_split("nightz night-z", true, "|[UNK]|night - [UNK]");
}

static void test_case_and_accents(void) {
    assert_split("JOSÉ's Jose\u0301", true, "|jose ' s|jose");
    assert_split("José's Night", false, "|José ' s|[UNK]");
}

static void test_placeholder_stays_whole(void) {
    assert_split("[day] [night]", true, "|[day]|[UNK] night [UNK]");
}

static void test_odd_characters(void) {
    assert_split("ni\u00adght a\u00a0a a数a", true, "|night|a a|a 数 a");
    assert_split("\u200b  \xff ni\xffght", true, "|[UNK]|[UNK]|[UNK]|night");
    g_autofree char *too_long = g_strnfill(101, 'a');
    assert_split(too_long, true, "|[UNK]");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wordpiece/longest-match", test_longest_match);
    g_test_add_func("/wordpiece/case-and-accents", test_case_and_accents);
    g_test_add_func("/wordpiece/placeholder", test_placeholder_stays_whole);
    g_test_add_func("/wordpiece/odd-characters", test_odd_characters);
    return g_test_run();
}
