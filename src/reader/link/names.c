#include "reader/link/scan.h"

#include <string.h>

#include "model/error.h"
#include "model/naming.h"

enum {
    MAX_NAME_TOKENS = 16,
    MIN_MISSPELLED = 4, // letters
    MIN_TWICE_MISSPELLED = 8,
    MAX_CODE = 3, // letters of a code such as LD; longer capitals are shouting
};

#define AFTER_A_NAME                                                                               \
    "is are was must should can cannot has does and or nor by plus minus equals differs exceeds "  \
    "comes needs , ' . ; = < > + - !"

bool scan_starts_sentence(const Scan *scan) {
    return scan->at == scan->first || is_among(scan->at[-1].text, ". ! ? : \"");
}

int scan_add(Scan *scan, Word word, int length) {
    word.start = scan->at->start;
    word.end = scan->at[length - 1].end;
    if (scan->words->count < MAX_WORDS)
        scan->words->words[scan->words->count++] = word;
    return length;
}

int scan_add_text(Scan *scan, const char *text, int length) {
    g_auto(GStrv) parts = g_strsplit(text, " ", -1);
    for (char **part = parts; *part; part++)
        scan_add(scan, (Word){.text = g_string_chunk_insert(scan->linker->strings, *part)}, length);
    return length;
}

// The tokens at `at`, run together; NULL when they cannot be one name.
static char *key_at(const TextToken *at, int length) {
    g_autoptr(GString) key = g_string_new(NULL);
    for (int i = 0; i < length; i++) {
        bool inner = i > 0 && i < length - 1;
        if (at[i].kind != TOKEN_SIGN)
            g_string_append(key, at[i].text);
        else if (!inner || !is_among(at[i].text, "_ - ' . : & [ ( # /"))
            return NULL;
    }
    // "a 1" is not the variable a1, "be a" not Bea, and "we'd" not Wed.
    bool spaced = length > 1 && !at[1].joined;
    if (length > 1 && is_common_word(at->text) &&
        (spaced ? !at->text[1] || is_common_word(at[1].text) : *at[1].text == '\''))
        return NULL;
    return g_string_free(g_steal_pointer(&key), false);
}

static bool common_word_is_name(const Scan *scan) {
    const TextToken *token = scan->at, *next = token + 1;
    if (token_is_end(next) || is_among(next->text, AFTER_A_NAME))
        return token->capital || !is_among(token->text, "i on in");
    if (strlen(next->text) == 1 && lexicon_find(scan->linker->lexicon, next->text, SPELLING_KEY))
        return strlen(token->text) == 1;
    if (!token->capital || !scan_starts_sentence(scan))
        return token->capital;
    if (is_among(token->text, "a i"))
        return g_str_has_suffix(next->text, "s") || g_str_has_suffix(next->text, "ed") ||
               is_common_word(next->text);
    return !numeral_read(next).length;
}

static const Name *find_name(const Scan *scan, const char *key, int length) {
    const Lexicon *lexicon = scan->linker->lexicon;
    const TextToken *last = &scan->at[length - 1];
    g_autofree char *typed = g_strndup(scan->at->start, last->end - scan->at->start);
    const Name *name = lexicon_find(lexicon, typed, SPELLING_TYPED);
    bool common = length == 1 && is_common_word(key);
    if (!name)
        name = lexicon_find(lexicon, key, SPELLING_KEY);
    // A lone "s" is a possessive, and must not pass for a plural ending.
    if (!name && !common && strlen(last->text) > 1)
        name = lexicon_find(lexicon, key, SPELLING_SINGULAR);
    if (!name && !g_str_equal(last->text, "s"))
        name = lexicon_find(lexicon, key, SPELLING_SHORT);
    if (!name && length == 1 && (!common || (scan->at->capital && !scan_starts_sentence(scan))) &&
        !lexicon_find_noun(lexicon, key) && !lexicon_find_table(lexicon, key) &&
        !numeral_read(scan->at).length)
        name = lexicon_find(lexicon, key, SPELLING_PART);
    if (name && !name_fits_before(name, key, last[1].text))
        return NULL;
    return name && (!common || common_word_is_name(scan)) ? name : NULL;
}

static int read_name(Scan *scan, const char *key, int length) {
    const Name *name = find_name(scan, key, length);
    if (!name)
        return 0;
    Word word = name->word;
    const char *last = scan->at[length - 1].text;
    const Dimension *noun = lexicon_find_noun(scan->linker->lexicon, key);
    // A fact such as max_nights does not take the word from the shift.
    noun = noun && noun->key_count ? NULL : noun;
    // With a shift called day, "the day shift" names it. Elsewhere the network decides.
    bool also_unit = is_among(key, "day days weekend weekends weekday weekdays");
    if ((noun || also_unit) && word.sense != SENSE_CELL &&
        name_sort(scan->at[length].text) != SORT_DUTY) {
        word.text = last;
        word.noun = noun;
        word.tag = noun ? lexicon_noun_tag(scan->linker->lexicon, noun) : TAG_NONE;
    } else if (word.tag == TAG_NONE && label_is_rest(key) && length == 1 &&
               !is_among(key, "nobody noone")) {
        word.text = last; // "free" and "bye" say more than "off"
    } else if (word.sense == SENSE_GROUP || word.tag == TAG_GROUP
                   ? noun_is_plural(last) || is_among(last, "men women children")
                   : !g_str_equal(key, name->key) && noun_is_plural(last)) {
        word_mark_plural(&word);
    }
    if (is_among(key, "nobody noone none") && word.tag == TAG_NONE)
        return 0;
    return scan_add(scan, word, length);
}

