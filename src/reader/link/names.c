#include "reader/link/names.h"

#include <string.h>

#include "model/error.h"
#include "reader/link/phrases.h"
#include "reader/link/units.h"

enum {
    MAX_NAME_TOKENS = 16,
    MIN_MISSPELLED = 4, // letters
    MIN_TWICE_MISSPELLED = 8,
};

// A name that is spelled like one of these is taken for the name only where the sentence shows it.
#define COMMON_WORDS                                                                               \
    "a i an the and or of in on at to by for from with is are was be do go no not so if as it we " \
    "us he she her his all any can may must will max min one two next same each only both more "   \
    "most less than then up out over even odd total sum sat none"
#define AFTER_A_NAME                                                                               \
    "is are was must should can cannot has does and or nor by plus minus equals differs exceeds "  \
    "comes needs , ' . ; = < > + - !"

// Each spelling, with the words that the encoder knows it by.
static const char *const REWRITES[][2] = {
    {"cant cannot", "can not"},
    {"wont", "will not"},
    {"shant", "shall not"},
    {"aint", "is not"},
    {"nobody noone", "no person"},
    {"everybody everyone", "every person"},
    {"somebody someone", "some person"},
    {"anybody anyone", "any person"},
    {"nothing", "no thing"},
    {"everything", "every thing"},
    {"everyday", "every day"},
    {"theres", "there is"},
    {"thats", "that is"},
    {"& /\\", "and"},
    {"/", "or"},
    {"%", "percent"},
    {"*", "times"},
    {". ! -- ...", ","},
    {"<=", "< ="},
    {">=", "> ="},
    {"!= <> \u2260", "! ="},
    {"==", "="},
    {"->", "- >"},
    {"( ) [ ] { } \" ' _ | # ` << >>", ""},
};

static const struct {
    const char *spellings;
    Sense sense;
    int number;
} NUMBER_LIKE[] = {
    {"once single", SENSE_NUMBER, 1},
    {"twice double", SENSE_NUMBER, 2},
    {"thrice triple", SENSE_NUMBER, 3},
    {"last final", SENSE_ORDINAL, -1},
    {"penultimate", SENSE_ORDINAL, -2},
    {"middle centre center central", SENSE_ORDINAL, PLACE_MIDDLE},
    {"end ends", SENSE_ORDINAL, PLACE_EITHER_END},
    {"off", SENSE_REST, 0},
};

typedef struct {
    const Linker *linker;
    const Token *first, *at;
    Words *words;
    GError *error;
} Scan;

static bool starts_sentence(const Scan *scan) {
    return scan->at == scan->first || is_among(scan->at[-1].text, ". ! ? : \"");
}

// Adds `word` for the next `length` tokens, which stay unread.
static void add_word(Scan *scan, Word word, int length) {
    word.start = scan->at->start;
    word.end = scan->at[length - 1].end;
    word.capital = scan->at->capital && !starts_sentence(scan);
    word.plural |= g_str_has_suffix(scan->at[length - 1].text, "s");
    words_add(scan->words, word);
}

static int add_plain_words(Scan *scan, const char *text, int length) {
    g_auto(GStrv) parts = g_strsplit(text, " ", -1);
    for (char **part = parts; *part; part++) {
        Word word = {g_string_chunk_insert(scan->linker->strings, *part), .noun = noun_of(*part)};
        add_word(scan, word, length);
    }
    return length;
}

// The tokens at `at`, run together; NULL when they cannot be one name.
static char *key_at(const Token *at, int length) {
    g_autoptr(GString) key = g_string_new(NULL);
    for (int i = 0; i < length; i++) {
        bool inner = i > 0 && i < length - 1;
        if (at[i].kind != TOKEN_SIGN)
            g_string_append(key, at[i].text);
        else if (!inner || !is_among(at[i].text, "_ - ' . : & [ ( #"))
            return NULL;
    }
    // "a 1" is not the variable a1, and "Ben's" is not the plural of Ben.
    if (length > 1 && !at[1].joined && is_among(at->text, "a i"))
        return NULL;
    return g_string_free(g_steal_pointer(&key), false);
}

