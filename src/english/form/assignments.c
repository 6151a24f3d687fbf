// Clauses about the assignments that are selected, and phrases for cells.
#include "english/form/talk.h"

#include "model/naming.h"

static bool is_duty(const Dimension *dimension) {
    NounSort sort = name_sort(dimension->noun);
    return sort == SORT_DUTY && !g_str_equal(dimension->noun, "subject") &&
           !g_str_equal(dimension->noun, "lesson") && !g_str_equal(dimension->noun, "class");
}

// The member that a pick or a grouping means; NULL if there is neither.
static const char *say_topic(Speech *speech, const Topic *topics, Topic topic) {
    if (topic.pick)
        return say_pick(speech, topics, topic, "or");
    return topic.mention ? say_mention(topic.mention) : NULL;
}

static const char *say_noun(Speech *speech, const TableSchema *table, const char *name) {
    const Dimension *dimension = schema_dimension(speech->problem->schema, name);
    bool shared = false;
    for (guint i = 0; i < speech->problem->schema->tables->len; i++) {
        const TableSchema *other = speech->problem->schema->tables->pdata[i];
        shared |= other != table && other->value == dimension;
    }
    if (dimension == table->value && table->grid && speech->problem->tables->len == 1)
        return "value";
    if (dimension == table->value && shared)
        return say(speech, "%s in %s", dimension->noun, say_name(speech, table->table->name));
    return dimension->key_count ? speech_keep(speech, name_phrase(name)) : dimension->noun;
}

// A fact of noughts and ones, picked where it is one.
static bool is_mark(Topic topic) {
    const ValueSet *set = topic.dimension->set;
    return json_integer_value(topic.pick) == 1 && !set->enum_type && set->min >= 0 && set->max <= 1;
}

// "on Mondays in period 2", for the dimensions that are not `spoken`. What a grouping has reached
// goes without saying, unless it is first mentioned here.
static const char *say_circumstances(Speech *speech, const Topic *topics, const TableSchema *table,
                                     const GPtrArray *spoken) {
    g_autoptr(GPtrArray) dimensions = topics_dimensions(topics);
    const char *said[3] = {"", "", ""}; // what, when, and facts
    for (guint i = 0; i < dimensions->len; i++) {
        Topic topic = topic_of(topics, dimensions->pdata[i]);
        const Dimension *dimension = topic.dimension;
        bool own = table_axis_of(table, dimension) >= 0;
        if (g_ptr_array_find((GPtrArray *)spoken, dimension, NULL) ||
            (!topic.pick && !topic.mention) ||
            !schema_nearness(speech->problem->schema, table, dimension) ||
            (!topic.pick && own && !topic.mention->first && !topic.mention->other))
            continue;
        int part = !own ? 2 : dimension->duration == LASTS_DAY;
        const char *noun = speech_keep(speech, name_phrase(topic.name));
        const char *phrase =
            own ? say_both(speech, dimension_preposition(dimension),
                           say_topic(speech, topics, topic))
            : dimension->role == AXIS_PEOPLE && json_is_string(topic.pick)
                ? say(speech, "with %s as %s", say_fact_pick(speech, topics, topic), noun)
            : is_mark(topic) ? say(speech, "marked \"%s\"", noun)
            : topic.pick ? say(speech, "%s the %s is %s", *said[2] ? "and where" : "where", noun,
                               say_fact_pick(speech, topics, topic))
                         : say(speech, "with %s", say_mention(topic.mention));
        said[part] = say_both(speech, said[part], phrase);
    }
    return say_both(speech, said[0], say_both(speech, said[1], said[2]));
}

// The subject is whoever `who` is narrowed to.
static void find_subject(Speech *speech, const Topic *topics, const Dimension *who,
                         Predication *parts, GPtrArray *spoken) {
    Topic topic = topic_of(topics, who);
    g_ptr_array_add(spoken, (void *)who);
    if (topic_is_single(topic)) {
        parts->mention = topic.pick ? NULL : topic.mention;
        parts->subject = topic.pick ? say_topic(speech, topics, topic) : NULL;
        return;
    }
    const Topic *inner = topics;
    json_auto_t *name = json_string(who->name);
    GroupWords words = topics_group(speech, &inner, name);
    for (; inner != topics; inner = inner->outer)
        g_ptr_array_add(spoken, (void *)inner->dimension);
    parts->one = words.noun;
    parts->many = words.plural;
    bool by_name = json_array_size(topic.pick) > 1 && spoken->len <= 2;
    for (size_t i = 0; i < json_array_size(topic.pick); i++)
        by_name &= !json_is_object(json_array_get(topic.pick, i));
    parts->pair = json_array_size(topic.pick) == 2;
    parts->listed = by_name ? say_pick(speech, topics, topic, "and") : NULL;
}

