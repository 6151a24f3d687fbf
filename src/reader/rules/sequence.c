// Runs and successions: "no three nights in a row", "a night can't be followed by an early".
#include "reader/rules/kinds.h"
#include "reader/rules/limit.h"
#include "reader/rules/window.h"

int window_axis(const Builder *builder, const Pattern *pattern) {
    const Layout *layout = &pattern->layout;
    const Frame *frame = builder->frame;
    int axis = layout->step;
    for (int i = 0; i < frame->words->count; i++) {
        int named = dimension_named(layout, frame_word(frame, i));
        if (frame->roles[i] & (ROLE_UNIT | ROLE_NONE) &&
            frame_word(frame, i)->sense == SENSE_NONE && named != NO_DIMENSION &&
            named != layout->value && noun_is_time(layout->nouns[named]))
            axis = named;
    }
    const ValueSet *named = axis == NO_DIMENSION ? NULL : pattern->slots[axis].members;
    if (named && named->size == 1 && axis != layout->time)
        return layout->time;
    for (int a = layout->value - 1; a >= 0 && axis == NO_DIMENSION; a--)
        if (a != layout->person && slot_is_free(&pattern->slots[a]))
            axis = a;
    return axis;
}

bool window_slide(Builder *builder, Loops *loops, Pattern *pattern, int axis, int64_t length) {
    const ValueSet *set = pattern->layout.sets[axis];
    Slot *slot = &pattern->slots[axis];
    if (length < 1 || length > set->size || slot->key)
        return false;
    const ValueSet *starts =
        set_between(builder->problem, set, set->min, set_member(set, set->size - (int)length));
    *slot = (Slot){slot->members, .length = (int)length,
                   .start = loops_add_members(builder, loops, set, starts)};
    return slot->start != NULL;
}

int64_t window_length(Builder *builder, Role role, int64_t unstated) {
    FOR_EACH_WORD (i, builder->frame, role)
        if (frame_word(builder->frame, i)->sense == SENSE_NUMBER) {
            builder->used[i] = true;
            return frame_word(builder->frame, i)->number;
        }
    return unstated;
}

bool window_is_spacing(const Builder *builder) {
    return frame_has(builder->frame, ROLE_GAP | ROLE_SPAN) &&
           !frame_has(builder->frame, ROLE_AMOUNT) && builder_says(builder, "between apart");
}

bool window_apply(Builder *builder, Pattern *pattern) {
    if (!frame_has(builder->frame, ROLE_SPAN | ROLE_GAP))
        return true;
    int axis = window_axis(builder, pattern);
    if (axis == NO_DIMENSION)
        return false;
    const Frame *frame = builder->frame;
    int at = frame_find(frame, ROLE_SPAN | ROLE_GAP, 0);
    int64_t length = window_length(builder, ROLE_SPAN | ROLE_GAP, 0);
    int noun = at + 1 + words_have(frame->words, at + 1, "consecutive -");
    if (pattern->layout.nouns[axis] == NOUN_DAY && words_have(frame->words, noun, "week weeks"))
        length *= DAYS_A_WEEK;
    length += frame_has(frame, ROLE_GAP);
    return length == pattern->layout.sets[axis]->size || // "over the two weeks"
           window_slide(builder, &builder->outer, pattern, axis, length);
}

// Whether a sequence is followed separately for each member of a dimension. Where people are the
// values, an open shift means "any shift" instead, and so does an open period of a timetable.
static bool is_track(const Pattern *pattern, int d) {
    const Layout *layout = &pattern->layout;
    const Slot *slot = &pattern->slots[d];
    if (d == layout->value)
        return d == layout->person || slot->each || (!slot->members && !layout->can_rest);
    return d == layout->person || slot->each || d == layout->time ||
           (layout->person == NO_DIMENSION && !slot->any && (d != layout->step || slot->members));
}

// "No value twice running" needs no loop over the values.
static const Expr *differ_from_next(Builder *builder, Pattern earlier, Pattern later, int axis,
                                    Operator op) {
    for (int a = 0; a < earlier.layout.value; a++) {
        bool common = !earlier.slots[a].members && !later.slots[a].members;
        if (a == axis || !pattern_bind(builder, &builder->outer, &earlier, a))
            continue;
        if (common)
            later.slots[a].key = earlier.slots[a].key;
        pattern_bind(builder, &builder->outer, &later, a);
    }
    if (!pattern_bind_steps(builder, &earlier, &later, axis, 1))
        return NULL;
    return make_binary(builder, op, pattern_cell(builder, &earlier), pattern_cell(builder, &later));
}

static bool is_one_cell_of_anyone(const Pattern *pattern, int axis) {
    const Layout *layout = &pattern->layout;
    const Slot *value = &pattern->slots[layout->value];
    for (int a = 0; a < layout->value; a++) {
        const ValueSet *members = pattern->slots[a].members;
        if (a != axis && !is_track(pattern, a) && (!members || members->size > 1))
            return false;
    }
    return is_track(pattern, layout->value) && !value->members && !value->key && !pattern->absent &&
           !(layout->can_rest && layout->table->domain->enum_type);
}

