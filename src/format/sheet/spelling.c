#include "format/sheet/spelling.h"

#include <string.h>

static const char *const weekdays[] = {"monday", "tuesday",  "wednesday", "thursday",
                                       "friday", "saturday", "sunday"};

// The weekday that a key of three letters or more begins, or NULL.
static const char *weekday_of(const char *key, size_t length) {
    for (size_t i = 0; i < G_N_ELEMENTS(weekdays) && length >= 3; i++)
        if (strncmp(weekdays[i], key, length) == 0)
            return weekdays[i];
    return NULL;
}

static size_t count_letters(const char *key) {
    size_t count = 0;
    while (g_ascii_isalpha(key[count]))
        count++;
    return count;
}

char *spelling_key(const char *text) {
    enum {
        RIGHT_QUOTE = 0x2019,
        MINUS_SIGN = 0x2212,
        FIRST_ACCENT = 0x300,
        LAST_ACCENT = 0x36F,
    };
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_autofree char *plain = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
    GString *key = g_string_new("");
    bool spaced = false;
    for (const char *c = plain; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        if (character == ' ' || character == '\n') {
            spaced = true;
            continue;
        }
        if ((character >= FIRST_ACCENT && character <= LAST_ACCENT) || character == '\'' ||
            character == RIGHT_QUOTE || g_unichar_type(character) == G_UNICODE_FORMAT)
            continue;
        // "1 2" is not 12.
        if (spaced && key->len && g_ascii_isdigit(key->str[key->len - 1]) && g_ascii_isdigit(*c))
            g_string_append_c(key, ' ');
        spaced = false;
        g_string_append_unichar(key, character == MINUS_SIGN ? '-'
                                     : character == '\\'     ? '/'
                                                             : character);
    }
    if (key->len > 1 && strchr(".:", key->str[key->len - 1]))
        g_string_truncate(key, key->len - 1);
    size_t letters = count_letters(key->str);
    const char *weekday = weekday_of(key->str, letters);
    if (weekday)
        g_string_prepend(g_string_erase(key, 0, (gssize)letters), weekday);
    return g_string_free(key, false);
}

bool spelling_number(const char *text, int *number) {
    g_autofree char *key = spelling_key(text);
    char *point = strpbrk(key, ".,");
    // Three zeros may be thousands.
    if (point && (g_str_equal(point + 1, "0") || g_str_equal(point + 1, "00")))
        *point = '\0';
    gint64 value;
    if (!g_ascii_string_to_signed(key, 10, -MAX_VALUE, MAX_VALUE, &value, NULL))
        return false;
    *number = (int)value;
    return true;
}

bool spelling_is_empty(const char *text) {
    return g_strv_contains((const char *const[]){"", "-", "–", "—", NULL}, text);
}

bool spelling_is_aside(const char *text) {
    g_autofree char *key = spelling_key(text);
    static const char *const headings[] = {"total",   "totals",   "grandtotal", "sum",
                                           "note",    "notes",    "remark",     "remarks",
                                           "comment", "comments", NULL};
    return g_strv_contains(headings, key) || !g_ascii_strncasecmp(text, "total ", strlen("total "));
}

static int count_again(GHashTable *counts, const char *text, int step) {
    char *key = spelling_key(text);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, key)) + step;
    g_hash_table_replace(counts, key, GINT_TO_POINTER(count));
    return count;
}

GStrv spelling_headings(const Csv *csv, const CsvRow *header) {
    g_autoptr(GHashTable) total = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int column = 0; column < header->width; column++)
        count_again(total, csv_cell(csv, header, column), 1);
    GStrv headings = g_new0(char *, header->width + 1);
    for (int column = 0; column < header->width; column++) {
        const char *cell = csv_cell(csv, header, column);
        headings[column] = *cell && count_again(total, cell, 0) > 1
                               ? g_strdup_printf("%s %d", cell, count_again(seen, cell, 1))
                               : g_strdup(cell);
    }
    return headings;
}

struct Spellings {
    GHashTable *exact, *by_key; // to values; a key that two names share has HIDDEN
    const ValueSet *numbers;    // a set that has no labels, or NULL
    Spellings *next;            // to try after these, or NULL
};

Spellings *spellings_new(void) {
    Spellings *spellings = g_new0(Spellings, 1);
    spellings->exact = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    spellings->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return spellings;
}

