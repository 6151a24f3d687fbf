#include "reader/link/lexicon.h"

#include <string.h>

#include "reader/link/tokens.h"

enum {
    MAX_COMPARED = 40, // letters of a misspelled name
    MIN_PART = 3,
    MIN_ROOT = 4,

    WORKING_DAYS = 5,
    MONTHS_A_YEAR = 12,
};

struct Lexicon {
    Problem *problem;
    GArray *layouts;
    GPtrArray *entries;
    GHashTable *spellings[SPELLING_COUNT]; // to Entry; NULL for a part that several names have
    GHashTable *sets, *tables;             // by stem
};

static char *key_of(const char *name) {
    g_auto(GStrv) words = name_words(name);
    return g_strjoinv("", words);
}

// Takes `key`. The first of two names that are spelled alike keeps the spelling.
static void add_once(GHashTable *table, char *key, const void *value) {
    if (*key && !g_hash_table_contains(table, key))
        g_hash_table_insert(table, key, (void *)value);
    else
        g_free(key);
}

static Entry *add_key(Lexicon *lexicon, const char *name, const char *key, Word word) {
    Entry *entry = g_malloc(sizeof(Entry) + strlen(key) + 1);
    entry->name = name;
    entry->word = word;
    memcpy(entry->key, key, strlen(key) + 1);
    g_ptr_array_add(lexicon->entries, entry);
    add_once(lexicon->spellings[SPELLING_KEY], g_strdup(key), entry);
    add_once(lexicon->spellings[SPELLING_STEM], word_stem(key), entry);
    return entry;
}

static void add_name(Lexicon *lexicon, const char *name, Word word) {
    g_auto(GStrv) parts = name_words(name);
    g_autofree char *key = g_strjoinv("", parts);
    Entry *entry = add_key(lexicon, name, key, word);
    add_once(lexicon->spellings[SPELLING_TYPED], g_strdup(name), entry);
    GHashTable *by_part = lexicon->spellings[SPELLING_PART];
    for (int i = 0; parts[0] && parts[1] && parts[i]; i++) {
        Noun noun = noun_of(parts[i]);
        if (strlen(parts[i]) < MIN_PART || g_ascii_isdigit(*parts[i]) ||
            (noun != NOUN_NONE && noun != NOUN_DAY))
            continue;
        char *stem = word_stem(parts[i]);
        g_hash_table_insert(by_part, stem, g_hash_table_contains(by_part, stem) ? NULL : entry);
    }
}

static const char *shown_as(const Lexicon *lexicon, const ValueSet *set) {
    if (noun_is_time(set_noun(set)))
        return SHOWN_TIME;
    const char *shown = SHOWN_LABEL;
    for (guint i = 0; i < lexicon->layouts->len; i++) {
        const Layout *layout = &g_array_index(lexicon->layouts, Layout, i);
        // In a list, the things are what has a place: its axis, or the values on numbered places.
        int things = layout->person;
        if (layout->value == 1 && things == NO_DIMENSION && layout->time == NO_DIMENSION)
            things = set_is_numeric(layout->sets[0]) && layout->sets[1]->enum_type ? 1 : 0;
        if (things != NO_DIMENSION && sets_are_alike(layout->sets[things], set))
            shown = SHOWN_THING;
    }
    return shown;
}

Word lexicon_members(const Lexicon *lexicon, const ValueSet *set, const ValueSet *members) {
    return (Word){shown_as(lexicon, set), .sense = SENSE_MEMBERS, .members = members, .set = set};
}

static void add_labels(Lexicon *lexicon, const ValueSet *set) {
    Word word = lexicon_members(lexicon, set, NULL);
    const char *shown = word.text;
    for (int value = 1; value <= set->size; value++) {
        const char *label = set->enum_type->labels[value - 1];
        word.members = set_range(lexicon->problem, value, value, set->enum_type);
        word.text = name_means_rest(label) ? SHOWN_REST : shown;
        // Beside "off", "work" is just the verb.
        if (set->size != 2 || !is_among(label, "work works working Work Working"))
            add_name(lexicon, label, word);
    }
}

// Numbered days start on a Monday, and numbered months in January.
static int place_in_cycle(const ValueSet *set, int position, int cycle) {
    if (!set->enum_type)
        return (set_member(set, position) - set->min) % cycle + 1;
    const char *label = set->enum_type->labels[set_member(set, position) - 1];
    return cycle == DAYS_A_WEEK ? name_weekday(label) : name_month(label);
}

