#include "english/nouns.h"

#include "model/ground.h"
#include "model/naming.h"
#include <string.h>

enum {
    SHORTEST_NOUN = 3 // N, R and xs are symbols
};

static const char *const DAYS[] = {"day", "date", "night", "weekday", "weekend", "evening", NULL};
static const char *const PERIODS[] = {
    "week",  "month", "year",  "quarter", "term",    "semester", "hour",     "period",
    "round", "stage", "phase", "step",    "session", "slot",     "timeslot", NULL};
static const char *const PLACES[] = {"row",   "column", "room", "lane",
                                     "house", "group",  "box",  NULL};
static const char *const COLLECTIVES[] = {"staff", "crew", "personnel", NULL};
static const char *const AFTER_LABEL[] = {"shift", "slot", "session", "period", NULL};
static const char *const STATES[] = {"off",    "open",   "busy",   "free", "present",
                                     "absent", "chosen", "active", NULL};

static const char *last_word(const char *words) {
    const char *space = strrchr(words, ' ');
    return space ? space + 1 : words;
}

static bool ends_with_any(const char *word, const char *const *endings) {
    while (*endings && !g_str_has_suffix(word, *endings))
        endings++;
    return *endings;
}

// NULL for a name that is no word.
static const char *words_of(Speech *speech, const char *name) {
    if (!name || g_utf8_strlen(name, -1) < SHORTEST_NOUN)
        return NULL;
    const char *words = speech_keep(speech, name_phrase(name));
    return *words ? words : NULL;
}

Noun noun_from_word(Speech *speech, const char *word) {
    if (g_str_equal(word, "col"))
        word = "column";
    const char *last = last_word(word);
    bool day = g_strv_contains(DAYS, last), period = g_strv_contains(PERIODS, last);
    const char *preposition = period || g_strv_contains(PLACES, last) ? "in" : "for";
    if (day || g_str_equal(last, "position") || g_str_equal(last, "time"))
        preposition = day ? "on" : "at";
    return (Noun){.one = word,
                  .many = speech_keep(speech, noun_plural(word)),
                  .preposition = preposition,
                  .time = day || period,
                  .follows_label = g_strv_contains(AFTER_LABEL, last)};
}

static const char *member_word(Speech *speech, const char *set_name) {
    const char *words = words_of(speech, set_name);
    if (words && g_strv_contains(COLLECTIVES, last_word(words)))
        return say(speech, "%s member", words);
    return words ? speech_keep(speech, noun_singular(words)) : NULL;
}

static const char *name_of(const ValueSet *set) {
    return set->enum_type ? set->enum_type->name : set->name;
}

Noun noun_of_enum(Speech *speech, const Enum *type) {
    return noun_of_set(speech, &(ValueSet){.enum_type = type});
}

Noun noun_of_set(Speech *speech, const ValueSet *set) {
    const char *word = member_word(speech, name_of(set));
    return noun_from_word(speech, word ? word : "value");
}

bool noun_equal(Noun a, Noun b) {
    return g_str_equal(a.one, b.one);
}

bool noun_can_own(Noun noun) {
    return !noun.follows_label && g_str_equal(noun.preposition, "for");
}

static void name_axes(Speech *speech, Layout *layout) {
    Noun *nouns = layout->axis_nouns;
    int unnamed = 0;
    bool alike = false;
    for (int a = 0; a < layout->axis_count; a++) {
        const char *word = member_word(speech, name_of(layout->axes[a]));
        unnamed += !word;
        nouns[a] = noun_from_word(speech, word ? word : "position");
        for (int b = 0; b < a; b++)
            alike |= noun_equal(nouns[a], nouns[b]);
    }
    if (layout->axis_count == 2) {
        Noun row = noun_from_word(speech, "row"), column = noun_from_word(speech, "column");
        layout->grid = alike || (noun_equal(nouns[0], row) && noun_equal(nouns[1], column));
        if (layout->grid) {
            nouns[0] = row;
            nouns[1] = column;
        }
    }
    layout->bracketed = alike && !layout->grid;
    layout->numbered = layout->axis_count == 1 && unnamed && !layout->axes[0]->enum_type;
}

