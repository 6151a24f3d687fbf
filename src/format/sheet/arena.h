// Memory that is freed all at once, for the many small lists of one reading.
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)

// Takes `data` over, and returns it.
void *arena_keep(Arena *arena, void *data, GDestroyNotify destroy);
// Zeroed.
#define arena_array(arena, type, count) ((type *)arena_keep(arena, g_new0(type, count), g_free))
const char *arena_take(Arena *arena, char *text);
const char *arena_printf(Arena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);
json_t *arena_json(Arena *arena, json_t *json);
GPtrArray *arena_list(Arena *arena);
GHashTable *arena_table(Arena *arena);

// A growing list of numbers.
typedef struct {
    int *at;
    int count, room;
} Ints;

Ints *arena_ints(Arena *arena);
void ints_add(Ints *ints, int number);
bool ints_has(const Ints *ints, int number);
void ints_remove(Ints *ints, int number);
// Keeps an ascending list so, and without repeats.
void ints_insert(Ints *ints, int number);
// Precondition: it is not empty.
int ints_last(const Ints *ints);

// Tables from numbers to numbers, in which a missing one is 0. tally_add returns the new value.
int tally_get(GHashTable *tally, gint64 key);
void tally_set(GHashTable *tally, gint64 key, int value);
int tally_add(GHashTable *tally, gint64 key, int amount);
// One key for two numbers that are not negative.
gint64 tally_pair(int first, int second);
