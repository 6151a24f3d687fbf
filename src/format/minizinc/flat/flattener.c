#include "format/minizinc/flat/flattener.h"

#include "format/minizinc/lexer.h"
#include "model/error.h"
#include <glib/gstdio.h>

enum {
    MAX_FLAT_SIZE = 128 << 20,
    RECENT_COUNT = 4,
    MAX_RECENT_SIZE = 16 << 20,
};

#define MAX_MILLISECONDS "120000"

#define LEX(type, name, last)                                                                      \
    "predicate fzn_" name "_" type "(array[int] of var " type ": x, array[int] of var " type       \
    ": y) = let { int: n = min(length(x), length(y)); array[1..n + 1] of var bool: b; } in "       \
    "b[1] /\\ b[n + 1] = (length(x) " last " length(y)) /\\ forall(i in 1..n)(b[i] = "             \
    "(array1d(x)[i] <= array1d(y)[i] /\\ (array1d(x)[i] < array1d(y)[i] \\/ b[i + 1])));"
#define TABLE(type)                                                                                \
    "predicate tacit_table_" type "(array[int] of var " type ": x, array[int] of " type ": t);"    \
    "predicate fzn_table_" type "(array[int] of var " type ": x, array[int, int] of " type         \
    ": t) = tacit_table_" type "(array1d(x), array1d(t));"
#define CHOICE(name, item, type)                                                                   \
    "predicate fzn_if_then_else_" name "(array[int] of var bool: c, array[int] of " item           \
    ": x, var " type ": y);"

// tacit as a MiniZinc solver. These replace the standard decompositions whose helper variables are
// not functions of their arguments, since only those that are can be hidden.
static const struct {
    const char *name, *text;
} FILES[] = {
    {"tacit.msc", "{\"id\": \"tacit\", \"name\": \"tacit\", \"version\": \"1\", \"mznlib\": \".\", "
                  "\"executable\": \"minizinc\"}"},
    {"redefinitions.mzn", "include \"nosets.mzn\";"},
    {"redefinitions-2.0.mzn",
     "predicate bool_clause_reif(array[int] of var bool: as, array[int] of var bool: bs, "
     "var bool: b);"
     "predicate array_int_maximum(var int: m, array[int] of var int: x);"
     "predicate array_int_minimum(var int: m, array[int] of var int: x);"
     "predicate array_float_maximum(var float: m, array[int] of var float: x);"
     "predicate array_float_minimum(var float: m, array[int] of var float: x);"},
    {"fzn_all_different_int.mzn", "predicate fzn_all_different_int(array[int] of var int: x);"},
    {"fzn_table_int.mzn", TABLE("int")},
    {"fzn_table_bool.mzn", TABLE("bool")},
    {"fzn_regular.mzn",
     "predicate tacit_regular(array[int] of var int: x, int: Q, int: S, array[int] of int: d, "
     "int: q0, set of int: F);"
     "predicate fzn_regular(array[int] of var int: x, int: Q, int: S, array[int, int] of int: d, "
     "int: q0, set of int: F) = tacit_regular(array1d(x), Q, S, array1d(d), q0, F);"},
    {"fzn_lex_less_int.mzn", LEX("int", "lex_less", "<")},
    {"fzn_lex_less_bool.mzn", LEX("bool", "lex_less", "<")},
    {"fzn_lex_lesseq_int.mzn", LEX("int", "lex_lesseq", "<=")},
    {"fzn_lex_lesseq_bool.mzn", LEX("bool", "lex_lesseq", "<=")},
    {"fzn_if_then_else_int.mzn", CHOICE("int", "int", "int")},
    {"fzn_if_then_else_bool.mzn", CHOICE("bool", "bool", "bool")},
    {"fzn_if_then_else_var_int.mzn", CHOICE("var_int", "var int", "int")},
    {"fzn_if_then_else_var_bool.mzn", CHOICE("var_bool", "var bool", "bool")},
    {"fzn_if_then_else_partiality.mzn", CHOICE("partiality", "var bool", "bool")},
    {"fzn_value_precede_int.mzn",
     "predicate fzn_value_precede_int(int: s, int: t, array[int] of var int: x) ="
     "let { array[0..length(x)] of var bool: seen; } in not seen[0] /\\ forall(i in 1..length(x))"
     "(seen[i] = (seen[i - 1] \\/ array1d(x)[i] = s) /\\ (array1d(x)[i] = t -> seen[i - 1]));"},
    {"fzn_circuit.mzn",
     "include \"fzn_all_different_int.mzn\";"
     "predicate fzn_circuit(array[int] of var int: x) = let { set of int: S = index_set(x);"
     "array[S] of var S: stop; } in fzn_all_different_int(array1d(x)) /\\ "
     "forall(i in S)(x[i] != i /\\ x[i] in S) /\\ stop[min(S)] = min(S) /\\ "
     "fzn_all_different_int(array1d(stop)) /\\ "
     "forall(k in S where k > min(S))(stop[k] = x[stop[k - 1]]);"},
    {"fzn_subcircuit.mzn",
     "include \"fzn_all_different_int.mzn\";"
     "predicate fzn_subcircuit(array[int] of var int: x) = let { set of int: S = index_set(x);"
     "array[S] of var S: stop; } in fzn_all_different_int(array1d(x)) /\\ "
     "forall(i in S)(x[i] in S) /\\ "
     "stop[min(S)] = min(i in S)(max(S) - bool2int(x[i] != i) * (max(S) - i)) /\\ "
     "forall(k in S where k > min(S))(stop[k] = x[stop[k - 1]]) /\\ "
     "forall(i in S)(x[i] = i \\/ exists(k in S)(stop[k] = i));"},
};

