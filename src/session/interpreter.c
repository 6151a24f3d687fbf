#include "session/interpreter.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "reader/split.h"
#include "session/folder.h"

// Text with the first is meant as MiniZinc. With the second it may be, or be a terse sentence.
#define SURELY_CODE                                                                                \
    "^\\s*(constraint\\s|\\{\\s*\")|/\\\\|\\\\/|\\b(forall|exists|bool2int)\\s*\\(|"               \
    "\\b(alldifferent|all_different|all_equal)\\s*\\(\\s*(\\[|\\w+\\[[^]]*\\.\\.)"
#define PERHAPS_CODE "[=<>]|\\w\\("

struct Interpreter {
    GMutex lock;
    Reader *reader;
    Llm *llm;
    GPtrArray *llms; // every one that was set: another thread may still be using an earlier one
};

Interpreter *interpreter_new(const char *folder, GError **error) {
    Reader *reader = folder ? reader_open(folder, error) : NULL;
    if (folder && !reader)
        return NULL;
    Interpreter *interpreter = g_new0(Interpreter, 1);
    g_mutex_init(&interpreter->lock);
    interpreter->reader = reader;
    interpreter->llms = g_ptr_array_new_with_free_func((GDestroyNotify)llm_free);
    return interpreter;
}

void interpreter_free(Interpreter *interpreter) {
    if (!interpreter)
        return;
    g_clear_pointer(&interpreter->reader, reader_free);
    g_ptr_array_unref(interpreter->llms);
    g_mutex_clear(&interpreter->lock);
    g_free(interpreter);
}

bool interpreter_use_llm(Interpreter *interpreter, const char *url, const char *model,
                         GError **error) {
    Llm *llm = url ? llm_new(url, model, error) : NULL;
    if (url && !llm)
        return false;
    g_mutex_lock(&interpreter->lock);
    if (llm)
        g_ptr_array_add(interpreter->llms, llm);
    g_atomic_pointer_set(&interpreter->llm, llm);
    g_mutex_unlock(&interpreter->lock);
    return true;
}

GStrv interpreter_split(Problem *problem, const char *words) {
    bool code = g_regex_match_simple(SURELY_CODE "|^\\s*\\{", words, 0, 0);
    g_auto(GStrv) sentences = code ? NULL : split_sentences(words);
    if (sentences && sentences[0] && sentences[1] && !minizinc_read_rule(problem, words, NULL))
        return g_steal_pointer(&sentences);
    return g_strdupv((char *[]){(char *)words, NULL});
}

bool words_check(const char *words, GError **error) {
    if (!g_utf8_validate(words, -1, NULL)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "the sentence is not UTF-8 text");
        return false;
    }
    if (g_utf8_strlen(words, -1) > MAX_WORDS_LENGTH) {
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                    "the sentence is longer than the limit of %d characters", MAX_WORDS_LENGTH);
        return false;
    }
    return true;
}

static const Reader *load_reader(Interpreter *interpreter, GError **error) {
    g_mutex_lock(&interpreter->lock);
    if (!interpreter->reader) {
        g_autofree char *folder = g_build_filename(data_folder(), "models", "reader", NULL);
        interpreter->reader = reader_open(folder, error);
    }
    const Reader *reader = interpreter->reader;
    g_mutex_unlock(&interpreter->lock);
    return reader;
}

static Readings *read_sentence(Interpreter *interpreter, Problem *problem, const char *words,
                               ReadContext context) {
    g_autoptr(GError) error = NULL;
    const Reader *reader = load_reader(interpreter, &error);
    context.llm = g_atomic_pointer_get(&interpreter->llm);
    if (reader)
        return reader_read(reader, problem, words, context);
    Readings *readings = readings_new();
    readings->remark = g_strdup_printf("Only MiniZinc rules can be read: %s", error->message);
    return readings;
}

// A typed condition that holds in the example may be a complaint about it: "x[1] = x[2]".
static Readings *read_typed(Interpreter *interpreter, Problem *problem, const char *words,
                            const Rule *typed, ReadContext context) {
    bool complaint = context.shown && term_judge(typed->term, context.shown) == TRUTH_TRUE;
    Readings *readings =
        complaint ? read_sentence(interpreter, problem, words, context) : readings_new();
    g_clear_pointer(&readings->remark, g_free);
    for (guint i = readings->rules->len; i-- > 0;) {
        const Rule *rule = readings->rules->pdata[i];
        if (rule->term == typed->term)
            g_ptr_array_remove_index(readings->rules, i);
    }
    g_ptr_array_insert(readings->rules, 0, (void *)typed);
    return readings;
}

Readings *interpreter_read(Interpreter *interpreter, Problem *problem, const char *words,
                           ReadContext context) {
    g_autoptr(GError) error = NULL;
    const Rule *typed = minizinc_read_rule(problem, words, &error);
    // A bare "false" is an answer, not the rule that nothing is allowed.
    if (typed && (typed->form || typed->expr->kind != EXPR_BOOL))
        return read_typed(interpreter, problem, words, typed, context);
    Readings *readings = g_regex_match_simple(SURELY_CODE, words, 0, 0)
                             ? readings_new()
                             : read_sentence(interpreter, problem, words, context);
    if (error && readings->rules->len == 0 &&
        g_regex_match_simple(SURELY_CODE "|" PERHAPS_CODE, words, 0, 0)) {
        g_free(readings->remark);
        readings->remark = g_strdup_printf("That looks like MiniZinc, but: %s", error->message);
    }
    return readings;
}
