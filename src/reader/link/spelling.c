// Contractions and signs, spelled out as the network knows them.
#include "reader/link/scan.h"

#include <string.h>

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
    {"anything", "any thing"},
    {"something", "some thing"},
    {"everyday", "every day"},
    {"theres", "there is"},
    {"thats", "that is"},
    {"wk", "week"},
    {"wks", "weeks"},
    {"%", "percent"},
    {"!", "."},
    {"--", "-"},
    {"<=", "< ="},
    {">=", "> ="},
    {"!= \u2260", "! ="},
    {"->", "- >"},
    {"[ ] { } \" ' _ # ` << >> ...", ""},
};

static const char *rewritten(const char *text) {
    for (size_t i = 0; i < G_N_ELEMENTS(REWRITES); i++)
        if (is_among(text, REWRITES[i][0]))
            return REWRITES[i][1];
    return NULL;
}

static bool is_apostrophe(const TextToken *token) {
    return token->joined && is_among(token->text, "' `") && token[1].joined;
}

// A lone "s" may be a possessive, a plural or "is".
int read_clitic(Scan *scan) {
    static const char *const CLITICS[][2] = {
        {"s", "s"}, {"ve", "have"}, {"re", "are"}, {"ll", "will"}, {"d", "would"}, {"m", "am"},
    };
    for (size_t i = 0; is_apostrophe(scan->at) && i < G_N_ELEMENTS(CLITICS); i++)
        if (g_str_equal(scan->at[1].text, CLITICS[i][0]))
            return scan_add_text(scan, CLITICS[i][1], 2);
    return 0;
}

int read_rewritten(Scan *scan) {
    const TextToken *at = scan->at;
    if (at[0].kind == TOKEN_SIGN && at[1].kind == TOKEN_SIGN && at[1].joined) {
        g_autofree char *both = g_strconcat(at[0].text, at[1].text, NULL);
        if (rewritten(both))
            return scan_add_text(scan, rewritten(both), 2);
    }
    bool denied = is_apostrophe(&at[1]) && g_str_equal(at[2].text, "t");
    int length = denied ? 3 : 1, last = scan->words->count - 1;
    g_autofree char *text = g_strconcat(at->text, denied ? "t" : "", NULL);
    if (g_str_equal(text, "*")) {
        bool product = last >= 0 && scan->words->words[last].sense && at[1].kind != TOKEN_SIGN;
        return scan_add_text(scan, product ? "times" : "", 1);
    }
    if (rewritten(text))
        return scan_add_text(scan, rewritten(text), length);
    if (is_among(text, "dont doesnt didnt isnt arent wasnt werent shouldnt mustnt couldnt wouldnt "
                       "hasnt havent hadnt neednt")) {
        g_autofree char *spelled = g_strdup_printf("%.*s not", (int)strlen(text) - 2, text);
        return scan_add_text(scan, spelled, length);
    }
    int hyphen = g_str_equal(at[1].text, "-");
    if (g_str_equal(text, "no") && g_str_equal(at[1 + hyphen].text, "one"))
        return scan_add_text(scan, "no person", 2 + hyphen);
    if (is_among(text, "mr mrs ms dr prof") && !token_is_end(&at[1]))
        return 1 + g_str_equal(at[1].text, ".");
    return 0;
}