static bool picks_idle(Topic topic) {
    int value;
    const char *label = json_string_value(topic.pick);
    return label && dimension_find(topic.dimension, label, &value) &&
           set_position(topic.dimension->working, value) < 0;
}

static bool picks_only_work(Topic topic) {
    bool work = json_is_array(topic.pick) || json_is_true(json_object_get(topic.pick, "working"));
    for (size_t i = 0; i < json_array_size(topic.pick); i++) {
        Topic one = {.dimension = topic.dimension, .pick = json_array_get(topic.pick, i)};
        work &= json_is_string(one.pick) && !picks_idle(one);
    }
    return work;
}

// The verb and its object, where the subject is a person.
static const char *find_object(Speech *speech, const Topic *topics, const TableSchema *table,
                               bool all_values, Predication *parts, GPtrArray *spoken) {
    const Dimension *what =
        table->value != table->people && !table->value->set->boolean ? table->value : NULL;
    for (int a = 0; a < table->table->axis_count && !what; a++)
        what = is_duty(table->axes[a]) && table->axes[a] != table->people ? table->axes[a] : NULL;
    bool work = table->days && (what != table->value || is_duty(what));
    parts->verb = work ? "work" : "have";
    Topic value = topic_of(topics, table->value);
    const char *state = "";
    if (table->value->set->boolean && value.pick && !json_is_true(value.pick))
        state = say(speech, "(counting where %s is %s)", say_name(speech, table->table->name),
                    say_fact_pick(speech, topics, value));
    if (table->value->set->boolean && value.pick)
        g_ptr_array_add(spoken, (void *)table->value);
    if (!what)
        return work ? state : say_both(speech, say_name(speech, table->table->name), state);
    Topic topic = topic_of(topics, what);
    g_ptr_array_add(spoken, (void *)what);
    if (json_is_false(json_object_get(topic.pick, "working")) &&
        json_object_size(topic.pick) == 1) {
        parts->verb = "be";
        return "away from work";
    }
    bool implied = what != table->value && !topic.pick && topic.mention && !topic.mention->first &&
                   !topic.mention->other;
    const char *object = implied ? NULL : say_topic(speech, topics, topic);
    if (picks_idle(topic) || (object && what->role == AXIS_PLACES)) {
        parts->verb = "be";
        bool plain = picks_idle(topic) && label_is_rest(json_string_value(topic.pick));
        return plain ? object
                     : say_both(speech, picks_idle(topic) ? "on" : dimension_preposition(what),
                                object);
    }
    // A pick may take in days off, which nobody works.
    if (what == table->value && what->rest != HIDDEN && topic.pick && !topic_is_single(topic) &&
        !picks_only_work(topic))
        parts->verb = "have";
    if (object && what->role == AXIS_PEOPLE)
        object = say(speech, "%s as %s", object, what->noun);
    parts->objectless = work && !object && what != table->value && !topic.mention ? what : NULL;
    if (!object && !work)
        object = say(speech, all_values && what->rest != HIDDEN ? "%s or none" : "%s",
                     say_article(speech, what->noun));
    return say_both(speech, object ? object : "", state);
}

static void find_free(const Topic *topics, const TableSchema *table, Predication *parts) {
    int count = 0;
    for (int a = 0; a < table->table->axis_count; a++)
        if (!topic_is_single(topic_of(topics, table->axes[a]))) {
            parts->free = table->axes[a];
            count++;
        }
    parts->single = !count;
    parts->free = count == 1 ? parts->free : NULL;
}

