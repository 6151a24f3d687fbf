// Rules that say what goes with what: "Ben doesn't do nights".
#include "reader/rules/kinds.h"
#include "reader/rules/operands.h"
#include "reader/rules/things.h"
#include "reader/rules/together.h"

// Whether "third" can be a place in another list, as this one has no order.
static bool is_ranked_elsewhere(const Builder *builder) {
    const GArray *layouts = lexicon_layouts(builder->lexicon);
    for (guint t = 0; t < layouts->len && layout_is_unordered(&builder->layout); t++) {
        const Layout *other = &g_array_index(layouts, Layout, t);
        if (other->value == 1 && set_is_ordered(other->sets[1]))
            return true;
    }
    return false;
}

// Whether both sides name cells, or the labels belong to more than one list.
static bool relates_things(const Builder *builder) {
    const Frame *frame = builder->frame;
    const Layout *layout = &builder->layout;
    Role cells = 0;
    bool foreign = false;
    FOR_EACH_WORD (i, frame, ROLES_SIDES) {
        const Word *word = frame_word(frame, i);
        if (word->sense == SENSE_VARIABLE || list_of_label(builder, i, false))
            cells |= frame->roles[i];
        bool fits = false;
        for (int d = 0; d <= layout->value; d++)
            fits |= word_members(builder->problem, word, layout->sets[d]) != NULL;
        fits &= word->sense != SENSE_ORDINAL || !is_ranked_elsewhere(builder);
        foreign |=
            !fits && layout->value == 1 && (word->sense == SENSE_MEMBERS || word_is_numeral(word));
    }
    return cells == ROLES_SIDES || foreign;
}

// Whether subject and object name the same dimension: "Anna works with Ben".
static bool relates_peers(const Builder *builder) {
    const Frame *frame = builder->frame;
    const Layout *layout = &builder->layout;
    FOR_EACH_WORD (s, frame, ROLE_SUBJECT)
        FOR_EACH_WORD (o, frame, ROLE_OBJECT) {
            const Word *a = frame_word(frame, s), *b = frame_word(frame, o);
            if (a->sense != SENSE_MEMBERS || b->sense != SENSE_MEMBERS || a->noun != b->noun ||
                !sets_are_alike(a->set, b->set))
                continue;
            int dimensions = 0;
            for (int d = 0; d <= layout->value; d++)
                dimensions += sets_are_alike(a->set, layout->sets[d]);
            // In "A, B or C", a list that was cut in two is no relation.
            bool listed = words_have(frame->words, MAX(s, o) - 1, "or ,") && ABS(s - o) == 2;
            if ((dimensions == 1 || a->noun) && !listed)
                return true;
        }
    return false;
}

// Whether a dimension that the clause leaves open means "always" rather than "sometime".
static bool open_means_all(Builder *builder, const Pattern *pattern, int d) {
    const Layout *layout = &pattern->layout;
    const ValueSet *value = pattern->slots[layout->value].members;
    bool resting = value && layout->can_rest && value->size == 1 && value->min == layout->rest;
    bool listed = value && value->size > 1 && pattern->slots[layout->value].any;
    bool all = pattern->located && !builder->setting->conditional &&
               (resting || listed || (d == layout->time && value));
    return all != builder_doubt(builder, all || !pattern->located ? DOUBT_FAIR : DOUBT_FAR);
}

static const Expr *state_always(Builder *builder, Pattern pattern, bool denied) {
    Loops loops = {0};
    int value = pattern.layout.value;
    if (!pattern_bind_axes(builder, &loops, &pattern))
        return NULL;
    if (pattern.slots[value].each && !pattern.slots[value].members && !pattern.slots[value].key)
        return NULL;
    const Expr *fact = pattern_fact(builder, &pattern);
    return loops_wrap(builder->problem, &loops, CALL_FORALL,
                      denied ? make_not(builder->problem, fact) : fact);
}

