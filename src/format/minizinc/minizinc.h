// Reads and writes the MiniZinc subset of docs/format.md.
#pragma once

#include "model/rule.h"

// Errors start with "file:line:column: ". `data_path` and `data` are a .dzn file, or NULL.
// minizinc_read_file also takes data in MiniZinc's JSON format, from a path that ends in .json.
// A text beyond the subset goes to MiniZinc, if that is installed. Only a file may include others.
Problem *minizinc_read_file(const char *path, const char *data_path, GError **error);
Problem *minizinc_read_text(const char *path, const char *text, const char *data_path,
                            const char *data, GError **error);
// Never runs MiniZinc.
Problem *minizinc_read_subset(const char *path, const char *text, const char *data_path,
                              const char *data, GError **error);

// One condition, with or without "constraint" before it and ";" after it; or a rule form as JSON
// text.
const Rule *minizinc_read_rule(Problem *problem, const char *text, GError **error);

// The caller frees these three.
char *minizinc_write_expr(const Expr *expr);
// A name, quoted where it must be. NULL when MiniZinc cannot spell it.
char *minizinc_write_name(const char *name);
// The problem's own text followed by `rules`, each under its comment. `comments`, or any one of
// them, may be NULL. The costs of wishes among the rules join the objective.
char *minizinc_write_model(const Problem *problem, const Rule *const *rules,
                           const char *const *comments, int count);
bool minizinc_has_objective(const Problem *problem);

// A new problem from this one's text, less those of its rules and wishes that are in `rules`.
Problem *minizinc_without(Problem *problem, const GPtrArray *rules, GError **error);
// As schema_correct, and the problem's text keeps the corrections.
bool minizinc_correct_schema(Problem *problem, const json_t *corrections, GError **error);