// "At least two days off in a row": once, or whenever they come.
static const Expr *require_run(Builder *builder, Pattern pattern, int axis, int64_t length) {
    Problem *problem = builder->problem;
    Loops starts = {0}, days = {0};
    if (frame_has(builder->frame, ROLE_AMONG) == builder_doubt(builder, DOUBT_CLOSE)) {
        if (!window_slide(builder, &starts, &pattern, axis, length) ||
            !pattern_bind(builder, &days, &pattern, axis))
            return NULL;
        return loops_wrap(problem, &starts, CALL_EXISTS,
                          loops_wrap(problem, &days, CALL_FORALL, pattern_holds(builder, pattern)));
    }
    // A run that starts goes on for `length` places, or to the end of the axis.
    Pattern before = pattern, start = pattern;
    if (length < 2 || length > MAX_VARIABLES ||
        !pattern_bind_steps(builder, &before, &start, axis, 1))
        return NULL;
    const ValueSet *set = pattern.layout.sets[axis];
    const Expr *first = start.slots[axis].key;
    const Expr *key = pattern.slots[axis].key = loops_add_members(builder, &days, set, set);
    if (!days.count)
        return NULL;
    loops_filter(builder, &days, make_binary(builder, OP_GT, key, first));
    loops_filter(builder, &days,
                 make_binary(builder, OP_LT, key, make_shifted(builder, first, length)));
    const Expr *begins =
        make_binary(builder, OP_AND, make_not(problem, pattern_holds(builder, before)),
                    pattern_holds(builder, start));
    return make_binary(builder, OP_IMPLIES, begins,
                       loops_wrap(problem, &days, CALL_FORALL, pattern_holds(builder, pattern)));
}

static const Expr *limit_run(Builder *builder, Pattern pattern, int axis, int64_t longest) {
    Problem *problem = builder->problem;
    bool without = frame_has(builder->frame, ROLE_DIFFER) &&
                   builder_says(builder, "without"); // "four days without a rest"
    if (longest == 1) {
        Pattern next = pattern;
        if (!pattern_bind_steps(builder, &pattern, &next, axis, 1))
            return NULL;
        const Expr *now = pattern_holds(builder, pattern), *then = pattern_holds(builder, next);
        return without ? make_binary(builder, OP_OR, now, then)
                       : make_binary(builder, OP_IMPLIES, now, make_not(problem, then));
    }
    Loops days = {0};
    if (longest < 1 || !window_slide(builder, &builder->outer, &pattern, axis, longest + 1) ||
        !pattern_bind(builder, &days, &pattern, axis))
        return NULL;
    const Expr *count = loops_wrap(problem, &days, CALL_COUNT, pattern_holds(builder, pattern));
    return make_binary(builder, without ? OP_GE : OP_LE, count,
                       expr_number(problem, without ? 1 : longest));
}

const Expr *build_run(Builder *builder) {
    g_autofree Patterns *patterns = g_new(Patterns, 1);
    if (!patterns_read(builder, ROLES_MENTIONS, patterns) || !patterns_qualify(builder, patterns))
        return NULL;
    Pattern *pattern = &patterns->items[0];
    int axis = window_axis(builder, pattern);
    if (axis == NO_DIMENSION || patterns->count > 1 || pattern->slots[axis].key)
        return NULL;
    Limit limit = limit_read(builder, ROLE_AMOUNT, 2);
    limit_observe(builder, &limit, 2, pattern->layout.sets[axis]->size);
    bool changes = frame_has(builder->frame, ROLE_DIFFER) && !frame_has(builder->frame, ROLE_NOT);
    if (limit.op == OP_NE || (limit.op == OP_EQ && (builder->describes || changes)))
        limit.op = OP_LT;
    limit = limit_closed(limit);
    int person = pattern->layout.person;
    if ((builder->describes || frame_has(builder->frame, ROLE_EXCESS)) && person != NO_DIMENSION &&
        builder->example_shown != builder_doubt(builder, DOUBT_CLOSE))
        pattern->slots[person] = (Slot){0};
    if (limit.op == OP_LE && limit.number == 1 && is_one_cell_of_anyone(pattern, axis))
        return differ_from_next(builder, *pattern, *pattern, axis, OP_NE);
    for (int d = 0; d <= pattern->layout.value; d++)
        if (d != axis && is_track(pattern, d) &&
            !pattern_bind(builder, &builder->outer, pattern, d))
            return NULL;
    if (limit.op == OP_IN)
        return NULL;
    return limit.op == OP_LE ? limit_run(builder, *pattern, axis, limit.number)
                             : require_run(builder, *pattern, axis, limit.number);
}

