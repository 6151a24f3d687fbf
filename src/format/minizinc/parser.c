#include "format/minizinc/parser.h"

#include "format/minizinc/syntax.h"
#include "model/error.h"
#include "model/term.h"
#include <string.h>

// These keep the recursion over a tree within the stack.
enum {
    MAX_BRACKETS = 50,
    MAX_NESTING = 100, // generators in one place, or operators in a row that do not make one term
    MAX_CHAIN = 10000,
};

static const char *const UNSUPPORTED[] = {
    "let",  "case",    "function",   "float",    "string",    "opt", "tuple", "record",
    "type", "subset",  "superset",   "symdiff",  "intersect", "ann", "any",   "test",
    "list", "default", "annotation", "infinity", "/",         "^",   NULL,
};

bool parser_open(Parser *parser, Problem *problem, const char *path, const char *text,
                 GError **error) {
    *parser =
        (Parser){problem, problem_string(problem, path), g_string_chunk_new(4096), .error = error};
    parser->tokens = minizinc_tokenize(path, text, parser->strings, error);
    parser->token = parser->tokens ? &g_array_index(parser->tokens, Token, 0) : NULL;
    parser->predicates = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Token *token = parser->token; token && token->kind != TOKEN_END; token++)
        if (token_is(token, "predicate"))
            g_hash_table_add(parser->predicates, (char *)token[1].text);
    return parser->tokens;
}

void parser_close(Parser *parser) {
    g_clear_pointer(&parser->strings, g_string_chunk_free);
    g_clear_pointer(&parser->tokens, g_array_unref);
    g_clear_pointer(&parser->predicates, g_hash_table_unref);
}

bool parser_at(const Parser *parser, const char *symbol) {
    return token_is(parser->token, symbol);
}

bool parser_skip(Parser *parser, const char *symbol) {
    bool found = parser_at(parser, symbol);
    parser->token += found;
    return found;
}

bool parser_fail(Parser *parser, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(parser->error, TACIT_ERROR, ERROR_INPUT, "%s:%d:%d: %s", parser->path,
                parser->token->line, parser->token->column, cause);
    return false;
}

bool parser_fail_expecting(Parser *parser, const char *wanted) {
    const Token *token = parser->token;
    if (token->kind == TOKEN_END)
        return parser_fail(parser, "expected %s, but the text ends here", wanted);
    if (token->kind == TOKEN_STRING)
        return parser_fail(parser, "a string is not supported here; write a name as '%s'",
                           token->text);
    if (token->kind == TOKEN_SYMBOL) {
        gunichar first = g_utf8_get_char(token->text);
        if (g_strv_contains(UNSUPPORTED, token->text))
            return parser_fail(parser, "'%s' is not supported", token->text);
        if (strstr("‘’“”", token->text))
            return parser_fail(parser, "%s is a curly quote; type a straight one", token->text);
        if (first > 127 && (g_unichar_isalpha(first) || g_unichar_ismark(first)))
            return parser_fail(parser, "a name with '%s' in it must be in single quotes",
                               token->text);
    }
    return parser_fail(parser, "expected %s, but found '%s'", wanted, token->text);
}

bool parser_expect(Parser *parser, const char *symbol) {
    if (parser_skip(parser, symbol))
        return true;
    g_autofree char *wanted = g_strdup_printf("'%s'", symbol);
    return parser_fail_expecting(parser, wanted);
}

// The token after the bracket that closes the one at `open`, or the end.
static const Token *after_brackets(const Token *open) {
    int depth = 0;
    do
        depth += token_is(open, "(") - token_is(open, ")");
    while (open->kind != TOKEN_END && (open++, depth));
    return open;
}

bool parser_skip_annotations(Parser *parser) {
    while (parser_skip(parser, "::")) {
        if (parser->token->kind == TOKEN_END)
            return parser_fail_expecting(parser, "an annotation");
        bool named = parser->token++->kind == TOKEN_NAME;
        if (named && parser_at(parser, "("))
            parser->token = after_brackets(parser->token);
    }
    return true;
}