static bool common_word_is_name(const Scan *scan) {
    const Token *token = scan->at, *next = token + 1;
    if (token_is_end(next) || is_among(next->text, AFTER_A_NAME))
        return !g_str_equal(token->text, "i") || token->capital;
    if (strlen(next->text) == 1 && lexicon_find(scan->linker->lexicon, next->text, SPELLING_KEY))
        return strlen(token->text) == 1;
    if (!token->capital)
        return g_str_equal(token->text, "sat") && scan->words->count &&
               words_have(scan->words, scan->words->count - 1, "on and or");
    if (!starts_sentence(scan))
        return true;
    if (is_among(token->text, "a i"))
        return g_str_has_suffix(next->text, "s") || g_str_has_suffix(next->text, "ed") ||
               is_among(next->text, COMMON_WORDS);
    return !numeral_read(next).length;
}

// With a shift called day, "the day shift" names it and "each day" does not.
static bool noun_is_name(const Scan *scan) {
    int last = scan->words->count - 1;
    const Token *next = scan->at + 1;
    if (noun_of(next->text) == NOUN_DUTY)
        return true;
    if (numeral_read(next).length || is_among(next->text, "off after before"))
        return false;
    return !words_have(scan->words, last,
                       "each every per any same next following previous one two 7 first last third "
                       "consecutive given single that rest free") &&
           !(words_have(scan->words, last, "a") && token_is_end(next));
}

// An opener is someone on the shift called opening.
static const Entry *find_activity(const Lexicon *lexicon, const char *key) {
    size_t ending = g_str_has_suffix(key, "ers") ? 3 : g_str_has_suffix(key, "er") ? 2 : 0;
    g_autofree char *activity = g_strdup_printf("%.*sing", (int)(strlen(key) - ending), key);
    bool free = ending && !noun_of(key) && !lexicon_find_set(lexicon, key);
    return free ? lexicon_find(lexicon, activity, SPELLING_KEY) : NULL;
}

static const Entry *find_name(const Scan *scan, const char *key, int length) {
    const Lexicon *lexicon = scan->linker->lexicon;
    const Token *last = &scan->at[length - 1];
    g_autofree char *typed = g_strndup(scan->at->start, last->end - scan->at->start);
    const Entry *entry = lexicon_find(lexicon, typed, SPELLING_TYPED);
    bool common = length == 1 && is_among(key, COMMON_WORDS);
    if (!entry)
        entry = lexicon_find(lexicon, key, SPELLING_KEY);
    // A lone "s" is a possessive, and must not pass for a plural ending.
    if (!entry && !common && strlen(last->text) > 1)
        entry = lexicon_find(lexicon, key, SPELLING_STEM);
    if (!entry && strlen(key) == 3 && key[2] == 's' && g_ascii_isupper(scan->at->start[1])) {
        g_autofree char *initials = g_strndup(key, 2); // "AMs"
        entry = lexicon_find(lexicon, initials, SPELLING_KEY);
    }
    if (!entry && length == 1 && (!common || scan->at->capital) &&
        !lexicon_find_set(lexicon, key) && !lexicon_find_table(lexicon, key) &&
        !numeral_read(scan->at).length)
        entry = lexicon_find(lexicon, key, SPELLING_PART);
    if (!entry && !is_among(last[1].text, "to than"))
        entry = find_activity(lexicon, key);
    if (!entry || (common && !common_word_is_name(scan)))
        return NULL;
    bool also_noun = lexicon_find_set(lexicon, key) || is_among(key, "day days");
    return !also_noun || noun_is_name(scan) ? entry : NULL;
}

static int read_name(Scan *scan, const char *key, int length) {
    const Entry *entry = find_name(scan, key, length);
    if (entry)
        add_word(scan, entry->word, length);
    return entry ? length : 0;
}

