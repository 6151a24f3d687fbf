#include "format/minizinc/objective.h"

#include "format/minizinc/flat/flat.h"
#include "format/minizinc/parser.h"
#include "model/ground.h"

bool minizinc_read_objective(Problem *problem, SolveItem *item, GError **error) {
    *item = (SolveItem){0};
    if (!problem->solve_item)
        return true;
    // Blanks put it back in its place, for messages.
    g_autofree char *lines = g_strnfill(MAX(problem->solve_line - 1, 0), '\n');
    g_autofree char *text = g_strdup_printf("%s%*s%s", lines, MAX(problem->solve_column - 1, 0), "",
                                            problem->solve_item);
    g_auto(Parser) parser = {0};
    if (!parser_open(&parser, problem, problem->path, text, error))
        return false;
    while (!parser_at(&parser, "minimize") && !parser_at(&parser, "maximize"))
        if (parser.token++->kind == TOKEN_END)
            return true;
    bool maximize = parser_at(&parser, "maximize");
    parser.token++;
    bool flattened = problem_has_name(problem, FLAT_OBJECTIVE);
    const Expr *expr = flattened ? expr_name(problem, FLAT_OBJECTIVE) : parse_expression(&parser);
    const Term *term = expr && (flattened || parser_expect(&parser, ";"))
                           ? ground_number(problem, expr, &item->defined, error)
                           : NULL;
    if (!term)
        return false;
    item->expr = expr;
    item->maximize = maximize;
    item->cost = maximize ? term_minus(problem, term_constant(problem, 0), term) : term;
    return true;
}