Predication predication_of(Speech *speech, const Topic *topics, const Dimension *needed,
                           bool all_values) {
    const TableSchema *table = topics_table(speech, topics, needed);
    g_autoptr(GPtrArray) spoken = g_ptr_array_new();
    Predication parts = {.verb = "appear"};
    const char *object = "";
    find_free(topics, table, &parts);
    Topic value = topic_of(topics, table->value);
    if (table->people) {
        find_subject(speech, topics, table->people, &parts, spoken);
        object = find_object(speech, topics, table, all_values, &parts, spoken);
    } else if (!table->table->axis_count) {
        parts.subject = say_name(speech, table->table->name);
        parts.verb = "be";
        object = value.pick || value.mention  ? say_fact_pick(speech, topics, value)
                 : table->value->set->boolean ? "true"
                                              : "set";
        g_ptr_array_add(spoken, (void *)table->value);
    } else {
        find_subject(speech, topics, table->value, &parts, spoken);
        if (parts.subject && !table->value->set->enum_type && !table->value->set->name)
            parts.subject = say(speech, "the value %s", parts.subject);
    }
    const Schema *schema = speech->problem->schema;
    bool unclear = false;
    for (guint i = 0; i < schema->tables->len && table->table->axis_count; i++) {
        const TableSchema *other = schema->tables->pdata[i];
        unclear |= other != table && other->table->axis_count &&
                   (other->value == table->value || !table->people ||
                    (!value.pick && !value.mention && !strstr(object, table->value->noun)));
    }
    parts.rest = say_both(speech, object, say_circumstances(speech, topics, table, spoken));
    if (unclear)
        parts.rest = say_both(speech, parts.rest,
                              say(speech, "in %s", say_name(speech, table->table->name)));
    return parts;
}

static const char *say_clause_of(Speech *speech, const char *subject, const Predication *parts,
                                 Tone tone) {
    return say_both(speech, say_both(speech, subject, say_verb(speech, tone, false, parts->verb)),
                    parts->rest);
}

const char *say_predication(Speech *speech, const Predication *parts, Tone tone) {
    const char *subject = parts->mention   ? say_mention(parts->mention)
                          : parts->subject ? parts->subject
                          : parts->listed  ? say(speech, "at least one of %s", parts->listed)
                                           : say(speech, "at least one %s", parts->one);
    return say_clause_of(speech, subject, parts, tone);
}

const char *say_none(Speech *speech, const Predication *parts, Tone tone) {
    Tone lenient = {tone.mood == MOOD_IS ? MOOD_IS : MOOD_MAY, false};
    const char *nobody = parts->mention ? parts->mention->none : NULL;
    if (nobody)
        say_mention(parts->mention);
    else if (parts->mention || parts->subject)
        return say_predication(speech, parts, (Tone){tone.mood, true});
    else
        nobody = parts->listed
                     ? say(speech, parts->pair ? "neither of %s" : "none of %s", parts->listed)
                     : say(speech, "no %s", parts->one);
    return say_clause_of(speech, nobody, parts, lenient);
}

// ---- Cells ----

static bool depends_on(const Schema *schema, const TableSchema *table, const Dimension *dimension,
                       const Dimension *key) {
    if (dimension->key_count) {
        for (int k = 0; k < dimension->key_count; k++)
            if (dimension->keys[k] == key || depends_on(schema, table, dimension->keys[k], key))
                return true;
        return false;
    }
    const TableSchema *holder = schema_holder(schema, table, dimension);
    return holder && table_axis_of(holder, key) >= 0;
}

static const TableSchema *table_named(Speech *speech, const Topic *topics, const char *name) {
    const Schema *schema = speech->problem->schema;
    const TableSchema *table = schema_table(schema, name);
    return table ? table : topics_table(speech, topics, schema_dimension(schema, name));
}

// Where the cells of `name` are, less the dimensions in `spoken`, which it adds to.
static const char *say_whereabouts(Speech *speech, const Topic *topics, const char *name,
                                   GPtrArray *spoken) {
    const Schema *schema = speech->problem->schema;
    const TableSchema *table = table_named(speech, topics, name);
    g_autoptr(GPtrArray) dimensions = topics_dimensions(topics);
    const char *said = "";
    for (guint i = 0; i < dimensions->len; i++) {
        Topic topic = topic_of(topics, dimensions->pdata[i]);
        if (g_ptr_array_find(spoken, topic.dimension, NULL) || !topic_is_single(topic) ||
            !depends_on(schema, table, schema_dimension(schema, name), topic.dimension))
            continue;
        const char *preposition = dimension_preposition(topic.dimension);
        if (topic.pick || spoken->len == 0 || topic.mention->first || topic.mention->other)
            said =
                say(speech, "%s %s %s", said,
                    g_str_equal(preposition, "for") && !*said && !spoken->len ? "of" : preposition,
                    say_topic(speech, topics, topic));
    }
    return said;
}

