// The names of a problem, under every spelling that people may use for them.
#pragma once

#include "reader/link/word.h"

typedef struct Lexicon Lexicon;

typedef struct {
    const char *name; // as declared
    Word word;
    char key[]; // its folded words, run together
} Entry;

// How far a spelling may stray from the declared name.
typedef enum {
    SPELLING_TYPED, // case and accents count
    SPELLING_KEY,   // the folded words of the name, run together
    SPELLING_STEM,  // and inflected
    SPELLING_PART,  // one word of a longer name, if no other name has it
    SPELLING_COUNT,
} Spelling;

Lexicon *lexicon_new(Problem *problem);
void lexicon_free(Lexicon *lexicon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lexicon, lexicon_free)

// A label, a group of labels or a lone variable; else NULL. All but SPELLING_TYPED take a key.
const Entry *lexicon_find(const Lexicon *lexicon, const char *key, Spelling spelling);
const ValueSet *lexicon_find_set(const Lexicon *lexicon, const char *key);
const Table *lexicon_find_table(const Lexicon *lexicon, const char *key);
// The name that the fewest slips of the keyboard, up to `most_slips`, turn into `key`; or NULL.
const Entry *lexicon_nearest(const Lexicon *lexicon, const char *key, int most_slips);

// The only name that differs from `key` in its ending alone, or NULL.
const Entry *lexicon_kindred(const Lexicon *lexicon, const char *key);

// Layout, for each table that has axes.
const GArray *lexicon_layouts(const Lexicon *lexicon);
// A word for some members of `set`.
Word lexicon_members(const Lexicon *lexicon, const ValueSet *set, const ValueSet *members);
// Whether a variable can have this value.
bool lexicon_has_value(const Lexicon *lexicon, int64_t value);
// Whether it is a value, or a difference on a scale such as 100, 150, 200.
bool lexicon_has_measure(const Lexicon *lexicon, int64_t value);
