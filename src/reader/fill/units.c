// What a sketch's nouns run over in the table in hand.
#include "reader/fill/filler.h"

#include <math.h>

#include "model/calendar.h"

const Dimension *people_of(const TableSchema *table) {
    return table_things(table) ? table_things(table) : table->people;
}

bool holds_truths(const TableSchema *table) {
    const ValueSet *set = table->value->set;
    return set->boolean || (table->table->axis_count > 1 && !table->grid && !set->enum_type &&
                            set->min == 0 && set->max == 1);
}

// What people do or get: the values, or else an axis such as the shifts.
static const Dimension *duties_of(const TableSchema *table) {
    const Dimension *people = people_of(table);
    if (table->value != people && !holds_truths(table))
        return table->value;
    for (int a = table->table->axis_count - 1; a >= 0; a--)
        if (table->axes[a] != people && table->axes[a] != table->days)
            return table->axes[a];
    return NULL;
}

static const Dimension *time_value(const Filler *f) {
    const Dimension *ordered = NULL;
    for (guint t = 0; t < f->schema->tables->len; t++) {
        const TableSchema *table = f->schema->tables->pdata[t];
        if (table_things(table) && table->value->role == AXIS_TIME)
            return table->value;
        if (table_things(table) == table_things(f->table) && table->value->ordered && !ordered)
            ordered = table->value;
    }
    return ordered && !f->table->value->ordered ? ordered : duties_of(f->table);
}

const Dimension *noun_dimension(Filler *f, SketchStep noun) {
    const TableSchema *table = f->table;
    const Dimension *duties = duties_of(table);
    switch (noun.keyword) {
    case KEY_WORD: {
        // The "teach" of a table of truths called teaches is no dimension to run over.
        const Dimension *named = take_word(f, noun)->noun;
        return named == table->value && holds_truths(table) ? duties : named;
    }
    case KEY_WHO:
        return people_of(table);
    case KEY_WHAT:
        return duties;
    case KEY_PARTNER:
        return label_fact(f, false);
    case KEY_DAY:
    case KEY_TIME:
        return table_things(table) ? time_value(f) : table->days;
    case KEY_SLOT:
        if (table_things(table))
            return time_value(f);
        return table->slots                       ? table->slots
               : duties && duties != table->value ? duties
                                                  : table->days;
    case KEY_ROW:
    case KEY_COLUMN:
        if (table->table->axis_count == 2)
            return table->axes[noun.keyword == KEY_COLUMN];
        // fall through
    default:
        fail(f, NULL);
        return NULL;
    }
}

static json_t *fill_period(Filler *f, Keyword period) {
    const Dimension *days = f->table->days;
    Duration lasts = period == KEY_MONTH ? LASTS_MONTH : LASTS_WEEK;
    for (int a = 0; a < f->table->table->axis_count; a++)
        if (f->table->axes[a]->duration == lasts)
            return make(f, "s", f->table->axes[a]->name);
    if (!days || (period == KEY_MONTH && !days->dates))
        return NULL;
    if (!days->weekdays)
        return period == KEY_WEEK && days->duration == LASTS_SLOT ? make(f, "s", days->name) : NULL;
    g_autoptr(GArray) spans =
        calendar_spans(f->schema, days, period == KEY_MONTH ? PERIOD_MONTH : PERIOD_WEEK);
    // One week of weekday names is the whole table, and so is a month that is cut short.
    bool whole = spans->len == 1 && (period == KEY_MONTH || (period == KEY_WEEK && !days->dates));
    return whole ? NULL : make(f, "{s:s}", "period", KEYWORD_NAMES[period]);
}

json_t *fill_unit(Filler *f, SketchStep noun) {
    if (noun.keyword == KEY_WEEK || noun.keyword == KEY_WEEKEND || noun.keyword == KEY_MONTH)
        return fill_period(f, noun.keyword);
    const Dimension *dimension = noun_dimension(f, noun);
    return dimension ? make(f, "s", dimension->name) : NULL;
}

static int find_grouping(const Scope *scope, const json_t *grouping) {
    for (size_t i = 0; i < json_array_size(scope->groupings); i++)
        if (json_equal(json_array_get(scope->groupings, i), grouping))
            return (int)i;
    return -1;
}

void scope_add_grouping(Scope *scope, json_t *grouping) {
    if (grouping && find_grouping(scope, grouping) < 0)
        json_array_append(scope->groupings, grouping);
}

