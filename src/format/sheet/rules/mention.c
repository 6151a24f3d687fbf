#include "format/sheet/rules/mention.h"

#include "format/sheet/book/package.h"
#include "model/naming.h"
#include <string.h>

enum {
    ALL_WEEKDAYS = 0xfe,
    LONGEST_PHRASE = 4,
    LONGEST_TEXT = 30, // words
    HALF_A_YEAR = 183,
};

bool text_has_word(const char *text, const char *words) {
    g_autofree char *pattern = g_strdup_printf("\\b(%s)", words);
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

bool mention_has_days(const CellMention *mention) {
    return mention->from || mention->weekdays;
}

bool mention_is_empty(const CellMention *mention) {
    for (int d = 0; d <= MAX_AXES; d++)
        if (mention->picked[d])
            return false;
    return !mention_has_days(mention) && !mention->grade;
}

void mention_merge(CellMention *mention, const CellMention *outer) {
    for (int d = 0; d <= MAX_AXES; d++)
        mention->picked[d] = mention->picked[d] ? mention->picked[d] : outer->picked[d];
    mention->weekdays = mention->weekdays ? mention->weekdays : outer->weekdays;
    if (!mention->from) {
        mention->from = outer->from;
        mention->to = outer->to;
    }
    if (!mention->grade) {
        mention->grade = outer->grade;
        mention->grade_name = outer->grade_name;
    }
}

bool mention_covers(const RuleSheet *sheet, const CellMention *mention, int dimension,
                    int position) {
    const Dimension *days = sheet->dimensions[dimension];
    if (mention->picked[dimension] && !mention->picked[dimension][position])
        return false;
    if (dimension != sheet->days)
        return true;
    if (mention->weekdays && !(days->weekdays && mention->weekdays >> days->weekdays[position] & 1))
        return false;
    return !mention->from || (days->dates && days->dates[position] >= mention->from &&
                              days->dates[position] <= mention->to);
}

// ---- Days ----

// Without a year, it is the one nearest to the table.
static guint32 date_of(const RuleSheet *sheet, const When *when, int otherwise_month) {
    const Dimension *days = sheet->days < 0 ? NULL : sheet->dimensions[sheet->days];
    bool swap = when->either_order &&
                (when->month > MONTHS_A_YEAR || (sheet->month_first && when->day <= MONTHS_A_YEAR));
    int day = swap ? when->month : when->day, month = swap          ? when->day
                                                      : when->month ? when->month
                                                                    : otherwise_month;
    if (!days || !days->dates)
        return 0;
    GDate date = {0};
    guint32 middle = days->dates[days->set->size / 2];
    g_date_set_julian(&date, middle);
    for (int year = g_date_get_year(&date) - 1, tries = 0; tries < 3; year++, tries++) {
        if (!g_date_valid_dmy(day, month, when->year ? when->year : year))
            continue;
        g_date_set_dmy(&date, day, month, when->year ? when->year : year);
        if (when->year || ABS((int)g_date_get_julian(&date) - (int)middle) <= HALF_A_YEAR)
            return g_date_get_julian(&date);
    }
    return 0;
}

bool mention_day_number(const RuleSheet *sheet, const Datum *datum, CellMention *mention) {
    const Dimension *days = sheet->days < 0 ? NULL : sheet->dimensions[sheet->days];
    int number = datum->whole ? (int)datum->number : datum->when.month ? 0 : datum->when.day;
    for (int p = 0; days && days->dates && number > 0 && p < days->set->size; p++) {
        GDate date = {0};
        g_date_set_julian(&date, days->dates[p]);
        if (number == g_date_get_day(&date) || (guint32)number == days->dates[p] - SERIAL_EPOCH)
            return (mention->from = mention->to = days->dates[p]);
    }
    int position = days && !days->set->enum_type ? set_position(days->set, number) : -1;
    if (position < 0)
        return false;
    bool *picked = arena_array(sheet->arena, bool, days->set->size);
    picked[position] = true;
    return (mention->picked[sheet->days] = picked);
}

static int weekday_of(const RuleSheet *sheet, const Datum *datum) {
    const When *when = &datum->when;
    unsigned mask = when->weekdays && !when->other_words && when->letters > 1
                        ? when->weekdays[sheet->language]
                        : 0;
    return mask && !(mask & (mask - 1)) ? g_bit_nth_lsf(mask, 0) : 0;
}

// "8-12 Feb", "01/02 to 05/02", "Mon-Fri".
static bool read_span(const RuleSheet *sheet, const char *text, CellMention *mention) {
    for (int tight = 0; tight < 2; tight++) {
        g_auto(GStrv) ends = g_regex_split_simple(
            tight ? "-" : "\\s*[–—]\\s*|\\s(?:-|to|until|till)\\s", text, G_REGEX_CASELESS, 0);
        if (g_strv_length(ends) != 2)
            continue;
        const Datum *first = glossary_datum(sheet->found->glossary, ends[0]),
                    *last = glossary_datum(sheet->found->glossary, ends[1]);
        guint32 to = last->when.day ? date_of(sheet, &last->when, first->when.month)
                     : last->whole
                         ? date_of(sheet, &(When){.day = (int)MIN(last->number, LONGEST_MONTH)},
                                   first->when.either_order ? 0 : first->when.month)
                         : 0;
        When start =
            first->whole ? (When){.day = (int)CLAMP(first->number, 0, LONGEST_MONTH)} : first->when;
        guint32 from = date_of(sheet, &start, last->when.either_order ? 0 : last->when.month);
        if (from && to >= from) {
            mention->from = from;
            return (mention->to = to);
        }
        for (int day = weekday_of(sheet, first); day && weekday_of(sheet, last);
             day = day % DAYS_A_WEEK + 1) {
            mention->weekdays |= 1U << day;
            if (day == weekday_of(sheet, last))
                return true;
        }
    }
    return false;
}

static bool read_days(const RuleSheet *sheet, const Datum *datum, CellMention *mention) {
    unsigned weekend = sheet->problem->schema->weekend;
    if (read_span(sheet, datum->text, mention))
        return true;
    if (datum->kind == DATUM_DATE && !datum->when.other_words && date_of(sheet, &datum->when, 0))
        return (mention->from = mention->to = date_of(sheet, &datum->when, 0));
    if (weekday_of(sheet, datum) && datum->when.day && mention_day_number(sheet, datum, mention))
        return true;
    unsigned weekdays = weekday_of(sheet, datum) ? 1U << weekday_of(sheet, datum)
                        : !g_ascii_strcasecmp(datum->text, "weekend") ? weekend
                        : !g_ascii_strcasecmp(datum->text, "weekday") ? ALL_WEEKDAYS & ~weekend
                                                                      : 0;
    mention->weekdays |= weekdays;
    return weekdays;
}

// ---- Grades ----

static bool same_noun(const char *a, const char *b) {
    g_autofree char *first = name_phrase(a), *second = name_phrase(b);
    g_autofree char *one = noun_singular(first), *other = noun_singular(second);
    return *one && g_str_equal(one, other);
}

bool mention_grade(const RuleSheet *sheet, const char *heading, const char *text,
                   CellMention *mention) {
    const Schema *schema = sheet->problem->schema;
    for (guint i = 0; i < schema->dimensions->len; i++) {
        const Dimension *fact = schema->dimensions->pdata[i];
        if (fact->key_count != 1 || fact->keys[0] != sheet->table->people)
            continue;
        char *end;
        json_int_t number = g_ascii_strtoll(text, &end, 10);
        json_t *pick = NULL;
        if (!fact->set->enum_type && end > text && same_noun(heading, fact->name))
            pick = *end ? json_pack("{s:I}", "from", number) : json_integer(number);
        for (int p = 0; !pick && fact->set->enum_type && p < fact->set->size; p++)
            if (same_noun(text, fact->set->enum_type->labels[p]))
                pick = json_string(fact->set->enum_type->labels[p]);
        if (!pick)
            continue;
        mention->grade_name = fact->set->enum_type
                                  ? json_string_value(pick)
                                  : arena_printf(sheet->arena, "%s %" JSON_INTEGER_FORMAT "%s",
                                                 fact->name, number, *end ? " up" : "");
        return (mention->grade = arena_json(sheet->arena, json_pack("{s:o}", fact->name, pick)));
    }
    for (guint i = 0; i < schema->groups->len; i++) {
        const NamedGroup *group = schema->groups->pdata[i];
        if (group->dimension == sheet->table->people && same_noun(text, group->name)) {
            mention->grade_name = group->name;
            return (mention->grade =
                        arena_json(sheet->arena, json_pack("{s:{s:s}}", group->dimension->name,
                                                           "group", group->name)));
        }
    }
    return false;
}

// ---- Labels ----

static bool read_label(const RuleSheet *sheet, const Datum *datum, CellMention *mention) {
    for (int d = 0; d < sheet->count; d++) {
        const Dimension *dimension = sheet->dimensions[d];
        if (dimension->set->boolean || (datum->kind == DATUM_NUMBER && d != sheet->people) ||
            (d == sheet->days && dimension->weekdays && dimension->set->enum_type))
            continue;
        int value = label_index_find(sheet->labels[d], datum);
        if (value == HIDDEN || (datum->kind == DATUM_NUMBER && !dimension->set->enum_type))
            continue;
        bool *picked = arena_array(sheet->arena, bool, dimension->set->size);
        if (mention->picked[d])
            memcpy(picked, mention->picked[d], dimension->set->size);
        picked[set_position(dimension->set, value)] = true;
        return (mention->picked[d] = picked);
    }
    return false;
}

static bool read_phrase(const RuleSheet *sheet, const char *text, CellMention *mention) {
    g_autofree char *lower = g_utf8_strdown(text, -1), *singular = noun_singular(lower);
    g_autofree char *heading = g_strndup(text, strcspn(text, "0123456789"));
    const char *number = text + strlen(heading);
    const Datum *datum = glossary_datum(sheet->found->glossary, text),
                *one = glossary_datum(sheet->found->glossary, singular);
    bool graded =
        *number && g_regex_match_simple("^\\d+(\\+| (and|or) (above|up|higher))?$", number, 0, 0);
    return read_label(sheet, datum, mention) || read_days(sheet, datum, mention) ||
           read_label(sheet, one, mention) || read_days(sheet, one, mention) ||
           mention_grade(sheet, "", text, mention) ||
           (graded && mention_grade(sheet, g_strstrip(heading), number, mention));
}

// The whole text, or else its phrases, the longest first.
const CellMention *mention_of(RuleSheet *sheet, const Datum *datum) {
    CellMention *mention = g_hash_table_lookup(sheet->mentions, datum);
    if (mention)
        return mention;
    g_hash_table_insert(sheet->mentions, (void *)datum,
                        mention = arena_array(sheet->arena, CellMention, 1));
    if (!datum->id || datum->words > LONGEST_TEXT || read_phrase(sheet, datum->text, mention))
        return mention;
    g_auto(GStrv) words = g_regex_split_simple("[\\s,;&()]+|(?<=\\pL\\pL)/", datum->text, 0, 0);
    for (int first = 0, count = (int)g_strv_length(words), length; first < count;
         first += MAX(length, 1)) {
        for (length = MIN(LONGEST_PHRASE, count - first); length > 0; length--) {
            char *after = g_steal_pointer(&words[first + length]);
            g_autofree char *phrase = g_strjoinv(" ", words + first);
            words[first + length] = after;
            // Alone, "do" and "we" are no weekdays.
            if ((length > 1 || strlen(phrase) > 2 || g_ascii_isupper(*phrase)) && *phrase &&
                read_phrase(sheet, phrase, mention))
                break;
        }
        mention->unknown_words += !length && *words[first];
    }
    return mention;
}
