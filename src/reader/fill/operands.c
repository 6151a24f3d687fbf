// The things, cells and constants that a rule about values compares.
#include "reader/fill/filler.h"

enum {
    MAX_OPERANDS = 64
};

bool names_cells(const Filler *f, SketchItems items) {
    for (const SketchStep *step = items.steps; step < items.steps + items.count; step++)
        if (step->keyword == KEY_CORNER ||
            (step->keyword == KEY_WORD && f->words->words[step->word].sense == SENSE_CELL))
            return true;
    return false;
}

bool lists_places(const TableSchema *table) {
    return table_things(table) == table->value;
}

const Dimension *table_scale(const TableSchema *table) {
    return lists_places(table) ? table->axes[0] : table->value;
}

static const Dimension *scale_of(const Filler *f) {
    return table_scale(f->table);
}

json_t *thing_value(Filler *f, json_t *pick) {
    const Dimension *things = table_things(f->table);
    json_t *select = pick && things ? make(f, "{s:O}", things->name, pick) : NULL;
    if (!lists_places(f->table))
        return make(f, "{s:s, s:O*}", "value", f->table->table->name, "select", select);
    const Dimension *places = f->table->axes[0];
    json_t *place =
        make(f, "{s:O, s:s}", "first", select ? select : make(f, "{}"), "along", places->name);
    return places->set->min == 1 ? place : make(f, "{s:[Oi]}", "plus", place, places->set->min - 1);
}

static void add_operand(Filler *f, Operands *into, Operand operand) {
    if (into->operands->len < MAX_OPERANDS)
        g_array_append_val(into->operands, operand);
    else if (!into->pick)
        fail(f, "A list may have at most %d variables.", MAX_OPERANDS);
}

static void add_measure(Filler *f, Operands *into, json_t *measure, bool constant) {
    add_operand(f, into, (Operand){measure, .constant = constant});
}

static void add_cell(Filler *f, Operands *into, VarId variable) {
    guint t = 0;
    const TableSchema *table;
    do
        table = f->schema->tables->pdata[t++];
    while (variable >= table->table->first + table->table->size);
    int positions[MAX_AXES];
    table_positions(table->table, variable, positions);
    json_t *select = table->table->axis_count ? make(f, "{}") : NULL;
    for (int a = 0; a < table->table->axis_count; a++)
        json_object_set(
            select, table->axes[a]->name,
            member_label(f, table->axes[a], set_member(table->axes[a]->set, positions[a])));
    add_measure(f, into, make(f, "{s:s, s:O*}", "value", table->table->name, "select", select),
                false);
}

// The table that puts these things on the scale in hand, as colour[Colour] and pet[Pet] both give
// a house; or NULL.
static const TableSchema *table_of_things(const Filler *f, const Dimension *things) {
    if (table_things(f->table) == things)
        return f->table;
    for (guint t = 0; t < f->schema->tables->len; t++) {
        const TableSchema *table = f->schema->tables->pdata[t];
        if (table_things(table) == things && set_equal(table_scale(table)->set, scale_of(f)->set))
            return table;
    }
    return NULL;
}

static void add_member(Filler *f, Operands *into, const Dimension *dimension, int value) {
    const TableSchema *in_hand = f->table, *own = table_of_things(f, dimension);
    const Dimension *scale = scale_of(f);
    json_t *label = member_label(f, dimension, value);
    Operand operand = {.selection = make(f, "{s:O}", dimension->name, label)};
    if (own) {
        f->table = own;
        operand.measure = thing_value(f, label);
        f->table = in_hand;
        bool shares_rows = table_things(in_hand) && own->axes[0] == in_hand->axes[0];
        operand.holder = lists_places(own) && shares_rows;
        operand.selection = shares_rows ? operand.selection : NULL;
    } else if (dimension == scale ||
               (dimension->set->enum_type && dimension->set->enum_type == scale->set->enum_type)) {
        operand.measure = lists_places(in_hand) ? make(f, "i", value) : label;
        operand.constant = true;
    } else if (table_things(in_hand)) {
        operand.holder = true;
    } else {
        fail(f, NULL);
    }
    add_operand(f, into, operand);
}

