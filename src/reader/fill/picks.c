// The members that a sketch's names, numbers and dates pick.
#include "reader/fill/filler.h"

#include "model/naming.h"
#include "reader/link/names.h"

enum {
    ALL_WEEKDAYS = (1U << (DAYS_A_WEEK + 1)) - 2
};

static Pick pick_member(Filler *f, const Dimension *dimension, int value) {
    json_t *label = member_label(f, dimension, value);
    return (Pick){dimension, label, label, .last = label};
}

static Pick pick_weekdays(Filler *f, const Dimension *days, unsigned weekdays) {
    json_t *names = make(f, "[]");
    for (GDateWeekday day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++)
        if (weekdays >> day & 1)
            json_array_append_new(names, json_stringn(weekday_name(day), 3));
    json_t *pick = json_array_size(names) == 1 ? json_array_get(names, 0) : names;
    return (Pick){days, make(f, "{s:O}", "weekday", pick), .weekdays = weekdays};
}

// `extent` members from a place, which counts from the end if it is negative.
static Pick pick_places(Filler *f, const Dimension *dimension, int place, int extent) {
    int size = dimension ? dimension->set->size : 0;
    int first = place == PLACE_MIDDLE ? (size - extent) / 2
                : place > 0           ? place - 1
                                      : size + place + 1 - extent;
    if (first < 0 || first + extent > size || (place == PLACE_MIDDLE && (size - extent) % 2)) {
        fail(f, dimension ? "There are only %d of %s." : NULL, size,
             dimension ? dimension->name : "");
        return (Pick){0};
    }
    Pick pick = pick_member(f, dimension, set_member(dimension->set, first));
    pick.last = member_label(f, dimension, set_member(dimension->set, first + extent - 1));
    if (extent > 1)
        pick.pick = make(f, "{s:O, s:O}", "from", pick.first, "to", pick.last);
    else if (ABS(place) == 1)
        pick.pick = make(f, "{s:i}", "position", place);
    return pick;
}

static bool is_numeral(const Word *word) {
    return word->sense == SENSE_NUMBER || word->sense == SENSE_ORDINAL;
}

static bool is_noun(const Word *word) {
    NounSort sort = name_sort(word->text);
    return word->noun || sort == SORT_SLOT || sort == SORT_WEEK ||
           (sort == SORT_DAY && !word->sense) ||
           is_among(word->text, "row rows column columns lesson lessons");
}

const Word *numbered_noun(const Filler *f, int index) {
    const Words *words = f->words;
    const Word *all = words->words;
    if (all[index].sense == SENSE_ORDINAL) {
        int at = index + 1;
        while (at < words->count &&
               (is_numeral(&all[at]) || words_have(words, at, ", - / and or to the")))
            at++;
        return at < words->count && is_noun(&all[at]) ? &all[at] : NULL;
    }
    int at = index - 1;
    // "days 3, 4 and 6", but not the 2 of "day 3 2 nurses"
    while (at > 0 && words_have(words, at, ", - / & and or to through until")) {
        at -= 1 + words_have(words, at - 1, ",");
        if (at < 0 || !is_numeral(&all[at--]))
            return NULL;
    }
    at -= words_have(words, at, "number");
    int next_to = at;
    // "a band of at least 6"
    while (words_have(words, at, "of at least most above below over under"))
        at--;
    bool is_fact = at >= 0 && all[at].noun && all[at].noun->key_count;
    return is_fact || (at >= 0 && at == next_to && is_noun(&all[at])) ? &all[at] : NULL;
}

static const Dimension *only_numeric_fact(const Filler *f) {
    const Dimension *found = NULL;
    for (guint d = 0; d < f->schema->dimensions->len; d++) {
        const Dimension *fact = f->schema->dimensions->pdata[d];
        if (fact->key_count != 1 || fact->set->enum_type ||
            (fact->keys[0] != f->table->people && fact->keys[0] != table_things(f->table)))
            continue;
        if (found)
            return NULL;
        found = fact;
    }
    return found;
}

