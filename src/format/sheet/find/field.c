#include "format/sheet/find/found.h"

FoundField *field_new(Arena *arena, const char *heading, FieldKind kind) {
    FoundField *field = arena_array(arena, FoundField, 1);
    GArray *labels = g_array_new(false, false, sizeof(FoundLabel));
    *field = (FoundField){heading, kind, arena_keep(arena, labels, (GDestroyNotify)g_array_unref),
                          arena_table(arena), .rest = NO_LABEL};
    return field;
}

FoundLabel *field_label(const FoundField *field, int index) {
    g_assert(index >= 0 && index < field_size(field));
    return &g_array_index(field->labels, FoundLabel, index);
}

int field_size(const FoundField *field) {
    return (int)field->labels->len;
}

int field_find(const FoundField *field, const Datum *datum) {
    return tally_get(field->by_id, datum->id) - 1;
}

int field_add(FoundField *field, const Datum *datum) {
    int index = field_find(field, datum);
    if (index == NO_LABEL) {
        index = field_size(field);
        FoundLabel label = {datum->text, datum->text, .start = datum->when.start,
                            .end = datum->when.end, .order = index};
        g_array_append_val(field->labels, label);
        tally_set(field->by_id, datum->id, index + 1);
    }
    field_label(field, index)->count++;
    return index;
}

static int compare_orders(const void *first, const void *second, void *field) {
    double a = field_label(field, *(const int *)first)->order;
    double b = field_label(field, *(const int *)second)->order;
    return (a > b) - (a < b);
}

Ints *field_in_order(Arena *arena, const FoundField *field) {
    g_autoptr(GArray) sorted = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < field_size(field); i++)
        g_array_append_val(sorted, i);
    g_array_sort_with_data(sorted, compare_orders, (void *)field);
    Ints *order = arena_ints(arena);
    for (guint i = 0; i < sorted->len; i++)
        ints_add(order, g_array_index(sorted, int, i));
    return order;
}

FoundEntry *found_entry(const FoundTable *found, guint index) {
    return &g_array_index(found->entries, FoundEntry, index);
}

int found_axis(const FoundTable *found, FieldKind kind) {
    for (int a = 0; a < found->axis_count; a++)
        if (found->axes[a]->kind == kind)
            return a;
    return -1;
}

gint64 entry_place(const FoundTable *found, const FoundEntry *entry, int without) {
    guint64 place = entry->example;
    for (int a = 0; a < found->axis_count; a++)
        if (a != without)
            place = place * field_size(found->axes[a]) + entry->keys[a];
    return (gint64)place;
}
