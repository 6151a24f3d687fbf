#include <math.h>

#include "words/rules/window.h"

enum {
    DAYS_A_WEEK = 7
};

// Neighbouring words that name members of one dimension: "Monday, Wednesday or Friday".
typedef struct {
    int dimension;
    const ValueSet *members;
    bool any;
    int last; // word
} Mention;

static const ValueSet *members_in(const Builder *builder, const Layout *layout, int index, int d) {
    const Word *word = frame_word(builder->frame, index);
    const ValueSet *set = layout->sets[d];
    if (word->sense == SENSE_REST)
        return d == layout->value && layout->can_rest
                   ? set_between(builder->problem, set, layout->rest, layout->rest)
                   : NULL;
    if (word->sense == SENSE_MEMBERS && word->noun >= NOUN_ROW && layout->value == 2 &&
        d != (word->noun == NOUN_COLUMN))
        return NULL;
    if (word->sense == SENSE_NUMBER && set->boolean)
        return word->number == 0 || word->number == 1
                   ? set_range(builder->problem, word->number, word->number, NULL)
                   : NULL;
    return word_members(builder->problem, word, set);
}

// A bare number is a value if it can be, and else a place on the axis of times.
static int choose_dimension(const Builder *builder, const Pattern *pattern, int index) {
    const Layout *layout = &pattern->layout;
    const Word *word = frame_word(builder->frame, index);
    if (word_is_numeral(word)) {
        bool value = !layout->table->domain->boolean &&
                     (set_is_numeric(layout->table->domain) ||
                      (layout->value <= 1 && layout->time == NO_DIMENSION &&
                       !set_is_numeric(layout->sets[0])));
        int axis = layout->step != NO_DIMENSION ? layout->step : MAX(layout->value - 1, 0);
        int d = value ? layout->value : axis;
        return members_in(builder, layout, index, d) ? d : NO_DIMENSION;
    }
    int found = NO_DIMENSION;
    for (int d = 0; d <= layout->value; d++)
        if (members_in(builder, layout, index, d) &&
            (found == NO_DIMENSION ||
             (pattern->slots[found].members && !pattern->slots[d].members)))
            found = d;
    return found;
}

static int next_mention(const Builder *builder, Role roles, int start) {
    const Frame *frame = builder->frame;
    int i = frame_find(frame, roles, start);
    while (i >= 0 && (builder->used[i] || frame_word(frame, i)->sense == SENSE_NONE))
        i = frame_find(frame, roles, i + 1);
    return i;
}

static bool any_between(const Frame *frame, int from, int to, Role roles, const char *texts) {
    for (int i = from + 1; i < to; i++)
        if (frame->roles[i] & roles || words_have(frame->words, i, texts))
            return true;
    return false;
}

// The word with a role that stands just before a mention, if it has one of `roles`; else -1.
static int role_before(const Frame *frame, int index, Role roles) {
    for (int i = index - 1; i >= MAX(index - 3, 0); i--)
        if (frame->roles[i] != ROLE_NONE)
            return frame->roles[i] & roles ? i : -1;
    return -1;
}

// "before Wednesday", "from day 3 onwards", and in a count, "above 5".
static void widen_by_bound(Builder *builder, const Layout *layout, int first, Mention *mention) {
    const Frame *frame = builder->frame;
    Role roles = ROLES_DIRECTIONS | ROLE_AT_LEAST | ROLE_AT_MOST;
    const ValueSet *set = layout->sets[mention->dimension];
    bool about_value = mention->dimension == layout->value;
    if (!set_is_ordered(set) || (frame->kind != KIND_MATCH && frame->kind != KIND_COUNT))
        return;
    int bound = role_before(frame, first, about_value ? ROLES_DIRECTIONS : roles);
    if (bound < 0 && words_have(frame->words, mention->last + 1, "on onwards onward") &&
        frame->roles[mention->last + 1] == ROLE_AT_LEAST)
        bound = mention->last + 1;
    if (bound < 0)
        return;
    Role role = frame->roles[bound];
    const ValueSet *members = mention->members;
    builder->used[bound] = true;
    mention->members =
        role & (ROLE_BELOW | ROLE_AT_MOST)
            ? set_between(builder->problem, set, set->min,
                          role == ROLE_BELOW ? members->min - 1 : members->max)
            : set_between(builder->problem, set,
                          role == ROLE_ABOVE ? members->max + 1 : members->min, set->max);
    mention->any = about_value;
}

