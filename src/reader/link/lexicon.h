// The names in a problem's schema, under every spelling that people may use for them.
#pragma once

#include "reader/link/word.h"

typedef struct Lexicon Lexicon;

typedef struct {
    const char *name; // as declared
    Word word;
    char key[]; // its folded words, run together
} Name;

// How far a spelling may stray from the declared name.
typedef enum {
    SPELLING_TYPED,    // case and accents count
    SPELLING_KEY,      // the folded words of the name, run together
    SPELLING_SINGULAR, // in either number
    SPELLING_PART,     // one word of a longer name
    SPELLING_COUNT,
} Spelling;

Lexicon *lexicon_new(const Problem *problem);
void lexicon_free(Lexicon *lexicon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lexicon, lexicon_free)

// A label, a group or a lone variable; else NULL. All but SPELLING_TYPED take a key.
const Name *lexicon_find(const Lexicon *lexicon, const char *key, Spelling spelling);
const Dimension *lexicon_find_noun(const Lexicon *lexicon, const char *key);
const Table *lexicon_find_table(const Lexicon *lexicon, const char *key);
// The name that the fewest slips of the keyboard, up to `most_slips`, turn into `key`; or NULL.
const Name *lexicon_nearest(const Lexicon *lexicon, const char *key, int most_slips);
// The only name that differs from `key` in its ending alone, as Norway does from Norwegian.
const Name *lexicon_kindred(const Lexicon *lexicon, const char *key);
// "Anna Lee or Anna Roy": the names that have this word. The caller frees it.
char *lexicon_sharing(const Lexicon *lexicon, const char *part);

Word lexicon_member(const Lexicon *lexicon, const Dimension *dimension, int value);
Tag lexicon_noun_tag(const Lexicon *lexicon, const Dimension *dimension);
Tag lexicon_world(const Lexicon *lexicon);

// The dimension whose members each have one value in the table: the guests of seat[Guest], and the
// runners of at[Place]. NULL for a timetable, a grid or a lone variable.
const Dimension *table_things(const TableSchema *table);
// The distance between neighbouring members when they are evenly spaced, else 1.
int set_step(const ValueSet *set);
