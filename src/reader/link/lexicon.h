// The names in a problem's schema, under every spelling that people may use for them.
#pragma once

#include "reader/link/word.h"

typedef struct Lexicon Lexicon;

typedef struct {
    const char *name; // as declared
    Word word;
    GStrv parts; // its folded words
    char key[];  // and those run together
} Name;

// Whether `key` can be the name when `next` follows it. "A full weekend" is not about FullTime.
bool name_fits_before(const Name *name, const char *key, const char *next);

// Makes `word` stand for the name.
static inline void word_link(Word *word, const Name *name) {
    const char *start = word->start, *end = word->end;
    *word = name->word;
    word->start = start;
    word->end = end;
}

enum {
    MIN_KIND = 3 // names that share a word, for it to be their kind and not one of them
};

// How far a spelling may stray from the declared name.
typedef enum {
    SPELLING_TYPED,    // case and accents count
    SPELLING_KEY,      // the folded words of the name, run together
    SPELLING_SINGULAR, // in either number
    SPELLING_SHORT,    // without the word that says its kind, as in pet_guinea_pig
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
// The only name that has this amount in it, as age_33 has. A series from 0 or 1 has no amounts.
const Name *lexicon_find_amount(const Lexicon *lexicon, int amount);
const GPtrArray *lexicon_names(const Lexicon *lexicon); // const Name *

Word lexicon_member(const Lexicon *lexicon, const Dimension *dimension, int value);
Tag lexicon_noun_tag(const Lexicon *lexicon, const Dimension *dimension);
Tag lexicon_world(const Lexicon *lexicon);

// The dimension whose members each have one value in the table: the guests of seat[Guest], and the
// runners of at[Place]. NULL for a timetable, a grid or a lone variable.
const Dimension *table_things(const TableSchema *table);
// The distance between neighbouring members when they are evenly spaced, else 1.
int set_step(const ValueSet *set);
