#include "reader/network/wordpiece.h"

#include "model/error.h"
#include <string.h>

enum {
    MAX_WORD_CHARACTERS = 100, // BERT reads a longer word as unknown
    REPLACEMENT_CHARACTER = 0xFFFD,
};

struct Vocabulary {
    char *text;      // the file, cut into tokens
    GHashTable *ids; // token to id + 1
    bool lowercase;
    int unknown, start, end;
};

int vocabulary_find(const Vocabulary *vocabulary, const char *token) {
    return GPOINTER_TO_INT(g_hash_table_lookup(vocabulary->ids, token)) - 1;
}

static int index_tokens(Vocabulary *vocabulary) {
    int count = 0;
    for (char *line = g_strchomp(vocabulary->text); *line;) {
        char *next = line + strcspn(line, "\n");
        next += *next != '\0';
        line[strcspn(line, "\r\n")] = '\0';
        g_hash_table_insert(vocabulary->ids, line, GINT_TO_POINTER(++count));
        line = next;
    }
    return count;
}

static bool require_token(const Vocabulary *vocabulary, const char *path, const char *token,
                          int *id, GError **error) {
    *id = vocabulary_find(vocabulary, token);
    if (*id < 0)
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: the token %s is missing", path, token);
    return *id >= 0;
}

Vocabulary *vocabulary_open(const char *path, int size, bool lowercase, GError **error) {
    g_autoptr(Vocabulary) vocabulary = g_new0(Vocabulary, 1);
    vocabulary->ids = g_hash_table_new(g_str_hash, g_str_equal);
    vocabulary->lowercase = lowercase;
    if (!g_file_get_contents(path, &vocabulary->text, NULL, error))
        return NULL;
    int count = index_tokens(vocabulary);
    if (count != size) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: has %d tokens, but the model has %d",
                    path, count, size);
        return NULL;
    }
    if (!require_token(vocabulary, path, "[UNK]", &vocabulary->unknown, error) ||
        !require_token(vocabulary, path, "[CLS]", &vocabulary->start, error) ||
        !require_token(vocabulary, path, "[SEP]", &vocabulary->end, error))
        return NULL;
    return g_steal_pointer(&vocabulary);
}

void vocabulary_free(Vocabulary *vocabulary) {
    g_hash_table_unref(vocabulary->ids);
    g_free(vocabulary->text);
    g_free(vocabulary);
}

static bool is_dropped(gunichar c) {
    GUnicodeType type = g_unichar_type(c);
    return c == REPLACEMENT_CHARACTER || type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ||
           type == G_UNICODE_PRIVATE_USE;
}

// Punctuation and ideographs are words of their own. Only ASCII symbols count as punctuation.
static bool stands_alone(gunichar c) {
    switch (g_unichar_type(c)) {
    case G_UNICODE_CONNECT_PUNCTUATION:
    case G_UNICODE_DASH_PUNCTUATION:
    case G_UNICODE_CLOSE_PUNCTUATION:
    case G_UNICODE_FINAL_PUNCTUATION:
    case G_UNICODE_INITIAL_PUNCTUATION:
    case G_UNICODE_OTHER_PUNCTUATION:
    case G_UNICODE_OPEN_PUNCTUATION:
        return true;
    case G_UNICODE_OTHER_LETTER:
        return g_unichar_get_script(c) == G_UNICODE_SCRIPT_HAN;
    default:
        return c <= G_MAXINT8 && g_ascii_ispunct(c);
    }
}

// The word as the vocabulary spells it, with a space wherever BERT splits before WordPiece.
static char *normalize(const Vocabulary *vocabulary, const char *word) {
    g_autofree char *valid = g_utf8_make_valid(word, -1);
    g_autofree char *decomposed =
        vocabulary->lowercase ? g_utf8_normalize(valid, -1, G_NORMALIZE_NFD) : NULL;
    GString *result = g_string_new(NULL);
    for (const char *at = decomposed ? decomposed : valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool accent = g_unichar_type(c) == G_UNICODE_NON_SPACING_MARK;
        if (g_unichar_isspace(c)) {
            g_string_append_c(result, ' ');
        } else if (stands_alone(c)) {
            g_string_append_c(g_string_append_unichar(g_string_append_c(result, ' '), c), ' ');
        } else if (!is_dropped(c) && !(accent && vocabulary->lowercase)) {
            g_string_append_unichar(result, vocabulary->lowercase ? g_unichar_tolower(c) : c);
        }
    }
    return g_string_free(result, FALSE);
}

// Appends the longest token that `rest` starts with, and returns its length in bytes; 0 for none.
static size_t append_longest(const Vocabulary *vocabulary, const char *rest, const char *prefix,
                             GArray *ids) {
    g_autofree char *piece = g_strconcat(prefix, rest, NULL);
    for (size_t length = strlen(rest); length > 0; length--) {
        piece[strlen(prefix) + length] = '\0';
        int id = vocabulary_find(vocabulary, piece);
        if (id >= 0) {
            g_array_append_val(ids, id);
            return length;
        }
    }
    return 0;
}

static void append_pieces(const Vocabulary *vocabulary, const char *part, GArray *ids) {
    guint before = ids->len;
    bool known = g_utf8_strlen(part, -1) <= MAX_WORD_CHARACTERS;
    for (const char *rest = part; known && *rest;) {
        size_t length = append_longest(vocabulary, rest, rest == part ? "" : "##", ids);
        known = length > 0;
        rest += length;
    }
    if (!known)
        g_array_append_val(g_array_set_size(ids, before), vocabulary->unknown);
}

static void append_word(const Vocabulary *vocabulary, const char *word, GArray *ids) {
    int id = vocabulary_find(vocabulary, word);
    if (id >= 0) {
        g_array_append_val(ids, id);
        return;
    }
    guint before = ids->len;
    g_autofree char *normalized = normalize(vocabulary, word);
    g_auto(GStrv) parts = g_strsplit(normalized, " ", -1);
    for (char **part = parts; *part; part++)
        append_pieces(vocabulary, *part, ids);
    if (ids->len == before)
        g_array_append_val(ids, vocabulary->unknown);
}

GArray *vocabulary_encode(const Vocabulary *vocabulary, const char *const *words, int word_count,
                          int *starts) {
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(ids, vocabulary->start);
    for (int i = 0; i < word_count; i++) {
        starts[i] = (int)ids->len;
        append_word(vocabulary, words[i], ids);
    }
    return g_array_append_val(ids, vocabulary->end);
}
