#include "session/told.h"

enum {
    MAX_READINGS_ASKED = 3,
};

// The index of the sentence after which its readings were turned down and nothing else was said;
// -1 when the history does not end so.
static int open_sentence(const GPtrArray *entries) {
    const char *words = NULL;
    for (int i = (int)entries->len - 1; i >= 0; i--) {
        const Entry *entry = entries->pdata[i];
        if (!entry->words || (words && !g_str_equal(words, entry->words)))
            return -1;
        if (entry->kind == ENTRY_TELL)
            return i;
        if (!entry->rule || entry->kind == ENTRY_YES)
            return -1;
        words = entry->words;
    }
    return -1;
}

static bool was_asked_since(const GPtrArray *entries, int index, const Rule *rule) {
    for (guint i = index + 1; i < entries->len; i++)
        if (((const Entry *)entries->pdata[i])->rule->term == rule->term)
            return true;
    return false;
}

bool told_is_confirmed(const History *history, const Rule *rule) {
    for (guint i = 0; i < history->entries->len; i++) {
        const Entry *entry = history->entries->pdata[i];
        if (entry_confirms(entry) && entry->rule->term == rule->term &&
            entry->rule->weight == rule->weight)
            return true;
    }
    return false;
}

Entry *told_question(const History *history, Interpreter *interpreter, const char **remark) {
    int index = open_sentence(history->entries);
    if (index < 0)
        return NULL;
    const char *words = ((const Entry *)history->entries->pdata[index])->words;
    g_autoptr(Readings) readings = interpreter_read(interpreter, history->problem, words, NULL);
    for (guint i = 0; i < MIN(readings->rules->len, MAX_READINGS_ASKED); i++) {
        const Rule *rule = readings->rules->pdata[i];
        if (!was_asked_since(history->entries, index, rule) && !told_is_confirmed(history, rule))
            return entry_new(history->problem, ENTRY_SKIP, NULL, rule, words);
    }
    *remark = "I have no other reading of that sentence; you could try other words.";
    return NULL;
}