static bool read_mention(Builder *builder, const Pattern *pattern, int first, Mention *mention) {
    const Frame *frame = builder->frame;
    const Layout *layout = &pattern->layout;
    int d = choose_dimension(builder, pattern, first);
    if (d == NO_DIMENSION)
        return false;
    const ValueSet *latest = members_in(builder, layout, first, d);
    *mention = (Mention){d, latest, word_is_numeral(frame_word(frame, first)), first};
    mention->any &= latest->size > 1;
    bool between = role_before(frame, first, ROLE_RANGE) >= 0;
    for (int i; mention->members; mention->last = i, between = false) {
        builder->used[mention->last] = true;
        i = next_mention(builder, ~0, mention->last + 1);
        if (i < 0 || frame->roles[i] != frame->roles[first] ||
            word_is_numeral(frame_word(frame, i)) != word_is_numeral(frame_word(frame, first)))
            break;
        const ValueSet *more = members_in(builder, layout, i, d);
        // In "Monday's early and late on Tuesday", the second shift starts another pattern.
        bool own_time = pattern->located && words_have(frame->words, i + 1, "on") &&
                        words_have(frame->words, i + 2, SHOWN_TIME) &&
                        layout->time != NO_DIMENSION && pattern->slots[layout->time].members;
        if (!more || own_time)
            break;
        bool range = between || any_between(frame, mention->last, i, ROLE_RANGE, "- through");
        if (range)
            more = set_between(builder->problem, layout->sets[d], MIN(latest->min, more->min),
                               MAX(latest->max, more->max));
        mention->members = range && mention->last == first
                               ? more
                               : set_with(builder->problem, mention->members, more);
        mention->any |=
            any_between(frame, mention->last, i, ROLE_OR, "or") || (range && d == layout->value);
        latest = more;
    }
    if (mention->members)
        widen_by_bound(builder, layout, first, mention);
    return mention->members && mention->members->size;
}

static void locate(Problem *problem, Pattern *pattern, VarId variable) {
    Slot value = pattern->slots[pattern->layout.value];
    *pattern = (Pattern){layout_of(problem->variables[variable].table), .role = pattern->role,
                         .located = true};
    const Table *table = pattern->layout.table;
    int positions[MAX_AXES];
    table_positions(table, variable, positions);
    for (int a = 0; a < table->axis_count; a++) {
        int member = set_member(table->axes[a], positions[a]);
        pattern->slots[a].members = set_between(problem, table->axes[a], member, member);
    }
    pattern->slots[table->axis_count] = value;
}

// Starts another pattern at the word `index`; NULL when there are too many.
static Pattern *add_pattern(Builder *builder, Patterns *patterns, int previous, int index) {
    if (patterns->count == MAX_PATTERNS)
        return NULL;
    patterns->any |= any_between(builder->frame, previous, index, ROLE_OR, "or");
    Pattern *pattern = &patterns->items[patterns->count++];
    *pattern = (Pattern){pattern[-1].layout, .role = builder->frame->roles[index]};
    return pattern;
}

// Adds the variable at `index`, and those before it that "x1 to x5" takes in.
static Pattern *add_variable(Builder *builder, Patterns *patterns, int previous, int index) {
    const Frame *frame = builder->frame;
    VarId last = frame_word(frame, index)->variable, first = last;
    if (previous == index - 2 && previous >= 0 && frame->roles[previous] == frame->roles[index] &&
        frame_word(frame, previous)->sense == SENSE_VARIABLE &&
        words_have(frame->words, index - 1, "to through -"))
        first = MIN(frame_word(frame, previous)->variable + 1, last);
    Pattern *pattern = &patterns->items[patterns->count - 1];
    for (VarId variable = first; variable <= last && pattern; variable++) {
        if (pattern->located)
            pattern = add_pattern(builder, patterns, previous, index);
        if (pattern) {
            locate(builder->problem, pattern, variable);
            pattern->word = index;
        }
    }
    builder->used[index] = true;
    return pattern;
}

bool patterns_read(Builder *builder, Role roles, Patterns *patterns) {
    const Frame *frame = builder->frame;
    Pattern *pattern = &patterns->items[0];
    int i = next_mention(builder, roles, 0), previous = -1;
    *pattern = (Pattern){builder->layout, .role = i < 0 ? ROLE_NONE : frame->roles[i]};
    patterns->count = 1;
    patterns->any = false;
    for (; i >= 0; previous = i, i = next_mention(builder, roles, i + 1)) {
        Mention mention;
        if (frame_word(frame, i)->sense == SENSE_VARIABLE) {
            pattern = add_variable(builder, patterns, previous, i);
        } else if (frame_word(frame, i)->sense == SENSE_REST && !pattern->layout.can_rest) {
            builder->used[i] = pattern->absent = true;
        } else if (read_mention(builder, pattern, i, &mention)) {
            if (pattern->slots[mention.dimension].members)
                pattern = add_pattern(builder, patterns, previous, i);
            if (!pattern)
                return false;
            pattern->slots[mention.dimension] = (Slot){mention.members, .any = mention.any};
            pattern->located |= mention.dimension != pattern->layout.value;
            i = mention.last;
        } else {
            return false;
        }
        if (!pattern)
            return false;
    }
    return true;
}

