#include "format/minizinc/flat/flat.h"

#include "format/minizinc/flat/flattener.h"
#include "format/minizinc/flat/probing.h"
#include "format/minizinc/items.h"
#include "format/minizinc/notes.h"
#include "format/text.h"
#include "model/error.h"
#include "model/ground.h"

enum {
    OBJECTIVE_PROBE = 0,
    LINES_NAMED = 8,
};

// Appends the text so that its last item has a semicolon and a line end.
static bool append_closed(GString *out, const char *path, const char *text, GError **error) {
    g_autoptr(GStringChunk) strings = g_string_chunk_new(BUFSIZ);
    g_autoptr(GArray) tokens = minizinc_tokenize(path, text, strings, error);
    if (!tokens)
        return false;
    const Token *last = &g_array_index(tokens, Token, MAX(tokens->len, 2) - 2);
    bool closed = last->kind == TOKEN_END || token_is(last, ";");
    g_string_append_printf(out, "%.*s%s%s", last->end, text, closed ? "" : ";", text + last->end);
    g_string_set_size(out, strlen(g_strchomp(out->str)));
    g_string_append_c(out, '\n');
    return true;
}

static bool gather(GString *out, const char *path, const char *text, GHashTable *seen,
                   GError **error) {
    g_autoptr(GString) own = g_string_new(""), included = g_string_new("");
    g_autoptr(GStringChunk) strings = g_string_chunk_new(BUFSIZ);
    if (!append_closed(own, path, text, error))
        return false;
    g_autoptr(GArray) tokens = minizinc_tokenize(path, own->str, strings, error);
    g_autoptr(GArray) items = tokens ? contents_list(&g_array_index(tokens, Token, 0)) : NULL;
    g_autofree char *folder = g_path_get_dirname(path);
    for (guint i = 0; items && i < items->len; i++) {
        const TextItem *item = &g_array_index(items, TextItem, i);
        g_autofree char *file =
            item->kind == ITEM_INCLUDE ? g_build_filename(folder, item->name->text, NULL) : NULL;
        // A model may be named for a library file that it includes.
        if (!file || !g_file_test(file, G_FILE_TEST_IS_REGULAR) ||
            g_str_equal(strrchr(file, '/') + 1, strrchr(path, '/') ? strrchr(path, '/') + 1 : path))
            continue;
        item_blank(item, own->str);
        if (!g_hash_table_add(seen, g_canonicalize_filename(file, NULL)))
            continue;
        g_autofree char *more = text_read_file(file, error);
        g_string_append_printf(included, "\n%% From %s\n", item->name->text);
        if (!more || !gather(included, file, more, seen, error) ||
            !text_fits(path, included->len, error))
            return false;
    }
    g_string_append_printf(out, "%s%s", own->str, included->str);
    return items;
}

char *flat_gather_includes(const char *path, const char *text, GError **error) {
    if (!strstr(text, "include"))
        return g_strdup(text);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) out = g_string_new("");
    g_hash_table_add(seen, g_canonicalize_filename(path, NULL));
    if (!gather(out, path, text, seen, error))
        return NULL;
    return g_strdup(g_hash_table_size(seen) > 1 ? out->str : text);
}

static bool take_include(Probing *probing, const TextItem *item, GError **error) {
    Problem *problem = probing->problem;
    if (item->name->kind != TOKEN_STRING || !flattener_may_include(item->name->text)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "%s:%d:%d: include \"%s\" is not supported: it is not in MiniZinc's library, "
                    "and was not read from beside the file; copy its items into this one",
                    problem->path, item->name->line, item->name->column, item->name->text);
        return false;
    }
    char *name = (char *)problem_string(problem, item->name->text);
    if (g_hash_table_add(problem->includes, name))
        g_ptr_array_add(probing->includes, name);
    return true;
}

// Takes the includes and the solve item. Returns the rest of the text, or NULL.
static char *take_frame(Probing *probing, GError **error) {
    Problem *problem = probing->problem;
    g_autoptr(GString) source = g_string_new(probing->text);
    for (guint i = 0; i < probing->items->len; i++) {
        const TextItem *item = item_at(probing, i);
        const Token *first = item->span.first;
        if (item->kind == ITEM_INCLUDE && !take_include(probing, item, error))
            return NULL;
        if (item->kind != ITEM_SOLVE)
            continue;
        if (problem->solve_item) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s:%d:%d: there is a solve item already",
                        problem->path, first->line, first->column);
            return NULL;
        }
        problem->solve_item = span_text((TokenSpan){first, item->span.end + 1}, probing->text);
        problem->solve_line = first->line;
        problem->solve_column = first->column;
        g_string_erase(source, first->start, item->span.end->end - first->start);
    }
    return g_strconcat(g_strchomp(source->str), "\n", NULL);
}

