#include "format/sheet/find/datum.h"

#include "format/sheet/spelling.h"
#include "model/naming.h"
#include <math.h>
#include <string.h>

enum {
    THOUSANDS = 3,
    SHORTEST_PHONE = 6,
    WORDS_BESIDE_A_DATE = 3,
};

// Rosters abbreviate what names in a model spell out; these are matched as loose keys.
static const char *const OFF_CODES[] = {
    "",       "0",      "do",    "wo",       "rd",        "rdo",  "nil",  "na",    "weekoff",
    "woff",   "closed", "libre", "libero",   "livre",     "frei", "vrij", "ledig", "repos",
    "riposo", "folga",  "wolne", "descanso", "weeklyoff", "nan",  "null", NULL};
static const char *const LEAVE_CODES[] = {
    "al",    "sl",      "pto",       "hol",       "vac",        "urlaub", "conge", "vacaciones",
    "ferie", "onleave", "onholiday", "maternity", "studyleave", "krank",  NULL};

// Punctuation between words makes no difference, but 1.5 is not 15, nor A- an A.
static char *loose_key(const char *text) {
    g_autofree char *key = spelling_key(text);
    GString *loose = g_string_new("");
    for (const char *c = key; *c; c++)
        if (!strchr("-_./", *c) || c == key || !c[1] ||
            (g_ascii_isdigit(c[-1]) && g_ascii_isdigit(c[1])))
            g_string_append_c(loose, *c);
    return g_string_free(loose, false);
}

static bool read_number(Datum *datum) {
    const char *text = datum->text;
    g_autofree char *key = spelling_key(text);
    const char *digits = key + (*key == '-' || *key == '+');
    size_t length = strspn(digits, "0123456789");
    if (!length || digits[strspn(digits, "0123456789., ")])
        return false;
    g_autoptr(GString) plain = g_string_new_len(key, digits + length - key);
    const char *tail = digits + length;
    while (length <= THOUSANDS && *digits != '0' && *tail && *tail == digits[length] &&
           *tail != ' ' && strspn(tail + 1, "0123456789") == THOUSANDS) {
        g_string_append_len(plain, tail + 1, THOUSANDS);
        tail += THOUSANDS + 1;
        datum->grouped = true;
    }
    if (*tail && (*tail == ' ' || tail[1 + strspn(tail + 1, "0123456789")]))
        return false;
    g_string_append_printf(plain, ".%s", *tail ? tail + 1 : "");
    datum->number = g_ascii_strtod(plain->str, NULL);
    datum->whole = datum->number == floor(datum->number) && fabs(datum->number) <= MAX_VALUE;
    return true;
}

static bool is_date(const Datum *datum) {
    const When *when = &datum->when;
    if (!when->day || !when->month || when->other_words > WORDS_BESIDE_A_DATE || when->bare_time)
        return false;
    // "Room 1/2" is none, though "Week 1/2" is.
    return !when->either_order || !when->other_words || when->year || when->letters > 2 ||
           g_ascii_tolower(*datum->text) == 'w';
}

static DatumKind kind_of(Datum *datum, int letters, int digits) {
    const When *when = &datum->when;
    bool number = read_number(datum);
    if (is_date(datum) &&
        (!number || when->year || (strlen(datum->text) == 5 && *datum->text == '0')))
        return DATUM_DATE;
    if (number)
        return DATUM_NUMBER;
    if (when->start != NO_TIME && (when->bare_time || (!when->other_words && when->letters <= 1)))
        return DATUM_CLOCK;
    bool contact = (!letters && digits >= SHORTEST_PHONE) || strstr(datum->text, "://") ||
                   (strchr(datum->text, '@') && strchr(datum->text, '.') && datum->words == 1);
    return contact ? DATUM_CONTACT : DATUM_TEXT;
}

static const char *on_one_line(Arena *arena, const char *raw, int *words) {
    GString *text = g_string_new("");
    g_auto(GStrv) pieces = g_strsplit_set(raw, " \n", -1);
    for (char **piece = pieces; *piece; piece++)
        if (**piece)
            g_string_append_printf(text, "%s%s", (*words)++ ? " " : "", *piece);
    return arena_take(arena, g_string_free(text, false));
}

