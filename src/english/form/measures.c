// Measures as noun phrases, and the rules that compare them.
#include "english/form/talk.h"

#include "model/naming.h"
#include <string.h>

static const Tone IS = {MOOD_IS, false};

static const struct {
    const char *key, *words;
    bool maximum;
} LIMITS[] = {
    {"exactly", "exactly", false},     {"at_least", "at least", false},
    {"more_than", "more than", false}, {"at_most", "at most", true},
    {"less_than", "less than", true},  {"other_than", "other than", false},
};

static const char *text_at(const json_t *node, const char *key) {
    return json_string_value(json_object_get(node, key));
}

// The noun, in the number that follows the rule's limits.
static const char *say_counted(const json_t *rule, const char *one, const char *many) {
    const json_t *last = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(LIMITS); i++)
        last = json_object_get(rule, LIMITS[i].key) ? json_object_get(rule, LIMITS[i].key) : last;
    return json_is_integer(last) && json_integer_value(last) == 1 ? one : many;
}

// ---- Noun phrases ----

static const char *say_term(Speech *speech, const Topic *topics, const json_t *measure) {
    const char *said = say_measure(speech, topics, measure);
    return json_is_object(measure) && !json_object_get(measure, "value") ? say(speech, "(%s)", said)
                                                                         : said;
}

static const char *say_terms(Speech *speech, const Topic *topics, const json_t *array,
                             const char *between) {
    int count = (int)json_array_size(array);
    g_autofree const char **items = g_new(const char *, count);
    for (int i = 0; i < count; i++)
        items[i] = say_term(speech, topics, json_array_get(array, i));
    return between ? say_joined(speech, items, count, between)
                   : say_list(speech, items, count, "and");
}

const char *say_measures(Speech *speech, const Topic *topics, const json_t *node, const char *key) {
    const json_t *item = json_object_get(node, key), *across = json_object_get(node, "across");
    if (json_is_array(item))
        return say_terms(speech, topics, item, NULL);
    if (!across)
        return say_cell_values(speech, topics_enter(speech, topics, item), text_at(item, "value"));
    const char *groups = "";
    for (size_t i = 0; i < json_array_size(across); i++)
        groups = say(speech, "%s%s%s", groups, i ? " and " : "",
                     topics_group(speech, &topics, json_array_get(across, i)).plural);
    return say(speech, "%s, across all %s,", say_term(speech, topics, item), groups);
}

// For a count, a run or a gap: its `where`, or else that there is an assignment.
static const char *say_presence(Speech *speech, const Topic *topics, const json_t *measure) {
    const json_t *where = json_object_get(measure, "where");
    if (where)
        return say_rule_part(speech, topics, where, IS);
    Predication parts = predication_of(speech, topics, NULL, false);
    return say_predication(speech, &parts, IS);
}

// "weekends in which that nurse works"
static const char *say_groups_where(Speech *speech, const Topic *topics, const json_t *measure,
                                    const json_t *grouping, const json_t *limits) {
    GroupWords words = topics_group(speech, &topics, grouping);
    return say(speech, "%s %s which %s", say_counted(limits, words.noun, words.plural),
               words.preposition, say_presence(speech, topics, measure));
}

static bool has_subject(const Predication *parts) {
    return parts->mention || parts->subject;
}

static bool counts_people(Speech *speech, const Topic *topics, const Predication *parts) {
    return !has_subject(parts) && parts->free &&
           parts->free == topics_table(speech, topics, NULL)->people;
}

// "nurses work the night shift", whoever of them it is.
static const char *say_together(Speech *speech, const Predication *parts, Tone tone) {
    if (has_subject(parts))
        return say_predication(speech, parts, tone);
    return say(speech, "%s between them %s",
               parts->listed ? parts->listed : say(speech, "the %s", parts->many),
               say_both(speech, say_verb(speech, tone, true, parts->verb), parts->rest));
}

static const char *say_count_of(Speech *speech, const Topic *topics, const json_t *measure) {
    topics = topics_select(speech, topics, json_object_get(measure, "count"));
    if (json_object_get(measure, "of"))
        return say(speech, "the number of %s",
                   say_groups_where(speech, topics, measure, json_object_get(measure, "of"), NULL));
    Predication parts = predication_of(speech, topics, NULL, false);
    if (counts_people(speech, topics, &parts))
        return say(speech, "the number of %s who %s", parts.many,
                   say_both(speech, say_verb(speech, IS, true, parts.verb), parts.rest));
    return say(speech, "the number of times that %s", say_together(speech, &parts, IS));
}

