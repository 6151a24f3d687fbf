#include "session/told.h"

#include "format/minizinc/minizinc.h"

enum {
    MAX_READINGS_ASKED = 3,
};

// The sentences that are yet to be settled.
typedef struct {
    GPtrArray *sentences; // char *, the next first
    GPtrArray *asked;     // const Entry *: the answers about the first of them
    bool listed;          // they came as several, so remarks must say which is meant
} Agenda;

bool told_is_confirmed(const History *history, const Rule *rule) {
    for (guint i = 0; i < history->entries->len; i++) {
        const Entry *entry = history->entries->pdata[i];
        if (entry_confirms(entry) && entry->rule->term == rule->term &&
            entry->rule->weight == rule->weight)
            return true;
    }
    return false;
}

ReadContext told_context(const History *history, const int *shown) {
    ReadContext context = {.shown = shown};
    for (guint i = history->entries->len; i-- > 0 && !context.last;) {
        const Entry *entry = history->entries->pdata[i];
        context.last = entry_confirms(entry) ? entry->rule->form : NULL;
    }
    return context;
}

void told_wait(GPtrArray *waiting, const char *sentence) {
    if (!g_ptr_array_find_with_equal_func(waiting, sentence, g_str_equal, NULL))
        g_ptr_array_add(waiting, g_strdup(sentence));
}

static void agenda_drop(Agenda *agenda, guint count) {
    g_ptr_array_remove_range(agenda->sentences, 0, count);
    if (count)
        g_ptr_array_set_size(agenda->asked, 0);
}

// A new rule is a better wording of the one in hand, and comes before the rest of a list.
static void agenda_tell(Agenda *agenda, const History *history, const Entry *entry) {
    bool replaces = agenda->sentences->len && entry->turn == entry->number && !entry->definition;
    agenda_drop(agenda, replaces);
    g_auto(GStrv) sentences = interpreter_split(history->problem, entry->words);
    for (int i = 0; sentences[i]; i++)
        g_ptr_array_insert(agenda->sentences, i, g_strdup(sentences[i]));
    agenda->listed = agenda->sentences->len > 1;
}

// An answer about anything else ends the agenda.
static void agenda_answer(Agenda *agenda, const Entry *entry) {
    guint place = 0;
    bool found =
        entry->words && !entry->example &&
        g_ptr_array_find_with_equal_func(agenda->sentences, entry->words, g_str_equal, &place);
    if (!found && entry->kind == ENTRY_DEFINITION)
        return;
    bool settles = entry->kind == ENTRY_YES || entry->kind == ENTRY_DEFINITION;
    // A rule that the user typed or picked stands in for the sentence in hand.
    bool stands_in = entry->kind == ENTRY_YES && entry->rule && agenda->sentences->len;
    agenda_drop(agenda, found ? place + settles : stands_in ? 1 : agenda->sentences->len);
    if (found && !settles)
        g_ptr_array_add(agenda->asked, (void *)entry);
}

static bool was_asked(const Agenda *agenda, const Rule *rule) {
    for (guint i = 0; i < agenda->asked->len; i++)
        if (((const Entry *)agenda->asked->pdata[i])->rule->term == rule->term)
            return true;
    return false;
}

static Entry *next_reading(const History *history, const Agenda *agenda, const Readings *readings) {
    Problem *problem = history->problem;
    const char *words = agenda->sentences->pdata[0];
    if (readings->definition) {
        Entry *question =
            entry_new(problem, ENTRY_SKIP, NULL, minizinc_read_rule(problem, "true", NULL), words);
        question->definition = json_incref(readings->definition);
        question->defines = g_strdup(readings->defines);
        return question;
    }
    for (guint i = 0; i < MIN(readings->rules->len, MAX_READINGS_ASKED); i++) {
        const Rule *rule = readings->rules->pdata[i];
        if (told_is_confirmed(history, rule) && i == 0)
            return NULL;
        if (!was_asked(agenda, rule) && !told_is_confirmed(history, rule))
            return entry_new(problem, ENTRY_SKIP, NULL, rule, words);
    }
    return NULL;
}

static void pass_over(const Agenda *agenda, const Readings *readings, GString *remark) {
    const char *words = agenda->sentences->pdata[0];
    g_string_append(remark, remark->len ? " " : "");
    if (agenda->asked->len && !agenda->listed)
        g_string_append(remark,
                        "I have no other reading of that sentence; you could try other words.");
    else if (agenda->asked->len)
        g_string_append_printf(
            remark, "I have no other reading of \"%s\"; you could try other words.", words);
    else if (readings->rules->len)
        g_string_append_printf(remark, "\"%s\" is in the model already.", words);
    else
        g_string_append_printf(remark, "I could not read \"%s\" as a rule.%s%s", words,
                               readings->remark ? " " : "",
                               readings->remark ? readings->remark : "");
}

Entry *told_question(const History *history, Interpreter *interpreter, GString *remark,
                     GPtrArray *waiting) {
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free),
                         asked = g_ptr_array_new();
    Agenda agenda = {sentences, asked, false};
    for (guint i = 0; i < history->entries->len; i++) {
        const Entry *entry = history->entries->pdata[i];
        if (entry->kind == ENTRY_TELL)
            agenda_tell(&agenda, history, entry);
        else
            agenda_answer(&agenda, entry);
    }
    for (; sentences->len; agenda_drop(&agenda, 1)) {
        g_autoptr(Readings) readings = interpreter_read(
            interpreter, history->problem, sentences->pdata[0], told_context(history, NULL));
        Entry *question = next_reading(history, &agenda, readings);
        if (question && readings->remark && !asked->len)
            g_string_append_printf(remark, "%s%s", remark->len ? " " : "", readings->remark);
        if (question)
            return question;
        pass_over(&agenda, readings, remark);
        if (readings->unknown)
            told_wait(waiting, sentences->pdata[0]);
    }
    return NULL;
}
