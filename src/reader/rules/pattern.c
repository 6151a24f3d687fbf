#include "reader/rules/pattern.h"

static const Expr *bind_stretch(Builder *builder, Loops *loops, const ValueSet *set,
                                const Slot *slot) {
    Problem *problem = builder->problem;
    if (slot->base) {
        const Expr *steps = expr_value_set(problem, set_range(problem, 1, slot->length, NULL));
        return make_binary(builder, OP_PLUS, slot->base, loops_add(builder, loops, set, steps));
    }
    const Expr *last = make_shifted(builder, slot->start, (slot->length - 1) * set_step(set));
    if (!set->enum_type && !set->members)
        return loops_add(builder, loops, set, make_binary(builder, OP_RANGE, slot->start, last));
    // In MiniZinc a sum is an int, which cannot index an enum's axis.
    const Expr *key = loops_add(builder, loops, set, expr_value_set(problem, set));
    if (key) {
        loops_filter(builder, loops, make_binary(builder, OP_GE, key, slot->start));
        loops_filter(builder, loops, make_binary(builder, OP_LE, key, last));
    }
    return key;
}

bool pattern_bind(Builder *builder, Loops *loops, Pattern *pattern, int dimension) {
    Slot *slot = &pattern->slots[dimension];
    const Layout *layout = &pattern->layout;
    const ValueSet *set = layout->sets[dimension];
    if (slot->key)
        return true;
    builder->hint = dimension == layout->value ? "value"
                    : !layout->grid            ? NULL
                    : dimension                ? "column"
                                               : "row";
    if (slot->length) {
        slot->key = bind_stretch(builder, loops, set, slot);
        if (slot->key && slot->members)
            loops_filter(builder, loops,
                         make_binary(builder, OP_IN, slot->key,
                                     expr_value_set(builder->problem, slot->members)));
        return slot->key != NULL;
    }
    const ValueSet *members = slot->members ? slot->members : set;
    if (!slot->members && dimension == layout->value && layout->can_rest && set->enum_type)
        members = set_without(builder->problem, set,
                              set_between(builder->problem, set, layout->rest, layout->rest));
    if (!members || members->size > MAX_VARIABLES)
        return false;
    slot->key = loops_add_members(builder, loops, set, members);
    if (pattern->diagonal && dimension == 0) {
        const Expr *ends = expr_number(builder->problem, set->min + set->max);
        pattern->slots[1].key =
            pattern->diagonal > 0 ? slot->key : make_binary(builder, OP_MINUS, ends, slot->key);
    }
    return slot->key != NULL;
}

bool pattern_bind_axes(Builder *builder, Loops *loops, Pattern *pattern) {
    for (int a = 0; a < pattern->layout.value; a++)
        if (!pattern_bind(builder, loops, pattern, a))
            return false;
    return true;
}

bool pattern_bind_steps(Builder *builder, Pattern *earlier, Pattern *later, int axis, int steps) {
    Problem *problem = builder->problem;
    Loops *loops = &builder->outer;
    const ValueSet *set = earlier->layout.sets[axis];
    const Expr **first = &earlier->slots[axis].key, **second = &later->slots[axis].key;
    const ValueSet *members = earlier->slots[axis].members ? earlier->slots[axis].members : set;
    if (!set->enum_type && !set->members) {
        members = set_between(problem, members, set->min, (int64_t)set->max - steps);
        *first = loops_add_members(builder, loops, set, members);
        *second = make_shifted(builder, *first, steps);
        return *second != NULL;
    }
    const Expr *all = expr_value_set(problem, set);
    *first =
        loops_add(builder, loops, set, members == set ? all : expr_value_set(problem, members));
    *second = loops_add(builder, loops, set, all);
    if (*first && *second)
        loops_filter(builder, loops,
                     expr_binary(problem, OP_EQ, *second,
                                 make_shifted(builder, *first, (int64_t)steps * set_step(set))));
    return *first && *second;
}

