#include "reader/rules/pattern.h"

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
    bool after_from =
        words_have(frame->words, first - 1 - words_have(frame->words, first - 1, "the"), "from");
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
        bool range = between || any_between(frame, mention->last, i, ROLE_RANGE, "- through") ||
                     (after_from && any_between(frame, mention->last, i, 0, "to until till"));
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
    return patterns_apply_each(builder, patterns) && apply_exceptions(builder, patterns);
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
