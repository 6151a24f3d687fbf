// The `%@` comments, which hold what MiniZinc has no place for: the schema's corrections, the forms
// of rules, and wishes.
#pragma once

#include "model/rule.h"

typedef enum {
    NOTE_SCHEMA,
    NOTE_RULE,
    NOTE_WISH,
} NoteKind;

typedef struct {
    NoteKind kind;
    const json_t *json; // the problem keeps it
    const char *path;
    int line;
} Note;

// Appends the text's notes to `notes` (Note).
bool notes_parse(Problem *problem, const char *path, const char *text, GArray *notes,
                 GError **error);
// Makes the problem's schema, then its rules from `constraints` (const Expr *), then its wishes.
bool notes_apply(Problem *problem, const GArray *notes, const GPtrArray *constraints,
                 GError **error);
// One line.
void note_write(GString *out, NoteKind kind, const json_t *json);
