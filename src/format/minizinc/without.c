// A problem's own text, less some of its rules and wishes.
#include "format/minizinc/minizinc.h"

#include "format/minizinc/lexer.h"
#include "format/minizinc/notes.h"
#include "format/minizinc/portable.h"
#include "model/error.h"
#include <string.h>

static const char *line_start(const char *text, const char *at) {
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

// Marks `start` to `end`, and the comments directly above, which are about it.
static void drop(const char *text, const char *start, const char *end, bool *dropped) {
    while (start > text && start[-1] == '\n' && *line_start(text, start - 1) == '%' &&
           !g_str_has_prefix(line_start(text, start - 1), "%@ schema") &&
           !g_str_has_prefix(line_start(text, start - 1), "%@ wish"))
        start = line_start(text, start - 1);
    memset(dropped + (start - text), true, end + (*end == '\n') - start);
}

// Whether the text's constraint items make up the problem's rules.
static bool drop_constraints(const Problem *problem, const GPtrArray *rules, bool *dropped) {
    g_autoptr(GStringChunk) strings = g_string_chunk_new(BUFSIZ);
    g_autoptr(GArray) tokens = minizinc_tokenize(problem->path, problem->source, strings, NULL);
    const GArray *flattened = problem->flattened_items;
    guint count = 0, item = 0;
    const Token *first = NULL;
    for (int i = 0, depth = 0; tokens && i < (int)tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        first = first ? first : token;
        depth += token_is(token, "{") - token_is(token, "}");
        if (depth || !token_is(token, ";"))
            continue;
        bool constraint = token_is(first, "constraint");
        bool joined = constraint && item < flattened->len && g_array_index(flattened, bool, item++);
        guint rule = joined ? problem->rules->len - 1 : count;
        count += constraint && !joined;
        if (constraint && rule < problem->rules->len &&
            g_ptr_array_find((GPtrArray *)rules, problem->rules->pdata[rule], NULL))
            drop(problem->source, problem->source + first->start, problem->source + token->end,
                 dropped);
        first = NULL;
    }
    return count == problem->rules->len || (problem->aliases && count + 1 == problem->rules->len);
}

static bool drop_cost(GString *solve, const Expr *cost) {
    g_autofree char *text = minizinc_write_expr(cost);
    g_autofree char *added = g_strconcat("\n  + ", text, NULL);
    g_autofree char *leading = g_strconcat("\n    ", text, NULL);
    return g_string_replace(solve, added, "", 1) || g_string_replace(solve, leading, "\n    0", 1);
}

static void drop_wishes(Problem *problem, const GPtrArray *rules, bool *dropped, GString *solve) {
    g_autoptr(GArray) notes = g_array_new(false, false, sizeof(Note));
    notes_parse(problem, problem->path, problem->source, notes, NULL);
    const char *at = problem->source;
    for (guint n = 0, w = 0, line = 1; n < notes->len; n++) {
        const Note *note = &g_array_index(notes, Note, n);
        for (; (int)line < note->line; line++)
            at = strchr(at, '\n') + 1;
        if (note->kind != NOTE_WISH ||
            !g_ptr_array_find((GPtrArray *)rules, problem->wishes->pdata[w++], NULL))
            continue;
        drop(problem->source, strstr(at, "%@ wish"), at + strcspn(at, "\n"), dropped);
        // Files that tacit wrote earlier have the plain spelling.
        const Expr *cost = rule_cost(problem, problem->wishes->pdata[w - 1]);
        if (!drop_cost(solve, expr_portable(problem, cost)))
            drop_cost(solve, cost);
    }
    if (g_str_equal(solve->str, "solve minimize\n    0;"))
        g_string_truncate(solve, 0);
}

Problem *minizinc_without(Problem *problem, const GPtrArray *rules, GError **error) {
    size_t length = strlen(problem->source);
    g_autofree bool *dropped = g_new0(bool, length + 1);
    g_autoptr(GString) solve = g_string_new(problem->solve_item);
    if (rules->len && !drop_constraints(problem, rules, dropped)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "the rules of %s can only be changed in the file", problem->path);
        return NULL;
    }
    if (rules->len)
        drop_wishes(problem, rules, dropped, solve);
    g_autoptr(GString) text = g_string_sized_new(length);
    for (size_t i = 0; i < length; i++)
        if (!dropped[i])
            g_string_append_c(text, problem->source[i]);
    return minizinc_read_text(problem->path, g_string_append(text, solve->str)->str, NULL, NULL,
                              error);
}