// A label may have any signs in it, if it is typed just as it was declared.
static int read_verbatim(Scan *scan, int length) {
    g_autofree char *typed = g_strndup(scan->at->start, scan->at[length - 1].end - scan->at->start);
    const Name *name =
        length > 1 ? lexicon_find(scan->linker->lexicon, typed, SPELLING_TYPED) : NULL;
    return name ? scan_add(scan, name->word, length) : 0;
}

// The name of a dimension or a table stays in the sentence as it is.
static int read_noun(Scan *scan, const char *key, int length) {
    const Linker *linker = scan->linker;
    const Table *table = lexicon_find_table(linker->lexicon, key);
    const Dimension *noun = lexicon_find_noun(linker->lexicon, key);
    if (scan->at->joined && scan->at[-1].kind == TOKEN_DIGITS) // the x of "3x3"
        return 0;
    int cell = table ? read_cell(scan, table, length) : 0;
    if (cell || (!table && !noun) || is_common_word(key))
        return cell;
    // The "per week" of a fact per_week is grammar too.
    if (noun && noun->key_count && length > 1 && name_sort(scan->at[length - 1].text) == SORT_WEEK)
        return 0;
    Word word = {scan->at[length - 1].text,
                 .tag = noun ? lexicon_noun_tag(linker->lexicon, noun) : TAG_NONE,
                 .noun = noun ? noun : schema_dimension(linker->problem->schema, table->name)};
    return word.tag || length == 1 ? scan_add(scan, word, length) : 0;
}

// The longest name wins.
static int read_any_name(Scan *scan) {
    int longest = 0;
    while (longest < MAX_NAME_TOKENS && !token_is_end(&scan->at[longest]))
        longest++;
    for (int length = longest; length > 0; length--) {
        g_autofree char *key = key_at(scan->at, length);
        int used = key ? read_name(scan, key, length) : read_verbatim(scan, length);
        if (key && !used && (length == 1 || strlen(scan->at[length - 1].text) > 1))
            used = read_noun(scan, key, length);
        if (used)
            return used;
    }
    return 0;
}

static int read_day(Scan *scan) {
    int length = read_weekday(scan);
    if (length && g_str_has_suffix(scan->at->text, "days"))
        word_mark_plural(&scan->words->words[scan->words->count - 1]);
    return length;
}

static int read_plain(Scan *scan) {
    const TextToken *at = scan->at;
    Word word = {.text = at->text};
    g_autofree char *singular = noun_singular(at->text);
    const Vocabulary *english = scan->linker->english;
    bool known = vocabulary_find(english, at->text) >= 0 || vocabulary_find(english, singular) >= 0;
    bool shouted = at->end - at->start > MAX_CODE && g_ascii_isupper(at->start[1]);
    if (at->capital && !shouted && !scan_starts_sentence(scan) && !is_common_word(at->text))
        word.tag = TAG_CAPITAL;
    if (!known)
        names_correct(scan->linker->lexicon, &word);
    return scan_add(scan, word, 1);
}

bool names_link(const Linker *linker, const char *sentence, Words *words, GError **error) {
    static int (*const READERS[])(Scan *) = {
        read_clitic, read_coordinates, read_date,   read_any_name,  read_day,
        read_clock,  read_ordinal,     read_number, read_rewritten, read_plain,
    };
    g_autoptr(GArray) tokens = tokens_split(sentence, linker->strings);
    Scan scan = {linker, (TextToken *)tokens->data, (TextToken *)tokens->data, words, NULL};
    words->count = 0;
    words->world = lexicon_world(linker->lexicon);
    words->has_shifts = false;
    const GPtrArray *dimensions = linker->problem->schema->dimensions;
    for (guint d = 0; d < dimensions->len; d++)
        words->has_shifts |= dimension_is_shift(dimensions->pdata[d]);
    while (!token_is_end(scan.at) && !scan.error) {
        int length = 0;
        for (size_t i = 0; !length; i++)
            length = READERS[i](&scan);
        scan.at += length;
        if (words->count == MAX_WORDS && !scan.error)
            g_set_error(&scan.error, TACIT_ERROR, ERROR_LIMIT,
                        "The sentence is too long: the limit is %d words and signs.",
                        MAX_WORDS - 1);
    }
    join_parts(linker, words);
    fold_phrases(linker, words);
    // A file may have both a timetable and a list.
    for (int i = 0; i < words->count && words->world == TAG_TIMETABLE; i++)
        words->world = words->words[i].tag == TAG_THING ? TAG_THINGS : TAG_TIMETABLE;
    while (words_have(words, words->count - 1, ". , ;"))
        words->count--;
    if (scan.error)
        g_propagate_error(error, scan.error);
    return !scan.error;
}

bool names_correct(const Lexicon *lexicon, Word *word) {
    int length = (int)strlen(word->text);
    const Name *nearest =
        length < MIN_MISSPELLED
            ? NULL
            : lexicon_nearest(lexicon, word->text, 1 + (length >= MIN_TWICE_MISSPELLED));
    if (nearest)
        word_link(word, nearest);
    return nearest;
}