// The word for a member of the table's domain, if it leaves no doubt which table is meant.
static const char *domain_word(Speech *speech, const Layout *layout, const Table *table) {
    const char *name = table ? name_of(table->domain) : NULL, *word = member_word(speech, name);
    if (!word)
        return NULL;
    for (int a = 0; a < layout->axis_count; a++)
        if (g_str_equal(word, layout->axis_nouns[a].one))
            return NULL;
    for (guint i = 0; i < speech->problem->tables->len; i++) {
        const Table *other = speech->problem->tables->pdata[i];
        if (other != table && other->axis_count &&
            (!g_strcmp0(name_of(other->domain), name) || !g_ascii_strcasecmp(other->name, word)))
            return NULL;
    }
    return word;
}

static void name_cells(Speech *speech, Layout *layout, const Table *table) {
    layout->sole = table != NULL;
    for (guint i = 0; layout->sole && i < speech->problem->tables->len; i++) {
        const Table *other = speech->problem->tables->pdata[i];
        layout->sole = other == table || !other->axis_count;
    }
    const char *word = domain_word(speech, layout, table), *own = words_of(speech, layout->name);
    if (word || (layout->grid && layout->sole)) {
        layout->noun = noun_from_word(speech, word ? word : "value");
    } else if (own && !layout->grid && !layout->numbered && !layout->boolean) {
        layout->plural = noun_is_plural(own);
        layout->noun = (Noun){.one = own,
                              .many = layout->plural ? own : speech_keep(speech, noun_plural(own))};
    } else {
        layout->noun = (Noun){.one = say(speech, "value of %s", layout->name),
                              .many = say(speech, "values of %s", layout->name)};
    }
}

static void name_state(Speech *speech, Layout *layout) {
    const char *words = words_of(speech, layout->name);
    int a = 0;
    while (a < layout->axis_count && !g_str_equal(layout->axis_nouns[a].preposition, "for"))
        a++;
    if (!words || a == layout->axis_count || layout->bracketed)
        return;
    layout->subject_axis = a;
    bool copula = g_str_has_prefix(words, "is ");
    if (g_str_equal(words, "works")) {
        layout->verb = "work";
        layout->complement = "";
    } else if (copula || g_str_has_prefix(words, "on ") || g_strv_contains(STATES, words) ||
               ends_with_any(words, (const char *[]){"ed", "ing", "able", NULL})) {
        layout->verb = "be";
        layout->complement = copula ? words + strlen("is ") : words;
    }
}

const Layout *find_layout(Speech *speech, const char *name) {
    Layout *layout = g_hash_table_lookup(speech->layouts, name);
    const Value *value = g_hash_table_lookup(speech->problem->symbols, name);
    if (layout || !value)
        return layout;
    const Table *table = g_hash_table_lookup(speech->tables, name);
    const Array *array = value->kind == VALUE_ARRAY ? value->array : NULL;
    const Value *first = array && array->count ? &array->items[0] : value;
    if (first->kind != VALUE_SCALAR || (!table && !array))
        return NULL;
    layout = speech_alloc(speech, sizeof *layout);
    *layout = (Layout){.name = name,
                       .enum_type = first->enum_type,
                       .boolean = first->boolean,
                       .variable = table != NULL};
    if (array) {
        layout->axis_count = array->axis_count;
        memcpy(layout->axes, array->axes, sizeof layout->axes);
        name_axes(speech, layout);
        name_cells(speech, layout, table);
        if (layout->boolean)
            name_state(speech, layout);
    }
    g_hash_table_insert(speech->layouts, (char *)name, layout);
    return layout;
}