static bool calls_any(TokenSpan span, GHashTable *names) {
    for (const Token *token = span.first; token != span.end; token++)
        if (token->kind != TOKEN_STRING && g_hash_table_contains(names, token->text))
            return true;
    return false;
}

// Whether the learners can put it between variables.
static bool joins_language(Problem *problem, const Predicate *predicate) {
    g_autofree const Expr **args = g_new(const Expr *, predicate->arity);
    for (int i = 0; i < predicate->arity; i++)
        args[i] = expr_variable(problem, i % problem->variable_count);
    return predicate->on_variables &&
           ground_condition(problem, expr_predicate(problem, predicate, args), NULL);
}

// Takes the predicates that the subset covers. Returns the names of the other routines, which may
// overload those that tacit knows.
static GHashTable *take_predicates(Probing *probing) {
    Problem *problem = probing->problem;
    Parser *parser = probing->parser;
    GHashTable *foreign = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < probing->items->len; i++) {
        const TextItem *item = item_at(probing, i);
        if (item->kind == ITEM_ROUTINE && (!g_hash_table_add(seen, (char *)item->name->text) ||
                                           !token_is(item->span.first, "predicate")))
            g_hash_table_add(foreign, (char *)item->name->text);
    }
    for (guint i = 0; i < probing->items->len; i++) {
        const TextItem *item = item_at(probing, i);
        parser->token = item->name;
        if (item->kind == ITEM_ROUTINE && !calls_any(item->span, foreign) &&
            items_parse_predicate(parser) && parser->token != item->span.end)
            g_ptr_array_set_size(problem->predicates, (int)problem->predicates->len - 1);
        if (item->kind == ITEM_ROUTINE && !problem_find_predicate(problem, item->name->text))
            g_hash_table_add(problem->foreign_routines, g_strdup(item->name->text));
    }
    for (guint i = 0; i < problem->predicates->len; i++) {
        Predicate *predicate = problem->predicates->pdata[i];
        predicate->on_variables = joins_language(problem, predicate);
    }
    return foreign;
}

// NULL when the subset does not cover it.
static const Expr *own_condition(Probing *probing, const TextItem *item, GHashTable *foreign) {
    Parser *parser = probing->parser;
    parser->token = item->span.first + 1;
    if (calls_any(item->span, foreign) || !parser_skip_annotations(parser) ||
        parser->token > item->span.end)
        return NULL;
    const Expr *condition = span_parse(parser, (TokenSpan){parser->token, item->span.end});
    return condition && ground_condition(probing->problem, condition, NULL) ? condition : NULL;
}

// Returns whether the subset does not cover it.
static bool ask_objective(Probing *probing, GHashTable *foreign, GString *text) {
    for (guint i = 0; i < probing->items->len; i++) {
        TokenSpan span = item_at(probing, i)->span;
        while (item_at(probing, i)->kind == ITEM_SOLVE && ++span.first < span.end) {
            if (!token_is(span.first - 1, "minimize") && !token_is(span.first - 1, "maximize"))
                continue;
            const Expr *own = calls_any(span, foreign) ? NULL : span_parse(probing->parser, span);
            const Term *defined;
            if (own && ground_number(probing->problem, own, &defined, NULL))
                return false;
            g_autofree char *objective = span_text(span, probing->text);
            g_string_append_printf(text, "constraint tacit_probe(%d, [%s]);", OBJECTIVE_PROBE,
                                   objective);
            return true;
        }
    }
    return false;
}

// The condition that the `flattened` constraints and the variables' definitions make, or NULL.
static const Term *flatten_rest(Probing *probing, const bool *flattened, GHashTable *foreign,
                                GError **error) {
    Problem *problem = probing->problem;
    // Some decompositions need bounds, which may come from any constraint.
    g_autofree bool *kept = g_new(bool, probing->items->len);
    bool all = probing_needs_constraints(probing);
    for (guint i = 0; i < probing->items->len; i++)
        kept[i] = all || flattened[i];
    g_autoptr(GString) text = probing_text(probing, kept);
    probing_ask_cells(probing, text);
    bool has_objective = ask_objective(probing, foreign, text);
    g_autoptr(FlatZinc) flat = flatten(problem->path, text->str, probing->includes, error);
    if (!flat)
        return NULL;
    g_autoptr(Inlining) inlining = inlining_new(problem, flat);
    probing_bind_tables(probing, flat, inlining);
    const Term *term = inlining_run(inlining, error);
    if (!term) {
        g_prefix_error(error, "%s:1:1: ", problem->path);
        return NULL;
    }
    probing_name_definitions(probing, flat, inlining);
    const Probe *objective = flatzinc_probe(flat, OBJECTIVE_PROBE);
    if (has_objective && objective) {
        const Term *cost = inlining_term(inlining, objective->array.items);
        ground_define(problem, FLAT_OBJECTIVE,
                      (Value){.number = cost->min, .term = cost->scope_size ? cost : NULL});
    }
    return term;
}

