#include "format/sheet/arena.h"

#include <string.h>

typedef struct {
    void *data;
    GDestroyNotify destroy;
} ArenaItem;

struct Arena {
    GArray *items;
};

Arena *arena_new(void) {
    Arena *arena = g_new(Arena, 1);
    arena->items = g_array_new(false, false, sizeof(ArenaItem));
    return arena;
}

void arena_free(Arena *arena) {
    if (!arena)
        return;
    for (guint i = arena->items->len; i-- > 0;)
        g_array_index(arena->items, ArenaItem, i)
            .destroy(g_array_index(arena->items, ArenaItem, i).data);
    g_array_unref(arena->items);
    g_free(arena);
}

void *arena_keep(Arena *arena, void *data, GDestroyNotify destroy) {
    if (data)
        g_array_append_vals(arena->items, &(ArenaItem){data, destroy}, 1);
    return data;
}

const char *arena_take(Arena *arena, char *text) {
    return arena_keep(arena, text, g_free);
}

const char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return arena_take(arena, text);
}

static void release_json(void *json) {
    json_decref(json);
}

json_t *arena_json(Arena *arena, json_t *json) {
    return arena_keep(arena, json, release_json);
}

GPtrArray *arena_list(Arena *arena) {
    return arena_keep(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

// A pointer's own hash drops its upper half, where a pair has its first number.
static guint hash_key(const void *key) {
    return (guint)((GPOINTER_TO_SIZE(key) * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

GHashTable *arena_table(Arena *arena) {
    return arena_keep(arena, g_hash_table_new(hash_key, NULL), (GDestroyNotify)g_hash_table_unref);
}

static void release_ints(void *ints) {
    g_free(((Ints *)ints)->at);
    g_free(ints);
}

Ints *arena_ints(Arena *arena) {
    return arena_keep(arena, g_new0(Ints, 1), release_ints);
}

void ints_add(Ints *ints, int number) {
    if (ints->count == ints->room)
        ints->at = g_renew(int, ints->at, ints->room = 2 * ints->room + 4);
    ints->at[ints->count++] = number;
}

bool ints_has(const Ints *ints, int number) {
    for (int i = 0; i < ints->count; i++)
        if (ints->at[i] == number)
            return true;
    return false;
}

void ints_remove(Ints *ints, int number) {
    int kept = 0;
    for (int i = 0; i < ints->count; i++)
        if (ints->at[i] != number)
            ints->at[kept++] = ints->at[i];
    ints->count = kept;
}

void ints_insert(Ints *ints, int number) {
    if (ints_has(ints, number))
        return;
    ints_add(ints, number);
    int i = ints->count - 1;
    for (; i > 0 && ints->at[i - 1] > number; i--)
        ints->at[i] = ints->at[i - 1];
    ints->at[i] = number;
}

int ints_last(const Ints *ints) {
    g_assert(ints->count > 0);
    return ints->at[ints->count - 1];
}

G_STATIC_ASSERT(sizeof(void *) >= sizeof(gint64));

int tally_get(GHashTable *tally, gint64 key) {
    return GPOINTER_TO_INT(g_hash_table_lookup(tally, GSIZE_TO_POINTER(key)));
}

void tally_set(GHashTable *tally, gint64 key, int value) {
    g_hash_table_insert(tally, GSIZE_TO_POINTER(key), GINT_TO_POINTER(value));
}

int tally_add(GHashTable *tally, gint64 key, int amount) {
    int value = tally_get(tally, key) + amount;
    tally_set(tally, key, value);
    return value;
}

gint64 tally_pair(int first, int second) {
    return (gint64)((guint64)first << 32 | (guint32)second);
}
