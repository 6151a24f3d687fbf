#include "format/sheet/find/when.h"

#include "model/schema.h"
#include <string.h>
#include <unicode/udat.h>

enum {
    LONGEST_NAME = 64,
    LONGEST_WHEN = 200, // a longer text is prose
    NOON = 12 * MINUTES_AN_HOUR,
    CENTURY = 2000,
    FIRST_YEAR = 1950,
    LAST_YEAR = 2100,
    TIME_GROUPS = 3,
};

// English is first: it wins where two languages share a word.
static const char *const LANGUAGES[LANGUAGE_COUNT] = {
    "en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "fi",
    "pl", "cs", "sk", "hu", "ro", "tr", "el", "ru", "uk", "hr", "id"};

#define TIME "(\\d{1,2})(?:[:.h]?(\\d\\d)(?::\\d\\d)?|h)?(?:\\s*([ap])\\.?m\\.?|([ap])\\b)?"

typedef struct {
    GHashTable *weekdays; // every start of a name, to guint8[LANGUAGE_COUNT]
    GHashTable *months;
    GRegex *clock, *year_first, *day_first, *word;
} CalendarWords;

static char *fold(const char *text) {
    g_autofree char *lower = g_utf8_casefold(text, -1);
    g_autofree char *apart = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
    GString *plain = g_string_new("");
    for (const char *c = apart; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        if (!g_unichar_ismark(character))
            g_string_append_unichar(
                plain, g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION ? '-' : character);
    }
    return g_string_free(plain, false);
}

// The first word of one of ICU's names.
static char *symbol(const UDateFormat *format, UDateFormatSymbolType type, int index) {
    UChar name[LONGEST_NAME];
    UErrorCode status = U_ZERO_ERROR;
    int length = udat_getSymbols(format, type, index, name, LONGEST_NAME, &status);
    g_autofree char *text = g_utf16_to_utf8(name, U_SUCCESS(status) ? length : 0, NULL, NULL, NULL);
    char *word = fold(text);
    word[strcspn(word, " -.")] = '\0';
    return word;
}

static void add_weekday(CalendarWords *words, const char *name, int language, int weekday) {
    for (const char *end = name; *end;) {
        end = g_utf8_next_char(end);
        g_autofree char *start = g_strndup(name, end - name);
        guint8 *masks = g_hash_table_lookup(words->weekdays, start);
        if (!masks)
            g_hash_table_insert(words->weekdays, g_strdup(start),
                                masks = g_malloc0(LANGUAGE_COUNT));
        masks[language] |= 1U << weekday;
    }
}

static void add_month(CalendarWords *words, const char *name, size_t shortest, int month) {
    for (size_t length = strlen(name); length >= MAX(shortest, 3); length--) {
        g_autofree char *start = g_strndup(name, length);
        if (!g_hash_table_contains(words->months, start))
            g_hash_table_insert(words->months, g_strdup(start), GINT_TO_POINTER(month));
    }
}

static void add_language(CalendarWords *words, int language) {
    static const UDateFormatSymbolType months[] = {UDAT_MONTHS, UDAT_STANDALONE_MONTHS,
                                                   UDAT_SHORT_MONTHS};
    UErrorCode status = U_ZERO_ERROR;
    UDateFormat *format =
        udat_open(UDAT_PATTERN, UDAT_PATTERN, LANGUAGES[language], u"UTC", -1, u"E", -1, &status);
    // ICU counts from Sunday.
    for (int i = 0; format && i < 2 * DAYS_A_WEEK; i++) {
        int weekday = i / 2 + 1;
        g_autofree char *name =
            symbol(format, i % 2 ? UDAT_SHORT_WEEKDAYS : UDAT_WEEKDAYS, weekday % DAYS_A_WEEK + 1);
        add_weekday(words, name, language, weekday);
    }
    for (size_t i = 0; format && i < G_N_ELEMENTS(months) * MONTHS_A_YEAR; i++) {
        g_autofree char *name = symbol(format, months[i / MONTHS_A_YEAR], i % MONTHS_A_YEAR);
        add_month(words, name, language ? strlen(name) : 0, i % MONTHS_A_YEAR + 1);
    }
    udat_close(format);
}

