// Whole rules: the heading that `each` gives, and a clause for each verb.
#include "english/form/talk.h"

static const Tone IS = {MOOD_IS, false};

static const json_t *at(const json_t *node, const char *key) {
    return json_object_get(node, key);
}

static bool is_compound(const json_t *rule) {
    static const char *const KEYS[] = {"each", "and",   "or",    "if",      "iff",
                                       "not",  "after", "never", "minizinc"};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        if (at(rule, KEYS[i]))
            return true;
    return at(at(rule, "measure"), "gap") || at(at(rule, "measure"), "where");
}

const char *say_rule_part(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    const char *said = say_rule_form(speech, topics, rule, tone);
    return is_compound(rule) ? say(speech, "(%s)", said) : said;
}

// ---- Verbs ----

static const char *say_some(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    Predication parts =
        predication_of(speech, topics_select(speech, topics, at(rule, "some")), NULL, false);
    bool once = parts.single || tone.mood == MOOD_IS ||
                (parts.free && !parts.mention && !parts.subject && !parts.free->duration);
    return say_both(speech, say_predication(speech, &parts, tone), once ? "" : "at least once");
}

static const char *say_none_of(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    Predication parts =
        predication_of(speech, topics_select(speech, topics, at(rule, "none")), NULL, false);
    return say_none(speech, &parts, tone);
}

// Each step with its time: "on one day", "the next day", "the day after that".
static const char *say_steps(Speech *speech, const Topic *topics, const json_t *steps,
                             GroupWords unit, int done, Tone tone) {
    int count = (int)json_array_size(steps);
    g_autofree const char **said = g_new(const char *, count);
    for (int i = 0; i < count; i++) {
        const char *when = done + i == 0   ? say(speech, "one %s", unit.noun)
                           : done + i == 1 ? say(speech, "the next %s", unit.noun)
                                           : say(speech, "the %s after that", unit.noun);
        said[i] =
            say(speech, "%s %s %s", say_rule_part(speech, topics, json_array_get(steps, i), tone),
                unit.preposition, when);
    }
    return say_list(speech, said, count, "and");
}

static const char *say_sequence(Speech *speech, const Topic *topics, const json_t *rule,
                                Tone tone) {
    GroupWords unit = topics_group(speech, &topics, at(rule, "along"));
    const json_t *steps = at(rule, "never"),
                 *last = json_array_get(steps, json_array_size(steps) - 1);
    // "If ..., then not ..." is plainer than a ban on the whole.
    if (tone.mood != MOOD_IS && json_array_size(steps) > 1 && json_object_size(last) == 1 &&
        at(last, "some")) {
        json_auto_t *turned =
            json_pack("{s:o, s:[{s:O}], s:O*}", "after", json_copy((json_t *)steps), "then", "none",
                      at(last, "some"), "along", at(rule, "along"));
        json_array_remove(json_object_get(turned, "after"), json_array_size(steps) - 1);
        return say_sequence(speech, topics, turned, tone);
    }
    if (steps)
        return say(speech, "it %s that %s",
                   say_verb(speech, (Tone){tone.mood, true}, false, "happen"),
                   say_steps(speech, topics, at(rule, "never"), unit, 0, IS));
    const char *first = say_steps(speech, topics, at(rule, "after"), unit, 0, IS);
    int done = (int)json_array_size(at(rule, "after"));
    return say(speech, "if %s, then %s", first,
               say_steps(speech, topics, at(rule, "then"), unit, done, tone));
}

static const char *say_alike(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    bool same = at(rule, "same");
    const char *key = same ? "same" : "different";
    const json_t *item = at(rule, key), *across = at(rule, "across");
    if (!json_is_array(item) && !across)
        return say_cells_alike(speech, topics_enter(speech, topics, item),
                               json_string_value(at(item, "value")), same, tone);
    if (same && json_object_size(item) == 1 && at(item, "holds") && json_array_size(across) == 1) {
        GroupWords words = topics_group(speech, &topics, json_array_get(across, 0));
        const json_t *holds = at(item, "holds");
        if (json_object_size(holds) == 1 && at(holds, "some")) {
            Predication parts = predication_of(
                speech, topics_select(speech, topics, at(holds, "some")), NULL, false);
            if (parts.mention || parts.subject)
                return say(speech, "%s %s every %s or %s none",
                           say_predication(speech, &parts, tone), words.preposition, words.noun,
                           words.preposition);
        }
        const char *clause = say_rule_part(speech, topics, holds, IS);
        return say(speech, "%s %s one %s only if that %s so %s every %s", clause, words.preposition,
                   words.noun, tone.mood == MOOD_IS ? "is" : "is also", words.preposition,
                   words.noun);
    }
    const char *items = say_measures(speech, topics, rule, key);
    return say(speech, "%s %s %s%s", items, say_verb(speech, tone, json_is_array(item), "be"),
               json_array_size(item) == 2 ? "" : "all ", same ? "the same" : "different");
}

static const char *say_rising(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    const char *items = say_measures(speech, topics, rule, "rising");
    return say(speech, "%s %s in rising order, %s", items, say_verb(speech, tone, true, "be"),
               json_is_true(at(rule, "strictly")) ? "with no two equal"
                                                  : "though some may be equal");
}

static const char *say_if(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    const json_t *condition = at(rule, "if");
    bool plain = at(condition, "and") && !at(condition, "each");
    const char *first = (plain ? say_rule_form : say_rule_part)(speech, topics, condition, IS);
    return say(speech, "if %s, then %s", first,
               say_rule_part(speech, topics, at(rule, "then"), tone));
}

