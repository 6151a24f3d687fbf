// Writes declarations with names from users' text.
#pragma once

#include "format/sheet/arena.h"
#include "model/schema.h"

typedef struct {
    Arena *arena;
    GString *out;
    GHashTable *taken; // labels, sets and tables share one namespace
} Declarations;

// The arena owns it, and all that the functions below return.
Declarations *declarer_new(Arena *arena);
// Takes the problem's names.
void declarer_avoid(Declarations *declarer, const Problem *problem);
// By its name, else as a range.
const char *declare_set_name(Declarations *declarer, const ValueSet *set);
// The text as a name that is free. `kind` tells it from its namesake.
const char *declare_name(Declarations *declarer, const char *text, const char *kind);
// The same for a fact, which is in lower case with underscores, and numbered if need be.
const char *declare_fact_name(Declarations *declarer, const char *text);
// A name as MiniZinc spells it.
const char *declare_quoted(Declarations *declarer, const char *name);
// Appends `open`, the items (const char *) in lines of about 100 characters, `close` and ";".
void declare_list(Declarations *declarer, const char *open, const GPtrArray *items,
                  const char *close);
// An array of `items` over the sets, which are written already, as is the items' `type`.
void declare_array(Declarations *declarer, const char *name, const char *const *sets, int count,
                   const char *type, const GPtrArray *items);
void declare_schema(Declarations *declarer, const json_t *corrections);
// The object under `key`, which is made if it is missing.
json_t *json_member(json_t *object, const char *key);