static void add_dates(Lexicon *lexicon, const ValueSet *set, const int *places, int first, int last,
                      const char *spellings) {
    g_autofree int *members = g_new(int, set->size);
    int count = 0;
    for (int i = 0; i < set->size; i++) {
        if (places[i] >= first && places[i] <= last)
            members[count++] = set_member(set, i);
    }
    const ValueSet *dates = set_of(lexicon->problem, members, count, set->enum_type);
    g_auto(GStrv) keys = g_strsplit(spellings, " ", -1);
    const char *name = problem_string(lexicon->problem, keys[0]);
    Word word = {SHOWN_TIME, .sense = SENSE_MEMBERS, .members = dates, .set = set};
    for (int i = 0; count && keys[i]; i++)
        if (strlen(keys[i]) >= MIN_PART)
            add_key(lexicon, name, keys[i], word);
}

static void add_calendar(Lexicon *lexicon, const ValueSet *set) {
    Noun noun = set->size <= MAX_VARIABLES ? set_noun(set) : NOUN_NONE;
    if (noun != NOUN_DAY && noun != NOUN_MONTH)
        return;
    g_autofree int *places = g_new(int, set->size);
    for (int i = 0; i < set->size; i++)
        places[i] = place_in_cycle(set, i, noun == NOUN_DAY ? DAYS_A_WEEK : MONTHS_A_YEAR);
    if (noun == NOUN_DAY) {
        for (int day = 1; day <= DAYS_A_WEEK; day++)
            add_dates(lexicon, set, places, day, day, weekday_spellings(day));
        add_dates(lexicon, set, places, WORKING_DAYS + 1, DAYS_A_WEEK, "weekend");
        if (set->size > WORKING_DAYS)
            add_dates(lexicon, set, places, 1, WORKING_DAYS, "weekday workday");
    }
    if (noun == NOUN_MONTH && (set->enum_type || set->max <= MONTHS_A_YEAR))
        for (int month = 1; month <= MONTHS_A_YEAR; month++)
            add_dates(lexicon, set, places, month, month, month_spellings(month));
}

static bool is_dimension(const Problem *problem, const ValueSet *set) {
    for (guint t = 0; t < problem->tables->len; t++) {
        const Table *table = problem->tables->pdata[t];
        for (int d = 0; d <= table->axis_count; d++)
            if (!g_strcmp0((d < table->axis_count ? table->axes[d] : table->domain)->name,
                           set->name))
                return true;
    }
    return false;
}

static void add_set(Lexicon *lexicon, const ValueSet *set) {
    bool whole_enum = set->enum_type && g_str_equal(set->name, set->enum_type->name);
    if (whole_enum)
        add_labels(lexicon, set);
    if (whole_enum || is_dimension(lexicon->problem, set)) {
        g_auto(GStrv) words = name_words(set->name);
        g_autofree char *key = g_strjoinv("", words);
        add_once(lexicon->sets, word_stem(key), set);
        if (words[0])
            add_once(lexicon->sets, word_stem(words[g_strv_length(words) - 1]), set);
    } else if (set->enum_type && set->size) { // a group, such as Seniors = {Anna, Ben}
        add_name(lexicon, set->name, lexicon_members(lexicon, set, set));
    }
}