// A label may have any signs in it, if it is typed just as it was declared.
static int read_verbatim(Scan *scan, int length) {
    g_autofree char *typed = g_strndup(scan->at->start, scan->at[length - 1].end - scan->at->start);
    const Entry *entry =
        length > 1 ? lexicon_find(scan->linker->lexicon, typed, SPELLING_TYPED) : NULL;
    if (entry)
        add_word(scan, entry->word, length);
    return entry ? length : 0;
}

// The place on `axis` of the key at `*at`, which moves past it; or -1.
static int read_key(const Scan *scan, const Token **at, const ValueSet *axis) {
    const Token *token = *at;
    if (!axis->enum_type) {
        bool negative = g_str_equal(token->text, "-");
        if (token[negative].kind != TOKEN_DIGITS)
            return -1;
        *at += negative + 1;
        int64_t number = g_ascii_strtoll(token[negative].text, NULL, 10);
        return set_position(axis, negative ? -number : number);
    }
    g_autoptr(GString) key = g_string_new(NULL);
    for (; !token_is_end(*at) && !is_among((*at)->text, ", ] )"); (*at)++)
        g_string_append(key, (*at)->kind == TOKEN_SIGN ? "" : (*at)->text);
    const Entry *entry = lexicon_find(scan->linker->lexicon, key->str, SPELLING_KEY);
    const ValueSet *members =
        entry ? word_members(scan->linker->problem, &entry->word, axis) : NULL;
    return members ? set_position(axis, members->min) : -1;
}

// x[3], x_3, X3, roster[Mon,early], grid(1,2), or for the only grid just (1,2). The table's name
// takes `length` tokens.
static int read_cell(Scan *scan, const Table *table, int length) {
    const Token *at = scan->at + length;
    bool bracket = is_among(at->text, "[ (");
    bool letter = length == 1 && strlen(scan->at->text) == 1 && table->axis_count == 1;
    if (!bracket && !(at->joined && g_str_equal(at->text, "_")) &&
        !(at->kind == TOKEN_DIGITS && (at->joined || letter)))
        return 0;
    int positions[MAX_AXES];
    bool found = true;
    for (int a = 0; a < table->axis_count; a++) {
        while (is_among(at->text, "[ ( _ , ]"))
            at++;
        positions[a] = read_key(scan, &at, table->axes[a]);
        found &= positions[a] >= 0;
    }
    at += bracket && is_among(at->text, "] )");
    length = (int)(at - scan->at);
    if (found)
        add_word(
            scan,
            (Word){SHOWN_THING, .sense = SENSE_VARIABLE, .variable = table_cell(table, positions)},
            length);
    else
        g_set_error(&scan->error, TACIT_ERROR, ERROR_INPUT, "\"%.*s\" is not a cell of %s.",
                    (int)(at[-1].end - scan->at->start), scan->at->start, table->name);
    return length;
}

static int read_coordinates(Scan *scan) {
    const GArray *layouts = lexicon_layouts(scan->linker->lexicon);
    const Token *at = scan->at;
    bool pair = g_str_equal(at->text, "(") && at[1].kind == TOKEN_DIGITS &&
                g_str_equal(at[2].text, ",") && at[3].kind == TOKEN_DIGITS &&
                g_str_equal(at[4].text, ")");
    for (guint i = 0; pair && i < layouts->len; i++)
        if (g_array_index(layouts, Layout, i).grid)
            return read_cell(scan, g_array_index(layouts, Layout, i).table, 0);
    return 0;
}