// What a number is a value of: the scale in hand or, where that has labels in no order, the same
// things' table of numbers.
static const Dimension *numbered_scale(const Filler *f) {
    const Dimension *things = table_things(f->table);
    for (guint t = 0; things && !scale_of(f)->ordered && t < f->schema->tables->len; t++) {
        const TableSchema *table = f->schema->tables->pdata[t];
        if (table_things(table) == things && table->value->ordered)
            return table->value;
    }
    return scale_of(f);
}

static void add_stretch(Filler *f, Operands *into, const Dimension *dimension, int place,
                        int extent) {
    const ValueSet *set = dimension->set;
    extent += place == PLACE_MIDDLE && (set->size - extent) % 2;
    int first = place == PLACE_MIDDLE ? (set->size - extent) / 2
                : place > 0           ? place - 1
                                      : set->size + place + 1 - extent;
    if (first < 0 || first + extent > set->size)
        fail(f, "There are only %d values.", set->size);
    for (int p = first; p < first + extent && !f->failed; p++)
        add_member(f, into, dimension, set_member(set, p));
}

static void add_places(Filler *f, Operands *into, int place, int extent) {
    add_stretch(f, into, numbered_scale(f), place, extent);
}

// "The 4th" is the value 4 where the values are dates or floors, and else a place among them.
static void add_ordinal(Filler *f, Operands *into, int index) {
    const Word *word = &f->words->words[index];
    const ValueSet *set = numbered_scale(f)->set;
    bool extended = ABS(word->value) <= 1 && index + 1 < f->words->count &&
                    word[1].sense == SENSE_NUMBER && word[1].value > 0;
    int extent = extended ? take_word(f, (SketchStep){KEY_WORD, index + 1})->value : 1;
    if (counts_entries(f, index))
        add_stretch(f, into, f->table->axes[0], word->value, extent);
    else if (extended)
        add_places(f, into, word->value, extent);
    else if (!set->enum_type && word->value > 0 && set_position(set, word->value) >= 0 &&
             (word->value > 1 || set->min == 1))
        add_member(f, into, numbered_scale(f), word->value);
    else
        add_places(f, into, word->value, 1);
}

static void add_number(Filler *f, Operands *into, int index) {
    const Word *word = &f->words->words[index], *noun = numbered_noun(f, index);
    const Dimension *dimension = noun ? noun->noun : NULL;
    if (word->value == HIDDEN) {
        g_autofree char *typed = word_typed(word);
        fail(f, "\"%s\" cannot be a value: values are whole numbers of at most %d.", typed,
             MAX_VALUE);
    } else if (counts_entries(f, index) && set_position(f->table->axes[0]->set, word->value) >= 0 &&
               !choose_other(f)) {
        add_member(f, into, f->table->axes[0], word->value);
    } else if (dimension && dimension != scale_of(f) && !dimension->set->enum_type &&
               table_things(f->table) &&
               (dimension->key_count || set_position(dimension->set, word->value) >= 0)) {
        add_member(f, into, dimension, word->value);
    } else if (numbered_scale(f)->set->enum_type) {
        add_places(f, into, MAX(word->value, 1), 1);
    } else if (table_things(f->table) && set_position(numbered_scale(f)->set, word->value) >= 0) {
        add_member(f, into, numbered_scale(f), word->value);
    } else {
        add_measure(f, into, make(f, "i", word->value), true);
    }
}

