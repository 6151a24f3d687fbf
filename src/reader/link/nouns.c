#include "reader/link/nouns.h"

#include <string.h>

#include "reader/link/tokens.h"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): the long lists run over several lines
static const char *const NOUNS[] = {
    [NOUN_PERSON] =
        "person us them staff name nurse worker employee teacher student guest doctor player team "
        "member volunteer driver cook waiter guard pilot tutor child kid pupil coach referee judge "
        "engineer operator cashier barista clerk officer medic vet porter cleaner singer actor "
        "dancer runner speaker friend colleague man woman boy girl lady client customer patient "
        "visitor passenger captain manager assistant intern trainee technician lifeguard librarian "
        "chef baker farmer musician crew family candidate contestant parent resident author helper "
        "agent steward instructor professor lecturer physician surgeon therapist carer attendee "
        "participant athlete individual mechanic receptionist supervisor server developer analyst "
        "housemate flatmate roommate umpire guide presenter host midwife pharmacist dentist",
    [NOUN_SLOT] = "slot timeslot period hour time session round turn minute",
    [NOUN_DAY] = "day daily date weekday night nightly evening morning",
    [NOUN_WEEK] = "week weekly",
    [NOUN_MONTH] = "month monthly year term quarter season semester",
    [NOUN_DUTY] = "shift duty lesson task job class subject role post station activity chore work "
                  "assignment course meal",
    [NOUN_PLACE] = "room table hall venue site building desk ward court location place position "
                   "house seat floor spot",
    [NOUN_VALUE] = "number digit value symbol letter colour color figure",
    [NOUN_CELL] = "cell entry square variable element item tile",
    [NOUN_ROW] = "row line",
    [NOUN_COLUMN] = "column col",
    [NOUN_BOX] = "box block subgrid region subsquare",
    [NOUN_DIAGONAL] = "diagonal",
    [NOUN_CORNER] = "corner",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static const char *const WEEKDAYS[] = {
    "monday mon mo", "tuesday tue tues tu", "wednesday wed weds we", "thursday thu thur thurs th",
    "friday fri fr", "saturday sat sa",     "sunday sun su",
};

static const char *const MONTHS[] = {
    "january jan",  "february feb", "march mar",  "april apr",          "may",
    "june jun",     "july jul",     "august aug", "september sep sept", "october oct",
    "november nov", "december dec",
};

static char *singular(const char *word) {
    static const char *const IRREGULAR[][2] = {
        {"people", "person"}, {"children", "child"}, {"men", "man"},       {"women", "woman"},
        {"mice", "mouse"},    {"geese", "goose"},    {"shelves", "shelf"}, {"midwives", "midwife"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(IRREGULAR); i++)
        if (g_str_equal(word, IRREGULAR[i][0]))
            return g_strdup(IRREGULAR[i][1]);
    size_t length = strlen(word);
    if (length < 4 || word[length - 1] != 's' || word[length - 2] == 's')
        return g_strdup(word);
    if (length > 4 && g_str_has_suffix(word, "ies"))
        return g_strdup_printf("%.*sy", (int)length - 3, word);
    bool hissing = g_str_has_suffix(word, "xes") || g_str_has_suffix(word, "sses") ||
                   g_str_has_suffix(word, "ches") || g_str_has_suffix(word, "shes");
    return g_strndup(word, length - 1 - hissing);
}

char *word_stem(const char *word) {
    char *stem = singular(word);
    size_t length = strlen(stem);
    size_t ending = g_str_has_suffix(stem, "ing") ? 3 : g_str_has_suffix(stem, "ed") ? 2 : 0;
    if (ending && length >= ending + 3)
        length -= ending;
    else if (length > 4 && stem[length - 1] == 'e')
        length--;
    if (length > 3 && g_ascii_isalpha(stem[length - 1]) && stem[length - 1] == stem[length - 2])
        length--;
    stem[length] = '\0';
    return stem;
}

Noun noun_of(const char *word) {
    g_autofree char *one = singular(word);
    for (Noun noun = NOUN_PERSON; noun < G_N_ELEMENTS(NOUNS); noun++)
        if (is_among(one, NOUNS[noun]))
            return noun;
    return NOUN_NONE;
}

char **name_words(const char *name) {
    g_autoptr(GString) spaced = g_string_new(NULL);
    for (const char *at = name; *at; at++) {
        if (at > name && g_ascii_isupper(*at) && g_ascii_islower(at[-1]))
            g_string_append_c(spaced, ' ');
        g_string_append_c(spaced, *at);
    }
    g_autoptr(GStringChunk) strings = g_string_chunk_new(spaced->len + 1);
    g_autoptr(GArray) tokens = tokens_split(spaced->str, strings);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (const Token *token = (Token *)tokens->data; !token_is_end(token); token++)
        if (token->kind != TOKEN_SIGN)
            g_strv_builder_add(words, token->text);
    return g_strv_builder_end(words);
}

Noun noun_of_name(const char *name) {
    g_auto(GStrv) words = name_words(name ? name : "");
    guint count = g_strv_length(words);
    return count ? noun_of(words[count - 1]) : NOUN_NONE;
}

bool name_means_rest(const char *name) {
    g_auto(GStrv) words = name_words(name);
    g_autofree char *key = g_strjoinv("", words);
    return is_among(key, "off rest free dayoff offday offduty restday resting none idle empty");
}

static int find_spelling(const char *name, const char *const *spellings, int count) {
    g_auto(GStrv) words = name_words(name);
    for (int i = 0; i < count && words[0]; i++)
        if (is_among(words[0], spellings[i]))
            return i + 1;
    return 0;
}

int name_weekday(const char *name) {
    return find_spelling(name, WEEKDAYS, G_N_ELEMENTS(WEEKDAYS));
}

int name_month(const char *name) {
    return find_spelling(name, MONTHS, G_N_ELEMENTS(MONTHS));
}

const char *weekday_spellings(int day) {
    return WEEKDAYS[day - 1];
}

const char *month_spellings(int month) {
    return MONTHS[month - 1];
}
