#include "format/minizinc/items.h"

#include "model/ground.h"

// MiniZinc's own files. Any other would hold items that tacit would miss.
static const char *const LIBRARY_FILES[] = {
    "globals.mzn", "alldifferent*.mzn", "all_different*.mzn", "all_equal*.mzn", "count*.mzn",
};

static bool parse_include(Parser *parser) {
    const Token *file = parser->token;
    if (file->kind != TOKEN_STRING)
        return parser_fail_expecting(parser, "a file name in double quotes");
    for (size_t i = 0; i < G_N_ELEMENTS(LIBRARY_FILES); i++)
        if (g_pattern_match_simple(LIBRARY_FILES[i], file->text)) {
            g_hash_table_add(parser->problem->includes,
                             (char *)problem_string(parser->problem, file->text));
            parser->token++;
            return true;
        }
    return parser_fail(parser,
                       "include \"%s\" is not supported: tacit knows MiniZinc's alldifferent, "
                       "all_equal, count and globals; copy other items into this file",
                       file->text);
}

static bool parse_axes(Parser *parser, Type *type) {
    if (!parser_expect(parser, "["))
        return false;
    do {
        if (type->axis_count == MAX_AXES)
            return parser_fail(parser, "an array may have at most %d axes", MAX_AXES);
        const Expr **axis = &type->axes[type->axis_count++];
        if (!parser_skip(parser, "int") && !(*axis = parse_expression(parser)))
            return false;
    } while (parser_skip(parser, ","));
    return parser_expect(parser, "]") && parser_expect(parser, "of");
}

// type: name
static bool parse_typed_name(Parser *parser, Type *type, const Expr **name) {
    *type = (Type){0};
    if (parser_skip(parser, "array") && !parse_axes(parser, type))
        return false;
    type->variable = !parser_skip(parser, "par") && parser_skip(parser, "var");
    if (type->variable && parser_at(parser, "set"))
        return parser_fail(parser, "'var set' is not supported");
    type->set = parser_skip(parser, "set");
    if (type->set && !parser_expect(parser, "of"))
        return false;
    type->base = parser->token->start;
    type->boolean = parser_skip(parser, "bool");
    if (!type->boolean && !parser_skip(parser, "int") && !(type->domain = parse_expression(parser)))
        return false;
    return parser_expect(parser, ":") && (*name = parse_name(parser)) &&
           parser_skip_annotations(parser);
}

static bool parse_value(Parser *parser, const Items *items, Declaration *declaration) {
    declaration->value_start = parser->token->start + items->shift;
    declaration->value = parse_expression(parser);
    declaration->value_end = parser->token[-1].end + items->shift;
    return declaration->value;
}

static bool parse_declaration(Parser *parser, Items *items) {
    Declaration *declaration = problem_alloc(parser->problem, sizeof *declaration);
    if (parser_skip(parser, "enum")) {
        declaration->kind = DECLARE_ENUM;
        if (!(declaration->name = parse_name(parser)) || !parser_skip_annotations(parser))
            return false;
    } else {
        if (!parse_typed_name(parser, &declaration->type, &declaration->name))
            return false;
        declaration->kind = declaration->type.variable ? DECLARE_VARIABLE : DECLARE_PARAMETER;
        declaration->type.base += items->shift;
    }
    const Expr *name = declaration->name;
    if (!g_hash_table_insert(items->by_name, (char *)name->name, declaration))
        return expr_fail(name, parser->error, "'%s' is declared twice", name->name);
    g_ptr_array_add(items->declarations, declaration);
    return !parser_skip(parser, "=") || parse_value(parser, items, declaration);
}

// That a predicate's parameter lies in its domain.
static const Expr *within_domain(Problem *problem, const Expr *parameter, const Type *type) {
    Generator each[2];
    int depth = 0;
    for (; depth < (type->axis_count > 0) + type->set; depth++) {
        each[depth] = (Generator){depth ? "'member" : "'item",
                                  .source = parameter}; // no file can spell these
        parameter = expr_name(problem, each[depth].name);
    }
    return expr_over(problem, CALL_FORALL, each, depth,
                     expr_binary(problem, OP_IN, parameter, type->domain));
}

