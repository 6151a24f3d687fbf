// Numbers, ordinals, dates and times of day.
#include "reader/link/scan.h"

#include <string.h>

#include "model/error.h"
#include "model/naming.h"
#include "reader/link/lexicon.h"

enum {
    NOON = 12,
    HOURS_A_DAY = 24,
    LONGEST_MONTH = 31,
    SHORTEST_SPELLING = 3, // of a weekday or a month
};

// Whether a variable can have this value or, with `difference`, two can differ by it.
static bool fits_values(const Problem *problem, int64_t value, bool difference) {
    for (guint t = 0; t < problem->tables->len; t++) {
        const ValueSet *domain = ((const Table *)problem->tables->pdata[t])->domain;
        bool spans = value && value <= (int64_t)domain->max - domain->min;
        if (!domain->enum_type && (set_position(domain, value) >= 0 ||
                                   (difference && spans && value % set_step(domain) == 0)))
            return true;
    }
    return false;
}

// In the units of the values: $5.50 may be 550, and 1 hour 60. HIDDEN if it is no whole number.
static int scaled(const Problem *problem, const TextToken *token, Numeral numeral) {
    const char *unit = token[numeral.length].text;
    if (!numeral.hundredths && fits_values(problem, numeral.value, true))
        return (int)numeral.value;
    bool money = token->priced || is_among(unit, "dollar dollars pound pounds euro euros");
    bool hours = is_among(unit, "hour hours");
    const int64_t scales[] = {is_among(unit, "million m") ? 1000000 : 0,
                              is_among(unit, "thousand k") ? 1000 : 0, hours ? MINUTES_AN_HOUR : 0,
                              money || hours || numeral.hundredths ? 100 : 0,
                              numeral.hundredths ? 10 : 0};
    int64_t hundredths = 100 * numeral.value + numeral.hundredths;
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        int64_t value = hundredths * scales[i] / 100;
        if (scales[i] && hundredths * scales[i] % 100 == 0 && fits_values(problem, value, true))
            return (int)value;
    }
    return numeral.hundredths ? HIDDEN : (int)numeral.value;
}

int read_number(Scan *scan) {
    const TextToken *at = scan->at;
    int last = scan->words->count - 1;
    bool after_operand = last >= 0 && scan->words->words[last].sense != SENSE_NONE;
    bool negative = g_str_equal(at->text, "-") && !at->joined && !after_operand && at[1].joined &&
                    at[1].kind == TOKEN_DIGITS;
    bool halved = g_str_equal(at->text, "half") && g_str_equal(at[1].text, "a") &&
                  g_str_equal(at[2].text, "dozen");
    int skipped = halved ? 2 : negative;
    Numeral numeral = numeral_read(at + skipped);
    int times =
        is_among(at->text, "once twice thrice") ? 1 + (*at->text == 't') + (at->text[1] == 'h') : 0;
    if (times)
        numeral = (Numeral){1, .value = times};
    if (!numeral.length)
        return 0;
    int length = skipped + numeral.length;
    if (numeral.hundredths < 0 || numeral.value > MAX_VALUE) {
        g_set_error(&scan->error, TACIT_ERROR, ERROR_INPUT,
                    "\"%.*s\" cannot be a value: values are whole numbers of at most %d.",
                    (int)(at[length - 1].end - at->start), at->start, MAX_VALUE);
        return length;
    }
    numeral.value /= 1 + halved;
    Word word = {"7", .tag = TAG_NUMBER, .sense = SENSE_NUMBER,
                 .value = scaled(scan->linker->problem, at + skipped, numeral),
                 .amount = (double)numeral.value + numeral.hundredths / 100.0};
    if (negative) {
        word.value = word.value == HIDDEN ? HIDDEN : -word.value;
        word.amount = -word.amount;
    }
    if (numeral.ordinal && numeral.value > 0)
        word = (Word){numeral.value == 1 ? "first" : "third", .tag = TAG_ORDINAL,
                      .sense = SENSE_ORDINAL, .value = (int)numeral.value};
    else if (length == 1 && is_among(at->text, "one two once twice"))
        word.text = at->text; // "the one who", "no two"
    scan_add(scan, word, length);
    return numeral.plural ? scan_add_text(scan, "s", length) : length;
}

