// Stand-ins for people's names, so that a sentence can leave the machine without them.
#pragma once

#include "reader/link/word.h"

typedef struct Disguise Disguise;

Disguise *disguise_new(const Schema *schema);
void disguise_free(Disguise *disguise);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Disguise, disguise_free)

// The caller frees these three.
// The tables, their dimensions and the groups. The values of facts are left out.
json_t *disguise_schema(const Disguise *disguise);
// `words` are the sentence's. One that is typed like a name is hidden too, even if it is unknown.
char *disguise_sentence(const Disguise *disguise, const char *sentence, const Words *words);
// A copy of a form with the real names.
json_t *disguise_undo(const Disguise *disguise, const json_t *form);