static const Expr *state(Builder *builder, Pattern pattern, bool denied) {
    int value = pattern.layout.value;
    denied ^= pattern.absent;
    pattern.absent = false;
    if (denied)
        return state_always(builder, pattern, true);
    Loops loops = {0};
    for (int a = 0; a < value; a++) {
        const Slot *slot = &pattern.slots[a];
        bool all = slot_is_free(slot) && !pattern.diagonal ? open_means_all(builder, &pattern, a)
                                                           : !slot->any;
        if (all && !pattern_bind(builder, &loops, &pattern, a))
            return NULL;
    }
    // "Anna and Ben work on Monday" needs a cell for each; "mornings and evenings" may be a choice.
    const Slot *slot = &pattern.slots[value];
    if (!slot_is_free(slot) && !slot->any && pattern_size(&pattern) > 1 &&
        !pattern_bind(builder, &loops, &pattern, value))
        return NULL;
    return loops_wrap(builder->problem, &loops, CALL_FORALL, pattern_holds(builder, pattern));
}

// "Only on Mondays" is "never on the other days".
static const Expr *state_only(Builder *builder, Pattern pattern, const Pattern *only) {
    const Layout *layout = &pattern.layout;
    Problem *problem = builder->problem;
    if (only->layout.table != layout->table && layout->value)
        return NULL;
    const Slot *values = &only->slots[only->layout.value];
    int d = 0;
    while (d < layout->value && !only->slots[d].members)
        d++;
    for (int a = d + 1; a <= layout->value; a++)
        if (only->slots[a].members)
            pattern.slots[a] = only->slots[a];
    const ValueSet *allowed = d == layout->value ? values->members : only->slots[d].members;
    if (allowed && d == layout->value) {
        if (layout->can_rest && layout->table->domain->enum_type && layout->value > 1)
            allowed = set_with(problem, allowed,
                               set_between(problem, layout->sets[d], layout->rest, layout->rest));
        pattern.slots[d] = (Slot){.members = allowed};
        return state_always(builder, pattern, false);
    }
    pattern.slots[d] =
        (Slot){.members = allowed ? set_without(problem, layout->sets[d], allowed) : NULL};
    return pattern.slots[d].members ? state_always(builder, pattern, true) : NULL;
}

// "Art is in period 4 or 5", with no day named, says where it may be and not that it is daily.
static const Expr *state_confined(Builder *builder, Pattern pattern, bool denied) {
    const Layout *layout = &pattern.layout;
    if (denied || layout->step == layout->time || layout->person == layout->value ||
        builder->setting->conditional || !slot_is_free(&pattern.slots[layout->time]))
        return NULL;
    const ValueSet *periods = pattern.slots[layout->step].members;
    if (!periods || periods->size == 1 || !pattern.slots[layout->value].members ||
        builder_doubt(builder, DOUBT_CLOSE))
        return NULL;
    Pattern only = {.layout = *layout};
    only.slots[layout->step].members = periods;
    return state_only(builder, pattern, &only);
}

// "Packing is the last job" compares it with the others when the scale has room to spare.
static const Expr *state_extreme(Builder *builder, Pattern pattern, bool denied) {
    const Frame *frame = builder->frame;
    const Table *table = pattern.layout.table;
    int place = frame_find(frame, ROLE_OBJECT, 0);
    const ValueSet *who = pattern.slots[0].members, *value = pattern.slots[1].members;
    if (table->axis_count != 1 || !words_have(frame->words, place, "first last") || !who ||
        who->size != 1 || !value || value->size != 1 || table->domain->size <= table->size)
        return NULL;
    const Word *next = place + 1 < frame->words->count ? frame_word(frame, place + 1) : NULL;
    int named = next ? dimension_named(&pattern.layout, next) : NO_DIMENSION;
    bool among = named == 0 || (named != 1 && table->domain->size >= 2 * table->size);
    if (named == 1 || among == builder_doubt(builder, DOUBT_CLOSE))
        return NULL;
    Pattern others = {pattern.layout,
                      .slots = {{.members = set_without(builder->problem, table->axes[0], who)}}};
    Loops loops = {0};
    if (!pattern_bind_axes(builder, &loops, &pattern) ||
        !pattern_bind_axes(builder, &loops, &others))
        return NULL;
    const Expr *order =
        make_binary(builder, words_have(frame->words, place, "first") ? OP_LT : OP_GT,
                    pattern_cell(builder, &pattern), pattern_cell(builder, &others));
    order = loops_wrap(builder->problem, &loops, CALL_FORALL, order);
    return denied ? make_not(builder->problem, order) : order;
}