static const Dimension *summed_by(Speech *speech, const json_t *measure) {
    return schema_dimension(speech->problem->schema, text_at(measure, "sum"));
}

static const char *say_sum(Speech *speech, const Topic *topics, const json_t *measure) {
    const char *name = text_at(measure, "sum");
    Predication parts = predication_of(speech, topics, summed_by(speech, measure), true);
    return say(speech, "the total of %s wherever %s", say_name(speech, name),
               has_subject(&parts)
                   ? say_predication(speech, &parts, IS)
                   : say(speech, "%s %s", say_article(speech, parts.one),
                         say_both(speech, say_verb(speech, IS, false, parts.verb), parts.rest)));
}

static const char *say_end(Speech *speech, const Topic *topics, const json_t *measure,
                           const char *key) {
    json_auto_t *one = json_pack("{s:i}", "exactly", 1);
    speech_note(speech,
                "Where there is none, the first counts as one past the end, and the last as 0.");
    topics = topics_select(speech, topics, json_object_get(measure, key));
    return say(speech, "the number of the %s %s", key,
               say_groups_where(speech, topics, measure, json_object_get(measure, "along"), one));
}

const char *say_measure(Speech *speech, const Topic *topics, const json_t *measure) {
    static const char *const OPERATORS[][2] = {{"plus", " plus "},
                                               {"minus", " minus "},
                                               {"times", " times "},
                                               {"div", " divided, without remainder, by "}};
    static const char *const FOLDS[][2] = {{"plus", "the sum of"},
                                           {"least", "the least of"},
                                           {"most", "the greatest of"},
                                           {"distance", "the distance between"},
                                           {"mod", "the remainder from dividing"}};
    if (!json_is_object(measure))
        return say_number(speech, measure);
    topics = topics_enter(speech, topics, measure);
    for (size_t i = 0; i < G_N_ELEMENTS(OPERATORS); i++)
        if (json_is_array(json_object_get(measure, OPERATORS[i][0])))
            return say_terms(speech, topics, json_object_get(measure, OPERATORS[i][0]),
                             OPERATORS[i][1]);
    for (size_t i = 0; i < G_N_ELEMENTS(FOLDS); i++)
        if (json_object_get(measure, FOLDS[i][0]))
            return say_both(speech, FOLDS[i][1],
                            g_str_equal(FOLDS[i][0], "mod")
                                ? say_terms(speech, topics, json_object_get(measure, "mod"), " by ")
                                : say_measures(speech, topics, measure, FOLDS[i][0]));
    if (json_object_get(measure, "count"))
        return say_count_of(speech, topics, measure);
    if (json_object_get(measure, "sum"))
        return say_sum(speech, topics, measure);
    if (json_object_get(measure, "value"))
        return say_cell_value(speech, topics, text_at(measure, "value"));
    if (json_object_get(measure, "holds"))
        return say(speech, "1 if %s, and else 0",
                   say_rule_part(speech, topics, json_object_get(measure, "holds"), IS));
    return say_end(speech, topics, measure, json_object_get(measure, "first") ? "first" : "last");
}

// ---- Limits ----

// A requirement that only sets a maximum says "may".
static Tone tone_of_limits(const json_t *rule, Tone tone) {
    for (size_t i = 0; i < G_N_ELEMENTS(LIMITS); i++)
        if (json_object_get(rule, LIMITS[i].key) && !LIMITS[i].maximum)
            return tone;
    return tone.mood == MOOD_MUST ? (Tone){MOOD_MAY, false} : tone;
}

// "at least 2 and at most 3"
static const char *say_limits(Speech *speech, const Topic *topics, const json_t *rule) {
    const char *said = "";
    for (size_t i = 0; i < G_N_ELEMENTS(LIMITS); i++) {
        const json_t *limit = json_object_get(rule, LIMITS[i].key);
        if (!limit)
            continue;
        said = say(speech, "%s%s%s %s", said, *said ? " and " : "", LIMITS[i].words,
                   say_measure(speech, topics, limit));
    }
    return said;
}

// Whether the limits can stand before a noun: numbers, or with `facts` also facts.
static bool has_plain_limits(const json_t *rule, bool facts) {
    for (size_t i = 0; i < G_N_ELEMENTS(LIMITS); i++) {
        const json_t *limit = json_object_get(rule, LIMITS[i].key);
        if (limit && !json_is_number(limit) && !(facts && json_object_get(limit, "value")))
            return false;
    }
    return true;
}