static int add_ordinal(Scan *scan, int place, int length) {
    const char *text = place == -1 ? "last" : place == PLACE_MIDDLE ? "middle" : "third";
    Word word = {place == 1 ? "first" : text, .tag = TAG_ORDINAL, .sense = SENSE_ORDINAL,
                 .value = place};
    return scan_add(scan, word, length);
}

// Those that are not plain numerals: "last", "next to last", "second from the right", "top three".
int read_ordinal(Scan *scan) {
    const TextToken *at = scan->at;
    Numeral numeral = numeral_read(at), next = numeral_read(at + 1);
    if (is_among(at->text, "last final"))
        return add_ordinal(scan, -1, 1);
    if (is_among(at->text, "middle penultimate"))
        return add_ordinal(scan, *at->text == 'm' ? PLACE_MIDDLE : -2, 1);
    if (is_among(at->text, "top bottom") && next.length && !next.ordinal) {
        bool upwards = is_among(at[1 + next.length].text, "floors storeys");
        return add_ordinal(scan, (*at->text == 't') != upwards ? 1 : -1, 1);
    }
    if (is_among(at->text, "top bottom") && is_among(at[1].text, "floor storey"))
        return add_ordinal(scan, *at->text == 't' ? -1 : 1, 1);
    if (g_str_equal(at->text, "next"))
        numeral = (Numeral){1, 2, .ordinal = true};
    if (!numeral.ordinal || numeral.value > MAX_VARIABLES)
        return 0;
    const TextToken *end = at + numeral.length;
    bool from = false;
    for (; is_among(end->text, "- to from") || (from && g_str_equal(end->text, "the")); end++)
        from |= g_str_equal(end->text, "from");
    int length = (int)(end - at) + 1;
    if (g_str_equal(end->text, "last") || (from && is_among(end->text, "end right back")))
        return numeral.value > 1 || from ? add_ordinal(scan, (int)-numeral.value, length) : 0;
    return from && is_among(end->text, "left start front")
               ? add_ordinal(scan, (int)numeral.value, length)
               : 0;
}

// "2pm", "14:30", "9.30 am", "4 o'clock in the afternoon", "noon"
int read_clock(Scan *scan) {
    const TextToken *at = scan->at;
    Numeral numeral =
        g_str_equal(at->text, "midnight") ? (Numeral){1, .value = HOURS_A_DAY} : numeral_read(at);
    const TextToken *end = at + numeral.length;
    while (is_among(end->text, "o ' clock") &&
           (*end->text != '\'' || is_among(end[1].text, "clock")))
        end++;
    bool suffixed = is_among(end->text, "am pm");
    bool told = suffixed || numeral.minutes >= 0 || numeral.afternoon ||
                is_among(end[-(end > at)].text, "clock");
    if (!numeral.length || numeral.ordinal || !told || numeral.value > HOURS_A_DAY)
        return 0;
    int hour = (int)numeral.value, minutes = MAX(MAX(numeral.minutes, numeral.hundredths), 0);
    int late = numeral.afternoon && hour < NOON               ? hour + NOON
               : hour == NOON && g_str_equal(end->text, "am") ? 0
                                                              : hour;
    Word word = {"noon", .tag = TAG_CLOCK, .sense = SENSE_CLOCK, .value = minutes ? HIDDEN : late,
                 .amount = MINUTES_AN_HOUR * late + minutes};
    // The values may be hours, 1430, hours on a dial, or minutes.
    const int ways[] = {(int)word.amount, minutes ? -1 : hour, 100 * late + minutes,
                        minutes ? -1 : late};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        if (ways[i] >= 0 && fits_values(scan->linker->problem, ways[i], false))
            word.value = ways[i];
    bool spelled_out = numeral.afternoon && g_str_equal(end->text, "in");
    return scan_add(scan, word, (int)(end - at) + (spelled_out ? 3 : suffixed));
}

static GDateWeekday weekday_at(const TextToken *token) {
    g_autofree char *singular = noun_singular(token->text);
    bool long_enough = token->kind == TOKEN_LETTERS && strlen(singular) >= SHORTEST_SPELLING;
    return long_enough ? label_weekday(singular) : G_DATE_BAD_WEEKDAY;
}

