#include "reader/rules/operands.h"

const Layout *list_of_label(const Builder *builder, int index, bool as_value) {
    const Frame *frame = builder->frame;
    const Word *word = frame_word(frame, index);
    const GArray *layouts = lexicon_layouts(builder->lexicon);
    const Layout *found = NULL;
    int nearest = INT_MAX;
    for (guint t = 0; t < layouts->len && word->sense == SENSE_MEMBERS; t++) {
        const Layout *layout = &g_array_index(layouts, Layout, t);
        if (layout->value != 1 || !sets_are_alike(word->set, layout->sets[as_value]))
            continue;
        int distance = 2 * MAX_WORDS + (layout->table != builder->layout.table);
        for (int i = 0; i < frame->words->count; i++)
            if (frame_word(frame, i)->table == layout->table)
                distance = MIN(distance, 2 * ABS(i - index) + (i > index));
        if (distance < nearest) {
            nearest = distance;
            found = layout;
        }
    }
    return found;
}

static bool add_term(Side *side, const Expr *term, bool constant) {
    if (!term || side->count == MAX_PATTERNS)
        return false;
    side->constant = constant && (side->constant || !side->count);
    side->terms[side->count++] = term;
    return true;
}

static Side *side_of(Operands *operands, Role role) {
    return role == ROLE_OBJECT ? &operands->object : &operands->subject;
}

static void add_guard(Builder *builder, const Expr *guard) {
    const Expr *earlier = builder->outer.guard;
    builder->outer.guard = earlier ? make_binary(builder, OP_AND, earlier, guard) : guard;
}

// The axis along which the values of the table are ordered, when a subject is such a value.
static int axis_of_places(const Builder *builder) {
    const Layout *layout = &builder->layout;
    const ValueSet *domain = layout->table->domain;
    if (!domain->enum_type || set_is_ordered(domain))
        return NO_DIMENSION;
    int axis = builder_unit(builder, layout);
    if (axis == NO_DIMENSION || axis == layout->value)
        axis = layout->step != NO_DIMENSION ? layout->step : layout->value - 1;
    int subject = frame_find(builder->frame, ROLE_SUBJECT, 0);
    bool value = subject >= 0 && frame_word(builder->frame, subject)->sense == SENSE_MEMBERS &&
                 (word_members(builder->problem, frame_word(builder->frame, subject), domain) ||
                  list_of_label(builder, subject, true));
    return value && axis >= 0 && axis != layout->person ? axis : NO_DIMENSION;
}

// "The one with the dog" is any p whose pet is the dog. Gives p, under that guard.
static const Expr *holder_of(Builder *builder, Pattern pattern, int axis, int value) {
    const Layout *layout = &pattern.layout;
    pattern.slots[axis] = (Slot){0};
    pattern.slots[layout->value] =
        (Slot){.members = set_between(builder->problem, layout->table->domain, value, value)};
    if (!pattern_bind(builder, &builder->outer, &pattern, axis))
        return NULL;
    const Expr *guard = pattern_holds(builder, pattern);
    if (guard)
        add_guard(builder, guard);
    return guard ? pattern.slots[axis].key : NULL;
}

// `common` has the other axes bound; `axis` is that of places, or NO_DIMENSION.
static bool add_word(Builder *builder, Operands *operands, int index, const Pattern *common,
                     int axis) {
    Problem *problem = builder->problem;
    const Word *word = frame_word(builder->frame, index);
    const Table *table = builder->layout.table;
    Side *side = side_of(operands, builder->frame->roles[index]);
    builder->used[index] = true;
    if (word->sense == SENSE_VARIABLE)
        return add_term(side, expr_variable(problem, word->variable), false);
    const Layout *list = axis == NO_DIMENSION ? list_of_label(builder, index, false) : NULL;
    const ValueSet *constants = list ? NULL : word_members(problem, word, operands->scale);
    const Layout *sibling = list_of_label(builder, index, true);
    const ValueSet *members = constants ? constants : word->members;

    bool added = members != NULL;
    for (int i = 0; added && i < members->size; i++) {
        int member = set_member(members, i);
        const Expr *term = NULL;
        if (list || constants) {
            term = expr_value(problem, members, member);
            term = list ? expr_index(problem, list->table, &term) : term;
        } else if (sibling && table->axis_count == 1 &&
                   sets_are_alike(sibling->sets[0], table->axes[0])) {
            term = holder_of(builder, (Pattern){.layout = *sibling}, 0, member);
            term = term && axis == NO_DIMENSION ? expr_index(problem, table, &term) : term;
        } else if (axis != NO_DIMENSION && sets_are_alike(word->set, table->domain)) {
            term = holder_of(builder, *common, axis, member);
        }
        added = add_term(side, term, constants != NULL);
    }
    return added;
}

// Whether the word is an operand by itself, and not a part of the name of a cell.
static bool stands_alone(const Builder *builder, const Operands *operands, int index) {
    const Word *word = frame_word(builder->frame, index);
    if (word->sense == SENSE_NONE || word->sense == SENSE_REST || builder->used[index])
        return false;
    return word->sense != SENSE_MEMBERS || builder->layout.value <= 1 ||
           sets_are_alike(word->set, operands->scale) ||
           sets_are_alike(word->set, builder->layout.table->domain);
}

