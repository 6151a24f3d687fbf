// A word of a sentence, with what it stands for in the problem.
#pragma once

#include "reader/link/layout.h"

enum {
    MAX_WORDS = 120
};

// What the encoder sees in place of a name or a number. training/corpus.py has the same list.
#define SHOWN_THING "alice" // a variable or a person
#define SHOWN_TIME "monday"
#define SHOWN_LABEL "tennis"
#define SHOWN_REST "off"
#define SHOWN_NUMBER "7"
#define SHOWN_ORDINAL "third"

typedef enum {
    SENSE_NONE,
    SENSE_NUMBER,
    SENSE_ORDINAL,
    SENSE_VARIABLE,
    SENSE_MEMBERS,
    SENSE_REST, // "off", where no label is called so
} Sense;

// Ordinals that are no plain count from one end.
enum {
    PLACE_MIDDLE = 0,
    PLACE_EITHER_END = INT_MAX,
};

typedef struct {
    const char *text;        // as the encoder sees it
    const char *start, *end; // as typed
    Sense sense;
    int64_t number;          // for an ordinal, its place: 1 is the first and -1 the last
    int extent;              // of an ordinal, as in "the first three"; else 0
    VarId variable;          // SENSE_VARIABLE
    const ValueSet *members; // SENSE_MEMBERS
    const ValueSet *set;     // that the members are from, or that the word names
    const Table *table;      // that the word names
    Noun noun;               // of members too: "row 3" is not "column 3"
    int rows, columns;       // of a box, when the sentence gives its size
    bool numbered;           // it is one box, and `number` is its place
    bool plural;
    bool capital; // typed with a capital, and not at the start of a sentence
} Word;

typedef struct {
    int count;
    Word words[MAX_WORDS];
} Words;

static inline bool word_is_name(const Word *word) {
    return word->sense == SENSE_VARIABLE || word->sense == SENSE_MEMBERS;
}

static inline bool word_is_numeral(const Word *word) {
    return word->sense == SENSE_NUMBER || word->sense == SENSE_ORDINAL;
}

// Whether there is a word at `index` and it is in `list`, which spaces separate.
bool words_have(const Words *words, int index, const char *list);
// The first word in `list`, or -1.
int words_find(const Words *words, const char *list);
// Words past MAX_WORDS are lost.
void words_add(Words *words, Word word);
void words_remove(Words *words, int index, int count);

// The members of `set` that a word stands for, or NULL. A number need not be in it.
const ValueSet *word_members(Problem *problem, const Word *word, const ValueSet *set);