void scope_add(Filler *f, Scope *scope, const Dimension *dimension) {
    scope_add_grouping(scope, dimension ? make(f, "s", dimension->name) : NULL);
}

bool scope_has(const Scope *scope, const Dimension *dimension) {
    json_auto_t *name = dimension ? json_string(dimension->name) : NULL;
    return find_grouping(scope, name) >= 0;
}

// Where "the top left box" is along an axis, as an ordinal's place; HIDDEN for every box.
static int box_place(const Words *words, int axis) {
    static const char *const SIDES[2][2] = {{"top upper", "bottom lower"}, {"left", "right"}};
    int place = HIDDEN;
    for (int i = 0; i < words->count; i++) {
        if (words_have(words, i, SIDES[axis][0]) || words_have(words, i, SIDES[axis][1]))
            return words_have(words, i, SIDES[axis][0]) ? 1 : -1;
        place = words_have(words, i, "centre center central middle") ? PLACE_MIDDLE : place;
    }
    return place;
}

// A size such as "2 by 3" in the sentence comes before the schema's, and that before a square.
static void add_boxes(Filler *f, Scope *scope) {
    const Words *words = f->words;
    if (!f->table->grid) {
        fail(f, NULL);
        return;
    }
    int said = -1;
    for (int i = 1; i + 1 < words->count && said < 0; i++)
        if (words_have(words, i, "x by") && words->words[i - 1].sense == SENSE_NUMBER &&
            words->words[i + 1].sense == SENSE_NUMBER)
            said = i - 1;
    for (int a = 0; a < 2; a++) {
        const Dimension *axis = f->table->axes[a];
        int size = axis->block ? axis->block : (int)sqrt(axis->set->size);
        if (said >= 0)
            size = take_word(f, (SketchStep){KEY_WORD, said + 2 * a})->value;
        else if (!axis->block && size * size != axis->set->size)
            fail(f, "Say how large a box is, as in \"each 2 by 3 box\".");
        int place = box_place(words, a), blocks = size > 0 ? axis->set->size / size : 0;
        if (place == HIDDEN || !blocks) {
            scope_add_grouping(scope, make(f, "{s:i, s:s}", "block", size, "of", axis->name));
            continue;
        }
        int first = size * (place > 0 ? 0 : place < 0 ? blocks - 1 : blocks / 2);
        json_object_set(scope->picks, axis->name,
                        make(f, "{s:i, s:i}", "from", set_member(axis->set, first), "to",
                             set_member(axis->set, first + size - 1)));
    }
}

// Adds the grouping at `*at` and moves past it; false if the item there is a pick.
static bool read_grouping(Filler *f, Scope *scope, SketchItems items, int *at, bool as_days) {
    SketchStep step = items.steps[*at];
    const Dimension *days = f->table->days;
    if (step.keyword == KEY_WINDOW || step.keyword == KEY_BLOCKS) {
        json_t *size =
            *at + 2 < items.count ? fill_amount(f, items_part(items, *at + 1, 1), false) : NULL;
        json_t *unit = size ? fill_unit(f, items.steps[*at + 2]) : NULL;
        scope_add_grouping(scope,
                           make(f, "{s:O, s:O}", step.keyword == KEY_WINDOW ? "window" : "block",
                                size, "of", unit));
        *at += 2;
    } else if (step.keyword == KEY_HALF && days) {
        scope_add_grouping(
            scope, make(f, "{s:i, s:s}", "block", (days->set->size + 1) / 2, "of", days->name));
    } else if (step.keyword == KEY_BOX) {
        add_boxes(f, scope);
    } else if (step.keyword == KEY_DIAGONAL) {
        scope_add_grouping(scope, make(f, "{s:s}", "diagonal", "main"));
    } else if (step.keyword == KEY_WORD ? f->words->words[step.word].noun != NULL
               : step.keyword == KEY_WEEKEND
                   ? !as_days
                   : step.keyword >= KEY_WHO && step.keyword <= KEY_PARTNER &&
                         step.keyword != KEY_WEEKDAY) {
        scope_add_grouping(scope, fill_unit(f, step));
        if (step.keyword == KEY_TIME)
            scope_add(f, scope, f->table->slots);
    } else {
        return false;
    }
    ++*at;
    return true;
}

static bool names_people(const Filler *f, SketchItems items) {
    for (const SketchStep *step = items.steps; step < items.steps + items.count; step++)
        if (step->keyword == KEY_WORD && f->words->words[step->word].tag == TAG_WHO_NOUN)
            return true;
    return false;
}

