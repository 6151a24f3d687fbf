// Members of a dimension, as the calendar and the schema's nouns have them.
#include "english/form/talk.h"

#include "model/calendar.h"
#include "model/naming.h"
#include <string.h>

const char *say_plural(Speech *speech, const char *noun) {
    return noun_is_plural(noun) ? noun : speech_keep(speech, noun_plural(noun));
}

const char *say_article(Speech *speech, const char *noun) {
    bool vowel = (*noun && strchr("aeio", *noun)) || g_str_has_prefix(noun, "hour") ||
                 g_str_has_prefix(noun, "um");
    return say(speech, "%s %s", vowel ? "an" : "a", noun);
}

const char *dimension_preposition(const Dimension *dimension) {
    if (dimension->duration)
        return dimension->duration == LASTS_DAY ? "on" : "in";
    if (g_str_equal(dimension->noun, "row") || g_str_equal(dimension->noun, "column") ||
        g_str_equal(dimension->noun, "room") || g_str_equal(dimension->noun, "seat"))
        return "in";
    return dimension->role == AXIS_PLACES ? "at" : "for";
}

const char *say_number(Speech *speech, const json_t *number) {
    if (json_is_string(number))
        return say_name(speech, json_string_value(number));
    return speech_keep(speech, json_dumps(number, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10)));
}

static const char *say_date(Speech *speech, guint32 julian) {
    GDate date = {0};
    g_date_set_julian(&date, julian);
    return say(speech, KEEP_CASE "%.3s %d %.3s %d", weekday_name(g_date_get_weekday(&date)),
               g_date_get_day(&date), month_name(g_date_get_month(&date)), g_date_get_year(&date));
}

// Values and the members of facts need no noun: "table 1", but "band is 7".
static const char *say_label(Speech *speech, const Dimension *dimension, const json_t *label) {
    const char *text = json_string_value(label), *bare = say_number(speech, label);
    guint32 date = text && dimension->dates ? date_parse(text) : 0;
    if (date)
        return say_date(speech, date);
    if (dimension->key_count || dimension->set->boolean)
        return bare;
    if (!dimension->set->enum_type)
        return g_strcmp0(dimension->set->name, dimension->name) == 0 ||
                       !schema_table(speech->problem->schema, dimension->name)
                   ? say(speech, "%s %s", dimension->noun, bare)
                   : bare;
    bool follows = g_str_equal(dimension->noun, "shift") || dimension->duration == LASTS_SLOT;
    int value = HIDDEN;
    dimension_find(dimension, text ? text : "", &value);
    return follows && set_position(dimension->working, value) >= 0
               ? say(speech, "the %s %s", bare, dimension->noun)
               : bare;
}

static const char *say_ordinal(Speech *speech, const json_t *position) {
    static const char *const FIRST[] = {"first", "second", "third", "fourth", "fifth", "sixth"};
    int n = (int)ABS(json_integer_value(position));
    const char *ending = n % 100 / 10 == 1 || n % 10 > 3 || !(n % 10)
                             ? "th"
                             : (const char *[]){"st", "nd", "rd"}[n % 10 - 1];
    const char *nth = n <= (int)G_N_ELEMENTS(FIRST) ? FIRST[n - 1] : say(speech, "%d%s", n, ending);
    if (json_integer_value(position) > 0)
        return nth;
    return n == 1 ? "last" : say(speech, "%s from last", nth);
}

static const char *say_weekdays(Speech *speech, const json_t *names, const char *format,
                                const char *conjunction) {
    int count = json_is_array(names) ? (int)json_array_size(names) : 1;
    g_autofree const char **days = g_new(const char *, count + 1);
    for (int i = 0; i < count; i++) {
        const json_t *name = json_is_array(names) ? json_array_get(names, i) : names;
        days[i] = say(speech, format, weekday_name(label_weekday(json_string_value(name))));
    }
    return say_list(speech, days, count, conjunction);
}

static const char *say_range(Speech *speech, const Dimension *dimension, const json_t *range) {
    const json_t *from = json_object_get(range, "from"), *to = json_object_get(range, "to");
    const char *ends[2] = {NULL};
    for (int i = 0; i < 2; i++) {
        const json_t *end = i ? to : from;
        if (end)
            ends[i] = dimension && dimension->dates ? say_label(speech, dimension, end)
                                                    : say_number(speech, end);
    }
    if (from && to)
        return say(speech, "from %s to %s", ends[0], ends[1]);
    if (!from && !to)
        return "at any time";
    return from ? say(speech, "from %s on", ends[0]) : say(speech, "up to %s", ends[1]);
}

static Topic with_pick(Topic topic, const json_t *pick) {
    topic.pick = pick;
    return topic;
}

// One key of a pick, as it follows the noun. NULL for a key that another one says.
static const char *say_test(Speech *speech, const Topic *topics, Topic topic, const char *key,
                            const json_t *value) {
    bool yes = json_is_true(value);
    if (g_str_equal(key, "not")) {
        const char *inner = say_pick(speech, topics, with_pick(topic, value), "and");
        return say(speech, json_object_size(value) > 1 ? "other than (%s)" : "other than %s",
                   inner);
    }
    if (g_str_equal(key, "working"))
        return yes ? "that is work" : "that is not work";
    if (g_str_equal(key, "group"))
        return say(speech, "in the %s group", say_number(speech, value));
    if (g_str_equal(key, "from") || g_str_equal(key, "to"))
        return key[0] == 't' && json_object_get(topic.pick, "from")
                   ? NULL
                   : say_range(speech, topic.dimension, topic.pick);
    if (g_str_equal(key, "weekday"))
        return say(speech, "that is %s", say_weekdays(speech, value, "a %s", "or"));
    if (g_str_equal(key, "weekend"))
        return yes ? "at a weekend" : "outside the weekend";
    if (g_str_equal(key, "week"))
        return say(speech, "of the %s week", say_ordinal(speech, value));
    if (g_str_equal(key, "position"))
        return say(speech, "that comes %s", say_ordinal(speech, value));
    if (g_str_equal(key, "covers"))
        return say(speech, "that is under way at %s", say_number(speech, value));
    return say(speech, "that %s %s", key, say_range(speech, NULL, value));
}

