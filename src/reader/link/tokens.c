#include "reader/link/tokens.h"

#include <string.h>

enum {
    MAX_DIGITS = 12
};

bool is_among(const char *text, const char *list) {
    size_t length = strlen(text);
    for (const char *at = list; length && (at = strstr(at, text)); at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

bool is_common_word(const char *text) {
    return is_among(
        text,
        "a i an the and or of in on at to by for from with is are was be do go no not so if as it "
        "we us he she her his all any can may must will max min one two next same each only both "
        "more most less than then up out over even odd total sum none am");
}

static TextTokenKind kind_of(gunichar letter) {
    if (letter < 128 && g_ascii_isdigit(letter))
        return TOKEN_DIGITS;
    return g_unichar_isalpha(letter) || g_unichar_ismark(letter) ? TOKEN_LETTERS : TOKEN_SIGN;
}

static void append_folded(GString *folded, const char *letter) {
    if ((guchar)*letter < 128) {
        g_string_append_c(folded, g_ascii_tolower(*letter));
    } else if (!g_unichar_ismark(g_utf8_get_char(letter))) {
        g_autofree char *lower = g_utf8_casefold(letter, g_utf8_next_char(letter) - letter);
        g_autofree char *plain = g_str_to_ascii(lower, "C");
        g_string_append(folded, strchr(plain, '?') ? lower : plain);
    }
}

static bool is_blank(gunichar letter) {
    return g_unichar_isspace(letter) || !g_unichar_isprint(letter) ||
           g_unichar_type(letter) == G_UNICODE_CURRENCY_SYMBOL;
}

GArray *tokens_split(const char *text, GStringChunk *strings) {
    GArray *tokens = g_array_new(false, false, sizeof(TextToken));
    g_autoptr(GString) folded = g_string_new(NULL);
    const char *at = text, *previous_end = NULL;
    while (*at) {
        gunichar first = g_utf8_get_char(at);
        TextToken token = {kind_of(first), .start = at, .capital = g_unichar_isupper(first),
                           .joined = at == previous_end,
                           .priced =
                               at > text && g_unichar_type(g_utf8_get_char(g_utf8_prev_char(at))) ==
                                                G_UNICODE_CURRENCY_SYMBOL};
        g_string_truncate(folded, 0);
        do {
            append_folded(folded, at);
            at = g_utf8_next_char(at);
        } while (token.kind != TOKEN_SIGN && kind_of(g_utf8_get_char(at)) == token.kind);
        if (is_blank(first) || !folded->len)
            continue;
        token.text = g_string_chunk_insert(strings, folded->str);
        token.end = previous_end = at;
        g_array_append_val(tokens, token);
    }
    TextToken end = {TOKEN_SIGN, .text = "", .start = at, .end = at};
    g_array_append_val(tokens, end);
    tokens->len--;
    return tokens;
}

static const struct {
    const char *cardinal, *ordinal;
    int value;
} NUMBER_WORDS[] = {
    {"zero", "zeroth", 0},
    {"one", "first", 1},
    {"two", "second", 2},
    {"three", "third", 3},
    {"four", "fourth", 4},
    {"five", "fifth", 5},
    {"six", "sixth", 6},
    {"seven", "seventh", 7},
    {"eight", "eighth", 8},
    {"nine", "ninth", 9},
    {"ten", "tenth", 10},
    {"eleven", "eleventh", 11},
    {"twelve", "twelfth", 12},
    {"thirteen", "thirteenth", 13},
    {"fourteen", "fourteenth", 14},
    {"fifteen", "fifteenth", 15},
    {"sixteen", "sixteenth", 16},
    {"seventeen", "seventeenth", 17},
    {"eighteen", "eighteenth", 18},
    {"nineteen", "nineteenth", 19},
    {"twenty", "twentieth", 20},
    {"thirty", "thirtieth", 30},
    {"forty", "fortieth", 40},
    {"fifty", "fiftieth", 50},
    {"sixty", "sixtieth", 60},
    {"seventy", "seventieth", 70},
    {"eighty", "eightieth", 80},
    {"ninety", "ninetieth", 90},
    {"dozen", "", 12},
    {"noon", "", 12},
    {"midday", "", 12},
    {"hundred", "hundredth", 100},
    {"thousand", "thousandth", 1000},
    {"million", "millionth", 1000000},
};

static Numeral read_number_word(const TextToken *token) {
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBER_WORDS) && !token_is_end(token); i++) {
        const char *cardinal = NUMBER_WORDS[i].cardinal;
        bool starts = g_str_has_prefix(token->text, cardinal);
        const char *ending = starts ? token->text + strlen(cardinal) : "?";
        Numeral word = {1, NUMBER_WORDS[i].value, .minutes = -1};
        word.ordinal = g_str_equal(token->text, NUMBER_WORDS[i].ordinal);
        word.plural = is_among(ending, "s es");
        if (word.ordinal || word.plural || !*ending)
            return word;
    }
    return (Numeral){0};
}