// ---- Rules ----

// "each nurse may work the night shift on at most 2 days", "exactly 1 nurse must work ..."
static const char *say_count_rule(Speech *speech, const Topic *topics, const json_t *rule,
                                  Tone tone) {
    const json_t *measure = json_object_get(rule, "measure"), *of = json_object_get(measure, "of");
    const char *limits = say_limits(speech, topics, rule);
    bool plural = *say_counted(rule, "", "s");
    topics = topics_select(speech, topics_enter(speech, topics, measure),
                           json_object_get(measure, "count"));
    GroupWords words = of ? topics_group(speech, &topics, of) : (GroupWords){0};
    const Dimension *people = topics_table(speech, topics, NULL)->people;
    Predication parts = predication_of(speech, topics, NULL, false);
    const char *verb = say_both(speech, say_verb(speech, tone, plural, parts.verb), parts.rest);
    if (of && words.member && words.member == people)
        return say(speech, "%s %s%s %s", limits, plural ? "different " : "",
                   say_counted(rule, words.noun, words.plural), verb);
    if (of)
        return say(speech, "%s %s %s %s", say_together(speech, &parts, tone), words.preposition,
                   limits, say_counted(rule, words.noun, words.plural));
    if (counts_people(speech, topics, &parts))
        return say(speech, "%s %s %s", limits,
                   parts.listed ? say(speech, "of %s", parts.listed)
                                : say_counted(rule, parts.one, parts.many),
                   verb);
    const Dimension *free =
        has_subject(&parts) && parts.free && parts.free->duration ? parts.free : NULL;
    const char *clause = say_together(speech, &parts, tone);
    if (parts.objectless && !*parts.rest)
        return say(
            speech, "%s %s %s", clause, limits,
            say_counted(rule, parts.objectless->noun, say_plural(speech, parts.objectless->noun)));
    if (free && topic_of(topics, free).pick)
        return say(speech, "%s, %s %s of them", clause, dimension_preposition(free), limits);
    if (free)
        return say(speech, "%s %s %s %s", clause, dimension_preposition(free), limits,
                   say_counted(rule, free->noun, say_plural(speech, free->noun)));
    if (!plural)
        return say(speech, "%s %.*sonce", clause, (int)strlen(limits) - 1, limits);
    return say(speech, "%s %s times", clause, limits);
}

// "each nurse may work at most 40 hours"; NULL for other sums.
static const char *say_hours_rule(Speech *speech, const Topic *topics, const json_t *rule,
                                  Tone tone) {
    const json_t *measure = json_object_get(rule, "measure");
    const Topic *inner = topics_enter(speech, topics, measure);
    const Dimension *summed = summed_by(speech, measure);
    if (summed != speech->problem->schema->hours || !topics_table(speech, inner, summed)->people)
        return NULL;
    Predication parts = predication_of(speech, inner, summed, true);
    const char *clause = say_together(speech, &parts, tone_of_limits(rule, tone));
    const char *unit = speech_keep(speech, name_phrase(text_at(measure, "sum")));
    return say(speech, has_plain_limits(rule, false) ? "%s for %s %s" : "%s for %s, in %s", clause,
               say_limits(speech, topics, rule), unit);
}

static const char *say_run_rule(Speech *speech, const Topic *topics, const json_t *rule,
                                Tone tone) {
    const json_t *measure = json_object_get(rule, "measure"),
                 *along = json_object_get(measure, "along");
    const json_t *closed = json_object_get(measure, "closed");
    const Topic *inner = topics_select(speech, topics_enter(speech, topics, measure),
                                       json_object_get(measure, "run"));
    const Topic *unit = inner;
    GroupWords words = topics_group(speech, &unit, along);
    bool minimum = json_object_get(rule, "at_least") || json_object_get(rule, "exactly");
    if (minimum && !unit->dimension->ring &&
        (closed ? json_is_false(closed)
                : topics_table(speech, inner, NULL)->slots != words.member || !words.member))
        speech_note(speech, "A run that touches an end of the table may be shorter.");
    if (json_object_get(measure, "where") || minimum || !has_plain_limits(rule, false)) {
        const char *runs = say_groups_where(speech, inner, measure, along, NULL);
        const char *limits = say_limits(speech, topics, rule);
        return say(speech, "%s %s in runs of %s", runs, say_verb(speech, tone, true, "come"),
                   limits);
    }
    const char *limits = say_limits(speech, topics, rule);
    Predication parts = predication_of(speech, unit, NULL, false);
    if (json_integer_value(json_object_get(rule, "at_most")) == 1 && has_subject(&parts))
        return say(speech, "%s %s 2 %s in a row", say_none(speech, &parts, tone), words.preposition,
                   words.plural);
    return say(speech, "%s %s %s %s in a row",
               say_together(speech, &parts, tone_of_limits(rule, tone)), words.preposition, limits,
               say_counted(rule, words.noun, words.plural));
}

