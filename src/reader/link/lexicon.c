#include "reader/link/lexicon.h"

#include <string.h>

#include "model/ground.h"
#include "model/naming.h"

enum {
    MAX_COMPARED = 40, // letters of a misspelled name
    MIN_PART = 3,
    MIN_ROOT = 4,
};

struct Lexicon {
    const Schema *schema;
    Tag world;
    GPtrArray *names;
    GPtrArray *shared;                     // Name: what a word of several names stands for
    GHashTable *spellings[SPELLING_COUNT]; // to Name
    GHashTable *nouns, *tables;            // by their singular
};

const Dimension *table_things(const TableSchema *table) {
    if (table->table->axis_count != 1)
        return NULL;
    const Dimension *axis = table->axes[0], *value = table->value;
    bool one_each = axis->set->size == value->set->size && axis->duration <= LASTS_SLOT;
    if (axis->role == AXIS_TIME)
        return one_each && value->set->enum_type ? value : NULL;
    return one_each && axis->ordered && !value->ordered && value->set->enum_type ? value : axis;
}

int set_step(const ValueSet *set) {
    int step = set->members && set->size > 1 ? set->members[1] - set->members[0] : 1;
    for (int i = 2; step > 1 && i < set->size; i++)
        if (set->members[i] - set->members[i - 1] != step)
            return 1;
    return step;
}

// OldGold, old_gold and 'Old Gold' have the same two.
static GStrv folded_words(const char *name) {
    g_autofree char *phrase = name_phrase(name);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(MAX_COMPARED);
    g_autoptr(GArray) tokens = tokens_split(phrase, strings);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (const TextToken *token = (TextToken *)tokens->data; !token_is_end(token); token++)
        if (token->kind != TOKEN_SIGN)
            g_strv_builder_add(words, token->text);
    return g_strv_builder_end(words);
}

// Takes `key`. The first of two names that are spelled alike keeps the spelling.
static void add_once(GHashTable *table, char *key, const void *value) {
    if (*key && !g_hash_table_contains(table, key))
        g_hash_table_insert(table, key, (void *)value);
    else
        g_free(key);
}

static void name_free(void *name) {
    if (((Name *)name)->word.sharers)
        g_ptr_array_unref((GPtrArray *)((Name *)name)->word.sharers);
    g_strfreev(((Name *)name)->parts);
    g_free(name);
}

// Takes `part`, which other names may have too.
static void add_part(Lexicon *lexicon, Spelling spelling, char *part, Name *name) {
    Name *owner = g_hash_table_lookup(lexicon->spellings[spelling], part);
    if (owner && owner != name && !owner->word.sharers) {
        GPtrArray *sharers = g_ptr_array_new();
        g_ptr_array_add(sharers, owner);
        owner = g_malloc0(sizeof(Name) + 1);
        owner->word = (Word){name->word.text, .tag = name->word.tag ? name->word.tag : TAG_LABEL,
                             .sense = SENSE_AMBIGUOUS, .sharers = sharers};
        g_ptr_array_add(lexicon->shared, owner);
    }
    if (owner && owner != name)
        g_ptr_array_add((GPtrArray *)owner->word.sharers, name);
    g_hash_table_insert(lexicon->spellings[spelling], part, owner ? owner : name);
}

static void add_name(Lexicon *lexicon, const char *declared, Word word) {
    GStrv parts = folded_words(declared);
    g_autofree char *key = g_strjoinv("", parts);
    Name *name = g_malloc(sizeof(Name) + strlen(key) + 1);
    name->name = declared;
    name->word = word;
    name->parts = parts;
    memcpy(name->key, key, strlen(key) + 1);
    g_ptr_array_add(lexicon->names, name);
    add_once(lexicon->spellings[SPELLING_TYPED], g_strdup(declared), name);
    add_once(lexicon->spellings[SPELLING_KEY], g_strdup(key), name);
    add_once(lexicon->spellings[SPELLING_SINGULAR], noun_singular(key), name);
    for (int i = 0; parts[0] && parts[1] && parts[i]; i++)
        if (strlen(parts[i]) >= MIN_PART && !g_ascii_isdigit(*parts[i]) && !name_sort(parts[i]))
            add_part(lexicon, SPELLING_PART, noun_singular(parts[i]), name);
}