static const char *say_iff(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    const char *first = say_rule_part(speech, topics, json_array_get(at(rule, "iff"), 0), tone);
    return say(speech, "%s if, and only if, %s", first,
               say_rule_part(speech, topics, json_array_get(at(rule, "iff"), 1), IS));
}

static const char *say_junction(Speech *speech, const Topic *topics, const json_t *rule,
                                Tone tone) {
    const json_t *parts = at(rule, "and") ? at(rule, "and") : at(rule, "or");
    int count = (int)json_array_size(parts);
    g_autofree const char **said = g_new(const char *, count);
    for (int i = 0; i < count; i++)
        said[i] = say_rule_part(speech, topics, json_array_get(parts, i), tone);
    const char *joined = say_joined(speech, said, count, at(rule, "and") ? ", and " : ", or ");
    return at(rule, "and") || count == 1
               ? joined
               : say(speech, "%s (or %s)", joined, count == 2 ? "both" : "several of these");
}

static const char *say_not(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    return say(speech, "it %s so that %s", say_verb(speech, (Tone){tone.mood, true}, false, "be"),
               say_rule_part(speech, topics, at(rule, "not"), IS));
}

static const char *say_minizinc(Speech *speech, G_GNUC_UNUSED const Topic *topics,
                                const json_t *rule, Tone tone) {
    const char *text = json_string_value(at(rule, "minizinc"));
    const Expr *condition = speech->problem->parse_condition(speech->problem, text, NULL);
    g_autoptr(GPtrArray) predicates = g_ptr_array_new();
    const char *said = tone.mood == MOOD_IS ? NULL : say_condition(speech, condition, predicates);
    return said ? said
                : say(speech, "%s %s", say_name(speech, text),
                      say_verb(speech, tone, false, "hold"));
}

static const struct {
    const char *key;
    const char *(*say)(Speech *speech, const Topic *topics, const json_t *rule, Tone tone);
} VERBS[] = {
    {"some", say_some},      {"none", say_none_of},      {"measure", say_measure_rule},
    {"after", say_sequence}, {"never", say_sequence},    {"different", say_alike},
    {"same", say_alike},     {"rising", say_rising},     {"if", say_if},
    {"iff", say_iff},        {"and", say_junction},      {"or", say_junction},
    {"not", say_not},        {"minizinc", say_minizinc},
};

// ---- Headings ----

// Lets the rule's own clause introduce the people that it runs over, where that keeps its meaning:
// "each nurse may work", "if a nurse works". False if they need a heading.
static bool lend_subject(Speech *speech, const Topic *topics, const json_t *rule,
                         GroupWords words) {
    const json_t *measure = at(rule, "measure");
    Mention *mention = topic_of(topics, words.member).mention;
    const json_t *opening =
        at(rule, "if")
            ? at(rule, "if")
            : json_array_get(at(rule, "after") ? at(rule, "after") : at(rule, "never"), 0);
    if (at(measure, "gap") || (opening && at(opening, "some"))) {
        mention->first = say_article(speech, words.noun);
        return !at(measure, "gap") || at(measure, "in") || !at(rule, "at_most");
    }
    bool totals = (at(measure, "count") && !at(measure, "where")) || at(measure, "sum") ||
                  (at(measure, "run") && !at(measure, "where") &&
                   json_is_integer(at(rule, "at_most")) && !at(rule, "at_least"));
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)rule, key, value) {
        bool limit = strchr(key, '_') || g_str_equal(key, "exactly") || g_str_equal(key, "even");
        totals &= !limit || json_is_number(value) || (at(measure, "sum") && at(value, "value"));
    }
    totals &= !at(measure, "sum") ||
              schema_dimension(speech->problem->schema, json_string_value(at(measure, "sum"))) ==
                  speech->problem->schema->hours;
    mention->first = say(speech, "each %s", words.noun);
    mention->none = say(speech, "no %s", words.noun);
    return at(rule, "some") || at(rule, "none") || at(at(at(rule, "same"), "holds"), "some") ||
           totals;
}

static const char *say_verb_of(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    size_t v = 0;
    while (!at(rule, VERBS[v].key))
        v++;
    return VERBS[v].say(speech, topics, rule, tone);
}

const char *say_rule_form(Speech *speech, const Topic *topics, const json_t *rule, Tone tone) {
    const json_t *each = at(rule, "each");
    int count = (int)json_array_size(each), subject = -1;
    g_autofree GroupWords *groups = g_new0(GroupWords, count + 1);
    topics = topics_enter(speech, topics, rule);
    bool leans = false;
    for (int i = 0; i < count; i++) {
        groups[i] = topics_group(speech, &topics, json_array_get(each, i));
        leans |= groups[i].leans;
    }
    for (int i = 0; i < count && !leans; i++)
        if (groups[i].member && groups[i].member == topics_table(speech, topics, NULL)->people)
            subject = i;
    Mention *mention = subject < 0 ? NULL : topic_of(topics, groups[subject].member).mention;
    bool lent = mention && lend_subject(speech, topics, rule, groups[subject]);
    if (mention && !lent)
        mention->first = mention->none = NULL;
    const char *said = say_verb_of(speech, topics, rule, tone);
    // A clause that never came to mention them leaves it to the heading after all.
    lent = lent && !mention->first;
    for (int i = count - 1; i >= 0; i--)
        if (i != subject || !lent)
            said = say(speech, "%s, %s", groups[i].heading, said);
    return said;
}

const char *say_form(Speech *speech, const json_t *form) {
    return say_rule_form(speech, NULL, form, (Tone){MOOD_MUST, false});
}