// The two events of a succession, with what the scope says about both.
static bool read_events(Builder *builder, Patterns *events) {
    const Frame *frame = builder->frame;
    g_autofree Patterns *read = g_new(Patterns, 3);
    const Role roles[] = {ROLE_SUBJECT, ROLE_OBJECT, ROLE_SCOPE};
    for (int i = 0; i < 3; i++)
        if (!patterns_read(builder, roles[i], &read[i]) || read[i].count > 1)
            return false;
    bool swapped = frame->kind == KIND_OFFSET && frame_has(frame, ROLE_ABOVE);
    Pattern *first = &read[swapped].items[0], *second = &read[!swapped].items[0];
    int person = first->layout.person;
    for (int d = 0; d <= first->layout.value; d++) {
        const Slot *scope = &read[2].items[0].slots[d];
        Slot *a = &first->slots[d], *b = &second->slots[d];
        if (scope->members && !a->members)
            *a = *scope;
        if (scope->members && !b->members)
            *b = *scope;
        if (d == person && (!a->members || !b->members))
            *a = *b = a->members ? *a : *b;
    }
    events->count = 2;
    events->items[0] = *first;
    events->items[1] = *second;
    return first->layout.table == second->layout.table && patterns_qualify(builder, events);
}

// The event at each of `length` places that end (or start) at its key.
static const Expr *holds_throughout(Builder *builder, Pattern event, int axis, int64_t from,
                                    int64_t to, bool denied) {
    Loops loops = {0};
    const ValueSet *set = event.layout.sets[axis];
    if (from != to) {
        const Expr *anchor = event.slots[axis].key;
        const Expr *key = event.slots[axis].key = loops_add_members(builder, &loops, set, set);
        if (!loops.count)
            return NULL;
        loops_filter(builder, &loops,
                     make_binary(builder, OP_GE, key, make_shifted(builder, anchor, from)));
        loops_filter(builder, &loops,
                     make_binary(builder, OP_LE, key, make_shifted(builder, anchor, to)));
    }
    const Expr *holds = pattern_holds(builder, event);
    return loops_wrap(builder->problem, &loops, CALL_FORALL,
                      denied ? make_not(builder->problem, holds) : holds);
}

const Expr *build_follow(Builder *builder) {
    const Frame *frame = builder->frame;
    g_autofree Patterns *events = g_new(Patterns, 1);
    if (!frame_has(frame, ROLE_OBJECT) && !builder_says(builder, "work works working"))
        builder->strain = 2 * DOUBT_FAIR;
    if (!frame_has(frame, ROLE_SUBJECT | ROLE_SPAN) || !read_events(builder, events))
        return NULL;
    Pattern *earlier = &events->items[0], *later = &events->items[1];
    int axis = window_axis(builder, earlier);
    int64_t before = window_length(builder, ROLE_SPAN, 1),
            after = window_length(builder, ROLE_AMOUNT, 1);
    bool denied = builder_denies(builder, ROLE_NOT);
    int person = earlier->layout.person;
    if (builder->describes && person != NO_DIMENSION && !builder_doubt(builder, DOUBT_CLOSE))
        earlier->slots[person] = later->slots[person] = (Slot){0};
    if (axis == NO_DIMENSION || earlier->slots[axis].key || before < 1 || after < 1)
        return NULL;
    if (before == 1 && after == 1 && is_one_cell_of_anyone(earlier, axis) &&
        is_one_cell_of_anyone(later, axis))
        return differ_from_next(builder, *earlier, *later, axis, denied ? OP_NE : OP_EQ);
    for (int d = 0; d <= earlier->layout.value; d++)
        if (d != axis && is_track(earlier, d) && patterns_agree(events, d) &&
            !patterns_share(builder, &builder->outer, events, d))
            return NULL;
    const ValueSet *set = earlier->layout.sets[axis];
    // Near the end of the axis, "two days off" asks for nothing, or else for the days that are
    // left.
    int64_t room = after > 1 && (denied || builder_doubt(builder, DOUBT_CLOSE)) ? 1 : after;
    if (before + room > set->size)
        return NULL;
    if (before > 1 || room > 1)
        earlier->slots[axis].members =
            set_between(builder->problem, set, set_member(set, (int)before - 1),
                        set_member(set, set->size - 1 - (int)room));
    if (!pattern_bind_steps(builder, earlier, later, axis, 1))
        return NULL;
    bool backwards = !denied && (frame->kind == KIND_PRECEDE) != builder_doubt(builder, DOUBT_FAR);
    const Expr *cause = holds_throughout(builder, *earlier, axis, 1 - before, 0, false);
    const Expr *effect = holds_throughout(builder, *later, axis, 0, after - 1, denied);
    return make_binary(builder, OP_IMPLIES, backwards ? effect : cause, backwards ? cause : effect);
}
