#include "format/minizinc/flat/contents.h"

static const char *const EXOTIC[] = {"float", "string", "ann",  "tuple", "record",
                                     "any",   "list",   "type", NULL};

bool span_holds(TokenSpan span, const char *word) {
    for (const Token *token = span.first; token != span.end; token++)
        if (token->kind != TOKEN_STRING && g_str_equal(token->text, word))
            return true;
    return false;
}

char *span_text(TokenSpan span, const char *text) {
    return g_strndup(text + span.first->start, span.end[-1].end - span.first->start);
}

void item_blank(const TextItem *item, char *text) {
    for (int i = item->span.first->start; i < item->span.end->end; i++)
        text[i] = text[i] == '\n' ? '\n' : ' ';
}

const Expr *span_parse(Parser *parser, TokenSpan span) {
    parser->token = span.first;
    const Expr *expr = span.first != span.end ? parse_expression(parser) : NULL;
    return parser->token == span.end ? expr : NULL;
}

// The first such symbol outside brackets; or else the item's semicolon, or an unmatched bracket.
static const Token *find(const Token *token, const char *symbol) {
    for (int depth = 0; token->kind != TOKEN_END; token++) {
        if (token->kind != TOKEN_SYMBOL)
            continue;
        if (!depth && (token_is(token, symbol) || token_is(token, ";")))
            break;
        char first = token->text[0];
        depth += first == '(' || first == '[' || first == '{';
        depth -= first == ')' || first == ']' || first == '}' || token_is(token, "|]");
        if (depth < 0 && *symbol != ';')
            break;
        depth = MAX(depth, 0);
    }
    return token;
}

static void read_declaration(TextItem *item) {
    const Token *token = item->span.first, *colon = find(token, ":");
    if (!token_is(colon, ":") || colon[1].kind != TOKEN_NAME)
        return;
    item->name = colon + 1;
    if (token_is(colon + 2, "(")) {
        item->kind = ITEM_ROUTINE;
        return;
    }
    if (token_is(token, "array") && token_is(token + 1, "[")) {
        token++;
        do {
            TokenSpan axis = {token + 1, find(token + 1, ",")};
            item->exotic |= item->axis_count == MAX_AXES;
            item->axes[item->exotic ? 0 : item->axis_count++] = axis;
            token = axis.end;
        } while (token_is(token, ","));
        token = MIN(token + 2, colon);
    }
    item->kind = token_is(token, "var") ? ITEM_VARIABLE : ITEM_PARAMETER;
    token += token_is(token, "var") || token_is(token, "par");
    item->optional = token_is(token, "opt");
    token += item->optional;
    item->set = token_is(token, "set") && token_is(token + 1, "of");
    item->domain = (TokenSpan){item->set ? token + 2 : token, colon};
    const Token *equals = find(colon, "=");
    item->exotic |= item->domain.first >= colon ||
                    (item->optional && item->kind != ITEM_VARIABLE) ||
                    g_strv_contains(EXOTIC, item->domain.first->text) ||
                    span_holds((TokenSpan){colon, equals}, "output_only");
    if (token_is(equals, "="))
        item->value = (TokenSpan){equals + 1, item->span.end};
}

static void classify(TextItem *item) {
    static const struct {
        const char *word;
        ItemKind kind;
    } STARTS[] = {
        {"include", ITEM_INCLUDE}, {"constraint", ITEM_CONSTRAINT}, {"solve", ITEM_SOLVE},
        {"output", ITEM_OUTPUT},   {"predicate", ITEM_ROUTINE},     {"test", ITEM_ROUTINE},
        {"enum", ITEM_ENUM},       {"annotation", ITEM_OTHER},
    };
    const Token *first = item->span.first;
    for (size_t i = 0; i < G_N_ELEMENTS(STARTS); i++)
        if (token_is(first, STARTS[i].word)) {
            item->kind = STARTS[i].kind;
            item->name = first + 1;
            return;
        }
    if (first->kind == TOKEN_NAME && token_is(first + 1, "=")) {
        item->kind = ITEM_ASSIGNMENT;
        item->name = first;
        item->value = (TokenSpan){first + 2, item->span.end};
    } else {
        read_declaration(item);
    }
}

GArray *contents_list(const Token *tokens) {
    GArray *items = g_array_new(false, false, sizeof(TextItem));
    g_autoptr(GHashTable) assigned = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Token *token = tokens; token->kind != TOKEN_END; token++) {
        TextItem item = {.span = {token, find(token, ";")}};
        if (item.span.end->kind == TOKEN_END)
            break;
        if (token == item.span.end)
            continue;
        classify(&item);
        if (item.kind == ITEM_ASSIGNMENT)
            g_hash_table_insert(assigned, (char *)item.name->text, (Token *)item.value.first);
        g_array_append_val(items, item);
        token = item.span.end;
    }
    for (guint i = 0; i < items->len; i++) {
        TextItem *item = &g_array_index(items, TextItem, i);
        const Token *value =
            item->kind == ITEM_VARIABLE ? g_hash_table_lookup(assigned, item->name->text) : NULL;
        if (value)
            item->value = (TokenSpan){value, find(value, ";")};
    }
    return items;
}