// The flattened rule is a name that says where it came from.
static const Expr *name_rule(Probing *probing, const bool *flattened, const Term *term) {
    g_autoptr(GString) lines = g_string_new("");
    int count = 0;
    for (guint i = 0; i < probing->items->len; i++)
        if (flattened[i] && count++ < LINES_NAMED)
            g_string_append_printf(lines, "%s%d", count > 1 ? ", " : "",
                                   item_at(probing, i)->span.first->line);
    g_autofree char *name =
        !count ? g_strdup("what the declarations require")
               : g_strdup_printf("what the file requires at line%s %s%s", count > 1 ? "s" : "",
                                 lines->str, count > LINES_NAMED ? " and more" : "");
    ground_define(
        probing->problem, name,
        (Value){.boolean = true, .number = term->min, .term = term->scope_size ? term : NULL});
    return expr_name(probing->problem, name);
}

// The conjuncts that mention a helper variable, or else those that do not.
static const Term *part_of(Problem *problem, const Term *term, bool hidden) {
    g_autoptr(GPtrArray) conjuncts = g_ptr_array_new(), parts = g_ptr_array_new();
    term_add_conjuncts(conjuncts, term);
    for (guint i = 0; i < conjuncts->len; i++)
        if (term_has_helper(problem, conjuncts->pdata[i]) == hidden)
            g_ptr_array_add(parts, conjuncts->pdata[i]);
    return term_make(problem, TERM_AND, (const Term *const *)parts->pdata, (int)parts->len);
}

static bool take_rules(Probing *probing, const GArray *notes, GError **error) {
    Problem *problem = probing->problem;
    g_autoptr(GHashTable) foreign = take_predicates(probing);
    g_autoptr(GPtrArray) conditions = g_ptr_array_new();
    g_autofree bool *flattened = g_new0(bool, probing->items->len);
    for (guint i = 0; i < probing->items->len; i++) {
        if (item_at(probing, i)->kind != ITEM_CONSTRAINT)
            continue;
        const Expr *condition = own_condition(probing, item_at(probing, i), foreign);
        flattened[i] = !condition;
        g_array_append_vals(problem->flattened_items, &flattened[i], 1);
        if (condition)
            g_ptr_array_add(conditions, (void *)condition);
    }
    const Term *rest = flatten_rest(probing, flattened, foreign, error);
    if (!rest)
        return false;
    if (rest != term_constant(problem, true) || conditions->len < problem->flattened_items->len)
        g_ptr_array_add(conditions,
                        (void *)name_rule(probing, flattened, part_of(problem, rest, false)));
    problem->file_steps = 0;
    if (!notes_apply(problem, notes, conditions, error))
        return false;
    if (term_has_helper(problem, rest))
        ((Rule *)problem->rules->pdata[problem->rules->len - 1])->hidden =
            part_of(problem, rest, true);
    return true;
}

static bool take_all(Probing *probing, GError **error) {
    Problem *problem = probing->problem;
    g_autoptr(GArray) notes = g_array_new(false, false, sizeof(Note));
    g_autofree char *source = take_frame(probing, error);
    if (!source || !notes_parse(problem, problem->path, probing->text, notes, error) ||
        !probing_declare(probing, error) || !items_check_variables(problem, error) ||
        !take_rules(probing, notes, error))
        return false;
    problem->source = g_steal_pointer(&source);
    problem->aliases = problem_string(problem, probing->aliases->str);
    return true;
}

bool flat_read(Problem *problem, const char *text, const char *data, bool suspect, GError **error) {
    g_autoptr(GString) whole = g_string_new(""), aliases = g_string_new("");
    g_auto(Parser) parser = {0};
    if (!append_closed(whole, problem->path, text, error) ||
        (data && !append_closed(whole, "data", data, error)) ||
        !parser_open(&parser, problem, problem->path, whole->str, error))
        return false;
    parser.error = NULL;
    g_autoptr(GArray) items = contents_list(parser.token);
    g_autoptr(GPtrArray) includes = g_ptr_array_new();
    g_autoptr(GHashTable) tables = g_hash_table_new(NULL, NULL);
    Probing probing = {problem, whole->str, &parser, items,  includes,
                       tables,  aliases,    NULL,    suspect};
    bool read = take_all(&probing, error);
    flatzinc_free(probing.declared);
    return read;
}
