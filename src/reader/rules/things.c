#include "reader/rules/things.h"

#include "reader/rules/kinds.h"
#include "reader/rules/operands.h"

// In a logic puzzle, a word picks a cell, or a value of some list.
typedef struct {
    const Expr *cell, *key; // `key` is NULL for a lone variable
    const Table *table;
    const ValueSet *values;
} Thing;

static bool read_thing(Builder *builder, int index, Thing *thing) {
    Problem *problem = builder->problem;
    const Word *word = frame_word(builder->frame, index);
    const Layout *list = list_of_label(builder, index, false);
    *thing = (Thing){.table = builder->layout.table};
    builder->used[index] = true;
    if (word->sense == SENSE_VARIABLE) {
        thing->cell = expr_variable(problem, word->variable);
    } else if (list && word->members->size == 1) {
        thing->table = list->table;
        thing->key = expr_value(problem, word->members, word->members->min);
        thing->cell = expr_index(problem, list->table, &thing->key);
    } else {
        list = list_of_label(builder, index, true);
        const GArray *layouts = lexicon_layouts(builder->lexicon);
        for (guint t = 0; t < layouts->len && word_is_numeral(word); t++) {
            const Layout *other = &g_array_index(layouts, Layout, t);
            if (!set_is_ordered(thing->table->domain) && other->value == 1 &&
                set_is_ordered(other->sets[1]))
                thing->table = other->table;
        }
        thing->table = list ? list->table : thing->table;
        thing->values = word_members(problem, word, thing->table->domain);
        const ValueSet *place = !thing->values && thing->table->axis_count == 1
                                    ? word_members(problem, word, thing->table->axes[0])
                                    : NULL;
        if (place && place->size == 1) {
            thing->key = expr_value(problem, place, place->min);
            thing->cell = expr_index(problem, thing->table, &thing->key);
        }
    }
    return thing->cell || thing->values;
}

static const Expr *has_value(Problem *problem, const Expr *cell, const ValueSet *values) {
    return values->size == 1
               ? expr_binary(problem, OP_EQ, cell, expr_value(problem, values, values->min))
               : expr_binary(problem, OP_IN, cell, make_set(problem, values));
}

static bool share_axis(const Thing *a, const Thing *b) {
    return a->table->axis_count == 1 && b->table->axis_count == 1 &&
           sets_are_alike(a->table->axes[0], b->table->axes[0]);
}

// Two things are, or are not, the same one.
static const Expr *coincide(Builder *builder, const Thing *a, const Thing *b, bool denied) {
    Problem *problem = builder->problem;
    const Expr *same;
    Loops loops = {0};
    if (a->cell && b->cell) {
        // Two who may not serve together may both stay at home.
        if (denied && a->table->domain->boolean && builder_says(builder, "with alongside"))
            return expr_not(problem, expr_binary(problem, OP_AND, a->cell, b->cell));
        same = expr_binary(problem, OP_EQ, a->cell, b->cell);
    } else if (b->cell) {
        return coincide(builder, b, a, denied);
    } else if (a->cell) {
        bool sibling = a->key && share_axis(a, b);
        same = has_value(problem, sibling ? expr_index(problem, b->table, &a->key) : a->cell,
                         b->values);
    } else if (a->table != b->table && share_axis(a, b)) {
        const Expr *key = loops_add_members(builder, &loops, a->table->axes[0], a->table->axes[0]);
        if (!key)
            return NULL;
        loops.guard = has_value(problem, expr_index(problem, a->table, &key), a->values);
        same = has_value(problem, expr_index(problem, b->table, &key), b->values);
    } else {
        same = expr_make(problem, (Expr){EXPR_BOOL, .number = set_equal(a->values, b->values)});
    }
    return loops_wrap(problem, &loops, CALL_FORALL, denied ? make_not(problem, same) : same);
}

typedef struct {
    int count;
    Thing items[MAX_PATTERNS];
    bool any;
} Things;

static bool read_things(Builder *builder, Role role, Things *things) {
    const Frame *frame = builder->frame;
    int previous = -1;
    *things = (Things){0};
    FOR_EACH_WORD (i, frame, role) {
        if (frame_word(frame, i)->sense == SENSE_NONE)
            continue;
        if (things->count == MAX_PATTERNS ||
            !read_thing(builder, i, &things->items[things->count++]))
            return false;
        int joiner = frame_find(frame, ROLE_OR, previous + 1);
        things->any |= previous >= 0 && joiner >= 0 && joiner < i;
        previous = i;
    }
    return things->count > 0;
}

const Expr *things_match(Builder *builder, bool denied) {
    Things subject, object;
    if (!read_things(builder, ROLE_SUBJECT, &subject) ||
        !read_things(builder, ROLE_OBJECT, &object))
        return NULL;
    const Expr *rows[MAX_PATTERNS], *pairs[MAX_PATTERNS];
    for (int s = 0; s < subject.count; s++) {
        for (int o = 0; o < object.count; o++)
            pairs[o] = coincide(builder, &subject.items[s], &object.items[o], denied);
        rows[s] =
            (object.any && !denied ? make_any : make_all)(builder->problem, pairs, object.count);
    }
    bool any = denied ? frame_has(builder->frame, ROLE_BOTH) : subject.any;
    return (any ? make_any : make_all)(builder->problem, rows, subject.count);
}

const Expr *things_differ(Builder *builder) {
    Things list;
    if (!read_things(builder, ROLES_SIDES, &list))
        return NULL;
    g_autoptr(GPtrArray) pairs = g_ptr_array_new();
    for (int i = 0; i < list.count; i++)
        for (int j = i + 1; j < list.count; j++)
            if (list.items[i].cell || list.items[j].cell ||
                list.items[i].table != list.items[j].table)
                g_ptr_array_add(pairs,
                                (void *)coincide(builder, &list.items[i], &list.items[j], true));
    return make_all(builder->problem, (const Expr **)pairs->pdata, (int)pairs->len);
}

const Expr *build_pairing(Builder *builder) {
    Things subject, object;
    if (!read_things(builder, ROLE_SUBJECT, &subject) ||
        !read_things(builder, ROLE_OBJECT, &object) || subject.count != 2 || object.count != 2)
        return NULL;
    const Expr *ways[2];
    for (int i = 0; i < 2; i++) {
        const Expr *first = coincide(builder, &subject.items[0], &object.items[i], false);
        ways[i] = make_binary(builder, OP_AND, first,
                              coincide(builder, &subject.items[1], &object.items[1 - i], false));
    }
    return make_any(builder->problem, ways, 2);
}