static void add_word(Filler *f, Operands *into, SketchStep step) {
    const Word *word = take_word(f, step);
    const Dimension *days = word->dimension;
    switch (word->sense) {
    case SENSE_CELL:
        add_cell(f, into, word->value);
        if (word->factor && !f->failed) {
            Operand *cell = &g_array_index(into->operands, Operand, into->operands->len - 1);
            cell->measure = make(f, "{s:[iO]}", "times", word->factor, cell->measure);
        }
        break;
    case SENSE_DATE:
    case SENSE_MEMBER:
        if (word->value == HIDDEN)
            fail(f, NULL);
        else
            add_member(f, into, word->dimension, word->value);
        break;
    case SENSE_RANGE:
        if (word->dimension->set->boolean)
            add_member(f, into, word->dimension, word->value);
        else
            fail(f, NULL);
        break;
    case SENSE_GROUP:
        for (int p = 0; p < word->group->members->size; p++)
            add_member(f, into, word->dimension, set_member(word->group->members, p));
        break;
    case SENSE_WEEKDAY:
        for (int p = 0; p < days->set->size; p++)
            if (days->weekdays[p] == word->weekday)
                add_member(f, into, days, set_member(days->set, p));
        break;
    case SENSE_ORDINAL:
        add_ordinal(f, into, step.word);
        break;
    case SENSE_NUMBER:
    case SENSE_CLOCK:
        add_number(f, into, step.word);
        break;
    default:
        fail(f, NULL);
    }
}

static bool holds(const Operands *operands, const json_t *measure) {
    for (guint i = 0; i < operands->operands->len; i++)
        if (json_equal(g_array_index(operands->operands, Operand, i).measure, measure))
            return true;
    return false;
}

// Every thing of the table, or every lone variable, that `except` does not name.
static void add_everything(Filler *f, Operands *into, const SketchItems *except) {
    const Dimension *things = table_things(f->table);
    g_auto(Operands) left_out = fill_operands(f, except ? *except : (SketchItems){0}, NULL);
    if (things && (!left_out.operands->len || left_out.pick))
        into->pick = left_out.pick ? pick_others(f, things, left_out.pick) : make(f, "{}");
    for (int p = 0; things && p < MIN(things->set->size, MAX_OPERANDS + 1); p++)
        add_member(f, into, things, set_member(things->set, p));
    for (guint t = 0; !things && t < f->schema->tables->len; t++) {
        const Table *table = ((const TableSchema *)f->schema->tables->pdata[t])->table;
        if (!table->axis_count)
            add_cell(f, into, table->first);
    }
    for (guint i = into->operands->len; i-- > 0;)
        if (holds(&left_out, g_array_index(into->operands, Operand, i).measure))
            g_array_remove_index(into->operands, i);
}

// The members or the cells between the two ends of a range, which come before and after it.
static void add_range(Filler *f, Operands *into, SketchStep from, SketchStep to) {
    const Word *a = take_word(f, from), *b = take_word(f, to);
    if (!a || !b || a->sense != b->sense || a->dimension != b->dimension || a->value == HIDDEN ||
        a->value >= b->value || (int64_t)b->value - a->value > MAX_OPERANDS) {
        fail(f, NULL);
        return;
    }
    for (int value = a->value + 1; value < b->value; value++) {
        if (a->sense == SENSE_CELL)
            add_cell(f, into, value);
        else
            add_member(f, into, a->dimension ? a->dimension : scale_of(f), value);
    }
}

static void add_corners(Filler *f, Operands *into) {
    const Table *table = f->table->table;
    if (!f->table->grid)
        fail(f, NULL);
    for (int corner = 0; corner < 4 && !f->failed; corner++)
        add_cell(f, into,
                 table_cell(table, (int[]){corner / 2 * (table->axes[0]->size - 1),
                                           corner % 2 * (table->axes[1]->size - 1)}));
}

// The pick that names all the operands, if they are things of the table in hand.
static json_t *common_pick(Filler *f, SketchItems items, const GArray *operands) {
    const Dimension *things = table_things(f->table);
    json_t *labels = make(f, "[]");
    for (guint i = 0; i < operands->len; i++) {
        json_t *measure = g_array_index(operands, Operand, i).measure;
        json_t *select = json_object_get(measure, lists_places(f->table) ? "first" : "select");
        json_t *label = things ? json_object_get(select, things->name) : NULL;
        if (!label || (!lists_places(f->table) && !json_equal(measure, thing_value(f, label))))
            return NULL;
        json_array_append(labels, label);
    }
    const Word *word = items.count == 1 ? take_word(f, *items.steps) : NULL;
    if (word && word->group)
        return make(f, "{s:s}", "group", word->group->name);
    return operands->len == 1 ? json_array_get(labels, 0) : operands->len ? labels : NULL;
}

