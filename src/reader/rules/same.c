// Rules that things are alike or differ, from one pair up to every box of a grid.
#include "reader/link/tokens.h"
#include "reader/rules/kinds.h"
#include "reader/rules/operands.h"
#include "reader/rules/things.h"
#include "reader/rules/together.h"

static bool is_shared(Builder *builder, const Patterns *patterns, int d) {
    const Pattern *first = &patterns->items[0];
    const Layout *layout = &first->layout;
    const Slot *slot = &first->slots[d];
    int varying = patterns_differ_in(patterns);
    if (!patterns_agree(patterns, d) || (d == layout->value && d != layout->person))
        return false;
    if (!slot_is_free(slot))
        return !slot->any;
    FOR_EACH_WORD (i, builder->frame, ROLE_UNIT)
        if (dimension_named(layout, frame_word(builder->frame, i)) == d)
            return true;
    int unit = builder_unit(builder, layout);
    if (d == layout->step && builder_says(builder, "time times together simultaneously"))
        return true;
    if (varying == layout->value && varying != layout->person && unit != NO_DIMENSION &&
        unit != layout->step)
        return d == layout->person; // two talks in one room, at any times
    // One cell never has two values, so "not both nights and earlies" is about the whole plan.
    if (d == layout->time)
        return varying != layout->value || varying == layout->person || layout->value > 2 ||
               layout->person == NO_DIMENSION;
    return d == layout->person || (varying == layout->person && varying != layout->value &&
                                   !frame_has(builder->frame, ROLE_UNIT | ROLE_BOTH));
}

const Expr *state_together(Builder *builder, Patterns *patterns, Togetherness how) {
    Problem *problem = builder->problem;
    for (int d = 0; d <= patterns->items[0].layout.value; d++)
        if (is_shared(builder, patterns, d) &&
            !patterns_share(builder, &builder->outer, patterns, d))
            return NULL;
    const Expr *facts[MAX_PATTERNS];
    int count = patterns->count;
    for (int i = 0; i < count; i++)
        if (!(facts[i] = pattern_holds(builder, patterns->items[i])))
            return NULL;
    if (how == TOGETHER_NEVER || (how == TOGETHER_APART && count == 2))
        return expr_not(problem, expr_join(problem, OP_AND, facts, count));
    if (how == TOGETHER_APART)
        return expr_binary(problem, OP_LE,
                           expr_call(problem, CALL_COUNT, expr_list(problem, facts, count)),
                           expr_number(problem, 1));
    if (how == TOGETHER_IMPLIED)
        return make_binary(builder, OP_IMPLIES, facts[0], make_all(problem, facts + 1, count - 1));
    const Expr *pairs[MAX_PATTERNS];
    for (int i = 1; i < count; i++)
        pairs[i - 1] = expr_binary(problem, OP_IFF, facts[i - 1], facts[i]);
    return make_all(problem, pairs, count - 1);
}

static const Expr *relate_terms(Builder *builder, const Expr *const *terms, int count,
                                bool differ) {
    Problem *problem = builder->problem;
    if (count == 2)
        return expr_binary(problem, differ ? OP_NE : OP_EQ, terms[0], terms[1]);
    return expr_call(problem, differ ? CALL_ALLDIFFERENT : CALL_ALL_EQUAL,
                     expr_list(problem, terms, count));
}

// "Anna and Ben never have the same shift": their cells, for each day.
static const Expr *relate_cells(Builder *builder, Patterns *patterns, bool differ) {
    const Layout *layout = &patterns->items[0].layout;
    for (int a = 0; a < layout->value; a++)
        if (patterns_agree(patterns, a) && !patterns_share(builder, &builder->outer, patterns, a))
            return NULL;
    const Expr *cells[MAX_PATTERNS];
    for (int i = 0; i < patterns->count; i++) {
        if (!pattern_bind_axes(builder, &builder->outer, &patterns->items[i]))
            return NULL;
        cells[i] = pattern_cell(builder, &patterns->items[i]);
    }
    const Expr *rule = relate_terms(builder, cells, patterns->count, differ);
    // Two people who are both off do not work together.
    if (differ && patterns->count == 2 && layout->can_rest && layout->table->domain->enum_type &&
        layout->value > 1 &&
        !frame_has(builder->frame, ROLE_UNIT) != builder_doubt(builder, DOUBT_CLOSE))
        return make_binary(builder, OP_IMPLIES, pattern_fact(builder, &patterns->items[0]), rule);
    return rule;
}