bool patterns_share(Builder *builder, Loops *loops, Patterns *patterns, int dimension) {
    Pattern *first = &patterns->items[0];
    if (!pattern_bind(builder, loops, first, dimension))
        return false;
    for (int i = 1; i < patterns->count; i++) {
        Pattern *other = &patterns->items[i];
        int same = dimension == first->layout.value ? other->layout.value : dimension;
        other->slots[same].key = first->slots[dimension].key;
    }
    return true;
}

bool patterns_agree(const Patterns *patterns, int dimension) {
    const Pattern *first = &patterns->items[0];
    const ValueSet *members = first->slots[dimension].members;
    for (int i = 1; i < patterns->count; i++) {
        const Pattern *other = &patterns->items[i];
        if (other->layout.table != first->layout.table)
            return false;
        const ValueSet *others = other->slots[dimension].members;
        if (members && others ? !set_equal(members, others) : members != others)
            return false;
    }
    return true;
}

const Expr *pattern_cell(Builder *builder, const Pattern *pattern) {
    const Expr *keys[MAX_AXES] = {NULL};
    for (int a = 0; a < pattern->layout.value; a++)
        keys[a] = pattern->slots[a].key;
    return expr_index(builder->problem, pattern->layout.table, keys);
}

const Expr *pattern_fact(Builder *builder, const Pattern *pattern) {
    Problem *problem = builder->problem;
    const Layout *layout = &pattern->layout;
    const ValueSet *domain = layout->table->domain;
    const Slot *value = &pattern->slots[layout->value];
    const Expr *cell = pattern_cell(builder, pattern);
    if (domain->boolean)
        return value->members && value->members->max == 0 ? expr_not(problem, cell) : cell;
    if (value->key)
        return expr_binary(problem, OP_EQ, cell, value->key);
    if (!value->members)
        return layout->can_rest
                   ? expr_binary(problem, OP_NE, cell, expr_value(problem, domain, layout->rest))
                   : NULL;
    if (value->members->size == 1)
        return expr_binary(problem, OP_EQ, cell, expr_value(problem, domain, value->members->min));
    return expr_binary(problem, OP_IN, cell, make_set(problem, value->members));
}

const Expr *pattern_holds(Builder *builder, Pattern pattern) {
    Loops loops = {0};
    int names = builder->name_count;
    if (!pattern_bind_axes(builder, &loops, &pattern))
        return NULL;
    builder->name_count = names;
    const Expr *some =
        loops_wrap(builder->problem, &loops, CALL_EXISTS, pattern_fact(builder, &pattern));
    return pattern.absent ? make_not(builder->problem, some) : some;
}

const Expr *pattern_cells(Builder *builder, Pattern pattern) {
    Problem *problem = builder->problem;
    const Table *table = pattern.layout.table;
    Loops loops = {0};
    int whole = 0;
    for (int a = 0; a < table->axis_count; a++) {
        const Slot *slot = &pattern.slots[a];
        if (!slot->key && !slot->members && !slot->length && !pattern.diagonal)
            whole++;
        else if (!pattern_bind(builder, &loops, &pattern, a))
            return NULL;
    }
    if (whole == 1 && !loops.count)
        return table->axis_count == 1 ? expr_name(problem, table->name)
                                      : pattern_cell(builder, &pattern);
    if (!pattern_bind_axes(builder, &loops, &pattern))
        return NULL;
    const Expr *cell = pattern_cell(builder, &pattern);
    return loops.count ? expr_comprehension(problem, loops.generators, loops.count, cell)
                       : expr_list(problem, &cell, 1);
}

int64_t pattern_size(const Pattern *pattern) {
    int64_t size = 1;
    for (int a = 0; a < (pattern->diagonal ? 1 : pattern->layout.value); a++) {
        const Slot *slot = &pattern->slots[a];
        const ValueSet *members = slot->members ? slot->members : pattern->layout.sets[a];
        size *= slot->key ? 1 : slot->length ? slot->length : members->size;
    }
    return size;
}
