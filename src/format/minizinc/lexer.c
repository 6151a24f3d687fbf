#include "format/minizinc/lexer.h"

#include "format/minizinc/syntax.h"
#include "model/error.h"
#include <string.h>

enum {
    MAX_TOKENS = 2000000
};

typedef struct {
    const char *path, *text, *at;
    int line, column;
    GStringChunk *strings;
    GError **error;
} Lexer;

// Longest first. MiniZinc takes the signs of mathematics too.
static const struct {
    const char *written, *meaning;
} SYMBOLS[] = {
    {"<->", "<->"}, {"->", "->"},   {"<-", "<-"},   {"<=", "<="}, {">=", ">="}, {"==", "="},
    {"!=", "!="},   {"/\\", "/\\"}, {"\\/", "\\/"}, {"..", ".."}, {"++", "++"}, {"[|", "[|"},
    {"|]", "|]"},   {"::", "::"},   {"≠", "!="},    {"≤", "<="},  {"≥", ">="},  {"∧", "/\\"},
    {"∨", "\\/"},   {"→", "->"},    {"←", "<-"},    {"↔", "<->"}, {"¬", "not"}, {"∈", "in"},
};

static bool fail(Lexer *lexer, const char *cause) {
    g_set_error(lexer->error, TACIT_ERROR, ERROR_INPUT, "%s:%d:%d: %s", lexer->path, lexer->line,
                lexer->column, cause);
    return false;
}

static void advance_to(Lexer *lexer, const char *end) {
    for (; lexer->at < end; lexer->at = g_utf8_next_char(lexer->at)) {
        lexer->line += *lexer->at == '\n';
        lexer->column = *lexer->at == '\n' ? 1 : lexer->column + 1;
    }
}

static bool skip_blanks(Lexer *lexer) {
    for (;;) {
        const char *at = lexer->at;
        if (g_ascii_isspace(*at)) {
            advance_to(lexer, at + 1);
        } else if (*at == '%') {
            advance_to(lexer, at + strcspn(at, "\n"));
        } else if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            if (!end)
                return fail(lexer, "this comment is never closed with */");
            advance_to(lexer, end + 2);
        } else {
            return true;
        }
    }
}

// Just past the closing quote, or NULL. An interpolation, \(...), may hold quotes of its own.
static const char *string_end(const char *at) {
    int depth = 0;
    for (at++; *at && (depth || *at != '\n'); at++) {
        if (depth) {
            depth += (*at == '(') - (*at == ')');
        } else if (*at == '"') {
            return at + 1;
        } else if (*at == '\\' && at[1]) {
            depth = *++at == '(';
        }
    }
    return NULL;
}

static const char *word_end(const char *at) {
    while (g_ascii_isalnum(*at) || *at == '_')
        at++;
    return at;
}

// With its fraction, so that the parser can name a float.
static const char *number_end(const char *at) {
    at = word_end(at);
    return at[0] == '.' && g_ascii_isdigit(at[1]) ? word_end(at + 1) : at;
}

static const char *symbol_end(const char *at, Token *token) {
    for (size_t i = 0; i < G_N_ELEMENTS(SYMBOLS); i++) {
        size_t length = strlen(SYMBOLS[i].written);
        if (*at == *SYMBOLS[i].written && strncmp(at, SYMBOLS[i].written, length) == 0) {
            token->text = SYMBOLS[i].meaning;
            return at + length;
        }
    }
    return g_utf8_next_char(at);
}

static bool read_token(Lexer *lexer, Token *token) {
    const char *at = lexer->at, *end = at;
    bool quoted = *at == '\'' || *at == '"';
    *token =
        (Token){.line = lexer->line, .column = lexer->column, .start = (int)(at - lexer->text)};
    if (*at == '\'') {
        token->kind = TOKEN_NAME;
        end = at + 1 + strcspn(at + 1, "'\\\n");
        if (*end == '\\')
            return fail(lexer, "a name cannot hold a backslash");
        if (*end++ != '\'')
            return fail(lexer, "this quoted name is never closed with '");
        if (end - at == 2)
            return fail(lexer, "a name cannot be empty");
    } else if (*at == '"') {
        token->kind = TOKEN_STRING;
        end = string_end(at);
        if (!end)
            return fail(lexer, "this string is never closed with \"");
    } else if (g_ascii_isdigit(*at)) {
        token->kind = TOKEN_NUMBER;
        end = number_end(at);
    } else if (g_ascii_isalpha(*at) || *at == '_') {
        token->kind = TOKEN_NAME;
        end = word_end(at);
    } else if (*at && g_ascii_iscntrl(*at)) {
        return fail(lexer, "this is a control character, not text");
    } else if (*at) {
        token->kind = TOKEN_SYMBOL;
        end = symbol_end(at, token);
    }
    if (!token->text)
        token->text = g_string_chunk_insert_len(lexer->strings, at + quoted, end - at - 2 * quoted);
    if (token->kind == TOKEN_NAME && !quoted && is_keyword(token->text))
        token->kind = TOKEN_SYMBOL;
    advance_to(lexer, end);
    token->end = (int)(end - lexer->text);
    return true;
}

bool token_is(const Token *token, const char *symbol) {
    return token->kind == TOKEN_SYMBOL && g_str_equal(token->text, symbol);
}

GArray *minizinc_tokenize(const char *path, const char *text, GStringChunk *strings,
                          GError **error) {
    Lexer lexer = {path, text, text, 1, 1, strings, error};
    g_autoptr(GArray) tokens = g_array_new(false, false, sizeof(Token));
    Token token;
    do {
        if (!skip_blanks(&lexer) || !read_token(&lexer, &token))
            return NULL;
        if (tokens->len == MAX_TOKENS) {
            g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                        "%s:%d:%d: the file has more than %d names, numbers and signs", path,
                        token.line, token.column, MAX_TOKENS);
            return NULL;
        }
        g_array_append_val(tokens, token);
    } while (token.kind != TOKEN_END);
    return g_steal_pointer(&tokens);
}
