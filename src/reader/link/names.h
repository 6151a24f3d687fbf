// The name linker: finds a problem's names, dates and numbers in a sentence, as people type them.
#pragma once

#include "reader/link/lexicon.h"
#include "reader/network/wordpiece.h"

typedef struct {
    const Problem *problem;
    const Lexicon *lexicon;
    const Vocabulary *english; // a word that it lacks may be a misspelled name
    GStringChunk *strings;     // owns the texts of the words
} Linker;

// Fails on a name that is plainly none of the problem's, such as x[99], and on a sentence that is
// too long. The words point into `sentence`, which must be UTF-8.
bool names_link(const Linker *linker, const char *sentence, Words *words, GError **error);

// Makes `word` the name that it is a small typo away from, if there is one.
bool names_correct(const Lexicon *lexicon, Word *word);

// The first member with this day of the month, in any month if that is 0; else HIDDEN.
// Precondition: days->dates.
int find_date(const Dimension *days, int64_t day, int64_t month);