static Tag member_tag(const Lexicon *lexicon, const Dimension *dimension) {
    const GPtrArray *tables = lexicon->schema->tables;
    bool listed = false, timed = false;
    for (guint i = 0; i < tables->len; i++) {
        const TableSchema *table = tables->pdata[i];
        listed |= table_things(table) == dimension;
        timed |= !table_things(table) &&
                 (table_axis_of(table, dimension) >= 0 || table->value == dimension);
    }
    if (listed && !timed)
        return TAG_THING;
    // A role or a family is a group of people.
    if (dimension->key_count == 1 && dimension->keys[0]->role == AXIS_PEOPLE &&
        dimension->set->enum_type && dimension->role == AXIS_PLAIN &&
        lexicon->world == TAG_TIMETABLE)
        return TAG_GROUP;
    if (dimension->role == AXIS_PEOPLE && lexicon->world == TAG_TIMETABLE)
        return TAG_WHO;
    return dimension->duration >= LASTS_DAY ? TAG_DAY : TAG_LABEL;
}

Word lexicon_member(const Lexicon *lexicon, const Dimension *dimension, int value) {
    Tag tag = member_tag(lexicon, dimension);
    const char *text = tag == TAG_DAY     ? "monday"
                       : tag == TAG_LABEL ? "tennis"
                       : tag == TAG_GROUP ? "senior"
                                          : "alice";
    Word word = {text, .tag = tag, .sense = SENSE_MEMBER, .dimension = dimension, .value = value};
    if (dimension->weekdays && !dimension->dates && dimension->set->size <= DAYS_A_WEEK)
        word.weekday = dimension->weekdays[set_position(dimension->set, value)];
    if (value == dimension->rest) {
        word.text = "off";
        word.tag = TAG_NONE;
    }
    return word;
}

static void add_members(Lexicon *lexicon, const Dimension *dimension) {
    const ValueSet *set = dimension->set;
    for (int p = 0; (set->enum_type || dimension->names) && p < set->size; p++) {
        int value = set_member(set, p);
        Word word = lexicon_member(lexicon, dimension, value);
        const char *label = set->enum_type ? set->enum_type->labels[value - 1] : NULL;
        // Where the only choice is to work or not, "works" and "on" are just words.
        if (label && !(set->size == 2 && dimension->rest != HIDDEN &&
                       is_among(label, "work works working Work Working on On")))
            add_name(lexicon, label, word);

        for (int i = 0; dimension->names && dimension->names[p] && dimension->names[p][i]; i++)
            add_name(lexicon, dimension->names[p][i], word);
    }
}

// The placeholder for some members of the dimension.
static Word group_word(const Lexicon *lexicon, const Dimension *dimension) {
    Tag tag = member_tag(lexicon, dimension);
    if (tag == TAG_WHO || tag == TAG_THING)
        return (Word){"senior", .tag = TAG_GROUP};
    return (Word){tag == TAG_DAY ? "monday" : "tennis", .tag = tag};
}

static void add_group(Lexicon *lexicon, const NamedGroup *group) {
    Word word = group_word(lexicon, group->dimension);
    word.sense = SENSE_GROUP;
    word.dimension = group->dimension;
    word.group = group;
    add_name(lexicon, group->name, word);
}

// `array[Nurse] of bool: is_senior` is the group of seniors.
static void add_flag(Lexicon *lexicon, const Dimension *fact) {
    Word word = group_word(lexicon, fact->keys[0]);
    word.sense = SENSE_RANGE;
    word.dimension = fact;
    word.value = true;
    add_name(lexicon, fact->name + (g_str_has_prefix(fact->name, "is_") ? strlen("is_") : 0), word);
}

// Numbered shifts may have `int: night = 3`.
static void add_constants(Lexicon *lexicon, const Problem *problem, const Dimension *shifts) {
    GHashTableIter symbols;
    void *name, *symbol;
    g_hash_table_iter_init(&symbols, problem->symbols);
    while (g_hash_table_iter_next(&symbols, &name, &symbol)) {
        const Value *value = symbol;
        if (value->kind == VALUE_SCALAR && !value->term && !value->enum_type &&
            label_is_shift(name) && !noun_is_plural(name) &&
            set_position(shifts->set, value->number) >= 0)
            add_name(lexicon, name, lexicon_member(lexicon, shifts, (int)value->number));
    }
}