// The dimension of a number that has no noun.
static const Dimension *bare_dimension(Filler *f, const Word *word) {
    const TableSchema *table = f->table;
    const Dimension *things = table_things(table), *fact = only_numeric_fact(f);
    const Dimension *values = table_scale(table);
    bool numeric = !values->set->enum_type && !values->set->boolean;
    if (word->sense == SENSE_ORDINAL)
        return things ? values : table->days;
    if (numeric && set_position(values->set, word->value) >= 0)
        return values;
    if (table->days && (word->value <= table->days->set->size || !fact) && !numeric)
        return table->days;
    for (guint t = 0; things && t < f->schema->tables->len; t++) {
        const Dimension *other = ((const TableSchema *)f->schema->tables->pdata[t])->value;
        if (!other->set->enum_type && !other->set->boolean &&
            set_position(other->set, word->value) >= 0)
            return other;
    }
    return fact ? fact : values;
}

// In the month of the next date in the sentence, or else of the one before.
static Pick pick_day_of_month(Filler *f, const Dimension *days, int index) {
    GDateMonth month = G_DATE_BAD_MONTH;
    for (int i = 0; i < f->words->count && !(month && i > index + 2); i++)
        month = f->words->words[i].month ? f->words->words[i].month : month;
    const Word *word = &f->words->words[index];
    int value = find_date(days, word->value, month);
    if (value == HIDDEN)
        value = find_date(days, word->value, 0);
    if (value != HIDDEN)
        return pick_member(f, days, value);
    g_autofree char *typed = word_typed(word);
    fail(f, "The calendar has no day \"%s\".", typed);
    return (Pick){0};
}

static Pick pick_weeks(Filler *f, int place, int extent, bool weekend) {
    const Dimension *days = f->table->days;
    if (!days || !days->weekdays)
        return pick_places(f, days, place, extent);
    json_t *weeks = make(f, "[]");
    for (int i = 0; i < extent; i++)
        json_array_append(weeks, make(f, "{s:i, s:O*}", "week", place > 0 ? place + i : place - i,
                                      "weekend", weekend ? json_true() : NULL));
    return (Pick){days, .pick = extent == 1 ? json_array_get(weeks, 0) : weeks};
}

bool is_numbered_list(const TableSchema *table) {
    return table->table->axis_count == 1 && table_things(table) == table->axes[0] &&
           !table->axes[0]->set->enum_type && table->axes[0]->role == AXIS_PLAIN &&
           !table->value->set->enum_type && table->value->role == AXIS_PLAIN;
}

bool counts_entries(const Filler *f, int index) {
    const Word *noun = numbered_noun(f, index);
    bool by_table = noun && noun->noun == f->table->value && !f->table->value->set->name;
    bool names_entries = false;
    for (int i = 0; i < f->words->count; i++)
        names_entries |=
            f->words->words[i].sense == SENSE_CELL || f->words->words[i].tag == TAG_WHO_NOUN;
    return is_numbered_list(f->table) &&
           (by_table || (f->words->words[index].sense == SENSE_ORDINAL && !names_entries));
}

static Pick pick_numeral(Filler *f, int index) {
    const Word *word = &f->words->words[index], *noun = numbered_noun(f, index);
    bool ordinal = word->sense == SENSE_ORDINAL;
    int extent = 1;
    if (ordinal && ABS(word->value) <= 1 && index + 1 < f->words->count &&
        word[1].sense == SENSE_NUMBER && word[1].value > 0 && word[1].value <= MAX_WORDS) {
        extent = word[1].value;
        f->result->used[index + 1] = true;
    }
    if (word->value == HIDDEN) {
        fail(f, "%g is not a whole number.", word->amount);
        return (Pick){0};
    }
    const Dimension *dimension = noun ? noun->noun : bare_dimension(f, word);
    if (noun && !dimension && g_str_has_prefix(noun->text, "week"))
        return pick_weeks(f, word->value, extent, g_str_has_prefix(noun->text, "weekend"));
    if (noun && !dimension && f->table->grid)
        dimension = f->table->axes[*noun->text == 'c'];
    else if (noun && !dimension)
        dimension = noun_dimension(
            f, (SketchStep){.keyword = name_sort(noun->text) == SORT_DAY ? KEY_DAY : KEY_SLOT});
    if (ordinal && counts_entries(f, index))
        return pick_places(f, f->table->axes[0], word->value, extent);
    // "The last lesson" is a time, and "the first runner" a place.
    if (ordinal && noun && dimension == f->table->value && f->table->slots)
        dimension = f->table->slots;
    if (ordinal && noun && dimension == table_things(f->table))
        dimension = bare_dimension(f, word);
    if (dimension && dimension->dates && !noun && word->value > 0 && extent == 1)
        return pick_day_of_month(f, dimension, index);
    if (ordinal || !dimension || dimension->set->enum_type)
        return pick_places(f, word->value || ordinal ? dimension : NULL, word->value, extent);
    return pick_member(f, dimension, word->value);
}