// The overloads tell the type of an array, and pass over floats.
static const char PROBES[] =
    "predicate tacit_probe_numbers(int: k, array[int] of var int: v);"
    "predicate tacit_probe_truths(int: k, array[int] of var bool: v);"
    "predicate tacit_probe_sets(int: k, array[int] of set of int: v);"
    "predicate tacit_probe_strings(int: k, array[int] of string: v);"
    "predicate tacit_probe(int: k, array[int] of var int: v) = tacit_probe_numbers(k, v);"
    "predicate tacit_probe(int: k, array[int] of var bool: v) = tacit_probe_truths(k, v);"
    "predicate tacit_probe(int: k, array[int] of set of int: v) = tacit_probe_sets(k, v);"
    "predicate tacit_probe(int: k, array[int] of string: v) = tacit_probe_strings(k, v);"
    "predicate tacit_probe(int: k, array[int] of var float: v) = true;"
    "predicate tacit_probe(int: k, array[int] of set of float: v) = true;"
    "solve satisfy;";

bool flattener_is_installed(void) {
    g_autofree char *program = g_find_program_in_path("minizinc");
    return program;
}

bool flattener_may_include(const char *name) {
    return g_regex_match_simple("^\\w[\\w.-]*\\.mzn\\z", name, G_REGEX_RAW, 0);
}

static bool put(const char *folder, const char *name, const char *text, GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static bool put_files(const char *folder, const char *text, const GPtrArray *includes,
                      GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++)
        if (!put(folder, FILES[i].name, FILES[i].text, error))
            return false;
    // Whatever MiniZinc takes for a string or a comment, it finds no include item but those below.
    g_autoptr(GRegex) keyword = g_regex_new("\\binclude\\b", G_REGEX_RAW, 0, NULL);
    g_autofree char *disarmed = g_regex_replace_literal(keyword, text, -1, 0, "inClude", 0, NULL);
    g_autoptr(GString) model = g_string_new(disarmed);
    g_string_append_printf(model, "\n%s", PROBES);
    for (guint i = 0; i < includes->len; i++)
        g_string_append_printf(model, "\ninclude \"%s\";", (char *)includes->pdata[i]);
    return put(folder, "tacit-model.mzn", model->str, error);
}

static void remove_folder(const char *folder) {
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
    g_rmdir(folder);
}

// The first match's group `group`, or `otherwise`.
static char *extract(const char *pattern, const char *text, int group, const char *otherwise) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *found =
        g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, group) : NULL;
    return g_strdup(found && *found ? found : otherwise);
}

