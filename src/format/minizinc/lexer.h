// MiniZinc text as tokens.
#pragma once

#include "model/problem.h"

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_SYMBOL, // punctuation, operators and keywords
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *text; // without quotes
    int line, column;
    int start, end; // bytes
} Token;

bool token_is(const Token *token, const char *symbol);

// Precondition: `text` is UTF-8. The array holds Token and ends with a TOKEN_END; `strings` keeps
// their text. NULL for an unclosed quote or comment.
GArray *minizinc_tokenize(const char *path, const char *text, GStringChunk *strings,
                          GError **error);
