// From a sketch to a rule form. The schema fills in what the sketch leaves out: which dimension a
// name or a number belongs to, which table is meant, and what "everyone" and "each day" run over.
#pragma once

#include "reader/link/lexicon.h"
#include "reader/sketch.h"

// How to read a sketch.
typedef struct {
    unsigned variant;   // bit n takes the less usual way at the nth choice, as "at least" for "two"
    bool complaint;     // it says what is wrong with an example, so the rule is its opposite
    bool general;       // it names one person or row, and holds for all of them
    int seen;           // the amount in the example, for "too many"
    const json_t *last; // the form of the last rule, for "the same for Ben"; may be NULL
} FillSetting;

typedef struct {
    json_t *form;        // NULL if the sketch makes no rule
    json_t *definition;  // or a correction of the schema, and
    char *defines;       // what it says, in English
    char *fault;         // why there is neither, for the user; may be NULL
    int unknown;         // the word that is the fault, or -1
    const char *missing; // the fact that is, such as "hours"; or NULL
    int choices;         // how many the variant has to make
    const char *caveat;  // a doubt that the table gives rise to, or NULL
    bool strained;       // the rule is one that people seldom mean
    Keyword seen;        // the relation to FillSetting.seen, or KEY_END if that is not used
    bool used[MAX_WORDS];
} Filled;

void fill_sketch(const Schema *schema, const Lexicon *lexicon, const Words *words,
                 const SketchTree *tree, const FillSetting *setting, Filled *filled);
void filled_clear(Filled *filled);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Filled, filled_clear)
