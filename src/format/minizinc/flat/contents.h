// Any MiniZinc text as a list of items, found from its tokens alone.
#pragma once

#include "format/minizinc/parser.h"

// Tokens from `first` up to, and not with, `end`. Empty when both are NULL.
typedef struct {
    const Token *first, *end;
} TokenSpan;

typedef enum {
    ITEM_OTHER,
    ITEM_INCLUDE,
    ITEM_CONSTRAINT,
    ITEM_SOLVE,
    ITEM_OUTPUT,
    ITEM_ROUTINE, // a predicate, a test or a function
    ITEM_ASSIGNMENT,
    ITEM_ENUM,
    ITEM_PARAMETER,
    ITEM_VARIABLE,
} ItemKind;

typedef struct {
    ItemKind kind;
    TokenSpan span;    // `end` is its semicolon
    const Token *name; // of a routine, an assignment or a declaration
    TokenSpan value;   // of a declaration, wherever it is given
    int axis_count;
    TokenSpan axes[MAX_AXES];
    TokenSpan domain; // may be just `int` or `bool`
    bool set, optional;
    bool exotic; // its type is not made of whole numbers, or it is for output only
} TextItem;

// Precondition: the tokens are a text whose last item has its semicolon.
GArray *contents_list(const Token *tokens);
// Whether a symbol or a name with this text is in the span.
bool span_holds(TokenSpan span, const char *word);
// The caller frees it.
char *span_text(TokenSpan span, const char *text);
// Turns the item into blanks, so that the others keep their lines and columns.
void item_blank(const TextItem *item, char *text);
// NULL unless all of the span is an expression of the subset.
const Expr *span_parse(Parser *parser, TokenSpan span);