// A pick that refers to what a grouping has reached, or NULL.
static const char *say_relative(Speech *speech, const Topic *topics, Topic topic) {
    const json_t *after = json_object_get(topic.pick, "after");
    const json_t *places = after ? after : json_object_get(topic.pick, "before");
    const char *noun = topic.dimension->noun;
    if (json_object_get(topic.pick, "other"))
        return topic.mention && topic.mention->other ? topic.mention->other : "the other";
    if (json_object_get(topic.pick, "is"))
        return say_measure(speech, topics_add(speech, topics, with_pick(topic, NULL)),
                           json_object_get(topic.pick, "is"));
    if (!places)
        return NULL;
    speech_note(speech, say(speech, "It applies where the table has all the %s named.",
                            say_plural(speech, noun)));
    const char *way = say(speech, "%s %s", after ? "after" : "before",
                          topic.mention ? topic.mention->again : topic.stretch);
    if (json_is_array(places))
        return say(speech, "the %s to %s %s %s", say_ordinal(speech, json_array_get(places, 0)),
                   say_ordinal(speech, json_array_get(places, 1)), noun, way);
    if (json_integer_value(places) == 1)
        return say(speech, "the %s %s", noun, way);
    return say(speech, "the %s %s %s", say_ordinal(speech, places), noun, way);
}

const char *say_qualifier(Speech *speech, const Topic *topics, Topic topic) {
    if (!topic.pick)
        return "";
    const char *relative = say_relative(speech, topics, topic);
    if (relative || !json_is_object(topic.pick))
        return say(speech, json_array_size(topic.pick) > 1 ? "among %s" : "that is %s",
                   relative ? relative : say_pick(speech, topics, topic, "and"));
    const char *said = "", *key;
    json_t *value;
    json_object_foreach((json_t *)topic.pick, key, value) {
        const char *test = say_test(speech, topics, topic, key, value);
        if (test)
            said = say(speech, "%s%s%s", said, *said ? " and " : "", test);
    }
    return said;
}

static const char *
say_choices(Speech *speech, const Topic *topics, Topic topic, const char *conjunction,
            const char *(*say_one)(Speech *, const Topic *, Topic, const char *)) {
    int count = (int)json_array_size(topic.pick);
    g_autofree const char **items = g_new(const char *, count + 1);
    for (int i = 0; i < count; i++) {
        const json_t *item = json_array_get(topic.pick, i);
        const char *said = say_one(speech, topics, with_pick(topic, item), conjunction);
        bool open = json_object_get(item, "not") || json_object_size(item) > 2;
        items[i] = open && count > 1 ? say(speech, "(%s)", said) : said;
    }
    return say_list(speech, items, count, conjunction);
}

const char *say_pick(Speech *speech, const Topic *topics, Topic topic, const char *conjunction) {
    const json_t *pick = topic.pick;
    const Dimension *dimension = topic.dimension;
    if (json_is_array(pick))
        return say_choices(speech, topics, topic, conjunction, say_pick);
    if (!json_is_object(pick))
        return say_label(speech, dimension, pick);
    const char *relative = say_relative(speech, topics, topic);
    const json_t *only = json_object_size(pick) == 1 ? pick : NULL;
    if (relative)
        return relative;
    if (json_object_get(only, "weekday"))
        return say_weekdays(speech, json_object_get(pick, "weekday"),
                            topic.stretch ? "a %s" : KEEP_CASE "%ss", conjunction);
    if (json_object_get(only, "weekend"))
        return json_is_true(json_object_get(pick, "weekend")) ? "weekend days" : "weekdays";
    if (json_object_get(only, "position"))
        return say(speech, "the %s %s", say_ordinal(speech, json_object_get(pick, "position")),
                   dimension->noun);
    json_auto_t *tests = json_copy((json_t *)pick);
    bool working = json_is_true(json_object_get(pick, "working"));
    if (working)
        json_object_del(tests, "working");
    return say_both(speech, say(speech, "any %s%s", working ? "working " : "", dimension->noun),
                    say_qualifier(speech, topics, with_pick(topic, tests)));
}

static const char *say_fact_choice(Speech *speech, const Topic *topics, Topic topic,
                                   const char *conjunction) {
    const json_t *from = json_object_get(topic.pick, "from"),
                 *to = json_object_get(topic.pick, "to");
    const json_t *excluded = json_object_get(topic.pick, "not");
    size_t keys = json_object_size(topic.pick);
    if (json_is_array(topic.pick))
        return say_choices(speech, topics, topic, conjunction, say_fact_choice);
    if (keys == 1 && excluded && !json_is_object(excluded))
        return say(speech, "not %s",
                   say_fact_choice(speech, topics, with_pick(topic, excluded), "or"));
    if (keys == 1 && (from || to))
        return say(speech, from ? "%s or above" : "%s or below",
                   say_number(speech, from ? from : to));
    if (keys == 2 && from && to)
        return say_range(speech, NULL, topic.pick);
    return say_pick(speech, topics, topic, conjunction);
}

const char *say_fact_pick(Speech *speech, const Topic *topics, Topic topic) {
    return topic.pick ? say_fact_choice(speech, topics, topic, "or") : say_mention(topic.mention);
}