void spellings_free(Spellings *spellings) {
    if (!spellings)
        return;
    g_hash_table_unref(spellings->exact);
    g_hash_table_unref(spellings->by_key);
    spellings_free(spellings->next);
    g_free(spellings);
}

static void add_once(GHashTable *table, char *name, int value) {
    void *known;
    bool shared =
        g_hash_table_lookup_extended(table, name, NULL, &known) && GPOINTER_TO_INT(known) != value;
    g_hash_table_replace(table, name, GINT_TO_POINTER(shared ? HIDDEN : value));
}

void spellings_add(Spellings *spellings, const char *name, int value) {
    add_once(spellings->exact, g_strdup(name), value);
    add_once(spellings->by_key, spelling_key(name), value);
    // "M (shift)" is what `tacit init` calls an M whose name is taken.
    const char *note = g_strrstr(name, " (");
    if (note && g_str_has_suffix(name, ")")) {
        g_autofree char *bare = g_strndup(name, note - name);
        add_once(spellings->by_key, spelling_key(bare), value);
    }
}

static Spellings *spellings_of_set(const ValueSet *set) {
    static const char *const truths[] = {"false", "true", "no", "yes", "0", "1"};
    Spellings *spellings = spellings_new();
    if (set->boolean)
        for (size_t i = 0; i < G_N_ELEMENTS(truths); i++)
            spellings_add(spellings, truths[i], (int)i % 2);
    else if (set->enum_type)
        for (int i = 0; i < set->size; i++)
            spellings_add(spellings, set->enum_type->labels[set_member(set, i) - 1],
                          set_member(set, i));
    else
        spellings->numbers = set;
    return spellings;
}

// A member, on its own or after the set's name: 3, or "Day 3".
static int find_number(const ValueSet *set, const char *text) {
    bool named = set->name && g_ascii_strncasecmp(text, set->name, strlen(set->name)) == 0;
    int number;
    return spelling_number(text + (named ? strlen(set->name) : 0), &number) &&
                   set_position(set, number) >= 0
               ? number
               : HIDDEN;
}

int spellings_find(const Spellings *spellings, const char *text) {
    if (spellings->numbers)
        return find_number(spellings->numbers, text);
    void *value;
    if (g_hash_table_lookup_extended(spellings->exact, text, NULL, &value))
        return GPOINTER_TO_INT(value);
    g_autofree char *key = spelling_key(text);
    if (*key && g_hash_table_lookup_extended(spellings->by_key, key, NULL, &value) &&
        GPOINTER_TO_INT(value) != HIDDEN)
        return GPOINTER_TO_INT(value);
    return spellings->next ? spellings_find(spellings->next, text) : HIDDEN;
}

const json_t *spelling_notes(const Problem *problem, const char *key) {
    return json_object_get(json_object_get(problem->schema->corrections, "sheet"), key);
}

const char *spelling_of(const Problem *problem, const Dimension *dimension, const char *label) {
    const json_t *own = json_object_get(spelling_notes(problem, "spellings"), dimension->name);
    const char *spelling = json_string_value(json_object_get(own, label));
    return spelling ? spelling : label;
}

Spellings *spellings_of_dimension(const Problem *problem, const Dimension *dimension) {
    const ValueSet *set = dimension->set;
    Spellings *spellings = spellings_of_set(set);
    Spellings *own = spellings->next = spellings_new(), *others = own->next = spellings_new();
    for (int p = 0; set->enum_type && p < set->size; p++) {
        int value = set_member(set, p);
        const char *label = set->enum_type->labels[value - 1];
        const char *spelling = spelling_of(problem, dimension, label);
        const char *format = json_string_value(spelling_notes(problem, "dates"));
        g_autofree char *date =
            dimension->dates && format ? spelling_date(dimension->dates[p], format) : NULL;
        if (date)
            spellings_add(own, date, value);
        if (spelling != label && *spelling)
            spellings_add(own, spelling, value);
        for (int i = 0; dimension->names && dimension->names[p] && dimension->names[p][i]; i++)
            spellings_add(others, dimension->names[p][i], value);
    }
    return spellings;
}

char *spelling_date(guint32 julian, const char *format) {
    GDate date = {0};
    g_date_set_julian(&date, julian);
    g_autoptr(GDateTime) time = g_date_time_new_utc(g_date_get_year(&date), g_date_get_month(&date),
                                                    g_date_get_day(&date), 0, 0, 0);
    return time ? g_date_time_format(time, format) : NULL;
}