static int identify(Glossary *glossary, const Datum *datum, const char *loose) {
    const When *when = &datum->when;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    const char *key = datum->kind == DATUM_CLOCK
                          ? clock_text(glossary->arena, when->start, when->end)
                      : datum->kind == DATUM_NUMBER && !datum->grouped
                          ? g_ascii_formatd(digits, sizeof digits, "%.15g", datum->number)
                          : loose;
    void *id;
    if (!g_hash_table_lookup_extended(glossary->ids, key, NULL, &id)) {
        id = GUINT_TO_POINTER(g_hash_table_size(glossary->ids));
        g_hash_table_insert(glossary->ids, g_strdup(key), id);
    }
    return GPOINTER_TO_INT(id);
}

const Datum *glossary_datum(Glossary *glossary, const char *text) {
    Datum *datum = g_hash_table_lookup(glossary->data, text);
    if (datum)
        return datum;
    datum = arena_array(glossary->arena, Datum, 1);
    datum->raw = arena_take(glossary->arena, g_strdup(text));
    datum->text = on_one_line(glossary->arena, text, &datum->words);
    datum->when = when_parse(glossary->arena, datum->text);
    int letters = 0, digits = 0, marks = 0;
    for (const char *c = datum->text; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        letters += g_unichar_isalpha(character);
        digits += g_unichar_isdigit(character);
        marks += !strchr("_./ ", *c) && g_unichar_type(character) != G_UNICODE_DASH_PUNCTUATION;
    }
    g_autofree char *loose = loose_key(datum->text);
    datum->kind = !*loose ? DATUM_EMPTY
                  : *text == '#' && strpbrk(text, "/!?") && datum->words == 1
                      ? DATUM_UNKNOWN
                      : kind_of(datum, letters, digits);
    datum->id = identify(glossary, datum, loose);
    // AL is leave, but Al is someone.
    bool is_code = strlen(datum->text) != 2 ||
                   g_ascii_isupper(datum->text[0]) == g_ascii_isupper(datum->text[1]);
    datum->off = !marks || (is_code && g_strv_contains(OFF_CODES, loose)) ||
                 (!digits && label_is_rest(loose) && g_str_is_ascii(loose));
    datum->leave = (is_code && g_strv_contains(LEAVE_CODES, loose)) ||
                   (g_str_is_ascii(loose) && label_is_leave(loose));
    g_hash_table_insert(glossary->data, (void *)datum->raw, datum);
    return datum;
}

Glossary *glossary_new(Arena *arena) {
    Glossary *glossary = arena_array(arena, Glossary, 1);
    GDestroyNotify release = (GDestroyNotify)g_hash_table_unref;
    glossary->arena = arena;
    glossary->data = arena_keep(arena, g_hash_table_new(g_str_hash, g_str_equal), release);
    glossary->ids =
        arena_keep(arena, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), release);
    glossary->empty = glossary_datum(glossary, "");
    glossary->unknown = glossary_datum(glossary, "#N/A");
    return glossary;
}

bool datum_is_work(const Datum *datum) {
    return !datum->off && datum->kind != DATUM_UNKNOWN;
}

bool datum_is_time(const Datum *datum) {
    return datum->kind == DATUM_CLOCK ||
           (datum->kind == DATUM_NUMBER && datum->when.start != NO_TIME);
}

int data_distinct(const Datum *const *data, int count) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < count; i++)
        if (data[i]->id)
            tally_set(seen, data[i]->id, 1);
    return (int)g_hash_table_size(seen);
}

bool data_determine(const Datum *const *keys, const Datum *const *values, int count) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < count; i++) {
        int known = tally_get(seen, keys[i]->id);
        if (known && values[i]->id && known != values[i]->id)
            return false;
        if (values[i]->id)
            tally_set(seen, keys[i]->id, values[i]->id);
    }
    return true;
}