// "Friday afternoon" is one holder, if the two words are values of different tables.
static void join_last_two(Filler *f, GArray *operands, int first_word, int second_word) {
    Operand *b = &g_array_index(operands, Operand, operands->len - 1), *a = b - 1;
    if (!(a->holder || b->holder) || !(a->holder || a->constant) || !(b->holder || b->constant) ||
        !a->selection || !b->selection || lists_places(f->table))
        return;
    for (int i = MIN(first_word, second_word); i < MAX(first_word, second_word); i++)
        if (words_have(f->words, i, ", / & and or nor"))
            return;
    json_t *joined = keep(f, json_copy(a->selection));
    json_object_update(joined, b->selection);
    if (json_object_size(joined) == json_object_size(a->selection))
        return;
    *a = (Operand){.selection = joined, .holder = true};
    g_array_set_size(operands, operands->len - 1);
}

Operands fill_operands(Filler *f, SketchItems items, const SketchItems *except) {
    Operands result = {.operands = g_array_new(false, false, sizeof(Operand))};
    for (int i = 0; i < items.count && !f->failed; i++) {
        SketchStep step = items.steps[i];
        Keyword keyword = step.keyword;
        bool everyone =
            keyword == KEY_WHO || (keyword == KEY_WORD && !f->words->words[step.word].sense &&
                                   f->words->words[step.word].noun);
        if (keyword == KEY_ANY) {
            result.any = true;
        } else if (everyone || keyword == KEY_OTHERS || keyword == KEY_NOT) {
            SketchItems rest = items_part(items, i + 1, items.count - i - 1);
            add_everything(f, &result, everyone ? NULL : keyword == KEY_NOT ? &rest : except);
            return result;
        } else if (keyword == KEY_WORD) {
            add_word(f, &result, step);
            if (i == 1 && items.count == 2 && items.steps->keyword == KEY_WORD &&
                result.operands->len == 2)
                join_last_two(f, result.operands, items.steps->word, step.word);
        } else if (keyword == KEY_TO && i > 0 && i + 1 < items.count) {
            add_range(f, &result, items.steps[i - 1], items.steps[i + 1]);
        } else if (keyword == KEY_CORNER) {
            add_corners(f, &result);
        } else if (keyword >= KEY_FIRST && keyword <= KEY_ENDS) {
            add_places(f, &result,
                       keyword == KEY_MIDDLE ? PLACE_MIDDLE
                       : keyword == KEY_LAST ? -1
                                             : 1,
                       1);
            if (keyword == KEY_ENDS)
                add_places(f, &result, -1, 1);
        } else {
            add_measure(f, &result, fill_amount(f, items_part(items, i, 1), false), true);
        }
    }
    result.pick = f->failed ? NULL : common_pick(f, items, result.operands);
    return result;
}

void operands_clear(Operands *operands) {
    g_array_unref(operands->operands);
}

json_t *fill_list(Filler *f, SketchItems items) {
    const Dimension *things = table_things(f->table);
    const char *table = f->table->table->name;
    if (!things && f->table->table->axis_count && !names_cells(f, items)) {
        Selection lines = {0};
        select_items(f, &lines, items);
        return make(f, "{s:s, s:O*}", "value", table, "select",
                    json_object_size(lines.picks) ? lines.picks : NULL);
    }
    g_auto(Operands) all = fill_operands(
        f, items.count ? items : (SketchItems){&(SketchStep){.keyword = KEY_WHO}, 1}, NULL);
    // A list that is named one by one keeps its order.
    if (json_is_object(all.pick) && !lists_places(f->table))
        return thing_value(f, json_object_size(all.pick) ? all.pick : NULL);
    json_t *list = make(f, "[]");
    for (guint i = 0; i < all.operands->len; i++)
        json_array_append(list, operand_measure(f, g_array_index(all.operands, Operand, i), NULL));
    return json_array_size(list) ? list : fail(f, NULL);
}