static const char *say_gap_rule(Speech *speech, const Topic *topics, const json_t *rule,
                                Tone tone) {
    const json_t *measure = json_object_get(rule, "measure"), *to = json_object_get(measure, "to");
    const json_t *along = json_object_get(measure, "along"),
                 *most = json_object_get(rule, "at_most");
    const Topic *inner = topics_enter(speech, topics, measure);
    const Topic *from = topics_select(speech, inner, json_object_get(measure, "gap"));
    const Topic *next = to ? topics_select(speech, inner, to) : from;
    bool clock = json_object_get(measure, "in");
    if (!clock && !to && json_is_integer(most) && !json_integer_value(most) &&
        !json_object_get(rule, "at_least"))
        return say(speech, "there %s no gaps between the %s", say_verb(speech, tone, true, "be"),
                   say_groups_where(speech, from, measure, along, NULL));
    const char *unit = clock ? say_counted(rule, "hour", "hours") : NULL;
    if (!clock) {
        GroupWords words = topics_group(speech, &inner, along);
        unit = say(speech, "whole %s", say_counted(rule, words.noun, words.plural));
    }
    const char *first = say_presence(speech, from, measure);
    const char *limits = say_limits(speech, topics, rule);
    return say(speech, "after %s, %s %s %s before %s%s", first, limits, unit,
               say_verb(speech, tone_of_limits(rule, tone), true, "pass"),
               say_presence(speech, next, measure),
               next == from || !json_object_size(to) ? " again" : "");
}

static const char *say_even_rule(Speech *speech, const Topic *topics, const json_t *rule,
                                 Tone tone) {
    const json_t *within = json_object_get(rule, "within");
    const char *slack = within ? say_measure(speech, topics, within) : "1";
    GroupWords words = topics_group(speech, &topics, json_object_get(rule, "even"));
    if (words.member)
        topics->mention->first = say_article(speech, words.member->noun);
    const char *share = say_measure(speech, topics, json_object_get(rule, "measure"));
    if (json_object_get(rule, "by"))
        return say(speech, "%s %s in proportion to %s, to within %s, across all %s", share,
                   say_verb(speech, tone, false, "be"), say_name(speech, text_at(rule, "by")),
                   slack, words.plural);
    return say(speech, "%s %s by at most %s between any two %s", share,
               say_verb(speech, tone, false, "differ"), slack, words.plural);
}

const char *say_measure_rule(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    const json_t *measure = json_object_get(rule, "measure");
    if (json_object_get(measure, "run"))
        return say_run_rule(speech, topics, rule, tone);
    if (json_object_get(measure, "gap"))
        return say_gap_rule(speech, topics, rule, tone);
    if (json_object_get(rule, "even"))
        return say_even_rule(speech, topics, rule, tone);
    const char *said = NULL;
    bool counts = json_object_get(measure, "count") && has_plain_limits(rule, false);
    if (counts && json_object_get(measure, "where")) {
        const char *limits = say_limits(speech, topics, rule);
        const Topic *inner = topics_select(speech, topics_enter(speech, topics, measure),
                                           json_object_get(measure, "count"));
        return say(speech, "there %s %s %s",
                   say_verb(speech, tone_of_limits(rule, tone), *say_counted(rule, "", "s"), "be"),
                   limits,
                   say_groups_where(speech, inner, measure, json_object_get(measure, "of"), rule));
    }
    if (counts)
        return say_count_rule(speech, topics, rule, tone_of_limits(rule, tone));
    if (json_object_get(measure, "sum") && has_plain_limits(rule, true))
        said = say_hours_rule(speech, topics, rule, tone);
    if (said)
        return said;
    const char *subject = say_measure(speech, topics, measure);
    return say(speech, "%s %s %s", subject, say_verb(speech, tone, false, "be"),
               say_limits(speech, topics, rule));
}