static const Expr *make(Parser *parser, const Token *place, Expr expr) {
    expr.file = parser->path;
    expr.line = place->line;
    expr.column = place->column;
    return expr_make(parser->problem, expr);
}

// `expr` with `args` and `generators` (may be NULL) as its parts.
static const Expr *make_with(Parser *parser, const Token *place, Expr expr, const GPtrArray *args,
                             const GArray *generators) {
    expr.count = (int)args->len;
    expr.args = (const Expr *const *)args->pdata;
    expr.generator_count = generators ? (int)generators->len : 0;
    expr.generators = generators ? (const Generator *)(void *)generators->data : NULL;
    return make(parser, place, expr);
}

const Expr *parse_name(Parser *parser) {
    const Token *token = parser->token;
    if (token->kind == TOKEN_SYMBOL && is_keyword(token->text)) {
        parser_fail(parser, "%s is a word of MiniZinc; as a name it needs quotes: '%s'",
                    token->text, token->text);
        return NULL;
    }
    if (token->kind != TOKEN_NAME) {
        parser_fail_expecting(parser, "a name");
        return NULL;
    }
    parser->token++;
    return make(parser, token, (Expr){.kind = EXPR_NAME, .name = token->text});
}

static bool parse_into(Parser *parser, GPtrArray *items) {
    const Expr *item = parse_expression(parser);
    g_ptr_array_add(items, (void *)item);
    return item;
}

// Items with commas between them, up to but not over one of two closing symbols.
static bool parse_items(Parser *parser, const char *close, const char *other, GPtrArray *items) {
    while (!parser_at(parser, close) && !parser_at(parser, other)) {
        if (!parse_into(parser, items))
            return false;
        if (!parser_skip(parser, ","))
            break;
    }
    return true;
}

// a, b in source where condition, c in ...
static bool parse_generators(Parser *parser, GArray *generators) {
    do {
        guint first = generators->len;
        do {
            const Expr *name = parse_name(parser);
            if (!name)
                return false;
            if (generators->len == MAX_NESTING)
                return parser_fail(parser, "over %d generators in one place", MAX_NESTING);
            g_array_append_vals(generators, &(Generator){.name = name->name}, 1);
        } while (parser_skip(parser, ","));
        const Expr *source = parser_expect(parser, "in") ? parse_expression(parser) : NULL;
        if (!source)
            return false;
        for (guint i = first; i < generators->len; i++)
            g_array_index(generators, Generator, i).source = source;
        Generator *last = &g_array_index(generators, Generator, generators->len - 1);
        if (parser_skip(parser, "where") && !(last->where = parse_expression(parser)))
            return false;
    } while (parser_skip(parser, ","));
    return true;
}

static const Expr *parse_collection(Parser *parser, const Token *open, ExprKind kind) {
    const char *close = kind == EXPR_LIST ? "]" : "}";
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    g_autoptr(GArray) generators = g_array_new(false, false, sizeof(Generator));
    if (!parse_items(parser, close, close, items) ||
        (items->len == 1 && parser_skip(parser, "|") && !parse_generators(parser, generators)) ||
        !parser_expect(parser, close))
        return NULL;
    return make_with(parser, open, (Expr){.kind = kind}, items, generators);
}

// [| a, b | c, d |] as array2d(1..2, 1..2, [a, b, c, d]).
static const Expr *parse_matrix(Parser *parser, const Token *open) {
    Problem *problem = parser->problem;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    guint rows = 0, width = 0;
    while (!parser_skip(parser, "|]")) {
        if (!parse_items(parser, "|", "|]", items))
            return NULL;
        width = rows++ ? width : items->len;
        if (items->len != rows * width) {
            parser_fail(parser, "this row does not have %u values, as the first one does", width);
            return NULL;
        }
        if (!parser_at(parser, "|]") && !parser_expect(parser, "|"))
            return NULL;
    }
    const Expr *one = expr_number(problem, 1);
    const Expr *args[] = {expr_binary(problem, OP_RANGE, one, expr_number(problem, rows)),
                          expr_binary(problem, OP_RANGE, one, expr_number(problem, width)),
                          make_with(parser, open, (Expr){.kind = EXPR_LIST}, items, NULL)};
    return make(parser, open,
                (Expr){.kind = EXPR_CALL, .function = CALL_ARRAYND, .count = 3, .args = args});
}