static json_t *clock_label(Filler *f, int minutes) {
    minutes = CLAMP(minutes, 0, MINUTES_A_DAY - 1);
    return keep(f, json_sprintf("%02d:%02d", minutes / MINUTES_AN_HOUR, minutes % MINUTES_AN_HOUR));
}

const Dimension *clock_dimension(Filler *f) {
    for (guint d = 0; d < f->schema->dimensions->len; d++) {
        const Dimension *dimension = f->schema->dimensions->pdata[d];
        if (dimension->clock)
            return dimension;
    }
    f->result->missing = "times";
    fail(f, "I don't know the times of day. Tell me, as in \"earlies run from 7am to 3pm\".");
    return NULL;
}

// Whatever goes on at some time from `from` to `to`, in minutes. -1 leaves an end open.
static Pick pick_times(Filler *f, int from, int to) {
    const Dimension *dimension = clock_dimension(f);
    if (from == to)
        return (Pick){dimension, .pick = make(f, "{s:O}", "covers", clock_label(f, from))};
    json_t *ends = from < 0 ? NULL : make(f, "{s:O}", "from", clock_label(f, from + 1));
    json_t *starts = to < 0 ? NULL : make(f, "{s:O}", "to", clock_label(f, to - 1));
    return (Pick){dimension, .pick = make(f, "{s:O*, s:O*}", "starts", starts, "ends", ends)};
}

// An axis or a value that counts hours, where no dimension has clock times.
static const Dimension *hour_dimension(const Filler *f, const Word *word) {
    const Dimension *const hours[] = {f->table->slots, f->table->value, f->table->days};
    for (size_t i = 0; i < G_N_ELEMENTS(hours); i++)
        if (hours[i] && !hours[i]->clock && !hours[i]->set->enum_type && !hours[i]->weekdays &&
            set_position(hours[i]->set, word->value) >= 0)
            return hours[i];
    return NULL;
}

static Pick pick_word(Filler *f, SketchStep step) {
    const Word *word = take_word(f, step);
    if (word->weekday && !table_things(f->table))
        return pick_weekdays(f, word->dimension, 1U << word->weekday);
    g_autofree char *typed = word_typed(word);
    switch (word->sense) {
    case SENSE_WEEKDAY:
        return pick_weekdays(f, word->dimension, 1U << word->weekday);
    case SENSE_DATE:
    case SENSE_MEMBER:
        if (word->value != HIDDEN)
            return pick_member(f, word->dimension, word->value);
        fail(f, "The calendar has no day \"%s\".", typed);
        return (Pick){0};
    case SENSE_GROUP:
        return (Pick){word->dimension, .pick = make(f, "{s:s}", "group", word->group->name)};
    case SENSE_RANGE:
        if (word->dimension->set->boolean)
            return pick_member(f, word->dimension, word->value);
        return (Pick){word->dimension,
                      .pick = make(f, "{s:i}", word->is_upper ? "to" : "from", word->value)};
    case SENSE_NUMBER:
    case SENSE_ORDINAL:
        return pick_numeral(f, step.word);
    case SENSE_CLOCK:
        return hour_dimension(f, word) ? pick_member(f, hour_dimension(f, word), word->value)
                                       : pick_times(f, (int)word->amount, (int)word->amount);
    default:
        if (!word->noun)
            fail(f, NULL);
        return (Pick){0};
    }
}

