// Expressions from tokens. After an error, the parsing functions return NULL or false.
#pragma once

#include "format/minizinc/lexer.h"
#include "model/expr.h"

typedef struct {
    Problem *problem;
    const char *path;
    GStringChunk *strings;
    GArray *tokens;
    const Token *token;     // the next one
    GHashTable *predicates; // the names of those that the text declares
    int depth;
    GError **error;
} Parser;

bool parser_open(Parser *parser, Problem *problem, const char *path, const char *text,
                 GError **error);
void parser_close(Parser *parser);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parser, parser_close)

bool parser_at(const Parser *parser, const char *symbol);
// Steps over the symbol if it is next.
bool parser_skip(Parser *parser, const char *symbol);
bool parser_expect(Parser *parser, const char *symbol);
// Fails at the next token.
bool parser_fail(Parser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool parser_fail_expecting(Parser *parser, const char *wanted);
bool parser_skip_annotations(Parser *parser);

// An EXPR_NAME.
const Expr *parse_name(Parser *parser);
const Expr *parse_expression(Parser *parser);