static void *load_words(void *unused G_GNUC_UNUSED) {
    static CalendarWords words;
    words.weekdays = g_hash_table_new(g_str_hash, g_str_equal);
    words.months = g_hash_table_new(g_str_hash, g_str_equal);
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        add_language(&words, language);
    add_weekday(&words, "weds", 0, G_DATE_WEDNESDAY);
    words.clock = g_regex_new("(?<![\\d/.:-])" TIME "(?:\\s*(?:-+|~|to|bis|till|tot|a\\b)\\s*" TIME
                              ")?(?![\\d/:]|[.-]\\d)",
                              0, 0, NULL);
    words.year_first = g_regex_new(
        "(?<!\\d)(\\d{4})([-/.]|(?=\\d{4}$))(\\d\\d?)\\2(\\d\\d?)(?!\\d)t?", 0, 0, NULL);
    words.day_first = g_regex_new(
        "(?<!\\d)(\\d\\d?)([-/.])(\\d\\d?)(?:\\2(\\d{4}|\\d\\d)(?![\\d/]))?(?!\\d)", 0, 0, NULL);
    words.word = g_regex_new("(\\d+)(st|nd|rd|th|er)?|\\p{L}+", 0, 0, NULL);
    return &words;
}

static const CalendarWords *calendar_words(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, load_words, NULL);
}

// ---- Matching ----

static int group_length(const GMatchInfo *match, int group, int *from) {
    int to = *from = -1;
    g_match_info_fetch_pos(match, group, from, &to);
    return to - *from;
}

static int group_number(const GMatchInfo *match, int group) {
    g_autofree char *digits = g_match_info_fetch(match, group);
    return digits ? (int)MIN(g_ascii_strtoull(digits, NULL, 10), MAX_VALUE) : 0;
}

static void blank_out(char *text, const GMatchInfo *match) {
    int from, length = group_length(match, 0, &from);
    memset(text + from, ' ', length);
}

typedef struct {
    int minutes;
    char half;   // a, p, or 0
    bool padded; // 07:00 is never in the evening
} TypedTime;

static TypedTime read_time(const GMatchInfo *match, int group) {
    const char *text = g_match_info_get_string(match);
    int from, half, hour = group_number(match, group), minute = group_number(match, group + 1);
    if (!group_length(match, group, &from) || hour > 24 || minute >= MINUTES_AN_HOUR)
        return (TypedTime){.minutes = NO_TIME};
    TypedTime time = {hour * MINUTES_AN_HOUR + minute, .padded = text[from] == '0' || hour > 12};
    if (group_length(match, group + 2, &half) || group_length(match, group + TIME_GROUPS, &half))
        time.half = text[half];
    if (time.half && hour <= 12)
        time.minutes = time.minutes % NOON + (time.half == 'p' ? NOON : 0);
    return time;
}

static void find_clock(When *when, char *text) {
    g_autofree char *copy = g_strdup(text);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(calendar_words()->clock, copy, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        TypedTime start = read_time(match, 1), end = read_time(match, 2 + TIME_GROUPS);
        g_autofree char *found = g_match_info_fetch(match, 0);
        int from;
        bool ranged = group_length(match, 2 + TIME_GROUPS, &from), whole = g_str_equal(found, copy);
        bool sure = strpbrk(found, ":hm") || (ranged && (start.half || end.half));
        bool round = start.minutes % 5 == 0 && (!ranged || end.minutes % 5 == 0);
        if (start.minutes == NO_TIME || (ranged && end.minutes == NO_TIME) ||
            !(sure || (whole && round && (ranged || strchr(found, '.')))))
            continue;
        if (ranged && !end.half && !end.padded && start.minutes < NOON + MINUTES_AN_HOUR &&
            start.half != 'p' && end.minutes <= start.minutes)
            end.minutes += NOON;
        if (ranged && !start.half && !start.padded && end.half == 'p' &&
            start.minutes + NOON < end.minutes)
            start.minutes += NOON;
        when->start = start.minutes;
        when->end = end.minutes;
        when->bare_time = !sure;
        if (sure)
            blank_out(text, match);
        return;
    }
}

static int full_year(int year) {
    return year && year < 100 ? CENTURY + year : year >= FIRST_YEAR && year <= LAST_YEAR ? year : 0;
}

static bool find_numeric_date(When *when, char *text) {
    g_autofree char *copy = g_strdup(text);
    g_autoptr(GMatchInfo) iso = NULL, other = NULL;
    bool year_first = g_regex_match(calendar_words()->year_first, copy, 0, &iso);
    if (!year_first && !g_regex_match(calendar_words()->day_first, copy, 0, &other))
        return false;
    GMatchInfo *match = year_first ? iso : other;
    int first = group_number(match, 1), second = group_number(match, 3),
        last = group_number(match, 4);
    int day = year_first ? last : first, year = full_year(year_first ? first : last);
    int from;
    if (MIN(day, second) < 1 || MIN(day, second) > MONTHS_A_YEAR ||
        MAX(day, second) > LONGEST_MONTH || (year_first && (!year || second > MONTHS_A_YEAR)) ||
        (!year_first && !year && group_length(match, 4, &from)))
        return false;
    when->day = day;
    when->month = second;
    when->year = year;
    when->either_order = !year_first;
    blank_out(text, match);
    if (g_match_info_next(match, NULL)) {
        when->is_range = true;
        if (!year && (group_number(match, 1) == first || group_number(match, 3) == second))
            when->year = full_year(group_number(match, 4));
        blank_out(text, match);
    }
    return true;
}

