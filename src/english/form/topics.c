// What a form's selections and groupings have said so far.
#include "english/form/talk.h"

#include "model/naming.h"

Topic topic_of(const Topic *topics, const Dimension *dimension) {
    for (; topics; topics = topics->outer)
        if (topics->dimension == dimension)
            return *topics;
    return (Topic){.dimension = dimension, .name = dimension->name};
}

const Topic *topics_add(Speech *speech, const Topic *topics, Topic topic) {
    Topic *added = speech_alloc(speech, sizeof *added);
    *added = topic;
    added->outer = topics;
    added->table = topics ? topics->table : NULL;
    return added;
}

static const Topic *with_table(Speech *speech, const Topic *topics, const char *name) {
    Topic *added = (Topic *)topics_add(speech, topics, (Topic){0});
    added->table = schema_table(speech->problem->schema, name);
    return added;
}

const Topic *topics_select(Speech *speech, const Topic *topics, const json_t *selection) {
    const Schema *schema = speech->problem->schema;
    const char *name;
    json_t *pick;
    json_object_foreach((json_t *)selection, name, pick) {
        Topic topic = topic_of(topics, schema_dimension(schema, name));
        topic.name = name;
        topic.pick = pick;
        topics = topics_add(speech, topics, topic);
        if (!g_str_equal(name, topic.dimension->name) && schema_table(schema, name))
            topics = with_table(speech, topics, name);
    }
    return topics;
}

const Topic *topics_enter(Speech *speech, const Topic *topics, const json_t *node) {
    const char *table = json_string_value(json_object_get(node, "table"));
    return topics_select(speech, table ? with_table(speech, topics, table) : topics,
                         json_object_get(node, "select"));
}

GPtrArray *topics_dimensions(const Topic *topics) {
    GPtrArray *dimensions = g_ptr_array_new();
    for (; topics; topics = topics->outer)
        if (topics->dimension && !g_ptr_array_find(dimensions, topics->dimension, NULL))
            g_ptr_array_insert(dimensions, 0, (void *)topics->dimension);
    return dimensions;
}

const TableSchema *topics_table(Speech *speech, const Topic *topics, const Dimension *needed) {
    g_autoptr(GPtrArray) dimensions = topics_dimensions(topics);
    return schema_table_about(speech->problem->schema, topics ? topics->table : NULL, dimensions,
                              needed);
}

bool topic_is_single(Topic topic) {
    const json_t *pick = topic.pick;
    if (!pick)
        return topic.mention;
    if (json_is_array(pick))
        return json_array_size(pick) == 1 && !json_is_object(json_array_get(pick, 0));
    const json_t *step = json_object_get(pick, "after");
    return !json_is_object(pick) || json_object_get(pick, "position") ||
           json_object_get(pick, "is") || json_object_get(pick, "other") ||
           json_is_integer(step ? step : json_object_get(pick, "before"));
}

const char *say_mention(Mention *mention) {
    mention->none = NULL;
    return mention->first ? g_steal_pointer(&mention->first) : mention->again;
}

// ---- Groupings ----

// Says the picks of facts that limit a dimension's groups, and takes them out of the topics.
static const char *take_facts(Speech *speech, const Topic **topics, const Dimension *reached,
                              bool *leans) {
    g_autoptr(GPtrArray) dimensions = topics_dimensions(*topics);
    const char *said = "";
    for (guint i = 0; i < dimensions->len; i++) {
        Topic fact = topic_of(*topics, dimensions->pdata[i]);
        bool known = fact_is_about(fact.dimension, reached) && (fact.pick || fact.mention);
        for (int k = 0; k < fact.dimension->key_count && known; k++)
            known = fact.dimension->keys[k] == reached || fact.dimension->keys[k]->key_count ||
                    topic_is_single(topic_of(*topics, fact.dimension->keys[k]));
        if (!known)
            continue;
        *leans |= fact.dimension->key_count > 1 || !fact.pick;
        said =
            say(speech, "%s%s %s %s is %s", said, *said ? " and" : "",
                fact.dimension->key_count > 1 ? "where" : "whose",
                speech_keep(speech, name_phrase(fact.name)), say_fact_pick(speech, *topics, fact));
        *topics =
            topics_add(speech, *topics, (Topic){.dimension = fact.dimension, .name = fact.name});
    }
    return said;
}

