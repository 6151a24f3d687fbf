// The parameters that say something of a dimension's members: facts and named groups.
#include "model/schema/draft.h"

#include "model/ground.h"
#include "model/naming.h"
#include <math.h>
#include <string.h>

static bool contains(const ValueSet *outer, const ValueSet *inner) {
    if (!outer->members)
        return inner->min >= outer->min && inner->max <= outer->max;
    for (int p = 0; p < inner->size; p++)
        if (p == outer->size || set_position(outer, set_member(inner, p)) < 0)
            return false;
    return true;
}

// Whether an array over `axis` has an item for each member of the dimension, and is about them.
static bool indexes(const ValueSet *axis, const Dimension *dimension) {
    const ValueSet *set = dimension->set;
    if (axis->enum_type || set->enum_type)
        return axis->enum_type == set->enum_type && contains(axis, set);
    return !dimension->key_count && !set->boolean && set_equal(axis, set) &&
           (!axis->name || g_strcmp0(axis->name, set->name) == 0);
}

static bool find_keys(const Schema *schema, const Array *array, const Dimension **keys) {
    for (int k = 0; k < array->axis_count; k++) {
        keys[k] = NULL;
        for (guint i = 0; i < schema->dimensions->len && !keys[k]; i++) {
            const Dimension *dimension = schema->dimensions->pdata[i];
            bool taken = false;
            for (int j = 0; j < k; j++)
                taken |= keys[j] == dimension;
            if (!taken && indexes(array->axes[k], dimension))
                keys[k] = dimension;
        }
        if (!keys[k])
            return false;
    }
    return true;
}

Dimension *draft_fact(SchemaDraft *draft, const char *name, const Dimension *const *keys,
                      int key_count, const int *values, const ValueSet *labels) {
    int count = 1;
    for (int k = 0; k < key_count; k++)
        count *= keys[k]->set->size;
    Dimension *fact =
        draft_dimension(draft, name, labels ? labels : set_of(draft->problem, values, count, NULL));
    fact->key_count = key_count;
    memcpy(fact->keys, keys, sizeof *keys * key_count);
    fact->values = problem_copy(draft->problem, values, sizeof *values * count);
    g_autofree char *phrase = name_phrase(name);
    fact->in_minutes = !labels && strstr(phrase, "minutes");
    return draft_meaning(draft, fact) ? fact : NULL;
}

// The array's items for the keys' members. NULL unless they are all single values that fit.
static int *read_values(const Array *array, const Dimension *const *keys) {
    int count = 1;
    for (int k = 0; k < array->axis_count; k++)
        count *= keys[k]->set->size;
    g_autofree int *values = g_new(int, count);
    for (int i = 0; i < count; i++) {
        int offset = 0;
        for (int k = array->axis_count - 1, rest = i, stride = 1; k >= 0; k--) {
            const ValueSet *set = keys[k]->set;
            offset += stride * set_position(array->axes[k], set_member(set, rest % set->size));
            rest /= set->size;
            stride *= array->axes[k]->size;
        }
        const Value *item = &array->items[offset];
        if (item->kind != VALUE_SCALAR || item->term || ABS(item->number) > MAX_VALUE)
            return NULL;
        values[i] = (int)item->number;
    }
    return g_steal_pointer(&values);
}

