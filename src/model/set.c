#include "model/set.h"

#include <stdlib.h>
#include <string.h>

static int compare_numbers(const void *a, const void *b) {
    int x = *(const int *)a, y = *(const int *)b;
    return (x > y) - (x < y);
}

int sort_distinct(int *numbers, int count) {
    if (count > 1)
        qsort(numbers, count, sizeof *numbers, compare_numbers);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!kept || numbers[i] != numbers[kept - 1])
            numbers[kept++] = numbers[i];
    return kept;
}

ValueSet set_from_range(int min, int max, const Enum *enum_type) {
    int size = MAX(max - min + 1, 0);
    return (ValueSet){.size = size, .min = min, .max = max, .enum_type = enum_type};
}

ValueSet set_from_members(int *members, int count, const Enum *enum_type) {
    count = sort_distinct(members, count);
    if (!count)
        return set_from_range(1, 0, enum_type);
    ValueSet set = set_from_range(members[0], members[count - 1], enum_type);
    if (set.size != count) {
        set.size = count;
        set.members = members;
    }
    return set;
}

const ValueSet *set_range(Problem *problem, int min, int max, const Enum *enum_type) {
    ValueSet set = set_from_range(min, max, enum_type);
    return problem_copy(problem, &set, sizeof set);
}

const ValueSet *set_of(Problem *problem, const int *members, int count, const Enum *enum_type) {
    int *copy = problem_copy(problem, members, sizeof *members * count);
    ValueSet set = set_from_members(copy, count, enum_type);
    return problem_copy(problem, &set, sizeof set);
}

int set_member(const ValueSet *set, int position) {
    return set->members ? set->members[position] : set->min + position;
}

int set_position(const ValueSet *set, int64_t value) {
    if (value < set->min || value > set->max)
        return -1;
    int member = (int)value;
    if (!set->members)
        return member - set->min;
    const int *found = bsearch(&member, set->members, set->size, sizeof member, compare_numbers);
    return found ? (int)(found - set->members) : -1;
}

bool set_equal(const ValueSet *a, const ValueSet *b) {
    if (a->size != b->size || a->min != b->min || a->max != b->max ||
        a->enum_type != b->enum_type || a->boolean != b->boolean)
        return false;
    return !a->members || memcmp(a->members, b->members, sizeof *a->members * a->size) == 0;
}

char *set_label(const ValueSet *set, int value) {
    if (set->boolean)
        return g_strdup(value ? "true" : "false");
    if (set->enum_type && value >= 1 && value <= set->enum_type->count)
        return g_strdup(set->enum_type->labels[value - 1]);
    return g_strdup_printf("%d", value);
}

bool set_find_label(const ValueSet *set, const char *label, int *value) {
    gint64 found = HIDDEN;
    if (set->boolean) {
        found = g_str_equal(label, "true") ? 1 : g_str_equal(label, "false") ? 0 : HIDDEN;
    } else if (set->enum_type) {
        for (int i = 0; i < set->enum_type->count; i++)
            if (g_str_equal(set->enum_type->labels[i], label))
                found = i + 1;
    } else if (!g_ascii_string_to_signed(label, 10, -MAX_VALUE, MAX_VALUE, &found, NULL)) {
        return false;
    }
    if (set_position(set, found) < 0)
        return false;
    *value = (int)found;
    return true;
}
