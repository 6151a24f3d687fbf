// The names and variables of a file beyond the subset, with their values as MiniZinc works them
// out.
#pragma once

#include "format/minizinc/flat/contents.h"
#include "format/minizinc/flat/inlining.h"

typedef struct {
    Problem *problem;
    const char *text;
    Parser *parser; // of `text`; it reports no errors
    GArray *items;  // TextItem
    GPtrArray *includes;
    GHashTable *tables; // const TextItem * to the Table that it declares
    GString *aliases;
    FlatZinc *declared; // the text without its constraints, flattened
    bool suspect;       // see flat_read
} Probing;

static inline const TextItem *item_at(const Probing *probing, guint index) {
    return &g_array_index(probing->items, TextItem, index);
}

// Whether a variable has no range of its own, so that only the constraints can bound it.
bool probing_needs_constraints(const Probing *probing);
// The text less its include, solve and output items, and the constraints that are not `kept` (by
// item; NULL keeps none). Probes can be appended to it.
GString *probing_text(const Probing *probing, const bool *kept);
// Gives the problem its enums, parameters and tables.
bool probing_declare(Probing *probing, GError **error);

// Asks what the cells of each table, and of each variable that has a definition, have become.
void probing_ask_cells(const Probing *probing, GString *text);
void probing_bind_tables(const Probing *probing, const FlatZinc *flat, Inlining *inlining);
// Lets rules use the variables that have a definition. Precondition: `inlining` has run.
void probing_name_definitions(Probing *probing, const FlatZinc *flat, Inlining *inlining);
