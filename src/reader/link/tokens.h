// A sentence as runs of letters, runs of digits and single signs, without case or accents.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TOKEN_LETTERS,
    TOKEN_DIGITS,
    TOKEN_SIGN,
} TextTokenKind;

typedef struct {
    TextTokenKind kind;
    const char *text;
    const char *start, *end; // as typed
    bool capital;
    bool priced; // a currency sign stands before it
    bool joined; // no space stands before it
} TextToken;

// Token. `text` must be UTF-8 and outlive them; `strings` holds the folded texts. The end is marked
// by a sign with an empty text, which the length does not count.
GArray *tokens_split(const char *text, GStringChunk *strings);

static inline bool token_is_end(const TextToken *token) {
    return !*token->text;
}

// Whether `text` is one of the words in `list`, which single spaces separate.
bool is_among(const char *text, const char *list);

// Whether it is a word of grammar. A name that is spelled like one is taken for the name only where
// the sentence shows it.
bool is_common_word(const char *text);

typedef struct {
    int length; // in tokens; 0 when there is no number
    int64_t value;
    bool ordinal;
    bool plural;    // "5s", "sixes"
    int hundredths; // of "2.5"; -1 when it has finer digits
    bool afternoon; // "2 pm"
    int minutes;    // of "9:30"; -1 when it is no time of day
} Numeral;

// The number that starts at `token`, in digits or in words.
Numeral numeral_read(const TextToken *token);
