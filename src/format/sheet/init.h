// What init.c and init_facts.c share while they declare a problem from a found table.
#pragma once

#include "format/sheet/declare.h"
#include "format/sheet/find/found.h"

typedef struct {
    const FoundField *field;
    const char *name;    // of the set
    const char *written; // as MiniZinc spells it
    Ints *order;         // the field's labels that are members
    const char **labels; // for each label of the field
    bool is_range;
    const char *added_rest; // a member that the field does not have, or NULL
} DeclaredSet;

typedef struct {
    const FoundTable *found;
    Declarations *declarer;
    GPtrArray *sets; // DeclaredSet *
    json_t *schema;
    GPtrArray *fact_names;
} ProblemDraft;

// NULL if the field has none.
const DeclaredSet *draft_set(const ProblemDraft *draft, const FoundField *field);
// The corrections of the set's dimension.
json_t *draft_notes(const ProblemDraft *draft, const DeclaredSet *set);
void init_facts(ProblemDraft *draft);
void init_groups(ProblemDraft *draft);