const char *say_cell_value(Speech *speech, const Topic *topics, const char *name) {
    const Schema *schema = speech->problem->schema;
    const Dimension *dimension = schema_dimension(schema, name);
    const TableSchema *table = table_named(speech, topics, name);
    Topic own = topic_of(topics, dimension);
    bool is_table = schema_table(schema, name);
    if (is_table ? own.mention && g_str_equal(name, dimension->name)
                 : !dimension->key_count && topic_is_single(own))
        return say_topic(speech, topics, own);
    if (is_table && !table->table->axis_count)
        return say_name(speech, name);
    g_autoptr(GPtrArray) spoken = g_ptr_array_new();
    const char *noun = say_noun(speech, table, name);
    const Dimension *owner = dimension->key_count && dimension->keys[0]->role == AXIS_PEOPLE
                                 ? dimension->keys[0]
                             : table->people != table->value ? table->people
                                                             : NULL;
    if (!owner || !depends_on(schema, table, dimension, owner) ||
        !topic_is_single(topic_of(topics, owner)))
        return say(speech, "the %s%s", noun, say_whereabouts(speech, topics, name, spoken));
    g_ptr_array_add(spoken, (void *)owner);
    const char *who = say_topic(speech, topics, topic_of(topics, owner));
    return say(speech, "%s's %s%s", who, noun, say_whereabouts(speech, topics, name, spoken));
}

// The things whose cells a list runs over: "periods", "of Eve, Finn and Gus", "cells".
static const char *say_holders(Speech *speech, const Topic *topics, const char *name,
                               GPtrArray *spoken) {
    const Schema *schema = speech->problem->schema;
    const TableSchema *table = table_named(speech, topics, name);
    const char *only = NULL, *limits = "";
    int count = 0;
    for (int a = 0; a < table->table->axis_count; a++) {
        Topic topic = topic_of(topics, table->axes[a]);
        if (topic_is_single(topic) ||
            !depends_on(schema, table, schema_dimension(schema, name), topic.dimension))
            continue;
        Predication parts = {0};
        g_autoptr(GPtrArray) taken = g_ptr_array_new();
        find_subject(speech, topics, topic.dimension, &parts, taken);
        g_ptr_array_extend(spoken, taken, NULL, NULL);
        only = parts.listed ? say(speech, "of %s", parts.listed) : parts.many;
        if (!g_str_equal(parts.one, topic.dimension->noun))
            limits = say(speech, "%s %s the %s", limits, dimension_preposition(topic.dimension),
                         parts.many);
        count++;
    }
    return count == 1 && !(table->grid && !*limits) ? only : say(speech, "cells%s", limits);
}

const char *say_cells_alike(Speech *speech, const Topic *topics, const char *name, bool same,
                            Tone tone) {
    g_autoptr(GPtrArray) spoken = g_ptr_array_new();
    const char *holders = say_holders(speech, topics, name, spoken);
    if (!same && tone.mood != MOOD_IS)
        tone.mood = MOOD_MAY;
    holders = same && g_str_has_prefix(holders, "of ")
                  ? holders + strlen("of ")
                  : say_both(speech, same ? "all" : "no two", holders);
    return say(speech, "%s %s the same %s%s", holders, say_verb(speech, tone, true, "have"),
               say_noun(speech, table_named(speech, topics, name), name),
               say_whereabouts(speech, topics, name, spoken));
}

const char *say_cell_values(Speech *speech, const Topic *topics, const char *name) {
    g_autoptr(GPtrArray) spoken = g_ptr_array_new();
    const char *holders = say_holders(speech, topics, name, spoken);
    return say(speech, "the %s of all %s%s",
               say_plural(speech, say_noun(speech, table_named(speech, topics, name), name)),
               holders, say_whereabouts(speech, topics, name, spoken));
}