static void inherit(Pattern *heir, const Pattern *from) {
    for (int d = 0; d <= heir->layout.value; d++) {
        int same = d == heir->layout.value ? from->layout.value : d;
        bool alike = same == from->layout.value
                         ? d == heir->layout.value &&
                               heir->layout.sets[d]->enum_type == from->layout.sets[same]->enum_type
                         : heir->layout.table == from->layout.table;
        if (alike && !heir->slots[d].members)
            heir->slots[d] = from->slots[same];
    }
    heir->absent |= from->absent;
}

void patterns_inherit(Patterns *patterns) {
    for (int i = 1; i < patterns->count; i++)
        inherit(&patterns->items[i], &patterns->items[i - 1]);
    for (int i = patterns->count - 2; i >= 0; i--)
        inherit(&patterns->items[i], &patterns->items[i + 1]);
}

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
    if (word->noun >= NOUN_ROW && index != builder->line)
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

static bool apply_exceptions(Builder *builder, Patterns *patterns) {
    for (int i = next_mention(builder, ROLE_EXCEPT, 0); i >= 0;
         i = next_mention(builder, ROLE_EXCEPT, i)) {
        Mention mention;
        if (!read_mention(builder, &patterns->items[0], i, &mention))
            return false;
        for (int p = 0; p < patterns->count; p++) {
            Pattern *pattern = &patterns->items[p];
            if (pattern->layout.table != patterns->items[0].layout.table)
                return false;
            Slot *slot = &pattern->slots[mention.dimension];
            const ValueSet *all = pattern->layout.sets[mention.dimension];
            slot->members =
                set_without(builder->problem, slot->members ? slot->members : all, mention.members);
            slot->any = !slot->each && mention.dimension != pattern->layout.time;
            if (!slot->members)
                return false;
        }
    }
    return true;
}

static void apply_setting(const Setting *setting, Pattern *pattern) {
    for (int g = 0; g < setting->count; g++)
        for (int d = 0; d <= pattern->layout.value; d++)
            if (!pattern->slots[d].members &&
                sets_are_alike(setting->given[g].set, pattern->layout.sets[d]))
                pattern->slots[d].key = setting->given[g].key;
}

bool patterns_qualify(Builder *builder, Patterns *patterns) {
    for (int i = 0; i < patterns->count; i++)
        apply_setting(builder->setting, &patterns->items[i]);
    const Frame *frame = builder->frame;
    for (int i = 0; i < frame->words->count; i++) {
        const Word *word = frame_word(frame, i);
        bool shape = word->noun >= NOUN_BOX && !word->set && patterns->items[0].layout.grid;
        if (frame->roles[i] == ROLE_EACH && word->sense == SENSE_NONE
                ? !apply_each(builder, patterns, i)
                : shape && !apply_shape(builder, patterns, word))
            return false;
    }
    return apply_exceptions(builder, patterns);
}

bool patterns_fill(Builder *builder, Patterns *patterns) {
    const GPtrArray *tables = builder->problem->tables;
    Pattern blank = patterns->items[0];
    if (blank.layout.value || blank.located)
        return true;
    bool booleans = builder->frame->kind == KIND_COUNT && slot_is_free(&blank.slots[0]);
    patterns->count = 0;
    for (guint t = 0; t < tables->len && tables->len <= MAX_PATTERNS; t++) {
        const Table *table = tables->pdata[t];
        blank.layout = layout_of(table);
        if (!table->axis_count && table->domain->boolean == booleans)
            patterns->items[patterns->count++] = blank;
    }
    return patterns->count > 0;
}

bool patterns_spread(Problem *problem, Patterns *patterns, int only) {
    Pattern whole = patterns->items[0];
    int found = NO_DIMENSION;
    for (int d = 0; d <= whole.layout.value; d++) {
        const Slot *slot = &whole.slots[d];
        if (slot->members && slot->members->size > 1 && (only == NO_DIMENSION || d == only) &&
            (found == NO_DIMENSION || d == whole.layout.person || found == whole.layout.time))
            found = d;
    }
    if (patterns->count > 1 || found == NO_DIMENSION ||
        whole.slots[found].members->size > MAX_PATTERNS)
        return patterns->count > 1;
    const ValueSet *members = whole.slots[found].members;
    patterns->count = members->size;
    patterns->any = whole.slots[found].any;
    for (int i = 0; i < members->size; i++) {
        int member = set_member(members, i);
        patterns->items[i] = whole;
        patterns->items[i].slots[found] =
            (Slot){.members = set_range(problem, member, member, members->enum_type)};
    }
    return true;
}

int patterns_differ_in(const Patterns *patterns) {
    for (int d = patterns->items[0].layout.value; d >= 0; d--)
        if (!patterns_agree(patterns, d))
            return d;
    return NO_DIMENSION;
}