// Whether it is settled: added, or found to be no fact.
static bool add_declared(SchemaDraft *draft, const char *name, bool *ok) {
    static const ValueSet truths = {.size = 2, .max = 1, .boolean = true};
    const Array *array = ((const Value *)g_hash_table_lookup(draft->problem->symbols, name))->array;
    const Dimension *keys[MAX_AXES];
    if (!find_keys(draft->schema, array, keys))
        return false;
    g_autofree int *values = read_values(array, keys);
    if (!values)
        return true;
    const Enum *type = array->items[0].enum_type;
    const ValueSet *labels = type ? set_range(draft->problem, 1, type->count, type)
                             : array->items[0].boolean ? &truths
                                                       : NULL;
    Dimension *fact = draft_fact(draft, name, keys, array->axis_count, values, labels);
    if (fact)
        fact->declared = g_str_equal(fact->name, name);
    *ok = fact;
    return true;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// A fact may be about another's values, as a teacher's hours are, so some wait for others.
static bool add_all_declared(SchemaDraft *draft) {
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    GHashTableIter symbols;
    void *name, *symbol;
    g_hash_table_iter_init(&symbols, draft->problem->symbols);
    while (g_hash_table_iter_next(&symbols, &name, &symbol)) {
        const Value *value = symbol;
        if (value->kind == VALUE_ARRAY && value->array->count && !schema_table(draft->schema, name))
            g_ptr_array_add(waiting, name);
    }
    g_ptr_array_sort(waiting, compare_names);
    bool ok = true;
    for (guint before = 0; ok && before != waiting->len;) {
        before = waiting->len;
        for (guint i = 0; ok && i < waiting->len; i++)
            if (add_declared(draft, waiting->pdata[i], &ok))
                g_ptr_array_remove_index(waiting, i--);
    }
    return ok;
}

static const Dimension *subject_of(SchemaDraft *draft, const char *name, const json_t *stated) {
    const char *of = json_string_value(json_object_get(stated, "of"));
    const Dimension *dimension = of ? schema_dimension(draft->schema, of) : NULL;
    if (dimension && dimension->set->size <= MAX_VARIABLES)
        return dimension;
    draft_fail(draft, "\"of\" of \"%s\" must name a dimension", name);
    return NULL;
}

static bool add_stated(SchemaDraft *draft, const char *name, const json_t *stated) {
    const Dimension *key = subject_of(draft, name, stated);
    if (!key)
        return false;
    if (schema_dimension(draft->schema, name))
        return draft_fail(draft, "\"%s\" is declared in the file; change it there", name);
    json_t *given = json_object_get(stated, "values"), *number;
    const char *label;
    bool fractions = false;
    json_object_foreach(given, label, number) {
        double amount = json_number_value(number);
        fractions |= amount != floor(amount);
        if (!json_is_number(number) || fabs(amount) * MINUTES_AN_HOUR > MAX_VALUE)
            return draft_fail(draft, "%s of \"%s\" must be a number", name, label);
    }
    g_autofree int *values = g_new0(int, key->set->size);
    json_object_foreach(given, label, number) {
        json_auto_t *member = json_string(label);
        int value;
        if (!draft_member(draft, key, member, &value))
            return false;
        values[set_position(key->set, value)] =
            (int)lround(json_number_value(number) * (fractions ? MINUTES_AN_HOUR : 1));
    }
    Dimension *fact = draft_fact(draft, name, &key, 1, values, NULL);
    if (fact)
        fact->in_minutes |= fractions;
    return fact;
}

bool draft_facts(SchemaDraft *draft) {
    if (!add_all_declared(draft))
        return false;
    const char *name;
    json_t *stated;
    json_object_foreach(json_object_get(draft->schema->corrections, "facts"), name, stated) {
        if (!add_stated(draft, name, stated))
            return false;
    }
    return true;
}

// A set of numbers may lie within several dimensions. Its type decides, or else its name, or else
// the shortest times.
static const Dimension *owner_of(const Schema *schema, const ValueSet *set) {
    const Dimension *best = NULL;
    NounSort sort = name_sort(set->name);
    for (int i = 0, top = 0; i < (int)schema->dimensions->len; i++) {
        const Dimension *dimension = schema->dimensions->pdata[i];
        const ValueSet *whole = dimension->set;
        if (g_strcmp0(set_declared_name(whole), set->name) == 0)
            return NULL;
        if (whole->enum_type != set->enum_type || whole->boolean || !contains(whole, set) ||
            (dimension->key_count && !whole->enum_type))
            continue;
        int score = set->within && !g_strcmp0(set_declared_name(whole), set->within) ? 5
                    : sort && sort == name_sort(dimension->name)                     ? 4
                    : dimension->duration == LASTS_SLOT                              ? 3
                    : dimension->duration                                            ? 2
                                                                                     : 1;
        if (score > top) {
            top = score;
            best = dimension;
        }
    }
    return best;
}

static void add_group(SchemaDraft *draft, NamedGroup group) {
    g_ptr_array_remove(draft->schema->groups, (void *)schema_group(draft->schema, group.name));
    g_ptr_array_add(draft->schema->groups, problem_copy(draft->problem, &group, sizeof group));
}

bool draft_groups(SchemaDraft *draft) {
    for (guint i = 0; i < draft->problem->sets->len; i++) {
        const ValueSet *set = draft->problem->sets->pdata[i];
        const Dimension *owner = owner_of(draft->schema, set);
        if (owner)
            add_group(draft, (NamedGroup){set->name, owner, set, true});
    }
    const char *name;
    json_t *stated;
    json_object_foreach(json_object_get(draft->schema->corrections, "groups"), name, stated) {
        const Dimension *owner = subject_of(draft, name, stated);
        const json_t *labels = json_object_get(stated, "members");
        int count = (int)json_array_size(labels);
        g_autofree int *members = g_new(int, count + 1);
        for (int i = 0; owner && i < count; i++)
            if (!draft_member(draft, owner, json_array_get(labels, i), &members[i]))
                return false;
        if (!owner)
            return false;
        const ValueSet *set = set_of(draft->problem, members, count, owner->set->enum_type);
        add_group(draft, (NamedGroup){name, owner, set, false});
    }
    return true;
}
