#include "english/wording.h"

#include <inttypes.h>
#include <string.h>

Speech *speech_new(Problem *problem) {
    Speech *speech = g_new(Speech, 1);
    *speech = (Speech){
        .problem = problem,
        .memory = g_ptr_array_new_with_free_func(g_free),
        .tables = g_hash_table_new(g_str_hash, g_str_equal),
        .layouts = g_hash_table_new(g_str_hash, g_str_equal),
        .notes = g_ptr_array_new(),
    };
    for (guint i = 0; i < problem->tables->len; i++) {
        Table *table = problem->tables->pdata[i];
        g_hash_table_insert(speech->tables, (char *)table->name, table);
    }
    return speech;
}

void speech_free(Speech *speech) {
    g_ptr_array_unref(speech->notes);
    g_hash_table_unref(speech->layouts);
    g_hash_table_unref(speech->tables);
    g_ptr_array_unref(speech->memory);
    g_free(speech);
}

static void *keep(Speech *speech, void *block) {
    g_ptr_array_add(speech->memory, block);
    return block;
}

void *speech_alloc(Speech *speech, size_t size) {
    return keep(speech, g_malloc0(size));
}

const char *speech_keep(Speech *speech, char *text) {
    return keep(speech, text);
}

void speech_note(Speech *speech, const char *sentence) {
    if (!g_ptr_array_find_with_equal_func(speech->notes, sentence, g_str_equal, NULL))
        g_ptr_array_add(speech->notes, (char *)sentence);
}

bool speech_is_partial(const Speech *speech) {
    return speech->may_divide_by_zero || speech->may_leave_table;
}

const char *say(Speech *speech, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return keep(speech, text);
}

const char *say_name(Speech *speech, const char *name) {
    return say(speech, KEEP_CASE "%s", name);
}

const char *say_value(Speech *speech, const Enum *type, int64_t value) {
    if (type && value >= 1 && value <= type->count)
        return say_name(speech, type->labels[value - 1]);
    return say(speech, "%" PRId64, value);
}

const char *say_both(Speech *speech, const char *first, const char *second) {
    return say(speech, "%s%s%s", first, *first && *second ? " " : "", second);
}

const char *say_joined(Speech *speech, const char *const *items, int count, const char *separator) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(g_string_append(text, i ? separator : ""), items[i]);
    return keep(speech, g_string_free(text, false));
}

static bool has_open_comma(const char *text) {
    int depth = 0;
    for (; *text && (depth || *text != ','); text++)
        depth += (strchr("([", *text) != NULL) - (strchr(")]", *text) != NULL);
    return *text;
}

const char *say_list(Speech *speech, const char *const *items, int count, const char *conjunction) {
    if (count < 2)
        return count ? items[0] : "nothing";
    bool commas = false;
    for (int i = 0; i < count; i++)
        commas |= has_open_comma(items[i]);
    return say(speech, "%s%s %s %s", say_joined(speech, items, count - 1, commas ? "; " : ", "),
               commas && count > 2 ? ";" : "", conjunction, items[count - 1]);
}

const char *say_members(Speech *speech, const ValueSet *set, const char *conjunction) {
    g_autofree const char **labels = g_new(const char *, set->size);
    for (int i = 0; i < set->size; i++)
        labels[i] = say_value(speech, set->enum_type, set_member(set, i));
    return say_list(speech, labels, set->size, conjunction);
}

const char *say_verb(Speech *speech, Tone tone, bool plural, const char *verb) {
    const char *negation = tone.negated ? " not" : "";
    if (tone.mood != MOOD_IS)
        return say(speech, "%s%s %s",
                   speech->wishing         ? "should"
                   : tone.mood == MOOD_MAY ? "may"
                                           : "must",
                   negation, verb);
    if (g_str_equal(verb, "be"))
        return say(speech, "%s%s", plural ? "are" : "is", negation);
    if (tone.negated)
        return say(speech, "%s not %s", plural ? "do" : "does", verb);
    return plural ? verb : g_str_equal(verb, "have") ? "has" : say(speech, "%ss", verb);
}
