// A MiniZinc file's items: parsed first, since they may come in any order, and then declared.
#pragma once

#include "format/minizinc/parser.h"

typedef enum {
    DECLARE_ENUM,
    DECLARE_PARAMETER,
    DECLARE_VARIABLE,
} DeclarationKind;

typedef struct {
    bool variable, set, boolean;
    int axis_count;
    const Expr *axes[MAX_AXES]; // NULL for `int`
    const Expr *domain;         // NULL for `int` and `bool`
    int base;                   // where `domain`, `int` or `bool` starts in the source
} Type;

typedef struct {
    DeclarationKind kind;
    const Expr *name;
    Type type;
    const Expr *value;          // may be NULL
    int value_start, value_end; // in the source
    bool visited;
} Declaration;

// An edit to the source, where tacit takes what MiniZinc would refuse.
typedef struct {
    int start, end;
    const char *text;
} Repair;

typedef struct {
    GPtrArray *declarations; // Declaration *
    GHashTable *by_name;     // the same, by name
    GPtrArray *assignments;  // Declaration *, with just a name and a value
    GPtrArray *constraints;  // const Expr *
    GString *source;         // the text read, less its solve item
    GArray *repairs;         // Repair
    int shift;               // from a place in the item being parsed to its place in `source`
} Items;

// Adds the items of a text. Predicates, includes and the solve item go straight to the problem.
bool items_parse(Items *items, Problem *problem, const char *path, const char *text,
                 GError **error);
// What follows the word `predicate`.
bool items_parse_predicate(Parser *parser);
// Gives the problem its names and variables, and repairs the source.
bool items_declare(Items *items, Problem *problem, GError **error);
// Fails when the problem has none.
bool items_check_variables(const Problem *problem, GError **error);
