// What "each ..." ranges over: an axis, the values, weeks, boxes or diagonals.
#include <math.h>

#include "reader/rules/window.h"

// Cuts an axis into blocks of `length`, with an outer loop over them.
static bool cut_into_blocks(Builder *builder, Pattern *pattern, int axis, int length) {
    static const ValueSet UNNAMED = {0};
    Problem *problem = builder->problem;
    const ValueSet *set = pattern->layout.sets[axis];
    if (length < 1 || set->members || set->size % length)
        return false;
    const ValueSet *blocks = set_range(problem, 0, set->size / length - 1, NULL);
    builder->hint = NULL;
    const Expr *block =
        loops_add(builder, &builder->outer, &UNNAMED, expr_value_set(problem, blocks));
    const Expr *base = make_binary(builder, OP_TIMES, expr_number(problem, length), block);
    Slot *slot = &pattern->slots[axis];
    slot->length = length;
    if (set->enum_type || !pattern->layout.grid)
        slot->start = make_shifted(builder, base, set->min);
    else
        slot->base = make_shifted(builder, base, set->min - 1);
    return base != NULL;
}

// Keeps only the box that "the third box" or "the top left box" means, counting along the rows.
static bool pick_box(Builder *builder, Pattern *pattern, int64_t place, const int *lengths) {
    const ValueSet *const *sets = pattern->layout.sets;
    int across = sets[1]->size / lengths[1], count = across * (sets[0]->size / lengths[0]);
    int64_t index = place == PLACE_MIDDLE ? count / 2 : place < 0 ? count + place : place - 1;
    for (int a = 0; a < 2; a++) {
        int64_t first = sets[a]->min + lengths[a] * (a ? index % across : index / across);
        pattern->slots[a].members =
            set_between(builder->problem, sets[a], first, first + lengths[a] - 1);
    }
    return index >= 0 && index < count;
}

static bool cut_into_boxes(Builder *builder, Pattern *pattern, const Word *box) {
    int side = pattern->layout.sets[0]->size, rows = (int)sqrt(side);
    while (side % rows)
        rows--;
    int shape[] = {box->rows ? box->rows : rows, box->rows ? box->columns : side / rows};
    bool turned = shape[0] != shape[1] && builder_doubt(builder, DOUBT_FAIR);
    int lengths[] = {shape[turned], shape[!turned]};
    for (int a = 0; a < 2; a++)
        if (lengths[a] < 1 || lengths[a] > pattern->layout.sets[a]->size)
            return false;
    // A complaint about one box is likely to be about all of them.
    if (box->numbered &&
        frame_has(builder->frame, ROLE_EXCESS) == builder_doubt(builder, DOUBT_FAIR))
        return pick_box(builder, pattern, box->number, lengths);
    return cut_into_blocks(builder, pattern, 0, lengths[0]) &&
           cut_into_blocks(builder, pattern, 1, lengths[1]);
}

// Boxes, diagonals and corners. Both diagonals make two patterns.
static bool apply_shape(Builder *builder, Patterns *patterns, const Word *word) {
    Pattern *pattern = &patterns->items[0];
    const Layout *layout = &pattern->layout;
    if (layout->value != 2 || patterns->count > 1 || pattern->diagonal)
        return false;
    pattern->located = true;
    if (word->noun == NOUN_BOX)
        return cut_into_boxes(builder, pattern, word);
    for (int a = 0; a < 2 && word->noun == NOUN_CORNER; a++)
        pattern->slots[a].members = word_members(
            builder->problem, &(Word){.sense = SENSE_ORDINAL, .number = PLACE_EITHER_END},
            layout->sets[a]);
    if (word->noun == NOUN_CORNER)
        return true;
    pattern->diagonal = builder_says(builder, "anti other secondary") ? -1 : 1;
    if (word->plural || builder_says(builder, "either each every any")) {
        patterns->items[patterns->count] = *pattern;
        patterns->items[patterns->count++].diagonal *= -1;
    }
    return set_is_numeric(layout->sets[0]) && set_equal(layout->sets[0], layout->sets[1]);
}

// For a noun that the problem does not use: the likeliest dimension that nothing else claims.
static int guess_dimension(const Builder *builder, const Pattern *pattern) {
    const Layout *layout = &pattern->layout;
    if (layout->value <= 1 && builder->frame->kind == KIND_COUNT &&
        slot_is_free(&pattern->slots[layout->value]))
        return layout->value;
    int unit = builder_unit(builder, layout), found = NO_DIMENSION;
    for (int d = 0; d <= layout->value; d++)
        if (slot_is_free(&pattern->slots[d]) && d != unit && !layout->sets[d]->boolean &&
            (found == NO_DIMENSION || d == layout->person || found == layout->time))
            found = d;
    return found;
}

static bool apply_each(Builder *builder, Patterns *patterns, int index) {
    const Word *word = frame_word(builder->frame, index);
    Pattern *first = &patterns->items[0];
    const Layout *layout = &first->layout;
    bool whole = !word->set && words_have(builder->frame->words, index,
                                          "grid board puzzle plan rota roster schedule timetable");
    if (whole || (word->noun >= NOUN_ROW && index != builder->line))
        return true;
    if (word->noun >= NOUN_BOX && !word->set)
        return apply_shape(builder, patterns, word);
    int d = dimension_named(layout, word);
    if (d == NO_DIMENSION && noun_is_time(word->noun)) {
        bool weeks = word->noun == NOUN_WEEK && layout->time != NO_DIMENSION &&
                     layout->nouns[layout->time] == NOUN_DAY &&
                     !first->slots[layout->time].length &&
                     layout->sets[layout->time]->size > DAYS_A_WEEK;
        if (weeks && builder_says(builder, "rolling sliding consecutive"))
            return window_slide(builder, &builder->outer, first, layout->time, DAYS_A_WEEK);
        // Any other time that is no axis is the whole of the plan.
        if (weeks || layout->time != NO_DIMENSION)
            return !weeks || cut_into_blocks(builder, first, layout->time, DAYS_A_WEEK);
    }
    bool all_cells = word->noun == NOUN_CELL || words_have(builder->frame->words, index, "thing") ||
                     (d == layout->value && builder->frame->kind != KIND_COUNT &&
                      builder->frame->kind != KIND_RUN && d != layout->person);
    // "The pupils have art every day": they are not in the table.
    if (d == NO_DIMENSION && word->noun == NOUN_PERSON && layout->step != layout->time)
        return true;
    if (d == NO_DIMENSION && !all_cells)
        d = guess_dimension(builder, first);
    for (int i = 0; i < patterns->count; i++) {
        Pattern *pattern = &patterns->items[i];
        int value = pattern->layout.value;
        for (int a = 0; a < value && all_cells; a++)
            if (builder->frame->kind != KIND_SAME && builder->frame->kind != KIND_SUM)
                pattern->slots[a].each = index + 1;
        if (!all_cells && d != NO_DIMENSION)
            pattern->slots[d == layout->value ? value : d].each = index + 1;
    }
    return true;
}

bool patterns_apply_each(Builder *builder, Patterns *patterns) {
    const Frame *frame = builder->frame;
    for (int i = 0; i < frame->words->count; i++) {
        const Word *word = frame_word(frame, i);
        bool shape = word->noun >= NOUN_BOX && !word->set && patterns->items[0].layout.grid;
        if (frame->roles[i] == ROLE_EACH && word->sense == SENSE_NONE
                ? !apply_each(builder, patterns, i)
                : shape && !apply_shape(builder, patterns, word))
            return false;
    }
    return true;
}