static Pick pick_item(Filler *f, SketchItems items, int *at) {
    if (*at == items.count) {
        fail(f, NULL);
        return (Pick){0};
    }
    SketchStep step = items.steps[(*at)++];
    const Dimension *days = schema_calendar(f->schema);
    switch (step.keyword) {
    case KEY_WORD:
        return pick_word(f, step);
    case KEY_WEEKEND:
    case KEY_WEEKDAY: {
        bool weekend = step.keyword == KEY_WEEKEND;
        if (!days)
            fail(f, "The table has no days of the week, so I can't tell what a weekend is.");
        return (Pick){days, make(f, "{s:b}", "weekend", weekend),
                      .weekdays =
                          weekend ? f->schema->weekend : ALL_WEEKDAYS & ~f->schema->weekend};
    }
    case KEY_FIRST:
    case KEY_LAST: {
        const Dimension *dimension = *at < items.count
                                         ? noun_dimension(f, items.steps[(*at)++])
                                         : bare_dimension(f, &(Word){.sense = SENSE_ORDINAL});
        return pick_places(f, dimension, step.keyword == KEY_FIRST ? 1 : -1, 1);
    }
    case KEY_WHO:
    case KEY_WORK:
    case KEY_OFF:
    case KEY_ANY:
        return (Pick){0};
    default:
        fail(f, NULL);
        return (Pick){0};
    }
}

static int clock_at(const Filler *f, SketchItems items, int at) {
    const Word *word = at < items.count && items.steps[at].keyword == KEY_WORD
                           ? &f->words->words[items.steps[at].word]
                           : NULL;
    return word && word->sense == SENSE_CLOCK && !hour_dimension(f, word) ? (int)word->amount : -1;
}

// From the first day of `a` to the last of `b`, round the week if need be.
static unsigned weekdays_between(unsigned a, unsigned b) {
    unsigned days = b;
    for (int day = g_bit_nth_lsf(a, 0); !(b >> day & 1); day = day % DAYS_A_WEEK + 1)
        days |= 1U << day;
    return days;
}

static Pick pick_beyond(Filler *f, Keyword side, Pick end) {
    bool later = side == KEY_FROM || side == KEY_OVER,
         strict = side == KEY_UNDER || side == KEY_OVER;
    if (end.weekdays) {
        unsigned days = later ? weekdays_between(end.weekdays, 1U << G_DATE_SUNDAY)
                              : weekdays_between(1U << G_DATE_MONDAY, end.weekdays);
        return pick_weekdays(f, end.dimension, strict ? days & ~end.weekdays : days);
    }
    json_t *label = later == strict ? end.last : end.first;
    json_t *range = make(f, "{s:O}", later != strict ? "from" : "to", label);
    return (Pick){end.dimension, .pick = strict ? make(f, "{s:O}", "not", range) : range};
}

Pick read_pick(Filler *f, SketchItems items, int *at) {
    Keyword side = items.steps[*at].keyword;
    bool bounded = side >= KEY_FROM && side <= KEY_OVER;
    *at += bounded;
    int time = clock_at(f, items, *at);
    Pick pick = pick_item(f, items, at);
    if (bounded && time >= 0)
        return side == KEY_FROM || side == KEY_OVER ? pick_times(f, time, -1)
                                                    : pick_times(f, -1, time);
    if (bounded)
        return pick_beyond(f, side, pick);
    if (!pick.dimension || *at + 1 >= items.count || items.steps[*at].keyword != KEY_TO)
        return pick;
    int after = *at + 1, end_time = clock_at(f, items, after);
    Pick end = pick_item(f, items, &after);
    if (end.dimension != pick.dimension)
        return pick;
    *at = after;
    if (time >= 0 && end_time >= 0)
        return pick_times(f, time, end_time > time ? end_time : -1);
    if (pick.weekdays && end.weekdays)
        return pick_weekdays(f, pick.dimension, weekdays_between(pick.weekdays, end.weekdays));
    return (Pick){pick.dimension, make(f, "{s:O, s:O}", "from", pick.first, "to", end.last),
                  pick.first, .last = end.last};
}

