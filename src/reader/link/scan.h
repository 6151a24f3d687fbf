// What the parts of the linker share. Each `read_` function tries the tokens at `at`, adds words
// for those that it knows and returns how many it took.
#pragma once

#include "reader/link/names.h"

typedef struct {
    const Linker *linker;
    const TextToken *first, *at;
    Words *words;
    GError *error;
} Scan;

// Adds `word` for the next `length` tokens, which stay unread. Returns `length`.
int scan_add(Scan *scan, Word word, int length);
// The same for each word of `text`, which may be empty.
int scan_add_text(Scan *scan, const char *text, int length);
// A token without a capital of its own may still start a sentence.
bool scan_starts_sentence(const Scan *scan);

// cells.c
// x[3], x_3, X3, roster[Mon,early], grid(1,2). The table's name takes `length` tokens.
int read_cell(Scan *scan, const Table *table, int length);
// (1,2), r1c2, "row 1, column 2", "the top left corner"
int read_coordinates(Scan *scan);

// numbers.c
int read_date(Scan *scan);
int read_weekday(Scan *scan);
int read_clock(Scan *scan);
int read_ordinal(Scan *scan);
int read_number(Scan *scan);

// parts.c
// Settles the words that several names share, where the rest of the sentence can.
void join_parts(const Linker *linker, Words *words);

// phrases.c
void fold_phrases(const Linker *linker, Words *words);

// spelling.c
int read_clitic(Scan *scan);
int read_rewritten(Scan *scan);