static const Expr *parse_call(Parser *parser) {
    const Token *name = parser->token++;
    bool generated = token_is(after_brackets(parser->token++), "(");
    g_autoptr(GPtrArray) args = g_ptr_array_new();
    g_autoptr(GArray) generators = g_array_new(false, false, sizeof(Generator));
    bool ok = generated ? parse_generators(parser, generators) && parser_expect(parser, ")") &&
                              parser_expect(parser, "(") && parse_into(parser, args)
                        : parse_items(parser, ")", ")", args);
    if (!ok || !parser_expect(parser, ")"))
        return NULL;
    Expr call = {.kind = EXPR_CALL, .function = function_named(name->text)};
    // A file may have its own predicate in place of one from a library file that it leaves out.
    bool from_library = call.function == CALL_ALLDIFFERENT || call.function == CALL_ALL_EQUAL ||
                        (call.function == CALL_COUNT && args->len == 3);
    if (from_library && (g_hash_table_contains(parser->predicates, name->text) ||
                         problem_has_routine(parser->problem, name->text)))
        call.function = CALL_PREDICATE;
    call.name = call.function == CALL_PREDICATE ? name->text : NULL;
    return make_with(parser, name, call, args, generators);
}

static const Expr *parse_nested(Parser *parser, const Expr *(*parse)(Parser *)) {
    // A bracket takes two levels: its atom, and the expression in it. So does the innermost value.
    if (parser->depth == 2 * (MAX_BRACKETS + 1)) {
        parser_fail(parser, "this is nested more than %d deep", MAX_BRACKETS);
        return NULL;
    }
    parser->depth++;
    const Expr *expr = parse(parser);
    parser->depth--;
    return expr;
}

// What follows `if` or `elseif`.
static const Expr *parse_conditional(Parser *parser) {
    const Token *start = parser->token - 1;
    g_autoptr(GPtrArray) args = g_ptr_array_new();
    if (!parse_into(parser, args) || !parser_expect(parser, "then") || !parse_into(parser, args))
        return NULL;
    const Expr *otherwise;
    if (parser_skip(parser, "elseif")) {
        otherwise = parse_nested(parser, parse_conditional);
    } else {
        // With no `else` it is an implication, so grounding refuses any value but a condition.
        if (parser_skip(parser, "endif"))
            return make_with(parser, start, (Expr){.kind = EXPR_BINARY, .op = OP_IMPLIES}, args,
                             NULL);
        otherwise = parser_expect(parser, "else") ? parse_expression(parser) : NULL;
        otherwise = otherwise && parser_expect(parser, "endif") ? otherwise : NULL;
    }
    g_ptr_array_add(args, (void *)otherwise);
    return otherwise ? make_with(parser, start, (Expr){.kind = EXPR_IF}, args, NULL) : NULL;
}

static const Expr *parse_number(Parser *parser) {
    const Token *token = parser->token;
    gint64 number;
    if (g_ascii_string_to_signed(token->text, 10, 0, TERM_HUGE - 1, &number, NULL)) {
        parser->token++;
        return make(parser, token, (Expr){.kind = EXPR_NUMBER, .number = number});
    }
    if (strchr(token->text, '.'))
        parser_fail(parser, "the float %s is not supported: use whole numbers", token->text);
    else if (token->text[strspn(token->text, "0123456789")])
        parser_fail(parser, "a name that starts with a digit needs quotes: '%s'", token->text);
    else
        parser_fail(parser, "the number %s is too large", token->text);
    return NULL;
}