// Reads the cells that are named piece by piece, or not named at all: "each week, Ruth's hours".
static bool read_patterns(Builder *builder, Patterns *patterns, int axis, bool spread) {
    g_autofree Patterns *objects = g_new(Patterns, 1);
    if (!patterns_read(builder, ROLE_SUBJECT | ROLE_SCOPE, patterns) ||
        !patterns_read(builder, ROLE_OBJECT, objects))
        return false;
    if (spread && !objects->items[0].located)
        patterns_spread(builder->problem, patterns, NO_DIMENSION);
    for (int i = 0; i < objects->count && objects->items[0].located; i++)
        if (patterns->count < MAX_PATTERNS)
            patterns->items[patterns->count++] = objects->items[i];
    patterns_inherit(patterns);
    if (!patterns_qualify(builder, patterns) || !patterns_fill(builder, patterns))
        return false;
    const Pattern *first = &patterns->items[0];
    for (int a = 0; a < first->layout.value; a++) {
        // One talk is before another whatever their rooms; lessons are ordered within a day.
        bool anywhere = axis != NO_DIMENSION && slot_is_free(&first->slots[a]) &&
                        a != first->layout.person && a != first->layout.time && !first->layout.grid;
        if (a != axis && !anywhere && !first->diagonal && patterns_agree(patterns, a) &&
            !patterns_share(builder, &builder->outer, patterns, a))
            return false;
    }
    return true;
}

bool operands_read(Builder *builder, Operands *operands, bool spread) {
    const Frame *frame = builder->frame;
    int axis = axis_of_places(builder);
    *operands = (Operands){.places = axis != NO_DIMENSION};
    operands->scale = builder->layout.sets[operands->places ? axis : builder->layout.value];
    bool alone[MAX_WORDS] = {false}, has_cell = false;
    FOR_EACH_WORD (i, frame, ROLES_SIDES) {
        alone[i] = stands_alone(builder, operands, i);
        builder->used[i] |= alone[i];
        has_cell |= frame->roles[i] == ROLE_SUBJECT && alone[i];
    }
    g_autofree Patterns *patterns = g_new0(Patterns, 1);
    if ((!has_cell || (builder->layout.value > 1 && operands->places)) &&
        !read_patterns(builder, patterns, axis, spread))
        return false;
    for (int i = 0; i < patterns->count && !operands->places; i++) {
        Pattern *pattern = &patterns->items[i];
        if (!pattern_bind_axes(builder, &builder->outer, pattern) ||
            !add_term(side_of(operands, pattern->role), pattern_cell(builder, pattern), false))
            return false;
    }
    int previous = -1;
    FOR_EACH_WORD (i, frame, ROLES_SIDES) {
        if (alone[i] && !add_word(builder, operands, i, &patterns->items[0], axis))
            return false;
        int joiner = frame_find(frame, ROLE_OR, previous + 1);
        // "A or B", and "at least one of A and B"
        if (joiner >= 0 && joiner < i)
            side_of(operands, frame->roles[i])->any = true;
        previous = i;
    }
    if (operands->scale->enum_type && !set_is_ordered(operands->scale) && frame->kind != KIND_SAME)
        builder->strain = DOUBT_FAIR;
    return operands->subject.count > 0 &&
           (frame_has(frame, ROLE_SUBJECT | ROLE_EACH) || frame->kind == KIND_DIVISIBLE);
}

const Expr *operands_relate(Builder *builder, const Operands *operands, bool denied,
                            Relation *relation, const void *data) {
    const Side *subject = &operands->subject, *object = &operands->object;
    const Expr *rows[MAX_PATTERNS], *pairs[MAX_PATTERNS];
    for (int s = 0; s < subject->count; s++) {
        for (int o = 0; o < object->count; o++)
            pairs[o] = relation(builder, subject->terms[s], object->terms[o], data);
        rows[s] =
            (object->any && !denied ? make_any : make_all)(builder->problem, pairs, object->count);
    }
    if (denied && frame_has(builder->frame, ROLE_BOTH))
        return make_any(builder->problem, rows, subject->count);
    return (subject->any && !denied ? make_any : make_all)(builder->problem, rows, subject->count);
}

const Expr *neighbours_relate(Builder *builder, const Pattern *pattern, Relation *relation,
                              const void *data) {
    const Layout *layout = &pattern->layout;
    const Expr *rules[MAX_AXES];
    int count = 0;
    for (int axis = 0; axis < layout->value; axis++) {
        if (!slot_is_free(&pattern->slots[axis]) || axis == layout->person ||
            (layout->time != NO_DIMENSION && axis != layout->time))
            continue;
        Builder along = *builder;
        Pattern cell = *pattern;
        along.outer = (Loops){0};
        for (int a = 0; a < layout->value; a++)
            if (a != axis && !pattern_bind(&along, &along.outer, &cell, a))
                return NULL;
        Pattern next = cell;
        if (!pattern_bind_steps(&along, &cell, &next, axis, 1))
            return NULL;
        const Expr *cells[] = {pattern_cell(builder, &cell), pattern_cell(builder, &next)};
        rules[count++] = loops_wrap(builder->problem, &along.outer, CALL_FORALL,
                                    relation(builder, cells[0], cells[1], data));
    }
    return make_all(builder->problem, rules, count);
}

const Expr *compare_terms(Builder *builder, const Expr *a, const Expr *b, const void *op) {
    return make_binary(builder, *(const Operator *)op, a, b);
}