static const Expr *state_likeliest(Builder *builder, Pattern pattern, bool denied) {
    const Expr *rule = state_extreme(builder, pattern, denied);
    if (!rule)
        rule = state_confined(builder, pattern, denied);
    return rule ? rule : state(builder, pattern, denied);
}

// "These two are both 4", as a complaint: they must differ. Two facts of a rota must not both hold.
static const Expr *forbid_sharing(Builder *builder, Patterns *patterns) {
    if (!patterns_spread(builder->problem, patterns, NO_DIMENSION))
        return NULL;
    if (builder->layout.value > 1 && builder->layout.person != NO_DIMENSION)
        return state_together(builder, patterns, TOGETHER_NEVER);
    const Expr *cells[2];
    for (int i = 0; i < 2 && patterns->count == 2; i++) {
        Pattern *pattern = &patterns->items[i];
        if (pattern_size(pattern) > 1 || !pattern_bind_axes(builder, &builder->outer, pattern))
            return NULL;
        cells[i] = pattern_cell(builder, pattern);
    }
    return patterns->count == 2 ? make_binary(builder, OP_NE, cells[0], cells[1]) : NULL;
}

// "Anything but nights" rules the exception out, and asks for nothing.
static bool only_rules_out(const Builder *builder) {
    const Frame *frame = builder->frame;
    return frame_has(frame, ROLE_EXCEPT) && !builder_denies(builder, ROLE_NOT) &&
           (builder_says(builder, "can may") ||
            (!frame_has(frame, ROLE_EACH) && builder_says(builder, "any anywhere thing")));
}

const Expr *build_match(Builder *builder) {
    const Frame *frame = builder->frame;
    bool rules_out = only_rules_out(builder);
    bool denied = builder_denies(builder, ROLE_NOT | ROLE_DIFFER | ROLE_EXCESS) || rules_out;
    if (frame_has(frame, ROLES_BOUNDS | ROLES_DIRECTIONS) &&
        (builder_says(builder, "< >") ||
         (builder->layout.value <= 1 && builder->layout.time == NO_DIMENSION &&
          !frame_has(frame, ROLE_ONLY))))
        return build_compare(builder);
    if (relates_things(builder))
        return things_match(builder, denied);
    if (relates_peers(builder))
        return build_same(builder);
    g_autofree Patterns *patterns = g_new(Patterns, 1);
    g_autofree Patterns *only = g_new(Patterns, 1);
    if (!patterns_read(builder, ROLES_MENTIONS | (rules_out ? ROLE_EXCEPT : 0), patterns) ||
        !patterns_read(builder, ROLE_ONLY, only))
        return NULL;
    patterns_inherit(patterns);
    bool of_nothing =
        !builder->layout.value && !patterns->items[0].located && !frame_has(frame, ROLE_EACH);
    if (of_nothing || !frame_has(frame, ROLES_NAMING) || !patterns_qualify(builder, patterns) ||
        !patterns_fill(builder, patterns))
        return NULL;
    if (frame_has(frame, ROLE_BOTH) && (denied || !frame_has(frame, ROLE_NOT)) &&
        patterns_spread(builder->problem, patterns, NO_DIMENSION))
        return state_together(builder, patterns, TOGETHER_NEVER);

    if (builder->describes && denied && builder_says(builder, "both and") &&
        !builder_doubt(builder, DOUBT_CLOSE))
        return forbid_sharing(builder, patterns);
    const Expr *parts[MAX_PATTERNS];
    for (int i = 0; i < patterns->count; i++) {
        const Pattern *pattern = &patterns->items[i];
        parts[i] = frame_has(frame, ROLE_ONLY) ? state_only(builder, *pattern, &only->items[0])
                                               : state_likeliest(builder, *pattern, denied);
    }
    return (patterns->any && !denied ? make_any : make_all)(builder->problem, parts,
                                                            patterns->count);
}