// "twenty-one", "two hundred and five", "thirty first"
static Numeral read_words(const TextToken *token) {
    Numeral number = read_number_word(token);
    int64_t group = number.value, last = number.value; // `group` is what "hundred" would multiply
    while (number.length && !number.ordinal && !number.plural) {
        const char *next = token[number.length].text;
        int skipped = g_str_equal(next, "-") || (last >= 100 && g_str_equal(next, "and"));
        Numeral word = read_number_word(&token[number.length + skipped]);
        if (word.length && !skipped && word.value >= 100 && word.value > group) {
            number.value += group * (word.value - 1);
            group *= word.value;
        } else if (word.value && last >= 20 && word.value < (last >= 100 ? 100 : 10)) {
            number.value += word.value;
            group = last >= 1000 ? word.value : group + word.value;
        } else {
            break;
        }
        last = word.value;
        number.length += skipped + 1;
        number.ordinal = word.ordinal;
    }
    return number;
}

// The digits that follow `sign` with no space on either side of it, or NULL.
static const char *digits_after(const TextToken *token, const char *sign) {
    bool found = token->joined && g_str_equal(token->text, sign) && token[1].joined &&
                 token[1].kind == TOKEN_DIGITS;
    return found ? token[1].text : NULL;
}

static Numeral read_digits(const TextToken *token) {
    g_autoptr(GString) digits = g_string_new(token->text);
    Numeral number = {1, .minutes = -1};
    const char *more;
    while ((more = digits_after(&token[number.length], ",")) && strlen(more) == 3) {
        g_string_append(digits, more);
        number.length += 2;
    }
    if (digits->len > MAX_DIGITS)
        g_string_assign(digits, "999999999999");
    number.value = g_ascii_strtoll(digits->str, NULL, 10);
    if ((more = digits_after(&token[number.length], "."))) {
        bool finer = more[1] && more[2 + strspn(more + 2, "0")];
        number.hundredths = finer ? -1 : 10 * (more[0] - '0') + (more[1] ? more[1] - '0' : 0);
        number.length += 2;
    } else if ((more = digits_after(&token[number.length], ":")) && strlen(more) == 2) {
        number.minutes = (int)g_ascii_strtoll(more, NULL, 10);
        number.length += 2;
    }
    const TextToken *ending = &token[number.length];
    number.ordinal = ending->joined && is_among(ending->text, "st nd rd th");
    number.plural = ending->joined && g_str_equal(ending->text, "s");
    number.length += number.ordinal || number.plural;
    return number;
}

// "pm", "o'clock in the evening"
static bool says_afternoon(const TextToken *token) {
    while (is_among(token->text, "o ' clock"))
        token++;
    return g_str_equal(token->text, "pm") ||
           (g_str_equal(token->text, "in") && g_str_equal(token[1].text, "the") &&
            is_among(token[2].text, "afternoon evening") && g_str_equal(token[-1].text, "clock"));
}

Numeral numeral_read(const TextToken *token) {
    Numeral number = token->kind == TOKEN_DIGITS ? read_digits(token) : read_words(token);
    number.afternoon = number.length && (says_afternoon(&token[number.length]) ||
                                         is_among(token->text, "noon midday"));
    return number;
}
