// Grounding of a[i, j], of slices, and of a variable as an index.
#include "model/grounder.h"

static bool ground_key(Grounder *grounder, const Expr *expr, const ValueSet *axis, Value *key) {
    if (expr->kind == EXPR_WHOLE) {
        *key = (Value){.kind = VALUE_SET, .set = axis};
        return true;
    }
    if (!ground(grounder, expr, key))
        return false;
    if (key->kind == VALUE_ARRAY)
        return expr_fail(expr, grounder->error, "an index cannot be a list");
    const Enum *type = key->kind == VALUE_SET ? key->set->enum_type : key->enum_type;
    if (!axis->enum_type || type == axis->enum_type)
        return true;
    const char *name = axis->enum_type->name;
    if (type)
        return expr_fail(expr, grounder->error, "this index must be a value of %s, not of %s", name,
                         type->name);
    return expr_fail(expr, grounder->error,
                     "this index must be a value of %s, not a number; for the next one, write "
                     "forall(i, j in %s where j = i + 1)",
                     name, name);
}

static bool ground_slice(Grounder *grounder, const Expr *expr, const Array *array,
                         const Value *keys, Value *value) {
    Array *slice = grounder_alloc(grounder, sizeof *slice);
    int64_t count = 1;
    for (int a = 0; a < array->axis_count; a++) {
        if (keys[a].term)
            return expr_fail(expr, grounder->error, "a slice's indices cannot be variables");
        if (keys[a].kind != VALUE_SET)
            continue;
        slice->axes[slice->axis_count++] = keys[a].set;
        count *= keys[a].set->size;
        if (!grounder_spend(grounder, expr, count))
            return false;
    }
    Value *items = grounder_alloc(grounder, sizeof *items * count);
    for (int i = 0; i < count; i++) {
        int offset = 0, stride = 1, rest = i;
        for (int a = array->axis_count - 1; a >= 0; a--) {
            int64_t key = keys[a].number;
            if (keys[a].kind == VALUE_SET) {
                key = set_member(keys[a].set, rest % keys[a].set->size);
                rest /= keys[a].set->size;
            }
            int position = set_position(array->axes[a], key);
            if (position < 0)
                return expr_fail(expr, grounder->error, "the index is out of range");
            offset += position * stride;
            stride *= array->axes[a]->size;
        }
        items[i] = array->items[offset];
    }
    slice->count = (int)count;
    slice->items = items;
    *value = (Value){.kind = VALUE_ARRAY, .array = slice};
    return true;
}

// The item that keys[axis...] pick from the block of `array` numbered `block`. `defined` receives
// the condition under which they pick one.
static Value pick(Grounder *grounder, const Array *array, const Value *keys, int axis, int block,
                  const Term **defined) {
    if (axis == array->axis_count)
        return array->items[block];
    Problem *problem = grounder->problem;
    const ValueSet *members = array->axes[axis];
    if (!keys[axis].term) {
        int position = set_position(members, keys[axis].number);
        if (position < 0)
            *defined = term_constant(problem, false);
        return pick(grounder, array, keys, axis + 1, block * members->size + MAX(position, 0),
                    defined);
    }
    g_autofree const Term **matches = g_new(const Term *, members->size);
    g_autofree Value *items = g_new(Value, members->size);
    for (int i = 0; i < members->size; i++) {
        const Term *member = term_constant(problem, set_member(members, i));
        matches[i] = term_binary(problem, TERM_EQ, keys[axis].term, member);
        items[i] = pick(grounder, array, keys, axis + 1, block * members->size + i, defined);
    }
    if (keys[axis].term->min < members->min || keys[axis].term->max > members->max) {
        const Term *in_range = term_make(problem, TERM_OR, matches, members->size);
        *defined = *defined ? term_binary(problem, TERM_AND, *defined, in_range) : in_range;
    }
    Value chosen = value_choose(grounder, matches, items, members->size);
    if (items[0].term) {
        Lookup *lookup = grounder_alloc(grounder, sizeof *lookup);
        *lookup = (Lookup){members->size, matches, items};
        g_ptr_array_add(grounder->memory, g_steal_pointer(&matches));
        g_ptr_array_add(grounder->memory, g_steal_pointer(&items));
        chosen.lookup = lookup;
    }
    return chosen;
}

bool ground_index(Grounder *grounder, const Expr *expr, Value *value) {
    Value source, keys[MAX_AXES];
    if (!ground(grounder, expr->args[0], &source))
        return false;
    if (source.kind != VALUE_ARRAY)
        return expr_fail(expr, grounder->error, "only an array can have an index");
    const Array *array = source.array;
    if (expr->count - 1 != array->axis_count)
        return expr_fail(expr, grounder->error, "this array takes %d %s, not %d", array->axis_count,
                         array->axis_count == 1 ? "index" : "indices", expr->count - 1);
    bool sliced = false, variable = false;
    for (int a = 0; a < array->axis_count; a++) {
        if (!ground_key(grounder, expr->args[a + 1], array->axes[a], &keys[a]))
            return false;
        sliced |= keys[a].kind == VALUE_SET;
        variable |= keys[a].term != NULL;
    }
    if (sliced)
        return ground_slice(grounder, expr, array, keys, value);
    if (!array->count)
        return expr_fail(expr, grounder->error, "this array is empty");
    if (variable && array->items[0].kind != VALUE_SCALAR)
        return expr_fail(expr, grounder->error, "a variable cannot be the index of a list of sets");
    if (variable && !grounder_spend(grounder, expr, array->count))
        return false;
    const Term *defined = NULL;
    *value = pick(grounder, array, keys, 0, 0, &defined);
    if (defined)
        grounder_guard(grounder, expr, defined);
    return true;
}