static void relay(const char *path, const char *said, GError **error) {
    static const char place[] = "tacit-model\\.mzn:(\\d+)(?:\\.(\\d+))?";
    g_autofree char *text = g_utf8_make_valid(said, -1);
    g_autofree char *line = extract(place, text, 1, "1"), *column = extract(place, text, 2, "1");
    g_autofree char *cause =
        extract("(?i)error: *\\n? *(.{1,300})", text, 1, "it failed, or ran for over two minutes");
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s:%s:%s: MiniZinc says: %s", path, line, column,
                cause);
}

// The FlatZinc, which the caller frees.
static char *compile(const char *path, const char *folder, GError **error) {
    g_autofree char *program = g_find_program_in_path("minizinc");
    g_autofree char *solver = g_build_filename(folder, "tacit.msc", NULL);
    g_autofree char *result = g_build_filename(folder, "tacit-model.fzn", NULL);
    const char *arguments[] = {program,          "--compile",       "--solver",
                               solver,           "--no-output-ozn", "--time-limit",
                               MAX_MILLISECONDS, "tacit-model.mzn", NULL};
    g_autofree char *said = NULL, *text = NULL;
    int status;
    GStatBuf file;
    if (!g_spawn_sync(folder, (char **)arguments, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                      NULL, &said, &status, error))
        return NULL;
    if (status || g_stat(result, &file) != 0) {
        relay(path, said, error);
        return NULL;
    }
    if (file.st_size > MAX_FLAT_SIZE) {
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT, "%s:1:1: it flattens to more than %d MB", path,
                    MAX_FLAT_SIZE >> 20);
        return NULL;
    }
    return g_file_get_contents(result, &text, NULL, error) ? g_steal_pointer(&text) : NULL;
}

static char *compile_in_new_folder(const char *path, const char *text, const GPtrArray *includes,
                                   GError **error) {
    g_autofree char *folder = g_dir_make_tmp("tacit-XXXXXX", error);
    if (!folder)
        return NULL;
    char *flat = put_files(folder, text, includes, error) ? compile(path, folder, error) : NULL;
    remove_folder(folder);
    return flat;
}

// The same for texts that differ only in layout and comments. NULL for a text that has no tokens.
static char *fingerprint(const char *text, const GPtrArray *includes) {
    g_autoptr(GStringChunk) strings = g_string_chunk_new(BUFSIZ);
    g_autoptr(GArray) tokens = minizinc_tokenize("", text, strings, NULL);
    if (!tokens)
        return NULL;
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        g_checksum_update(sum, (const guchar *)text + token->start, token->end - token->start);
        g_checksum_update(sum, (const guchar *)"", 1);
    }
    for (guint i = 0; i < includes->len; i++)
        g_checksum_update(sum, includes->pdata[i], (gssize)strlen(includes->pdata[i]) + 1);
    return g_strdup(g_checksum_get_string(sum));
}

// A session reads its problem again for each of its threads, and whenever the learner starts anew.
static struct {
    GMutex lock;
    char *keys[RECENT_COUNT], *texts[RECENT_COUNT];
    int next;
} recent;

static char *recall(const char *key) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&recent.lock);
    for (int i = 0; key && i < RECENT_COUNT; i++)
        if (g_strcmp0(recent.keys[i], key) == 0)
            return g_strdup(recent.texts[i]);
    return NULL;
}

static void remember(const char *key, const char *text) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&recent.lock);
    int place = recent.next = (recent.next + 1) % RECENT_COUNT;
    g_free(recent.keys[place]);
    g_free(recent.texts[place]);
    recent.keys[place] = g_strdup(key);
    recent.texts[place] = g_strdup(text);
}

FlatZinc *flatten(const char *path, const char *text, const GPtrArray *includes, GError **error) {
    g_autofree char *key = fingerprint(text, includes), *compiled = recall(key);
    if (!compiled) {
        if (!(compiled = compile_in_new_folder(path, text, includes, error)))
            return NULL;
        if (strlen(compiled) <= MAX_RECENT_SIZE)
            remember(key, compiled);
    }
    FlatZinc *flat = flatzinc_read(compiled, error);
    if (!flat)
        g_prefix_error(error, "%s:1:1: ", path);
    return flat;
}