static const Expr *parse_atom(Parser *parser) {
    const Token *token = parser->token;
    if (token->kind == TOKEN_NUMBER)
        return parse_number(parser);
    if (token->kind == TOKEN_NAME)
        return token_is(token + 1, "(") ? parse_call(parser) : parse_name(parser);
    if (parser_skip(parser, "true") || parser_skip(parser, "false"))
        return make(parser, token, (Expr){.kind = EXPR_BOOL, .number = token_is(token, "true")});
    if (parser_skip(parser, "[") || parser_skip(parser, "{"))
        return parse_collection(parser, token, token_is(token, "[") ? EXPR_LIST : EXPR_SET);
    if (parser_skip(parser, "[|"))
        return parse_matrix(parser, token);
    if (parser_skip(parser, "if"))
        return parse_conditional(parser);
    if (parser_skip(parser, "(")) {
        const Expr *inner = parse_expression(parser);
        return inner && parser_expect(parser, ")") ? inner : NULL;
    }
    parser_fail_expecting(parser, "a value");
    return NULL;
}

static const Expr *parse_index(Parser *parser, const Token *start, const Expr *array) {
    g_autoptr(GPtrArray) args = g_ptr_array_new();
    g_ptr_array_add(args, (void *)array);
    do {
        const Token *key = parser->token;
        if (parser_skip(parser, ".."))
            g_ptr_array_add(args, (void *)make(parser, key, (Expr){.kind = EXPR_WHOLE}));
        else if (!parse_into(parser, args))
            return NULL;
    } while (parser_skip(parser, ","));
    if (!parser_expect(parser, "]"))
        return NULL;
    return make_with(parser, start, (Expr){.kind = EXPR_INDEX}, args, NULL);
}

static const Expr *parse_operand(Parser *parser) {
    const Token *start = parser->token;
    if (parser_skip(parser, "not") || parser_skip(parser, "-")) {
        const Expr *inner = parse_nested(parser, parse_operand);
        ExprKind kind = token_is(start, "not") ? EXPR_NOT : EXPR_NEGATE;
        if (inner && kind == EXPR_NEGATE && inner->kind == EXPR_NUMBER)
            return make(parser, start, (Expr){.kind = EXPR_NUMBER, .number = -inner->number});
        return inner ? make(parser, start, (Expr){.kind = kind, .count = 1, .args = &inner}) : NULL;
    }
    const Expr *operand = parse_nested(parser, parse_atom);
    // A slice may be indexed again, but only as often as an array has axes.
    for (int i = 0; operand && i < MAX_AXES && parser_skip(parser, "["); i++)
        operand = parse_index(parser, start, operand);
    return operand && parser_skip_annotations(parser) ? operand : NULL;
}

static bool next_operator(const Parser *parser, Operator *op) {
    for (int i = 0; i < OPERATOR_COUNT && parser->token->kind == TOKEN_SYMBOL; i++)
        if (parser_at(parser, operator_spelling(i))) {
            *op = i;
            return true;
        }
    return false;
}

// An expression whose operators all bind tighter than `level`.
static const Expr *parse_above(Parser *parser, int level) {
    const Expr *left = parse_operand(parser);
    int previous = 0;
    Operator op;
    for (int length = 0; left && next_operator(parser, &op) && operator_binding(op) > level;) {
        if (operator_binding(op) == previous && !operator_chains(op)) {
            parser_fail(parser, "'%s' cannot be chained; join two conditions with /\\",
                        parser->token->text);
            return NULL;
        }
        bool flat = op == OP_AND || op == OP_OR || op == OP_PLUS || op == OP_MINUS;
        length += flat ? 1 : operator_chains(op) ? MAX_CHAIN / MAX_NESTING : 0;
        if (length > MAX_CHAIN) {
            parser_fail(parser, "too many operators in a row; use sum, forall or exists");
            return NULL;
        }
        const Token *sign = parser->token++;
        previous = operator_binding(op);
        const Expr *args[] = {left, parse_above(parser, previous)};
        left = args[1] ? make(parser, sign,
                              (Expr){.kind = EXPR_BINARY, .op = op, .count = 2, .args = args})
                       : NULL;
    }
    return left;
}

static const Expr *parse_whole(Parser *parser) {
    return parse_above(parser, 0);
}

const Expr *parse_expression(Parser *parser) {
    return parse_nested(parser, parse_whole);
}