static GHashTable *new_index(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

Lexicon *lexicon_new(Problem *problem) {
    Lexicon *lexicon = g_new(Lexicon, 1);
    *lexicon = (Lexicon){problem, g_array_new(false, false, sizeof(Layout)),
                         g_ptr_array_new_with_free_func(g_free), .sets = new_index(),
                         .tables = new_index()};
    for (int i = 0; i < SPELLING_COUNT; i++)
        lexicon->spellings[i] = new_index();
    for (guint t = 0; t < problem->tables->len; t++) {
        const Table *table = problem->tables->pdata[t];
        if (!table->axis_count) {
            add_name(lexicon, table->name,
                     (Word){SHOWN_THING, .sense = SENSE_VARIABLE, .variable = table->first});
        } else if (table->size) {
            Layout layout = layout_of(table);
            g_autofree char *key = key_of(table->name);
            g_array_append_val(lexicon->layouts, layout);
            add_once(lexicon->tables, word_stem(key), table);
        }
    }
    for (guint s = 0; s < problem->sets->len; s++)
        add_set(lexicon, problem->sets->pdata[s]);
    for (guint s = 0; s < problem->sets->len; s++)
        if (is_dimension(problem, problem->sets->pdata[s]))
            add_calendar(lexicon, problem->sets->pdata[s]);
    return lexicon;
}

void lexicon_free(Lexicon *lexicon) {
    for (int i = 0; i < SPELLING_COUNT; i++)
        g_hash_table_unref(lexicon->spellings[i]);
    g_hash_table_unref(lexicon->sets);
    g_hash_table_unref(lexicon->tables);
    g_ptr_array_unref(lexicon->entries);
    g_array_unref(lexicon->layouts);
    g_free(lexicon);
}

static const void *find_by_stem(GHashTable *table, const char *key) {
    g_autofree char *stem = word_stem(key);
    return g_hash_table_lookup(table, stem);
}

const Entry *lexicon_find(const Lexicon *lexicon, const char *key, Spelling spelling) {
    GHashTable *table = lexicon->spellings[spelling];
    return spelling >= SPELLING_STEM ? find_by_stem(table, key) : g_hash_table_lookup(table, key);
}

const ValueSet *lexicon_find_set(const Lexicon *lexicon, const char *key) {
    return find_by_stem(lexicon->sets, key);
}

const Table *lexicon_find_table(const Lexicon *lexicon, const char *key) {
    return find_by_stem(lexicon->tables, key);
}

// The edit distance in which swapping two neighbours is one slip.
static int count_slips(const char *a, const char *b) {
    int rows = MIN(strlen(a), MAX_COMPARED), columns = MIN(strlen(b), MAX_COMPARED);
    int slips[MAX_COMPARED + 1][MAX_COMPARED + 1];
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i && j)
                best = MIN(MIN(slips[i - 1][j], slips[i][j - 1]) + 1,
                           slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    return slips[rows][columns];
}

const Entry *lexicon_nearest(const Lexicon *lexicon, const char *key, int most_slips) {
    const Entry *nearest = NULL;
    g_autofree char *singular = g_strndup(key, strlen(key) - g_str_has_suffix(key, "s"));
    for (guint i = 0; i < lexicon->entries->len; i++) {
        const Entry *entry = lexicon->entries->pdata[i];
        int surplus = (int)strlen(key) - (int)strlen(entry->key);
        if (MIN(ABS(surplus), ABS(surplus - 1)) > most_slips)
            continue;
        int found = MIN(count_slips(key, entry->key), count_slips(singular, entry->key));
        if (found <= most_slips) {
            nearest = entry;
            most_slips = found - 1;
        }
    }
    return nearest;
}

const Entry *lexicon_kindred(const Lexicon *lexicon, const char *key) {
    const Entry *found = NULL;
    for (guint i = 0; i < lexicon->entries->len; i++) {
        const Entry *entry = lexicon->entries->pdata[i];
        size_t common = 0;
        while (g_ascii_isalpha(key[common]) && key[common] == entry->key[common])
            common++;
        if (common < MIN_ROOT || common + 2 < MIN(strlen(key), strlen(entry->key)) ||
            strpbrk(entry->key, "0123456789"))
            continue;
        if (found)
            return NULL;
        found = entry;
    }
    return found;
}

const GArray *lexicon_layouts(const Lexicon *lexicon) {
    return lexicon->layouts;
}

bool lexicon_has_value(const Lexicon *lexicon, int64_t value) {
    const GPtrArray *tables = lexicon->problem->tables;
    for (guint t = 0; t < tables->len; t++) {
        const ValueSet *domain = ((const Table *)tables->pdata[t])->domain;
        if (!domain->enum_type && set_position(domain, value) >= 0)
            return true;
    }
    return false;
}

bool lexicon_has_measure(const Lexicon *lexicon, int64_t value) {
    const GPtrArray *tables = lexicon->problem->tables;
    for (guint t = 0; t < tables->len; t++) {
        const ValueSet *domain = ((const Table *)tables->pdata[t])->domain;
        if (!domain->enum_type && value <= domain->max - domain->min &&
            value % set_step(domain) == 0)
            return true;
    }
    return lexicon_has_value(lexicon, value);
}