static const Expr *relate_patterns(Builder *builder, Patterns *patterns, bool differ) {
    const Pattern *first = &patterns->items[0];
    const Layout *layout = &first->layout;
    int unit = builder_unit(builder, layout);
    bool by_times = layout->value > 1 && patterns_differ_in(patterns) == layout->person &&
                    unit != NO_DIMENSION && unit != layout->value &&
                    !builder_says(builder, "shift shifts duty duties");
    bool by_facts = first->slots[layout->value].members || by_times ||
                    (layout->table->domain->boolean &&
                     (layout->value > 1 || builder_says(builder, "together with")));
    if (!by_facts)
        return relate_cells(builder, patterns, differ);
    bool one_way = patterns->items[patterns->count - 1].role == ROLE_OBJECT;
    if (!differ && builder_doubt(builder, DOUBT_CLOSE))
        one_way = !one_way;
    return state_together(builder, patterns,
                          differ    ? TOGETHER_APART
                          : one_way ? TOGETHER_IMPLIED
                                    : TOGETHER_ALWAYS);
}

// Leaves free the axes along which cells are compared, and loops over the others.
static bool bind_groups(Builder *builder, Pattern *pattern, bool differ) {
    const Layout *layout = &pattern->layout;
    Slot *slots = pattern->slots;
    int free = 0, last_each = NO_DIMENSION;
    for (int a = 0; a < layout->value; a++) {
        free +=
            !slots[a].each && !slots[a].key && !(slots[a].members && slots[a].members->size == 1);
        if (slots[a].each && (last_each == NO_DIMENSION || slots[a].each > slots[last_each].each))
            last_each = a;
    }
    if (!free && last_each != NO_DIMENSION) // "everyone has a different duty each day"
        slots[last_each].each = 0;
    for (int a = 0; a < layout->value; a++) {
        // A complaint about one row is likely to be about all rows.
        if ((frame_has(builder->frame, ROLE_EXCESS) || builder_reports(builder)) &&
            slots[a].members && slots[a].members->size == 1 && layout->value > 1 &&
            !builder_doubt(builder, DOUBT_CLOSE))
            slots[a] = (Slot){.each = 1};
        bool crowded = differ && pattern_size(pattern) > layout->table->domain->size;
        bool implied = free > 1 && slot_is_free(&slots[a]) && !pattern->diagonal &&
                       (differ ? crowded && a == layout->time : a == layout->person);
        if ((slots[a].each || implied) && !pattern_bind(builder, &builder->outer, pattern, a))
            return false;
    }
    return pattern_size(pattern) > 1 &&
           (!differ || pattern_size(pattern) <= layout->table->domain->size);
}

static const Expr *relate_group(Builder *builder, Pattern *pattern, bool differ) {
    if (frame_has(builder->frame, ROLE_AMOUNT))
        return neighbours_relate(builder, pattern, compare_terms,
                                 &(Operator){differ ? OP_NE : OP_EQ});
    if (pattern->slots[pattern->layout.value].members || !bind_groups(builder, pattern, differ))
        return NULL;
    const Expr *cells = pattern_cells(builder, *pattern);
    return cells ? expr_call(builder->problem, differ ? CALL_ALLDIFFERENT : CALL_ALL_EQUAL, cells)
                 : NULL;
}

// Whether the list mixes cells with values, or labels of several lists, as logic puzzles do.
static bool lists_things(const Builder *builder) {
    const Frame *frame = builder->frame;
    const Word *previous = NULL;
    FOR_EACH_WORD (i, frame, ROLES_SIDES) {
        const Word *word = frame_word(frame, i);
        if (word->sense == SENSE_NONE)
            continue;
        if (previous &&
            (word->sense != previous->sense ||
             (word->sense == SENSE_MEMBERS && !sets_are_alike(word->set, previous->set))))
            return builder->layout.value <= 1;
        previous = word;
    }
    return false;
}

// Cells of lists, which need not be of one table.
static const Expr *relate_listed(Builder *builder, bool differ) {
    Operands operands;
    if (!operands_read(builder, &operands, true))
        return NULL;
    Side *list = &operands.subject;
    for (int i = 0; i < operands.object.count && list->count < MAX_PATTERNS; i++)
        list->terms[list->count++] = operands.object.terms[i];
    return list->count > 1 ? relate_terms(builder, list->terms, list->count, differ) : NULL;
}