Scope fill_scope(Filler *f, SketchItems items, bool as_days) {
    Scope scope = {make(f, "[]"), make(f, "{}")};
    if (f->table->grid && f->words->has_shifts &&
        (items_have(items, KEY_DAY) || items_have(items, KEY_WHO)))
        f->result->caveat =
            "The table's axes have no names, so I can't tell who is who and which the days are.";
    SketchStep picks[MAX_STEPS];
    int count = 0;
    for (int at = 0; at < items.count && !f->failed;) {
        // Where the sentence says which people, "everyone" adds no others.
        if (items.steps[at].keyword == KEY_WHO && names_people(f, items)) {
            at++;
            continue;
        }
        if (read_grouping(f, &scope, items, &at, as_days))
            continue;
        int start = at;
        at += items.steps[at].keyword == KEY_NOT && at + 1 < items.count;
        const Dimension *dimension = read_pick(f, items, &at).dimension;
        // "Band 5s" are each of those people, and not each band.
        const SketchStep *last = &items.steps[at - 1];
        bool plural = last->keyword == KEY_WORD && words_have(f->words, last->word, "seniors");
        bool grade = dimension && dimension->key_count && (!dimension->set->enum_type || plural);
        scope_add(f, &scope, grade ? dimension->keys[0] : dimension);
        while (start < at && !f->setting->general)
            picks[count++] = items.steps[start++];
    }
    Selection selection = {.picks = scope.picks};
    select_items(f, &selection, (SketchItems){picks, count});
    scope.picks = selection.picks;
    return scope;
}

void scope_make_room(Filler *f, Scope *scope) {
    const TableSchema *table = f->table;
    const Dimension *duties = duties_of(table);
    bool one_cell = table->value == table->people && duties;
    for (int a = 0; a < table->table->axis_count; a++)
        one_cell &= scope_has(scope, table->axes[a]);
    if (one_cell)
        json_array_remove(scope->groupings, find_grouping(scope, make(f, "s", duties->name)));
}

void scope_drop_people(Filler *f, Scope *scope) {
    json_array_remove(scope->groupings, find_grouping(scope, make(f, "s", f->table->people->name)));
}

void scope_take(Scope *scope, Selection *selection) {
    for (size_t i = 0; i < json_array_size(scope->groupings); i++) {
        const char *name = json_string_value(json_array_get(scope->groupings, i));
        json_t *pick = name ? json_object_get(selection->picks, name) : NULL;
        if (pick && !json_object_get(scope->picks, name)) {
            json_object_set(scope->picks, name, pick);
            json_object_del(selection->picks, name);
        }
    }
}

const Dimension *outer_times(const TableSchema *table) {
    for (int a = 0; table->days && a < table->table->axis_count; a++)
        if (table->axes[a]->duration > table->days->duration)
            return table->axes[a];
    return NULL;
}

json_t *scope_wrap(Filler *f, const Scope *scope, json_t *rule) {
    if (!rule)
        return fail(f, NULL);
    json_t *groupings = make(f, "[]");
    const Dimension *weeks = outer_times(f->table);
    if (weeks && scope_has(scope, f->table->days) && !scope_has(scope, weeks))
        json_array_append_new(groupings, json_string(weeks->name));
    for (size_t i = 0; i < json_array_size(scope->groupings); i++) {
        json_t *grouping = json_array_get(scope->groupings, i);
        json_t *pick = json_is_string(grouping)
                           ? json_object_get(scope->picks, json_string_value(grouping))
                           : NULL;
        bool single = pick && !json_is_array(pick) &&
                      (!json_is_object(pick) || json_object_get(pick, "position"));
        if (!single)
            json_array_append(groupings, grouping);
    }
    json_t *outer =
        make(f, "{s:O*, s:O*}", "select", json_object_size(scope->picks) ? scope->picks : NULL,
             "each", json_array_size(groupings) ? groupings : NULL);
    if (json_object_size(outer) &&
        (json_object_get(rule, "select") || json_object_get(rule, "each")))
        rule = make(f, "{s:[O]}", "and", rule);
    json_object_update(outer, rule);
    // A form is about the first table that fits, unless it names another.
    const GPtrArray *tables = f->schema->tables;
    if (f->table != tables->pdata[0] && f->table->table->axis_count && !table_things(f->table))
        json_object_set_new(outer, "table", json_string(f->table->table->name));
    return outer;
}