// The name of a set or a table stays in the sentence as it is.
static int read_noun(Scan *scan, const char *key, int length) {
    const Table *table = lexicon_find_table(scan->linker->lexicon, key);
    const ValueSet *set = lexicon_find_set(scan->linker->lexicon, key);
    bool times = scan->at->joined && scan->at[-1].kind == TOKEN_DIGITS; // the x of "3x3"
    if (times)
        return 0;
    int cell = table ? read_cell(scan, table, length) : 0;
    if (cell || (!table && !set) || is_among(key, COMMON_WORDS))
        return cell;
    const char *text = scan->at[length - 1].text;
    add_word(scan, (Word){text, .set = set, .table = table, .noun = noun_of(text)}, length);
    return length;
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

static int read_number(Scan *scan) {
    const Token *at = scan->at;
    int last = scan->words->count - 1;
    bool after_operand = last >= 0 && scan->words->words[last].sense != SENSE_NONE;
    bool negative = at[0].kind == TOKEN_SIGN && g_str_equal(at->text, "-") && !at->joined &&
                    !after_operand && at[1].joined && at[1].kind == TOKEN_DIGITS;
    Numeral numeral = numeral_read(at + negative);
    if (!numeral.length)
        return 0;
    int length = negative + numeral.length;
    int64_t value = numeral_value(scan->linker->lexicon, at + negative, numeral);
    if (value < 0 || value > MAX_VALUE)
        g_set_error(&scan->error, TACIT_ERROR, ERROR_INPUT,
                    "\"%.*s\" cannot be a value: values are whole numbers of at most %d.",
                    (int)(at[length - 1].end - at->start), at->start, MAX_VALUE);
    Word word = {SHOWN_NUMBER, .sense = SENSE_NUMBER, .number = negative ? -value : value};
    if (numeral.ordinal && value > 0) {
        word.sense = SENSE_ORDINAL;
        word.text = value == 1 ? "first" : SHOWN_ORDINAL;
    } else if (length == 1 && is_among(at->text, "one two")) {
        word.text = at->text; // "the one who", "no two"
    }
    add_word(scan, word, length);
    if (numeral.plural)
        add_plain_words(scan, "s", length);
    return length;
}

static const char *rewritten(const char *text) {
    for (size_t i = 0; i < G_N_ELEMENTS(REWRITES); i++)
        if (is_among(text, REWRITES[i][0]))
            return REWRITES[i][1];
    return NULL;
}

static bool is_apostrophe(const Token *token) {
    return token->joined && is_among(token->text, "' `") && token[1].joined;
}

// "'s", "'ll" and the like. A lone "s" may be a possessive, a plural or "is".
static int read_clitic(Scan *scan) {
    static const char *const CLITICS[][2] = {
        {"s", "s"}, {"ve", "have"}, {"re", "are"}, {"ll", "will"}, {"d", "would"}, {"m", "am"},
    };
    if (!is_apostrophe(scan->at))
        return 0;
    bool is = is_among(scan->at[-1].text, "it that there he she what who");
    for (size_t i = 0; i < G_N_ELEMENTS(CLITICS); i++)
        if (g_str_equal(scan->at[1].text, CLITICS[i][0]))
            return add_plain_words(scan, is && i == 0 ? "is" : CLITICS[i][1], 2);
    return 0;
}

// Contractions, with or without their apostrophe, and signs.
static int read_rewritten(Scan *scan) {
    const Token *at = scan->at;
    if (at[0].kind == TOKEN_SIGN && at[1].kind == TOKEN_SIGN && at[1].joined) {
        g_autofree char *both = g_strconcat(at[0].text, at[1].text, NULL);
        if (rewritten(both))
            return add_plain_words(scan, rewritten(both), 2);
    }
    bool denied = is_apostrophe(&at[1]) && g_str_equal(at[2].text, "t");
    int length = denied ? 3 : 1;
    g_autofree char *text = g_strconcat(at->text, denied ? "t" : "", NULL);
    int last = scan->words->count - 1;
    if (g_str_equal(text, "*") &&
        (last < 0 || !scan->words->words[last].sense || at[1].kind == TOKEN_SIGN))
        return 1; // emphasis
    if (g_str_equal(text, "+") && at->joined && at[-1].kind == TOKEN_DIGITS && !at[1].joined &&
        scan->words->words[last].sense == SENSE_NUMBER)
        return add_plain_words(scan, "or more", 1);
    if (rewritten(text))
        return add_plain_words(scan, rewritten(text), length);
    if (is_among(text, "dont doesnt didnt isnt arent wasnt werent shouldnt mustnt couldnt wouldnt "
                       "hasnt havent hadnt neednt")) {
        g_autofree char *spelled = g_strdup_printf("%.*s not", (int)strlen(text) - 2, text);
        return add_plain_words(scan, spelled, length);
    }
    if (is_among(text, "no") && is_among(at[1].text, "- one") &&
        g_str_equal(at[1 + (at[1].kind == TOKEN_SIGN)].text, "one"))
        return add_plain_words(scan, "no person", 2 + (at[1].kind == TOKEN_SIGN));
    if (is_among(text, "mr mrs ms dr prof") && !token_is_end(&at[1]))
        return 1 + g_str_equal(at[1].text, ".");
    if (is_among(text, "r c") && at[1].joined && at[1].kind == TOKEN_DIGITS)
        return add_plain_words(scan, *text == 'r' ? "row" : "column", 1);
    // "back-to-back" and "24-foot" lose their hyphens; "3-5" and "Mon-Fri" keep them.
    bool hyphen = g_str_equal(text, "-") && at->joined && at[1].joined;
    return hyphen && at[1].kind == TOKEN_LETTERS && !name_weekday(at[1].text) &&
           !lexicon_find_table(scan->linker->lexicon, at[1].text);
}

static int read_plain(Scan *scan) {
    const char *text = scan->at->text;
    Word word = {text, .noun = noun_of(text)};
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBER_LIKE); i++)
        if (is_among(text, NUMBER_LIKE[i].spellings)) {
            word.sense = NUMBER_LIKE[i].sense;
            word.number = NUMBER_LIKE[i].number;
        }
    add_word(scan, word, 1);
    Word *added = &scan->words->words[scan->words->count - 1];
    g_autofree char *stem = word_stem(text);
    const Vocabulary *english = scan->linker->english;
    if (vocabulary_find(english, text) < 0 && vocabulary_find(english, stem) < 0 &&
        strlen(text) >= MIN_MISSPELLED && !word.sense && !word.noun)
        names_correct(scan->linker, added, false);
    return 1;
}