static bool names_values(const Layout *list, const Word *word) {
    Noun noun = list->nouns[list->value];
    return word->table == list->table ||
           (word->set && sets_are_alike(word->set, list->table->domain)) ||
           (noun && word->noun == noun) ||
           (noun_is_time(noun) && is_among(word->text, "time times"));
}

// The other list over the same things that the clause names, as in "the same room at the same
// time".
static const Table *second_list(const Builder *builder) {
    const Frame *frame = builder->frame;
    const Layout *own = &builder->layout;
    const GArray *layouts = lexicon_layouts(builder->lexicon);
    for (guint t = 0; t < layouts->len && own->value == 1; t++) {
        const Layout *other = &g_array_index(layouts, Layout, t);
        bool named[] = {false, false};
        FOR_EACH_WORD (i, frame, ROLE_UNIT | ROLE_EACH) {
            const Word *word = frame_word(frame, i);
            named[0] |= names_values(own, word);
            named[1] |= names_values(other, word) && !names_values(own, word);
        }
        if (named[0] && named[1] && other->value == 1 &&
            sets_are_alike(other->sets[0], own->sets[0]))
            return other->table;
    }
    return NULL;
}

// No two things have both values in common.
static const Expr *differ_in_either(Builder *builder, const Pattern *pattern, const Table *second) {
    Problem *problem = builder->problem;
    const ValueSet *axis = pattern->layout.sets[0];
    const Expr *source =
        make_set(problem, pattern->slots[0].members ? pattern->slots[0].members : axis);
    const Expr *keys[2], *ways[2];
    for (int i = 0; i < 2; i++)
        keys[i] = loops_add(builder, &builder->outer, axis, source);
    loops_filter(builder, &builder->outer, make_binary(builder, OP_LT, keys[0], keys[1]));
    for (int i = 0; i < 2; i++) {
        const Table *table = i ? second : pattern->layout.table;
        ways[i] = make_binary(builder, OP_NE, expr_index(problem, table, &keys[0]),
                              expr_index(problem, table, &keys[1]));
    }
    return make_any(problem, ways, 2);
}

const Expr *build_same(Builder *builder) {
    const Layout *layout = &builder->layout;
    bool differ = frame_has(builder->frame, ROLE_BOTH) ||
                  builder_denies(builder, ROLE_NOT | ROLE_DIFFER | ROLE_EXCESS);
    // Nobody asks for a row of equal digits with "there are two of the same in a row".
    if (!frame_has(builder->frame, ROLE_NOT | ROLE_DIFFER | ROLE_BOTH) && builder_reports(builder))
        differ = true;
    if (lists_things(builder)) {
        bool cells = true;
        FOR_EACH_WORD (i, builder->frame, ROLES_SIDES)
            cells &= frame_word(builder->frame, i)->sense == SENSE_VARIABLE ||
                     list_of_label(builder, i, false);
        return cells ? relate_listed(builder, differ) : differ ? things_differ(builder) : NULL;
    }
    g_autofree Patterns *patterns = g_new(Patterns, 2);
    if (!patterns_read(builder, ROLE_SUBJECT | ROLE_SCOPE, patterns) ||
        !patterns_read(builder, ROLE_OBJECT, &patterns[1]))
        return NULL;
    for (int i = 0; i < patterns[1].count && patterns[1].items[0].role != ROLE_NONE; i++)
        if (patterns->count < MAX_PATTERNS)
            patterns->items[patterns->count++] = patterns[1].items[i];
    patterns_inherit(patterns);
    if (differ && second_list(builder))
        return differ_in_either(builder, &patterns->items[0], second_list(builder));
    bool listed =
        !builder_says(builder, "box") && patterns_spread(builder->problem, patterns, NO_DIMENSION);
    if (!patterns_qualify(builder, patterns))
        return NULL;
    if (!layout->value && !listed) {
        patterns->items[0].slots[0] = (Slot){0}; // a number, as in "all six differ"
        return patterns_fill(builder, patterns) && patterns->count > 1
                   ? relate_cells(builder, patterns, differ)
                   : NULL;
    }
    if (listed)
        return relate_patterns(builder, patterns, differ);
    const Expr *groups[MAX_PATTERNS]; // two for the diagonals
    for (int i = 0; i < patterns->count; i++)
        groups[i] = relate_group(builder, &patterns->items[i], differ);
    return make_all(builder->problem, groups, patterns->count);
}