// By the whole name, or by one of its words.
static void add_noun(GHashTable *nouns, const char *name, const void *value, bool by_parts) {
    g_auto(GStrv) parts = folded_words(name);
    g_autofree char *key = g_strjoinv("", parts);
    add_once(nouns, noun_singular(key), value);
    for (char **part = parts; by_parts && *part; part++)
        if (strlen(*part) >= MIN_ROOT && !g_str_equal(*part, "hours"))
            add_once(nouns, noun_singular(*part), value);
}

// A name without its first word, or NULL where that would be no name.
static char *short_key(const Name *name) {
    char **parts = name->parts;
    bool shortens = name->word.tag == TAG_THING && parts[0] && parts[1] &&
                    strlen(parts[0]) >= MIN_PART && !g_ascii_isdigit(*parts[1]);
    return shortens ? noun_singular(name->key + strlen(parts[0])) : NULL;
}

static void add_short_names(Lexicon *lexicon) {
    const GPtrArray *names = lexicon->names;
    g_autoptr(GHashTable) kinds = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < names->len; i++) {
        char *kind = ((Name *)names->pdata[i])->parts[0];
        int count = kind ? GPOINTER_TO_INT(g_hash_table_lookup(kinds, kind)) : 0;
        if (kind)
            g_hash_table_insert(kinds, kind, GINT_TO_POINTER(count + 1));
    }
    for (guint i = 0; i < names->len; i++) {
        const Name *name = names->pdata[i];
        g_autofree char *key = short_key(name);
        if (key && GPOINTER_TO_INT(g_hash_table_lookup(kinds, name->parts[0])) >= MIN_KIND)
            g_hash_table_add(keys, g_steal_pointer(&key));
    }
    // A lone door_green still has a claim on "green" beside three cars.
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *key = short_key(names->pdata[i]);
        if (key && g_hash_table_contains(keys, key))
            add_part(lexicon, SPELLING_SHORT, g_steal_pointer(&key), names->pdata[i]);
    }
}

