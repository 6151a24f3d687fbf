#include "solve/distinct.h"

enum {
    MAX_SPARE_VALUES = 3
};

typedef struct {
    int64_t value;
    Literal literal;
} Use;

// For each value, the literals that say that an item has it.
typedef struct {
    int value_count;
    int *starts; // the literals of value i are starts[i]..starts[i + 1] - 1
    Literal *literals;
} Uses;

static void uses_clear(Uses *uses) {
    g_free(uses->starts);
    g_free(uses->literals);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Uses, uses_clear)

static int compare_uses(const void *a, const void *b) {
    int64_t x = ((const Use *)a)->value, y = ((const Use *)b)->value;
    return (x > y) - (x < y);
}

static Uses find_uses(Numbers *numbers, Number *const *items, int count) {
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Use));
    for (int i = 0; i < count && !circuit_is_full(numbers->circuit); i++)
        for (int64_t j = 0; j < items[i]->size; j++) {
            int64_t value = number_value(items[i], j);
            Use use = {value, number_equals(numbers, items[i], value)};
            g_array_append_val(all, use);
        }
    g_array_sort(all, compare_uses);
    Uses uses = {.starts = g_new(int, all->len + 1), .literals = g_new(Literal, all->len)};
    for (guint i = 0; i < all->len; i++) {
        const Use *use = &g_array_index(all, Use, i);
        if (!i || use->value != use[-1].value)
            uses.starts[uses.value_count++] = (int)i;
        uses.literals[i] = use->literal;
    }
    uses.starts[uses.value_count] = (int)all->len;
    return uses;
}

static const Literal *users(const Uses *uses, int value) {
    return uses->literals + uses->starts[value];
}

static int user_count(const Uses *uses, int value) {
    return uses->starts[value + 1] - uses->starts[value];
}

static void count_values(Numbers *numbers, Literal guard, const Uses *uses, int item_count) {
    Circuit *circuit = numbers->circuit;
    int spare = uses->value_count - item_count;
    if (spare < 0) {
        CLAUSE(circuit, -guard);
    } else if (!spare) {
        for (int v = 0; v < uses->value_count; v++)
            circuit_at_least_one(circuit, guard, users(uses, v), user_count(uses, v));
    } else if (spare <= MAX_SPARE_VALUES && item_count > 2 * MAX_SPARE_VALUES) {
        g_autofree Number **used = g_new(Number *, uses->value_count);
        for (int v = 0; v < uses->value_count; v++)
            used[v] = number_of_literal(numbers,
                                        circuit_any(circuit, users(uses, v), user_count(uses, v)));
        Number *total = number_fold(numbers, number_add, used, uses->value_count);
        CLAUSE(circuit, -guard, number_at_least(numbers, total, item_count));
    }
}

void distinct_count_values(Numbers *numbers, Literal guard, Number *const *items, int count) {
    g_auto(Uses) uses = find_uses(numbers, items, count);
    count_values(numbers, guard, &uses, count);
}

// Whether going value by value beats going pair by pair.
static bool goes_by_value(Number *const *items, int count) {
    for (int i = 0; i < count; i++)
        if (!items[i]->direct && items[i]->size > 2 * count)
            return false;
    return true;
}

static Number *difference(Numbers *numbers, Number *a, Number *b) {
    return number_add(numbers, a, number_scale(numbers, b, -1, 0));
}

void distinct_require(Numbers *numbers, Literal guard, Number *const *items, int count) {
    if (!goes_by_value(items, count)) {
        for (int i = 0; i < count && !circuit_is_full(numbers->circuit); i++)
            for (int j = 0; j < i; j++)
                number_forbid(numbers, guard, difference(numbers, items[j], items[i]), 0);
        return;
    }
    g_auto(Uses) uses = find_uses(numbers, items, count);
    for (int v = 0; v < uses.value_count; v++)
        circuit_at_most_one(numbers->circuit, guard, users(&uses, v), user_count(&uses, v));
    count_values(numbers, guard, &uses, count);
}

static Literal pairs_differ(Numbers *numbers, Number *const *items, int count) {
    g_autoptr(GArray) ties = g_array_new(false, false, sizeof(Literal));
    for (int i = 0; i < count && !circuit_is_full(numbers->circuit); i++)
        for (int j = 0; j < i; j++) {
            Literal tie = number_equals(numbers, difference(numbers, items[j], items[i]), 0);
            g_array_append_val(ties, tie);
        }
    return -circuit_any(numbers->circuit, (Literal *)(void *)ties->data, (int)ties->len);
}

Literal distinct_literal(Numbers *numbers, Number *const *items, int count) {
    Circuit *circuit = numbers->circuit;
    if (!goes_by_value(items, count))
        return pairs_differ(numbers, items, count);
    g_auto(Uses) uses = find_uses(numbers, items, count);
    // With no value to spare, a repeat means that one is missing, and that is easier to refute.
    bool tight = uses.value_count == count;
    g_autofree Literal *faults = g_new(Literal, uses.value_count);
    for (int v = 0; v < uses.value_count; v++)
        faults[v] = tight ? -circuit_any(circuit, users(&uses, v), user_count(&uses, v))
                          : circuit_several(circuit, users(&uses, v), user_count(&uses, v));
    Literal differ = -circuit_any(circuit, faults, uses.value_count);
    if (tight)
        for (int v = 0; v < uses.value_count; v++)
            circuit_at_most_one(circuit, differ, users(&uses, v), user_count(&uses, v));
    else
        count_values(numbers, differ, &uses, count);
    return differ;
}
