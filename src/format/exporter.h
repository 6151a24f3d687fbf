// What the CPMpy and XCSP3 writers share.
#pragma once

#include "format/export.h"
#include "format/minizinc/objective.h"

typedef struct {
    Problem *problem; // with its helpers
    GString *out;
    GHashTable *identifiers; // const Table * to a name that any language can spell
    // Terms that are written once, as variables of their own. Each comes after those inside it.
    GPtrArray *parts;
    GHashTable *part_numbers; // const Term * to its place in `parts`, from 1
} Exporter;

// What a part's variable is called, before its number. No identifier starts with it.
#define PART "tacit_part"

// `reserved` ends with NULL. No identifier is one of them, or starts with "IV" or "BV" as CPMpy's
// do.
Exporter exporter_start(Problem *problem, const char *const *reserved);
// The text, or NULL when it is past MAX_EXPORT_BYTES.
char *exporter_finish(Exporter *exporter, GError **error);
// Writers stop early once this is true.
bool exporter_is_full(const Exporter *exporter);

void exporter_print(Exporter *exporter, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *exporter_identifier(const Exporter *exporter, const Table *table);
// The table's identifier and the cell's places from 0, in brackets with `separator` between them.
void exporter_print_variable(Exporter *exporter, VarId variable, const char *separator);
// Prints the name of the term's variable, if it is a part.
bool exporter_print_part(Exporter *exporter, const Term *term);
// const Term *: the rule's constraints, with those on helpers.
GPtrArray *exporter_constraints(const Rule *rule);
// The caller frees these. A rule is given as MiniZinc; neither has control characters.
char *exporter_describe_rule(const Rule *rule);
char *exporter_describe_table(const Table *table);
// The objective as it is written, or NULL. One that cannot be read is left out, as in solving.
// Writers must require `item->defined`.
const Term *exporter_objective(Problem *problem, SolveItem *item);
// The variables (VarId) that no rule mentions, which other solvers would leave out of solutions.
GArray *exporter_unused_variables(Problem *problem);