static GHashTable *new_index(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static Tag world_of(const Schema *schema) {
    Tag world = TAG_THINGS;
    for (guint i = 0; i < schema->tables->len; i++) {
        const TableSchema *table = schema->tables->pdata[i];
        if (table->grid)
            world = TAG_GRID;
        else if (table->table->axis_count && !table_things(table))
            return TAG_TIMETABLE;
    }
    return world;
}

Lexicon *lexicon_new(const Problem *problem) {
    const Schema *schema = problem->schema;
    Lexicon *lexicon = g_new(Lexicon, 1);
    *lexicon = (Lexicon){schema,
                         world_of(schema),
                         g_ptr_array_new_with_free_func(name_free),
                         g_ptr_array_new_with_free_func(name_free),
                         .nouns = new_index(),
                         .tables = new_index()};
    for (int i = 0; i < SPELLING_COUNT; i++)
        lexicon->spellings[i] = new_index();
    g_autoptr(GHashTable) lone = g_hash_table_new(NULL, NULL), enums = g_hash_table_new(NULL, NULL);
    for (guint t = 0; t < schema->tables->len; t++) {
        const TableSchema *table = schema->tables->pdata[t];
        Word cell = {"alice", .tag = TAG_THING, .sense = SENSE_CELL, .value = table->table->first};
        if (table->table->axis_count) {
            add_noun(lexicon->tables, table->table->name, table->table, false);
        } else {
            add_name(lexicon, table->table->name, cell);
            g_hash_table_add(lone, (void *)table->value);
        }
    }
    for (guint d = 0; d < schema->dimensions->len; d++) {
        const Dimension *dimension = schema->dimensions->pdata[d];
        const Enum *labels = dimension->set->enum_type;
        if (!labels || g_hash_table_add(enums, (void *)labels))
            add_members(lexicon, dimension);
        if (!labels && name_sort(dimension->set->name) == SORT_DUTY)
            add_constants(lexicon, problem, dimension);
        bool is_flag = dimension->key_count == 1 && dimension->set->boolean;
        if (is_flag)
            add_flag(lexicon, dimension);
        // Hours are said in the same words whatever the file calls them.
        bool is_clock = dimension->key_count && is_among(dimension->name, "start finish end");
        if (!g_hash_table_contains(lone, dimension) && dimension != schema->hours && !is_clock &&
            !is_flag) {
            add_noun(lexicon->nouns, dimension->name, dimension, true);
            add_noun(lexicon->nouns, dimension->noun, dimension, true);
        }
    }
    for (guint g = 0; g < schema->groups->len; g++)
        add_group(lexicon, schema->groups->pdata[g]);
    add_short_names(lexicon);
    return lexicon;
}

void lexicon_free(Lexicon *lexicon) {
    for (int i = 0; i < SPELLING_COUNT; i++)
        g_hash_table_unref(lexicon->spellings[i]);
    g_hash_table_unref(lexicon->nouns);
    g_hash_table_unref(lexicon->tables);
    g_ptr_array_unref(lexicon->names);
    g_ptr_array_unref(lexicon->shared);
    g_free(lexicon);
}

Tag lexicon_world(const Lexicon *lexicon) {
    return lexicon->world;
}

Tag lexicon_noun_tag(const Lexicon *lexicon, const Dimension *dimension) {
    Tag tag = member_tag(lexicon, dimension);
    if (tag == TAG_WHO || tag == TAG_THING)
        return TAG_WHO_NOUN;
    if (dimension->key_count)
        return TAG_FACT_NOUN;
    for (guint i = 0; i < lexicon->schema->tables->len && lexicon->world == TAG_TIMETABLE; i++) {
        const TableSchema *table = lexicon->schema->tables->pdata[i];
        if (dimension == table->days)
            return dimension->duration > LASTS_DAY ? TAG_NONE : TAG_DAY_NOUN;
        if (dimension == table->slots)
            return TAG_SLOT_NOUN;
    }
    return TAG_WHAT_NOUN;
}

static const void *find_singular(GHashTable *table, const char *key) {
    g_autofree char *singular = noun_singular(key);
    return g_hash_table_lookup(table, singular);
}

const Name *lexicon_find(const Lexicon *lexicon, const char *key, Spelling spelling) {
    GHashTable *table = lexicon->spellings[spelling];
    return spelling >= SPELLING_SINGULAR ? find_singular(table, key)
                                         : g_hash_table_lookup(table, key);
}

const Dimension *lexicon_find_noun(const Lexicon *lexicon, const char *key) {
    return find_singular(lexicon->nouns, key);
}

const Table *lexicon_find_table(const Lexicon *lexicon, const char *key) {
    return find_singular(lexicon->tables, key);
}

bool name_fits_before(const Name *name, const char *key, const char *next) {
    NounSort sort = name_sort(next);
    return name->word.tag != TAG_GROUP || strlen(key) >= strlen(name->key) ||
           (sort != SORT_DAY && sort != SORT_WEEK && sort != SORT_DUTY);
}

const GPtrArray *lexicon_names(const Lexicon *lexicon) {
    return lexicon->names;
}

// The only number among the name's parts, or -1.
static int64_t amount_in(const Name *name) {
    int64_t amount = -1;
    int count = 0;
    for (char **part = name->parts; *part; part++)
        if (g_ascii_isdigit(**part) && !count++)
            amount = g_ascii_strtoll(*part, NULL, 10);
    return count == 1 && name->word.tag == TAG_THING ? amount : -1;
}

const Name *lexicon_find_amount(const Lexicon *lexicon, int amount) {
    const Name *found = NULL;
    for (guint i = 0; i < lexicon->names->len && amount > 1; i++) {
        int64_t own = amount_in(lexicon->names->pdata[i]);
        if (own == 0 || own == 1 || (own == amount && found))
            return NULL;
        found = own == amount ? lexicon->names->pdata[i] : found;
    }
    return found;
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

const Name *lexicon_nearest(const Lexicon *lexicon, const char *key, int most_slips) {
    const Name *nearest = NULL;
    g_autofree char *singular = g_strndup(key, strlen(key) - g_str_has_suffix(key, "s"));
    for (guint i = 0; i < lexicon->names->len; i++) {
        const Name *name = lexicon->names->pdata[i];
        int surplus = (int)strlen(key) - (int)strlen(name->key);
        if (MIN(ABS(surplus), ABS(surplus - 1)) > most_slips)
            continue;
        int found = MIN(count_slips(key, name->key), count_slips(singular, name->key));
        if (found <= most_slips) {
            nearest = name;
            most_slips = found - 1;
        }
    }
    return nearest;
}
