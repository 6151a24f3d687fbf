// One thing that the user said, as the journal keeps it.
#pragma once

#include "learn/evidence.h"
#include <jansson.h>

typedef enum {
    ENTRY_YES = VERDICT_YES,
    ENTRY_NO = VERDICT_NO,
    ENTRY_SKIP = VERDICT_SKIP,
    ENTRY_TELL,       // `words` were volunteered
    ENTRY_WITHDRAWAL, // says nothing but `withdraws`; `rule`, if any, is what the user named
    ENTRY_DEFINITION, // `definition` was confirmed or, if it is NULL, that of `words` turned down
} EntryKind;

// An entry that has no number yet is a question.
typedef struct {
    int number;
    int turn; // the number of the first entry of the same message: what one undo takes back
    EntryKind kind;
    int *example;
    const Rule *rule;
    char *words;
    json_t *definition; // a correction of the schema; of a tell, the one that it was read as
    char *defines;      // in a question: that in English
    char *source;       // the spreadsheet that the example came from
    GArray *withdraws;  // int: the numbers of earlier entries that no longer stand
    bool withdrawn;     // a later entry withdraws this one
} Entry;

// Copies `example` and `words`. Any of the three may be NULL.
Entry *entry_new(const Problem *problem, EntryKind kind, const int *example, const Rule *rule,
                 const char *words);
void entry_free(Entry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entry, entry_free)
GPtrArray *entries_new(void);

json_t *entry_to_json(const Problem *problem, const Entry *entry);
Entry *entry_from_json(Problem *problem, const json_t *json, GError **error);

// A rule from its MiniZinc and its form, which may be NULL.
const Rule *restore_rule(Problem *problem, const char *text, const json_t *form, GError **error);

// Whether the two are about the same example or the same rule.
bool entry_has_same_subject(const Problem *problem, const Entry *a, const Entry *b);
// Whether it is a yes, a no or a skip that stands.
bool entry_is_answer(const Entry *entry);
// Whether it stands, and confirms a rule.
bool entry_confirms(const Entry *entry);
// `entries` are in order of number. NULL when none has this one.
Entry *entries_find(const GPtrArray *entries, int number);
// Sets each entry's `withdrawn`.
void entries_mark_withdrawn(GPtrArray *entries);
