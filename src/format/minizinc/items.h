// A MiniZinc file's items: parsed first, since they may come in any order, and then declared.
#pragma once

#include "model/expr.h"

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
} Type;

typedef struct {
    DeclarationKind kind;
    const Expr *name;
    Type type;
    const Expr *value; // may be NULL
    bool visited;
} Declaration;

typedef struct {
    GPtrArray *declarations; // Declaration *
    GHashTable *by_name;     // the same, by name
    GPtrArray *assignments;  // const Expr *: name = value
    GPtrArray *constraints;  // const Expr *
    GString *source;         // the text read, less its solve item
} Items;

// Adds the items of a text. Predicates, includes and the solve item go straight to the problem.
bool items_parse(Items *items, Problem *problem, const char *path, const char *text,
                 GError **error);
// Gives the problem its names and variables.
bool items_declare(Items *items, Problem *problem, GError **error);
