#include "model/naming.h"

#include <string.h>

// Only a first guess hangs on these: the user can correct any role.
// NOLINTBEGIN(bugprone-suspicious-missing-comma): the long lists run over several lines
static const char *const SORTS[] = {
    [SORT_PERSON] =
        "person staff name nurse worker employee teacher student guest doctor player team side "
        "member volunteer driver cook waiter guard pilot tutor child kid pupil coach referee judge "
        "engineer operator cashier barista clerk officer medic vet porter cleaner singer actor "
        "dancer runner speaker friend colleague man woman boy girl lady client customer patient "
        "visitor passenger captain manager assistant intern trainee technician lifeguard librarian "
        "chef baker farmer musician crew family candidate contestant parent resident author helper "
        "agent steward instructor professor lecturer physician surgeon therapist carer attendee "
        "participant athlete individual mechanic receptionist supervisor server developer analyst "
        "housemate flatmate roommate umpire guide presenter host midwife pharmacist dentist",
    [SORT_SLOT] = "slot timeslot period hour time session round turn minute",
    [SORT_DAY] = "day date weekday weekend holiday night evening",
    [SORT_WEEK] = "week",
    [SORT_MONTH] = "month year term quarter season semester",
    [SORT_DUTY] = "shift duty lesson task job class subject role post station activity chore work "
                  "assignment course meal",
    [SORT_PLACE] = "room table hall venue site building desk ward court location place position "
                   "house seat floor spot ground",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static const char *const WEEKDAYS[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday"};
static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};
static const char *const IRREGULAR[][2] = {
    {"person", "people"}, {"child", "children"}, {"man", "men"},          {"woman", "women"},
    {"series", "series"}, {"index", "indices"},  {"vertex", "vertices"},  {"shelf", "shelves"},
    {"movie", "movies"},  {"bus", "buses"},      {"quiz", "quizzes"},     {"mouse", "mice"},
    {"goose", "geese"},   {"half", "halves"},    {"midwife", "midwives"},
};

static bool is_listed(const char *word, const char *list) {
    size_t length = strlen(word);
    for (const char *at = list; length && (at = strstr(at, word)); at += length)
        if ((at == list || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

static const char *last_word(const char *phrase) {
    const char *space = strrchr(phrase, ' ');
    return space ? space + 1 : phrase;
}

static bool ends_with_any(const char *phrase, const char *const *endings) {
    while (*endings && !g_str_has_suffix(phrase, *endings))
        endings++;
    return *endings;
}

static char *with_ending(const char *phrase, size_t cut, const char *ending) {
    return g_strdup_printf("%.*s%s", (int)(strlen(phrase) - cut), phrase, ending);
}

// The other number of an irregular noun, or NULL.
static char *irregular(const char *phrase, bool to_plural) {
    const char *last = last_word(phrase);
    for (size_t i = 0; i < G_N_ELEMENTS(IRREGULAR); i++)
        if (g_str_equal(last, IRREGULAR[i][!to_plural]))
            return with_ending(phrase, strlen(last), IRREGULAR[i][to_plural]);
    return NULL;
}

char *name_phrase(const char *name) {
    GString *phrase = g_string_new(NULL);
    for (gunichar last = 0, c; (c = g_utf8_get_char(name));
         last = c, name = g_utf8_next_char(name)) {
        if (g_unichar_islower(last) && g_unichar_isupper(c))
            g_string_append_c(phrase, ' ');
        g_string_append_unichar(phrase, c == '_' ? ' ' : g_unichar_tolower(c));
    }
    return g_strstrip(g_string_free(phrase, false));
}

bool noun_is_plural(const char *phrase) {
    return g_str_has_suffix(phrase, "s") &&
           !ends_with_any(phrase, (const char *[]){"ss", "us", "is", NULL});
}

char *noun_plural(const char *phrase) {
    char *odd = irregular(phrase, true);
    if (odd)
        return odd;
    if (g_str_has_suffix(phrase, "y") &&
        !ends_with_any(phrase, (const char *[]){"ay", "ey", "oy", "uy", NULL}))
        return with_ending(phrase, 1, "ies");
    bool hisses = ends_with_any(phrase, (const char *[]){"s", "x", "z", "ch", "sh", NULL});
    return with_ending(phrase, 0, hisses ? "es" : "s");
}

char *noun_singular(const char *phrase) {
    char *odd = irregular(phrase, false);
    if (odd || !noun_is_plural(phrase))
        return odd ? odd : g_strdup(phrase);
    if (g_str_has_suffix(phrase, "ies") && strlen(last_word(phrase)) > strlen("ties"))
        return with_ending(phrase, 3, "y");
    bool hisses = ends_with_any(phrase, (const char *[]){"sses", "xes", "ches", "shes", NULL});
    return with_ending(phrase, hisses ? 2 : 1, "");
}

NounSort name_sort(const char *name) {
    g_autofree char *phrase = name_phrase(name ? name : "");
    // A ShiftType is a shift.
    char *space = strrchr(phrase, ' ');
    if (space && is_listed(space + 1, "type types id ids"))
        *space = '\0';
    g_autofree char *noun = noun_singular(last_word(phrase));
    for (NounSort sort = SORT_PERSON; sort < G_N_ELEMENTS(SORTS); sort++)
        if (is_listed(noun, SORTS[sort]))
            return sort;
    return SORT_UNKNOWN;
}

// In lower case, without spaces and signs.
static char *label_key(const char *label) {
    GString *key = g_string_new(NULL);
    for (; *label; label++)
        if (g_ascii_isalnum(*label) || *label & 0x80)
            g_string_append_c(key, g_ascii_tolower(*label));
    return g_string_free(key, false);
}

bool label_is_rest(const char *label) {
    g_autofree char *key = label_key(label);
    return is_listed(key, "off rest free dayoff offday offduty restday resting none idle empty "
                          "nobody noone unassigned bye");
}

bool label_is_leave(const char *label) {
    g_autofree char *key = label_key(label);
    return is_listed(key, "leave annualleave sickleave sick holiday vacation");
}

bool label_is_shift(const char *label) {
    g_autofree char *key = label_key(label), *singular = noun_singular(key);
    return is_listed(singular, "early late night morning afternoon evening day");
}

// The place, from 1, of the name that the label's first word is the start of.
static int find_start(const char *label, const char *const *names, int count, size_t shortest) {
    size_t length = 0;
    while (g_ascii_isalpha(label[length]) &&
           !(length && g_ascii_isupper(label[length]) && g_ascii_islower(label[length - 1])))
        length++;
    for (int i = 0; i < count && length >= shortest && !(label[length] & 0x80); i++)
        if (g_ascii_strncasecmp(label, names[i], length) == 0)
            return i + 1;
    return 0;
}

GDateWeekday label_weekday(const char *label) {
    if (g_ascii_strcasecmp(label, "weds") == 0)
        return G_DATE_WEDNESDAY;
    return find_start(label, WEEKDAYS, G_N_ELEMENTS(WEEKDAYS), 2);
}

GDateMonth label_month(const char *label) {
    return find_start(label, MONTHS, G_N_ELEMENTS(MONTHS), 3);
}

const char *weekday_name(GDateWeekday day) {
    return WEEKDAYS[day - 1];
}

const char *month_name(GDateMonth month) {
    return MONTHS[month - 1];
}