bool items_parse_predicate(Parser *parser) {
    Problem *problem = parser->problem;
    const Expr *name = parse_name(parser);
    if (!name || !parser_expect(parser, "("))
        return false;
    if (problem_find_predicate(problem, name->name))
        return expr_fail(name, parser->error, "the predicate '%s' is declared twice", name->name);
    Predicate predicate = {.name = name->name, .on_variables = !parser_at(parser, ")")};
    g_autoptr(GPtrArray) parameters = g_ptr_array_new();
    while (!parser_at(parser, ")")) {
        Type type;
        const Expr *parameter;
        if (!parse_typed_name(parser, &type, &parameter))
            return false;
        predicate.on_variables &= type.variable && !type.axis_count;
        const Expr *within = type.domain ? within_domain(problem, parameter, &type) : NULL;
        if (within)
            predicate.domains = predicate.domains
                                    ? expr_binary(problem, OP_AND, predicate.domains, within)
                                    : within;
        g_ptr_array_add(parameters, (char *)parameter->name);
        if (!parser_skip(parser, ","))
            break;
    }
    if (!parser_expect(parser, ")") || !parser_skip_annotations(parser) ||
        !parser_expect(parser, "=") || !(predicate.body = parse_expression(parser)))
        return false;
    predicate.arity = (int)parameters->len;
    predicate.parameters =
        problem_copy(problem, parameters->pdata, sizeof(char *) * parameters->len);
    g_ptr_array_add(problem->predicates, problem_copy(problem, &predicate, sizeof predicate));
    return true;
}

static bool parse_assignment(Parser *parser, Items *items) {
    Declaration *assignment = problem_alloc(parser->problem, sizeof *assignment);
    assignment->name = parse_name(parser);
    g_ptr_array_add(items->assignments, assignment);
    return parser_expect(parser, "=") && parse_value(parser, items, assignment);
}

// Steps over a solve or output item. It stops at a word that starts another item, so that a
// missing semicolon cannot swallow a constraint.
static void skip_item(Parser *parser) {
    int depth = 0;
    for (parser->token++; parser->token->kind != TOKEN_END; parser->token++) {
        depth += parser_at(parser, "{") - parser_at(parser, "}");
        if (!depth && (parser_at(parser, ";") || parser_at(parser, "constraint") ||
                       parser_at(parser, "var") || parser_at(parser, "solve")))
            break;
    }
}

static bool parse_item(Parser *parser, Items *items) {
    if (parser_at(parser, "solve") || parser_at(parser, "output")) {
        skip_item(parser);
        return true;
    }
    if (parser_skip(parser, "include"))
        return parse_include(parser);
    if (parser_skip(parser, "predicate"))
        return items_parse_predicate(parser);
    if (parser_skip(parser, "constraint")) {
        const Expr *condition = parser_skip_annotations(parser) ? parse_expression(parser) : NULL;
        g_ptr_array_add(items->constraints, (void *)condition);
        return condition;
    }
    if (parser->token->kind == TOKEN_NAME && g_str_equal(parser->token[1].text, "="))
        return parse_assignment(parser, items);
    return parse_declaration(parser, items);
}

bool items_parse(Items *items, Problem *problem, const char *path, const char *text,
                 GError **error) {
    g_auto(Parser) parser = {0};
    if (!parser_open(&parser, problem, path, text, error))
        return false;
    int copied = 0;
    while (parser.token->kind != TOKEN_END) {
        if (parser_skip(&parser, ";"))
            continue;
        const Token *first = parser.token;
        bool solve = parser_at(&parser, "solve");
        if (solve && problem->solve_item)
            return parser_fail(&parser, "there is a solve item already");
        items->shift = (int)items->source->len - copied;
        if (!parse_item(&parser, items))
            return false;
        int end = parser.token[-1].end;
        // The last item needs no semicolon, but it will not stay the last.
        bool open_ended = parser.token->kind == TOKEN_END;
        if (!open_ended && !parser_expect(&parser, ";"))
            return false;
        if (solve) {
            problem->solve_item = g_strdup_printf("%.*s;", end - first->start, text + first->start);
            problem->solve_line = first->line;
            problem->solve_column = first->column;
        }
        int kept_end = solve ? first->start : parser.token[-1].end;
        g_string_append_len(items->source, text + copied, kept_end - copied);
        g_string_append(items->source, open_ended && !solve ? ";" : "");
        copied = parser.token[-1].end;
    }
    g_string_append(items->source, text + copied);
    return true;
}