bool names_link(const Linker *linker, const char *sentence, Words *words, GError **error) {
    static int (*const READERS[])(Scan *) = {
        read_clitic, read_coordinates, read_any_name, read_number, read_rewritten, read_plain,
    };
    g_autoptr(GArray) tokens = tokens_split(sentence, linker->strings);
    Scan scan = {linker, (Token *)tokens->data, (Token *)tokens->data, words, NULL};
    words->count = 0;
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
    if (scan.error) {
        g_propagate_error(error, scan.error);
        return false;
    }
    return phrases_merge(linker->problem, linker->lexicon, words, error);
}

bool names_correct(const Linker *linker, Word *word, bool kindred) {
    int length = (int)strlen(word->text);
    const Entry *nearest =
        lexicon_nearest(linker->lexicon, word->text, 1 + (length >= MIN_TWICE_MISSPELLED));
    if (!nearest && kindred)
        nearest = lexicon_kindred(linker->lexicon, word->text);
    if (!nearest || length < MIN_MISSPELLED)
        return false;
    Word corrected = nearest->word;
    corrected.start = word->start;
    corrected.end = word->end;
    *word = corrected;
    return true;
}

char *names_complain(const Linker *linker, const Word *word) {
    int length = (int)(word->end - word->start);
    const Entry *nearest = lexicon_nearest(linker->lexicon, word->text, INT_MAX);
    if (!nearest)
        return g_strdup_printf("\"%.*s\" is not a name in this problem.", length, word->start);
    return g_strdup_printf("\"%.*s\" is not a name in this problem. The nearest is \"%s\".", length,
                           word->start, nearest->name);
}