static bool names_a_month(const char *text) {
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(calendar_words()->word, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 0);
        if (g_hash_table_contains(calendar_words()->months, word) &&
            !g_hash_table_contains(calendar_words()->weekdays, word))
            return true;
    }
    return false;
}

typedef struct {
    When *when;
    bool dated;     // by numbers alone, so no word is its month
    bool has_month; // a word that can only be a month; "mar" is then Tuesday
    bool ordinal, day_before_month;
} WordReading;

static bool take_number(WordReading *reading, const char *word) {
    When *when = reading->when;
    size_t digits = strspn(word, "0123456789");
    int number = digits <= 4 ? (int)g_ascii_strtoull(word, NULL, 10) : 0;
    if (digits == 4 && full_year(number)) {
        when->year = when->year ? when->year : number;
    } else if (digits > 2 || reading->dated) {
        return false;
    } else if (!when->day && number >= 1 && number <= LONGEST_MONTH) {
        when->day = number;
        reading->ordinal = word[digits];
        reading->day_before_month = !when->month;
    } else if (digits == 2 && when->month && reading->day_before_month && !when->year) {
        when->year = full_year(number);
    } else {
        when->is_range = when->day;
        return when->day;
    }
    return true;
}

static bool take_word(WordReading *reading, const char *word, bool alone) {
    When *when = reading->when;
    const guint8 *weekdays = g_hash_table_lookup(calendar_words()->weekdays, word);
    int month = GPOINTER_TO_INT(g_hash_table_lookup(calendar_words()->months, word));
    int letters = (int)g_utf8_strlen(word, -1);
    if (month && !reading->dated && !(weekdays && (reading->has_month || when->month))) {
        // The 28 of "1 Feb - 28 Feb" was no year.
        if (when->month && when->year % 100 <= LONGEST_MONTH && reading->day_before_month)
            when->year = 0;
        when->is_range |= when->month != 0;
        when->month = when->month ? when->month : month;
        if (!alone || !weekdays)
            return true;
    }
    if (weekdays && !when->weekdays &&
        (letters > 2 || alone || (!when->month && !when->day) ||
         (reading->dated && letters == 2))) {
        when->weekdays = weekdays;
        when->letters = letters;
        return true;
    }
    return (when->day && letters <= 2) || (when->weekdays && g_str_equal(word, "feira"));
}

When when_parse(Arena *arena, const char *text) {
    When when = {.start = NO_TIME, .end = NO_TIME, .rest = ""};
    if (strlen(text) > LONGEST_WHEN)
        return when;
    g_autofree char *left = fold(text);
    find_clock(&when, left);
    WordReading reading = {&when, .has_month = names_a_month(left)};
    // In "1-5 Feb" the numbers are days.
    reading.dated = !reading.has_month && find_numeric_date(&when, left);
    g_autoptr(GString) rest = g_string_new("");
    g_autoptr(GMatchInfo) match = NULL;
    int words = 0;
    for (g_regex_match(calendar_words()->word, left, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), words++) {
        g_autofree char *word = g_match_info_fetch(match, 0);
        bool alone = strlen(left) - g_str_has_suffix(left, ".") == strlen(word);
        if (g_ascii_isdigit(*word) ? take_number(&reading, word) : take_word(&reading, word, alone))
            continue;
        when.other_words++;
        g_string_append_printf(rest, "%s%s", rest->len ? " " : "", word);
    }
    if (!when.month && !when.weekdays && !(reading.ordinal && words == 1)) {
        when.other_words += when.day != 0;
        when.day = 0;
        when.is_range = false;
    }
    if (when.start != NO_TIME && !when.bare_time)
        when.rest = clock_text(arena, when.start, when.end);
    else if (rest->len && (when.day || when.weekdays))
        when.rest = arena_printf(arena, "%s", rest->str);
    return when;
}

const char *clock_text(Arena *arena, int start, int end) {
    const char *first =
        arena_printf(arena, "%02d:%02d", start / MINUTES_AN_HOUR, start % MINUTES_AN_HOUR);
    return end == NO_TIME ? first
                          : arena_printf(arena, "%s-%s", first,
                                         clock_text(arena, end % MINUTES_A_DAY, NO_TIME));
}

const char *date_text(Arena *arena, guint32 julian) {
    GDate date = {0};
    g_date_set_julian(&date, julian);
    return arena_printf(arena, "%04d-%02d-%02d", g_date_get_year(&date), g_date_get_month(&date),
                        g_date_get_day(&date));
}