static GroupWords group_members(Speech *speech, const Topic **topics, const Dimension *dimension,
                                const json_t *pair) {
    Topic topic = topic_of(*topics, dimension);
    GroupWords words = {.preposition = dimension_preposition(dimension),
                        .member = pair ? NULL : dimension};
    const char *noun = dimension->noun, *qualifier = say_qualifier(speech, *topics, topic);
    qualifier = say(speech, "%s%s%s", *qualifier ? " " : "", qualifier,
                    take_facts(speech, topics, dimension, &words.leans));
    words.noun = say(speech, "%s%s", noun, qualifier);
    words.plural = say(speech, "%s%s", say_plural(speech, noun), qualifier);
    words.heading = say(speech, "%s each %s", words.preposition, words.noun);
    topic.pick = NULL;
    topic.mention = speech_alloc(speech, sizeof *topic.mention);
    topic.mention->again = say(speech, pair ? "the first %s" : "that %s", noun);
    if (pair) {
        topic.mention->other = say(speech, "the second %s", noun);
        words.noun =
            say(speech, "pair of %s%s", words.plural,
                json_is_true(json_object_get(pair, "ordered")) ? " (either way round)" : "");
        words.plural = say(speech, "pairs%s", words.noun + strlen("pair"));
        words.preposition = "for";
        words.heading = say(speech, "for each %s", words.noun);
    }
    *topics = topics_add(speech, *topics, topic);
    return words;
}

static const Dimension *calendar_of(Speech *speech, const Topic *topics) {
    const TableSchema *table = topics ? topics->table : NULL;
    return table && table->days && table->days->weekdays ? table->days
                                                         : schema_calendar(speech->problem->schema);
}

static const Dimension *unit_dimension(Speech *speech, const Topic *topics, const json_t *unit) {
    if (json_is_object(unit))
        return calendar_of(speech, topics);
    if (unit)
        return schema_dimension(speech->problem->schema, json_string_value(unit));
    const TableSchema *table = topics_table(speech, topics, NULL);
    return table->days ? table->days : table->axes[0];
}

static GroupWords group_stretch(Speech *speech, const Topic **topics, const json_t *grouping) {
    const json_t *window = json_object_get(grouping, "window");
    const json_t *size = window ? window : json_object_get(grouping, "block");
    const json_t *unit = size ? json_object_get(grouping, "of") : grouping;
    Topic topic = topic_of(*topics, unit_dimension(speech, *topics, unit));
    const char *period = json_string_value(json_object_get(unit, "period"));
    const char *noun = period ? period : topic.dimension->noun;
    GroupWords words = {noun, say_plural(speech, noun), .preposition = "in"};
    topic.stretch = say(speech, "that %s", noun);
    if (size) {
        const char *units = say(speech, "%s %s", say_number(speech, size),
                                json_integer_value(size) == 1 ? noun : words.plural);
        words.noun = say(speech, window ? "stretch of %s in a row" : "block of %s", units);
        words.plural = say(speech, window ? "stretches of %s in a row" : "blocks of %s", units);
        words.heading = window ? say(speech, "in any %s in a row", units) : NULL;
        topic.stretch = say(speech, "those %s", say_plural(speech, noun));
    }
    words.heading = words.heading ? words.heading : say(speech, "in each %s", words.noun);
    topic.mention = NULL;
    *topics = topics_add(speech, *topics, topic);
    return words;
}

static GroupWords group_diagonal(Speech *speech, const char *kind) {
    bool each = g_str_equal(kind, "down") || g_str_equal(kind, "up");
    const char *way = each                        ? say(speech, "that runs %s to the right", kind)
                      : g_str_equal(kind, "main") ? "from the top left"
                                                  : "from the top right";
    return (GroupWords){say(speech, "diagonal %s", way), say(speech, "diagonals %s", way),
                        say(speech, "on %s diagonal %s", each ? "each" : "the", way),
                        .preposition = "on"};
}

GroupWords topics_group(Speech *speech, const Topic **topics, const json_t *grouping) {
    const json_t *pair = json_object_get(grouping, "pair");
    const char *diagonal = json_string_value(json_object_get(grouping, "diagonal"));
    if (diagonal)
        return group_diagonal(speech, diagonal);
    if (json_is_object(grouping) && !pair)
        return group_stretch(speech, topics, grouping);
    return group_members(speech, topics, unit_dimension(speech, *topics, pair ? pair : grouping),
                         pair ? grouping : NULL);
}