static json_t *pick_both(Filler *f, json_t *a, json_t *b) {
    if (!a || !b)
        return a ? a : b;
    json_t *merged = keep(f, json_is_object(a) && json_is_object(b) ? json_copy(a) : NULL);
    json_object_update(merged, b);
    if (merged && json_object_size(merged) == json_object_size(a) + json_object_size(b))
        return merged;
    return make(f, "{s:[{s:O}, {s:O}]}", "not", "not", a, "not", b);
}

static json_t *pick_either(Filler *f, json_t *a, json_t *b) {
    if (!a || !b || json_equal(a, b))
        return a ? a : b;
    json_t *list = json_is_array(a) ? keep(f, json_copy(a)) : make(f, "[O]", a);
    json_array_append(list, b);
    return list;
}

json_t *pick_others(Filler *f, const Dimension *dimension, json_t *pick) {
    bool rests = dimension->working->size < dimension->set->size;
    if (!rests && json_object_size(pick) == 1 && json_object_get(pick, "not"))
        return json_object_get(pick, "not");
    if (json_object_size(pick) == 1 && json_object_get(pick, "weekend"))
        return make(f, "{s:b}", "weekend", json_is_false(json_object_get(pick, "weekend")));
    return make(f, "{s:O*, s:O}", "working", rests ? json_true() : NULL, "not", pick);
}

// What the items say about one dimension.
typedef struct {
    json_t *picked, *excepted;
    Pick weekly;
    bool narrows; // "weekend" beside dates, or a weekday beside "week 2", is where they overlap
} Picks;

static void picks_add(Filler *f, Picks *picks, Pick pick, bool excepted) {
    if (excepted) {
        picks->excepted = pick_either(f, picks->excepted, pick.pick);
    } else if (pick.weekdays) {
        picks->narrows |= json_object_get(pick.pick, "weekend") != NULL;
        unsigned days = picks->weekly.weekdays;
        picks->weekly = days ? pick_weekdays(f, pick.dimension, days | pick.weekdays) : pick;
    } else {
        picks->narrows |= json_object_get(pick.pick, "week") != NULL;
        picks->picked = pick_either(f, picks->picked, pick.pick);
    }
}

void select_items(Filler *f, Selection *selection, SketchItems items) {
    const GPtrArray *dimensions = f->schema->dimensions;
    g_autoptr(GHashTable) all = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    selection->picks = selection->picks ? keep(f, json_copy(selection->picks)) : make(f, "{}");
    selection->off |= items_have(items, KEY_OFF);
    const Dimension *excepting = NULL;
    for (int at = 0; at < items.count && !f->failed;) {
        bool denied = items.steps[at].keyword == KEY_NOT && at + 1 < items.count;
        at += denied;
        Pick pick = read_pick(f, items, &at);
        if (!pick.dimension)
            continue;
        excepting = denied || excepting == pick.dimension ? pick.dimension : NULL;
        if (!g_hash_table_contains(all, pick.dimension))
            g_hash_table_insert(all, (void *)pick.dimension, g_new0(Picks, 1));
        picks_add(f, g_hash_table_lookup(all, pick.dimension), pick, excepting);
    }
    for (guint d = 0; d < dimensions->len; d++) {
        const Dimension *dimension = dimensions->pdata[d];
        const Picks *picks = g_hash_table_lookup(all, dimension);
        if (!picks)
            continue;
        json_t *pick =
            (picks->narrows ? pick_both : pick_either)(f, picks->picked, picks->weekly.pick);
        if (picks->excepted)
            pick = pick_both(f, pick, pick_others(f, dimension, picks->excepted));
        pick = pick_both(f, json_object_get(selection->picks, dimension->name), pick);
        json_object_set(selection->picks, dimension->name, pick);
    }
}

Selection select_side(Filler *f, const SketchClause *clause, int side) {
    Selection selection = {0};
    select_items(f, &selection, clause->sides[side]);
    select_items(f, &selection, clause->in);
    return selection;
}

json_t *presence(Filler *f, Selection selection) {
    return make(f, "{s:O}", selection.off ? "none" : "some", selection.picks);
}