static GDateMonth month_at(const TextToken *token) {
    bool long_enough = token->kind == TOKEN_LETTERS && strlen(token->text) >= SHORTEST_SPELLING;
    return long_enough ? label_month(token->text) : G_DATE_BAD_MONTH;
}

// A month in full, where the labels are cut short.
static int read_month(Scan *scan) {
    const GPtrArray *dimensions = scan->linker->problem->schema->dimensions;
    GDateMonth month = scan->at->capital ? month_at(scan->at) : G_DATE_BAD_MONTH;
    for (guint d = 0; month && d < dimensions->len; d++) {
        const Dimension *dimension = dimensions->pdata[d];
        const ValueSet *set = dimension->set;
        for (int p = 0; dimension->duration == LASTS_MONTH && p < MIN(set->size, G_DATE_DECEMBER);
             p++) {
            int value = set_member(set, p);
            if (month == (set->enum_type ? label_month(set->enum_type->labels[value - 1])
                                         : (GDateMonth)value))
                return scan_add(scan, lexicon_member(scan->linker->lexicon, dimension, value), 1);
        }
    }
    return 0;
}

int read_weekday(Scan *scan) {
    const Dimension *days = schema_calendar(scan->linker->problem->schema);
    GDateWeekday weekday = days ? weekday_at(scan->at) : G_DATE_BAD_WEEKDAY;
    bool verb = g_str_equal(scan->at->text, "sat") && !scan->at->capital &&
                is_among(scan->at[1].text, "at next with beside in together by");
    if (!weekday || verb)
        return read_month(scan);
    Word word = {"monday", .tag = TAG_DAY, .sense = SENSE_WEEKDAY, .dimension = days,
                 .weekday = weekday};
    return scan_add(scan, word, 1);
}

int find_date(const Dimension *days, int64_t day, int64_t month) {
    for (int p = 0; p < days->set->size; p++) {
        GDate date;
        g_date_clear(&date, 1);
        g_date_set_julian(&date, days->dates[p]);
        if (g_date_get_day(&date) == day && (!month || g_date_get_month(&date) == month))
            return set_member(days->set, p);
    }
    return HIDDEN;
}

// "12 Feb", "Feb 12th", "Friday the 12th of February 2027", "12/2"
int read_date(Scan *scan) {
    const Dimension *days = schema_calendar(scan->linker->problem->schema);
    const TextToken *at = scan->at;
    bool dated = days && days->dates, named = dated && weekday_at(at);
    at += named ? 1 + is_among(at[1].text, ", the") : 0;
    int64_t month = month_at(at);
    at += month ? 1 + is_among(at[1].text, ". the") : 0;
    Numeral day = numeral_read(at);
    if (!day.length || day.value > LONGEST_MONTH || day.minutes >= 0 || day.afternoon)
        return 0;
    if (!dated) // where the problem has no months, "March 4th" is the 4th
        return month && scan->at->capital && day.ordinal ? (int)(at - scan->at) : 0;
    at += day.length;
    int of = g_str_equal(at->text, "of");
    if (!month && month_at(at + of) &&
        (day.ordinal || at[of].capital || !is_among(at[of].text, "may"))) {
        month = month_at(at + of);
        at += of + 1;
    } else if (!month && at->joined && g_str_equal(at->text, "/") && at[1].kind == TOKEN_DIGITS) {
        month = numeral_read(at + 1).value;
        if (find_date(days, day.value, month) == HIDDEN) { // the month came first
            int64_t first = day.value;
            day.value = month;
            month = first;
        }
        at += 2 + 2 * (g_str_equal(at[2].text, "/") && at[3].kind == TOKEN_DIGITS);
        if (find_date(days, day.value, month) == HIDDEN)
            return 0;
    } else if (!month && !(named && day.ordinal)) {
        return 0;
    }
    at += at->kind == TOKEN_DIGITS && strlen(at->text) == strlen("2027");
    Word word = {"monday",
                 .tag = TAG_DAY,
                 .sense = SENSE_DATE,
                 .dimension = days,
                 .value = find_date(days, day.value, month),
                 .amount = (double)day.value,
                 .month = (GDateMonth)month};
    return scan_add(scan, word, (int)(at - scan->at));
}
